//! The board of a past move, with the runes that it took lit.

use turnstone_games::duel::{Action, Cell, SIDE};

use crate::duel::recap::Played;
use crate::duel::sprites::SPRITES;
use crate::duel::style::{EMBER, ENERGIES, SMALL_TILE, WHITE};
use crate::paint::{Canvas, Rect};

pub(super) const SMALL_BOARD: i32 = SMALL_TILE * SIDE as i32;
const OUTLINE: i32 = 2;

pub(super) fn draw_small_board(canvas: &mut Canvas<'_>, played: &Played<'_>, area: Rect) {
    let place = |cell: Cell| {
        let [right, down] = [cell.column(), cell.row()].map(|line| i32::from(line) * SMALL_TILE);
        Rect::new(area.x + right, area.y + down, SMALL_TILE, SMALL_TILE)
    };
    let swapped = match played.play {
        Some(Action::Swap(swap)) => swap.cells().into(),
        _ => Vec::new(),
    };
    let (taken, [_, ice, _]) = (played.first_touched, ENERGIES);
    for (cell, tile) in Cell::all().zip(played.board.unwrap_or_default()) {
        let is_lit = taken.contains(&cell) || swapped.contains(&cell);
        canvas.blit(SPRITES.rune(tile.rune).small_tile.bright_if(is_lit), place(cell));
        if tile.locked > 0 {
            canvas.frame(place(cell).inset(1), 1, ice);
        }
    }
    for (cells, colour) in [(taken, WHITE), (&swapped, EMBER)] {
        for &cell in cells {
            for edge in outer_edges(cell, cells, place(cell)) {
                canvas.fill(edge, colour);
            }
        }
    }
}

/// The edges of a cell's `place` that it shares with none of `cells`.
fn outer_edges(cell: Cell, cells: &[Cell], place: Rect) -> impl Iterator<Item = Rect> {
    let (across, down) = (Rect { height: OUTLINE, ..place }, Rect { width: OUTLINE, ..place });
    let far = SMALL_TILE - OUTLINE;
    let edges = [
        (0, -1, across),
        (0, 1, across.shifted(0, far)),
        (-1, 0, down),
        (1, 0, down.shifted(far, 0)),
    ];
    edges.into_iter().filter_map(move |(right, below, edge)| {
        let (column, row) = (cell.column(), cell.row());
        let next = Cell::new(column.wrapping_add_signed(right), row.wrapping_add_signed(below));
        next.is_none_or(|next| !cells.contains(&next)).then_some(edge)
    })
}
