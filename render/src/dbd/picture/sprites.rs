//! The trial's colours, fonts and sprites, made on first use.

use std::array;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use turnstone_games::dbd::{AddOn, Item, Perk};

use super::cast::Characters;
use super::signs::{SIGNS, Sign};
use crate::paint::assets::{TRIAL_PLACES, own_pictures};
use crate::paint::{Art, Atlas, AtlasBuilder, Face, Font, Rgb, SpriteId};

pub(super) static SPRITES: LazyLock<Sprites> = LazyLock::new(Sprites::new);

pub(super) const WIDTH: i32 = 720;
/// The size of one cell of the map's grid.
pub(super) const CELL: (i32, i32) = (180, 152);

pub(super) const INK: Rgb = Rgb::hex(0x07090d);
pub(super) const SLATE: Rgb = Rgb::hex(0x141b24);
pub(super) const STEEL: Rgb = Rgb::hex(0x3a4a5a);
pub(super) const ASH: Rgb = Rgb::hex(0x9db0bf);
pub(super) const WHITE: Rgb = Rgb::hex(0xf7f9ff);
pub(super) const BONE: Rgb = Rgb::hex(0xf3ead2);
pub(super) const AMBER: Rgb = Rgb::hex(0xffc44d);
pub(super) const BRASS: Rgb = Rgb::hex(0x6b4a12);
pub(super) const RED: Rgb = Rgb::hex(0xff6259);
pub(super) const BLOOD: Rgb = Rgb::hex(0x8f101c);
pub(super) const GREEN: Rgb = Rgb::hex(0x58d68a);
pub(super) const MOSS: Rgb = Rgb::hex(0x14573a);

const FLAT: [Rgb; 12] =
    [INK, SLATE, STEEL, ASH, WHITE, BONE, AMBER, BRASS, RED, BLOOD, GREEN, MOSS];
/// The ground and its mist: wide, dark areas, where a near miss shows.
const NIGHT: [Rgb; 3] = [Rgb::hex(0x0c1219), Rgb::hex(0x101922), Rgb::hex(0x15212c)];
pub(super) const FOG: Rgb = Rgb::hex(0x1f2e3c);

const LARGEST_FEATURE: i32 = 40;
/// Each segment of the dial stands for this many percent.
pub(super) const DIAL_STEP: u8 = 5;

macro_rules! svg {
    ($($part:literal),+) => {
        include_str!(concat!("../art/", $($part),+, ".svg"))
    };
}

/// Each name with the SVG of that name in `folder`.
macro_rules! folder {
    ($folder:literal: $($name:literal)+) => {
        [$(($name, svg!($folder, "/", $name))),+]
    };
}

pub(super) use folder;
pub(super) use svg;

const PLACE_ART: [(&str, &str); 30] = folder!("places":
    "barn" "boathouse" "bridge" "camp" "chapel" "cornfield" "crane" "farmhouse" "furnace"
    "graveyard" "lighthouse" "market" "marsh" "mill" "mine" "orchard" "pier" "pond" "ruins"
    "sawmill" "shack" "silo" "stable" "tavern" "tower" "warehouse" "well" "woods" "wreck" "yard"
);

const PERK_ART: [(&str, &str); 21] = folder!("perks":
    "self_care" "dead_hard" "borrowed_time" "sprint_burst" "iron_will" "spine_chill" "resilience"
    "kindred" "prove_thyself" "adrenaline" "hex_ruin" "corrupt_intervention" "pop_goes_the_weasel"
    "deadlock" "no_way_out" "pain_resonance" "nowhere_to_hide" "lethal_pursuer" "bbq_and_chili"
    "tinkerer" "hoarder"
);

const ITEM_ART: [(&str, &str); 5] = folder!("items": "med_kit" "flashlight" "toolbox" "key" "map");

const ADD_ON_ART: [(&str, &str); 12] = folder!("add-ons":
    "gauze" "battery" "spare_parts" "lockpick" "chalk" "long_blade" "spare_wire" "rusty_teeth"
    "muffled_bell" "grave_dust" "bandolier" "light_hafts"
);

/// How well the viewer knows a place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fog {
    Clear,
    Remembered,
    Unvisited,
}

pub(super) struct Sprites {
    pub atlas: Atlas,
    pub fonts: Fonts,
    pub road: Pointer,
    /// A road that leads from where the viewer stands.
    pub open_road: Pointer,
    pub stain: Pointer,
    pub marks: Pointer,
    pub blood: Pointer,
    /// The dial's green segments, clockwise from the top.
    pub arcs: [SpriteId; 100 / DIAL_STEP as usize],
    pub characters: Characters,
    signs: Vec<SpriteId>,
    /// Only of the signs that are small enough to stand on the map.
    faded_signs: Vec<Option<SpriteId>>,
    places: BTreeMap<&'static str, [SpriteId; 3]>,
    unknown_place: [SpriteId; 3],
    perks: BTreeMap<&'static str, Medal>,
    items: BTreeMap<&'static str, SpriteId>,
    add_ons: BTreeMap<&'static str, SpriteId>,
}

pub(super) struct Fonts {
    pub small: Font,
    pub number: Font,
    /// From the largest down.
    pub headings: [Font; 2],
    pub title: Font,
}

