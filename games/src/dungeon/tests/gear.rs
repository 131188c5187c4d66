//! The shop, items and artifacts.

use super::super::floor::Pile;
use super::*;

fn at_the_shop(gold: u32) -> Scene {
    let mut scene = Scene::new(Kit::Jor);
    scene.run.world[ANN].gold = gold;
    scene.run.referee().place(ANN, Pos { x: 1, y: 1 });
    scene
}

fn named(name: &str) -> Artifact {
    Artifact::Named(id(name))
}

impl Scene {
    /// Has the hero walk up to an artifact.
    fn find(&mut self, artifact: Artifact) {
        let pos = self.hero().pos.step(Dir::W);
        self.run.world.floor.piles.push(Pile::new(pos, Find::Artifact(artifact)));
        self.act(Action::Step(Dir::W));
    }

    fn wear(&mut self, name: &str) {
        self.find(named(name));
        self.act(Action::Wear);
    }
}

#[test]
fn the_shop_is_open_at_stairs_with_no_enemy_in_sight() {
    let buy = Action::Buy(id("ruby"));
    let mut scene = at_the_shop(100);
    assert!(scene.can(buy));
    scene.spawn("dummy", Pos { x: 5, y: 1 });
    assert_eq!(scene.run.act(ANN, &buy), Err(Refusal::ShopClosed));
    assert_eq!(Scene::new(Kit::Jor).run.act(ANN, &buy), Err(Refusal::ShopClosed));
}

#[test]
fn parts_come_off_the_price_and_free_their_slots() {
    let mut scene = at_the_shop(1099);
    (0..5).for_each(|_| scene.act(Action::Buy(id("ruby"))));
    scene.act(Action::Buy(id("short_sword")));
    assert_eq!(scene.run.act(ANN, &Action::Buy(id("wand"))), Err(Refusal::NoSlot));
    let sabre = Action::Buy(id("blood_sabre"));
    assert_eq!(scene.run.act(ANN, &sabre), Err(Refusal::TooDear { price: 500 }));
    scene.act(Action::Sell(id("ruby")));
    scene.act(sabre);
    assert_eq!((scene.hero().gold, scene.hero().items.len(), scene.view().time), (59, 5, 0));
}

#[test]
fn one_recommended_tap_buys_all_that_it_can_of_the_chosen_build() {
    let mut scene = at_the_shop(1000);
    scene.act(Action::Follow(Build::Tank));
    scene.act(Action::Recommended);
    assert_eq!(scene.hero().items, ["ember_plate", "giant_belt", "ruby"].map(id));
    assert!(!scene.can(Action::Recommended));
    scene.run.world[ANN].gold = 9999;
    scene.act(Action::Recommended);
    assert_eq!(scene.hero().items, scene.view().content.builds[&Build::Tank]);
}

#[test]
fn items_have_perks() {
    let after_a_turn = |item: &str| {
        let mut scene = Scene::new(Kit::Jor);
        scene.run.world[ANN].items = vec![id(item)];
        scene.spawn("dummy", at(1, 0));
        scene.spawn("dummy", at(-1, 0));
        scene.wait(1);
        scene
    };
    assert!(after_a_turn("blood_sabre").told(Event::Healed { target: Who::Hero(ANN), amount: 12 }));
    assert_eq!(after_a_turn("reaping_axe").dealt(Cause::Perk(Perk::Cleave)), 44);
    assert_eq!(after_a_turn("ember_plate").dealt(Cause::Perk(Perk::Embers)), 2 * 202);
    assert_eq!(after_a_turn("thorn_mail").dealt(Cause::Perk(Perk::Thorns)), 2 * 12);
    assert_eq!(after_a_turn("titan_maul").dealt(MY_ATTACK), 100 + 410);
    assert_eq!(after_a_turn("tower_shield").me().missing_health(), 2 * 7);
    assert_eq!(after_a_turn("frost_fang").view().foes[0].conditions[0].effect, Effect::Slow);
}

#[test]
fn an_artifact_is_only_ever_put_on_by_choice_and_a_third_replaces_one_for_good() {
    let mut scene = Scene::new(Kit::Jor);
    scene.wear("glass_crown");
    scene.wear("turtle_idol");
    scene.find(named("ghoul_jaw"));
    assert_eq!((scene.view().decision, scene.hero().artifacts.len()), (Decision::Artifact, 2));
    assert!(!scene.can(Action::Wear));
    scene.act(Action::Leave);
    assert!(!scene.can(Action::Exchange(0)) && scene.run.field().is_explored());
    scene.act(Action::Step(Dir::N));
    scene.act(Action::Step(Dir::S));
    scene.act(Action::Exchange(0));
    assert_eq!(scene.run.world[ANN].artifacts, ["ghoul_jaw", "turtle_idol"].map(named));
    assert!(scene.view().loot.is_empty());
}

#[test]
fn a_rolled_artifact_has_a_boon_and_a_curse_of_equal_weight() {
    let mut scene = Scene::new(Kit::Jor);
    scene.find(Artifact::Rolled { boon: id("might"), curse: id("vigour"), weight: 3 });
    scene.act(Action::Wear);
    assert_eq!((scene.stat(Stat::PhysicalDamage), scene.stat(Stat::Health)), (130, 7600));
}

#[test]
fn the_truth_shard_deals_true_damage_and_returns_what_armour_blocks_over_5_turns() {
    let mut scene = Scene::with_stat(Kit::Reaver, Stat::PhysicalArmour, 100);
    scene.wear("truth_shard");
    let foe = scene.spawn("shieldbearer", at(-3, 0));
    scene.wait(1);
    assert_eq!(scene.dealt(MY_ATTACK), 100);
    scene.me().put(Active::new(Effect::Bleed, 1, 200, Unit::Foe(foe)), 2);
    let returned = [(); 7].map(|()| {
        scene.wait(1);
        scene.dealt(Cause::Effect(Effect::Recoil))
    });
    assert_eq!(returned, [0, 20, 20, 20, 20, 20, 0]);
}

