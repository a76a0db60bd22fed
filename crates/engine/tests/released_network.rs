//! The network file of format version 1 still loads, and means what it did.

use std::io::Cursor;
use std::sync::Arc;

use engine::neural::{History, Inference, Symmetry, View};
use net::{Kernel, Network};
use rules::{Color, Game, Move, Size};

#[test]
fn it_gives_the_outputs_that_its_own_release_did() {
    let file = Cursor::new(include_bytes!("fixtures/v1/network.bin.gz"));
    let network = Arc::new(Network::read(file, u32::MAX.into()).unwrap());
    let (mut game, mut inference) =
        (Game::new(Size::NINE), Inference::new(network, Kernel::best()));
    let at = |name| Move::parse(name, Size::NINE).unwrap();
    game.play(Color::Black, at("E5")).unwrap();
    let view = View { symmetry: Symmetry::ALL[0], history: History::Shown };
    inference.push(&game, Color::White, game.legal_points(Color::White), view);
    let output = inference.run().remove(0);

    let (_, prior) = *output.moves.iter().find(|(play, _)| *play == at("E3")).unwrap();
    let white_win = (1.0 - output.win) / 2.0;
    for (got, wanted) in [(white_win, 0.6356), (-output.lead, 1.179), (prior, 0.1447)] {
        assert!((got - wanted).abs() < 1e-3, "{got} is not {wanted}");
    }
}
