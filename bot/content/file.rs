//! From a file's bytes to a tree.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;
use std::thread;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::Problem;
use super::problem::clipped;
use super::tree::{Node, Value};
use crate::config::decode;

const MOST_KIB: u64 = 256;
const DEEPEST: usize = 16;
const LONGEST_SHOWN_KEY: usize = 100;
/// The parser allows 80 tables within each other, each under 80 dotted keys, and frees them by
/// recursion. Only the part of this that is used is ever allocated.
const PARSER_STACK: usize = 64 << 20;
const NOT_TEXT: &str = "it is not text in UTF-8 or UTF-16; save it as UTF-8";

pub fn read(path: &Path, shown_as: &str) -> Result<Vec<u8>, Problem> {
    let unreadable = |cause: io::Error| Problem::new(shown_as, format!("cannot read it: {cause}"));
    // Opening a pipe would wait for ever.
    if !fs::metadata(path).map_err(unreadable)?.is_file() {
        return Err(Problem::new(shown_as, "it is not a file"));
    }
    let (mut bytes, file) = (Vec::new(), File::open(path).map_err(unreadable)?);
    file.take(MOST_KIB * 1024 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > MOST_KIB * 1024 {
        return Err(Problem::new(shown_as, format!("it is larger than {MOST_KIB} KiB")));
    }
    Ok(bytes)
}

pub fn parse(shown_as: &str, bytes: &[u8]) -> Result<Node, Problem> {
    let text = decode(bytes).map_err(|_| Problem::new(shown_as, NOT_TEXT))?;
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let source = Source::new(shown_as, &text, false);
    let parsed = thread::scope(|scope| {
        let parser = thread::Builder::new().stack_size(PARSER_STACK);
        parser.spawn_scoped(scope, || source.tree()).ok()?.join().ok()
    });
    parsed.unwrap_or_else(|| Err(Problem::new(shown_as, "the parser could not run")))
}

pub fn built_in(shown_as: &str, text: &str) -> Node {
    Source::new(shown_as, text, true).tree().expect("built-in content is TOML")
}

struct Source<'a> {
    file: Arc<str>,
    is_built_in: bool,
    text: &'a str,
    line_ends: Vec<usize>,
}

impl<'a> Source<'a> {
    fn new(file: &str, text: &'a str, is_built_in: bool) -> Self {
        let line_ends = text.match_indices('\n').map(|(offset, _)| offset).collect();
        Self { file: file.into(), is_built_in, text, line_ends }
    }

    fn line(&self, offset: usize) -> usize {
        1 + self.line_ends.partition_point(|&end| end < offset)
    }

    fn tree(&self) -> Result<Node, Problem> {
        let table = DeTable::parse(self.text).map_err(|error| self.malformed(&error))?;
        if table.get_ref().is_empty() {
            return Err(Problem::new(&self.file, "it is empty; fill it in, or delete it"));
        }
        let whole = Spanned::new(table.span(), DeValue::Table(table.into_inner()));
        self.node(&whole, 0, String::new(), 0)
    }

    fn malformed(&self, error: &toml::de::Error) -> Problem {
        let cause = match error.message() {
            deep if deep.contains("recurs") => too_deep(),
            other => format!("it is not valid TOML: {other}"),
        };
        let Some(span) = error.span() else { return Problem::new(&self.file, cause) };
        let line = self.line(span.start);
        let written = self.text.lines().nth(line - 1).unwrap_or_default();
        if written.contains(char::REPLACEMENT_CHARACTER) {
            return Problem::new(&self.file, NOT_TEXT).at(line, "");
        }
        let key = written.split_once('=').map(|(key, _)| key.trim());
        let is_plain = |key: &&str| key.chars().all(|c| c.is_alphanumeric() || "_.".contains(c));
        let key = clipped(key.filter(is_plain).unwrap_or_default(), LONGEST_SHOWN_KEY);
        Problem::new(&self.file, cause).at(line, &key)
    }

    fn node(
        &self,
        written: &Spanned<DeValue<'_>>,
        offset: usize,
        key: String,
        depth: usize,
    ) -> Result<Node, Problem> {
        let line = self.line(offset);
        let refuse = |cause: &str| Problem::new(&self.file, cause).at(line, &key);
        if depth > DEEPEST {
            return Err(refuse(&too_deep()));
        }
        let child = |name: &str, offset, value| {
            let path = if key.is_empty() { name.to_owned() } else { format!("{key}.{name}") };
            self.node(value, offset, clipped(&path, LONGEST_SHOWN_KEY), depth + 1)
        };
        let value = match written.get_ref() {
            DeValue::String(text) if text.contains(char::REPLACEMENT_CHARACTER) => {
                return Err(refuse(NOT_TEXT));
            }
            DeValue::String(text) if text.chars().any(|c| c.is_control() && !c.is_whitespace()) => {
                return Err(refuse("it holds a control character"));
            }
            DeValue::String(text) => Value::Text(text.to_string()),
            DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
                .map(|number| Value::Plain(number.to_string()))
                .map_err(|_| refuse("the number is too large"))?,
            // `80.0` prints as `80`, and so does for a whole number.
            DeValue::Float(number) => (number.as_str().parse::<f64>().ok())
                .filter(|number| number.is_finite())
                .map(|number| Value::Plain(number.to_string()))
                .ok_or_else(|| refuse("it must be a finite number"))?,
            DeValue::Boolean(flag) => Value::Plain(flag.to_string()),
            DeValue::Datetime(_) => return Err(refuse("no key takes a date or a time")),
            DeValue::Array(items) => {
                let mut list = Vec::new();
                for (index, item) in items.iter().enumerate() {
                    list.push(child(&index.to_string(), item.span().start, item)?);
                }
                Value::List(list)
            }
            DeValue::Table(entries) => {
                let mut table = std::collections::BTreeMap::new();
                for (name, entry) in entries {
                    let node = child(name.get_ref(), name.span().start, entry)?;
                    table.insert(name.get_ref().to_string(), node);
                }
                Value::Table(table)
            }
        };
        Ok(Node { file: Arc::clone(&self.file), is_built_in: self.is_built_in, line, key, value })
    }
}

fn too_deep() -> String {
    format!("it is nested more than {DEEPEST} deep")
}
