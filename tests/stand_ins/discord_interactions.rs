use std::time::Duration;

use serde_json::{Value, json};
use serenity::all::Interaction;

use super::discord_client::{Gateway, outcome, row, saying};
use super::setting;
use crate::support::Pacing;
use crate::support::discord::{BOT, PLATFORM};

/// The routes of an interaction's callback, follow-ups and original response.
fn routes(interaction: &Interaction) -> [String; 3] {
    let (id, token) = (interaction.id(), interaction.token());
    [
        format!("POST /interactions/{id}/{token}/callback"),
        format!("POST /webhooks/{BOT}/{token}"),
        format!("PATCH /webhooks/{BOT}/{token}/messages/@original"),
    ]
}

fn whispering(content: &str) -> Value {
    let mut body = saying(content);
    body["flags"] = json!(64);
    body
}

#[tokio::test]
async fn an_interaction_is_answered_once_and_in_time() {
    let (discord, alice, group) = setting(PLATFORM, Pacing::Off).await;
    let mut gateway = Gateway::identified(&discord).await;

    let sent = alice.begin_send(group, "/duel");
    let [callback, _, original] = routes(&gateway.interaction().await);
    assert_eq!(outcome(&discord, &original, saying("Early")).await, 10015);
    assert_eq!(outcome(&discord, &callback, json!({"type": 5})).await, 204);
    assert_eq!(outcome(&discord, &callback, json!({"type": 5})).await, 40060);
    assert_eq!(outcome(&discord, &original, saying("Done")).await, 200);
    assert_eq!(sent.answer().await.text, "Done");
    assert_eq!(discord.take_violations().len(), 2);

    sent.deliver_again();
    assert_eq!(routes(&gateway.interaction().await)[0], callback);
    assert_eq!(outcome(&discord, &callback, json!({"type": 5})).await, 40060);
    discord.expire_tokens();
    assert_eq!(outcome(&discord, &original, saying("Stale")).await, 50027);
    assert!(discord.take_violations().is_empty());

    alice.begin_send(group, "/duel");
    let [callback, ..] = routes(&gateway.interaction().await);
    discord.skip_ahead(Duration::from_secs(4));
    assert_eq!(outcome(&discord, &callback, json!({"type": 5})).await, 10062);
    assert_eq!(discord.take_violations().len(), 1);
}

#[tokio::test]
async fn a_deferred_tap_edits_the_tapped_message_and_can_follow_up_in_private() {
    let (discord, alice, group) = setting(PLATFORM, Pacing::Off).await;
    let bob = discord.user("Bob");
    let mut gateway = Gateway::identified(&discord).await;
    let mut lobby = saying("Lobby");
    lobby["components"] = json!([row(&["join:1"])]);
    outcome(&discord, &format!("POST /channels/{}/messages", group.id), lobby).await;
    let lobby = bob.sees_button(group, "Join").await;

    let sent = bob.begin_tap(&lobby, "Join");
    let tap = gateway.interaction().await;
    assert_eq!(tap.as_message_component().unwrap().data.custom_id, "join:1");
    let [callback, follow_up, original] = routes(&tap);
    outcome(&discord, &callback, json!({"type": 6})).await;
    assert_eq!(sent.answer().await.text, "");
    outcome(&discord, &original, saying("Bob is in")).await;
    assert_eq!(discord.changed(&lobby).await.text, "Bob is in");

    outcome(&discord, &follow_up, whispering("Your runes")).await;
    let secret = sent.words().await.message();
    assert_eq!((alice.messages(group).len(), bob.messages(group).len()), (1, 2));
    assert!(discord.take_violations().is_empty());
    let by_channel = format!("PATCH /channels/{}/messages/{}", group.id, secret.id);
    assert_eq!(outcome(&discord, &by_channel, saying("Other runes")).await, 10008);
}

#[tokio::test]
async fn the_first_follow_up_to_a_public_deferral_is_public() {
    let (discord, alice, group) = setting(PLATFORM, Pacing::Off).await;
    let mut gateway = Gateway::identified(&discord).await;
    alice.begin_send(group, "/duel");
    let [callback, follow_up, _] = routes(&gateway.interaction().await);
    outcome(&discord, &callback, json!({"type": 5})).await;
    outcome(&discord, &follow_up, whispering("Secret")).await;
    assert_eq!(discord.user("Bob").messages(group)[0].text, "Secret");
    assert_eq!(discord.take_violations().len(), 1);
}
