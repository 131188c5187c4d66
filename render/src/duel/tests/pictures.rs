use std::collections::HashSet;
use std::thread;

use turnstone_games::duel::Ending;

use super::*;
use crate::Lang;
use crate::duel::terms::RUNES;
use crate::duel::{draw, help, help_picture, scene};
use crate::testing::assert_made_for_a_phone;

/// Views that each differ from the first in one thing that a player must see.
fn variations() -> Vec<View> {
    let base = after([swapped(LEFT, "C3", "D3")]);
    let mut views = vec![base.clone(), after([]), after([swapped(LEFT, "C3", "C4")])];
    let mut vary = |change: &dyn Fn(&mut View)| {
        let mut view = base.clone();
        change(&mut view);
        if view != base {
            views.push(view);
        }
    };
    vary(&|view| view.round = 100);
    vary(&|view| view.mover = Seat(1 - view.mover.0));
    vary(&|view| view.swaps.truncate(view.swaps.len() - 1));
    for rune in RUNES {
        vary(&|view| view.tiles[7].rune = rune);
    }
    for locked in [1, 2] {
        vary(&|view| view.tiles[7].locked = locked);
    }
    // The mages' cards show these, and not the strip of moves.
    let is_on_a_card = |event: &Event| {
        use Event::{Fell, Forfeited, Resigned, Targeted};
        matches!(event, Targeted { .. } | Fell { .. } | Forfeited { .. } | Resigned { .. })
    };
    for event in sequels().into_iter().filter(|event| !is_on_a_card(event)) {
        vary(&|view| view.events.push(event.clone()));
    }
    vary(&|view| view.rated = true);
    for seat in [LEFT, RIGHT] {
        let at = seat.index();
        vary(&|view| view.ending = Some(Ending::Defeated { winner: seat }));
        vary(&|view| view.ending = Some(Ending::Resigned { winner: seat }));
        vary(&|view| view.mages[at].health -= 1);
        vary(&|view| view.mages[at].charms.push(charm(Skill::Doom)));
        vary(&|view| view.mages[at].level = 30);
        vary(&|view| view.mages[at].alias = Some("Щ".repeat(20)));
        for prestige in 1..=6 {
            vary(&|view| view.mages[at].prestige = prestige);
        }
        for pool in 0..Energy::ALL.len() {
            vary(&|view| view.mages[at].energy[pool] = 99);
        }
        for state in STATES {
            vary(&|view| view.mages[at].loadout[0].state = state);
        }
    }
    views
}

#[test]
fn every_frame_of_real_duels_is_within_budget() {
    for (seed, &lang) in (0..2).zip(Lang::BUILT_IN.iter().cycle()) {
        for (step, view) in duels::views(seed).iter().enumerate() {
            let bytes = draw(view, &long_names(), lang).len();
            assert!(bytes <= BYTE_BUDGET, "seed {seed}, step {step}: {bytes} bytes");
        }
    }
}

#[test]
fn a_frame_busier_than_any_real_one_is_within_budget() {
    let mut view = after([sequels(), sequels()].concat());
    view.events.retain(|event| !matches!(event, Event::Resigned { .. }));
    for (at, tile) in view.tiles.iter_mut().enumerate() {
        tile.rune = RUNES[(at + at / 6) % 6];
        tile.locked = if at % 5 == 0 { 2 } else { 0 };
    }
    view.swaps = Cell::all().zip(Cell::all().skip(6)).map(|(a, b)| Swap::new(a, b)).collect();
    for mage in &mut view.mages {
        mage.loadout.iter_mut().zip(STATES).for_each(|(skill, state)| skill.state = state);
    }
    let names = names("Quixotic Zephyr von Blackjaw", "Съешь ещё этих мягких булок");
    let bytes = draw(&view, &names, Lang::Ru).len();
    assert!(bytes <= BYTE_BUDGET, "{bytes} bytes");
}

#[test]
fn pictures_are_opaque_indexed_pngs() {
    let board = draw(&opening(), &long_names(), Lang::En);
    for png in [board, help_picture(Lang::En), help_picture(Lang::Ru)] {
        assert_made_for_a_phone(png, BYTE_BUDGET);
    }
}

#[test]
fn threads_that_race_to_fill_the_caches_draw_the_same_bytes() {
    let views = &duels::views(9)[..8];
    let names = names("Ǯǿñķ", "Ѯѱѳ");
    let frames = || views.iter().map(|view| draw(view, &names, Lang::Ru)).collect::<Vec<_>>();
    let raced = thread::scope(|scope| [(); 4].map(|()| scope.spawn(frames)).map(|t| t.join()));
    let warm = frames();
    assert!(raced.into_iter().all(|frames| frames.unwrap() == warm));
}

#[test]
fn different_states_give_different_pictures() {
    let mut seen = HashSet::new();
    for view in variations() {
        for &lang in Lang::BUILT_IN {
            assert!(seen.insert(draw(&view, &names("Ann", "Bob"), lang)), "{lang:?}: {view:?}");
        }
    }
}

#[test]
fn no_text_but_a_name_is_ever_cut() {
    let views = [variations(), duels::views(2)].concat();
    for &lang in Lang::BUILT_IN {
        assert_eq!(help::paint(lang).cut, [""; 0]);
        for view in &views {
            assert_eq!(scene::paint(view, &long_names(), lang).cut, [""; 0]);
        }
    }
}

#[test]
fn awkward_names_are_drawn_as_their_readable_part() {
    let views = duels::views(3);
    let pile = format!("A{}nn", "\u{336}".repeat(100));
    for view in [&views[5], views.last().unwrap()] {
        let picture = |name: &str| draw(view, &names(name, name), Lang::En);
        for (given, readable) in [
            ("", "Mage"),
            ("👨‍👩‍👧‍👦", "Mage"),
            ("山田太郎", "Mage"),
            ("\u{202e}Ann\r\n\u{10ffff}", "Ann"),
            (&pile, "Ann"),
            (&"Ж".repeat(100_000), &"Ж".repeat(40)),
        ] {
            assert!(picture(given) == picture(readable), "{readable}");
        }
        assert!(picture("Ann") != picture("Mage"));
    }
}

#[test]
fn missing_names_are_numbered() {
    let view = opening();
    assert!(draw(&view, &[], Lang::Ru) == draw(&view, &names("Маг 1", "Маг 2"), Lang::Ru));
}

#[test]
fn sprites_are_listed_in_the_order_by_which_they_are_looked_up() {
    assert!(RUNES.iter().enumerate().all(|(at, &rune)| rune as usize == at));
}
