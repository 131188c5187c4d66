//! Joining a lobby by its code.

use super::table::is_asking;
use super::tavern::*;
use crate::support::{Chat, Message, Stage, User, scenario};

/// The command that a lobby shows, without the bot's name.
pub fn join_line(lobby: &Message) -> String {
    let shown = lobby.text.lines().find_map(|line| line.split_once("/join"));
    let (_, rest) = shown.unwrap_or_else(|| panic!("no code on {lobby:?}"));
    format!("/join {}", rest.rsplit(' ').next().unwrap())
}

/// Types a command that posts a lobby in this chat.
pub async fn lobby_in(user: &User, chat: Chat, command: &str) -> Message {
    posted(user, chat, command, |m| m.has_button("Start")).await
}

async fn ten_wrong_codes_an_hour_are_all_that_anyone_gets(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let (line, cy) = (join_line(&tavern.lobby().await), stage.user("Cy"));
    for typed in ["/join 123", "/join кодкодко", "/join ' OR 1=1"] {
        assert!(cy.send(cy.direct(), typed).await.text.contains("don't understand"), "{typed}");
    }
    let tries: Vec<_> =
        (10..24).map(|n| cy.begin_send(cy.direct(), &format!("/join AAAAAA{n}"))).collect();
    let mut looked_up = 0;
    for sent in tries {
        looked_up += usize::from(sent.words().await.text.contains("No open lobby"));
    }
    assert_eq!(looked_up, 10);

    // Neither a restart nor starting over as a new player gives more.
    stage.restart().await;
    let question = cy.send(cy.direct(), "/forget").await.message();
    cy.tap(&question, "Delete everything").await;
    assert!(cy.send(cy.direct(), &line).await.text.contains("too many wrong codes"));
    pass(stage, 60 * 60 + 6).await;
    tavern.ann.sees_text(tavern.group, "10 idle minutes").await;
    assert!(cy.send(cy.direct(), &line).await.text.contains("No open lobby"), "it has closed");
    lobby_in(&cy, cy.direct(), &join_line(&tavern.lobby().await)).await;
}
scenario!(ten_wrong_codes_an_hour_are_all_that_anyone_gets, on = [discord]);

async fn the_admins_at_either_end_can_turn_it_off(stage: &mut Stage) {
    let (home, away) = (Tavern::open(stage).await, Tavern::open(stage).await);
    let (lobby, cy) = (lobby_in(&home.ann, home.group, "/dbd").await, stage.user("Cy"));
    let line = join_line(&lobby);
    assert!(
        cy.tap_data(&away.welcome, &lobby.button("Join").unwrap().data)
            .await
            .text
            .contains("another chat")
    );
    away.set("cross_chat off").await;
    assert!(cy.send(away.group, &line).await.text.contains("This server's admins"));
    away.set("cross_chat on").await;

    let visiting = lobby_in(&cy, away.group, &line).await;
    assert!(away.bo.send(away.group, "/join").await.text.contains("lobby, 2 of 5"));
    home.set("cross_chat off").await;
    assert!(away.bo.tap(&visiting, "Join").await.text.contains("that lobby's server"));
    assert!(away.bo.send(away.bo.direct(), &line).await.text.contains("that lobby's server"));
    home.bo.begin_send(home.group, &line);
    until(stage, &lobby, "no code", |m| m.text.contains("3 of 5") && !m.text.contains("/join"))
        .await;

    cy.tap(&visiting, "Leave").await;
    until(stage, &visiting, "the lobby to go with its last player", |m| m.deleted).await;
}
scenario!(the_admins_at_either_end_can_turn_it_off, on = [telegram]);

async fn whoever_left_a_lobby_in_their_direct_chat_sees_nothing_more(stage: &mut Stage) {
    let [ann, bo, cy] = &["Ann", "Bo", "Cy"].map(|name| stage.user(name));
    let home = lobby_in(ann, ann.direct(), "/dbd").await;
    let heir = lobby_in(bo, bo.direct(), &join_line(&home)).await;
    lobby_in(cy, cy.direct(), &join_line(&home)).await;
    ann.tap(&home, "Leave").await;
    bo.tap(&heir, "No clock").await;
    bo.tap(&heir, "Start").await;
    for player in [bo, cy] {
        player.sees(player.direct(), "their view", is_asking).await;
    }
    all_delivered(stage).await;
    assert!(stage.current(&home).deleted && stage.current(&home).pictures.is_empty());
}
scenario!(whoever_left_a_lobby_in_their_direct_chat_sees_nothing_more, on = [telegram]);

async fn two_direct_chats_play_a_duel_and_its_rematch(stage: &mut Stage) {
    let [ann, bo] = &["Ann", "Bo"].map(|name| stage.user(name));
    let home = lobby_in(ann, ann.direct(), "/duel").await;
    lobby_in(bo, bo.direct(), &join_line(&home)).await;
    ann.tap(&home, "No clock").await;
    ann.tap(&home, "Start").await;
    let has_begun = |m: &Message| !m.pictures.is_empty() && !is_result(m);
    let boards = [
        ann.sees(ann.direct(), "a board", has_begun).await,
        bo.sees(bo.direct(), "a board", has_begun).await,
    ];
    assert_eq!(boards.iter().filter(|m| is_playable(m) && m.text.contains("Your move")).count(), 1);

    skip_first_turns(stage).await;
    ann.tap(&ann.send(ann.direct(), "/leave").await.message(), "Leave").await;
    bo.tap(&until(stage, &boards[1], "the result", is_result).await, "Rematch").await;
    ann.tap(&ann.sees_text(ann.direct(), "Invited:").await, "Join").await;
    for (player, old) in [ann, bo].into_iter().zip(&boards) {
        player.sees(player.direct(), "the rematch", |m| m.id > old.id && has_begun(m)).await;
    }
}
scenario!(two_direct_chats_play_a_duel_and_its_rematch);

async fn a_rematch_from_a_direct_chat_keeps_to_the_game_channels(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    let topic = stage.topic(*group, "Games");
    let home = lobby_in(ann, topic, "/duel").await;
    lobby_in(bo, bo.direct(), &join_line(&home)).await;
    ann.tap(&home, "No clock").await;
    ann.tap(&home, "Start").await;
    bo.sees_button(bo.direct(), "Resign").await;
    ann.tap(&ann.send(ann.direct(), "/leave").await.message(), "Leave").await;
    let result = bo.sees(bo.direct(), "the result", is_result).await;

    ann.send(*group, "/admin set channels 42").await;
    assert!(bo.tap(&result, "Rematch").await.text.contains("no longer played"));
    ann.send(topic, "/admin set channels here").await;
    bo.tap(&result, "Rematch").await;
    ann.sees_text(topic, "Invited:").await;
}
scenario!(a_rematch_from_a_direct_chat_keeps_to_the_game_channels);
