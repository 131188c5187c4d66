//! The types of setting values, and how each is parsed, stored, shown and offered on buttons.

use std::num::NonZeroU64;

use turnstone_render::Lang;

use super::{Template, channels, zones};
use crate::chat::{Chat, clip, disable_mentions};
use crate::game_api::Named;
use crate::i18n::t;

/// A number's outer buttons change it by this many steps.
const BIG_STEP: f64 = 5.0;

#[derive(Clone, Copy)]
pub enum Values {
    Language,
    Switch,
    /// A number in a range. `step` is how much one button changes it.
    Number {
        min: f64,
        max: f64,
        step: f64,
        whole: bool,
    },
    /// One of these words, each labelled by the message `value-WORD`.
    Word(&'static [&'static str]),
    /// This word, or one of the game's maps.
    Map(&'static str),
    Channels,
    /// A channel, or `off`. Only the admin's current channel is accepted, so that it cannot belong
    /// to another server.
    Channel,
    /// The IANA name of a time zone.
    TimeZone,
    /// The id of a role, or `off`.
    Role,
    /// Text that fits the template, or `off`.
    Text(Template),
}

/// The context needed to parse a value or to offer choices.
pub struct Context<'a> {
    pub chat: &'a Chat,
    /// The id of the channel that the admin is in.
    pub here: &'a str,
    /// The setting's value now.
    pub current: &'a str,
    /// The maps of the setting's game.
    pub maps: &'a [Named],
    pub lang: Lang,
}

pub fn read_language(typed: &str) -> Option<Lang> {
    let typed = typed.to_lowercase();
    let by_name = Lang::all().into_iter().find(|lang| lang.name().to_lowercase() == typed);
    by_name.or_else(|| Lang::from_tag(&typed)).or((typed == "russian").then_some(Lang::Ru))
}

pub fn read_switch(typed: &str) -> Option<bool> {
    match typed.to_lowercase().as_str() {
        "on" | "yes" | "true" | "1" | "вкл" | "да" => Some(true),
        "off" | "no" | "false" | "0" | "выкл" | "нет" => Some(false),
        _ => None,
    }
}

/// Parses a number. A comma is a decimal point, except in a whole number such as `1,000`.
fn read_number(typed: &str, whole: bool) -> Option<f64> {
    let typed = typed.trim_end_matches(['%', ' ']);
    let groups = whole && typed.split_once(',').is_some_and(|(_, rest)| rest.len() == 3);
    typed.replace(',', if groups { "" } else { "." }).parse().ok()
}

/// Formats a number with at most three decimals, which is all that a game keeps.
fn number_text(number: f64) -> String {
    ((number * 1000.0).round() / 1000.0).abs().to_string()
}

impl Values {
    pub const fn whole(min: u32, max: u32, step: u32) -> Self {
        Self::Number { min: min as f64, max: max as f64, step: step as f64, whole: true }
    }

    pub const fn decimal(min: u32, max: u32, step: f64) -> Self {
        Self::Number { min: min as f64, max: max as f64, step, whole: false }
    }

    /// Parses typed text into the stored value. The error holds a reason only if describing the
    /// allowed values would not explain the refusal.
    pub fn read(&self, typed: &str, context: &Context<'_>) -> Result<String, Option<String>> {
        let is_off = read_switch(typed) == Some(false);
        let value = match *self {
            Self::Language => read_language(typed).map(|lang| lang.code().to_owned()),
            Self::Switch => read_switch(typed).map(|on| if on { "on" } else { "off" }.to_owned()),
            Self::Number { min, max, whole, .. } => read_number(typed, whole)
                .filter(|n: &f64| (min..=max).contains(n) && (!whole || n.fract() == 0.0))
                .map(number_text),
            Self::Word(_) | Self::Map(_) => {
                let typed = typed.to_lowercase();
                let mut choices =
                    Lang::all().into_iter().flat_map(|lang| self.words(context.maps, lang));
                let is_meant = |name: &str| name.to_lowercase() == typed;
                choices.find(|(word, label)| is_meant(word) || is_meant(label)).map(|it| it.0)
            }
            Self::Channels => channels::read(typed, context),
            Self::TimeZone => return zones::read(typed, context.lang).map_err(Some),
            Self::Channel | Self::Role | Self::Text(_) if is_off => Some("off".to_owned()),
            Self::Role => {
                let id = typed.trim_start_matches("<@&").trim_end_matches('>');
                id.parse::<NonZeroU64>().ok().map(|id| id.to_string())
            }
            Self::Channel => {
                channels::is_here(typed).then(|| channels::format_place(&context.chat.place))
            }
            Self::Text(template) => return template.read(typed, context.lang).map_err(Some),
        };
        value.ok_or(None)
    }

