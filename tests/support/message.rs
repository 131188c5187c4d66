//! A message from the bot, as a user sees it.

use std::fmt;
use std::io::Cursor;

use bytes::Bytes;
use serde_json::Value;

use super::world::{Chat, Id};

/// A snapshot: later edits do not change it, so tapping an old one makes a stale tap.
#[derive(Clone, Default)]
pub struct Message {
    pub id: Id,
    pub chat: Chat,
    /// As displayed, with the markup gone.
    pub text: String,
    pub pictures: Vec<Picture>,
    /// Uploads other than pictures.
    pub files: Vec<File>,
    pub rows: Vec<Vec<Button>>,
    /// The names of everyone shown as a mention, notified or not.
    pub mentions: Vec<String>,
    /// The names of everyone notified when it was sent. Edits notify nobody.
    pub pings: Vec<String>,
    pub links: Vec<String>,
    pub edits: u32,
    /// The one user who sees it, if it is ephemeral.
    pub only_for: Option<Id>,
    pub deleted: bool,
    /// The platform's own fields, to be echoed in its payloads.
    pub(super) source: Value,
}

#[derive(Clone, PartialEq)]
pub struct Picture {
    pub png: Bytes,
    /// Telegram has no alt text.
    pub alt: Option<String>,
    pub(super) id: Id,
    pub(super) filename: String,
}

#[derive(Clone, PartialEq)]
pub struct File {
    pub name: String,
    pub bytes: Bytes,
    /// It plays in the chat, and is not just there to be saved.
    pub animated: bool,
    pub(super) id: Id,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub label: String,
    /// Empty for a link button.
    pub data: String,
    pub url: Option<String>,
    pub disabled: bool,
    /// `primary` or `danger`, or empty for a plain button.
    pub style: &'static str,
    /// The custom id of the Discord select menu that this is an option of, and how many it takes.
    pub menu: Option<(String, usize)>,
}

/// What a platform's markup comes to on screen.
#[derive(Default)]
pub(super) struct Rendered {
    pub text: String,
    pub mentions: Vec<String>,
    pub links: Vec<String>,
}

impl Message {
    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.rows.iter().flatten()
    }

    /// The button with exactly this label, or else the first whose label contains it.
    pub fn button(&self, label: &str) -> Option<&Button> {
        let exact = self.buttons().find(|button| button.label == label);
        exact.or_else(|| self.buttons().find(|button| button.label.contains(label)))
    }

    pub fn has_button(&self, label: &str) -> bool {
        self.button(label).is_some()
    }

    /// Whether it is the short message that follows a result card.
    pub fn announces_a_result(&self) -> bool {
        matches!(&self.rows.concat()[..], [only] if only.data.ends_with(":rematch"))
    }

    /// The only picture. Panics if there is none, or if uploads have piled up.
    #[track_caller]
    pub fn picture(&self) -> &Picture {
        match self.pictures.as_slice() {
            [picture] => picture,
            _ => panic!("expected exactly one picture in {self:?}"),
        }
    }

    #[track_caller]
    pub fn file(&self) -> &File {
        match self.files.as_slice() {
            [file] => file,
            _ => panic!("expected exactly one file in {self:?}"),
        }
    }

    pub(super) fn has_uploads(&self) -> bool {
        !self.pictures.is_empty() || !self.files.is_empty()
    }

    pub(super) fn show(&mut self, rendered: Rendered) {
        Rendered { text: self.text, mentions: self.mentions, links: self.links } = rendered;
    }
}

impl Picture {
    /// Width and height, if the bytes are a PNG.
    pub fn size(&self) -> Option<(u32, u32)> {
        Some(png::Decoder::new(Cursor::new(&self.png)).read_header_info().ok()?.size())
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "picture of {} bytes, alt {:?}", self.png.len(), self.alt)
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "message {} ({} edits", self.id, self.edits)?;
        if let Some(user) = self.only_for {
            write!(f, ", only for {user}")?;
        }
        if !self.pings.is_empty() {
            write!(f, ", pinged {:?}", self.pings)?;
        }
        write!(f, "{}): {:?}", if self.deleted { ", deleted" } else { "" }, self.text)?;
        for picture in &self.pictures {
            write!(f, "\n    {picture:?}")?;
        }
        for file in &self.files {
            write!(f, "\n    {} of {} bytes", file.name, file.bytes.len())?;
        }
        for row in &self.rows {
            write!(f, "\n    {:?}", row.iter().map(|button| &button.label).collect::<Vec<_>>())?;
        }
        Ok(())
    }
}
