//! A map's file holds its words too. Admins edit a map's features but not its words, so the two are
//! kept apart.

use std::collections::BTreeMap;

use turnstone_games::dbd::{Landmark, Map};

use super::tree::Node;
use super::{Problem, blame, limits, typed};

pub type Places = BTreeMap<String, Landmark>;

pub fn take_from(map_file: &mut Node) -> Option<Node> {
    map_file.table_at(&[])?.remove("places")
}

pub fn read(words: &Node, map: &Map) -> Result<Places, Problem> {
    let places = typed::read(words).map_err(|misfit| misfit.problem)?;
    blame::locate(words, limits::places(&places, map))?;
    Ok(places)
}
