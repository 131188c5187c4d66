//! The trial: one killer hunts four survivors, who repair generators and escape.
//!
//! Knowledge flows one way. The rules change the world, the senses and the news copy parts of it
//! into each player's memory, and a view is made from memory. The legal actions, the menu and the
//! AI are worked out from the view.

mod action;
mod advice;
mod ai;
mod config;
mod event;
mod files;
mod hindsight;
mod keyed;
mod layout;
mod legal;
mod loadout;
mod map;
mod memory;
mod menu;
mod perks;
mod rules;
#[cfg(any(test, feature = "test-support"))]
mod scramble;
mod setup;
mod sight;
#[cfg(test)]
mod tests;
mod trial;
mod units;
mod upgrade;
mod view;
mod wares;
mod world;

pub use action::{Action, Attack, Order, Signal, Spot, Tactic, Toggle, Wager};
pub use config::{Config, ItemNumbers, PerkNumbers};
pub use event::{Death, Event};
pub use files::CONTENT_FILES;
pub use hindsight::{Figure, Hindsight, Unfogged, Witnessed};
pub use layout::{LINK_METRES, Landmark, Layout, Zone, ZoneId};
pub use loadout::{Item, Loadout, Perk};
pub use map::{Cell, Map, MapError, MapFault};
#[cfg(any(test, feature = "test-support"))]
#[doc(hidden)]
pub use scramble::scramble;
pub use trial::{Refusal, Trial};
pub use units::Decimal;
pub use view::*;
pub use wares::{AddOn, Fits, Gear, KillerKind, Outfit};

use self::config::HatchRule;
use crate::Seat;

pub const KILLER: Seat = Seat(0);
pub const SURVIVORS: [Seat; 4] = [Seat(1), Seat(2), Seat(3), Seat(4)];
const SEATS: [Seat; 5] = [KILLER, Seat(1), Seat(2), Seat(3), Seat(4)];
