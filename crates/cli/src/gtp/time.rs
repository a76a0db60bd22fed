//! The commands that set and report the clocks.

use rules::{Clock, Overtime, TimeControl};

use super::arguments::Arguments;
use super::session::Session;

/// The specification has whole seconds, but controllers also send fractions, and overdrawn clocks.
fn seconds(arguments: &mut Arguments) -> Result<f64, String> {
    let seconds = |word: &str| word.parse().ok().filter(|s: &f64| s.abs() <= f64::from(u32::MAX));
    Ok(arguments.next("a number of seconds", seconds)?.max(0.0))
}

/// Returns `None` for the settings that mean no time limit.
fn read(kind: &str, arguments: &mut Arguments) -> Result<Option<TimeControl>, String> {
    if kind == "none" {
        return Ok(None);
    }
    let main = seconds(arguments)?;
    let overtime = match kind {
        "absolute" => Overtime::None,
        "fischer" => Overtime::Fischer { increment: seconds(arguments)? },
        _ => match (kind, seconds(arguments)?, arguments.integer()?) {
            (_, 0.0, _) | ("byoyomi", _, 0) => Overtime::None,
            ("byoyomi", period, periods) => Overtime::ByoYomi { period, periods },
            (_, _, 0) => return Ok(None),
            (_, period, stones) => Overtime::Canadian { period, stones },
        },
    };
    Ok((main > 0.0 || overtime != Overtime::None).then_some(TimeControl { main, overtime }))
}

fn set(kind: &str, session: &mut Session, arguments: &mut Arguments) -> Result<String, String> {
    let control = read(kind, arguments)?;
    arguments.end()?;
    session.time_control = control;
    session.reset_clocks();
    Ok(String::new())
}

pub fn settings(session: &mut Session, arguments: &mut Arguments) -> Result<String, String> {
    set("canadian", session, arguments)
}

/// `kgs-time_settings` and `kata-time_settings`.
pub fn settings_by_kind(
    session: &mut Session,
    arguments: &mut Arguments,
) -> Result<String, String> {
    let kinds = ["none", "absolute", "byoyomi", "canadian", "fischer"];
    let known = |word: &str| kinds.into_iter().find(|kind| kind.eq_ignore_ascii_case(word));
    set(arguments.next("none, absolute, byoyomi, canadian or fischer", known)?, session, arguments)
}

/// In byo-yomi, KGS sends the periods that are left in the place of the stones.
pub fn left(session: &mut Session, arguments: &mut Arguments) -> Result<String, String> {
    let (color, left, count) = (arguments.color()?, seconds(arguments)?, arguments.integer()?);
    arguments.end()?;
    // Without a time limit, some controllers still send "0 0".
    if session.time_control.is_some() || left > 0.0 {
        let overtime = session.time_control.map_or(Overtime::None, |control| control.overtime);
        session.clocks[color] = Some(Clock { overtime, left, count }.after(0.0));
    }
    Ok(String::new())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn byo_yomi_without_stones_means_no_limit() {
        let words = ["0", "1", "0"].map(String::from);
        assert_eq!(read("canadian", &mut Arguments::new(&words, rules::Size::NINE)), Ok(None));
    }
}
