//! Chats that get a new id, and chats that the bot loses.

use super::clocks::{DAY, slow_pair};
use super::codes::{join_line, lobby_in};
use super::party::gather;
use super::tavern::*;
use crate::support::{Permission, Platform, Stage, scenario};

async fn a_group_that_becomes_a_supergroup_keeps_everything(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let Tavern { ann, bo, .. } = &tavern;
    let (mut group, cy, di) = (tavern.group, stage.user("Cy"), stage.user("Di"));
    let solo = tavern.solo().await;
    ann.tap(&ann.ask(group, "/leave").await.message(), "Leave").await;
    until(stage, &solo, "the result", is_result).await;
    let mut board = slow_pair(stage, &tavern).await;
    gather(ann, group, &[bo]).await;
    di.ask(group, "/notify").await;
    super::bans::ban(ann, group, &di).await;
    let abroad = lobby_in(&di, di.direct(), "/dbd").await;
    lobby_in(&cy, group, &join_line(&abroad)).await;
    let (community, place) = (stage.community(group), format!("telegram:{}:", group.id));
    stage
        .sql(&format!("INSERT INTO settings VALUES ('{community}', 'moderators', '{place}')"))
        .await;

    for news in ["in the old chat", "in the new chat", "in an error"] {
        all_delivered(stage).await;
        let (old, new) = (group, stage.upgrade(group));
        // The bot meets the new chat before it hears of the change.
        ann.ask(new, "/admin set duel.health 777").await;
        match news {
            "in the old chat" => stage.announce_upgrade(old, ann),
            "in the new chat" => stage.announce_upgrade(new, ann),
            _ => _ = tavern.sides(&board).0.tap(&board, swaps(&board)[0]).await,
        }
        (group, board) = (new, ann.sees(new, news, is_playable).await);
        cy.sees_button(new, "Start").await;
        stage.announce_upgrade(old, ann);
        stage.announce_upgrade(new, ann);
        board = make_move(stage, tavern.sides(&board).0, &board).await;
        let rows = stage.dump().await;
        let stale = |row: &&String| row.contains(&old.id.to_string());
        assert_eq!(rows.iter().filter(stale).count(), 1, "only the emptied community: {rows:#?}");
    }
    assert_eq!(ann.messages(group).iter().filter(|it| is_playable(it)).count(), 1);
    assert!(di.ask(group, "/duel").await.text.contains("banned"));
    assert!(ann.ask(group, "/admin get duel.health").await.text.contains("= 777"));
    assert!(ann.ask(group, "/top duel server").await.text.contains("Ann — "));
    assert!(ann.ask(group, "/admin matches").await.text.contains("finished"));
    let moderators = stage.sql("SELECT value FROM settings WHERE key = 'moderators'").await;
    assert_eq!(moderators, [[format!("telegram:{}:", group.id)]]);
    assert!(lobby_in(ann, group, "/raid").await.text.contains("Bo"), "the party sits together");
}
scenario!(a_group_that_becomes_a_supergroup_keeps_everything, on = [telegram]);

async fn paused(stage: &Stage) {
    eventually("the pause", async || {
        stage.count_matches(|it| has_seat(it, "stranded", true)).await > 0
    })
    .await;
    all_delivered(stage).await;
}

async fn a_lost_chat_pauses_its_match_until_the_bot_is_back(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    tavern.set("duel.turn_seconds 600").await;
    let first = tavern.pair(stage).await;
    clock_started(stage).await;
    stage.remove_bot(*group, ann);
    paused(stage).await;
    assert_eq!(stage.number("SELECT COUNT(*) FROM seats WHERE live").await, 0);
    pass(stage, DAY).await;
    let elsewhere = posted(bo, bo.direct(), "/duel ai", is_playable).await;
    make_move(stage, bo, &elsewhere).await;

    stage.add_bot(*group, ann);
    let mut board =
        ann.sees(*group, "a new board", |m| m.id != first.id && m.text.contains('⏳')).await;
    assert_eq!(prompt(&board), prompt(&first), "nobody has missed a turn");
    assert_eq!(stage.number("SELECT COUNT(*) FROM seats WHERE live").await, 2);

    // Nothing tells the bot of this until a board is refused.
    all_delivered(stage).await;
    stage.revoke(*group, Permission::View);
    tavern.sides(&board).0.tap(&board, swaps(&board)[0]).await;
    paused(stage).await;
    stage.grant(*group, Permission::View);
    board = posted(bo, *group, "/board", |m| is_playable(m) && m.text.contains('⏳')).await;
    make_move(stage, tavern.sides(&board).0, &board).await;
}
scenario!(a_lost_chat_pauses_its_match_until_the_bot_is_back);

async fn a_match_stays_in_its_topic_and_outlives_it(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    let topic = stage.topic(*group, "Games");
    let lobby = lobby_in(ann, topic, "/duel").await;
    bo.tap(&lobby, "Join").await;
    ann.tap(&lobby, "Slow").await;
    ann.tap(&lobby, "Start").await;
    let board = until(stage, &lobby, "the first turn", is_playable).await;
    let board = make_move(stage, tavern.sides(&board).0, &board).await;
    assert!(bo.ask(*group, "/board").await.text.contains("in another chat"));
    assert!(!ann.messages(*group).iter().any(is_playable));

    clock_started(stage).await;
    stage.delete_topic(topic);
    if stage.platform() == Platform::Telegram {
        // There the bot finds out when its reminder is refused.
        pass(stage, DAY / 2 + 60).await;
    }
    paused(stage).await;
    let moved = posted(bo, *group, "/board", |m| is_playable(m) && m.text.contains('⏳')).await;
    assert_eq!(prompt(&moved), prompt(&board));
    make_move(stage, tavern.sides(&moved).0, &moved).await;

    if stage.platform() == Platform::Discord {
        tavern.set("threads on").await;
        let lobby = tavern.lobby().await;
        bo.tap(&lobby, "Join").await;
        ann.tap(&lobby, "Start").await;
        let thread = stage.wait_for("its thread", || stage.thread_of(&lobby)).await;
        let board = ann.sees(thread, "the board", is_playable).await;
        all_delivered(stage).await;
        stage.delete_topic(thread);
        ann.sees(*group, "it in the channel", |m| prompt(m) == prompt(&board)).await;
    }
}
scenario!(a_match_stays_in_its_topic_and_outlives_it);
