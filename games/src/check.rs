//! What the checks of every game's content share.

use serde::Serialize;
use serde_json::Value;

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
