//! What the games' map editors share.

mod api;
mod buttons;
mod files;
mod names;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use self::api::{CopyUse, Editor, EditorContext, NamedCopy};
pub use self::buttons::{confirm_reset, menu_button, page_of, page_with, paged};
pub use self::names::{Named, ordinal, pick};
