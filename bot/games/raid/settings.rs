//! What admins can set for raids.

use turnstone_games::raid::View;
use turnstone_render::Lang;
use turnstone_render::raid::difficulty_name;

use crate::game_api::{Setting, Template, Values};
use crate::model::{Community, MatchSettings};

const PLACEHOLDERS: [&str; 5] = ["zombie_kills", "lives", "difficulty", "progress", "glow_in"];

const STATUS_LINE: Setting = own_line("raid.status_line", 100);
const END_MESSAGE: Setting = own_line("raid.end_message", 200);

pub const TABLE: &[Setting] = &[
    Setting::enabled("raid.enabled"),
    Setting::rule("raid.lives", Values::whole(0, 20, 1)).at("team.lives"),
    Setting::rule("raid.health", Values::whole(20, 999, 10)).at("team.health"),
    Setting::rule("raid.bonus_chance", Values::whole(0, 100, 1)).at("bonus.chance"),
    Setting::rule("raid.pry_chance", Values::whole(0, 100, 5)).at("items.pry_chance"),
    STATUS_LINE,
    END_MESSAGE,
];

const fn own_line(key: &'static str, longest: usize) -> Setting {
    Setting::plain(key, Values::Text(Template { placeholders: &PLACEHOLDERS, longest }), "off")
}

pub fn match_settings(community: &Community) -> MatchSettings {
    let [status_line, end_message] = [STATUS_LINE, END_MESSAGE]
        .map(|setting| Some(setting.value(community)).filter(|line| line != "off"));
    MatchSettings { status_line, end_message, ..MatchSettings::default() }
}

pub fn placeholders(view: &View, lang: Lang) -> Vec<(&'static str, String)> {
    let values = [
        view.kills.to_string(),
        view.lives.to_string(),
        difficulty_name(view.config.difficulty, lang),
        view.progress.to_string(),
        view.glow_in.saturating_mul(View::ROUND_SECONDS).to_string(),
    ];
    PLACEHOLDERS.into_iter().zip(values).collect()
}
