//! The order of a review's work. Each position first gets a quick analysis. The positions around
//! the likeliest mistakes then get a deep one, and last the reasons for those that remain are checked.

use rules::{ByColor, Color, Game, Move};

use super::evidence::{After, Evidence, Probe};
use super::grade::{self, Grade};
use super::mistake::{Explanation, Mistake};
use super::scores::{MOST_MISTAKES, Score, Scores};
use super::{Story, checks, stored};
use crate::{Analysis, AnalysisRequest, Answer, Budget, Question};

/// This many of the likeliest mistakes get a deep analysis. Others replace those that turn out to be fine.
const DEEP_MOVES: usize = 6;
/// A review starts no more deep analyses once it has made the board's lines plus this many.
const EXTRA_DEEP_ANALYSES: usize = 11;
/// A quick analysis may miss a part of a loss, so its figure is magnified by this to choose them.
const QUICK_DOUBT: f32 = 1.4;
/// A quick analysis has the visits of a deep one, divided by this.
const QUICK_DIVISOR: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    /// Of the position before this turn.
    Analyse {
        turn: usize,
        is_deep: bool,
    },
    Check {
        turn: usize,
        probe: Probe,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    scores: Scores,
    /// The visits of a deep analysis.
    visits: u32,
    has_checks: bool,
    /// The latest analysis of each position, for its ownership. They are not stored.
    analyses: Vec<Option<Analysis>>,
    /// For the mistake that is being checked.
    evidence: (usize, Evidence),
    /// The turn of [`Self::look_into`].
    requested: Option<usize>,
    next: Option<Step>,
}

impl Review {
    /// The visits of a deep analysis with which a browser reviews a game in seconds.
    pub fn usual_visits(game: &Game) -> u32 {
        if game.size().lines() <= 13 { 152 } else { 80 }
    }

    /// The smallest loss, in points, that always counts as a mistake. Half as much does if it
    /// decides the game.
    pub fn least_loss(game: &Game) -> f32 {
        grade::least_loss(game.size())
    }

    pub fn of_game(game: Game, sides: ByColor<bool>, visits: u32) -> Self {
        let turns = 0..game.turns().len();
        Self::new(Scores::new(game, turns, sides), visits)
    }

    pub fn of_last_move(game: Game, visits: u32) -> Self {
        let turns = game.turns().len().saturating_sub(1)..game.turns().len();
        Self::new(Scores::new(game, turns, ByColor::from_fn(|_| true)), visits)
    }

    fn new(scores: Scores, visits: u32) -> Self {
        let (analyses, evidence) = (vec![None; scores.turns.len() + 1], Default::default());
        Self { scores, visits, has_checks: false, analyses, evidence, requested: None, next: None }
            .planned()
    }

    /// Checks each reason by further searches and by the solver, which most reasons need. The
    /// answers then go to [`Self::take_answer`].
    pub fn with_checks(self) -> Self {
        Self { has_checks: true, ..self }.planned()
    }

    /// Finds no fault with the moves before `turn`.
    pub fn judging_from(mut self, turn: usize) -> Self {
        self.scores.first_judged = turn;
        self.planned()
    }

    /// All that has been found so far, as text.
    pub fn save(&self) -> String {
        stored::write(&self.scores)
    }

    /// Goes on from a text of [`Self::save`], with its sides. One that is damaged, or of another game,
    /// is ignored.
    pub fn resumed(mut self, text: &str) -> Self {
        stored::read(text, &mut self.scores);
        self.planned()
    }

    /// Also explains the move at `turn`, if a deep analysis finds it a mistake.
    pub fn look_into(&mut self, turn: usize) {
        self.requested = Some(turn).filter(|turn| self.scores.turns.contains(turn));
        self.plan();
    }

