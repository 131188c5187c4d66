//! The sprites of a duel's frames, made on first use.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use turnstone_games::duel::{Class, Gravity, Rune, Skill};

use super::art::{self, FRAMES, PORTRAITS, dyed, frame_of, svg};
use super::faces::Faces;
use super::style::{LARGE_TILE, SMALL_TILE, TILE, WIDTH, pinned};
use super::terms::RUNES;
use crate::paint::{Art, Atlas, AtlasBuilder, Canvas, Rect, SpriteId};

pub(super) static SPRITES: LazyLock<Sprites> = LazyLock::new(Sprites::new);

pub(super) struct Sprites {
    pub atlas: Atlas,
    pub hall: SpriteId,
    pub rose: SpriteId,
    pub help: SpriteId,
    /// The left and the right.
    pub sides: [SideSprites; 2],
    pub marks: Marks,
    pub states: StateSprites,
    pub signs: Signs,
    /// Heal runes that hurt whoever collects them.
    pub blighted: RuneSprites,
    /// Heal runes that also strike.
    pub hallowed: RuneSprites,
    pub faces: Faces<SpriteId>,
    /// For a side of one, two and three mages.
    windows: [Windows; 3],
    runes: [RuneSprites; RUNES.len()],
    skills: BTreeMap<Skill, SkillSprites>,
}

/// A sprite in full light and in shadow.
#[derive(Clone, Copy)]
pub(super) struct Lit {
    bright: SpriteId,
    dim: SpriteId,
}

pub(super) struct SideSprites {
    pub turn: SpriteId,
    pub victory: SpriteId,
}

/// Portraits and prestige frames of one size.
pub(super) struct Windows {
    pub width: i32,
    portraits: [Vec<Lit>; 2],
    frames: [Lit; FRAMES.len()],
}

pub(super) struct RuneSprites {
    pub tile: Lit,
    pub large_tile: SpriteId,
    pub small_tile: Lit,
    pub icon: SpriteId,
}

pub(super) struct SkillSprites {
    pub medal: Lit,
    /// Laid over the medal while the skill can be cast.
    pub ready: SpriteId,
    pub icon: SpriteId,
}

/// What is laid over tiles.
pub(super) struct Marks {
    pub swap_right: SpriteId,
    pub swap_down: SpriteId,
    pub swap_down_right: SpriteId,
    pub swap_down_left: SpriteId,
    pub ice: SpriteId,
}

pub(super) struct StateSprites {
    pub ready: SpriteId,
    pub running: SpriteId,
    pub cooling: SpriteId,
    pub blocked: SpriteId,
    pub passive: SpriteId,
    pub sigma: SpriteId,
}

pub(super) struct Signs {
    pub level: SpriteId,
    pub prestige: SpriteId,
    pub rated: SpriteId,
    pub mover: SpriteId,
    pub target: SpriteId,
    pub fallen: SpriteId,
    pub star: Lit,
    pub house: SpriteId,
    pub burn: SpriteId,
    pub smite: SpriteId,
    pub cascade: SpriteId,
    pub again: SpriteId,
    pub luck: SpriteId,
    pub shuffle: SpriteId,
    pub block: SpriteId,
    pub rage: SpriteId,
    pub lock: SpriteId,
    /// Down, left, up and right.
    falls: [SpriteId; 4],
}

impl Sprites {
    fn new() -> Self {
        let mut atlas = AtlasBuilder::default();
        let sides = [(svg!("turn-left"), "#8f0d27"), (svg!("turn-right"), "#1c3f8f")].map(
            |(turn, cloth)| SideSprites {
                turn: atlas.add(Art::new(turn, WIDTH)),
                victory: atlas.add(Art::new(&dyed(svg!("victory"), cloth), 460)),
            },
        );
        let windows = [140, 82, 54].map(|width| Windows::new(&mut atlas, width));
        let runes = RUNES.map(|rune| RuneSprites::plain(&mut atlas, rune));
        let blighted = RuneSprites::new(&mut atlas, svg!("runes/blighted"), &stone("#c6e64a"));
        let hallowed = RuneSprites::new(&mut atlas, svg!("runes/hallowed"), &stone("#25b255"));
        let skills = SkillSprites::all(&mut atlas);
        let faces = Faces::new([140], |[art]| atlas.add(art));
        let star = Lit::new(&mut atlas, Art::new(svg!("signs/star"), 52), 0.25);
        let mut turned = |svg, width, degrees| atlas.add(Art::turned(svg, width, degrees));
        let falls = [0.0, 90.0, 180.0, 270.0].map(|turn| turned(svg!("signs/fall"), 28, turn));
        let [swap_down_right, swap_down_left] =
            [45.0, 135.0].map(|turn| turned(svg!("board/swap-diagonal"), 33, turn));
        let mut add = |svg, width| atlas.add(Art::new(svg, width));
        Self {
            hall: add(svg!("hall"), WIDTH),
            rose: add(svg!("rose"), 132),
            help: add(svg!("help"), WIDTH),
            marks: Marks {
                swap_right: add(svg!("board/swap-right"), 27),
                swap_down: add(svg!("board/swap-down"), 27),
                swap_down_right,
                swap_down_left,
                ice: add(svg!("board/ice"), TILE),
            },
            states: StateSprites {
                ready: add(svg!("states/ready"), 26),
                running: add(svg!("states/running"), 24),
                cooling: add(svg!("states/cooling"), 24),
                blocked: add(svg!("states/blocked"), 26),
                passive: add(svg!("states/passive"), 28),
                sigma: add(svg!("states/sigma"), 24),
            },
            signs: Signs {
                level: add(svg!("signs/level"), 38),
                prestige: add(svg!("signs/prestige"), 40),
                rated: add(svg!("signs/rating"), 32),
                mover: add(svg!("signs/mover"), 28),
                target: add(svg!("signs/target"), 34),
                fallen: add(svg!("signs/fallen"), 48),
                house: add(svg!("signs/house"), 28),
                burn: add(svg!("signs/burn"), 28),
                smite: add(svg!("signs/smite"), 28),
                cascade: add(svg!("signs/cascade"), 26),
                again: add(svg!("signs/again"), 26),
                luck: add(svg!("signs/luck"), 28),
                shuffle: add(svg!("signs/shuffle"), 26),
                block: add(svg!("signs/block"), 26),
                rage: add(svg!("signs/rage"), 26),
                lock: add(svg!("signs/lock"), 26),
                star,
                falls,
            },
            sides,
            blighted,
            hallowed,
            faces,
            windows,
            runes,
            skills,
            atlas: atlas.build(&pinned()),
        }
    }

