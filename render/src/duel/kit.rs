//! The duel's colours, fonts and sprites, made on first use.

use std::sync::LazyLock;

use turnstone_games::duel::{Rune, SkillId};

use super::terms::{RUNES, SKILLS};
use crate::paint::{Art, Atlas, AtlasBuilder, Face, Font, Rgb, SpriteId};

pub(super) static KIT: LazyLock<Kit> = LazyLock::new(Kit::new);

pub(super) const WIDTH: i32 = 720;
pub(super) const TILE: i32 = 90;

pub(super) const INK: Rgb = Rgb::hex(0x0b0710);
pub(super) const STONE: Rgb = Rgb::hex(0x352c45);
pub(super) const ASH: Rgb = Rgb::hex(0xa99fc0);
pub(super) const WHITE: Rgb = Rgb::hex(0xf7f9ff);
pub(super) const IVORY: Rgb = Rgb::hex(0xfff1c9);
pub(super) const GOLD: Rgb = Rgb::hex(0xf6cf6b);
pub(super) const BRONZE: Rgb = Rgb::hex(0xb47a25);
pub(super) const HEALTH: Rgb = Rgb::hex(0x0f7440);
pub(super) const HEALTH_SHINE: Rgb = Rgb::hex(0x25b255);
pub(super) const DANGER: Rgb = Rgb::hex(0xb3122e);
/// In the order of `Energy::ALL`.
pub(super) const ENERGIES: [Rgb; 3] = [Rgb::hex(0xf5334a), Rgb::hex(0x6db6ff), Rgb::hex(0xa566f5)];
/// For the names of the left and the right mage.
pub(super) const SIDES: [Rgb; 2] = [Rgb::hex(0xff8f87), Rgb::hex(0x9fd2ff)];

/// The stones of the hall and the tiles: wide, dark areas, where a near miss shows as grey.
const MASONRY: [u32; 6] = [0x100b19, 0x16111f, 0x1a1424, 0x211a2d, 0x2b2239, 0x4a405e];
const FLAT: [Rgb; 10] = [INK, STONE, ASH, WHITE, IVORY, GOLD, BRONZE, HEALTH, HEALTH_SHINE, DANGER];

macro_rules! svg {
    ($name:literal) => {
        include_str!(concat!("art/", $name, ".svg"))
    };
}

pub(super) struct Kit {
    pub atlas: Atlas,
    pub fonts: Fonts,
    pub hall: SpriteId,
    pub help: SpriteId,
    pub turn_over: SpriteId,
    /// The left and the right.
    pub sides: [SideSprites; 2],
    pub marks: Marks,
    pub states: StateSprites,
    runes: [RuneSprites; RUNES.len()],
    skills: [SkillSprites; SKILLS.len()],
}

pub(super) struct Fonts {
    pub small: Font,
    pub number: Font,
    /// From the largest down. Names are always in these, so one face decides what can be drawn.
    pub serif: [Font; 3],
    pub title: Font,
}

/// A sprite in full light and in shadow.
#[derive(Clone, Copy)]
pub(super) struct Lit {
    bright: SpriteId,
    dim: SpriteId,
}

pub(super) struct SideSprites {
    pub portrait: Lit,
    pub turn: SpriteId,
    pub victory: SpriteId,
}

pub(super) struct RuneSprites {
    pub tile: Lit,
    pub icon: SpriteId,
}

pub(super) struct SkillSprites {
    pub medal: Lit,
    pub icon: SpriteId,
}

/// What is laid over tiles.
pub(super) struct Marks {
    pub swap_right: SpriteId,
    pub swap_down: SpriteId,
    pub ice: SpriteId,
    pub moved: SpriteId,
    pub moved_icon: SpriteId,
}

pub(super) struct StateSprites {
    pub ring: SpriteId,
    pub ring_ready: SpriteId,
    pub ready: SpriteId,
    pub running: SpriteId,
    pub cooling: SpriteId,
    pub blocked: SpriteId,
    pub passive: SpriteId,
    pub sigma: SpriteId,
    pub effect: SpriteId,
}

