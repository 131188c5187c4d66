//! A view in, a picture or its words out. Nothing here does I/O or sees more than a view.

pub mod bestiary;
pub mod dbd;
pub mod duel;
pub mod dungeon;
#[cfg(test)]
mod fluent_keys;
mod name;
mod paint;
pub mod raid;
pub mod stats;
#[cfg(test)]
mod testing;
mod words;

pub use name::Name;
pub use words::{Arg, Catalog, Lang, shortened};

/// The licences of the built-in fonts, which must travel with any copy of them.
pub const FONT_NOTICES: &str = concat!(
    "Noto Sans\n\n",
    include_str!("../notices/NotoSans.txt"),
    "\n\nDejaVu\n\n",
    include_str!("../notices/DejaVu.txt"),
);
