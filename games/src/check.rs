//! What the checks of every game's content share.

use std::ops::RangeInclusive;

use serde::Serialize;
use serde_json::Value;

use crate::SetupError;
use crate::numbers::CONTENT_LIMIT;

pub(crate) type Checked = Result<(), String>;

macro_rules! ensure {
    ($holds:expr, $($why:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err(format!($($why)+));
        }
    };
}
pub(crate) use ensure;

pub(crate) fn check_range(key: &str, value: u32, range: RangeInclusive<u32>) -> Checked {
    ensure!(range.contains(&value), "`{key}` must be from {} to {}", range.start(), range.end());
    Ok(())
}

pub(crate) fn check_positive(key: &str, value: u32) -> Checked {
    ensure!(value > 0, "`{key}` must be at least 1");
    Ok(())
}

/// For a game that one can play alone. `noun` is what it calls a match.
pub(crate) fn check_seats(noun: &str, seats: u8, most: u8) -> Result<(), SetupError> {
    if (1..=most).contains(&seats) {
        return Ok(());
    }
    Err(SetupError(format!("a {noun} has 1 to {most} seats, not {seats}")))
}

/// One bound on every number, so that the rules can add them freely.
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
    let tree = serde_json::to_value(content).map_err(|cause| cause.to_string())?;
    too_large(&tree)
        .map_or(Ok(()), |path| Err(format!("`{}` must be at most {CONTENT_LIMIT}", &path[1..])))
}
