//! A game session as an SGF tree.

use rules::Color;
use sgf::Tree;
use text::say;

use super::{GameSession, Opponent, Outcome, Phase};

/// `date` is the day on which the game began, as `YYYY-MM-DD`.
pub fn record_of(session: &GameSession, date: &str) -> Tree {
    let [black, white] = Color::BOTH.map(|color| match session.setup().opponent {
        Opponent::Computer { level, .. } if !session.is_person(color) => {
            say!("sgf-computer", level = level.to_string())
        }
        Opponent::Computer { .. } => say!("sgf-player"),
        Opponent::Person => say!("color-name", color = color.name()),
    });
    let (result, dead) = match session.phase() {
        Phase::Over(Outcome::Counted { dead }) => {
            (Some(session.game().score(dead).to_string()), Some(dead))
        }
        Phase::Over(Outcome::Resigned { loser }) => {
            (Some(format!("{}+R", (!loser).letter())), None)
        }
        _ => (None, None),
    };
    let application = concat!("Hoshi:", env!("CARGO_PKG_VERSION"));
    let mut info = vec![("AP", application), ("DT", date), ("PB", &black), ("PW", &white)];
    info.extend(result.as_deref().map(|result| ("RE", result)));
    let mut tree = Tree::of_game(session.game(), &info);
    if let Some(dead) = dead {
        tree.add_territory(dead);
    }
    tree
}
