//! A server's own maps and locations.

use std::fs;

use serde_json::json;

use super::settings::{ask, press, started};
use super::tavern::*;
use crate::support::{Stage, scenario};

async fn an_edited_map_is_shown_kept_played_and_reset(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let Tavern { group, ann, .. } = &tavern;
    let standard = ask(ann, *group, "/dbdadmin map farm").await.message();
    let mut card = standard.clone();
    for label in ["Generators", "1 Cornfield", "Mill"] {
        card = press(stage, ann, &card, label).await;
    }
    assert!(card.text.contains("Generator 1 → Mill"), "{card:?}");
    assert!(card.text.contains("in 7 of every 8 trials"), "{card:?}");
    let gate = ask(ann, *group, "/dbdadmin setgate 2 Часовня").await.message();
    assert!(![&standard, &card].iter().any(|it| it.picture().png == gate.picture().png));
    ask(ann, *group, "/dbdadmin sethook 3 barn").await;
    ask(ann, *group, "/dbdadmin removegen 8").await;
    assert!(
        ask(ann, *group, "/dbdadmin removegen 7").await.text.contains("Too few generator sites")
    );
    ann.begin_tap(&gate, "Play only this map");
    ann.sees_text(*group, "dbd.map = farm").await;
    stage.restart().await;
    ask(ann, *group, "/textmode on").await;
    let text = ask(ann, *group, "/dbdadmin map").await.message();
    assert!(text.pictures.is_empty() && text.text.contains("Gates: 1 Pond, 2 Chapel"), "{text:?}");
    ask(ann, *group, "/textmode off").await;

    let map = started(stage, ann, *group, "/dbd ai").await["maps"][0].take();
    assert_eq!(
        [&map["generators"][0], &map["gates"][1], &map["scourge_hooks"][0]],
        ["mill", "chapel", "barn"]
    );

    let question = press(stage, ann, &stage.current(&gate), "Reset").await;
    assert_eq!(press(stage, ann, &question, "Reset").await.picture().png, standard.picture().png);
    assert_eq!(started(stage, ann, *group, "/dbd ai").await["maps"][0]["gates"][1], "graveyard");
}
scenario!(an_edited_map_is_shown_kept_played_and_reset);

async fn an_edited_location_is_shown_played_and_reset_with_the_server_s_own_lines(
    stage: &mut Stage,
) {
    let tavern = Tavern::open(stage).await;
    let Tavern { group, ann, .. } = &tavern;
    let mut card = ask(ann, *group, "/admin").await.message();
    for label in ["Raid locations", "Hospital", "Spawners", "Lobby"] {
        card = press(stage, ann, &card, label).await;
    }
    ask(ann, *group, "/getchest chest hospital lobby").await;
    let before = ask(ann, *group, "/choosestructurechanges hospital 1").await.message();
    let draft = press(stage, ann, &before, "Reception").await;
    assert_ne!(draft.picture().png, before.picture().png);
    assert!(ask(ann, *group, "/setstructurechanges").await.text.contains("cut off"));
    stage.restart().await;
    let links = press(stage, ann, &draft, "Passages").await;
    press(stage, ann, &links, "Lobby – Wards").await;
    assert!(ask(ann, *group, "/setstructurechanges").await.text.contains("Saved"));

    let config = started(stage, ann, *group, "/raid ai").await;
    let (site, second) = (&config["locations"][0], &config["locations"][0]["stages"][1]);
    assert_eq!(site["stages"][0]["spawners"], json!(["emergency"]));
    assert_eq!(site["chests"][6], json!({ "sector": "lobby", "kind": "chest" }));
    assert_eq!(
        [&second["close"], &second["build"]],
        [&json!(["reception"]), &json!([["lobby", "wards"]])]
    );
    assert_eq!(config["custom"], true);

    let question = ask(ann, *group, "/raidadmin resetlocation hospital").await.message();
    press(stage, ann, &question, "Reset").await;
    ask(ann, *group, "/admin set raid.status_line @everyone **{lives}** on {difficulty}").await;
    tavern.set("raid.end_message Down: {zombie_kills}!").await;
    let config = started(stage, ann, *group, "/raid ai").await;
    assert_eq!(config["custom"], false);
    assert_eq!(config["locations"][0]["stages"][0]["spawners"], json!(["emergency", "lobby"]));
    let mut board = ann.sees_text(*group, "everyone **2** on Easy").await;
    assert!(board.pings.is_empty() && board.mentions.is_empty(), "{board:?}");
    while !is_result(&board) {
        board = super::raid::hold(stage, ann, &board).await;
    }
    assert!(board.text.contains("Down: ") && !board.text.contains(['{', '@']), "{board:?}");
}
scenario!(an_edited_location_is_shown_played_and_reset_with_the_server_s_own_lines);

