//! What the host chooses: location, difficulty, mode and variation.

use std::fmt;

use turnstone_games::Id;
use turnstone_games::raid::base::Base;
use turnstone_games::raid::{Config, Difficulty, Mode, Variation};
use turnstone_render::Lang;
use turnstone_render::raid::{Thing, difficulty_name, mode_name, title, variation_text};

use super::{CONTENT, RULES};
use crate::games::{Choices, Key};
use crate::words::t;

pub const DIFFICULTIES: [(&str, Difficulty); 4] = [
    ("easy", Difficulty::Easy),
    ("normal", Difficulty::Normal),
    ("hard", Difficulty::Hard),
    ("nightmare", Difficulty::Nightmare),
];
/// The normal mode has another word here, because a difficulty has that one.
pub const MODES: [(&str, Mode); 2] = [("boss", Mode::Normal), ("endless", Mode::Endless)];

/// A lobby stores it as its four words.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    location: Id,
    difficulty: Difficulty,
    mode: Mode,
    variation: usize,
}

impl Plan {
    /// The stored plan if this host may lead it, and else their next challenge.
    pub fn read(stored: &str, host: &Base) -> Self {
        if let Some(plan) =
            Self::parse(stored).filter(|it| host.may_enter(it.location, it.difficulty, &RULES))
        {
            return plan;
        }
        let to_clear = host.prospect(&RULES).still_to_clear.into_iter();
        let open = to_clear.filter(|&(at, difficulty)| host.may_enter(at, difficulty, &RULES));
        let next = open.min_by_key(|&(_, difficulty)| difficulty);
        let (location, difficulty) = next.unwrap_or((RULES.locations[0], host.difficulty));
        Self { location, difficulty, mode: Mode::Normal, variation: 0 }
    }

    pub fn parse(stored: &str) -> Option<Self> {
        let first = Self {
            location: RULES.locations[0],
            difficulty: Difficulty::Easy,
            mode: Mode::Normal,
            variation: 0,
        };
        stored.split(' ').try_fold(first, Self::with)
    }

    pub fn amend(self, words: &[&str], host: &Base, lang: Lang) -> Result<Self, String> {
        let plan = words.iter().try_fold(self, |plan, word| plan.with(word));
        let plan = plan.ok_or_else(|| t!(lang, "raid-no-such-choice"))?;
        plan.obstacle(host, lang).map_or(Ok(plan), Err)
    }

    pub fn name(self, lang: Lang) -> String {
        format!(
            "{} · {}",
            title(Thing::Location, self.location, lang),
            difficulty_name(self.difficulty, lang)
        )
    }

    fn obstacle(&self, host: &Base, lang: Lang) -> Option<String> {
        if self.difficulty > host.difficulty {
            let easier = Difficulty::ALL.into_iter().rfind(|&it| it < self.difficulty)?;
            let (wanted, needed) =
                (difficulty_name(self.difficulty, lang), difficulty_name(easier, lang));
            return Some(t!(lang, "raid-difficulty-locked", wanted = &wanted, needed = &needed));
        }
        if host.may_enter(self.location, self.difficulty, &RULES) {
            return None;
        }
        let &earlier = RULES.locations.iter().take_while(|&&it| it != self.location).last()?;
        let [wanted, needed] = [self.location, earlier].map(|it| title(Thing::Location, it, lang));
        Some(t!(lang, "raid-location-locked", wanted = &wanted, needed = &needed))
    }

    fn with(mut self, word: &str) -> Option<Self> {
        if let Some(&location) = RULES.locations.iter().find(|it| it.as_str() == word) {
            self.variation = if location == self.location { self.variation } else { 0 };
            self.location = location;
        } else if let Some(&(_, difficulty)) = DIFFICULTIES.iter().find(|(it, _)| *it == word) {
            self.difficulty = difficulty;
        } else if let Some(&(_, mode)) = MODES.iter().find(|(it, _)| *it == word) {
            self.mode = mode;
        } else {
            self.variation = self.variations().iter().position(|it| it.id.as_str() == word)?;
        }
        Some(self)
    }

    fn variations(&self) -> &'static [Variation] {
        let location = CONTENT.locations.iter().find(|it| it.id == self.location);
        location.map_or(&[], |location| &location.variations)
    }

    pub fn apply(self, config: &mut Config) {
        Self {
            location: config.location,
            difficulty: config.difficulty,
            mode: config.mode,
            variation: config.variation,
        } = self;
    }

    pub fn choices(self, host: &Base, lang: Lang) -> Choices {
        let key = |word: &str, label: String| match self.amend(&[word], host, lang) {
            Ok(plan) => Key::new(label, word).ticked(plan == self),
            Err(_) => Key::new(format!("🔒 {label}"), word),
        };
        let named = |thing, id: Id| key(id.as_str(), title(thing, id, lang));
        let locations: Vec<_> =
            RULES.locations.iter().map(|&id| named(Thing::Location, id)).collect();
        let mut keys: Vec<Vec<_>> =
            locations.chunks(locations.len().div_ceil(2)).map(Vec::from).collect();
        keys.extend([
            DIFFICULTIES.map(|(word, it)| key(word, difficulty_name(it, lang))).into(),
            MODES.map(|(word, it)| key(word, mode_name(it, lang))).into(),
            self.variations().iter().map(|it| named(Thing::Variation, it.id)).collect(),
        ]);

        let variation = self.variations()[self.variation].id;
        let lines = vec![
            format!("📍 {}", self.name(lang)),
            format!(
                "{}: {}",
                title(Thing::Variation, variation, lang),
                variation_text(variation, lang)
            ),
            t!(
                lang,
                if self.mode == Mode::Endless { "raid-plan-endless" } else { "raid-plan-boss" }
            ),
        ];
        Choices { lines, keys }
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (difficulty, mode) =
            (DIFFICULTIES[self.difficulty as usize].0, MODES[self.mode as usize].0);
        write!(f, "{} {difficulty} {mode} {}", self.location, self.variations()[self.variation].id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cleared(locations: &[&str]) -> Base {
        let mut base = Base { difficulty: Difficulty::Normal, ..Base::default() };
        let stars = |name: &&str| (name.parse().unwrap(), [(Difficulty::Easy, 3)].into());
        base.career.best_stars = locations.iter().map(stars).collect();
        base
    }

    #[test]
    fn the_default_is_the_easiest_thing_still_to_clear() {
        assert_eq!(Plan::read("", &Base::default()).to_string(), "hospital easy boss day_shift");
        assert_eq!(Plan::read("", &cleared(&["hospital"])).to_string(), "mall easy boss weekday");
        let all = cleared(&["hospital", "mall", "garages", "factory", "metro"]);
        assert_eq!(Plan::read("", &all).to_string(), "hospital normal boss day_shift");
    }

    #[test]
    fn each_location_and_difficulty_is_unlocked_by_the_one_before() {
        let host = cleared(&["hospital"]);
        let amend = |words: &[&str]| Plan::read("", &host).amend(words, &host, Lang::En);
        let plan = amend(&["hospital", "normal", "endless", "night_shift"]).unwrap();
        assert_eq!(Plan::read(&plan.to_string(), &host), plan);
        assert_eq!(Plan::read(&plan.to_string(), &Base::default()).difficulty, Difficulty::Easy);
        assert!(amend(&["garages"]).unwrap_err().contains("Mall"));
        assert!(amend(&["hard"]).unwrap_err().contains("Normal"));
        assert!(amend(&["night_shift"]).is_err(), "it is not the mall's");
    }
}
