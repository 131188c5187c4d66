//! A raid's plan, which the lobby's host chooses: location, difficulty, mode, variation and twist.

use std::fmt;
use std::sync::Arc;

use turnstone_games::Id;
use turnstone_games::raid::base::Base;
use turnstone_games::raid::{Config, Difficulty, Location, Mode, Variation};
use turnstone_render::Lang;
use turnstone_render::raid::{Thing, affinity_text, difficulty_name, mode_name, text_at, title_at};

use super::content::{self, RaidContent};
use super::plan_words::{DIFFICULTIES, MODES, TWISTS, WEEKLY};
use super::weekly;
use crate::game_api::{Choices, Key, LobbyMode};
use crate::i18n::t;
use crate::model;

pub fn locations() -> Vec<String> {
    content::current().rules.all_locations().iter().map(Id::to_string).collect()
}

/// The options of one raid. A lobby stores them as four words, and a fifth for the twist.
#[derive(Clone)]
pub struct Plan {
    /// The content that the plan was parsed against, in which its location and variation exist.
    raids: Arc<RaidContent>,
    location: Id,
    difficulty: Difficulty,
    mode: Mode,
    variation: usize,
    /// It has the twist of the week in which it starts.
    is_weekly: bool,
}

/// The plan that a lobby has stored, if it has one and the current content still knows it.
pub struct LobbyPlan {
    pub raids: Arc<RaidContent>,
    plan: Option<Plan>,
}

impl LobbyPlan {
    /// The stored plan if the host has unlocked it, or else the raid that their base suggests.
    pub fn plan_for_host(self, host: &Base) -> Plan {
        let rules = &self.raids.rules;
        if let Some(plan) = self.plan.filter(|it| host.may_enter(it.location, it.difficulty, rules))
        {
            return plan;
        }
        let (location, difficulty) = host.suggestion(rules);
        Plan { location, difficulty, ..Plan::first(&self.raids) }
    }
}

impl LobbyMode<Base> for LobbyPlan {
    fn parse(stored: &str) -> Self {
        let raids = content::current();
        Self { plan: Plan::parse(stored, &raids), raids }
    }

    fn to_stored(&self) -> String {
        self.plan.as_ref().map(Plan::to_string).unwrap_or_default()
    }

    fn name(&self, lang: Lang) -> Option<String> {
        self.plan.as_ref().map(|plan| plan.name(lang))
    }

    fn difficulty(&self) -> Option<model::Difficulty> {
        Some(match self.plan.as_ref().map_or(Difficulty::Easy, |plan| plan.difficulty) {
            Difficulty::Easy => model::Difficulty::Easy,
            Difficulty::Normal => model::Difficulty::Normal,
            Difficulty::Hard => model::Difficulty::Hard,
            Difficulty::Nightmare => model::Difficulty::Extreme,
        })
    }

    fn choose(self, words: &[&str], host: &Base, lang: Lang) -> Result<Self, String> {
        let plan = self.plan_for_host(host).amend(words, host, lang)?;
        Ok(Self { raids: Arc::clone(&plan.raids), plan: Some(plan) })
    }

    fn choices(self, host: &Base, lang: Lang) -> Option<Choices> {
        Some(self.plan_for_host(host).choices(host, lang))
    }
}

impl Plan {
    fn first(raids: &Arc<RaidContent>) -> Self {
        Self {
            raids: Arc::clone(raids),
            location: raids.rules.locations[0],
            difficulty: Difficulty::Easy,
            mode: Mode::Normal,
            variation: 0,
            is_weekly: false,
        }
    }

    /// Parses a stored plan. If a reload has removed its variation, the location's first is used.
    pub fn parse(stored: &str, raids: &Arc<RaidContent>) -> Option<Self> {
        let mut words = stored.split(' ');
        let plan = words.by_ref().take(3).try_fold(Self::first(raids), Self::with)?;
        Some(words.fold(plan, |plan, word| plan.clone().with(word).unwrap_or(plan)))
    }

