//! What the play screen shows around its board.

use rules::{Color, Game, PointSet, Size, Turn, territory};
use text::{commentary, say};

use super::{Card, Play, PlayInput, count_steps, offers, prompt};
use crate::context::Context;
use crate::course::Stop;
use crate::dialog::{Dialog, DialogInput};
use crate::input::Input;
use crate::route::Route;
use crate::session::{Action, Notice, Opponent, Phase};
use crate::widgets::Button;

#[derive(Clone, Debug, PartialEq)]
pub struct PlayView {
    pub cards: [Card; 2],
    pub moves: MoveList,
    pub new_game: Button,
    pub tools: Button,
    /// The places under the board. They are the same in every phase, so that the focus does not jump.
    pub controls: [Option<Button>; 3],
    /// The links under the prompt.
    pub offers: Vec<Button>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MoveList {
    pub size: Size,
    pub turns: Vec<Turn>,
    /// How many of them the board shows.
    pub shown: usize,
}

fn open(label: String, dialog: Dialog) -> Button {
    Button::new(label, Input::Dialog(DialogInput::Open(dialog)))
}

fn press(label: String, input: PlayInput) -> Button {
    Button::new(label, Input::Play(input))
}

impl PlayView {
    pub(crate) fn of(play: &Play, cx: &Context) -> Self {
        let (session, game) = (cx.session(), cx.session().game());
        Self {
            cards: Color::BOTH.map(|color| Card::of(cx, color)),
            moves: MoveList {
                size: game.size(),
                turns: game.turns().into(),
                shown: play.looking_back.unwrap_or(game.turns().len()),
            },
            new_game: open(say!("new-game"), Dialog::NewGame(cx.settings.new_game)),
            tools: open(say!("tools"), Dialog::Tools).enabled_if(!session.is_over()),
            controls: controls(play, cx),
            offers: if play.count_step.is_some() { Vec::new() } else { offers::of(cx) },
        }
    }
}

fn controls(play: &Play, cx: &Context) -> [Option<Button>; 3] {
    let session = cx.session();
    let act = |label, action| {
        press(say!(label), PlayInput::Act(action)).enabled_if(session.offers(action))
    };
    let undo = Some(act("undo", Action::Undo));
    let [first, second, third] = match session.phase() {
        _ if let Some(at) = play.count_step => {
            let step = |label, to| press(say!(label), PlayInput::CountStep(to));
            let next = Some(at + 1).filter(|&next| next < count_steps::of(session).len());
            let back = step("count-back", at.checked_sub(1)).enabled_if(at > 0);
            // The last step disables Next, so that a fast tap cannot reach Confirm in its place.
            let onwards = step("count-next", next).enabled_if(next.is_some());
            [
                Some(back),
                Some(step("done", None).main_if(next.is_none())),
                Some(onwards.main_if(next.is_some())),
            ]
        }
        _ if session.offers(Action::KeepMove) => {
            let take_back = press(say!("take-back"), PlayInput::TakeBack).main_if(true);
            [None, Some(act("keep-move", Action::KeepMove)), Some(take_back)]
        }
        Phase::Playing => {
            let is_finished = session.outlook.is_some_and(|outlook| outlook.is_finished);
            let is_warned = session.notice == Some(Notice::OpenBorders);
            let label = if is_warned { "pass-anyway" } else { "pass" };
            let pass = press(say!(label), PlayInput::Pass).enabled_if(session.offers(Action::Pass));
            let is_main = session.awaits_person()
                && !is_warned
                && (is_finished || is_near_the_end(session.game()));
            [undo, Some(open(say!("resign"), Dialog::AskResign)), Some(pass.main_if(is_main))]
        }
        Phase::Estimating | Phase::Scoring { .. } => [
            undo,
            Some(act("play-it-out", Action::PlayItOut).main_if(!session.unsettled().is_empty())),
            Some(act("confirm", Action::Confirm).main_if(session.unsettled().is_empty())),
        ],
        Phase::Over(_) => {
            let play_on = session.offers(Action::PlayOn).then(|| act("play-on", Action::PlayOn));
            let review = Button::new(say!("review"), Input::Go(Route::Review(session.id.clone())));
            let has_review =
                !session.game().turns().is_empty() && !session.setup.terms.first_capture;
            let (review, rematch) =
                (has_review.then_some(review), press(say!("rematch"), PlayInput::Rematch));
            match Stop::of_game(session.setup)
                .and_then(Stop::next)
                .filter(|_| session.has_person_won())
            {
                Some(next) => [
                    Some(rematch),
                    review,
                    Some(Button::new(say!("course-next"), next.input()).main_if(true)),
                ],
                None => [next_level(cx).or(play_on), review, Some(rematch.main_if(true))],
            }
        }
    };
    let back = play
        .looking_back
        .map(|_| press(say!("back-to-game"), PlayInput::ShowMove(usize::MAX)).main_if(true));
    [first, second, back.or(third)]
}

fn next_level(cx: &Context) -> Option<Button> {
    let (_, setup) = prompt::suggestion(cx)?;
    let Opponent::Computer { level, .. } = setup.opponent else { return None };
    Some(Button::new(
        say!("try-level", level = commentary::level(level)),
        Input::Dialog(DialogInput::StartGame(setup)),
    ))
}

/// Whether a quarter of the board has stones, and the opponent has passed or every border is closed.
fn is_near_the_end(game: &Game) -> bool {
    let (board, areas) = (game.board(), territory(game.board(), PointSet::EMPTY));
    let neutral = board.empty_points() - areas[Color::Black] - areas[Color::White];
    board.occupied().len() * 4 >= game.size().area() && (game.passes() > 0 || neutral.is_empty())
}
