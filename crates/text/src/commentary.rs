//! Words for the facts that the rules and the SGF reader report.

use engine::{Level, Rank};
use rules::{Color, Game, IllegalMove, KoRule, Move, Rules, Score, Scoring, Size, Turn};

use crate::say;

pub fn move_name(play: Move, size: Size) -> String {
    play.point().map_or_else(|| say!("a-pass"), |point| point.name(size))
}

/// Such as "12 kyu".
pub fn rank(rank: Rank) -> String {
    say!(if rank.is_dan() { "dan" } else { "kyu" }, number = rank.number())
}

/// The `$level` of a message: the id of a level that has a name, or else its rank in words.
pub fn level(level: Level) -> String {
    level.name().map(String::from).or(level.rank().map(rank)).unwrap_or_default()
}

/// Names the position after some turns, such as "Move 12: White, D4".
pub fn position(turns: &[Turn], size: Size) -> String {
    let Some(last) = turns.last() else { return say!("study-start") };
    say!(
        "study-move",
        number = turns.len(),
        color = last.color.name(),
        play = move_name(last.play, size)
    )
}

/// A record's players, or their colours where it names none.
pub fn players(tree: &sgf::Tree) -> String {
    let [black, white] = player_names(tree);
    say!("study-players", black = black, white = white)
}

/// Black's and White's.
pub fn player_names(tree: &sgf::Tree) -> [String; 2] {
    Color::BOTH.map(|color| {
        let name = tree.info(&format!("P{}", color.letter()));
        name.map_or_else(
            || say!("color-name", color = color.name()),
            |name| isolated(name.chars().take(40).collect()),
        )
    })
}

/// Keeps text that runs right to left from changing the order of what stands around it.
fn isolated(text: String) -> String {
    let turns =
        |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}'..='\u{2069}' | '\u{fb1d}'..='\u{fefc}');
    if text.contains(turns) { format!("\u{2068}{text}\u{2069}") } else { text }
}

/// Such as "Japanese rules".
pub fn rules(rules: Rules) -> String {
    say!("rules-name", rules = rules.name.id())
}

/// Such as "Japanese rules · Komi 6.5". Chinese rules go without saying.
pub fn terms(game: &Game) -> String {
    let komi = say!("study-komi", komi = game.komi(), handicap = game.handicap());
    if game.rules() == Rules::default() {
        komi
    } else {
        format!("{} · {komi}", rules(game.rules()))
    }
}

/// How a side's points on the board add up.
pub fn sum(score: &Score, color: Color) -> String {
    let tally = score.tally[color];
    match score.scoring {
        Scoring::Area => say!("sum-area", stones = tally.stones, area = tally.territory),
        Scoring::Territory => {
            say!("sum-territory", area = tally.territory, stones = tally.prisoners)
        }
    }
}

/// What a side gets beyond the board: White's komi, and its points for a handicap.
pub fn bonus(score: &Score, color: Color) -> Option<String> {
    (color == Color::White).then(|| say!("sum-bonus", komi = score.komi, handicap = score.handicap))
}

/// Why a move is forbidden, and what to do instead.
pub fn illegal_move(why: IllegalMove, rules: Rules) -> (String, String) {
    match why {
        IllegalMove::OffBoard | IllegalMove::Occupied { .. } => {
            (say!("occupied"), say!("occupied-advice"))
        }
        IllegalMove::Suicide { .. } if rules.allows_suicide => {
            (say!("suicide"), say!("lone-suicide-advice"))
        }
        IllegalMove::Suicide { group } => {
            (say!("suicide"), say!("suicide-advice", stones = group.len()))
        }
        IllegalMove::Ko { .. } => (say!("ko"), say!("ko-advice")),
        IllegalMove::Superko { repeats_move, .. } => {
            let advice = if rules.ko == KoRule::Situational {
                "situational-advice"
            } else {
                "superko-advice"
            };
            (say!("superko"), say!(advice, move_number = repeats_move))
        }
    }
}

/// Such as "You lead by 4.5 points". A whole-number komi allows a tie.
pub fn counted_lead(who: &str, points: f32) -> String {
    if points == 0.0 { say!("even") } else { say!("leads", who = who, points = points) }
}

/// Such as "Black leads by about 4 points".
pub fn lead(black_lead: f32) -> String {
    let leader = if black_lead > 0.0 { Color::Black } else { Color::White };
    say!("about-lead", color = leader.name(), points = black_lead.abs().round())
}

/// The winner that a file's `RE` names, and the margin or the way in which they won.
pub fn decided(written: &str) -> Option<(Color, &str)> {
    let (winner, how) = written.split_once('+')?;
    Some((Color::parse(winner.trim())?, how.trim()))
}

/// A file's `RE` in words, or as it stands if it has no form that we know.
pub fn result(written: &str) -> String {
    let Some((winner, how)) = decided(written) else {
        if written.eq_ignore_ascii_case("void") {
            return say!("no-result");
        }
        let is_draw = ["0", "draw", "jigo"].iter().any(|word| word.eq_ignore_ascii_case(written));
        return if is_draw { say!("draw") } else { written.chars().take(60).collect() };
    };
    match how.parse::<f32>().ok().filter(|points| points.is_finite()) {
        Some(points) => say!("won-by", who = winner.name(), points = points),
        None => {
            say!("won-how", who = winner.name(), how = how.get(..1).unwrap_or("").to_lowercase())
        }
    }
}

/// Why a file could not be read, or not to its end.
pub fn fault(fault: &sgf::Fault) -> String {
    use sgf::Cause;
    let (cause, detail) = match &fault.cause {
        Cause::NotSgf => ("not-sgf", String::new()),
        Cause::TooLarge => ("too-large", (sgf::MOST_BYTES / 1_000_000).to_string()),
        Cause::TooManyNodes => ("too-many-nodes", sgf::MOST_NODES.to_string()),
        Cause::TooDeep => ("too-deep", sgf::DEEPEST_NESTING.to_string()),
        Cause::OtherGame(name) => ("other-game", name.clone()),
        Cause::UnsupportedBoard(size) => ("unsupported-board", size.clone()),
        Cause::EndsEarly => ("ends-early", String::new()),
        Cause::UnclosedValue(name) => ("unclosed-value", name.clone()),
        Cause::Unexpected(text) => ("unexpected", text.clone()),
        Cause::BadPoint(text) => ("bad-point", text.clone()),
    };
    say!("sgf-fault", line = fault.line.unwrap_or(0), cause = cause, detail = detail)
}

/// Such as "Black leads by about 4 points, with a 70% chance." Both values are Black's.
pub fn score(black_lead: f32, black_chance: f32) -> String {
    let leader =
        if black_lead > 0.0 || black_lead.round() == 0.0 { Color::Black } else { Color::White };
    let chance = (100.0 * (0.5 + leader.sign() * (black_chance - 0.5))).round();
    say!("score", color = leader.name(), points = black_lead.abs().round(), chance = chance)
}
