//! The trial's balance, its setup and its stored matches.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use turnstone_games::dbd::{
    Action, Attack, Config, Item, KILLER, KillerKind, Loadout, Map, Outfit, Perk, Role, Tactic,
    Trial, View, Wager,
};
use turnstone_games::simulate::{Plan, Report, run, run_with_keyboard};
use turnstone_games::{Game, Level, Rng, Seat, Snapshot, Status, Viewer, configure};

use crate::contract::check_match;
use crate::support::{config, damaged_part, fixture, plan, play_to_the_end};

fn simulate(map: &str, matches: u32, killer: &str, survivors: &str) -> Report {
    let seats = [killer, survivors, survivors, survivors, survivors];
    let (config, plan) = (config(&[("map", map)]), plan(matches, &seats));
    run_with_keyboard(&config, &plan, &first_choice, |_, _| {}).unwrap()
}

/// The chat's first button.
fn first_choice(trial: &Trial, seat: Seat) -> Action {
    trial.view(Viewer::Seat(seat)).you.unwrap().choices[0].action
}

fn meets_the_targets(map: &str) {
    let mut wins = [0.0; 2];
    for killer in KillerKind::ALL {
        let config = config(&[("map", map), ("killer", killer.key())]);
        let report = run::<Trial>(&config, &plan(250, &["ai"; 5]), |_, _| {}).unwrap();
        assert!((15..=35).contains(&report.rounds_median), "{report:?}");
        assert!((0.45..=0.65).contains(&report.figures["kill_rate"]), "{report:?}");
        wins = [0, 1].map(|side| wins[side] + report.wins[side] / 4.0);
        assert!(report.figures["carry_on_share"] <= 0.12, "{report:?}");
    }
    assert!(wins[0] >= 0.25 && wins[1] >= 0.25, "{wins:?}");
    assert!(simulate(map, 100, "random", "ai").wins[1] >= 0.85);
    assert!(simulate(map, 200, "ai", "random").wins[0] >= 0.85);
}

#[test]
fn the_farm_meets_the_targets() {
    meets_the_targets("farm");
}

#[test]
fn the_harbour_meets_the_targets() {
    meets_the_targets("harbour");
}

#[test]
fn the_quarry_meets_the_targets() {
    meets_the_targets("quarry");
}

#[test]
fn thought_pays_on_both_sides() {
    let kill_rate = |matches, killer, survivors| {
        simulate("random", matches, killer, survivors).figures["kill_rate"]
    };
    let even = kill_rate(600, "ai", "ai");
    assert!(kill_rate(600, "hard", "ai") >= even + 0.08, "{even}");
    assert!(kill_rate(300, "blind", "ai") <= even - 0.2, "{even}");
    assert!(kill_rate(300, "ai", "blind") >= even + 0.2, "{even}");
    assert!(kill_rate(100, "easy", "ai") < even);
    assert!(kill_rate(100, "ai", "hard") < even && even < kill_rate(100, "ai", "easy"));
}

/// One side's chase choice, made whenever it is legal.
#[derive(Clone, Copy, Debug)]
enum Habit {
    Killer(Attack),
    Survivors(Tactic),
}

impl Habit {
    fn pick(self, legal: &[Action], rng: &mut Rng) -> Option<Action> {
        let fits = |action: &&Action| match (self, **action) {
            (Self::Killer(habit), Action::Attack(attack)) => attack == habit,
            (Self::Survivors(habit), Action::Evade(tactic, _)) => tactic == habit,
            _ => false,
        };
        legal.iter().filter(fits).copied().collect::<Vec<_>>().choose(rng).copied()
    }

    /// The other side's best reply, by the forecast.
    fn counter(self, view: &View) -> Option<Self> {
        let you = view.you.as_ref()?;
        let rows = &you.chase.as_ref()?.forecast;
        match (self, &you.role) {
            (Self::Killer(attack), Role::Survivor(_)) => {
                let best = rows.iter().max_by_key(|row| row.endings[attack as usize])?;
                Some(Self::Survivors(best.tactic))
            }
            (Self::Survivors(tactic), Role::Killer(_)) => {
                let row = rows.iter().find(|row| row.tactic == tactic)?;
                Attack::PLAIN
                    .into_iter()
                    .min_by_key(|&it| row.endings[it as usize])
                    .map(Self::Killer)
            }
            _ => None,
        }
    }

