//! One test for each survivor perk.

use super::stage::*;

fn with(perk: Perk) -> Stage {
    let mut stage = Stage::new();
    stage.equip(ANN, perk);
    stage
}

#[test]
fn self_care_heals_at_half_speed() {
    let mut stage = with(Perk::SelfCare);
    stage.hurt(ANN, Health::Injured);
    assert!(stage.may(ANN, Order::Heal(ANN)));
    stage.start(ANN, Order::Heal(ANN));
    assert_eq!(stage.time_until(|stage| stage.health(ANN) == Health::Healthy), 20_000);
}

#[test]
fn dead_hard_slips_a_lunge_and_then_rests() {
    let mut stage = with(Perk::DeadHard);
    stage.chase(12, 6);
    assert!(stage.you(KILLER).chase.unwrap().forecast.iter().all(|it| it.tactic != Tactic::Dash));
    stage.exchange(Tactic::Dash, Attack::Lunge);
    assert_eq!(stage.world.survivor(ANN).immune_until, 500);
    let twist = stage.you(KILLER).chase.unwrap().last.unwrap().sum.twist;
    assert_eq!((twist, stage.health(ANN)), (Some(Twist::Dodged), Health::Healthy));
    assert!(!stage.legal(ANN).iter().any(|it| matches!(it, Action::Evade(Tactic::Dash, _))));
    assert_eq!(stage.you(ANN).perks[0].cooldown, 40);
}

#[test]
fn a_dodge_gains_12_metres_and_a_dash_beats_a_wait_even_out_of_breath() {
    let mut stage = with(Perk::DeadHard);
    stage.chase(12, 6);
    assert_eq!(stage.sum(Tactic::Dash, Attack::Lunge).term(Term::Delay), 12);
    stage.world.survivor_mut(ANN).sprint_ready_at = 1_000_000;
    let guesses = [Tactic::Run, Tactic::Dash].map(|it| stage.sum(it, Attack::Wait).guess);
    assert_eq!(guesses, [Guess::Neither, Guess::Survivor]);
}

#[test]
fn borrowed_time_gives_ten_seconds_of_endurance_wherever_the_killer_is() {
    let mut stage = with(Perk::BorrowedTime);
    stage.hook(BEN, z(8));
    stage.start(ANN, Order::Rescue(BEN));
    stage.wait(2000);
    assert_eq!(stage.world.survivor(BEN).endurance_until, Some(12_000));
}

#[test]
fn sprint_burst_gains_six_metres_every_40_seconds() {
    let gaps = |mut stage: Stage| {
        [(); 3].map(|()| {
            stage.chase(12, 6);
            let sprint = stage.sum(Tactic::Run, Attack::Wait).term(Term::Sprint);
            stage.exchange(Tactic::Run, Attack::Wait);
            sprint
        })
    };
    let (plain, bursting) = (gaps(Stage::new()), gaps(with(Perk::SprintBurst)));
    assert_eq!([0, 1, 2].map(|round| bursting[round] - plain[round]), [6, 0, 6]);
}

#[test]
fn iron_will_silences_groans() {
    let mut stage = with(Perk::IronWill);
    stage.hurt(ANN, Health::Injured);
    stage.put(KILLER, 1);
    stage.tick();
    assert_eq!(stage.you(KILLER).sounds, []);
}

#[test]
fn spine_chill_warns_when_the_killer_faces_you_within_36_metres() {
    for (killer_at, facing, warned) in [(2, 1, true), (2, 3, false), (3, 2, false)] {
        let mut stage = with(Perk::SpineChill);
        stage.put(KILLER, killer_at);
        stage.world.killer.facing = Some(z(facing));
        stage.tick();
        assert_eq!((stage.me(ANN).warned, stage.me(BEN).warned), (warned, false));
    }
}

#[test]
fn resilience_speeds_repairs_and_vaults_by_nine_percent_when_injured() {
    for (health, progress, vault) in [(Health::Healthy, 625, 7 - 4), (Health::Injured, 681, 7 - 3)]
    {
        let mut stage = with(Perk::Resilience);
        stage.hurt(ANN, health);
        stage.start(ANN, Order::Repair(z(1)));
        stage.tick();
        stage.chase(11, 6);
        let gained = stage.sum(Tactic::Vault, Attack::Lunge).term(Term::Delay);
        assert_eq!((stage.repaired(1), gained), (progress, vault));
    }
}

#[test]
fn kindred_shows_the_killer_to_all_while_you_hang() {
    let mut stage = with(Perk::Kindred);
    assert!(!stage.sees(BEN, KILLER));
    stage.hook(ANN, z(8));
    stage.tick();
    assert!([BEN, CAT, DAN].into_iter().all(|ally| stage.sees(ally, KILLER)));
}

#[test]
fn prove_thyself_adds_15_percent_for_each_survivor_when_not_alone() {
    // A pair makes 937 a tick; with Ann 30% faster, they are 15% faster between them.
    for (crew, progress) in [(1, 625), (2, 1077)] {
        let mut stage = with(Perk::ProveThyself);
        SURVIVORS[..crew].iter().for_each(|&seat| stage.start(seat, Order::Repair(z(1))));
        stage.tick();
        assert_eq!(stage.repaired(1), progress);
    }
}

#[test]
fn adrenaline_heals_and_bursts_for_five_seconds_at_the_last_generator() {
    let mut stage = with(Perk::Adrenaline);
    stage.hurt(ANN, Health::Downed);
    stage.finish_generators(1..=4);
    assert_eq!(stage.health(ANN), Health::Downed);
    stage.finish_generators([5]);
    let burst = stage.world.survivor(ANN).burst.unwrap();
    assert_eq!((stage.health(ANN), burst.left), (Health::Healthy, 5000));
}

#[test]
fn adrenaline_waits_for_a_rescue() {
    let mut stage = with(Perk::Adrenaline);
    stage.hook(ANN, z(8));
    stage.finish_generators(1..=5);
    stage.start(BEN, Order::Rescue(ANN));
    assert_eq!(stage.time_until(|stage| stage.health(ANN) == Health::Healthy), 2000);
}
