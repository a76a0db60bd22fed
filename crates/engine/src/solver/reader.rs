//! Reads one fight: its verdict, its correct moves and its lines. Each method returns `None` if the
//! meter runs out first.

use rules::{Board, Color, Move, Point, PointSet, Size};

use super::Verdict;
use super::fight::Fight;
use super::guide::{Guide, Net};
use super::meter::Meter;
use super::order::sort_by_key;
use super::proof::{Node, Outcome, Prover, prover};

/// A resistance whose answer takes fewer nodes to prove needs no showing.
const OBVIOUS: u32 = 12;
/// Only this many of the likeliest moves are tried as a resistance.
const MOST_RESISTANCES: usize = 6;
const LONGEST_LINE: usize = 15;

pub struct Reader {
    pub fight: Fight,
    size: Size,
    prover: Box<dyn Prover>,
    guide: Option<Guide>,
}

impl Reader {
    pub fn new(board: &Board, fight: Fight, net: Option<&Net>) -> Self {
        let guide = || net.map(|net| Guide::new(net, board, &fight));
        // In a chase, which may cross the board, the network would rather take a corner.
        let advisor = guide().filter(|_| fight.escape_liberties.is_none());
        Self {
            fight,
            size: board.size(),
            prover: prover(board.size(), &fight, advisor),
            guide: guide(),
        }
    }

    pub fn after(&self, node: &Node, point: Point) -> Node {
        self.prover.after(node, point)
    }

    pub fn legal(&self, node: &Node) -> PointSet {
        self.prover.legal(node)
    }

    pub async fn prove(&mut self, node: &Node, meter: &mut Meter) -> Option<Outcome> {
        loop {
            let (outcome, work) = self.prover.prove(node, meter.slice());
            meter.spend(work).await;
            if outcome.is_some() || meter.is_spent() {
                return outcome;
            }
        }
    }

    /// The node on the terms that decide whether `side` reaches `goal`, unless it cannot fail to.
    pub fn aiming(&self, node: &Node, side: Color, goal: Verdict) -> Option<Node> {
        Some(Node { terms: goal.terms(side, self.fight.defender)?, ..*node })
    }

    pub async fn reaches(
        &mut self,
        node: &Node,
        side: Color,
        goal: Verdict,
        meter: &mut Meter,
    ) -> Option<bool> {
        let Some(node) = self.aiming(node, side, goal) else { return Some(true) };
        Some(self.prove(&node, meter).await?.winner == side)
    }

    /// The best that the side to move can reach.
    pub async fn verdict(&mut self, node: &Node, meter: &mut Meter) -> Option<Verdict> {
        let mut goals = Verdict::ALL;
        if node.to_move == self.fight.defender {
            goals.reverse();
        }
        for goal in goals {
            if self.reaches(node, node.to_move, goal, meter).await? {
                return Some(goal);
            }
        }
        unreachable!("the worst verdict is always reached")
    }

    /// The legal moves with their priors, likeliest first.
    pub fn by_prior(&mut self, node: &Node) -> Vec<(Point, f32)> {
        let legal = self.legal(node);
        let Some(guide) = &mut self.guide else {
            return legal.into_iter().map(|point| (point, 1.0 / legal.len() as f32)).collect();
        };
        let moves = guide.opinion(&node.stones, node.to_move, legal).moves.into_iter();
        let mut moves: Vec<_> =
            moves.filter_map(|(play, prior)| Some((play.point()?, prior))).collect();
        let near = self.fight.near(&node.stones, self.size);
        moves.iter_mut().filter(|(point, _)| !near.contains(*point)).for_each(|far| far.1 *= 1e-6);
        let total = moves.iter().map(|(_, prior)| prior).sum::<f32>().max(f32::MIN_POSITIVE);
        moves.iter_mut().for_each(|(_, prior)| *prior /= total);
        sort_by_key(&mut moves, |own| -own.1);
        moves
    }

    /// Whether the network gives the target to the attacker.
    pub fn looks_dead(&mut self, node: &Node) -> bool {
        let (legal, sign) = (self.legal(node), self.fight.defender.sign());
        let opinion =
            self.guide.as_mut().map(|guide| guide.opinion(&node.stones, node.to_move, legal));
        opinion.is_some_and(|opinion| opinion.value * sign < -0.5)
    }

