//! Lays the operator's TOML files over the built-in ones, and reports a mistake by file, line and
//! key. Each game describes its own files with a [`GameContent`]. See docs/content.md.

mod checks;
mod deserializer;
mod encoding;
mod error;
mod files;
mod folder;
mod loading;
#[cfg(test)]
mod mutation;
mod overlay;
mod parse;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod tree;
mod type_error;

pub use self::checks::{check_known, check_name, check_starts, check_text};
pub use self::encoding::decode;
pub use self::error::ContentError;
pub use self::files::{ContentFiles, Manifest};
pub use self::loading::{DynContent, GameContent, Loaded, export, load};
pub use self::overlay::Overlay;
