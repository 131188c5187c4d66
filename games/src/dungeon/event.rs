//! What happened, and why play stopped.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Artifact, Build, Effect, FoeId, Id, Key, Kit, Perk, Pos, Skill, Source};
use crate::Seat;

/// What the last tap did.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recap {
    /// How many turns passed.
    pub turns: u32,
    /// In the order in which each first happened. Repeats are summed into one.
    pub events: Vec<Event>,
    /// Numbers to draw over tiles of this floor: one for each hero or creature that was touched.
    pub marks: Vec<Mark>,
}

/// All that the last tap did to one hero or creature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub who: Who,
    /// Which creature, if it is one.
    pub foe: Option<FoeId>,
    /// Where it stands, or where it fell.
    pub pos: Pos,
    pub damage: u32,
    /// By skills, kills and gear. Regeneration is not counted.
    pub healed: u32,
    /// At least one of the hits was critical.
    pub critical: bool,
    /// It dodged at least once.
    pub dodged: bool,
    pub died: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Who {
    Hero(Seat),
    /// A creature of this kind.
    Foe(Id),
}

/// Where damage came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// An auto-attack.
    Attack(Who),
    Skill(Seat, Skill),
    /// A creature's heavy attack.
    Power {
        kind: Id,
        power: Id,
    },
    /// Bleeding, burning or recoil.
    Effect(Effect),
    /// Thorns, cleave, embers or drain.
    Perk(Perk),
    Trigger(Seat, Source),
    Hazard(Id),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// The party took stairs, and is now at this depth.
    Arrived {
        depth: u32,
    },
    /// A goblin or orc hero came into sight for the first time.
    Met {
        kind: Id,
    },
    /// A lurker showed itself.
    Ambushed {
        kind: Id,
    },
    /// The orcs took up arms and cut off the cave mouth. There is no way back.
    Roused,
    /// `amount` is the health lost over all `hits`, of which `crits` were critical.
    Hurt {
        target: Who,
        cause: Cause,
        amount: u32,
        hits: u32,
        crits: u32,
    },
    Dodged {
        seat: Seat,
        times: u32,
    },
    /// A heavy attack landed on nobody.
    Missed {
        kind: Id,
        power: Id,
    },
    /// A hero broke off a heavy attack.
    Interrupted {
        kind: Id,
        power: Id,
    },
    Healed {
        target: Who,
        amount: u32,
    },
    /// A harmful effect took hold.
    Afflicted {
        target: Who,
        effect: Effect,
    },
    Cast {
        seat: Seat,
        skill: Skill,
    },
    /// The Brawler threw a creature, and it hit an obstacle or did not.
    Thrown {
        kind: Id,
        crashed: bool,
    },
    /// The Brawler ended his rage.
    Calmed {
        seat: Seat,
    },
    /// A creature healed, summoned, rallied or shielded.
    Used {
        kind: Id,
        power: Id,
    },
    /// A creature's death healed, summoned, rallied or shielded.
    Avenged {
        kind: Id,
    },
    Killed {
        kind: Id,
        count: u32,
    },
    /// From kills and from the floor.
    Gained {
        seat: Seat,
        gold: u32,
        experience: u32,
    },
    LevelledUp {
        seat: Seat,
        level: u32,
    },
    Learnt {
        seat: Seat,
        key: Key,
        skill: Skill,
        rank: u32,
    },
    Bought {
        seat: Seat,
        item: Id,
        price: u32,
    },
    Sold {
        seat: Seat,
        item: Id,
        price: u32,
    },
    /// Recommended now follows this build.
    Follows {
        seat: Seat,
        build: Build,
    },
    Wore {
        seat: Seat,
        artifact: Artifact,
        lost: Option<Artifact>,
    },
    /// A talent, an item or an artifact did its work.
    Triggered {
        seat: Seat,
        source: Source,
    },
    /// A fight in which orders were given ended with this kill.
    Prevailed {
        kind: Id,
        cause: Cause,
    },
    TookTalent {
        seat: Seat,
        talent: Id,
    },
    Pursues {
        seat: Seat,
        item: Id,
    },
    /// The leader took a choice of an event at this depth. `lucky` tells how its gamble fell.
    Chose {
        event: Id,
        choice: u8,
        lucky: bool,
        depth: u32,
    },
    Rested,
    /// Time has passed, and the orcs are now of this level.
    OrcsGrew {
        level: u32,
    },
    Fell {
        seat: Seat,
        cause: Cause,
    },
    /// An artifact undid a hero's death.
    Reborn {
        seat: Seat,
    },
    /// A fallen ally rose at the stairs.
    Rose {
        seat: Seat,
    },
    /// The player walked away, and the AI plays on.
    Left {
        seat: Seat,
    },
}

/// Why a standing order ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stop {
    /// The next turn could kill.
    Peril,
    /// A heavy attack is about to land where the hero stands, and no safe step leaves it.
    Marked,
    /// Health fell below the setting `stops.low_health`.
    LowHealth,
    /// Much health was lost since the tap.
    BadlyHurt,
    /// An enemy of this kind came into sight.
    Sighted(Id),
    /// This skill can be cast again, and a dangerous enemy is in sight.
    Ready(Key),
    /// The hero stands on an artifact or at an event.
    Found,
    /// The picked enemy is dead, or all that a held gap kept out are, and others are left.
    Slain,
    /// No enemy is left.
    Cleared,
    /// Nothing is left to find on this floor.
    Explored,
    /// At the end of the stairs.
    Arrived,
    /// There is no way there, or it is taking too long.
    Stuck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// The last orc is dead and the ship is free, or a short run's last boss has fallen.
    Won,
    /// Every hero has fallen.
    Died,
    GaveUp,
}

/// A seat's running totals, which never fall.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deeds {
    /// By kind, with the bosses that allies killed.
    pub kills: BTreeMap<Id, u64>,
    pub deepest: u32,
    pub level: u32,
    /// The orcs are beaten. A short run's win does not count.
    pub won: bool,
    pub kit: Kit,
    pub difficulty: u32,
    pub feats: BTreeSet<Id>,
}
