//! The map editor. A command that lacks an argument asks for it with buttons. A button's command
//! ends in `@MAP`, so that it applies to the map on its card even if an admin has opened another.

mod cards;
mod edits;
mod piece;
mod session;
#[cfg(test)]
mod tests;

use self::piece::{Piece, SPAWNS};
use self::session::Session;
use super::content::MAPS_FOLDER;
use super::maps::{places, problems, read};
use crate::game_api::{Card, Editor, EditorContext, Param, page_of};

pub const EDITOR: Editor =
    Editor { home: "dbd map", folder: MAPS_FOLDER, read, places, problems, run };

pub const MAP: Param = Param::text("map").optional();
pub const WHO: Param = Param::choice("who", || SPAWNS.to_vec());
pub const NUMBER: Param = Param::text("id").optional();
pub const ZONE: Param = Param::text("zone").optional();

fn run(command: &str, mut words: &[&str], context: &mut EditorContext<'_>) -> Result<Card, String> {
    let mut named = None;
    if let Some((name, rest)) =
        words.split_last().and_then(|(last, rest)| Some((last.strip_prefix('@')?, rest)))
    {
        (named, words) = (Some(name.to_owned()), rest);
    }
    let page = words.first().and_then(|word| page_of(word));
    if command == "map" && page.is_none() && !words.is_empty() {
        named = Some(words.join(" "));
    }
    let session = Session::open(named.as_deref(), context)?;
    match (command, page) {
        ("map", Some(page)) => Ok(session.maps_card(page)),
        ("resetmap", _) => session.reset(words == ["yes"]),
        ("addgen", _) => session.add_generator(words),
        ("removegen", _) => session.remove_generator(words),
        _ => match Piece::moved_by(command) {
            Some(piece) => session.move_piece(piece, words),
            None => Ok(session.home_card(None, None)),
        },
    }
}
