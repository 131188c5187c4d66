//! Tests a run's text and buttons, over seeded runs played by the AI.

use std::collections::BTreeSet;

use turnstone_games::dungeon::{Action, Config, Decision, Dir, Kit, Run, Stat};
use turnstone_games::{Game, Seat, Status, Viewer};
use turnstone_render::Lang;

use super::input::ADVICE;
use super::page::Page;
use super::profile::{Earned, Profile};
use crate::chat::Style;
use crate::game_api::testing::{KEYBOARDS, assert_fits, moments, names};
use crate::game_api::{DynMatch, GameProfile, Intent, Key, RenderContext};

const ME: Seat = Seat(0);

fn runs() -> impl Iterator<Item = Run> {
    (1..).zip(Kit::ALL).flat_map(|(seats, kit)| {
        moments::<Run>(Config { kit, ..Config::default() }, seats, 1).into_iter().step_by(2)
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
fn a_trade_is_picked_and_then_confirmed_in_a_row_of_its_own() {
    let can_buy = |run: &Run| run.legal(ME).into_iter().find(|it| matches!(it, Action::Buy(_)));
    let (view, buy) =
        runs().find_map(|run| Some((run.view(Viewer::Seat(ME)), can_buy(&run)?))).unwrap();
    let (own, names) = (view.own.as_ref().unwrap(), names());
    let context = RenderContext::new(&names, Lang::En, KEYBOARDS[0]);
    let trades = |page| {
        let is_trade = |code: &str| {
            code.split('@').next().unwrap().parse().is_ok_and(|it| {
                own.can(it) && matches!(it, Action::Buy(_) | Action::Sell(_) | Action::Recommended)
            })
        };
        let rows = super::keys::panel(&view, page, false, &context);
        Vec::from_iter(
            rows.iter().filter(|row| row.iter().any(|key| is_trade(&key.code))).map(Vec::len),
        )
    };
    assert_eq!(
        [trades(Page::of_trade(buy, own)), trades(Page::Sell), trades(Page::Offer(buy))],
        [vec![], vec![], vec![1]]
    );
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
    (view.heroes[0].can_sidestep, view.decision) = (false, Decision::Fight);
    view.dangers.truncate(1);
    view.dangers[0].tiles = [&Dir::ALL.map(|dir| here.step(dir))[..], &[here]].concat();
    for (bonus, is_offered) in [(0, false), (2, true)] {
        let speed = &mut view.heroes[0].stats[Stat::MoveSpeed];
        (speed.base, speed.bonus) = (1, bonus);
        let context = RenderContext::new(&names, Lang::En, KEYBOARDS[0]);
        let keys = super::keys::panel(&view, Page::Main, false, &context).concat();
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
    assert!(chosen.is_superset(&["cast", "fight", "wait"].map(String::from).into()), "{chosen:?}");
    let fighting = ["attack", "cancel", "cast", "fight", "hold", "step", "use", "wait"];
    assert!(chosen.iter().all(|word| fighting.contains(&word.as_str())), "{chosen:?}");
}

fn main_keys(run: &Run, profile: &str) -> Vec<Key> {
    run.keys(ME, "", profile, &RenderContext::new(&names(), Lang::En, KEYBOARDS[1])).concat()
}

#[test]
fn the_main_page_seldom_has_more_than_8_choices_and_has_the_way_up_once_it_is_worth_weighing() {
    let (mut screens, mut crowded, mut climbs) = (0, 0, 0);
    for run in (1..=3).flat_map(|seed| moments::<Run>(Config::default(), 1, seed)) {
        let (view, legal) = (run.view(Viewer::Seat(ME)), run.legal(ME));
        let keys = main_keys(&run, "{}");
        let actions = keys.iter().filter_map(|key| key.code.parse::<Action>().ok());
        let choices: Vec<_> = actions.filter(|action| legal.contains(action)).collect();
        assert_eq!(choices.is_empty(), view.verdict.is_some());
        if view.decision == Decision::Way {
            assert_eq!(choices.contains(&Action::Surface), view.may_climb());
            climbs += u32::from(view.may_climb());
        }
        (screens, crowded) = (screens + 1, crowded + u32::from(choices.len() > 8));
    }
    assert!(climbs > 0 && crowded * 8 < screens, "{crowded} of {screens}");
}

#[test]
fn advice_is_given_in_the_first_run_and_later_only_to_those_who_turn_it_on() {
    let advises = |run: &Run, profile: &str| {
        let starred = main_keys(run, profile).into_iter().filter(|key| key.style == Style::Primary);
        starred.filter(|key| key.label.starts_with('⭐')).count() == 1
    };
    for newcomer in [true, false] {
        let mut moments = moments::<Run>(Config { newcomer, ..Config::default() }, 1, 1);
        moments.pop();
        assert!(moments.iter().all(|run| advises(run, "{}") == newcomer));
        let mut profile = "{}".to_owned();
        let mut draft = Page::More.to_string();
        for _doubled in 0..2 {
            moments[0].tap(ME, ADVICE, &mut draft, &mut profile, Lang::En);
        }
        assert_eq!(advises(&moments[0], &profile), !newcomer);
    }
}

#[test]
fn a_win_opens_the_next_difficulty_for_its_kit_and_a_feat_is_awarded_once() {
    let mut profile: Profile =
        serde_json::from_str(r#"{"kit":"reaver","ever":{"deepest":9}}"#).unwrap();
    assert!(!profile.is_newcomer() && profile.difficulty() == 0);
    let mut win = |difficulty| {
        let feats = ["regicide".parse().unwrap()].into();
        let earned = Earned { feats, won: [(Kit::Reaver, difficulty)].into(), ..Earned::default() };
        let awards = profile.collect(&Earned::default(), &earned).into_iter();
        (
            Vec::from_iter(awards.map(|award| Profile::award_name(award, Lang::En))),
            profile.difficulty(),
        )
    };
    let awards =
        ["Regicide. Opens 🌟 Full sail (Jor Jarrus).", "Difficulty 1 is open for this hero."];
    assert_eq!(win(0), (awards.map(String::from).into(), 1));
    assert_eq!(win(0), (Vec::new(), 1));
    assert_eq!((win(9).1, win(10)), (10, (Vec::new(), 10)));
    assert_eq!(profile.hardest(Kit::Jor), 0);
}

#[test]
fn every_hero_who_is_asked_has_an_answer_on_the_main_page() {
    let (names, mut followers) = (names(), 0);
    let context = RenderContext::new(&names, Lang::En, KEYBOARDS[0]);
    let config = Config { newcomer: true, ..Config::default() };
    for run in (1..=4).flat_map(|seed| moments::<Run>(config.clone(), 2, seed)) {
        let Status::Waiting(prompt) = Game::status(&run) else { continue };
        for &seat in &prompt.seats {
            let (keys, legal) = (run.keys(seat, "", "{}", &context).concat(), run.legal(seat));
            let mut actions =
                keys.iter().filter_map(|key| key.code.split('@').next()?.parse().ok());
            assert!(actions.any(|action: Action| legal.contains(&action)));
            followers += u32::from(run.view(Viewer::Seat(seat)).decision == Decision::Follow);
        }
    }
    assert!(followers > 0);
}
