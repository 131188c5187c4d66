//! The zombie raid: one to six players hold a location against waves, up to its boss.
//!
//! Orders stand until they are carried out, and rounds play by themselves until an [`Alert`] gives
//! somebody a reason to think again. What lasts between raids is in [`base`].

mod action;
mod ai;
pub mod base;
mod check;
mod config;
mod creature;
mod earnings;
mod edit;
mod event;
mod files;
mod flaw;
mod game;
mod gear;
mod ground;
mod location;
mod menu;
mod pack;
mod player;
mod rules;
#[cfg(test)]
mod tests;
mod view;
mod world;

pub use action::{Action, Favour, Order};
pub use config::{Config, Difficulty, Loadout, Mode};
pub use creature::{Aim, Brood, Creature, Special, Twist};
pub use earnings::{Clear, Earnings, Feat};
pub use edit::Changes;
pub use event::{Alert, Blow, Event, Find};
pub use files::CONTENT_FILES;
pub use flaw::{Flaw, Need};
pub use game::{Raid, Refusal};
pub use gear::{Boosts, Charm, Item, Stat, Weapon};
pub use ground::{Chest, Door, Fall, Ground, Sector, Switch};
pub use location::{Container, Device, Location, Place, Slide, Variation};
pub use pack::{Intent, Pack, PackId};
pub use player::{Offer, Player, Score};
pub use view::{Own, Recap, View};
pub use world::{Bonus, Verdict, Wave};

use self::gear::Hoard;
use crate::Id;
pub use crate::Words;
use crate::bestiary::Rank;

/// The most players that a raid takes.
pub const MAX_SEATS: u8 = 6;
