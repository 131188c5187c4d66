//! The colours of text and of flat fills.

use crate::paint::Rgb;

/// What no light reaches. A blank canvas has this colour.
pub(super) const DARK: Rgb = Rgb::hex(0x07060d);
pub(super) const INK: Rgb = Rgb::hex(0x0b0a10);
pub(super) const SLATE: Rgb = Rgb::hex(0x1a1624);
pub(super) const STONE: Rgb = Rgb::hex(0x322d40);
pub(super) const STEEL: Rgb = Rgb::hex(0x565066);
pub(super) const ASH: Rgb = Rgb::hex(0xb9b4c4);
pub(super) const WHITE: Rgb = Rgb::hex(0xf7f9ff);
pub(super) const BONE: Rgb = Rgb::hex(0xf3ead2);
pub(super) const GOLD: Rgb = Rgb::hex(0xffd45e);
pub(super) const BRASS: Rgb = Rgb::hex(0x9a7634);
pub(super) const UMBER: Rgb = Rgb::hex(0x3d2a12);
pub(super) const RED: Rgb = Rgb::hex(0xff5a4a);
pub(super) const CRIMSON: Rgb = Rgb::hex(0xc8323c);
pub(super) const BLOOD: Rgb = Rgb::hex(0x8f101c);
pub(super) const WINE: Rgb = Rgb::hex(0x38121c);
pub(super) const GREEN: Rgb = Rgb::hex(0x6fe08c);
pub(super) const LEAF: Rgb = Rgb::hex(0x2a9450);
pub(super) const MOSS: Rgb = Rgb::hex(0x12382a);
pub(super) const SKY: Rgb = Rgb::hex(0x7fd4ff);
pub(super) const BLUE: Rgb = Rgb::hex(0x2a62c8);
pub(super) const SEA: Rgb = Rgb::hex(0x2478a8);
pub(super) const LILAC: Rgb = Rgb::hex(0xc9a4ff);
pub(super) const VIOLET: Rgb = Rgb::hex(0x7a48d0);

pub(super) const FLAT: [Rgb; 23] = [
    DARK, INK, SLATE, STONE, STEEL, ASH, WHITE, BONE, GOLD, BRASS, UMBER, RED, CRIMSON, BLOOD,
    WINE, GREEN, LEAF, MOSS, SKY, BLUE, SEA, LILAC, VIOLET,
];
