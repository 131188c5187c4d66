//! What a game remembers about a player between matches.

use serde::Serialize;
use serde::de::DeserializeOwned;
use turnstone_games::bestiary::Entry;
use turnstone_games::{Id, Seat};
use turnstone_render::Lang;

/// A player's progress in one game, stored as JSON. `{}` must read as a newcomer's profile.
pub trait GameProfile: Default + PartialEq + Serialize + DeserializeOwned {
    /// Merges `other` into this profile when two accounts are linked. The progress of both is kept,
    /// and one-time rewards count once.
    fn merge(&mut self, other: Self);

    /// What the player brings to a game night, where time played must give no edge.
    fn levelled(self) -> Self {
        Self::default()
    }

    /// The game's pages of the bestiary.
    fn bestiary(&self) -> Vec<Entry> {
        Vec::new()
    }

    /// Lines for the game's own stats command. `tally` is the sum over the player's results, as on
    /// the leaderboards, and `own` is whether the player is viewing their own stats.
    fn stats(&self, _tally: u64, _own: bool, _: Lang) -> Vec<String> {
        Vec::new()
    }

    /// Up to three numbers for the public stats card, each labelled by the message
    /// `ID-highlight-NAME`. With none, the card shows the game's score.
    fn highlights(&self, _tally: u64) -> Vec<(&'static str, u64)> {
        Vec::new()
    }

    /// Whether the player has yet to play this seat's role, in a game whose roles differ. They then
    /// get hints, as in a first match.
    fn is_new_to(&self, _: Seat) -> bool {
        false
    }

    /// The player's rating, once they have one.
    fn rating(&self) -> Option<i64> {
        None
    }

    /// The line that announces an award on a result card.
    fn award_name(award: Id, _: Lang) -> String {
        award.to_string()
    }
}

/// A request to open one of a game's menus.
pub struct MenuRequest<'a> {
    /// The last word of the command that opens the menu.
    pub menu: &'a str,
    pub words: &'a [&'a str],
    /// The caller's name in the game's pictures, or empty if the game gives none.
    pub alias: &'a str,
    /// The modes of the caller's running matches of this game.
    pub running: &'a [String],
    pub lang: Lang,
}