impl Kit {
    fn new() -> Self {
        let mut atlas = AtlasBuilder::default();
        let sides = [
            (svg!("mages/plague-doctor"), svg!("turn-left"), "#8f0d27"),
            (svg!("mages/lich"), svg!("turn-right"), "#1c3f8f"),
        ]
        .map(|(portrait, turn, cloth)| SideSprites {
            portrait: Lit::new(&mut atlas, Art::new(portrait, 140), 0.68),
            turn: atlas.add(Art::new(turn, WIDTH)),
            victory: atlas.add(Art::new(&dyed(svg!("victory"), cloth), 460)),
        });
        let runes = RUNES.map(|rune| RuneSprites::new(&mut atlas, rune));
        let skills = SKILLS.map(|skill| SkillSprites::new(&mut atlas, skill));
        let mut add = |svg, width| atlas.add(Art::new(svg, width));
        Self {
            hall: add(svg!("hall"), WIDTH),
            help: add(svg!("help"), WIDTH),
            turn_over: add(svg!("turn-over"), WIDTH),
            marks: Marks {
                swap_right: add(svg!("board/swap-right"), 30),
                swap_down: add(svg!("board/swap-down"), 30),
                ice: add(svg!("board/ice"), TILE),
                moved: add(svg!("board/moved"), TILE),
                moved_icon: add(svg!("board/moved-icon"), 24),
            },
            states: StateSprites {
                ring: add(svg!("states/ring"), 64),
                ring_ready: add(svg!("states/ring-ready"), 64),
                ready: add(svg!("states/ready"), 26),
                running: add(svg!("states/running"), 24),
                cooling: add(svg!("states/cooling"), 24),
                blocked: add(svg!("states/blocked"), 26),
                passive: add(svg!("states/passive"), 28),
                sigma: add(svg!("states/sigma"), 24),
                effect: add(svg!("states/effect"), 64),
            },
            fonts: Fonts {
                small: Font::new(Face::Sans, 21),
                number: Font::new(Face::Sans, 25),
                serif: [31, 26, 22].map(|size| Font::new(Face::Serif, size)),
                title: Font::new(Face::Serif, 48),
            },
            sides,
            runes,
            skills,
            atlas: atlas.build(&[&FLAT[..], &ENERGIES, &SIDES, &MASONRY.map(Rgb::hex)].concat()),
        }
    }

    pub fn rune(&self, rune: Rune) -> &RuneSprites {
        &self.runes[rune as usize]
    }

    pub fn skill(&self, skill: SkillId) -> &SkillSprites {
        &self.skills[skill as usize]
    }
}

impl Fonts {
    /// The largest serif in which `text` fits `room`, or else the smallest.
    pub fn serif_for(&self, text: &str, room: i32) -> &Font {
        let [.., smallest] = &self.serif;
        self.serif.iter().find(|font| font.width(text) <= room).unwrap_or(smallest)
    }
}

impl Lit {
    fn new(atlas: &mut AtlasBuilder, art: Art, shadow: f32) -> Self {
        Self { dim: atlas.add(art.lit(shadow)), bright: atlas.add(art) }
    }

    pub fn bright_if(self, bright: bool) -> SpriteId {
        if bright { self.bright } else { self.dim }
    }
}

impl RuneSprites {
    fn new(atlas: &mut AtlasBuilder, rune: Rune) -> Self {
        let stone = |hue| dyed(svg!("board/tile"), hue);
        let (figure, tile) = match rune {
            Rune::Attack => (svg!("runes/attack"), stone("#9aa5bd")),
            Rune::Heal => (svg!("runes/heal"), stone("#25b255")),
            Rune::Wild => (svg!("runes/wild"), svg!("board/wild-tile").to_owned()),
            Rune::Blood => (svg!("runes/blood"), stone("#f5334a")),
            Rune::Moon => (svg!("runes/moon"), stone("#3f8cf0")),
            Rune::Shade => (svg!("runes/shade"), stone("#8d4be6")),
        };
        // Joined now, a rune and its tile are opaque: drawn by copying, and alike in every cell,
        // which is what the encoder compresses.
        let tile = Art::new(&tile, TILE).under(&Art::new(figure, 76));
        Self { tile: Lit::new(atlas, tile, 0.35), icon: atlas.add(Art::new(figure, 28)) }
    }
}

impl SkillSprites {
    fn new(atlas: &mut AtlasBuilder, skill: SkillId) -> Self {
        let svg = match skill {
            SkillId::BloodLance => svg!("skills/blood-lance"),
            SkillId::FrostSeal => svg!("skills/frost-seal"),
            SkillId::Hush => svg!("skills/hush"),
            SkillId::Reaping => svg!("skills/reaping"),
            SkillId::LastVigil => svg!("skills/last-vigil"),
            SkillId::WildPact => svg!("skills/wild-pact"),
        };
        Self { medal: Lit::new(atlas, Art::new(svg, 54), 0.55), icon: atlas.add(Art::new(svg, 34)) }
    }
}

fn dyed(svg: &str, colour: &str) -> String {
    svg.replace("currentColor", colour)
}
