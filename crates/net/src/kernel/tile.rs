//! Winograd's tiles, and the transforms of one line of a tile.

use fearless_simd::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// Its weights take 25/9 of the file's.
    Three,
    /// The fewest products on all the usual boards, but its weights take 49/9 of the file's.
    Five,
}

impl Tile {
    /// Where the polynomials are sampled. Infinity comes last, and is implied.
    fn samples(self) -> &'static [f64] {
        match self {
            Self::Three => &[0.0, 1.0, -1.0, 2.0],
            Self::Five => &[0.0, 1.0, -1.0, 2.0, -2.0, 0.5],
        }
    }

    pub fn side(self) -> usize {
        self.samples().len() - 1
    }

    /// How many tiles cover a board.
    pub fn count(self, side: usize) -> usize {
        side.div_ceil(self.side()).pow(2)
    }

    /// What each of a filter's three taps gives to each term.
    pub(super) fn filter_transform(self) -> Vec<[f64; 3]> {
        let samples = self.samples();
        let term = |&x: &f64| {
            let norm: f64 = samples.iter().filter(|&&y| y != x).map(|y| x - y).product();
            [1.0, x, x * x].map(|power| power / norm)
        };
        samples.iter().map(term).chain([[0.0, 0.0, 1.0]]).collect()
    }
}

/// Room for one line of the largest tile.
type Line<S> = [<S as Simd>::f32s; 7];

/// `a * factor + b`.
#[inline(always)]
fn fma<S: Simd>(a: S::f32s, factor: f32, b: S::f32s) -> S::f32s {
    a.mul_add(factor, b)
}

/// From `TILE + 2` inputs to as many terms. Each term's coefficients are those of the polynomial
/// whose roots are the other samples. `e` has the last sample's factor, which the others share.
#[inline(always)]
pub fn to_terms<S: Simd, const TILE: usize>(d: Line<S>) -> Line<S> {
    let mut e = d;
    for at in 0..=TILE {
        e[at] = fma::<S>(d[at], if TILE == 3 { -2.0 } else { -0.5 }, d[at + 1]);
    }
    if TILE == 3 {
        return [e[2] - e[0], e[2] + e[1], e[2] - e[1], d[3] - d[1], e[3] - e[1], d[0], d[0]];
    }
    let (even_one, odd_one) = (fma::<S>(e[2], -4.0, e[4]), fma::<S>(e[1], -4.0, e[3]));
    let (even_two, odd_two) = (e[4] - e[2], e[3] - e[1]);
    [
        fma::<S>(e[0], 4.0, fma::<S>(e[2], -5.0, e[4])),
        even_one + odd_one,
        even_one - odd_one,
        fma::<S>(odd_two, 2.0, even_two),
        fma::<S>(odd_two, -2.0, even_two),
        fma::<S>(d[1], 4.0, fma::<S>(d[3], -5.0, d[5])),
        fma::<S>(e[1], 4.0, fma::<S>(e[3], -5.0, e[5])),
    ]
}

/// The gain of each term of a line. No term of a tile is larger than the range of the tile's inputs,
/// times its row's gain and its column's. A gain is the L1 norm of the term's coefficients, divided
/// by the square root of two, since about half of the coefficients are negative.
pub const fn gains(tile: usize) -> [f32; 7] {
    if tile == 3 {
        [4.25, 3.17, 4.25, 1.42, 4.25, 1.0, 1.0]
    } else {
        [10.61, 7.39, 9.9, 4.95, 4.95, 7.08, 10.61]
    }
}

/// From `TILE + 2` products to `TILE` outputs. Output `n` weighs each by its sample to the `n`.
#[inline(always)]
pub fn from_terms<S: Simd, const TILE: usize>(m: Line<S>) -> Line<S> {
    let (even_one, odd_one) = (m[1] + m[2], m[1] - m[2]);
    let mut y = m;
    if TILE == 3 {
        y[0] = m[0] + even_one + m[3];
        y[1] = fma::<S>(m[3], 2.0, odd_one);
        y[2] = fma::<S>(m[3], 4.0, even_one + m[4]);
        return y;
    }
    let (even_two, odd_two) = (m[3] + m[4], m[3] - m[4]);
    y[0] = m[0] + m[5] + (even_one + even_two);
    y[1] = fma::<S>(m[5], 0.5, fma::<S>(odd_two, 2.0, odd_one));
    y[2] = fma::<S>(m[5], 0.25, fma::<S>(even_two, 4.0, even_one));
    y[3] = fma::<S>(m[5], 0.125, fma::<S>(odd_two, 8.0, odd_one));
    y[4] = fma::<S>(m[5], 0.0625, fma::<S>(even_two, 16.0, even_one + m[6]));
    y
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;

    fn check_gains<S: Simd, const TILE: usize>(simd: S) {
        let coefficient = |term: usize, input: usize| {
            let line = std::array::from_fn(|at| S::f32s::splat(simd, f32::from(at == input)));
            to_terms::<S, TILE>(line)[term].reduce_max()
        };
        let pairs = || (0..TILE + 2).flat_map(|y| (0..TILE + 2).map(move |x| (y, x)));
        for (row, column) in pairs() {
            let all = || pairs().map(|(y, x)| coefficient(row, y) * coefficient(column, x));
            let [most, least] =
                [f32::max, f32::min].map(|keep| all().map(|c| keep(c, 0.0)).sum::<f32>());
            let share = most.max(-least) / (gains(TILE)[row] * gains(TILE)[column]);
            assert!((0.8..=1.0).contains(&share), "term {row}, {column} of {TILE}: {share}");
        }
    }

    #[test]
    fn the_gains_bound_every_term_closely() {
        dispatch!(Level::new(), simd => check_gains::<_, 3>(simd));
        dispatch!(Level::new(), simd => check_gains::<_, 5>(simd));
    }
}
