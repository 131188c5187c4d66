//! How a match is shown and played in chat. Everything is derived from one viewer's view.

use turnstone_games::{Game, Seat};
use turnstone_render::{Lang, Name};

use super::keys::Key;
use super::settlement::Overrides;
use crate::chat::{KeyboardLimits, Screen, Text};

/// The pictures, text and buttons of the game `G`, whose profile is `P`.
pub trait MatchUi<G: Game, P> {
    fn picture(view: &G::View, names: &[Name], lang: Lang) -> Vec<u8>;

    /// The picture for a seat's private board, in a game whose view is the same for every seat.
    fn own_picture(_: Seat, view: &G::View, names: &[Name], lang: Lang) -> Vec<u8> {
        Self::picture(view, names, lang)
    }

    /// Makes a view agree with the host's settlement before it is shown.
    fn apply_overrides(_: &mut G::View, _: &Overrides) {}

    /// Describes a move for the match's log. `view` is the moving seat's view before the move.
    fn move_label(action: &G::Action, view: &G::View, names: &[Name], lang: Lang) -> String;

    /// The text that goes with the picture.
    fn board(view: &G::View, context: &RenderContext<'_>) -> Board;

    /// The moment of a finished match, for the announcement of its result, from the public view.
    fn moment(view: &G::View, context: &RenderContext<'_>) -> Option<String> {
        Self::board(view, context).story.pop()
    }

    /// The values of the placeholders in lines that admins write, from the public view.
    fn placeholders(_: &G::View, _: Lang) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// The buttons of a player who may act. The host adds its own buttons to the last row.
    fn keys(
        view: &G::View,
        seat_context: &SeatContext<G, P>,
        context: &RenderContext<'_>,
    ) -> Vec<Vec<Key>>;

    /// The lines that replace [`Board::story`] while the draft has a page open.
    fn page(_: &G::View, _draft: &str, _: Lang) -> Option<Vec<String>> {
        None
    }

    /// Whether a key's code, or a draft, stays valid after other players advance the prompt.
    fn outlasts_prompt(_: &G, _code: &str) -> bool {
        false
    }

    /// The buttons of a team's shared board, from its public view.
    fn shared_keys(_: &G::View, _: Lang) -> Vec<Key> {
        Vec::new()
    }

    /// Reads a key's code, or a typed move, which starts with `/`.
    fn read(
        code: &str,
        view: &G::View,
        seat_context: &mut SeatContext<G, P>,
        lang: Lang,
    ) -> Intent<G::Action>;

    fn explain(refusal: &G::Refusal, tried: &G::Action, view: &G::View, lang: Lang) -> String;

    /// The names of the hints that apply to the current options, most important first.
    fn hints(view: &G::View, legal: &[G::Action]) -> Vec<&'static str>;

    /// Teaches the game in one screen.
    fn help(lang: Lang, text_mode: bool) -> Screen;
}

/// The names, language and limits with which a match is shown.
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
    /// The names for message text, with mentions and links disabled.
    pub written: Vec<Name>,
}

pub struct Board {
    /// The title of a running match's board. `None` shows whose turn it is.
    pub headline: Option<String>,
    /// What just happened, the newest last.
    pub story: Vec<String>,
    pub alt: String,
    /// The board as text, complete enough to play without the picture.
    pub text_form: Text,
}

/// One player's state in a match, for drawing their buttons and reading their taps.
pub struct SeatContext<G: Game, P> {
    pub seat: Seat,
    pub legal: Vec<G::Action>,
    /// A half-made choice, such as a page or a first pick. It is cleared with each prompt,
    /// unless [`MatchUi::outlasts_prompt`].
    pub draft: String,
    pub profile: P,
}

pub enum Intent<A> {
    Act(A),
    /// Plays the action and keeps the draft, so that a shop stays open after a purchase.
    ActOnPage(A),
    /// Only the buttons change.
    Redraw,
    /// Replies to the player with this text. The board is unchanged.
    Say(String),
    /// No button of this game has that code.
    Unknown,
}

/// The hints whose conditions hold, in their order.
pub fn applicable<const N: usize>(hints: [(&'static str, bool); N]) -> Vec<&'static str> {
    hints.into_iter().filter_map(|(hint, applies)| applies.then_some(hint)).collect()
}
