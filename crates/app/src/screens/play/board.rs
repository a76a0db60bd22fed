//! What the board shows of a game.

use rules::{Board, Color, PointSet};

use crate::board::BoardView;
use crate::session::{Advice, GameSession, Notice};

/// With `looking_back`, the position after that many moves.
pub fn of(session: &GameSession, looking_back: Option<usize>, move_numbers: bool) -> BoardView {
    let earlier = looking_back.map(|moves| session.game().rewound(moves));
    let game = earlier.as_ref().unwrap_or(session.game());
    if let (None, Some(dead)) = (looking_back, session.phase().dead()) {
        let labels = session.unsettled().into_iter().map(|stone| (stone, "?".into())).collect();
        return BoardView { labels, ..BoardView::of_count(game, dead) };
    }
    let mut view = BoardView::of_game(game);
    if looking_back.is_none() {
        show_help(&mut view, session);
    }
    if move_numbers {
        view.number_moves(game.turns());
    }
    view
}

pub fn in_atari(board: &Board) -> PointSet {
    board.occupied().into_iter().filter(|&stone| board.chain(stone).in_atari()).collect()
}

fn show_help(view: &mut BoardView, session: &GameSession) {
    let (game, board) = (session.game(), session.game().board());
    if session.awaits_person() {
        view.allow_moves(game);
    }
    if session.aids.liberties {
        view.highlighted = in_atari(board);
    }
    view.marks.triangles = session.disputed();
    show_advice(view, &session.advice);
    match session.notice {
        Some(Notice::Refused { at, why }) => view.show_refusal(game, at, why),
        Some(Notice::Inspected(stone)) => {
            view.highlighted =
                board.chain(stone).liberties() | board.chain(stone).stones().collect();
        }
        Some(Notice::OpenBorders) => {
            view.highlighted = session.outlook.map_or(PointSet::EMPTY, |own| own.open_borders)
        }
        _ => {}
    }
}

fn show_advice(view: &mut BoardView, advice: &Advice) {
    match advice {
        Advice::Hints { hints, at_stake, .. } => {
            view.suggest(hints.iter().map(|hint| hint.play));
            view.highlighted |= *at_stake;
        }
        Advice::Estimate { ownership, .. } => {
            view.show_ownership(|point| ownership.of(Color::Black, point))
        }
        Advice::Warning(mistake) => view.explain(mistake),
        _ => {}
    }
}
