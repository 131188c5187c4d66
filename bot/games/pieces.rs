//! What passes between the host and a [`ChatGame`].

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use turnstone_games::Seat;
use turnstone_render::{Lang, Name};

use super::{ChatGame, Overrides};
use crate::chat::{KeyboardLimits, Picture, Screen, Style, Text};
use crate::i18n::t;
use crate::model::PlayerId;

/// How a game's players stand to each other, and so who is shown what.
#[derive(Clone, Copy, PartialEq)]
pub enum Sides {
    /// They take turns at one board.
    Open,
    /// Each needs a view of their own, and not even whose turn it is may be shown.
    Secret,
    /// They answer at the same time, and win or lose together. Several humans get a panel each.
    Team,
}

/// How a game treats those who are slow to answer.
#[derive(Clone, Copy)]
pub struct TimeoutRules {
    /// The most time that is left once all humans but one have answered.
    pub last_call: Option<Duration>,
    /// A missed turn gets the game's passive move, and not the AI's best.
    pub silence_holds: bool,
}

/// A call for one of a game's menus.
pub struct MenuRequest<'a> {
    /// The last word of its command.
    pub menu: &'a str,
    pub words: &'a [&'a str],
    /// The caller's; empty in a game that has none.
    pub alias: &'a str,
    /// The modes of the caller's running matches of this game.
    pub running: &'a [String],
    pub lang: Lang,
}

/// The mode of a match on the day's seed.
pub const DAILY: &str = "daily";

/// The mode in which the first entrant gets the role that is otherwise drawn.
pub const FIRST_IS_PICKED: &str = "killer";

/// The favour that gives back a life which a player wasted. It does not make a match custom.
pub const REFUND: &str = "refund";

#[derive(Clone, Copy, Default)]
pub struct Deaths {
    pub count: u32,
    /// No life of the team's was spent on the last.
    pub is_down: bool,
}

/// What a lobby's host has chosen, and can choose instead.
pub struct Choices {
    pub lines: Vec<String>,
    /// Each code is a word for [`ChatGame::choose`].
    pub keys: Vec<Vec<Key>>,
}

/// A card whose picture is drawn later, with no lock held.
pub struct Card {
    pub screen: Screen,
    pub art: Option<CardPicture>,
}

pub struct CardPicture {
    pub draw: Box<dyn FnOnce() -> Vec<u8> + Send>,
    /// All that the picture shows.
    pub words: Vec<String>,
}

impl From<Screen> for Card {
    fn from(screen: Screen) -> Self {
        Self { screen, art: None }
    }
}

impl Card {
    /// Draws, so keep it off the async threads.
    pub fn finish(self, text_mode: bool) -> Screen {
        let Self { mut screen, art } = self;
        let Some(CardPicture { draw, words }) = art else { return screen };
        // The panic has been logged, and the words say all that the picture would.
        match (!text_mode).then(|| catch_unwind(AssertUnwindSafe(draw))) {
            Some(Ok(png)) => {
                screen.picture = Some(Picture { png: png.into(), alt: words.join("\n") })
            }
            Some(Err(_)) | None => _ = screen.text.lines(words),
        }
        screen
    }
}

/// The sentences `ID-title` and `ID-help`, with a picture that `ID-help-picture` describes.
pub fn help_screen(game: &str, draw: fn(Lang) -> Vec<u8>, lang: Lang, text_mode: bool) -> Screen {
    let word = |key: &str| t!(lang, &format!("{game}-{key}"));
    let mut text = Text::titled(word("title"));
    text.line(word("help"));
    let art = CardPicture { draw: Box::new(move || draw(lang)), words: vec![word("help-picture")] };
    Card { screen: Screen::new(text), art: Some(art) }.finish(text_mode)
}

/// The hints whose conditions hold, in their order.
pub fn applicable<const N: usize>(hints: [(&'static str, bool); N]) -> Vec<&'static str> {
    hints.into_iter().filter_map(|(hint, applies)| applies.then_some(hint)).collect()
}

/// What a game adds to its lobbies.
#[derive(Clone, Copy)]
pub struct Lobby {
    /// For the host to choose from, the default first. Each is the sentence `ID-mode-NAME`.
    pub modes: &'static [&'static str],
    /// The subcommand of its menu, whose button is the sentence `ID-NAME`.
    pub menu: Option<&'static str>,
}

impl Lobby {
    pub const PLAIN: Self = Self { modes: &[], menu: None };
}

pub struct Entrant<P> {
    /// In the lobby's order.
    pub number: usize,
    /// The same for the members of one party. `None` for an AI.
    pub party: Option<PlayerId>,
    /// `None` for an AI.
    pub profile: Option<P>,
}

impl<P> Entrant<P> {
    pub fn ai(number: usize) -> Self {
        Self { number, party: None, profile: None }
    }

    pub fn map<Q>(self, change: impl FnOnce(P) -> Q) -> Entrant<Q> {
        Entrant { number: self.number, party: self.party, profile: self.profile.map(change) }
    }
}

/// How a match is being shown.
pub struct RenderContext<'a> {
    pub names: &'a Names,
    pub lang: Lang,
    pub keyboard: KeyboardLimits,
    pub overrides: Overrides,
}

impl<'a> RenderContext<'a> {
    pub fn new(names: &'a Names, lang: Lang, keyboard: KeyboardLimits) -> Self {
        Self { names, lang, keyboard, overrides: Overrides::default() }
    }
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
pub struct SeatContext<G: ChatGame> {
    pub seat: Seat,
    pub legal: Vec<G::Action>,
    /// A half-made choice, such as a page or a first pick. It is cleared with each prompt,
    /// unless [`ChatGame::outlasts_prompt`].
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

    /// Marks the one that is chosen.
    pub fn ticked(self, chosen: bool) -> Self {
        if chosen {
            Self { label: format!("✓ {}", self.label), ..self }.styled(Style::Primary)
        } else {
            self
        }
    }
}

/// A shared board's keys have codes that start with this. Anyone in the team may tap them.
pub const SHARED_KEY: char = '!';

/// Rows of `width` keys, or wider ones if it takes that to fit in `most_rows`.
pub fn in_rows(keys: Vec<Key>, width: usize, most_rows: usize) -> Vec<Vec<Key>> {
    keys.chunks(keys.len().div_ceil(most_rows).max(width)).map(Vec::from).collect()
}

pub enum Intent<A> {
    Act(A),
    /// Acts, and the draft stays: a shop stays open after a purchase.
    ActOnPage(A),
    /// Only the buttons change.
    Redraw,
    /// Nothing on the board changes.
    Say(String),
    /// No button of this game has that code.
    Unknown,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_whose_picture_panics_comes_in_words() {
        let art =
            CardPicture { draw: Box::new(|| panic!("no brush")), words: vec!["a map".into()] };
        let screen = Card { screen: Screen::new(Text::default()), art: Some(art) }.finish(false);
        assert!(screen.picture.is_none());
        assert!(screen.text.spans().iter().any(|span| span.text().contains("a map")));
    }
}
