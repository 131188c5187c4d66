//! The card's colours, fonts and sprites.

use std::sync::{Mutex, PoisonError};

use super::{Panel, Theme};
use crate::paint::{Art, Atlas, AtlasBuilder, Face, Font, Rgb, SpriteId};

pub(crate) const INK: Rgb = Rgb::hex(0x0a0b14);
pub(crate) const NIGHT: Rgb = Rgb::hex(0x12152a);
pub(crate) const SLATE: Rgb = Rgb::hex(0x1d2240);
pub(crate) const STEEL: Rgb = Rgb::hex(0x414a78);
pub(crate) const ASH: Rgb = Rgb::hex(0xaab3d6);
pub(crate) const WHITE: Rgb = Rgb::hex(0xf7f9ff);
pub(crate) const GOLD: Rgb = Rgb::hex(Theme::PLAIN.accent);

pub(super) const EMBLEM_SIZE: i32 = 168;
/// The most accent colours that are kept exactly. Further ones get the nearest palette colour, so
/// that most of the palette is left for the art.
const MOST_PINNED_ACCENTS: usize = 32;

/// The part of a [`Theme`] that the atlas depends on: its emblem and its accent.
type ThemeKey = (&'static str, u32);

pub(super) struct Sprites {
    pub atlas: Atlas,
    pub backdrop: SpriteId,
    pub crest: SpriteId,
    pub cup: SpriteId,
    /// Fonts for the player's name, largest first.
    pub names: [Font; 3],
    pub title: Font,
    pub number: Font,
    pub line: Font,
    pub small: Font,
    themes: Vec<ThemeKey>,
    /// The emblem of each theme, in the order of `themes`.
    emblems: Vec<Emblem>,
}

#[derive(Clone, Copy)]
pub(super) struct Emblem {
    pub bright: SpriteId,
    /// Shown for a game that the player has not tried.
    pub dim: SpriteId,
}

impl Sprites {
    /// The palette depends on the emblems, so each list of themes has its own sprites. They are
    /// built once and never freed, since a program has one list of games.
    pub fn for_panels(panels: &[Panel]) -> &'static Self {
        static BUILT: Mutex<Vec<&Sprites>> = Mutex::new(Vec::new());

        let mut themes = vec![key(&Theme::PLAIN)];
        for theme in panels.iter().map(|panel| key(&panel.theme)) {
            if !themes.contains(&theme) {
                themes.push(theme);
            }
        }
        let mut built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(sprites) = built.iter().find(|sprites| sprites.themes == themes) {
            return sprites;
        }
        let sprites = Box::leak(Box::new(Self::new(themes)));
        built.push(sprites);
        sprites
    }

    pub fn emblem(&self, theme: &Theme) -> Emblem {
        self.emblems[self.themes.iter().position(|&known| known == key(theme)).unwrap_or(0)]
    }

    /// The first of `themes` is the plain one, whose accent is [`GOLD`].
    fn new(themes: Vec<ThemeKey>) -> Self {
        let mut builder = AtlasBuilder::default();
        let emblem = |&(svg, _): &ThemeKey| {
            let art = Art::new(svg, EMBLEM_SIZE);
            Emblem { dim: builder.add(art.fogged(NIGHT, 0.55)), bright: builder.add(art) }
        };
        let emblems = themes.iter().map(emblem).collect();
        let mut pinned = vec![INK, NIGHT, SLATE, STEEL, ASH, WHITE];
        pinned.extend(themes.iter().take(MOST_PINNED_ACCENTS).map(|&(_, accent)| Rgb::hex(accent)));
        Self {
            backdrop: builder.add(Art::natural(include_str!("art/backdrop.svg"))),
            crest: builder.add(Art::natural(include_str!("art/crest.svg"))),
            cup: builder.add(Art::new(include_str!("art/cup.svg"), 36)),
            names: [58, 44, 32].map(|size| Font::new(Face::Serif, size)),
            title: Font::new(Face::Serif, 33),
            number: Font::new(Face::Sans, 36),
            line: Font::new(Face::Sans, 26),
            small: Font::new(Face::Sans, 21),
            atlas: builder.build(&pinned),
            themes,
            emblems,
        }
    }
}

fn key(theme: &Theme) -> ThemeKey {
    (theme.emblem, theme.accent)
}
