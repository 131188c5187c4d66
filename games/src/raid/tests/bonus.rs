//! The six bonus waves.

use super::*;

fn bonus_wave(seats: u8, bonus: Bonus) -> Raid {
    let mut raid = scene(seats);
    raid.referee().start_bonus(bonus);
    raid.referee().look_ahead();
    assert!(raid.told(Event::BonusWave(bonus)));
    raid
}

#[test]
fn rain_falls_into_every_sector_and_is_not_counted_as_a_wave() {
    let raid = bonus_wave(1, Bonus::Rain);
    assert!(raid.world.packs.iter().map(|pack| pack.sector).eq(raid.world.ground.ids()));
    assert_eq!((raid.count("drizzler"), raid.board().wave), (12, 1));
}

#[test]
fn tnt_drops_loot_if_hit_in_the_air_and_explodes_if_hit_landing() {
    for airborne in [true, false] {
        let mut raid = bonus_wave(1, Bonus::Tnt);
        raid.world[ANN].weapon = id("rifle");
        let pack = raid.world.packs.iter().find(|pack| pack.airborne == airborne).unwrap().id;
        raid.attack(ANN, pack);
        raid.play(1);
        let found = raid.world.events.iter().any(|event| matches!(event, Event::Found { .. }));
        assert_eq!((found, raid.world[ANN].health), (airborne, if airborne { 100 } else { 70 }));
        let [other] = &raid.world.packs[..] else { panic!("one pack is left") };
        assert!(other.glowing && other.airborne == airborne);
        assert_eq!(raid.world[ANN].alerts.contains(&Alert::Jumpers), !airborne);
    }
}

#[test]
fn a_pinata_takes_1000_paying_hits_in_3_rounds_whatever_the_party() {
    for seats in 1..=MAX_SEATS {
        let mut raid = bonus_wave(seats, Bonus::Pinata);
        raid.world.packs.truncate(1);
        assert_eq!(raid.world.packs[0].health, 1000);
        raid.play(2);
        assert_eq!(raid.count("pinata"), 1);
        raid.play(1);
        assert_eq!(raid.count("pinata"), 0);
        assert_eq!(raid.earnings().map(|earnings| earnings.money).sum::<u64>(), 1000);
    }
}

#[test]
fn cleaning_up_pollution_gives_each_3_waters_and_a_mop() {
    let mut raid = bonus_wave(2, Bonus::Pollution);
    raid.play(1);
    assert_eq!(raid.world.ground[id("reception")].muck, 1);
    raid.put_bystander();
    raid.play(3);
    assert_eq!(raid.count("dirty"), 0);
    assert!(raid.world.ground[id("lobby")].muck > 0 && !raid.world[BOB].has(Item::Mop));
    raid.world.coming.clear();
    raid.finish_wave();
    raid.world.players.iter_mut().for_each(|player| player.items.clear());
    assert!(raid.field().tasks().contains(&Task::Clean));
    raid.referee().do_task(ANN, Task::Clean);
    assert!(raid.told(Event::Cleaned));
    for player in &raid.world.players {
        assert_eq!(player.items, [(Item::Water, 3), (Item::Mop, 1)].into());
    }
}

#[test]
fn water_kills_every_zombie_in_a_sector_and_only_wounds_a_boss() {
    let mut raid = scene(1);
    raid.world[ANN].give(Item::Water, 1);
    for kind in ["riot", "doorman", "crawler"] {
        raid.put(50, kind, "reception");
    }
    let boss = raid.put(1, "surgeon", "reception");
    raid.order(ANN, "use.water");
    raid.play(1);
    assert_eq!((raid.board().kills, raid.world[boss].wound), (150, 120));
    assert!(!raid.world[ANN].has(Item::Water));
}

#[test]
fn the_mop_knocks_far_back_makes_glow_and_never_breaks() {
    let mut raid = scene(1);
    raid.world[ANN].give(Item::Mop, 1);
    let pack = raid.put(5, "walker", "lobby");
    raid.order(ANN, "use.mop");
    raid.play(1);
    assert_eq!(raid.world[pack].sector, id("emergency"));
    assert!(raid.world[pack].glowing && raid.world[ANN].has(Item::Mop));
}

#[test]
fn the_slaughterhouse_drops_food_that_heals_and_strengthens() {
    let mut raid = bonus_wave(1, Bonus::Slaughterhouse);
    assert_eq!(["cow", "pig", "sheep"].map(|kind| raid.count(kind)), [1; 3]);
    raid.put_bystander();
    raid.play(8);
    assert_eq!(raid.world[ANN].items[&Item::Food], 3);
    raid.world[ANN].health = 50;
    raid.order(ANN, "use.food");
    raid.play(1);
    assert_eq!(raid.world[ANN].health, 70);
    assert_eq!(raid.world[ANN].wielding(id("bat"), &raid.config).damage, 28);
}

#[test]
fn a_mini_boss_drops_an_artifact_by_the_weights() {
    let fresh = scene(1);
    let (mut kinds, mut knuckles) = (std::collections::BTreeSet::new(), 0);
    for seed in 0..2000 {
        let mut raid = fresh.clone();
        raid.world.rng = rand::SeedableRng::seed_from_u64(seed);
        raid.referee().start_bonus(Bonus::MiniBoss);
        let pack = &mut raid.world.packs[0];
        (pack.sector, pack.health) = (id("lobby"), 1);
        kinds.insert(pack.kind);
        raid.play(1);
        let [artifact] = raid.world[ANN].artifacts[..] else { panic!("one artifact drops") };
        knuckles += usize::from(artifact == id("brass_knuckles"));
    }
    assert_eq!(kinds, ["ironclad", "spitter", "warlock"].map(id).into());
    assert_near(knuckles, 2000, 100.0 * 8.0 / 88.0);
}

#[test]
fn no_reward_is_promised_once_the_last_muck_has_collapsed() {
    let mut raid = bonus_wave(2, Bonus::Pollution);
    raid.play(1);
    raid.world.packs.clear();
    raid.put_bystander();
    for sector in &mut raid.world.ground.sectors {
        let is_doomed = sector.id == id("reception");
        sector.muck = is_doomed.into();
        sector.fall =
            is_doomed.then_some(crate::raid::Fall { rounds: 1, damage: 0, collapse: true });
    }
    assert!(raid.world.polluted);
    raid.play(1);
    assert!(raid.told(Event::Closed(id("reception"))) && !raid.world.polluted);
}
