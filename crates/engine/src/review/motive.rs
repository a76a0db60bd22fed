//! What a good move is for, in terms that can be seen on the board.

use rules::{Board, Color, Game, Move, Point, PointSet};

use super::Zone;
use super::checks::{Stakes, is_border, is_cutting_point, saved, within};
use crate::tactics::atari::after;
use crate::{Analysis, Line, Ownership};

const MOST_HINTS: usize = 3;
/// A hint loses at most this many points against the best move.
const MAX_HINT_LOSS: f32 = 1.5;
/// A hint has at least this share of the best move's visits.
const MIN_VISIT_SHARE: f32 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motive {
    NothingLeft,
    Captures {
        stones: usize,
    },
    Saves {
        stones: usize,
    },
    Atari,
    Connects,
    Cuts,
    TakesCorner,
    ClosesBorder,
    /// The move is near unsettled stones of its own colour.
    Defends,
    Attacks,
    Builds(Zone),
    Reduces(Zone),
    Claims(Zone),
    /// A group lives with the move, and dies without it.
    Lives,
    Kills,
    Invades(Zone),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    pub play: Move,
    pub motive: Motive,
}

/// The best few moves, best first.
pub fn hints(game: &Game, analysis: &Analysis) -> Vec<Hint> {
    let Some(Line { candidate: best, .. }) = analysis.lines.first() else { return Vec::new() };
    let good = analysis.lines.iter().map(|line| line.candidate).filter(|candidate| {
        candidate.lead > best.lead - MAX_HINT_LOSS
            && candidate.visits as f32 >= MIN_VISIT_SHARE * best.visits as f32
    });
    let hint = |play: Move| {
        let motive = |point| motive(game.board(), analysis.to_move, point, &analysis.ownership);
        Hint { play, motive: play.point().map_or(Motive::NothingLeft, motive) }
    };
    good.take(MOST_HINTS).map(|candidate| hint(candidate.play)).collect()
}

/// The same hints, with what the first is for judged as a review's reasons are: against the analysis
/// `if_ignored`, in which the opponent moves first. Also returns that move's size in points, and the
/// stones or the area at stake.
pub fn checked_hints(
    game: &Game,
    analysis: &Analysis,
    if_ignored: &Analysis,
) -> (Vec<Hint>, f32, PointSet) {
    let (mut hints, color, board) = (hints(game, analysis), analysis.to_move, game.board());
    let size = color.sign() * (analysis.black_lead() - if_ignored.black_lead());
    let (with_better, without) = (&analysis.ownership, &if_ignored.ownership);
    let stakes = Stakes { color, board, loss: size, with_better, without };
    let at_stake = hints.first_mut().and_then(|hint| {
        let marked;
        (hint.motive, marked) = at_stake(&stakes, *hint)?;
        Some(marked)
    });
    (hints, size.max(0.0), at_stake.unwrap_or_default())
}

fn at_stake(stakes: &Stakes, Hint { play, motive }: Hint) -> Option<(Motive, PointSet)> {
    let (point, color) = (play.point()?, stakes.color);
    if matches!(
        motive,
        Motive::Captures { .. } | Motive::Saves { .. } | Motive::Connects | Motive::Cuts
    ) {
        return None;
    }
    let groups = [
        (Motive::Lives, stakes.changing_hands(color)),
        (Motive::Kills, stakes.changing_hands(!color)),
        (Motive::Defends, stakes.weak_group(color)),
        (Motive::Attacks, stakes.weak_group(!color)),
    ];
    let mut groups = groups.into_iter().filter_map(|(motive, group)| Some((motive, group?.0)));
    groups.find(|&(_, stones)| within(3, stones, stakes.board).contains(point)).or_else(|| {
        let (area, is_invasion) = stakes.entry(color, point)?;
        let zone = Zone::of(point, stakes.board.size());
        Some((if is_invasion { Motive::Invades(zone) } else { Motive::Reduces(zone) }, area))
    })
}

fn motive(board: &Board, color: Color, point: Point, ownership: &Ownership) -> Motive {
    let (size, next) = (board.size(), after(board, color, point));
    let zone = Zone::of(point, size);
    let near = PointSet::from(point).grown().grown() & size.all();
    let has_weak =
        |side| (near & board.stones()[side]).into_iter().any(|p| ownership.of(side, p) < 0.35);
    let (captured, saved) = (board.captures(color, point).len(), saved(board, color, point).len());
    match ownership.mean(color, near.grown() & size.all()) {
        _ if captured > 0 => Motive::Captures { stones: captured },
        _ if saved > 0 => Motive::Saves { stones: saved },
        _ if next.chains_beside(point, !color).any(|chain| chain.in_atari()) => Motive::Atari,
        _ if is_cutting_point(board, color, point) => Motive::Connects,
        _ if is_cutting_point(board, !color, point) => Motive::Cuts,
        _ if zone.is_corner() && !zone.points(size).intersects(board.occupied()) => {
            Motive::TakesCorner
        }
        _ if is_border(board, color, point, ownership) => Motive::ClosesBorder,
        _ if has_weak(!color) => Motive::Attacks,
        _ if has_weak(color) => Motive::Defends,
        0.2.. => Motive::Builds(zone),
        ..-0.2 => Motive::Reduces(zone),
        _ => Motive::Claims(zone),
    }
}
