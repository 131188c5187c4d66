//! What admins can set for runs.

use crate::game_api::{Setting, Values};

pub const TABLE: &[Setting] = &[
    Setting::enabled("dungeon.enabled"),
    Setting::rule("dungeon.gold", Values::whole(0, 10_000, 100)).at("content.heroes.gold"),
    Setting::rule("dungeon.level_cost", Values::whole(10, 1000, 10))
        .at("content.heroes.level_cost"),
    Setting::rule("dungeon.artifact_chance", Values::whole(0, 100, 5))
        .at("content.floors.artifact_chance"),
];
