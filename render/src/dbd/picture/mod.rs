//! A view as a picture.

mod board;
mod cast;
mod chase;
mod fall;
mod grid;
mod header;
mod help;
mod marks;
mod moment;
mod panel;
mod place;
mod recap;
mod replay;
mod result;
mod shop;
mod signs;
mod sprites;
mod story;
mod survey;
mod wager;

use cast::Cast;
pub use replay::replay;
pub use shop::{killers_picture, outfits_picture};
use signs::Sign;
use sprites::{INK, SPRITES, STEEL};
pub use survey::map_picture;
use turnstone_games::dbd::{Config, View, You};

use super::words::Narrator;
use crate::name::fitted_name;
use crate::paint::{Align, Canvas, Rect, Rgb, point};
use crate::{Lang, Name};

/// A 720×960 PNG: a player's map or close-up, the public's story board, or the result card.
pub fn draw(view: &View, names: &[Name], lang: Lang) -> Vec<u8> {
    paint(view, names, lang).png()
}

/// A PNG that teaches the map's signs and the chase table.
pub fn help_picture(config: &Config, lang: Lang) -> Vec<u8> {
    paint_help(config, lang).png()
}

pub(super) fn paint(view: &View, names: &[Name], lang: Lang) -> Canvas<'static> {
    let narrator = Narrator::for_picture(view, names, lang, &SPRITES.fonts.small);
    let mut brush = Brush::new();
    brush.cast = Cast::of(view);
    match (&view.result, &view.you) {
        (Some(card), _) => result::draw(&mut brush, &narrator, card),
        (None, None) => story::draw(&mut brush, &narrator),
        (None, Some(You { chase: Some(chase), .. })) => chase::draw(&mut brush, &narrator, chase),
        (None, Some(you)) => {
            if !fall::draw(&mut brush, &narrator, you) {
                board::draw(&mut brush, &narrator, you);
                panel::draw(&mut brush, &narrator, you);
            }
        }
    }
    if view.result.is_none() {
        header::draw(&mut brush, &narrator);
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
    cast: Cast,
}

impl Brush {
    fn new() -> Self {
        Self { canvas: Canvas::new(&SPRITES.atlas, SPRITES.sign(Sign::Night)), cast: Cast::PLAIN }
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

    /// Small text over several lines, centred in the height of `area`.
    fn paragraph(&mut self, text: &str, area: Rect, colour: Rgb, align: Align) {
        const LEADING: i32 = 27;
        let font = &SPRITES.fonts.small;
        let height = (font.wrap(text, area.width).len() as i32 * LEADING).min(area.height);
        self.canvas.paragraph(
            text,
            area.resized(area.width, height),
            LEADING,
            font.style(colour, align),
        );
    }

    /// Three stars from the left of `line`, of which `lit` are.
    fn stars(&mut self, lit: u8, line: &mut Rect) {
        for nth in 0..3 {
            self.sign(if nth < lit { Sign::Star } else { Sign::NoStar }, line.take_left(27));
        }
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
