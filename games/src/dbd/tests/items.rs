//! Items and chests. The key is tested with the hatch.

use super::stage::*;

#[test]
fn a_med_kit_heals_once_in_ten_seconds_and_a_hit_resets_it() {
    let mut stage = Stage::new();
    stage.hurt(ANN, Health::Injured);
    assert!(!stage.may(ANN, Order::Heal(ANN)));
    stage.give(ANN, Item::MedKit);
    stage.start(ANN, Order::Heal(ANN));
    stage.wait(5000);
    stage.grant_endurance(ANN, 10_000);
    stage.chase(12, 6);
    stage.exchange(Tactic::Run, Attack::Lunge);
    stage.world.chase = None;
    stage.put(KILLER, LAIR);
    stage.start(ANN, Order::Heal(ANN));
    assert_eq!(stage.time_until(|stage| stage.health(ANN) == Health::Healthy), 10_000);
    assert_eq!(stage.me(ANN).item, None);
}

#[test]
fn a_flashlight_blinds_for_two_seconds_eight_times() {
    let mut stage = Stage::new();
    stage.give(ANN, Item::Flashlight);
    for _ in 0..8 {
        stage.chase(12, 6);
        // Two seconds at 4.6 m a second.
        assert_eq!(stage.sum(Tactic::Blind, Attack::Lunge).term(Term::Delay), 9);
        stage.begin(Tactic::Blind, Attack::Lunge);
    }
    assert!(!stage.legal(ANN).contains(&Action::Evade(Tactic::Blind, None)));
}

#[test]
fn a_toolbox_adds_30_percent_on_one_generator() {
    let mut stage = Stage::new();
    stage.give(ANN, Item::Toolbox);
    for (zone, progress) in [(1, 812), (2, 625)] {
        stage.start(ANN, Order::Repair(z(zone)));
        stage.tick();
        assert_eq!(stage.repaired(zone), progress);
    }
    stage.finish_generators([1]);
    assert_eq!(stage.me(ANN).item, None);
}

#[test]
fn a_toolbox_sabotages_a_hook_for_a_while_but_never_the_basement() {
    let mut stage = Stage::new();
    assert!(!stage.may(ANN, Order::Sabotage(z(8))));
    stage.give(ANN, Item::Toolbox);
    assert!(stage.may(ANN, Order::Sabotage(z(8))) && !stage.may(ANN, Order::Sabotage(z(14))));
    stage.start(ANN, Order::Sabotage(z(8)));
    let is_ready = |stage: &Stage| stage.you(KILLER).known(z(8)).hook == Some(HookState::Ready);
    assert_eq!(stage.time_until(|stage| !is_ready(stage)), 3000);
    assert_eq!(stage.me(ANN).item, None, "that was its one use");
    assert_eq!(stage.time_until(is_ready), 60_000);
}

#[test]
fn a_toolbox_that_is_in_use_at_a_generator_cannot_also_sabotage() {
    let mut stage = Stage::new();
    stage.give(ANN, Item::Toolbox);
    stage.start(ANN, Order::Repair(z(1)));
    stage.tick();
    assert!(!stage.may(ANN, Order::Sabotage(z(8))));
}

#[test]
fn a_map_shows_every_generator_as_it_is() {
    let mut stage = Stage::new();
    stage.generator(7).progress = 42_000;
    stage.give(ANN, Item::Map);
    let progress: Vec<_> = stage.you(ANN).zones.iter().filter_map(|it| it.generator).collect();
    assert_eq!(progress.iter().map(|it| it.progress).collect::<Vec<_>>(), [0, 0, 0, 0, 0, 0, 42]);
}

#[test]
fn a_chest_opens_once_in_three_seconds_and_its_item_replaces_the_one_held() {
    let mut stage = Stage::with(&[("loot", "{ key = 1, map = 0 }")], 1);
    stage.give(ANN, Item::MedKit);
    stage.start(ANN, Order::Loot(z(2)));
    assert_eq!(stage.time_until_told(ANN, Event::Looted(Item::Key)), 3000);
    assert_eq!(stage.me(ANN).item, Some(HeldItem { item: Item::Key, uses: Some(1) }));
    assert!(!stage.may(ANN, Order::Loot(z(2))));
}

#[test]
fn loot_follows_its_weights() {
    let looted = (0..200).filter(|&seed| {
        let mut stage = Stage::with(&[("loot", "{ key = 1, map = 3 }")], seed);
        stage.start(ANN, Order::Loot(z(2)));
        stage.wait(3000);
        stage.noticed(ANN, Event::Looted(Item::Key))
    });
    assert!((35..=65).contains(&looted.count()));
}
