//! The roles' passives and abilities.

use super::*;

fn cast_as(raid: &mut Raid, seat: Seat, role: &str) {
    raid.world[seat].offers = vec![Offer::Roles(vec![id(role)])];
    raid.referee().pick(seat, id(role));
}

/// Ann, who does not shoot, uses this ability.
fn cast(raid: &mut Raid, ability: &str) {
    raid.world[ANN].ability = Some(id(ability));
    raid.order(ANN, "ability");
    raid.play(1);
}

fn passive(role: &str, stat: Stat) -> u32 {
    Config::default().roles[&id(role)].boosts.of(stat)
}

#[test]
fn companions_pick_after_the_people_and_take_the_roles_that_are_left() {
    let mut raid = at_the_intro(4, 1, &[]);
    assert!(raid.legal(BOB).is_empty());
    raid.tap(ANN, "pick.medic");
    let mut rng = rand::SeedableRng::seed_from_u64(1);
    for seat in (1..4).map(Seat) {
        let view = raid.view(Viewer::Seat(seat));
        raid.act(seat, &Raid::ai(&view, &raid.legal(seat), crate::Level::Normal, &mut rng))
            .unwrap();
    }
    let roles = std::collections::BTreeSet::from_iter(raid.world.players.iter().map(|it| it.role));
    assert_eq!(roles.len(), 4);
}

#[test]
fn a_companion_does_not_leave_the_post_for_a_runaway_while_others_come() {
    let mut raid = scene(2);
    let kuato = raid.put(1, "kuato", "emergency");
    let order = |raid: &Raid| {
        let (view, mut rng) = (raid.view(Viewer::Seat(BOB)), rand::SeedableRng::seed_from_u64(1));
        Raid::ai(&view, &raid.legal(BOB), crate::Level::Normal, &mut rng)
    };
    assert_eq!(order(&raid), Action::Order(Order::Attack(kuato)));
    raid.put(9, "walker", "emergency");
    assert_eq!(order(&raid), Action::Order(Order::Hold));
}

#[test]
fn a_passive_helps_all_in_the_sector_and_two_of_a_role_help_no_more_than_one() {
    for twice in [false, true] {
        let with = |role| {
            let mut raid = scene(3);
            cast_as(&mut raid, BOB, role);
            twice.then(|| cast_as(&mut raid, Seat(2), role));
            raid
        };
        let mut raid = with("medic");
        raid.put_bystander();
        raid.world[ANN].health = 50;
        raid.play(1);
        assert_eq!(raid.world[ANN].health, 50 + passive("medic", Stat::Aid));

        let mut raid = with("guard");
        raid.put_dummies(1, "lobby");
        let damage = 100 + passive("guard", Stat::Cover);
        raid.world[ANN].health = 200;
        raid.world[ANN].max_health = 200;
        raid.world.ground[id("lobby")].fall = Some(Fall { rounds: 1, damage, collapse: false });
        raid.play(1);
        assert_eq!(raid.world[ANN].health, 100);

        let mut raid = with("gunner");
        raid.disarm();
        raid.world[ANN].reload();
        let pack = raid.put_dummies(1, "lobby");
        raid.play(1);
        assert_eq!(raid.world[pack].wound, 16 * (100 + passive("gunner", Stat::Spotting)) / 100);

        let plain = scene(3).field().barricade_strength();
        let strength = with("engineer").field().barricade_strength();
        assert_eq!(strength, plain * (100 + passive("engineer", Stat::Craft)) / 100);
    }
}

#[test]
fn triage_heals_the_team_and_is_ready_again_after_its_cooldown() {
    let mut raid = scene(2);
    raid.put_bystander();
    (raid.world[BOB].health, raid.world[BOB].withering) = (10, 3);
    cast(&mut raid, "triage");
    assert_eq!((raid.world[BOB].health, raid.world[BOB].withering), (35, 0));
    let is_ready = |raid: &Raid| raid.legal(ANN).contains(&Action::Order(Order::Ability));
    raid.play(23);
    assert!(!is_ready(&raid));
    raid.play(1);
    assert!(is_ready(&raid));
}

#[test]
fn adrenaline_reloads_and_feeds_everyone() {
    let mut raid = scene(2);
    raid.put_bystander();
    raid.disarm();
    cast(&mut raid, "adrenaline");
    assert_eq!((raid.world[BOB].reloading, raid.world[BOB].fed), (0, 11));
}

#[test]
fn a_shield_wall_or_a_flashbang_stops_two_rounds_of_bites() {
    for ability in ["shield_wall", "flashbang"] {
        let mut raid = scene(1);
        raid.disarm();
        raid.put(2, "walker", "lobby");
        cast(&mut raid, ability);
        raid.play(1);
        assert_eq!(raid.world[ANN].health, 100, "{ability}");
        raid.play(1);
        assert_eq!(raid.world[ANN].health, 94, "{ability}");
    }
}

#[test]
fn a_barrage_hits_all_in_reach_a_satchel_one_sector_and_deadeye_the_toughest_anywhere() {
    let cases = [("barrage", [48, 48, 0]), ("satchel", [0, 36, 0]), ("deadeye", [0, 0, 64])];
    for (ability, wounds) in cases {
        let mut raid = scene(1);
        let packs = ["lobby", "reception", "emergency"].map(|sector| raid.put_dummies(1, sector));
        (raid.world[packs[1]].health, raid.world[packs[2]].health) = (2000, 3000);
        cast(&mut raid, ability);
        assert_eq!(packs.map(|pack| raid.world[pack].wound), wounds, "{ability}");
    }
}

#[test]
fn fortify_bars_every_way_in() {
    let mut raid = scene(1);
    raid.stand(ANN, "reception");
    raid.put_bystander();
    cast(&mut raid, "fortify");
    let strength = raid.field().barricade_strength() * 60 / 100;
    assert!(raid.world.ground.barricades.iter().map(|it| it.strength).eq([strength; 2]));
}

#[test]
fn rank_3_opens_a_second_ability_and_rank_5_an_upgrade_before_the_first_wave() {
    let offers = |rank: u32| {
        let party = format!("[{{ ranks = {{ medic = {rank} }} }}]");
        let mut raid = at_the_intro(1, 1, &[("party", &party)]);
        raid.tap(ANN, "pick.medic");
        raid.world[ANN].offers.clone()
    };
    assert!(matches!(offers(2)[..], [Offer::Weapons(_)]));
    assert!(matches!(offers(3)[..], [Offer::Abilities(_), Offer::Weapons(_)]));
    assert!(matches!(offers(5)[..], [Offer::Abilities(_), Offer::Weapons(_), Offer::Upgrades(_)]));
}
