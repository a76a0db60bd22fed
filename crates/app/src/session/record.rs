//! A game session as an SGF tree.

use rules::{Color, Overtime, TimeControl};
use sgf::{ROOT, Tree};
use text::{commentary, say};

use super::{GameSession, Opponent, Outcome, Phase};

/// Black's and White's.
pub fn player_names(session: &GameSession) -> [String; 2] {
    Color::BOTH.map(|color| match session.setup().opponent {
        Opponent::Computer { level, .. } if !session.is_person(color) => {
            say!("sgf-computer", level = commentary::level(level))
        }
        Opponent::Computer { .. } => say!("sgf-player"),
        Opponent::Person => say!("color-name", color = color.name()),
    })
}

/// `date` is the day on which the game began, as `YYYY-MM-DD`.
pub fn record_of(session: &GameSession, date: &str) -> Tree {
    let [black, white] = player_names(session);
    let (result, dead) = match session.phase() {
        Phase::Over(Outcome::Counted { dead }) => {
            (Some(session.game().score(dead).to_string()), Some(dead))
        }
        Phase::Over(Outcome::Resigned { loser }) => {
            (Some(format!("{}+R", (!loser).letter())), None)
        }
        Phase::Over(Outcome::OutOfTime { loser }) => {
            (Some(format!("{}+T", (!loser).letter())), None)
        }
        Phase::Over(Outcome::Captured { loser }) => (Some(format!("{}+", (!loser).letter())), None),
        Phase::Over(Outcome::LongCycle) => (Some("Void".into()), None),
        _ => (None, None),
    };
    let application = concat!("Hoshi:", env!("CARGO_PKG_VERSION"));
    let mut info = vec![("AP", application), ("DT", date), ("PB", &black), ("PW", &white)];
    info.extend(result.as_deref().map(|result| ("RE", result)));
    let mut tree = Tree::of_game(session.game(), &info);
    if let Some(TimeControl { main, overtime }) = session.setup().terms.clock {
        tree[ROOT].add("TM", &main.to_string());
        // These are KGS's and OGS's words.
        let overtime = match overtime {
            Overtime::None => None,
            Overtime::Fischer { increment } => Some(format!("{increment} fischer")),
            Overtime::ByoYomi { period, periods } => Some(format!("{periods}x{period} byo-yomi")),
            Overtime::Canadian { period, stones } => Some(format!("{stones}/{period} Canadian")),
        };
        overtime.inspect(|text| tree[ROOT].add("OT", text));
    }
    if let Some(dead) = dead {
        tree.add_territory(dead);
    }
    tree
}
