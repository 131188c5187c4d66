//! The zombie raid: one to six players hold a location against waves, up to its boss.
//!
//! Waves come in stretches. At the break before each, the team sees a [`Forecast`] and has time for
//! a few [`Task`]s. Within a stretch rounds play by themselves until an [`Alert`] gives somebody a
//! reason to think again. What lasts between raids is in [`base`].

mod action;
mod ai;
pub mod base;
mod check;
mod config;
mod creature;
mod earnings;
mod edit;
mod event;
mod family;
mod files;
mod flaw;
mod forecast;
mod game;
mod gear;
mod ground;
mod location;
mod menu;
mod migrate;
mod pack;
mod player;
mod role;
mod rules;
mod stat;
#[cfg(test)]
mod tests;
mod view;
mod weekly;
mod world;

pub use action::{Action, Favour, Order, Task};
pub use config::{Advice, Config, Difficulty, Loadout, Mode};
pub use creature::{Aim, Brood, Creature, Special, Twist};
pub use earnings::{Clear, Earnings, Feat};
pub use edit::Changes;
pub use event::{Alert, Blow, Event, Find};
pub use family::{DepthBonus, Family, FamilyUpgrade, Gain, Unlock};
pub use files::CONTENT_FILES;
pub use flaw::{Flaw, Need};
pub use forecast::{Arrival, Forecast, Lane, Outlook, Tally, TrapPower};
pub use game::{Raid, Refusal};
pub use gear::{Charm, Item, Weapon};
pub use ground::{Barricade, Chest, Door, Fall, Ground, Sector, Switch, Trap};
pub use location::{Container, Device, Location, Place, Slide, Variation};
pub use pack::{Burn, Intent, Pack, PackId};
pub use player::{Offer, Player, Score};
pub use role::{Ability, Power, RankRules, Role};
pub use stat::{Boosts, Stat};
pub use view::{Own, Recap, View};
pub use weekly::WeeklyTwist;
pub use world::{Bonus, Phase, Verdict, Wave};

use self::gear::Hoard;
use crate::Id;
pub use crate::Words;
use crate::bestiary::Rank;

/// The most players that a raid takes.
pub const MAX_SEATS: u8 = 6;
