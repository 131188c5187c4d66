//! Measuring and rasterising text.

use std::borrow::Cow;
use std::sync::OnceLock;

use ab_glyph::{Font as _, FontRef, GlyphId, PxScaleFont, ScaleFont};

/// The smallest font size that can be read on a phone, which shows a picture at half its size.
const SMALLEST: u8 = 21;
/// The number of anti-aliasing steps. More steps look no smoother, and compress worse.
pub(super) const COVERAGE_STEPS: u8 = 5;
/// The number of glyphs on a page of the cache. A face has thousands of glyphs, but one alphabet
/// uses only a few pages, so pages are allocated on demand.
const PAGE: usize = 32;

#[derive(Clone, Copy)]
pub(crate) enum Face {
    Sans,
    Serif,
}

/// A face at one size.
pub(crate) struct Font {
    scaled: PxScaleFont<FontRef<'static>>,
    /// The cache of rasterised glyphs. It has one slot for each glyph, so its size is bounded.
    pages: Box<[OnceLock<Page>]>,
}

type Page = Box<[OnceLock<Mask>; PAGE]>;

/// How much of each pixel a glyph covers. `left` and `top` count from the pen on the baseline.
#[derive(Default)]
pub(super) struct Mask {
    pub left: i32,
    pub top: i32,
    pub width: usize,
    /// Each pixel's coverage, from 0 to [`COVERAGE_STEPS`], in reading order.
    pub steps: Box<[u8]>,
}

impl Font {
    /// `size` is the em in pixels, as in CSS.
    pub fn new(face: Face, size: u8) -> Self {
        assert!(size >= SMALLEST, "{size} px text is too small for a phone");
        let bytes = match face {
            Face::Sans => notosans::BOLD_TTF,
            Face::Serif => dejavu::serif_condensed::bold(),
        };
        let font = FontRef::try_from_slice(bytes).expect("built-in fonts are valid");
        let em = font.units_per_em().expect("built-in fonts state their em");
        // ab_glyph scales by line height, which differs from face to face.
        let line_height = f32::from(size) * font.height_unscaled() / em;
        let pages = (0..font.glyph_count().div_ceil(PAGE)).map(|_| OnceLock::new()).collect();
        Self { scaled: font.into_scaled(line_height), pages }
    }

    /// Whether `character` has a visible glyph.
    pub fn shows(&self, character: char) -> bool {
        let glyph = self.scaled.glyph_id(character);
        glyph != GlyphId(0) && !self.mask(glyph).steps.is_empty()
    }

    pub fn width(&self, text: &str) -> i32 {
        let last = self.lay_out(text).last();
        last.map_or(0, |(glyph, x)| (x + self.scaled.h_advance(glyph)).ceil() as i32)
    }

    /// The first of `larger` in which `text` fits `max_width`, or else this one.
    pub fn or_larger<'a>(
        &'a self,
        larger: impl IntoIterator<Item = &'a Self>,
        text: &str,
        max_width: i32,
    ) -> &'a Self {
        larger.into_iter().find(|font| font.width(text) <= max_width).unwrap_or(self)
    }

    /// `text`, cut with an ellipsis if it is wider than `max_width`.
    pub fn fit<'a>(&self, text: &'a str, max_width: i32) -> Cow<'a, str> {
        if self.width(text) <= max_width {
            return text.into();
        }
        let starts: Vec<usize> = text.char_indices().map(|(start, _)| start).collect();
        let cut = |end: usize| format!("{}…", text[..end].trim_end());
        let fitting = starts.partition_point(|&end| self.width(&cut(end)) <= max_width);
        starts[..fitting].last().map_or_else(Cow::default, |&end| cut(end).into())
    }

    /// The height of a capital letter, by which text is centred.
    pub(super) fn cap_height(&self) -> i32 {
        -self.mask(self.scaled.glyph_id('H')).top
    }

    /// Each glyph's mask, and its pen's distance from the start of `text`.
    pub(super) fn glyphs(&self, text: &str) -> impl Iterator<Item = (&Mask, i32)> {
        self.lay_out(text).map(|(glyph, x)| (self.mask(glyph), x.round() as i32))
    }

    fn lay_out(&self, text: &str) -> impl Iterator<Item = (GlyphId, f32)> {
        let mut previous = None;
        let mut x = 0.0;
        text.chars().map(move |character| {
            let glyph = self.scaled.glyph_id(character);
            if let Some(previous) = previous.replace(glyph) {
                x += self.scaled.h_advance(previous) + self.scaled.kern(previous, glyph);
            }
            (glyph, x)
        })
    }

    fn mask(&self, glyph: GlyphId) -> &Mask {
        let slot = usize::from(glyph.0);
        self.pages[slot / PAGE].get_or_init(Page::default)[slot % PAGE].get_or_init(|| {
            let outline = self.scaled.outline_glyph(glyph.with_scale(self.scaled.scale));
            let Some(outline) = outline else { return Mask::default() };
            let bounds = outline.px_bounds();
            let width = bounds.width() as usize;
            let mut steps = vec![0; width * bounds.height() as usize];
            outline.draw(|x, y, coverage| {
                steps[y as usize * width + x as usize] =
                    (coverage.min(1.0) * f32::from(COVERAGE_STEPS)).round() as u8;
            });
            Mask { left: bounds.min.x as i32, top: bounds.min.y as i32, width, steps: steps.into() }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_cut_only_as_far_as_it_must_be() {
        let font = Font::new(Face::Serif, 24);
        let text = "Морриган the Red";
        assert_eq!(font.fit(text, font.width(text)), text);
        assert_eq!(font.fit(text, font.width("Морриган…")), "Морриган…");
        assert_eq!(font.fit(text, 0), "");
        for max_width in 0..font.width(text) {
            assert!(font.width(&font.fit(text, max_width)) <= max_width);
        }
    }
}
