//! A view, a language and what each player may be called.

use std::ops::Deref;

use turnstone_games::Id;
use turnstone_games::bestiary::Rank;
use turnstone_games::raid::{Device, Pack, Player, View};

use super::terms::{pack_letter, title_in};
use super::{CATALOG, Thing, count, joined};
use crate::words::Localizer;
use crate::{Arg, Lang, Name};

/// Six names must leave room for the facts.
const LONGEST_NAME: usize = 16;

pub(super) struct Narrator<'a> {
    pub view: &'a View,
    localizer: Localizer<'a>,
}

impl<'a> Deref for Narrator<'a> {
    type Target = Localizer<'a>;

    fn deref(&self) -> &Localizer<'a> {
        &self.localizer
    }
}

impl<'a> Narrator<'a> {
    pub fn new(view: &'a View, names: &'a [Name], lang: Lang) -> Self {
        let reader = view.own.as_ref().map(|own| own.seat);
        let localizer =
            Localizer { catalog: &CATALOG, lang, names, longest_name: LONGEST_NAME, reader };
        Self { view, localizer }
    }

    pub fn you(&self) -> Option<&'a Player> {
        self.view.me()
    }

    pub fn count<'n>(&self, key: &str, number: impl Into<Arg<'n>>) -> String {
        count(self.lang, key, number)
    }

    /// A sentence with one variable, which is text.
    pub fn fill(&self, key: &str, variable: &str, text: &str) -> String {
        self.say(key, &[(variable, text.into())])
    }

    pub fn title(&self, thing: Thing, id: Id) -> String {
        title_in(&self.view.config, thing, id, self.lang)
    }

    pub fn location(&self) -> String {
        self.title(Thing::Location, self.view.location().id)
    }

    pub fn kind(&self, id: Id) -> String {
        self.title(Thing::Creature, id)
    }

    pub fn sector(&self, id: Id) -> String {
        self.title(Thing::Sector, id)
    }

    /// The floor, building or station that a sector is part of.
    pub fn area(&self, sector: Id) -> Id {
        let place = self.view.location().sectors.iter().find(|place| place.id == sector);
        place.map_or(sector, |place| place.area)
    }

    pub fn sectors(&self, ids: impl IntoIterator<Item = Id>) -> String {
        joined(ids.into_iter().map(|id| self.sector(id)), ", ")
    }

    /// Such as "A Walker", as on the board and on buttons.
    pub fn pack(&self, pack: &Pack) -> String {
        format!("{} {}", pack_letter(self.view, pack.id), self.kind(pack.kind))
    }

    /// Such as "Walker (A)": at the head of a sentence the letter would read as a word.
    pub fn mention(&self, pack: &Pack) -> String {
        format!("{} ({})", self.kind(pack.kind), pack_letter(self.view, pack.id))
    }

    /// Such as " ×4". A boss needs none.
    pub fn headcount(&self, pack: &Pack) -> String {
        let is_unique = pack.count == 1 && self.view.creature(pack).rank != Rank::Common;
        if is_unique { String::new() } else { format!(" ×{}", pack.count) }
    }

    pub fn device(&self, device: Device) -> String {
        match device {
            Device::Heal(amount) => self.count("device-heal", amount),
            Device::Floodlights => self.word("device-floodlights"),
            Device::Shock(_) => self.word("device-shock"),
            Device::Stun(rounds) => self.count("device-stun", rounds),
        }
    }
}
