//! The colours, fonts and sprites of the community's pictures.

use std::sync::LazyLock;

use crate::paint::{Art, Atlas, AtlasBuilder, Face, Font, Rgb, SpriteId};
pub(super) use crate::stats::sprites::{ASH, GOLD, INK, NIGHT, SLATE, STEEL, WHITE};

pub(super) const SKY: Rgb = Rgb::hex(0x6db6ff);
/// Gold, silver and bronze.
pub(super) const METALS: [Rgb; 3] = [GOLD, Rgb::hex(0xcfd8ec), Rgb::hex(0xe0935a)];
/// The bars of a chart's series, in turn.
pub(super) const SERIES: [Rgb; 5] =
    [Rgb::hex(0xb993ff), Rgb::hex(0xff7a70), Rgb::hex(0x7fd66b), Rgb::hex(0xffa64d), SKY];

const CLOTHS: [&str; 6] = ["#a8233f", "#24569e", "#1f7a4a", "#6b3aa8", "#b35a1a", "#17727e"];

pub(super) static SPRITES: LazyLock<Sprites> = LazyLock::new(Sprites::new);

pub(super) struct Sprites {
    pub atlas: Atlas,
    pub hall: SpriteId,
    pub stage: SpriteId,
    pub crown: SpriteId,
    pub laurel: SpriteId,
    pub cup: SpriteId,
    pub star: SpriteId,
    /// Gold, silver and bronze.
    pub medals: [SpriteId; 3],
    /// In the order of `Mark`.
    pub marks: [SpriteId; 3],
    /// A small and a large shield of each colour.
    pub shields: [[SpriteId; 2]; CLOTHS.len()],
    /// From the largest down. Names are always in these, so one face decides what can be drawn.
    pub serif: [Font; 5],
    pub number: Font,
    pub line: Font,
    pub small: Font,
}

impl Sprites {
    fn new() -> Self {
        let mut atlas = AtlasBuilder::default();
        let mut add = |svg: &str, width| atlas.add(Art::new(svg, width));
        let dyed = |svg: &str, colour: &str| svg.replace("currentColor", colour);
        let marks = [
            include_str!("art/playing.svg"),
            include_str!("art/streak.svg"),
            include_str!("art/away.svg"),
        ];
        let pinned = [&[INK, NIGHT, SLATE, STEEL, ASH, WHITE][..], &METALS, &SERIES].concat();
        Self {
            hall: add(include_str!("art/hall.svg"), 720),
            stage: add(include_str!("art/stage.svg"), 720),
            crown: add(include_str!("art/crown.svg"), 96),
            laurel: add(include_str!("art/laurel.svg"), 210),
            cup: add(include_str!("../stats/art/cup.svg"), 110),
            star: add(include_str!("art/star.svg"), 62),
            medals: ["#ffcf5c", "#cfd8ec", "#e0935a"]
                .map(|metal| add(&dyed(include_str!("art/medal.svg"), metal), 50)),
            marks: marks.map(|svg| add(svg, 34)),
            shields: CLOTHS.map(|cloth| {
                [44, 112].map(|width| add(&dyed(include_str!("art/shield.svg"), cloth), width))
            }),
            serif: [60, 44, 33, 27, 22].map(|size| Font::new(Face::Serif, size)),
            number: Font::new(Face::Sans, 34),
            line: Font::new(Face::Sans, 26),
            small: Font::new(Face::Sans, 21),
            atlas: atlas.build(&pinned),
        }
    }
}
