//! Matches with players on Discord and on Telegram.

use super::codes::{join_line, lobby_in};
use super::party::gather;
use super::table::*;
use super::tavern::*;
use crate::support::{Chat, Message, Stage, StandIn, User, scenario};

/// Ann's server on Discord, and a group on Telegram with Tia and Uri in it.
pub struct Shores {
    pub tavern: Tavern,
    pub group: Chat,
    pub tia: User,
    pub uri: User,
}

impl Shores {
    pub async fn open(stage: &Stage) -> Self {
        let telegram = stage.telegram();
        let (tia, uri) = (telegram.user("Tia").admin(), telegram.user("Uri"));
        let group = telegram.group("Harbour");
        telegram.add_bot(group, &tia);
        tia.sees_button(group, "Play").await;
        Self { tavern: Tavern::open(stage).await, group, tia, uri }
    }

    /// Ann against Tia, each in their own shared chat. Returns both boards.
    pub async fn duel(&self, stage: &Stage, pace: &str) -> [Message; 2] {
        let (ann, home) = (&self.tavern.ann, self.tavern.lobby().await);
        let away = lobby_in(&self.tia, self.group, &join_line(&home).to_lowercase()).await;
        ann.tap(&home, pace).await;
        ann.tap(&home, "Start").await;
        let has_begun = |m: &Message| !m.pictures.is_empty();
        let away = until(stage.telegram(), &away, "the first turn", has_begun).await;
        [until(stage, &home, "the first turn", has_begun).await, away]
    }

    /// Returns both result cards.
    pub async fn play_out(&self, stage: &Stage, mut boards: [Message; 2]) -> [Message; 2] {
        let sides: [(&StandIn, _); 2] = [(stage, &self.tavern.ann), (stage.telegram(), &self.tia)];
        while !is_result(&boards[0]) {
            let mover = usize::from(boards[0].text.starts_with("Tia"));
            let other = 1 - mover;
            boards[mover] = make_move(sides[mover].0, sides[mover].1, &boards[mover]).await;
            boards[other] = next_prompt(sides[other].0, &boards[other]).await;
        }
        boards
    }
}

async fn a_duel_and_a_trial_are_played_to_the_end_from_both_platforms(stage: &mut Stage) {
    let shores = Shores::open(stage).await;
    let Shores { tavern: Tavern { ann, group: channel, .. }, group, tia, uri } = &shores;
    let telegram = stage.telegram();
    shores.tavern.set("duel.health 20").await;
    let boards = shores.duel(stage, "No clock").await;
    let [home, away] = shores.play_out(stage, boards).await;
    assert_eq!(home.text.lines().next(), away.text.lines().next());
    assert!(away.text.contains("Custom rules"), "the home server's settings apply: {away:?}");

    // A Discord channel, a Telegram group and a direct chat on each.
    let (cy, val) = (stage.user("Cy"), telegram.user("Val"));
    let lobby = lobby_in(ann, *channel, "/dbd").await;
    let line = join_line(&lobby);
    let board = lobby_in(tia, *group, &line).await;
    assert!(board.text.contains(&line.replace("/join", "/join@turnstone_bot")), "{board:?}");
    all_delivered(stage).await;
    tia.tap(&board, "My view").await;
    let link = uri.tap(&board, "Join").await.link.unwrap();
    all_delivered(stage).await;
    uri.follow(&link).await;
    lobby_in(&cy, cy.direct(), &line).await;
    lobby_in(&val, val.direct(), &line).await;
    let here = Table { group: *channel, players: vec![ann.clone()], board: lobby };
    let there = Table { group: *group, players: vec![tia.clone(), uri.clone(), val], board };
    here.start(stage, "No clock").await;
    let apart = Table { group: cy.direct(), players: vec![cy], board: here.board.clone() };
    let tables: [(&StandIn, _); 3] = [(stage, &here), (stage, &apart), (telegram, &there)];

    let mut killers = 0;
    for (platform, table) in tables {
        for player in &table.players {
            let view = table.sees(platform, player, "your order").await;
            killers += usize::from(view.text.to_lowercase().contains("you are the killer"));
        }
    }
    assert_eq!(killers, 1);
    let is_over = |board: &Message| {
        assert!(prompt(board).is_none() && !is_asking(board), "{board:?}");
        is_result(board)
    };
    let playing =
        tables.map(|(platform, table)| table.play_until(platform, &table.players, is_over));
    futures::future::join_all(playing).await;
    for (platform, table) in tables {
        for player in &table.players {
            platform.wait_for("a result", || table.view(platform, player).filter(is_result)).await;
        }
    }
    assert_eq!(stage.number("SELECT COUNT(*) FROM results WHERE game = 'dbd'").await, 5);
    assert_eq!(ai_moves(stage).await, 0);
}
scenario!(a_duel_and_a_trial_are_played_to_the_end_from_both_platforms, across);

