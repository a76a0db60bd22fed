//! The dead groups of a count, each as a problem for the side that would capture it.

use problems::Exercise;
use rules::{Board, Color, Game, PointSet};
use sgf::Tree;
use worker::solver::{Problem, Verdict};

/// Dead stones of one colour that are within two steps of each other, the largest group first.
pub fn dead_groups(board: &Board, dead: PointSet) -> Vec<PointSet> {
    let of = |color: Color| {
        let own = dead & board.stones()[color];
        (own | own.grown() & board.empty_points()).regions().map(move |whole| whole & own)
    };
    let mut groups = Vec::<PointSet>::new();
    for group in Color::BOTH.into_iter().flat_map(of) {
        groups.insert(groups.partition_point(|other| other.len() >= group.len()), group);
    }
    groups
}

pub fn exercise(board: &Board, dead: PointSet, target: PointSet) -> Option<Exercise> {
    let defender = board.color_at(target.first()?)?;
    let mut exercise = Exercise::read(Tree::of_game(&Game::from_board(board.clone()), &[]));
    exercise.game.set_to_move(!defender);
    let problem = Problem { target, safe: board.stones()[defender] - dead, escape_liberties: None };
    // Only a seki or two eyes would save it: no ko threats are left when a game is over.
    exercise.aim = Some((problem, Verdict::Ko(3)));
    Some(exercise)
}
