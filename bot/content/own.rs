//! A community's own files. They take the same keys, and keep the same limits, as the operator's.

use std::collections::BTreeMap;
use std::path::Path;

use turnstone_games::dbd::{Landmark, Map};
use turnstone_games::raid::Location;

use super::{Problem, blame, file, limits, read_file, typed};

/// The map, and its `places`.
pub fn read_map(
    path: &Path,
    shown_as: &str,
    check: &dyn Fn(&Map) -> Result<(), String>,
) -> Result<(Map, BTreeMap<String, Landmark>), Problem> {
    let mut tree = file::parse(shown_as, &file::read(path, shown_as)?)?;
    let words = tree.table_at(&[]).and_then(|table| table.remove("places"));
    let map: Map = typed::read(&tree).map_err(|misfit| misfit.problem)?;
    let checked = limits::map(&map, &[]).and_then(|()| check(&map));
    checked.map_err(|cause| blame::culprit(&tree, &cause).problem(cause))?;
    let Some(words) = words else { return Ok((map, BTreeMap::new())) };
    let places = typed::read(&words).map_err(|misfit| misfit.problem)?;
    limits::places(&places, &map).map_err(|cause| blame::culprit(&words, &cause).problem(cause))?;
    Ok((map, places))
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
