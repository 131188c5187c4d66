//! The dungeon's pictures and words. `names` is always indexed by seat.

mod words;

pub use words::{
    artifact_name, artifact_text, build_name, creature_abilities, creature_lore, creature_name,
    effect_name, item_name, item_text, kit_name, kit_text, skill_name, stat_name,
};
