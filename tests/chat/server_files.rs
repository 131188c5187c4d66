//! What `turnstone check` says of each server's own files, of misplaced files, and of two sectors
//! at one spot.

use super::content::{SCHOOL, follow_the_guide};
use super::own_files::*;
use crate::support::{Stage, scenario};

async fn check_reads_each_server_s_files_however_they_were_saved(stage: &mut Stage) {
    export(stage).await;
    let (farm, own) = (read(stage, "content/dbd/maps/farm.toml"), "servers/42/dbd/maps/farm.toml");
    for bytes in windows_saves(&farm) {
        write(stage, own, &bytes);
        write(stage, "content/dbd/maps/farm.toml", bytes);
        check_prints(stage, &[&["ok", "files read from servers/42/dbd/maps: 1"]]).await;
    }
    write(stage, own, farm.replace(r#"generators = ["cornfield", "barn", "#, "generators = ["));
    check_prints(stage, &[&["note", "servers/42/dbd/maps", "Too few generator sites"]]).await;
    write(stage, own, farm.replace("basement =", "cellar ="));
    check_prints(stage, &[&["FAIL", own, "line ", "cellar"]]).await;
}
scenario!(check_reads_each_server_s_files_however_they_were_saved, once);

async fn check_refuses_two_sectors_at_one_spot(stage: &mut Stage) {
    follow_the_guide(stage).await;
    check_prints(stage, &[&["ok", "content"]]).await;
    edit(stage, SCHOOL, "at = [1, 1]", "at = [0, 1]");
    check_prints(
        stage,
        &[&["FAIL", "school.toml, line", "`canteen` is at the same spot as `front_lobby`"]],
    )
    .await;
    // An earlier release took this file, so the bot still starts on it.
    stage.restart().await;
}
scenario!(check_refuses_two_sectors_at_one_spot, once);

async fn check_names_each_file_that_lies_where_it_is_not_read(stage: &mut Stage) {
    follow_the_guide(stage).await;
    edit(stage, SCHOOL, r#"ru = "Школа""#, r#"rus = "Школа""#);
    let strays = [
        ["servers/42/dbd/farm.toml", "servers/SERVER_ID/dbd/maps/"],
        ["servers/42/dbd/maps/farm.toml.txt", "end in .toml"],
        ["raid/creatures.toml", "under content/"],
        ["content/raid/creatures/rat.jfif", ".png"],
        ["locale/pt/chat.ftl", "locales/TAG/"],
        ["content/raid/chat.ftl", "locales/TAG/"],
        ["locales/ru/duel.flt", "end in .ftl"],
        ["fonts/Noto/static/bold.ttf", "directly in fonts/"],
        ["fonts/Noto.zip", "unpack it"],
    ];
    for name in strays.map(|[name, _]| name).iter().chain(&["fonts/OFL.txt", "notes.txt"]) {
        write(stage, name, "");
    }
    let (link, real) = (stage.folder().join("content"), stage.folder().join("checkout"));
    std::fs::rename(&link, &real).unwrap();
    std::os::unix::fs::symlink(real, link).unwrap();
    let mut lines = Vec::from_iter(strays.iter().map(|it| &it[..]));
    lines.push(&["school.toml, line", "no folder locales/rus"]);
    let output = check_prints(stage, &lines).await;
    assert_eq!(output.matches("is not read").count(), strays.len(), "{output}");
}
scenario!(check_names_each_file_that_lies_where_it_is_not_read, once);
