//! The ping at a chat's next lobby.

use super::tavern::*;
use crate::support::{Message, Stage, scenario};

async fn the_next_open_lobby_pings_once_those_who_asked(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let (Tavern { group, ann, bo, .. }, cy, di) = (&tavern, &stage.user("Cy"), &stage.user("Di"));
    assert!(bo.send(bo.direct(), "/notify").await.text.contains("channel or group"));
    for user in [ann, bo, cy, di] {
        assert!(user.send(*group, "/notify").await.text.contains("ping you once"));
    }
    assert!(di.send(*group, "/notify").await.text.contains("Cancelled"));
    stage.restart().await;

    tavern.solo().await;
    let lobby = tavern.lobby().await;
    let is_ping = |m: &Message| m.text.contains("A lobby is open");
    let mut ping = bo.sees(*group, "the ping", is_ping).await;
    ping.pings.sort();
    assert_eq!(ping.pings, ["Bo", "Cy"]);
    assert!(ping.id > lobby.id);
    cy.tap(&ping, "Join").await;
    until(stage, &lobby, "Cy's seat", |m| m.text.contains("• Cy")).await;

    posted(ann, *group, "/dbd", |m| m.has_button("Start")).await;
    all_delivered(stage).await;
    assert_eq!(bo.messages(*group).iter().filter(|m| is_ping(m)).count(), 1);
    // Her own lobbies did not use up Ann's.
    posted(di, *group, "/duel", |m| m.has_button("Start")).await;
    ann.sees(*group, "her ping", |m| is_ping(m) && m.pings == ["Ann"]).await;
}
scenario!(the_next_open_lobby_pings_once_those_who_asked);
