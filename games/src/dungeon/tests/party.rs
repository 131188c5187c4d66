use super::*;
use crate::Presence;

fn pair() -> Scene {
    Scene::of(Kit::Jor, 2, |_| {})
}

fn prompt(scene: &Scene) -> u32 {
    let Status::Waiting(prompt) = scene.run.status() else { panic!("the run is over") };
    prompt.id
}

#[test]
fn orders_are_simultaneous_and_one_answer_leaves_the_prompt_alone() {
    let mut scene = pair();
    let foe = scene.spawn("dummy", at(1, 0));
    let before = prompt(&scene);
    scene.act(Action::Learn(Key::Q));
    scene.act(Action::Fight);
    assert_eq!((scene.asked(), prompt(&scene), scene.view().time), (vec![BOB], before, 0));
    for turn in 1..=2 {
        scene.run.act(BOB, &Action::Wait).unwrap();
        assert_eq!((scene.asked(), prompt(&scene)), (vec![BOB], before + turn));
        assert_eq!(scene.foe(foe).missing_health(), 200 * turn);
    }
}

#[test]
fn out_of_combat_the_party_follows_its_leader() {
    let mut scene = pair();
    assert_eq!(scene.asked(), [ANN]);
    assert_eq!(scene.run.act(BOB, &Action::Descend), Err(Refusal::NotLeader));
    (0..5).for_each(|_| scene.act(Action::Step(Dir::W)));
    assert_eq!(scene.run.world[BOB].body.pos.distance(at(-5, 0)), 1);
}

#[test]
fn a_followers_shop_is_open_from_the_stairs_until_they_fight() {
    let (mut scene, sell) = (pair(), Action::Sell(id("ruby")));
    scene.run.act(BOB, &Action::Buy(id("ruby"))).unwrap();
    let foe = scene.spawn("dummy", at(1, 0));
    assert!(scene.run.legal(BOB).contains(&sell));
    scene.run.act(BOB, &Action::Wait).unwrap();
    assert_eq!(scene.run.act(BOB, &sell), Err(Refusal::ShopClosed));

    scene.foe(foe).health = 1;
    scene.act(Action::Wait);
    assert!(!scene.view().in_combat());
    assert_eq!(scene.run.act(BOB, &sell), Err(Refusal::ShopClosed));
    scene.act(Action::Explore);
    assert!(scene.run.legal(BOB).contains(&sell));
}

#[test]
fn enemies_scale_and_all_share_the_rewards() {
    let mut scene = pair();
    let foe = scene.spawn("dummy", at(-5, 0));
    assert_eq!((scene.foe(foe).health, scene.foe(foe).max(Stat::PhysicalDamage)), (17_200, 11));
    scene.spawn("stabber", at(1, -1));
    scene.wait(1);
    scene.run.act(BOB, &Action::Wait).unwrap();
    assert!(scene.view().heroes.iter().all(|hero| hero.experience == 16));
}

#[test]
fn the_lead_passes_from_a_fallen_hero_who_rises_at_the_next_stairs() {
    let mut scene = pair();
    scene.afflict(ME, Effect::Burn, 1, HEALTH);
    scene.wait(1);
    assert_eq!(
        (scene.asked(), scene.hero().fallen),
        (vec![BOB], Some(Cause::Effect(Effect::Burn)))
    );
    scene.run.act(BOB, &Action::Explore).unwrap();
    assert_eq!((scene.stat(Stat::Health), scene.asked()), (5000, vec![ANN]));
}

#[test]
fn the_ai_takes_over_from_one_who_leaves_and_only_the_last_player_can_give_up() {
    let mut scene = pair();
    assert!(!scene.can(Action::GiveUp));
    scene.run.leave(ANN);
    assert_eq!((scene.asked(), scene.hero().automatic), (vec![BOB], true));
    scene.run.act(BOB, &Action::GiveUp).unwrap();
    assert_eq!(scene.run.verdict(), Some(Verdict::GaveUp));
}

