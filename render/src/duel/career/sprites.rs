//! The sprites of the tree and of the mage's sheet. They have an atlas of their own, so that a
//! duel's frames neither wait for them nor share a palette with them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use turnstone_games::duel::{Class, Cost, Energy, Rune, Skill, Stat};

use crate::duel::art::{self, FRAMES, PORTRAITS, dyed, frame_of, svg};
use crate::duel::sprites::Lit;
use crate::duel::style::{WIDTH, pinned};
use crate::paint::{Art, Atlas, AtlasBuilder, Canvas, Rect, SpriteId};

pub(super) static SPRITES: LazyLock<Sprites> = LazyLock::new(Sprites::new);

const HEIGHT: i32 = 960;
pub(super) const MEDAL: i32 = 74;

pub(super) struct Sprites {
    atlas: Atlas,
    wall: SpriteId,
    pub signs: Signs,
    /// The mage's own, and the one that shows the next frame.
    pub portraits: [Portrait; 2],
    pub classes: BTreeMap<Class, ClassSprites>,
    pub medals: BTreeMap<Skill, Lit>,
    pub stats: BTreeMap<Stat, SpriteId>,
    energies: [SpriteId; 3],
}

pub(super) struct ClassSprites {
    pub banner: SpriteId,
    /// Laid over the medal of a skill that can be unlocked.
    pub rim: SpriteId,
}

pub(super) struct Signs {
    pub gold: SpriteId,
    pub mastery: SpriteId,
    pub rating: SpriteId,
    pub prestige: SpriteId,
    pub lock: SpriteId,
    pub equipped: SpriteId,
    pub raise: SpriteId,
    pub rank: Lit,
    sigma: SpriteId,
    passive: SpriteId,
}

pub(super) struct Portrait {
    face: SpriteId,
    frames: [SpriteId; FRAMES.len()],
}

impl Sprites {
    fn new() -> Self {
        let mut atlas = AtlasBuilder::default();
        let medal =
            |(skill, class)| (skill, Lit::new(&mut atlas, art::medal(skill, class, MEDAL), 0.55));
        let medals = art::classed_skills().map(medal).collect();
        let rank = Lit::new(&mut atlas, Art::new(svg!("signs/rank"), 22), 0.3);
        let raise = atlas.add(Art::turned(svg!("signs/fall"), 26, 180.0));
        let mut add = |svg: &str, width| atlas.add(Art::new(svg, width));
        let class = |&class: &Class| {
            let [_, rim] = art::plaque(class);
            let banner = add(&dyed(svg!("banner"), cloth(class)), 400);
            (class, ClassSprites { banner, rim: add(&dyed(rim, "#6df0ff"), 84) })
        };
        let classes = Class::ALL.iter().map(class).collect();
        Self {
            wall: add(svg!("wall"), 96),
            signs: Signs {
                gold: add(svg!("signs/gold"), 28),
                mastery: add(svg!("signs/mastery"), 28),
                rating: add(svg!("signs/rating"), 32),
                prestige: add(svg!("signs/prestige"), 32),
                lock: add(svg!("signs/lock"), 32),
                equipped: add(svg!("states/ready"), 26),
                sigma: add(svg!("states/sigma"), 26),
                passive: add(svg!("states/passive"), 30),
                raise,
                rank,
            },
            portraits: [190, 82].map(|width| Portrait {
                face: add(PORTRAITS[0][0], width),
                frames: FRAMES.map(|frame| add(frame, width)),
            }),
            stats: Stat::ALL.iter().map(|&stat| (stat, add(figure(stat), 42))).collect(),
            energies: Energy::ALL.map(|energy| add(art::rune(energy.rune()), 28)),
            classes,
            medals,
            atlas: atlas.build(&pinned()),
        }
    }

    /// A bare wall.
    pub fn canvas(&self) -> Canvas<'_> {
        let mut canvas = Canvas::blank(&self.atlas, WIDTH, HEIGHT);
        canvas.tile(self.wall, Rect::new(0, 0, WIDTH, HEIGHT));
        canvas
    }

    /// The sign of what pays for a skill, or of a passive.
    pub fn fuel(&self, cost: Option<Cost>) -> SpriteId {
        match cost.map(|cost| cost.energy) {
            Some(Some(energy)) => self.energies[energy as usize],
            Some(None) => self.signs.sigma,
            None => self.signs.passive,
        }
    }
}

impl Portrait {
    pub fn draw(&self, canvas: &mut Canvas<'_>, prestige: u32, area: Rect) {
        canvas.blit(self.face, area);
        if let Some(frame) = frame_of(prestige) {
            canvas.blit(self.frames[frame], area);
        }
    }
}

fn cloth(class: Class) -> &'static str {
    match class {
        Class::Reaver => "#8f0d27",
        Class::Warden => "#1c3f8f",
        Class::Occultist => "#4a1f8f",
    }
}

fn figure(stat: Stat) -> &'static str {
    match stat {
        Stat::Damage => art::rune(Rune::Attack),
        Stat::Healing => svg!("signs/healing"),
        Stat::BloodGain => art::rune(Rune::Blood),
        Stat::MoonGain => art::rune(Rune::Moon),
        Stat::ShadeGain => art::rune(Rune::Shade),
        Stat::Armour => svg!("signs/armour"),
        Stat::Rage => svg!("signs/rage"),
        Stat::Luck => svg!("signs/luck"),
        Stat::Block => svg!("signs/block"),
        Stat::Health => art::rune(Rune::Heal),
    }
}
