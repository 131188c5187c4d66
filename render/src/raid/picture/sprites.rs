//! The board's sprites, made on first use.

use std::sync::LazyLock;

use turnstone_games::Id;
use turnstone_games::raid::Player;

use super::art::{self, FACADE};
use super::brush::{Brush, PINNED, SLATE};
use super::marks::Marks;
use crate::Lang;
use crate::paint::{Art, Atlas, AtlasBuilder, Rgb, SpriteId, SpriteMap};

pub(super) static SPRITES: LazyLock<Sprites> = LazyLock::new(Sprites::new);

/// A figure is as large as its room allows, and a boss one size larger.
pub(super) const CREATURE_SIZES: [i32; 4] = [58, 78, 104, 136];
pub(super) const PLAYER_SIZES: [i32; 3] = [54, 72, 96];
pub(super) const BANNER_HEIGHT: i32 = 240;
pub(super) const PROPS_SIZE: (i32, i32) = (220, 90);

/// The colours in `art/scenery/floors/`: wide areas of close shades, where a near miss shows.
const FLOOR_SHADES: [u32; 14] = [
    0x756c5e, 0x625a4e, 0x6b6c70, 0x5d5e63, 0x66807c, 0x5b7471, 0x85747e, 0x6f6070, 0x7d706c,
    0x73625f, 0x52565f, 0x7e7d70, 0x75665a, 0x65574c,
];

pub(super) struct Sprites {
    atlas: Atlas,
    pub marks: Marks,
    pub creatures: [SpriteMap; CREATURE_SIZES.len()],
    players: [SpriteMap; PLAYER_SIZES.len()],
    pub weapons: SpriteMap,
    pub offered_weapons: SpriteMap,
    pub upgrades: SpriteMap,
    pub families: SpriteMap,
    pub roles: SpriteMap,
    pub offered_roles: SpriteMap,
    pub abilities: SpriteMap,
    pub offered_abilities: SpriteMap,
    pub twists: SpriteMap,
    pub items: SpriteMap,
    pub artifacts: SpriteMap,
    pub drops: SpriteMap,
    pub banners: SpriteMap,
    pub props: SpriteMap,
    pub walls: SpriteMap,
    pub floors: SpriteMap,
    pub facade: SpriteId,
}

impl Sprites {
    fn new() -> Self {
        let mut builder = AtlasBuilder::default();
        let atlas = &mut builder;
        let [common @ .., boss] = CREATURE_SIZES;
        let [small, medium, large] = SpriteMap::at_widths(atlas, &art::CREATURES, common);
        let [weapons, offered_weapons] = SpriteMap::at_widths(atlas, &art::WEAPONS, [40, 100]);
        let [roles, offered_roles] = SpriteMap::at_widths(atlas, &art::ROLES, [30, 72]);
        let [abilities, offered_abilities] = SpriteMap::at_widths(atlas, &art::ABILITIES, [42, 92]);
        // Dimmed, so that nothing in the background passes for something to use.
        let dimmed = |svg: &str| Art::natural(svg).fogged(SLATE, 0.25);
        Self {
            marks: Marks::new(atlas),
            creatures: [small, medium, large, SpriteMap::new(atlas, &art::BOSSES, boss)],
            players: SpriteMap::at_widths(atlas, &art::PLAYERS, PLAYER_SIZES),
            weapons,
            offered_weapons,
            upgrades: SpriteMap::new(atlas, &art::UPGRADES, 92),
            families: SpriteMap::new(atlas, &art::FAMILIES, 30),
            roles,
            offered_roles,
            abilities,
            offered_abilities,
            twists: SpriteMap::new(atlas, &art::TWISTS, 64),
            items: SpriteMap::new(atlas, &art::ITEMS, 42),
            artifacts: SpriteMap::new(atlas, &art::ARTIFACTS, 42),
            drops: SpriteMap::new(atlas, &art::DROPS, 72),
            banners: SpriteMap::drawn(atlas, &art::BANNERS, Art::natural),
            props: SpriteMap::drawn(atlas, &art::PROPS, dimmed),
            walls: SpriteMap::drawn(atlas, &art::WALLS, Art::natural),
            floors: SpriteMap::drawn(atlas, &art::FLOORS, Art::natural),
            facade: atlas.add(Art::natural(FACADE)),
            atlas: builder.build(&[&PINNED[..], &FLOOR_SHADES.map(Rgb::hex)].concat()),
        }
    }

    pub fn brush(&'static self, lang: Lang) -> Brush {
        Brush::new(&self.atlas, &self.marks, lang)
    }

    /// `size` indexes [`PLAYER_SIZES`].
    pub fn player(&self, player: &Player, size: usize) -> SpriteId {
        self.raider((!player.is_ghost()).then_some(player.seat.0), size)
    }

    /// With no seat, the ghost.
    pub fn raider(&self, seat: Option<u8>, size: usize) -> SpriteId {
        self.players[size].get(&seat.map(|seat| seat.to_string()).unwrap_or_default())
    }
}

/// The last index of [`CREATURE_SIZES`] that has a sprite of this kind.
pub(super) fn largest_size(kind: Id) -> usize {
    CREATURE_SIZES.len() - if art::BOSSES.has(kind.as_str()) { 1 } else { 2 }
}
