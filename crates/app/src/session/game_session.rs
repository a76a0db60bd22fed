//! One game from its first move to its result, as a state machine.

use std::time::Duration;

use rules::{
    ByColor, Clock, Color, Game, IllegalMove, Move, Overtime, Point, PointSet, Score, Scoring, Turn,
};
use worker::{Answer, Budget, Level, MoveRequest, Query, Question, Status};

use super::{Advice, Aids, Opponent, Outcome, Outlook, Phase, Setup, Terms};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Place(Point),
    Pass,
    Undo,
    Resign,
    /// Ends a game that one side cannot win any more.
    Concede,
    /// Shows where the player's area is open, in place of a pass.
    ShowOpenBorders,
    /// The side to move has no time left.
    RunOutOfTime,
    /// Marks the chain at a point dead, or alive again.
    Toggle(Point),
    Confirm,
    /// Goes back from scoring, for the computer to capture what it calls dead.
    PlayItOut,
    /// Declines the computer's resignation.
    PlayOn,
    Hint,
    AskEstimate,
    SetAids(Aids),
    /// Shows the liberties of the chain at a point.
    Inspect(Point),
    /// Stands by a move that the coach has warned of.
    KeepMove,
    /// The engine's answers. With `resign`, `play` is its move if it may not give up.
    Reply {
        play: Move,
        resign: bool,
    },
    Estimate {
        dead: PointSet,
        unsettled: PointSet,
    },
}

/// What the player should be told about their last action.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    Refused { at: Point, why: IllegalMove },
    Undone,
    Toggled(Point),
    Inspected(Point),
    OpenBorders,
}

/// Play that goes on after a count, to settle which stones are dead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlayOut {
    /// The number of moves before it began.
    pub since: usize,
    /// The stones that their opponent called dead.
    pub disputed: PointSet,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameSession {
    pub id: String,
    /// In milliseconds since 1970.
    pub(crate) started: f64,
    pub(crate) setup: Setup,
    pub(crate) game: Game,
    /// The moves of a record that the game was taken up from. They cannot be undone.
    pub(crate) origin: Option<Box<Game>>,
    /// The handicap stones that Black has placed freely, in order.
    pub(crate) placed: Vec<Point>,
    /// As they stood when the present turn began.
    pub(crate) clocks: Option<ByColor<Clock>>,
    pub(crate) phase: Phase,
    pub(crate) play_out: Option<PlayOut>,
    pub(crate) resignation_declined: bool,
    /// The stones whose status the player has changed from the estimate.
    pub(crate) overruled: PointSet,
    /// The stones whose fate the last estimate left to the next move.
    pub(crate) unsettled: PointSet,
    pub(crate) notice: Option<Notice>,
    pub(crate) aids: Aids,
    pub(crate) advice: Advice,
    pub(crate) was_helped: bool,
    pub(crate) was_undone: bool,
    /// How the present position stands. It is found on the player's turn against a level below Medium.
    pub(crate) outlook: Option<Outlook>,
}

impl GameSession {
    pub fn new(id: String, started: f64, setup: Setup) -> Self {
        Self {
            id,
            started,
            setup,
            game: setup.first_position(PointSet::EMPTY),
            placed: Vec::new(),
            clocks: setup.terms.clock.map(|control| ByColor::from_fn(|_| Clock::new(control))),
            phase: Phase::Playing,
            play_out: None,
            resignation_declined: false,
            overruled: PointSet::EMPTY,
            unsettled: PointSet::EMPTY,
            notice: None,
            origin: None,
            aids: Aids::default(),
            advice: Advice::None,
            was_helped: false,
            was_undone: false,
            outlook: None,
        }
    }

