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
const KEPT_CLOSE: f32 = 0.55;
/// The chance, at each move, that a game stops once every point is settled.
const STOP_WHEN_SETTLED: f32 = 0.2;

pub struct Lesson {
    pub game: Game,
    styles: ByColor<Style>,
    is_kept_close: bool,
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
        Self { game, styles, is_kept_close: rng.f32() < KEPT_CLOSE }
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

        let is_settled = size.points().all(|p| reading.ownership.of(Color::Black, p).abs() > 0.9);
        let stops = is_settled && rng.f32() < STOP_WHEN_SETTLED;
        !stops && self.game.passes() < 3 && self.game.turns().len() < 2 * size.area()
    }
}
