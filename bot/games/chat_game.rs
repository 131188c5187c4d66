//! What a game supplies to be played from chat. All of it works from one viewer's view.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use turnstone_games::{Game, Rng, Seat};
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
    /// Each player needs a view of their own, and not even whose turn it is may be shown.
    const SECRET: bool = false;
    const LOBBY: Lobby = Lobby { modes: &[], menu: None, countdown: None };

    /// What is remembered about a player between matches. `{}` must read as a newcomer's.
    type Profile: Default + PartialEq + Serialize + DeserializeOwned;

    /// Puts the entrants in seat order, and what they bring into the config.
    fn seat(_: &mut Self::Config, _: &mut [Entrant<Self::Profile>], _mode: &str, _: &mut Rng) {}

    /// Pays a player for a finished match.
    fn settle(_: &Self::View, _: Seat, _: &mut Self::Profile) {}

    /// A private menu that edits the profile. `None` if the words make no sense.
    fn menu(_words: &[&str], _: &mut Self::Profile, _: Lang) -> Option<Screen> {
        None
    }

    /// What the game has counted for a player, who may be asking about their `own`.
    fn stats(_: &Self::Profile, _own: bool, _: Lang) -> Vec<String> {
        Vec::new()
    }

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

/// What a game adds to its lobbies.
#[derive(Clone, Copy)]
pub struct Lobby {
    /// For the host to choose from, the default first. Each is the sentence `ID-mode-NAME`.
    pub modes: &'static [&'static str],
    /// The subcommand of its menu, whose button is the sentence `ID-NAME`.
    pub menu: Option<&'static str>,
    /// With this many seats taken, the match starts by itself after this long.
    pub countdown: Option<(usize, Duration)>,
}

pub struct Entrant<P> {
    /// In the lobby's order.
    pub number: usize,
    /// `None` for an AI.
    pub profile: Option<P>,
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
    /// While the match runs, if not whose turn it is.
    pub headline: Option<String>,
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
