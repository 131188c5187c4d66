//! The ways to play a duel, and who takes which seat in each.

use std::ops::RangeInclusive;

use strum::{EnumString, IntoStaticStr};
use turnstone_games::duel::{Config, Format};
use turnstone_games::{Id, Seat};
use turnstone_render::Lang;
use turnstone_render::duel::{format_name, rival_name};

use super::content;
use super::ladder::locked_text;
use super::profile::Profile;
use crate::game_api::{Choices, Entrant, Key, LobbyMode, ordinal};
use crate::i18n::t;
use crate::model::{Difficulty, PlayerId};

#[derive(Clone, Copy, Default, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Mode {
    #[default]
    Single,
    Rated,
    /// A game night's table: as even as a rated duel, but with no rating, so the AI can fill it.
    Levelled,
    Teams,
    Champion,
    /// Against the rival with this id, which is `None` until one is chosen.
    Ladder(Option<Id>),
}

impl LobbyMode<Profile> for Mode {
    fn parse(stored: &str) -> Self {
        match stored.strip_prefix("ladder:") {
            Some(rival) => Self::Ladder(rival.parse().ok()),
            None => stored.parse().unwrap_or_default(),
        }
    }

    fn to_stored(&self) -> String {
        match self {
            Self::Ladder(Some(rival)) => format!("ladder:{rival}"),
            _ => <&str>::from(self).to_owned(),
        }
    }

    fn seats(&self) -> Option<RangeInclusive<usize>> {
        let seats = self.format().seats();
        Some(usize::from(*seats.start())..=usize::from(*seats.end()))
    }

    fn is_rated(&self) -> bool {
        *self == Self::Rated
    }

    fn difficulty(&self) -> Option<Difficulty> {
        let rules = content::current();
        Some(rules.rivals()[self.rival_in(&rules)?].ai.into())
    }

    fn name(&self, lang: Lang) -> Option<String> {
        (*self != Self::Single).then(|| self.label(lang))
    }

    fn ai_name(&self, lang: Lang) -> Option<String> {
        let rules = content::current();
        Some(rival_name(&rules.rivals()[self.rival_in(&rules)?], lang))
    }

    /// A duel under a server's own rules pays nothing, so nobody there could climb.
    fn has_fixed_rules(&self) -> bool {
        matches!(self, Self::Ladder(_))
    }

    fn next_match(&self, Profile { career, .. }: &Profile, lang: Lang) -> Option<(String, String)> {
        let rules = content::current();
        let (fought, next) = (self.rival_in(&rules)?, career.next_rival(&rules)?);
        let label = t!(lang, "duel-next-rival", name = &rival_name(&rules.rivals()[next], lang));
        (next != fought).then(|| (label, format!("duel rival {}", next + 1)))
    }

    /// On the ladder a word is a rival's number, and the default is the host's next rival.
    fn choose(self, words: &[&str], host: &Profile, lang: Lang) -> Result<Self, String> {
        let Self::Ladder(chosen) = self else {
            let wanted = words.last().map_or(self, |word| Self::parse(word));
            return Ok(if matches!(wanted, Self::Ladder(_) | Self::Levelled) {
                self
            } else {
                wanted
            });
        };
        if chosen.is_some() {
            return Ok(self);
        }
        let rules = content::current();
        let next = host.career.next_rival(&rules).unwrap_or(0);
        let index =
            words.last().and_then(|word| ordinal(word, rules.rivals().len())).unwrap_or(next);
        if !host.career.may_fight(index, &rules) {
            return Err(locked_text(&rules, next, lang));
        }
        Ok(Self::Ladder(Some(rules.rivals()[index].id)))
    }

    fn choices(self, _: &Profile, lang: Lang) -> Option<Choices> {
        if matches!(self, Self::Ladder(_)) {
            return None;
        }
        let key = |mode: Self| Key::new(mode.label(lang), <&str>::from(mode)).ticked(mode == self);
        let keys = [[Self::Single, Self::Rated], [Self::Teams, Self::Champion]]
            .map(|row| row.map(key).into());
        Some(Choices {
            lines: vec![t!(lang, &format!("duel-about-{}", <&str>::from(self)))],
            keys: keys.into(),
        })
    }

    /// The two sides if the duel began now.
    fn line_up(&self, seated: &[(&str, Option<PlayerId>)], lang: Lang) -> Vec<String> {
        let (format, titles) = match self {
            Self::Single | Self::Rated | Self::Levelled | Self::Ladder(_) => return Vec::new(),
            Self::Teams => (self.format(), ["duel-side-first", "duel-side-second"]),
            Self::Champion => (self.format(), ["duel-side-champion", "duel-side-challengers"]),
        };
        let enter =
            |number: usize| Entrant::<()> { party: seated[number].1, ..Entrant::ai(number) };
        let mut entrants: Vec<_> = (0..seated.len()).map(enter).collect();
        self.keep_party_together(&mut entrants);

        let mut sides = [Vec::new(), Vec::new()];
        for (seat, entrant) in (0..).map(Seat).zip(entrants) {
            sides[usize::from(format.side(seat))].push(seated[entrant.number].0);
        }
        let line = |(title, names): (&str, Vec<&str>)| t!(lang, title, names = &names.join(", "));
        titles.into_iter().zip(sides).map(line).collect()
    }
}

