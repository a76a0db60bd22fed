//! Matrix products, where nearly all the time goes.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::Kernel;
use super::plane::{Output, PACK, Pack, Plane, lanes, parts};

/// Weights in strips of one pack of outputs. A strip runs through all the inputs, so the inner loop
/// reads memory in order, whatever the width of its vectors.
pub struct Matrix {
    /// Each item is the weights from one pack of inputs to one pack of outputs.
    blocks: Vec<[Pack; PACK]>,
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
        Self { blocks: (0..inputs * outputs).map(block).collect(), inputs, outputs }
    }

    pub fn set(&mut self, input: usize, output: usize, weight: f32) {
        let block = &mut self.blocks[output / PACK * self.inputs + input / PACK];
        block[input % PACK].0[output % PACK] = weight;
    }

    pub fn len(&self) -> usize {
        self.blocks.len() * PACK * PACK
    }
}

/// Rows of packs that lie `width` apart.
pub struct Rows<T> {
    pub packs: T,
    pub width: usize,
}

impl Kernel {
    /// A dense layer, or a 1 x 1 convolution.
    pub(crate) fn multiply(self, from: &Plane, matrix: &Matrix, to: &mut Plane, output: Output) {
        if output == Output::Replace {
            to.reshape(from.rows, matrix.outputs);
        }
        let (rows, from) = (from.rows, Rows { packs: from.packs(), width: from.width });
        let to = Rows { width: to.width, packs: to.packs_mut() };
        self.multiply_rows(Product { rows, from, matrix, to, output });
    }

    pub(super) fn multiply_rows(self, mut product: Product) {
        dispatch!(self.0, simd => product.run(simd));
    }
}

pub struct Product<'a> {
    pub rows: usize,
    pub from: Rows<&'a [Pack]>,
    pub matrix: &'a Matrix,
    pub to: Rows<&'a mut [Pack]>,
    pub output: Output,
}

impl Product<'_> {
    /// Cuts the outputs into panels, whose sums fill the registers without spilling.
    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S) {
        let vectors = self.matrix.outputs * parts::<S>();
        let mut vector = 0;
        while vector < vectors {
            let left = vectors - vector;
            vector += match lanes::<S>() {
                // AVX-512 has 32 registers: 24 sums, 3 weights and an input.
                16 if left == 1 => self.panel::<S, 8, 1>(simd, vector),
                16 if left == 2 || left == 4 => self.panel::<S, 8, 2>(simd, vector),
                16 => self.panel::<S, 8, 3>(simd, vector),
                // AVX2 has 16: 12 sums, 2 weights and an input.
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
        let mut row = 0;
        while row < self.rows {
            row += match self.rows - row {
                // Eight rows go faster as two fours than as a six and two ones.
                left if left >= ROWS && (ROWS, left) != (6, 8) => {
                    self.block::<S, ROWS, VECTORS>(simd, row, vector)
                }
                4.. if ROWS > 4 => self.block::<S, 4, VECTORS>(simd, row, vector),
                _ => self.block::<S, 1, VECTORS>(simd, row, vector),
            };
        }
        VECTORS
    }

    /// One block of sums, which stays in registers through all the inputs. Returns `ROWS`.
    #[inline(always)]
    #[expect(clippy::needless_range_loop, reason = "constant ranges unroll into registers")]
    fn block<S: Simd, const ROWS: usize, const VECTORS: usize>(
        &mut self,
        simd: S,
        row: usize,
        vector: usize,
    ) -> usize {
        let depth = self.matrix.inputs;
        let mut inputs = [&self.from.packs[..depth]; ROWS];
        for r in 0..ROWS {
            inputs[r] = &self.from.packs[(row + r) * self.from.width..][..depth];
        }
        let mut strips = [&self.matrix.blocks[..depth]; VECTORS];
        for v in 0..VECTORS {
            // A panel of narrow vectors lies within one strip.
            let strip = vector / parts::<S>() + v / parts::<S>();
            strips[v] = &self.matrix.blocks[strip * depth..][..depth];
        }
        let first_part = vector % parts::<S>() / VECTORS * VECTORS;

        let zero = S::f32s::splat(simd, 0.0);
        let mut sums = [[zero; VECTORS]; ROWS];
        // A browser's compiler moves all the loads of a straight run of code to its top, and then
        // spills them. A branch that is never taken, between the steps, makes it three times faster.
        let never = if cfg!(target_arch = "wasm32") { std::hint::black_box(PACK) } else { PACK };
        for pack in 0..depth {
            let mut values = [&inputs[0][pack].0; ROWS];
            for r in 0..ROWS {
                values[r] = &inputs[r][pack].0;
            }
            // Unrolled by hand, so that every address is a constant offset.
            macro_rules! steps {
                ($($input:literal)*) => {$(
                    if never == $input {
                        continue;
                    }
                    let mut weights = [zero; VECTORS];
                    for v in 0..VECTORS {
                        weights[v] = strips[v][pack][$input].load(simd, first_part + v);
                    }
                    for r in 0..ROWS {
                        let value = S::f32s::splat(simd, values[r][$input]);
                        for v in 0..VECTORS {
                            sums[r][v] = value.mul_add(weights[v], sums[r][v]);
                        }
                    }
                )*};
            }
            steps!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
        }

        for r in 0..ROWS {
            let start = (row + r) * self.to.width + vector / parts::<S>();
            let to = &mut self.to.packs[start..][..VECTORS.div_ceil(parts::<S>())];
            for v in 0..VECTORS {
                let to = &mut to[v / parts::<S>()];
                if self.output == Output::Add {
                    sums[r][v] += to.load(simd, first_part + v);
                }
                to.store::<S>(first_part + v, sums[r][v]);
            }
        }
        ROWS
    }
}
