//! A view as a picture.

mod board;
mod grid;
mod header;
mod help;
mod marks;
mod panel;
mod place;
mod replay;
mod result;
mod signs;
mod sprites;
mod survey;

pub use replay::replay;
use signs::Sign;
use sprites::{INK, SPRITES, STEEL};
pub use survey::map_picture;
use turnstone_games::dbd::{Config, View};

use super::words::Narrator;
use crate::name::fitted_name;
use crate::paint::{Align, Canvas, Rect, Rgb, point};
use crate::{Lang, Name};

/// A 720×960 PNG: the map as the viewer knows it, or the result card once the trial is over.
pub fn draw(view: &View, names: &[Name], lang: Lang) -> Vec<u8> {
    paint(view, names, lang).fast_png()
}

/// A PNG that teaches the map's signs and the chase table.
pub fn help_picture(config: &Config, lang: Lang) -> Vec<u8> {
    paint_help(config, lang).png()
}

pub(super) fn paint(view: &View, names: &[Name], lang: Lang) -> Canvas<'static> {
    let narrator = Narrator::for_picture(view, names, lang, &SPRITES.fonts.small);
    let mut brush = Brush::new();
    if let Some(card) = &view.result {
        result::draw(&mut brush, &narrator, card);
    } else {
        board::draw(&mut brush, &narrator);
        header::draw(&mut brush, &narrator);
        panel::draw(&mut brush, &narrator);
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
        Self { canvas: Canvas::new(&SPRITES.atlas, SPRITES.sign(Sign::Night)) }
    }

    fn sign(&mut self, sign: Sign, area: Rect) {
        self.canvas.blit(SPRITES.sign(sign), area);
    }

    fn small(&mut self, text: &str, area: Rect, colour: Rgb, align: Align) -> i32 {
        self.canvas.write(text, area, SPRITES.fonts.small.style(colour, align))
    }

    fn number(&mut self, text: &str, area: Rect, colour: Rgb, align: Align) -> i32 {
        self.canvas.write(text, area, SPRITES.fonts.number.style(colour, align))
    }

    /// In the largest type that fits.
    fn heading(&mut self, text: &str, area: Rect, colour: Rgb, align: Align) -> i32 {
        let font = SPRITES.fonts.small.or_larger(&SPRITES.fonts.headings, text, area.width);
        self.canvas.write(text, area, font.style(colour, align))
    }

    fn rounded_box(&mut self, area: Rect, fill: Rgb, rim: Rgb) {
        self.canvas.rounded_box(area, fill, rim);
    }

    fn bar(&mut self, area: Rect, percent: u8, colour: Rgb) {
        self.rounded_box(area, INK, STEEL);
        self.canvas.bar(area.inset(4), percent.into(), 100, colour);
    }
}
