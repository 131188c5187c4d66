//! Turns a game's view into a picture or into text. This crate does no I/O, and never sees a
//! match's hidden state.

pub mod bestiary;
mod catalogs;
pub mod community;
pub mod dbd;
pub mod duel;
pub mod dungeon;

mod name;
mod paint;
pub mod puzzle;
pub mod raid;
pub mod stats;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod title_tests;
mod words;

pub use catalogs::catalogs;
pub use name::Name;
pub use paint::assets::{
    Assets, DUEL_RIVALS, DUNGEON_CREATURES, FontFile, PICTURE_FOLDERS, Picture, RAID_CREATURES,
    RAID_DROPS, RAID_LOCATIONS, RAID_SECTORS, TRIAL_PLACES,
};
pub use words::{
    Arg, Catalog, CreatureWords, Finding, Lang, Letters, Progress, Source, Translation,
    cut_sentences, install_creature_words, install_translations, progress, proofread, shortened,
};

/// The licences of the built-in fonts, which must be distributed with any copy of the fonts.
pub const FONT_NOTICES: &str = concat!(
    "Noto Sans\n\n",
    include_str!("../notices/NotoSans.txt"),
    "\n\nDejaVu\n\n",
    include_str!("../notices/DejaVu.txt"),
);
