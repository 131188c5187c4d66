//! What each creature makes a player deal with.

use super::*;

/// One player, who does not shoot, and one pack.
fn facing(count: u32, kind: &str, sector: &str) -> (Raid, PackId) {
    let mut raid = scene(1);
    raid.disarm();
    let pack = raid.put(count, kind, sector);
    (raid, pack)
}

/// The creature in the reception has just shown the special of this name.
fn winding_up(seats: u8, kind: &str, name: &str) -> (Raid, PackId) {
    let mut raid = scene(seats);
    let specials = &raid.config.creatures[&id(kind)].specials;
    let place = specials.iter().position(|special| special.name == id(name)).unwrap();
    let pack = raid.referee().spawn(id(kind), 1, id("reception"));
    (raid.world[pack].cooldown, raid.world[pack].specials_used) = (0, place);
    raid.referee().look_ahead();
    (raid, pack)
}

#[test]
fn packs_go_where_they_are_shown_to() {
    for (kind, route) in [
        ("walker", &["reception"][..]),
        ("runner", &["reception", "lobby"]),
        ("puker", &["reception"]),
    ] {
        let (mut raid, pack) = facing(1, kind, "emergency");
        assert!(raid.board().packs[0].route.iter().map(Id::as_str).eq(route.iter().copied()));
        raid.play(1);
        assert_eq!(raid.world[pack].sector.as_str(), route[route.len() - 1]);
    }
}

#[test]
fn a_puker_attacks_from_the_next_sector() {
    let (mut raid, pack) = facing(2, "puker", "reception");
    raid.play(2);
    assert_eq!((raid.world[pack].sector, raid.world[ANN].health), (id("reception"), 88));
}

#[test]
fn a_crawler_ambushes_for_double() {
    let (mut raid, _) = facing(2, "crawler", "reception");
    raid.order(ANN, "move.reception");
    raid.play(1);
    assert_eq!((raid.world[ANN].health, raid.board().unseen), (84, 0));
}

#[test]
fn armour_and_shields_stop_the_wrong_weapon() {
    let cases = [("riot", "pistol", 9), ("riot", "crossbow", 16), ("doorman", "crossbow", 0)];
    for (kind, weapon, damage) in cases {
        let mut raid = scene(1);
        raid.world[ANN].weapon = id(weapon);
        raid.put(1, kind, "reception");
        raid.play(1);
        let dealt = raid.world.blows.iter().map(|blow| match blow {
            Blow::Dealt { damage, .. } => *damage,
            Blow::Taken { .. } => 0,
        });
        assert_eq!(dealt.sum::<u32>(), damage, "{weapon} on {kind}");
    }
}

#[test]
fn a_bloater_bursts_only_on_those_beside_it_and_a_carrier_splits() {
    for (kind, sector, hurts, rats) in [
        ("bloater", "lobby", true, 0),
        ("bloater", "reception", false, 0),
        ("carrier", "reception", false, 2),
    ] {
        let mut raid = scene(1);
        raid.world[ANN].weapon = id("rifle");
        raid.put(1, kind, sector);
        raid.referee().play_round();
        let burst = raid.world.blows.contains(&Blow::Taken { by: ANN, damage: 7 });
        assert_eq!((burst, raid.count("rat")), (hurts, rats));
    }
}

#[test]
fn screamers_summon_nurses_raise_and_sergeants_rally() {
    let (mut raid, screamer) = facing(1, "screamer", "emergency");
    assert!(raid.world[ANN].alerts.contains(&Alert::Quarry(screamer)));
    raid.play(2);
    assert_eq!((raid.count("walker"), raid.world[screamer].sector), (2, id("emergency")));

    let (mut raid, walkers) = facing(5, "walker", "lobby");
    raid.world[walkers].count = 2;
    raid.put(1, "nurse", "reception");
    raid.play(1);
    assert_eq!(raid.count("walker"), 3);

    let (mut raid, _) = facing(1, "cow", "lobby");
    raid.put(1, "sergeant", "reception");
    raid.play(1);
    assert_eq!(raid.world[ANN].health, 100 - 10 - 2);
}

#[test]
fn a_clinger_pins_and_a_hound_runs_for_the_weakest() {
    let (mut raid, _) = facing(1, "clinger", "lobby");
    assert_eq!(raid.act(ANN, &"move.reception".parse().unwrap()), Err(Refusal::NotNow));

    let mut raid = scene(2);
    raid.disarm();
    raid.world[ANN].sector = id("reception");
    raid.referee().command(ANN, Order::Guard(ANN));
    raid.world[BOB].health = 60;
    raid.put(2, "hound", "reception");
    raid.play(1);
    assert_eq!([ANN, BOB].map(|seat| raid.world[seat].health), [100, 54]);
}

