//! How a game's rules reach the searches.

use rules::{Compensation, Game, Rules, Scoring};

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
