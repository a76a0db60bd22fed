//! A player's attempt at one problem, as a state machine. The file's tree answers a move where it
//! can, and the solver otherwise.

use std::time::Duration;

use problems::Exercise;
use rules::{Color, Game, IllegalMove, Move, Point, PointSet};
use worker::solver::{Reply, ReplyRequest, Solution, SolveRequest};
use worker::{Answer, Budget, Query, Question};

use super::ProblemInput;

/// The solver's time for a reply in a shipped problem, and in any other.
const QUICK: Duration = Duration::from_millis(110);
const PATIENT: Duration = Duration::from_millis(800);
/// Its time to find out what a player's file asks.
const READING: Duration = Duration::from_secs(3);
const HINTED_POINTS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// The player is to move.
    Turn,
    /// The solver is answering.
    Checking,
    Solved,
    Failed,
    /// The board shows the solution.
    Shown,
    /// The player took the other side, and the stones were captured.
    Captured,
    /// The player took the other side, and the solver found no answer.
    Unrefuted,
}

pub struct Attempt {
    pub exercise: Exercise,
    /// The exercise's position, with the moves since.
    pub game: Game,
    /// How many of those moves the board shows.
    pub shown: usize,
    pub phase: Phase,
    /// Whether the player has taken the other side.
    pub is_resisting: bool,
    /// Whether this is a group that a count calls dead, whose capture is played to the end.
    pub is_dead_group: bool,
    /// Whether the solver has yet to find out what a player's file asks.
    pub is_reading: bool,
    /// Whether the last answer is proved, or comes from the file. Otherwise it is only likely.
    pub proved: bool,
    /// How many moves the player has made, with their answers, before the line that is shown.
    pub played: usize,
    pub hint: PointSet,
    pub refusal: Option<(Point, IllegalMove)>,
    /// The right line from the start, and from the present position.
    pub solution: Vec<Move>,
    plan: Vec<Move>,
    is_solution_proved: bool,
}

impl Attempt {
    pub fn new(exercise: Exercise) -> Self {
        let marked = exercise.has_marks().then(|| exercise.line_from(exercise.start));
        let mut game = exercise.game.clone();
        let is_legal = |play: &Move| game.play(game.to_move(), *play).is_ok();
        let solution: Vec<Move> = marked.into_iter().flatten().take_while(is_legal).collect();
        let is_empty = exercise.game.board().occupied().is_empty();
        Self {
            game: exercise.game.clone(),
            shown: 0,
            phase: Phase::Turn,
            is_resisting: false,
            is_dead_group: false,
            is_reading: (exercise.aim.is_none() || solution.is_empty()) && !is_empty,
            proved: true,
            played: 0,
            hint: PointSet::EMPTY,
            refusal: None,
            plan: solution.clone(),
            solution,
            is_solution_proved: true,
            exercise,
        }
    }

    /// It begins by asking for the capture.
    pub fn of_dead_group(exercise: Exercise) -> Self {
        let attempt = Self::new(exercise);
        Self { phase: Phase::Checking, is_dead_group: true, is_reading: false, ..attempt }
    }

    /// The side that the problem is for.
    pub fn color(&self) -> Color {
        self.exercise.game.to_move()
    }

    /// Whether neither the file nor the solver knows of a right move.
    pub fn is_pointless(&self) -> bool {
        !self.is_reading && !self.is_dead_group && self.solution.is_empty()
    }

    pub fn moves(&self) -> Vec<Move> {
        self.game.turns().iter().map(|turn| turn.play).collect()
    }

    /// The stones at stake that have been on the board all along, up to the position that is shown.
    pub fn target(&self) -> PointSet {
        let target = self.exercise.aim.map_or(PointSet::EMPTY, |(problem, _)| problem.target);
        (0..=self.shown)
            .map(|moves| self.game.stones_after(moves))
            .fold(target, |left, stones| left & (stones[Color::Black] | stones[Color::White]))
    }

    pub fn offers(&self, input: ProblemInput) -> bool {
        match input {
            ProblemInput::Play(_) => self.phase == Phase::Turn && !self.is_pointless(),
            ProblemInput::Hint => {
                self.phase == Phase::Turn && !self.is_resisting && !self.plan.is_empty()
            }
            ProblemInput::ShowSolution => !self.solution.is_empty(),
            ProblemInput::Resist => {
                self.exercise.aim.is_some() && (self.is_dead_group || !self.solution.is_empty())
            }
            ProblemInput::Undo => self.is_resisting && self.game.turns().len() > 1,
            ProblemInput::TryAgain => !self.is_dead_group,
            ProblemInput::Next | ProblemInput::Choose(_) => false,
        }
    }

    pub fn apply(&mut self, input: ProblemInput) {
        if !self.offers(input) {
            return;
        }
        let has_hint = !std::mem::take(&mut self.hint).is_empty();
        self.refusal = None;
        match input {
            ProblemInput::Play(play) => self.play(play),
            ProblemInput::Hint => {
                self.hint = self.hinted_points(if has_hint { 1 } else { HINTED_POINTS })
            }
            ProblemInput::TryAgain => self.restart(Phase::Turn, &[]),
            ProblemInput::ShowSolution => {
                self.restart(Phase::Shown, &self.solution.clone());
                self.shown = self.shown.min(usize::from(!self.is_dead_group));
                self.proved = self.is_solution_proved;
            }
            ProblemInput::Resist => {
                let first = if self.is_dead_group { Move::Pass } else { self.solution[0] };
                self.restart(Phase::Turn, &[first]);
                self.is_resisting = true;
            }
            ProblemInput::Undo => {
                while self.game.undo().is_some_and(|turn| turn.color == self.color()) {}
                (self.phase, self.shown, self.proved) =
                    (Phase::Turn, self.game.turns().len(), true);
            }
            ProblemInput::Next | ProblemInput::Choose(_) => {}
        }
    }

