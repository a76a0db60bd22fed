//! A position's hash is the XOR of a fixed random key for each of its stones.

use crate::point::SLOTS;
use crate::{Color, Point};

/// Drawn from SplitMix64 at compile time.
static KEYS: [u64; 2 * SLOTS] = {
    let mut keys = [0; 2 * SLOTS];
    let mut at = 0;
    while at < keys.len() {
        let mut key = (at as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        keys[at] = key ^ key >> 31;
        at += 1;
    }
    keys
};

#[inline]
pub(crate) fn key(color: Color, point: Point) -> u64 {
    KEYS[color as usize * SLOTS + point.slot()]
}
