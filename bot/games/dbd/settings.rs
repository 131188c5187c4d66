//! What admins can set for trials.

use turnstone_games::dbd::Config;

use crate::game_api::{Setting, Values};
use crate::model::{Community, MatchSettings};

const LOBBY: &str = "dbd-lobby";
const KILLER: &str = "dbd-killer";
const SURVIVORS: &str = "dbd-survivors";
const GENERATORS: &str = "dbd-generators";
const ENDING: &str = "dbd-ending";

pub const MIN_PLAYERS: Setting =
    Setting::plain("dbd.min_players", Values::whole(1, 5, 1), "5").on_page(LOBBY);
pub const MAX_PLAYERS: Setting =
    Setting::plain("dbd.max_players", Values::whole(1, 5, 1), "5").on_page(LOBBY);
const COUNTDOWN: Setting =
    Setting::plain("dbd.countdown_seconds", Values::whole(5, 300, 5), "60").on_page(LOBBY);

pub const TABLE: &[Setting] = &[
    Setting::enabled("dbd.enabled"),
    Setting::rule("dbd.map", Values::Map(Config::RANDOM_MAP)),
    MIN_PLAYERS,
    MAX_PLAYERS,
    COUNTDOWN,
    Setting::rule("dbd.killer_speed", Values::decimal(50, 200, 1.0)).on_page(KILLER),
    Setting::rule("dbd.terror_radius", Values::decimal(0, 96, 16.0)).on_page(KILLER),
    Setting::rule("dbd.attack_cooldown", Values::decimal(0, 20, 0.5)).on_page(KILLER),
    Setting::rule("dbd.carry_speed", Values::decimal(25, 200, 2.0)).on_page(KILLER),
    Setting::rule("dbd.wiggle_duration", Values::decimal(1, 120, 1.0)).on_page(SURVIVORS),
    Setting::rule("dbd.sprint_duration", Values::decimal(0, 20, 0.5)).on_page(SURVIVORS),
    Setting::rule("dbd.sprint_cooldown", Values::decimal(0, 120, 1.0)).on_page(SURVIVORS),
    Setting::rule("dbd.heal_self_time", Values::decimal(1, 120, 1.0)).on_page(SURVIVORS),
    Setting::rule("dbd.heal_other_time", Values::decimal(1, 120, 1.0)).on_page(SURVIVORS),
    Setting::rule("dbd.total_generators", Values::whole(1, 16, 1)).on_page(GENERATORS),
    Setting::rule("dbd.required_generators", Values::whole(1, 16, 1)).on_page(GENERATORS),
    Setting::rule("dbd.repair_time", Values::decimal(5, 600, 5.0)).on_page(GENERATORS),
    Setting::rule("dbd.gen_coop_multiplier", Values::decimal(1, 4, 0.1)).on_page(GENERATORS),
    Setting::rule("dbd.regression_rate", Values::decimal(0, 10, 0.05)).on_page(GENERATORS),
    Setting::rule("dbd.stage1_duration", Values::decimal(5, 600, 10.0)).on_page(ENDING),
    Setting::rule("dbd.stage2_duration", Values::decimal(5, 600, 10.0)).on_page(ENDING),
    Setting::rule("dbd.max_hook_count", Values::whole(1, 9, 1)).on_page(ENDING),
    Setting::rule("dbd.collapse_duration", Values::decimal(20, 600, 20.0)).on_page(ENDING),
    Setting::rule("dbd.hatch_rule", Values::Word(&["last_survivor", "by_generators"]))
        .on_page(ENDING),
];

pub fn match_settings(community: &Community) -> MatchSettings {
    let countdown = MIN_PLAYERS.number(community).zip(COUNTDOWN.number(community));
    MatchSettings {
        most_people: MAX_PLAYERS.number(community),
        countdown: countdown.map(|(seats, seconds)| (seats, seconds as u64)),
        ..MatchSettings::default()
    }
}
