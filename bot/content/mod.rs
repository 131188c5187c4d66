//! Reads the operator's files: TOML that is laid over the built-in content, languages, pictures and
//! fonts. A mistake is reported by file, line and key. Each game describes its own files with a
//! [`GameContent`]. See docs/content.md.

mod assets;
mod checks;
mod deserializer;
mod disk;
mod encoding;
mod error;
mod files;
mod folder;
mod loading;
mod locales;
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

pub use self::assets::PICTURE_EXTENSIONS;
pub use self::checks::{check_creature, check_known, check_name, check_starts, check_text};
pub use self::disk::{list, stem};
pub use self::encoding::decode;
pub use self::error::ContentError;
pub use self::files::{ContentFiles, Manifest};
pub use self::loading::{DynContent, GameContent, Loaded, Report, Subjects, export, load};
pub use self::locales::Locale;
pub use self::overlay::Overlay;
