//! An operator's own pictures, fonts and creatures.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};
use serde_json::{Value, json};

use super::own_files::*;
use super::saves::set_profile;
use super::tavern::*;
use crate::support::{Message, Stage, scenario};

/// A colour that no built-in art has.
const MAGENTA: Rgb<u8> = Rgb([255, 0, 255]);

fn write_picture(stage: &Stage, name: &str) {
    let (mut bytes, format) = (Cursor::new(Vec::new()), ImageFormat::from_path(name).unwrap());
    RgbImage::from_pixel(300, 200, MAGENTA).write_to(&mut bytes, format).unwrap();
    write(stage, &format!("content/{name}"), bytes.into_inner());
}

/// A profile for either game, with a creature's whole page.
fn hunter_of(creature: &str) -> Value {
    json!({ "bestiary": { creature: 1000 }, "ever": { "kills": { creature: 1000 } } })
}

fn shows_magenta(message: &Message) -> bool {
    let picture = image::load_from_memory(&message.picture().png).unwrap().into_rgb8();
    // An editor's map is darkened.
    let is_magenta = |Rgb([red, green, blue]): &&Rgb<u8>| *red > 160 && *green < 30 && *blue > 160;
    picture.pixels().filter(is_magenta).count() > 1000
}

async fn a_picture_beside_the_content_shows_what_has_its_id(stage: &mut Stage) {
    let Tavern { group, ann, .. } = &Tavern::open(stage).await;
    ann.ask(*group, "/party").await;
    let mut raider = hunter_of("walker");
    raider["collection"] = json!({ "golden_scalpel": 1 });
    set_profile(stage, "Ann", "raid", raider).await;
    set_profile(stage, "Ann", "dungeon", hunter_of("stabber")).await;
    let cases = [
        ("raid/creatures/walker.png", "/bestiary Walker"),
        ("dungeon/creatures/Stabber.WEBP", "/bestiary Stabber"),
        ("raid/locations/hospital.jpg", "/raid ai hospital"),
        ("raid/sectors/lobby.jpeg", "/raidadmin edit hospital"),
        ("dbd/places/shack.png", "/dbdadmin map farm"),
        ("duel/rivals/pip.png", "/duel ladder"),
    ];
    for is_given in [false, true] {
        for (_, command) in cases {
            let shown = posted(ann, *group, command, |it| !it.pictures.is_empty()).await;
            assert_eq!(shows_magenta(&shown), is_given, "{command}");
        }
        let base = ann.ask(*group, "/raid base").await.message();
        ann.tap(&base, "Collection").await;
        assert_eq!(shows_magenta(&stage.changed(&base).await), is_given);
        write_picture(stage, "raid/drops/golden_scalpel.png");
        cases.iter().for_each(|(name, _)| write_picture(stage, name));
        stage.restart().await;
    }
    assert!(!check_prints(stage, &[&["ok", "files read", ": 7"]]).await.contains("note"));
}
scenario!(a_picture_beside_the_content_shows_what_has_its_id, once);

async fn a_picture_that_cannot_be_used_is_named_and_left_out(stage: &mut Stage) {
    write(stage, "content/raid/creatures/walker.png", "not a picture");
    write(stage, "content/raid/creatures/rat.png", vec![0; 10 * 1024 * 1024 + 1]);
    write(stage, "fonts/web.woff2", "wOF2");
    write_picture(stage, "raid/creatures/runer.png");
    write_picture(stage, "raid/runner.png");
    let lines: [&[_]; 5] = [
        &["FAIL", "walker.png", "not a whole PNG, JPEG or WebP"],
        &["FAIL", "rat.png", "larger than 10240 KiB"],
        &["FAIL", "web.woff2", "not a TrueType or OpenType font"],
        &["note", "runer", "did you mean runner?"],
        &["note", "raid/runner.png"],
    ];
    check_prints(stage, &lines).await;
    stage.restart().await;
    let bo = stage.user("Bo");
    posted(&bo, bo.direct(), "/raid ai", |it| !it.pictures.is_empty()).await;
}
scenario!(a_picture_that_cannot_be_used_is_named_and_left_out, once);

async fn a_font_serves_the_letters_that_ours_lack(stage: &mut Stage) {
    let player = stage.user("ᐃᓄᒃ");
    let card = async || player.ask(player.direct(), "/stats").await.message().picture().png.clone();
    let with_fallback_name = card().await;
    stage.restart().await;
    assert!(card().await == with_fallback_name);
    write(stage, "locales/iu/chat.ftl", "language-name = ᐃᓄᒃᑎᑐᑦ");
    write(stage, "fonts/Syllabics.TTF", dejavu::sans::regular());
    stage.restart().await;
    assert!(card().await != with_fallback_name);
    assert!(!check_prints(stage, &[&["ok", "iu (ᐃᓄᒃᑎᑐᑦ)"]]).await.contains("note"));
}
scenario!(a_font_serves_the_letters_that_ours_lack, once);

async fn an_added_creature_shows_under_its_name(stage: &mut Stage) {
    export(stage).await;
    let words = "name = { en = \"Hall monitor\", ru = \"Дежурный\" }\nlore.en = \"No running.\"\n";
    let creatures = [
        ("raid", "health = 10\ndamage = 3\ndanger = 1\ncost = 10\nbounty = 1"),
        (
            "dungeon",
            "difficulty = 1\nexperience = [1, 1]\ngold = [1, 1]\nstats.health = [9, 1]\nstats.physical_damage = [1, 1]",
        ),
    ];
    for (game, numbers) in creatures {
        let file = format!("content/{game}/creatures.toml");
        write(
            stage,
            &file,
            format!("{}\n[creatures.added_one]\n{words}{numbers}", read(stage, &file)),
        );
    }
    reload(stage).await;
    for (game, lang, name) in [("raid", "en", "Hall monitor"), ("dungeon", "ru", "Дежурный")]
    {
        let hunter = stage.user(game).speaking(lang);
        hunter.ask(hunter.direct(), "/textmode on").await;
        set_profile(stage, game, game, hunter_of("added_one")).await;
        let page = hunter.ask(hunter.direct(), &format!("/bestiary {name}")).await.text;
        assert!(
            page.contains(name) && page.contains("No running.") && !page.contains("added"),
            "{page}"
        );
    }

    assert!(!check_prints(stage, &[]).await.contains("note"));
    edit(stage, "content/raid/creatures.toml", words, "");
    edit(stage, "content/dungeon/creatures.toml", "Hall monitor", "値日生");
    let nameless =
        ["note", "raid/creatures.toml, line ", "`creatures.added_one`: it has no `name`"];
    check_prints(
        stage,
        &[&nameless, &["note", "creatures.toml", "added_one.name.en", "no font has"]],
    )
    .await;
}
scenario!(an_added_creature_shows_under_its_name, once);
