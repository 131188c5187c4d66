//! The small signs that every picture of the raid shares.

use crate::paint::{Art, AtlasBuilder, SpriteId, sprite_enum};

sprite_enum! {
    Mark, FILES in "../art/marks";

    Life: "heart" at 32,
    Star: "star" at 32,
    StarLost: "star-lost" at 32,
    BigStar: "star" at 84,
    BigStarLost: "star-lost" at 84,
    Kills: "skull" at 30,
    Glow: "glow" at 32,
    Coin: "coin" at 30,
    Crystal: "crystal" at 30,
    Prestige: "prestige" at 30,
    Lock: "lock" at 36,
    SmallLock: "lock" at 26,
    Warning: "warning" at 32,
    Horde: "crowd" at 32,

    You: "you" at 28,
    Ready: "tick" at 26,
    Waiting: "waiting" at 28,
    Gone: "exit" at 26,
    Guarding: "shield" at 26,
    Fed: "strength" at 24,
    Withering: "wither" at 24,
    Bullet: "bullet" at 22,
    Reload: "reload" at 24,
    Target: "target" at 44,

    Blast: "blast" at 30,
    Stunned: "stun" at 32,
    Airborne: "wings" at 32,
    Landing: "fuse" at 28,
    Fleeing: "flee" at 24,
    Eyes: "eyes" at 36,
    Climbs: "climbs" at 28,
    Ranged: "reach" at 28,
    SmallStar: "star" at 22,
    SmallStarLost: "star-lost" at 22,

    Barricade: "barricade" at 54,
    Trap: "trap" at 60,
    SmallTrap: "trap" at 30,
    Post: "post" at 40,
    Turret: "../upgrades/turret" at 44,

    Spawner: "spawner" at 48,
    Chest: "chest" at 40,
    ChestEmpty: "chest-empty" at 36,
    Barrel: "barrel" at 38,
    BarrelEmpty: "barrel-empty" at 34,
    Door: "door" at 38,
    SmallDoor: "door" at 20,
    DoorOpen: "door-open" at 38,
    Switch: "switch" at 38,
    SwitchSpent: "switch-spent" at 34,
    Fire: "fire" at 30,
    Flames: "fire" at 48,
    Rocks: "rocks" at 30,
    Muck: "muck" at 30,
    Puddle: "puddle" at 84,
    Boulders: "rocks" at 52,
    Stain: "stain" at 64,
    Papers: "papers" at 56,
    Cracks: "cracks" at 72,
    Bones: "bones" at 52,
    Train: "train" at 220,
    Hazard: "hazard" at 20,
    Ladder: "ladder" at 36,
    Doorway: "doorway" at 28,
    Shadow: "shadow" at 60,
}

pub(super) struct Marks(Vec<SpriteId>);

impl Marks {
    pub fn new(atlas: &mut AtlasBuilder) -> Self {
        Self(FILES.iter().map(|&(svg, width)| atlas.add(Art::new(svg, width))).collect())
    }

    pub fn get(&self, mark: Mark) -> SpriteId {
        self.0[mark as usize]
    }
}