    /// The winning moves, best first, and whether there was time to try all the others. `node` is a
    /// win for the side to move, and would be a loss after a pass.
    pub async fn winning_moves(&mut self, node: &Node, meter: &mut Meter) -> (Vec<Point>, bool) {
        let mut wins = Vec::new();
        let known = self.prove(node, meter).await.and_then(|outcome| outcome.play.point());
        // A move outside the zone of the answer to a pass has the same answer.
        let zone = self.prove(&node.skipped(), meter).await.map(|outcome| outcome.zone);
        let (mut moves, mut is_complete) = (self.by_prior(node), true);
        sort_by_key(&mut moves, |&(point, _)| Some(point) != known);
        for (point, prior) in moves {
            let next = self.after(node, point);
            let captures = !(node.stones[next.to_move] & self.fight.region)
                .is_subset(next.stones[next.to_move]);
            if !captures && zone.is_some_and(|zone| !zone.contains(point)) {
                continue;
            }
            match self.prove(&next, meter).await {
                Some(outcome) if outcome.winner == node.to_move => wins.push((point, prior)),
                Some(_) => {}
                None => {
                    is_complete = false;
                    break;
                }
            }
        }
        sort_by_key(&mut wins, |own| -own.1);
        (wins.into_iter().map(|(point, _)| point).collect(), is_complete)
    }

    /// The winner's move: the network's choice if that wins too, since a proof takes any way there.
    /// It is a pass if the winner needs no move.
    pub async fn answer(&mut self, node: &Node, meter: &mut Meter) -> Option<Move> {
        let proved = self.prove(node, meter).await?;
        for (point, _) in self.by_prior(node).into_iter().take(2) {
            if Some(point) == proved.play.point() || meter.is_spent() {
                break;
            }
            let (outcome, work) = self.prover.prove(&self.after(node, point), meter.slice());
            meter.spend(work).await;
            if outcome.is_some_and(|outcome| outcome.winner == node.to_move) {
                return Some(Move::Place(point));
            }
        }
        Some(proved.play)
    }

    /// The loser's most testing threat, or a pass if the result is plain to see.
    pub async fn resistance(&mut self, node: &Node, meter: &mut Meter) -> Option<Move> {
        let (loser, mut best) = (node.to_move, (0.0, Move::Pass));
        let is_chase = self.fight.escape_liberties.is_some();
        if let Some(point) = self.way_out(node).filter(|_| is_chase) {
            return Some(Move::Place(point));
        }
        for (point, prior) in self.by_prior(node).into_iter().take(MOST_RESISTANCES) {
            let next = self.after(node, point);
            let answer = self.prove(&next, meter).await?;
            let is_worth_showing = answer.work >= OBVIOUS || prior > 0.5 && !is_chase;
            let merit = prior * (answer.work as f32).sqrt();
            if is_worth_showing
                && merit > best.0
                && self.prove(&next.skipped(), meter).await?.winner == loser
            {
                best = (merit, Move::Place(point));
            }
        }
        Some(best.1)
    }

    /// The move by which a target in atari runs or captures, unless it would only stay in atari.
    fn way_out(&self, node: &Node) -> Option<Point> {
        let (board, defender) = (Board::with_stones(self.size, &node.stones), self.fight.defender);
        let stone = (self.fight.target & node.stones[defender]).first()?;
        let point = board.chain(stone).last_liberty().filter(|_| node.to_move == defender)?;
        let liberties = board.chain_after(defender, point).grown() & board.empty_points();
        let captures = !board.captures(defender, point).is_empty() && node.ko != Some(point);
        (captures || (liberties - point.into()).len() > 1).then_some(point)
    }

    /// The best play from a proved node, until the result is plain or a ko begins.
    pub async fn line(&mut self, mut node: Node, meter: &mut Meter) -> Vec<Move> {
        let mut line = Vec::new();
        while line.len() < LONGEST_LINE
            && let Some(outcome) = self.prove(&node, meter).await
            && let Some(play @ Move::Place(point)) = match outcome.winner == node.to_move {
                true => self.answer(&node, meter).await,
                false => self.resistance(&node, meter).await,
            }
            && Some(point) != node.ko
        {
            line.push(play);
            node = self.after(&node, point);
        }
        line
    }
}
