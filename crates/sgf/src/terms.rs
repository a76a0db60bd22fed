//! The terms that a record was played on: its rules, komi and handicap.

use rules::{Color, Move, PointSet, Rules, Scoring, handicap_points, implied_handicap};

use crate::{ROOT, Tree};

const APPLICATION: &str = concat!("Hoshi:", env!("CARGO_PKG_VERSION"));

impl Tree {
    /// The rules that `RU` names, if they are known.
    pub fn rules(&self) -> Option<Rules> {
        self.first_info("RU")?.parse().ok()
    }

    /// In points. Fox writes hundredths, and it and Chinese books count in stones, which are worth two.
    pub fn komi(&self) -> Option<f32> {
        // Sina and Cyberoro have the komi in `KO`.
        let written = self.first_info("KM").or_else(|| self[ROOT].first("KO"))?;
        let written: f32 = written.replace(',', ".").parse().ok()?;
        let is_fox = self[ROOT].text("AP").is_some_and(|application| application.contains("foxwq"));
        if self.is_own() {
            return Some(written).filter(|komi| komi.is_finite());
        }
        if is_fox && written == 0.0 && self.is_even_game() {
            let by_area = self.rules().is_some_and(|rules| rules.scoring == Scoring::Area);
            return Some(if by_area { 7.5 } else { 6.5 });
        }
        let in_hundredths =
            is_fox && written == 50.0 || written.abs() >= 250.0 && written % 25.0 == 0.0;
        let komi = if in_hundredths { written / 100.0 } else { written };
        let in_stones = (2.5..4.5).contains(&komi) && (in_hundredths || komi % 0.5 == 0.25);
        Some(if in_stones { 2.0 * komi } else { komi }).filter(|komi| komi.abs() < 1000.0)
    }

    /// Hoshi's own records mean their komi and handicap just as they state them.
    fn is_own(&self) -> bool {
        self[ROOT].first("AP").is_some_and(|application| application.starts_with("Hoshi:"))
    }

    /// Marks a record as Hoshi's own, if it would otherwise be read with another komi or handicap.
    pub(crate) fn sign_if_misread(&mut self, komi: f32, handicap: u16) {
        if self.komi() != Some(komi) || self.handicap().0 != handicap {
            self[ROOT].set("AP", APPLICATION);
        }
    }

    /// Whether Black had no advantage, and the result does not show that komi was a whole number.
    fn is_even_game(&self) -> bool {
        let margin = self.first_info("RE").and_then(|text| text.split_once('+')?.1.parse().ok());
        self.stated_handicap() == 0
            && self.handicap().0 == 0
            && self[ROOT].first("AB").is_none()
            && margin.is_none_or(|margin: f32| margin.fract() != 0.0)
    }

    fn stated_handicap(&self) -> u16 {
        self.first_info("HA").and_then(|text| text.parse().ok()).unwrap_or(0)
    }

    /// The handicap, and the stones that it implies where the record leaves them out.
    pub(crate) fn handicap(&self) -> (u16, PointSet) {
        let (size, stated) = (self.size(), self.stated_handicap());
        let nodes = || self.onwards(ROOT).map(|id| &self[id]);
        let moves = || nodes().flat_map(|node| node.moves(size));
        let (mut set_up, mut played) = (PointSet::EMPTY, PointSet::EMPTY);
        for node in nodes() {
            set_up |= node.points("AB", size);
            match node.moves(size).next() {
                _ if stated < 2 && node.first("AW").is_some() => return (0, PointSet::EMPTY),
                Some((Color::White, Move::Place(_))) => break,
                Some((Color::Black, Move::Place(point))) => _ = played.insert(point),
                _ => {}
            }
        }
        let stones = set_up | played;
        let fixed = stated.try_into().ok().and_then(|stated| handicap_points(size, stated));
        match fixed {
            _ if stated >= 2 && stones.len() >= stated.into() => (stated, PointSet::EMPTY),
            Some(fixed) if stones.is_empty() && moves().next().is_some() => (stated, fixed),
            _ if set_up.is_empty() && !self.is_own() => {
                (implied_handicap(0, moves()), PointSet::EMPTY)
            }
            _ => (0, PointSet::EMPTY),
        }
    }
}
