//! Languages, text mode, and names.

use super::tavern::*;
use crate::support::{Platform, Stage, scenario};

async fn shared_messages_follow_the_server_and_private_ones_the_player(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    let english = tavern.solo().await;
    let anya = stage.user("Аня").speaking("ru");
    let intrude =
        async |user: &crate::support::User| user.tap(&english, swaps(&english)[0]).await.text;
    assert!(intrude(&anya).await.contains("Вас нет в этой партии"));
    assert!(bo.send(*group, "/language ru").await.text.contains("Русский"));
    assert!(intrude(bo).await.contains("Вас нет"));
    bo.send(*group, "/language auto").await;
    assert!(intrude(bo).await.contains("not in this match"));

    tavern.set("language ru").await;
    assert!(posted(bo, *group, "/duel", |m| !m.rows.is_empty()).await.has_button("Начать"));
    let mut russian = posted(&anya, *group, "/duel ai", is_playable).await;
    assert!(
        russian.text.starts_with("Ходит Аня · 👤 Аня") && russian.has_button("Сдаться"),
        "{russian:?}"
    );
    let kept = make_move(stage, ann, &english).await;
    assert!(kept.has_button("Resign"), "a solo board is in its player's language");
    while !is_result(&russian) {
        russian = make_move(stage, &anya, &russian).await;
    }
    assert!(russian.text.contains("Побеждает") && russian.has_button("Реванш"));
    assert!(posted(&anya, anya.direct(), "/duel ai", is_playable).await.has_button("Сдаться"));
}
scenario!(shared_messages_follow_the_server_and_private_ones_the_player);

async fn text_mode_is_enough_to_play_from(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let Tavern { group, ann, .. } = &tavern;
    let drawn = tavern.solo().await;
    if stage.platform() == Platform::Discord {
        assert!(drawn.picture().alt.as_ref().unwrap().contains("Rows, A to F"));
    }
    assert!(ann.send(*group, "/textmode").await.text.contains("is on"));
    let text = ann.sees(*group, "a text board", |m| is_playable(m) && m.pictures.is_empty()).await;
    assert!(text.text.contains("/100") && text.text.lines().count() > 9, "{text:?}");
    assert!(make_move(stage, ann, &text).await.pictures.is_empty());
    assert!(ann.send(*group, "/help duel").await.message().pictures.is_empty());

    let mixed = tavern.pair(stage).await;
    assert!(
        mixed.picture().size().is_some() && mixed.text.contains("/100"),
        "Bo keeps his picture"
    );
    ann.send(*group, "/textmode off").await;
    until(stage, &text, "the picture", |now| !now.pictures.is_empty()).await;
}
scenario!(text_mode_is_enough_to_play_from);

async fn a_name_stays_text(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let ann = tavern.ann.mention();
    let names = [
        "@everyone <@1> **x** `y`",
        &ann,
        "<b>&amp;</b> [a](http://b.co)",
        "evil.com /leave",
        "'; DROP TABLE--",
        "山田太郎😀",
    ];
    for name in names {
        let user = stage.user(name).without_username();
        let lobby = posted(&user, tavern.group, "/duel", |m| m.has_button("Start")).await;
        user.tap(&lobby, "Start").await;
        for message in [lobby.clone(), until(stage, &lobby, "the board", is_playable).await] {
            assert!(message.text.replace('\u{2060}', "").contains(name), "{name}: {message:?}");
            assert!(message.mentions.is_empty() && message.links.is_empty(), "{name}: {message:?}");
        }
    }
    for (name, shown) in [("\u{3164}\u{202e}", "Player "), (&"Я".repeat(64), "ЯЯ…")] {
        let user = stage.user(name).without_username();
        let board = posted(&user, tavern.group, "/duel ai", is_playable).await;
        assert!(
            board.text.contains(shown)
                || stage.platform() == Platform::Discord && board.text.starts_with("user")
        );
    }
}
scenario!(a_name_stays_text);
