//! Tests a raid's text and buttons, over seeded raids between AI players.

use std::collections::BTreeSet;

use turnstone_games::raid::base::Base;
use turnstone_games::raid::{Config, Loadout, Raid};
use turnstone_games::{Game, Seat, Viewer, configure};
use turnstone_render::Lang;
use turnstone_render::raid::achievement_text;

use super::content::{RaidContent, current};
use crate::chat::{KeyboardLimits, Style};
use crate::game_api::testing::{KEYBOARDS, assert_fits, moments, names};
use crate::game_api::{DynMatch, Key, RenderContext};

fn raids() -> impl Iterator<Item = Raid> {
    [("hospital", 1), ("mall", 3), ("metro", 6)].into_iter().flat_map(|(location, seats)| {
        let party = vec![Loadout { crystals: 50, ..Loadout::default() }; seats.into()];
        let mut config = Config::default();
        config.party = party;
        configure(&mut config, "location", location).unwrap();
        moments::<Raid>(config, seats, 1)
    })
}

fn panel(raid: &Raid, draft: &str, keyboard: KeyboardLimits) -> Vec<Vec<Key>> {
    raid.keys(Seat(0), draft, "{}", &RenderContext::new(&names(), Lang::Ru, keyboard))
}

#[test]
fn every_choice_is_on_the_panel_or_on_one_of_its_pages_and_all_fit() {
    for (raid, keyboard) in
        raids().flat_map(|raid| KEYBOARDS.map(|keyboard| (raid.clone(), keyboard)))
    {
        let front = panel(&raid, "", keyboard);
        let mut codes = BTreeSet::new();
        for key in front.concat() {
            let (mut draft, mut profile) = (String::new(), "{}".to_owned());
            if !key.code.starts_with('~') {
                codes.insert(key.code.replace("@0", ""));
                continue;
            }
            raid.clone().tap(Seat(0), &key.code, &mut draft, &mut profile, Lang::Ru);
            let page = panel(&raid, &draft, keyboard);
            assert_fits(&page, keyboard);
            codes.extend(page.concat().into_iter().map(|key| key.code));
            assert!(codes.remove("~"), "a page has a way back");
        }
        assert_fits(&front, keyboard);

        let mut legal: BTreeSet<_> = raid.legal(Seat(0)).iter().map(ToString::to_string).collect();
        let view = raid.view(Viewer::Seat(Seat(0)));
        if view.lives > 0 {
            legal.remove("addlife");
        }
        // Hold stands in for an attack on the only pack.
        let held = view.own.unwrap().hold_target.filter(|_| view.packs.len() == 1);
        if let Some(attack) = held.map(|pack| format!("attack.{}", pack.0)) {
            legal.remove(&attack);
            codes.remove(&attack);
        }
        assert_eq!(codes, legal);
    }
}

#[test]
fn a_panel_seldom_has_more_than_8_choices() {
    let asked = raids().filter(|raid| raid.view(Viewer::Public).players[0].asked);
    let sizes: Vec<_> = asked.map(|raid| panel(&raid, "", KEYBOARDS[1]).concat().len()).collect();
    let crowded = sizes.iter().filter(|&&size| size > 8).count();
    println!("{crowded} of {} panels have more than 8 choices", sizes.len());
    assert!(crowded * 10 <= sizes.len(), "{sizes:?}");
}

#[test]
fn every_caption_fits_telegram_with_room_for_the_hosts_notes() {
    let names = names();
    for (raid, &lang) in
        raids().flat_map(|raid| Lang::BUILT_IN.iter().map(move |it| (raid.clone(), it)))
    {
        for viewer in [Viewer::Seat(Seat(0)), Viewer::Public] {
            let board = raid.board(viewer, &RenderContext::new(&names, lang, KEYBOARDS[1]));
            let caption = board.story.join("\n");
            assert!(caption.chars().count() <= 750, "{caption}");
        }
    }
}

#[test]
fn a_newcomer_is_recommended_one_button_at_every_question_on_easy_and_none_on_normal() {
    for (difficulty, expected) in [("easy", 1), ("normal", 0)] {
        let mut config = Config::default();
        configure(&mut config, "location", "mall").unwrap();
        configure(&mut config, "difficulty", difficulty).unwrap();
        for raid in moments::<Raid>(config, 3, 1) {
            let mut keys = panel(&raid, "", KEYBOARDS[1]).concat();
            keys.retain(|key| key.style == Style::Primary || key.label.starts_with('👉'));
            if raid.view(Viewer::Public).players[0].asked {
                assert_eq!(keys.len(), expected, "{keys:?}");
                assert!(keys.iter().all(|key| !key.label.contains('💥')), "{keys:?}");
            }
        }
    }
}

#[test]
fn the_parts_of_the_achievements_page_explain_every_one_in_a_caption() {
    for &lang in Lang::BUILT_IN {
        let caption = |part: &str| {
            let card =
                super::base::menu(&["achievements", part], &mut Base::default(), current(), lang);
            String::from_iter(card.unwrap().screen.text.spans().iter().map(|span| span.text()))
        };
        let captions = ["1", "2"].map(caption);
        assert!(captions.iter().all(|caption| caption.chars().count() <= 1024));
        let RaidContent { config, rules } = &*current();
        for &id in rules.achievements.keys() {
            assert!(captions.concat().contains(&achievement_text(
                &config.locations,
                id,
                rules,
                lang
            )));
        }
    }
}
