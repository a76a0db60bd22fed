//! Matrix products in 16-bit integers. One instruction (`vpmaddwd`, VNNI's `vpdpwssd`, or
//! WebAssembly's `i32x4.dot_i16x8_s`) does twice the multiply-adds of an FMA, on half the bytes.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::__m512i;

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x8, u32x16};

use super::operand::Operand;
use super::plane::{PACK, Pack, parts};

/// The largest input becomes this, and each output's weights add up to `WEIGHT_TOTAL` without their
/// signs. So no sum passes 2^31.
const LARGEST_INPUT: f32 = 23_000.0;
const WEIGHT_TOTAL: f32 = 92_000.0;
/// Adding this rounds to a whole number, and leaves it in the low bits.
const ROUNDER: f32 = 12_582_912.0;

/// One pack of inputs, with channels `n` and `n + 8` in word `n`.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Pairs([i32; PACK / 2]);

/// A matrix in integers.
pub struct Quantized {
    /// Each float's bits are the weights of two inputs.
    pub blocks: Vec<[Pack; PACK / 2]>,
    /// What one step of each output's weights stands for.
    pub scales: Vec<Pack>,
}

impl Quantized {
    /// Rounds the blocks of a matrix that has `inputs` packs of inputs.
    pub fn new(floats: &[[Pack; PACK]], inputs: usize) -> Self {
        let (mut blocks, mut scales) = (Vec::with_capacity(floats.len()), Vec::new());
        for strip in floats.chunks(inputs) {
            let (mut total, mut largest) = ([0.0; PACK], [f32::MIN_POSITIVE; PACK]);
            for weights in strip.as_flattened() {
                for (at, weight) in weights.0.iter().enumerate() {
                    total[at] += weight.abs();
                    largest[at] = largest[at].max(weight.abs());
                }
            }
            let scale = |at: usize| (total[at] / WEIGHT_TOTAL).max(largest[at] / 32_000.0);
            let scale = Pack(std::array::from_fn(scale));
            let steps = |of: &Pack, at: usize| (of.0[at] / scale.0[at] + ROUNDER).to_bits();
            let pairs = |low: &Pack, high: &Pack| {
                let word = |at| f32::from_bits(steps(low, at) & 0xffff | steps(high, at) << 16);
                Pack(std::array::from_fn(word))
            };
            let paired = |block: &[Pack; PACK]| {
                std::array::from_fn(|at| pairs(&block[at], &block[at + PACK / 2]))
            };
            blocks.extend(strip.iter().map(paired));
            scales.push(scale);
        }
        Self { blocks, scales }
    }
}

/// Rounds `from` into `to`, and returns what one step stands for.
#[inline(always)]
pub fn quantize<S: Simd>(simd: S, from: &[Pack], to: &mut [Pairs]) -> f32 {
    let mut largest = [S::f32s::splat(simd, 1e-20); 4];
    for pack in from {
        for (part, largest) in largest.iter_mut().enumerate().take(parts::<S>()) {
            *largest = largest.max(pack.load(simd, part).abs());
        }
    }
    let [a, b, c, d] = largest;
    let factor = LARGEST_INPUT / a.max(b).max(c.max(d)).reduce_max();
    for (from, to) in from.iter().zip(to) {
        *to = Pairs::of(simd, from, factor);
    }
    factor.recip()
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    /// LLVM would split the intrinsic into a product and a sum, which is slower on Intel.
    #[inline(always)]
    #[allow(unsafe_code)]
    fn vnni(avx512: Avx512, sum: __m512i, a: __m512i, b: __m512i) -> __m512i {
        let mut sum = sum;
        // SAFETY: the token proves that the processor has VNNI, and this touches only registers.
        unsafe {
            std::arch::asm!(
                "vpdpwssd {}, {}, {}",
                inout(zmm_reg) sum, in(zmm_reg) a, in(zmm_reg) b,
                options(pure, nomem, nostack, preserves_flags),
            );
        }
        sum
    }
);

impl Operand for Pairs {
    const STEPS: usize = PACK / 2;
    const LARGEST: Option<f32> = Some(LARGEST_INPUT);
    type Block = [Pack; PACK / 2];
    type Sum<S: Simd> = S::i32s;

    #[inline(always)]
    fn of<S: Simd>(simd: S, pack: &Pack, factor: f32) -> Self {
        let rounded = f32x16::from_slice(simd, &pack.0).mul_add(factor, ROUNDER);
        let (low, high) = rounded.bitcast::<u32x16<S>>().split();
        let mut pairs = Self::default();
        (low & 0xffff | high << 16).bitcast::<i32x8<S>>().store_slice(&mut pairs.0);
        pairs
    }

    fn flattened(blocks: &[Self::Block]) -> &[Pack] {
        blocks.as_flattened()
    }

    #[inline(always)]
    fn zero<S: Simd>(simd: S) -> S::i32s {
        S::i32s::splat(simd, 0)
    }

    #[inline(always)]
    fn multiply_add<S: Simd>(&self, step: usize, weights: S::f32s, sum: S::i32s) -> S::i32s {
        let simd = weights.token();
        let pair = S::i32s::splat(simd, self.0[step]);
        #[cfg(target_arch = "x86_64")]
        if let (Some(avx512), PACK) = (simd.level().as_avx512(), super::plane::lanes::<S>()) {
            let wide =
                |of: S::i32s| fearless_simd::i32x16::from_slice(avx512, of.as_slice()).into();
            let sum = vnni(avx512, wide(sum), wide(pair), wide(weights.bitcast()));
            let sum: fearless_simd::i32x16<_> = sum.simd_into(avx512);
            return S::i32s::from_slice(simd, sum.as_slice());
        }
        sum + pair.bitcast::<S::i16s>().pairwise_dot_product(weights.bitcast::<S::i16s>())
    }

    #[inline(always)]
    fn finish<S: Simd>(sum: S::i32s, scale: S::f32s) -> S::f32s {
        sum.to_float::<S::f32s>() * scale
    }
}
