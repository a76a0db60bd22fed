//! Takes a dead group off the board, which a proof stops short of.

use std::cmp::Reverse;

use rules::{Game, Move, Point, PointSet};

use super::Verdict;
use super::meter::Meter;
use super::order::sort_by_key;
use super::proof::Node;
use super::reader::Reader;

const LONGEST_CAPTURE: usize = 80;
/// The nodes in which to prove that a move leaves the group dead. After that the network judges.
const FOR_A_MOVE: u32 = 3000;
/// This many moves are tried beside the group's liberties, since a liberty may need preparing.
const MOST_APPROACHES: usize = 4;

/// The attacker fills liberties, in an order that never lets the defender reach `goal`. The defender
/// passes, unless it can capture its way out of atari.
pub async fn capture(reader: &mut Reader, mut game: Game, goal: Verdict) -> Vec<Move> {
    let (defender, mut line) = (reader.fight.defender, Vec::new());
    let mut target = reader.fight.target;
    while line.len() < LONGEST_CAPTURE {
        let (board, color) = (game.board(), game.to_move());
        target = (target & board.stones()[defender]).flood(board.stones()[defender]);
        let legal = game.legal_points(color);
        let play = match color == defender {
            _ if target.is_empty() => break,
            true => {
                let in_atari: PointSet =
                    target.into_iter().filter(|&stone| board.chain(stone).in_atari()).collect();
                let saves = |&at: &Point| board.captures(color, at).grown().intersects(in_atari);
                legal.into_iter().find(saves).map_or(Move::Pass, Move::Place)
            }
            false => match attack(reader, &game, target, goal).await {
                Some(point) => Move::Place(point),
                None => break,
            },
        };
        game.play_unchecked(color, play);
        line.push(play);
    }
    line.pop_if(|play| *play == Move::Pass);
    line
}

async fn attack(
    reader: &mut Reader,
    game: &Game,
    target: PointSet,
    goal: Verdict,
) -> Option<Point> {
    let (board, attacker) = (game.board(), game.to_move());
    let node = reader.aiming(&Node::of(game, attacker), !attacker, goal)?;
    let legal = game.legal_points(attacker);
    let moves = reader.by_prior(&node).into_iter().map(|(point, _)| point);
    let (mut liberties, approaches): (Vec<_>, Vec<_>) =
        moves.filter(|&at| legal.contains(at)).partition(|&at| target.grown().contains(at));
    // Outside liberties come first: a stone there joins the wall.
    sort_by_key(&mut liberties, |&at| {
        let room = (board.chain_after(attacker, at).grown() & board.empty_points()) - at.into();
        Reverse((board.captures(attacker, at).intersects(target), room.len().min(3)))
    });
    for point in liberties.into_iter().chain(approaches.into_iter().take(MOST_APPROACHES)) {
        let next = reader.after(&node, point);
        let holds = match reader.prove(&next, &mut Meter::of_nodes(FOR_A_MOVE)).await {
            Some(outcome) => outcome.winner == attacker,
            None => reader.looks_dead(&next),
        };
        if holds {
            return Some(point);
        }
    }
    None
}