async fn reminders_the_board_and_a_rematch_come_to_each_player_s_own_chat(stage: &mut Stage) {
    let shores = Shores::open(stage).await;
    let Shores { tavern: Tavern { ann, group: channel, .. }, group, tia, uri } = &shores;
    shores.tavern.set("duel.health 999").await;
    let [mut home, away] = shores.duel(stage, "Slow").await;
    while home.text.starts_with("Ann") {
        home = make_move(stage, ann, &home).await;
    }
    clock_started(stage).await;
    all_delivered(stage).await;
    pass(stage, 13 * 60 * 60).await;
    assert_eq!(tia.sees_text(*group, "half of your time").await.pings, ["Tia"]);
    assert!(ann.messages(*channel).iter().all(|message| message.pings.is_empty()));

    let again = posted(uri, *group, "/board", is_playable).await;
    until(stage.telegram(), &away, "the old board to go", |m| m.deleted).await;
    assert!(uri.tap(&again, swaps(&again)[0]).await.text.contains("not in this match"));
    skip_first_turns(stage).await;
    tia.tap(&tia.send(*group, "/leave").await.message(), "Leave").await;
    let result = until(stage.telegram(), &again, "the result", is_result).await;

    tia.tap(&result, "Rematch").await;
    let lobby = ann.sees_text(*channel, "Invited:").await;
    assert_eq!(lobby.pings, ["Ann"]);
    let away = tia.sees_text(*group, "Invited: Ann").await;
    assert!(uri.tap(&away, "Join").await.text.contains("kept for someone else"));
    ann.tap(&lobby, "Join").await;
    until(stage.telegram(), &away, "the rematch", is_playable).await;
}
scenario!(reminders_the_board_and_a_rematch_come_to_each_player_s_own_chat, across);

async fn a_party_comes_along_and_each_chat_keeps_its_language(stage: &mut Stage) {
    let Shores { tavern, group, tia, uri } = &Shores::open(stage).await;
    gather(tia, *group, &[uri]).await;
    tia.send(*group, "/admin set language ru").await;
    tavern.set("threads on").await;
    let lobby = lobby_in(&tavern.ann, tavern.group, "/dbd").await;
    let away = posted(tia, *group, &join_line(&lobby), |m| m.text.contains("3 из 5")).await;
    until(stage, &lobby, "the party", |m| m.text.contains("• Tia\n• Uri")).await;

    tia.tap(&away, "Мой").await;
    tavern.ann.tap(&lobby, "Slow").await;
    tavern.ann.tap(&lobby, "Start").await;
    // He has never opened the direct chat, and is told so where he joined.
    let notice = uri.sees(*group, "a notice", |m| m.pings == ["Uri"] && m.id > away.id).await;
    uri.tap(&notice, "Мой").await;
    until(stage, &lobby, "the signpost", |m| m.text.contains("in the thread")).await;
    until(stage.telegram(), &away, "the board", |m| !m.pictures.is_empty()).await;
    tia.sees_text(tia.direct(), "your order").await;
    uri.sees_text(uri.direct(), "your order").await;
}
scenario!(a_party_comes_along_and_each_chat_keeps_its_language, across);

async fn a_team_has_its_panels_and_its_pause_on_each_platform(stage: &mut Stage) {
    let Shores { tavern: Tavern { ann, group: channel, .. }, group, tia, uri } =
        &Shores::open(stage).await;
    let home = lobby_in(tia, tia.direct(), "/launch").await;
    let line = join_line(&home);
    let here = Table {
        group: *channel,
        players: vec![ann.clone()],
        board: lobby_in(ann, *channel, &line).await,
    };
    uri.send(uri.direct(), "/play").await;
    let there = Table {
        group: *group,
        players: vec![uri.clone()],
        board: lobby_in(uri, *group, &line).await,
    };
    tia.tap(&home, "Slow").await;
    tia.tap(&home, "Start").await;
    order(ann, &here.sees(stage, ann, "your pick").await).await;
    order(uri, &there.sees(stage.telegram(), uri, "your pick").await).await;
    let is_hers = |m: &Message| m.text.contains("⏳ Tia  ✅ Ann  ✅ Uri");
    let board = until(stage, &here.board, "their answers", is_hers).await;

    assert!(ann.tap(&board, "Pause").await.text.contains("Only the host"));
    tia.tap(&until(stage.telegram(), &home, "their answers", is_hers).await, "Pause").await;
    until(stage, &here.board, "the pause", |m| m.text.contains("Paused")).await;
    uri.tap(&uri.sees_button(*group, "I'm back").await, "I'm back").await;
    until(stage, &here.board, "the raid to go on", |m| !m.text.contains("Paused")).await;
}
scenario!(a_team_has_its_panels_and_its_pause_on_each_platform, across);
