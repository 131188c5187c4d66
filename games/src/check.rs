//! Helpers for validating any game's content.

use std::ops::RangeInclusive;

use serde::Serialize;
use serde_json::Value;

use crate::SetupError;
use crate::numbers::CONTENT_LIMIT;

pub(crate) type Checked = Result<(), SetupError>;

/// Returns a [`SetupError`] unless the condition holds. `key => "message"` names the value at
/// fault, and a bare message blames the checked value as a whole.
#[macro_export]
macro_rules! ensure {
    ($holds:expr, $key:expr => $($why:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err($crate::SetupError::at($key, format!($($why)+)));
        }
    };
    ($holds:expr, $($why:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err($crate::SetupError::new(format!($($why)+)));
        }
    };
}
pub(crate) use ensure;

pub(crate) fn check_range(key: &str, value: u32, range: RangeInclusive<u32>) -> Checked {
    let (least, most) = (range.start(), range.end());
    ensure!(range.contains(&value), key => "`{key}` must be from {least} to {most}");
    Ok(())
}

pub(crate) fn check_positive(key: &str, value: u32) -> Checked {
    ensure!(value > 0, key => "`{key}` must be at least 1");
    Ok(())
}

/// Checks the seats of a game that can be played alone. `noun` is the game's word for a match.
pub(crate) fn check_seats(noun: &str, seats: u8, most: u8) -> Result<(), SetupError> {
    if (1..=most).contains(&seats) {
        return Ok(());
    }
    Err(SetupError::new(format!("a {noun} has 1 to {most} seats, not {seats}")))
}

/// Puts one upper bound on every number in the content, so that the rules can add them freely.
pub(crate) fn check_sizes(content: &impl Serialize) -> Checked {
    fn too_large(value: &Value) -> Option<String> {
        let within = |name: &dyn ToString, child| {
            too_large(child).map(|rest| format!(".{}{rest}", name.to_string()))
        };
        match value {
            Value::Number(number) => {
                let size = number.as_u64().or(number.as_i64().map(i64::unsigned_abs))?;
                (size > CONTENT_LIMIT.into()).then(String::new)
            }
            Value::Array(items) => {
                items.iter().enumerate().find_map(|(at, item)| within(&at, item))
            }
            Value::Object(fields) => fields.iter().find_map(|(name, field)| within(name, field)),
            _ => None,
        }
    }
    let tree = serde_json::to_value(content).map_err(SetupError::new)?;
    let Some(path) = too_large(&tree) else { return Ok(()) };
    let key = &path[1..];
    Err(SetupError::at(key, format!("`{key}` must be at most {CONTENT_LIMIT}")))
}