    /// The value and the label of each button to offer.
    pub fn choices(&self, context: &Context<'_>) -> Vec<(String, String)> {
        let lang = context.lang;
        match *self {
            Self::Number { min, max, step, .. } => {
                let now = context.current.parse().unwrap_or(min);
                let near =
                    [-BIG_STEP, -1.0, 1.0, BIG_STEP].map(|n| (now + n * step).clamp(min, max));
                let mut near: Vec<_> = near.into_iter().filter(|&it| it != now).collect();
                near.dedup();
                let choice = |value: String| (value.clone(), t!(lang, "set-to", value = &value));
                near.into_iter().map(number_text).map(choice).collect()
            }
            Self::Channels => channels::choices(context),
            Self::Channel => vec![("here".to_owned(), t!(lang, "channel-here"))],
            Self::TimeZone => zones::choices(),
            _ => self.words(context.maps, lang),
        }
    }

    /// Like [`Self::choices`], for a list that typing narrows down, and that may so be long.
    pub fn suggestions(&self, context: &Context<'_>) -> Vec<(String, String)> {
        match self {
            Self::TimeZone => zones::all(),
            _ => self.choices(context),
        }
    }

    fn words(&self, maps: &[Named], lang: Lang) -> Vec<(String, String)> {
        let named = |word: &str| (word.to_owned(), t!(lang, &format!("value-{word}")));
        match *self {
            Self::Language => {
                Lang::all().into_iter().map(|it| (it.code().into(), it.name())).collect()
            }
            Self::Switch => ["on", "off"].map(|word| (word.to_owned(), t!(lang, word))).into(),
            Self::Word(words) => words.iter().map(|word| named(word)).collect(),
            Self::Map(any) => {
                let maps = maps.iter().map(|map| (map.key.clone(), map.title(lang).to_owned()));
                [named(any)].into_iter().chain(maps).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn describe(&self, maps: &[Named], lang: Lang) -> String {
        match *self {
            Self::Number { min, max, whole, .. } => {
                let key = if whole { "values-whole" } else { "values-decimal" };
                t!(lang, key, min = &number_text(min), max = &number_text(max))
            }
            Self::Channels => t!(lang, "values-channels"),
            Self::Channel => t!(lang, "values-channel"),
            Self::TimeZone => t!(lang, "values-zone"),
            Self::Role => t!(lang, "values-role"),
            Self::Text(template) => template.describe(lang),
            _ => Vec::from_iter(self.words(maps, lang).into_iter().map(|it| it.0)).join(", "),
        }
    }

    /// The label of a stored value's button, if it has one.
    pub fn label(&self, value: &str, maps: &[Named], lang: Lang) -> Option<String> {
        match self {
            Self::Channels if value == channels::ALL => Some(t!(lang, "channels-all")),
            Self::Channel | Self::Role | Self::Text(_) if value == "off" => Some(t!(lang, "off")),
            _ => self.words(maps, lang).into_iter().find(|it| it.0 == value).map(|it| it.1),
        }
    }

    /// Formats a stored value for a message in `chat`.
    pub fn show(&self, value: &str, chat: &Chat, lang: Lang) -> String {
        match self {
            Self::Channels => channels::show(value, chat, lang),
            Self::Channel => channels::show_place(value, chat, lang),
            Self::TimeZone => zones::show(value),
            Self::Text(_) => disable_mentions(value),
            _ => clip(value, 32),
        }
    }
}