    pub fn amend(self, words: &[&str], host: &Base, lang: Lang) -> Result<Self, String> {
        let plan = words.iter().try_fold(self, |plan, word| plan.with(word));
        let plan = plan.ok_or_else(|| t!(lang, "raid-no-such-choice"))?;
        plan.obstacle(host, lang).map_or(Ok(plan), Err)
    }

    pub fn name(&self, lang: Lang) -> String {
        let place = self.title(Thing::Location, self.location, lang);
        let twist = self.twist().map(|id| format!(" · 🌀 {}", self.title(Thing::Twist, id, lang)));
        format!("{place} · {}{}", difficulty_name(self.difficulty, lang), twist.unwrap_or_default())
    }

    fn twist(&self) -> Option<Id> {
        weekly::twist(&self.raids.config).filter(|_| self.is_weekly)
    }

    fn title(&self, thing: Thing, id: Id, lang: Lang) -> String {
        let sites =
            if thing == Thing::Location { &self.raids.config.locations } else { self.site() };
        title_at(sites, thing, id, lang)
    }

    fn obstacle(&self, host: &Base, lang: Lang) -> Option<String> {
        let rules = &self.raids.rules;
        if self.difficulty > host.hardest() {
            let easier = Difficulty::ALL.into_iter().rfind(|&it| it < self.difficulty)?;
            let (wanted, needed) =
                (difficulty_name(self.difficulty, lang), difficulty_name(easier, lang));
            return Some(t!(lang, "raid-difficulty-locked", wanted = &wanted, needed = &needed));
        }
        if host.may_enter(self.location, self.difficulty, rules) {
            return None;
        }
        let &earlier = rules.locations.iter().take_while(|&&it| it != self.location).last()?;
        let [wanted, needed] =
            [self.location, earlier].map(|it| self.title(Thing::Location, it, lang));
        Some(t!(lang, "raid-location-locked", wanted = &wanted, needed = &needed))
    }

    fn with(mut self, word: &str) -> Option<Self> {
        let mut locations = self.raids.config.locations.iter().map(|site| site.id);
        if let Some(location) = locations.find(|it| it.as_str() == word) {
            self.variation = if location == self.location { self.variation } else { 0 };
            self.location = location;
        } else if let Some(&(_, difficulty)) = DIFFICULTIES.iter().find(|(it, _)| *it == word) {
            self.difficulty = difficulty;
        } else if let Some(&(_, mode)) = MODES.iter().find(|(it, _)| *it == word) {
            self.mode = mode;
        } else if let Some(at) = self.variations().iter().position(|it| it.id.as_str() == word) {
            self.variation = at;
        } else {
            self.is_weekly = TWISTS.iter().find(|(it, _)| *it == word)?.1;
        }
        Some(self)
    }

    fn site(&self) -> &[Location] {
        let site = self.raids.config.locations.iter().find(|it| it.id == self.location);
        site.map(std::slice::from_ref).unwrap_or_default()
    }

    fn variations(&self) -> &[Variation] {
        self.site().first().map_or(&[], |site| &site.variations)
    }

    pub fn apply(self, config: &mut Config) {
        config.twist = self.twist();
        Self {
            location: config.location,
            difficulty: config.difficulty,
            mode: config.mode,
            variation: config.variation,
            ..
        } = self;
    }

