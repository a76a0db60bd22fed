//! A review's findings as text, for the library and for SGF. Every later release must read it.
//!
//! It has three parts, with `|` between them, `;` between their items, and `,` between fields:
//!
//! 1. The format, which is 1, and the komi, the rules and the number of moves that it is valid for.
//!    Then the letters of the judged sides, and the first judged turn.
//! 2. For each position so far: Black's lead and chance, the best move, its merit, and 1 if the
//!    analysis was deep.
//! 3. For each explained mistake: its turn, the better line, the punishment's line, and then any
//!    reason's [`Facts`]: its name, points on the board, zone, figure and flag.

use rules::{ByColor, Color, Move, Size};

use super::mistake::Explanation;
use super::scores::{Score, Scores};
use super::{Facts, Reason, Zone};

/// No lead is larger, whatever the komi.
const LARGEST_FIGURE: f32 = 2000.0;

fn header(Scores { game, turns, .. }: &Scores) -> String {
    format!("1,{},{},{},", game.komi(), game.rules().name.id(), turns.len())
}

fn names(moves: impl IntoIterator<Item = Move>, size: Size) -> String {
    moves.into_iter().map(|play| play.name(size)).collect::<Vec<_>>().join(" ")
}

pub(super) fn write(scores: &Scores) -> String {
    let size = scores.game.size();
    let score = |&Score { lead, chance, best, merit, is_deep }: &Score| {
        format!("{lead},{chance},{},{merit},{};", best.name(size), u8::from(is_deep))
    };
    let explanation =
        |(turn, Explanation { better, punishment, reason }): &(usize, Explanation)| {
            let facts =
                reason.map(Reason::facts).map(|Facts { name, marked, zone, points, flag }| {
                    let marked = names(marked.into_iter().map(Move::Place), size);
                    format!(",{name},{marked},{},{points},{}", zone.name(), u8::from(flag))
                });
            let [better, punishment] = [better, punishment].map(|line| names(line.clone(), size));
            format!("{turn},{better},{punishment}{};", facts.unwrap_or_default())
        };
    let known: String = scores.known.iter().map(score).collect();
    let explanations: String = scores.explanations.iter().map(explanation).collect();
    let sides: String =
        Color::BOTH.into_iter().filter(|&color| scores.sides[color]).map(Color::letter).collect();
    format!("{}{sides},{}|{known}|{explanations}", header(scores), scores.first_judged)
}

/// Changes nothing unless the whole text can be read.
pub(super) fn read(text: &str, scores: &mut Scores) -> Option<()> {
    let size = scores.game.size();
    let (sides, rest) = text.strip_prefix(&header(scores))?.split_once(',')?;
    let (first_judged, rest) = rest.split_once('|')?;
    let (first_judged, (known, explanations)) = (first_judged.parse().ok()?, rest.split_once('|')?);
    let figure = |text: &str| text.parse().ok().filter(|value: &f32| value.abs() < LARGEST_FIGURE);
    let moves = |text: &str| -> Option<Vec<Move>> {
        text.split_whitespace().map(|name| Move::parse(name, size).ok()).collect()
    };
    let line = |text| moves(text).filter(|line| (1..=size.area()).contains(&line.len()));
    let score = |item: &str| {
        let mut fields = item.split(',');
        let (lead, chance) = (figure(fields.next()?)?, figure(fields.next()?)?.clamp(0.0, 1.0));
        let (best, merit) = (Move::parse(fields.next()?, size).ok()?, figure(fields.next()?)?);
        Some(Score { lead, chance, best, merit, is_deep: fields.next()? == "1" })
    };
    let reason = |fields: &[&str]| {
        let &[name, marked, zone, points, flag] = fields else { return None };
        let marked = moves(marked)?.into_iter().filter_map(Move::point).collect();
        let zone = Zone::all().find(|known| known.name() == zone)?;
        Reason::of_facts(name, marked, zone, figure(points)?, flag == "1")
    };
    let explanation = |item| {
        let fields: Vec<&str> = str::split(item, ',').collect();
        let &[turn, better, punishment, ref facts @ ..] = &fields[..] else { return None };
        let (better, punishment, reason) = (line(better)?, line(punishment)?, reason(facts));
        Some((turn.parse().ok()?, Explanation { better, punishment, reason }))
    };
    let known: Vec<Score> = known.split_terminator(';').map(score).collect::<Option<_>>()?;
    let explanations =
        explanations.split_terminator(';').map(explanation).collect::<Option<_>>()?;
    (known.len() <= scores.turns.len() + 1).then(|| {
        scores.sides = ByColor::from_fn(|color| sides.contains(color.letter()));
        (scores.first_judged, scores.known, scores.explanations) =
            (first_judged, known, explanations);
    })
}