    /// The kill rate when the other side always counters the habit, and this side either `keeps`
    /// it or mixes its choices like the AI.
    fn kill_rate(self, keeps: bool, trials: u32) -> f64 {
        mean_kill_rate(trials, |view, legal, rng| {
            let own = Trial::ai(view, legal, Level::Normal, rng);
            let habit = self.counter(view).or(keeps.then_some(self));
            habit.filter(|_| own.is_answer()).and_then(|it| it.pick(legal, rng)).unwrap_or(own)
        })
    }
}

fn mean_kill_rate(trials: u32, choose: impl Fn(&View, &[Action], &mut Rng) -> Action) -> f64 {
    let mut rng = Rng::seed_from_u64(1);
    let mut total = 0.0;
    for _ in 0..trials {
        let mut trial = Trial::start(Config::default(), 5, rng.random()).unwrap();
        while let Status::Waiting(prompt) = trial.status() {
            let seat = prompt.seats[0];
            let action = choose(&trial.view(Viewer::Seat(seat)), &trial.legal(seat), &mut rng);
            trial.act(seat, &action).unwrap();
        }
        total += trial.figures().iter().find(|(name, _)| *name == "kill_rate").unwrap().1;
    }
    total / f64::from(trials)
}

/// `HABIT_TRIALS` sets how many trials each figure rests on; `--nocapture` prints them.
fn habit_trials(by_default: u32) -> u32 {
    std::env::var("HABIT_TRIALS").map_or(by_default, |text| text.parse().unwrap())
}

/// The kill rate when one side reads nothing. It takes the first of `favourites` that is on a
/// button, as a prefix of its text; or else guesses at random, or takes the first button.
fn kill_rate_by_habit(is_killers: bool, favourites: &[&str], trials: u32) -> f64 {
    mean_kill_rate(trials, |view, legal, rng| {
        if (view.seat == Some(KILLER)) != is_killers {
            return Trial::ai(view, legal, Level::Normal, rng);
        }
        let shown = Vec::from_iter(view.you.as_ref().unwrap().choices.iter().map(|it| it.action));
        let favourite =
            |word: &&str| shown.iter().copied().find(|it| it.to_string().starts_with(word));
        let guesses = Vec::from_iter(legal.iter().copied().filter(Trial::is_guess));
        let guess = || guesses.choose(rng).copied();
        favourites.iter().find_map(favourite).or_else(guess).unwrap_or(shown[0])
    })
}

#[test]
fn no_fixed_habit_comes_within_20_points_of_the_ai() {
    let trials = habit_trials(600);
    let even =
        mean_kill_rate(2 * trials, |view, legal, rng| Trial::ai(view, legal, Level::Normal, rng));
    println!("The AI: kill rate {even:.3}");
    let habits: [(bool, &[&str]); 9] = [
        (true, &["lunge"]),
        (true, &["wait"]),
        (true, &["throw", "cutoff"]),
        (true, &["throw"]),
        (false, &[]),
        (false, &["easeoff"]),
        (false, &["run"]),
        (false, &["fake"]),
        (false, &["drop", "vault"]),
    ];
    for (is_killers, favourites) in habits {
        let rate = kill_rate_by_habit(is_killers, favourites, trials);
        println!("{favourites:?}: kill rate {rate:.3}");
        assert!(if is_killers { rate <= even - 0.2 } else { rate >= even + 0.2 }, "{favourites:?}");
    }
}

#[test]
fn any_one_chase_choice_does_worse_than_a_mix_against_its_counter() {
    let trials = habit_trials(60);
    let tactics = [Tactic::Run, Tactic::Vault, Tactic::Fake, Tactic::Drop].map(Habit::Survivors);
    for habit in Attack::PLAIN.map(Habit::Killer).into_iter().chain(tactics) {
        let (always, mixed) = (habit.kill_rate(true, trials), habit.kill_rate(false, trials));
        println!("{habit:?}: kill rate {always:.3} always, {mixed:.3} mixed");
        match habit {
            Habit::Killer(_) => assert!(always < mixed, "{habit:?}"),
            Habit::Survivors(_) => assert!(always > mixed, "{habit:?}"),
        }
    }
}

#[test]
fn the_shop_has_a_use_for_fifty_trials_of_the_best_paid_side() {
    let config = Config::default();
    let mut earned = 0;
    let add_up = |_, trial: &Trial| {
        if matches!(trial.status(), Status::Over(_)) {
            earned += (0..5).map(|seat| trial.score(Seat(seat)).bloodpoints).max().unwrap();
        }
    };
    run::<Trial>(&config, &plan(50, &["ai"; 5]), add_up).unwrap();
    let killers: u32 = KillerKind::ALL.map(|it| config.killer_price(it)).iter().sum();
    let outfits: u32 = Outfit::ALL.map(|it| config.outfit_price(it)).iter().sum();
    assert!(killers + outfits >= earned, "{killers} and {outfits} against {earned}");
}

