//! The add-ons, each against the same trial without it.

use super::stage::*;
use crate::dbd::perks::Stat;

fn holding(item: Item) -> Stage {
    let mut stage = Stage::new();
    stage.give(ANN, item);
    stage
}

/// What `measure` gives before and after the add-on is brought.
fn effect<T>(add_on: AddOn, measure: impl Fn(&mut Stage) -> T) -> [T; 2] {
    [false, true].map(|is_brought| {
        let (mut stage, seat) = match add_on.fits() {
            Fits::Item(item) => (holding(item), ANN),
            Fits::Killer(killer) => (Stage::hunted_by(killer), KILLER),
        };
        if is_brought {
            stage.add_on(seat, add_on);
        }
        measure(&mut stage)
    })
}

fn term(tactic: Tactic, term: Term) -> impl Fn(&mut Stage) -> i32 {
    move |stage| {
        stage.chase(12, 6);
        stage.sum(tactic, Attack::Wait).term(term)
    }
}

fn odds(health: Health) -> impl Fn(&mut Stage) -> u8 {
    move |stage| {
        stage.hurt(ANN, health);
        stage.world.survivor_mut(ANN).check = Some(50);
        stage.me(ANN).skill_check.unwrap().odds
    }
}

#[test]
fn each_add_on_improves_its_item() {
    assert_eq!(effect(AddOn::Gauze, |it| it.me(ANN).item.unwrap().uses), [Some(1), Some(2)]);
    assert_eq!(effect(AddOn::Battery, term(Tactic::Blind, Term::Delay)), [9, 14]);
    assert_eq!(effect(AddOn::SpareParts, odds(Health::Healthy)), [50, 65]);
    assert_eq!(effect(AddOn::Lockpick, odds(Health::Hooked)), [50, 65]);
    assert_eq!(effect(AddOn::Chalk, term(Tactic::Run, Term::Sprint)), [3, 6]);
}

#[test]
fn each_add_on_improves_its_power() {
    let stat = |stat| move |stage: &mut Stage| stage.stat(stat, 0);
    let reach = |stage: &mut Stage| {
        stage.chase(12, 6);
        stage.you(ANN).chase.unwrap().lunge_reach
    };
    assert_eq!(effect(AddOn::LongBlade, reach), [10, 14]);
    assert_eq!(effect(AddOn::SpareWire, stat(Stat::Traps)), [3, 5]);
    assert_eq!(effect(AddOn::RustyTeeth, stat(Stat::TrapHold)), [10_000, 20_000]);
    assert_eq!(effect(AddOn::MuffledBell, term(Tactic::Run, Term::Power)), [2, 0]);
    assert_eq!(effect(AddOn::GraveDust, |it| it.roaming_speed(KILLER)), [149_500, 171_925]);
    assert_eq!(effect(AddOn::Bandolier, |it| it.ammo()), [Some((3, 3)), Some((4, 4))]);
    assert_eq!(effect(AddOn::LightHafts, reach), [5, 10]);
}

#[test]
fn an_add_on_stops_working_when_its_item_is_swapped() {
    let swapped = |stage: &mut Stage| {
        stage.give(ANN, Item::Key);
        term(Tactic::Run, Term::Sprint)(stage)
    };
    assert_eq!(effect(AddOn::Chalk, swapped), [3, 3]);
}

#[test]
fn the_killer_s_table_leaves_out_a_survivor_s_add_on() {
    let table = |seat| {
        move |stage: &mut Stage| {
            stage.chase(12, 15);
            stage.you(seat).chase.unwrap().forecast
        }
    };
    let ([plain, secret], [own_plain, own]) =
        (effect(AddOn::Chalk, table(KILLER)), effect(AddOn::Chalk, table(ANN)));
    assert!(plain == secret && own_plain != own);
}
