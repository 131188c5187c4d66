//! The table of what an admin can set. It drives the menu, the typed commands, validation and the
//! reference in `docs/admin.md`. Each game adds its own rows.

mod channels;
mod template;
#[cfg(test)]
mod tests;
mod values;

use std::collections::BTreeMap;

use turnstone_render::Lang;

pub use channels::{allows, channel_id, where_to_play};
pub use template::{Template, fill};
pub use values::{Context, Values, read_language, read_switch};

use crate::chat::Place;
use crate::games::{self, GAMES};
use crate::i18n::t;
use crate::model::{Community, Pace};

/// The section of the settings that belong to no game.
pub const SERVER: &str = "server";

/// Its name on a button is the sentence `label-KEY` and its help `setting-KEY`, with dashes for
/// dots and underscores.
pub struct Setting {
    pub key: &'static str,
    pub values: Values,
    source: Source,
    /// A page of its game's menu, named by the sentence `section-PAGE`.
    page: Option<&'static str>,
}

/// Where a setting's default comes from.
enum Source {
    /// A path in its game's config, or else the key's own. Another value makes matches custom.
    Rule(Option<&'static str>),
    Fixed(&'static str),
    FirstLanguage,
}

const LANGUAGE: Setting =
    Setting { source: Source::FirstLanguage, ..Setting::plain("language", Values::Language, "") };
const PACE: Setting = Setting::plain("pace", Values::Word(&["live", "slow", "free"]), "live");
const CHANNELS: Setting = Setting::plain("channels", Values::Channels, channels::ALL);
const MODERATORS: Setting = Setting::plain("moderators", Values::Channel, "off");
const THREADS: Setting = Setting::plain("threads", Values::Switch, "off");
const CROSS_CHAT: Setting = Setting::plain("cross_chat", Values::Switch, "on");

pub fn all() -> impl Iterator<Item = &'static Setting> {
    [&LANGUAGE, &PACE, &CHANNELS, &MODERATORS, &THREADS, &CROSS_CHAT]
        .into_iter()
        .chain(GAMES.iter().flat_map(|game| game.settings()))
}

/// The setting with this key, or else the one with the nearest.
pub fn find(key: &str) -> Result<&'static Setting, &'static Setting> {
    let key = key.to_lowercase();
    all().find(|setting| setting.key == key).ok_or_else(|| {
        let likeness = |setting: &Setting| {
            let short = setting.key.rsplit('.').next().unwrap_or_default();
            let labels = Lang::ALL.iter().map(|&lang| setting.label(lang).to_lowercase());
            let names = labels.chain([setting.key.to_owned(), short.to_owned()]);
            names.map(|name| strsim::sorensen_dice(&name, &key)).fold(0.0, f64::max)
        };
        // The first of equals.
        all().min_by(|a, b| likeness(b).total_cmp(&likeness(a))).unwrap_or(&LANGUAGE)
    })
}

pub fn language(community: &Community) -> Lang {
    Lang::from_tag(&LANGUAGE.value(community)).unwrap_or_default()
}

/// Of a match of several people whose host picks none.
pub fn pace(community: &Community) -> Option<Pace> {
    PACE.value(community).parse().ok()
}

/// Where reports go.
pub fn moderators(community: &Community) -> Option<Place> {
    channels::read_place(community.settings.get(MODERATORS.key)?)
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

/// What the admins have changed in a game's config: each path, with its value.
pub fn rules<'a>(
    table: &'static [Setting],
    stored: &'a BTreeMap<String, String>,
) -> impl Iterator<Item = (&'static str, &'a str)> {
    table.iter().filter_map(|setting| Some((setting.path()?, stored.get(setting.key)?.as_str())))
}

impl Setting {
    /// One that leaves a match's rules as they are.
    pub const fn plain(key: &'static str, values: Values, default: &'static str) -> Self {
        Self { key, values, source: Source::Fixed(default), page: None }
    }

    /// `GAME.enabled`.
    pub const fn enabled(key: &'static str) -> Self {
        Self::plain(key, Values::Switch, "on")
    }

    /// `GAME.` and a key of that game's config.
    pub const fn rule(key: &'static str, values: Values) -> Self {
        Self { key, values, source: Source::Rule(None), page: None }
    }

    /// For a rule that lies deeper in the config than its key says.
    pub const fn at(self, path: &'static str) -> Self {
        Self { source: Source::Rule(Some(path)), ..self }
    }

    pub const fn on_page(self, page: &'static str) -> Self {
        Self { page: Some(page), ..self }
    }

    pub fn game(&self) -> Option<&'static str> {
        self.key.split_once('.').map(|(game, _)| game)
    }

    /// [`SERVER`], a game's id, or one of that game's pages.
    pub fn section(&self) -> &'static str {
        self.page.or(self.game()).unwrap_or(SERVER)
    }

    fn path(&self) -> Option<&'static str> {
        match self.source {
            Source::Rule(path) => path.or(self.key.split_once('.').map(|(_, key)| key)),
            Source::Fixed(_) | Source::FirstLanguage => None,
        }
    }

    pub fn makes_custom(&self) -> bool {
        self.path().is_some()
    }

    pub fn value(&self, community: &Community) -> String {
        community.settings.get(self.key).cloned().unwrap_or_else(|| self.default(community))
    }

    pub fn number(&self, community: &Community) -> Option<usize> {
        self.value(community).parse().ok()
    }

    pub fn default(&self, community: &Community) -> String {
        match self.source {
            Source::Fixed(value) => value.to_owned(),
            Source::FirstLanguage => community.first_lang.code().to_owned(),
            Source::Rule(_) => self.in_content().unwrap_or_default(),
        }
    }

    fn in_content(&self) -> Option<String> {
        let config = games::find(self.game()?)?.default_config();
        let value = self.path()?.split('.').try_fold(&config, |node, name| node.get(name))?;
        Some(value.as_str().map_or_else(|| value.to_string(), str::to_owned))
    }

    pub fn label(&self, lang: Lang) -> String {
        self.sentence("label", lang)
    }

    pub fn help(&self, lang: Lang) -> String {
        self.sentence("setting", lang)
    }

    fn sentence(&self, kind: &str, lang: Lang) -> String {
        let key = if self.key.ends_with(".enabled") { "enabled" } else { self.key };
        t!(lang, &format!("{kind}-{}", key.replace(['.', '_'], "-")))
    }
}
