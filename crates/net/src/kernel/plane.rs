//! Activations: a row for each point of each position, with the channels side by side.

use fearless_simd::prelude::*;

/// Channels are padded with zeros to a multiple of this, the widest vector.
pub const PACK: usize = 16;

/// One cache line of channels.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Pack(pub [f32; PACK]);

/// The floats in one vector of `S`.
pub const fn lanes<S: Simd>() -> usize {
    <S::f32s as SimdBase<S>>::LEN
}

/// The vectors in one pack.
pub const fn parts<S: Simd>() -> usize {
    PACK / lanes::<S>()
}

impl Pack {
    /// Pads `count` values to whole packs.
    pub fn padded(count: usize, value: impl Fn(usize) -> f32) -> impl Iterator<Item = Self> {
        let value = move |at| if at < count { value(at) } else { 0.0 };
        (0..count.div_ceil(PACK))
            .map(move |pack| Self(std::array::from_fn(|i| value(pack * PACK + i))))
    }

    /// Asks for it to be brought into the cache. Winograd's weights are too many to stay there.
    #[inline(always)]
    pub fn prefetch(&self) {
        #[cfg(target_arch = "x86_64")]
        #[allow(unsafe_code)]
        // SAFETY: every x86-64 processor has SSE, and a prefetch changes no memory.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(self.0.as_ptr().cast());
        }
    }

    /// `part` wraps around, which spares the bounds check.
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S, part: usize) -> S::f32s {
        S::f32s::from_slice(simd, &self.0[part % parts::<S>() * lanes::<S>()..][..lanes::<S>()])
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, part: usize, value: S::f32s) {
        value.store_slice(&mut self.0[part % parts::<S>() * lanes::<S>()..][..lanes::<S>()]);
    }
}

/// The first `len` items of working memory, which grows to have them and never shrinks.
pub fn grown<T: Clone + Default>(memory: &mut Vec<T>, len: usize) -> &mut [T] {
    memory.resize(memory.len().max(len), T::default());
    &mut memory[..len]
}

/// What a kernel does with the numbers that are in its output already.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Output {
    Replace,
    Add,
}

/// A tensor of activations. It keeps its memory when reshaped, so a runner soon stops allocating.
#[derive(Default)]
pub struct Plane {
    packs: Vec<Pack>,
    pub rows: usize,
    /// The packs in a row. A kernel may use just the first few.
    pub width: usize,
}

impl Plane {
    /// The contents are left over from earlier use.
    pub fn reshape(&mut self, rows: usize, width: usize) {
        (self.rows, self.width) = (rows, width);
        grown(&mut self.packs, rows * width);
    }

    #[inline(always)]
    pub fn packs(&self) -> &[Pack] {
        &self.packs[..self.rows * self.width]
    }

    #[inline(always)]
    pub fn packs_mut(&mut self) -> &mut [Pack] {
        &mut self.packs[..self.rows * self.width]
    }

    pub fn set_row(&mut self, row: usize, values: &[f32]) {
        let packs = Pack::padded(values.len(), |at| values[at]);
        self.packs[row * self.width..].iter_mut().zip(packs).for_each(|(to, pack)| *to = pack);
    }

    pub fn at(&self, row: usize, channel: usize) -> f32 {
        self.packs[row * self.width + channel / PACK].0[channel % PACK]
    }
}
