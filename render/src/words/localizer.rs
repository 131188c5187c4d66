//! Looks up a co-operative game's sentences for one reader, who is addressed as "you".

use turnstone_games::Seat;

use super::{Arg, Catalog, Lang, one_line_name};
use crate::Name;

pub(crate) struct Localizer<'a> {
    /// The catalogue must have the key `unnamed`, which names a player by the seat number `$n`.
    pub catalog: &'static Catalog,
    pub lang: Lang,
    pub names: &'a [Name],
    pub longest_name: usize,
    /// The seat that is addressed as "you". `None` on a shared board.
    pub reader: Option<Seat>,
}

impl Localizer<'_> {
    pub fn name(&self, seat: Seat) -> String {
        let name = self.names.get(seat.index()).map(|name| one_line_name(name, self.longest_name));
        name.filter(|name| !name.is_empty())
            .unwrap_or_else(|| self.say("unnamed", &[("n", (seat.index() + 1).into())]))
    }

    pub fn is_you(&self, seat: Seat) -> bool {
        self.reader == Some(seat)
    }

    pub fn say(&self, key: &str, args: &[(&str, Arg<'_>)]) -> String {
        self.catalog.get(self.lang, key, args)
    }

    pub fn word(&self, key: &str) -> String {
        self.say(key, &[])
    }

    /// A sentence about a player, in the second person if they are the one who reads it.
    pub fn about(&self, seat: Seat, key: &str, args: &[(&str, Arg<'_>)]) -> String {
        let (name, who) = (self.name(seat), if self.is_you(seat) { "you" } else { "other" });
        self.say(key, &[&[("name", (&name).into()), ("who", who.into())], args].concat())
    }
}
