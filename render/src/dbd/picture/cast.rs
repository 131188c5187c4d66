//! The players' characters: their portraits, their whole figures and what they wear.

use std::collections::BTreeMap;

use turnstone_games::Seat;
use turnstone_games::dbd::{KILLER, KillerKind, Outfit, View};

use super::sprites::{FOG, SPRITES, folder, svg};
use super::{Brush, point};
use crate::paint::{Art, AtlasBuilder, Point, Rect, SpriteId};

/// Each character's head, the colour behind its portrait, and the colour of its coat.
type Design = (&'static str, &'static str, &'static str);

/// By seat, from 1.
const SURVIVORS: [Design; 4] = [
    (svg!("heads/cap"), "#3f8cc0", "#f07f2e"),
    (svg!("heads/glasses"), "#d9a93c", "#2f7050"),
    (svg!("heads/beard"), "#5aa878", "#a8322d"),
    (svg!("heads/hood"), "#c9b8e8", "#6a3fb0"),
];
/// In the order of [`KillerKind::ALL`], and then the killer who has not entered yet.
const KILLERS: [Design; 5] = [
    (svg!("heads/stalker"), "#e5383b", "#3a4a5a"),
    (svg!("heads/poacher"), "#ff6259", "#54361f"),
    (svg!("heads/phantom"), "#8f101c", "#2a6288"),
    (svg!("heads/hurler"), "#8f101c", "#a8322d"),
    (svg!("heads/unknown"), "#8f101c", "#141b24"),
];
const WEAPONS: [(&str, &str); 4] = folder!("weapons": "stalker" "poacher" "phantom" "hurler");
const OUTFITS: [(&str, &str); 8] = folder!("outfits":
    "straw_hat" "bandana" "top_hat" "witch_hat" "horns" "pumpkin" "halo" "crown"
);
/// In the order of [`Pose`].
const POSES: [(&str, &str); 4] = folder!("figures": "run" "stand" "lie" "hang");

/// The widths of the portraits, in the order of [`Size`].
const WIDTHS: [i32; 3] = [124, 54, 42];
/// A head on a figure is as wide as this, with the margin that its art has.
const HEAD_WIDTH: i32 = 104;
const FADE: f32 = 0.55;

#[derive(Clone, Copy)]
pub(super) enum Size {
    Large,
    Medium,
    Token,
}

/// A survivor's pose. The killer has only one.
#[derive(Clone, Copy)]
pub(super) enum Pose {
    Run,
    Stand,
    Lie,
    Hang,
}

/// One piece of art in each size, each clear and faded.
struct Sizes {
    portraits: [[SpriteId; 2]; WIDTHS.len()],
    on_figure: [SpriteId; 2],
}

struct Character {
    head: Sizes,
    /// By pose, each clear and faded.
    bodies: Vec<[SpriteId; 2]>,
}

pub(super) struct Characters {
    survivors: [Character; SURVIVORS.len()],
    killers: Vec<Character>,
    outfits: BTreeMap<&'static str, Sizes>,
}

/// Who is drawn in each seat.
#[derive(Clone, Copy)]
pub(super) struct Cast {
    /// `None` before the killer has entered.
    pub killer: Option<KillerKind>,
    pub outfits: [Option<Outfit>; 5],
}

impl Cast {
    pub const PLAIN: Self = Self { killer: Some(KillerKind::Stalker), outfits: [None; 5] };

    pub fn of(view: &View) -> Self {
        Self { killer: view.killer.map(|it| it.kind), outfits: view.looks.map(|it| it.outfit) }
    }

    fn character(self, seat: Seat) -> &'static Character {
        let all = &SPRITES.characters;
        match seat {
            KILLER => &all.killers[self.killer.map_or(WEAPONS.len(), |kind| kind as usize)],
            _ => &all.survivors[seat.index() - 1],
        }
    }

    fn outfit(self, seat: Seat) -> Option<&'static Sizes> {
        self.outfits[seat.index()].map(|outfit| &SPRITES.characters.outfits[outfit.key()])
    }

    /// Without the outfit.
    pub fn token(self, seat: Seat) -> SpriteId {
        self.character(seat).head.portraits[Size::Token as usize][0]
    }
}

