//! The rune duel: two mages fight over one match-3 board.

mod cell;
mod view;

pub use cell::{Cell, SIDE, Swap};
pub use view::{
    Cost, Effect, Ending, Energy, Event, MageView, Rune, SkillId, SkillState, SkillView, Tile, View,
};
