//! The arithmetic. Each kernel is written once over `fearless_simd`'s vectors, and compiled for
//! every instruction set of the target.
//!
//! Whatever runs under `dispatch!` must be inlined into it to get those instructions. Hence the
//! `#[inline(always)]`, and plain loops in place of closures.

mod first_layer;
mod matmul;
mod operand;
mod peak;
mod plane;
mod pointwise;
mod quantized;
mod tile;
mod winograd;

use std::hint::black_box;

use fearless_simd::Level;
pub use first_layer::Stamps;
pub use matmul::Matrix;
pub use plane::{Output, PACK, Pack, Plane};
pub use pointwise::{Affine, Pool};
pub use tile::Tile;
pub use winograd::Winograd;

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub struct Kernel {
    level: Level,
    has_integers: bool,
}

/// The kernels' working memory.
#[derive(Default)]
pub struct Scratch {
    /// The inputs of a product, in floats or in integers.
    floats: Vec<Pack>,
    pairs: Vec<quantized::Pairs>,
    tiles: Tiles,
}

/// The working memory of a convolution.
#[derive(Default)]
struct Tiles {
    /// One tile with its rows transformed, by pack, column and row.
    half: Vec<[[Pack; 7]; 7]>,
    /// What one step of each tile's terms stands for, before their gains.
    scales: Vec<f32>,
    products: Vec<Pack>,
}

impl Kernel {
    pub fn best() -> Self {
        Self::of(Level::new())
    }

    fn of(level: Level) -> Self {
        Self { level, has_integers: false }
    }

    /// [`Self::best`], with matrix products in 16-bit integers where those are faster. Its outputs
    /// are less exact, which a search does not notice, and a network takes half as much memory again.
    pub fn fastest() -> Self {
        // Arm has no instruction that multiplies pairs and adds them. WebAssembly can tell x86 by
        // the sign of the NaN that it makes.
        let is_x86 = cfg!(target_arch = "x86_64")
            || cfg!(target_feature = "simd128") && (black_box(0f32) / 0.0).is_sign_negative();
        if is_x86 { Self::best().with_integers() } else { Self::best() }
    }

    pub(crate) fn with_integers(self) -> Self {
        Self { has_integers: true, ..self }
    }

    /// The best first. WebAssembly cannot choose at run time, so each build of it has one.
    pub fn available() -> Vec<Self> {
        #[cfg(target_arch = "x86_64")]
        {
            let best = Level::new();
            let levels = [
                best.as_avx512().map(Level::Avx512),
                best.as_avx2().map(Level::Avx2),
                best.as_sse4_2().map(Level::Sse4_2),
                best.as_sse2().map(Level::Sse2),
            ];
            levels.into_iter().flatten().map(Self::of).collect()
        }
        #[cfg(not(target_arch = "x86_64"))]
        vec![Self::best()]
    }

    pub fn name(self) -> &'static str {
        match self.level {
            #[cfg(target_arch = "x86_64")]
            Level::Avx512(_) => "avx512",
            #[cfg(target_arch = "x86_64")]
            Level::Avx2(_) => "avx2",
            #[cfg(target_arch = "x86_64")]
            Level::Sse4_2(_) => "sse4.2",
            _ if cfg!(target_arch = "x86_64") => "sse2",
            _ if cfg!(target_arch = "aarch64") => "neon",
            _ if cfg!(target_feature = "relaxed-simd") => "relaxed-simd",
            _ if cfg!(target_feature = "simd128") => "simd128",
            _ => "scalar",
        }
    }
}
