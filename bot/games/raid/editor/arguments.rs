//! The arguments that the location editor's commands and buttons share.

use turnstone_games::raid::Container;

use crate::game_api::page_of;

pub const CONTAINERS: [(&str, Container); 2] =
    [("chest", Container::Chest), ("barrel", Container::Barrel)];

/// The page that the last argument asks for, or else the first page.
pub fn page_in(words: &[&str]) -> usize {
    words.last().and_then(|word| page_of(word)).unwrap_or(0)
}

/// Whether the arguments hold at most a page number, and so ask for no change.
pub fn is_only_paging(words: &[&str]) -> bool {
    words.iter().all(|word| page_of(word).is_some())
}

/// The argument that turns a sector on or off.
pub fn signed(sector: impl std::fmt::Display, present: bool) -> String {
    format!("{}{sector}", if present { '+' } else { '-' })
}
