//! Acts on the game's clock.

use super::prompt;
use crate::context::Context;
use crate::effect::Effect;
use crate::session::Action;
use crate::timekeeper::Alarm;

/// Runs the game's clock, if it has one and `is_on_screen`.
pub fn keep_time(is_on_screen: bool, cx: &mut Context) {
    let is_on_screen =
        is_on_screen && cx.session().is_timed() && !cx.game.is_outdated(&mut cx.store);
    let alarm = cx.timekeeper.poll(&cx.game.session, is_on_screen, cx.now, &mut cx.effects);
    match alarm {
        Some(Alarm::Warning(text)) => cx.announce(text),
        Some(Alarm::OutOfTime) => {
            cx.change_game(|session| session.apply(Action::RunOutOfTime));
            cx.announce(prompt::announcement(cx.session()));
        }
        None => return,
    }
    if !cx.settings.silent_clock {
        cx.effects.push(Effect::ClockSound);
    }
}
