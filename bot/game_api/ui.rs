//! How a match is shown and played in chat. All of it works from one viewer's view.

use turnstone_games::{Game, Seat};
use turnstone_render::{Lang, Name};

use super::keys::Key;
use super::settlement::Overrides;
use crate::chat::{KeyboardLimits, Screen, Text};

/// The pictures, text and buttons of the game `G`, whose profile is `P`.
pub trait MatchUi<G: Game, P> {
    fn picture(view: &G::View, names: &[Name], lang: Lang) -> Vec<u8>;

    /// The picture for a message that only this seat's player sees, in a game whose view is the same for all.
    fn own_picture(_: Seat, view: &G::View, names: &[Name], lang: Lang) -> Vec<u8> {
        Self::picture(view, names, lang)
    }

    /// Makes a view agree with the host's settlement before it is shown.
    fn apply_overrides(_: &mut G::View, _: &Overrides) {}

    /// A move for a match's log, given the view of the seat that is about to make it.
    fn move_label(action: &G::Action, view: &G::View, names: &[Name], lang: Lang) -> String;

    /// The words around the picture.
    fn board(view: &G::View, frame: &RenderContext<'_>) -> Board;

    /// The values of the placeholders in lines that admins write, from the public view.
    fn placeholders(_: &G::View, _: Lang) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// The buttons of a player who may act, the last row of which is shared with the host's.
    fn keys(
        view: &G::View,
        seat_context: &SeatContext<G, P>,
        frame: &RenderContext<'_>,
    ) -> Vec<Vec<Key>>;

    /// Lines that take the story's place while the draft has a page open.
    fn page(_: &G::View, _draft: &str, _: Lang) -> Option<Vec<String>> {
        None
    }

    /// Whether a key's code, or a draft, still means the same after others have moved the game on.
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

    /// The kinds of choice now on offer, the one to teach first at the front.
    fn hints(view: &G::View, legal: &[G::Action]) -> Vec<&'static str>;

    /// Teaches the game in one screen.
    fn help(lang: Lang, text_mode: bool) -> Screen;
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
    /// Acts, and the draft stays: a shop stays open after a purchase.
    ActOnPage(A),
    /// Only the buttons change.
    Redraw,
    /// Nothing on the board changes.
    Say(String),
    /// No button of this game has that code.
    Unknown,
}

/// The hints whose conditions hold, in their order.
pub fn applicable<const N: usize>(hints: [(&'static str, bool); N]) -> Vec<&'static str> {
    hints.into_iter().filter_map(|(hint, applies)| applies.then_some(hint)).collect()
}
