//! The running result of a match, from the first engine's view.

use std::fmt;

/// The normal quantile for 95%.
const Z: f64 = 1.959_964;

#[derive(Default)]
pub struct Standing {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    /// Games that were replaced after a crash or a hang.
    pub void: u32,
}

impl Standing {
    pub fn games(&self) -> u32 {
        self.wins + self.losses + self.draws
    }

    fn share(&self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(self.games())
    }

    /// Wilson's 95% interval for the share of wins, which holds up near 0 and 100%.
    fn interval(&self) -> [f64; 2] {
        let (share, games) = (self.share(), f64::from(self.games()));
        let center = share + Z * Z / (2.0 * games);
        let spread = Z * (share * (1.0 - share) / games + (Z / (2.0 * games)).powi(2)).sqrt();
        [-spread, spread].map(|side| ((center + side) / (1.0 + Z * Z / games)).clamp(0.0, 1.0))
    }
}

fn elo(share: f64) -> String {
    match share {
        ..1e-9 => "-inf".into(),
        0.999_999_999.. => "+inf".into(),
        _ => format!("{:+.0}", 400.0 * (share / (1.0 - share)).log10()),
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { wins, losses, draws, void } = self;
        write!(f, "A won {wins} of {} games and B won {losses}", self.games())?;
        writeln!(f, " ({draws} drawn, {void} void and replaced)")?;
        if self.games() > 0 {
            let (share, [low, high]) = (self.share(), self.interval());
            let [percent, from, to] = [share, low, high].map(|share| 100.0 * share);
            writeln!(f, "A's score: {percent:.1}% (95% interval {from:.1}% to {to:.1}%)")?;
            writeln!(f, "A's Elo:   {} (95% interval {} to {})", elo(share), elo(low), elo(high))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thirty_wins_of_fifty() {
        let text = Standing { wins: 30, losses: 20, ..Standing::default() }.to_string();
        assert!(text.contains("60.0% (95% interval 46.2% to 72.4%)"), "{text}");
        assert!(text.contains("+70 (95% interval -27 to +167)"), "{text}");
    }

    #[test]
    fn a_clean_sweep_has_only_a_lower_bound() {
        let text = Standing { wins: 10, ..Standing::default() }.to_string();
        assert!(text.contains("+inf (95% interval +166 to +inf)"), "{text}");
    }
}
