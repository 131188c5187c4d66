//! The features that only some games have.

use turnstone_games::{Game, Rng, Seat};
use turnstone_render::{Lang, Name};

use super::card::CardPicture;
use super::editing::CopyUse;
use crate::model::Copies;

/// The optional features of the game `G`, whose profile is `P`.
pub struct Extras<G: Game, P> {
    /// Makes an animated GIF of a finished match.
    pub replay: Option<RenderRecording<G, Vec<u8>>>,
    /// Describes every event of a finished secret match, as lines of text.
    pub chronicle: Option<RenderRecording<G, Vec<String>>>,
    pub conduct: Option<Conduct<G>>,
    /// Makes this game the daily: a short solo game, played in private and only on the day's seed.
    pub daily: Option<DailyOnly<G>>,
    pub grant: Option<Grant<G>>,
    pub funds: Option<Funds<G, P>>,
    pub stand_in_choices: Option<StandInChoices<G>>,
    pub use_copy: Option<UseCopy<G>>,
    /// Marks a custom match's config, for a game whose rules must know that no rewards are paid.
    pub mark_unpaid: Option<fn(&mut G::Config)>,
}

impl<G: Game, P> Extras<G, P> {
    pub const NONE: Self = Self {
        replay: None,
        chronicle: None,
        conduct: None,
        daily: None,
        grant: None,
        funds: None,
        stand_in_choices: None,
        use_copy: None,
        mark_unpaid: None,
    };
}

type RenderRecording<G, T> = fn(Recording<G>, &[Name], Lang) -> Option<T>;

/// Applies an admin's favour, named by its command, or returns why it cannot be applied.
type Grant<G> = fn(&mut G, &str, Lang) -> Result<(), String>;

/// Narrows the legal actions to those that the AI may pick when it covers one missed turn. It
/// should drop choices with lasting effects for the player, and must keep at least one action.
type StandInChoices<G> =
    fn(&<G as Game>::View, Vec<<G as Game>::Action>) -> Vec<<G as Game>::Action>;

/// Puts a community's copy of the map into the config, once the players are seated.
type UseCopy<G> = fn(&mut <G as Game>::Config, &Copies, &mut Rng) -> CopyUse;

/// A finished match, replayed from its log.
pub struct Recording<G: Game> {
    pub start: G,
    pub actions: Vec<(Seat, G::Action)>,
    /// The public view at the start and after each input.
    pub views: Vec<G::View>,
}

/// What the daily's game provides.
pub struct DailyOnly<G: Game> {
    /// Fits the config to a day, counted from the Unix epoch.
    pub set_day: fn(&mut G::Config, i64),
    /// A line of emoji for a finished try, which must spoil nothing.
    pub strip: fn(&G) -> String,
    /// Shows the better of the game's own solution and these moves, both from the game's start.
    pub solution: fn(G, Vec<G::Action>, Lang) -> CardPicture,
}

/// How a team game detects needless deaths, which are evidence for reports.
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

/// The favour that refunds a team for one needless death. It does not make a match custom.
pub const REFUND: &str = "refund";

/// Lets a player spend their profile's currency during a match.
pub struct Funds<G, P> {
    pub in_profile: fn(&P) -> u64,
    pub in_match: fn(&G, Seat) -> u64,
    pub set_in_match: fn(&mut G, Seat, u64),
}
