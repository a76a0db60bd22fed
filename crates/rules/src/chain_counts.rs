//! The counts that the board updates incrementally for each chain.

use crate::Point;

/// A chain's stones and liberties.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Counts {
    pub stones: u16,
    pub liberties: u16,
    /// The XOR of all liberties, which names the last one without a search.
    pub liberty_xor: u16,
}

impl Counts {
    pub const ONE_STONE: Self = Self { stones: 1, liberties: 0, liberty_xor: 0 };

    #[inline]
    pub fn gain(&mut self, liberty: Point) {
        self.liberties += 1;
        self.liberty_xor ^= liberty.0;
    }

    #[inline]
    pub fn lose(&mut self, liberty: Point) {
        self.liberties -= 1;
        self.liberty_xor ^= liberty.0;
    }
}
