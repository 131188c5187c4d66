//! One frame, drawn in palette indices. Whatever falls outside it is clipped.

use std::array;

use super::font::{COVERAGE_STEPS, Mask};
use super::palette::{Blender, UNKNOWN};
use super::{Atlas, Font, Rect, Rgb, SpriteId};

/// One blender for each step of a glyph's anti-aliasing, all in the text's colour.
type TextBlenders<'a> = [Blender<'a>; COVERAGE_STEPS as usize + 1];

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
    /// The rows as PNG compresses them, each after a 0 that says it is not filtered. Filters
    /// predict a value from its neighbours, which means nothing for palette indices.
    pub(super) scanlines: Vec<u8>,
    /// The area to which drawing is limited.
    clip: Rect,
    /// The texts that did not fit their boxes.
    #[cfg(test)]
    pub cut: Vec<String>,
    /// Every text that was written, before it was cut to fit.
    #[cfg(test)]
    pub written: Vec<String>,
}

impl<'a> Canvas<'a> {
    /// A canvas that has the size of `backdrop` and starts with it drawn.
    pub fn new(atlas: &'a Atlas, backdrop: SpriteId) -> Self {
        let sprite = atlas.sprite(backdrop);
        let mut canvas = Self::blank(atlas, sprite.width, sprite.height);
        canvas.blit(backdrop, canvas.clip);
        canvas
    }

    /// A canvas filled with the first of the atlas's pinned colours.
    pub fn blank(atlas: &'a Atlas, width: i32, height: i32) -> Self {
        Self {
            atlas,
            width,
            height,
            scanlines: vec![0; ((1 + width) * height) as usize],
            clip: Rect::new(0, 0, width, height),
            #[cfg(test)]
            cut: Vec::new(),
            #[cfg(test)]
            written: Vec::new(),
        }
    }

