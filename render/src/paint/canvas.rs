//! One frame, drawn in palette indices. Whatever falls outside it is clipped.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use png::{BitDepth, ColorType, Encoder, EncodingError, chunk};

use super::{Atlas, Font, Rgb, SpriteId};

/// About 100 ms of a 10 Mbit/s uplink.
const BYTE_BUDGET: usize = 120_000;
const HASTY_LEVEL: u8 = 1;
const QUICK_LEVEL: u8 = 2;
const THOROUGH_LEVEL: u8 = 7;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub const fn shifted(self, right: i32, down: i32) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }

    pub const fn inset(self, by: i32) -> Self {
        Self::new(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)
    }

    /// Takes `width` off the left side and returns it.
    pub fn take_left(&mut self, width: i32) -> Self {
        let taken = Self { width, ..*self };
        self.x += width;
        self.width -= width;
        taken
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy)]
pub(crate) struct Style<'a> {
    pub font: &'a Font,
    pub colour: Rgb,
    pub align: Align,
}

impl Font {
    pub fn style(&self, colour: Rgb, align: Align) -> Style<'_> {
        Style { font: self, colour, align }
    }
}

pub(crate) struct Canvas<'a> {
    atlas: &'a Atlas,
    width: i32,
    height: i32,
    indices: Vec<u8>,
    /// The texts that did not fit their boxes.
    #[cfg(test)]
    pub cut: Vec<String>,
}

impl<'a> Canvas<'a> {
    /// A canvas of the size of `backdrop`, with it drawn.
    pub fn new(atlas: &'a Atlas, backdrop: SpriteId) -> Self {
        let sprite = atlas.sprite(backdrop);
        let (width, height) = (sprite.width, sprite.height);
        let mut canvas = Self {
            atlas,
            width,
            height,
            indices: vec![0; (width * height) as usize],
            #[cfg(test)]
            cut: Vec::new(),
        };
        canvas.stamp(backdrop, Rect::new(0, 0, width, height));
        canvas
    }

    /// Draws a sprite at its own size, centred in `area`.
    pub fn stamp(&mut self, sprite: SpriteId, area: Rect) {
        let palette = &self.atlas.palette;
        let sprite = self.atlas.sprite(sprite);
        let left = area.x + (area.width - sprite.width) / 2;
        let top = area.y + (area.height - sprite.height) / 2;
        for run in &sprite.runs {
            if let Some((span, skipped)) = self.span(left + run.x, top + run.y, run.indices.len()) {
                span.copy_from_slice(&run.indices[skipped..][..span.len()]);
            }
        }
        for pixel in &sprite.fringe {
            if let Some(([under], _)) = self.span(left + pixel.x, top + pixel.y, 1) {
                *under = palette.blend(*under, pixel.colour, pixel.alpha);
            }
        }
    }

    pub fn fill(&mut self, area: Rect, colour: Rgb) {
        let index = self.atlas.palette.index(colour);
        for y in area.y..area.y + area.height {
            if let Some((span, _)) = self.span(area.x, y, area.width.max(0) as usize) {
                span.fill(index);
            }
        }
    }

    /// Writes one line, centred in the height of `area` and cut to its width.
    /// Returns the width that it took.
    pub fn write(&mut self, text: &str, area: Rect, style: Style<'_>) -> i32 {
        let fitted = style.font.fit(text, area.width);
        #[cfg(test)]
        self.cut.extend((fitted != text).then(|| text.to_owned()));

        let width = style.font.width(&fitted);
        let left = match style.align {
            Align::Left => area.x,
            Align::Centre => area.x + (area.width - width) / 2,
            Align::Right => area.x + area.width - width,
        };
        let baseline = area.y + (area.height + style.font.cap_height()) / 2;
        for (mask, pen) in style.font.glyphs(&fitted) {
            self.cover(left + pen + mask.left, baseline + mask.top, &mask.rows, style.colour);
        }
        width
    }

