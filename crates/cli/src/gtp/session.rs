//! The state behind the GTP commands.

use std::time::{Duration, Instant};

use engine::{Answer, Budget, Engine, Level, MoveRequest, Question, Status};
use rules::{ByColor, Color, Game, Move, Size};

use super::Options;
use super::clock::Clock;

const DEFAULT_TIME: Duration = Duration::from_secs(3);

pub struct Session {
    pub game: Game,
    /// The komi that the controller set. Until it does, the rules choose.
    komi: Option<f32>,
    pub time_settings: Option<Clock>,
    pub clocks: ByColor<Option<Clock>>,
    pub has_quit: bool,
    engine: Engine,
    level: Level,
    time: Option<Duration>,
    visits: Option<u32>,
    /// Kept so that `final_score` and `final_status_list` agree about a position.
    status: Option<(Game, Status)>,
}

impl Session {
    pub fn new(options: &Options) -> Self {
        Self {
            game: Game::new(Size::NINETEEN),
            komi: None,
            time_settings: None,
            clocks: ByColor::default(),
            has_quit: false,
            engine: Engine::new(options.threads, options.seed.unwrap_or_else(|| fastrand::u64(..))),
            level: options.level,
            time: options.time,
            visits: options.visits,
            status: None,
        }
    }

    /// Starts a game, with the controller's komi and full clocks.
    pub fn start(&mut self, game: Game) {
        self.game = game;
        self.game.set_komi(self.komi.unwrap_or(self.game.komi()));
        self.clocks = ByColor::from_fn(|_| self.time_settings);
    }

    pub fn set_komi(&mut self, komi: f32) {
        self.komi = Some(komi);
        self.game.set_komi(komi);
    }

    fn budget(&self, color: Color) -> Budget {
        let allowance = self.clocks[color].map(|clock| clock.allowance(&self.game));
        let time = allowance.into_iter().chain(self.time).min().unwrap_or(DEFAULT_TIME);
        self.visits.map_or(Budget::Time(time), Budget::Visits)
    }

    pub fn request(&self, color: Color) -> MoveRequest {
        MoveRequest::new(color, self.level, self.budget(color))
    }

    /// Chooses a move and plays it. `None` is a resignation, which changes nothing.
    pub fn generate(&mut self, request: MoveRequest) -> Option<Move> {
        let start = Instant::now();
        let answer = self.engine.answer(&self.game, Question::Move(request));
        if let Some(clock) = &mut self.clocks[request.color] {
            clock.spend(start.elapsed());
        }
        let Answer::Move { play, resign: false } = answer else { return None };
        self.game.play_unchecked(request.color, play);
        Some(play)
    }

    pub fn status(&mut self) -> Status {
        match &self.status {
            Some((game, status)) if *game == self.game => *status,
            _ => self.status.insert((self.game.clone(), self.engine.status(&self.game))).1,
        }
    }
}
