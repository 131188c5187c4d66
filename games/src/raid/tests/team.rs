//! Lives, ghosts, the glow, doors, weapons and favours.

use super::*;

#[test]
fn two_deaths_cost_the_lives_and_two_stars_and_the_third_makes_a_ghost() {
    let mut raid = scene(2);
    raid.put_bystander();
    raid.world.ground[id("lobby")].fire = 10;
    assert_eq!((raid.world.lives, raid.world.stars), (2, 3));
    for (lives, stars, health) in [(1, 2, 100), (0, 1, 100), (0, 1, 0)] {
        raid.world[ANN].health = 1;
        raid.play(1);
        assert_eq!((raid.world.lives, raid.world.stars), (lives, stars));
        assert_eq!(raid.world[ANN].health, health);
    }
    assert_eq!(raid.board().verdict, None);
    raid.world[BOB].health = 1;
    raid.play(1);
    assert_eq!(raid.board().verdict, Some(Verdict::Defeated));
}

#[test]
fn a_ghost_moves_and_heals_8_a_round_in_its_sector() {
    let mut raid = scene(2);
    raid.put_bystander();
    (raid.world[ANN].health, raid.world[BOB].health) = (0, 50);
    raid.play(2);
    assert_eq!(raid.world[BOB].health, 66);
    raid.order(ANN, "move.reception");
    raid.play(1);
    assert_eq!((raid.world[ANN].sector, raid.world[BOB].health), (id("reception"), 66));
}

#[test]
fn zombies_beside_a_ghost_lose_every_other_round() {
    let mut raid = scene(2);
    raid.disarm();
    raid.world[ANN].health = 0;
    raid.put(1, "walker", "lobby");
    raid.play(4);
    assert_eq!(raid.world[BOB].score.damage_taken, 2 * 3);
}

#[test]
fn lurkers_glow_at_round_20_if_fewer_than_30_zombies_are_left() {
    for (lurkers, unseen) in [(28, 0), (29, 29)] {
        let mut raid = scene(1);
        raid.put_bystander();
        raid.put(lurkers, "crawler", "emergency");
        raid.play(19);
        assert_eq!((raid.board().unseen, raid.board().glow_in), (lurkers, 1));
        assert_eq!(raid.board().packs.len(), 1);
        raid.play(1);
        assert_eq!((raid.board().unseen, raid.board().glow_in), (unseen, 20));
    }
}

#[test]
fn a_crowbar_is_used_up_and_opens_a_door_half_the_time() {
    let mut raid = scene(1);
    raid.put_bystander();
    raid.stand(ANN, "reception");
    raid.world[ANN].give(Item::Crowbar, 1);
    raid.world[ANN].time = 1;
    let opens = |&seed: &u64| {
        let mut raid = raid.clone();
        raid.world.rng = rand::SeedableRng::seed_from_u64(seed);
        raid.referee().do_task(ANN, Task::Door(id("reception")));
        let open = !raid.world.ground[id("reception")].has_shut_door();
        assert!(!raid.world[ANN].has(Item::Crowbar));
        assert_eq!(raid.world[ANN].artifacts.len(), usize::from(open));
        open
    };
    assert_near((0..2000).filter(opens).count(), 2000, 50.0);
}

#[test]
fn a_companion_hands_crowbars_and_artifacts_to_a_human() {
    let mut raid = start(
        2,
        1,
        &[
            ("party", "[{}, { companion = true }]"),
            ("items.pry_chance", "100"),
            ("waves.crowbar_chance", "100"),
        ],
    );
    raid.world.players.iter_mut().for_each(|player| player.items.clear());
    (0..4).for_each(|_| raid.skip_wave());
    assert_eq!(
        (raid.world[ANN].items[&Item::Crowbar], raid.world[BOB].has(Item::Crowbar)),
        (4, false)
    );

    raid.world.packs.clear();
    raid.put_bystander();
    raid.stand(BOB, "reception");
    raid.world[BOB].give(Item::Crowbar, 1);
    raid.referee().command(BOB, Order::Pry(id("reception")));
    raid.referee().play_round();
    assert!(!raid.world[ANN].artifacts.is_empty() && raid.world[BOB].artifacts.is_empty());
}

