//! Parsers for the values that several commands take.

use std::time::Duration;

const DAY: f64 = 86_400.0;

pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= DAY);
    seconds.map(Duration::from_secs_f64).ok_or(format!("expected seconds above 0 and up to {DAY}"))
}

pub fn komi(text: &str) -> Result<f32, String> {
    text.parse().ok().filter(|komi: &f32| komi.is_finite()).ok_or("expected a number".into())
}

pub fn threads() -> impl clap::builder::TypedValueParser<Value = usize> {
    clap::builder::RangedU64ValueParser::<usize>::new().range(1..=256)
}