    /// The side that is judged, unless both are.
    pub fn player(&self) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| !self.scores.sides[!color])
    }

    /// Whether the move at `turn` is one of those whose mistakes are wanted.
    pub fn is_judged(&self, turn: usize) -> bool {
        self.scores.turns.contains(&turn) && self.scores.is_judged(turn)
    }

    pub fn game(&self) -> &Game {
        &self.scores.game
    }

    fn planned(mut self) -> Self {
        self.plan();
        self
    }

    fn plan(&mut self) {
        self.next = self.next_analysis().or_else(|| self.next_check());
    }

    fn deep_analyses(&self) -> usize {
        self.scores.known.iter().filter(|score| score.is_deep).count()
    }

    fn next_analysis(&self) -> Option<Step> {
        let Scores { turns, known, .. } = &self.scores;
        if known.len() <= turns.len() {
            let (turn, is_deep) = (turns.start + known.len(), turns.len() == 1);
            return Some(Step::Analyse { turn, is_deep });
        }
        let likely = self.scores.mistakes(QUICK_DOUBT, false).into_iter().take(DEEP_MOVES);
        let moves = self.scores.turning_point().into_iter().chain(likely.map(|(turn, _)| turn));
        let most = usize::from(self.game().size().lines()) + EXTRA_DEEP_ANALYSES;
        let moves = moves.filter(|_| self.deep_analyses() < most);
        let mut positions =
            self.requested.into_iter().chain(moves).flat_map(|turn| [turn, turn + 1]);
        positions
            .find(|&at| !self.scores.is_deep(at))
            .map(|turn| Step::Analyse { turn, is_deep: true })
    }

    fn is_mistake(&self, turn: usize) -> bool {
        self.grade(turn).is_some_and(|(grade, _)| grade >= Grade::Mistake)
    }

    /// Explains mistakes until one needs a search.
    fn next_check(&mut self) -> Option<Step> {
        while self.has_checks {
            let requested = self.requested.filter(|&turn| self.is_mistake(turn));
            let chosen = self.chosen(true).into_iter().map(|(turn, _)| turn);
            let turn = requested
                .into_iter()
                .chain(chosen)
                .find(|&turn| self.scores.explanation(turn).is_none())?;
            if self.evidence.0 != turn || self.evidence.1.is_empty() {
                self.evidence =
                    (turn, self.analysed(turn + 1, After::Played).into_iter().collect());
            }
            match self.explain(turn, &self.evidence.1) {
                Ok(explanation) => self.scores.explanations.push((turn, explanation)),
                Err(probe) => return Some(Step::Check { turn, probe: *probe }),
            }
        }
        None
    }

    fn analysed(&self, turn: usize, as_after: After) -> Option<(Probe, Answer)> {
        let analysis = self.analyses[turn - self.scores.turns.start].clone()?;
        Some((Probe::Search(as_after), Answer::Analysis(analysis)))
    }

    fn best(&self, turn: usize) -> Move {
        self.scores.at(turn).map_or(Move::Pass, |score| score.best)
    }

    fn explain(&self, turn: usize, evidence: &Evidence) -> Result<Explanation, Box<Probe>> {
        let loss = self.scores.loss(turn).unwrap_or_default().points;
        checks::explain(self.game(), turn, (self.best(turn), loss), evidence, self.has_checks)
    }

    /// What to ask the engine next. `None` means that the review is complete.
    pub fn question(&self) -> Option<(Game, Question)> {
        Some(match self.next? {
            Step::Check { turn, probe } => {
                probe.question(self.game(), turn, self.best(turn), self.visits)
            }
            Step::Analyse { turn, is_deep } => {
                let (game, quick) =
                    (self.game().rewound(turn), self.visits.div_ceil(QUICK_DIVISOR));
                let budget = Budget::Visits(if is_deep { self.visits } else { quick.max(2) });
                let request = AnalysisRequest { color: game.to_move(), budget, focus: None };
                (game, Question::Analysis(request))
            }
        })
    }

    pub fn is_complete(&self) -> bool {
        self.next.is_none()
    }

    /// Takes the answer to [`Self::question`], which without checks is always an analysis.
    pub fn take(&mut self, analysis: Analysis) {
        self.take_answer(Answer::Analysis(analysis));
    }

    /// Takes the answer to [`Self::question`].
    pub fn take_answer(&mut self, answer: Answer) {
        match (self.next, answer) {
            (Some(Step::Analyse { turn, is_deep }), Answer::Analysis(mut analysis)) => {
                self.scores.set(turn, Score::of(&analysis, is_deep));
                analysis.lines.truncate(1);
                self.analyses[turn - self.scores.turns.start] = Some(analysis);
            }
            (Some(Step::Check { turn, probe }), answer) => {
                // The search that chose the better move favours whichever move it has overrated, so
                // the move's own search stands where it finds less.
                if let (Probe::Search(After::Better), Answer::Analysis(analysis), Some(&before)) =
                    (probe, &answer, self.scores.at(turn))
                {
                    let Score { lead, chance, .. } = Score::of(analysis, true);
                    if self.scores.color(turn).sign() * (lead - before.lead) < 0.0 {
                        self.scores.set(turn, Score { lead, chance, ..before });
                    }
                }
                self.evidence.1.push((probe, answer));
            }
            _ => return,
        }
        self.plan();
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let (deep, explained) = (self.deep_analyses(), self.scores.explanations.len());
        let work = |positions, deep, explained| {
            positions + (deep + 2 * explained) * QUICK_DIVISOR as usize
        };
        let to_explain = if self.has_checks { MOST_MISTAKES.max(explained + 1) } else { 0 };
        let expected = work(self.analyses.len(), deep.max(2 * DEEP_MOVES) + 1, to_explain);
        let done = work(self.scores.known.len(), deep, explained);
        if self.is_complete() { 1.0 } else { done as f32 / expected as f32 }
    }

    /// Black's lead in each position, as far as the analysis has come.
    pub fn leads(&self) -> Vec<f32> {
        self.scores.known.iter().map(|score| score.lead).collect()
    }

    /// Black's winning chance in each of those positions, from 0 to 1.
    pub fn chances(&self) -> Vec<f32> {
        self.scores.known.iter().map(|score| score.chance).collect()
    }

    /// A move's grade and the points that it lost, once they are known. A move that is followed by
    /// one of the same colour, or by setup stones, has none.
    pub fn grade(&self, turn: usize) -> Option<(Grade, f32)> {
        let loss = self.scores.loss(turn)?;
        Some((loss.grade(self.game().size()), loss.points.max(0.0)))
    }

    /// The points that the last move loses, once that is known.
    pub fn last_loss(&self) -> Option<f32> {
        let turn = self.scores.turns.clone().last().filter(|_| self.is_complete())?;
        Some(self.scores.loss(turn).unwrap_or_default().points)
    }

    /// The most important mistakes, with their repeats.
    fn chosen(&self, must_be_deep: bool) -> Vec<(usize, Vec<usize>)> {
        let mut chosen = self.scores.mistakes(1.0, must_be_deep);
        chosen.truncate(MOST_MISTAKES);
        chosen
    }

    /// The most important mistakes so far, in the order of the game. In a complete review, a deep
    /// analysis has confirmed each.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let chosen = self.chosen(self.has_checks || self.is_complete());
        let in_order =
            self.scores.turns.clone().filter_map(|at| chosen.iter().find(|one| one.0 == at));
        in_order.filter_map(|(turn, repeats)| self.mistake(*turn, repeats.clone())).collect()
    }

    /// The mistake at `turn`, if it has been explained.
    pub fn mistake_at(&self, turn: usize) -> Option<Mistake> {
        let listed = self.mistakes().into_iter().find(|mistake| mistake.turn == turn);
        listed.or_else(|| self.is_mistake(turn).then(|| self.mistake(turn, Vec::new()))?)
    }

    fn mistake(&self, turn: usize, repeats: Vec<usize>) -> Option<Mistake> {
        let Explanation { better, punishment, reason } = match self.has_checks {
            true => self.scores.explanation(turn)?.clone(),
            false => {
                let [before, after] = [(turn, After::Better), (turn + 1, After::Played)]
                    .map(|(turn, after)| self.analysed(turn, after));
                self.explain(turn, &vec![before?, after?]).ok()?
            }
        };
        Some(Mistake {
            turn,
            color: self.scores.color(turn),
            played: self.game().turns()[turn].play,
            loss: self.scores.loss(turn)?.points,
            better,
            punishment: *punishment.first()?,
            punishment_line: punishment,
            reason,
            repeats,
        })
    }

    /// The summary of a complete review.
    pub fn story(&self) -> Option<Story> {
        self.is_complete().then(|| Story::of(&self.scores, &self.mistakes()))
    }
}
