//! Tests a raid's text and buttons, over seeded raids between AI players.

use std::collections::BTreeSet;

use turnstone_games::raid::{Config, Loadout, Raid};
use turnstone_games::{Game, Seat, Viewer, configure};
use turnstone_render::Lang;

use crate::chat::Style;
use crate::game_api::testing::{KEYBOARDS, assert_fits, moments, names};
use crate::game_api::{DynMatch, RenderContext};

fn raids() -> impl Iterator<Item = Raid> {
    [("hospital", 1), ("metro", 6)].into_iter().flat_map(|(location, seats)| {
        let party = vec![Loadout { crystals: 50, ..Loadout::default() }; seats.into()];
        let mut config = Config::default();
        config.party = party;
        configure(&mut config, "location", location).unwrap();
        moments::<Raid>(config, seats, 1)
    })
}

#[test]
fn every_order_and_pick_has_one_button_and_every_panel_fits() {
    let names = names();
    for (raid, keyboard) in
        raids().flat_map(|raid| KEYBOARDS.map(|keyboard| (raid.clone(), keyboard)))
    {
        let panel = raid.keys(Seat(0), "", "{}", &RenderContext::new(&names, Lang::Ru, keyboard));
        assert_fits(&panel, keyboard);
        let codes = panel.concat().into_iter().map(|key| key.code.replace("@0", ""));
        let mut offered: Vec<_> = codes.collect();
        offered.sort();
        let mut legal: BTreeSet<_> = raid.legal(Seat(0)).iter().map(ToString::to_string).collect();
        if raid.view(Viewer::Public).lives > 0 {
            legal.remove("addlife");
        }
        assert_eq!(offered, Vec::from_iter(legal));
    }
}

#[test]
fn every_caption_fits_telegram_with_room_for_the_hosts_notes() {
    let names = names();
    for (raid, &lang) in raids().flat_map(|raid| Lang::ALL.iter().map(move |it| (raid.clone(), it)))
    {
        for viewer in [Viewer::Seat(Seat(0)), Viewer::Public] {
            let board = raid.board(viewer, &RenderContext::new(&names, lang, KEYBOARDS[1]));
            let caption = board.story.join("\n");
            assert!(caption.chars().count() <= 750, "{caption}");
        }
    }
}

#[test]
fn an_order_that_would_backfire_is_never_the_one_put_forward() {
    let (names, mut config, mut traps) = (names(), Config::default(), 0);
    configure(&mut config, "location", "mall").unwrap();
    configure(&mut config, "difficulty", "easy").unwrap();
    for raid in (1..=3).flat_map(|seed| moments::<Raid>(config.clone(), 3, seed)) {
        let view = raid.view(Viewer::Seat(Seat(0)));
        if view.hold_backfires() && view.players[0].asked && !super::keys::is_picking(&view) {
            let context = RenderContext::new(&names, Lang::En, KEYBOARDS[1]);
            let first = raid.keys(Seat(0), "", "{}", &context).concat().remove(0);
            assert!(
                first.style == Style::Primary && !first.label.contains('💥'),
                "{}",
                first.label
            );
            traps += 1;
        }
    }
    assert!(traps > 0);
}
