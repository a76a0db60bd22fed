//! What the play screen shows around its board.

use rules::{Color, Game, PointSet, Size, Turn, territory};
use text::say;

use super::{Card, Play, PlayInput, prompt};
use crate::context::Context;
use crate::dialog::{Dialog, DialogInput};
use crate::input::Input;
use crate::route::{ProblemRoute, Route};
use crate::screens::lesson::Topic;
use crate::screens::problems::dead_groups;
use crate::session::{Action, GameSession, Notice, Opponent, Phase};
use crate::widgets::Button;

#[derive(Clone, Debug, PartialEq)]
pub struct PlayView {
    pub cards: [Card; 2],
    pub moves: MoveList,
    pub new_game: Button,
    pub tools: Button,
    /// The places under the board. They are the same in every phase, so that the focus does not jump.
    pub controls: [Option<Button>; 3],
    /// A link to the first lesson for a newcomer, or to why the stones of a count are dead.
    pub offer: Option<Button>,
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
        let is_new = cx.settings.is_newcomer() && game.turns().is_empty();
        let first_lesson = Topic::all().next().filter(|_| is_new);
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
            offer: first_lesson
                .map(|topic| Button::new(say!("lessons-offer"), Input::Go(Route::Lesson(topic))))
                .or_else(|| why(session)),
        }
    }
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

fn controls(play: &Play, cx: &Context) -> [Option<Button>; 3] {
    let session = cx.session();
    let act = |label, action| {
        press(say!(label), PlayInput::Act(action)).enabled_if(session.offers(action))
    };
    let undo = Some(act("undo", Action::Undo));
    let [first, second, third] = match session.phase() {
        _ if session.offers(Action::KeepMove) => {
            let take_back = press(say!("take-back"), PlayInput::TakeBack).main_if(true);
            [None, Some(act("keep-move", Action::KeepMove)), Some(take_back)]
        }
        Phase::Playing => {
            let pass =
                press(say!("pass"), PlayInput::Pass).enabled_if(session.offers(Action::Pass));
            let is_main = session.awaits_person() && is_near_the_end(session.game());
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
            let review = Some(review).filter(|_| !session.game().turns().is_empty());
            [
                next_level(cx).or(play_on),
                review,
                Some(press(say!("rematch"), PlayInput::Rematch).main_if(true)),
            ]
        }
    };
    let back = play
        .looking_back
        .map(|_| press(say!("back-to-game"), PlayInput::ShowMove(usize::MAX)).main_if(true));
    [first, second, back.or(third)]
}

fn next_level(cx: &Context) -> Option<Button> {
    let (_, setup) = prompt::suggestion(cx.session(), &cx.settings)?;
    let Opponent::Computer { level, .. } = setup.opponent else { return None };
    Some(Button::new(
        say!("try-level", level = level.to_string()),
        Input::Dialog(DialogInput::StartGame(setup)),
    ))
}

/// Whether a quarter of the board has stones, and the opponent has passed or every border is closed.
fn is_near_the_end(game: &Game) -> bool {
    let (board, areas) = (game.board(), territory(game.board(), PointSet::EMPTY));
    let neutral = board.empty_points() - areas[Color::Black] - areas[Color::White];
    board.occupied().len() * 4 >= game.size().area() && (game.passes() > 0 || neutral.is_empty())
}
