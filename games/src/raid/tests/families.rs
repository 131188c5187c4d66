//! What each upgrade of a family changes, and how they are offered.

use std::collections::BTreeSet;

use super::*;

/// Ann, alone with a pistol of 16 damage to 2 zombies, has this upgrade. The number is its amount
/// of `stat`.
fn with(upgrade: &str, stat: Stat) -> (Raid, u32) {
    let mut raid = scene(1);
    raid.learn(ANN, upgrade);
    let amount = raid.world[ANN].boosts.of(stat);
    assert!(amount > 0, "{upgrade}");
    (raid, amount)
}

fn burning(raid: &mut Raid, pack: PackId, damage: u32, zombies: u32) {
    raid.world[pack].burn = Some(Burn { damage, zombies, by: ANN });
}

/// What the pack loses in one round.
fn loss(raid: &mut Raid, pack: PackId) -> u32 {
    let before = raid.world[pack].health_left();
    raid.play(1);
    before - raid.world[pack].health_left()
}

#[test]
fn fire_burns_through_armour_and_dies_down_by_a_third() {
    let (mut raid, heat) = with("napalm", Stat::Ignite);
    let pack = raid.put_dummies(1, "reception");
    assert_eq!(loss(&mut raid, pack), 16 + heat);
    raid.disarm();
    raid.world[pack].kind = id("riot");
    burning(&mut raid, pack, 100, 1);
    assert_eq!([(); 2].map(|()| loss(&mut raid, pack)), [100, 67]);
}

#[test]
fn one_players_fire_spreads_jumps_and_helps_through_the_upgrades_of_another() {
    let lit = |upgrade| {
        let mut raid = scene(2);
        raid.disarm();
        raid.learn(BOB, upgrade);
        let packs = [(); 2].map(|()| raid.put_dummies(20, "lobby"));
        burning(&mut raid, packs[0], 10, 1);
        (raid, packs)
    };
    let (mut raid, [pack, _]) = lit("wildfire");
    assert_eq!(loss(&mut raid, pack), 10 * (1 + raid.field().team(Stat::Spread)));
    let (mut raid, [_, other]) = lit("embers");
    assert_eq!([(); 2].map(|()| loss(&mut raid, other)), [0, 6]);
    let (mut raid, [pack, other]) = lit("kindling");
    raid.world[other].count = 0;
    raid.world[ANN].reload();
    assert_eq!(
        loss(&mut raid, pack),
        10 + 2 * (16 * (100 + raid.field().team(Stat::Kindling)) / 100)
    );
    let (mut raid, [pack, _]) = lit("panic");
    (raid.world[pack].stunned, raid.world[pack].damage) = (0, 10);
    raid.play(1);
    assert_eq!(
        raid.world[ANN].score.damage_taken,
        6000_u32.div_ceil(100 + raid.field().team(Stat::Panic))
    );
    let (mut raid, _) = lit("campfire");
    raid.world[BOB].health = 50;
    raid.play(1);
    assert_eq!(raid.world[BOB].health, 50 + raid.field().team(Stat::Warmth));
}

#[test]
fn oil_lights_what_touches_a_barricade_and_a_molotov_a_whole_pack() {
    let (mut raid, heat) = with("lamp_oil", Stat::Oil);
    raid.disarm();
    raid.barricade(["lobby", "reception"], 99);
    let pack = raid.put(2, "walker", "reception");
    raid.play(1);
    assert_eq!(raid.world[pack].burn.unwrap().damage, heat);

    let (mut raid, heat) = with("molotov", Stat::Firebomb);
    raid.world.coming.clear();
    raid.skip_wave();
    raid.world.packs.clear();
    let pack = raid.put_dummies(20, "lobby");
    raid.order(ANN, "use.grenade");
    assert_eq!(loss(&mut raid, pack), 12 * 45 + 20 * heat);
}

#[test]
fn kills_reload_chain_and_hasten_the_ability() {
    let (mut raid, _) = with("quick_hands", Stat::Thrift);
    raid.put(9, "walker", "lobby");
    raid.play(1);
    assert_eq!(raid.world[ANN].shots, 0);

    let (mut raid, _) = with("double_tap", Stat::Chain);
    (0..3).for_each(|_| _ = raid.put(2, "walker", "lobby"));
    raid.play(1);
    assert_eq!(raid.count("walker"), 2);

    let (mut raid, rounds) = with("hot_streak", Stat::Tempo);
    raid.world[ANN].cooldown = 10;
    raid.put(9, "walker", "lobby");
    raid.play(1);
    assert_eq!(raid.world[ANN].cooldown, 9 - rounds);
}

