//! The live analysis of one position. It searches in short rounds, and each keeps the last one's tree.

use std::time::Duration;

use rules::{Color, Game, Move};
use sgf::Node;
use worker::{Analysis, AnalysisRequest, Budget, Query, Question};

/// Holds [`Findings::write`].
pub const ANALYSIS_PROPERTY: &str = "HSA";
/// The first round is just long enough to put moves on the board.
const FIRST_VISITS: u32 = 8;
const ROUND: Duration = Duration::from_millis(500);
/// The search stops after this many rounds, or visits.
const MOST_ROUNDS: u32 = 40;
const MOST_VISITS: u32 = 5000;
const MOST_MOVES: usize = 5;
const LONGEST_LINE: usize = 10;
/// A move is shown if it has this share of the best one's visits.
const LEAST_VISIT_SHARE: f32 = 0.02;
/// Ownership is stored as one of this many letters to each side of `m`, which is nobody's.
const OWNERSHIP_STEPS: f32 = 10.0;

/// A move with its line. The values are the mover's.
#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    pub lead: f32,
    /// In percent.
    pub chance: f32,
    pub line: Vec<Move>,
}

impl Suggestion {
    /// Such as "+3.2" and "61%".
    pub fn figures(&self) -> [String; 2] {
        let sign = if self.lead > 0.0 { "+" } else { "" };
        // A large lead has no room for its tenths on a point of the board.
        let lead = if self.lead.abs() < 10.0 { self.lead } else { self.lead.round() };
        [format!("{sign}{}", lead + 0.0), format!("{}%", self.chance)]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    pub visits: u32,
    /// Whether the search has used its budget.
    pub is_final: bool,
    /// The best first. There is at least one, and each has a move.
    pub moves: Vec<Suggestion>,
    ownership: String,
}

fn header(game: &Game) -> String {
    format!("1,{},{},{},", game.komi(), game.rules().name.id(), game.to_move().letter())
}

impl Findings {
    fn of(analysis: &Analysis) -> Option<Self> {
        let least =
            (LEAST_VISIT_SHARE * analysis.lines.first()?.candidate.visits as f32).ceil() as u32;
        let searched = analysis.lines.iter().filter(|line| line.candidate.visits >= least);
        let moves = searched.take(MOST_MOVES).map(|line| Suggestion {
            lead: (10.0 * line.candidate.lead).round() / 10.0,
            chance: (50.0 * (1.0 + line.candidate.win)).round(),
            line: line.moves.iter().copied().take(LONGEST_LINE).collect(),
        });
        let letter = |point| {
            let steps = (OWNERSHIP_STEPS * analysis.ownership.of(Color::Black, point)).round();
            char::from(b'm'.saturating_add_signed(steps as i8))
        };
        let ownership = analysis.ownership.size().points().map(letter).collect();
        Some(Self { visits: analysis.visits, is_final: false, moves: moves.collect(), ownership })
    }

    /// From Black's view, for the point at this place of `Size::points`.
    pub fn ownership(&self, index: usize) -> f32 {
        let letter = self.ownership.as_bytes().get(index).copied().unwrap_or(b'm');
        ((f32::from(letter) - f32::from(b'm')) / OWNERSHIP_STEPS).clamp(-1.0, 1.0)
    }

    /// Black's lead, and Black's chance from 0 to 1.
    pub fn score(&self, to_move: Color) -> (f32, f32) {
        let (best, sign) = (&self.moves[0], to_move.sign());
        (sign * best.lead, 0.5 + sign * (best.chance / 100.0 - 0.5))
    }

    /// The format, which is 1, the komi, the rules, the side to move, the visits, 1 if it is final, and
    /// the ownership. Then `;` before each move's lead, chance and line. Every later release must read it.
    fn write(&self, game: &Game) -> String {
        let suggestion = |Suggestion { lead, chance, line }: &Suggestion| {
            let names: Vec<_> = line.iter().map(|play| play.name(game.size())).collect();
            format!(";{lead},{chance},{}", names.join(" "))
        };
        let moves: String = self.moves.iter().map(suggestion).collect();
        format!(
            "{}{},{},{}{moves}",
            header(game),
            self.visits,
            u8::from(self.is_final),
            self.ownership
        )
    }

    /// Returns `None` if the node has none, or one for another komi or other rules.
    pub fn read(node: &Node, game: &Game) -> Option<Self> {
        let text = node.text(ANALYSIS_PROPERTY)?;
        let mut items = text.strip_prefix(&header(game))?.split(';');
        let (visits, rest) = items.next()?.split_once(',')?;
        let (is_final, ownership) = rest.split_once(',')?;
        let figure = |text: &str| text.parse().ok().filter(|value: &f32| value.abs() < 2000.0);
        let suggestion = |item: &str| {
            let (lead, rest) = item.split_once(',')?;
            let (chance, names) = rest.split_once(',')?;
            let line =
                names.split(' ').take(LONGEST_LINE).map(|name| Move::parse(name, game.size()).ok());
            let (lead, chance) = (figure(lead)?, figure(chance)?.clamp(0.0, 100.0));
            Some(Suggestion { lead, chance, line: line.collect::<Option<_>>()? })
        };
        let moves: Vec<_> = items.take(MOST_MOVES).map(suggestion).collect::<Option<_>>()?;
        let (visits, is_final, ownership) =
            (visits.parse().ok()?, is_final == "1", ownership.into());
        (!moves.is_empty()).then_some(Self { visits, is_final, moves, ownership })
    }
}

#[derive(Default)]
pub struct LiveAnalysis {
    pub findings: Option<Findings>,
    rounds: u32,
    /// The visits of the findings that were last stored.
    stored_visits: u32,
}

impl LiveAnalysis {
    pub fn at(node: &Node, game: &Game) -> Self {
        let findings = Findings::read(node, game);
        Self {
            stored_visits: findings.as_ref().map_or(0, |stored| stored.visits),
            findings,
            rounds: 0,
        }
    }

    /// Whether it has too little to show yet to give way to other work.
    pub fn is_urgent(&self) -> bool {
        self.stored_visits == 0
    }

    pub fn is_running(&self) -> bool {
        self.rounds < MOST_ROUNDS
            && self.findings.as_ref().is_none_or(|findings| !findings.is_final)
    }

    pub fn query(&self, game: &Game) -> Option<Query> {
        let budget = if self.findings.is_none() {
            Budget::Visits(FIRST_VISITS)
        } else {
            Budget::Time(ROUND)
        };
        let question =
            Question::Analysis(AnalysisRequest { color: game.to_move(), budget, focus: None });
        self.is_running().then(|| Query { game: game.clone(), question })
    }

    /// Returns the text to store, whenever the visits have grown by half and at the end.
    pub fn take(&mut self, analysis: &Analysis, game: &Game) -> Option<String> {
        self.rounds += 1;
        if self.findings.as_ref().is_none_or(|known| analysis.visits >= known.visits) {
            self.findings = Findings::of(analysis);
        }
        let findings = self.findings.as_mut()?;
        findings.is_final = self.rounds >= MOST_ROUNDS || findings.visits >= MOST_VISITS;
        let has_grown = self.rounds > 1 && findings.visits / 3 >= self.stored_visits / 2;
        (findings.is_final || has_grown).then(|| {
            self.stored_visits = findings.visits;
            findings.write(game)
        })
    }
}
