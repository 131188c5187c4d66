//! What admins can set for duels.

use crate::game_api::{Setting, Values};

pub const TABLE: &[Setting] = &[
    Setting::enabled("duel.enabled"),
    Setting::rule("duel.health", Values::whole(10, 999, 10)),
    Setting::rule("duel.turn_seconds", Values::whole(5, 600, 5)),
];
