//! Checks an estimate of the dead stones by reading every enclosed group. The estimate stands
//! wherever nothing is proved.

use rules::{Board, ByColor, Color, Game, PointSet, territory};

use super::Verdict;
use super::fight::Fight;
use super::meter::Meter;
use super::order::sort_by_key;
use super::proof::Node;
use super::reader::Reader;
use crate::Status;
use crate::benson::pass_alive_area;

/// A group with this much territory lives.
const ROOMY: usize = 13;
/// A fight with more empty points is not enclosed.
const MOST_OPEN: usize = 30;
/// A chain with this many liberties is safe from a cut.
const SAFE_LIBERTIES: u8 = 4;
/// Players who pass have given up an unsettled chain of this size. A larger one stays on the board.
const MOST_GIVEN_UP: usize = 2;
/// The nodes for a question about a group in danger, for any other question, and for the whole board.
const THOROUGH: u32 = 20_000;
const BRIEF: u32 = 3000;
const TACTICAL: u32 = 400;
const MOST_NODES: u64 = 80_000;

/// What the reading found.
pub struct Count {
    pub status: Status,
    /// The stones whose death or life is proved.
    pub proved: PointSet,
    /// For each side, the moves that settle a group in its favour.
    pub urgent: ByColor<PointSet>,
    /// For each side, moves toward the capture of a dead group.
    pub capturing: ByColor<PointSet>,
}

impl Count {
    /// A count in which nothing has been read.
    pub fn of_estimate(status: Status) -> Self {
        let (urgent, capturing) = Default::default();
        Self { status, proved: PointSet::EMPTY, urgent, capturing }
    }
}

/// Stones of one colour, with the territory that joins them.
#[derive(Clone, Copy)]
struct Group {
    color: Color,
    stones: PointSet,
    whole: PointSet,
}

struct Counter {
    game: Game,
    /// The stones that live whatever happens.
    strong: ByColor<PointSet>,
    /// Each side's living stones and territory, by the estimate.
    areas: ByColor<PointSet>,
    count: Count,
    nodes: u64,
}

pub async fn count(game: Game, estimate: Status) -> Count {
    let board = game.board().clone();
    let count = Count::of_estimate(estimate);
    let territory = territory(&board, estimate.dead);
    let areas = ByColor::from_fn(|c| (board.stones()[c] - estimate.dead) | territory[c]);
    let mut counter = Counter { game, areas, strong: ByColor::default(), count, nodes: 0 };
    let (mut weak, strong_area) = counter.weak_groups(&board).await;
    sort_by_key(&mut weak, |group| std::cmp::Reverse(group.stones.len()));
    let (contested, mut hard) = (board.size().all() - strong_area, Vec::new());
    for group in weak {
        if counter.check_living(group, contested, BRIEF).await.is_none() {
            hard.push(group);
        }
    }
    let mut dead: Vec<Group> = Vec::new();
    for color in Color::BOTH {
        let chains = (board.stones()[color] & estimate.dead).regions();
        dead.extend(chains.map(|stones| Group { color, stones, whole: stones }));
    }
    sort_by_key(&mut dead, |group| std::cmp::Reverse(group.stones.len()));
    for chain in dead {
        counter.check_dead(chain).await;
    }
    counter.check_cuts().await;
    for group in hard {
        counter.check_living(group, contested, THOROUGH).await;
    }
    counter.count
}

impl Counter {
    fn board(&self) -> &Board {
        self.game.board()
    }

