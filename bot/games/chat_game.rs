//! What a game supplies to be played from chat. All of it works from one viewer's view.

use std::ops::RangeInclusive;

use serde::Serialize;
use serde::de::DeserializeOwned;
use turnstone_games::{Game, Seat};
use turnstone_render::{Lang, Name};

use crate::chat::{Room, Screen, Style, Text};
use crate::commands::Form;
use crate::settings::Setting;

/// Its words include `ID-title`, `ID-pitch`, and `ID-hint-NAME` for each of its hints.
pub trait ChatGame: Game {
    const SEATS: RangeInclusive<usize>;
    const COMMANDS: &[Form];
    /// Each key is `ID.` and a key of the game's config.
    const SETTINGS: &[Setting];
    const WORDS: &[(Lang, &str)];

    /// What is remembered about a player between matches. `{}` must read as a newcomer's.
    type Profile: Default + PartialEq + Serialize + DeserializeOwned;

    fn picture(view: &Self::View, names: &[Name], lang: Lang) -> Vec<u8>;

    /// The words around the picture.
    fn board(view: &Self::View, frame: &Frame<'_>) -> Board;

    /// The buttons of a player who may act, the last row of which is shared with the host's.
    fn keys(view: &Self::View, hand: &Hand<Self>, frame: &Frame<'_>) -> Vec<Vec<Key>>;

    /// Reads a key's code, or a typed move, which starts with `/`.
    fn read(
        code: &str,
        view: &Self::View,
        hand: &mut Hand<Self>,
        lang: Lang,
    ) -> Intent<Self::Action>;

    fn explain(
        refusal: &Self::Refusal,
        tried: &Self::Action,
        view: &Self::View,
        lang: Lang,
    ) -> String;

    /// The kinds of choice now on offer, the one to teach first at the front.
    fn hints(view: &Self::View, legal: &[Self::Action]) -> Vec<&'static str>;

    /// Teaches the game in one screen.
    fn help(lang: Lang, text_mode: bool) -> Screen;
}

/// How a match is being shown.
pub struct Frame<'a> {
    pub names: &'a Names,
    pub lang: Lang,
    pub room: Room,
}

/// What to call each seat.
pub struct Names {
    pub drawn: Vec<Name>,
    /// Made inert for messages.
    pub written: Vec<Name>,
}

pub struct Board {
    /// What just happened, the newest last.
    pub story: Vec<String>,
    pub alt: String,
    /// Enough to play from with no picture.
    pub text_form: Text,
}

/// One player's side of a match.
pub struct Hand<G: ChatGame> {
    pub seat: Seat,
    pub legal: Vec<G::Action>,
    /// A half-made choice, such as a page or a first pick. It is cleared with each prompt.
    pub draft: String,
    pub profile: G::Profile,
}

/// A button, before the host adds the match and the prompt to its code.
#[derive(Clone, Debug)]
pub struct Key {
    pub label: String,
    /// An action's text form, or something of the game's own that starts with a sign.
    pub code: String,
    pub style: Style,
}

impl Key {
    pub fn new(label: impl Into<String>, code: impl ToString) -> Self {
        Self { label: label.into(), code: code.to_string(), style: Style::Plain }
    }

    pub fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }
}

pub enum Intent<A> {
    Act(A),
    /// Only the buttons change.
    Redraw,
    /// Nothing on the board changes.
    Say(String),
    /// No button of this game has that code.
    Unknown,
}
