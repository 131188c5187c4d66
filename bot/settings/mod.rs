//! The table of what an admin can set. It drives the menu, the typed commands, validation and the
//! reference in `docs/admin.md`. Each game adds its own rows.

#[cfg(test)]
mod tests;

use jiff::tz::TimeZone;
use turnstone_render::Lang;

use crate::chat::{Chat, Place};
use crate::game_api::setting::channels;
use crate::game_api::{Setting, Values, games};
use crate::i18n::t;
use crate::model::{Community, Pace};

const LANGUAGE: Setting = Setting::language("language");
const PACE: Setting = Setting::plain("pace", Values::Word(&["live", "slow", "free"]), "live");
const CHANNELS: Setting = Setting::plain("channels", Values::Channels, channels::ALL);
pub const MODERATORS: Setting = Setting::plain("moderators", Values::Channel, "off");
const THREADS: Setting = Setting::plain("threads", Values::Switch, "off");
const CROSS_CHAT: Setting = Setting::plain("cross_chat", Values::Switch, "on");

/// The section of the settings for game nights, seasons and scheduled posts.
pub const COMMUNITY: &str = "community";
const ANNOUNCEMENTS: Setting =
    Setting::plain("announcements", Values::Channel, "off").on_page(COMMUNITY);
const TIMEZONE: Setting = Setting::plain("timezone", Values::TimeZone, "UTC").on_page(COMMUNITY);
pub const NIGHTS: Setting =
    Setting::plain("nights", Values::Word(&["admins", "everyone"]), "admins").on_page(COMMUNITY);
const CHAMPION_ROLE: Setting =
    Setting::plain("champion_role", Values::Role, "off").on_page(COMMUNITY);

pub fn all() -> impl Iterator<Item = &'static Setting> {
    [&LANGUAGE, &PACE, &CHANNELS, &MODERATORS, &THREADS, &CROSS_CHAT]
        .into_iter()
        .chain([&ANNOUNCEMENTS, &TIMEZONE, &NIGHTS, &CHAMPION_ROLE])
        .chain(games().iter().flat_map(|game| game.info().settings))
}

/// Finds the setting with this key. The error holds the most similar setting, as a suggestion.
pub fn find(key: &str) -> Result<&'static Setting, &'static Setting> {
    let key = key.to_lowercase();
    all().find(|setting| setting.key == key).ok_or_else(|| {
        let likeness = |setting: &Setting| {
            let short = setting.key.rsplit('.').next().unwrap_or_default();
            let labels = Lang::all().into_iter().map(|lang| setting.label(lang).to_lowercase());
            let names = labels.chain([setting.key.to_owned(), short.to_owned()]);
            names.map(|name| strsim::sorensen_dice(&name, &key)).fold(0.0, f64::max)
        };
        // `min_by` with the order reversed, because `max_by` would pick the last of equals.
        all().min_by(|a, b| likeness(b).total_cmp(&likeness(a))).unwrap_or(&LANGUAGE)
    })
}

pub fn language(community: &Community) -> Lang {
    Lang::from_tag(&LANGUAGE.value(community)).unwrap_or(community.first_lang)
}

/// The default pace of a multiplayer match.
pub fn pace(community: &Community) -> Option<Pace> {
    PACE.value(community).parse().ok()
}

/// The channel that receives reports, if one is set.
pub fn moderators(community: &Community) -> Option<Place> {
    channels::parse_place(community.settings.get(MODERATORS.key)?)
}

/// The channel for the morning post, if one is set.
pub fn announcements(community: &Community) -> Option<Place> {
    channels::parse_place(community.settings.get(ANNOUNCEMENTS.key)?)
}

pub fn timezone(community: &Community) -> TimeZone {
    TimeZone::get(&TIMEZONE.value(community)).unwrap_or(TimeZone::UTC)
}

pub fn has_timezone(community: &Community) -> bool {
    community.settings.contains_key(TIMEZONE.key)
}

pub fn anyone_runs_nights(community: &Community) -> bool {
    NIGHTS.value(community) == "everyone"
}

pub fn champion_role(community: &Community) -> Option<String> {
    Some(CHAMPION_ROLE.value(community)).filter(|role| role != "off")
}

pub fn threads(community: &Community) -> bool {
    THREADS.value(community) == "on"
}

pub fn cross_chat(community: &Community) -> bool {
    CROSS_CHAT.value(community) == "on"
}

pub fn is_enabled(community: &Community, game: &str) -> bool {
    community.settings.get(&format!("{game}.enabled")).is_none_or(|value| value != "off")
}

/// The most channels that a refusal lists. Their links are long, and a pop-up is small.
const MOST_NAMED_IN_A_REFUSAL: usize = 3;

pub fn allows(community: &Community, channel: &str) -> bool {
    let value = CHANNELS.value(community);
    value == channels::ALL || channels::listed(&value).contains(&channel)
}

/// The refusal for a channel where games are not allowed. It lists channels where they are.
pub fn where_to_play(community: &Community, chat: &Chat, lang: Lang) -> String {
    let value = CHANNELS.value(community);
    let first: Vec<_> =
        channels::listed(&value).into_iter().take(MOST_NAMED_IN_A_REFUSAL).collect();
    t!(lang, "wrong-channel", channels = &channels::show(&first.join(" "), chat, lang))
}