impl Mode {
    pub fn format(self) -> Format {
        match self {
            Self::Single | Self::Rated | Self::Levelled | Self::Ladder(_) => Format::Single,
            Self::Teams => Format::Teams,
            Self::Champion => Format::Champion,
        }
    }

    pub fn label(self, lang: Lang) -> String {
        match self {
            Self::Rated => t!(lang, "duel-rated"),
            Self::Levelled => t!(lang, "duel-levelled"),
            Self::Ladder(_) => t!(lang, "duel-ladder-mode"),
            _ => format_name(self.format(), lang),
        }
    }

    /// The rival's index. `None` off the ladder, and if the operator has removed the rival.
    fn rival_in(self, rules: &Config) -> Option<usize> {
        let Self::Ladder(id) = self else { return None };
        rules.rivals().iter().position(|rival| Some(rival.id) == id)
    }

    /// Seats the entrants and configures the duel. AI mages get the strongest human's level.
    pub fn seat(self, config: &mut Config, entrants: &mut [Entrant<Profile>]) {
        self.keep_party_together(entrants);
        config.set_format(self.format());
        config.set_rated(matches!(self, Self::Rated | Self::Levelled));
        let is_alone = entrants.iter().filter(|entrant| entrant.profile.is_some()).count() == 1;
        let rival = self.rival_in(config).filter(|_| is_alone && entrants[0].profile.is_some());
        let is_practice = is_alone && self != Self::Levelled;
        let allows_advice = is_practice && rival.is_none_or(|index| config.rivals()[index].teaches);
        config.set_rival(rival.map_or(0, |index| index as u32 + 1));
        let mut level = 0;
        for (seat, entrant) in (0..).map(Seat).zip(entrants) {
            if let Some(profile @ Profile { career, .. }) = &entrant.profile {
                level = career.level(config).max(level);
                let mut mage = career.entrant(config);
                mage.advised = allows_advice && profile.takes_advice();
                config.enter(seat, mage);
            }
        }
        config.set_ai_level(level);
    }

    /// Orders the entrants so that a party shares a side: the first two seats in a team duel, or
    /// the seats after the champion's.
    fn keep_party_together<P>(self, entrants: &mut [Entrant<P>]) {
        let parties: Vec<_> = entrants.iter().filter_map(|entrant| entrant.party).collect();
        let party = parties
            .iter()
            .copied()
            .find(|party| parties.iter().filter(|it| *it == party).count() > 1);
        let is_member = |entrant: &Entrant<P>| party.is_some() && entrant.party == party;
        match self {
            Self::Teams => entrants.sort_by_key(|entrant| !is_member(entrant)),
            Self::Champion => entrants.sort_by_key(is_member),
            Self::Single | Self::Rated | Self::Levelled | Self::Ladder(_) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_party_is_one_side_wherever_it_sat_in_the_lobby() {
        let order = |mode: Mode, parties: [i64; 4]| {
            let enter = |(number, party)| Entrant::<()> {
                party: Some(PlayerId(party)),
                ..Entrant::ai(number)
            };
            let mut entrants: Vec<_> = (0..).zip(parties).map(enter).collect();
            mode.keep_party_together(&mut entrants);
            entrants.iter().map(|entrant| entrant.number).collect::<Vec<_>>()
        };
        assert_eq!(order(Mode::Teams, [1, 2, 2, 3]), [1, 2, 0, 3]);
        assert_eq!(order(Mode::Teams, [1, 2, 3, 4]), [0, 1, 2, 3]);
        assert_eq!(order(Mode::Champion, [1, 1, 1, 2]), [3, 0, 1, 2]);
    }

    #[test]
    fn a_lobby_is_told_the_sides_that_it_would_start_with() {
        let seated =
            [("Ann", 1), ("Bo", 2), ("Cy", 2)].map(|(name, party)| (name, Some(PlayerId(party))));
        let told = |mode: Mode, count: usize| {
            mode.line_up(&[&seated[..count], &[("free seat", None)]].concat(), Lang::En)
        };
        assert_eq!(told(Mode::Teams, 3), ["🔴 Red team: Bo, Cy", "🔵 Blue team: Ann, free seat"]);
        assert_eq!(told(Mode::Champion, 2), ["👑 Champion: Ann", "⚔️ Challengers: Bo, free seat"]);
        assert_eq!(told(Mode::Rated, 2), [""; 0]);
    }
}
