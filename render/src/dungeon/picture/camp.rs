//! The orcs while they keep to their camp: at their posts, or on a card if those do not show.

use turnstone_games::Id;
use turnstone_games::dungeon::{Pos, View};

use super::brush::Brush;
use super::camera::Camera;
use super::colours::{BONE, GOLD, INK, RED, STONE, WINE};
use super::signs::Sign;
use super::tileset::TILE;
use crate::paint::{Align, Rect};

const COLUMNS: i32 = 3;
const LINE: i32 = 30;
const PADDING: i32 = 8;
/// Between the card and the picture's edge, for the arrow.
const MARGIN: i32 = 34;

pub(super) fn draw(brush: &mut Brush, view: &View, camera: Camera) {
    let camp = view.camp();
    let shown: Vec<_> =
        camp.iter().filter_map(|&(kind, post)| Some((kind, camera.shown(post)?))).collect();
    for &(kind, tile) in &shown {
        orc(brush, kind, tile);
    }
    if shown.is_empty() && !camp.is_empty() && !view.in_combat() {
        card(brush, &camp, view.orc_level, camera.window);
    }
}

/// At the edge beyond which the camp lies.
fn card(brush: &mut Brush, camp: &[(Id, Pos)], level: u32, mut window: Rect) {
    let rows = (camp.len() as i32 + COLUMNS - 1) / COLUMNS;
    let (width, height) = (COLUMNS * TILE + 2 * PADDING, rows * TILE + 2 * (LINE + PADDING));
    let arrow = window.take_right(MARGIN).centre();
    let card = window.take_right(width).resized(width, height);
    brush.canvas.arrowhead(card.centre(), (arrow.0 - 8, arrow.1), 30, RED, INK);
    brush.canvas.rounded_box(card.inset(-3), INK, INK);
    brush.canvas.rounded_box(card, WINE, RED);

    let mut area = card.inset(PADDING);
    brush.small(&brush.word("camp"), area.take_top(LINE), BONE, Align::Centre);
    brush.small(&brush.phrase("camp-level", level), area.take_bottom(LINE), GOLD, Align::Centre);
    brush.canvas.rounded_box(area, STONE, STONE);
    crew(brush, camp.iter().map(|&(kind, _)| kind), area, rows);
}

/// As many of these creatures as `rows` can hold.
pub(super) fn crew(brush: &mut Brush, kinds: impl Iterator<Item = Id>, area: Rect, rows: i32) {
    for (kind, tile) in kinds.zip(area.grid(COLUMNS, rows)) {
        orc(brush, kind, tile);
    }
}

fn orc(brush: &mut Brush, kind: Id, tile: Rect) {
    brush.sign(Sign::Shadow, tile);
    brush.canvas.blit(brush.icons.creatures.get(kind.as_str()), tile.shifted(0, -4));
}
