//! The trial: one killer hunts four survivors, who repair generators and escape.

mod action;
mod event;
mod layout;
mod loadout;
mod map;
mod view;

pub use action::{Action, Attack, Order, Signal, Tactic, Toggle, UnknownAction};
pub use event::{Death, Event};
pub use layout::{LINK_METRES, Layout, Zone, ZoneId};
pub use loadout::{Item, Perk};
pub use map::{Cell, Map, MapError};
pub use view::*;

use crate::Seat;

pub const KILLER: Seat = Seat(0);
pub const SURVIVORS: [Seat; 4] = [Seat(1), Seat(2), Seat(3), Seat(4)];
