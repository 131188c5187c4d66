//! What the playground refuses, and what it keeps from other players.

use reqwest::header::{CONTENT_TYPE, HOST, ORIGIN};
use reqwest::{Method, RequestBuilder, StatusCode};
use serde_json::json;

use super::client::Playground;

async fn status(request: RequestBuilder) -> StatusCode {
    request.send().await.expect("the playground answers").status()
}

#[tokio::test]
async fn foreign_hosts_and_origins_are_refused() {
    let playground = Playground::start().await;
    let hello = json!({ "user": "wren", "text": "hello" });
    let act = || playground.request(Method::POST, "/api/act").json(&hello);
    let foreign = [
        (HOST, "example.com"),
        (HOST, "localhost.example.com"),
        (ORIGIN, "http://example.com"),
        (ORIGIN, "http://127.0.0.1:1"),
        (ORIGIN, "null"),
    ];
    for (header, value) in foreign {
        let reads = ["/", "/api/messages?user=wren"].map(|it| playground.request(Method::GET, it));
        for request in reads.into_iter().chain([act()]) {
            let status = status(request.header(&header, value)).await;
            assert_eq!(status, StatusCode::FORBIDDEN, "{header}: {value}");
        }
    }
    let wren = playground.player("Wren");
    assert_eq!(wren.messages().await, []);

    assert_eq!(status(act().header(ORIGIN, &playground.url)).await, StatusCode::OK);
    assert_eq!(wren.messages().await.len(), 1);
}

#[tokio::test]
async fn a_private_card_is_seen_only_by_its_player() {
    let playground = Playground::start().await;
    let (wren, rook) = (playground.player("Wren"), playground.player("Rook"));
    wren.say("/help").await;
    assert_eq!(wren.wait_for_text("Commands").await.only_for.as_deref(), Some("wren"));

    let seen: Vec<_> = rook.messages().await.iter().map(|message| message.text()).collect();
    assert_eq!(seen, ["/help"]);
    assert_eq!(rook.direct().messages().await, []);
}

#[tokio::test]
async fn a_direct_chat_is_seen_only_by_its_player() {
    let playground = Playground::start().await;
    let (wren, rook) = (playground.player("Wren"), playground.player("Rook"));
    wren.direct().say("/duel ai").await;
    wren.direct().wait_for("the board", |message| message.alt.is_some()).await;

    for elsewhere in [rook.direct(), rook, wren] {
        assert_eq!(elsewhere.messages().await, []);
    }
}

#[tokio::test]
async fn malformed_bodies_are_refused_and_harm_nothing() {
    const JSON: &str = "application/json";
    let playground = Playground::start().await;
    let wren = playground.player("Wren");
    wren.say("/duel").await;
    let lobby = wren.wait_for_text("lobby, 1 of 2").await;
    let before = wren.messages().await;

    let too_long = json!({ "user": "wren", "text": "a".repeat(16 * 1024) }).to_string();
    let too_deep = format!(r#"{{"user":"wren","text":{}"#, "[".repeat(10_000));
    let bodies: [(&str, &[u8], u16); 11] = [
        (JSON, b"", 400),
        (JSON, br#"{"user":"wren","text":"#, 400),
        (JSON, b"{\"user\":\"wren\",\"text\":\"\xff\"}", 400),
        (JSON, too_deep.as_bytes(), 400),
        (JSON, too_long.as_bytes(), 413),
        ("text/plain", br#"{"user":"wren","text":"/leave"}"#, 415),
        (JSON, b"[]", 422),
        (JSON, br#"{"user":"wren"}"#, 422),
        (JSON, br#"{"user":"wren","text":7}"#, 422),
        (JSON, br#"{"user":"wren","data":"c:leave"}"#, 422),
        (JSON, br#"{"user":"nobody","text":"/duel"}"#, 422),
    ];
    for (kind, body, expected) in bodies {
        let request = playground.request(Method::POST, "/api/act").header(CONTENT_TYPE, kind);
        let status = status(request.body(body.to_vec())).await;
        assert_eq!(status, expected, "{:.60}", String::from_utf8_lossy(body));
    }

    assert_eq!(wren.messages().await, before);
    playground.player("Rook").tap(&lobby, "Join").await;
    wren.wait_for_text("lobby, 2 of 2").await;
}
