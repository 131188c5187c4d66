//! A mage between duels: the tree of skills, and the sheet for training and prestige.

mod card;
mod node;
mod outlook;
mod purse;
pub(super) mod sheet;
mod sprites;
pub(super) mod tree;
mod words;

pub use sheet::mage_picture;
pub use tree::tree_picture;
pub use words::{class_name, denial_text, sheet_lines, stat_name, tree_lines};
