//! Art that is looked up by the name of what it shows.

use std::collections::BTreeMap;

use super::assets::{Picture, own_pictures};
use super::{Art, AtlasBuilder, SpriteId};

/// SVG sources by name. `unknown` is the fallback for any other name.
pub(crate) struct SvgSet {
    pub files: &'static [(&'static str, &'static str)],
    pub unknown: &'static str,
    /// The folder in which an operator's pictures add to these, or replace them.
    pub own_folder: Option<&'static str>,
}

/// The sprites of an [`SvgSet`], all rasterised in the same way.
pub(crate) struct SpriteMap {
    known: BTreeMap<&'static str, SpriteId>,
    unknown: SpriteId,
}

impl SvgSet {
    pub const fn with_own(self, folder: &'static str) -> Self {
        Self { own_folder: Some(folder), ..self }
    }

    pub fn has(&self, name: &str) -> bool {
        self.files.iter().any(|&(known, _)| known == name) || self.own().any(|(own, _)| own == name)
    }

    fn own(&self) -> impl Iterator<Item = (&'static str, &'static Picture)> {
        self.own_folder.into_iter().flat_map(own_pictures)
    }
}

impl SpriteMap {
    pub fn new(atlas: &mut AtlasBuilder, svgs: &SvgSet, width: i32) -> Self {
        Self::drawn(atlas, svgs, |svg| Art::new(svg, width))
    }

    /// Builds one map for each width, parsing each SVG only once.
    pub fn at_widths<const N: usize>(
        atlas: &mut AtlasBuilder,
        svgs: &SvgSet,
        widths: [i32; N],
    ) -> [Self; N] {
        let mut add = |svg| Art::at_widths(svg, widths).map(|art| atlas.add(art));
        let mut maps = add(svgs.unknown).map(|unknown| Self { known: BTreeMap::new(), unknown });
        for &(name, svg) in svgs.files {
            for (sprites, sprite) in maps.iter_mut().zip(add(svg)) {
                sprites.known.insert(name, sprite);
            }
        }
        for (sprites, width) in maps.iter_mut().zip(widths) {
            sprites.add_own(atlas, svgs, |svg| Art::new(svg, width));
        }
        maps
    }

    pub fn drawn(atlas: &mut AtlasBuilder, svgs: &SvgSet, draw: impl Fn(&str) -> Art) -> Self {
        let mut add = |svg| atlas.add(draw(svg));
        let known = svgs.files.iter().map(|&(name, svg)| (name, add(svg))).collect();
        let mut sprites = Self { known, unknown: add(svgs.unknown) };
        sprites.add_own(atlas, svgs, draw);
        sprites
    }

    fn add_own(&mut self, atlas: &mut AtlasBuilder, svgs: &SvgSet, draw: impl Fn(&str) -> Art) {
        for (name, picture) in svgs.own() {
            self.known.insert(name, atlas.add(draw(svgs.unknown).replaced_by(picture)));
        }
    }

    pub fn get(&self, name: &str) -> SpriteId {
        self.known.get(name).copied().unwrap_or(self.unknown)
    }
}
