//! The size of a square board.

use serde::{Deserialize, Serialize};

/// The number of lines each way, from 2 to 19.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Size(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board has 2 to 19 lines")]
pub struct UnsupportedSize;

impl Size {
    pub const NINE: Self = Self(9);
    pub const THIRTEEN: Self = Self(13);
    pub const NINETEEN: Self = Self(19);
    /// The sizes that people play on.
    pub const USUAL: [Self; 3] = [Self::NINE, Self::THIRTEEN, Self::NINETEEN];

    #[inline]
    pub fn lines(self) -> u8 {
        self.0
    }

    /// The number of points.
    #[inline]
    pub fn area(self) -> usize {
        usize::from(self.0).pow(2)
    }
}

impl TryFrom<u8> for Size {
    type Error = UnsupportedSize;

    fn try_from(lines: u8) -> Result<Self, UnsupportedSize> {
        (2..=19).contains(&lines).then_some(Self(lines)).ok_or(UnsupportedSize)
    }
}

impl From<Size> for u8 {
    fn from(size: Size) -> Self {
        size.0
    }
}

impl std::str::FromStr for Size {
    type Err = UnsupportedSize;

    fn from_str(text: &str) -> Result<Self, UnsupportedSize> {
        text.parse::<u8>().map_err(|_| UnsupportedSize)?.try_into()
    }
}

impl std::fmt::Display for Size {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}