impl Characters {
    pub fn new(atlas: &mut AtlasBuilder) -> Self {
        let survivors = SURVIVORS.map(|design| {
            let bodies = POSES.map(|(_, pose)| Art::natural(&pose.replace("COAT", design.2)));
            Character::new(atlas, design, bodies.into())
        });
        let killers = KILLERS.into_iter().enumerate().map(|(nth, design)| {
            let body = Art::natural(&svg!("figures/hunt").replace("COAT", design.2));
            let armed =
                WEAPONS.get(nth).iter().fold(body, |body, it| body.under(&Art::natural(it.1)));
            Character::new(atlas, design, vec![armed])
        });
        let killers = killers.collect();
        let outfits = OUTFITS.map(|(key, svg)| (key, Sizes::new(atlas, svg, None))).into();
        Self { survivors, killers, outfits }
    }
}

impl Character {
    fn new(atlas: &mut AtlasBuilder, (head, backdrop, coat): Design, bodies: Vec<Art>) -> Self {
        let disc = svg!("faces/disc").replace("BACKDROP", backdrop).replace("COAT", coat);
        let head = Sizes::new(atlas, head, Some(&disc));
        Self { head, bodies: bodies.into_iter().map(|art| clear_and_faded(atlas, art)).collect() }
    }
}

impl Sizes {
    /// The portraits are drawn over `disc`, if there is one.
    fn new(atlas: &mut AtlasBuilder, svg: &str, disc: Option<&str>) -> Self {
        let mut layers = Art::at_widths(svg, WIDTHS);
        if let Some(disc) = disc {
            for (layer, disc) in layers.iter_mut().zip(Art::at_widths(disc, WIDTHS)) {
                *layer = disc.under(layer);
            }
        }
        let portraits = layers.map(|art| clear_and_faded(atlas, art));
        Self { portraits, on_figure: clear_and_faded(atlas, Art::new(svg, HEAD_WIDTH)) }
    }
}

fn clear_and_faded(atlas: &mut AtlasBuilder, art: Art) -> [SpriteId; 2] {
    let faded = atlas.add(art.fogged(FOG, FADE));
    [atlas.add(art), faded]
}

impl Brush {
    pub(super) fn face(&mut self, seat: Seat, size: Size, area: Rect) {
        self.face_in_fog(seat, size, false, area);
    }

    pub(super) fn face_in_fog(&mut self, seat: Seat, size: Size, faded: bool, area: Rect) {
        for layer in self.layers(seat) {
            self.canvas.blit(layer.portraits[size as usize][usize::from(faded)], area);
        }
    }

    /// A survivor whose feet are at this point.
    pub(super) fn survivor(&mut self, seat: Seat, pose: Pose, (x, y): Point) {
        let head = match pose {
            Pose::Run => (8, -138),
            Pose::Stand => (0, -138),
            Pose::Lie => (34, -52),
            Pose::Hang => (2, -128),
        };
        self.figure(seat, pose as usize, false, point(x, y - 90), point(x + head.0, y + head.1));
    }

    /// The killer, facing right, whose feet are at this point.
    pub(super) fn killer(&mut self, faded: bool, (x, y): Point) {
        self.figure(KILLER, 0, faded, point(x + 18, y - 98), point(x + 2, y - 152));
    }

    fn figure(&mut self, seat: Seat, pose: usize, faded: bool, body: Rect, head: Rect) {
        self.canvas.blit(self.cast.character(seat).bodies[pose][usize::from(faded)], body);
        for layer in self.layers(seat) {
            self.canvas.blit(layer.on_figure[usize::from(faded)], head);
        }
    }

    fn layers(&self, seat: Seat) -> impl Iterator<Item = &'static Sizes> + use<> {
        [&self.cast.character(seat).head].into_iter().chain(self.cast.outfit(seat))
    }
}
