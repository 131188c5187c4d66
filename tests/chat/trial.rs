//! Trials from the lobby to the result card.

use super::table::*;
use super::tavern::*;
use crate::support::{Message, Platform, Stage, scenario};

const NAMES: [&str; 5] = ["Ann", "Bo", "Cy", "Di", "Ed"];

async fn five_humans_play_and_the_channel_sees_no_secret(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let table = Table::seat(stage, &tavern, 5).await;
    table.start(stage, "No clock").await;
    let first = stage.current(&table.board);
    assert!(!NAMES.iter().any(|name| first.text.contains(name)), "the killer has not entered");
    let mut killers = 0;
    for player in &table.players {
        let view = table.sees(stage, player, "your order").await;
        assert_ne!(view.picture().png, first.picture().png);
        killers += usize::from(view.text.to_lowercase().contains("you are the killer"));
    }
    assert_eq!(killers, 1);

    let last_round = std::cell::Cell::new(1);
    let watch = |board: &Message| {
        assert!(prompt(board).is_none() && !is_asking(board), "{board:?}");
        last_round.set(if is_result(board) { last_round.get() } else { round(board) });
        is_result(board)
    };
    let result = table.play_until(stage, &table.players, watch).await;
    // A round pauses twice for each hooking, and a down with no hooking is rare.
    assert!(result.edits - first.edits <= 2 * last_round.get(), "a prompt costs at most one edit");
    all_delivered(stage).await;
    let shown = stage.user("Onlooker").messages(table.group);
    assert_eq!(shown.len(), 3, "the welcome, the board and the news");
    let public_calls = stage.calls().into_iter().filter(|call| {
        call.name.contains("/channels/") || call.body["chat_id"].to_string().contains('-')
    });
    assert!(!public_calls.into_iter().any(|call| call.body.to_string().contains("\"p:")));
    assert_eq!(ai_moves(stage).await, 0);

    for player in &table.players {
        stage.wait_for("their result", || table.view(stage, player).filter(is_result)).await;
    }
    assert!(
        stage
            .json("SELECT data FROM profiles")
            .await
            .iter()
            .any(|it| it["earned"].as_u64() > Some(0))
    );
    let stats = tavern.ann.send(table.group, &format!("/dbd stats {}", tavern.bo.mention())).await;
    assert!(stats.text.contains("Bo: ") && stats.text.contains("trials 1"), "{stats:?}");
    assert!(!stats.text.contains("to spend"), "a balance would show who bought an item");
}
scenario!(five_humans_play_and_the_channel_sees_no_secret);

async fn one_human_on_each_side_with_ai_in_the_other_seats(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let table = Table::seat(stage, &tavern, 2).await;
    table.start(stage, "No clock").await;
    let mut roles = Vec::new();
    for player in &table.players {
        roles.push(
            table
                .sees(stage, player, "your order")
                .await
                .text
                .to_lowercase()
                .contains("you are the killer"),
        );
    }
    assert_ne!(roles[0], roles[1]);
    let result = table.play_until(stage, &table.players, is_result).await;

    tavern.bo.tap(&result, "Rematch").await;
    let lobby = tavern.ann.sees_text(table.group, "Invited:").await;
    tavern.ann.tap(&lobby, "Join").await;
    table.sees(stage, &tavern.bo, "Round 1: your order").await;
}
scenario!(one_human_on_each_side_with_ai_in_the_other_seats);

