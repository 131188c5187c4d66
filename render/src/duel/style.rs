//! The colours and fonts of all the duel's pictures.

use std::sync::LazyLock;

use crate::paint::{Face, Font, Rgb};

pub(super) const WIDTH: i32 = 720;
pub(super) const TILE: i32 = 72;
/// A tile of the help picture, and of the small board of a past move.
pub(super) const LARGE_TILE: i32 = 90;
pub(super) const SMALL_TILE: i32 = 26;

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

pub(super) const NIGHT: Rgb = Rgb::hex(0x100b19);
pub(super) const PANEL: Rgb = Rgb::hex(0x16111f);
pub(super) const RIM: Rgb = Rgb::hex(0x4a405e);
/// Marks whatever changes the rules of the board.
pub(super) const ARCANE: Rgb = Rgb::hex(0x6df0ff);
/// Marks a swap that was made, and whatever burns.
pub(super) const EMBER: Rgb = Rgb::hex(0xff9a4d);
/// The dark and the bright cloth of the left and the right side.
pub(super) const CLOTHS: [[Rgb; 2]; 2] =
    [[Rgb::hex(0x2a0d1a), Rgb::hex(0x70091f)], [Rgb::hex(0x111833), Rgb::hex(0x1c3f8f)]];

/// The stones of the hall and the tiles: wide, dark areas, where a near miss shows as grey.
const MASONRY: [u32; 3] = [0x1a1424, 0x211a2d, 0x2b2239];
const FLAT: [Rgb; 15] = [
    INK,
    NIGHT,
    PANEL,
    RIM,
    ARCANE,
    EMBER,
    STONE,
    ASH,
    WHITE,
    IVORY,
    GOLD,
    BRONZE,
    HEALTH,
    HEALTH_SHINE,
    DANGER,
];

pub(super) static FONTS: LazyLock<Fonts> = LazyLock::new(|| Fonts {
    small: Font::new(Face::Sans, 21),
    number: Font::new(Face::Sans, 25),
    serif: [31, 26, 22].map(|size| Font::new(Face::Serif, size)),
    title: Font::new(Face::Serif, 48),
});

pub(super) struct Fonts {
    pub small: Font,
    pub number: Font,
    /// From the largest down. Names are always in these, so one face decides what can be drawn.
    pub serif: [Font; 3],
    pub title: Font,
}

impl Fonts {
    /// The largest serif in which `text` fits `room`, or else the smallest.
    pub fn serif_for(&self, text: &str, room: i32) -> &Font {
        let [.., smallest] = &self.serif;
        smallest.or_larger(&self.serif, text, room)
    }
}

/// The colours that a palette must hold exactly.
pub(super) fn pinned() -> Vec<Rgb> {
    [&FLAT[..], &ENERGIES, &SIDES, CLOTHS.as_flattened(), &MASONRY.map(Rgb::hex)].concat()
}
