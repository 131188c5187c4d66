//! From a tree to a game's own types.
//!
//! It goes by way of JSON, whose readers snapshots need anyway: a second set would be slow to
//! compile. The JSON is one line, so an error's column tells which value it is about.

use std::ops::Range;

use serde::de::DeserializeOwned;
use serde_json::json;

use super::Problem;
use super::problem::nearest;
use super::tree::{Node, Value};

/// serde's names of types, as an operator would say them. The longer of two comes first.
const TYPES: [(&str, &str); 19] = [
    ("u8", "a whole number from 0 to 255"),
    ("i8", "a whole number from -128 to 127"),
    ("u16", "a whole number from 0 to 65535"),
    ("u32", "a whole number from 0 to 4294967295"),
    ("u64", "a whole number, 0 or more"),
    ("usize", "a whole number, 0 or more"),
    ("i32", "a whole number"),
    ("f64", "a number"),
    ("a boolean", "true or false"),
    ("a string", "text in quotes"),
    ("a sequence", "a list"),
    ("sequence", "a list"),
    ("a map", "a table"),
    ("map", "a table"),
    ("struct ", "a table"),
    ("tuple ", "a list"),
    ("a tuple", "a list"),
    ("an array", "a list"),
    ("unit", "a word in quotes"),
];

pub struct Misfit {
    pub problem: Problem,
    /// The path to a key that has to be there, and is not.
    pub missing: Option<Vec<String>>,
}

pub fn read<T: DeserializeOwned>(tree: &Node) -> Result<T, Misfit> {
    let mut printed = Printed::default();
    printed.value(tree, None, "", 0);
    serde_json::from_str(&printed.json).map_err(|error| printed.misfit(&error))
}

#[derive(Default)]
struct Printed<'a> {
    json: String,
    /// In the order in which they begin.
    spots: Vec<Spot<'a>>,
}

struct Spot<'a> {
    node: &'a Node,
    parent: Option<usize>,
    /// Empty in a list.
    name: &'a str,
    /// Its key, if it has one, and its value.
    bytes: Range<usize>,
}

impl<'a> Printed<'a> {
    fn value(&mut self, node: &'a Node, parent: Option<usize>, name: &'a str, start: usize) {
        let spot = self.spots.len();
        self.spots.push(Spot { node, parent, name, bytes: start..start });
        match &node.value {
            Value::Plain(plain) => self.json += plain,
            Value::Text(text) => self.json += &json!(text).to_string(),
            Value::List(items) => {
                self.json.push('[');
                for (index, item) in items.iter().enumerate() {
                    self.json.extend((index > 0).then_some(','));
                    self.value(item, Some(spot), "", self.json.len());
                }
                self.json.push(']');
            }
            Value::Table(entries) => {
                self.json.push('{');
                for (index, (name, entry)) in entries.iter().enumerate() {
                    self.json.extend((index > 0).then_some(','));
                    let start = self.json.len();
                    self.json += &format!("{}:", json!(name));
                    self.value(entry, Some(spot), name, start);
                }
                self.json.push('}');
            }
        }
        self.spots[spot].bytes.end = self.json.len();
    }

    fn misfit(&self, error: &serde_json::Error) -> Misfit {
        let (message, offset) = (error.to_string(), error.column());
        let message = message.rsplit_once(" at line ").map_or(&*message, |(start, _)| start);
        let says = |starts: &[&str]| starts.iter().any(|start| message.starts_with(start));
        // The reader stops before a list or table of the wrong type, and after anything else.
        let begun = offset + usize::from(says(&["invalid type: map", "invalid type: sequence"]));
        let last = self.spots.iter().rfind(|spot| spot.bytes.start < begun);
        let last = last.unwrap_or(&self.spots[0]);
        let spot = if says(&["missing field", "invalid length"]) {
            let ended = self.spots.iter().find(|spot| spot.bytes.end == offset);
            ended.unwrap_or(last)
        } else if says(&["trailing"]) {
            last.parent.map_or(last, |list| &self.spots[list])
        } else {
            last
        };

        let lacks = message.strip_prefix("missing field `").map(|name| name.trim_end_matches('`'));
        let missing = lacks.map(|name| {
            let way_up = std::iter::successors(Some(spot), |it| Some(&self.spots[it.parent?]));
            let names = way_up.filter(|it| it.parent.is_some()).map(|it| it.name);
            let mut path: Vec<_> = [name].into_iter().chain(names).map(str::to_owned).collect();
            path.reverse();
            path
        });
        let cause = lacks.map_or_else(|| plainly(message), |name| format!("it lacks `{name}`"));
        Misfit { problem: spot.node.problem(cause), missing }
    }
}

fn plainly(message: &str) -> String {
    let unknown = [("unknown field `", "key"), ("unknown variant `", "name")];
    for (start, what) in unknown {
        let Some(rest) = message.strip_prefix(start) else { continue };
        let (wrong, known) = rest.rsplit_once("`, expected ").unwrap_or((rest, ""));
        let guess = nearest(wrong, known.split('`').skip(1).step_by(2));
        let guess = guess.map(|name| format!("; did you mean `{name}`?")).unwrap_or_default();
        return format!("unknown {what} `{}`{guess}", super::problem::clipped(wrong, 40));
    }
    let said = |name: &str| {
        let known = TYPES.iter().find(|(start, _)| name.starts_with(start));
        known.map_or(name, |(_, said)| said).to_owned()
    };
    match message.rsplit_once(", expected ") {
        Some((found, wanted)) if found.starts_with("invalid length") => {
            let length = wanted.rsplit(' ').find(|word| word.parse::<u8>().is_ok());
            format!("the list must have {} values", length.unwrap_or("more"))
        }
        Some((found, wanted)) if found.starts_with("invalid ") => {
            let found = found.split_once(": ").map_or(found, |(_, found)| found);
            let found = found.trim_start_matches("integer ").trim_start_matches("floating point ");
            format!("expected {}, not {}", said(wanted), said(found))
        }
        _ if message.starts_with("trailing") => "the list has too many values".to_owned(),
        _ if message == "expected value" => {
            "expected a word in quotes, or a table of one key".to_owned()
        }
        _ => message.to_owned(),
    }
}