#[test]
fn a_newcomer_who_follows_the_advice_usually_wins_on_either_side() {
    for (seat, loadout) in [(KILLER, Loadout::KILLER), (Seat(1), Loadout::SURVIVOR)] {
        let mut config =
            config::<Config>(&[("killer", if seat == KILLER { "stalker" } else { "random" })]);
        config.loadouts[seat.index()] = Some(Loadout { advised: true, ..loadout });
        config.newcomer = Some(seat);
        let mut rng = Rng::seed_from_u64(1);
        let mut wins = |seed| {
            let mut trial = Trial::start(config.clone(), 5, seed).unwrap();
            while let Status::Waiting(prompt) = trial.status() {
                let asked = prompt.seats[0];
                let view = trial.view(Viewer::Seat(asked));
                let advice = view.you.as_ref().unwrap().advice;
                assert_eq!(advice.is_some(), asked == seat);
                let own = || Trial::ai(&view, &trial.legal(asked), Level::Normal, &mut rng);
                trial.act(asked, &advice.unwrap_or_else(own)).unwrap();
            }
            matches!(trial.status(), Status::Over(outcome) if outcome.winners.contains(&seat))
        };
        let won = (0..100).filter(|&seed| wins(seed)).count();
        println!("{seat:?} won {won} of 100");
        assert!(won > 60, "{seat:?} won {won}");
    }
}

#[test]
fn passive_players_still_reach_an_end() {
    assert!(simulate("random", 5, "passive", "passive").rounds_median <= 67);
}

#[test]
fn nearly_every_zone_of_a_built_in_map_has_a_window_or_a_pallet() {
    for map in Map::built_in() {
        let zones = map.layout().unwrap().zones;
        assert!(zones.iter().filter(|zone| !zone.window && !zone.pallet).count() <= 2);
    }
}

