use super::*;

#[test]
fn damage_is_added_to_an_attack_and_armour_taken_off() {
    assert!(duel(&[], ATTACK).play("c1d1").contains(&hit(FOE, 3 * 3 + 2 - 1)));

    let mut duel = duel(&[], ATTACK);
    duel.mage(ME).base_stats.damage = 7;
    duel.mage(FOE).base_stats.armour = 4;
    duel.play("c1d1");
    assert_eq!(duel.mage(FOE).health, 100 - (3 * 3 + 7 - 4));
}

#[test]
fn armour_never_turns_a_hit_into_healing() {
    assert!(duel(&["stats.armour=50"], ATTACK).play("c1d1").contains(&hit(FOE, 0)));
}

#[test]
fn healing_is_added_to_a_heal_up_to_full_health() {
    for (health, amount) in [(60, 3 + 2), (98, 2)] {
        let mut duel = duel(&[], HEAL);
        duel.mage(ME).health = health;
        assert!(duel.pass().contains(&Event::Healed { seat: ME, amount }));
        assert_eq!(duel.mage(ME).health, health + amount);
    }
}

#[test]
fn each_energy_has_its_own_gain_and_a_pool_has_a_limit() {
    let gains = ["stats.blood_gain=2", "stats.moon_gain=5", "stats.shade_gain=40"];
    for (top, energy) in [("BBABAH", [5, 0, 0]), ("MMAMAH", [0, 8, 0]), ("SSASAH", [0, 0, 15])] {
        let mut duel = duel(&gains, &[top]);
        duel.play("c1d1");
        assert_eq!(duel.mage(ME).energy, energy);
    }
}

#[test]
fn rage_doubles_a_hit_before_armour() {
    let mut duel = duel(&[], ATTACK);
    duel.mage(ME).base_stats.rage_percent = 100;
    let raged = Event::Hit { target: FOE, damage: 2 * 11 - 1, raged: true, blocked: false };
    assert!(duel.play("c1d1").contains(&raged));
}

#[test]
fn a_block_stops_all_of_a_hit() {
    let mut duel = duel(&[], ATTACK);
    duel.mage(FOE).base_stats.block_percent = 100;
    let blocked = Event::Hit { target: FOE, damage: 0, raged: false, blocked: true };
    assert!(duel.play("c1d1").contains(&blocked));
    assert_eq!(duel.mage(FOE).health, 100);
}

#[test]
fn luck_gives_an_extra_turn() {
    let mut duel = duel(&[], HEAL);
    duel.mage(ME).base_stats.luck_percent = 100;
    assert_eq!(duel.pass().last(), Some(&Event::ExtraTurn { seat: ME, lucky: true }));
    assert_eq!(duel.prompt().seats, [ME]);
}

#[test]
fn sigma_is_paid_from_the_fullest_pools() {
    let mut duel = duel(&[], &["AHAHAH"]);
    duel.mage(ME).energy = [2, 5, 4];
    assert_eq!(duel.skill(ME, Skill::Reaping), SkillState::Short { missing: 1 });
    duel.mage(ME).energy = [2, 12, 8];
    duel.play("reaping");
    assert_eq!(duel.mage(ME).energy, [2, 4, 4]);
}
