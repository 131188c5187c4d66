use super::*;

const DASHES: [u32; 5] = [215, 222, 229, 236, 243];

fn dash(dir: Dir) -> Action {
    Action::Cast(Key::Q, Some(Aim::Towards(dir)))
}

#[test]
fn a_dash_is_instant_and_hurts_all_around_and_the_enemy_ahead_critically() {
    for (rank, damage) in (1..).zip(DASHES) {
        let mut scene = Scene::skilled(Kit::Reaver, Key::Q, rank);
        let foes = [at(3, 0), at(2, 1), at(-3, 0)].map(|pos| scene.spawn("dummy", pos));
        scene.act(dash(Dir::E));
        assert_eq!((scene.hero().pos, scene.view().time), (at(2, 0), 0));
        assert_eq!(foes.map(|foe| scene.foe(foe).missing_health()), [2 * damage, damage, 0]);
    }
}

#[test]
fn one_right_in_the_way_takes_half_and_is_stunned_longer_by_each_of_three_dashes() {
    for (rank, damage) in (1..).zip(DASHES) {
        let mut scene = Scene::skilled(Kit::Reaver, Key::Q, rank);
        let [foe, _] = [at(1, 0), at(-1, 0)].map(|pos| scene.spawn("dummy", pos));
        for count in 1..=3 {
            scene.act(dash(Dir::E));
            assert_eq!(scene.foe(foe).missing_health(), count * (damage / 2));
            assert_eq!(scene.foe(foe).conditions(0)[0].turns, count);
        }
        assert!(!scene.can(Action::Cast(Key::Q, None)));
        assert_eq!(scene.stat(Stat::Mana), 1000 - scene.hero().abilities[0].numbers.mana);
        assert_eq!(scene.outlast(Unit::Foe(foe), Effect::Stun), 3);
    }
}

#[test]
fn one_tap_spends_all_dashes_and_a_stun_breaks_off_a_heavy_attack() {
    let mut scene = Scene::skilled(Kit::Reaver, Key::Q, 1);
    scene.run.world.floor.depth = 20;
    scene.spawn("basher", at(1, 0));
    assert_eq!(scene.view().dangers.len(), 1);
    scene.cast(Key::Q);
    assert!(scene.told(Event::Interrupted { kind: id("basher"), power: id("smash") }));
    assert_eq!((scene.hero().abilities[0].recasts, scene.hero().forecast), (0, 0));
}

#[test]
fn one_tap_dashes_across_a_gap_and_strikes_but_does_not_chase_the_next_enemy() {
    let mut scene = Scene::skilled(Kit::Reaver, Key::Q, 1);
    let [near, far] = [at(5, 0), at(0, 5)].map(|pos| scene.spawn("dummy", pos));
    scene.foe(near).health = 1;
    scene.cast(Key::Q);
    assert_eq!((scene.hero().pos, scene.hero().kills, scene.view().time), (at(4, 0), 1, 0));
    assert_eq!((scene.hero().abilities[0].recasts, scene.foe(far).missing_health()), (1, 0));
}

#[test]
fn aimed_dashes_flee() {
    let mut scene = Scene::skilled(Kit::Reaver, Key::Q, 1);
    let foe = scene.spawn("dummy", at(1, 0));
    (0..3).for_each(|_| scene.act(dash(Dir::W)));
    assert_eq!((scene.hero().pos, scene.foe(foe).missing_health()), (at(-6, 0), 0));
}

#[test]
fn rend_slows_and_bleeds_and_asks_for_a_target_only_among_several() {
    for (rank, (damage, turns)) in (1..).zip([(50, 4), (62, 4), (74, 5), (86, 5), (98, 6)]) {
        let mut scene = Scene::skilled(Kit::Reaver, Key::W, rank);
        let foe = scene.spawn("dummy", at(4, 0));
        let aimed = Action::Cast(Key::W, Some(Aim::At(foe)));
        assert!(scene.can(Action::Cast(Key::W, None)) && !scene.can(aimed));
        scene.spawn("dummy", at(-1, 0));
        scene.act(aimed);
        assert!(scene.foe(foe).has(Effect::Slow));
        assert_eq!(scene.outlast(Unit::Foe(foe), Effect::Bleed), turns);
        assert_eq!(scene.foe(foe).missing_health(), damage + turns * (damage / 4));
    }
}

#[test]
fn howl_frightens_at_once_and_shields() {
    for (rank, (turns, shield)) in (1..).zip([(1, 800), (2, 1000), (2, 1200), (2, 1400), (3, 1600)])
    {
        let mut scene = Scene::skilled(Kit::Reaver, Key::E, rank);
        let foe = scene.spawn("dummy", at(1, 0));
        scene.cast(Key::E);
        assert_eq!(1 + scene.outlast(Unit::Foe(foe), Effect::Fear), turns);
        assert_eq!(scene.foe(foe).pos.distance(MIDDLE), 1 + turns);
        assert_eq!(scene.me().strength(Effect::Shield), shield);
    }
}

#[test]
fn execute_works_on_heroes_only_and_comes_back_with_a_kill() {
    for (rank, damage) in (1..).zip([100 + 250, 150 + 300, 200 + 350]) {
        let mut scene = Scene::skilled(Kit::Reaver, Key::R, rank);
        scene.spawn("dummy", at(1, 0));
        assert_eq!(scene.run.act(ANN, &Action::Cast(Key::R, None)), Err(Refusal::NoTarget));
        let champion = scene.spawn("champion", at(-2, 0));
        let mut fatal = Scene { run: scene.run.clone() };
        scene.foe(champion).health -= 1000;
        scene.cast(Key::R);
        assert_eq!(scene.dealt(Cause::Skill(ANN, Skill::Execute)), damage);
        assert!(scene.hero().abilities[3].ready_in > 0);

        fatal.foe(champion).health = 50;
        fatal.cast(Key::R);
        assert_eq!(fatal.hero().abilities[3].ready_in, 0);
        assert_eq!(fatal.run.deeds(ANN).kills[&id("champion")], 1);
    }
}

#[test]
fn critical_hits_cause_bleeding_and_hurting_the_bleeding_heals() {
    let mut scene = Scene::with_stat(Kit::Reaver, Stat::CritChance, 100);
    scene.spawn("dummy", at(1, 0));
    scene.me().health = 5000;
    scene.wait(2);
    assert_eq!(scene.dealt(Cause::Effect(Effect::Bleed)), 16);
    assert!(scene.told(Event::Healed { target: Who::Hero(ANN), amount: 30 + 2 }));
}