    /// Takes up a record's position, from before any passes at its end. A position that could not be
    /// stored in a link starts with no history.
    pub fn from_position(id: String, started: f64, game: &Game, opponent: Opponent) -> Self {
        let mut origin = game.rewound(game.turns().len() - game.passes());
        if sgf::link::encode(&sgf::Tree::of_game(&origin, &[]), sgf::ROOT).is_none() {
            origin = Self::without_history(game);
        }
        origin.set_to_move(game.to_move());
        let session = Self::new(
            id,
            started,
            Setup { size: game.size(), handicap: 0, opponent, terms: Terms::default() },
        );
        Self { game: origin.clone(), origin: Some(Box::new(origin)), ..session }
    }

    /// The same stones, with the komi that leaves the score as it is.
    pub(crate) fn without_history(game: &Game) -> Game {
        let mut position = Game::from_board(game.board().clone());
        position.set_rules(game.rules());
        position.set_komi(game.white_bonus() - (position.white_bonus() - position.komi()));
        position
    }

    /// A new game from the same start, with the same aids.
    pub fn rematch(&self, id: String, started: f64) -> Self {
        let session = match &self.origin {
            Some(origin) => Self::from_position(id, started, origin, self.setup.opponent),
            None => Self::new(id, started, self.setup),
        };
        session.with_aids_of(self)
    }

    pub(crate) fn with_aids_of(mut self, earlier: &Self) -> Self {
        self.apply(Action::SetAids(earlier.aids));
        self
    }

    /// After a reload, the coach looks again at a move that the computer has not answered.
    pub(crate) fn resume_coach(&mut self) {
        if self.aids.coach && self.is_thinking() && !self.own_turns().is_empty() {
            self.advice = Advice::checking(&self.game);
        }
    }

    pub fn aids(&self) -> Aids {
        self.aids
    }

