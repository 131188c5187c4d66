//! What `turnstone check` says of an operator's languages.

use std::fs;

use super::own_files::*;
use crate::support::{Stage, scenario};

async fn an_export_passes_and_its_copy_counts_only_what_is_translated(stage: &mut Stage) {
    export(stage).await;
    let locales = stage.folder().join("locales");
    fs::rename(locales.join("en"), locales.join("eo")).unwrap();
    edit(stage, "locales/eo/chat.ftl", "= English", "= Esperanto");
    edit(stage, "locales/eo/duel.ftl", "round = Round", "round = Rondo");
    let added =
        ["ok", "eo (Esperanto): 2 of ", "sentences translated (0%)", "more left as in English"];
    let output = check_prints(stage, &[&added, &["ok", "ru (Русский): built in, with 0 of"]]).await;
    assert!(!output.contains("note"), "{output}");
}
scenario!(an_export_passes_and_its_copy_counts_only_what_is_translated, once);

async fn each_mistake_is_named_by_file_and_line_and_the_bot_still_starts(stage: &mut Stage) {
    let chat = [
        "play-title = Elektu ludon",
        "jion = Aliĝi",
        "lobby-seat = { $nomo }",
        "leave = { Foriri",
        "start = Komenci la ludon tuj, sen atendi iun ajn plu",
        "rules = ᐃᓄᒃᑎᑐᑦ",
        "lobby-host = $name",
        "round = Rondo",
        "season-empty = Neniu ankoraŭ havas poentojn en ĉi tiu semajno, do estu la unua kiu ludas.",
    ];
    write(stage, "locales/eo/chat.ftl", chat.join("\n"));
    write(
        stage,
        "locales/eo/duel.ftl",
        "\nround = Nuna rondo de la duelo\nturns = { $turns ->\n *[unu] { $turns } vico\n}",
    );
    write(stage, "locales/eo/bestiary.ftl", "health = Sanpunktoj de estaĵo");
    write(stage, "locales/eo/stats.ftl", format!("untried = {}", "Ne ludita. ".repeat(9)));
    write(stage, "locales/eo/raid.ftl.txt", "");
    write(stage, "locales/Esperanto/chat.ftl", "");
    let lines: [&[_]; 15] = [
        &["note", "eo/stats.ftl, line 1", "too long for its box"],
        &["note", "eo/chat.ftl, line 9", "too long for its box"],
        &["note", "eo/bestiary.ftl, line 1", "too long for its box"],
        &["note", "eo/chat.ftl, line 7", "leaves out { $name }"],
        &["FAIL", "eo/chat.ftl, line 8", "belongs in duel.ftl"],
        &["note", "eo/duel.ftl, line 3", "[unu] matches no number"],
        &["FAIL  language", "eo/chat.ftl, line 2", "did you mean `join`?"],
        &["FAIL", "eo/chat.ftl, line 3", "no variable `$nomo`; this sentence has $name"],
        &["FAIL", "eo/chat.ftl, line 4, key `leave`", "not valid Fluent"],
        &["note", "eo/chat.ftl, line 5", "44 characters"],
        &["note", "eo/chat.ftl, line 6", "no font has the letter"],
        &["note", "eo/duel.ftl, line 2", "too long for its box"],
        &["FAIL", "raid.ftl.txt", "did you mean raid.ftl?"],
        &["FAIL", "locales/Esperanto", "a language's tag"],
        &["note", "eo has no name"],
    ];
    check_prints(stage, &lines).await;

    stage.restart().await;
    let bo = stage.user("Bo");
    bo.ask(bo.direct(), "/language eo").await;
    assert!(bo.ask(bo.direct(), "/play").await.text.starts_with("Elektu ludon"));
    let lobby =
        super::tavern::posted(&bo, bo.direct(), "/duel", |it| it.has_button("Komenci")).await;
    assert!(lobby.has_button("Leave"), "{lobby:?}");
}
scenario!(each_mistake_is_named_by_file_and_line_and_the_bot_still_starts, once);
