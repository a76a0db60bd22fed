//! The problems of a lesson, as the files in `lessons/` hold them. `docs/lessons.md` has the format.

use rules::{Color, Diagram, Game, Move, Point, PointSet};

/// What the player, who is Black, is asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Liberties,
    Capture,
    Save,
    Connect,
    Cut,
    Forbidden,
    Threat,
    Ladder,
    Live,
    Kill,
    Wait,
    Seki,
    Close,
    Pass,
    Dead,
    Count,
    Komi,
    Place,
    Surround,
    Corner,
    Extend,
    Mouth,
    Hane,
    Sente,
    Larger,
}

const GOALS: [(&str, Goal); 25] = [
    ("liberties", Goal::Liberties),
    ("capture", Goal::Capture),
    ("save", Goal::Save),
    ("connect", Goal::Connect),
    ("cut", Goal::Cut),
    ("forbidden", Goal::Forbidden),
    ("threat", Goal::Threat),
    ("ladder", Goal::Ladder),
    ("live", Goal::Live),
    ("kill", Goal::Kill),
    ("wait", Goal::Wait),
    ("seki", Goal::Seki),
    ("close", Goal::Close),
    ("pass", Goal::Pass),
    ("dead", Goal::Dead),
    ("count", Goal::Count),
    ("komi", Goal::Komi),
    ("place", Goal::Place),
    ("surround", Goal::Surround),
    ("corner", Goal::Corner),
    ("extend", Goal::Extend),
    ("mouth", Goal::Mouth),
    ("hane", Goal::Hane),
    ("sente", Goal::Sente),
    ("larger", Goal::Larger),
];

impl Goal {
    /// Its word in the files, and in the ids of its messages.
    pub fn name(self) -> &'static str {
        GOALS[self as usize].0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub goal: Goal,
    pub game: Game,
    /// A stone of each marked group.
    pub targets: Vec<Point>,
    pub dead: PointSet,
    pub choices: Vec<f32>,
    /// Lines of play, each from Black's move.
    pub(super) right: Vec<Vec<Move>>,
    pub(super) wrong: Vec<Vec<Move>>,
    /// White's answer to any other move.
    pub(super) otherwise: Vec<Move>,
}

impl Problem {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (rows, statements): (Vec<_>, Vec<_>) =
            text.lines().partition(|line| line.starts_with(['.', 'X', 'O']));
        let mut game = Game::from_board(rows.join("\n").parse::<Diagram>().ok()?.board);
        let size = game.size();
        let all = |keyword: &str| -> Vec<&str> {
            statements.iter().filter_map(|line| line.strip_prefix(keyword)).collect()
        };
        let moves = |names: &str| -> Option<Vec<Move>> {
            names.split_whitespace().map(|name| Move::parse(name, size).ok()).collect()
        };
        let lines = |keyword| all(keyword).into_iter().map(moves).collect::<Option<Vec<_>>>();

        for play in lines("after ")?.concat() {
            game.play(Color::White, play).ok()?;
        }
        let goal = *all("goal ").first()?;
        let (goal, targets) = goal.split_once(' ').unwrap_or((goal, ""));
        let dead = lines("dead ")?.concat().into_iter().filter_map(Move::point);
        let choices = all("choices ").concat();
        Some(Self {
            goal: GOALS.iter().find(|(name, _)| *name == goal)?.1,
            targets: moves(targets)?.into_iter().filter_map(Move::point).collect(),
            dead: dead.flat_map(|stone| game.board().chain(stone).stones()).collect(),
            choices: choices.split_whitespace().map(|n| n.parse().ok()).collect::<Option<_>>()?,
            right: lines("right ")?,
            wrong: lines("wrong ")?,
            otherwise: lines("else ")?.concat(),
            game,
        })
    }

    /// The stones of the marked groups.
    pub fn marked(&self) -> PointSet {
        self.targets.iter().flat_map(|&stone| self.game.board().chain(stone).stones()).collect()
    }

    pub(super) fn liberties(&self) -> PointSet {
        self.marked().grown() & self.game.board().empty_points()
    }

    /// The side whose points are asked for, in a count.
    pub(super) fn counted_side(&self) -> Color {
        if self.goal == Goal::Komi { Color::White } else { Color::Black }
    }
}
