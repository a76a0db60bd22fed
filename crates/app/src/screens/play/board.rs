//! What the board shows of a game.

use rules::{Board, Color, Game, Point, PointSet};

use crate::board::BoardView;
use crate::session::{Advice, GameSession, Notice};

/// A point whose ownership is below this gets no mark in an estimate.
const LEAST_OWNERSHIP: f32 = 0.15;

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
    show_advice(view, game, &session.advice);
    match session.notice {
        Some(Notice::Refused { at, why }) => view.show_refusal(game, at, why),
        Some(Notice::Inspected(stone)) => {
            view.highlighted =
                board.chain(stone).liberties() | board.chain(stone).stones().collect();
        }
        _ => {}
    }
}

fn show_advice(view: &mut BoardView, game: &Game, advice: &Advice) {
    match advice {
        Advice::Hints(hints) => {
            for (number, point) in
                (1..).zip(hints).filter_map(|(n, hint)| Some((n, hint.play.point()?)))
            {
                view.ghosts[game.to_move()].insert(point);
                view.labels.push((point, format!("{number}")));
            }
        }
        Advice::Estimate { ownership, .. } => {
            let owners = view
                .size
                .points()
                .flat_map(|p| Color::BOTH.map(|color| (p, color, ownership.of(color, p))));
            let is_shown = |&(point, color, share): &(Point, Color, f32)| {
                share > LEAST_OWNERSHIP && !game.board().stones()[color].contains(point)
            };
            view.ownership = owners.filter(is_shown).collect();
        }
        Advice::Warning(mistake) => {
            view.highlighted = mistake.reason.map_or(PointSet::EMPTY, |reason| reason.stones());
        }
        _ => {}
    }
}
