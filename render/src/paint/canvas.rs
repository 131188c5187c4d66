//! One frame, drawn in palette indices. Whatever falls outside it is clipped.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use png::{BitDepth, ColorType, Encoder, EncodingError, chunk};

use super::{Atlas, Font, Rect, Rgb, SpriteId};

/// About 100 ms of a 10 Mbit/s uplink.
const BYTE_BUDGET: usize = 120_000;
const HASTY_LEVEL: u8 = 1;
const QUICK_LEVEL: u8 = 2;
const THOROUGH_LEVEL: u8 = 7;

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
    pub(super) atlas: &'a Atlas,
    pub(super) width: i32,
    pub(super) height: i32,
    pub(super) indices: Vec<u8>,
    /// Nothing is drawn outside it.
    window: Rect,
    /// The texts that did not fit their boxes.
    #[cfg(test)]
    pub cut: Vec<String>,
}

impl<'a> Canvas<'a> {
    /// A canvas of the size of `backdrop`, with it drawn.
    pub fn new(atlas: &'a Atlas, backdrop: SpriteId) -> Self {
        let sprite = atlas.sprite(backdrop);
        let mut canvas = Self::blank(atlas, sprite.width, sprite.height);
        canvas.stamp(backdrop, canvas.window);
        canvas
    }

    /// A canvas in the first of the atlas's pinned colours.
    pub fn blank(atlas: &'a Atlas, width: i32, height: i32) -> Self {
        Self {
            atlas,
            width,
            height,
            indices: vec![0; (width * height) as usize],
            window: Rect::new(0, 0, width, height),
            #[cfg(test)]
            cut: Vec::new(),
        }
    }

    /// Keeps all that `draw` draws inside `area`.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.window;
        let (x, y) = (area.x.max(outer.x), area.y.max(outer.y));
        let (right, bottom) = (area.right().min(outer.right()), area.bottom().min(outer.bottom()));
        self.window = Rect::new(x, y, right - x, bottom - y);
        draw(self);
        self.window = outer;
    }

    /// Covers `area` with copies of a sprite, one of which is centred at its top.
    pub fn tile(&mut self, sprite: SpriteId, area: Rect) {
        let (width, height) = (self.atlas.sprite(sprite).width, self.atlas.sprite(sprite).height);
        let aside = (area.width + width - 1) / 2 / width;
        self.clipped(area, |canvas| {
            for y in (area.y..area.bottom()).step_by(height as usize) {
                for nth in -aside..=aside {
                    canvas.stamp(sprite, Rect { y, height, ..area }.shifted(nth * width, 0));
                }
            }
        });
    }

    /// As [`Canvas::stamp`], but only the sprite's shape, in one colour and `spread` pixels fatter.
    pub fn silhouette(&mut self, sprite: SpriteId, area: Rect, spread: i32, colour: Rgb) {
        let index = self.atlas.palette.index(colour);
        let sprite = self.atlas.sprite(sprite);
        let left = area.x + (area.width - sprite.width) / 2;
        let top = area.y + (area.height - sprite.height) / 2;
        for down in -spread..=spread {
            let aside = (spread * (spread + 1) - down * down).isqrt();
            for run in &sprite.runs {
                let length = run.indices.len() + 2 * aside as usize;
                if let Some((span, _)) = self.span(left + run.x - aside, top + run.y + down, length)
                {
                    span.fill(index);
                }
            }
        }
    }

    /// Lays `alpha` 255ths of a colour over what is there.
    pub fn tint(&mut self, area: Rect, colour: Rgb, alpha: u8) {
        let palette = &self.atlas.palette;
        let mut tinted = [None; 256];
        for y in area.y..area.bottom() {
            let Some((span, _)) = self.span(area.x, y, area.width.max(0) as usize) else {
                continue;
            };
            for under in span {
                let known = &mut tinted[usize::from(*under)];
                *under = *known.get_or_insert_with(|| palette.blend(*under, colour, alpha));
            }
        }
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
        let (start, end) = (x.max(self.window.x), (x + length as i32).min(self.window.right()));
        (start < end && (self.window.y..self.window.bottom()).contains(&y)).then(|| {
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
