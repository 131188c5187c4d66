//! How a setting that admins can change is declared, read and shown.

pub mod channels;
mod template;
mod values;
pub mod zones;

use std::collections::BTreeMap;

use turnstone_render::Lang;

pub use self::template::{Template, fill};
pub use self::values::{Context, Values, read_language, read_switch};
use super::registry::find_game;
use crate::i18n::t;
use crate::model::Community;

/// The section of the settings that belong to no game and have no page.
pub const SERVER: &str = "server";

/// A setting that admins can change. Its button label is the message `label-KEY` and its help is
/// `setting-KEY`, with dashes in place of the key's dots and underscores.
pub struct Setting {
    pub key: &'static str,
    pub values: Values,
    source: Source,
    /// The page of the admins' menu that lists the setting, titled by the message `section-PAGE`.
    page: Option<&'static str>,
}

/// Where a setting's default comes from.
enum Source {
    /// The game's config, at this path or else at the key without its game prefix. Changing such a
    /// setting makes matches custom.
    Rule(Option<&'static str>),
    Fixed(&'static str),
    FirstLanguage,
}

/// What the admins have changed in a game's config: each path, with its value.
pub fn changed_rules<'a>(
    table: &'static [Setting],
    stored: &'a BTreeMap<String, String>,
) -> impl Iterator<Item = (&'static str, &'a str)> {
    table.iter().filter_map(|setting| Some((setting.path()?, stored.get(setting.key)?.as_str())))
}

impl Setting {
    /// A setting that leaves a match's rules as they are.
    pub const fn plain(key: &'static str, values: Values, default: &'static str) -> Self {
        Self { key, values, source: Source::Fixed(default), page: None }
    }

    /// The community's language, which defaults to its language when the bot first saw it.
    pub const fn language(key: &'static str) -> Self {
        Self { key, values: Values::Language, source: Source::FirstLanguage, page: None }
    }

    /// The switch `GAME.enabled`, which turns a game on or off.
    pub const fn enabled(key: &'static str) -> Self {
        Self::plain(key, Values::Switch, "on")
    }

    /// A setting that changes a game's rules. Its key is the game's id, a dot, and a config key.
    pub const fn rule(key: &'static str, values: Values) -> Self {
        Self { key, values, source: Source::Rule(None), page: None }
    }

    /// Sets a rule's path in the config, for when that differs from the setting's key.
    pub const fn at(self, path: &'static str) -> Self {
        Self { source: Source::Rule(Some(path)), ..self }
    }

    pub const fn on_page(self, page: &'static str) -> Self {
        Self { page: Some(page), ..self }
    }

    pub fn game(&self) -> Option<&'static str> {
        self.key.split_once('.').map(|(game, _)| game)
    }

    /// The setting's page, or else its game's id, or else [`SERVER`].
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
        let config = find_game(self.game()?)?.default_config();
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
