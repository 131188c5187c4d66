//! The raid's content, its stored matches and what lasts between raids.

use turnstone_games::bestiary::{Fact, Rank};
use turnstone_games::raid::base::{Base, Career, Denial, Price, Progression, Service};
use turnstone_games::raid::{
    Advice, Clear, Config, Difficulty, Earnings, Item, Loadout, Raid, Stat,
};
use turnstone_games::simulate::run;
use turnstone_games::{Game, Id, Seat, Snapshot, Viewer};

use crate::support::{config, damaged_part, fixture, plan, play_to_the_end};

pub const LOCATIONS: [&str; 5] = ["hospital", "mall", "garages", "factory", "metro"];

fn id(name: &str) -> Id {
    name.parse().unwrap()
}

/// Three players with all that money and crystals buy.
pub fn upgraded(location: &str, difficulty: &str) -> Config {
    let rules = Progression::default();
    let mut base = Base::default();
    let bought = rules.upgrades.iter().filter(|(_, each)| !matches!(each.price, Price::Points(_)));
    base.career.upgrades = bought.map(|(&id, upgrade)| (id, upgrade.ranks)).collect();
    let mut config: Config = config(&[("location", location), ("difficulty", difficulty)]);
    let service = Service { waves: 0, promotions: rules.promotions.len() as u32 };
    base.roles = config.roles.keys().map(|&role| (role, service)).collect();
    config.party =
        (0..3).map(|seat| Loadout { companion: seat > 0, ..base.loadout(&rules) }).collect();
    config
}

#[test]
fn careless_play_ends_everywhere_and_fits_the_buttons() {
    let seats = ["random", "easy", "random", "passive", "hard", "random"];
    for (location, size) in LOCATIONS.into_iter().flat_map(|each| [(each, 1), (each, 6)]) {
        let mut config: Config = config(&[
            ("location", location),
            ("variation", "1"),
            ("mode", "endless"),
            ("bonus.chance", "40"),
            ("team.lives", "12"),
        ]);
        config.difficulty = Difficulty::Easy;
        let fits = |_, raid: &Raid| {
            assert!(raid.legal(Seat(0)).len() <= 20);
            assert!(raid.round() < 10_000, "the party has outgrown the horde");
        };
        assert_eq!(run(&config, &plan(4, &seats[..size]), fits).unwrap().wins[0], 0.0);
    }
}

#[test]
fn there_is_content_enough() {
    let (config, rules) = (Config::default(), Progression::default());
    config.check().unwrap();
    rules.check(&config).unwrap();
    let of_rank = |rank| config.creatures.values().filter(|each| each.rank == rank).count();
    assert!(config.creatures.values().filter(|each| each.cost > 0).count() >= 15);
    assert_eq!((of_rank(Rank::MiniBoss), of_rank(Rank::Boss)), (3, 5));
    assert!(config.weapons.len() >= 10 && config.artifacts.len() >= 15);
    assert!(rules.achievements.len() >= 20);
    assert_eq!(
        (config.roles.len(), config.families.len(), config.upgrade_ids().count()),
        (4, 4, 42)
    );
    for site in &config.locations {
        let percents = || site.affinity.values();
        assert!(percents().any(|&it| it > 100) && percents().any(|&it| it < 100), "{}", site.id);
    }
}

