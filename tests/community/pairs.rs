//! A Discord server and a Telegram group that play as one.

use super::evening::paired;
use crate::chat::bans::ban;
use crate::chat::tavern::*;
use crate::chat::two_platforms::Shores;
use crate::support::{Chat, Stage, User, scenario};

/// Has `loser` resign the one running match, late enough for that to count, and waits until the
/// season has it.
pub async fn concede(stage: &Stage, loser: &User) {
    let running = "SELECT COUNT(*) FROM matches WHERE phase = 'running'";
    stored(stage, "a running match", running).await;
    skip_first_turns(stage).await;
    loser.tap(&loser.ask(loser.direct(), "/leave").await.message(), "Leave").await;
    let counted = format!("SELECT 1 - ({running}) - COUNT(*) FROM ended_matches");
    stored(stage, "the counted match", &counted).await;
}

async fn top(reader: &User, chat: Chat, words: &str) -> String {
    reader.ask(chat, &format!("/top {words}")).await.text
}

async fn a_pair_shares_lobbies_and_boards_and_each_keeps_its_own_on_parting(stage: &mut Stage) {
    let Shores { tavern, group, tia, uri } = &paired(stage).await;
    let Tavern { ann, bo, group: channel, .. } = tavern;
    for user in [ann, bo, tia, uri] {
        user.ask(user.direct(), "/textmode on").await;
    }
    let lobby = tavern.lobby().await;
    uri.tap(&uri.sees_button(*group, "Join").await, "Join").await;
    ann.tap(&lobby, "Start").await;
    concede(stage, ann).await;
    for (reader, chat) in [(bo, *channel), (tia, *group)] {
        reader.sees_text(chat, "Wins so far: Uri 1 · Ann 0").await;
        assert!(top(reader, chat, "").await.contains("🥇 Uri"));
        let board = top(reader, chat, "duel server alltime").await;
        assert!(board.contains("🥇 Uri") && board.contains("🥈 Ann"), "{board}");
    }

    ban(tia, *group, uri).await;
    let lobby = tavern.lobby().await;
    let theirs = tia.sees(*group, "the new lobby", |m| m.has_button("Join")).await;
    assert!(uri.begin_tap(&theirs, "Join").words().await.text.contains("banned"));
    ban(ann, *channel, bo).await;
    assert!(bo.begin_tap(&lobby, "Join").words().await.text.contains("banned"));
    tia.ask(*group, &format!("/admin unban {}", uri.mention())).await;

    assert!(ann.ask(*channel, "/admin pair ABCDEFGH").await.text.contains("paired already"));
    tia.tap(&tia.ask(*group, "/admin unpair").await.message(), "Unpair").await;
    tia.sees_text(*group, "no longer paired").await;
    for words in ["", "duel server alltime"] {
        let (ours, theirs) = (top(ann, *channel, words).await, top(tia, *group, words).await);
        assert!(!ours.contains("Uri") && theirs.contains("🥇 Uri"), "{ours}\n{theirs}");
        assert!(!theirs.contains("Ann"), "{theirs}");
    }
}
scenario!(a_pair_shares_lobbies_and_boards_and_each_keeps_its_own_on_parting, across);

async fn a_pairing_code_works_once_elsewhere_and_for_15_minutes(stage: &mut Stage) {
    let Tavern { ann, group, .. } = &Tavern::open(stage).await;
    let others = ["Harbour", "Mill"].map(|name| stage.group(name));
    others.iter().for_each(|other| stage.add_bot(*other, ann));
    let offer = async || {
        let text = ann.ask(*group, "/admin pair").await.text;
        text.lines().find(|line| line.starts_with("/admin pair ")).unwrap().to_lowercase()
    };
    let line = offer().await;
    assert!(ann.ask(*group, &line).await.text.contains("from this server"));
    pass(stage, 15 * 60 + 1).await;
    assert!(ann.ask(others[0], &line).await.text.contains("expired"));
    let line = offer().await;
    assert!(ann.ask(others[0], &line).await.text.contains("is paired with"));
    assert!(ann.ask(others[1], &line).await.text.contains("used"));
}
scenario!(a_pairing_code_works_once_elsewhere_and_for_15_minutes);

async fn a_visitors_result_counts_on_the_board_of_her_own_group(stage: &mut Stage) {
    let shores = Shores::open(stage).await;
    let Shores { tavern: Tavern { ann, group: channel, .. }, group, tia, .. } = &shores;
    shores.duel(stage, "No clock").await;
    concede(stage, ann).await;
    for user in [ann, tia] {
        user.ask(user.direct(), "/textmode on").await;
    }
    assert!(top(tia, *group, "duel server alltime").await.contains("🥇 Tia"));
    assert!(!top(ann, *channel, "duel server alltime").await.contains("Tia"));
}
scenario!(a_visitors_result_counts_on_the_board_of_her_own_group, across);
