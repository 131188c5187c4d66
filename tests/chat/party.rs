//! Parties, and seating them together.

use super::table::Table;
use super::tavern::*;
use crate::support::{Chat, Message, Platform, Stage, User, scenario};

async fn invite(leader: &User, group: Chat, guest: &User) -> Message {
    // Telegram tells the bot nothing of someone who has never used it.
    guest.send(group, "/party").await;
    posted(leader, group, &format!("/party invite {}", guest.mention()), |m| m.has_button("Accept"))
        .await
}

pub async fn gather(leader: &User, group: Chat, guests: &[&User]) {
    for (size, guest) in (2..).zip(guests) {
        guest.tap(&invite(leader, group, guest).await, "Accept").await;
        leader.sees_text(group, &format!("It has {size} members")).await;
    }
}

async fn a_party_survives_a_restart_and_is_seated_together(stage: &mut Stage) {
    let Tavern { group, ann, bo, .. } = &Tavern::open(stage).await;
    let cy = stage.user("Cy");
    let invitation = invite(ann, *group, bo).await;
    assert_eq!((&invitation.pings, invitation.only_for), (&vec!["Bo".to_owned()], None));
    assert!(cy.tap(&invitation, "Accept").await.text.contains("no such invitation"));
    gather(ann, *group, &[bo, &cy]).await;
    assert!(bo.tap(&invitation, "Accept").await.text.contains("no such invitation"), "used up");

    stage.restart().await;
    assert!(cy.send(*group, "/party").await.text.contains("Ann (leader)\n• Bo\n• Cy"));
    assert!(
        ann.send(*group, "/duel")
            .await
            .text
            .contains("party of 3 does not fit: there is room for 2")
    );
    assert_eq!(stage.number("SELECT COUNT(*) FROM matches").await, 0);

    let board = posted(ann, *group, "/dbd", |m| m.has_button("Start")).await;
    assert!(board.text.contains("3 of 5"), "{board:?}");
    assert!(bo.tap(&board, "Start").await.text.contains("Only the host"));
    let table = Table { group: *group, players: vec![ann.clone(), bo.clone(), cy], board };
    for label in ["No clock", "Start"] {
        ann.tap(&table.board, label).await;
    }
    for (player, name) in table.players.iter().zip(["Ann", "Bo", "Cy"]) {
        // On Discord the host gets hers in answer to Start.
        if name != "Ann" || stage.platform() == Platform::Telegram {
            let is_hers = |m: &Message| m.pings == [name] && m.has_button("My view");
            player.tap(&player.sees(*group, "a ping", is_hers).await, "My view").await;
        }
    }
    for player in &table.players {
        table.sees(stage, player, "Round 1: your order").await;
    }
}
scenario!(a_party_survives_a_restart_and_is_seated_together);

async fn only_the_leader_brings_the_party_and_only_if_all_fit(stage: &mut Stage) {
    let Tavern { group, ann, bo, .. } = &Tavern::open(stage).await;
    gather(ann, *group, &[bo]).await;
    let cy = stage.user("Cy");
    let duel = posted(&cy, *group, "/duel", |m| m.has_button("Start")).await;
    assert!(ann.tap(&duel, "Join").await.text.contains("there is room for 1. Nobody was seated"));
    assert_eq!(bo.tap(&duel, "Join").await.text, "", "a member may play alone");
    posted(ann, *group, "/duel ai", is_playable).await;

    let trial = posted(&cy, *group, "/dbd", |m| m.text.contains("1 of 5")).await;
    ann.tap(&trial, "Join").await;
    until(stage, &trial, "the party", |m| m.text.contains("• Ann\n• Bo")).await;

    let elsewhere = stage.group("Another server");
    stage.add_bot(elsewhere, ann);
    ann.sees_button(elsewhere, "Play").await;
    assert!(ann.send(elsewhere, "/dbd").await.text.contains("not seen Bo"));
    if stage.platform() == Platform::Telegram {
        let answer = ann.send(elsewhere, &format!("/party invite {}", cy.mention())).await;
        assert!(answer.text.contains("no such player here"));
    }
}
scenario!(only_the_leader_brings_the_party_and_only_if_all_fit);

async fn the_lead_can_be_given_and_passes_when_the_leader_leaves(stage: &mut Stage) {
    let Tavern { group, ann, bo, .. } = &Tavern::open(stage).await;
    let (cy, di) = (stage.user("Cy"), stage.user("Di"));
    gather(ann, *group, &[bo, &cy, &di]).await;
    let on = |verb: &str, user: &User| format!("/party {verb} {}", user.mention());
    for verb in ["kick", "lead", "invite"] {
        assert!(bo.send(*group, &on(verb, &cy)).await.text.contains("Only the party's leader"));
    }
    assert!(ann.send(*group, &on("invite", bo)).await.text.contains("already"));

    ann.send(*group, &on("lead", &cy)).await;
    ann.sees_text(*group, "4 members, and Cy leads").await;
    cy.send(*group, &on("kick", &di)).await;
    ann.sees_text(*group, "Di is out of the party").await;
    assert!(cy.send(*group, &on("kick", &di)).await.text.contains("not in your party"));
    cy.send(*group, "/party leave").await;
    ann.sees_text(*group, "Cy is out of the party.\nIt has 2 members, and Ann leads").await;
    bo.send(*group, "/party leave").await;
    ann.sees_text(*group, "That ends the party").await;
    assert_eq!(stage.number("SELECT COUNT(*) FROM party_members").await, 0);
}
scenario!(the_lead_can_be_given_and_passes_when_the_leader_leaves);

async fn accept_takes_the_named_invitation_or_the_latest_until_it_expires(stage: &mut Stage) {
    let Tavern { group, ann, bo, .. } = &Tavern::open(stage).await;
    let cy = stage.user("Cy");
    invite(ann, *group, &cy).await;
    invite(bo, *group, &cy).await;
    cy.send(*group, "/party accept").await;
    cy.sees_text(*group, "Bo leads").await;
    let named = format!("/party accept {}", ann.mention());
    assert!(cy.send(*group, &named).await.text.contains("/party"), "one party at a time");
    cy.send(*group, "/party leave").await;
    cy.sees_text(*group, "That ends the party").await;
    cy.send(*group, &named).await;
    cy.sees_text(*group, "Ann leads").await;

    let late = invite(ann, *group, bo).await;
    pass(stage, 30 * 60 + 6).await;
    assert!(bo.tap(&late, "Accept").await.text.contains("expired"));
}
scenario!(accept_takes_the_named_invitation_or_the_latest_until_it_expires);

async fn racing_for_the_last_places_fills_the_party_and_no_more(stage: &mut Stage) {
    let Tavern { group, ann, .. } = &Tavern::open(stage).await;
    let mut invited = Vec::new();
    for name in ["Cy", "Di", "Ed", "Flo", "Gil", "Hal", "Ivy"] {
        let guest = stage.user(name);
        invited.push((invite(ann, *group, &guest).await, guest));
    }
    let taps: Vec<_> =
        invited.iter().map(|(card, guest)| guest.begin_tap(card, "Accept")).collect();
    for tap in taps {
        tap.answer().await;
    }
    stored(stage, "six members", "SELECT COUNT(*) / 6 FROM party_members").await;
    assert_eq!(stage.number("SELECT COUNT(*) FROM party_members").await, 6);
    assert_eq!(
        stage.number("SELECT COUNT(*) FROM party_invitations").await,
        2,
        "a refusal loses nothing"
    );
}
scenario!(racing_for_the_last_places_fills_the_party_and_no_more, on = [discord]);
