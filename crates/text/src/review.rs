//! Words for what a review or a hint has found.

use engine::Rank;
use engine::review::{Facts, Grade, Hint, Mistake, Motive, Phase, Reason, Review};
use rules::{ByColor, Color, Move, Size};

use crate::commentary::{move_name, rank};
use crate::{catalogue, say};

/// Such as "Move 12: Black lost about 7 points with D4".
pub fn mistake_headline(mistake: &Mistake, size: Size) -> String {
    let (number, play) = (mistake.turn + 1, move_name(mistake.played, size));
    say!(
        "mistake",
        number = number,
        color = mistake.color.name(),
        play = play,
        points = mistake.loss.round()
    )
}

/// What happened, if that is known, and the better move.
pub fn explanation(mistake: &Mistake, size: Size) -> String {
    let facts = mistake.reason.map(Reason::facts);
    let of_better =
        |at: usize| move_name(mistake.better.get(at).copied().unwrap_or(Move::Pass), size);
    let Some(Facts { name, marked, zone, points, flag }) = facts else {
        return say!("better", same = "no", better = of_better(0));
    };
    let names_answer = [
        "chased-in-vain",
        "useless-atari",
        "allowed-cut",
        "head-of-two",
        "lost-sente",
        "invasion",
        "reduction",
        "atari",
    ];
    let is_same =
        names_answer.contains(&name) && mistake.better.first() == Some(&mistake.punishment);
    // The better move is worth at least what was lost by missing it.
    let large = points.max(mistake.loss.round());
    say!(
        &format!("reason-{name}"),
        detail = if flag { "yes" } else { "no" },
        same = if is_same { "yes" } else { "no" },
        zone = zone.name(),
        points = points,
        large = large,
        small = large - mistake.loss.round(),
        stones = marked.len(),
        color = (!mistake.color).name(),
        better = of_better(0),
        reply = of_better(1),
        answer = move_name(mistake.punishment, size),
    )
}

/// Names the other moves that missed the same point.
pub fn repeats(mistake: &Mistake) -> Option<String> {
    let numbers = catalogue::list(mistake.repeats.iter().map(|turn| (turn + 1).to_string()));
    let count = mistake.repeats.len();
    (count > 0).then(|| say!("mistake-repeats", count = count, numbers = numbers))
}

/// Such as "An inaccuracy: it lost about 2 points."
pub fn grade((grade, loss): (Grade, f32)) -> String {
    say!("grade", grade = grade.name(), points = loss.round())
}

/// The sentences of a complete review's summary, each with the turn of the move that it is about.
pub fn story(review: &Review) -> Vec<(String, Option<usize>)> {
    let Some(story) = review.story() else { return Vec::new() };
    let (game, chances, learner) = (review.game(), review.chances(), review.player());
    let who = |color: Color| if learner == Some(color) { "you" } else { color.name() };
    let about = |id, turn: usize| {
        let (color, play) =
            (game.turns()[turn].color, move_name(game.turns()[turn].play, game.size()));
        let chance = |at: usize| (100.0 * (0.5 + color.sign() * (chances[at] - 0.5))).round();
        let (before, after) = (chance(turn), chance(turn + 1));
        (
            say!(
                id,
                number = turn + 1,
                play = play,
                who = who(color),
                before = before,
                after = after
            ),
            Some(turn),
        )
    };
    let phase = |Phase { name, black_gain, mistakes, .. }: &Phase| {
        let gainer = if *black_gain > 0.0 { Color::Black } else { Color::White };
        let is_clean =
            |mistakes: &ByColor<usize>| learner.is_some_and(|color| mistakes[color] == 0);
        let text = say!(
            "story-phase",
            phase = *name,
            who = who(gainer),
            points = black_gain.abs().round(),
            clean = if is_clean(mistakes) { "yes" } else { "no" },
        );
        (text, None)
    };
    let (good, all) = story.good_moves;
    let whose = if learner.is_some() { "you" } else { "both" };
    let praise =
        (good > 0).then(|| (say!("story-good", whose = whose, good = good, all = all), None));
    let turning_point = story.turning_point.map(|turn| about("story-turning-point", turn));
    let best = story.best_found.map(|turn| about("story-best", turn));
    let theme = story.theme.map(|theme| (say!("story-theme", theme = theme.name()), None));
    let opening = turning_point.into_iter().chain(story.phases.iter().map(phase));
    opening.chain(praise).chain(best).chain(theme).collect()
}

/// The ranks that the moves suggest: the player's, or without one each side's.
pub fn ranks(
    ranks: ByColor<Option<[Rank; 2]>>,
    player: Option<Color>,
) -> impl Iterator<Item = String> {
    let sides = Color::BOTH.into_iter().filter(move |&color| player != Some(!color));
    sides.filter_map(move |color| {
        let ([low, high], who) = (ranks[color]?.map(rank), player.map_or(color.name(), |_| "you"));
        Some(say!("story-rank", who = who, low = low, high = high))
    })
}

/// Such as "D4 captures 2 stones".
pub fn hint(Hint { play, motive }: Hint, size: Size) -> String {
    let (id, stones, zone) = match motive {
        Motive::NothingLeft => ("motive-nothing-left", 0, None),
        Motive::Captures { stones } => ("motive-captures", stones, None),
        Motive::Saves { stones } => ("motive-saves", stones, None),
        Motive::Atari => ("motive-atari", 0, None),
        Motive::Connects => ("motive-connects", 0, None),
        Motive::Cuts => ("motive-cuts", 0, None),
        Motive::TakesCorner => ("motive-takes-corner", 0, None),
        Motive::ClosesBorder => ("motive-closes-border", 0, None),
        Motive::Defends => ("motive-defends", 0, None),
        Motive::Attacks => ("motive-attacks", 0, None),
        Motive::Lives => ("motive-lives", 0, None),
        Motive::Kills => ("motive-kills", 0, None),
        Motive::Builds(zone) => ("motive-builds", 0, Some(zone)),
        Motive::Reduces(zone) => ("motive-reduces", 0, Some(zone)),
        Motive::Invades(zone) => ("motive-invades", 0, Some(zone)),
        Motive::Claims(zone) => ("motive-claims", 0, Some(zone)),
    };
    say!(
        id,
        play = move_name(play, size),
        stones = stones,
        zone = zone.map_or("", |zone| zone.name())
    )
}
