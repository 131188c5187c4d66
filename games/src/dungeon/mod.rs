//! The dungeon: a roguelike for one to four. Go down, grow strong, climb back and beat the orcs.
//!
//! Most orders stand, and turns play by themselves until a [`Stop`] gives somebody a reason to
//! think again. Creatures show their [`Intent`] a turn ahead, so nothing hits harder than
//! [`Hero::forecast`] says.

mod action;
mod ai;
mod archive;
mod body;
mod career;
mod check;
mod config;
mod creature;
mod effect;
mod encounter;
mod event;
mod files;
mod floor;
mod game;
mod gear;
mod generation;
mod grid;
mod kit;
mod odds;
mod player;
mod recap;
mod region;
mod rules;
mod stats;
mod streams;
mod stride;
mod talent;
mod terrain;
#[cfg(test)]
mod tests;
mod trigger;
mod upgrade;
mod view;
mod world;

pub use action::{Action, Aim};
pub use career::{Difficulty, Feat, Hardship};
pub use config::{Config, Content, Entrant, Passives};
pub use creature::{Affliction, Class, Creature, FoeId, Intent, Power, Strike, Work};
pub use effect::{Condition, Effect};
pub use encounter::{Choice, Consequence, Encounter, Gamble};
pub use event::{Cause, Deeds, Event, Mark, Recap, Stop, Verdict, Who};
pub use files::CONTENT_FILES;
pub use game::{Refusal, Run};
pub use gear::{Artifact, Bargain, Boosts, Build, Item, Perk, Relic};
pub use grid::{Cell, Dir, HEIGHT, Map, Pos, Tile, WIDTH};
pub use kit::{Key, Kit, Skill, SkillRank};
pub use region::{Hazard, Prize, Region, Way};
pub use stats::{Growth, Sheet, Stat, StatLine};
pub use talent::Talent;
pub use trigger::{Reaction, Source, Trigger, When};
pub use view::{
    Ability, Danger, Decision, Exit, Find, Foe, Hero, Loot, Odds, Offer, Own, Shop, Stand, Target,
    View, Ware,
};

use self::creature::{Shape, Twist};
use crate::Id;

/// The most players that a run takes.
pub const MAX_SEATS: u8 = 4;
/// How many items a hero can carry.
pub const ITEM_SLOTS: usize = 6;
/// How many artifacts a hero can wear.
pub const ARTIFACT_SLOTS: usize = 2;
