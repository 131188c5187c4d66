//! A ban, and every way round it.

use super::codes::{join_line, lobby_in};
use super::link::link;
use super::party::gather;
use super::tavern::*;
use crate::support::{Chat, Engine, Message, Stage, User, scenario};

/// Types the command, and confirms it.
pub async fn ban(admin: &User, chat: Chat, player: &User) {
    let question = admin.ask(chat, &format!("/admin ban {}", player.mention())).await.message();
    confirm_ban(admin, &question).await;
}

pub async fn confirm_ban(admin: &User, question: &Message) {
    admin.tap(question, "Yes, ban").await;
    let is_done = |m: &Message| m.id >= question.id && m.text.contains("is banned");
    admin.sees(question.chat, "the ban", is_done).await;
}

pub async fn forget(stage: &Stage, user: &User) {
    let before = stage.number("SELECT COUNT(*) FROM players").await;
    user.tap(&user.ask(user.direct(), "/forget").await.message(), "Delete everything").await;
    assert_eq!(stage.number("SELECT COUNT(*) FROM players").await, before - 1);
}

async fn try_every_way_in(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    let (cy, tia) = (stage.user("Cy"), stage.telegram().user("Tia"));
    let is_refused = async |user: &User, chat, line: &str| {
        let answer = user.ask(chat, line).await;
        assert!(answer.text.contains("banned"), "{line}: {answer:?}");
    };
    let old = posted(bo, *group, "/duel ai", is_playable).await;
    bo.tap(&bo.ask(*group, "/leave").await.message(), "Leave").await;
    let result = until(stage, &old, "the result", is_result).await;
    let running = tavern.pair(stage).await;
    let lobby = lobby_in(&cy, *group, "/raid").await;
    cy.tap(&lobby, "Slow").await;
    bo.tap(&lobby, "Join").await;
    until(stage, &lobby, "Bo's seat", |m| m.text.contains("Bo")).await;
    let own = posted(bo, bo.direct(), "/duel ai", is_playable).await;

    ban(ann, *group, bo).await;
    until(stage, &lobby, "Bo's seat to go", |m| !m.text.contains("Bo")).await;
    until(stage, &running, "the AI in his seat", |m| m.text.contains("Bo was removed")).await;
    make_move(stage, bo, &own).await;

    let code = join_line(&lobby);
    for line in ["/duel", "/duel ai", "/dungeon", "/forcestart"] {
        is_refused(bo, *group, line).await;
    }
    is_refused(bo, bo.direct(), &code).await;
    assert!(
        bo.tap(&bo.ask(*group, "/play").await.message(), "Resume").await.text.contains("banned")
    );
    assert!(bo.tap(&lobby, "Join").await.text.contains("banned"));
    assert!(bo.tap(&result, "Rematch").await.text.contains("banned"));
    let abroad = join_line(&lobby_in(&tia, tia.direct(), "/dbd").await);
    is_refused(bo, *group, &abroad).await;
    gather(&cy, *group, &[bo]).await;
    is_refused(&cy, *group, "/dungeon party").await;

    tia.begin_send(tia.direct(), &code);
    until(stage, &lobby, "Tia's seat", |m| m.text.contains("Tia")).await;
    all_delivered(stage).await;
    link(&tia, bo).await;
    until(stage, &lobby, "her seat to go", |m| !m.text.contains("Tia")).await;
    forget(stage, bo).await;
    let rows = stage.dump().await.join("\n");
    assert!(!rows.contains(&bo.id.to_string()) && !rows.contains(&tia.id.to_string()), "{rows}");
    is_refused(&tia, tia.direct(), &code).await;
    is_refused(bo, *group, &code).await;

    let bans = ann.ask(*group, "/admin unban").await.message();
    assert!(bans.text.contains("1) Former player") && !bans.has_button("Unban 2"), "{bans:?}");
    ann.tap(&bans, "Unban 1").await;
    bo.tap(&lobby, "Join").await;
    tia.begin_send(tia.direct(), &code);
    until(stage, &lobby, "both", |m| m.text.contains("Bo") && m.text.contains("Tia")).await;
    let actions = ann.ask(*group, "/admin actions").await.text;
    assert!(
        actions.contains("Ann: admin ban") && actions.contains("Ann: admin unban"),
        "{actions}"
    );
}

#[test]
fn a_ban_closes_every_way_in_and_outlasts_linking_and_forgetting() {
    Stage::run_across(Engine::Postgres, try_every_way_in);
}

async fn a_ban_asks_first(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    tavern.pair(stage).await;
    let typed = ann.ask(*group, &format!("/admin ban {}", bo.mention())).await.message();
    assert!(typed.text.contains("Ban Bo from"), "{typed:?}");
    ann.tap(&typed, "Cancel").await;

    let id = stage.number("SELECT id FROM matches").await;
    let card = ann.ask(*group, &format!("/admin matches m{id}")).await.message();
    ann.tap(&card, "Ban Bo").await;
    let question =
        ann.sees(*group, "the question", |m| m.id > card.id && m.has_button("Yes, ban")).await;
    assert_eq!(stage.number("SELECT COUNT(*) FROM bans").await, 0);
    confirm_ban(ann, &question).await;
    assert_eq!(stage.number("SELECT COUNT(*) FROM bans").await, 1);
}
scenario!(a_ban_asks_first, once);

async fn a_ban_under_the_old_short_hash_holds_and_is_converted(stage: &mut Stage) {
    use sha2::{Digest, Sha256};

    let Tavern { group, bo, .. } = &Tavern::in_text(stage).await;
    let platform = format!("{:?}", stage.platform()).to_lowercase();
    let hash = Sha256::digest(format!("ban:{platform}:{}", bo.id));
    let short = u32::from_be_bytes(hash[..4].try_into().unwrap());
    let community = stage.community(*group);
    stage.sql(&format!("INSERT INTO bans VALUES ('{community}', {short}, 1, NULL, 0)")).await;
    assert!(bo.ask(*group, "/duel").await.text.contains("banned"));

    stage.terminate().await;
    stage.start().await;
    stored(stage, "a digest", "SELECT COUNT(*) FROM bans WHERE account > 4294967296").await;
    assert_eq!(stage.number("SELECT COUNT(*) FROM bans").await, 1);
    assert!(bo.ask(*group, "/duel").await.text.contains("banned"));
    posted(&stage.user("Cy"), *group, "/duel", |m| m.has_button("Start")).await;
}
scenario!(a_ban_under_the_old_short_hash_holds_and_is_converted);
