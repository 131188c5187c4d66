//! The raid's balance. Each test prints its figures, for `--nocapture`.

use turnstone_games::raid::base::{Base, Price, Progression};
use turnstone_games::raid::{Action, Config, Earnings, Loadout, Raid};
use turnstone_games::simulate::{Plan, Report, run, run_with_keyboard};
use turnstone_games::{Game, Seat, Viewer};

use crate::raid::{LOCATIONS, upgraded};
use crate::support::{config, plan};

fn simulate(config: &Config, matches: u32, seats: &[&str]) -> Report {
    let report = run::<Raid>(config, &plan(matches, seats), |_, _| {}).unwrap();
    let (wins, decisions) = (report.wins[0], report.winning_decisions_median);
    let Config { location, difficulty, .. } = config;
    println!(
        "{location}, {difficulty:?}, {matches} x {seats:?}: {wins} won, {decisions:?} decisions"
    );
    report
}

fn wins(settings: &[(&str, &str)], matches: u32, seats: &[&str]) -> f64 {
    print!("{settings:?}: ");
    simulate(&config(settings), matches, seats).wins[0]
}

#[test]
fn the_hospital_meets_the_targets() {
    let report = simulate(&Config::default(), 80, &["ai"; 3]);
    assert!((30..=50).contains(&report.winning_decisions_median.unwrap()), "{report:?}");
    assert!((0.5..=0.8).contains(&report.wins[0]), "{report:?}");
    assert!(wins(&[], 50, &["passive"; 3]) < 0.2);
    assert!(wins(&[], 50, &["easy"; 3]) < report.wins[0]);
    assert!(wins(&[("difficulty", "easy")], 40, &["ai"]) >= 0.7);
}

/// The best fixed habit that a search over tasks, roles, families, weapons and orders found. It
/// spends the first task on loot or else a trap and the second on a barricade, and never reads the
/// forecast.
fn by_habit(raid: &Raid, seat: Seat) -> Action {
    let (view, legal) = (raid.view(Viewer::Seat(seat)), raid.legal(seat));
    let is_first_task = view.players[seat.index()].time > 1;
    let tasks = if is_first_task { "fetch door trap" } else { "bar" };
    let verbs = "ability use.medkit use.grenade".split(' ').chain(tasks.split(' '));
    let gear = "guard launcher machine_gun flamethrower smg chainsaw crossbow rifle axe bat";
    let family = view.config.families[&"blood".parse().unwrap()].upgrades.keys();
    let picks = family.map(|id| id.as_str()).chain(gear.split(' ')).map(|id| format!("pick.{id}"));
    let mut wanted = verbs.map(str::to_owned).chain(picks);
    let found = wanted.find_map(|start| legal.iter().find(|it| it.to_string().starts_with(&start)));
    *found.unwrap_or(&legal[0])
}

#[test]
fn the_best_fixed_habit_mostly_loses() {
    let plan = plan(200, &["blind", "ai", "ai"]);
    let wins = run_with_keyboard(&Config::default(), &plan, &by_habit, |_, _| {}).unwrap().wins[0];
    println!("the best fixed habit: {wins} won");
    assert!(wins <= 0.3);
}

#[test]
fn following_a_family_beats_picking_at_random() {
    let followed = ["fire", "lead", "works", "blood"]
        .map(|family| wins(&[("ai.family", &format!("\"{family}\""))], 25, &["ai"; 3]));
    let random = wins(&[("ai.random_upgrades", "true")], 80, &["ai"; 3]);
    assert!(followed.iter().sum::<f64>() / 4.0 >= random + 0.15, "{followed:?} {random}");
}

#[test]
fn an_upgraded_party_can_clear_everything_but_mostly_fails_a_nightmare() {
    for location in LOCATIONS {
        let report = simulate(&upgraded(location, "hard"), 3, &["ai"; 3]);
        assert!(report.winning_decisions_median.is_some_and(|it| it <= 120), "{report:?}");
        let wins = simulate(&upgraded(location, "nightmare"), 16, &["ai"; 3]).wins[0];
        assert!(wins > 0.0 && wins < 0.5, "{location}: {wins}");
    }
}

/// The AI plays what the base suggests, and after each raid buys all that it can.
#[test]
fn money_still_has_a_use_after_50_raids() {
    let (rules, roles, mut base) =
        (Progression::default(), Config::default().roles, Base::default());
    let mut earned = 0;
    for seed in 0..50 {
        let mut config = Config::default();
        (config.location, config.difficulty) = base.suggestion(&rules);
        config.party =
            (0..3).map(|seat| Loadout { companion: seat > 0, ..base.loadout(&rules) }).collect();
        let mut pay = Earnings::default();
        let note = |_, raid: &Raid| pay.clone_from(raid.earnings().next().unwrap());
        run(&config, &Plan { seed, ..plan(1, &["ai"; 3]) }, note).unwrap();
        base.collect(&Earnings::default(), &pay, &rules).unwrap();
        earned += pay.money;
        for &id in rules.upgrades.keys() {
            while base.buy(id, base.rank(id) + 1, &rules).is_ok() {}
        }
        for &role in roles.keys() {
            while base.promote(role, base.service(role).rank() + 1, &rules).is_ok() {}
        }
    }
    let price = |it: Option<Price>| if let Some(Price::Money(money)) = it { money } else { 0 };
    let upgrades =
        rules.upgrades.values().flat_map(|it| (1..=it.ranks).map(|rank| it.price_of(rank)));
    let ranks: u64 = rules.promotions.iter().map(|promotion| promotion.money).sum();
    let total = upgrades.map(price).sum::<u64>() + ranks * roles.len() as u64;
    println!("50 raids earn {earned} of the {total} that can be spent");
    assert!(earned < total);
}
