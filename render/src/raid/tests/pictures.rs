mod base;
mod shown;

use shown::Variations;
use turnstone_games::raid::{Aim, Intent, Mode, Offer};

use super::*;
use crate::Lang;
use crate::raid::picture::{paint, paint_help};
use crate::raid::{draw, help_picture};
use crate::testing::assert_made_for_a_phone;

const BYTE_BUDGET: usize = 150_000;

#[track_caller]
fn assert_fits(view: &View, names: &[Name], lang: Lang) {
    let canvas = paint(view, names, lang);
    assert_eq!(canvas.cut, [""; 0]);
    assert!(canvas.png().len() <= BYTE_BUDGET);
}

/// A board with one pack of walkers that stands still, and a party that holds.
fn board() -> View {
    let mut view = calm();
    view.packs.truncate(1);
    let pack = &mut view.packs[0];
    (pack.kind, pack.sector, pack.route) = (id("walker"), id("emergency"), Vec::new());
    for player in &mut view.players {
        (player.order, player.weapon, player.asked) = (Order::Hold, id("pistol"), false);
        (player.shots, player.reloading) = (0, 0);
        player.offers.clear();
    }
    view
}

#[test]
fn frames_of_real_raids_are_within_budget_and_cut_no_text() {
    let mut endless = Config::default();
    (endless.location, endless.mode) = (id("garages"), Mode::Endless);
    let endless = views(endless, 4, 2);
    let casts = [short_names(), long_names(), awkward_names()];
    // Steps that share no factor take each viewer, cast and language with each of the others.
    for (nth, view) in VIEWS.iter().chain(&endless).step_by(3).enumerate() {
        assert_fits(view, &casts[nth % 3], Lang::BUILT_IN[nth / 2 % 2]);
    }
    for view in VIEWS.iter().chain(&endless).filter(|view| view.intro || view.verdict.is_some()) {
        Lang::BUILT_IN.iter().for_each(|&lang| assert_fits(view, &long_names(), lang));
    }
}

#[test]
fn every_offer_and_every_special_fits() {
    let config = Config::default();
    for &lang in Lang::BUILT_IN {
        let weapons = config.weapons.keys().copied().collect::<Vec<_>>();
        let upgrades = config.upgrade_ids().collect::<Vec<_>>();
        let abilities = config.roles.values().map(|role| Offer::Abilities(role.abilities.clone()));
        let offers = weapons.chunks(3).map(|ids| Offer::Weapons(ids.into()));
        for offer in
            offers.chain(abilities).chain(upgrades.chunks(3).map(|ids| Offer::Upgrades(ids.into())))
        {
            let mut view = View { wave: 50, ..board() };
            (view.players[0].offers, view.players[0].asked) = (vec![offer], true);
            assert_fits(&view, &long_names(), lang);
        }
        for (&kind, creature) in &config.creatures {
            for &special in &creature.specials {
                let mut view = board();
                let sectors =
                    if special.aim == Aim::Crowd { vec![id("emergency")] } else { vec![] };
                let victim = (special.aim == Aim::Weakest).then_some(BOB);
                (view.packs[0].kind, view.packs[0].intent) =
                    (kind, Some(Intent { special, sectors, victim }));
                assert_fits(&view, &long_names(), lang);
            }
        }
    }
}

#[test]
fn each_of_four_found_weapons_has_a_card() {
    let weapons = ["pistol", "bat", "axe", "smg", "crossbow"].map(id);
    let mut view = board();
    (view.players[0].offers, view.players[0].asked) = (vec![Offer::Weapons(weapons.into())], true);
    let written = paint(&view, &short_names(), Lang::En).written;
    for &found in &weapons[1..] {
        let name = crate::raid::title(crate::raid::Thing::Weapon, found, Lang::En);
        assert!(written.contains(&name), "{name} in {written:?}");
    }
}

#[test]
fn the_intro_shows_each_twist() {
    let intro = &VIEWS[0];
    let twists = Config::default().twists;
    let mut picture = Variations::of(intro.clone());
    for (twist, rules) in twists {
        let mut view = intro.clone();
        Arc::make_mut(&mut view.config).twists = [(twist, rules)].into();
        Lang::BUILT_IN.iter().for_each(|&lang| assert_fits(&view, &short_names(), lang));
        picture.shows(|shown| *shown = view);
    }
}

#[test]
fn the_glow_is_counted_in_rounds_and_not_as_a_clock() {
    let written = paint(&View { glow_in: 15, ..board() }, &[], Lang::En).written;
    assert!(written.contains(&"in 15 rounds".to_owned()) && !written.concat().contains(':'));
}

#[test]
fn a_frame_busier_than_any_real_one_is_within_budget() {
    let mut view = VIEWS.iter().find(|view| view.ground.sectors.len() == 6).unwrap().clone();
    let sectors: Vec<_> = view.ground.ids().collect();
    let kinds = view.config.creatures.keys().zip(sectors.iter().cycle());
    let pack = |(nth, (&kind, &sector))| {
        let mut pack = board().packs.remove(0);
        (pack.id, pack.kind, pack.sector, pack.glowing) = (PackId(nth), kind, sector, nth % 2 == 0);
        pack
    };
    view.packs = (0..).zip(kinds).map(pack).collect();
    view.ground.sectors.iter_mut().for_each(|sector| (sector.muck, sector.fire) = (3, 2));
    assert_fits(&view, &long_names(), Lang::Ru);
}

#[test]
fn an_operators_location_is_drawn_wherever_its_file_puts_the_sectors() {
    let layouts: [fn(u8) -> [u8; 2]; 4] =
        [|_| [0, 0], |nth| [nth, 0], |nth| [7, 50 * nth], |nth| [nth % 3, nth * 2 % 3 + nth / 3]];
    for layout in layouts {
        let mut config = Config::default();
        let site = config.locations.iter_mut().find(|site| site.id == id("garages")).unwrap();
        (site.id, site.drop, config.location) = (id("zoo"), id("banana"), id("zoo"));
        (0..).zip(&mut site.sectors).for_each(|(nth, place)| place.at = layout(nth));
        let views = views(config, 2, 1);
        views.iter().step_by(9).for_each(|view| assert_fits(view, &short_names(), Lang::En));

        let fight = views.iter().find(|view| view.phase == Phase::Tasks).unwrap();
        let mut picture = Variations::of(fight.clone());
        (0..6).for_each(|nth| picture.shows(|view| view.ground.sectors[nth].fire = 1));
    }
}

#[test]
fn the_help_cuts_no_text() {
    Lang::BUILT_IN.iter().for_each(|&lang| assert_eq!(paint_help(lang).cut, [""; 0]));
}

#[test]
fn pictures_are_opaque_and_made_for_a_phone() {
    for png in [draw(&board(), &[], Lang::En), help_picture(Lang::Ru)] {
        assert_made_for_a_phone(png, BYTE_BUDGET);
    }
}

#[test]
fn every_result_tells_how_stars_are_earned() {
    for view in VIEWS.iter().filter(|view| view.verdict.is_some()) {
        for (lang, rule) in [(Lang::En, "Each life spent"), (Lang::Ru, "минус звезда")] {
            let canvas = paint(view, &short_names(), lang);
            assert!(canvas.written.concat().contains(rule) && canvas.cut.is_empty());
        }
    }
}
