//! A view in, a picture or its words out. Nothing here does I/O or sees more than a view.

pub mod bestiary;
pub mod dbd;
pub mod duel;
pub mod dungeon;
mod name;
#[cfg(test)]
mod outline;
mod paint;
pub mod raid;
pub mod stats;
mod words;

pub use name::Name;
pub use words::{Arg, Catalog, Lang, shortened};
