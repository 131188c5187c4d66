//! The puzzle's colours, fonts and sprites. Its runes are the duel's.

use std::sync::LazyLock;

use turnstone_games::puzzle::Rune;

use crate::paint::{Art, Atlas, AtlasBuilder, Face, Font, Rgb, SpriteId};

pub(super) const INK: Rgb = Rgb::hex(0x0b0710);
pub(super) const PANEL: Rgb = Rgb::hex(0x16111f);
pub(super) const RIM: Rgb = Rgb::hex(0x4a405e);
pub(super) const ASH: Rgb = Rgb::hex(0xb9b0d0);
pub(super) const WHITE: Rgb = Rgb::hex(0xf7f9ff);
pub(super) const GOLD: Rgb = Rgb::hex(0xf6cf6b);
pub(super) const AMBER: Rgb = Rgb::hex(0xe8862e);
/// The stones of the wall and the tiles, which are wide and dark, so that a near miss would show.
const MASONRY: [u32; 4] = [0x1a1424, 0x211a2d, 0x2b2239, 0x352c45];

pub(super) const TILE: i32 = 90;
pub(super) const SMALL_TILE: i32 = 31;

/// The figure and the hue of each [`Rune`], in the enum's order.
const RUNES: [(&str, &str); 6] = [
    (include_str!("../duel/art/runes/attack.svg"), "#9aa5bd"),
    (include_str!("../duel/art/runes/heal.svg"), "#25b255"),
    (include_str!("../duel/art/runes/wild.svg"), "#f6cf6b"),
    (include_str!("../duel/art/runes/blood.svg"), "#f5334a"),
    (include_str!("../duel/art/runes/moon.svg"), "#3f8cf0"),
    (include_str!("../duel/art/runes/shade.svg"), "#8d4be6"),
];

pub(super) static SPRITES: LazyLock<Sprites> = LazyLock::new(Sprites::new);

pub(super) struct Sprites {
    pub atlas: Atlas,
    pub dawn: SpriteId,
    pub frame: SpriteId,
    pub gilding: SpriteId,
    pub right: SpriteId,
    pub down: SpriteId,
    /// Not earned, and earned.
    pub stars: [SpriteId; 2],
    pub big_stars: [SpriteId; 2],
    /// In the order of `Grade`.
    pub grades: [SpriteId; 4],
    pub title: Font,
    pub heading: Font,
    pub number: Font,
    pub small: Font,
    runes: [RuneSprites; RUNES.len()],
}

pub(super) struct RuneSprites {
    pub tile: SpriteId,
    pub dim_tile: SpriteId,
    pub icon: SpriteId,
    pub dim_icon: SpriteId,
    pub small: SpriteId,
}

impl Sprites {
    fn new() -> Self {
        let mut atlas = AtlasBuilder::default();
        let runes = RUNES.map(|(figure, hue)| {
            let stone = include_str!("../duel/art/board/tile.svg").replace("currentColor", hue);
            let [large, icon, small] = Art::at_widths(figure, [76, 42, SMALL_TILE - 2]);
            let tile = Art::new(&stone, TILE).under(&large);
            RuneSprites {
                dim_tile: atlas.add(tile.lit(0.3)),
                tile: atlas.add(tile),
                dim_icon: atlas.add(icon.lit(0.3)),
                icon: atlas.add(icon),
                small: atlas.add(small),
            }
        });
        let mut add = |svg: &str, width| atlas.add(Art::new(svg, width));
        let stars = [include_str!("art/star-empty.svg"), include_str!("art/star.svg")];
        let grades = [
            include_str!("art/grade-small.svg"),
            include_str!("art/grade-fair.svg"),
            include_str!("art/grade-good.svg"),
            include_str!("art/grade-great.svg"),
        ];
        let pinned = [&[INK, PANEL, RIM, ASH, WHITE, GOLD, AMBER][..], &MASONRY.map(Rgb::hex)];
        Self {
            dawn: add(include_str!("art/dawn.svg"), 720),
            frame: add(include_str!("art/frame.svg"), 720),
            gilding: add(include_str!("art/gilding.svg"), TILE),
            right: add(include_str!("../duel/art/board/swap-right.svg"), 30),
            down: add(include_str!("../duel/art/board/swap-down.svg"), 30),
            stars: stars.map(|svg| add(svg, 40)),
            big_stars: stars.map(|svg| add(svg, 120)),
            grades: grades.map(|svg| add(svg, 40)),
            title: Font::new(Face::Serif, 72),
            heading: Font::new(Face::Serif, 38),
            number: Font::new(Face::Sans, 28),
            small: Font::new(Face::Sans, 22),
            runes,
            atlas: atlas.build(&pinned.concat()),
        }
    }

    pub fn rune(&self, rune: Rune) -> &RuneSprites {
        &self.runes[rune as usize]
    }
}