async fn one_person_plays_either_side_at_once(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let (ann, group) = (&tavern.ann, tavern.group);
    ann.send(ann.direct(), "/play").await;
    let is_public = |m: &Message| m.only_for.is_none() && !m.pictures.is_empty();
    let board = posted(ann, group, "/dbd ai killer", is_public).await;
    let table = Table { group, players: vec![ann.clone()], board };
    assert!(
        table
            .sees(stage, ann, "your order")
            .await
            .text
            .to_lowercase()
            .contains("you are the killer")
    );
    table.play_until(stage, &table.players, is_result).await;

    // In a direct chat the one message is the secret view.
    let anya = stage.user("Аня").speaking("ru");
    let mut view =
        posted(&anya, anya.direct(), "/dbd ai survivor easy", |m| prompt(m).is_some()).await;
    while !is_result(&view) {
        assert!(view.text.contains("ваш приказ") && !view.text.ends_with('…'), "{view:?}");
        order(&anya, &view).await;
        let asks_anew = |m: &Message| {
            is_result(m) || (m.text.contains("ваш приказ") && prompt(m) != prompt(&view))
        };
        view = until(stage, &view, "the next round", asks_anew).await;
    }
    assert_eq!(anya.messages(anya.direct()).iter().filter(|m| !m.pictures.is_empty()).count(), 1);
}
scenario!(one_person_plays_either_side_at_once);

async fn orders_survive_a_restart_and_can_be_changed(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let table = Table::seat(stage, &tavern, 2).await;
    table.start(stage, "No clock").await;
    let Tavern { ann, bo, .. } = &tavern;
    let theirs = table.sees(stage, bo, "your order").await;
    order(ann, &table.sees(stage, ann, "your order").await).await;
    let given = table.sees(stage, ann, "waiting for the others").await;
    assert!(given.rows[0][0].label.starts_with('✓'));

    ann.tap(&given, "Elsewhere").await;
    let rest = until(stage, &given, "the other orders", |m| m.has_button("Back")).await;
    order(ann, &rest).await;
    until(stage, &rest, "the first page", |m| m.has_button("Elsewhere") && !m.has_button("✓"))
        .await;
    all_delivered(stage).await;
    assert_eq!(stage.current(&theirs).edits, theirs.edits, "her taps change nothing of his");

    stage.restart().await;
    order(bo, &theirs).await;
    until(stage, &table.board, "the round to resolve", |m| round(m) > 1).await;
    assert_eq!(human_moves(stage).await, 3);
    assert!(
        ann.tap_data(&given, &given.rows[0][0].data)
            .await
            .sent
            .words()
            .await
            .text
            .contains("earlier move")
    );
}
scenario!(orders_survive_a_restart_and_can_be_changed);

async fn a_full_lobby_starts_after_sixty_seconds_unless_someone_leaves(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let table = Table::seat(stage, &tavern, 5).await;
    let counting = |m: &Message| m.text.contains("starts by itself");
    assert!(until(stage, &table.board, "the countdown", counting).await.text.contains("5 of 5"));
    let left = "SELECT wake_at - touched_at FROM matches";
    assert!((1..=60_000).contains(&stage.number(left).await));
    let late = stage.user("Flo").send(table.group, "/dbd join").await;
    assert!(late.text.contains("Every seat is taken"), "{late:?}");

    tavern.bo.tap(&table.board, "Leave").await;
    until(stage, &table.board, "the countdown to stop", |m| !counting(m)).await;
    tavern.bo.begin_send(table.group, "/dbd join");
    until(stage, &table.board, "the countdown", counting).await;
    assert_eq!(stage.number(left).await, 60_000);
    pass(stage, 66).await;
    for player in &table.players {
        table.sees(stage, player, "Round 1").await;
    }
}
scenario!(a_full_lobby_starts_after_sixty_seconds_unless_someone_leaves);

