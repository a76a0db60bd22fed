//! A position's hash is the XOR of a fixed random key for each of its stones.

use crate::point::SLOTS;
use crate::{Color, Point};

/// SplitMix64. A table of the keys would add 7 KB to each download.
#[inline]
pub(crate) fn key(color: Color, point: Point) -> u64 {
    let at = (color as usize * SLOTS + point.slot()) as u64;
    let mut key = (at + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    key ^ key >> 31
}
