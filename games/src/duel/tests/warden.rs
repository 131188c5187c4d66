use super::Skill::*;
use super::*;

#[test]
fn frostbite_harms_whenever_its_owner_locks_runes() {
    let mut duel = armed(&[FrostSeal, Frostbite], &["HH.H..", "A....."]);
    assert_eq!(duel.play("frost_seal")[2], harmed(FOE, 2, Frostbite));
}

#[test]
fn deep_freeze_locks_six_runes_of_the_targets_fullest_energy() {
    let mut duel = armed(&[DeepFreeze], HEAL);
    duel.mage(FOE).energy = [9, 3, 3];
    assert_eq!(duel.play("deep_freeze")[1], Event::Locked { cells: cells("c2 f2 b3 e3 a4 d4") });
    assert_eq!(duel.seen().tiles[cell("c2").index()], Tile { rune: Rune::Blood, locked: 2 });
}

#[test]
fn shatter_collects_three_locked_runes() {
    let mut duel = armed(&[Shatter], &["A.A.A.", "......", "......", "......", "......", "A....."]);
    assert_eq!(duel.refusal(ME, "shatter"), Refusal::NoEffect);
    duel.lock("a1 c1 e1 a6");
    let events = duel.play("shatter");
    assert_eq!(events[1], Event::Unlocked { cells: cells("a1 c1 e1") });
    assert_eq!(events[2..], [destroyed("a1 c1 e1", &[(Rune::Attack, 3)]), hit(FOE, 10)]);
    assert_eq!(Vec::from(duel.state.position.board.locked()), cells("a6"));
}

#[test]
fn stone_ward_adds_four_armour_through_three_enemy_turns() {
    let mut duel = armed(&[StoneWard], HEAL);
    duel.play("stone_ward");
    for damage in [6, 6, 6, 10] {
        duel.pass();
        duel.lay(ATTACK);
        assert!(duel.play("c1d1").contains(&hit(ME, damage)));
    }
}

#[test]
fn thorns_answer_only_a_hit_that_wounds() {
    for (block_percent, health) in [(0, 99), (100, 100)] {
        let mut duel = duel(&[&entrants(&[&[], &[Thorns]])], ATTACK);
        duel.mage(FOE).base_stats.block_percent = block_percent;
        duel.play("c1d1");
        assert_eq!(duel.mage(ME).health, health);
    }
}

#[test]
fn absolution_heals_the_standing_allies_and_lifts_their_curses() {
    let ally = Seat(1);
    let mut duel = duel_of(4, &["format=teams", &entrants(&[&[Absolution]])], HEAL);
    duel.mage(ME).energy = [15; 3];
    assert_eq!(duel.refusal(ME, "absolution"), Refusal::NoEffect);
    duel.mage(ME).health = 50;
    let mut alone = duel.clone();
    alone.mage(ally).health = 0;
    assert_eq!(alone.play("absolution")[1..], [Event::Healed { seat: ME, amount: 7 }]);

    duel.mage(ally).health = 98;
    duel.mage(ally).bear(Charm { skill: Doom, turns: 2, power: 12, curse: true });
    duel.mage(ally).bear(Charm { skill: StoneWard, turns: 2, power: 4, curse: false });
    let expected = [Event::Healed { seat: ally, amount: 2 }, Event::Cleansed { seat: ally }];
    assert_eq!(duel.play("absolution")[2..], expected);
    assert!(matches!(duel.seen().mages[1].charms[..], [Charm { skill: StoneWard, .. }]));
}

#[test]
fn moonwell_turns_three_attack_runes_into_heal_runes() {
    let mut duel =
        armed(&[Moonwell], &["A.A.A.", "......", "......", "......", "......", ".HAH.."]);
    let events = duel.play("moonwell");
    assert_eq!(events[1], Event::Converted { cells: cells("a1 c1 c6"), rune: Rune::Heal });
    assert_eq!(events[2], destroyed("b6 c6 d6", &[(Rune::Heal, 3)]));
}

#[test]
fn undertow_collects_the_richest_edge_and_runes_fall_toward_it() {
    for (rows, gravity, marked) in [
        (["..A...", "......", "..H..."], Gravity::Up, "c2"),
        (["......", "A.....", "..H..."], Gravity::Left, "b3"),
        (["......", ".....A", "..H..."], Gravity::Right, "d3"),
    ] {
        let mut duel = armed(&[Undertow], &rows);
        let events = duel.play("undertow");
        assert_eq!(events[1], Event::GravityTurned { gravity, turns: 2 });
        assert!(events.contains(&hit(FOE, 3 + 2 - 1)), "{events:?}");
        assert_eq!(duel.seen().tiles[cell(marked).index()].rune, Rune::Heal, "{gravity:?}");
    }
}

#[test]
fn turned_gravity_holds_for_both_sides_until_the_casters_second_turn() {
    let mut duel = armed(&[Undertow], &["..A..."]);
    duel.play("undertow");
    for turns in [2, 1, 1] {
        duel.pass();
        assert_eq!((duel.seen().gravity, duel.seen().gravity_turns), (Gravity::Up, turns));
    }
    let ended = Event::GravityTurned { gravity: Gravity::Down, turns: 0 };
    assert_eq!(duel.pass().last(), Some(&ended));
    assert_eq!(duel.seen().gravity, Gravity::Down);
}

#[test]
fn consecration_makes_heal_runes_hit_as_well_as_heal() {
    let mut duel = armed(&[Consecration], HEAL);
    duel.mage(ME).health = 50;
    duel.play("consecration");
    let expected = [Event::Healed { seat: ME, amount: 5 }, hit(FOE, 3 * 2 - 1)];
    assert_eq!(duel.play("c1d1")[2..], expected);
}

#[test]
fn full_moon_collects_seven_runes_heal_first_and_ends_the_turn() {
    let mut duel =
        armed(&[FullMoon], &["......", "......", "......", "......", "H.H.H.", ".H.H.."]);
    let collected = [(Rune::Heal, 5), (Rune::Moon, 2)];
    assert_eq!(duel.play("full_moon")[1], destroyed("b1 e1 a5 c5 e5 b6 d6", &collected));
    assert_eq!(duel.prompt().seats, [FOE]);
}