#[test]
fn a_boss_counts_for_the_whole_party_and_a_minion_for_its_killer() {
    let mut scene = pair();
    let [boss, minion] = ["chieftain", "stabber"].map(|kind| kind.parse::<Id>().unwrap());
    scene.run.world[ANN].kills = [(boss, 1), (minion, 4)].into();
    assert_eq!(scene.run.deeds(ANN).kills, [(boss, 1), (minion, 4)].into());
    assert_eq!(scene.run.deeds(BOB).kills, [(boss, 1)].into());
}

#[test]
fn the_lead_is_with_the_most_present_player() {
    let mut scene = pair();
    let before = prompt(&scene);
    for (seat, presence, leader) in [
        (ANN, Presence::Missed, BOB),
        (BOB, Presence::Missed, ANN),
        (ANN, Presence::Absent, BOB),
        (ANN, Presence::Present, ANN),
    ] {
        assert!(scene.run.set_presence(seat, presence));
        assert_eq!((scene.view().leader, scene.asked()), (leader, vec![leader]));
    }
    assert_eq!((prompt(&scene), scene.view().time), (before + 4, 0));
    assert!(!scene.run.set_presence(ANN, Presence::Present));
}

#[test]
fn a_change_of_leader_in_a_fight_leaves_the_question_as_it_is() {
    let mut scene = pair();
    scene.spawn("dummy", at(1, 0));
    let before = prompt(&scene);
    scene.run.set_presence(ANN, Presence::Missed);
    assert_eq!((scene.view().leader, scene.asked(), prompt(&scene)), (BOB, vec![ANN, BOB], before));
}

#[test]
fn a_risen_hero_knows_what_killed_them_until_they_act() {
    let mut scene = pair();
    scene.afflict(ME, Effect::Burn, 1, HEALTH);
    scene.wait(1);
    scene.run.act(BOB, &Action::Explore).unwrap();
    assert_eq!(scene.hero().risen_from, Some(Cause::Effect(Effect::Burn)));
    scene.act(Action::Wait);
    assert_eq!(scene.hero().risen_from, None);
}

#[test]
fn a_followers_picks_wait_for_them_into_the_next_fight_and_a_companion_picks_at_once() {
    let mut scene = Scene::of(Kit::Jor, 3, |_| {});
    scene.run.world[Seat(2)].companion = true;
    scene.run.referee().reward(0, 600);
    let talent = scene.view().own.unwrap().talents[0];
    scene.act(Action::Talent(talent));
    assert_eq!(scene.run.world[Seat(2)].talents.len(), 1);
    scene.spawn("dummy", at(1, 0));
    let decision = |scene: &Scene| scene.run.view(Viewer::Seat(BOB)).decision;
    assert_eq!(decision(&scene), Decision::Talent);
    scene.run.act(BOB, &Action::Talent(talent)).unwrap();
    assert_eq!(decision(&scene), Decision::Goal);
    scene.run.act(BOB, &Action::Save).unwrap();
    assert_eq!(decision(&scene), Decision::Fight);
}

#[test]
fn a_hero_waits_behind_an_ally_in_a_gap_and_takes_no_long_way_round() {
    let mut scene = pair();
    let wall = (2..=13).filter(|&y| y != MIDDLE.y).map(|y| Pos { x: MIDDLE.x, y });
    scene.run.world.floor.hazards = wall.collect();
    scene.run.referee().place(BOB, at(-1, 0));
    scene.spawn("champion", at(1, 0));
    scene.run.act(BOB, &Action::Fight).unwrap();
    scene.wait(3);
    assert_eq!(scene.run.world[BOB].body.pos, at(-1, 0));
}

#[test]
fn a_hero_leaves_a_gap_to_help_an_ally_at_whom_the_enemy_has_stopped() {
    let mut scene = pair();
    scene.run.referee().place(BOB, Pos { x: 2, y: 13 });
    scene.run.world.floor.hazards.insert(Pos { x: 2, y: 12 });
    scene.run.referee().place(ANN, Pos { x: 7, y: 11 });
    for y in 10..=12 {
        let foe = scene.spawn("dummy", Pos { x: 8, y });
        scene.foe(foe).health = 500;
    }
    scene.run.act(BOB, &Action::Hold).unwrap();
    scene.wait(3);
    assert!(scene.run.world[BOB].body.pos.x > 2);
}