    /// The turns that were played in this session.
    pub(crate) fn own_turns(&self) -> &[Turn] {
        &self.game.turns()[self.origin.as_ref().map_or(0, |origin| origin.turns().len())..]
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn score(&self) -> Option<Score> {
        self.phase.dead().map(|dead| self.game.score(dead))
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    /// Who has won, or leads in the count.
    pub fn winner(&self) -> Option<Color> {
        match self.phase {
            Phase::Over(
                Outcome::Resigned { loser }
                | Outcome::OutOfTime { loser }
                | Outcome::Captured { loser },
            ) => Some(!loser),
            _ => self.score()?.winner(),
        }
    }

    pub fn has_person_won(&self) -> bool {
        self.is_over() && self.winner().is_some_and(|color| self.is_person(color))
    }

    /// Whether the count has other dead stones than the estimate had.
    pub fn is_overruled(&self) -> bool {
        self.phase.dead().is_some() && !self.overruled.is_empty()
    }

    /// The unsettled stones of a count that is not confirmed. A player's own mark settles them.
    pub fn unsettled(&self) -> PointSet {
        let is_scoring = matches!(self.phase, Phase::Scoring { .. });
        if is_scoring { self.unsettled - self.overruled } else { PointSet::EMPTY }
    }

    pub fn is_person(&self, color: Color) -> bool {
        self.setup.computer() != Some(color)
    }

    /// Whether a person may move now.
    pub fn awaits_person(&self) -> bool {
        self.phase == Phase::Playing && self.is_person(self.game.to_move())
    }

    pub fn is_thinking(&self) -> bool {
        self.phase == Phase::Playing && !self.awaits_person() && !self.advice.pauses_the_game()
    }

    /// Whether a new game would cut this one short: a person has moved, and there is no result.
    pub fn is_in_progress(&self) -> bool {
        !self.is_over() && (self.has_person_moved() || !self.placed.is_empty())
    }

    fn has_person_moved(&self) -> bool {
        self.own_turns().iter().any(|turn| self.is_person(turn.color))
    }

    /// How many handicap stones Black has yet to place.
    pub fn stones_to_place(&self) -> usize {
        self.setup.stones_to_place() - self.placed.len()
    }

    /// Whether a clock should be running. None does until a person has moved, nor for the coach, nor
    /// while a count is played out.
    pub fn is_timed(&self) -> bool {
        self.clocks.is_some()
            && self.phase == Phase::Playing
            && self.has_person_moved()
            && self.play_out.is_none()
            && !self.advice.pauses_the_game()
    }

    /// Keeps `color`'s `clock` if the turn that began after `moves` moves is over.
    pub(crate) fn stop_clock(&mut self, color: Color, clock: Clock, moves: usize) {
        let (has_moved, is_over) = (self.game.turns().len() > moves, self.is_over());
        if let Some(clocks) = self.clocks.as_mut().filter(|_| has_moved || is_over) {
            clocks[color] = if has_moved { clock.pressed() } else { clock };
        }
    }

    /// Whether nothing has happened that is worth keeping.
    pub fn is_blank(&self) -> bool {
        self.phase == Phase::Playing && !self.is_in_progress()
    }

    /// Whether the computer has just passed, so that a pass would end the game at once.
    pub fn pass_needs_asking(&self) -> bool {
        self.setup.computer().is_some() && self.game.passes() == 1
    }

    /// What the engine should be working on.
    pub fn query(&self, think_seconds: u8) -> Option<Query> {
        let question = match (self.phase, self.setup.opponent) {
            (Phase::Estimating, _) => Question::Status,
            (_, Opponent::Computer { level, color }) if self.is_thinking() => {
                let time = Duration::from_secs(think_seconds.into());
                let budget = match self.clocks.filter(|_| self.is_timed()) {
                    Some(clocks) => Budget::of_clock(clocks[color], &self.game, time),
                    None => Budget::Time(time),
                };
                let cleanup = self.play_out.is_some();
                Question::Move(MoveRequest { color, level, budget, cleanup })
            }
            _ if self.wants_outlook() => return Outlook::query(&self.game),
            _ => return self.advice.query(&self.game),
        };
        Some(Query { game: self.game.clone(), question })
    }

    fn wants_outlook(&self) -> bool {
        self.setup.level().is_some_and(|level| level < Level::MEDIUM)
            && self.awaits_person()
            && self.outlook.is_none()
            && self.advice == Advice::None
            && self.play_out.is_none()
            && !self.setup.terms.first_capture
    }

    /// Takes the answer to [`Self::query`].
    pub fn take(&mut self, answer: Answer) {
        match answer {
            Answer::Move { play, resign } => self.apply(Action::Reply { play, resign }),
            Answer::Status(Status { dead, unsettled, .. }) => {
                self.apply(Action::Estimate { dead, unsettled })
            }
            Answer::Analysis(analysis) if self.wants_outlook() => {
                self.outlook = Some(Outlook::of(&self.game, &analysis))
            }
            answer => self.advice.take(&self.game, answer),
        }
    }

    /// The side that cannot catch up, in a game that is not ready to be counted.
    pub(crate) fn hopeless(&self) -> Option<Color> {
        self.outlook.filter(|outlook| !outlook.is_finished && self.game.passes() == 0)?.hopeless
    }

    /// What a tap on a point means.
    pub fn tap(&self, point: Point) -> Action {
        match self.phase {
            Phase::Scoring { .. } => Action::Toggle(point),
            _ if self.offers(Action::Inspect(point)) => Action::Inspect(point),
            _ => Action::Place(point),
        }
    }

    /// The disputed stones that have not been captured since play resumed.
    pub fn disputed(&self) -> PointSet {
        let Some(PlayOut { since, disputed }) = self.play_out else { return PointSet::EMPTY };
        (since..=self.game.turns().len()).fold(disputed, |left, moves| {
            let stones = self.game.stones_after(moves);
            left & (stones[Color::Black] | stones[Color::White])
        })
    }

    /// Whether this phase and turn offer `action`. A move that the rules forbid is offered, and
    /// then refused with its reason.
    pub fn offers(&self, action: Action) -> bool {
        let is_scoring = matches!(self.phase, Phase::Scoring { .. });
        match action {
            Action::Place(_) => self.awaits_person(),
            Action::Pass => self.awaits_person() && self.stones_to_place() == 0,
            Action::RunOutOfTime => self.awaits_person() && self.is_timed(),
            Action::Hint | Action::AskEstimate => self.awaits_person(),
            Action::SetAids(_) => !self.is_over(),
            Action::Inspect(point) => {
                self.aids.liberties
                    && self.phase == Phase::Playing
                    && self.game.board().occupied().contains(point)
            }
            Action::KeepMove => matches!(self.advice, Advice::Warning(_)),
            Action::Undo => self.is_in_progress(),
            Action::Resign => self.phase == Phase::Playing,
            Action::Concede => self.awaits_person() && self.hopeless().is_some(),
            Action::ShowOpenBorders => {
                self.outlook.is_some_and(|outlook| !outlook.open_borders.is_empty())
                    && self.awaits_person()
                    && self.notice != Some(Notice::OpenBorders)
            }
            Action::Toggle(point) => {
                is_scoring
                    && self.game.rules().removes_dead_stones
                    && self.game.board().color_at(point).is_some()
            }
            Action::Confirm | Action::PlayItOut => is_scoring,
            Action::PlayOn => {
                matches!(self.phase, Phase::Over(Outcome::Resigned { loser }) if !self.is_person(loser))
            }
            Action::Reply { play, .. } => {
                self.is_thinking() && self.game.check(self.game.to_move(), play).is_ok()
            }
            Action::Estimate { .. } => self.phase == Phase::Estimating,
        }
    }

    /// Does nothing unless the session [offers](Self::offers) the action.
    pub fn apply(&mut self, action: Action) {
        if !self.offers(action) {
            return;
        }
        let (color, dead) = (self.game.to_move(), self.phase.dead().unwrap_or_default());
        self.notice = None;
        match action {
            Action::Hint => (self.advice, self.was_helped) = (Advice::FindingHints(None), true),
            Action::AskEstimate => (self.advice, self.was_helped) = (Advice::Estimating, true),
            Action::SetAids(aids) => {
                self.aids = aids;
                // An aid that is left on from the last game may be switched off before the first move.
                self.was_helped =
                    aids != Aids::default() || self.was_helped && self.has_person_moved();
                if !aids.coach && self.advice.pauses_the_game() {
                    self.advice = Advice::None;
                }
            }
            Action::Inspect(point) => self.notice = Some(Notice::Inspected(point)),
            Action::KeepMove => self.advice = Advice::None,
            Action::Place(at) => match self.game.check(color, Move::Place(at)) {
                Err(why) => self.notice = Some(Notice::Refused { at, why }),
                Ok(()) if self.stones_to_place() > 0 => {
                    self.place([&self.placed[..], &[at]].concat())
                }
                Ok(()) => self.play(Move::Place(at)),
            },
            Action::Pass => self.play(Move::Pass),
            Action::Undo => self.undo(),
            Action::Resign => {
                let loser = self.setup.computer().map_or(color, |computer| !computer);
                (self.phase, self.advice) =
                    (Phase::Over(Outcome::Resigned { loser }), Advice::None);
            }
            Action::Concede => {
                let loser = self.hopeless().unwrap_or(color);
                (self.phase, self.advice) =
                    (Phase::Over(Outcome::Resigned { loser }), Advice::None);
            }
            Action::ShowOpenBorders => self.notice = Some(Notice::OpenBorders),
            Action::RunOutOfTime => {
                (self.phase, self.advice) =
                    (Phase::Over(Outcome::OutOfTime { loser: color }), Advice::None);
            }
            Action::Toggle(point) => {
                let chain: PointSet = self.game.board().chain(point).stones().collect();
                self.phase = Phase::Scoring { dead: dead ^ chain };
                self.overruled = self.overruled ^ chain;
                self.notice = Some(Notice::Toggled(point));
            }
            Action::Confirm => self.phase = Phase::Over(Outcome::Counted { dead }),
            Action::PlayItOut => self.play_it_out(dead),
            Action::PlayOn => (self.phase, self.resignation_declined) = (Phase::Playing, true),
            Action::Reply { resign: true, .. } if !self.resignation_declined => {
                self.phase = Phase::Over(Outcome::Resigned { loser: color });
            }
            Action::Reply { play, .. } => self.play(play),
            Action::Estimate { dead, unsettled } => {
                self.phase = Phase::Scoring { dead: dead & self.game.board().occupied() };
                (self.overruled, self.unsettled) = (PointSet::EMPTY, unsettled);
                if self.game.rules().scoring == Scoring::Territory {
                    self.take_back_play_out(dead);
                }
            }
        }
    }

    /// Starts the game again with these handicap stones.
    fn place(&mut self, stones: Vec<Point>) {
        self.game = self.setup.first_position(stones.iter().copied().collect());
        (self.placed, self.advice) = (stones, Advice::None);
    }

    fn play(&mut self, play: Move) {
        let is_coached = self.aids.coach && self.awaits_person();
        let color = self.game.to_move();
        self.game.play_unchecked(color, play);
        (self.advice, self.outlook) = (Advice::None, None);
        if self.setup.terms.first_capture && self.game.captures(color) > 0 {
            self.phase = Phase::Over(Outcome::Captured { loser: !color });
        } else if self.game.passes() >= 2 {
            self.phase = Phase::Estimating;
        } else if self.game.is_in_long_cycle() && self.play_out.is_none() {
            self.phase = Phase::Over(Outcome::LongCycle);
        } else if is_coached {
            self.advice = Advice::checking(&self.game);
        }
    }

    fn play_it_out(&mut self, dead: PointSet) {
        // The computer goes by its own estimate of the player's stones, and the player by their marks.
        let disputed = match self.setup.computer() {
            Some(computer) => {
                let stones = self.game.board().stones();
                ((dead ^ self.overruled) & stones[!computer]) | (dead & stones[computer])
            }
            None => dead | self.overruled,
        };
        let disputed = disputed | self.unsettled();
        // Without the two passes, the same side is to move and two more end the game.
        self.game.undo();
        self.game.undo();
        self.play_out = Some(PlayOut { since: self.game.turns().len(), disputed });
        self.phase = Phase::Playing;
    }

    /// Under territory scoring, playing it out only shows which stones are dead, and so costs nothing.
    /// The count is of the position before it, where a chain is dead if its points have changed hands.
    fn take_back_play_out(&mut self, dead: PointSet) {
        let Some(PlayOut { since, .. }) = self.play_out.take() else { return };
        let (end, before) = (self.game.board(), self.game.rewound(since));
        let territory = rules::territory(end, dead);
        let lost = Color::BOTH.into_iter().flat_map(|color| {
            let taken = (end.stones()[!color] - dead) | territory[!color];
            before.board().stones()[color].regions().filter(move |chain| chain.is_subset(taken))
        });
        self.phase = Phase::Scoring { dead: lost.flatten().collect() };
        (self.game, self.unsettled) = (before, PointSet::EMPTY);
        while self.game.turns().len() < since + 2 {
            self.game.play_unchecked(self.game.to_move(), Move::Pass);
        }
    }

    /// Goes back to just before a person's last move, which in scoring is their pass.
    fn undo(&mut self) {
        (self.was_undone, self.outlook) = (self.was_undone || self.has_person_moved(), None);
        if let Some((_, earlier)) = self.placed.split_last().filter(|_| !self.has_person_moved()) {
            self.place(earlier.into());
        }
        while let Some(Turn { color, .. }) = self.game.undo() {
            if let Some(clocks) = self.clocks.as_mut().filter(|_| self.play_out.is_none())
                && let Clock { overtime: Overtime::Fischer { increment }, left, .. } =
                    &mut clocks[color]
            {
                *left = (*left - *increment).max(left.min(1.0));
            }
            if self.is_person(color) {
                break;
            }
        }
        self.play_out.take_if(|play_out| play_out.since > self.game.turns().len());
        self.advice = Advice::None;
        (self.phase, self.notice) = (Phase::Playing, Some(Notice::Undone));
    }
}