#[test]
fn the_troll_heart_adds_1000_health_and_takes_5_in_each_turn_of_a_fight() {
    let mut scene = Scene::new(Kit::Jor);
    scene.wear("troll_heart");
    assert_eq!(scene.stat(Stat::Health), HEALTH + 1000);
    scene.wait(3);
    let mut scene = scene.besieged();
    scene.afflict(ME, Effect::Shield, 9, 99);
    scene.wait(3);
    assert_eq!((scene.me().missing_health(), scene.hero().forecast), (15, 5));
}

#[test]
fn the_phoenix_feather_undoes_one_death() {
    let mut scene = Scene::new(Kit::Jor);
    scene.wear("phoenix_feather");
    for (health, verdict) in [(5100, None), (0, Some(Verdict::Died))] {
        scene.afflict(ME, Effect::Burn, 1, HEALTH);
        scene.wait(1);
        assert_eq!((scene.stat(Stat::Health), scene.run.verdict()), (health, verdict));
    }
}

#[test]
fn the_other_named_artifacts_give_and_take() {
    use Stat::*;
    // Gold, experience, a cooldown, damage taken and health won, after killing one whelp.
    let plain = [100, 50, 14, 5, 0];
    let cases: [(_, &[_], _); 10] = [
        ("glass_crown", &[(PhysicalDamage, 145), (Health, 7000)], plain),
        ("turtle_idol", &[(PhysicalDamage, 75), (MagicArmour, 50)], [100, 50, 14, 4, 0]),
        ("vampire_fang", &[], [100, 50, 14, 5, 15]),
        ("miser_purse", &[], [140, 42, 14, 5, 0]),
        ("mad_hourglass", &[(Mana, 600)], [100, 50, 8, 5, 0]),
        ("winged_sandals", &[(MoveSpeed, 2)], plain),
        ("loaded_dice", &[(CritChance, 35), (PhysicalDamage, 85)], plain),
        ("cinder_lamp", &[(MagicArmour, 0)], plain),
        ("scholar_skull", &[], [80, 62, 14, 5, 0]),
        ("ghoul_jaw", &[], [100, 50, 14, 5, 800]),
    ];
    for (name, stats, outcome) in cases {
        let mut scene = Scene::of(Kit::Reaver, 1, |content| {
            let whelp = content.creatures.get_mut(&id("whelp")).unwrap();
            (content.heroes.gold, whelp.gold, whelp.experience) =
                (0, Growth(100, 0), Growth(50, 0));
        });
        scene.wear(name);
        scene.me().health = 1000;
        scene.spawn("whelp", at(-2, 0));
        scene.wait(1);
        let (hero, taken) = (scene.hero(), scene.dealt(Cause::Attack(Who::Foe(id("whelp")))));
        let won = hero.stats[Health].current + taken - 1000;
        assert_eq!(
            [hero.gold, hero.experience, hero.abilities[0].numbers.cooldown, taken, won],
            outcome,
            "{name}"
        );
        assert!(stats.iter().all(|&(stat, max)| hero.stats[stat].max() == max), "{name}");
        assert_eq!(scene.dealt(Cause::Perk(Perk::Embers)) > 0, name == "cinder_lamp");
    }
}

#[test]
fn a_goal_is_asked_for_once_at_the_ways_down_and_its_parts_are_bought_there_by_themselves() {
    let mut scene = Scene::new(Kit::Jor);
    scene.run.world[ANN].gold = 350;
    scene.act(Action::Explore);
    let (view, sabre) = (scene.view(), id("blood_sabre"));
    let goals = view.own.unwrap().shop.goals;
    assert_eq!(
        (view.decision, goals.len(), &goals[..2]),
        (Decision::Goal, 3, &[sabre, id("ember_plate")][..])
    );
    let mut thrifty = scene.clone();
    thrifty.act(Action::Save);
    assert_eq!((thrifty.view().decision, thrifty.hero().gold), (Decision::Way, 350));

    scene.act(Action::Pursue(sabre));
    assert_eq!(
        (scene.view().decision, scene.hero().items),
        (Decision::Way, vec![id("broadsword")])
    );
    scene.act(Action::Step(Dir::S));
    scene.run.world[ANN].gold = 300;
    scene.act(Action::Explore);
    assert_eq!((scene.hero().items, scene.hero().gold), (vec![sabre], 0));
}

#[test]
fn an_items_active_takes_no_time_costs_mana_and_works_once_a_fight() {
    let (mut scene, maul) = (Scene::new(Kit::Jor), Action::Use(id("titan_maul")));
    scene.run.world[ANN].items = vec![id("titan_maul")];
    assert!(!scene.can(maul));
    let foe = scene.spawn("dummy", at(1, 0));
    scene.act(maul);
    assert!(scene.foe(foe).has(Effect::Stun) && !scene.can(maul));
    assert_eq!((scene.view().time, scene.stat(Stat::Mana)), (0, 975));
    scene.foe(foe).health = 1;
    scene.wait(1);
    scene.spawn("dummy", at(1, 0));
    assert!(scene.can(maul));
}

#[test]
fn content_with_an_empty_shop_is_refused() {
    let mut config = Config::default();
    std::sync::Arc::make_mut(&mut config.content).items.clear();
    assert!(config.check().unwrap_err().to_string().contains("the shop needs"));
}
