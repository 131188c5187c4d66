//! Measuring and rasterising text.

use std::borrow::Cow;
use std::sync::OnceLock;

use ab_glyph::{Font as _, FontRef, GlyphId, PxScaleFont, ScaleFont};

use super::assets::own_fonts;
use crate::words::note_cut;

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

/// A face at one size, followed by the operator's fonts for the characters that it lacks.
pub(crate) struct Font {
    files: Vec<ScaledFile>,
}

struct ScaledFile {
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
        Self {
            files: [font]
                .into_iter()
                .chain(own_fonts())
                .map(|it| ScaledFile::new(it, size))
                .collect(),
        }
    }

    /// Whether `character` has a visible glyph.
    pub fn shows(&self, character: char) -> bool {
        let (file, glyph) = self.glyph(character);
        glyph != GlyphId(0) && !file.mask(glyph).steps.is_empty()
    }

    pub fn width(&self, text: &str) -> i32 {
        let last = self.lay_out(text).last();
        last.map_or(0, |(file, glyph, x)| (x + file.scaled.h_advance(glyph)).ceil() as i32)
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
        note_cut(text);
        let starts: Vec<usize> = text.char_indices().map(|(start, _)| start).collect();
        let cut = |end: usize| format!("{}…", text[..end].trim_end());
        let fitting = starts.partition_point(|&end| self.width(&cut(end)) <= max_width);
        starts[..fitting].last().map_or_else(Cow::default, |&end| cut(end).into())
    }

    /// The height of a capital letter, by which text is centred.
    pub(super) fn cap_height(&self) -> i32 {
        let (file, glyph) = self.glyph('H');
        -file.mask(glyph).top
    }

    /// Each glyph's mask, and its pen's distance from the start of `text`.
    pub(super) fn glyphs(&self, text: &str) -> impl Iterator<Item = (&Mask, i32)> {
        self.lay_out(text).map(|(file, glyph, x)| (file.mask(glyph), x.round() as i32))
    }

    /// The first file that has the character, or else the built-in one's box for a missing glyph.
    fn glyph(&self, character: char) -> (&ScaledFile, GlyphId) {
        let mut glyphs = self.files.iter().map(|file| (file, file.scaled.glyph_id(character)));
        let exists = |(file, glyph): &(&ScaledFile, GlyphId)| {
            (1..file.scaled.glyph_count()).contains(&glyph.0.into())
        };
        glyphs.find(exists).unwrap_or((&self.files[0], GlyphId(0)))
    }

    fn lay_out(&self, text: &str) -> impl Iterator<Item = (&ScaledFile, GlyphId, f32)> {
        let mut previous = None;
        let mut x = 0.0;
        text.chars().map(move |character| {
            let (file, glyph) = self.glyph(character);
            if let Some((last_file, last)) = previous.replace((file, glyph)) {
                x += last_file.scaled.h_advance(last);
                x +=
                    if std::ptr::eq(last_file, file) { file.scaled.kern(last, glyph) } else { 0.0 };
            }
            (file, glyph, x)
        })
    }
}

impl ScaledFile {
    fn new(font: FontRef<'static>, size: u8) -> Self {
        let em = font.units_per_em().expect("a font is used only if it states its em");
        // ab_glyph scales by line height, which differs from face to face.
        let line_height = f32::from(size) * font.height_unscaled() / em;
        let pages = (0..font.glyph_count().div_ceil(PAGE)).map(|_| OnceLock::new()).collect();
        Self { scaled: font.into_scaled(line_height), pages }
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
