//! Changes one setting of any game's config, by name.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::SetupError;

/// Sets `key` to `value`, or leaves the config as it was.
///
/// A key is a dotted path, in which lists count from 0: `skills.hush.ranks.0.cost`. A value is
/// written as in TOML, and a word needs no quotes. This checks names and types; whether a number
/// is in range is for [`Game::start`](crate::Game::start) to say.
pub fn configure<C>(config: &mut C, key: &str, value: &str) -> Result<(), SetupError>
where
    C: Serialize + DeserializeOwned,
{
    let refused = |cause| SetupError::new(format!("`{key}` cannot be `{value}`: {cause}"));
    let mut tree = serde_json::to_value(&*config).map_err(refused)?;
    let setting = find(&mut tree, key)?;
    *setting = parse(value, setting);
    *config = serde_json::from_value(tree).map_err(refused)?;
    Ok(())
}

fn find<'a>(mut node: &'a mut Value, key: &str) -> Result<&'a mut Value, SetupError> {
    let mut path = String::new();
    for name in key.split('.') {
        let names = names_in(node);
        let child = match node {
            Value::Object(fields) => fields.get_mut(name),
            Value::Array(items) => name.parse().ok().and_then(|index: usize| items.get_mut(index)),
            _ => None,
        };
        node = child.ok_or_else(|| unknown(key, &path, &names))?;
        path = format!("{path}{name}.");
    }
    Ok(node)
}

fn names_in(node: &Value) -> Vec<String> {
    match node {
        Value::Object(fields) => fields.keys().cloned().collect(),
        Value::Array(items) => (0..items.len()).map(|index| index.to_string()).collect(),
        _ => Vec::new(),
    }
}

/// `path` is the part of `key` that exists, with its last dot, and `names` is what may follow it.
fn unknown(key: &str, path: &str, names: &[String]) -> SetupError {
    let choices = match names {
        [] => path.trim_end_matches('.').to_owned(),
        _ => names.iter().map(|name| format!("{path}{name}")).collect::<Vec<_>>().join(", "),
    };
    SetupError::new(format!("there is no setting `{key}`; try {choices}"))
}

fn parse(text: &str, old: &Value) -> Value {
    let parsed = text.parse::<toml::Value>().ok().and_then(|toml| serde_json::to_value(toml).ok());
    // Text that only looks like a number stays text where text is wanted.
    parsed.filter(|new| new.is_string() || !old.is_string()).unwrap_or_else(|| text.into())
}
