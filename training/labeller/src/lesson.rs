//! One game that the teacher watches: how it starts, how its komi drifts, and when it stops.

use engine::neural::Reading;
use engine::simulated_move;
use fastrand::Rng;
use rules::{ByColor, Color, Game, Move, Size, handicap_points};

use crate::style::Style;

/// The shares of games with a handicap, with another komi, and with a start by simulated moves.
/// Those leave weak groups, big eyes and seki all over the board, for the teacher to play out.
const HANDICAP: f32 = 0.1;
const OTHER_KOMI: f32 = 0.15;
const SIMULATED_START: f32 = 0.2;
/// The share of games whose komi follows the lead, so that the result stays in doubt.
const KEPT_CLOSE: f32 = 0.65;
/// This over the board's lines is the share of games that are played out, however lopsided. The rest
/// stop when they are decided, or a large board's labels would mostly be of games that are over.
const PLAYED_OUT: f32 = 4.0;
/// A game is decided by a lead on the board of this many points a line, or by this mean hold.
const DECISIVE_LEAD: f32 = 2.2;
const DECISIVE_HOLD: f32 = 0.92;
/// The chance, at each move, that a game stops once it may.
const STOP: f32 = 0.2;
/// The chance that a decided game goes back to its middle instead, which spares labelling an opening.
const REPLAYED: f32 = 0.6;

pub struct Lesson {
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

impl Lesson {
    pub fn new(size: Size, rng: &mut Rng) -> Self {
        let stones = handicap_points(size, rng.u8(2..=(size.lines() / 2).clamp(2, 9)));
        let stones = stones.filter(|_| rng.f32() < HANDICAP);
        let mut game = stones.map_or(Game::new(size), |stones| Game::with_handicap(size, stones));
        if rng.f32() < OTHER_KOMI {
            game.set_komi((2.0 * (5.0 + 6.0 * noise(rng))).round() / 2.0);
        }
        let is_simulated = rng.f32() < SIMULATED_START;
        if is_simulated {
            for _ in 0..rng.usize(size.area() / 3..size.area()) {
                let color = game.to_move();
                let play = simulated_move(&game, color, rng);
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
    pub fn go_on(&mut self, reading: &Reading, rng: &mut Rng) -> bool {
        let (size, color) = (self.game.size(), self.game.to_move());
        if self.is_kept_close && reading.win.abs() > 0.85 && rng.f32() < 0.3 {
            // The teacher has seen little of komi beyond this.
            let most = 3.0 * f32::from(size.lines());
            let fair = self.game.komi() + reading.lead + noise(rng);
            self.game.set_komi(to_half_points(fair.clamp(-most, most)));
        }
        let play = self.styles[color].choose(&self.game, reading, rng);
        self.game.play_unchecked(color, play);

        let is_over = self.game.passes() >= 3 || self.game.turns().len() >= 2 * size.area();
        let stops = is_over || self.may_stop(reading) && rng.f32() < STOP;
        if stops && !self.is_played_out && rng.f32() < REPLAYED {
            let length = self.game.turns().len();
            for _ in 0..rng.usize(length / 4..=2 * length / 3) {
                self.game.undo();
            }
            return true;
        }
        !stops
    }

    fn may_stop(&self, reading: &Reading) -> bool {
        let size = self.game.size();
        let mut holds = size.points().map(|point| reading.ownership.of(Color::Black, point).abs());
        if self.is_played_out {
            return holds.all(|hold| hold > 0.9);
        }
        (reading.lead + self.game.komi()).abs() > DECISIVE_LEAD * f32::from(size.lines())
            || holds.sum::<f32>() > DECISIVE_HOLD * size.area() as f32
    }
}
