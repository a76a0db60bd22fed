//! The links under the play screen's prompt: what the player may want to do next.

use rules::Color;
use text::{commentary, say};
use worker::Level;

use super::PlayInput;
use crate::context::Context;
use crate::course::Stop;
use crate::dialog::DialogInput;
use crate::input::Input;
use crate::route::{ProblemRoute, Route};
use crate::screens::problems::dead_groups;
use crate::session::{Action, GameSession, Notice, Phase, Setup};
use crate::widgets::Button;

pub fn of(cx: &Context) -> Vec<Button> {
    let session = cx.session();
    let offer = |label, input, is_due: bool| is_due.then(|| Button::new(say!(label), input));
    let stop = Stop::of_game(session.setup);
    let is_new = cx.settings.is_newcomer() && session.game().turns().is_empty() && stop.is_none();
    let (is_counting, is_lost) = (
        matches!(session.phase(), Phase::Scoring { .. }) && session.unsettled().is_empty(),
        session.is_over() && !session.has_person_won(),
    );
    let offers = [
        Stop::all().next().and_then(|first| offer("lessons-offer", first.input(), is_new)),
        offer(
            "concede",
            Input::Play(PlayInput::Act(Action::Concede)),
            session.offers(Action::Concede),
        ),
        why(session),
        offer("count-steps", Input::Play(PlayInput::CountStep(Some(0))), is_counting),
        stop.and_then(Stop::next).and_then(|next| offer("course-skip", next.input(), is_lost)),
        handicap(session).filter(|_| is_lost && stop.is_none()).or_else(|| rank(cx)),
    ];
    offers.into_iter().flatten().collect()
}

/// Leads to the group that the player has just marked, or else to the largest.
fn why(session: &GameSession) -> Option<Button> {
    let Phase::Scoring { dead } = session.phase() else { return None };
    let board = session.game().board();
    let dead = Some(dead - session.unsettled).filter(|_| session.unsettled().is_empty())?;
    let point = match session.notice {
        Some(Notice::Toggled(point)) if dead.contains(point) => point,
        _ => dead_groups(board, dead).first()?.first()?,
    };
    let route = Route::Problems(ProblemRoute::Why(point.name(board.size())));
    Some(Button::new(say!("why-offer"), Input::Go(route)))
}

/// The same game with more stones for the player, against Easy or a level below it.
fn handicap(session: &GameSession) -> Option<Button> {
    let setup = session.setup;
    let handicap = (setup.handicap + 1).max(3).min(Setup::most_handicap(setup.size));
    let is_due = setup.level()? <= Level::EASY
        && setup.computer() == Some(Color::White)
        && handicap > setup.handicap
        && session.origin.is_none();
    let start = Input::Dialog(DialogInput::StartGame(Setup { handicap, ..setup }));
    is_due.then(|| Button::new(say!("try-handicap", stones = handicap), start))
}

/// The player's rank, after a game that counted for it.
fn rank(cx: &Context) -> Option<Button> {
    cx.logbook.game(&cx.session().id).filter(|_| cx.session().is_over())?;
    let label = say!("rank-yours", rank = commentary::rank(cx.logbook.rank()?));
    Some(Button::new(label, Input::Go(Route::Progress)))
}
