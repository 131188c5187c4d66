use super::Skill::*;
use super::SkillState::*;
use super::*;

/// A duel in which both mages have full pools.
fn charged(settings: &[&str], rows: &[&str]) -> Duel {
    let mut duel = duel(settings, rows);
    duel.mage(ME).energy = [15; 3];
    duel.mage(FOE).energy = [15; 3];
    duel
}

#[test]
fn a_new_mage_has_four_actives_and_two_passives_at_rank_one() {
    let skills =
        Duel::start(config(&["head_start=0"]), 2, 0).unwrap().seen().mages.remove(0).loadout;
    let listed: Vec<_> =
        skills.iter().map(|slot| (slot.card.skill, slot.card.rank, slot.state)).collect();
    let expected = [
        (BloodLance, 1, Short { missing: 10 }),
        (WarPaint, 1, Short { missing: 12 }),
        (CrookedBlade, 1, Short { missing: 8 }),
        (Reaping, 1, Short { missing: 12 }),
        (LastVigil, 1, Passive),
        (WildPact, 1, Passive),
    ];
    assert_eq!(listed, expected);
}

#[test]
fn a_skill_has_one_name_in_buttons_and_in_storage() {
    for &id in Skill::ALL {
        assert_eq!(serde_json::to_value(id).unwrap(), id.name());
        assert_eq!(Skill::named(id.name()), Some(id));
    }
}

#[test]
fn only_a_ready_active_of_the_loadout_can_be_cast() {
    let mut duel = duel(&["loadout.actives=['blood_lance']"], HEAL);
    duel.mage(ME).energy = [7, 15, 15];
    assert_eq!(duel.refusal(ME, "blood_lance"), Refusal::SkillUnavailable(Short { missing: 3 }));
    assert_eq!(duel.refusal(ME, "wild_pact"), Refusal::SkillUnavailable(Passive));
    assert_eq!(duel.refusal(ME, "hush"), Refusal::NoSuchSkill);
}

#[test]
fn an_active_runs_then_cools_down_then_is_ready() {
    let mut duel = charged(&[], HEAL);
    duel.play("hush");
    let states = [(); 6].map(|()| {
        let state = duel.skill(ME, Hush);
        duel.pass();
        duel.pass();
        state
    });
    let running = [2, 1].map(|turns| Running { turns });
    let cooling = [3, 2, 1].map(|turns| Cooling { turns });
    assert_eq!(states[..], [&running[..], &cooling, &[Ready]].concat());
}

#[test]
fn blood_lance_hits_harder_at_each_rank() {
    for (rank, power) in [("loadout.rank=1", 12), ("loadout.rank=2", 14), ("loadout.rank=3", 16)] {
        let mut duel = charged(&[rank], HEAL);
        let cast = Event::Cast { seat: ME, skill: BloodLance };
        assert_eq!(duel.play("blood_lance"), [cast, hit(FOE, power - 1)]);
        assert_eq!(duel.mage(ME).energy, [5, 15, 15]);
    }
}

#[test]
fn frost_seal_locks_seven_attack_runes_until_the_casters_next_turn() {
    let rows = ["HH.H..", "......", "A.A.A.", ".A.A.A", "A.A..."];
    let mut duel = charged(&[], &rows);
    let locked = |duel: &Duel| duel.seen().tiles.iter().filter(|tile| tile.locked == 1).count();
    assert_eq!(duel.play("frost_seal")[1], Event::Locked { cells: cells("a3 c3 e3 b4 d4 f4 a5") });
    duel.play("c1d1");
    assert_eq!(locked(&duel), 7);
    duel.pass();
    assert_eq!(locked(&duel), 0);
}

#[test]
fn frost_seal_needs_an_attack_rune() {
    let mut duel = charged(&[], HEAL);
    assert_eq!(duel.refusal(ME, "frost_seal"), Refusal::NoEffect);
    assert!(!duel.legal(ME).contains(&Action::Cast(FrostSeal)));
}

#[test]
fn a_seal_on_the_last_swap_reshuffles_the_board() {
    let mut duel = charged(&[], ATTACK);
    assert_eq!(duel.play_until("frost_seal", |_| true).last(), Some(&Event::Reshuffled));
    assert!(!duel.seen().swaps.is_empty());
}

#[test]
fn hush_blocks_the_enemys_actives_for_two_turns() {
    let mut duel = charged(&[], HEAL);
    assert_eq!(duel.play("hush")[1], Event::Silenced { target: FOE, turns: 2 });
    for turns in [2, 1] {
        duel.pass();
        assert_eq!(
            duel.seen().mages[FOE.index()].charms,
            [Charm { skill: Hush, turns, power: 0, curse: true }]
        );
        assert_eq!(duel.refusal(FOE, "blood_lance"), Refusal::SkillUnavailable(Blocked));
        assert_eq!(duel.skill(FOE, LastVigil), Passive);
        duel.pass();
    }
    assert_eq!(duel.skill(FOE, BloodLance), Ready);
}

#[test]
fn reaping_collects_the_row_with_most_attack_runes_and_ends_the_turn() {
    let mut duel = charged(&[], &["AHAWBA", "......", "A...A."]);
    duel.lock("b1");
    let events = duel.play("reaping");
    let collected = vec![(Rune::Attack, 4), (Rune::Blood, 1)];
    assert_eq!(events[1], Event::Destroyed { cells: cells("a1 c1 d1 e1 f1"), collected });
    assert_eq!(events[2], hit(FOE, 4 * 3 + 2 - 1));
    assert_eq!(duel.prompt().seats, [FOE]);
}

#[test]
fn last_vigil_adds_armour_at_half_health_or_less() {
    for (health, damage) in [(51, 10), (50, 8)] {
        let mut duel = duel(&[], ATTACK);
        duel.mage(FOE).health = health;
        assert!(duel.play("c1d1").contains(&hit(FOE, damage)));
    }
}

#[test]
fn wild_pact_gives_every_energy_for_each_wild() {
    for (settings, energy) in [(&[][..], [2; 3]), (&["loadout.passives=[]"], [0; 3])] {
        let mut duel = duel(settings, &["WA.W.."]);
        duel.play("c1d1");
        assert_eq!(duel.mage(ME).energy, energy);
    }
}
