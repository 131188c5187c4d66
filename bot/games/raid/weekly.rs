//! The twist of the week, which is the same for everyone.

use turnstone_games::Id;
use turnstone_games::raid::Config;
use turnstone_render::Lang;
use turnstone_render::raid::{Thing, title_at, twist_text};

use crate::i18n::t;
use crate::time::this_week;

/// It changes on Monday at midnight UTC, as the weekly leaderboards do.
pub fn twist(config: &Config) -> Option<Id> {
    config.twist_of_week(this_week().unsigned_abs())
}

/// Names the twist and tells what it changes.
pub fn line(config: &Config, is_chosen: bool, lang: Lang) -> Option<String> {
    let id = twist(config)?;
    let name = title_at(&config.locations, Thing::Twist, id, lang);
    let key = if is_chosen { "raid-weekly-on" } else { "raid-weekly-off" };
    Some(t!(lang, key, name = &name, changes = &twist_text(&config.twists[&id], lang)))
}
