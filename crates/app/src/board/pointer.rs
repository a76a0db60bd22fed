//! Whether a tap places a stone at once, or first aims it.

use rules::Size;
use serde::{Deserialize, Serialize};

/// Points at least this many CSS pixels apart are wide enough for a finger.
const FINGER_WIDTH: f64 = 34.0;

/// What made a tap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    /// With the distance between points, in CSS pixels.
    Finger { spacing: f64 },
    /// Or a pen.
    Mouse,
    /// Or a screen reader.
    Key,
}

/// When a first tap only aims.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SecondTap {
    /// Where the points are too close for a finger.
    Automatic,
    Always,
    Never,
}

impl SecondTap {
    pub const ALL: [Self; 3] = [Self::Automatic, Self::Always, Self::Never];

    pub fn name(self) -> &'static str {
        ["automatic", "always", "never"][self as usize]
    }

    pub(crate) fn aims_first(self, pointer: Pointer, size: Size) -> bool {
        match (self, pointer) {
            (Self::Always, Pointer::Finger { .. } | Pointer::Mouse) => true,
            (Self::Automatic, Pointer::Finger { spacing }) => {
                size.lines() > Size::NINE.lines() && spacing < FINGER_WIDTH
            }
            _ => false,
        }
    }
}
