//! The commands that report a search while it runs, in Leela Zero's and KataGo's dialects.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use engine::{Analysis, AnalysisRequest, Answer, Budget, Line, Question};
use rules::{Color, Move, PointSet, Size};

use super::arguments::Arguments;
use super::inbox::Inbox;
use super::session::Session;
use crate::win_rate;

/// The longest that a search runs without looking for the next command.
const SLICE: Duration = Duration::from_millis(20);
/// An analysis stops searching after this many visits.
const MOST_VISITS: u32 = 10_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// Win rates and priors are whole numbers, in hundredths of a percent.
    Leela,
    /// Win rates and priors run from 0 to 1, and scores are reported too.
    Kata,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Until {
    NextCommand,
    MoveIsPlayed,
}

pub const COMMANDS: &[(&str, Dialect, Until)] = &[
    ("lz-analyze", Dialect::Leela, Until::NextCommand),
    ("kata-analyze", Dialect::Kata, Until::NextCommand),
    ("lz-genmove_analyze", Dialect::Leela, Until::MoveIsPlayed),
    ("kata-genmove_analyze", Dialect::Kata, Until::MoveIsPlayed),
];

pub struct Stream {
    dialect: Dialect,
    until: Until,
    color: Color,
    /// The time between reports. Without one, nothing is reported while the search runs.
    interval: Option<Duration>,
    fewest_moves: usize,
    most_moves: usize,
    with_ownership: bool,
    with_root: bool,
    focus: Option<PointSet>,
}

impl Stream {
    /// Reads `[color] [interval] [key value]...`.
    pub fn parse(
        (dialect, until): (Dialect, Until),
        session: &Session,
        arguments: &mut Arguments,
    ) -> Result<Self, String> {
        let mut stream = Self {
            dialect,
            until,
            color: arguments.color().unwrap_or(session.game.to_move()),
            interval: interval(arguments).ok(),
            fewest_moves: 0,
            most_moves: usize::MAX,
            with_ownership: false,
            with_root: false,
            focus: None,
        };
        let flag = |arguments: &mut Arguments| arguments.next("true or false", |w| w.parse().ok());
        while !arguments.is_empty() {
            match arguments.word("an option")? {
                "interval" => stream.interval = Some(interval(arguments)?),
                "minmoves" => stream.fewest_moves = arguments.integer()?,
                "maxmoves" => stream.most_moves = arguments.integer()?,
                "ownership" => stream.with_ownership = flag(arguments)?,
                "rootInfo" => stream.with_root = flag(arguments)?,
                // Clients send these whatever the engine, and do without the fields.
                "ownershipStdev"
                | "movesOwnership"
                | "movesOwnershipStdev"
                | "pvVisits"
                | "pvEdgeVisits" => _ = flag(arguments)?,
                key @ ("allow" | "avoid") if until == Until::NextCommand => {
                    stream.narrow(key == "allow", session.game.size(), arguments)?;
                }
                other => return Err(format!("syntax error: {other:.40} is not an option here")),
            }
        }
        Ok(stream)
    }

    /// Reads `COLOR VERTEX,VERTEX DEPTH`. It binds the first move only.
    fn narrow(
        &mut self,
        allows: bool,
        size: Size,
        arguments: &mut Arguments,
    ) -> Result<(), String> {
        let color = arguments.color()?;
        let moves: Vec<Move> = arguments.next("a list of vertices", |list| {
            list.split(',').filter(|v| !v.is_empty()).map(|v| Move::parse(v, size).ok()).collect()
        })?;
        if arguments.integer::<u32>()? > 0 && color == self.color {
            let points: PointSet = moves.into_iter().filter_map(Move::point).collect();
            let so_far = self.focus.unwrap_or(size.all());
            self.focus = Some(if allows { so_far & points } else { so_far - points });
        }
        Ok(())
    }

