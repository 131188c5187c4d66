//! The error of every check on a config. It names the value at fault as data, so that a caller can
//! find that value in a file without reading the message.

use std::fmt::Display;

/// Why a match cannot start with this config or this many seats.
///
/// The methods take a `key` with dots between its parts, such as `stages.0.waves`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct SetupError {
    /// The keys that lead to the value at fault, with lists counted from 0. The path is empty if no
    /// single value is at fault, and its end may name a key that is absent.
    pub path: Vec<String>,
    /// A sentence that makes sense without the path.
    pub message: String,
    /// Set if the value refers to an entry that does not exist: the path that the entry would have,
    /// such as `creatures.clinger`.
    pub missing: Option<Vec<String>>,
}

impl SetupError {
    /// An error about the checked value as a whole.
    pub fn new(message: impl Display) -> Self {
        Self { path: Vec::new(), message: message.to_string(), missing: None }
    }

    pub fn at(key: impl Display, message: impl Display) -> Self {
        Self::new(message).under(key)
    }

    /// An error about a reference to `id`, which the top-level table `table` lacks.
    pub(crate) fn no_such(noun: &str, table: &str, id: impl Display) -> Self {
        let missing = Some(vec![table.to_owned(), id.to_string()]);
        Self { missing, ..Self::new(format_args!("there is no {noun} `{id}`")) }
    }

    /// Turns an error about a part into one about the value that holds the part at `key`.
    pub fn under(mut self, key: impl Display) -> Self {
        self.path.splice(..0, key.to_string().split('.').map(str::to_owned));
        self
    }

    /// Undoes [`under`](Self::under) for a key of one part. An error elsewhere stays as it is.
    pub fn relative_to(mut self, key: &str) -> Self {
        if self.path.first().is_some_and(|first| first == key) {
            self.path.remove(0);
        }
        self
    }

    /// Starts the message with what it is about, such as "stage 2".
    pub fn context(self, subject: impl Display) -> Self {
        Self { message: format!("{subject}: {}", self.message), ..self }
    }

    /// Places an error about one entry of a table or list, and names the entry in the message.
    pub fn in_entry(self, key: impl Display, noun: &str, name: impl Display) -> Self {
        self.under(key).context(format_args!("{noun} `{name}`"))
    }
}