#[test]
fn a_looter_gives_back_what_it_stole_only_if_it_is_caught() {
    let (mut raid, looter) = facing(1, "looter", "lobby");
    raid.world[ANN].give(Item::Medkit, 1);
    raid.play(1);
    assert_eq!(raid.world[ANN].alerts, [Alert::Quarry(looter)]);
    let mut chase = raid.clone();
    chase.world[ANN].reload();
    chase.play(1);
    raid.play(4);
    assert!(chase.world[ANN].has(Item::Medkit) && !raid.world[ANN].has(Item::Medkit));
    assert!(raid.told(Event::Escaped(id("looter"))));

    raid.world.packs.clear();
    raid.disarm();
    raid.world[ANN].give(Item::Food, 1);
    raid.put(1, "looter", "lobby");
    raid.play(1);
    assert!(raid.world[ANN].items.is_empty() && raid.world[ANN].alerts.is_empty(), "asked once");
}

#[test]
fn the_kuato_gets_away_from_holding_but_not_from_a_chase() {
    let mut raid = scene(1);
    let kuato = raid.put(1, "kuato", "emergency");
    let mut chase = raid.clone();
    chase.attack(ANN, kuato);
    chase.play(4);
    raid.play(6);
    assert!(chase.told(Event::Slain { kind: id("kuato"), by: ANN }));
    assert!(raid.told(Event::Escaped(id("kuato"))));
}

#[test]
fn withering_goes_on_until_a_medkit() {
    let (mut raid, leper) = facing(1, "leper", "lobby");
    raid.play(1);
    raid.world[leper].stunned = 9;
    raid.play(1);
    assert_eq!(raid.world[ANN].health, 100 - 2 - 3 - 3);
    raid.world[ANN].give(Item::Medkit, 1);
    raid.order(ANN, "use.medkit");
    raid.play(2);
    assert_eq!(raid.world[ANN].health, 100);
}

#[test]
fn a_special_is_shown_a_round_ahead_and_can_be_dodged() {
    let (mut raid, _) = winding_up(2, "brute", "smash");
    assert!(raid.world[ANN].alerts.contains(&Alert::Telegraph));
    raid.order(ANN, "move.reception");
    raid.play(1);
    assert_eq!([ANN, BOB].map(|seat| raid.world[seat].health), [100, 78]);
}

#[test]
fn the_spitter_never_pauses_and_the_ironclad_gets_angry() {
    let (mut raid, spitter) = facing(1, "spitter", "reception");
    for name in ["fireball", "skull", "fireball"] {
        assert_eq!(raid.world[spitter].intent.as_ref().unwrap().special.name, id(name));
        raid.play(1);
    }
    let (mut raid, ironclad) = facing(1, "ironclad", "lobby");
    raid.world[ironclad].wound = raid.world[ironclad].health / 2;
    raid.play(1);
    assert_eq!(raid.world[ANN].health, 100 - 22);
}

#[test]
fn the_warlock_blinks_to_a_player_and_fades_from_their_aim() {
    let (mut raid, warlock) = winding_up(1, "warlock", "blink");
    raid.play(1);
    assert_eq!(raid.world[warlock].sector, id("lobby"));
    raid.play(2);
    let view = raid.view(Viewer::Seat(ANN));
    assert!(view.packs[0].is_invisible() && view.own.unwrap().best_target.is_none());
}

#[test]
fn the_surgeon_mends_unless_a_grenade_hits_him() {
    let (mut raid, surgeon) = winding_up(1, "surgeon", "stitches");
    raid.disarm();
    raid.world[surgeon].wound = 200;
    raid.world[ANN].give(Item::Grenade, 1);
    let mut thrown = raid.clone();
    thrown.order(ANN, "use.grenade");
    thrown.play(1);
    raid.play(1);
    assert!(raid.world[surgeon].wound < 200);
    assert_eq!(thrown.world[surgeon].wound, 245);
}

#[test]
fn the_mannequin_mirrors_and_the_wrecker_pulls() {
    let (mut raid, mannequin) = winding_up(1, "mannequin", "pose");
    raid.play(1);
    assert_eq!((raid.world[mannequin].wound, raid.world[ANN].health), (0, 91));
    let (mut raid, _) = winding_up(1, "wrecker", "tow_hook");
    raid.play(1);
    assert_eq!(raid.world[ANN].sector, id("reception"));
}

#[test]
fn the_smelter_sets_the_floor_alight_and_the_conductor_spares_one_sector() {
    let (mut raid, _) = winding_up(1, "smelter", "pour");
    raid.play(1);
    assert_eq!(raid.world.ground[id("lobby")].fire, 4);
    let (raid, conductor) = winding_up(1, "conductor", "express");
    assert_eq!(
        raid.world[conductor].intent.as_ref().unwrap().sectors,
        ["lobby", "emergency"].map(id)
    );
}
