//! The fast board against a slow, obvious one, over seeded random games.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rules::{Board, Color, Game, Move, Point, PointSet, Size};

type At = (u8, u8);

/// A grid and flood fills, with nothing kept between moves.
#[derive(Clone, PartialEq)]
struct Slow(Vec<Vec<Option<Color>>>);

impl Slow {
    fn get(&self, (column, row): At) -> Option<Color> {
        self.0[usize::from(row)][usize::from(column)]
    }

    fn set(&mut self, (column, row): At, stone: Option<Color>) {
        self.0[usize::from(row)][usize::from(column)] = stone;
    }

    fn neighbors(&self, (x, y): At) -> Vec<At> {
        let around = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
        around.into_iter().filter(|&(x, y)| usize::from(x.max(y)) < self.0.len()).collect()
    }

    /// The connected points that hold the same as `start`, and the points around them.
    fn region(&self, start: At) -> (BTreeSet<At>, BTreeSet<At>) {
        let (mut inside, mut around, mut open) = (BTreeSet::new(), BTreeSet::new(), vec![start]);
        while let Some(at) = open.pop() {
            if self.get(at) != self.get(start) {
                around.insert(at);
            } else if inside.insert(at) {
                open.extend(self.neighbors(at));
            }
        }
        (inside, around)
    }

    fn liberties(&self, stone: At) -> BTreeSet<At> {
        self.region(stone).1.into_iter().filter(|&at| self.get(at).is_none()).collect()
    }

    fn after(&self, color: Color, at: At, history: &[Self]) -> Option<Self> {
        if self.get(at).is_some() {
            return None;
        }
        let mut next = self.clone();
        next.set(at, Some(color));
        for neighbor in self.neighbors(at) {
            if next.get(neighbor) == Some(!color) && next.liberties(neighbor).is_empty() {
                next.region(neighbor).0.into_iter().for_each(|stone| next.set(stone, None));
            }
        }
        (!next.liberties(at).is_empty() && !history.contains(&next)).then_some(next)
    }

    fn owner(&self, at: At) -> Option<Color> {
        let around: Vec<_> = self.region(at).1.into_iter().map(|at| self.get(at)).collect();
        self.get(at)
            .or_else(|| *around.first().filter(|&first| around.iter().all(|c| c == first))?)
    }
}

fn at(point: Point) -> At {
    (point.column(), point.row())
}

fn assert_same(game: &Game, slow: &Slow) {
    let board = game.board();
    for point in board.size().points() {
        assert_eq!(board.color_at(point), slow.get(at(point)), "{point:?}{board:?}");
    }
    for color in Color::BOTH {
        for chain in board.chains(color) {
            let liberties = slow.liberties(at(chain.head()));
            let stones: BTreeSet<At> = chain.stones().map(at).collect();
            assert_eq!(stones, slow.region(at(chain.head())).0);
            assert_eq!(chain.stone_count(), stones.len());
            assert_eq!(chain.liberty_count(), liberties.len());
            assert_eq!(chain.liberties().into_iter().map(at).collect::<BTreeSet<_>>(), liberties);
            let few =
                chain.last_liberty().into_iter().chain(chain.two_liberties().into_iter().flatten());
            assert!(liberties.len() > 2 || few.map(at).collect::<BTreeSet<_>>() == liberties);
        }
    }
    assert_eq!(board.hash(), Board::with_stones(board.size(), board.stones()).hash());
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150, rng_seed: RngSeed::Fixed(361), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn the_fast_board_agrees_with_the_slow_one(
        lines in prop_oneof![4 => 2u8..=5, 2 => 6u8..=9, 1 => 10u8..=19],
        steps in prop::collection::vec((any::<usize>(), 0u8..30), 0..500),
    ) {
        let size = Size::try_from(lines).unwrap();
        let mut game = Game::new(size);
        let mut history = vec![Slow(vec![vec![None; lines.into()]; lines.into()])];
        for (pick, kind) in steps {
            let slow = history.last().unwrap().clone();
            let color = if kind == 0 { !game.to_move() } else { game.to_move() };
            let point = size.points().nth(pick % size.area()).unwrap();
            match kind {
                1 => _ = game.undo().map(|_| history.pop()),
                2 => {
                    game.play(color, Move::Pass).unwrap();
                    history.push(slow);
                }
                _ => {
                    let next = slow.after(color, at(point), &history);
                    prop_assert_eq!(game.play(color, Move::Place(point)).is_ok(), next.is_some());
                    history.extend(next);
                }
            }
            assert_same(&game, history.last().unwrap());
        }
        let (slow, score) = (history.last().unwrap(), game.score(PointSet::EMPTY));
        for color in Color::BOTH {
            let area = size.points().filter(|&p| slow.owner(at(p)) == Some(color)).count();
            prop_assert_eq!(score.tally[color].stones + score.tally[color].territory, area);
            let legal = size.points().filter(|&p| slow.after(color, at(p), &history).is_some());
            prop_assert_eq!(game.legal_points(color), legal.collect::<PointSet>());
        }
    }
}
