//! Moving, hiding, sensing and healing.

use super::stage::*;

fn time_to_walk(stage: &mut Stage, seat: Seat, order: Order) -> u32 {
    stage.order(seat, order);
    let goal = order.zone().unwrap();
    stage.time_until(|stage| stage.world[seat].zone == goal)
}

#[test]
fn speeds_follow_health_and_care() {
    // A mover is in zone 10 once they have covered 152 m.
    for (health, careful, time) in [
        (Health::Healthy, false, 38_000),
        (Health::Injured, false, 40_000),
        (Health::Healthy, true, 63_500),
        (Health::Downed, false, 127_000),
    ] {
        let mut stage = Stage::with(&[("sprint_duration", "0"), ("survivors.bleed_out", "200")], 1);
        stage.hurt(ANN, health);
        stage.world.survivor_mut(ANN).careful = careful;
        let order = if health == Health::Downed { Order::Crawl } else { Order::Hide };
        assert_eq!(time_to_walk(&mut stage, ANN, order(z(10))), time, "{health:?}");
    }
}

#[test]
fn the_killer_moves_at_115_percent() {
    // 152 m at 4.6 m/s.
    assert_eq!(time_to_walk(&mut Stage::new(), KILLER, Order::Search(z(5))), 33_500);
}

#[test]
fn a_sprint_lasts_three_seconds_and_rests_five() {
    let mut stage = Stage::new();
    stage.order(ANN, Order::Hide(z(10)));
    let mut metres_after = |time| {
        stage.wait(time);
        let player = &stage.world[ANN];
        let (toward, along) = player.off_centre.unwrap_or((player.zone, 0));
        let centre = u32::from(player.zone.0) * 16_000;
        (if toward > player.zone { centre + along } else { centre - along }) / 1000
    };
    assert_eq!([3000, 5000, 3000].map(&mut metres_after), [15, 35, 50]);
}

#[test]
fn runners_leave_marks_and_the_injured_leave_blood() {
    for (health, careful, blood) in [
        (Health::Healthy, false, Some(false)),
        (Health::Healthy, true, None),
        (Health::Injured, true, Some(true)),
    ] {
        let mut stage = Stage::new();
        stage.put(ANN, 8);
        stage.hurt(ANN, health);
        stage.world.survivor_mut(ANN).careful = careful;
        time_to_walk(&mut stage, ANN, Order::Hide(z(7)));
        stage.put(KILLER, 8);
        stage.tick();
        let Role::Killer(killer) = stage.you(KILLER).role else { panic!("seat 0 is the killer") };
        let trail = blood.map(|blood| Trail { zone: z(8), toward: z(7), blood });
        assert_eq!(killer.trails, Vec::from_iter(trail));
    }
}

#[test]
fn the_injured_groan_within_one_zone() {
    for (killer_at, heard) in [(1, true), (2, false)] {
        let mut stage = Stage::new();
        stage.hurt(ANN, Health::Injured);
        stage.put(KILLER, killer_at);
        stage.tick();
        assert_eq!(stage.noticed(KILLER, Event::Heard(SoundKind::Groans, z(0))), heard);
    }
}

#[test]
fn the_heartbeat_has_three_levels_within_32_metres_and_the_stain_shows_next_door() {
    let mut stage = Stage::new();
    let levels = [Some(Heartbeat::Here), Some(Heartbeat::Near), Some(Heartbeat::Far), None];
    for (distance, level) in (0..).zip(levels) {
        stage.put(KILLER, distance);
        assert_eq!(stage.me(ANN).heartbeat, level);
        assert_eq!(stage.me(ANN).stain.map(|it| it.zone), (distance < 2).then_some(z(distance)));
    }
}

#[test]
fn the_careful_hide_while_the_killer_is_within_one_zone() {
    for (killer_at, hides) in [(2, true), (3, false)] {
        let mut stage = Stage::new();
        stage.world.survivor_mut(ANN).careful = true;
        stage.start(ANN, Order::Repair(z(1)));
        stage.put(KILLER, killer_at);
        stage.wait(2000);
        assert_eq!((stage.me(ANN).hidden, stage.repaired(1) == 0), (hides, hides));
    }
}

