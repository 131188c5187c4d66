//! Who is asked, and when a round resolves.

use super::stage::*;

fn asked(trial: &Trial) -> (u32, Vec<Seat>) {
    let Status::Waiting(prompt) = trial.status() else { panic!("the trial is over") };
    assert_eq!((prompt.turn, prompt.limit.as_secs()), (prompt.id, 30));
    (prompt.id, prompt.seats)
}

#[test]
fn the_killer_enters_five_seconds_after_the_survivors() {
    let entry = Config::default().entry_delay.to_string();
    let mut stage = Stage::with(&[("entry_delay", &entry)], 1);
    assert_eq!(stage.view(Viewer::Seat(KILLER)).killer_enters_in, Some(5));
    stage.order(KILLER, Order::Search(z(0)));
    assert_eq!(stage.time_until(|stage| stage.world[KILLER].off_centre.is_some()), 5500);
    assert_eq!(stage.view(Viewer::Public).killer_enters_in, None);
}

#[test]
fn signals_and_toggles_answer_nothing_and_an_order_can_be_changed() {
    let mut stage = Stage::new();
    stage.act(ANN, &Action::Set(Toggle::Careful, true)).unwrap();
    stage.act(ANN, &Action::Signal(Signal::Come)).unwrap();
    assert_eq!(asked(&stage), (1, SEATS.to_vec()));
    assert_eq!(stage.act(ANN, &Action::Signal(Signal::KillerHere)), Err(Refusal::NotNow));
    assert_eq!(
        stage.me(BEN).signals,
        [Call { from: ANN, signal: Signal::Come, zone: z(0), round: 1 }]
    );

    for order in [Order::Explore, Order::Hide(z(3))] {
        stage.act(ANN, &Action::Order(order)).unwrap();
        assert_eq!(asked(&stage), (1, vec![KILLER, BEN, CAT, DAN]));
        assert_eq!(stage.you(ANN).answer, Some(Action::Order(order)));
    }
}

#[test]
fn rounds_run_on_until_somebody_has_news() {
    let mut stage = Stage::with(&[("stealth.crows_after", "1000")], 1);
    stage.put(ANN, 1);
    stage.act(ANN, &Action::Order(Order::Repair(z(1)))).unwrap();
    stage.act(KILLER, &Action::Order(Order::Guard(z(LAIR)))).unwrap();
    for seat in [BEN, CAT, DAN] {
        stage.act(seat, &Action::Order(Order::Hide(z(0)))).unwrap();
    }
    assert_eq!(asked(&stage), (5, vec![KILLER, ANN]));
    let done = Noticed { round: 4, event: Event::GeneratorDone(z(1)) };
    assert_eq!(stage.view(Viewer::Public).events.last(), Some(&done));
}

#[test]
fn a_worker_is_asked_when_the_killer_nears_their_wound_or_an_ally_calls() {
    for health in [Health::Healthy, Health::Injured] {
        let mut stage = Stage::new();
        stage.hurt(ANN, health);
        stage.equip(ANN, Perk::IronWill);
        stage.start(ANN, Order::Repair(z(7)));
        let mut is_asked_after = |change: &dyn Fn(&mut Stage)| {
            change(&mut stage);
            stage.generator(7).progress = 40_000;
            stage.play(&[]);
            stage.you(ANN).asked
        };
        assert!(!is_asked_after(&|_| {}));
        assert!(!is_asked_after(&|stage| stage.world[KILLER].zone = z(9)));
        let is_at_risk = health == Health::Injured;
        assert_eq!(is_asked_after(&|stage| stage.world[KILLER].zone = z(8)), is_at_risk);
        assert!(!is_asked_after(&|_| {}));
        assert!(is_asked_after(&|stage| stage.act(BEN, &Action::Signal(Signal::Come)).unwrap()));
        assert!(!is_asked_after(&|_| {}));
    }
}

#[test]
fn a_rescue_that_was_declined_is_put_again_only_when_time_runs_short() {
    let mut stage = Stage::with(&[("repair_time", "600"), ("stage1_duration", "100")], 1);
    stage.start(ANN, Order::Repair(z(7)));
    stage.hook(BEN, z(8));
    let mut is_asked_after_a_round = || {
        stage.play(&[]);
        stage.you(ANN).asked
    };
    assert_eq!([(); 4].map(|()| is_asked_after_a_round()), [true, false, true, false]);
}

#[test]
fn no_order_is_offered_for_a_hex_totem_that_was_heard_to_break() {
    let mut stage = Stage::new();
    stage.equip(KILLER, Perk::HexRuin);
    let hex = stage.map().ids().find(|&zone| stage.world[zone].totem == Some(Totem::Hex)).unwrap();
    stage.put(ANN, hex.0);
    stage.put(ANN, 12);
    assert!(stage.may(ANN, Order::Cleanse(hex)));
    stage.start(BEN, Order::Cleanse(hex));
    stage.wait(14_000);
    assert!(!stage.may(ANN, Order::Cleanse(hex)));
}

#[test]
fn a_killer_with_no_job_patrols_on_kicking_and_searching() {
    let mut stage = Stage::new();
    stage.generator(7).progress = 50_000;
    stage.start(KILLER, Order::Search(z(8)));
    stage.play(&[]);
    assert!(stage.noticed(KILLER, Event::Kicked(z(7))));
    assert!(stage.noticed(KILLER, Event::Searched(z(7))) && stage.you(KILLER).asked);
}

#[test]
fn a_survivor_whose_job_ends_works_where_they_stand_and_is_not_asked_to_carry_on() {
    let mut stage = Stage::new();
    stage.start(ANN, Order::Loot(z(2)));
    stage.play(&[]);
    assert!(stage.repaired(2) > 20_000 && !stage.you(ANN).asked);
}

#[test]
fn the_dead_and_the_escaped_get_the_public_board() {
    let mut stage = Stage::new();
    for (seat, fate) in [(ANN, Health::Dead), (BEN, Health::Escaped)] {
        stage.hurt(seat, fate);
        let board = View { seat: Some(seat), ..stage.view(Viewer::Public) };
        assert_eq!(stage.view(Viewer::Seat(seat)), board);
        assert_eq!(stage.act(seat, &Action::Signal(Signal::Come)), Err(Refusal::Out));
    }
}

#[test]
fn a_survivor_remembers_their_own_fall_until_they_answer() {
    let mut stage = Stage::new();
    stage.announce(Event::Downed(ANN));
    for seat in [ANN, BEN] {
        stage.world[seat].memory.begin_round(seat, 9, false);
        assert_eq!(stage.noticed(seat, Event::Downed(ANN)), seat == ANN);
    }
    stage.world[ANN].memory.begin_round(ANN, 10, true);
    assert!(!stage.noticed(ANN, Event::Downed(ANN)));
}

#[test]
fn the_public_keeps_news_for_a_few_rounds_and_an_escape_for_good() {
    let mut stage = Stage::new();
    stage.world.announced.clear();
    let (round, news) = (stage.world.round, [Event::Injured(ANN), Event::Escaped(BEN)]);
    for event in news {
        stage.announce(event);
    }
    stage.world[ANN].asked = true;
    for (age, kept) in [(View::ROUNDS_RECALLED - 1, &news[..]), (View::ROUNDS_RECALLED, &news[1..])]
    {
        stage.world.round = round + age;
        stage.play_on(|_| {});
        let events = stage.view(Viewer::Public).events;
        assert_eq!(Vec::from_iter(events.iter().map(|noticed| noticed.event)), kept);
    }
}