    /// Writes the lines of the reply, after its `=` and before the blank one.
    pub fn run(
        &self,
        session: &mut Session,
        inbox: &mut Inbox,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let (start, size) = (Instant::now(), session.game.size());
        let &Self { color, focus, .. } = self;
        let question = match self.until {
            Until::MoveIsPlayed => Question::Move(session.request(color)),
            Until::NextCommand => {
                let budget = Budget::Visits(session.visits.unwrap_or(MOST_VISITS));
                Question::Analysis(AnalysisRequest { color, budget, focus })
            }
        };
        session.engine.ask(&session.game, question);
        let mut reported = start;
        let answer = loop {
            if let Some(answer) = session.engine.think(SLICE) {
                break answer;
            }
            if self.until == Until::NextCommand && inbox.has_input() {
                session.engine.stop();
                return Ok(());
            }
            if self.interval.is_some_and(|interval| reported.elapsed() >= interval) {
                reported = Instant::now();
                self.report(session.engine.progress().as_ref(), size, out)?;
            }
        };
        if let Answer::Analysis(analysis) = &answer {
            self.report(Some(analysis), size, out)?;
            while !inbox.has_input() {
                std::thread::sleep(SLICE);
            }
            return Ok(());
        }
        self.report(session.engine.progress().as_ref(), size, out)?;
        writeln!(out, "play {}", session.play_answer(color, &answer, start.elapsed()))
    }

    fn report(
        &self,
        analysis: Option<&Analysis>,
        size: Size,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let Some(analysis) = analysis else { return Ok(()) };
        let tried = analysis.lines.iter().filter(|line| line.candidate.visits > 0).count();
        let shown = tried.max(self.fewest_moves).min(self.most_moves).max(1);
        let stdev = analysis.score_stdev();
        let lines = analysis.lines.iter().take(shown).enumerate();
        let mut parts: Vec<_> =
            lines.map(|(order, line)| self.info(order, line, stdev, size)).collect();
        if self.with_root {
            let Analysis { visits, win, lead, .. } = analysis;
            let values = format!(
                "winrate {:.6} scoreMean {lead:.3} scoreStdev {stdev:.3} scoreLead {lead:.3}",
                win_rate::of(*win)
            );
            parts.push(format!("rootInfo visits {visits} {values}"));
        }
        if self.with_ownership {
            parts.push("ownership".into());
            parts.extend(
                size.points().map(|p| format!("{:.4}", analysis.ownership.of(self.color, p))),
            );
        }
        writeln!(out, "{}", parts.join(" "))?;
        out.flush()
    }

    /// Clients take all that follows `pv` as moves, so it comes last.
    fn info(
        &self,
        order: usize,
        Line { candidate, moves }: &Line,
        stdev: f32,
        size: Size,
    ) -> String {
        let (win, prior, lead) = (win_rate::of(candidate.win), candidate.prior, candidate.lead);
        let lcb = win_rate::lcb(candidate.win, candidate.visits);
        let values = match self.dialect {
            Dialect::Leela => {
                let [win, prior, lcb] = [win, prior, lcb].map(|share| (share * 1e4).round() as u32);
                format!("winrate {win} prior {prior} lcb {lcb}")
            }
            Dialect::Kata => format!(
                "winrate {win:.6} scoreMean {lead:.3} scoreStdev {stdev:.3} scoreLead {lead:.3} prior {prior:.6} lcb {lcb:.6}"
            ),
        };
        let line: Vec<_> = moves.iter().map(|play| play.name(size)).collect();
        let (name, visits) = (candidate.play.name(size), candidate.visits);
        format!("info move {name} visits {visits} {values} order {order} pv {}", line.join(" "))
    }
}

fn interval(arguments: &mut Arguments) -> Result<Duration, String> {
    let parse = |word: &str| Duration::try_from_secs_f64(word.parse::<f64>().ok()? / 100.0).ok();
    arguments.next("an interval in centiseconds", parse)
}
