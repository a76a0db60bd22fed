//! The commands that choose the rules.

use super::arguments::Arguments;
use super::session::Session;
use crate::katago_rules;

/// `kgs-rules` and `kata-set-rules`. The position stays.
pub fn set(session: &mut Session, arguments: &mut Arguments) -> Result<String, String> {
    match katago_rules::read(&arguments.joined(0).into())? {
        (rules, None) => session.set_rules(rules),
        (_, Some(unsupported)) => return Err(unsupported.into()),
    }
    Ok(String::new())
}

pub fn get(session: &mut Session, _: &mut Arguments) -> Result<String, String> {
    Ok(katago_rules::write(session.game.rules()).to_string())
}
