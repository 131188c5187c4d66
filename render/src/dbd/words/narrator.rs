//! A view, a language and what each player may be called.

use turnstone_games::Seat;
use turnstone_games::dbd::{Health, KILLER, LINK_METRES, Role, SurvivorView, View, You, ZoneId};

use super::terms::{place_phrase, zone_name};
use super::{say, short_name};
use crate::paint::Font;
use crate::words::{in_language, one_line_name};
use crate::{Arg, Lang, Name};

/// The only way from `names` to a sentence or a picture, so that one check keeps the killer secret.
pub(in crate::dbd) struct Narrator<'a> {
    pub view: &'a View,
    pub lang: Lang,
    names: Vec<String>,
}

impl<'a> Narrator<'a> {
    /// As long as chat platforms allow.
    pub(super) const FULL_NAME: usize = 32;
    /// For lists, where names recur and must leave room for the facts.
    pub(super) const SHORT_NAME: usize = 14;

    /// Each name is put on one line, and cut to `longest` characters.
    pub(super) fn for_text(view: &'a View, names: &[Name], lang: Lang, longest: usize) -> Self {
        Self::new(view, names, lang, |name| one_line_name(name, longest))
    }

    pub fn for_picture(view: &'a View, names: &[Name], lang: Lang, font: &Font) -> Self {
        Self::new(view, names, lang, |name| short_name(&name.drawable(font), Self::FULL_NAME))
    }

    fn new(view: &'a View, names: &[Name], lang: Lang, spell: impl Fn(&Name) -> String) -> Self {
        // The survivors' names would give the killer away, as the one who is missing.
        let names = if view.killer_enters_in.is_some() { &[] } else { names };
        let name = |seat: usize| {
            let spelt = names.get(seat).map(&spell).filter(|name| !name.is_empty());
            spelt.unwrap_or_else(|| match seat {
                0 => say(lang, "role-killer", &[]),
                _ => say(lang, "unnamed", &[("number", seat.into())]),
            })
        };
        Self { view, lang, names: (0..=view.survivors.len()).map(name).collect() }
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.names[seat.index()]
    }

    pub fn you(&self) -> Option<&'a You> {
        self.view.you.as_ref()
    }

    pub fn survivor(&self) -> Option<&'a SurvivorView> {
        match &self.you()?.role {
            Role::Survivor(survivor) => Some(survivor),
            Role::Killer(_) => None,
        }
    }

    pub fn is_killer(&self) -> bool {
        self.view.seat == Some(KILLER)
    }

    pub fn alive(&self) -> usize {
        self.view.survivors.iter().filter(|card| card.health != Health::Dead).count()
    }

    pub fn say(&self, key: &str, args: &[(&str, Arg<'_>)]) -> String {
        say(self.lang, key, args)
    }

    pub fn word(&self, key: &str) -> String {
        self.say(key, &[])
    }

    /// A sentence with one number, `$n`.
    pub fn count<'n>(&self, key: &str, number: impl Into<Arg<'n>>) -> String {
        self.say(key, &[("n", number.into())])
    }

    /// The viewer's side's wording of `key`.
    pub fn sided(&self, key: &str) -> String {
        format!("{key}-{}", if self.is_killer() { "killer" } else { "survivor" })
    }

    /// Such as "Mill".
    pub fn place(&self, zone: ZoneId) -> String {
        zone_name(&self.view.map.zone(zone).key, &self.view.map.places, self.lang)
    }

    /// Such as "at the Mill".
    pub fn at(&self, zone: ZoneId) -> String {
        let key = &self.view.map.zone(zone).key;
        match self.view.map.places.get(key).map(|place| &place.at) {
            Some(Some(at)) => in_language(at, self.lang),
            Some(None) => say(self.lang, "at-unknown", &[("place", (&self.place(zone)).into())]),
            None => place_phrase(key, self.lang),
        }
    }

    pub fn metres_between(&self, from: ZoneId, to: ZoneId) -> u32 {
        self.view.map.distance(from, to) * LINK_METRES
    }
}