#[test]
fn a_search_finds_half_of_the_hidden_and_more_of_the_injured() {
    for (health, share) in [(Health::Healthy, 460..=540), (Health::Injured, 660..=740)] {
        let mut stage = Stage::new();
        stage.put(ANN, 8);
        stage.hurt(ANN, health);
        stage.put(KILLER, 8);
        let found = (0..1000).filter(|_| {
            stage.put(ANN, 8);
            stage.tick();
            stage.search(z(8));
            stage.world.chase.take().is_some()
        });
        let found = found.count();
        assert!(share.contains(&found), "{health:?}: {found}");
    }
}

#[test]
fn crows_betray_a_minute_of_hiding() {
    let crows = Event::Heard(SoundKind::Crows, z(0));
    assert_eq!(Stage::new().time_until_told(KILLER, crows), 60_000);
}

#[test]
fn an_ally_heals_in_16_seconds_and_moving_resets_it() {
    let mut stage = Stage::new();
    stage.hurt(ANN, Health::Injured);
    stage.start(BEN, Order::Heal(ANN));
    stage.wait(10_000);
    assert_eq!(stage.me(ANN).tended, Some(62));
    stage.order(ANN, Order::Hide(z(1)));
    stage.wait(5000);
    stage.start(BEN, Order::Heal(ANN));
    assert_eq!(stage.time_until(|stage| stage.health(ANN) == Health::Healthy), 16_000);
    assert_eq!(stage.points(BEN), 600);
}

#[test]
fn only_an_ally_lifts_the_downed_in_four_seconds() {
    let mut stage = Stage::new();
    stage.give(ANN, Item::MedKit);
    stage.hurt(ANN, Health::Downed);
    let mut answers = stage.legal(ANN).into_iter().filter(|action| action.is_answer());
    assert!(
        answers.all(|action| matches!(action, Action::Order(Order::Crawl(_)) | Action::Wiggle(_)))
    );
    stage.start(BEN, Order::Lift(ANN));
    assert_eq!(stage.time_until(|stage| stage.health(ANN) == Health::Injured), 4000);
}

#[test]
fn the_downed_bleed_out_after_two_minutes() {
    let mut stage = Stage::new();
    stage.hurt(ANN, Health::Downed);
    assert_eq!(stage.time_until_told(BEN, Event::Died(ANN, Death::BledOut)), 120_000);
}

#[test]
fn survivors_see_hooked_and_downed_allies_but_not_the_others() {
    let mut stage = Stage::new();
    stage.hook(BEN, z(8));
    stage.put(CAT, 5);
    stage.hurt(CAT, Health::Downed);
    stage.put(DAN, 6);
    assert_eq!([BEN, CAT, DAN].map(|ally| stage.sees(ANN, ally)), [true, true, false]);
}

#[test]
fn nobody_works_in_the_killers_zone() {
    let mut stage = Stage::new();
    stage.chase(1, 8);
    stage.start(BEN, Order::Repair(z(1)));
    stage.wait(5000);
    assert_eq!(stage.repaired(1), 0);
}

#[test]
fn one_of_five_totems_is_cleansed_in_14_seconds() {
    let mut stage = Stage::new();
    assert_eq!(stage.world.sites.iter().filter(|site| site.totem.is_some()).count(), 5);
    stage.start(ANN, Order::Cleanse(z(1)));
    assert_eq!(stage.time_until_told(ANN, Event::Cleansed { zone: z(1), hex: false }), 14_000);
    assert_eq!(stage.points(ANN), 600);
    assert!(!stage.may(ANN, Order::Cleanse(z(1))));
}

#[test]
fn a_healer_is_told_that_the_patient_has_moved_on() {
    let mut stage = Stage::new();
    stage.put(ANN, 5);
    stage.put(BEN, 5);
    stage.hurt(BEN, Health::Injured);
    stage.start(ANN, Order::Heal(BEN));
    stage.wait(2000);
    assert!(!stage.noticed(ANN, Event::PatientGone(BEN)));
    stage.world[BEN].place(z(9));
    stage.time_until_told(ANN, Event::PatientGone(BEN));
    assert_eq!(stage.health(BEN), Health::Injured);
}
