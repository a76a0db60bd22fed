//! Matrix products, where nearly all the time goes.

use std::sync::OnceLock;

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::operand::Operand;
use super::plane::{Output, PACK, Pack, Plane, grown, lanes, parts};
use super::quantized::{Pairs, Quantized, quantize};
use super::{Kernel, Scratch};

/// The rows that are rounded to integers with one scale. They stay in the cache for their product.
const QUANTIZED_ROWS: usize = 96;
/// With up to this many packs of inputs, three strips of integers stay in the L1 cache.
const CACHED_INPUTS: usize = 12;

/// Weights in strips of one pack of outputs. A strip runs through all the inputs, so the inner loop
/// reads memory in order, whatever the width of its vectors.
pub struct Matrix {
    /// Each item is the weights from one pack of inputs to one pack of outputs.
    pub blocks: Vec<[Pack; PACK]>,
    /// Made at its first use.
    quantized: OnceLock<Quantized>,
    /// The numbers of inputs and outputs, in packs.
    pub inputs: usize,
    pub outputs: usize,
}

impl Matrix {
    /// `weight` takes an input and an output. The counts are in packs.
    pub fn new(inputs: usize, outputs: usize, weight: impl Fn(usize, usize) -> f32) -> Self {
        let block = |at: usize| {
            let (input, output) = (at % inputs * PACK, at / inputs * PACK);
            std::array::from_fn(|i| Pack(std::array::from_fn(|o| weight(input + i, output + o))))
        };
        let blocks = (0..inputs * outputs).map(block).collect();
        Self { blocks, quantized: OnceLock::new(), inputs, outputs }
    }

    pub fn set(&mut self, input: usize, output: usize, weight: f32) {
        let block = &mut self.blocks[output / PACK * self.inputs + input / PACK];
        block[input % PACK].0[output % PACK] = weight;
    }

    pub fn len(&self) -> usize {
        self.blocks.len() * PACK * PACK
    }
}

/// An operand for which a matrix has weights.
pub trait Multiplicand: Operand {
    /// A matrix's blocks, and what one step of each output's weights stands for.
    fn weights(matrix: &Matrix) -> (&[Self::Block], &[Pack]);
}

impl Multiplicand for Pack {
    fn weights(matrix: &Matrix) -> (&[Self::Block], &[Pack]) {
        (&matrix.blocks, &[])
    }
}

impl Multiplicand for Pairs {
    fn weights(matrix: &Matrix) -> (&[Self::Block], &[Pack]) {
        let Quantized { blocks, scales } =
            matrix.quantized.get_or_init(|| Quantized::new(&matrix.blocks, matrix.inputs));
        (blocks, scales)
    }
}

impl Kernel {
    /// A dense layer, or a 1 x 1 convolution.
    pub(crate) fn multiply(
        self,
        from: &Plane,
        matrix: &Matrix,
        (to, output): (&mut Plane, Output),
        scratch: &mut Scratch,
    ) {
        if output == Output::Replace {
            to.reshape(from.rows, matrix.outputs);
        }
        let (width, to) = (to.width, to.packs_mut());
        if !self.has_integers {
            return self.multiply_rows((from.packs(), 1.0), (matrix, None), (to, width, output));
        }
        let pairs = grown(&mut scratch.pairs, QUANTIZED_ROWS * matrix.inputs);
        let to = to.chunks_mut(QUANTIZED_ROWS * width);
        for (from, to) in from.packs().chunks(QUANTIZED_ROWS * matrix.inputs).zip(to) {
            let scale = dispatch!(self.level, simd => quantize(simd, from, pairs));
            self.multiply_rows((&pairs[..from.len()], scale), (matrix, None), (to, width, output));
        }
    }

    /// One step of `from` stands for `scale`. The rows of `to` lie `width` apart. `next` is fetched
    /// into the cache meanwhile.
    #[inline(never)]
    pub(super) fn multiply_rows<P: Multiplicand>(
        self,
        (from, scale): (&[P], f32),
        (matrix, next): (&Matrix, Option<&Matrix>),
        (to, width, output): (&mut [Pack], usize, Output),
    ) {
        let Matrix { inputs, outputs, .. } = *matrix;
        let shape = Shape { rows: from.len() / inputs, inputs, outputs, width, output };
        let (blocks, scales) = P::weights(matrix);
        let next = next.map_or(&[][..], |next| P::flattened(P::weights(next).0));
        let product = Product { shape, from, blocks, scales: (scales, scale), to, next };
        dispatch!(self.level, simd => product.run(simd));
    }
}

#[derive(Clone, Copy)]
struct Shape {
    rows: usize,
    /// The inputs, the outputs and the width are in packs.
    inputs: usize,
    outputs: usize,
    width: usize,
    output: Output,
}

struct Product<'a, P: Operand> {
    shape: Shape,
    from: &'a [P],
    blocks: &'a [P::Block],
    /// What one step of each output's weights stands for, and one step of the inputs. Floats have
    /// no use for them.
    scales: (&'a [Pack], f32),
    to: &'a mut [Pack],
    /// The next product's weights that are not fetched yet.
    next: &'a [Pack],
}

