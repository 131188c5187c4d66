//! Rock, floor and sea.
//!
//! Stone is drawn in ten greys, which each kind of cave swaps for a ramp of its own. Every shade
//! of a ramp is the one before it a step darker, so dimming stone lands on the palette exactly.

use std::array;

use turnstone_games::Id;

use super::colours::DARK;
use crate::paint::{Art, AtlasBuilder, Rgb, SpriteId};

pub(super) const TILE: i32 = 72;

/// How much of the light each step leaves.
const STEP: f32 = 0.83;
/// The greys of the SVG files, from the lightest.
const GREYS: [&str; 10] =
    ["#eee", "#ccc", "#aaa", "#999", "#777", "#666", "#444", "#333", "#222", "#111"];
const SHADES: i32 = 12;
const SAND: [Rgb; 3] = [Rgb::hex(0xd9bc82), Rgb::hex(0xc9a96e), Rgb::hex(0xe8d09c)];

macro_rules! tiles {
    ($($name:literal)+) => { [$(include_str!(concat!("../art/tiles/", $name, ".svg"))),+] };
}

struct Cave {
    /// The id of its region.
    name: &'static str,
    stone: Rgb,
    /// Two for the floor, and one for the walls.
    props: [&'static str; 3],
}

const CAVES: [Cave; 5] = [
    Cave { name: "burrows", stone: Rgb::hex(0xe0b484), props: tiles!("bones" "straw" "torch") },
    Cave {
        name: "grottoes",
        stone: Rgb::hex(0x98c8a4),
        props: tiles!("moss" "puddle" "mushrooms"),
    },
    Cave { name: "crystals", stone: Rgb::hex(0xbca4e4), props: tiles!("shards" "web" "crystals") },
    Cave { name: "furnace", stone: Rgb::hex(0xc09890), props: tiles!("fissure" "bones" "lava") },
    Cave { name: "cisterns", stone: Rgb::hex(0x9cb8dc), props: tiles!("grate" "weed" "spout") },
];

pub(super) struct Tileset {
    surface: Look,
    caves: [Look; CAVES.len()],
    pub sea: [SpriteId; 2],
    /// For a shore to the north, east, south and west.
    pub surf: [SpriteId; 4],
    pub ship: SpriteId,
    /// The ragged edge of the unknown.
    pub dark: SpriteId,
}

/// The tiles of one kind of place. Each comes in several variants.
pub(super) struct Look {
    pub floors: Vec<SpriteId>,
    pub rocks: Vec<SpriteId>,
    /// The side of a wall that has open ground to its south.
    pub faces: [SpriteId; 3],
    /// For open ground to the north, east and west.
    pub rims: [[SpriteId; 2]; 3],
    pub litter: [SpriteId; 2],
    pub wall_prop: SpriteId,
}

impl Tileset {
    pub fn new(atlas: &mut AtlasBuilder) -> Self {
        let floors = tiles!("floor_0" "floor_1" "floor_2" "floor_3" "floor_4" "floor_5");
        let caves = CAVES.map(|cave| {
            Look::new(atlas, cave.stone, &floors, &tiles!("rock_0" "rock_1"), cave.props)
        });
        let (sand, props) = (tiles!("sand_0" "sand_1" "sand_2"), tiles!("tuft" "starfish" "palm"));
        let [surf, ship, dark] = tiles!("surf" "ship" "dark");
        Self {
            surface: Look::new(atlas, CAVES[0].stone, &sand, &tiles!("grass"), props),
            caves,
            sea: tiles!("sea_0" "sea_1").map(|svg| atlas.add(Art::new(svg, TILE))),
            surf: [0.0, 90.0, 180.0, 270.0].map(|turn| atlas.add(Art::turned(surf, TILE, turn))),
            ship: atlas.add(Art::new(ship, 2 * TILE)),
            dark: atlas.add(Art::new(dark, TILE * 5 / 4)),
        }
    }

    /// Of a region, or of the surface.
    pub fn look(&self, region: Option<Id>) -> &Look {
        region.map_or(&self.surface, |region| &self.caves[cave_of(region)])
    }
}

impl Look {
    fn new(
        atlas: &mut AtlasBuilder,
        stone: Rgb,
        floors: &[&str],
        rocks: &[&str],
        [first, second, wall_prop]: [&str; 3],
    ) -> Self {
        let mut add = |svg: &str, turn| atlas.add(Art::turned(&dyed(svg, stone), TILE, turn));
        Self {
            floors: floors.iter().map(|svg| add(svg, 0.0)).collect(),
            rocks: rocks.iter().map(|svg| add(svg, 0.0)).collect(),
            faces: tiles!("face_0" "face_1" "face_2").map(|svg| add(svg, 0.0)),
            rims: [0.0, 90.0, 270.0].map(|turn| tiles!("rim_0" "rim_1").map(|svg| add(svg, turn))),
            litter: [first, second].map(|svg| add(svg, 0.0)),
            wall_prop: add(wall_prop, 0.0),
        }
    }
}

/// Those that the palette must have exactly.
pub(super) fn colours() -> Vec<Rgb> {
    let ramps = CAVES.iter().flat_map(|cave| (0..SHADES).map(|steps| shade(cave.stone, steps)));
    ramps.chain(SAND).chain(SAND.map(|sand| shade(sand, 1))).collect()
}

/// How much of [`DARK`] makes a colour this many steps darker, in 255ths.
pub(super) fn gloom(steps: i32) -> u8 {
    (255.0 * (1.0 - STEP.powi(steps))).round() as u8
}

/// A region that an operator added borrows the look that its id happens to pick.
fn cave_of(region: Id) -> usize {
    let borrowed = || region.as_str().bytes().map(usize::from).sum::<usize>() % CAVES.len();
    CAVES.iter().position(|cave| cave.name == region.as_str()).unwrap_or_else(borrowed)
}

fn shade(stone: Rgb, steps: i32) -> Rgb {
    Rgb(array::from_fn(|channel| {
        let (lit, dark) = (f32::from(stone.0[channel]), f32::from(DARK.0[channel]));
        (dark + (lit - dark) * STEP.powi(steps)).round() as u8
    }))
}

fn dyed(svg: &str, stone: Rgb) -> String {
    (0..).zip(GREYS).fold(svg.to_owned(), |svg, (steps, grey)| {
        let [red, green, blue] = shade(stone, steps).0;
        svg.replace(&format!("\"{grey}\""), &format!("\"rgb({red},{green},{blue})\""))
    })
}