    /// Returns the groups that the estimate has alive but that are not plainly so, and the area of
    /// the others.
    async fn weak_groups(&mut self, board: &Board) -> (Vec<Group>, PointSet) {
        let (dead, mut weak, mut area) = (self.count.status.dead, Vec::new(), PointSet::EMPTY);
        let neutral = board.empty_points() - self.areas[Color::Black] - self.areas[Color::White];
        for color in Color::BOTH {
            let (living, certain) = (board.stones()[color] - dead, pass_alive_area(board, color));
            for whole in self.areas[color].regions() {
                let group = Group { color, stones: whole & living, whole };
                if (whole - living).len() >= ROOMY || whole.intersects(certain) {
                    self.strong[color] |= group.stones;
                    area |= whole;
                } else {
                    weak.push(group);
                }
            }
        }
        // A group that lives against walls that cannot be captured is strong, and may help the next.
        sort_by_key(&mut weak, |group| std::cmp::Reverse((group.whole - group.stones).len()));
        let mut left = Vec::new();
        for group in weak {
            let region = (0..2).fold(group.whole, |near, _| near | near.grown() & neutral);
            let fight = Fight::new(group.color, group.stones, region, self.strong[group.color]);
            let mut reader =
                Reader::new(board, Fight { fewest_kept: group.stones.len(), ..fight }, None);
            if self.reaches(&mut reader, !group.color, group.color, Verdict::Alive, BRIEF).await
                == Some(true)
            {
                self.strong[group.color] |= group.stones;
                area |= group.whole;
            } else {
                left.push(group);
            }
        }
        (left, area)
    }

    /// Whether `side` reaches `goal` with `first` to move.
    async fn reaches(
        &mut self,
        reader: &mut Reader,
        first: Color,
        side: Color,
        goal: Verdict,
        most: u32,
    ) -> Option<bool> {
        let open = (reader.fight.region & self.board().empty_points()).len();
        if self.nodes >= MOST_NODES {
            return None;
        }
        // Where there is much room, only a group with no chance of eyes is quick to read.
        let mut meter = Meter::of_nodes(if open > MOST_OPEN { 50 } else { most });
        let reaches = reader.reaches(&Node::of(&self.game, first), side, goal, &mut meter).await;
        self.nodes += meter.nodes;
        reaches
    }

    /// Reads a group that the estimate has alive, with all the weak groups that it touches. Returns
    /// `None` if `most` nodes for each question are too few.
    async fn check_living(&mut self, group: Group, contested: PointSet, most: u32) -> Option<()> {
        let Group { color, stones, whole } = group;
        if stones.intersects(self.count.proved) {
            return Some(());
        }
        let mut region = whole.flood(contested);
        if (region & self.board().empty_points()).len() > MOST_OPEN {
            // The groups around it have so much room that they count as walls.
            region = whole.flood(contested - self.areas[!color] - self.count.status.dead);
        }
        let fight = Fight::new(color, stones, region, self.strong[color]);
        let mut reader = Reader::new(self.board(), Fight { fewest_kept: 1, ..fight }, None);
        if self.reaches(&mut reader, !color, color, Verdict::Seki, most).await? {
            if !self.reaches(&mut reader, color, color, Verdict::Alive, most).await? {
                self.note_seki(color, stones, region);
            }
        } else if self.reaches(&mut reader, color, !color, Verdict::Dead, most).await? {
            // The stones that kill it live, though some could be captured on the way.
            let enemy = self.board().stones()[!color];
            let killers = ((stones.grown() | whole) & enemy).flood(enemy);
            let Count { status, proved, .. } = &mut self.count;
            status.dead = (status.dead | stones) - killers;
            status.seki -= stones | killers;
            *proved |= stones | killers;
            self.note_capture(&mut reader).await;
        } else {
            self.note_unsettled(&mut reader).await;
        }
        Some(())
    }

    /// Reads a chain that the estimate has dead, within the territory that it stands in.
    async fn check_dead(&mut self, Group { color, stones, .. }: Group) -> Option<()> {
        let (board, dead) = (self.board().clone(), self.count.status.dead);
        if stones.intersects(self.count.proved) {
            return None;
        }
        let mut region = stones.flood(board.empty_points() | dead);
        if (region & board.empty_points()).len() > MOST_OPEN {
            return None;
        }
        // A wall that is short of liberties may be captured first.
        for wall in (board.stones()[!color] - dead).regions() {
            let liberties = wall.grown() & board.empty_points();
            if wall.grown().intersects(region) && (liberties - region).len() <= 1 {
                region |= wall | liberties;
            }
        }
        let fight = Fight::new(color, stones, region, board.stones()[color] - dead);
        let mut reader = Reader::new(&board, Fight { fewest_kept: stones.len(), ..fight }, None);
        if self.reaches(&mut reader, color, !color, Verdict::Dead, BRIEF).await? {
            self.count.proved |= stones;
            self.note_capture(&mut reader).await;
        } else if self.reaches(&mut reader, !color, color, Verdict::Seki, BRIEF).await? {
            self.count.status.dead -= stones;
            self.count.proved |= stones;
        } else {
            self.note_unsettled(&mut reader).await;
            if stones.len() > MOST_GIVEN_UP {
                self.count.status.dead -= region & board.stones()[color];
            }
        }
        Some(())
    }