    fn restart(&mut self, phase: Phase, line: &[Move]) {
        (self.game, self.plan) = (self.exercise.game.clone(), self.solution.clone());
        (self.phase, self.is_resisting, self.proved, self.played) = (phase, false, true, 0);
        self.extend(line);
    }

    /// Plays as much of a line as is legal.
    fn extend(&mut self, line: &[Move]) {
        _ = line.iter().try_for_each(|&play| self.game.play(self.game.to_move(), play));
        self.shown = self.game.turns().len();
    }

    /// The right point, among some others near it.
    fn hinted_points(&self, count: usize) -> PointSet {
        let Some(right) = self.plan.first().and_then(|play| play.point()) else {
            return PointSet::EMPTY;
        };
        let (board, liberties) = (self.game.board(), self.target().grown());
        let near = board.occupied().grown() & self.game.legal_points(self.color());
        let nearest = |left: PointSet| {
            left.into_iter().min_by_key(|&at| (!liberties.contains(at), at.distance(right)))
        };
        (1..count)
            .fold(right.into(), |chosen, _| chosen | nearest(near - chosen).into_iter().collect())
    }

    fn play(&mut self, play: Move) {
        if let Err(why) = self.game.check(self.game.to_move(), play) {
            return self.refusal = play.point().map(|at| (at, why));
        }
        self.extend(&[play]);
        self.phase = Phase::Checking;
        let exercise = &self.exercise;
        match exercise.find(&self.moves()).filter(|_| exercise.has_marks() && !self.is_resisting) {
            Some(id) => {
                let line = exercise.line_from(id);
                self.judge(Reply { refutes: !exercise.is_right(id), proved: true, line });
            }
            None if exercise.aim.is_none() && !self.is_reading => self.replied(None),
            None => {}
        }
    }

    pub fn query(&self) -> Option<Query> {
        let Exercise { aim, game, kind, .. } = &self.exercise;
        if self.is_reading {
            let (budget, problem) = (Budget::Time(READING), aim.map(|(problem, _)| problem));
            let question = Question::Solve(SolveRequest { color: self.color(), budget, problem });
            return Some(Query { game: game.clone(), question });
        }
        let (problem, mut goal) = aim.filter(|_| self.phase == Phase::Checking)?;
        if self.game.to_move() == self.color() {
            let defends = problem.target.intersects(game.board().stones()[!self.color()]);
            goal = goal.beyond(defends).unwrap_or(goal);
        }
        let budget = Budget::Time(if kind.is_some() { QUICK } else { PATIENT });
        let request = ReplyRequest { problem, goal, budget, capture: self.is_dead_group };
        Some(Query { game: self.game.clone(), question: Question::Reply(request) })
    }

    /// Takes the answer to [`Self::query`].
    pub fn take(&mut self, answer: Answer) {
        match answer {
            Answer::Solution(solution) => self.read(solution),
            Answer::Reply(reply) => self.replied(reply),
            _ => {}
        }
    }

    fn read(&mut self, solution: Option<Box<Solution>>) {
        // A solver that has none of the file's right moves has read another question.
        let marked = self.exercise.correct_moves();
        let fits = |found: &Solution| {
            found.moves.iter().any(|point| marked.is_empty() || marked.contains(point))
        };
        let solution = solution.filter(|found| fits(found));
        self.exercise.aim = solution.as_ref().map(|found| (found.problem, found.verdict));
        self.is_reading = false;
        match solution {
            Some(found) if self.solution.is_empty() => {
                (self.solution, self.is_solution_proved) = (found.main_line, found.proved);
                self.plan = self.solution.clone();
            }
            None if self.is_pointless() => self.restart(Phase::Turn, &[]),
            None if self.phase == Phase::Checking => self.replied(None),
            _ => {}
        }
    }

    fn replied(&mut self, reply: Option<Reply>) {
        let is_unlisted = self.exercise.has_marks() && self.game.turns().len() == 1;
        let unknown = Reply { refutes: self.exercise.has_marks(), proved: false, line: Vec::new() };
        let mut reply = reply.unwrap_or(unknown);
        // Only a proof outweighs a file's list of right first moves.
        reply.refutes |= is_unlisted && !reply.proved;
        self.judge(reply);
    }

    fn judge(&mut self, Reply { refutes, proved, line }: Reply) {
        (self.played, self.proved) = (self.game.turns().len(), proved);
        let answers_other_side = self.game.to_move() == self.color();
        self.phase = match refutes {
            false if answers_other_side => Phase::Unrefuted,
            true if self.is_resisting => {
                self.extend(&[line.first().copied().unwrap_or(Move::Pass)]);
                if self.target().is_empty() { Phase::Captured } else { Phase::Turn }
            }
            // This is the capture of a dead group, which plays from its start.
            true if answers_other_side => {
                self.extend(&line);
                (self.shown, self.solution, self.is_solution_proved) = (0, line, proved);
                Phase::Shown
            }
            true => {
                self.extend(&line);
                self.shown = self.shown.min(self.played + 1);
                Phase::Failed
            }
            false => {
                let (answer, plan) = line.split_at(line.len().min(1));
                self.extend(answer);
                self.plan = plan.into();
                let goes_on = self.game.to_move() == self.color() && !plan.is_empty();
                if goes_on { Phase::Turn } else { Phase::Solved }
            }
        };
    }

    /// Whether the board shows a line that can be stepped through.
    pub fn is_over(&self) -> bool {
        !matches!(self.phase, Phase::Turn | Phase::Checking)
    }
}
