//! A community's own files. They take the same keys, and keep the same limits, as the operator's.

use std::path::Path;

use turnstone_games::dbd::Map;
use turnstone_games::raid::Location;

use super::places::{self, Places};
use super::{Problem, blame, file, limits, read_file, typed};

/// The map, and its `places`.
pub fn read_map(
    path: &Path,
    shown_as: &str,
    check: &dyn Fn(&Map) -> Result<(), String>,
) -> Result<(Map, Places), Problem> {
    let mut tree = file::parse(shown_as, &file::read(path, shown_as)?)?;
    let words = places::take_from(&mut tree);
    let map: Map = typed::read(&tree).map_err(|misfit| misfit.problem)?;
    blame::locate(&tree, limits::map(&map, &[]).and_then(|()| check(&map)))?;
    let places = words.map(|words| places::read(&words, &map)).transpose()?;
    Ok((map, places.unwrap_or_default()))
}

pub fn read_location(
    path: &Path,
    shown_as: &str,
    check: &dyn Fn(&Location) -> Result<(), String>,
) -> Result<Location, Problem> {
    read_file(path, shown_as, &|site: &Location| {
        limits::location(site, &[])?;
        check(site)?;
        limits::location_among(site, &super::raid().config)
    })
}
