//! Art that is looked up by the name of what it shows.

use std::collections::BTreeMap;

use super::{Art, AtlasBuilder, SpriteId};

/// SVG sources by name. `unknown` is the fallback for any other name.
pub(crate) struct SvgSet {
    pub files: &'static [(&'static str, &'static str)],
    pub unknown: &'static str,
}

/// The sprites of an [`SvgSet`], all rasterised in the same way.
pub(crate) struct SpriteMap {
    known: BTreeMap<&'static str, SpriteId>,
    unknown: SpriteId,
}

impl SvgSet {
    pub fn has(&self, name: &str) -> bool {
        self.files.iter().any(|&(known, _)| known == name)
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
        maps
    }

    pub fn drawn(atlas: &mut AtlasBuilder, svgs: &SvgSet, draw: impl Fn(&str) -> Art) -> Self {
        let mut add = |svg| atlas.add(draw(svg));
        let known = svgs.files.iter().map(|&(name, svg)| (name, add(svg))).collect();
        Self { known, unknown: add(svgs.unknown) }
    }

    pub fn get(&self, name: &str) -> SpriteId {
        self.known.get(name).copied().unwrap_or(self.unknown)
    }
}
