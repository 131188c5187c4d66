//! A player's trial profile: their perks, item, bloodpoints and stats.

use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Serialize};
use turnstone_games::dbd::{Config, Health, Item, KILLER, Loadout, Perk, Trial};
use turnstone_games::{Game, Rng, Seat, Viewer};
use turnstone_render::Lang;

use super::mode::Mode;
use crate::game_api::{Entrant, GameProfile};
use crate::i18n::t;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// The chosen survivor perks, oldest pick first.
    pub survivor_perks: [Perk; 4],
    pub killer_perks: [Perk; 4],
    /// The item to buy at the start of each trial as a survivor, if the player can afford it.
    pub item: Option<Item>,
    pub bloodpoints: u64,
    earned: u64,
    trials_since_killer: u64,
    survived: Tally,
    hunted: Tally,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Tally {
    trials: u64,
    /// Escapes, or the killer's kills.
    successes: u64,
    generators: u64,
    rescues: u64,
    hooks: u64,
    hits: u64,
}

impl Tally {
    fn add(&mut self, Self { trials, successes, generators, rescues, hooks, hits }: Self) {
        self.trials += trials;
        self.successes += successes;
        self.generators += generators;
        self.rescues += rescues;
        self.hooks += hooks;
        self.hits += hits;
    }

    /// Formats the tally with the message `key`, which uses only the counts relevant to its side.
    fn line(&self, key: &str, lang: Lang) -> String {
        let Self { trials, successes, generators, rescues, hooks, hits } = *self;
        t!(
            lang,
            key,
            trials = trials,
            successes = successes,
            generators = generators,
            rescues = rescues,
            hooks = hooks,
            hits = hits
        )
    }
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            survivor_perks: Loadout::SURVIVOR.perks,
            killer_perks: Loadout::KILLER.perks,
            item: None,
            bloodpoints: 0,
            earned: 0,
            trials_since_killer: 0,
            survived: Tally::default(),
            hunted: Tally::default(),
        }
    }
}

/// Draws the killer, shuffles the rest, and hands out the loadouts.
pub fn seat(config: &mut Config, entrants: &mut [Entrant<Profile>], mode: Mode, rng: &mut Rng) {
    let humans = entrants.iter().filter(|it| it.profile.is_some()).count();
    let weight = |entrant: &Entrant<Profile>| match (&entrant.profile, mode) {
        (_, Mode::Killer) => u64::from(entrant.number == 0),
        (Some(_), Mode::Survivor) if humans < entrants.len() => 0,
        (Some(profile), _) => profile.trials_since_killer + 1,
        (None, Mode::Survivor) => 1,
        // The AI can be drawn only against a lone human, who would otherwise always be the killer.
        (None, _) => u64::from(humans < 2),
    };
    let picked = entrants.iter().find(|entrant| entrant.picked);
    let killer =
        picked.or_else(|| entrants.choose_weighted(rng, weight).ok()).map_or(0, |it| it.number);
    entrants.swap(KILLER.index(), killer);
    entrants[1..].shuffle(rng);

    for (seat, entrant) in (0..).map(Seat).zip(entrants) {
        let loadout = entrant.profile.as_mut().map(|profile| profile.enter(seat, config));
        config.loadouts[seat.index()] = loadout;
    }
}

/// The killer's kills so far, or for a survivor 1 if they have escaped and otherwise 0.
pub fn successes(trial: &Trial, seat: Seat) -> u32 {
    let view = trial.view(Viewer::Public);
    match seat {
        KILLER => view.survivors.iter().map(|it| u32::from(it.health == Health::Dead)).sum(),
        _ => u32::from(view.card(seat).health == Health::Escaped),
    }
}

impl Profile {
    fn enter(&mut self, seat: Seat, config: &Config) -> Loadout {
        if seat == KILLER {
            self.trials_since_killer = 0;
            return Loadout { perks: self.killer_perks, item: None };
        }
        self.trials_since_killer += 1;
        let price = |item| u64::from(config.item(item).price);
        let item = self.item.filter(|&item| price(item) <= self.bloodpoints);
        self.bloodpoints -= item.map_or(0, price);
        Loadout { perks: self.survivor_perks, item }
    }

    /// Refunds the item that was bought for this trial, and returns its price.
    pub fn refund_item(&mut self, trial: &Trial, seat: Seat) -> u64 {
        let config = trial.config();
        let item = config.loadouts[seat.index()].as_ref().and_then(|loadout| loadout.item);
        let price = item.map_or(0, |item| config.item(item).price.into());
        self.bloodpoints += price;
        price
    }

    /// Adds the seat's score to the profile, and returns the bloodpoints that it earned.
    pub fn collect(&mut self, trial: &Trial, seat: Seat) -> u64 {
        let (score, successes) = (trial.score(seat), successes(trial, seat));
        let tally = if seat == KILLER { &mut self.hunted } else { &mut self.survived };
        tally.add(Tally {
            trials: 1,
            successes: successes.into(),
            generators: score.generators.into(),
            rescues: score.rescues.into(),
            hooks: score.hooks.into(),
            hits: score.hits.into(),
        });
        self.bloodpoints += u64::from(score.bloodpoints);
        self.earned += u64::from(score.bloodpoints);
        score.bloodpoints.into()
    }
}