impl<P: Operand> Product<'_, P> {
    /// Cuts the outputs into panels, whose sums fill the registers without spilling.
    #[inline(always)]
    fn run<S: Simd>(mut self, simd: S) {
        let vectors = self.shape.outputs * parts::<S>();
        let mut vector = 0;
        while vector < vectors {
            let left = vectors - vector;
            vector += match lanes::<S>() {
                // AVX-512 has 32 registers: 24 sums, 3 weights and an input.
                16 if left == 1 => self.panel::<S, 8, 1>(simd, vector),
                16 if left == 2 || left == 4 => self.panel::<S, 8, 2>(simd, vector),
                16 => self.panel::<S, 8, 3>(simd, vector),
                // AVX2 has 16. A sum of integers is ready in one cycle, so one row keeps it busy.
                8 if P::LARGEST.is_some() && left >= 6 && self.shape.inputs <= CACHED_INPUTS => {
                    self.panel::<S, 1, 6>(simd, vector)
                }
                // Otherwise AVX2 holds 12 sums, 2 weights and an input.
                8 => self.panel::<S, 6, 2>(simd, vector),
                // NEON has 32.
                _ if cfg!(target_arch = "aarch64") => self.panel::<S, 4, 4>(simd, vector),
                // WebAssembly must suit x86's 16, with some to spare for the browser's compiler.
                _ if cfg!(target_arch = "wasm32") => self.panel::<S, 2, 4>(simd, vector),
                // SSE has 16, and needs spare ones for products.
                _ => self.panel::<S, 4, 2>(simd, vector),
            };
        }
    }

    /// All rows of `VECTORS` vectors of outputs. Returns `VECTORS`.
    #[inline(always)]
    fn panel<S: Simd, const ROWS: usize, const VECTORS: usize>(
        &mut self,
        simd: S,
        vector: usize,
    ) -> usize {
        let Shape { rows, inputs, width, output, .. } = self.shape;
        let mut panel = Panel::<S, P, VECTORS> {
            strips: [&self.blocks[..inputs]; VECTORS],
            scales: [S::f32s::splat(simd, 0.0); VECTORS],
            // Only a panel that is narrower than a strip begins inside one.
            first_part: if VECTORS < parts::<S>() { vector % parts::<S>() } else { 0 },
            width,
            output,
        };
        let first_strip = vector / parts::<S>();
        for v in 0..VECTORS {
            let strip = first_strip + v / parts::<S>();
            panel.strips[v] = &self.blocks[strip * inputs..][..inputs];
            if let Some(scale) = self.scales.0.get(strip) {
                panel.scales[v] = scale.load(simd, panel.first_part + v) * self.scales.1;
            }
        }
        let share = (VECTORS * inputs * P::STEPS * ROWS).div_ceil(parts::<S>() * rows);
        let mut row = 0;
        while row < rows {
            let (now, later) = self.next.split_at(share.min(self.next.len()));
            now.iter().for_each(Pack::prefetch);
            self.next = later;
            let (from, to) =
                (&self.from[row * inputs..], &mut self.to[row * width + first_strip..]);
            row += match rows - row {
                // Eight rows go faster as two fours than as a six and two ones.
                left if left >= ROWS && (ROWS, left) != (6, 8) => {
                    panel.block::<ROWS>(simd, from, to)
                }
                4.. if ROWS > 4 => panel.block::<4>(simd, from, to),
                _ => panel.block::<1>(simd, from, to),
            };
        }
        VECTORS
    }
}

/// The weights of a few vectors of outputs.
struct Panel<'a, S: Simd, P: Operand, const VECTORS: usize> {
    strips: [&'a [P::Block]; VECTORS],
    scales: [S::f32s; VECTORS],
    /// The first vector's place in its pack.
    first_part: usize,
    width: usize,
    output: Output,
}

impl<S: Simd, P: Operand, const VECTORS: usize> Panel<'_, S, P, VECTORS> {
    /// The first `ROWS` rows, whose sums stay in registers through all the inputs. Returns `ROWS`.
    #[inline(always)]
    fn block<const ROWS: usize>(&self, simd: S, from: &[P], to: &mut [Pack]) -> usize {
        let Self { strips, first_part, .. } = *self;
        let depth = strips[0].len();
        let mut inputs = [from; ROWS];
        for r in 0..ROWS {
            inputs[r] = &from[r * depth..][..depth];
        }

        let mut sums = [[P::zero(simd); VECTORS]; ROWS];
        // In a straight run of code, a browser's compiler moves all the loads to the top, and LLVM
        // reorders sums of integers. Both then spill. A branch that is never taken stops that.
        let is_split = cfg!(target_arch = "wasm32") || P::STEPS < PACK;
        let never = if is_split { std::hint::black_box(PACK) } else { PACK };
        for pack in 0..depth {
            let mut values = [&inputs[0][pack]; ROWS];
            for r in 0..ROWS {
                values[r] = &inputs[r][pack];
            }
            // Unrolled by hand, so that every address is a constant offset.
            macro_rules! steps {
                ($($input:literal)*) => {$(
                    if $input >= P::STEPS || never == $input {
                        continue;
                    }
                    let mut weights = self.scales;
                    for v in 0..VECTORS {
                        weights[v] = strips[v][pack][$input].load(simd, first_part + v);
                    }
                    for r in 0..ROWS {
                        for v in 0..VECTORS {
                            sums[r][v] = values[r].multiply_add::<S>($input, weights[v], sums[r][v]);
                        }
                    }
                )*};
            }
            steps!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
        }

        for r in 0..ROWS {
            let to = &mut to[r * self.width..][..VECTORS.div_ceil(parts::<S>())];
            for v in 0..VECTORS {
                let to = &mut to[v / parts::<S>()];
                let mut product = P::finish::<S>(sums[r][v], self.scales[v]);
                if self.output == Output::Add {
                    product += to.load(simd, first_part + v);
                }
                to.store::<S>(first_part + v, product);
            }
        }
        ROWS
    }
}
