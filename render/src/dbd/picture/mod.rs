//! A view as a picture.

mod board;
mod header;
mod help;
mod kit;
mod panel;
mod result;
mod signs;

use turnstone_games::dbd::View;

use super::words::{Teller, split_number};
use crate::paint::{Align, Canvas, Font, Rect, Rgb};
use crate::{Lang, Name};
use kit::{INK, KIT, STEEL};
use signs::Sign;

/// A 720×960 PNG: the map as the viewer knows it, or the result card once the trial is over.
pub fn draw(view: &View, names: &[Name], lang: Lang) -> Vec<u8> {
    paint(view, names, lang).hasty_png()
}

/// A PNG that teaches the map's signs and the chase table.
pub fn help_picture(lang: Lang) -> Vec<u8> {
    paint_help(lang).png()
}

pub(super) fn paint(view: &View, names: &[Name], lang: Lang) -> Canvas<'static> {
    let teller = Teller::for_picture(view, names, lang, &KIT.fonts.small);
    let mut brush = Brush::new();
    if let Some(card) = &view.result {
        result::draw(&mut brush, &teller, card);
    } else {
        board::draw(&mut brush, &teller);
        header::draw(&mut brush, &teller);
        panel::draw(&mut brush, &teller);
    }
    brush.canvas
}

pub(super) fn paint_help(lang: Lang) -> Canvas<'static> {
    let mut brush = Brush::new();
    help::draw(&mut brush, lang);
    brush.canvas
}

/// A canvas, and the strokes that every part of a picture uses.
struct Brush {
    canvas: Canvas<'static>,
}

impl Brush {
    fn new() -> Self {
        Self { canvas: Canvas::new(&KIT.atlas, KIT.sign(Sign::Night)) }
    }

    fn sign(&mut self, sign: Sign, area: Rect) {
        self.canvas.stamp(KIT.sign(sign), area);
    }

    fn small(&mut self, text: &str, area: Rect, colour: Rgb, align: Align) -> i32 {
        self.canvas.write(text, area, KIT.fonts.small.style(colour, align))
    }

    fn number(&mut self, text: &str, area: Rect, colour: Rgb, align: Align) -> i32 {
        self.canvas.write(text, area, KIT.fonts.number.style(colour, align))
    }

    /// In the largest type that fits.
    fn heading(&mut self, text: &str, area: Rect, colour: Rgb, align: Align) -> i32 {
        let fonts = &KIT.fonts;
        let fitting = fonts.headings.iter().find(|font| font.width(text) <= area.width);
        self.canvas.write(text, area, fitting.unwrap_or(&fonts.small).style(colour, align))
    }

    /// A box with a rim and clipped corners.
    fn plate(&mut self, area: Rect, fill: Rgb, rim: Rgb) {
        for (area, colour) in [(area, rim), (area.inset(2), fill)] {
            for (across, down) in [(0, 3), (1, 2), (2, 1), (3, 0)] {
                let (width, height) = (area.width - 2 * across, area.height - 2 * down);
                self.canvas.fill(Rect::new(area.x + across, area.y + down, width, height), colour);
            }
        }
    }

    fn bar(&mut self, area: Rect, percent: u8, colour: Rgb) {
        self.plate(area, INK, STEEL);
        let track = area.inset(4);
        let width = track.width * i32::from(percent.min(100)) / 100;
        self.canvas.fill(Rect { width, ..track }, colour);
    }
}

/// A name that fits `width`, and still ends in its number.
fn fitted_name(name: &str, font: &Font, width: i32) -> String {
    if font.width(name) <= width {
        return name.to_owned();
    }
    let (stem, number) = split_number(name);
    // Widths are rounded, so the parts may add up to a pixel less than the whole.
    format!("{}{number}", font.fit(stem, width - font.width(number) - 1))
}

/// A box with no size, on which a sprite is centred.
const fn point(x: i32, y: i32) -> Rect {
    Rect::new(x, y, 0, 0)
}
