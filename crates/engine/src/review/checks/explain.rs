//! Runs the checks in the order in which a teacher would look.

use rules::{Board, Game, Move};

use super::context::{MoveContext, Probes};
use super::stakes::Stakes;
use super::{areas, groups, shape, size, tactics};
use crate::Analysis;
use crate::review::Reason;
use crate::review::evidence::{After, Evidence, Probe};
use crate::review::mistake::Explanation;
use crate::tactics::atari::after;

/// The moves of a continuation that are shown.
const CONTINUATION: usize = 5;

type Check = fn(&MoveContext) -> Option<Reason>;

/// What can be seen on the board comes before what only a search shows.
const PLAIN: [Check; 11] = [
    tactics::ran_in_ladder,
    tactics::chased_in_vain,
    tactics::left_in_atari,
    tactics::self_atari,
    tactics::missed_capture,
    groups::group_died,
    groups::missed_kill,
    tactics::allowed_cut,
    size::inside_own_area,
    groups::cannot_live,
    shape::on_the_edge,
];
/// These rest on finer differences, so they need the better move's own search.
const FINE: [Check; 20] = [
    tactics::missed_cut,
    tactics::cut_elsewhere,
    shape::bad_shape_nearby,
    groups::weak_group,
    groups::missed_attack,
    size::needless_move,
    tactics::useless_atari,
    groups::overplay,
    size::missed_sente,
    size::lost_sente,
    shape::too_low,
    groups::missed_rescue,
    areas::invasion_or_reduction,
    size::small_move,
    shape::bad_shape,
    areas::unanswered_contact,
    tactics::allowed_atari,
    tactics::missed_atari,
    areas::key_point,
    areas::too_slow,
];

fn line(analysis: &Analysis) -> &[Move] {
    analysis.lines.first().map_or(&[Move::Pass], |line| &line.moves)
}

/// A line as far as it is worth showing.
fn shown(line: &[Move]) -> Vec<Move> {
    let stones = line.iter().take(CONTINUATION).take_while(|&&play| play != Move::Pass).count();
    line.iter().copied().take(stones.max(1)).collect()
}

/// Returns the next search that is needed, if `may_ask`. Otherwise a check that needs one fails.
pub fn explain(
    game: &Game,
    turn: usize,
    (better, loss): (Move, f32),
    evidence: &Evidence,
    may_ask: bool,
) -> Result<Explanation, Box<Probe>> {
    let (color, probes) = (game.turns()[turn].color, &Probes::new(evidence));
    let [if_better, if_played] = [After::Better, After::Played].map(Probe::Search);
    let if_better = probes.analysis(if_better).ok_or(if_better)?;
    let if_played = probes.analysis(if_played).ok_or(if_played)?;
    // Without checks, the analysis before the move stands for the one after the better move.
    let first = (if_better.to_move != color).then_some(better);
    let better_line: Vec<Move> = first.into_iter().chain(line(if_better).iter().copied()).collect();
    let explanation = |reason: Option<Reason>| {
        let is_proved = matches!(
            reason,
            Some(Reason::GroupDied { proved: true, .. } | Reason::MissedKill { proved: true, .. })
        );
        let proof = probes.proved_punishment().filter(|_| is_proved);
        let punishment = proof.unwrap_or_else(|| shown(line(if_played)));
        Ok(Explanation { better: shown(&better_line), punishment, reason })
    };

    let before = &Board::with_stones(game.size(), game.stones_after(turn));
    let Move::Place(played) = game.turns()[turn].play else {
        return explanation(Some(Reason::PassedEarly));
    };
    // A record under other rules may have moves that none of this fits.
    let is_playable = |point| before.color_at(point).is_none() && !before.is_suicide(color, point);
    if !is_playable(played) || !better.point().is_none_or(is_playable) {
        return explanation(None);
    }
    let (with_better, without) = (&if_better.ownership, &if_played.ownership);
    let context = MoveContext {
        color,
        played,
        better: better.point(),
        punishment: if_played.best().and_then(Move::point),
        previous: game.turns()[..turn].last().and_then(|turn| turn.play.point()),
        better_line: &better_line,
        before,
        after: after(before, color, played),
        stakes: Stakes { color, board: before, loss, with_better, without },
        survivors: game.stones_after(turn + 2)[color],
        probes,
    };
    let fine = if may_ask { &FINE[..] } else { &[] };
    for check in PLAIN.iter().chain(fine).chain([&(areas::lost_ground as Check)]) {
        match (check(&context), probes.missing.get()) {
            (_, Some(probe)) if may_ask => return Err(probe.into()),
            (reason @ Some(_), _) => return explanation(reason),
            _ => {}
        }
    }
    explanation(None)
}
