//! How a game's rules reach the searches.

use rules::{Color, Compensation, Game, Rules, Scoring};

use crate::{MoveRequest, Question};

/// The game and the question as they are searched. The engine never considers a suicide.
pub fn adapt(game: &Game, question: Question) -> (Game, Question) {
    let (mut game, rules) = (game.clone(), game.rules());
    game.set_rules(Rules { allows_suicide: false, ..rules });
    match question {
        Question::Move(request) if request.cleanup || !rules.removes_dead_stones => {
            (by_area(&game), Question::Move(MoveRequest { cleanup: true, ..request }))
        }
        _ => (game, question),
    }
}

/// The same game under area scoring, with the komi that leaves the score as it is. There a move
/// inside a territory costs nothing, which settling life and death needs.
pub fn by_area(game: &Game) -> Game {
    let mut by_area = game.clone();
    if game.rules().scoring == Scoring::Territory {
        let (scoring, compensation) = (Scoring::Area, Compensation::None);
        by_area.set_rules(Rules { scoring, compensation, ..game.rules() });
        by_area.set_komi(game.white_bonus());
    }
    by_area
}

/// A game under territory scoring as Hoshi's own network is shown it, which is by area.
pub fn for_own_network(game: &Game, to_move: Color) -> Game {
    let mut shown = by_area(game);
    // Half of the time the side to move will play the last stone too, and that costs it a point.
    let last_stone = if game.passes() >= 2 { 0.0 } else { 0.5 * to_move.sign() };
    shown.set_komi(shown.komi() + last_stone);
    shown
}
