//! A view as a picture.

mod board;
mod grid;
mod header;
mod help;
mod kit;
mod marks;
mod panel;
mod place;
mod replay;
mod result;
mod signs;
mod survey;

use turnstone_games::dbd::{Config, View};

use super::words::Teller;
use crate::name::fitted_name;
use crate::paint::{Align, Canvas, Rect, Rgb, point};
use crate::{Lang, Name};
use kit::{INK, KIT, STEEL};
pub use replay::replay;
use signs::Sign;
pub use survey::map_picture;

/// A 720×960 PNG: the map as the viewer knows it, or the result card once the trial is over.
pub fn draw(view: &View, names: &[Name], lang: Lang) -> Vec<u8> {
    paint(view, names, lang).hasty_png()
}

/// A PNG that teaches the map's signs and the chase table.
pub fn help_picture(config: &Config, lang: Lang) -> Vec<u8> {
    paint_help(config, lang).png()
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

pub(super) fn paint_help(config: &Config, lang: Lang) -> Canvas<'static> {
    let mut brush = Brush::new();
    help::draw(&mut brush, config, lang);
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
        let font = KIT.fonts.small.or_larger(&KIT.fonts.headings, text, area.width);
        self.canvas.write(text, area, font.style(colour, align))
    }

    fn plate(&mut self, area: Rect, fill: Rgb, rim: Rgb) {
        self.canvas.plate(area, fill, rim);
    }

    fn bar(&mut self, area: Rect, percent: u8, colour: Rgb) {
        self.plate(area, INK, STEEL);
        self.canvas.bar(area.inset(4), percent.into(), 100, colour);
    }
}