    /// Runs `draw` with its drawing clipped to `area`.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        let (x, y) = (area.x.max(outer.x), area.y.max(outer.y));
        let (right, bottom) = (area.right().min(outer.right()), area.bottom().min(outer.bottom()));
        self.clip = Rect::new(x, y, right - x, bottom - y);
        draw(self);
        self.clip = outer;
    }

    /// Covers `area` with copies of a sprite, one of which is centred at its top.
    pub fn tile(&mut self, sprite: SpriteId, area: Rect) {
        let (width, height) = (self.atlas.sprite(sprite).width, self.atlas.sprite(sprite).height);
        let aside = (area.width + width - 1) / 2 / width;
        self.clipped(area, |canvas| {
            for y in (area.y..area.bottom()).step_by(height as usize) {
                for nth in -aside..=aside {
                    canvas.blit(sprite, Rect { y, height, ..area }.shifted(nth * width, 0));
                }
            }
        });
    }

    /// As [`Canvas::blit`], but only the sprite's shape, in one colour and `spread` pixels wider.
    pub fn silhouette(&mut self, sprite: SpriteId, area: Rect, spread: i32, colour: Rgb) {
        let index = self.atlas.palette.index(colour);
        let sprite = self.atlas.sprite(sprite);
        let left = area.x + (area.width - sprite.width) / 2;
        let top = area.y + (area.height - sprite.height) / 2;
        for down in -spread..=spread {
            let aside = (spread * (spread + 1) - down * down).isqrt();
            for (x, y, run) in sprite.opaque.runs() {
                let length = run.len() + 2 * aside as usize;
                if let Some((span, _)) = self.span(left + x - aside, top + y + down, length) {
                    span.fill(index);
                }
            }
        }
    }

    /// Blends `colour` over `area`, at an opacity of `alpha` out of 255.
    pub fn tint(&mut self, area: Rect, colour: Rgb, alpha: u8) {
        let mut blender = self.atlas.palette.blender(colour, alpha);
        // Art has large areas of one colour, so the result for eight pixels can often be reused.
        let (mut before, mut after) = (u64::from_ne_bytes([UNKNOWN; 8]), [UNKNOWN; 8]);
        for y in area.y..area.bottom() {
            let Some((span, _)) = self.span(area.x, y, area.width.max(0) as usize) else {
                continue;
            };
            let (eights, rest) = span.as_chunks_mut();
            for eight in eights {
                if u64::from_ne_bytes(*eight) != before {
                    (before, after) = (u64::from_ne_bytes(*eight), *eight);
                    for under in &mut after {
                        *under = blender.over(*under);
                    }
                }
                *eight = after;
            }
            for under in rest {
                *under = blender.over(*under);
            }
        }
    }

    /// Draws a sprite at its own size, centred in `area`.
    pub fn blit(&mut self, sprite: SpriteId, area: Rect) {
        let palette = &self.atlas.palette;
        let sprite = self.atlas.sprite(sprite);
        let left = area.x + (area.width - sprite.width) / 2;
        let top = area.y + (area.height - sprite.height) / 2;
        for (x, y, run) in sprite.opaque.runs() {
            if let Some((span, skipped)) = self.span(left + x, top + y, run.len()) {
                span.copy_from_slice(&run[skipped..skipped + span.len()]);
            }
        }
        for (x, y, run) in sprite.translucent.runs() {
            let Some((span, skipped)) = self.span(left + x, top + y, run.len()) else { continue };
            for (under, &(colour, alpha)) in span.iter_mut().zip(&run[skipped..]) {
                *under = palette.blend(*under, colour, alpha);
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
        #[cfg(test)]
        self.written.push(text.to_owned());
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
        let palette = &self.atlas.palette;
        let mut blenders: TextBlenders<'_> = array::from_fn(|step| {
            palette.blender(style.colour, step as u8 * (u8::MAX / COVERAGE_STEPS))
        });
        for (mask, pen) in style.font.glyphs(&fitted) {
            self.draw_glyph(left + pen + mask.left, baseline + mask.top, mask, &mut blenders);
        }
        width
    }

    /// Every pixel's palette index, in reading order.
    pub(super) fn indices(&self) -> Vec<u8> {
        let rows = self.scanlines.chunks(1 + self.width as usize).map(|line| &line[1..]);
        rows.collect::<Vec<_>>().concat()
    }

    fn draw_glyph(&mut self, left: i32, top: i32, mask: &Mask, blenders: &mut TextBlenders<'_>) {
        // A space has no width.
        for (y, row) in (top..).zip(mask.steps.chunks(mask.width.max(1))) {
            let Some((span, skipped)) = self.span(left, y, row.len()) else { continue };
            for (under, &step) in span.iter_mut().zip(&row[skipped..]) {
                *under = blenders[usize::from(step)].over(*under);
            }
        }
    }

    /// The visible part of `length` pixels of a row, and how many were clipped before it.
    #[inline]
    pub(super) fn span(&mut self, x: i32, y: i32, length: usize) -> Option<(&mut [u8], usize)> {
        let clip = self.clip;
        let (start, end) = (x.max(clip.x), (x + length as i32).min(clip.right()));
        if start >= end || y < clip.y || y >= clip.bottom() {
            return None;
        }
        let row = y * (1 + self.width) + 1;
        Some((
            &mut self.scanlines[(row + start) as usize..(row + end) as usize],
            (start - x) as usize,
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paint::{Art, AtlasBuilder};

    fn square(fill: &str, side: i32) -> Art {
        let shape = format!(r#"<rect width="1" height="1" fill="{fill}"/>"#);
        let svg =
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">{shape}</svg>"#);
        Art::new(&svg, side)
    }

    #[test]
    fn sprites_and_fills_are_clipped_at_every_edge() {
        let mut builder = AtlasBuilder::default();
        let (black, white) = (builder.add(square("black", 3)), builder.add(square("white", 2)));
        let colours = [0x000000, 0xffffff, 0xff0000].map(Rgb::hex);
        let atlas = builder.build(&colours);

        let mut canvas = Canvas::new(&atlas, black);
        for (x, y) in [(-1, -1), (2, 2), (-9, 0), (0, 9)] {
            canvas.blit(white, Rect::new(x, y, 2, 2));
        }
        canvas.fill(Rect::new(2, -5, 9, 6), colours[2]);
        assert_eq!(canvas.indices(), [1, 0, 2, 0, 0, 0, 0, 0, 1]);
    }

    #[test]
    fn a_tint_changes_each_pixel_of_its_area_by_what_that_pixel_was() {
        let [black, white, dark, light] = [0x000000, 0xffffff, 0x404040, 0xc0c0c0].map(Rgb::hex);
        let mut builder = AtlasBuilder::default();
        builder.add(square("red", 1));
        let atlas = builder.build(&[black, white, dark, light]);
        let mut canvas = Canvas::blank(&atlas, 30, 1);
        canvas.fill(Rect::new(20, 0, 10, 1), white);
        canvas.tint(Rect::new(1, 0, 28, 1), Rgb::hex(0x808080), 128);
        assert_eq!(canvas.indices(), [&[0][..], &[2; 19], &[3; 9], &[1]].concat());
    }
}
