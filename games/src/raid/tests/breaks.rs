//! The break before a stretch: its forecast, its tasks, and what they build.

use super::*;
use crate::Presence;

/// The first break of a party of people, who have picked their roles and weapons.
fn planning(people: u8, seed: u64, settings: &[(&str, &str)]) -> Raid {
    let party = format!("[{}]", vec!["{}"; people.into()].join(", "));
    let mut raid =
        at_the_intro(people.max(3), seed, &[&[("party", party.as_str())], settings].concat());
    while raid.world.phase == Phase::Offers {
        let seat = raid.world.players.iter().find(|player| player.asked).unwrap().seat;
        raid.act(seat, raid.legal(seat).last().unwrap()).unwrap();
    }
    raid
}

/// As [`planning`], with this many of one kind coming from the Emergency in each wave.
fn expecting(count: u32, kind: &str) -> Raid {
    let mut raid = planning(1, 1, &[]);
    let wave = vec![Arrival { kind: id(kind), count, sector: id("emergency") }];
    raid.world.coming.iter_mut().for_each(|arrivals| arrivals.clone_from(&wave));
    raid.referee().review_outlook(false);
    raid
}

fn times(raid: &Raid) -> Vec<u32> {
    raid.world.players.iter().map(|player| player.time).collect()
}

#[test]
fn what_is_forecast_is_what_comes_and_from_there() {
    for seed in 0..20 {
        let mut raid = planning(1, seed, &[]);
        let forecast = raid.board().forecast.unwrap();
        assert_eq!(forecast.waves, Some(1..=5));
        let mut came = std::collections::BTreeMap::new();
        raid.skip_break();
        while raid.world.current == Wave::Ordinary {
            for pack in &raid.world.packs {
                *came.entry((pack.sector, pack.kind)).or_default() += pack.count;
            }
            raid.finish_wave();
        }
        let shown = forecast.lanes.iter().flat_map(|lane| {
            lane.kinds.iter().map(|&(kind, count)| ((lane.entrance(), kind), count))
        });
        assert_eq!(came, shown.collect());
    }
}

#[test]
fn a_twist_takes_or_gives_one_task_whatever_the_size_of_the_team() {
    for people in 1..=4 {
        let all = |settings: &[_]| times(&planning(people, 1, settings)).iter().sum::<u32>();
        assert_eq!(all(&[("twist", "\"no_rest\"")]), all(&[]) - 1, "{people}");
        assert_eq!(all(&[("twist", "\"siege\"")]), all(&[]) + 1, "{people}");
    }
}

#[test]
fn the_people_share_the_tasks_and_companions_get_none() {
    assert_eq!(times(&planning(1, 1, &[])), [2, 0, 0]);
    assert_eq!(times(&planning(2, 1, &[])), [1, 1, 0]);
    assert_eq!(times(&planning(3, 1, &[])), [1, 1, 1]);
    let mut five = planning(5, 1, &[]);
    assert_eq!(times(&five), [1, 1, 1, 0, 0]);
    five.skip_break();
    (0..5).for_each(|_| five.finish_wave());
    assert_eq!(times(&five), [1, 0, 0, 1, 1]);
}

#[test]
fn the_task_of_one_who_missed_their_turn_goes_to_one_who_is_there() {
    let mut raid = planning(2, 1, &[]);
    raid.act(ANN, &raid.legal(ANN)[0]).unwrap();
    raid.set_presence(BOB, Presence::Missed);
    assert_eq!((times(&raid), raid.world[ANN].asked), (vec![1, 0, 0], true));
}

#[test]
fn a_barricade_is_battered_down_while_the_team_strikes_over_it() {
    let mut raid = scene(1);
    raid.world[ANN].weapon = id("bat");
    raid.barricade(["lobby", "reception"], 30);
    let pack = raid.put(40, "walker", "reception");
    raid.play(1);
    assert_eq!((raid.world.ground.barricades[0].strength, raid.count("walker")), (30 - 6 * 3, 36));
    raid.play(1);
    assert!(raid.told(Event::BrokeThrough { kind: id("walker"), sector: id("reception") }));
    assert_eq!((raid.world[pack].sector, raid.world.tally.absorbed), (id("reception"), 30));
    assert_eq!(raid.world[ANN].health, 100);
}

#[test]
fn one_who_holds_outside_a_barricade_gets_back_behind_it() {
    let mut raid = scene(1);
    raid.barricade(["lobby", "reception"], 99);
    raid.world[ANN].sector = id("reception");
    raid.put(40, "walker", "reception");
    raid.play(2);
    assert_eq!((raid.world[ANN].sector, raid.world[ANN].health), (id("lobby"), 100));
}

#[test]
fn a_runner_climbs_a_barricade_a_puker_spews_over_it_and_a_brute_breaks_it() {
    for (kind, health, barricades) in [("runner", 97, 1), ("puker", 97, 1), ("brute", 100, 0)] {
        let mut raid = scene(1);
        raid.disarm();
        raid.barricade(["lobby", "reception"], 1000);
        raid.put(1, kind, "reception");
        raid.play(1);
        let outcome = (raid.world[ANN].health, raid.world.ground.barricades.len());
        assert_eq!(outcome, (health, barricades), "{kind}");
    }
}

#[test]
fn a_trap_strikes_each_pack_that_enters_until_its_charges_are_spent() {
    let mut raid = scene(1);
    raid.disarm();
    raid.trap("reception", 2);
    let packs = [(); 3].map(|()| raid.put(10, "walker", "emergency"));
    raid.play(1);
    assert_eq!(packs.map(|pack| raid.world[pack].count), [6, 6, 10]);
    assert_eq!((raid.world.ground[id("reception")].trap, raid.world.tally.built_kills), (None, 8));
}

