//! The features that only some games have.

use turnstone_games::{Game, Rng, Seat};
use turnstone_render::{Lang, Name};

use super::editing::CopyUse;
use crate::model::Copies;

/// The optional features of the game `G`, whose profile is `P`.
pub struct Extras<G: Game, P> {
    /// Makes an animated GIF of a finished match.
    pub replay: Option<TellMatch<G, Vec<u8>>>,
    /// Tells every event of a finished match with secrets, as lines of text.
    pub chronicle: Option<TellMatch<G, Vec<String>>>,
    pub conduct: Option<Conduct<G>>,
    pub grant: Option<Grant<G>>,
    pub funds: Option<Funds<G, P>>,
    pub stand_in_choices: Option<StandInChoices<G>>,
    pub use_copy: Option<UseCopy<G>>,
    /// Marks the config of a custom match, for a game whose rules must know that it pays nothing.
    pub mark_unpaid: Option<fn(&mut G::Config)>,
}

impl<G: Game, P> Extras<G, P> {
    pub const NONE: Self = Self {
        replay: None,
        chronicle: None,
        conduct: None,
        grant: None,
        funds: None,
        stand_in_choices: None,
        use_copy: None,
        mark_unpaid: None,
    };
}

type TellMatch<G, T> = fn(Recording<G>, &[Name], Lang) -> Option<T>;

/// Does an admin's favour, named by its command, or says why it cannot be done.
type Grant<G> = fn(&mut G, &str, Lang) -> Result<(), String>;

/// Narrows the legal actions to those that the AI may pick when it covers one missed turn. It
/// leaves out whatever the player would have to live with afterwards, and never leaves none.
type StandInChoices<G> =
    fn(&<G as Game>::View, Vec<<G as Game>::Action>) -> Vec<<G as Game>::Action>;

/// Puts a community's copy of the map into the config, once the players are seated.
type UseCopy<G> = fn(&mut <G as Game>::Config, &Copies, &mut Rng) -> CopyUse;

/// A finished match, played again from its log.
pub struct Recording<G: Game> {
    pub start: G,
    pub actions: Vec<(Seat, G::Action)>,
    /// The public view at the start and after each input.
    pub views: Vec<G::View>,
}

/// How a team game tells a needless death, which is evidence for a report.
pub struct Conduct<G: Game> {
    /// The actions that would ignore both a warning and a way out. A death that follows one is
    /// needless.
    pub reckless: fn(&G::View) -> Vec<G::Action>,
    pub deaths: fn(&G, Seat) -> Deaths,
}

#[derive(Clone, Copy, Default)]
pub struct Deaths {
    pub count: u32,
    /// The player is still down, so their last death has cost the team nothing.
    pub is_down: bool,
}

/// The favour that gives a team back what one needless death cost it. It does not make a match custom.
pub const REFUND: &str = "refund";

/// Lets a player spend their profile's currency during a match.
pub struct Funds<G, P> {
    pub in_profile: fn(&P) -> u64,
    pub in_match: fn(&G, Seat) -> u64,
    pub set_in_match: fn(&mut G, Seat, u64),
}
