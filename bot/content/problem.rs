//! Why content is refused.

use std::fmt;

const LONGEST_CAUSE: usize = 300;
/// Follows the name of a file that is not on disk.
pub(super) const BUILT_IN: &str = " (built in)";

/// Displays as one line: the file, the line and key if there are any, and the cause.
#[derive(Debug)]
pub struct Problem {
    file: String,
    line: Option<usize>,
    /// A dotted path within the file, in which lists count from 0.
    key: String,
    cause: String,
}

impl Problem {
    pub(super) fn new(file: &str, cause: impl fmt::Display) -> Self {
        let cause = clipped(&cause.to_string(), LONGEST_CAUSE);
        Self { file: clipped(file, LONGEST_CAUSE), line: None, key: String::new(), cause }
    }

    pub(super) fn at(self, line: usize, key: &str) -> Self {
        Self { line: Some(line), key: key.to_owned(), ..self }
    }

    /// A built-in file is never at fault, so this names the operator's that were read with it.
    pub(super) fn read_with(mut self, files: &[&str]) -> Self {
        if self.file.ends_with(BUILT_IN) {
            self.cause += "; the cause is in one of your files: ";
            self.cause += &clipped(&files.join(", "), LONGEST_CAUSE);
        }
        self
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        if let Some(line) = self.line {
            write!(f, ", line {line}")?;
        }
        if !self.key.is_empty() {
            write!(f, ", key `{}`", self.key)?;
        }
        write!(f, ": {}", self.cause)
    }
}

impl std::error::Error for Problem {}

/// Text from a file, made fit for one line of a log.
pub(super) fn clipped(text: &str, room: usize) -> String {
    let mut plain = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut start: String = plain.by_ref().take(room).collect();
    start.extend(plain.next().map(|_| '…'));
    start
}

pub(super) fn nearest<'a>(wrong: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let wrong = clipped(wrong, 64).to_lowercase();
    let likeness = |word: &&str| strsim::jaro_winkler(word, &wrong);
    known.max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}
