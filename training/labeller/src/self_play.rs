//! One self-play game of the teacher: how it starts, how its komi drifts, and when it stops.

use engine::neural::NetOutput;
use engine::playout_move;
use fastrand::Rng;
use rules::{ByColor, Color, Game, Move, Size, handicap_points};

use crate::style::Style;

/// The shares of games with a handicap, with another komi, and with a start by playout moves. Those
/// leave weak groups, big eyes and seki all over the board, for the teacher to play out.
const HANDICAP: f32 = 0.1;
const OTHER_KOMI: f32 = 0.15;
const PLAYOUT_START: f32 = 0.2;
/// The share of games whose komi follows the lead, so that the win rate stays near even.
const KEPT_CLOSE: f32 = 0.65;
/// This over the board's lines is the share of games that are played out, however lopsided. The rest
/// stop when they are decided, or a large board's labels would mostly be of games that are over.
const PLAYED_OUT: f32 = 4.0;
/// A game is decided by a lead on the board of this many points a line, or by this mean absolute
/// ownership.
const DECISIVE_LEAD: f32 = 2.2;
const DECISIVE_OWNERSHIP: f32 = 0.92;
/// The probability, at each move, that a decided game stops.
const STOP: f32 = 0.2;
/// The probability that a decided game goes back to its middle instead, which saves labelling an
/// opening.
const REPLAYED: f32 = 0.6;

pub struct SelfPlay {
    pub game: Game,
    styles: ByColor<Style>,
    is_kept_close: bool,
    is_played_out: bool,
}

/// Roughly normal, with a deviation of one.
fn noise(rng: &mut Rng) -> f32 {
    2.0 * (rng.f32() + rng.f32() + rng.f32() - 1.5)
}

fn to_half_points(komi: f32) -> f32 {
    komi.floor() + 0.5
}

impl SelfPlay {
    pub fn new(size: Size, rng: &mut Rng) -> Self {
        let stones = handicap_points(size, rng.u8(2..=(size.lines() / 2).clamp(2, 9)));
        let stones = stones.filter(|_| rng.f32() < HANDICAP);
        let mut game = stones.map_or(Game::new(size), |stones| Game::with_handicap(size, stones));
        if rng.f32() < OTHER_KOMI {
            game.set_komi((2.0 * (5.0 + 6.0 * noise(rng))).round() / 2.0);
        }
        let has_playout_start = rng.f32() < PLAYOUT_START;
        if has_playout_start {
            for _ in 0..rng.usize(size.area() / 3..size.area()) {
                let color = game.to_move();
                let play = playout_move(&game, color, rng);
                if play == Move::Pass || game.play(color, play).is_err() {
                    break;
                }
            }
        }
        let first = Style::draw(rng);
        let styles = ByColor::from_fn(|_| if rng.f32() < 0.7 { first } else { Style::draw(rng) });
        let is_played_out = rng.f32() < PLAYED_OUT / f32::from(size.lines());
        Self { game, styles, is_kept_close: rng.f32() < KEPT_CLOSE, is_played_out }
    }

    /// Plays a move, and returns whether the game is worth more labels.
    pub fn play_move(&mut self, output: &NetOutput, rng: &mut Rng) -> bool {
        let (size, color) = (self.game.size(), self.game.to_move());
        if self.is_kept_close && output.win.abs() > 0.85 && rng.f32() < 0.3 {
            // The teacher has seen little of komi beyond this.
            let most = 3.0 * f32::from(size.lines());
            let fair = self.game.komi() + output.lead + noise(rng);
            self.game.set_komi(to_half_points(fair.clamp(-most, most)));
        }
        let play = self.styles[color].choose(&self.game, output, rng);
        self.game.play_unchecked(color, play);

        let is_over = self.game.passes() >= 3 || self.game.turns().len() >= 2 * size.area();
        let stops = is_over || self.may_stop(output) && rng.f32() < STOP;
        if stops && !self.is_played_out && rng.f32() < REPLAYED {
            let length = self.game.turns().len();
            for _ in 0..rng.usize(length / 4..=2 * length / 3) {
                self.game.undo();
            }
            return true;
        }
        !stops
    }

    fn may_stop(&self, output: &NetOutput) -> bool {
        let size = self.game.size();
        let mut certainties =
            size.points().map(|point| output.ownership.of(Color::Black, point).abs());
        if self.is_played_out {
            return certainties.all(|certainty| certainty > 0.9);
        }
        (output.lead + self.game.komi()).abs() > DECISIVE_LEAD * f32::from(size.lines())
            || certainties.sum::<f32>() > DECISIVE_OWNERSHIP * size.area() as f32
    }
}
