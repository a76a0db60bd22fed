//! Programs that use the former public names still compile and work.
#![allow(deprecated)]

use std::io::Cursor;
use std::sync::Arc;

use engine::Seat::{self, Guest};
use engine::neural::{History, Reader, Reading, Symmetry, View};
use engine::{Engine, Level, Question, simulate_games, simulated_move};
use net::sample::{self, Encoding};
use net::{Kernel, Network};
use rules::{Color, Game, Move, Size};

#[test]
fn the_former_names_still_work() {
    let file = Cursor::new(sample::network(8, Encoding::Binary));
    let network = Arc::new(Network::read(file, u32::MAX.into()).unwrap());
    let game = Game::new(Size::NINE);

    let mut engine = Engine::new(1, 1);
    for seat in [Seat::Own, Guest] {
        engine.seat(seat, &network, Kernel::best());
    }
    engine.ask(&game, Question::Status);
    let batch = engine.lend().unwrap();
    assert_eq!(serde_json::to_value(&batch).unwrap()["seat"], "Guest");
    assert!(engine.lend().is_none(), "the root is pending");
    let evaluations = engine.evaluate(&batch);
    assert_eq!(evaluations[0].simulated_games, 1);
    engine.collect(&batch, evaluations);
    assert!(engine.lend().is_some());

    let mut reader = Reader::new(network, Kernel::best());
    let view = View { symmetry: Symmetry::ALL[0], history: History::Shown };
    reader.push(&game, Color::Black, Size::NINE.all(), view);
    let Reading { moves, .. } = reader.read().remove(0);
    assert_eq!(moves.len(), 82);

    assert_eq!(Level::HARD.rung(), 12);
    assert_eq!(simulate_games(&game, 10, 1), engine::playout_winrate(&game, 10, 1));
    assert_ne!(simulated_move(&game, Color::Black, &mut fastrand::Rng::with_seed(1)), Move::Pass);
}
