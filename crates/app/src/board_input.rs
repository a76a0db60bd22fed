//! Taps and typed points on their way to a screen. Aiming and describing work alike on all of them.

use rules::{Move, Point};
use text::say;

use crate::board::{BoardView, Pointer, Typed, aria};
use crate::context::Context;
use crate::screens::Screen;
use crate::widgets::{Prompt, Stage};

/// It lasts until the player's next input.
#[derive(Default)]
pub struct BoardInput {
    aim: Option<Point>,
    /// The point of a tap that has taken effect.
    tapped: Option<Point>,
    typed_answer: Option<String>,
    /// The line of a suggested move, as it was when the player asked for it.
    preview: Option<Vec<Move>>,
}

fn is_playable(board: &BoardView, point: Point) -> bool {
    board.playable.is_some_and(|(_, legal)| legal.contains(point))
}

fn aim_prompt(point: Point, board: &BoardView) -> Prompt {
    Prompt::plain(say!("aimed", point = point.name(board.size)), say!("aimed-advice"))
}

impl BoardInput {
    pub fn tap(
        self,
        point: Point,
        pointer: Pointer,
        screen: &mut Screen,
        cx: &mut Context,
    ) -> Self {
        let Some(board) = screen.board(cx) else { return Self::default() };
        // A long press leaves its line on the board, and the next tap takes it away.
        if self.preview.is_some() && matches!(pointer, Pointer::Finger { .. }) {
            return Self::default();
        }
        // The board takes quick taps, but not the second half of a double tap on one point.
        if self.tapped == Some(point) && cx.presses.is_repeat() {
            return self;
        }
        let aims = cx.settings.second_tap.aims_first(pointer, board.size)
            && is_playable(&board, point)
            && self.aim != Some(point);
        if aims {
            cx.presses.allow_repeat();
            cx.announce(aim_prompt(point, &board).announcement());
        } else {
            screen.tap(point, cx);
        }
        Self { aim: aims.then_some(point), tapped: (!aims).then_some(point), ..Self::default() }
    }

    pub fn with_preview(self, point: Option<Point>, screen: &Screen, cx: &Context) -> Self {
        let candidates = point.and_then(|_| screen.board(cx)).map(|board| board.candidates);
        let previewed = candidates.into_iter().flatten().find(|own| Some(own.point) == point);
        Self { preview: previewed.map(|candidate| candidate.line), ..self }
    }

    pub fn type_line(line: &str, screen: &mut Screen, cx: &mut Context) -> Self {
        let Some(board) = screen.board(cx) else { return Self::default() };
        let mut enter = |play| {
            screen.enter(play, cx);
            None
        };
        let typed_answer = match Typed::parse(line, board.size) {
            Ok(Typed::Tap(point)) => enter(Move::Place(point)),
            Ok(Typed::Pass) => enter(Move::Pass),
            Ok(Typed::AskGroup(point)) => Some(aria::group(&board, point)),
            Ok(Typed::AskBoard) => Some(aria::whole_board(&board)),
            Err(help) => Some(help),
        };
        cx.announcements.extend(typed_answer.clone());
        Self { typed_answer, ..Self::default() }
    }

    pub fn describe(point: Point, screen: &Screen, cx: &mut Context) {
        let description = screen.board(cx).map(|board| aria::group(&board, point));
        cx.announcements.extend(description);
    }

    pub fn show_on(&self, stage: &mut Stage, cx: &Context) {
        stage.board.coordinates = cx.settings.coordinates;
        stage.typed_answer = self.typed_answer.clone();
        if let Some((line, (color, _))) = self.preview.as_ref().zip(stage.board.playable) {
            stage.board.show_line(color, line);
        }
        if let Some(point) = self.aim.filter(|&point| is_playable(&stage.board, point)) {
            stage.board.aim = stage.board.playable.map(|(color, _)| (point, color));
            stage.prompt = aim_prompt(point, &stage.board);
        }
    }
}
