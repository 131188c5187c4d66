//! The error that an operator sees when content is refused.

use std::fmt;

const LONGEST_MESSAGE: usize = 300;
/// The suffix that marks a built-in file's name in errors.
pub(super) const BUILT_IN: &str = " (built in)";

/// Displays as one line: the file, the line and key if there are any, and the message.
#[derive(Debug)]
pub struct ContentError {
    file: String,
    is_built_in: bool,
    line: Option<usize>,
    /// A dotted path within the file, in which lists count from 0.
    key: String,
    message: String,
}

impl ContentError {
    pub(super) fn new(file: &str, message: impl fmt::Display) -> Self {
        Self {
            file: clipped(file, LONGEST_MESSAGE),
            is_built_in: false,
            line: None,
            key: String::new(),
            message: clipped(&message.to_string(), LONGEST_MESSAGE),
        }
    }

    pub(super) fn at(self, line: usize, key: &str) -> Self {
        Self { line: Some(line), key: key.to_owned(), ..self }
    }

    pub(super) fn built_in(self, is_built_in: bool) -> Self {
        Self { is_built_in, ..self }
    }

    /// Lists the operator's files in an error about a built-in file, since one of them is the
    /// cause.
    pub(super) fn with_suspects(mut self, files: &[&str]) -> Self {
        if self.is_built_in {
            self.message += "; the cause is in one of your files: ";
            self.message += &clipped(&files.join(", "), LONGEST_MESSAGE);
        }
        self
    }
}

impl fmt::Display for ContentError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        if self.is_built_in {
            f.write_str(BUILT_IN)?;
        }
        if let Some(line) = self.line {
            write!(f, ", line {line}")?;
        }
        if !self.key.is_empty() {
            write!(f, ", key `{}`", self.key)?;
        }
        write!(f, ": {}", self.message)
    }
}

impl std::error::Error for ContentError {}

/// Shortens text from a file to `limit` characters, and keeps it on one line.
pub(super) fn clipped(text: &str, limit: usize) -> String {
    let mut plain = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut start: String = plain.by_ref().take(limit).collect();
    start.extend(plain.next().map(|_| '…'));
    start
}

/// The known word that is most like a misspelt one.
pub(super) fn nearest<'a>(wrong: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let wrong = clipped(wrong, 64).to_lowercase();
    let likeness = |word: &&str| strsim::jaro_winkler(word, &wrong);
    known.max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}
