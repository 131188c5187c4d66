//! The runes, their coordinates, and the marks on them.

use turnstone_games::duel::{Cell, SIDE, Swap, Tile, View};

use super::describe::column_letter;
use super::kit::{GOLD, INK, KIT, TILE};
use crate::paint::{Align, Canvas, Rect};

pub(super) const BOARD: Rect = Rect::new(90, 326, TILE * SIDE as i32, TILE * SIDE as i32);
/// The width of the frame that bears the coordinates.
const MARGIN: i32 = 26;
/// The padlock of the ice, within its tile.
const PADLOCK: Rect = Rect::new(54, 58, 32, 28);

/// `moved` are the cells of the last move.
pub(super) fn draw_board(canvas: &mut Canvas<'_>, view: &View, moved: &[Cell]) {
    draw_coordinates(canvas);
    let playing = view.ending.is_none();
    for (cell, tile) in Cell::all().zip(&view.tiles) {
        canvas.stamp(KIT.rune(tile.rune).tile.bright_if(playing), place(cell));
        if playing {
            if moved.contains(&cell) {
                canvas.stamp(KIT.marks.moved, place(cell));
            }
            draw_lock(canvas, *tile, place(cell));
        }
    }
    for &swap in &view.swaps {
        draw_swap(canvas, swap);
    }
}

fn draw_coordinates(canvas: &mut Canvas<'_>) {
    let [.., font] = &KIT.fonts.serif;
    let style = font.style(GOLD, Align::Centre);
    for line in 0..SIDE {
        let along = i32::from(line) * TILE;
        let above = Rect::new(BOARD.x + along, BOARD.y - MARGIN - 3, TILE, MARGIN);
        canvas.write(&column_letter(line).to_string(), above, style);
        for x in [BOARD.x - MARGIN - 1, BOARD.x + BOARD.width + 1] {
            let beside = Rect::new(x, BOARD.y + along, MARGIN, TILE);
            canvas.write(&(line + 1).to_string(), beside, style);
        }
    }
}

fn draw_lock(canvas: &mut Canvas<'_>, tile: Tile, place: Rect) {
    if tile.locked > 0 {
        canvas.stamp(KIT.marks.ice, place);
        let style = KIT.fonts.number.style(INK, Align::Centre);
        canvas.write(&tile.locked.to_string(), PADLOCK.shifted(place.x, place.y), style);
    }
}

/// An arrow halfway between the two cells, which for neighbours is the edge that they share.
fn draw_swap(canvas: &mut Canvas<'_>, swap: Swap) {
    let [from, to] = swap.cells().map(place);
    let arrow = if from.y == to.y { KIT.marks.swap_right } else { KIT.marks.swap_down };
    canvas.stamp(arrow, from.shifted((to.x - from.x) / 2, (to.y - from.y) / 2));
}

fn place(cell: Cell) -> Rect {
    Rect::new(BOARD.x, BOARD.y, TILE, TILE)
        .shifted(i32::from(cell.column()) * TILE, i32::from(cell.row()) * TILE)
}
