use std::time::Duration;

use serde_json::{Value, json};
use serenity::all::{ChannelId, CreateAttachment};

use super::discord_client::{outcome, request, row, saying, serenity};
use super::{png, setting};
use crate::support::discord::PLATFORM;
use crate::support::{Chat, Fault, Pacing, Permission};

fn post(chat: Chat) -> String {
    format!("POST /channels/{}/messages", chat.id)
}

#[tokio::test]
async fn uploads_pile_up_unless_attachments_are_listed() {
    let (discord, alice, group) = setting(PLATFORM, Pacing::Off).await;
    let (http, channel) = (serenity(&discord), ChannelId::new(group.id.cast_unsigned()));
    let file = |side| vec![CreateAttachment::bytes(png(side, side), "board.png")];
    let mut body = saying("Board");
    let id = http.send_message(channel, file(1), &body).await.unwrap().id;
    let piled = http.edit_message(channel, id, &body, file(2)).await.unwrap();
    assert_eq!(piled.attachments.len(), 2);

    body["attachments"] = json!([{"id": 0, "description": "Six by six"}]);
    http.edit_message(channel, id, &body, file(3)).await.unwrap();
    let board = alice.sees_text(group, "Board").await;
    assert_eq!((board.picture().size(), board.edits), (Some((3, 3)), 2));
    assert_eq!(board.picture().alt.as_deref(), Some("Six by six"));

    let thread = http.create_thread_from_message(channel, id, &json!({"name": "Duel"}), None).await;
    assert_eq!(discord.thread_of(&board).unwrap().id, i64::from(thread.unwrap().id));
    discord.delete(&board);
    let edit = format!("PATCH /channels/{channel}/messages/{id}");
    assert_eq!(outcome(&discord, &edit, saying("Gone")).await, 10008);
    assert!(discord.take_violations().is_empty());
}

#[tokio::test]
async fn a_body_over_a_limit_is_refused_and_blamed() {
    let (discord, alice, group) = setting(PLATFORM, Pacing::Off).await;
    let ids = ["a", "b", "c", "d", "e", "f"];
    let faults = [
        ("content", json!("я".repeat(2001)), 50035),
        ("content", json!(""), 50006),
        ("nonce", json!("n".repeat(26)), 50035),
        ("embeds", json!([{"title": "t".repeat(257)}]), 50035),
        ("components", json!([row(&ids)]), 50035),
        ("components", json!(ids.map(|id| row(&[id]))), 50035),
        ("components", json!([row(&["a"]), row(&["a"])]), 50035),
        ("components", json!([row(&[&"a".repeat(101)])]), 50035),
    ];
    for (field, value, code) in faults {
        let mut body = saying("Fine");
        body[field] = value;
        assert_eq!(outcome(&discord, &post(group), body).await, code, "{field}");
        assert_eq!(discord.take_violations().len(), 1);
    }
    assert!(alice.messages(group).is_empty());
    assert_eq!(outcome(&discord, &post(group), saying(&"я".repeat(2000))).await, 200);
}

#[tokio::test]
async fn markup_is_displayed_and_only_allowed_mentions_ping() {
    let (discord, alice, group) = setting(PLATFORM, Pacing::Off).await;
    let content = format!(r"# **Go**, <@{}> @everyone \*a\* [b](https://example.org)", alice.id);
    let only_alice = json!({"users": [alice.id.to_string()]});
    let cases = [
        (json!({"parse": []}), &[][..], 0),
        (only_alice, &["Alice"], 0),
        (Value::Null, &["Alice", "everyone"], 1),
    ];
    for (allowed, pings, violations) in cases {
        let body = json!({"content": content, "allowed_mentions": allowed});
        outcome(&discord, &post(group), body).await;
        let message = alice.messages(group).pop().unwrap();
        assert_eq!(message.text, "Go, @Alice @everyone *a* b");
        assert_eq!(message.links, ["https://example.org"]);
        assert_eq!(message.pings, pings);
        assert_eq!(discord.take_violations().len(), violations);
    }
}

#[tokio::test]
async fn an_enforced_nonce_posts_once() {
    let (discord, alice, group) = setting(PLATFORM, Pacing::Off).await;
    let mut body = saying("Once");
    body["nonce"] = json!("board-1");
    for (enforced, messages) in [(true, 1), (true, 1), (false, 2)] {
        body["enforce_nonce"] = json!(enforced);
        outcome(&discord, &post(group), body.clone()).await;
        assert_eq!(alice.messages(group).len(), messages);
    }
}

#[tokio::test]
async fn lost_access_has_its_own_codes() {
    let (discord, alice, group) = setting(PLATFORM, Pacing::Off).await;
    for (permission, code) in [(Permission::Send, 50013), (Permission::View, 50001)] {
        discord.revoke(group, permission);
        assert_eq!(outcome(&discord, &post(group), saying("Hi")).await, code);
        discord.grant(group, permission);
    }
    let recipient = json!({"recipient_id": alice.id.to_string()});
    let direct = serenity(&discord).create_private_channel(&recipient).await.unwrap();
    assert_eq!(i64::from(direct.id), alice.direct().id);
    alice.block_bot();
    assert_eq!(outcome(&discord, &post(alice.direct()), saying("Hi")).await, 50007);
    assert!(discord.take_violations().is_empty());
}

#[tokio::test]
async fn a_paced_channel_takes_five_calls_in_five_seconds() {
    let (discord, _, group) = setting(PLATFORM, Pacing::On).await;
    for remaining in ["4", "3", "2", "1", "0"] {
        let response = request(&discord, &post(group), saying("Hi")).await;
        assert_eq!(response.headers()["x-ratelimit-remaining"], remaining);
    }
    let refusal: Value = request(&discord, &post(group), saying("Hi")).await.json().await.unwrap();
    discord.skip_ahead(Duration::from_secs_f64(refusal["retry_after"].as_f64().unwrap()));
    assert_eq!(outcome(&discord, &post(group), saying("Hi")).await, 200);
    assert!(discord.take_violations().is_empty());
}

#[tokio::test]
async fn injected_faults_pass_and_an_early_retry_is_blamed() {
    let (discord, _, group) = setting(PLATFORM, Pacing::Off).await;
    discord.fail_next(1, Fault::ServerError);
    discord.fail_next(1, Fault::TooManyRequests(60));
    for (status, violations) in [(500, 0), (429, 0), (429, 1)] {
        assert_eq!(outcome(&discord, &post(group), saying("Hi")).await, status);
        assert_eq!(discord.take_violations().len(), violations);
    }
    discord.skip_ahead(Duration::from_secs(60));
    assert_eq!(outcome(&discord, &post(group), saying("Hi")).await, 200);
    assert_eq!(discord.calls()[3].name, "POST /channels/{id}/messages");
}
