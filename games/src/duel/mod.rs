//! The rune duel: mages fight over one match-3 board.
//!
//! [`Duel`] is one match, and a [`Career`] lasts between matches.

mod action;
mod ai;
mod board;
mod career;
mod cell;
mod cells;
mod config;
mod entrant;
mod event;
mod files;
mod forecast;
mod format;
mod game;
mod history;
mod house;
mod ladder;
mod layout;
mod mage;
mod pick;
mod position;
mod referee;
mod skills;
mod swaps;
#[cfg(test)]
mod tests;
mod tree;
mod view;

pub use action::{Action, Refusal};
pub use career::{Career, Denial, Finish, Gains, Lesson, Purse, Rating, Stat, made_up_name};
pub use cell::{Cell, SIDE, Swap};
pub(crate) use cells::Cells;
pub use config::Config;
pub use entrant::Entrant;
pub use event::Event;
pub use files::CONTENT_FILES;
pub use forecast::{Forecast, Line};
pub use format::Format;
pub use game::Duel;
pub use house::{Area, Decree, HouseKind, HouseRule, Ruling, Subject};
pub use ladder::{Feat, FeatKind, FeatView, Opponent, RIVAL, Rival, STARS};
pub(crate) use layout::{Harvest, Layout};
pub use pick::Pick;
pub use skills::Skill;
pub(crate) use swaps::Swaps;
pub use tree::{Charm, Class, SkillCard, SlotView};
pub use view::{Cost, Ending, Energy, Gravity, MageView, Rune, SkillState, Tile, View};
