//! An operator changes and adds content, as docs/content.md says.

use std::fs;

use serde_json::json;

use super::own_files::{edit, export, read, reload, write};
use super::raid::hold;
use super::saves::*;
use super::table::*;
use super::tavern::*;
use crate::support::{Stage, scenario};

const GUIDE: &str = include_str!("../../docs/content.md");
pub const SCHOOL: &str = "content/raid/locations/school.toml";

/// Exports the files, and adds the guide's location and map.
pub async fn follow_the_guide(stage: &mut Stage) {
    export(stage).await;
    let blocks = GUIDE.split("```toml\n").skip(1).filter_map(|rest| rest.split("```").next());
    for (name, text) in [SCHOOL, "content/dbd/maps/village.toml"].into_iter().zip(blocks) {
        write(stage, name, text);
    }
    edit(stage, "content/dbd/settings.toml", "map = \"random\"", "map = \"village\"");
}

async fn an_added_location_and_map_are_played_in_both_languages(stage: &mut Stage) {
    let Tavern { group, ann, .. } = &Tavern::open(stage).await;
    follow_the_guide(stage).await;
    reload(stage).await;

    let board = posted(ann, *group, "/raid ai school", is_asking).await;
    assert!(board.text.contains("School") && board.text.contains("The last bell"), "{board:?}");
    let board = hold(stage, ann, &hold(stage, ann, &board).await).await;
    assert!(board.has_button("Library"), "{board:?}");
    hold(stage, ann, &board).await;

    let vera = stage.user("Vera").speaking("ru");
    vera.send(vera.direct(), "/textmode on").await;
    let base = vera.send(vera.direct(), "/raid base").await;
    assert!(base.text.contains("Школа: "), "{base:?}");
    posted(&vera, vera.direct(), "/raid ai school", |m| m.text.contains("Последний звонок")).await;
    posted(&vera, vera.direct(), "/dbd ai killer", |m| m.text.contains("Звонница")).await;

    ann.send(ann.direct(), "/textmode on").await;
    let trial = posted(ann, ann.direct(), "/dbd ai killer", is_asking).await;
    assert!(trial.text.contains("Belfry"), "{trial:?}");
    hold(stage, ann, &trial).await;
    assert_eq!(stage.count_matches(|it| it["custom"] == false).await, 4);

    ann.ask(*group, "/language ru").await;
    ann.ask(*group, "/admin set language ru").await;
    assert!(ann.ask(*group, "/dbdadmin map деревня").await.text.contains("Деревня"));
}
scenario!(an_added_location_and_map_are_played_in_both_languages);

async fn a_reload_takes_all_or_nothing_and_breaks_nothing_begun(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    follow_the_guide(stage).await;
    let again = stage.run_to_exit(&["content", "export"], &[]).await.output;
    assert!(
        again.lines().count() == 36 + 22 && again.lines().all(|it| it.starts_with("kept")),
        "{again}"
    );
    assert!(read(stage, "content/dbd/settings.toml").contains("\"village\""));
    assert!(read(stage, "content/dbd/loot.toml").starts_with("# What a chest holds"));
    stage.restart().await;
    let raid = posted(ann, *group, "/raid ai school", is_asking).await;
    let lobby = posted(bo, *group, "/launch school", |m| m.has_button("Start")).await;
    let card = bo.tap(&lobby, "Settings").await.message();
    bo.tap(&card, "Exam week").await;
    until(stage, &lobby, "the variation", |m| m.text.contains("A second staircase")).await;
    let veteran = json!({
        "career": { "upgrades": { "gym": 5 }, "best_stars": { "school": { "easy": 3 } } },
        "collection": { "brass_bell": 1 }, "bestiary": { "long_gone": 3 },
    });
    set_profile(stage, "Bo", "raid", veteran).await;

    edit(stage, "content/raid/base.toml", "gym =", "# gym =");
    edit(stage, "content/dungeon/settings.toml", "sight = 6", "sihgt = 6");
    fs::remove_file(stage.folder().join(SCHOOL)).unwrap();
    let cause = "dungeon/settings.toml, line 5, key `heroes.sihgt`";
    assert!(stage.reload().await.contains(cause));
    let page = async |stage: &Stage, name| {
        let overview = bo.send(*group, "/raid base").await.message();
        bo.tap(&overview, name).await;
        until(stage, &overview, name, |m| m.text.starts_with(name)).await.text
    };
    assert!(page(stage, "Upgrades").await.contains("Gym 5/5"));
    for command in [&["run"][..], &["simulate", "duel"]] {
        let exit = stage.run_to_exit(command, &[]).await;
        assert!(!exit.status.success() && exit.output.contains(cause), "{exit:?}");
    }

    edit(stage, "content/dungeon/settings.toml", "sihgt", "sight");
    reload(stage).await;
    assert!(!page(stage, "Upgrades").await.contains("Gym"));
    page(stage, "Collection").await;
    bo.send(*group, "/bestiary").await;
    assert!(hold(stage, ann, &raid).await.text.contains("School"));
    bo.tap_data(&stage.current(&card), &card.button("Exam week").unwrap().data).await;
    bo.tap(&lobby, "Start").await;
    let board = until(stage, &lobby, "the raid", |m| !m.pictures.is_empty()).await;
    assert!(board.text.contains("Hospital"), "{board:?}");
}
scenario!(a_reload_takes_all_or_nothing_and_breaks_nothing_begun, once);