async fn a_reload_takes_the_server_s_own_files_or_names_the_fault(stage: &mut Stage) {
    let data = tempfile::tempdir().unwrap();
    stage.environment.insert("TURNSTONE_DATA", data.path().to_str().unwrap().to_owned());
    stage.restart().await;
    let tavern = Tavern::open(stage).await;
    let Tavern { group, ann, .. } = &tavern;
    let answer = ask(ann, *group, "/dbdadmin reload").await.text;
    let maps = answer.split(' ').find(|word| word.starts_with("servers/")).unwrap();
    let [maps, sites] =
        [maps, &maps.replace("dbd/maps", "raid/locations")].map(|it| data.path().join(it));
    [&maps, &sites].iter().for_each(|folder| fs::create_dir_all(folder).unwrap());

    let farm = include_str!("../../games/src/dbd/content/maps/farm.toml");
    let hospital = include_str!("../../games/src/raid/content/locations/hospital.toml");
    let title = "[places.mill]\ntitle = { en = \"Old pump\", ru = \"Водокачка\" }\n";
    fs::write(maps.join("ranch.toml"), farm.replace("\"farm\"", "\"ranch\"") + title).unwrap();
    fs::write(sites.join("own.toml"), hospital.replace("\"surgeon\"", "\"dentist\"")).unwrap();
    let answer = ask(ann, *group, "/admin reload").await.text.replace('\u{2060}', "");
    assert!(answer.contains("raid/locations/own.toml, line 5, key `boss`"), "{answer}");
    assert_eq!(stage.number("SELECT COUNT(*) FROM server_copies").await, 0);

    fs::write(sites.join("own.toml"), hospital.replace("factor = 100", "factor = 90")).unwrap();
    assert!(ask(ann, *group, "/admin reload").await.text.contains("ranch"));
    tavern.set("dbd.map ranch").await;
    assert!(
        ask(ann, *group, "/dbdadmin sethatch водокачка").await.text.contains("Hatch → Old pump")
    );
    ask(ann, *group, "/admin reload").await;
    assert_eq!(started(stage, ann, *group, "/dbd ai").await["maps"][0]["hatch"], "mill");
    assert_eq!(started(stage, ann, *group, "/raid ai").await["locations"][0]["factor"], 90);

    fs::write(maps.join("ranch.toml"), farm.replace("hatch = \"silo", "hatch = \"moon")).unwrap();
    assert!(ask(ann, *group, "/dbdadmin reload").await.text.contains("line 54, key `hatch`"));
    fs::remove_file(maps.join("ranch.toml")).unwrap();
    assert!(ask(ann, *group, "/dbdadmin reload").await.text.contains("no such map"));
    stage.sql("UPDATE server_copies SET data = REPLACE(data, 'surgeon', 'dentist')").await;
    assert_eq!(started(stage, ann, *group, "/raid ai").await["locations"][0]["factor"], 100);
    ann.sees_text(*group, "no longer fits").await;
    assert!(ask(ann, *group, "/admin").await.text.contains("no creature `dentist`"));
}
scenario!(a_reload_takes_the_server_s_own_files_or_names_the_fault, once);