    /// Looks for living chains that a cut, a ladder or a ko could still capture.
    async fn check_cuts(&mut self) {
        let (board, status) = (self.board().clone(), self.count.status);
        for color in Color::BOTH {
            let known =
                status.dead | status.seki | status.unsettled | pass_alive_area(&board, color);
            for chain in board.chains(color).filter(|chain| !known.contains(chain.head())) {
                let target: PointSet = chain.stones().collect();
                if chain.liberty_count() >= SAFE_LIBERTIES.into() || self.nodes >= MOST_NODES {
                    continue;
                }
                let region = (0..4).fold(target, |near, _| near.grown() & board.size().all());
                let region =
                    Color::BOTH.map(|c| (region & board.stones()[c]).flood(board.stones()[c]));
                let stones = region[0] | region[1];
                let region = stones | stones.grown() & board.empty_points();
                let fight =
                    Fight::new(color, target, region, board.size().all() - board.stones()[!color]);
                let escape_liberties = Some(SAFE_LIBERTIES);
                let fight = Fight { escape_liberties, fewest_kept: target.len(), ..fight };
                let mut reader = Reader::new(&board, fight, None);
                let (node, mut meter) = (Node::of(&self.game, !color), Meter::of_nodes(TACTICAL));
                if let Some(node) = reader.aiming(&node, !color, Verdict::Ko(1))
                    && let Some(attack) = reader.prove(&node, &mut meter).await
                    && attack.winner != color
                    && let Some(defence) = reader.prove(&node.skipped(), &mut meter).await
                    && defence.winner == color
                {
                    self.count.urgent[!color] |= attack.play.point().into_iter().collect();
                    self.count.urgent[color] |= defence.play.point().into_iter().collect();
                }
                self.nodes += meter.nodes;
            }
        }
    }

    /// Notes the next move toward the capture of a dead target, such as the start of a bent four's ko.
    async fn note_capture(&mut self, reader: &mut Reader) {
        let (attacker, mut meter) = (!reader.fight.defender, Meter::of_nodes(BRIEF));
        if let Some(node) = reader.aiming(&Node::of(&self.game, attacker), attacker, Verdict::Ko(1))
            && let Some(outcome) = reader.prove(&node, &mut meter).await
        {
            self.count.capturing[attacker] |= outcome.play.point().into_iter().collect();
        }
        self.nodes += meter.nodes;
    }

    /// The stones that share liberties with a group in seki live too, or it would take them. A stone
    /// that was thrown into its eye does not.
    fn note_seki(&mut self, color: Color, stones: PointSet, region: PointSet) {
        let (board, mut seki) = (self.game.board(), stones);
        for chain in board.chains(!color).filter(|chain| region.contains(chain.head())) {
            let is_thrown_in = chain.in_atari() && chain.stone_count() <= MOST_GIVEN_UP;
            if chain.liberties().intersects(stones.grown()) && !is_thrown_in {
                seki |= chain.stones().collect();
            }
        }
        self.count.status.seki |= seki;
        self.count.status.dead -= seki;
        self.count.proved |= seki;
    }

    /// Marks the target as unsettled, and notes the move by which each side would settle it.
    async fn note_unsettled(&mut self, reader: &mut Reader) {
        self.count.status.unsettled |= reader.fight.target;
        self.count.status.seki -= reader.fight.target;
        for color in Color::BOTH {
            let (node, mut meter) = (Node::of(&self.game, color), Meter::of_nodes(BRIEF));
            if let Some(verdict) = reader.verdict(&node, &mut meter).await
                && let Some(node) = reader.aiming(&node, color, verdict)
                && let Some(outcome) = reader.prove(&node, &mut meter).await
            {
                self.count.urgent[color] |= outcome.play.point().into_iter().collect();
            }
            self.nodes += meter.nodes;
        }
    }
}
