//! The play screen's own state: looking back through the game, and a move that was typed early.

use rules::{Move, Point};
use text::{commentary, say};
use worker::{Answer, Query, Question};

use super::count_steps::{self, CountStep};
use super::{PlayInput, board, prompt};
use crate::board::BoardView;
use crate::context::Context;
use crate::dialog::Dialog;
use crate::history::Position;
use crate::input::Direction;
use crate::logbook::{Logbook, PLACEMENT_GAMES, RatedGame};
use crate::session::{Action, Phase};
use crate::widgets::Prompt;

pub struct Play {
    /// The id of the game that the other fields are about.
    game: String,
    /// The number of moves on the board, while it shows an earlier position.
    pub(super) looking_back: Option<usize>,
    /// A move that was typed while the computer was thinking.
    premove: Option<Move>,
    pub(super) count_step: Option<usize>,
}

impl Play {
    pub fn new(position: Position) -> Self {
        Self { game: position.line, looking_back: position.index, premove: None, count_step: None }
    }

    pub fn position(&self) -> Position {
        Position { index: self.looking_back, line: self.game.clone(), ..Position::default() }
    }

    pub fn poll(&mut self, cx: &mut Context) {
        let session = cx.session();
        if self.game != session.id {
            let is_arrival = self.game.is_empty();
            *self = Self {
                game: session.id.clone(),
                looking_back: None,
                premove: None,
                count_step: None,
            };
            if !is_arrival {
                cx.announce(prompt::announcement(session));
            }
        }
        self.looking_back.take_if(|moves| *moves >= cx.session().game().turns().len());
    }

    pub fn update(&mut self, input: PlayInput, cx: &mut Context) {
        match input {
            PlayInput::Act(action) => {
                self.act(action, cx);
                if action == Action::Undo {
                    cx.presses.allow_repeat();
                }
            }
            PlayInput::TakeBack => self.act(Action::Undo, cx),
            PlayInput::Pass if cx.session().offers(Action::ShowOpenBorders) => {
                self.act(Action::ShowOpenBorders, cx)
            }
            PlayInput::Pass if cx.session().pass_needs_asking() => {
                cx.dialog = Some(Dialog::AskPass)
            }
            PlayInput::Pass => self.act(Action::Pass, cx),
            PlayInput::Rematch => {
                let id = cx.new_id();
                cx.switch_game(cx.session().rematch(id, cx.now), None);
            }
            PlayInput::CountStep(step) => {
                (self.count_step, self.looking_back) = (step, None);
                cx.announce(self.prompt(cx).announcement());
                if step.is_some_and(|step| step > 0) {
                    cx.presses.allow_repeat();
                }
            }
            PlayInput::ShowMove(moves) => {
                self.count_step = None;
                self.looking_back =
                    Some(moves).filter(|&moves| moves < cx.session().game().turns().len());
                cx.announce(self.prompt(cx).announcement());
            }
        }
    }

    pub fn step(&mut self, direction: Direction, cx: &mut Context) {
        let shown = self.looking_back.unwrap_or(cx.session().game().turns().len());
        let moves = match direction {
            Direction::First => 0,
            Direction::Back => shown.saturating_sub(1),
            Direction::Forward => shown + 1,
            Direction::Last => usize::MAX,
            Direction::Up | Direction::Down => return,
        };
        self.update(PlayInput::ShowMove(moves), cx);
        cx.presses.allow_repeat();
    }

    /// On an earlier position, a tap only goes back to the game.
    pub fn tap(&mut self, point: Point, cx: &mut Context) {
        if self.looking_back.is_some() {
            return self.update(PlayInput::ShowMove(usize::MAX), cx);
        }
        if self.count_step.is_some() {
            return self.update(PlayInput::CountStep(None), cx);
        }
        self.act(cx.session().tap(point), cx);
        cx.presses.allow_repeat();
    }

    /// A move that is typed before the player's turn waits for it.
    pub fn enter(&mut self, play: Move, cx: &mut Context) {
        let session = cx.session();
        self.looking_back = None;
        match play {
            _ if session.phase() == Phase::Playing && !session.awaits_person() => {
                self.premove = Some(play);
                cx.announce(self.prompt(cx).announcement());
            }
            Move::Place(point) => self.tap(point, cx),
            Move::Pass => self.update(PlayInput::Pass, cx),
        }
    }

    pub fn query(&self, cx: &Context) -> Option<Query> {
        let ranks = |_| Query { game: cx.session().game().clone(), question: Question::Ranks };
        cx.session().query(cx.settings.think_seconds).or_else(|| placement_game(cx).map(ranks))
    }

    pub fn take(&mut self, answer: Answer, cx: &mut Context) {
        if let (Answer::Ranks(ranks), Some(game)) = (&answer, placement_game(cx)) {
            let estimate = cx.session().setup().computer().and_then(|color| ranks[!color]);
            let played_like = Some(estimate.map_or(game.opposition, |own| own.steps));
            return cx.log(Logbook::of_game(RatedGame { played_like, ..game.clone() }));
        }
        let before = prompt::announcement(cx.session());
        let moves = cx.session().game().turns().len();
        cx.change_game(|session| session.take(answer));
        let after = prompt::announcement(cx.session());
        if after != before || cx.session().game().turns().len() != moves {
            cx.announce(after);
        }
        if cx.session().phase() != Phase::Playing {
            (self.premove, self.looking_back) = (None, None);
        } else if let Some(play) = self.premove.take_if(|_| cx.session().awaits_person()) {
            match play {
                Move::Place(point) => self.act(Action::Place(point), cx),
                Move::Pass => self.update(PlayInput::Pass, cx),
            }
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        if cx.session().offers(action) {
            (self.looking_back, self.count_step) = (None, None);
            self.premove.take_if(|_| matches!(action, Action::Undo | Action::Resign));
            cx.change_game(|session| session.apply(action));
            cx.announce(prompt::announcement(cx.session()));
        }
    }

    fn counted(&self, cx: &Context) -> Option<CountStep> {
        self.count_step.and_then(|at| count_steps::of(cx.session()).into_iter().nth(at))
    }

    pub fn board(&self, cx: &Context) -> BoardView {
        if let (Some(step), Some(dead)) = (self.counted(cx), cx.session().phase().dead()) {
            return step.board(cx.session().game(), dead);
        }
        board::of(cx.session(), self.looking_back, cx.settings.move_numbers)
    }

    pub fn prompt(&self, cx: &Context) -> Prompt {
        let (session, game) = (cx.session(), cx.session().game());
        if let Some(moves) = self.looking_back {
            return Prompt::plain(
                commentary::position(&game.turns()[..moves], game.size()),
                say!("looking-back"),
            );
        }
        if let Some(step) = self.counted(cx) {
            return step.prompt();
        }
        let mut prompt = prompt::of(session);
        if let Some(play) = self.premove.filter(|_| !session.offers(Action::KeepMove)) {
            prompt.text = say!("premove", play = commentary::move_name(play, game.size()));
        }
        if let Some((text, _)) = prompt::suggestion(cx) {
            prompt.text = text;
        }
        prompt
    }
}

/// The game that has just ended, if the player's first rank waits for a look at its moves.
fn placement_game(cx: &Context) -> Option<&RatedGame> {
    let mut first =
        cx.logbook.games.iter().take(PLACEMENT_GAMES).filter(|_| cx.session().is_over());
    first.find(|game| game.id == cx.session().id && game.played_like.is_none())
}
