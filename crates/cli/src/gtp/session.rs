//! The state behind the GTP commands.

use std::sync::Arc;
use std::time::Duration;

use engine::{Answer, Budget, Engine, Level, MoveRequest, Status};
use net::Network;
use rules::{ByColor, Clock, Color, Game, Rules, Size, TimeControl, implied_handicap};

use super::Options;
use crate::{networks, records};

const DEFAULT_TIME: Duration = Duration::from_secs(3);
/// The longest search for a move under a clock, unless `--time` gives another.
const CEILING: Duration = Duration::from_secs(30);

pub struct Session {
    pub game: Game,
    /// The komi that the controller set. Until it does, the rules choose.
    komi: Option<f32>,
    /// The controller's. A record that is loaded may bring its own.
    pub rules: Rules,
    /// Whether the moves say what the handicap is, as they do on a cleared board and after `set_free_handicap`.
    pub infers_handicap: bool,
    pub time_control: Option<TimeControl>,
    pub name: String,
    pub version: String,
    pub reader: records::Reader,
    pub clocks: ByColor<Option<Clock>>,
    pub has_quit: bool,
    pub engine: Engine,
    /// The network that Hard uses.
    pub network: Arc<Network>,
    guest: Option<Arc<Network>>,
    threads: usize,
    seed: u64,
    level: Level,
    time: Option<Duration>,
    pub visits: Option<u32>,
    /// Kept so that `final_score` and `final_status_list` agree about a position.
    status: Option<(Game, Status)>,
}

impl Session {
    pub fn new(options: &Options) -> anyhow::Result<Self> {
        let network = options.network.as_deref().map(networks::read).transpose()?;
        let seed = options.seed.unwrap_or_else(|| fastrand::u64(..));
        let mut session = Self {
            game: Game::new(Size::NINETEEN),
            komi: None,
            rules: options.rules,
            infers_handicap: true,
            time_control: None,
            name: options.name.clone(),
            version: options.gtp_version.clone(),
            reader: options.reader,
            clocks: ByColor::default(),
            has_quit: false,
            engine: networks::engine(options.threads, seed, network.as_ref()),
            network: network.clone().unwrap_or_else(|| networks::OWN.clone()),
            guest: network,
            threads: options.threads,
            seed,
            level: options.level,
            time: options.time,
            visits: options.visits,
            status: None,
        };
        session.set_rules(options.rules);
        Ok(session)
    }

    /// Starts a game, with the controller's rules and komi, and full clocks.
    pub fn start(&mut self, game: Game) {
        self.infers_handicap = game.board().occupied().is_empty() && game.turns().is_empty();
        self.game = game;
        self.set_rules(self.rules);
        self.reset_clocks();
    }

    pub fn reset_clocks(&mut self) {
        self.clocks = ByColor::from_fn(|_| self.time_control.map(Clock::new));
    }

    pub fn set_rules(&mut self, rules: Rules) {
        self.rules = rules;
        self.game.set_rules(rules);
        let has_stones =
            self.game.handicap() > 0 && !self.game.stones_after(0)[Color::Black].is_empty();
        let usual = if has_stones { Game::HANDICAP_KOMI } else { rules.name.komi() };
        self.game.set_komi(self.komi.unwrap_or(usual));
    }

    /// Takes a run of Black's moves at the start for a handicap, unless the controller has set one.
    pub fn infer_handicap(&mut self) {
        if self.infers_handicap {
            let (game, to_move) = (&self.game, self.game.to_move());
            let moves = game.turns().iter().map(|turn| (turn.color, turn.play));
            let handicap = implied_handicap(game.stones_after(0)[Color::Black].len(), moves);
            self.game.set_handicap(handicap);
            self.game.set_to_move(to_move);
        }
    }

    /// Forgets all that the engine has searched.
    pub fn clear_cache(&mut self) {
        self.engine = networks::engine(self.threads, self.seed, self.guest.as_ref());
        self.status = None;
    }

    pub fn set_komi(&mut self, komi: f32) {
        self.komi = Some(komi);
        self.game.set_komi(komi);
    }

    pub fn budget(&self, color: Color) -> Budget {
        match (self.visits, self.clocks[color]) {
            (Some(visits), _) => Budget::Visits(visits),
            (_, Some(clock)) => Budget::of_clock(clock, &self.game, self.time.unwrap_or(CEILING)),
            _ => Budget::Time(self.time.unwrap_or(DEFAULT_TIME)),
        }
    }

    pub fn request(&self, color: Color) -> MoveRequest {
        MoveRequest::new(color, self.level, self.budget(color))
    }

    /// Plays the engine's move and names it. A resignation changes nothing but the clock.
    pub fn play_answer(&mut self, color: Color, answer: &Answer, took: Duration) -> String {
        if let Some(clock) = &mut self.clocks[color] {
            *clock = clock.after(took.as_secs_f64()).pressed();
        }
        let &Answer::Move { play, resign: false } = answer else { return "resign".into() };
        self.game.play_unchecked(color, play);
        play.name(self.game.size())
    }

    pub fn status(&mut self) -> Status {
        match &self.status {
            Some((game, status)) if *game == self.game => *status,
            _ => self.status.insert((self.game.clone(), self.engine.status(&self.game))).1,
        }
    }
}
