use super::*;
use crate::simulate::{Plan, Player, run};

#[test]
fn a_setting_that_would_break_the_rules_is_refused_by_name() {
    for setting in [
        "health=0",
        "health=4294967295",
        "turn_seconds=0",
        "head_start=16",
        "runes.wild_percent=100",
        "runes.attack=4294967295",
        "fatigue.step=0",
        "stats.luck_percent=100",
        "stats.block_percent=101",
        "rated_rank=4",
        "ai_level=31",
        "champion.health_percent.1=0",
        "career.max_level=0",
        "career.training.luck.step=1001",
        "entrants=[{}, {}, {}]",
        "classes=['reaver', 'reaver', 'reaver']",
        "loadout.rank=0",
        "loadout.rank=4",
        "loadout.actives=['hush', 'hush']",
        "loadout.passives=['hush']",
        "skills.hush.number=1",
        "skills.hush.ranks.2.cooldown=0",
        "skills.reaping.place={ branch = 1, step = 1 }",
        "skills.wild_pact.energy=moon",
        "skills.wild_pact.ends_turn=true",
        "skills.wild_pact.ranks.0.cooldown=1",
    ] {
        let error = Duel::start(config(&[setting]), 2, 0).unwrap_err().to_string();
        let (key, _) = setting.split_once('=').unwrap();
        assert!(error.starts_with(&format!("`{key}` ")), "{setting}: {error}");
    }
}

#[test]
fn a_duel_takes_two_seats() {
    let error = Duel::start(Config::default(), 3, 0).unwrap_err();
    assert_eq!(error.to_string(), "a duel takes 2 seats, not 3");
}

#[test]
fn an_unknown_key_in_the_content_is_refused() {
    let content = format!("helth = 5\n{}", include_str!("../content.toml"));
    assert!(toml::from_str::<Config>(&content).unwrap_err().to_string().contains("helth"));
}

#[test]
fn duels_end_at_the_edges_of_what_may_be_set() {
    let edges: [&[&str]; 4] = [
        &["health=1", "max_energy=1", "head_start=1", "runes.wild_percent=0"],
        &["stats.block_percent=100", "runes.heal=1000", "fatigue.step=1"],
        &["health=10000", "runes.attack=1000", "stats.damage=1000", "stats.rage_percent=100"],
        &[
            "runes.wild_percent=15",
            "stats.luck_percent=75",
            "skills.frost_seal.ranks.0={ power = 1000, duration = 100, cooldown = 1 }",
            "skills.reaping.ranks.0={ cooldown = 1 }",
        ],
    ];
    let plan =
        Plan { matches: 10, seed: 1, seats: vec![Player::Ai(Level::Normal), Player::Random] };
    for settings in edges {
        let report = run::<Duel>(&config(settings), &plan, |_, _| {}).unwrap();
        assert!(report.rounds_median < 150, "{settings:?}: {report:?}");
    }
}

#[test]
fn a_seat_that_brings_what_the_rules_forbid_is_refused_by_name() {
    for (loadout, fault) in [
        ("['hush', 0]", "a rank"),
        ("['hush', 4]", "a rank"),
        ("['hush', 1], ['hush', 2]", "twice"),
        ("['omen', 1], ['leech', 1], ['thorns', 1]", "at most 2"),
        ("['hush', 1], ['doom', 1], ['blight', 1], ['cleave', 1], ['siphon', 1]", "at most 4"),
    ] {
        let setting = format!("entrants=[{{}}, {{ loadout = [{loadout}] }}]");
        let error = Duel::start(config(&[&setting]), 2, 0).unwrap_err().to_string();
        assert!(error.starts_with("`entrants.1.loadout` ") && error.contains(fault), "{error}");
    }
}

#[test]
fn duels_end_with_any_skill_at_the_edges_of_its_numbers() {
    let plan = Plan { matches: 1, seed: 1, seats: vec![Player::Ai(Level::Normal), Player::Random] };
    for card in Config::default().tree() {
        let edges = match card.cost {
            Some(_) => ["cooldown = 1", "cooldown = 1, power = 1000, duration = 100"],
            None => ["power = 0", "power = 1000"],
        };
        for edge in edges {
            let numbers = format!("skills.{}.ranks.0={{ {edge} }}", card.skill.name());
            let config = config(&[&numbers, &entrants(&[&[card.skill], &[card.skill]])]);
            let report = run::<Duel>(&config, &plan, |_, _| {}).unwrap();
            assert!(report.rounds_median < 150, "{numbers}: {report:?}");
        }
    }
}
