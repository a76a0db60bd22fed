//! `hoshi match`: games between two GTP commands, in pairs that share an opening and swap colours.

mod archive;
mod player;
mod referee;
mod sprt;
mod standing;

use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use anyhow::{Context, bail};
use archive::Archive;
use clap::builder::ArgPredicate;
use fastrand::Rng;
use indicatif::{ProgressBar, ProgressStyle};
use net::Network;
use player::{CommandLine, Player};
use referee::{Ending, Judge};
use rules::{ByColor, Color, Game, Rules, Size, handicap_points};
use sprt::Sprt;
use standing::Standing;

use crate::{networks, options};

/// The match stops when one game is void this many times running.
const TRIES: u64 = 3;

#[derive(clap::Args)]
pub struct Options {
    /// The first engine's command, in quotes. Results are from its view
    a: CommandLine,
    /// The second engine's command
    b: CommandLine,
    /// A GTP command that says which stones are dead at the end [default: Hoshi's own estimate]
    #[arg(long, value_name = "COMMAND")]
    judge: Option<CommandLine>,
    /// A network for Hoshi's own estimate, and for each `hoshi gtp` command that names none
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// How many games count [default: 10, or at most 10000 with --sprt]
    #[arg(long, value_name = "N", hide_default_value = true, default_value = "10", default_value_if("sprt", ArgPredicate::IsPresent, "10000"), value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Stop once it is clear whether A is stronger by HIGH Elo or only by LOW, as in --sprt=0,30 (the default)
    #[arg(long, value_name = "LOW,HIGH", num_args = 0..=1, require_equals = true, default_missing_value = "0,30")]
    sprt: Option<Sprt>,
    /// Each side's time for a whole game. An engine that runs out loses
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u32).range(1..))]
    clock: Option<u32>,
    /// Handicap stones for B, which then takes Black in every game
    #[arg(long, value_name = "STONES")]
    handicap: Option<u8>,
    /// The board's size, from 2 to 19
    #[arg(long, value_name = "N", default_value = "9")]
    size: Size,
    /// White's komi [default: 7.5, or what is usual under --rules]
    #[arg(long, allow_negative_numbers = true, value_parser = options::komi)]
    komi: Option<f32>,
    /// chinese, japanese, korean, aga, new-zealand or tromp-taylor
    #[arg(long, default_value = "chinese")]
    rules: Rules,
    /// Random moves that begin each pair of games
    #[arg(long, value_name = "MOVES", default_value = "2")]
    opening: usize,
    /// The folder for the games, as SGF
    #[arg(long, value_name = "DIR", default_value = "match-games")]
    out: PathBuf,
    /// How long an engine may take over one reply
    #[arg(long, value_name = "SECONDS", default_value = "120", value_parser = options::seconds)]
    timeout: Duration,
    /// Games to play at once
    #[arg(long, value_name = "N", default_value = "1", value_parser = options::threads())]
    jobs: usize,
    /// Chooses the openings
    #[arg(long, value_name = "N", default_value = "1")]
    seed: u64,
}

/// The state that a match's threads share.
struct Match<'a> {
    options: &'a Options,
    network: Option<Arc<Network>>,
    /// The board before the opening.
    start: Game,
    next_game: AtomicU32,
    results: Mutex<(Standing, Option<Sprt>, Archive)>,
    progress: ProgressBar,
}

/// The processes that play one game at a time.
struct Players {
    a: Player,
    b: Player,
    judge: Judge,
}

impl Players {
    fn start(Match { options, network, .. }: &Match) -> anyhow::Result<Self> {
        let start = |command: &CommandLine| {
            Player::start(&command.with_network(options.network.as_deref()), options.timeout)
        };
        let judge = match &options.judge {
            Some(command) => Judge::Outside(start(command)?),
            None => Judge::Own(Box::new(networks::engine(1, 0, network.as_ref()))),
        };
        Ok(Self { a: start(&options.a)?, b: start(&options.b)?, judge })
    }

    fn play(&mut self, game: &mut Game, a_plays: Color, clock: Option<u32>) -> Ending {
        let mut unassigned = [Some(&mut self.a), Some(&mut self.b)];
        let players = ByColor::from_fn(|color| {
            unassigned[usize::from(color != a_plays)].take().expect("each colour is assigned once")
        });
        referee::play(game, players, &mut self.judge, clock)
    }
}

