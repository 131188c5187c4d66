use super::Skill::*;
use super::*;

#[test]
fn bloodlust_makes_blood_runes_hit() {
    assert!(armed(&[Bloodlust], BLOOD).play("c1d1").contains(&hit(FOE, 2 - 1)));
    assert_eq!(armed(&[Bloodlust], HEAL).play("c1d1").len(), 2);
}

#[test]
fn open_wound_bleeds_three_health_at_the_end_of_three_enemy_turns() {
    let mut duel = armed(&[OpenWound], HEAL);
    let charmed = Event::Charmed { target: FOE, skill: OpenWound, turns: 3, curse: true };
    assert_eq!(duel.play("open_wound")[1], charmed);
    assert_eq!(duel.harm_over(8), [0, 3, 0, 3, 0, 3, 0, 0]);
}

#[test]
fn execution_doubles_at_a_third_of_health_or_less() {
    for (health, power) in [(34, 7), (33, 14)] {
        let mut duel = armed(&[Execution], HEAL);
        duel.mage(FOE).health = health;
        assert_eq!(duel.play("execution")[1], hit(FOE, power - 1));
    }
}

#[test]
fn cleave_collects_the_column_with_most_attack_runes_and_keeps_the_turn() {
    let mut duel = armed(&[Cleave], &[".A..A.", "......", ".A...."]);
    let collected = [(Rune::Attack, 2), (Rune::Blood, 1), (Rune::Moon, 1), (Rune::Shade, 2)];
    assert_eq!(duel.play("cleave")[1], destroyed("b1 b2 b3 b4 b5 b6", &collected));
    assert_eq!(duel.prompt().seats, [ME]);
}

#[test]
fn shrapnel_takes_a_touching_attack_rune_along() {
    let events = armed(&[Shrapnel], &["AA.A..", "A..A..", "......", "A....."]).play("c1d1");
    assert_eq!(events[1], destroyed("a1 b1 c1 a2", &[(Rune::Attack, 4)]));
}

#[test]
fn red_harvest_collects_five_attack_runes_and_ends_the_turn() {
    let mut duel = armed(&[RedHarvest], &["A.A.A.", "......", ".A.A.A"]);
    assert_eq!(duel.play("red_harvest")[1], destroyed("a1 c1 e1 b3 d3", &[(Rune::Attack, 5)]));
    assert_eq!(duel.prompt().seats, [FOE]);
}

#[test]
fn war_paint_turns_the_heal_rune_beside_most_attack_runes_and_collects_the_line() {
    let mut duel = armed(&[WarPaint], &["H.....", "......", ".AHA.."]);
    let events = duel.play("war_paint");
    assert_eq!(events[1], Event::Converted { cells: cells("c3"), rune: Rune::Attack });
    assert_eq!(events[2], destroyed("b3 c3 d3", &[(Rune::Attack, 3)]));
    assert_eq!(duel.prompt().seats, [ME]);
    assert_eq!(armed(&[WarPaint], ATTACK).refusal(ME, "war_paint"), Refusal::NoEffect);
}

#[test]
fn a_line_of_five_that_a_skill_makes_gives_its_extra_turn_after_the_swap() {
    let mut duel = armed(&[WarPaint], &["AAHAA."]);
    duel.play("war_paint");
    assert!(duel.seen().extra_turn);
    assert_eq!(duel.pass().last(), Some(&Event::ExtraTurn { seat: ME, lucky: false }));
}

#[test]
fn crooked_blade_allows_its_caster_diagonal_swaps_for_two_turns() {
    let rows = ["AA....", "...A..", "......", "......", "......", "HH.H.."];
    let mut duel = armed(&[CrookedBlade], &rows);
    assert_eq!(duel.refusal(ME, "c1d2"), Refusal::NotNeighbours);
    duel.play("crooked_blade");
    assert!(duel.legal(ME).contains(&action("c1d2")));
    assert!(duel.play("c1d2").contains(&hit(FOE, 10)));
    let allowed = [(); 4].map(|()| {
        let allowed = duel.seen().diagonal_swaps;
        duel.pass();
        allowed
    });
    assert_eq!(allowed, [false, true, false, false]);
}

#[test]
fn berserk_adds_rage_at_half_health_or_less() {
    for (health, rage_percent) in [(51, 0), (50, 12)] {
        let mut duel = armed(&[Berserk], HEAL);
        duel.mage(ME).health = health;
        assert_eq!(duel.mage(ME).stats(&Config::default()).rage_percent, rage_percent);
    }
}

#[test]
fn rampage_gives_one_extra_turn() {
    let mut duel = armed(&[Rampage], HEAL);
    duel.play("rampage");
    assert_eq!(duel.pass().last(), Some(&Event::ExtraTurn { seat: ME, lucky: false }));
    duel.pass();
    assert_eq!(duel.prompt().seats, [FOE]);
}
