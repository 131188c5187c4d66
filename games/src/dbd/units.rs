//! The integers in which the rules count.

use std::fmt::{self, Display};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::LINK_METRES;

/// Game time, or a stretch of it.
pub(super) type Millis = u32;
/// Progress, speeds and chances, in thousandths of a percent.
pub(super) type Share = u32;

pub(super) const TICK: Millis = 500;
pub(super) const ROUND: Millis = 20_000;
pub(super) const WHOLE: Share = 100_000;
pub(super) const LINK_MILLIMETRES: u32 = LINK_METRES * 1000;
const RUN_METRES_A_SECOND: u32 = 4;

/// A setting from 0 to 1000 with up to three decimals, held as an integer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Decimal(u32);

impl Decimal {
    const MAX: u32 = 1000;

    /// Seconds as milliseconds, metres as millimetres, and so on.
    pub(super) fn thousandths(self) -> u32 {
        self.0
    }

    /// A distance in metres as the nearest whole number of zones, ties up.
    pub(super) fn zones(self) -> u32 {
        (self.0 + LINK_MILLIMETRES / 2) / LINK_MILLIMETRES
    }
}

impl From<Decimal> for f64 {
    fn from(number: Decimal) -> Self {
        Self::from(number.0) / 1000.0
    }
}

impl Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f64::from(*self).fmt(f)
    }
}

impl Serialize for Decimal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.is_multiple_of(1000) {
            serializer.serialize_u32(self.0 / 1000)
        } else {
            serializer.serialize_f64((*self).into())
        }
    }
}

impl<'de> Deserialize<'de> for Decimal {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = f64::deserialize(deserializer)?;
        if (0.0..=Self::MAX.into()).contains(&number) {
            Ok(Self((number * 1000.0).round() as u32))
        } else {
            Err(D::Error::custom(format_args!("expected a number from 0 to {}", Self::MAX)))
        }
    }
}

pub(super) fn scale(amount: u32, by: Share) -> u32 {
    (u64::from(amount) * u64::from(by) / u64::from(WHOLE)).try_into().unwrap_or(u32::MAX)
}

/// Millimetres covered in `time` at `speed`.
pub(super) fn covered(time: Millis, speed: Share) -> u32 {
    scale(time * RUN_METRES_A_SECOND, speed)
}

/// One tick's progress on work that takes `duration`.
pub(super) fn tick_progress(duration: Millis) -> Share {
    (WHOLE * TICK).div_ceil(duration.max(TICK))
}

/// Rounded up, so that a timer shows 0 only when it has run out.
pub(super) fn seconds(time: Millis) -> u32 {
    time.div_ceil(1000)
}

/// Rounded down, so that work shows 100 only when it is done.
pub(super) fn percent(progress: Share) -> u8 {
    (progress.min(WHOLE) / 1000) as u8
}

/// How long work that takes `duration` takes at `speed`.
pub(super) fn time_at_speed(duration: Millis, speed: Share) -> Millis {
    let time = u64::from(duration) * u64::from(WHOLE) / u64::from(speed.max(1));
    time.try_into().unwrap_or(Millis::MAX)
}

/// Millimetres to the nearest metre.
pub(super) fn metres(millimetres: u32) -> i32 {
    (millimetres.saturating_add(500) / 1000) as i32
}
