//! 3 x 3 convolutions by Winograd's method: the board is cut into tiles, and a transform turns each
//! into terms that need one product apiece. A 5 x 5 tile takes 49 products in place of 225.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::matmul::{Matrix, Multiplicand};
use super::operand::Operand;
use super::plane::{Output, PACK, Pack, Plane, grown, parts};
use super::pointwise::Affine;
use super::tile::{Tile, from_terms, gains, to_terms};
use super::{Kernel, Scratch, Tiles};

/// A 3 x 3 filter, as one matrix for each term.
pub struct Winograd {
    pub tile: Tile,
    pub terms: Vec<Matrix>,
}

impl Winograd {
    /// `taps` takes an input and an output. The counts are in packs.
    pub fn new(
        tile: Tile,
        inputs: usize,
        outputs: usize,
        taps: impl Fn(usize, usize) -> [[f32; 3]; 3],
    ) -> Self {
        let transform = tile.filter_transform();
        let dot = |a: [f64; 3], b: [f64; 3]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
        let blank = |_| Matrix::new(inputs, outputs, |_, _| 0.0);
        let mut terms: Vec<Matrix> = (0..transform.len().pow(2)).map(blank).collect();
        for input in 0..inputs * PACK {
            for output in 0..outputs * PACK {
                let taps = taps(input, output).map(|row| row.map(f64::from));
                for (column, &across) in transform.iter().enumerate() {
                    let rows = taps.map(|row| dot(row, across));
                    for (row, &down) in transform.iter().enumerate() {
                        let term = &mut terms[row * transform.len() + column];
                        term.set(input, output, dot(rows, down) as f32);
                    }
                }
            }
        }
        Self { tile, terms }
    }
}

/// The dimensions of a batch of boards, and of its buffers of terms and products. Each buffer has a
/// slot for each term, and a slot has a row for each tile.
#[derive(Clone, Copy)]
struct Layout {
    side: usize,
    boards: usize,
    /// The packs from one slot to the next.
    slot: usize,
    /// In packs.
    inputs: usize,
    outputs: usize,
}

impl Kernel {
    /// Convolves boards of `side` lines. With `norm`, which must be a ReLU, it applies that first.
    pub(crate) fn convolve(
        self,
        side: usize,
        from: (&Plane, Option<&Affine>),
        filter: &Winograd,
        (to, output): (&mut Plane, Output),
        Scratch { floats, pairs, tiles }: &mut Scratch,
    ) {
        let Matrix { inputs, outputs, .. } = filter.terms[0];
        let boards = from.0.rows / (side * side);
        let rows = boards * filter.tile.count(side);
        // An odd distance keeps the slots from competing for the same cache sets.
        let slot = (rows * inputs.max(outputs)) | 1;
        let layout = Layout { side, boards, slot, inputs, outputs };
        grown(&mut tiles.half, inputs);
        grown(&mut tiles.scales, rows);
        grown(&mut tiles.products, filter.terms.len() * slot);
        if output == Output::Replace {
            to.reshape(from.0.rows, outputs);
        }
        match self.has_integers {
            true => self.multiply_terms(layout, from, filter, pairs, tiles),
            false => self.multiply_terms(layout, from, filter, floats, tiles),
        }
        match filter.tile {
            Tile::Three => {
                dispatch!(self.level, simd => gather::<_, 3>(simd, layout, tiles, to, output))
            }
            Tile::Five => {
                dispatch!(self.level, simd => gather::<_, 5>(simd, layout, tiles, to, output))
            }
        }
    }

    fn multiply_terms<P: Multiplicand>(
        self,
        layout: Layout,
        from: (&Plane, Option<&Affine>),
        filter: &Winograd,
        terms: &mut Vec<P>,
        tiles: &mut Tiles,
    ) {
        let Layout { side, boards, slot, inputs, outputs } = layout;
        let terms = grown(terms, filter.terms.len() * slot);
        match filter.tile {
            Tile::Three => {
                dispatch!(self.level, simd => spread::<_, P, 3>(simd, layout, from, terms, tiles))
            }
            Tile::Five => {
                dispatch!(self.level, simd => spread::<_, P, 5>(simd, layout, from, terms, tiles))
            }
        }
        let (rows, span) = (boards * filter.tile.count(side), filter.tile.side() + 2);
        let gains = gains(filter.tile.side());
        for (term, matrix) in filter.terms.iter().enumerate() {
            let from = &terms[term * slot..][..rows * inputs];
            let gain = gains[term / span] * gains[term % span];
            let to = (&mut tiles.products[term * slot..], outputs, Output::Replace);
            self.multiply_rows((from, gain), (matrix, filter.terms.get(term + 1)), to);
        }
    }
}

impl Layout {
    /// Each tile's board, top row and left column.
    #[inline(always)]
    fn corner<const TILE: usize>(self, tile: usize) -> (usize, usize, usize) {
        let across = self.side.div_ceil(TILE);
        (tile / (across * across), tile / across % across * TILE, tile % across * TILE)
    }

    #[inline(always)]
    fn tiles<const TILE: usize>(self) -> usize {
        self.boards * self.side.div_ceil(TILE).pow(2)
    }
}