    /// The rare frame that is over budget is compressed again, harder.
    pub fn png(&self) -> Vec<u8> {
        self.png_from(QUICK_LEVEL)
    }

    /// As [`Canvas::png`], for less CPU and about a third more bytes. It suits a scene that is well
    /// within budget, and is drawn many times a turn.
    pub fn hasty_png(&self) -> Vec<u8> {
        self.png_from(HASTY_LEVEL)
    }

    fn png_from(&self, first_level: u8) -> Vec<u8> {
        let encode = |level| self.encode(level).expect("writing a valid picture to memory works");
        let quick = encode(first_level);
        if quick.len() <= BYTE_BUDGET { quick } else { encode(THOROUGH_LEVEL) }
    }

    fn encode(&self, level: u8) -> Result<Vec<u8>, EncodingError> {
        let mut png = Vec::new();
        let (width, height) = (self.width.cast_unsigned(), self.height.cast_unsigned());
        let mut encoder = Encoder::new(&mut png, width, height);
        encoder.set_color(ColorType::Indexed);
        encoder.set_depth(BitDepth::Eight);
        encoder.set_palette(self.atlas.palette.bytes());
        let mut writer = encoder.write_header()?;
        writer.write_chunk(chunk::IDAT, &self.deflate(level)?)?;
        writer.finish()?;
        Ok(png)
    }

    /// In one call, since `png` makes two for each row and pays for every one.
    fn deflate(&self, level: u8) -> io::Result<Vec<u8>> {
        // Filters predict a value from its neighbours, which means nothing for palette indices.
        const NO_FILTER: u8 = 0;
        let mut rows = Vec::with_capacity(self.indices.len() + self.height as usize);
        for row in self.indices.chunks(self.width as usize) {
            rows.push(NO_FILTER);
            rows.extend_from_slice(row);
        }
        let mut zlib = ZlibEncoder::new(Vec::new(), Compression::new(level.into()));
        zlib.write_all(&rows)?;
        zlib.finish()
    }

    fn cover(&mut self, left: i32, top: i32, coverage: &[Vec<u8>], colour: Rgb) {
        let palette = &self.atlas.palette;
        let solid = palette.index(colour);
        for (y, row) in (top..).zip(coverage) {
            let Some((span, skipped)) = self.span(left, y, row.len()) else { continue };
            for (under, &alpha) in span.iter_mut().zip(&row[skipped..]) {
                match alpha {
                    0 => {}
                    u8::MAX => *under = solid,
                    _ => *under = palette.blend(*under, colour, alpha),
                }
            }
        }
    }

    /// The visible part of `length` pixels of a row, and how many were clipped before it.
    fn span(&mut self, x: i32, y: i32, length: usize) -> Option<(&mut [u8], usize)> {
        let (start, end) = (x.max(0), (x + length as i32).min(self.width));
        (start < end && (0..self.height).contains(&y)).then(|| {
            let row = &mut self.indices[(y * self.width) as usize..];
            (&mut row[start as usize..end as usize], (start - x) as usize)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paint::{Art, AtlasBuilder};

    #[test]
    fn sprites_and_fills_are_clipped_at_every_edge() {
        let square = |fill: &str, side| {
            let shape = format!(r#"<rect width="1" height="1" fill="{fill}"/>"#);
            let svg = format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">{shape}</svg>"#
            );
            Art::new(&svg, side)
        };
        let mut builder = AtlasBuilder::default();
        let (black, white) = (builder.add(square("black", 3)), builder.add(square("white", 2)));
        let colours = [0x000000, 0xffffff, 0xff0000].map(Rgb::hex);
        let atlas = builder.build(&colours);

        let mut canvas = Canvas::new(&atlas, black);
        for (x, y) in [(-1, -1), (2, 2), (-9, 0), (0, 9)] {
            canvas.stamp(white, Rect::new(x, y, 2, 2));
        }
        canvas.fill(Rect::new(2, -5, 9, 6), colours[2]);
        assert_eq!(canvas.indices, [1, 0, 2, 0, 0, 0, 0, 0, 1]);
    }
}