#[test]
fn bad_content_is_refused_with_the_reason() {
    let cases = [
        ("location", "zoo", "no location `zoo`; try hospital, mall, garages, factory, metro"),
        ("plan.stretch", "0", "`plan.stretch` must be from 1 to 20"),
        ("twist", "\"fog\"", "there is no twist `fog`"),
        ("roles.medic.abilities.0", "prayer", "there is no ability `prayer`"),
        ("abilities.shield_wall.cooldown", "3", "must be at least 13"),
        ("locations.0.affinity", "{ ice = 120 }", "there is no family `ice`"),
        ("variation", "2", "`variation` must be below 2"),
        ("team.health", "4000000000", "`team.health` must be at most 100000"),
        ("horde.glow_every", "0", "`horde.glow_every` must be at least 1"),
        ("creatures.carrier.splits.kind", "carrier", "could bring more in turn"),
        ("locations.0.boss", "walker", "location `hospital`: `walker` must be of rank Boss"),
        ("locations.0.links", "[]", "stage 1: there is no way from `lobby` to `reception`"),
        ("locations.0.stages.0.spawners.0", "theatre", "the spawner `theatre` is not open"),
        ("locations.0.stages.0.close", r#"["lobby"]"#, "it has 2 sectors, and needs 3 to 6"),
        ("locations.0.chests.0.sector", "attic", "there is no sector `attic`"),
    ];
    for (key, value, reason) in cases {
        let refusal = Raid::start(config(&[(key, value)]), 3, 1).unwrap_err().to_string();
        assert!(refusal.ends_with(reason), "{refusal}");
    }
    assert!(
        Raid::start(Config::default(), 0, 1).is_err()
            && Raid::start(Config::default(), 7, 1).is_err()
    );
}

fn version_1() -> Snapshot {
    let parts = [
        ("config", include_str!("fixtures/raid-v1-config.json")),
        ("world", include_str!("fixtures/raid-v1-world.json")),
    ];
    fixture(1, &parts)
}

#[test]
fn a_version_1_snapshot_opens_and_plays_on_without_rewriting_its_config() {
    let mut raid = Raid::load(&version_1()).unwrap();
    let frozen = raid.save().parts["config"].clone();
    play_to_the_end(&mut raid);
    assert!(raid.view(Viewer::Public).verdict.is_some());
    assert_eq!(raid.save().parts["config"], frozen);
}

macro_rules! metro_worlds {
    ($($name:literal),+) => {
        [$(($name, include_str!(concat!("fixtures/raid-v1-metro-", $name, ".json")))),+]
    };
}

#[test]
fn a_version_1_raid_keeps_all_that_its_players_had_at_any_moment() {
    let config = include_str!("fixtures/raid-v1-metro-config.json");
    for (name, world) in
        metro_worlds!("intro", "offer", "cleaning", "prying", "train", "boss", "over")
    {
        let mut raid = Raid::load(&fixture(1, &[("config", config), ("world", world)])).unwrap();
        let [old, new] = [world, &raid.save().parts["world"]]
            .map(|json| serde_json::from_str::<serde_json::Value>(json).unwrap());
        for key in ["prompt", "wave", "lives", "stars"] {
            assert_eq!(old[key], new[key], "{name}");
        }
        for (seat, player) in old["players"].as_array().unwrap().iter().enumerate() {
            for key in ["health", "weapon", "items", "artifacts", "upgrades", "offers", "earnings"]
            {
                assert_eq!(player[key], new["players"][seat][key], "{name}");
            }
        }
        play_to_the_end(&mut raid);
        let has_roles = raid.view(Viewer::Public).players.iter().all(|it| it.role.is_some());
        assert_eq!(has_roles, !["boss", "over"].contains(&name), "{name}");
    }
}

#[test]
fn a_version_1_base_keeps_everything_and_gets_no_advice() {
    let stored = include_str!("fixtures/raid-v1-base.json");
    let base: Base = serde_json::from_str(stored).unwrap();
    assert_eq!(serde_json::json!(base), serde_json::from_str::<serde_json::Value>(stored).unwrap());
    assert_eq!(base.loadout(&Progression::default()).advice, Advice::Off);
}

#[test]
fn a_world_from_another_raid_is_refused() {
    let mut snapshot = Raid::start(Config::default(), 1, 1).unwrap().save();
    let other = Raid::load(&version_1()).unwrap().save();
    snapshot.parts.insert("world".into(), other.parts["world"].clone());
    assert_eq!(damaged_part::<Raid>(&snapshot).unwrap(), "world");
}

#[test]
fn paying_move_by_move_comes_to_the_same_as_paying_once() {
    let rules = Progression::default();
    let (mut stepwise, mut paid) = (Base::default(), Earnings::default());
    run(&upgraded("hospital", "easy"), &plan(1, &["ai"; 3]), |_, raid: &Raid| {
        let now = raid.earnings().next().unwrap();
        stepwise.collect(&paid, now, &rules).unwrap();
        paid = now.clone();
    })
    .unwrap();
    let mut at_once = Base::default();
    let won = at_once.collect(&Earnings::default(), &paid, &rules).unwrap();
    stepwise.career.achievements.sort();
    assert_eq!(stepwise, at_once);
    assert!(won.contains(&id("discharged")) && won.contains(&id("first_blood")));
    assert_eq!((at_once.career.money, at_once.bestiary[&id("surgeon")]), (paid.money, 1));
    assert_eq!(at_once.collection, [(id("golden_scalpel"), 1)].into());
}

#[test]
fn crystals_that_are_gone_cannot_be_spent_in_a_raid() {
    let mut base = Base::default();
    let after = Earnings { money: 9, crystals_spent: 5, ..Earnings::default() };
    let refused = base.collect(&Earnings::default(), &after, &Progression::default());
    assert_eq!((refused, base), (Err(Denial::TooDear(Price::Crystals(5))), Base::default()));
}

fn clear(base: &mut Base, location: &str, difficulty: Difficulty, stars: u32) {
    let clear = Some(Clear { location: id(location), difficulty, stars, drop: id("trophy") });
    let after = Earnings { clear, ..Earnings::default() };
    base.collect(&Earnings::default(), &after, &Progression::default()).unwrap();
}

#[test]
fn a_clear_unlocks_the_next_location_and_difficulty() {
    let rules = Progression::default();
    let mut base: Base = serde_json::from_str("{}").unwrap();
    let open = |base: &Base| {
        let locations =
            LOCATIONS.iter().filter(|each| base.may_enter(id(each), Difficulty::Easy, &rules));
        let difficulties =
            Difficulty::ALL.iter().filter(|&&each| base.may_enter(id("hospital"), each, &rules));
        (locations.count(), difficulties.count())
    };
    assert_eq!(open(&base), (1, 2));
    clear(&mut base, "hospital", Difficulty::Easy, 3);
    clear(&mut base, "hospital", Difficulty::Easy, 1);
    assert_eq!(open(&base), (2, 2));
    clear(&mut base, "mall", Difficulty::Normal, 1);
    assert_eq!(open(&base), (3, 3));
    assert_eq!(base.career.best_stars[&id("hospital")][&Difficulty::Easy], 3);
    assert_eq!(serde_json::from_str::<Base>(&serde_json::to_string(&base).unwrap()).unwrap(), base);
}

#[test]
fn an_upgrade_is_paid_for_once_and_goes_into_the_raid() {
    let (rules, mut base) = (Progression::default(), Base::default());
    base.career.money = 2000;
    base.buy(id("infirmary"), 1, &rules).unwrap();
    assert_eq!(base.buy(id("infirmary"), 1, &rules), Err(Denial::Stale));
    base.buy(id("gym"), 1, &rules).unwrap();
    assert_eq!(base.buy(id("infirmary"), 2, &rules), Err(Denial::TooDear(Price::Money(1200))));
    assert_eq!(base.career.money, 1100);
    let mut config: Config = config(&[("locations.0.chests", "[]")]);
    config.party = vec![base.loadout(&rules)];
    let player = &Raid::start(config, 1, 1).unwrap().view(Viewer::Public).players[0];
    assert_eq!((player.health, player.items[&Item::Medkit]), (110, 1));
}

#[test]
fn levels_take_ever_more_experience() {
    let level = |experience| Base { experience, ..Base::default() }.level(&Progression::default());
    assert_eq!([0, 399, 400, 1199, 1200, 2399, 2400].map(level), [1, 1, 2, 2, 3, 3, 4]);
}

#[test]
fn the_bestiary_opens_at_its_thresholds() {
    let needed = |rank, kills| Fact::ALL.map(|fact| fact.kills_to_go(rank, kills));
    assert_eq!(needed(Rank::Common, 0), [1, 50, 75, 100, 250, 1000]);
    assert_eq!(needed(Rank::Common, 75), [0, 0, 0, 25, 175, 925]);
    assert_eq!(needed(Rank::MiniBoss, 0), [1, 5, 7, 10, 15, 25]);
    assert_eq!(needed(Rank::Boss, 0), [1, 5, 7, 10, 15, 25]);
}

#[test]
fn prestige_points_follow_the_formula_and_keep_the_fraction() {
    let career = Career {
        stars: 47,
        clears: 20,
        kills: [(id("walker"), 12_338), (id("kuato"), 7)].into(),
        achievements: ["a", "b", "c"].map(id).into(),
        ..Career::default()
    };
    let points = Base { career, ..Base::default() }.prospect(&Progression::default()).points;
    // 1 + 4.7 + 5 + 12.345 + 0.07 + 0.15
    assert_eq!(points.to_string(), "23.265");
}

#[test]
fn a_prestige_needs_every_clear_money_and_a_level_and_keeps_what_it_should() {
    let rules = Progression::default();
    let mut base =
        Base { experience: 42_000, bestiary: [(id("rat"), 9)].into(), ..Base::default() };
    base.career.money = 20_000;
    for location in LOCATIONS {
        for difficulty in Difficulty::ALL {
            assert_eq!(base.prestige(1, &rules), Err(Denial::NotEarned));
            clear(&mut base, location, difficulty, 2);
        }
    }
    let (mut poor, mut green) = (base.clone(), base.clone());
    poor.career.money -= 1;
    green.experience -= 1;
    assert!(!poor.prospect(&rules).earned && !green.prospect(&rules).earned);

    let points = base.prestige(1, &rules).unwrap();
    assert_eq!(base.prestige(1, &rules), Err(Denial::Stale));
    assert_eq!((&base.career, base.points), (&Career::default(), points));
    assert_eq!((base.collection[&id("trophy")], base.bestiary[&id("rat")]), (20, 9));
    assert!(base.may_enter(id("hospital"), Difficulty::Nightmare, &rules));
    let next = base.prospect(&rules);
    assert_eq!((next.money_needed, next.level_needed), (30_000, 20));
    base.buy(id("veteran"), 1, &rules).unwrap();
    assert_eq!(base.points.thousandths, points.thousandths - 3000);
    assert_eq!(base.loadout(&rules).boosts.of(Stat::Damage), 3);
}
