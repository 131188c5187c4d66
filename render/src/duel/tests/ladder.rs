use std::collections::HashSet;

use turnstone_games::duel::{Career, Config};

use super::builds::bout;
use super::*;
use crate::Lang;
use crate::duel::ladder::picture;
use crate::duel::sprites::SPRITES;
use crate::duel::{board_rules, bout_lines, draw, ladder_lines, rival_lines, scene, story};
use crate::paint::Canvas;
use crate::testing::assert_made_for_a_phone;
use crate::words::length;

#[test]
fn every_rivals_duel_fits_its_picture_and_its_caption() {
    for number in 1..=24 {
        let views = bout(number);
        let sample = views.iter().step_by(4).chain(views.last());
        for (step, (view, &lang)) in sample.zip(Lang::BUILT_IN.iter().cycle()).enumerate() {
            let canvas = scene::paint(view, &long_names(), lang);
            assert_eq!(canvas.cut, [""; 0], "rival {number}");
            assert!(step % 3 != 0 || canvas.png().len() <= BYTE_BUDGET, "rival {number}");
            let caption = [story(view, &long_names(), lang), bout_lines(view, lang)].concat();
            assert!(length(&caption.join("\n")) <= 800, "{caption:?}");
        }
    }
}

#[test]
fn a_decree_shows_in_the_picture_and_in_text() {
    let mut view = bout(7).swap_remove(0);
    let power = view.opponent().unwrap().rival.house[0].power;
    assert_eq!(board_rules(&view, Lang::En), Some(format!("Now: rows 1–2: you −{power}.")));
    let marked = draw(&view, &[], Lang::En);
    view.decrees.clear();
    assert!(draw(&view, &[], Lang::En) != marked);
}

#[test]
fn every_rival_has_a_portrait_of_its_own() {
    let faces = Config::default().rivals().iter().map(|rival| rival.face).collect::<Vec<_>>();
    let portrait = |face| Canvas::new(&SPRITES.atlas, *SPRITES.faces.get(face)).png();
    let all = faces.into_iter().chain(["no_such_face".parse().unwrap()]);
    assert_eq!(all.map(portrait).collect::<HashSet<_>>().len(), 25);
}

#[test]
fn the_ladder_shows_every_rival_whole_and_the_stars_won() {
    let (rules, mut career) = (Config::default(), Career::default());
    let mut pictures = HashSet::new();
    for (index, rival) in rules.rivals().iter().enumerate() {
        for &lang in Lang::BUILT_IN {
            assert_eq!(picture::paint(&career, &rules, index, lang).cut, [""; 0], "{}", rival.id);
            assert!(length(&rival_lines(&career, rival, lang).join("\n")) <= 750, "{}", rival.id);
        }
        career.award(rival, [true, index % 2 == 0, false], &rules);
        if index % 8 == 7 {
            let png = picture::paint(&career, &rules, 0, Lang::Ru).png();
            assert_made_for_a_phone(png.clone(), 150_000);
            assert!(pictures.insert(png));
        }
    }
    assert_eq!(
        ladder_lines(&career, &rules, Lang::En)[0],
        "1. Pip ★★☆ · 2. Marta ★☆☆ · 3. Burdock ★★☆"
    );
    assert!(
        ladder_lines(&Career::default(), &rules, Lang::Ru)[0].contains("Пип ☆☆☆ · 2. Марта 🔒")
    );
}
