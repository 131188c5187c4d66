//! A player's data: getting it, and having it deleted.

use serde_json::Value;

use super::codes::{join_line, lobby_in};
use super::link::link;
use super::party::gather;
use super::table::*;
use super::tavern::*;
use super::two_platforms::Shores;
use crate::support::{Engine, Message, Pacing, Platform, Stage, discord, scenario};

async fn mydata_is_a_private_file_with_nothing_of_anyone_else(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let (ann, bo) = (&tavern.ann, &tavern.bo);
    let table = Table::seat(stage, &tavern, 2).await;
    table.start(stage, "No clock").await;
    order(bo, &table.sees(stage, bo, "your order").await).await;

    let mut files = Vec::new();
    for user in [ann, bo] {
        let mut card = user.begin_send(tavern.group, "/mydata").words().await.message();
        if stage.platform() == Platform::Telegram {
            assert!(card.files.is_empty());
            card = user.begin_tap(&card, "Open it").words().await.message();
        }
        assert!(card.only_for == Some(user.id) || card.chat == user.direct());
        assert_eq!(card.file().name, "turnstone-data.json");
        files.push(serde_json::from_slice::<Value>(&card.file().bytes).unwrap());
    }
    let (hers, text) = (&files[0], files[0].to_string());
    assert_eq!(hers["players"][0]["name"], "Ann");
    assert_eq!(hers["players"][0]["text_mode"], false);
    assert_eq!(hers["accounts"][0]["user_id"], ann.id.to_string());
    assert_eq!(hers["profiles"][0]["data"]["bloodpoints"], 0);
    let moves = |file: &Value| file["matches"][0]["seats"][0]["moves"].as_array().map(Vec::len);
    assert_eq!((moves(hers), moves(&files[1])), (Some(0), Some(1)));
    for secret in ["Bo", &bo.id.to_string(), "seed", discord::INTERACTION_TOKEN_PREFIX] {
        assert!(!text.contains(secret), "{secret} is in {text}");
    }
}
scenario!(mydata_is_a_private_file_with_nothing_of_anyone_else);

async fn forget_leaves_no_trace_and_other_players_matches_stay_whole(stage: &mut Stage) {
    let Shores { tavern, group, tia, uri } = &Shores::open(stage).await;
    let (Tavern { ann, bo, group: channel, .. }, telegram) = (tavern, stage.telegram());
    let (zed, twin) = (&telegram.user("Zedekiah"), &stage.user("Zebulon"));
    // A seat is kept for his @name before the bot has met him.
    let challenge = lobby_in(tia, *group, &format!("/duel {}", zed.mention())).await;

    // A finished duel in his direct chat, stored as an older release would have.
    let home = lobby_in(zed, zed.direct(), "/duel").await;
    lobby_in(bo, *channel, &join_line(&home)).await;
    zed.tap(&home, "Start").await;
    skip_first_turns(stage).await;
    bo.tap(&bo.send(*channel, "/leave").await.message(), "Leave").await;
    let result = bo.sees(*channel, "the result", is_result).await;
    stage.sql("DELETE FROM appearances; UPDATE matches SET has_appearances = FALSE").await;

    // A lobby that he opened and left, a match alone, a running trial, a party and a ping.
    let left = lobby_in(zed, zed.direct(), "/dbd").await;
    lobby_in(uri, uri.direct(), &join_line(&left)).await;
    zed.tap(&left, "Leave").await;
    posted(twin, twin.direct(), "/duel ai", is_playable).await;
    let board = lobby_in(ann, *channel, "/dbd").await;
    twin.tap(&board, "Join").await;
    let table = Table { group: *channel, players: vec![ann.clone()], board };
    table.start(stage, "No clock").await;
    gather(zed, *group, &[tia, uri]).await;
    zed.send(*group, "/notify").await;
    link(zed, twin).await;

    let traces = [zed, twin].map(|user| {
        [user.id.to_string(), user.direct().id.to_string(), user.mention()[1..].to_owned()]
    });
    let mut traces = [&traces.concat()[..], &["Zedekiah".into(), "Zebulon".into()]].concat();
    traces.push(stage.number("SELECT id FROM players WHERE name = 'Zedekiah'").await.to_string());
    let asked = zed.send(*group, "/forget").await.message();
    assert!(uri.tap(&asked, "Delete everything").await.text.contains("someone else"));
    assert!(stage.dump().await.iter().any(|row| row.contains("Zedekiah")));
    zed.tap(&asked, "Delete everything").await;
    until(telegram, &asked, "the answer", |m| m.text.contains("all deleted")).await;
    assert!(zed.tap(&asked, "Delete everything").await.text.contains("Nothing is stored"));
    all_delivered(stage).await;
    for row in stage.dump().await {
        assert!(!traces.iter().any(|trace| row.contains(trace)), "{row}");
    }

    until(telegram, &challenge, "a locked lobby", |m| m.text.contains("is locked")).await;
    assert!(uri.send(*group, "/party").await.text.contains("Tia (leader)\n• Uri"));
    table.sees(stage, ann, "Former player has left").await;
    table.play_until(stage, &table.players, is_result).await;
    assert!(ann.send(*channel, "/dbd stats").await.text.contains("out of 1"));
    assert_eq!(stage.number("SELECT COUNT(*) FROM results").await, 2, "Ann's and Bo's");

    // The finished duel can still be drawn, and played again.
    let redraw =
        "INSERT INTO posts (id, match_id, purpose, platform, chat, topic, direct, dirty_since)";
    let duel = "FROM results WHERE game = 'duel'";
    stage
        .sql(&format!(
            "{redraw} SELECT 1, match_id, 'board', 'discord', '{}', '', FALSE, 0 {duel}",
            channel.id
        ))
        .await;
    bo.tap(&result, "Rematch").await;
    let lobby = bo.sees_text(*channel, "Not everyone from the last match").await;
    assert!(lobby.has_button("Join"), "the AI is not seated unasked: {lobby:?}");
    let is_redrawn = |m: &Message| m.text.contains("Former player wins") && !m.pictures.is_empty();
    bo.sees(*channel, "the old result", is_redrawn).await;
}
scenario!(forget_leaves_no_trace_and_other_players_matches_stay_whole, across);

