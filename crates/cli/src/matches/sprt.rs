//! Wald's sequential probability ratio test, which ends a match as soon as its result is clear.

use std::fmt;
use std::str::FromStr;

use super::standing::Standing;

/// The log-likelihood ratio at which either hypothesis is accepted: ln(0.95 / 0.05), for 5% errors.
const BOUND: f64 = 2.944;

/// The two hypotheses: the first engine is `low` Elo stronger than the second, or `high`.
#[derive(Clone, Copy)]
pub struct Sprt {
    low: f64,
    high: f64,
    /// The ratio so far. It stays once it has passed a bound, whatever the games under way bring.
    ratio: f64,
}

impl FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let elo = |text: &str| text.parse().ok().filter(|elo: &f64| elo.abs() <= 1000.0);
        match text.split_once(',').and_then(|(low, high)| elo(low).zip(elo(high))) {
            Some((low, high)) if low < high => Ok(Self { low, high, ratio: 0.0 }),
            _ => Err("expected two Elo differences within 1000, the lower first, such as 0,30"),
        }
    }
}

impl Sprt {
    /// A draw counts as half a win and half a loss.
    pub fn update(&mut self, standing: &Standing) {
        if !self.is_decided() {
            let [low, high] =
                [self.low, self.high].map(|elo| 1.0 / (1.0 + 10f64.powf(-elo / 400.0)));
            let [wins, losses] = [standing.wins, standing.losses]
                .map(|games| f64::from(games) + f64::from(standing.draws) / 2.0);
            self.ratio = wins * (high / low).ln() + losses * ((1.0 - high) / (1.0 - low)).ln();
        }
    }

    pub fn is_decided(&self) -> bool {
        self.ratio.abs() >= BOUND
    }
}

impl fmt::Display for Sprt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { low, high, ratio } = self;
        let (verdict, meaning) = match (self.is_decided(), *ratio > 0.0) {
            (false, _) => ("undecided", "The match ended before the result was clear".into()),
            (true, true) => ("passed", format!("A's Elo is above {low:+}")),
            (true, false) => ("failed", format!("A's Elo is below {high:+}")),
        };
        write!(f, "SPRT:      {verdict} ({high:+} Elo against {low:+}, ")?;
        writeln!(f, "log-likelihood ratio {ratio:.2}, bounds ±{BOUND:.2})")?;
        writeln!(f, "           {meaning}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_errs_about_one_time_in_twenty_under_either_hypothesis() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut passes = |win_probability| {
            let run = |_: &u32| {
                let (mut sprt, mut standing) =
                    ("0,70".parse::<Sprt>().unwrap(), Standing::default());
                while !sprt.is_decided() {
                    *if rng.f64() < win_probability {
                        &mut standing.wins
                    } else {
                        &mut standing.losses
                    } += 1;
                    sprt.update(&standing);
                }
                sprt.to_string().contains("passed")
            };
            (0..1000).filter(run).count()
        };
        let (even, stronger) = (passes(0.5), passes(0.6));
        assert!((30..70).contains(&even) && (930..970).contains(&stronger), "{even}, {stronger}");
    }
}
