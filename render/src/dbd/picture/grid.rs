//! Where each place of a map lies in the picture, and the roads between them.

use turnstone_games::dbd::{View, Zone, ZoneId};

use super::sprites::{CELL, Pointer, SPRITES};
use super::{Brush, point};
use crate::paint::Rect;

const TOP: i32 = 156;
/// Where roads meet, from the corner of a cell.
pub(super) const CROSSROADS: (i32, i32) = (90, 88);

pub(super) fn roads(brush: &mut Brush, view: &View) {
    for from in view.map.ids() {
        for &to in view.map.zone(from).links.iter().filter(|&&to| from < to) {
            let is_open = view.you.as_ref().is_some_and(|you| you.zone == from || you.zone == to);
            along(brush, view, if is_open { &SPRITES.open_road } else { &SPRITES.road }, from, to);
        }
    }
}

pub(super) fn cell(zone: &Zone) -> Rect {
    Rect::new(i32::from(zone.x) * CELL.0, TOP + i32::from(zone.y) * CELL.1, CELL.0, CELL.1)
}

pub(super) fn crossroads(zone: &Zone) -> Rect {
    let cell = cell(zone);
    point(cell.x + CROSSROADS.0, cell.y + CROSSROADS.1)
}

/// Draws `pointer` halfway along a link.
pub(super) fn along(brush: &mut Brush, view: &View, pointer: &Pointer, from: ZoneId, to: ZoneId) {
    between(brush, pointer, view.map.zone(from), view.map.zone(to));
}

pub(super) fn between(brush: &mut Brush, pointer: &Pointer, from: &Zone, to: &Zone) {
    let [from, to] = [from, to].map(crossroads);
    if let Some(sprite) = pointer.towards(to.x - from.x, to.y - from.y) {
        brush.canvas.blit(sprite, point((from.x + to.x) / 2, (from.y + to.y) / 2));
    }
}
