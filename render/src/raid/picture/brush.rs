//! The colours, fonts and strokes that the board and the base share.

use std::sync::LazyLock;

use super::marks::{Mark, Marks};
use crate::paint::{Align, Atlas, Canvas, Face, Font, Rect, Rgb};
use crate::{Arg, Catalog, Lang, sources};

pub(super) const PAGE: Rect = Rect::new(0, 0, 720, 960);
/// From one line of small text to the next.
pub(super) const LEADING: i32 = 26;

pub(super) const INK: Rgb = Rgb::hex(0x0b0a10);
pub(super) const SLATE: Rgb = Rgb::hex(0x1c212c);
pub(super) const STEEL: Rgb = Rgb::hex(0x4d5a6b);
pub(super) const ASH: Rgb = Rgb::hex(0xa9b6c6);
pub(super) const WHITE: Rgb = Rgb::hex(0xf7f9ff);
pub(super) const BONE: Rgb = Rgb::hex(0xf1e8d0);
pub(super) const GOLD: Rgb = Rgb::hex(0xffc93c);
pub(super) const BRASS: Rgb = Rgb::hex(0x5e4312);
pub(super) const TIMBER: Rgb = Rgb::hex(0xd9b36a);
pub(super) const RED: Rgb = Rgb::hex(0xff4d4d);
pub(super) const BLOOD: Rgb = Rgb::hex(0x8f101c);
pub(super) const GREEN: Rgb = Rgb::hex(0x6fdc5a);
pub(super) const MOSS: Rgb = Rgb::hex(0x26773a);
pub(super) const SKY: Rgb = Rgb::hex(0x5fd4f4);
pub(super) const PLUM: Rgb = Rgb::hex(0x532a7a);

/// A blank canvas has the first.
pub(super) const PINNED: [Rgb; 15] =
    [INK, SLATE, STEEL, ASH, WHITE, BONE, GOLD, BRASS, TIMBER, RED, BLOOD, GREEN, MOSS, SKY, PLUM];

pub(crate) static LABELS: LazyLock<Catalog> =
    LazyLock::new(|| Catalog::new("raid-pictures", sources![""]));

pub(super) static FONTS: LazyLock<Fonts> = LazyLock::new(|| Fonts {
    small: Font::new(Face::Sans, 21),
    number: Font::new(Face::Sans, 27),
    headings: [30, 24].map(|size| Font::new(Face::Serif, size)),
    title: Font::new(Face::Serif, 60),
});

pub(super) struct Fonts {
    pub small: Font,
    pub number: Font,
    /// From the largest down.
    headings: [Font; 2],
    title: Font,
}

pub(super) struct Brush {
    pub canvas: Canvas<'static>,
    pub lang: Lang,
    marks: &'static Marks,
}

impl Brush {
    pub fn new(atlas: &'static Atlas, marks: &'static Marks, lang: Lang) -> Self {
        Self { canvas: Canvas::blank(atlas, PAGE.width, PAGE.height), lang, marks }
    }

    pub fn say(&self, key: &str, args: &[(&str, Arg<'_>)]) -> String {
        LABELS.get(self.lang, key, args)
    }

    pub fn word(&self, key: &str) -> String {
        self.say(key, &[])
    }

    /// A sentence with one number, `$n`.
    pub fn count<'n>(&self, key: &str, number: impl Into<Arg<'n>>) -> String {
        self.say(key, &[("n", number.into())])
    }

    pub fn mark(&mut self, mark: Mark, area: Rect) {
        self.canvas.blit(self.marks.get(mark), area);
    }

    pub fn small(&mut self, text: &str, area: Rect, colour: Rgb, align: Align) -> i32 {
        self.canvas.write(text, area, FONTS.small.style(colour, align))
    }

    /// In small type if it must be.
    pub fn number(&mut self, text: &str, area: Rect, colour: Rgb, align: Align) -> i32 {
        let font = FONTS.small.or_larger([&FONTS.number], text, area.width);
        self.canvas.write(text, area, font.style(colour, align))
    }

    /// In the largest type that fits.
    pub fn heading(&mut self, text: &str, area: Rect, colour: Rgb, align: Align) -> i32 {
        let font = FONTS.small.or_larger(&FONTS.headings, text, area.width);
        self.canvas.write(text, area, font.style(colour, align))
    }

    /// Large enough to go over a location's banner.
    pub fn title(&mut self, text: &str, area: Rect, colour: Rgb) {
        let font = FONTS.small.or_larger([&FONTS.title, &FONTS.headings[0]], text, area.width);
        self.canvas.write_outlined(text, area, font.style(colour, Align::Centre), INK);
    }

    /// A heading on a plate, in the bottom left corner of a picture.
    pub fn caption(&mut self, text: &str, mut picture: Rect, colour: Rgb) {
        let width = (FONTS.headings[0].width(text) + 28).min(picture.width);
        let plate = picture.take_bottom(42).take_left(width);
        self.canvas.fill(plate, SLATE);
        self.heading(text, plate, colour, Align::Centre);
    }

    pub fn paragraph(&mut self, text: &str, area: Rect, colour: Rgb, align: Align) -> i32 {
        self.canvas.paragraph(text, area, LEADING, FONTS.small.style(colour, align))
    }

    /// A paragraph in the middle of the height of `area`.
    pub fn passage(&mut self, text: &str, area: Rect, colour: Rgb, align: Align) {
        let height = FONTS.small.wrap(text, area.width).len() as i32 * LEADING;
        self.paragraph(text, area.resized(area.width, height.min(area.height)), colour, align);
    }

    pub fn panel(&mut self, area: Rect) {
        self.canvas.rounded_box(area, SLATE, STEEL);
    }

    /// Small text on a plate of its own width, centred in `area`.
    pub fn chip(&mut self, text: &str, area: Rect, colour: Rgb) {
        let plate = area.resized((FONTS.small.width(text) + 14).min(area.width), 28);
        self.canvas.rounded_box(plate, INK, colour);
        self.small(text, plate.inset(4), colour, Align::Centre);
    }

    /// A mark with a figure after it.
    pub fn counter(&mut self, mark: Mark, text: &str, mut area: Rect, colour: Rgb) {
        self.mark(mark, area.take_left(36));
        self.number(text, area, colour, Align::Left);
    }

    /// A bar with `text` on it. `colour` must be dark enough for white text.
    pub fn gauge(&mut self, area: Rect, (part, whole): (u64, u64), colour: Rgb, text: &str) {
        self.canvas.rounded_box(area, INK, STEEL);
        self.canvas.bar(area.inset(3), part, whole, colour);
        self.small(text, area.inset(3), WHITE, Align::Centre);
    }

    /// Three stars across `area`, of which `won` shine. More than three are told by a number.
    pub fn stars(&mut self, won: u32, area: Rect) {
        if won > 3 {
            return self.counter(Mark::Star, &figure(won), area, GOLD);
        }
        for (nth, cell) in (0..).zip(area.grid(3, 1)) {
            self.mark(if nth < won { Mark::Star } else { Mark::StarLost }, cell);
        }
    }
}

/// A number in at most five characters, for all but absurd ones.
pub(super) fn figure(number: impl Into<u64>) -> String {
    match number.into() {
        number @ ..100_000 => number.to_string(),
        number @ ..10_000_000 => format!("{}k", number / 1000),
        number => format!("{}M", number / 1_000_000),
    }
}
