//! Converts between ranks, handicap stones and komi. A rank is one stone on 19 x 19, and less on a
//! smaller board, in proportion to its area.

use rules::{Color, Game, Size};
use worker::{Level, Rank};

use crate::session::{Choices, Setup, Terms};

const POINTS_PER_STONE: f32 = 14.0;
/// Hard has no rank. For the player's rating it counts as three ranks above 5 dan.
const HARD_STEPS: f32 = 37.0;

fn points_per_rank(size: Size) -> f32 {
    POINTS_PER_STONE * size.area() as f32 / Size::NINETEEN.area() as f32
}

fn steps(level: Level) -> f32 {
    level.rank().map_or(HARD_STEPS, |rank| rank.steps().into())
}

/// What the stones after Black's first are worth.
fn head_start(handicap: u16) -> f32 {
    POINTS_PER_STONE * f32::from(handicap.saturating_sub(1))
}

/// The rank that has an even chance against `level` in this game.
pub fn opposition(level: Level, player: Color, game: &Game) -> f32 {
    let black_lead = head_start(game.handicap()) + game.rules().name.komi() - game.komi();
    steps(level) - player.sign() * black_lead / points_per_rank(game.size())
}

/// The nearest level, with the handicap and the komi that make up the rest. The player is Black.
pub fn even_game(own: f32, size: Size) -> Choices {
    let nearest = Level::of(Rank::nearest(own));
    let level = if HARD_STEPS - own < own - steps(nearest) { Level::HARD } else { nearest };
    let needed = (steps(level) - own) * points_per_rank(size);
    let stones = (1.0 + needed / POINTS_PER_STONE) as u8;
    let handicap = if stones < 2 { 0 } else { stones.min(Setup::most_handicap(size)) };
    let komi = Game::EVEN_KOMI + (head_start(handicap.into()) - needed).round();
    let plain = Choices { size, level: Some(level), handicap, ..Choices::default() };
    let komi = Some(komi).filter(|&komi| (komi - plain.komi()).abs() > 1.0);
    Choices { terms: Terms { komi, ..Terms::default() }, ..plain }
}
