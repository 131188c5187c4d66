//! Gates, the hatch, the collapse and the result. The gates are in zones 0 and 13, the hatch in 9.

use super::stage::*;
use crate::Outcome;

fn hatch(stage: &Stage) -> Option<Hatch> {
    stage.world.way_out.hatch
}

fn last_survivor() -> Stage {
    let mut stage = Stage::new();
    [BEN, CAT, DAN].into_iter().for_each(|seat| stage.hurt(seat, Health::Dead));
    stage.tick();
    stage
}

#[test]
fn a_gate_opens_in_20_seconds_and_loses_no_progress() {
    let mut stage = Stage::new();
    stage.finish_generators(1..=5);
    stage.start(ANN, Order::Gate(z(0)));
    stage.wait(12_000);
    stage.put(ANN, 0);
    stage.wait(30_000);
    stage.start(BEN, Order::Gate(z(0)));
    assert_eq!(stage.time_until_told(KILLER, Event::GateOpened(z(0))), 8000);
    assert_eq!(stage.view(Viewer::Public).collapse, Some(120));
    stage.tick();
    assert_eq!((stage.health(BEN), stage.points(BEN)), (Health::Escaped, 5000));
    assert_eq!(stage.time_until_told(KILLER, Event::Died(ANN, Death::Collapse)), 119_500);
}

#[test]
fn whoever_opens_a_gate_is_asked_before_leaving_an_ally_behind() {
    let mut stage = Stage::new();
    stage.finish_generators(1..=5);
    stage.hook(BEN, z(8));
    stage.start(ANN, Order::Gate(z(0)));
    stage.wait(5000);
    stage.play(&[]);
    assert!(stage.you(ANN).asked);
}

#[test]
fn a_chased_survivor_runs_out_through_an_open_gate() {
    let mut stage = Stage::new();
    stage.world[z(0)].gate.as_mut().unwrap().progress = 100_000;
    stage.chase(1, 6);
    stage.exchange(Tactic::Run, Attack::CutOff);
    assert_eq!(stage.health(ANN), Health::Escaped);
}

#[test]
fn the_hatch_appears_once_fewer_survivors_remain_than_unfinished_generators() {
    let mut stage = Stage::with(&[("total_generators", "4"), ("required_generators", "3")], 1);
    assert_eq!(hatch(&stage), None);
    stage.hurt(DAN, Health::Dead);
    stage.tick();
    assert_eq!(hatch(&stage), Some(Hatch::Shut));
}

#[test]
fn the_hatch_opens_for_the_last_survivor_who_sees_it() {
    let mut stage = last_survivor();
    assert_eq!(stage.you(KILLER).known(z(9)).hatch, None);
    stage.play(&[(ANN, Action::Order(Order::Hatch(z(9))))]);
    stage.play(&[]);
    assert_eq!(stage.status(), Status::Over(Outcome { winners: Vec::new() }));
}

#[test]
fn by_generators_the_hatch_opens_after_a_death_while_few_are_done() {
    let mut stage = Stage::with(&[("hatch_rule", "by_generators")], 1);
    stage.tick();
    assert_eq!(hatch(&stage), Some(Hatch::Shut));
    stage.hurt(DAN, Health::Dead);
    stage.finish_generators(1..=2);
    stage.tick();
    assert_eq!(hatch(&stage), Some(Hatch::Open));
    stage.finish_generators([3]);
    stage.tick();
    assert_eq!(hatch(&stage), Some(Hatch::Shut));
}

#[test]
fn a_closed_hatch_powers_the_gates_and_only_a_key_reopens_it() {
    let mut stage = last_survivor();
    stage.start(KILLER, Order::CloseHatch(z(9)));
    stage.time_until_told(ANN, Event::HatchClosed);
    stage.put(KILLER, LAIR);
    let board = stage.view(Viewer::Public);
    assert_eq!((board.gates_powered, board.collapse), (true, Some(120)));
    assert!(!stage.may(ANN, Order::Hatch(z(9))));

    stage.give(ANN, Item::Key);
    assert!(stage.may(ANN, Order::Hatch(z(9))));
    stage.start(ANN, Order::Hatch(z(9)));
    assert_eq!(stage.time_until(|stage| hatch(stage) == Some(Hatch::Open)), 2500);
    assert_eq!(stage.me(ANN).item, None);
}

#[test]
fn the_collapse_starts_after_round_60() {
    let mut stage = Stage::new();
    while stage.view(Viewer::Public).collapse.is_none() {
        stage.play(&[]);
    }
    assert_eq!(stage.round(), 61);
}

#[test]
fn a_trial_in_which_no_survivor_can_act_ends_at_once() {
    let mut stage = Stage::new();
    stage.hook(ANN, z(8));
    [BEN, CAT, DAN].into_iter().for_each(|seat| stage.hurt(seat, Health::Downed));
    stage.tick();
    assert_eq!(stage.status(), Status::Over(Outcome { winners: vec![KILLER] }));
}

#[test]
fn two_escapes_win_and_one_draws() {
    use Verdict::{Draw, KillerWins, SurvivorsWin};
    for (escapes, verdict) in [KillerWins, Draw, SurvivorsWin, SurvivorsWin].into_iter().enumerate()
    {
        let mut stage = Stage::new();
        stage.hook(DAN, z(8));
        let fates =
            [0, 1, 2, 3].map(|it| if it < escapes { Health::Escaped } else { Health::Dead });
        SURVIVORS.into_iter().zip(fates).for_each(|(seat, fate)| stage.hurt(seat, fate));
        let card = stage.view(Viewer::Public).result.unwrap();
        assert_eq!(card.verdict, verdict);
        assert_eq!(card.rows.iter().filter_map(|row| row.fate).collect::<Vec<_>>(), fates);
        assert_eq!(card.rows[0].score, Score { bloodpoints: 800, hooks: 1, ..Score::default() });
    }
}

#[test]
fn a_run_or_a_dash_for_an_open_gate_escapes_though_the_killer_gives_up() {
    for (tactic, zone) in [Tactic::Run, Tactic::Dash].into_iter().flat_map(|it| [(it, 0), (it, 1)])
    {
        let mut stage = Stage::new();
        stage.world[z(0)].gate.as_mut().unwrap().progress = 100_000;
        stage.equip(ANN, Perk::DeadHard);
        stage.hurt(ANN, Health::Injured);
        stage.chase(zone, 6);
        let flight = Action::Evade(tactic, (zone == 1).then_some(z(0)));
        stage.play(&[(ANN, flight), (KILLER, Action::GiveUp)]);
        assert_eq!(stage.health(ANN), Health::Escaped, "{tactic:?} from {zone}");
    }
}
