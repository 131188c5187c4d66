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
use crate::game_api::{Card, Editor, EditorContext, Named, Param, page_of};

pub const EDITOR: Editor =
    Editor { home: "dbd map", folder: MAPS_FOLDER, read, places, problems, suggest, run };

pub const MAP: Param = Param::suggested("map").optional();
pub const WHO: Param = Param::choice("who", || SPAWNS.to_vec());
pub const NUMBER: Param = Param::text("id").optional();
pub const ZONE: Param = Param::suggested("zone").optional();

fn suggest(param: &str, _: &[&str], context: &mut EditorContext<'_>) -> Vec<Named> {
    match param == MAP.name {
        true => places(&context.copies),
        false => Session::open(None, context).map(|session| session.zones).unwrap_or_default(),
    }
}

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