#[test]
fn a_wave_is_followed_by_a_crowbar_10_times_and_a_bonus_wave_7_times_in_100() {
    let people = Config { party: vec![Loadout::default(); 2], ..Config::default() };
    let mut fresh = Raid::start(people, 2, 1).unwrap();
    fresh.skip_break();
    fresh.world.players.iter_mut().for_each(|player| player.items.clear());
    let after_a_wave = |seed| {
        let mut raid = fresh.clone();
        raid.world.rng = rand::SeedableRng::seed_from_u64(seed);
        raid.skip_wave();
        raid.world
    };
    let worlds: Vec<_> = (0..8000).map(after_a_wave).collect();
    for seat in [ANN, BOB] {
        assert_near(
            worlds.iter().filter(|world| world[seat].has(Item::Crowbar)).count(),
            8000,
            5.0,
        );
    }
    let of_kind = |bonus| worlds.iter().filter(|world| world.current == Wave::Bonus(bonus)).count();
    assert_near(Bonus::ALL.map(of_kind).iter().sum(), 8000, 7.0);
    assert!(Bonus::ALL.map(of_kind).iter().all(|&count| count > 50));
}

#[test]
fn an_errand_is_one_order_there_and_back() {
    let mut raid = scene(1);
    raid.put_bystander();
    raid.referee().command(ANN, Order::Loot(id("emergency")));
    raid.play(3);
    assert_eq!(raid.world[ANN].earnings.feats[&Feat::ChestLooted], 1);
    assert_eq!(raid.world[ANN].order, Order::Hold);
    raid.world.packs[0].sector = id("lobby");
    raid.play(1);
    assert_eq!(raid.world[ANN].sector, id("reception"));
}

#[test]
fn a_weapon_has_reach_targets_and_ammunition() {
    let mut raid = scene(1);
    raid.world[ANN].weapon = id("shotgun");
    let pack = raid.put(40, "walker", "emergency");
    raid.play(1);
    assert_eq!(raid.count("walker"), 40);
    raid.world[pack].stunned = 10;
    for left in [35, 30, 30, 25] {
        raid.play(1);
        assert_eq!(raid.count("walker"), left);
    }
}

#[test]
fn a_guard_takes_half_of_an_allys_hits_and_bracing_halves_ones_own() {
    for (order, health) in [("guard.1", [100 - 6 - 3, 100]), ("guard.0", [97, 94])] {
        let mut raid = scene(2);
        raid.disarm();
        raid.put(4, "walker", "lobby");
        let Ok(Action::Order(order)) = order.parse() else { panic!("{order} is no order") };
        raid.referee().command(ANN, order);
        raid.play(1);
        assert_eq!([ANN, BOB].map(|seat| raid.world[seat].health), health);
    }
}

#[test]
fn favours_cost_crystals_and_add_1_life_or_revive_1_ghost() {
    let mut raid = at_the_intro(3, 1, &[("party", "[{ crystals = 14 }]")]);
    let [revive, add_life] = Favour::ALL.map(Action::Buy);
    assert_eq!(raid.act(ANN, &revive), Err(Refusal::NoGhost));
    raid.act(ANN, &add_life).unwrap();
    assert_eq!(raid.world.lives, 3);
    assert_eq!(raid.act(ANN, &add_life), Err(Refusal::TooDear { price: 8 }));
    (raid.world[ANN].health, raid.world[BOB].health) = (0, 0);
    raid.act(ANN, &revive).unwrap();
    assert_eq!(raid.world.living().count(), 2);
    assert_eq!(raid.world[ANN].earnings.crystals_spent, 13);
    assert!(raid.world[ANN].asked && !raid.board().custom);
}

#[test]
fn nothing_more_is_earned_after_an_admins_favour_or_by_one_who_left() {
    let mut raid = scene(2);
    raid.put(4, "walker", "lobby");
    raid.leave(BOB);
    let mut custom = raid.clone();
    custom.grant(Favour::AddLife).unwrap();
    raid.play(1);
    custom.play(1);
    assert_eq!(raid.world[ANN].earnings.kills[&id("walker")], 2);
    assert_eq!(raid.world[BOB].earnings, Earnings::default());
    assert_eq!(custom.world[ANN].earnings, Earnings::default());
    assert_eq!((custom.board().kills, custom.board().lives), (4, 3));
}