    pub fn rune(&self, rune: Rune) -> &RuneSprites {
        &self.runes[rune as usize]
    }

    pub fn skill(&self, skill: Skill) -> &SkillSprites {
        &self.skills[&skill]
    }

    /// Of the size at which so many fit one above another.
    pub fn windows(&self, mages: usize) -> &Windows {
        &self.windows[mages.clamp(1, self.windows.len()) - 1]
    }
}

impl Lit {
    pub fn new(atlas: &mut AtlasBuilder, art: Art, shadow: f32) -> Self {
        Self { dim: atlas.add(art.lit(shadow)), bright: atlas.add(art) }
    }

    pub fn bright_if(self, bright: bool) -> SpriteId {
        if bright { self.bright } else { self.dim }
    }
}

impl Windows {
    fn new(atlas: &mut AtlasBuilder, width: i32) -> Self {
        let mut lit = |svg: &str| Lit::new(atlas, Art::new(svg, width), 0.68);
        let portraits = PORTRAITS.map(|side| side.iter().map(|svg| lit(svg)).collect());
        Self { width, portraits, frames: FRAMES.map(lit) }
    }

    /// `face` is a side, and a place within it.
    pub fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        (side, nth): (usize, usize),
        prestige: u32,
        bright: bool,
        area: Rect,
    ) {
        let portraits = &self.portraits[side];
        canvas.blit(portraits[nth % portraits.len()].bright_if(bright), area);
        if let Some(frame) = frame_of(prestige) {
            canvas.blit(self.frames[frame].bright_if(bright), area);
        }
    }
}

impl RuneSprites {
    fn plain(atlas: &mut AtlasBuilder, rune: Rune) -> Self {
        let tile = match rune {
            Rune::Attack => stone("#9aa5bd"),
            Rune::Heal => stone("#25b255"),
            Rune::Wild => svg!("board/wild-tile").to_owned(),
            Rune::Blood => stone("#f5334a"),
            Rune::Moon => stone("#3f8cf0"),
            Rune::Shade => stone("#8d4be6"),
        };
        Self::new(atlas, art::rune(rune), &tile)
    }

    fn new(atlas: &mut AtlasBuilder, figure: &str, tile: &str) -> Self {
        // Joined now, a rune and its tile are opaque: drawn by copying, and alike in every cell,
        // which is what the encoder compresses.
        let [large, middle, small, icon] = Art::at_widths(figure, [76, 61, SMALL_TILE - 1, 28]);
        let [large_tile, tile] = Art::at_widths(tile, [LARGE_TILE, TILE]);
        let small_tile = Art::new(svg!("board/small-tile"), SMALL_TILE).under(&small);
        Self {
            tile: Lit::new(atlas, tile.under(&middle), 0.35),
            large_tile: atlas.add(large_tile.under(&large)),
            small_tile: Lit::new(atlas, small_tile, 0.4),
            icon: atlas.add(icon),
        }
    }
}

impl SkillSprites {
    fn all(atlas: &mut AtlasBuilder) -> BTreeMap<Skill, Self> {
        let rim = |&class| {
            let [_, rim] = art::plaque(class);
            (class, atlas.add(Art::new(&dyed(rim, "#f6cf6b"), 62)))
        };
        let rims: BTreeMap<Class, _> = Class::ALL.iter().map(rim).collect();
        let sprites = |(skill, class)| {
            let medal = Lit::new(atlas, art::medal(skill, class, 54), 0.55);
            let icon = atlas.add(art::medal(skill, class, 32));
            (skill, Self { medal, ready: rims[&class], icon })
        };
        art::classed_skills().map(sprites).collect()
    }
}

impl Signs {
    pub fn fall(&self, gravity: Gravity) -> SpriteId {
        let [down, left, up, right] = self.falls;
        match gravity {
            Gravity::Down => down,
            Gravity::Left => left,
            Gravity::Up => up,
            Gravity::Right => right,
        }
    }
}

fn stone(hue: &str) -> String {
    dyed(svg!("board/tile"), hue)
}
