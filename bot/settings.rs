//! The table of what an admin can set. It drives the menu, the typed commands and validation.

use std::ops::RangeInclusive;

use turnstone_render::Lang;

use crate::games::{self, GAMES};
use crate::store::Community;
use crate::words::t;

/// Its help is the sentence `setting-KEY`, with dashes for dots and underscores.
pub struct Setting {
    pub key: &'static str,
    pub values: Values,
}

pub enum Values {
    Language,
    /// Off by default, but for `cross_chat`.
    Switch,
    Whole(RangeInclusive<i64>),
}

const LANGUAGE: Setting = Setting { key: "language", values: Values::Language };
const THREADS: Setting = Setting { key: "threads", values: Values::Switch };
const CROSS_CHAT: Setting = Setting { key: "cross_chat", values: Values::Switch };

pub fn all() -> impl Iterator<Item = &'static Setting> {
    [&LANGUAGE, &THREADS, &CROSS_CHAT]
        .into_iter()
        .chain(GAMES.iter().flat_map(|game| game.settings()))
}

/// The setting with this key, or else the one with the nearest.
pub fn find(key: &str) -> Result<&'static Setting, &'static Setting> {
    let key = key.to_lowercase();
    all().find(|setting| setting.key == key).ok_or_else(|| {
        let likeness = |setting: &Setting| strsim::sorensen_dice(setting.key, &key);
        all().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or(&LANGUAGE)
    })
}

pub fn language(community: &Community) -> Lang {
    Lang::from_tag(&LANGUAGE.value(community)).unwrap_or_default()
}

pub fn threads(community: &Community) -> bool {
    THREADS.value(community) == "on"
}

pub fn cross_chat(community: &Community) -> bool {
    CROSS_CHAT.value(community) == "on"
}

pub fn read_language(typed: &str) -> Option<Lang> {
    let typed = typed.to_lowercase();
    let by_name = Lang::ALL.iter().copied().find(|lang| lang.name().to_lowercase() == typed);
    by_name.or_else(|| Lang::from_tag(&typed)).or((typed == "russian").then_some(Lang::Ru))
}

pub fn read_switch(typed: &str) -> Option<bool> {
    match typed.to_lowercase().as_str() {
        "on" | "yes" | "true" | "1" | "вкл" | "да" => Some(true),
        "off" | "no" | "false" | "0" | "выкл" | "нет" => Some(false),
        _ => None,
    }
}

impl Setting {
    pub fn value(&self, community: &Community) -> String {
        community.settings.get(self.key).cloned().unwrap_or_else(|| self.default(community))
    }

    pub fn default(&self, community: &Community) -> String {
        let from_game = self.key.split_once('.').and_then(|(game, key)| {
            let value = games::find(game)?.default_config().get(key)?.clone();
            Some(value.as_str().map_or_else(|| value.to_string(), str::to_owned))
        });
        from_game.unwrap_or_else(|| match self.values {
            Values::Language => community.first_lang.code().to_owned(),
            Values::Switch if self.key == CROSS_CHAT.key => "on".to_owned(),
            Values::Switch | Values::Whole(_) => "off".to_owned(),
        })
    }

    pub fn help(&self, lang: Lang) -> String {
        t!(lang, &format!("setting-{}", self.key.replace(['.', '_'], "-")))
    }
}

impl Values {
    /// The value as it is stored, if it is allowed.
    pub fn read(&self, typed: &str) -> Option<String> {
        match self {
            Self::Language => read_language(typed).map(|lang| lang.code().to_owned()),
            Self::Switch => read_switch(typed).map(|on| if on { "on" } else { "off" }.to_owned()),
            Self::Whole(range) => {
                typed.parse().ok().filter(|n| range.contains(n)).map(|n: i64| n.to_string())
            }
        }
    }

    /// Every value with its label, where they are few enough for buttons.
    pub fn choices(&self, lang: Lang) -> Vec<(&'static str, String)> {
        match self {
            Self::Language => Lang::ALL.iter().map(|it| (it.code(), it.name().into())).collect(),
            Self::Switch => vec![("on", t!(lang, "on")), ("off", t!(lang, "off"))],
            Self::Whole(_) => Vec::new(),
        }
    }

    pub fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Whole(range) => {
                t!(lang, "values-whole", min = *range.start(), max = *range.end())
            }
            _ => self.choices(lang).iter().map(|(value, _)| *value).collect::<Vec<_>>().join(", "),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::games::{Entrant, Setup};

    #[test]
    fn every_setting_has_help_and_accepts_its_own_default() {
        for setting in all() {
            let default = setting.default(&Community::default());
            assert_eq!(setting.values.read(&default), Some(default), "{}", setting.key);
            assert_ne!(setting.help(Lang::En), setting.help(Lang::Ru));
        }
    }

    #[test]
    fn a_game_starts_at_both_ends_of_each_range() {
        for game in GAMES {
            for Setting { key, values } in game.settings() {
                let Values::Whole(range) = values else { continue };
                for end in [range.start(), range.end()] {
                    let settings = BTreeMap::from([(key.to_string(), end.to_string())]);
                    let started = game.start(Setup {
                        settings: &settings,
                        entrants: (0..game.quick_seats()).map(Entrant::ai).collect(),
                        mode: "",
                        seed: 1,
                    });
                    assert!(started.is_ok_and(|started| started.custom), "{key} = {end}");
                }
            }
        }
    }

    #[test]
    fn a_wrong_key_finds_the_nearest() {
        assert_eq!(find("LANGUAGE").ok().map(|it| it.key), Some("language"));
        assert_eq!(find("langauge").err().map(|it| it.key), Some("language"));
        assert_eq!(find("health").err().map(|it| it.key), Some("duel.health"));
    }
}