#[test]
fn a_first_shot_is_harder_and_tracers_make_the_later_ones_so() {
    let two_shots = |upgrade, stat| {
        let (mut raid, percent) = with(upgrade, stat);
        let pack = raid.put_dummies(1, "reception");
        ([(); 2].map(|()| loss(&mut raid, pack)), 16 * (100 + percent) / 100)
    };
    let (shots, harder) = two_shots("first_shot", Stat::Opener);
    assert_eq!(shots, [harder, 16]);
    let (shots, harder) = two_shots("tracers", Stat::Tracer);
    assert_eq!(shots, [16, harder]);
}

#[test]
fn a_kneecapper_stops_a_pack_once_a_mercy_shot_finishes_and_a_scope_reaches() {
    let (mut raid, _) = with("kneecapper", Stat::Stagger);
    let pack = raid.put(9, "walker", "reception");
    let sectors = [(); 2].map(|()| {
        raid.play(1);
        raid.world[pack].sector
    });
    assert_eq!(sectors, ["reception", "lobby"].map(id));

    let (mut raid, percent) = with("mercy_shot", Stat::Execute);
    let pack = raid.put_dummies(2, "lobby");
    raid.world[pack].wound = 1000 - 10 * percent - 32;
    raid.play(1);
    assert_eq!(raid.world[pack].count, 1);

    let (mut raid, _) = with("scope", Stat::Reach);
    let pack = raid.put_dummies(1, "emergency");
    assert_eq!(loss(&mut raid, pack), 16);
}

#[test]
fn barricades_bite_back_blow_up_give_cover_and_mend() {
    let besieged = |upgrade, stat, strength| {
        let (mut raid, amount) = with(upgrade, stat);
        raid.disarm();
        raid.barricade(["lobby", "reception"], strength);
        let pack = raid.put_dummies(10, "reception");
        raid.world[pack].stunned = 0;
        raid.referee().look_ahead();
        (raid, pack, amount)
    };
    let (mut raid, pack, damage) = besieged("barbed_wire", Stat::Barbs, 99);
    assert_eq!(loss(&mut raid, pack), 6 * damage);
    let (mut raid, pack, damage) = besieged("nail_bomb", Stat::Shrapnel, 20);
    assert_eq!([(); 2].map(|()| loss(&mut raid, pack)), [0, 10 * damage]);
    let (mut raid, pack, percent) = besieged("loopholes", Stat::Loopholes, 99);
    raid.world[ANN].reload();
    assert_eq!(loss(&mut raid, pack), 2 * (16 * (100 + percent) / 100));
    let (mut raid, _, percent) = besieged("mortar", Stat::Mending, 100);
    raid.world.ground.barricades[0].strength = 10;
    raid.finish_wave();
    assert_eq!(raid.world.ground.barricades[0].strength, 10 + percent);
}

#[test]
fn traps_rearm_and_hold_a_turret_fires_and_a_foreman_adds_a_task() {
    let (mut raid, charges) = with("clockwork", Stat::Rearm);
    raid.trap("reception", 1);
    raid.finish_wave();
    assert_eq!(raid.world.ground[id("reception")].trap.unwrap().charges, 1 + charges);

    let (mut raid, _) = with("bear_traps", Stat::Snare);
    raid.disarm();
    raid.trap("reception", 1);
    let pack = raid.put(20, "runner", "emergency");
    raid.play(2);
    assert_eq!(raid.world[pack].sector, id("reception"));

    let (mut raid, damage) = with("turret", Stat::Turret);
    raid.disarm();
    let pack = raid.put_dummies(10, "reception");
    assert_eq!(loss(&mut raid, pack), 3 * damage);

    let (mut raid, _) = with("foreman", Stat::Time);
    raid.world.coming.clear();
    raid.finish_wave();
    assert_eq!(raid.world[ANN].time, 3);
}