#[test]
fn the_outlook_is_compared_with_none_before_a_task() {
    let mut raid = at_the_intro(3, 1, &[("party", "[{}]")]);
    while raid.world.phase != Phase::Tasks {
        let seat = raid.world.players.iter().find(|player| player.asked).unwrap().seat;
        raid.act(seat, raid.legal(seat).last().unwrap()).unwrap();
    }
    assert!(matches!(raid.world.outlooks, [Some(_), None]));
}

#[test]
fn the_outlook_tells_what_holding_costs_and_what_each_task_saved() {
    let loss_after = |count, kind, task| {
        let mut raid = expecting(count, kind);
        raid.tap(ANN, task);
        let Forecast { outlook, earlier_outlook, .. } = raid.board().forecast.unwrap();
        [earlier_outlook, outlook].map(|it| it.unwrap().loss)
    };
    let [before, after] = loss_after(45, "walker", "bar.emergency");
    assert!(after < before, "{before} {after}");
    let [before, after] = loss_after(45, "runner", "bar.emergency");
    assert!(before > 0 && after >= before, "{before} {after}");
    let [before, after] = loss_after(45, "runner", "trap.emergency");
    assert!(after < before, "{before} {after}");

    let mut raid = expecting(30, "walker");
    let outlook = raid.board().forecast.unwrap().outlook.unwrap();
    raid.world.players.iter_mut().for_each(|player| player.ability = None);
    raid.skip_break();
    while raid.world.current != Wave::Break {
        raid.play(1);
    }
    let left: u32 = raid.world.players.iter().map(|player| player.health).sum();
    assert!(outlook.loss > 0);
    assert_eq!((outlook.deadly, outlook.health - outlook.loss), (false, left));
    assert!(expecting(200, "runner").board().forecast.unwrap().outlook.unwrap().deadly);
}

#[test]
fn the_outlook_does_not_depend_on_the_dice_or_on_lurkers() {
    let outlooks = ["lobby", "emergency"].map(|sector| {
        let mut raid = expecting(45, "walker");
        raid.referee().spawn(id("crawler"), 9, id(sector));
        raid.world.rng = rand::SeedableRng::seed_from_u64(sector.len() as u64);
        raid.referee().review_outlook(false);
        raid.board().forecast
    });
    assert_eq!(outlooks[0], outlooks[1]);
}

#[test]
fn safe_loot_is_taken_unasked_and_a_far_chest_costs_a_task() {
    let mut raid = planning(1, 1, &[]);
    let full = |raid: &Raid| Vec::from_iter(raid.world.ground.sectors.iter().map(Sector::has_loot));
    assert_eq!(full(&raid), [false, false, true]);
    raid.tap(ANN, "fetch.emergency");
    assert_eq!((full(&raid), raid.world[ANN].time), (vec![false; 3], 1));
    assert!(matches!(raid.view(Viewer::Seat(ANN)).offer(), Some(Offer::Upgrades(_))));
}

#[test]
fn a_new_post_moves_everyone_turns_the_lanes_and_yields_its_chest() {
    let mut raid = expecting(5, "walker");
    let mut far = raid.clone();
    far.tap(ANN, "post.lobby");
    assert!(far.world.players.iter().all(|player| player.sector == id("lobby")));
    assert_eq!(far.field().lanes()[0].route, ["emergency", "reception", "lobby"].map(id));
    raid.tap(ANN, "post.emergency");
    assert!(!raid.world.ground[id("emergency")].has_loot());
}

#[test]
fn patching_up_heals_everyone_45_percent_and_cures_them() {
    let mut raid = planning(1, 1, &[]);
    assert!(!raid.field().tasks().contains(&Task::Patch));
    let ann = &mut raid.world[ANN];
    (ann.health, ann.max_health, ann.withering) = (10, 100, 3);
    raid.tap(ANN, "patch");
    assert_eq!((raid.world[ANN].health, raid.world[ANN].withering), (55, 0));
}

#[test]
fn a_door_takes_any_crowbar_that_the_team_has() {
    let mut raid = planning(2, 1, &[("items.pry_chance", "100")]);
    raid.world.players.iter_mut().for_each(|player| player.items.clear());
    assert_eq!(raid.act(ANN, &"door.reception".parse().unwrap()), Err(Refusal::NotNow));
    raid.world[BOB].give(Item::Crowbar, 1);
    raid.tap(ANN, "door.reception");
    assert_eq!((raid.world[ANN].artifacts.len(), raid.world[BOB].has(Item::Crowbar)), (1, false));
}

#[test]
fn each_of_ten_twists_comes_in_turn_changes_the_raid_and_pays_half_as_much_again() {
    let config = Config::default();
    let twists: Vec<_> = (0..10).map(|week| config.twist_of_week(week).unwrap()).collect();
    assert!(twists.iter().eq(config.twists.keys()) && config.twist_of_week(10) == Some(twists[0]));
    let plain = at_the_intro(1, 1, &[]);
    for twist in twists {
        let mut raid = at_the_intro(1, 1, &[("twist", &format!("\"{twist}\""))]);
        assert_eq!(raid.config.scaling().pay, 150);
        let rules = std::sync::Arc::make_mut(&mut raid.config);
        (rules.twist, rules.twists) = (None, Default::default());
        rules.difficulties.iter_mut().for_each(|(key, it)| it.pay = config.difficulties[key].pay);
        assert!(raid.config != plain.config, "{twist}");
    }
}