async fn friends_can_ask_for_an_ai_killer_and_one_who_leaves_is_replaced(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let table = Table::seat(stage, &tavern, 2).await;
    let Tavern { ann, bo, group, .. } = &tavern;
    ann.tap(&table.board, "Killer: one of us").await;
    table.start(stage, "No clock").await;
    for player in [ann, bo] {
        assert!(
            table.sees(stage, player, "your order").await.has_button("Come"),
            "only survivors signal"
        );
    }
    let view = table.view(stage, bo).unwrap();
    bo.tap(&bo.send(*group, "/dbd leave").await.message(), "Leave").await;
    until(stage, &view, "the secrets to go", |m| m.deleted || m.pictures.is_empty()).await;
    table.sees(stage, ann, "Bo has left").await;
    table.play_until(stage, &table.players[..1], is_result).await;
    assert_eq!(stage.number("SELECT COUNT(*) FROM results").await, 2);
}
scenario!(friends_can_ask_for_an_ai_killer_and_one_who_leaves_is_replaced);

async fn perks_are_picked_in_private_and_brought_to_the_next_trial(stage: &mut Stage) {
    let Tavern { group, bo, .. } = &Tavern::open(stage).await;
    let mut menu = bo.send(*group, "/dbd perks").await.message();
    if stage.platform() == Platform::Telegram {
        assert!(!menu.text.contains('✓'));
        menu = bo.tap(&menu, "Open it").await.message();
    }
    assert_eq!(menu.buttons().filter(|it| it.label.starts_with('✓')).count(), 4);
    if stage.platform() == Platform::Discord {
        bo.pick(&menu, &["Dead Hard", "Kindred", "Resilience", "Sprint Burst"]).await;
    } else {
        bo.tap(&menu, "Dead Hard").await;
        bo.tap(&stage.changed(&menu).await, "Take Dead Hard").await;
    }
    let menu = until(stage, &menu, "the pick", |m| m.has_button("✓ Dead Hard")).await;
    bo.tap(&menu, "Killer perks").await;
    let menu = until(stage, &menu, "the killer's page", |m| m.has_button("Hoarder")).await;
    assert!(menu.text.contains("Hoarder: ") && !menu.text.ends_with('…'));
    bo.tap(&menu, "Item").await;
    let menu = until(stage, &menu, "the items", |m| m.text.contains("0 bloodpoints")).await;
    bo.tap(&menu, "Toolbox").await;
    until(stage, &menu, "the pick", |m| m.has_button("✓ Toolbox")).await;

    stage
        .sql(r#"UPDATE profiles SET data = REPLACE(data, '"bloodpoints":0', '"bloodpoints":9000')"#)
        .await;
    bo.send(bo.direct(), "/textmode on").await;
    let view = posted(bo, bo.direct(), "/dbd ai survivor", is_asking).await;
    assert!(view.text.contains("Dead Hard") && view.text.contains("Toolbox"), "{view:?}");
    assert!(bo.send(*group, "/dbd stats").await.text.contains("6000 to spend"));
}
scenario!(perks_are_picked_in_private_and_brought_to_the_next_trial);

async fn help_teaches_the_trial_in_one_screen(stage: &mut Stage) {
    for user in [stage.user("Bo"), stage.user("Аня").speaking("ru")] {
        let lesson = user.send(user.direct(), "/help dbd").await.message();
        assert!(
            lesson.picture().size().is_some() && lesson.text.contains("/dbd perks"),
            "{lesson:?}"
        );
    }
}
scenario!(help_teaches_the_trial_in_one_screen);

async fn a_trial_that_everyone_leaves_ends_in_a_card_with_a_rematch(stage: &mut Stage) {
    let ann = stage.user("Ann");
    posted(&ann, ann.direct(), "/dbd ai", is_asking).await;
    ann.tap(&ann.send(ann.direct(), "/leave").await.message(), "Leave").await;
    let card = ann.sees(ann.direct(), "the card", is_result).await;
    assert!(card.text.contains("Everyone has left") && card.text.contains("Ann: "), "{card:?}");
    assert!(!card.has_button("Replay"), "{card:?}");
    ann.tap(&card, "Rematch").await;
    ann.sees(ann.direct(), "a new trial", |m| m.id > card.id && is_asking(m)).await;
}
scenario!(a_trial_that_everyone_leaves_ends_in_a_card_with_a_rematch);
