use rules::{Color, Game, Size};

use super::*;
use crate::evaluator::Evaluator;
use crate::playout::Playouts;

fn start(game: &Game) -> (Search, Playouts) {
    let playouts = Playouts::new(1);
    let root = Root { game: game.clone(), to_move: game.to_move() };
    (Search::new(root, playouts.tuning(game.size())), playouts)
}

fn judge(search: &mut Search, playouts: &mut Playouts, leaves: &[Leaf]) {
    for (leaf, evaluation) in leaves.iter().zip(playouts.evaluate(search.root(), leaves)) {
        search.absorb(leaf, evaluation);
    }
}

fn run(search: &mut Search, playouts: &mut Playouts, visits: u32) {
    while search.visits() < visits {
        let leaves = search.gather((visits - search.visits()) as usize);
        judge(search, playouts, &leaves);
    }
}

#[test]
fn results_may_come_back_late_and_out_of_order() {
    let (mut search, mut playouts) = start(&Game::new(Size::NINE));
    run(&mut search, &mut playouts, 100);
    let batches: Vec<_> = (0..10).map(|_| search.gather(4)).collect();
    assert_eq!(search.pending(), 40);
    for leaves in batches.iter().rev() {
        judge(&mut search, &mut playouts, leaves);
    }
    assert_eq!((search.visits(), search.pending()), (140, 0));
    assert_eq!(search.candidates().iter().map(|c| c.visits).sum::<u32>(), 139);
}

#[test]
fn memory_stays_under_its_limit_with_leaves_out() {
    let (mut search, mut playouts) = start(&Game::new(Size::NINE));
    search.memory_limit = 100_000;
    run(&mut search, &mut playouts, 50);
    let late = search.gather(4);
    for visits in (500..=5000).step_by(500) {
        run(&mut search, &mut playouts, visits);
        assert!(search.tree.prune(0) <= search.memory_limit);
    }
    judge(&mut search, &mut playouts, &late);
    assert_eq!(search.tree.visits, 5004);
}

#[test]
fn a_tree_is_reused_only_for_the_game_that_it_searched() {
    let reused = |change: fn(&mut Game)| {
        let mut game = Game::new(Size::NINE);
        let (mut first, mut playouts) = start(&game);
        run(&mut first, &mut playouts, 300);
        let best = first.candidates()[0];
        game.play(Color::Black, best.play).unwrap();
        change(&mut game);
        (start(&game).0.reusing(first).tree.visits, best.visits)
    };
    let (kept, had) = reused(|_| {});
    assert_eq!(kept, had);
    assert_eq!(reused(|game| game.set_komi(0.5)).0, 0);
    assert_eq!(reused(|game| game.set_up(&Stones::default())).0, 0);
    assert_eq!(reused(|game| *game = Game::new(Size::THIRTEEN)).0, 0);
}
