//! The cards and the text of the choices between fights.

use turnstone_games::dungeon::{Odds, Prize, Stat, Way};

use super::*;
use crate::Lang::{self, En, Ru};
use crate::dungeon::picture::paint;
use crate::dungeon::words::dilemma::dilemma;
use crate::dungeon::words::triggers::talent_text;
use crate::dungeon::{difficulty_text, feat_reward, feat_text, text_form};
use crate::testing::assert_short_and_distinct;

fn deciding(kit: Kit, decision: Decision) -> View {
    let start = start(&[kit], 1).view(Viewer::Seat(ANN));
    View { time: 1, depth: 4, region: Some(id("burrows")), decision, ..start }
}

/// Every card that the built-in content can make, at its most crowded.
fn every_card() -> Vec<View> {
    let content = Config::default().content;
    let mut views = Vec::new();
    for (&talent, rules) in &content.talents {
        let view = views.push_mut(deciding(rules.skill.kit(), Decision::Talent));
        view.own.as_mut().unwrap().talents = vec![talent; 3];
    }
    for &item in content.items.keys() {
        let view = views.push_mut(deciding(Kit::Jor, Decision::Goal));
        view.own.as_mut().unwrap().shop.goals = vec![item; 3];
    }
    for &event in content.events.keys() {
        views.push(View { event: Some(event), ..deciding(Kit::Jor, Decision::Event) });
    }
    let all_odds = [Odds::Hopeless, Odds::Poor, Odds::Even, Odds::Good].into_iter().cycle();
    let ways = content
        .regions
        .keys()
        .flat_map(|&region| Prize::ALL.map(|it| Way { region, prize: Some(it) }));
    for (way, odds) in ways.zip(all_odds) {
        for (depth, region) in [(5, way.region), (6, id("elsewhere"))] {
            let view = views.push_mut(deciding(Kit::Jor, Decision::Way));
            (view.depth, view.region, view.odds) = (depth, Some(region), Some(odds));
            view.exits.iter_mut().for_each(|exit| exit.way = way);
            view.heroes[0].stats[Stat::Health].current = 1;
        }
    }
    views
}

#[test]
fn every_choice_fits_its_card_and_text_mode_has_all_of_it() {
    for view in every_card() {
        for &lang in Lang::BUILT_IN {
            assert_eq!(paint(&view, &[], lang).cut, [""; 0]);
            let lines = dilemma(&view, lang).unwrap().lines();
            assert!(text_form(&view, &[], lang).ends_with(&lines), "{lines:#?}");
        }
    }
}

#[test]
fn a_talent_is_told_with_the_contents_numbers() {
    let content = Config::default().content;
    let text = |talent, lang| talent_text(id(talent), &content, lang);
    assert_eq!(text("light_feet", En), "Evade: takes no turn, mana cost −40%.");
    assert_eq!(text("bloodlust", En), "On a kill during Rage: heal 12%.");
    assert_eq!(text("war_cry", Ru), "Применив «Абордаж»: пугаете всех в радиусе 2 на 2 хода.");
    for &lang in Lang::BUILT_IN {
        let texts = content.talents.keys().map(|&talent| talent_text(talent, &content, lang));
        assert_short_and_distinct(texts, 130);
    }
}

#[test]
fn an_event_shows_its_odds_and_stakes_and_which_choices_cannot_be_had() {
    let view = View { event: Some(id("dice")), depth: 1, ..deciding(Kit::Jor, Decision::Event) };
    let lines = dilemma(&view, En).unwrap().lines();
    assert_eq!(lines[1], "🔒 Bet gold. −60 gold. 50%: +160 gold. Otherwise: nothing.");
}

#[test]
fn only_a_hero_with_good_odds_is_called_a_match_for_the_orcs() {
    for odds in [None, Some(Odds::Hopeless), Some(Odds::Poor), Some(Odds::Even), Some(Odds::Good)] {
        let text = text_form(&View { odds, ..deciding(Kit::Jor, Decision::Way) }, &[], En).concat();
        assert_eq!(text.contains("a match for them"), odds == Some(Odds::Good), "{text}");
    }
}

#[test]
fn every_feat_and_difficulty_is_explained() {
    let content = Config::default().content;
    for &lang in Lang::BUILT_IN {
        let feats = || content.feats.keys().copied();
        assert_short_and_distinct(feats().map(|feat| feat_text(feat, &content, lang)), 50);
        assert_short_and_distinct(feats().map(|it| feat_reward(it, &content, lang).unwrap()), 50);
        assert_short_and_distinct(
            content.difficulties.iter().map(|it| difficulty_text(it, lang)),
            70,
        );
    }
}
