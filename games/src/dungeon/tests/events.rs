//! Events with a choice.

use super::super::floor::Pile;
use super::*;

fn at_event(event: &str) -> Scene {
    let mut scene = Scene::new(Kit::Jor);
    scene.run.world.floor.piles.push(Pile::new(MIDDLE, Find::Event(id(event))));
    scene
}

#[test]
fn a_choice_trades_health_for_a_lasting_gift_and_is_offered_once() {
    let mut scene = at_event("blood_altar");
    assert_eq!(scene.view().decision, Decision::Event);
    scene.act(Action::Choose(0));
    assert_eq!((scene.stat(Stat::Health), scene.stat(Stat::PhysicalDamage)), (6500, 110));
    assert!(scene.view().event.is_none() && !scene.can(Action::Choose(0)));
    let reopened = Scene { run: Run::load(&scene.run.save()).unwrap() };
    assert_eq!(reopened.stat(Stat::PhysicalDamage), 110);
}

#[test]
fn a_choice_needs_what_it_takes_and_never_kills() {
    let refusal = |event, index| {
        let mut scene = at_event(event);
        (scene.run.world[ANN].gold, scene.run.world.supplies) = (0, 0);
        scene.run.act(ANN, &Action::Choose(index)).unwrap_err()
    };
    assert_eq!(refusal("old_anvil", 0), Refusal::TooDear { price: 60 });
    assert_eq!(refusal("tinker", 0), Refusal::NoSupplies);
    assert_eq!(refusal("blood_altar", 1), Refusal::NoArtifact);
    assert_eq!(refusal("blood_altar", 2), Refusal::NotNow);
    let mut scene = at_event("blood_altar");
    scene.me().health = 5;
    scene.act(Action::Choose(0));
    assert_eq!(scene.stat(Stat::Health), 1);
}

#[test]
fn a_gamble_falls_by_the_seed_at_the_odds_that_it_shows() {
    let start = at_event("cursed_spring");
    let is_lucky = |&seed: &u64| {
        let mut scene = start.clone();
        scene.run.world.seed = seed;
        scene.act(Action::Choose(0));
        let most = scene.hero().stats[Stat::Health].max();
        assert!(most == 11_400 || most == 9300);
        most > HEALTH
    };
    assert!((160..=200).contains(&(0..300).filter(is_lucky).count()));
}

#[test]
fn an_event_can_exchange_an_artifact_and_set_the_orcs_back() {
    let mut scene = at_event("bone_witch");
    scene.run.world[ANN].artifacts = vec![Artifact::Named(id("glass_crown"))];
    scene.act(Action::Choose(1));
    assert_eq!((scene.hero().artifacts.len(), scene.view().decision), (0, Decision::Artifact));

    let mut scene = at_event("sand_clock");
    scene.run.world.days = 9;
    scene.act(Action::Choose(0));
    assert_eq!((scene.view().days, scene.view().orc_level), (9, 21));
}

#[test]
fn an_artifact_that_is_worn_is_not_found_again() {
    let found = |worn: Artifact| {
        let mut scene = at_event("bone_witch");
        let given_up = Artifact::Named(id("glass_crown"));
        scene.run.world[ANN].artifacts = vec![given_up, worn];
        scene.act(Action::Choose(1));
        scene.run.world.floor.piles.iter().find_map(|pile| match pile.find {
            Find::Artifact(artifact) if pile.given => Some(artifact),
            _ => None,
        })
    };
    let usual = found(Artifact::Named(id("truth_shard"))).unwrap();
    assert_ne!(found(usual).unwrap(), usual);
}
