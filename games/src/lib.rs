//! The rules and AI of Turnstone's games.
//!
//! Everything here is deterministic: no clock, I/O, floats in rules or hash-map order. A match is
//! fully determined by its config, its seed and its inputs.

pub mod bestiary;
mod built_in;
mod check;
mod configure;
pub mod dbd;
pub mod duel;
pub mod dungeon;
mod game;
mod id;
mod index;
mod numbers;
pub mod puzzle;
pub mod raid;
mod setup_error;
pub mod simulate;
mod snapshot;
mod split_config;
mod words;

pub use configure::configure;
pub use game::{Game, Level, Outcome, Presence, Prompt, Rng, Seat, Status, UnknownAction, Viewer};
pub use id::{BadId, Id};
pub use setup_error::SetupError;
pub use snapshot::{LoadError, Snapshot};
pub use split_config::{take_content, with_content};
pub use words::Words;
