//! Draws a table of players by points.

use super::parts::{Entry, Heading, draw_row, page};
use super::sprites::{INK, NIGHT, SPRITES, STEEL, WHITE};
use crate::paint::{Align, Canvas, Rect};

/// The most entries that the picture shows. Beyond one column's worth they go in two.
pub const STANDINGS_ENTRIES: usize = 24;
const ROWS: usize = STANDINGS_ENTRIES / 2;
const TABLE: Rect = Rect::new(8, 164, 704, 732);
const FOOTER: Rect = Rect::new(14, 904, 692, 46);

pub fn draw_standings(heading: &Heading, entries: &[Entry], footer: &str) -> Vec<u8> {
    paint(heading, entries, footer).png()
}

pub(super) fn paint(heading: &Heading, entries: &[Entry], footer: &str) -> Canvas<'static> {
    let mut canvas = page(heading);
    let entries = &entries[..entries.len().min(STANDINGS_ENTRIES)];
    let columns = entries.len().div_ceil(ROWS).max(1);
    let rows = entries.len().div_ceil(columns).max(ROWS * 3 / 4);
    for (column, entries) in TABLE.grid(columns as i32, 1).zip(entries.chunks(rows)) {
        for (area, entry) in column.grid(1, rows as i32).zip(entries) {
            draw_row(&mut canvas, entry, area.resized(area.width - 12, area.height - 7));
        }
    }
    canvas.rounded_box(FOOTER.inset(-2), INK, INK);
    canvas.rounded_box(FOOTER, NIGHT, STEEL);
    let font = SPRITES.small.or_larger([&SPRITES.line], footer, FOOTER.width - 16);
    canvas.write(footer, FOOTER.inset(8), font.style(WHITE, Align::Centre));
    canvas
}