impl Match<'_> {
    fn results(&self) -> MutexGuard<'_, (Standing, Option<Sprt>, Archive)> {
        self.results.lock().expect("no match thread has panicked")
    }

    /// Plays games until none are left. An error stops the other threads too.
    fn run_thread(&self) -> anyhow::Result<()> {
        let next = || self.next_game.fetch_add(1, Ordering::Relaxed);
        let mut numbers = std::iter::repeat_with(next).take_while(|&n| n < self.options.games);
        Players::start(self)
            .and_then(|mut players| numbers.try_for_each(|number| self.play(&mut players, number)))
            .inspect_err(|_| self.next_game.store(self.options.games, Ordering::Relaxed))
    }

    fn play(&self, players: &mut Players, number: u32) -> anyhow::Result<()> {
        let &Options { opening, seed, clock, handicap, .. } = self.options;
        let a_plays =
            if handicap.is_some() { Color::White } else { Color::BOTH[number as usize % 2] };
        for attempt in 0..TRIES {
            let mut rng =
                Rng::with_seed(seed.rotate_left(32) ^ (u64::from(number / 2) * TRIES + attempt));
            let mut game = referee::opening(self.start.clone(), opening, &mut rng);
            let ending = players.play(&mut game, a_plays, clock);
            self.record(&game, a_plays, &ending)?;
            if !matches!(ending, Ending::Void { .. }) {
                return Ok(());
            }
            *players = Players::start(self)?;
        }
        bail!("game {} was void {TRIES} times running, so the match stops", number + 1)
    }

    fn record(&self, game: &Game, a_plays: Color, ending: &Ending) -> anyhow::Result<()> {
        let name =
            |color| if color == a_plays { &self.options.a.text } else { &self.options.b.text };
        let incident = match ending {
            Ending::Forfeited { loser, fault } => Some(format!("{:?} {fault}", name(*loser))),
            Ending::Void { culprit: Some(color), fault } => {
                Some(format!("{:?} {fault}", name(*color)))
            }
            Ending::Void { culprit: None, fault } => Some(format!("the judge {fault}")),
            Ending::LongCycle => Some("a long cycle left the game without a result".into()),
            _ => None,
        };
        let result = ending.result();
        let mut info =
            vec![("PB", &name(Color::Black)[..]), ("PW", name(Color::White)), ("RE", &result)];
        info.extend(incident.as_deref().map(|incident| ("GC", incident)));

        let (standing, sprt, archive) = &mut *self.results();
        let path = archive.add(&sgf::write(&[sgf::Tree::of_game(game, &info)]))?;
        if let Some(incident) = incident {
            self.progress.suspend(|| eprintln!("{}: {incident}", path.display()));
        }
        match (ending, ending.winner()) {
            (Ending::Void { .. }, _) => standing.void += 1,
            (_, None) => standing.draws += 1,
            (_, Some(winner)) if winner == a_plays => standing.wins += 1,
            _ => standing.losses += 1,
        }
        if let Some(sprt) = sprt {
            sprt.update(standing);
            if sprt.is_decided() {
                self.next_game.store(self.options.games, Ordering::Relaxed);
            }
        }
        self.progress.set_position(standing.games().into());
        self.progress.set_message(format!("A {} : {} B", standing.wins, standing.losses));
        Ok(())
    }
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {msg}, {eta} left")?;
    let mut start = Game::new(options.size);
    if let Some(stones) = options.handicap {
        let points = handicap_points(options.size, stones);
        let fault = || format!("a board of {} lines has no handicap of {stones}", options.size);
        start = Game::with_handicap(options.size, points.with_context(fault)?);
    }
    start.set_rules(options.rules);
    start.set_komi(options.komi.unwrap_or(options.rules.name.komi()));
    let contest = Match {
        options,
        start,
        network: options.network.as_deref().map(networks::read).transpose()?,
        next_game: AtomicU32::new(0),
        results: Mutex::new((Standing::default(), options.sprt, Archive::open(&options.out)?)),
        progress: ProgressBar::new(options.games.into())
            .with_style(style)
            .with_message("A 0 : 0 B"),
    };
    contest.progress.tick();
    let outcome = std::thread::scope(|scope| {
        let threads: Vec<_> =
            (0..options.jobs).map(|_| scope.spawn(|| contest.run_thread())).collect();
        threads
            .into_iter()
            .try_for_each(|thread| thread.join().expect("no match thread has panicked"))
    });
    contest.progress.finish_and_clear();

    // What was played is reported even when the match was cut short.
    let (standing, sprt, _) = &*contest.results();
    let sprt = sprt.map(|sprt| sprt.to_string()).unwrap_or_default();
    if standing.games() + standing.void > 0 {
        let (a, b, folder) = (&options.a.text, &options.b.text, options.out.display());
        write!(std::io::stdout(), "A: {a}\nB: {b}\n{standing}{sprt}The games are in {folder}\n")?;
    }
    outcome
}
