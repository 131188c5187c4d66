//! Carrying, hooks and rescues. Zones 4 and 8 have hooks, and 14 is the basement.

use super::stage::*;

fn carrying_from(zone: u8) -> Stage {
    let mut stage = Stage::new();
    stage.put(ANN, zone);
    stage.hurt(ANN, Health::Downed);
    stage.start(KILLER, Order::PickUp(ANN));
    assert_eq!(stage.time_until(|stage| stage.health(ANN) == Health::Carried), 2500);
    stage
}

#[test]
fn after_a_down_the_killer_picks_up_and_hooks_unless_told_otherwise() {
    for (leaves, health) in [(false, Health::Hooked), (true, Health::Downed)] {
        let mut stage = Stage::new();
        stage.hurt(ANN, Health::Injured);
        stage.chase(9, 6);
        stage.world.killer.leaves_downed = leaves;
        stage.exchange(Tactic::Run, Attack::Lunge);
        assert_eq!(stage.health(ANN), health);
    }
}

#[test]
fn a_carrying_killer_moves_at_92_percent_and_cannot_attack() {
    let mut stage = carrying_from(LAIR);
    stage.world.survivor_mut(ANN).wiggles = false;
    stage.start(BEN, Order::Repair(z(7)));
    stage.order(KILLER, Order::Hook(z(4)));
    // 152 m at 3.68 m/s.
    assert_eq!(stage.time_until(|stage| stage.world[KILLER].zone == z(5)), 41_500);
    assert!(stage.world.chase.is_none());
}

#[test]
fn wiggling_frees_after_16_seconds_and_stuns_for_the_rest_of_the_round() {
    let mut stage = carrying_from(LAIR);
    stage.order(KILLER, Order::Hook(z(4)));
    assert_eq!(stage.time_until(|stage| stage.health(ANN) == Health::Downed), 16_000);
    assert_eq!(stage.world.now + stage.world[KILLER].delay, 20_000);
}

#[test]
fn the_basement_is_quicker_pays_more_and_holds_everyone() {
    for (zone, time, points) in [(8, 1500, 800), (14, 1000, 1000)] {
        let mut stage = carrying_from(zone);
        assert_eq!(stage.time_until(|stage| stage.health(ANN) == Health::Hooked), time);
        assert_eq!(stage.points(KILLER), points);
        stage.hook(BEN, z(14));
        stage.hook(CAT, z(14));
        stage.hurt(DAN, Health::Carried);
        assert_eq!(stage.may(KILLER, Order::Hook(z(zone))), zone == 14);
    }
}

#[test]
fn each_stage_lasts_a_minute_and_a_sacrifice_breaks_any_hook_but_the_basements() {
    for (zone, state) in [(8, HookState::Broken), (14, HookState::Ready)] {
        let mut stage = Stage::new();
        stage.hook(ANN, z(zone));
        let before = stage.points(KILLER);
        assert_eq!(stage.time_until_told(BEN, Event::Struggling(ANN)), 60_000);
        assert_eq!(stage.time_until_told(BEN, Event::Died(ANN, Death::Sacrificed)), 60_000);
        assert_eq!(stage.you(KILLER).known(z(zone)).hook, Some(state));
        assert_eq!(stage.points(KILLER) - before, 2000);
    }
}

#[test]
fn the_stage_is_remembered_and_the_third_hooking_kills() {
    let mut stage = Stage::new();
    for (hook_stage, health) in [(1, Health::Hooked), (2, Health::Hooked), (3, Health::Dead)] {
        stage.hook(ANN, z(8));
        let card = *stage.view(Viewer::Public).card(ANN);
        assert_eq!((card.hook_stage, card.health), (hook_stage, health));
    }
}

#[test]
fn a_round_pauses_at_a_down_and_at_a_hooking_and_asks_only_the_two() {
    let mut stage = Stage::new();
    stage.hurt(ANN, Health::Injured);
    stage.chase(6, 6);
    let blow = stage.choices(Tactic::Run, Attack::Lunge);
    SEATS.into_iter().for_each(|seat| stage.world[seat].asked = [KILLER, ANN].contains(&seat));
    let mut answer = |answers: [(Seat, Action); 2]| {
        answers.iter().for_each(|(seat, action)| stage.act(*seat, action).unwrap());
        let Status::Waiting(prompt) = stage.status() else { panic!("the trial is over") };
        (prompt.id, prompt.seats, stage.round(), stage.health(ANN), stage.world[ANN].zone)
    };
    assert_eq!(answer(blow), (2, vec![KILLER, ANN], 1, Health::Downed, z(6)));
    let carry = [(ANN, Action::Wiggle(false)), (KILLER, Action::Order(Order::Hook(z(8))))];
    // The hook in zone 4 is as near and comes first, so only the order can have led here.
    assert_eq!(answer(carry), (3, vec![KILLER, ANN], 1, Health::Hooked, z(8)));
    let wait = [(ANN, Action::Wager(Wager::HoldOn)), (KILLER, Action::Order(Order::Patrol))];
    answer(wait);
    assert_eq!(stage.world.now, (stage.round() - 1) * 20_000, "a pause takes no game time");
}

#[test]
fn wiggling_costs_the_killer_2_seconds_at_the_hook() {
    for (wiggles, delay) in [(true, 2000), (false, 500)] {
        let mut stage = carrying_from(8);
        stage.world.survivor_mut(ANN).wiggles = wiggles;
        stage.time_until(|stage| stage.health(ANN) == Health::Hooked);
        assert_eq!(stage.world[KILLER].delay, delay);
    }
}

#[test]
fn a_rescue_takes_two_seconds_and_the_killer_hears_it() {
    let mut stage = Stage::new();
    stage.hook(ANN, z(8));
    stage.start(BEN, Order::Rescue(ANN));
    assert_eq!(stage.time_until(|stage| stage.health(ANN) == Health::Injured), 2000);
    assert_eq!((stage.points(BEN), stage.me(ANN).endurance), (800, false));
    assert!(stage.noticed(KILLER, Event::Heard(SoundKind::Rescue, z(8))));
}

#[test]
fn a_rescue_under_the_killers_eyes_finishes_and_protects_only_the_rescued() {
    let mut stage = Stage::new();
    stage.hook(ANN, z(8));
    stage.start(KILLER, Order::Guard(z(8)));
    stage.start(BEN, Order::Rescue(ANN));
    assert_eq!(stage.time_until(|stage| stage.world.chase.is_some()), 2000);
    assert!(stage.world.is_chased(BEN) && !stage.me(BEN).endurance);
    assert_eq!(stage.world.survivor(ANN).endurance_until, Some(12_000));
}

#[test]
fn endurance_bears_on_the_next_exchange_and_no_later() {
    for (first, health) in [(None, Health::Injured), (Some(Attack::Wait), Health::Downed)] {
        let mut stage = Stage::new();
        stage.hurt(ANN, Health::Injured);
        stage.grant_endurance(ANN, 10_000);
        stage.chase(12, 6);
        stage.play(&[]);
        if let Some(attack) = first {
            stage.exchange(Tactic::Run, attack);
        }
        stage.begin(Tactic::Run, Attack::Lunge);
        stage.tick();
        assert_eq!(stage.health(ANN), health);
    }
}
