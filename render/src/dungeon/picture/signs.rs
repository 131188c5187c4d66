//! The sprites that come in one size.

use turnstone_games::dungeon::Intent;

use super::tileset::TILE;
use crate::paint::sprite_enum;

sprite_enum! {
    Sign, SIGNS in "../art";

    StairsDown: "tiles/stairs_down" at TILE,
    StairsUp: "tiles/stairs_up" at TILE,
    CaveMouth: "tiles/cave_mouth" at 132,
    Bars: "tiles/bars" at 90,
    Gold: "marks/gold" at TILE,
    Glow: "marks/glow" at TILE,
    Hatching: "marks/hatching" at TILE,
    Brackets: "marks/brackets" at 90,
    Slain: "marks/slain" at TILE,
    Shadow: "marks/shadow" at TILE,
    Halo: "marks/halo" at 84,
    OwnRing: "marks/own_ring" at 80,
    AllyRing: "marks/ally_ring" at 80,
    Burst: "marks/burst" at 80,

    Attack: "marks/attack" at 28,
    Strike: "marks/strike" at 32,
    Support: "marks/support" at 30,
    Approach: "marks/approach" at 24,
    Retreat: "marks/retreat" at 26,
    Idle: "marks/idle" at 24,
    Crown: "marks/crown" at 26,

    Coin: "marks/coin" at 30,
    Skull: "marks/skull" at 32,
    Tick: "marks/tick" at 28,
    Waiting: "marks/waiting" at 28,
    Automatic: "marks/automatic" at 26,
    Leader: "marks/leader" at 24,
    Lock: "marks/lock" at 34,
    Talent: "stats/experience" at 26,
    Day: "marks/day" at 32,
    Supplies: "marks/supplies" at 32,
    Pack: "marks/supplies" at TILE,
    Stand: "marks/stand" at 44,
    NoMana: "marks/no_mana" at 42,
    Stud: "marks/stud" at 20,
}

impl From<Intent> for Sign {
    fn from(intent: Intent) -> Self {
        match intent {
            Intent::Idle => Self::Idle,
            Intent::Approach => Self::Approach,
            Intent::Retreat => Self::Retreat,
            Intent::Attack(_) => Self::Attack,
            Intent::Strike(_) => Self::Strike,
            Intent::Support(_) => Self::Support,
        }
    }
}
