//! The whole floor, as far as it is known.

use turnstone_games::dungeon::{Cell, Find, HEIGHT, Pos, Tile, View, WIDTH};

use super::brush::Brush;
use super::camera::Camera;
use super::colours::{
    ASH, BRASS, DARK, GOLD, GREEN, INK, LILAC, RED, SEA, SKY, SLATE, STEEL, STONE, WHITE,
};
use super::tileset::TILE;
use crate::paint::Rect;

const DOT: i32 = 8;
pub(super) const AREA: Rect = Rect::new(545, 5, WIDTH * DOT, HEIGHT * DOT);

pub(super) fn draw(brush: &mut Brush, view: &View, camera: Camera) {
    let canvas = &mut brush.canvas;
    let dot = |pos: Pos| Rect::new(AREA.x + pos.x * DOT, AREA.y + pos.y * DOT, DOT, DOT);
    canvas.rounded_box(AREA.inset(-3), DARK, STONE);
    for pos in Pos::all() {
        let colour = match view.map.cell(pos) {
            Cell::Unknown => continue,
            Cell::Lit(Tile::Wall) | Cell::Remembered(Tile::Wall) => SLATE,
            Cell::Lit(Tile::Water) | Cell::Remembered(Tile::Water) => SEA,
            Cell::Lit(Tile::Ship) | Cell::Remembered(Tile::Ship) => BRASS,
            Cell::Lit(_) => ASH,
            Cell::Remembered(_) => STEEL,
        };
        canvas.fill(dot(pos), colour);
    }
    let (width, height) = (camera.window.width / TILE * DOT, camera.window.height / TILE * DOT);
    canvas.frame(Rect { width, height, ..dot(camera.corner) }, 2, BRASS);

    for loot in &view.loot {
        let (grown, colour) = if let Find::Gold(_) = loot.find { (0, GOLD) } else { (2, LILAC) };
        canvas.rounded_box(dot(loot.pos).inset(-grown), colour, INK);
    }
    for pos in Pos::all() {
        let (x, y) = dot(pos).centre();
        match view.map.cell(pos).tile() {
            Some(Tile::StairsDown) => canvas.arrowhead((x, y - 1), (x, y), 13, GOLD, INK),
            Some(Tile::StairsUp) => canvas.arrowhead((x, y + 1), (x, y), 13, SKY, INK),
            _ => {}
        }
    }
    for foe in &view.foes {
        let (x, y) = dot(foe.pos).centre();
        for (reach, width, colour) in [(2, 7, INK), (2, 4, RED)] {
            for lean in [-reach, reach] {
                canvas.line(&[(x - reach, y - lean), (x + reach, y + lean)], width, colour);
            }
        }
    }
    for ally in view.heroes.iter().filter(|hero| hero.seat != view.focus) {
        canvas.rounded_box(dot(ally.pos).inset(-1), SKY, INK);
    }
    let own = dot(view.hero().pos);
    canvas.rounded_box(own.inset(-4), WHITE, INK);
    canvas.fill(own.inset(1), GREEN);
}
