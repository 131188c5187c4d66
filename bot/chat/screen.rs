//! The content of one message, independent of the platform.

use bytes::Bytes;
use serde::Serialize;

use super::{Text, clip};

#[derive(Clone, Debug, Default)]
pub struct Screen {
    pub text: Text,
    pub picture: Option<Picture>,
    /// A file sent instead of the picture. On Telegram it always needs a new message.
    pub file: Option<Attachment>,
    pub buttons: Vec<Vec<Button>>,
}

impl Screen {
    pub fn new(text: impl Into<Text>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// Adds a row of buttons, unless it is empty.
    pub fn row(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let row: Vec<_> = buttons.into_iter().collect();
        if !row.is_empty() {
            self.buttons.push(row);
        }
        self
    }

    /// Adds the buttons in rows of `width`.
    pub fn rows(mut self, width: usize, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        self.buttons.extend(buttons.chunks(width).map(<[_]>::to_vec));
        self
    }

    /// Adds the button that spends or replaces what was picked above. It has the last row to
    /// itself, where the button that was just pressed cannot have been, so no doubled tap lands on
    /// it.
    pub fn offer(self, button: Option<Button>) -> Self {
        self.row(button.map(|button| button.styled(Style::Primary)))
    }

    /// Adds the buttons as a menu, or in rows of `width` where the platform has no menus.
    pub fn menu(
        self,
        menu: &Menu,
        width: usize,
        buttons: impl IntoIterator<Item = Button>,
    ) -> Self {
        self.rows(width, buttons.into_iter().map(|it| Button { menu: Some(menu.clone()), ..it }))
    }
}

#[derive(Clone, Debug)]
pub struct Picture {
    pub png: Bytes,
    pub alt: String,
    /// The same picture is likely to be sent again, so a platform's id for it is worth keeping.
    pub is_reused: bool,
}

/// A file of at most 10 MiB, which is Discord's limit.
#[derive(Clone, Debug, Serialize)]
pub struct Attachment {
    pub name: String,
    pub media_type: &'static str,
    #[serde(skip)]
    pub bytes: Bytes,
}

impl Attachment {
    pub fn is_animation(&self) -> bool {
        self.media_type == "image/gif"
    }
}

impl From<&Picture> for Attachment {
    fn from(picture: &Picture) -> Self {
        Self { name: "board.png".into(), media_type: "image/png", bytes: picture.png.clone() }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Button {
    pub label: String,
    pub target: Target,
    pub style: Style,
    /// The menu that it is an option of. All the buttons of a row have the same.
    #[serde(skip)]
    pub menu: Option<Menu>,
}

/// A drop-down list of options.
#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    pub prompt: String,
    /// How many options are picked at once. Several arrive as one tap: the first option's data, and
    /// then the last word of each other's.
    pub picks: usize,
}

impl Menu {
    pub fn new(prompt: String) -> Self {
        Self { prompt, picks: 1 }
    }
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    /// Data that the platform sends back when the button is tapped. At most 64 bytes.
    Data(String),
    Link(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    #[default]
    Plain,
    Primary,
    Danger,
}

impl Button {
    pub fn new(label: impl Into<String>, data: impl ToString) -> Self {
        Self {
            label: label.into(),
            target: Target::Data(data.to_string()),
            style: Style::Plain,
            menu: None,
        }
    }

    pub fn link(label: impl Into<String>, url: String) -> Self {
        Self { label: label.into(), target: Target::Link(url), style: Style::Plain, menu: None }
    }

    /// The label on one line, and no longer than any platform allows.
    pub fn short_label(&self) -> String {
        clip(&self.label.replace('\n', " "), 80)
    }

    pub fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Adds a tick and a highlight if `chosen`.
    pub fn ticked(self, chosen: bool) -> Self {
        let (label, style) = tick_if(chosen, self.label, self.style);
        Self { label, style, ..self }
    }
}

/// A button's label and style, with a tick and a highlight if it is the chosen one.
pub fn tick_if(chosen: bool, label: String, style: Style) -> (String, Style) {
    if chosen { (format!("✓ {label}"), Style::Primary) } else { (label, style) }
}
