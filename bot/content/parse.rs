//! Reads a TOML file into a tree.

use std::path::Path;
use std::sync::Arc;
use std::thread;

use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;

use super::disk;
use super::encoding::decode;
use super::error::{ContentError, clipped};
use super::tree::{Node, Value};

const MOST_KIB: u64 = 256;
const DEEPEST: usize = 16;
const LONGEST_SHOWN_KEY: usize = 100;
/// The parser needs a large stack: it allows 80 nested tables, each under 80 dotted keys, and frees
/// them by recursion. Only the used part of a stack is ever allocated.
const PARSER_STACK: usize = 64 << 20;
pub const NOT_TEXT: &str = "it is not text in UTF-8 or UTF-16; save it as UTF-8";

/// Reads the bytes of a TOML file, which errors call `shown_as`.
pub fn read(path: &Path, shown_as: &str) -> Result<Vec<u8>, ContentError> {
    disk::read(path, shown_as, MOST_KIB)
}

/// Parses one of the operator's files.
pub fn parse(shown_as: &str, bytes: &[u8]) -> Result<Node, ContentError> {
    let text = decode(bytes).ok_or_else(|| ContentError::new(shown_as, NOT_TEXT))?;

    let source = Source::new(shown_as, &text, false);
    let parsed = thread::scope(|scope| {
        let parser = thread::Builder::new().stack_size(PARSER_STACK);
        parser.spawn_scoped(scope, || source.tree()).ok()?.join().ok()
    });
    parsed.unwrap_or_else(|| Err(ContentError::new(shown_as, "the parser could not run")))
}

/// Parses a built-in file, which is known to be valid.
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

    fn tree(&self) -> Result<Node, ContentError> {
        let table = DeTable::parse(self.text).map_err(|error| self.malformed(&error))?;
        if table.get_ref().is_empty() {
            return Err(ContentError::new(&self.file, "it is empty; fill it in, or delete it"));
        }
        let whole = Spanned::new(table.span(), DeValue::Table(table.into_inner()));
        self.node(&whole, 0, String::new(), 0)
    }

    fn malformed(&self, error: &toml::de::Error) -> ContentError {
        let parsed = error.span().map_or(self.text.len(), |span| span.end);
        let cause = if nests_too_deep(self.text, parsed) {
            too_deep()
        } else {
            format!("it is not valid TOML: {}", error.message())
        };
        let Some(span) = error.span() else { return ContentError::new(&self.file, cause) };
        let line = self.line(span.start);
        let written = self.text.lines().nth(line - 1).unwrap_or_default();
        if written.contains(char::REPLACEMENT_CHARACTER) {
            return ContentError::new(&self.file, NOT_TEXT).at(line, "");
        }
        // Pasted spaces and quotes look like plain ones, so the parser's message would not help.
        let pasted = written.chars().find(|c| "\u{a0}\u{202f}“”‘’«»".contains(*c));
        let cause = match pasted {
            Some(c) => format!(
                "{cause}; the line has U+{:04X}, which is no plain space or quote",
                c as u32
            ),
            None => cause,
        };
        let key = written.split_once('=').map(|(key, _)| key.trim());
        let is_plain = |key: &&str| key.chars().all(|c| c.is_alphanumeric() || "_.".contains(c));
        let key = clipped(key.filter(is_plain).unwrap_or_default(), LONGEST_SHOWN_KEY);
        ContentError::new(&self.file, cause).at(line, &key)
    }

    fn node(
        &self,
        written: &Spanned<DeValue<'_>>,
        offset: usize,
        key: String,
        depth: usize,
    ) -> Result<Node, ContentError> {
        let line = self.line(offset);
        let refuse = |cause: &str| ContentError::new(&self.file, cause).at(line, &key);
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
                .map(|number| Value::Integer(number.into()))
                .map_err(|_| refuse("the number is too large"))?,
            DeValue::Float(number) => (number.as_str().parse::<f64>().ok())
                .filter(|number| number.is_finite())
                .map(whole_if_possible)
                .ok_or_else(|| refuse("it must be a finite number"))?,
            DeValue::Boolean(flag) => Value::Flag(*flag),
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

/// Lets `80.0` stand where a whole number is wanted.
fn whole_if_possible(number: f64) -> Value {
    let whole = number as i128;
    if whole as f64 == number { Value::Integer(whole) } else { Value::Float(number) }
}

/// Whether brackets or dotted keys go deeper than allowed before the offset `end`. The parser gives
/// up on very deep text, and its error has no kind by which to tell that from a syntax error.
fn nests_too_deep(text: &str, end: usize) -> bool {
    let (mut brackets, mut dots) = (0_usize, 0);
    let tokens = toml_parser::Source::new(text).lex();
    tokens.take_while(|token| token.span().start() < end).any(|token| {
        match token.kind() {
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => brackets += 1,
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                brackets = brackets.saturating_sub(1);
            }
            TokenKind::Dot => dots += 1,
            TokenKind::Equals | TokenKind::Comma | TokenKind::Newline => dots = 0,
            _ => {}
        }
        brackets.max(dots) > DEEPEST
    })
}

fn too_deep() -> String {
    format!("it is nested more than {DEEPEST} deep")
}
