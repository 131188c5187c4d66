//! The art and text that a game supplies to the bestiary.

use turnstone_games::Id;

use crate::Lang;
use crate::paint::SvgSet;

/// The art and the words for one game's creatures, each looked up by the creature's id.
pub(crate) struct Creatures {
    /// The game's id.
    pub game: &'static str,
    pub portraits: SvgSet,
    pub name: fn(Id, Lang) -> String,
    pub abilities: fn(Id, Lang) -> String,
    pub lore: fn(Id, Lang) -> String,
}
