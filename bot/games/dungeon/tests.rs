//! Tests a run's text and buttons, over seeded runs played by the AI.

use std::collections::BTreeSet;

use turnstone_games::dungeon::{Action, Config, Dir, Kit, Run, Stat};
use turnstone_games::{Game, Seat, Viewer};
use turnstone_render::Lang;

use super::page::Page;
use crate::game_api::testing::{KEYBOARDS, assert_fits, moments, names};
use crate::game_api::{DynMatch, Intent, Key, RenderContext};

const ME: Seat = Seat(0);

fn runs() -> impl Iterator<Item = Run> {
    (1..).zip(Kit::ALL).flat_map(|(seats, kit)| {
        moments::<Run>(Config { kit, ..Config::default() }, seats, 1).into_iter().step_by(5)
    })
}

/// Each page that the buttons lead to, with its draft.
fn pages(run: &Run, context: &RenderContext<'_>) -> Vec<(String, Vec<Vec<Key>>)> {
    let (mut drafts, mut pages) = (vec![Page::Main.to_string()], Vec::new());
    while let Some(draft) = drafts.get(pages.len()).cloned() {
        let keys = run.keys(ME, &draft, "{}", context);
        for key in keys.iter().flatten().filter(|key| key.code.starts_with('+')) {
            if !drafts.contains(&key.code) {
                drafts.push(key.code.clone());
            }
        }
        pages.push((draft, keys));
    }
    pages
}

#[test]
fn every_legal_action_is_on_a_page_and_every_page_fits() {
    let names = names();
    for (run, keyboard) in runs().flat_map(|run| KEYBOARDS.map(|keyboard| (run.clone(), keyboard)))
    {
        let mut offered = BTreeSet::new();
        for (draft, keys) in pages(&run, &RenderContext::new(&names, Lang::Ru, keyboard)) {
            assert_fits(&keys, keyboard);
            let words = run.page(ME, &draft, Lang::Ru).unwrap_or_default().join("\n");
            assert!(words.chars().count() <= 900, "{words}");
            offered.extend(
                keys.concat().into_iter().map(|key| key.code.split('@').next().unwrap().to_owned()),
            );
        }
        let missing: Vec<_> =
            run.legal(ME).into_iter().filter(|it| !offered.contains(&it.to_string())).collect();
        assert_eq!(missing, [], "in combat: {}", run.view(Viewer::Seat(ME)).in_combat());
    }
}

fn tap(run: &mut Run, code: &str, draft: &mut String) -> Intent<String> {
    run.tap(ME, code, draft, &mut "{}".into(), Lang::En)
}

#[test]
fn a_doubled_tap_buys_once_and_the_shop_stays_open() {
    let can_buy = |run: &Run| run.legal(ME).into_iter().find(|it| matches!(it, Action::Buy(_)));
    let (mut run, buy) = runs().find_map(|run| Some((run.clone(), can_buy(&run)?))).unwrap();
    let code = format!("{buy}@{}", run.view(Viewer::Seat(ME)).hero().gold);
    let mut draft = Page::Shop(0).to_string();
    assert!(matches!(tap(&mut run, &code, &mut draft), Intent::ActOnPage(_)));
    let bought = Game::save(&run);
    assert!(
        matches!(tap(&mut run, &code, &mut draft), Intent::Say(text) if text.contains("already"))
    );
    assert_eq!(Game::save(&run), bought);
}

#[test]
fn the_surface_below_level_10_asks_first() {
    let is_early = |run: &Run| run.legal(ME).contains(&Action::Surface);
    let (mut run, mut draft) = (runs().find(is_early).unwrap(), String::new());
    assert!(matches!(tap(&mut run, "surface", &mut draft), Intent::Redraw));
    assert!(run.page(ME, &draft, Lang::En).unwrap()[0].contains("orcs"));
    assert!(matches!(tap(&mut run, "surface!", &mut draft), Intent::Act(_)));
}

#[test]
fn a_fast_hero_is_offered_a_dodge_across_marked_tiles() {
    let mut views = runs().map(|run| run.view(Viewer::Seat(ME)));
    let mut view = views.find(|it| !it.dangers.is_empty() && it.escapes().len() > 4).unwrap();
    let (here, names) = (view.hero().pos, names());
    view.dangers.truncate(1);
    view.dangers[0].tiles = [&Dir::ALL.map(|dir| here.step(dir))[..], &[here]].concat();
    for (bonus, is_offered) in [(0, false), (2, true)] {
        let speed = &mut view.heroes[0].stats[Stat::MoveSpeed];
        (speed.base, speed.bonus) = (1, bonus);
        let context = RenderContext::new(&names, Lang::En, KEYBOARDS[0]);
        let keys = super::keys::panel(&view, Page::Main, &context).concat();
        assert_eq!(keys.iter().any(|key| key.label.contains("Dodge")), is_offered);
    }
}

#[test]
fn a_stand_in_fights_but_spends_nothing_and_leads_nowhere() {
    use rand::SeedableRng;
    use turnstone_games::{Level, Rng, Status};

    let (mut rng, mut chosen) = (Rng::seed_from_u64(1), BTreeSet::new());
    for run in runs() {
        let Status::Waiting(prompt) = Game::status(&run) else { continue };
        for seat in prompt.seats {
            let action = run.cover_action(seat, Level::Hard, &mut rng);
            assert!(run.legal(seat).contains(&action.parse().unwrap()), "{action}");
            assert!(run.view(Viewer::Seat(seat)).in_combat() || action == "wait", "{action}");
            chosen.insert(action.split('.').next().unwrap().to_owned());
        }
    }
    chosen.remove("cancel");
    assert_eq!(Vec::from_iter(chosen), ["cast", "fight", "step", "wait"]);
}