    pub fn choices(self, host: &Base, lang: Lang) -> Choices {
        let key = |word: &str, label: String| match self.clone().amend(&[word], host, lang) {
            Ok(plan) => Key::new(label, word).ticked(plan.to_string() == self.to_string()),
            Err(_) => Key::new(format!("🔒 {label}"), word),
        };
        let named = |thing, id: Id| key(id.as_str(), self.title(thing, id, lang));
        let locations: Vec<_> = self
            .raids
            .rules
            .all_locations()
            .into_iter()
            .map(|id| named(Thing::Location, id))
            .collect();
        // One button turns the twist on and off.
        let twist = weekly::twist(&self.raids.config).map(|id| {
            let label = format!("🌀 {}", self.title(Thing::Twist, id, lang));
            Key::new(label, TWISTS[usize::from(!self.is_weekly)].0).ticked(self.is_weekly)
        });
        let mut keys: Vec<Vec<_>> =
            locations.chunks(locations.len().div_ceil(2)).map(Vec::from).collect();
        keys.extend([
            DIFFICULTIES.map(|(word, it)| key(word, difficulty_name(it, lang))).into(),
            MODES
                .map(|(word, it)| key(word, mode_name(it, lang)))
                .into_iter()
                .chain(twist)
                .collect(),
            self.variations().iter().map(|it| named(Thing::Variation, it.id)).collect(),
        ]);

        let variation = self.variations()[self.variation].id;
        let mut lines = vec![
            format!("📍 {}", self.name(lang)),
            format!(
                "{}: {}",
                self.title(Thing::Variation, variation, lang),
                text_at(self.site(), Thing::Variation, variation, lang)
            ),
            t!(
                lang,
                if self.mode == Mode::Endless { "raid-plan-endless" } else { "raid-plan-boss" }
            ),
        ];
        lines.extend(self.site().first().and_then(|site| affinity_text(site, lang)));
        lines.extend(weekly::line(&self.raids.config, self.is_weekly, lang));
        Choices { lines, keys }
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (difficulty, mode) =
            (DIFFICULTIES[self.difficulty as usize].0, MODES[self.mode as usize].0);
        write!(
            f,
            "{} {difficulty} {mode} {}",
            self.location,
            self.variations()[self.variation].id
        )?;
        if self.is_weekly { write!(f, " {WEEKLY}") } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(stored: &str, host: &Base) -> Plan {
        LobbyPlan::parse(stored).plan_for_host(host)
    }

    fn cleared(locations: &[&str]) -> Base {
        let mut base = Base { difficulty: Difficulty::Normal, ..Base::default() };
        let stars = |name: &&str| (name.parse().unwrap(), [(Difficulty::Easy, 3)].into());
        base.career.best_stars = locations.iter().map(stars).collect();
        base
    }

    #[test]
    fn the_default_is_the_easiest_thing_still_to_clear() {
        assert_eq!(read("", &Base::default()).to_string(), "hospital easy boss day_shift");
        assert_eq!(read("", &cleared(&["hospital"])).to_string(), "mall easy boss weekday");
        let all = cleared(&["hospital", "mall", "garages", "factory", "metro"]);
        assert_eq!(read("", &all).to_string(), "hospital normal boss day_shift");
    }

    #[test]
    fn the_twist_of_the_week_is_turned_on_and_off_and_goes_into_the_raid() {
        let host = Base::default();
        let weekly = read("", &host).amend(&["normal", "weekly"], &host, Lang::En).unwrap();
        let stored = read(&weekly.to_string(), &host);
        assert_eq!(stored.to_string(), "hospital normal boss day_shift weekly");
        let mut config = Config::default();
        stored.clone().apply(&mut config);
        assert!(config.twist.is_some() && config.twist == weekly::twist(&config));
        stored.amend(&["plain"], &host, Lang::En).unwrap().apply(&mut config);
        assert_eq!(config.twist, None);
    }

    #[test]
    fn a_stored_plan_outlives_its_variation_and_its_location() {
        let host = cleared(&["hospital"]);
        let stored = |plan| read(plan, &host).to_string();
        assert_eq!(stored("hospital normal endless gone"), "hospital normal endless day_shift");
        assert_eq!(stored("gone normal endless day_shift"), "mall easy boss weekday");
    }

    #[test]
    fn each_location_and_difficulty_is_unlocked_by_the_one_before() {
        let host = cleared(&["hospital"]);
        let amend = |words: &[&str]| read("", &host).amend(words, &host, Lang::En);
        let plan = amend(&["hospital", "normal", "endless", "night_shift"]).unwrap();
        assert_eq!(read(&plan.to_string(), &host).to_string(), plan.to_string());
        assert_eq!(read("hospital hard boss", &Base::default()).difficulty, Difficulty::Easy);
        assert!(amend(&["garages"]).is_err_and(|why| why.contains("Mall")));
        assert!(amend(&["hard"]).is_err_and(|why| why.contains("Normal")));
        assert!(amend(&["night_shift"]).is_err(), "it is not the mall's");
    }
}