#[test]
fn a_bad_setup_is_refused_with_its_reason() {
    let survivor_perks = r#"["kindred", "iron_will", "self_care", "adrenaline"]"#;
    for (key, value, reason) in [
        ("map", "moon", "there is no map `moon`; try farm, harbour, quarry, random"),
        ("killer", "clown", "there is no killer `clown`; try stalker, poacher, phantom, hurler"),
        ("wagers.odds", "[90, 55]", "`wagers.odds` must rise"),
        ("maps.0.weak_loops", r#"["mill"]"#, "the loop in `mill` is both strong and weak"),
        ("killer_speed", "49.9", "`killer_speed` must be from 50 to 200"),
        ("killer_speed", "200.1", "`killer_speed` must be from 50 to 200"),
        ("required_generators", "8", "`required_generators` must be from 1 to 7"),
        ("total_generators", "12", "it has sites for 8 generators, and needs 12"),
        ("loot", "{}", "the loot table needs an item"),
        ("maps.0.links", r#"[["woods", "mill"]]"#, "it is not connected"),
        ("maps.0.links.0", r#"["woods", "chapel"]"#, "does not join neighbouring cells"),
        ("maps.0.links", r#"[["woods", "barn"], ["mill", "pond"]]"#, "crosses or repeats"),
        ("maps.0.hatch", "moon", "`hatch` names `moon`, which is not a zone"),
        ("maps.0.gates", r#"["mill", "mill"]"#, "`gates` names `mill` twice"),
        ("maps.0.zones.0.x", "4", "outside the grid"),
        ("maps.0.zones.0.x", "1", "share a key or a cell"),
        ("maps.0.zones", "[]", "it has 0 zones"),
        ("loadouts.0", &format!("{{ perks = {survivor_perks} }}"), "a perk of the other side"),
    ] {
        let error = Trial::start(config(&[(key, value)]), 5, 1).unwrap_err().to_string();
        assert!(error.contains(reason), "{key}: {error}");
    }
    assert!(Trial::start(Config::default(), 4, 1).is_err());
    assert!(configure(&mut Config::default(), "repair_time", "-1").is_err());
}

#[test]
fn a_trial_plays_to_its_end_at_the_limits_of_every_number() {
    fn numbers(path: &str, value: &serde_json::Value, keys: &mut Vec<String>) {
        match value.as_object() {
            Some(fields) => {
                fields.iter().for_each(|(name, it)| numbers(&format!("{path}.{name}"), it, keys))
            }
            None if value.is_number() => keys.push(path[1..].to_owned()),
            None => {}
        }
    }
    let mut keys = Vec::new();
    numbers("", &serde_json::to_value(Config::default()).unwrap(), &mut keys);
    let mut played = 0;
    for (seed, key) in (0..).zip(&keys) {
        for value in ["0", "1", "1000"] {
            let mut config = Config::default();
            if configure(&mut config, key, value).is_ok() && config.check().is_ok() {
                let plan = Plan { seed, ..plan(1, &["ai"; 5]) };
                played += run::<Trial>(&config, &plan, |_, _| {}).unwrap().matches;
            }
        }
    }
    assert!(played > 300, "{played}");
}

#[test]
fn players_get_the_loadouts_that_they_chose() {
    let survivor = Loadout { item: Some(Item::Key), ..Loadout::SURVIVOR };
    let loadouts = [Some(Loadout::KILLER), None, Some(survivor), None, None];
    let mut config = Config::default();
    config.loadouts = loadouts;
    let trial = Trial::start(config, 5, 1).unwrap();
    let you = |seat| trial.view(Viewer::Seat(seat)).you.unwrap();
    let perks = |seat| you(seat).perks.iter().map(|held| held.perk).collect::<Vec<_>>();
    assert_eq!(perks(KILLER), Loadout::KILLER.perks);
    assert_eq!((perks(Seat(1)).len(), perks(Seat(2))), (4, survivor.perks.to_vec()));
    assert!(matches!(you(Seat(2)).role, Role::Survivor(me) if me.item.unwrap().item == Item::Key));
}

#[test]
fn keys_are_the_names_used_in_data() {
    for perk in Perk::SURVIVOR.into_iter().chain(Perk::KILLER) {
        assert_eq!(serde_json::to_value(perk).unwrap(), perk.key());
        assert_eq!(Perk::from_key(perk.key()), Some(perk));
    }
    for item in Item::ALL {
        assert_eq!(serde_json::to_value(item).unwrap(), item.key());
        assert!(Item::from_key(item.key()) == Some(item) && Config::default().item(item).price > 0);
    }
}

fn version_1() -> Snapshot {
    let parts = [
        ("config", include_str!("fixtures/dbd-v1-config.json")),
        ("world", include_str!("fixtures/dbd-v1-world.json")),
    ];
    fixture(1, &parts)
}

#[test]
fn a_version_1_snapshot_opens_and_plays_on() {
    let mut trial = Trial::load(&version_1()).unwrap();
    assert_eq!((trial.round(), trial.config().map.as_str()), (12, "farm"));
    play_to_the_end(&mut trial);
    assert!(trial.view(Viewer::Public).result.is_some());
}

#[test]
fn a_version_1_dial_becomes_a_wager_and_an_answer_to_one_is_kept() {
    let parts = [
        ("config", include_str!("fixtures/dbd-v1-checks-config.json")),
        ("world", include_str!("fixtures/dbd-v1-checks-world.json")),
    ];
    let mut trial = Trial::load(&fixture(1, &parts)).unwrap();
    let you = |seat| trial.view(Viewer::Seat(Seat(seat))).you.unwrap();
    assert_eq!(you(1).answer, Some(Action::Wager(Wager::EaseOff)));
    assert!(you(3).survivor().unwrap().skill_check.is_some());
    assert_eq!(trial.view(Viewer::Public).killer.unwrap().kind, KillerKind::Stalker);
    assert!(matches!(trial.status(), Status::Waiting(prompt) if prompt.id == 15));
    trial.act(Seat(3), &"stop-2".parse().unwrap()).unwrap();
    play_to_the_end(&mut Trial::load(&trial.save()).unwrap());
}

#[test]
fn a_broken_snapshot_names_the_part_at_fault() {
    let mut snapshot = version_1();
    let config = snapshot.parts["config"].replace(r#""basement":"farmhouse""#, r#""basement":"""#);
    snapshot.parts.insert("config".into(), config);
    assert_eq!(damaged_part::<Trial>(&snapshot).unwrap(), "config");
}

/// These seeds are apart from those in `contract.rs`, so that the two slow tests run side by side.
#[test]
fn further_seeds_keep_the_contract() {
    for (seed, killer) in (3..).zip(&KillerKind::ALL[1..]) {
        check_match::<Trial>(&config(&[("killer", killer.key())]), 5, seed);
    }
}
