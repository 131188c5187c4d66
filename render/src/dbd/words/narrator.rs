//! A view, a language and what each player may be called.

use turnstone_games::Seat;
use turnstone_games::dbd::{Hatch, Health, KILLER, LINK_METRES, SurvivorView, View, You, ZoneId};

use super::terms::{place_phrase, zone_name};
use super::wares::killer_name;
use super::{say, short_name};
use crate::paint::Font;
use crate::words::{in_language, one_line_name};
use crate::{Arg, Lang, Name};

/// The only way from `names` to a sentence or a picture, so that one check keeps the killer secret.
pub(in crate::dbd) struct Narrator<'a> {
    pub view: &'a View,
    pub lang: Lang,
    names: Vec<String>,
    /// Without the mark of the AI.
    bare_names: Vec<String>,
    titled: Vec<bool>,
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
        let is_ai = |seat: usize| view.looks[seat].is_ai && view.killer_enters_in.is_none();
        let name = |seat: usize| {
            let spelt = names.get(seat).map(&spell).filter(|name| !name.is_empty());
            match (seat, view.killer, spelt) {
                (0, Some(killer), _) if is_ai(seat) => killer_name(killer.kind, lang),
                _ if is_ai(seat) => say(lang, &format!("character-{seat}"), &[]),
                (_, _, Some(spelt)) => spelt,
                (0, _, None) => say(lang, "role-killer", &[]),
                _ => say(lang, "unnamed", &[("number", seat.into())]),
            }
        };
        let bare_names: Vec<_> = (0..=view.survivors.len()).map(name).collect();
        let marked = |(seat, name): (usize, &String)| match is_ai(seat) {
            true => say(lang, "marked-as-ai", &[("name", name.into())]),
            false => name.clone(),
        };
        let titled = names.iter().map(|name| name.has_title).collect();
        let names = bare_names.iter().enumerate().map(marked).collect();
        Self { view, lang, names, bare_names, titled }
    }

    pub fn has_title(&self, seat: Seat) -> bool {
        self.titled.get(seat.index()) == Some(&true)
    }

    /// For where the AI is marked by a sign.
    pub fn bare_name(&self, seat: Seat) -> &str {
        &self.bare_names[seat.index()]
    }

    /// Which killer it is, once the viewer may know.
    pub fn killer_title(&self) -> String {
        let known = self.view.killer.map(|killer| killer_name(killer.kind, self.lang));
        known.unwrap_or_else(|| self.word("role-killer"))
    }

    pub fn knows_open_hatch(&self, zone: ZoneId) -> bool {
        self.you().is_some_and(|you| you.known(zone).hatch == Some(Hatch::Open))
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.names[seat.index()]
    }

    pub fn you(&self) -> Option<&'a You> {
        self.view.you.as_ref()
    }

    pub fn survivor(&self) -> Option<&'a SurvivorView> {
        self.you()?.survivor()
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
