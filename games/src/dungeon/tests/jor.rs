use super::*;

#[test]
fn a_kill_restores_a_tenth_of_his_health() {
    let mut scene = Scene::new(Kit::Jor);
    scene.spawn("whelp", at(2, 0));
    scene.me().health = 5000;
    scene.wait(1);
    assert_eq!(scene.stat(Stat::Health), 6000);
}

#[test]
fn evade_dodges_half_of_the_blows_for_3_to_7_turns() {
    let (mut blows, mut dodged) = (0, 0);
    for (rank, turns) in (1..).zip([3, 4, 5, 6, 7]) {
        let mut scene = Scene::skilled(Kit::Jor, Key::Q, rank);
        for pos in MIDDLE.around() {
            scene.spawn("dummy", pos);
        }
        for _ in 0..4 {
            let health = scene.stat(Stat::Health);
            scene.run.world[ANN].ready_at = [0; 4];
            scene.cast(Key::Q);
            assert_eq!(scene.me().strength(Effect::Evade), 50);
            assert_eq!(1 + scene.outlast(ME, Effect::Evade), turns);
            blows += 8 * turns;
            dodged += 8 * turns - (health - scene.stat(Stat::Health)) / 10;
        }
    }
    assert!((45..=55).contains(&(100 * dodged / blows)), "{dodged} of {blows}");
}

#[test]
fn stagger_stuns_with_every_third_hit() {
    for (rank, (turns, stun)) in (1..).zip([(6, 1), (6, 2), (9, 2), (9, 3), (12, 4)]) {
        let mut scene = Scene::skilled(Kit::Jor, Key::W, rank);
        let foe = scene.spawn("dummy", at(1, 0));
        let stuns = Event::Afflicted { target: Who::Foe(id("dummy")), effect: Effect::Stun };
        scene.wait(1);
        for hit in 1..=turns + 3 {
            scene.act(if hit == 1 { Action::Cast(Key::W, None) } else { Action::Wait });
            assert_eq!(scene.told(stuns), hit % 3 == 0 && hit <= turns, "rank {rank}, hit {hit}");
            assert_eq!(scene.me().has(Effect::Stagger), hit < turns);
            if scene.told(stuns) {
                assert_eq!(scene.foe(foe).effects.last().unwrap().duration, stun);
            }
        }
    }
}

#[test]
fn snare_hurts_all_around_and_roots_them_for_2_to_6_turns() {
    for (rank, (turns, damage)) in (1..).zip([(2, 65), (3, 80), (4, 95), (5, 110), (6, 125)]) {
        let mut scene = Scene::skilled(Kit::Jor, Key::E, rank);
        let [_, near, far] = [at(1, 0), at(-2, 0), at(0, 5)].map(|pos| scene.spawn("dummy", pos));
        scene.cast(Key::E);
        assert_eq!(scene.dealt(Cause::Skill(ANN, Skill::Snare)), 2 * damage);
        assert!(scene.foe(far).effects.is_empty());
        assert_eq!(scene.outlast(Unit::Foe(near), Effect::Root), turns);
    }
}

#[test]
fn rush_adds_2_move_speed_for_4_to_6_turns() {
    for (rank, turns) in (1..).zip([4, 5, 6]) {
        let mut scene = Scene::skilled(Kit::Jor, Key::R, rank);
        scene.spawn("dummy", at(1, 0));
        scene.cast(Key::R);
        assert_eq!(scene.dealt(MY_ATTACK), 100 + 20 * rank);
        assert_eq!(scene.hero().stats[Stat::MoveSpeed].bonus, 2);
        scene.act(Action::Step(Dir::W));
        assert_eq!(scene.hero().pos, at(-3, 0));
        assert_eq!(2 + scene.outlast(ME, Effect::Rush), turns);
        assert_eq!(scene.stat(Stat::MoveSpeed), 1);
    }
}

#[test]
fn a_skill_costs_mana_and_has_a_cooldown() {
    let mut scene = Scene::skilled(Kit::Jor, Key::Q, 1);
    let (q, w) = (Action::Cast(Key::Q, None), Action::Cast(Key::W, None));
    assert_eq!(scene.run.act(ANN, &q), Err(Refusal::NoTarget));
    scene.spawn("dummy", at(1, 0));
    assert_eq!(scene.run.act(ANN, &w), Err(Refusal::NotLearnt));
    scene.act(q);
    assert_eq!(scene.stat(Stat::Mana), 975);
    assert_eq!(scene.run.act(ANN, &q), Err(Refusal::Cooldown { turns: 13 }));
    scene.wait(13);
    assert!(scene.can(q));
    scene.me().mana = 24;
    assert_eq!(scene.run.act(ANN, &q), Err(Refusal::NoMana { mana: 25 }));
}
