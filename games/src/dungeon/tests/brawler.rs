use super::*;

#[test]
fn a_kill_gives_a_brief_shield_and_damage_by_level() {
    for (level, shield, damage) in [(1, 2, 3), (2, 4, 4), (3, 6, 5), (20, 40, 22)] {
        let mut scene = Scene::new(Kit::Brawler);
        scene.me().level = level;
        scene.spawn("whelp", at(1, 0));
        scene.wait(1);
        assert_eq!(scene.me().strength(Effect::Shield), shield);
        assert_eq!(scene.hero().stats[Stat::PhysicalDamage].bonus, damage);
        assert_eq!(scene.outlast(ME, Effect::Fury), 4);
        assert!(scene.me().effects.is_empty());
    }
}

#[test]
fn whirl_takes_less_damage_and_hurts_all_around_instead_of_attacking() {
    let ranks = [(3, 4, 306), (3, 4, 312), (4, 3, 318), (4, 3, 324), (5, 3, 330)];
    for (rank, (turns, taken, damage)) in (1..).zip(ranks) {
        let mut scene = Scene::skilled(Kit::Brawler, Key::Q, rank);
        let foes = [at(1, 0), at(-1, 1)].map(|pos| scene.spawn("dummy", pos));
        scene.cast(Key::Q);
        assert_eq!(1 + scene.outlast(ME, Effect::Whirl), turns);
        assert_eq!(foes.map(|foe| scene.foe(foe).missing_health()), [turns * damage; 2]);
        assert_eq!(scene.me().missing_health(), 2 * turns * taken);
    }
}

#[test]
fn rhythm_makes_every_fifth_turn_critical_and_heals_half_of_the_last_5_to_25_turns() {
    for rank in 1..=5 {
        let mut scene = Scene::skilled(Kit::Brawler, Key::W, rank);
        scene.spawn("dummy", at(1, 0));
        scene.me().health = 5000;
        for turn in 1..=30 {
            scene.wait(1);
            assert_eq!(scene.dealt(MY_ATTACK), if turn % 5 == 0 { 200 } else { 100 });
        }
        assert_eq!(scene.hero().abilities[1].heals, 100 * rank);
        scene.cast(Key::W);
        // A window of 5 turns for each rank holds one critical hit of 200 for each.
        assert!(scene.told(Event::Healed { target: Who::Hero(ANN), amount: 100 * rank }));
    }
}

const VAULT: Cause = Cause::Skill(ANN, Skill::Vault);

#[test]
fn vault_leaps_over_an_enemy_and_then_throws_it_the_same_way() {
    for (rank, damage) in (1..).zip([530, 545, 560, 575, 590]) {
        let mut scene = Scene::skilled(Kit::Brawler, Key::E, rank);
        let foe = scene.spawn("dummy", at(1, 0));
        scene.cast(Key::E);
        assert_eq!((scene.hero().pos, scene.hero().abilities[2].recasts), (at(2, 0), 1));
        scene.cast(Key::E);
        assert_eq!((scene.foe(foe).pos, scene.dealt(VAULT)), (at(6, 0), damage));
        assert!(scene.foe(foe).effects.is_empty());
        assert_eq!(scene.stat(Stat::Mana), 975);
    }
}

#[test]
fn a_thrown_enemy_that_hits_an_obstacle_is_stunned_and_both_take_critical_damage() {
    for (rank, (damage, stun)) in (1..).zip([(1060, 2), (1090, 2), (1120, 2), (1150, 3), (1180, 3)])
    {
        let mut scene = Scene::skilled(Kit::Brawler, Key::E, rank);
        let [thrown, obstacle] = [at(1, 0), at(5, 0)].map(|pos| scene.spawn("dummy", pos));
        scene.afflict(Unit::Foe(obstacle), Effect::Root, 9, 1);
        scene.cast(Key::E);
        scene.cast(Key::E);
        assert_eq!(scene.foe(thrown).pos, at(4, 0));
        assert_eq!(
            (scene.dealt(VAULT), scene.foe(obstacle).missing_health()),
            (2 * damage, damage)
        );
        assert_eq!(scene.outlast(Unit::Foe(thrown), Effect::Stun), stun);
    }
}

#[test]
fn a_wall_is_an_obstacle_and_the_throw_does_not_wait_for_ever() {
    let mut scene = Scene::skilled(Kit::Brawler, Key::E, 1);
    scene.run.referee().place(ANN, at(0, 4));
    scene.spawn("dummy", at(0, 5));
    scene.cast(Key::E);
    let mut late = Scene { run: scene.run.clone() };
    scene.cast(Key::E);
    assert!(scene.told(Event::Thrown { kind: id("dummy"), crashed: true }));
    late.wait(3);
    assert!(!late.can(Action::Cast(Key::E, None)));
}

#[test]
fn rage_lasts_5_to_25_turns_by_level_and_its_ranks_cut_the_cooldown() {
    let cases = [(6, 1, 5, 60), (10, 1, 10, 60), (13, 2, 15, 50), (17, 3, 20, 40), (20, 3, 25, 40)];
    for (level, rank, turns, cooldown) in cases {
        let mut scene = Scene::skilled(Kit::Brawler, Key::R, rank);
        scene.me().level = level;
        scene.spawn("dummy", at(1, 0));
        scene.cast(Key::R);
        assert_eq!(1 + scene.hero().abilities[3].ready_in, cooldown);
        assert_eq!(1 + scene.outlast(ME, Effect::Rage), turns);
    }
}

#[test]
fn rage_doubles_some_stats_and_halves_others_until_it_is_cancelled() {
    let mut scene = Scene::skilled(Kit::Brawler, Key::R, 1);
    scene.run.world[ANN].items = ["chain_mail", "cloak", "cloak", "dagger"].map(id).into();
    scene.spawn("dummy", at(1, 0));
    let changed = [Stat::PhysicalDamage, Stat::CritChance, Stat::PhysicalArmour, Stat::MagicArmour];
    scene.cast(Key::R);
    assert_eq!(changed.map(|stat| scene.stat(stat)), [200, 16, 15, 15]);
    scene.act(Action::Cancel);
    assert_eq!(changed.map(|stat| scene.stat(stat)), [100, 8, 30, 30]);
    assert_eq!(scene.view().time, 1);
}
