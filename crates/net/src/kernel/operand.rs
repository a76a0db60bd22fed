//! The inputs of a matrix product.

use std::ops::Index;

use fearless_simd::prelude::*;

use super::plane::{PACK, Pack};

/// A pack of inputs, as floats or as integers.
pub trait Operand: Copy + Default {
    /// The multiply-adds of vectors that it takes part in.
    const STEPS: usize;
    /// What the largest input must be scaled to, if the inputs are rounded.
    const LARGEST: Option<f32>;
    /// The weights from it to a pack of outputs, for each step.
    type Block: Index<usize, Output = Pack>;
    type Sum<S: Simd>: Copy;

    /// Multiplies `pack` by `factor`, if the inputs are rounded.
    fn of<S: Simd>(simd: S, pack: &Pack, factor: f32) -> Self;
    /// The blocks as plain packs, for prefetching.
    fn flattened(blocks: &[Self::Block]) -> &[Pack];
    fn zero<S: Simd>(simd: S) -> Self::Sum<S>;
    fn multiply_add<S: Simd>(
        &self,
        step: usize,
        weights: S::f32s,
        sum: Self::Sum<S>,
    ) -> Self::Sum<S>;
    fn finish<S: Simd>(sum: Self::Sum<S>, scale: S::f32s) -> S::f32s;
}

impl Operand for Pack {
    const STEPS: usize = PACK;
    const LARGEST: Option<f32> = None;
    type Block = [Self; PACK];
    type Sum<S: Simd> = S::f32s;

    #[inline(always)]
    fn of<S: Simd>(_: S, pack: &Pack, _: f32) -> Self {
        *pack
    }

    fn flattened(blocks: &[Self::Block]) -> &[Pack] {
        blocks.as_flattened()
    }

    #[inline(always)]
    fn zero<S: Simd>(simd: S) -> S::f32s {
        S::f32s::splat(simd, 0.0)
    }

    #[inline(always)]
    fn multiply_add<S: Simd>(&self, step: usize, weights: S::f32s, sum: S::f32s) -> S::f32s {
        S::f32s::splat(weights.token(), self.0[step]).mul_add(weights, sum)
    }

    #[inline(always)]
    fn finish<S: Simd>(sum: S::f32s, _: S::f32s) -> S::f32s {
        sum
    }
}
