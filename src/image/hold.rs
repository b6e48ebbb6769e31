//! How long an image stays on the inputs.

use super::value::{Expected, integer, is_word};
use serde_json::Value;

/// The scans for which an image is kept before the next is read. It is always at least one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hold {
    /// This many.
    Scans(u64),
    /// Up to the first that ends not busy.
    Idle,
}

impl Hold {
    /// Counts a scan that has just ended, and says whether the image stays for another.
    pub fn goes_on(&mut self, busy: bool) -> bool {
        match self {
            Self::Scans(left) => {
                *left = left.saturating_sub(1);
                *left > 0
            }
            Self::Idle => busy,
        }
    }

    pub(super) fn read(value: &Value) -> Result<Self, Expected> {
        match integer(value).map(u64::try_from) {
            Some(Ok(scans @ 1..)) => Ok(Self::Scans(scans)),
            _ if is_word(value, "idle") => Ok(Self::Idle),
            _ => Err("a whole number of scans, at least 1, or \"idle\""),
        }
    }
}