impl GameProfile for Profile {
    /// These figures must not change during a trial, or they would reveal the player's role.
    fn highlights(&self, _: u64) -> Vec<(&'static str, u64)> {
        let (escapes, kills) = (self.survived.successes, self.hunted.successes);
        vec![("escapes", escapes), ("kills", kills), ("points", self.earned)]
    }

    /// Adds up the earnings. Keeps this profile's perks and item, unless they are still the
    /// defaults.
    fn merge(&mut self, other: Self) {
        let unpicked = Self::default();
        if self.survivor_perks == unpicked.survivor_perks {
            self.survivor_perks = other.survivor_perks;
        }
        if self.killer_perks == unpicked.killer_perks {
            self.killer_perks = other.killer_perks;
        }
        self.item = self.item.or(other.item);
        self.bloodpoints += other.bloodpoints;
        self.earned += other.earned;
        self.trials_since_killer = self.trials_since_killer.max(other.trials_since_killer);
        self.survived.add(other.survived);
        self.hunted.add(other.hunted);
    }

    /// Only the owner sees the balance: it drops when an item is bought, which reveals a survivor.
    fn stats(&self, _: u64, own: bool, lang: Lang) -> Vec<String> {
        let points = if own { "dbd-stats-points" } else { "dbd-stats-earned" };
        vec![
            t!(lang, points, now = self.bloodpoints, earned = self.earned),
            t!(lang, "dbd-stats-standard"),
            self.survived.line("dbd-stats-survivor", lang),
            self.hunted.line("dbd-stats-killer", lang),
        ]
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    /// Counts how often each lobby position becomes the killer in 1,000 draws. `None` is an AI, and
    /// `Some(n)` is a human who last played the killer `n` trials ago.
    fn killers(lobby: [Option<u64>; 5], mode: Mode) -> [u32; 5] {
        let (mut rng, mut config, mut counts) = (Rng::seed_from_u64(1), Config::default(), [0; 5]);
        for _ in 0..1000 {
            let profile = |since| Profile { trials_since_killer: since, ..Profile::default() };
            let enter = |number: usize| Entrant {
                number,
                party: None,
                picked: false,
                profile: lobby[number].map(profile),
            };
            let mut entrants = [0, 1, 2, 3, 4].map(enter);
            seat(&mut config, &mut entrants, mode, &mut rng);
            counts[entrants[0].number] += 1;
        }
        counts
    }

    #[test]
    fn the_longer_a_player_has_not_been_killer_the_likelier_they_are_drawn() {
        let [fresh, waited, ai @ ..] = killers([Some(0), Some(3), None, None, None], Mode::Drawn);
        assert!((150..250).contains(&fresh) && fresh + waited == 1000, "{fresh}, {waited}, {ai:?}");
        assert!((150..250).contains(&killers([Some(0), None, None, None, None], Mode::Drawn)[0]));
    }

    #[test]
    fn merged_profiles_add_up_and_keep_the_picks_that_were_made() {
        let tally =
            |n| Tally { trials: n, successes: n, generators: n, rescues: n, hooks: n, hits: n };
        let veteran = |n| Profile {
            bloodpoints: n,
            earned: 2 * n,
            survived: tally(n),
            hunted: tally(3 * n),
            ..Profile::default()
        };
        let (mut killer_perks, item) = (Loadout::KILLER.perks, Some(Item::Key));
        killer_perks.reverse();
        let mut merged = Profile { item, ..veteran(2) };
        merged.merge(Profile { killer_perks, item: Some(Item::Toolbox), ..veteran(5) });
        assert_eq!(merged, Profile { killer_perks, item, ..veteran(7) });
    }

    #[test]
    fn a_side_can_be_asked_for() {
        assert_eq!(killers([Some(0), None, None, None, None], Mode::Killer)[0], 1000);
        assert_eq!(killers([Some(9), Some(9), Some(9), Some(9), None], Mode::Survivor)[4], 1000);
        assert!(
            killers([Some(0); 5], Mode::Survivor).iter().all(|count| *count > 100),
            "someone has to"
        );
    }

    #[test]
    fn an_item_is_paid_for_at_each_trial_while_the_bloodpoints_last() {
        let config = Config::default();
        let price = u64::from(config.item(Item::Key).price);
        let mut profile =
            Profile { item: Some(Item::Key), bloodpoints: price + 1, ..Profile::default() };
        assert_eq!(profile.enter(KILLER, &config), Loadout::KILLER);
        let shown = profile.highlights(0);
        assert_eq!(profile.enter(Seat(1), &config).item, Some(Item::Key));
        assert_eq!(profile.highlights(0), shown, "the card must not tell who is a survivor");
        assert_eq!(profile.enter(Seat(1), &config).item, None);
        assert_eq!(
            (profile.bloodpoints, profile.item, profile.trials_since_killer),
            (1, Some(Item::Key), 2)
        );
    }
}
