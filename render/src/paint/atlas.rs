//! A game's sprites and the palette that they share.

use super::palette::Palette;
use super::sprite::Sprite;
use super::{Art, Rgb};

pub(crate) struct Atlas {
    pub(super) palette: Palette,
    sprites: Vec<Sprite>,
}

impl Atlas {
    pub(super) fn sprite(&self, id: SpriteId) -> &Sprite {
        &self.sprites[id.0]
    }
}

/// A sprite's index. It is valid only for the atlas whose builder returned it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SpriteId(usize);

/// Collects art, because the palette can be chosen only when all of it is known.
#[derive(Default)]
pub(crate) struct AtlasBuilder(Vec<Art>);

impl AtlasBuilder {
    pub fn add(&mut self, art: Art) -> SpriteId {
        self.0.push(art);
        SpriteId(self.0.len() - 1)
    }

    /// Chooses the palette and converts the art to it. The `pinned` colours are kept exactly, so
    /// pin those of text and of flat fills.
    pub fn build(self, pinned: &[Rgb]) -> Atlas {
        let opaque = self.0.iter().flat_map(Art::pixels).filter(|&(_, alpha)| alpha == u8::MAX);
        let palette = Palette::train(pinned, opaque.map(|(colour, _)| colour));
        let sprites = self.0.into_iter().map(|art| Sprite::new(&art, &palette)).collect();
        Atlas { palette, sprites }
    }
}
