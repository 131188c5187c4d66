//! Invitations that are declined or not yet taken up, and players whom a host has removed.

use super::codes::{join_line, lobby_in};
use super::party::gather;
use super::tavern::*;
use crate::support::{Stage, scenario};

async fn a_challenge_can_be_declined_and_stays_closed_to_others(stage: &mut Stage) {
    let Tavern { group, ann, bo, .. } = &Tavern::in_text(stage).await;
    let (cy, lobby) =
        (stage.user("Cy"), lobby_in(ann, *group, &format!("/duel {}", bo.mention())).await);
    assert!(cy.tap(&lobby, "Decline").await.text.contains("no invitation"));
    assert!(bo.tap(&lobby, "Decline").await.text.contains("You have declined"));
    let now = until(stage, &lobby, "the answer", |m| m.text.contains("Declined: Bo")).await;
    assert!(!now.text.contains("Invited:") && !now.has_button("Decline"), "{now:?}");
    assert!(cy.tap(&lobby, "Join").await.text.contains("locked"));
}
scenario!(a_challenge_can_be_declined_and_stays_closed_to_others, once);

async fn an_invitation_to_a_party_can_be_declined(stage: &mut Stage) {
    let Tavern { group, ann, bo, .. } = &Tavern::in_text(stage).await;
    let line = format!("/party invite {}", bo.mention());
    let invitation = posted(ann, *group, &line, |m| m.has_button("Decline")).await;
    bo.tap(&invitation, "Decline").await;
    ann.sees_text(*group, "Bo has declined the invitation from Ann").await;
    for line in ["/party accept", "/party decline"] {
        assert!(bo.ask(*group, line).await.text.contains("no such invitation"));
    }
}
scenario!(an_invitation_to_a_party_can_be_declined, once);

async fn start_asks_before_the_ai_replaces_a_guest(stage: &mut Stage) {
    let Tavern { group, ann, bo, .. } = &Tavern::in_text(stage).await;
    let lobby = lobby_in(ann, *group, &format!("/duel {}", bo.mention())).await;
    ann.tap(&lobby, "Start").await;
    let question = ann.sees_text(*group, "Start without Bo?").await;
    assert!(question.text.contains("The AI would play in their place"), "{question:?}");
    assert_eq!(stage.number("SELECT COUNT(*) FROM inputs").await, 0);
    ann.tap(&question, "Start without them").await;
    until(stage, &lobby, "the start", is_playable).await;
}
scenario!(start_asks_before_the_ai_replaces_a_guest);

async fn a_removed_player_comes_back_neither_by_code_nor_with_a_party(stage: &mut Stage) {
    let Tavern { group, ann, bo, .. } = &Tavern::in_text(stage).await;
    let (cy, lobby) = (stage.user("Cy"), lobby_in(ann, *group, "/dungeon party").await);
    bo.tap(&lobby, "Join").await;
    ann.tap(&until(stage, &lobby, "Bo", |m| m.has_button("Remove Bo")).await, "Remove Bo").await;
    assert!(bo.ask(bo.direct(), &join_line(&lobby)).await.text.contains("has removed you"));
    gather(&cy, *group, &[bo]).await;
    assert!(cy.tap(&lobby, "Join").await.text.contains("has removed Bo of your party"));
}
scenario!(a_removed_player_comes_back_neither_by_code_nor_with_a_party, once);

async fn a_locked_rated_lobby_does_not_offer_the_ai(stage: &mut Stage) {
    let Tavern { group, ann, .. } = &Tavern::in_text(stage).await;
    let lobby = lobby_in(ann, *group, "/duel rated").await;
    ann.tap(&lobby, "🔒 Lock").await;
    let locked = until(stage, &lobby, "the lock", |m| m.text.contains("is locked")).await;
    assert!(locked.text.contains("people only") && !locked.text.contains("AI"), "{locked:?}");
}
scenario!(a_locked_rated_lobby_does_not_offer_the_ai, once);