/// Transforms each tile, with a border of one point, into its terms.
#[inline(always)]
#[expect(clippy::needless_range_loop, reason = "constant ranges unroll into registers")]
fn spread<S: Simd, P: Operand, const TILE: usize>(
    simd: S,
    layout: Layout,
    (from, norm): (&Plane, Option<&Affine>),
    terms: &mut [P],
    Tiles { half, scales, .. }: &mut Tiles,
) {
    let (Layout { side, slot, inputs, .. }, points, width) = (layout, from.packs(), from.width);
    let (zero, half) = (S::f32s::splat(simd, 0.0), &mut half[..inputs]);
    let inverse_gains = gains(TILE).map(f32::recip);
    for tile in 0..layout.tiles::<TILE>() {
        let (board, top, left) = layout.corner::<TILE>(tile);
        // Floats are compared by their bits, which every processor does in one instruction. Without
        // a sign, the greatest bits are those of the most negative float, if there is one.
        let mut highest = (zero + 1e-20).bitcast::<S::i32s>();
        let mut lowest = zero.bitcast::<S::u32s>();
        for (pack, half) in half.iter_mut().enumerate() {
            let (scale, bias, floor) = match norm {
                Some(norm) => (norm.scale[pack], norm.bias[pack], 0),
                None => (Pack([1.0; PACK]), Pack::default(), i32::MIN),
            };
            for y in 0..TILE + 2 {
                // Off the board, these wrap around to large numbers.
                let row = (top + y).wrapping_sub(1);
                for part in 0..parts::<S>() {
                    let (scale, bias) = (scale.load(simd, part), bias.load(simd, part));
                    let mut line = [zero; 7];
                    if row < side {
                        let start = (board * side + row) * side;
                        for x in 0..TILE + 2 {
                            let column = (left + x).wrapping_sub(1);
                            if column < side {
                                let point = &points[(start + column) * width + pack];
                                let normed = point.load(simd, part).mul_add(scale, bias);
                                let bits = normed.bitcast::<S::i32s>().max(floor);
                                line[x] = bits.bitcast();
                                highest = highest.max(bits);
                                lowest = lowest.max(bits.bitcast::<S::u32s>());
                            }
                        }
                        line = to_terms::<S, TILE>(line);
                    }
                    for x in 0..TILE + 2 {
                        half[x][y].store::<S>(part, line[x]);
                    }
                }
            }
        }
        let range = highest.bitcast::<S::f32s>().reduce_max()
            - lowest.bitcast::<S::f32s>().reduce_min().min(0.0);
        let factor = P::LARGEST.map_or(1.0, |largest| largest / range);
        scales[tile] = factor.recip();
        for (pack, half) in half.iter().enumerate() {
            for x in 0..TILE + 2 {
                let mut column = [Pack::default(); 7];
                for part in 0..parts::<S>() {
                    let mut line = [zero; 7];
                    for y in 0..TILE + 2 {
                        line[y] = half[x][y].load(simd, part);
                    }
                    line = to_terms::<S, TILE>(line);
                    for y in 0..TILE + 2 {
                        column[y].store::<S>(part, line[y]);
                    }
                }
                for y in 0..TILE + 2 {
                    let at = (y * (TILE + 2) + x) * slot + tile * inputs + pack;
                    terms[at] =
                        P::of(simd, &column[y], factor * inverse_gains[x] * inverse_gains[y]);
                }
            }
        }
    }
}

/// Transforms each tile's products back into its points.
#[inline(always)]
#[expect(clippy::needless_range_loop, reason = "constant ranges unroll into registers")]
fn gather<S: Simd, const TILE: usize>(
    simd: S,
    layout: Layout,
    Tiles { products, scales, .. }: &Tiles,
    to: &mut Plane,
    output: Output,
) {
    let Layout { side, slot, outputs, .. } = layout;
    let (zero, width, points) = (S::f32s::splat(simd, 0.0), to.width, to.packs_mut());
    let mut half = [[zero; 7]; 7];
    for tile in 0..layout.tiles::<TILE>() {
        let (board, top, left) = layout.corner::<TILE>(tile);
        let scale = scales[tile];
        for vector in 0..outputs * parts::<S>() {
            let pack = vector / parts::<S>();
            for x in 0..TILE + 2 {
                let mut line = [zero; 7];
                for y in 0..TILE + 2 {
                    let at = (y * (TILE + 2) + x) * slot + tile * outputs + pack;
                    line[y] = products[at].load(simd, vector);
                }
                line = from_terms::<S, TILE>(line);
                for y in 0..TILE {
                    half[y][x] = line[y];
                }
            }
            for y in 0..TILE.min(side - top) {
                let line = from_terms::<S, TILE>(half[y]);
                let start = (board * side + top + y) * side + left;
                for x in 0..TILE {
                    if left + x < side {
                        let point = &mut points[(start + x) * width + pack];
                        let base =
                            if output == Output::Add { point.load(simd, vector) } else { zero };
                        point.store::<S>(vector, line[x].mul_add(scale, base));
                    }
                }
            }
        }
    }
}
