//! Fonts and sprites, made on first use. The board and the cards have a palette each, so that
//! neither the caves nor the scenes go short of colours.

use std::sync::LazyLock;

use turnstone_games::dungeon::Artifact;

use super::colours::FLAT;
use super::folders::{
    ARTIFACTS, CREATURES, EFFECTS, EVENTS, HAZARDS, HEROES, ITEMS, PRIZES, ROLLED, SKILLS, STATS,
};
use super::signs::{SIGNS, Sign};
use super::tileset::{self, TILE, Tileset};
use crate::paint::{Art, Atlas, AtlasBuilder, Face, Font, Rgb, SpriteId, SpriteMap};

pub(super) static FONTS: LazyLock<Fonts> = LazyLock::new(|| Fonts {
    small: Font::new(Face::Sans, 21),
    number: Font::new(Face::Sans, 26),
    large: Font::new(Face::Sans, 38),
    heading: Font::new(Face::Serif, 30),
    subheading: Font::new(Face::Serif, 25),
    title: Font::new(Face::Serif, 54),
});

pub(super) static BOARD: LazyLock<Sprites<BoardArt>> = LazyLock::new(|| {
    Sprites::new(&tileset::colours(), |atlas| BoardArt {
        tiles: Tileset::new(atlas),
        heroes: SpriteMap::new(atlas, &HEROES, TILE),
        small_creatures: SpriteMap::new(atlas, &CREATURES, 40),
        large_artifacts: SpriteMap::new(atlas, &ARTIFACTS, 88),
        large_items: SpriteMap::new(atlas, &ITEMS, 80),
        events: SpriteMap::new(atlas, &EVENTS, TILE),
        large_events: SpriteMap::new(atlas, &EVENTS, 136),
        hazards: SpriteMap::new(atlas, &HAZARDS, 66),
        prizes: SpriteMap::new(atlas, &PRIZES, 80),
        effects: SpriteMap::new(atlas, &EFFECTS, 38),
        small_effects: SpriteMap::new(atlas, &EFFECTS, 26),
    })
});

pub(super) static CARDS: LazyLock<Sprites<CardArt>> = LazyLock::new(|| {
    Sprites::new(&[], |atlas| CardArt {
        victory: atlas.add(Art::new(include_str!("../art/scenes/victory.svg"), 720)),
        bosses: atlas.add(Art::new(include_str!("../art/scenes/bosses.svg"), 720)),
        death: atlas.add(Art::new(include_str!("../art/scenes/death.svg"), 720)),
        captive: atlas.add(Art::new(include_str!("../art/scenes/captive.svg"), 720)),
        heroes: SpriteMap::new(atlas, &HEROES, 128),
    })
});

pub(super) struct Fonts {
    pub small: Font,
    pub number: Font,
    pub large: Font,
    pub heading: Font,
    pub subheading: Font,
    pub title: Font,
}

pub(super) struct Sprites<Own> {
    pub atlas: Atlas,
    pub icons: Icons,
    pub own: Own,
}

impl<Own> Sprites<Own> {
    fn new(pinned: &[Rgb], own: impl FnOnce(&mut AtlasBuilder) -> Own) -> Self {
        let mut atlas = AtlasBuilder::default();
        let (icons, own) = (Icons::new(&mut atlas), own(&mut atlas));
        Self { atlas: atlas.build(&[&FLAT, pinned].concat()), icons, own }
    }
}

pub(super) struct BoardArt {
    pub tiles: Tileset,
    pub heroes: SpriteMap,
    pub small_creatures: SpriteMap,
    pub large_artifacts: SpriteMap,
    pub large_items: SpriteMap,
    pub events: SpriteMap,
    pub large_events: SpriteMap,
    pub hazards: SpriteMap,
    pub prizes: SpriteMap,
    pub effects: SpriteMap,
    pub small_effects: SpriteMap,
}

pub(super) struct CardArt {
    pub victory: SpriteId,
    pub bosses: SpriteId,
    pub death: SpriteId,
    pub captive: SpriteId,
    pub heroes: SpriteMap,
}

/// What both the board and the cards show.
pub(super) struct Icons {
    pub creatures: SpriteMap,
    pub portraits: SpriteMap,
    pub small_heroes: SpriteMap,
    pub skills: SpriteMap,
    pub items: SpriteMap,
    pub artifacts: SpriteMap,
    pub stats: SpriteMap,
    signs: Vec<SpriteId>,
}

impl Icons {
    fn new(atlas: &mut AtlasBuilder) -> Self {
        Self {
            creatures: SpriteMap::new(atlas, &CREATURES, TILE),
            portraits: SpriteMap::new(atlas, &HEROES, 84),
            small_heroes: SpriteMap::new(atlas, &HEROES, 44),
            skills: SpriteMap::new(atlas, &SKILLS, 72),
            items: SpriteMap::new(atlas, &ITEMS, 46),
            artifacts: SpriteMap::new(atlas, &ARTIFACTS, 46),
            stats: SpriteMap::new(atlas, &STATS, 34),
            signs: SIGNS.iter().map(|&(svg, width)| atlas.add(Art::new(svg, width))).collect(),
        }
    }

    pub fn sign(&self, sign: Sign) -> SpriteId {
        self.signs[sign as usize]
    }
}

/// A rolled artifact's boon picks its look.
pub(super) fn artifact_art(sprites: &SpriteMap, artifact: Artifact) -> SpriteId {
    match artifact {
        Artifact::Named(id) => sprites.get(id.as_str()),
        Artifact::Rolled { boon, .. } => {
            let sum: usize = boon.as_str().bytes().map(usize::from).sum();
            sprites.get(ROLLED[sum % ROLLED.len()])
        }
    }
}
