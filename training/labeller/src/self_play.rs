//! One self-play game: who plays how, how its komi drifts, and when it stops.

use engine::neural::NetOutput;
use fastrand::Rng;
use rules::{ByColor, Color, Game, Move, Size};

use crate::records::Record;
use crate::rows::Variant;
use crate::shapes::with_shape;
use crate::start::{self, noise};
use crate::style::Style;

/// The shares of games with a rare shape, and with a side that mirrors.
const SHAPED: f32 = 0.12;
const MIRRORED: f32 = 0.015;
/// The share of games whose komi follows the lead, so that the win rate stays near even. With a
/// handicap it is half of this.
const KEPT_CLOSE: f32 = 0.65;
/// This over the board's lines is the share of games that are played out, however lopsided. The rest
/// stop when they are decided, or a large board's labels would mostly be of games that are over.
const PLAYED_OUT: f32 = 4.0;
/// A game is decided by a lead on the board that has grown to this many points a line, or by this
/// mean absolute ownership.
const DECISIVE_LEAD: f32 = 2.2;
const DECISIVE_OWNERSHIP: f32 = 0.92;
/// The probability, at each move, that a decided game stops.
const STOP: f32 = 0.2;
/// The probability that a decided game goes back to its middle instead, which saves labelling an
/// opening.
const REPLAYED: f32 = 0.5;

pub struct SelfPlay {
    pub game: Game,
    pub variant: Variant,
    styles: ByColor<Style>,
    /// The moves of a record that are still to follow, last first.
    script: Vec<Move>,
    /// The move at which a rare shape is drawn on the board.
    shape_at: Option<usize>,
    /// How far either side led on the board at the start.
    first_lead: Option<f32>,
    is_kept_close: bool,
    is_played_out: bool,
}

impl SelfPlay {
    pub fn new(size: Size, records: &[Record], rng: &mut Rng) -> Self {
        let (game, script) = start::draw(size, records, rng);
        let first = Style::draw(rng);
        let mut styles =
            ByColor::from_fn(|_| if rng.f32() < 0.7 { first } else { Style::draw(rng) });
        let has_handicap = game.handicap() > 0;
        if has_handicap && rng.f32() < 0.7 {
            (styles[Color::Black], styles[Color::White]) = (Style::draw(rng), Style::STRONG);
        }
        styles[Color::BOTH[rng.usize(..2)]].mirrors = rng.f32() < MIRRORED;
        let white_advantage = if has_handicap && rng.bool() { 0.5 + 2.3 * rng.f32() } else { 0.0 };
        Self {
            variant: Variant { white_advantage },
            styles,
            script,
            shape_at: (rng.f32() < SHAPED).then(|| rng.usize(..size.area() / 2)),
            first_lead: None,
            is_kept_close: rng.f32() < KEPT_CLOSE / if has_handicap { 2.0 } else { 1.0 },
            is_played_out: rng.f32() < PLAYED_OUT / f32::from(size.lines()),
            game,
        }
    }

    /// Plays a move, and returns whether the game is worth more labels.
    pub fn play_move(&mut self, output: &NetOutput, rng: &mut Rng) -> bool {
        let (size, color) = (self.game.size(), self.game.to_move());
        let is_decided = self.is_decided(output);
        if self.is_kept_close && output.win.abs() > 0.85 && rng.f32() < 0.3 {
            // The teacher has seen little of komi beyond this.
            let most = 4.0 * f32::from(size.lines());
            let fair = (self.game.komi() + output.lead + noise(rng)).clamp(-most, most);
            self.game.set_komi(if rng.f32() < 0.15 { fair.round() } else { fair.floor() + 0.5 });
        }
        let scripted = self.script.pop().filter(|&play| self.game.check(color, play).is_ok());
        let play = scripted.unwrap_or_else(|| self.styles[color].choose(&self.game, output, rng));
        self.game.play_unchecked(color, play);

        let length = self.game.turns().len();
        if self.shape_at.take_if(|at| *at <= length).is_some() {
            (self.game, self.first_lead) = (with_shape(&self.game, rng), None);
            self.script.clear();
            return true;
        }
        let is_over = self.game.passes() >= 3 || length >= 2 * size.area();
        let stops = is_over || is_decided && self.script.is_empty() && rng.f32() < STOP;
        if stops && !self.is_played_out && rng.f32() < REPLAYED {
            self.game = self.game.rewound(rng.usize(length / 3..=3 * length / 4));
            return true;
        }
        !stops
    }

    fn is_decided(&mut self, output: &NetOutput) -> bool {
        let size = self.game.size();
        let mut certainties =
            size.points().map(|point| output.ownership.of(Color::Black, point).abs());
        if self.is_played_out {
            return certainties.all(|certainty| certainty > 0.9);
        }
        let lead = (output.lead + self.game.komi()).abs();
        let first_lead = *self.first_lead.get_or_insert(lead);
        lead > (DECISIVE_LEAD * f32::from(size.lines())).max(1.2 * first_lead)
            || certainties.sum::<f32>() > DECISIVE_OWNERSHIP * size.area() as f32
    }
}