async fn mydata_names_no_other_member_of_a_party(stage: &mut Stage) {
    let Tavern { group, ann, bo, .. } = &Tavern::open(stage).await;
    let cy = &stage.user("Cy");
    gather(ann, *group, &[bo]).await;
    cy.ask(*group, "/party").await;
    let invitation = format!("/party invite {}", cy.mention());
    posted(ann, *group, &invitation, |m| m.has_button("Accept")).await;
    for (user, name) in [(ann, "Ann"), (bo, "Bo"), (cy, "Cy")] {
        let card = user.ask(user.direct(), "/mydata").await.message();
        let text = String::from_utf8_lossy(&card.file().bytes).into_owned();
        assert!(text.contains("position") || text.contains("received"), "{text}");
        for other in stage.sql(&format!("SELECT id FROM players WHERE name <> '{name}'")).await {
            assert!(!text.contains(&other[0].to_string()), "{name}: {text}");
        }
    }
}
scenario!(mydata_names_no_other_member_of_a_party);

async fn forget_and_stop(stage: &mut Stage) {
    let Tavern { group, .. } = &Tavern::open(stage).await;
    for (name, is_killed) in [("Zedekiah", false), ("Zebulon", true)] {
        let user = stage.user(name);
        user.ask(*group, "/textmode on").await;
        posted(&user, user.direct(), "/duel ai", is_playable).await;
        all_delivered(stage).await;
        super::bans::forget(stage, &user).await;
        all_delivered(stage).await;
        if is_killed {
            stage.restart().await;
        } else {
            stage.terminate().await;
        }
        for file in ["turnstone.db", "turnstone.db-wal"] {
            let bytes = std::fs::read(stage.folder().join(file)).unwrap_or_default();
            let bytes = String::from_utf8_lossy(&bytes).to_lowercase();
            for trace in [name.to_lowercase(), user.id.to_string()] {
                assert!(!bytes.contains(&trace), "{trace} is in {file}");
            }
        }
        if !is_killed {
            stage.start().await;
        }
    }
}

#[test]
fn a_forgotten_player_is_not_in_the_bytes_of_the_sqlite_file() {
    Stage::run(Platform::Telegram, Engine::Sqlite, Pacing::Off, forget_and_stop);
}