pub(super) struct Medal {
    pub ready: SpriteId,
    pub resting: SpriteId,
}

/// Art that points right, turned towards each of a cell's neighbours.
pub(super) struct Pointer(BTreeMap<(i32, i32), SpriteId>);

impl Sprites {
    fn new() -> Self {
        let mut builder = AtlasBuilder::default();
        let atlas = &mut builder;
        let ground = Art::new(svg!("scenery/ground"), 144);
        let mist = Art::new(svg!("scenery/mist"), 144);
        let mut place = |art: &Art| {
            let clear = ground.clone().under(art);
            let remembered = clear.fogged(FOG, 0.36);
            let unvisited = clear.fogged(FOG, 0.82).under(&mist);
            [clear, remembered, unvisited].map(|art| atlas.add(art))
        };
        let mut places =
            BTreeMap::from(PLACE_ART.map(|(key, svg)| (key, place(&Art::new(svg, 144)))));
        let unknown = Art::new(svg!("scenery/unknown-place"), 144);
        let unknown_place = place(&unknown);
        places.extend(
            own_pictures(TRIAL_PLACES).map(|(key, it)| (key, place(&unknown.replaced_by(it)))),
        );
        let sign = |&(svg, width)| {
            let art = Art::new(svg, width);
            let faded = (width <= LARGEST_FEATURE).then(|| atlas.add(art.fogged(FOG, 0.5)));
            (atlas.add(art), faded)
        };
        let (signs, faded_signs) = SIGNS.iter().map(sign).unzip();
        Self {
            places,
            unknown_place,
            signs,
            faded_signs,
            characters: Characters::new(atlas),
            add_ons: ADD_ON_ART.map(|(key, svg)| (key, atlas.add(Art::new(svg, 40)))).into(),
            perks: PERK_ART.map(|(key, svg)| (key, Medal::new(atlas, key, svg))).into(),
            items: ITEM_ART.map(|(key, svg)| (key, atlas.add(Art::new(svg, 48)))).into(),
            road: Pointer::new(atlas, svg!("scenery/road"), 160),
            open_road: Pointer::new(atlas, svg!("scenery/open-road"), 160),
            stain: Pointer::new(atlas, svg!("marks/stain"), 56),
            marks: Pointer::new(atlas, svg!("marks/trail"), 48),
            blood: Pointer::new(atlas, svg!("marks/blood-trail"), 48),
            arcs: array::from_fn(|nth| {
                let degrees = 3.6 * f32::from(DIAL_STEP) * nth as f32;
                atlas.add(Art::turned(svg!("dial/arc"), 188, degrees))
            }),
            fonts: Fonts {
                small: Font::new(Face::Sans, 21),
                number: Font::new(Face::Sans, 27),
                headings: [28, 24].map(|size| Font::new(Face::Serif, size)),
                title: Font::new(Face::Serif, 64),
            },
            atlas: builder.build(&[&FLAT[..], &NIGHT].concat()),
        }
    }

    pub fn sign(&self, sign: Sign) -> SpriteId {
        self.signs[sign as usize]
    }

    pub fn faded(&self, sign: Sign) -> SpriteId {
        self.faded_signs[sign as usize].unwrap_or(self.sign(sign))
    }

    pub fn place(&self, key: &str, fog: Fog) -> SpriteId {
        self.places.get(key).unwrap_or(&self.unknown_place)[fog as usize]
    }

    pub fn add_on(&self, add_on: AddOn) -> SpriteId {
        self.add_ons[add_on.key()]
    }

    pub fn perk(&self, perk: Perk) -> &Medal {
        &self.perks[perk.key()]
    }

    pub fn item(&self, item: Item) -> SpriteId {
        self.items[item.key()]
    }
}

impl Medal {
    fn new(atlas: &mut AtlasBuilder, key: &str, emblem: &str) -> Self {
        let is_killers = Perk::KILLER.iter().any(|perk| perk.key() == key);
        let shield =
            if is_killers { svg!("scenery/killer-medal") } else { svg!("scenery/survivor-medal") };
        let art = Art::new(shield, 56).under(&Art::new(emblem, 38));
        Self { resting: atlas.add(art.fogged(FOG, 0.6)), ready: atlas.add(art) }
    }
}

impl Pointer {
    fn new(atlas: &mut AtlasBuilder, svg: &str, width: i32) -> Self {
        let steps = (-1..=1).flat_map(|right| (-1..=1).map(move |down| (right, down)));
        let turned = steps.filter(|&step| step != (0, 0)).map(|(right, down)| {
            let angle = ((down * CELL.1) as f32).atan2((right * CELL.0) as f32);
            ((right, down), atlas.add(Art::turned(svg, width, angle.to_degrees())))
        });
        Self(turned.collect())
    }

    /// `None` for a step that goes nowhere.
    pub fn towards(&self, right: i32, down: i32) -> Option<SpriteId> {
        self.0.get(&(right.signum(), down.signum())).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dbd::words::terms::PLACES;

    #[test]
    fn every_place_that_has_a_name_has_art() {
        assert_eq!(PLACE_ART.map(|(key, _)| key), PLACES);
    }
}
