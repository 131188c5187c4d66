use super::*;

const FIVE: &[&str] = &["HH.HH.", "..H..."];

#[test]
fn a_swap_hands_the_turn_over_and_two_make_a_round() {
    let mut duel = duel(&[], HEAL);
    let limit = Duration::from_secs(45);
    assert_eq!(duel.prompt(), Prompt { id: 1, turn: 1, seats: vec![ME], limit });
    assert_eq!(duel.refusal(FOE, "c1d1"), Refusal::NotYourTurn);
    duel.pass();
    assert_eq!(duel.prompt(), Prompt { id: 2, turn: 2, seats: vec![FOE], limit });
    assert_eq!(duel.round(), 1);
    duel.pass();
    assert_eq!((duel.seen().mover, duel.round()), (ME, 2));
}

#[test]
fn casts_renew_the_prompt_but_not_the_clock() {
    let mut duel = duel(&[], HEAL);
    duel.mage(ME).energy = [15; 3];
    duel.play("blood_lance");
    duel.play("hush");
    let Prompt { id, turn, seats, .. } = duel.prompt();
    assert_eq!((id, turn, seats), (3, 1, vec![ME]));
}

#[test]
fn the_opener_is_drawn_and_the_other_starts_with_energy() {
    let mut opened = [0; 2];
    for seed in 0..200 {
        let view = Duel::start(Config::default(), 2, seed).unwrap().seen();
        let first = view.mover.index();
        assert_eq!((view.mages[first].energy, view.mages[1 - first].energy), ([0; 3], [2; 3]));
        opened[first] += 1;
    }
    assert!(opened.iter().all(|&count| count > 80), "{opened:?}");
}

#[test]
fn a_line_of_five_gives_an_extra_turn_and_a_line_of_four_does_not() {
    let mut five = duel(&[], FIVE);
    assert_eq!(five.play("c1c2").last(), Some(&Event::ExtraTurn { seat: ME, lucky: false }));
    assert_eq!((five.prompt().seats, five.prompt().turn), (vec![ME], 2));

    let mut four = duel(&[], &["HH.H..", "..H..."]);
    four.play("c1c2");
    assert_eq!(four.prompt().seats, [FOE]);
}

#[test]
fn extra_turns_do_not_stack() {
    let mut duel = duel(&[], &["HHAHH.", "AAHAA."]);
    duel.play("c1c2");
    assert_eq!(duel.prompt().seats, [ME]);
    duel.pass();
    assert_eq!(duel.prompt().seats, [FOE]);
}

#[test]
fn an_extra_turn_runs_no_timer_down() {
    let mut duel = duel(&[], FIVE);
    duel.mage(ME).energy = [15; 3];
    duel.play("blood_lance");
    duel.play("c1c2");
    assert_eq!(duel.skill(ME, Skill::BloodLance), SkillState::Cooling { turns: 2 });
}

#[test]
fn a_mage_at_no_health_loses() {
    let mut duel = duel(&[], ATTACK);
    duel.mage(FOE).health = 4;
    assert_eq!(duel.play("c1d1").last(), Some(&hit(FOE, 4)));
    assert_eq!(duel.status(), Status::Over(Outcome { winners: vec![ME] }));
    assert_eq!(duel.seen().ending, Some(Ending::Defeated { winner: ME }));
    assert_eq!((duel.seen().swaps, duel.legal(ME)), (vec![], vec![]));
    assert_eq!(duel.refusal(ME, "c1d1"), Refusal::Over);
}

#[test]
fn a_mage_may_resign_out_of_turn_and_the_first_to_do_so_loses() {
    let mut duel = duel(&[], ATTACK);
    duel.leave(FOE);
    duel.leave(ME);
    assert_eq!(duel.seen().ending, Some(Ending::Resigned { winner: ME }));
    assert_eq!(duel.seen().events, [Event::Resigned { seat: FOE }]);
}

#[test]
fn fatigue_starts_in_round_25_and_rises() {
    let mut duel = duel(&[], HEAL);
    duel.state.position.round = 24;
    let fatigue = [(); 6].map(|()| match duel.pass().last() {
        Some(&Event::Fatigue { damage, .. }) => damage,
        _ => 0,
    });
    assert_eq!(fatigue, [0, 0, 3, 3, 6, 6]);
}

#[test]
fn fatigue_can_end_the_duel() {
    let mut duel = duel(&[], ATTACK);
    duel.state.position.round = 25;
    duel.mage(ME).health = 3;
    duel.play("c1d1");
    assert_eq!(duel.seen().ending, Some(Ending::Defeated { winner: FOE }));
    assert!(duel.figures().contains(&("fatigue_endings", 1.0)));
}

#[test]
fn the_view_recalls_the_latest_run_of_each_side() {
    let mut duel = duel(&[], FIVE);
    let mine = [duel.play("c1c2"), duel.pass()].concat();
    let theirs = duel.pass();
    assert_eq!(duel.seen().events, [mine, theirs.clone()].concat());
    let mine = duel.pass();
    assert_eq!(duel.seen().events, [theirs, mine].concat());
}

#[test]
fn a_long_run_is_recalled_only_in_part() {
    let mut duel = duel(&[], HEAL);
    let theirs = duel.pass();
    for _ in 0..20 {
        duel.lay(FIVE);
        duel.play("c1c2");
    }
    let recent = duel.seen().events;
    assert!(recent.starts_with(&theirs));
    assert_eq!(steps(&recent), 1 + 8);
}
