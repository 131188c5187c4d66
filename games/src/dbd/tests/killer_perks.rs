//! One test for each killer perk.

use super::stage::*;

fn with(perk: Perk) -> Stage {
    let mut stage = Stage::new();
    stage.equip(KILLER, perk);
    stage
}

fn blocked(stage: &Stage) -> Vec<u8> {
    let you = stage.you(KILLER);
    (0..=LAIR).filter(|&zone| you.known(z(zone)).generator.is_some_and(|it| it.blocked)).collect()
}

/// Who shows to the killer, and for how long.
fn reveal(stage: &mut Stage) -> (Vec<Seat>, u32) {
    stage.look();
    let shown: Vec<_> = SURVIVORS.into_iter().filter(|&seat| stage.sees(KILLER, seat)).collect();
    let time = stage.time_until(|stage| !stage.sees(KILLER, shown[0]));
    (shown, time)
}

#[test]
fn ruin_doubles_regression_until_its_totem_is_cleansed() {
    let mut stage = with(Perk::HexRuin);
    let loss = |stage: &mut Stage| {
        stage.generator(7).progress = 50_000;
        stage.wait(4000);
        50_000 - stage.repaired(7)
    };
    assert_eq!(loss(&mut stage), 2000);
    let hex = stage.map().ids().find(|&zone| stage.world[zone].totem == Some(Totem::Hex));
    stage.start(ANN, Order::Cleanse(hex.unwrap()));
    stage.time_until_told(KILLER, Event::PerkEnded(Perk::HexRuin));
    assert_eq!(loss(&mut stage), 1000);
}

#[test]
fn corrupt_intervention_blocks_the_three_farthest_for_two_minutes() {
    let mut stage = with(Perk::CorruptIntervention);
    assert_eq!(blocked(&stage), [1, 2, 3]);
    stage.start(ANN, Order::Repair(z(1)));
    assert_eq!(stage.time_until(|stage| blocked(stage).is_empty()), 120_000);
    assert!(stage.noticed(ANN, Event::Blocked(z(1))) && stage.repaired(1) == 0);
}

#[test]
fn pop_takes_25_percent_at_the_first_kick_after_a_hooking() {
    let mut stage = with(Perk::PopGoesTheWeasel);
    stage.generator(1).progress = 80_000;
    stage.kick(z(1));
    stage.hook(ANN, z(8));
    stage.kick(z(1));
    stage.kick(z(1));
    assert_eq!(stage.repaired(1), 55_000);
}

#[test]
fn deadlock_blocks_the_most_advanced_other_for_30_seconds() {
    let mut stage = with(Perk::Deadlock);
    stage.generator(2).progress = 30_000;
    stage.generator(3).progress = 60_000;
    stage.finish_generators([1]);
    assert_eq!(blocked(&stage), [3]);
    assert_eq!(stage.time_until(|stage| blocked(stage).is_empty()), 30_000);
}

#[test]
fn no_way_out_delays_the_gates_by_12_24_or_36_seconds() {
    for (hookings, delay) in [0, 12_000, 24_000, 36_000, 36_000].into_iter().enumerate() {
        let mut stage = with(Perk::NoWayOut);
        [BEN, CAT, DAN, DAN][..hookings].iter().for_each(|&seat| stage.hook(seat, z(14)));
        stage.finish_generators(1..=5);
        stage.start(ANN, Order::Gate(z(0)));
        assert_eq!(stage.time_until_told(ANN, Event::GateOpened(z(0))), 20_000 + delay);
    }
}

#[test]
fn pain_resonance_blasts_the_generator_nearest_a_scourge_hook() {
    let mut stage = with(Perk::PainResonance);
    assert_eq!([4, 8].map(|zone| stage.you(KILLER).known(z(zone)).scourge), [false, true]);
    [4, 6, 7].into_iter().for_each(|zone| stage.generator(zone).progress = 60_000);
    stage.hook(ANN, z(4));
    stage.hook(BEN, z(8));
    assert_eq!([4, 6, 7].map(|zone| stage.repaired(zone)), [60_000, 60_000, 35_000]);
}

#[test]
fn nowhere_to_hide_shows_those_within_24_metres_of_a_kick_for_four_seconds() {
    let mut stage = with(Perk::NowhereToHide);
    stage.put(ANN, 5);
    stage.put(BEN, 4);
    stage.put(KILLER, 7);
    stage.kick(z(7));
    assert_eq!(reveal(&mut stage), (vec![ANN], 4000));
}

#[test]
fn lethal_pursuer_shows_everyone_for_the_killers_first_seven_seconds() {
    let mut stage = Stage::with(&[("entry_delay", "5")], 1);
    stage.equip(KILLER, Perk::LethalPursuer);
    assert_eq!(reveal(&mut stage), (SURVIVORS.to_vec(), 5000 + 7000));
}

#[test]
fn bbq_shows_those_beyond_40_metres_of_a_hooking_and_the_next_view_remembers() {
    let mut stage = with(Perk::BbqAndChili);
    stage.put(ANN, 4);
    [BEN, CAT].into_iter().for_each(|seat| stage.put(seat, 5));
    stage.put(KILLER, 8);
    stage.hook(DAN, z(8));
    assert_eq!(reveal(&mut stage), (vec![ANN, DAN], 4000));
    stage.wait(16_000);
    assert_eq!(stage.you(KILLER).sighting(ANN).unwrap().zone, z(4));
}

#[test]
fn tinkerer_alerts_at_70_percent_and_silences_the_killer_for_12_seconds() {
    let mut stage = with(Perk::Tinkerer);
    stage.put(KILLER, 2);
    stage.start(ANN, Order::Repair(z(1)));
    stage.time_until_told(KILLER, Event::Heard(SoundKind::Generator, z(1)));
    assert_eq!((stage.repaired(1), stage.me(ANN).stain), (70_000, None));
    assert_eq!(stage.time_until(|stage| stage.me(ANN).heartbeat.is_some()), 12_000);
}

#[test]
fn hoarder_shows_shut_chests_and_hears_one_opened() {
    assert_eq!(Stage::new().you(KILLER).known(z(2)).chest, None);
    let mut stage = with(Perk::Hoarder);
    assert_eq!(stage.you(KILLER).known(z(2)).chest, Some(Chest::Shut));
    stage.start(ANN, Order::Loot(z(2)));
    assert_eq!(stage.time_until_told(KILLER, Event::Heard(SoundKind::Chest, z(2))), 3000);
}
