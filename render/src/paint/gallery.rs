//! Art that is looked up by the name of what it shows.

use std::collections::BTreeMap;

use super::{Art, AtlasBuilder, SpriteId};

/// Names with their SVGs, and the SVG for any other name.
pub(crate) struct Folder {
    pub files: &'static [(&'static str, &'static str)],
    pub unknown: &'static str,
}

/// A folder's sprites, all made in one way.
pub(crate) struct Gallery {
    known: BTreeMap<&'static str, SpriteId>,
    unknown: SpriteId,
}

impl Folder {
    pub fn has(&self, name: &str) -> bool {
        self.files.iter().any(|&(known, _)| known == name)
    }
}

impl Gallery {
    pub fn new(atlas: &mut AtlasBuilder, folder: &Folder, width: i32) -> Self {
        Self::drawn(atlas, folder, |svg| Art::new(svg, width))
    }

    /// One for each width.
    pub fn at_widths<const N: usize>(
        atlas: &mut AtlasBuilder,
        folder: &Folder,
        widths: [i32; N],
    ) -> [Self; N] {
        let mut add = |svg| Art::at_widths(svg, widths).map(|art| atlas.add(art));
        let mut galleries =
            add(folder.unknown).map(|unknown| Self { known: BTreeMap::new(), unknown });
        for &(name, svg) in folder.files {
            for (gallery, sprite) in galleries.iter_mut().zip(add(svg)) {
                gallery.known.insert(name, sprite);
            }
        }
        galleries
    }

    pub fn drawn(atlas: &mut AtlasBuilder, folder: &Folder, draw: impl Fn(&str) -> Art) -> Self {
        let mut add = |svg| atlas.add(draw(svg));
        let known = folder.files.iter().map(|&(name, svg)| (name, add(svg))).collect();
        Self { known, unknown: add(folder.unknown) }
    }

    pub fn get(&self, name: &str) -> SpriteId {
        self.known.get(name).copied().unwrap_or(self.unknown)
    }
}
