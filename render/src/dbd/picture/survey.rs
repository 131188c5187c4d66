//! A map with no fog and its movable things numbered, for whoever edits it.

use turnstone_games::dbd::{KILLER, Layout, Map, SURVIVORS};

use super::cast::Cast;
use super::grid::{between, cell};
use super::place::{Label, art_key};
use super::signs::Sign;
use super::sprites::{AMBER, ASH, BONE, Fog, INK, SLATE, SPRITES, STEEL, WHITE, WIDTH};
use super::{Brush, point};
use crate::Lang;
use crate::dbd::words::say;
use crate::dbd::words::terms::{map_name, zone_name};
use crate::paint::{Align, Canvas, Rect, SpriteId};

const LEGEND: Rect = Rect::new(3, 772, WIDTH - 6, 185);
const TAG: (i32, i32) = (59, 37);
const TAGS_IN_A_ROW: i32 = 3;

/// A PNG of a map and its layout, in which the zone with the key `marked` is set off.
pub fn map_picture(map: &Map, layout: &Layout, marked: Option<&str>, lang: Lang) -> Vec<u8> {
    paint_map(map, layout, marked, lang).png()
}

fn paint_map(map: &Map, layout: &Layout, marked: Option<&str>, lang: Lang) -> Canvas<'static> {
    let mut brush = Brush::new();
    let title = SPRITES.fonts.title.style(BONE, Align::Centre);
    let name = map_name(&map.name, map.title.as_ref(), lang);
    brush.canvas.write(&name, Rect::new(8, 20, WIDTH - 16, 84), title);
    brush.small(&say(lang, "survey-note", &[]), Rect::new(0, 108, WIDTH, 30), ASH, Align::Centre);
    let zones = &layout.zones;
    for (index, from) in zones.iter().enumerate() {
        for to in from.links.iter().filter(|to| to.index() > index) {
            between(&mut brush, &SPRITES.open_road, from, &zones[to.index()]);
        }
    }
    for zone in zones {
        let (cell, is_marked) = (cell(zone), marked == Some(&zone.key));
        brush.place(
            art_key(&layout.places, &zone.key),
            if is_marked { Fog::Clear } else { Fog::Remembered },
            cell,
        );
        let label = if is_marked { Label::Here } else { Label::Known };
        brush.label(&zone_name(&zone.key, &layout.places, lang), label, cell);
        fixtures(&mut brush, map, &zone.key, cell);
        tags(&mut brush, map, &zone.key, cell);
    }
    legend(&mut brush, lang);
    brush.canvas
}

/// What cannot be moved, faded.
fn fixtures(brush: &mut Brush, map: &Map, key: &str, cell: Rect) {
    let lists = [
        (Sign::Basement, std::slice::from_ref(&map.basement)),
        (Sign::Window, &map.windows),
        (Sign::Pallet, &map.pallets),
        (Sign::Totem, &map.totems),
        (Sign::Chest, &map.chests),
    ];
    let here = lists.iter().filter(|(_, keys)| keys.iter().any(|each| each == key));
    let count = here.clone().count() as i32;
    for (nth, &(sign, _)) in (0..).zip(here) {
        let x = cell.x + cell.width / 2 + (2 * nth + 1 - count) * 16;
        brush.canvas.blit(SPRITES.faded(sign), point(x, cell.y + 96));
    }
}

fn tags(brush: &mut Brush, map: &Map, key: &str, cell: Rect) {
    let is_scourge = map.scourge_hooks.iter().any(|each| each == key);
    let hook = if is_scourge { Sign::HookScourge } else { Sign::Hook };
    let mut tags: Vec<(SpriteId, Option<usize>)> = Vec::new();
    for (sign, keys) in
        [(Sign::Generator, &map.generators[..]), (hook, &map.hooks), (Sign::Gate, &map.gates)]
    {
        let index = keys.iter().position(|each| each == key);
        tags.extend(index.map(|index| (SPRITES.sign(sign), Some(index + 1))));
    }
    tags.extend((map.hatch == key).then_some((SPRITES.sign(Sign::Hatch), None)));
    tags.extend((map.killer_spawn == key).then_some((Cast::PLAIN.token(KILLER), None)));
    let spawns = SURVIVORS.into_iter().zip(&map.survivor_spawns).filter(|(_, at)| *at == key);
    tags.extend(spawns.map(|(seat, _)| (Cast::PLAIN.token(seat), Some(seat.index()))));

    for (row, tags) in (0..).zip(tags.chunks(TAGS_IN_A_ROW as usize)) {
        let left = cell.x + (cell.width - tags.len() as i32 * TAG.0) / 2;
        for (column, &(sprite, number)) in (0..).zip(tags) {
            let area = Rect::new(left + column * TAG.0, cell.y + 14 + row * TAG.1, TAG.0, TAG.1);
            tag(brush, sprite, number, area);
        }
    }
}

fn tag(brush: &mut Brush, sprite: SpriteId, number: Option<usize>, mut area: Rect) {
    let Some(number) = number else {
        brush.rounded_box(area.resized(44, area.height), INK, AMBER);
        return brush.canvas.blit(sprite, area);
    };
    brush.rounded_box(area, INK, AMBER);
    let figure = area.take_right(if number < 10 { 21 } else { 27 }).shifted(-2, 0);
    brush.canvas.blit(sprite, area);
    let font = if number < 10 { &SPRITES.fonts.number } else { &SPRITES.fonts.small };
    brush.canvas.write_outlined(&number.to_string(), figure, font.style(WHITE, Align::Centre), INK);
}

fn legend(brush: &mut Brush, lang: Lang) {
    brush.rounded_box(LEGEND, SLATE, STEEL);
    let entries = [
        (SPRITES.sign(Sign::Generator), "generator"),
        (SPRITES.sign(Sign::Gate), "gate"),
        (SPRITES.sign(Sign::Hook), "hook"),
        (SPRITES.sign(Sign::Hatch), "hatch"),
        (SPRITES.sign(Sign::HookScourge), "scourge-hook"),
        (Cast::PLAIN.token(KILLER), "survey-killer"),
        (SPRITES.sign(Sign::Basement), "basement"),
        (Cast::PLAIN.token(SURVIVORS[0]), "survey-survivor"),
        (SPRITES.sign(Sign::Window), "window"),
        (SPRITES.sign(Sign::Pallet), "pallet"),
        (SPRITES.sign(Sign::Totem), "totem"),
        (SPRITES.sign(Sign::Chest), "chest"),
    ];
    let mut area = LEGEND.inset(6);
    let narrow = area.take_right(160).grid(1, 4);
    for ((sprite, key), mut line) in entries.into_iter().zip(area.grid(2, 4).chain(narrow)) {
        brush.canvas.blit(sprite, line.take_left(52));
        brush.small(&say(lang, key, &[]), line, WHITE, Align::Left);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_map_fits_its_picture_and_a_moved_thing_shows() {
        for (mut map, &lang) in Map::built_in().into_iter().zip(Lang::BUILT_IN.iter().cycle()) {
            let layout = map.layout().unwrap();
            let before = paint_map(&map, &layout, None, lang);
            map.generators = map.zones.iter().map(|cell| cell.key.clone()).collect();
            let after = paint_map(&map, &layout, None, lang);
            assert_eq!(after.cut, [""; 0]);
            assert_ne!(before.png(), after.png());
            assert!(after.png().len() <= 150_000);
        }
    }
}
