//! A mistake or a failed problem that comes back for practice, at intervals that FSRS sets.

use problems::Exercise;
use rs_fsrs::{Parameters, Rating};
use rules::{Game, Move};
use serde::{Deserialize, Serialize};
use sgf::{NodeId, ROOT, Tree};
use worker::review::Mistake;

use super::turned::turned;
use crate::session::GameSession;

const DAY: f64 = 86_400_000.0;
/// A card is due this many days early, so that one of yesterday evening is there this morning.
const EARLY: f64 = 0.5;
/// The property of a mistake's card that holds the points that it lost.
const LOSS: &str = "V";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    /// The position's fingerprint, so that a position makes one card however often it is met.
    pub id: String,
    /// In milliseconds since 1970.
    pub time: u64,
    /// A problem with its right lines. Or a position, its last move, and two variations: the
    /// mistake with its punishment, and the better line.
    pub sgf: String,
    pub is_mistake: bool,
    /// A mistake's theme or a problem's kind, by name. It may be empty.
    pub kind: String,
    /// When it was answered, and whether rightly, in order.
    #[serde(default)]
    pub answers: Vec<(u64, bool)>,
}

/// Returns the line's last node.
fn add_line(tree: &mut Tree, start: NodeId, game: &Game, line: &[Move]) -> NodeId {
    let colors = [game.to_move(), !game.to_move()].into_iter().cycle();
    line.iter().zip(colors).fold(start, |id, (&play, color)| tree.play(id, color, play))
}

impl Card {
    fn new(id: String, now: f64, tree: &Tree, kind: Option<&str>) -> Self {
        let (sgf, kind) = (sgf::write([tree]), kind.unwrap_or_default().into());
        Self { id, time: now as u64, sgf, is_mistake: false, kind, answers: Vec::new() }
    }

    /// `solution` stands in where the file marks no line as right.
    pub fn of_problem(exercise: &Exercise, solution: &[Move], now: f64) -> Self {
        let mut tree = exercise.without_moves();
        let marked = exercise.tree.children(exercise.start).filter(|&id| exercise.is_right(id));
        let line = |id| exercise.play_at(id).into_iter().chain(exercise.line_from(id)).collect();
        let lines: Vec<Vec<Move>> = marked.map(line).chain([solution.into()]).collect();
        for line in lines.iter().filter(|line| !line.is_empty()) {
            let end = add_line(&mut tree, ROOT, &exercise.game, line);
            tree[end].set("C", "RIGHT");
        }
        Self::new(exercise.id(), now, &tree, exercise.kind.map(problems::Kind::name))
    }

    pub(crate) fn id_of_mistake(game: &Game, mistake: &Mistake) -> String {
        format!("m{:016x}", game.rewound(mistake.turn).board().hash())
    }

    /// Takes the whole game. The card keeps only the opponent's last move of it.
    pub fn of_mistake(game: &Game, mistake: &Mistake, now: f64) -> Self {
        let (before, earlier) = (game.rewound(mistake.turn), mistake.turn.saturating_sub(1));
        let mut position = GameSession::without_history(&game.rewound(earlier));
        for turn in &before.turns()[earlier..] {
            position.play_unchecked(turn.color, turn.play);
        }
        position.set_to_move(mistake.color);
        let mut tree = Tree::of_game(&position, &[]);
        let start = tree.end();
        tree[start].add(LOSS, &mistake.loss.round().to_string());
        add_line(
            &mut tree,
            start,
            &position,
            &[&[mistake.played], &mistake.punishment_line[..]].concat(),
        );
        add_line(&mut tree, start, &position, &mistake.better);
        let id = Self::id_of_mistake(game, mistake);
        let theme = mistake.reason.map(|reason| reason.theme().name());
        Self { is_mistake: true, ..Self::new(id, now, &tree, theme) }
    }

    /// Its tree, turned, mirrored or with the colours swapped: another way after each answer.
    pub fn tree(&self) -> Option<Tree> {
        let tree = sgf::read(&self.sgf).ok()?.games.pop()?;
        // Steps of 7 go through all 15 ways that change something.
        Some(turned(tree, 1 + ((self.time % 15) as usize + 7 * self.answers.len()) % 15))
    }

    /// The position and the mistake, which has no reason yet.
    pub fn mistake(&self) -> Option<(Game, Mistake)> {
        let tree = self.tree()?;
        let start = tree.line(ROOT).into_iter().find(|&id| tree[id].text(LOSS).is_some())?;
        let game = tree.replay(start).game;
        let line = |first| -> Vec<Move> {
            let moves =
                tree.line(first).into_iter().flat_map(|id| tree[id].moves(tree.size()).next());
            moves.skip(game.turns().len()).map(|(_, play)| play).collect()
        };
        let mut lines = tree.children(start).map(line);
        let (played, better) = (lines.next()?, lines.next()?);
        let mistake = Mistake {
            turn: game.turns().len(),
            color: game.to_move(),
            played: *played.first()?,
            loss: tree[start].text(LOSS)?.parse().ok()?,
            better,
            punishment: *played.get(1)?,
            punishment_line: played[1..].into(),
            reason: None,
            repeats: Vec::new(),
        };
        Some((game, mistake))
    }

    pub fn add(&mut self, answer: (u64, bool)) {
        if let Err(at) = self.answers.binary_search(&answer) {
            self.answers.insert(at, answer);
        }
    }

    /// A new mistake is due at once, and a problem that was just failed on the next day.
    pub fn is_due(&self, now: f64) -> bool {
        let fsrs = Parameters::default();
        let (mut difficulty, mut stability) =
            (fsrs.init_difficulty(Rating::Again), fsrs.init_stability(Rating::Again));
        let mut last = self.time as f64;
        for &(time, is_right) in &self.answers {
            let rating = if is_right { Rating::Good } else { Rating::Again };
            let recall =
                Parameters::forgetting_curve((time as f64 - last).max(0.0) / DAY, stability);
            stability = match is_right {
                true => fsrs.next_recall_stability(difficulty, stability, recall, rating),
                false => fsrs.next_forget_stability(difficulty, stability, recall),
            };
            (difficulty, last) = (fsrs.next_difficulty(difficulty, rating), time as f64);
        }
        self.is_mistake && self.answers.is_empty()
            || (now - last) / DAY >= fsrs.next_interval(stability, 0) - EARLY
    }
}
