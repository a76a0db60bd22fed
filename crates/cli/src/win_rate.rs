//! Win rates from 0 to 1, as the protocols have them. The engine's run from -1 to 1.

pub fn of(win: f32) -> f32 {
    ((1.0 + win) / 2.0).clamp(0.0, 1.0)
}

/// The lower confidence bound: two standard errors below the mean, if each visit were a game.
pub fn lcb(win: f32, visits: u32) -> f32 {
    let rate = of(win);
    (rate - 2.0 * (rate * (1.0 - rate) / visits.max(1) as f32).sqrt()).max(0.0)
}
