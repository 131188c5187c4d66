//! A player's trial profile: their perks, gear, purchases, bloodpoints and stats.

use std::collections::BTreeSet;

use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Serialize};
use turnstone_games::dbd::{
    AddOn, Config, Fits, Gear, Health, Item, KILLER, KillerKind, Loadout, Outfit, Perk, Trial,
};
use turnstone_games::{Game, Rng, Seat, Status, Viewer};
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
    /// The add-ons to buy along with their item or killer. No two fit the same one.
    pub add_ons: BTreeSet<AddOn>,
    pub killer: KillerKind,
    pub outfit: Option<Outfit>,
    /// What has been bought for good.
    pub killers: BTreeSet<KillerKind>,
    pub outfits: BTreeSet<Outfit>,
    /// Advice is shown in every trial, and not only in the first on each side.
    pub wants_advice: bool,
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
            add_ons: BTreeSet::new(),
            killer: KillerKind::Stalker,
            outfit: None,
            killers: BTreeSet::new(),
            outfits: BTreeSet::new(),
            wants_advice: false,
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
    config.levels = Some(std::array::from_fn(|seat| entrants[seat].level));

    for (seat, entrant) in (0..).map(Seat).zip(entrants) {
        if humans == 1 && entrant.profile.as_ref().is_some_and(|it| it.is_new_to(seat)) {
            config.newcomer = Some(seat);
            // A first chase is easier to read against the killer who has no power.
            if seat != KILLER && KillerKind::from_key(&config.killer).is_none() {
                config.killer = KillerKind::Stalker.key().to_owned();
            }
        }
        let loadout = entrant.profile.as_mut().map(|profile| profile.enter(seat, config));
        config.loadouts[seat.index()] = loadout;
        config.ai_seats[seat.index()] = loadout.is_none();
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
    /// Pays for the chosen gear, as far as the bloodpoints go.
    fn enter(&mut self, seat: Seat, config: &Config) -> Loadout {
        let perks = if seat == KILLER { self.killer_perks } else { self.survivor_perks };
        let advised = self.wants_advice || self.is_new_to(seat);
        let mut loadout = Loadout { outfit: self.outfit, advised, ..Loadout::of(perks) };
        if seat == KILLER {
            self.trials_since_killer = 0;
            loadout.killer = Some(self.killer);
        } else {
            self.trials_since_killer += 1;
            loadout.item = self.item.filter(|&it| self.pay(Gear::Item(it), config, &mut loadout));
        }
        let add_on = loadout.add_on_base().and_then(|base| self.add_on_for(base));
        loadout.add_on = add_on.filter(|&it| self.pay(Gear::AddOn(it), config, &mut loadout));
        loadout
    }

    /// Returns whether it could be paid for, and notes it in the loadout if not.
    fn pay(&mut self, gear: Gear, config: &Config, loadout: &mut Loadout) -> bool {
        let paid = self.spend(config.gear_price(gear));
        loadout.unaffordable = (!paid).then_some(gear);
        paid
    }

    /// Returns whether there were enough bloodpoints.
    pub fn spend(&mut self, price: u32) -> bool {
        let left = self.bloodpoints.checked_sub(price.into());
        self.bloodpoints = left.unwrap_or(self.bloodpoints);
        left.is_some()
    }

    pub fn add_on_for(&self, base: Fits) -> Option<AddOn> {
        self.add_ons.iter().copied().find(|add_on| add_on.fits() == base)
    }

    /// Chooses the one add-on, or none, for an item or a killer.
    pub fn set_add_on(&mut self, base: Fits, add_on: Option<AddOn>) {
        self.add_ons.retain(|other| other.fits() != base);
        self.add_ons.extend(add_on);
    }

    /// Refunds what was bought for this trial, and returns its price.
    pub fn refund_gear(&mut self, trial: &Trial, seat: Seat) -> u64 {
        let config = trial.config();
        let gear = config.loadouts[seat.index()].iter().flat_map(Loadout::gear);
        let price = gear.map(|gear| u64::from(config.gear_price(gear))).sum();
        self.bloodpoints += price;
        price
    }

    /// Adds the seat's score to the profile, and returns the bloodpoints that it earned.
    pub fn collect(&mut self, trial: &Trial, seat: Seat) -> u64 {
        let (score, successes) = (trial.score(seat), successes(trial, seat));
        let tally = if seat == KILLER { &mut self.hunted } else { &mut self.survived };
        // A trial that is left before anything was done does not use up a newcomer's hints.
        let is_hurt =
            seat != KILLER && trial.view(Viewer::Public).card(seat).health != Health::Healthy;
        let has_played =
            score.bloodpoints > 0 || is_hurt || matches!(trial.status(), Status::Over(_));
        tally.add(Tally {
            trials: has_played.into(),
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
    /// Perks are free and an outfit changes no rule, so both stay.
    fn levelled(self) -> Self {
        Self { item: None, add_ons: BTreeSet::new(), killer: KillerKind::Stalker, ..self }
    }

    /// These figures must not change during a trial, or they would reveal the player's role.
    fn highlights(&self, _: u64) -> Vec<(&'static str, u64)> {
        let (escapes, kills) = (self.survived.successes, self.hunted.successes);
        vec![("escapes", escapes), ("kills", kills), ("points", self.earned)]
    }

    fn is_new_to(&self, seat: Seat) -> bool {
        (if seat == KILLER { &self.hunted } else { &self.survived }).trials == 0
    }

    /// Adds up the earnings and purchases. Keeps this profile's choices, unless they are still the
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
        self.outfit = self.outfit.or(other.outfit);
        self.wants_advice |= other.wants_advice;
        if self.killer == unpicked.killer {
            self.killer = other.killer;
        }
        for add_on in other.add_ons {
            if self.add_on_for(add_on.fits()).is_none() {
                self.add_ons.insert(add_on);
            }
        }
        self.killers.extend(other.killers);
        self.outfits.extend(other.outfits);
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
                profile: lobby[number].map(profile),
                ..Entrant::ai(number)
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
        let stalker =
            Loadout { killer: Some(KillerKind::Stalker), advised: true, ..Loadout::KILLER };
        assert_eq!(profile.enter(KILLER, &config), stalker);
        let shown = profile.highlights(0);
        assert_eq!(profile.enter(Seat(1), &config).item, Some(Item::Key));
        assert_eq!(profile.highlights(0), shown, "the card must not tell who is a survivor");
        let Loadout { item, unaffordable, .. } = profile.enter(Seat(1), &config);
        assert_eq!((item, unaffordable), (None, Some(Gear::Item(Item::Key))));
        assert_eq!(
            (profile.bloodpoints, profile.item, profile.trials_since_killer),
            (1, Some(Item::Key), 2)
        );
    }

    #[test]
    fn an_add_on_is_paid_for_only_with_its_item_or_killer_and_is_refunded_with_it() {
        let mut config = Config::default();
        let add_ons = [AddOn::Gauze, AddOn::Chalk, AddOn::Bandolier].into();
        let mut profile =
            Profile { item: Some(Item::MedKit), add_ons, bloodpoints: 8000, ..Profile::default() };
        assert_eq!(profile.enter(KILLER, &config).add_on, None);
        config.loadouts[1] = Some(profile.enter(Seat(1), &config));
        assert_eq!(
            (config.loadouts[1].unwrap().add_on, profile.bloodpoints),
            (Some(AddOn::Gauze), 3500)
        );
        let second = profile.enter(Seat(1), &config);
        assert_eq!((second.item, second.add_on), (Some(Item::MedKit), None));
        assert_eq!(second.unaffordable, Some(Gear::AddOn(AddOn::Gauze)));
        assert_eq!(profile.refund_gear(&Trial::start(config, 5, 1).unwrap(), Seat(1)), 4500);
    }

    #[test]
    fn a_profile_from_before_the_shop_keeps_its_balance_and_is_new_only_to_an_unplayed_side() {
        let stored =
            r#"{"item":"key","bloodpoints":468450,"earned":500000,"survived":{"trials":58}}"#;
        let profile: Profile = serde_json::from_str(stored).unwrap();
        assert_eq!((profile.bloodpoints, profile.item), (468_450, Some(Item::Key)));
        assert_eq!(profile.killer, KillerKind::Stalker);
        assert_eq!([KILLER, Seat(2)].map(|seat| profile.is_new_to(seat)), [true, false]);
    }

    #[test]
    fn a_trial_that_is_left_at_once_leaves_a_player_new() {
        let (trial, mut profile) =
            (Trial::start(Config::default(), 5, 1).unwrap(), Profile::default());
        assert_eq!(profile.collect(&trial, KILLER), 0);
        assert!(profile.is_new_to(KILLER));
    }

    #[test]
    fn a_survivor_who_dies_with_no_points_has_played() {
        let mut snapshot = Game::save(&Trial::start(Config::default(), 5, 1).unwrap());
        let world = snapshot.parts.get_mut("world").unwrap();
        *world = world.replacen(r#""health":"healthy""#, r#""health":"dead""#, 1);
        let (trial, mut profile) = (<Trial as Game>::load(&snapshot).unwrap(), Profile::default());
        assert_eq!(profile.collect(&trial, Seat(1)), 0);
        assert!(!profile.is_new_to(Seat(1)));
    }

    #[test]
    fn merged_profiles_keep_every_purchase() {
        let owner = |killer, outfit, add_on| Profile {
            killer,
            killers: [killer].into(),
            outfits: [outfit].into(),
            add_ons: [add_on].into(),
            ..Profile::default()
        };
        let mut merged = owner(KillerKind::Poacher, Outfit::Halo, AddOn::SpareWire);
        merged.merge(owner(KillerKind::Hurler, Outfit::Crown, AddOn::RustyTeeth));
        assert_eq!((merged.killers.len(), merged.outfits.len()), (2, 2));
        assert_eq!(
            (merged.killer, merged.add_ons),
            (KillerKind::Poacher, [AddOn::SpareWire].into())
        );
    }
}
