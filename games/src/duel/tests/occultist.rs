use super::Skill::*;
use super::*;

#[test]
fn siphon_steals_up_to_six_from_the_fullest_pool() {
    for (held, amount) in [(12, 6), (3, 3)] {
        let mut duel = armed(&[Siphon], HEAL);
        duel.mage(ME).energy = [0, 15, 0];
        duel.mage(FOE).energy = [held, 2, 2];
        let drained = Event::Drained { target: FOE, energy: Energy::Blood, amount };
        assert_eq!(duel.play("siphon")[1], drained);
        assert_eq!((duel.mage(ME).energy[0], duel.mage(FOE).energy[0]), (amount, held - amount));
    }
    let mut duel = armed(&[Siphon], HEAL);
    duel.mage(FOE).energy = [0; 3];
    assert_eq!(duel.refusal(ME, "siphon"), Refusal::NoEffect);
}

#[test]
fn blight_makes_the_enemys_heal_runes_hurt_for_two_turns() {
    let mut duel = armed(&[Blight], HEAL);
    duel.mage(FOE).health = 50;
    duel.play("blight");
    assert_eq!(duel.harm_over(4), [0, 3, 0, 3]);
    assert_eq!(duel.mage(FOE).health, 44);
    assert_eq!(duel.harm_over(2), [0, 0]);
    assert_eq!(duel.mage(FOE).health, 49);
}

#[test]
fn witch_mark_harms_an_enemy_who_casts_but_not_after_a_killing_cast() {
    for (foe_health, own_health) in [(100, 98), (1, 100)] {
        let mut duel = duel(&[&entrants(&[&[BloodLance], &[WitchMark]])], HEAL);
        duel.mage(ME).energy = [15; 3];
        duel.mage(FOE).health = foe_health;
        duel.play("blood_lance");
        assert_eq!(duel.mage(ME).health, own_health);
    }
}

#[test]
fn wild_seed_plants_a_wild_beside_most_attack_runes() {
    let events = armed(&[WildSeed], &["......", "......", ".A.A.."]).play("wild_seed");
    assert_eq!(events[1], Event::Converted { cells: cells("c3"), rune: Rune::Wild });
    assert!(events.contains(&hit(FOE, 10)), "{events:?}");
}

#[test]
fn omen_brings_wilds_only_in_its_owners_moves() {
    let wilds = |seat| {
        let mut duel = duel(&["runes.wild_percent=0", &entrants(&[&[Omen], &[]])], HEAL);
        duel.state.position.mover = seat;
        let after = |seed| {
            let mut duel = duel.clone();
            duel.state.rng = Rng::seed_from_u64(seed);
            duel.act(seat, &action("c1d1")).unwrap();
            duel.seen().tiles.iter().filter(|tile| tile.rune == Rune::Wild).count()
        };
        (0..500).map(after).sum::<usize>()
    };
    // 3% of some 1,500 new runes, less those that a cascade takes.
    assert!((20..70).contains(&wilds(ME)), "{}", wilds(ME));
    assert_eq!(wilds(FOE), 0);
}

#[test]
fn wildfire_collects_a_wild_and_the_runes_beside_it() {
    let mut duel =
        armed(&[Wildfire], &["......", "..H...", ".AWH..", "..A...", "......", "W....."]);
    let collected = [(Rune::Attack, 3), (Rune::Heal, 2)];
    assert_eq!(duel.play("wildfire")[1], destroyed("c2 b3 c3 d3 c4", &collected));
    assert_eq!(armed(&[Wildfire], HEAL).refusal(ME, "wildfire"), Refusal::NoEffect);
}

#[test]
fn sleight_allows_one_swap_that_makes_no_line_and_keeps_the_turn() {
    let mut duel = armed(&[Sleight], HEAL);
    duel.play("sleight");
    assert!(duel.seen().free_swap);
    assert_eq!(duel.refusal(ME, "a1b1"), Refusal::NoLine);
    assert_eq!(duel.play("e6f6").len(), 1);
    assert_eq!((duel.prompt().seats, duel.prompt().turn), (vec![ME], 1));
    assert_eq!(duel.refusal(ME, "e6f6"), Refusal::NoLine);
}

#[test]
fn an_unused_sleight_ends_with_the_turn() {
    let mut duel = armed(&[Sleight], HEAL);
    duel.play("sleight");
    duel.play("c1d1");
    assert_eq!((duel.seen().mover, &duel.seen().mages[0].charms[..]), (FOE, &[][..]));
}

#[test]
fn eclipse_turns_three_moon_runes_into_shade() {
    let mut duel = armed(&[Eclipse], &[]);
    let events = duel.play_until("eclipse", |_| true);
    assert_eq!(events[1], Event::Converted { cells: cells("b1 e1 a2"), rune: Rune::Shade });
}

#[test]
fn leech_moves_health_when_shade_runes_are_collected() {
    let mut duel = armed(&[Leech], SHADE);
    duel.mage(ME).health = 50;
    duel.play("c1d1");
    assert_eq!((duel.mage(ME).health, duel.mage(FOE).health), (51, 99));
}

#[test]
fn doom_strikes_at_the_end_of_the_enemys_third_turn() {
    let mut duel = armed(&[Doom], HEAL);
    duel.play("doom");
    assert_eq!(
        duel.seen().mages[1].charms,
        [Charm { skill: Doom, turns: 3, power: 12, curse: true }]
    );
    assert_eq!(duel.harm_over(8), [0, 0, 0, 0, 0, 12, 0, 0]);
}