#[test]
fn a_player_whom_no_upgrade_would_help_is_offered_none() {
    let ammo = "{ weight = 1, boosts = { ammo = 1 } }";
    let upgrades = format!("{{ pouch = {ammo}, belt = {ammo}, crate = {ammo} }}");
    let mut raid = start(2, 1, &[("upgrades", &upgrades)]);
    std::sync::Arc::make_mut(&mut raid.config).families.clear();
    (raid.world[ANN].weapon, raid.world[BOB].weapon) = (id("bat"), id("pistol"));
    [ANN, BOB].into_iter().for_each(|seat| raid.referee().offer_upgrades(seat));
    assert_eq!(raid.world[ANN].offers, []);
    assert_eq!(raid.world[BOB].offers[0].choices().len(), 3);
}

#[test]
fn the_purse_follows_the_base_while_the_raid_goes_on() {
    let mut raid = start(1, 1, &[]);
    let add_life = Action::Buy(Favour::AddLife);
    raid.set_purse(ANN, 20);
    raid.act(ANN, &add_life).unwrap();
    assert_eq!(raid.purse(ANN), 12);
    raid.set_purse(ANN, 7);
    assert_eq!(raid.act(ANN, &add_life), Err(Refusal::TooDear { price: 8 }));
}

#[test]
fn every_rank_of_the_firing_range_adds_damage_to_every_weapon() {
    let damages = |rank: u32| {
        let party = format!("[{{ boosts = {{ damage = {} }} }}]", 8 * rank);
        let raid = start(1, 1, &[("party", &party)]);
        let wielded = |&weapon| (weapon, raid.world[ANN].wielding(weapon, &raid.config).damage);
        raid.config.weapons.keys().map(wielded).collect::<std::collections::BTreeMap<_, _>>()
    };
    let ranks = [0, 1, 2, 3, 4, 5].map(damages);
    assert_eq!(ranks.each_ref().map(|it| it[&id("shotgun")]), [12, 13, 14, 15, 16, 17]);
    for pair in ranks.windows(2) {
        assert!(pair[0].iter().all(|(weapon, damage)| pair[1][weapon] > *damage), "{pair:?}");
    }
}

#[test]
fn a_missed_pick_is_kept_until_its_player_is_back_or_the_ai_has_the_seat() {
    use crate::Presence;

    for next in [Presence::Present, Presence::Absent] {
        let mut raid = at_the_intro(2, 1, &[("party", "[{}, {}]")]);
        let offers = raid.world[BOB].offers.clone();
        raid.tap(ANN, "pick.medic");
        assert!(raid.set_presence(BOB, Presence::Missed));
        raid.tap(ANN, "pick.bat");
        assert_eq!((raid.world.phase, raid.world[BOB].offers.len()), (Phase::Tasks, 0));
        assert!(raid.world[BOB].role.is_none());

        raid.set_presence(BOB, next);
        for seat in [ANN, BOB] {
            raid.act(seat, &raid.legal(seat)[0]).unwrap();
        }
        assert_eq!((raid.world.phase, &raid.world[BOB].offers[0]), (Phase::Offers, &offers[0]));
    }
}

#[test]
fn a_switch_heals_lights_shocks_or_stuns_and_is_then_spent() {
    let press = |effect| {
        let mut raid = scene(2);
        raid.disarm();
        raid.put_bystander();
        let lurker = raid.put(1, "crawler", "emergency");
        (raid.world[lurker].health, raid.world[BOB].health) = (1000, 10);
        raid.world.ground[id("lobby")].switch =
            Some(Switch { name: id("siren"), effect, ready: true });
        assert!(raid.legal(BOB).contains(&"press.lobby".parse().unwrap()));
        raid.referee().press(ANN);
        assert!(!raid.legal(BOB).contains(&"press.lobby".parse().unwrap()));
        let pack = &raid.world[lurker];
        (raid.world[BOB].health, pack.lurking, pack.health_left(), pack.stunned)
    };
    assert_eq!(press(Device::Heal(40)), (50, true, 1000, 0));
    assert_eq!(press(Device::Floodlights), (10, false, 1000, 0));
    assert_eq!(press(Device::Shock(16)).2, 984);
    assert_eq!(press(Device::Stun(2)), (10, true, 1000, 2));
}