#[test]
fn blood_strikes_up_close_at_everything_and_harder_when_hurt() {
    let (mut raid, percent) = with("cleave", Stat::Cleave);
    let packs = [(); 2].map(|()| raid.put_dummies(1, "lobby"));
    assert_eq!(loss(&mut raid, packs[1]), 16 * percent / 100);

    for (upgrade, stat) in [("point_blank", Stat::Brawl), ("berserk", Stat::Rage)] {
        let (mut raid, percent) = with(upgrade, stat);
        let pack = raid.put_dummies(1, "reception");
        assert_eq!(loss(&mut raid, pack), 16);
        (raid.world[pack].sector, raid.world[ANN].health) = (id("lobby"), 50);
        assert_eq!(loss(&mut raid, pack), 16 * (100 + percent) / 100);
    }

    let (mut raid, damage) = with("riposte", Stat::Thorns);
    raid.disarm();
    let pack = raid.put_dummies(2, "lobby");
    raid.world[pack].stunned = 0;
    assert_eq!(loss(&mut raid, pack), 2 * damage);
}

#[test]
fn blood_heals_allies_draws_their_bites_grows_and_defies_death_once_a_stretch() {
    let pair = |upgrade| {
        let mut raid = scene(2);
        raid.learn(ANN, upgrade);
        raid.world[BOB].health = 50;
        raid
    };
    let mut raid = pair("transfusion");
    raid.put(9, "walker", "reception");
    raid.play(1);
    assert_eq!(raid.world[BOB].health, 50 + raid.field().team(Stat::Transfusion));
    let mut raid = pair("war_cry");
    raid.disarm();
    raid.put(4, "walker", "lobby");
    raid.play(1);
    assert!(raid.world[ANN].health < 100 && raid.world[BOB].health == 50);

    let (mut raid, health) = with("scar_tissue", Stat::Growth);
    raid.finish_wave();
    assert_eq!(raid.world[ANN].max_health, 100 + health);

    let (mut raid, percent) = with("last_stand", Stat::Defiance);
    raid.disarm();
    raid.put(1, "walker", "lobby");
    for (health, lives) in [(percent, 2), (100, 1)] {
        raid.world[ANN].health = 1;
        raid.play(1);
        assert_eq!((raid.world[ANN].health, raid.world.lives), (health, lives));
    }
}

#[test]
fn the_third_and_fifth_of_a_family_bring_a_bonus_which_the_location_scales() {
    let mut raid = start(1, 1, &[("locations.0.affinity", "{ lead = 200 }")]);
    let family = raid.config.families[&id("lead")].clone();
    let mut damages = Vec::new();
    for &upgrade in family.upgrades.keys().take(5) {
        raid.world[ANN].offers = vec![Offer::Upgrades(vec![upgrade])];
        raid.referee().pick(ANN, upgrade);
        damages.push(raid.world[ANN].boosts.of(Stat::Damage));
    }
    let [third, fifth] = [0, 1].map(|nth| 2 * family.bonuses[nth].boosts.of(Stat::Damage));
    assert_eq!(damages, [0, 0, third, third, third + fifth]);
}

/// Every upgrade in 300 offers, each of which is checked to hold three different families.
fn offered(raid: &mut Raid) -> BTreeSet<Id> {
    let mut all = BTreeSet::new();
    for _ in 0..300 {
        raid.referee().offer_upgrades(ANN);
        let offer = raid.world[ANN].offers.remove(0);
        let families = offer.choices().iter().map(|&it| raid.config.family_of(it));
        assert_eq!(BTreeSet::from_iter(families).len(), 3);
        all.extend(offer.choices());
    }
    all
}

#[test]
fn an_upgrade_of_a_family_is_offered_until_it_is_taken_and_only_once_its_rank_is_reached() {
    let mut raid = start(1, 1, &[]);
    let at_first = offered(&mut raid);
    assert_eq!(at_first.len(), 10 + 4 * 6);
    raid.world[ANN].upgrades.insert(id("turret"), 1);
    std::sync::Arc::make_mut(&mut raid.config).party[0].ranks.insert(id("engineer"), 2);
    assert_eq!(&at_first ^ &offered(&mut raid), ["molotov", "turret"].map(id).into());
}

#[test]
fn an_operators_plain_upgrade_keeps_its_meaning_though_a_family_has_its_id() {
    let mut raid = start(1, 1, &[]);
    let plain = raid.config.upgrades[&id("muscle")].clone();
    std::sync::Arc::make_mut(&mut raid.config).upgrades.insert(id("turret"), plain.clone());
    raid.config.check().unwrap();
    assert!(offered(&mut raid).contains(&id("turret")));
    let gain = raid.config.gain(&raid.world[ANN], id("turret"));
    assert_eq!((gain.family, gain.boosts), (None, plain.boosts));
}
