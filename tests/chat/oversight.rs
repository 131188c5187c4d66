//! An admin's tools for matches.

use super::table::*;
use super::tavern::*;
use crate::support::{Engine, Pacing, Permission, Platform, Stage, scenario};

async fn name_the_killer_start_the_trial_and_read_it(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    let ghost = stage.user("Gil").anonymous_admin();
    assert!(ghost.ask(*group, "/dbdadmin forcestart").await.text.contains("no lobby"));
    let table = Table::seat(stage, &tavern, 2).await;
    // In this mode no human would be drawn.
    ann.tap(&table.board, "Killer: one of us").await;
    ann.tap(&table.board, "No clock").await;
    let picked = ghost.ask(*group, &format!("/dbdadmin setkiller {}", bo.mention())).await.text;
    assert!(picked.contains("will be the killer") && !picked.contains("Bo"), "{picked}");
    ghost.begin_send(*group, "/dbdadmin forcestart");
    table.sees(stage, bo, "You are the killer").await;

    let list = ghost.ask(*group, "/admin matches").await.message();
    let name = list.rows[0][0].label.clone();
    assert!(list.text.contains(&name) && list.text.contains("Ann, Bo"), "{list:?}");
    let command = format!("/admin log {}", name.to_lowercase());
    let live = ann.ask(*group, &command).await.message();
    assert!(live.text.ends_with("once it is over.") && live.files.is_empty(), "{live:?}");
    let actions = ann.ask(*group, "/admin actions").await.text;
    assert!(actions.contains(&format!("dbdadmin setkiller {name}")) && !actions.contains("Bo"));

    table.play_until(stage, &table.players, is_result).await;
    let log = ann.ask(*group, &command).await.message();
    let log = String::from_utf8(log.file().bytes.to_vec()).unwrap();
    let events = ["Round 2", "Bo — Killer", "out of the fog: it is Bo", "→ Ann: "];
    for words in events.into_iter().chain(["The match starts", ") Bo: Round 1 · Killer · "]) {
        assert!(log.contains(words), "{words}: {log}");
    }
    stage.sql("DELETE FROM inputs").await;
    assert!(ann.ask(*group, &command).await.text.contains("kept for 30 days"));
}

#[test]
fn an_anonymous_admin_runs_a_trial_whose_log_is_secret_until_it_ends() {
    let scenario = name_the_killer_start_the_trial_and_read_it;
    Stage::run(Platform::Telegram, Engine::Sqlite, Pacing::Off, scenario);
}

async fn a_stopped_match_counts_for_nobody_and_a_server_has_forty_lobbies(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    let board = make_move(stage, ann, &tavern.solo().await).await;
    assert!(ann.ask(*group, "/dbdadmin stop").await.text.contains("no match to stop"));
    let list = ann.ask(*group, "/admin matches").await.message();
    let name = &list.rows[0][0].label;
    let log = ann.ask(*group, &format!("/admin log {name}")).await.text;
    let seed = stage.sql("SELECT input FROM inputs WHERE number = 0").await[0][0].to_string();
    let seed = seed.rsplit(':').next().unwrap().trim_matches(|c: char| !c.is_ascii_digit());
    assert!(log.contains(") Ann: ") && !log.contains(seed), "{log}");

    ann.tap(&list, name).await;
    ann.tap(&ann.sees_button(*group, "Stop it").await, "Stop it").await;
    ann.sees_text(*group, "An admin stopped this match").await;
    assert!(ann.tap(&board, swaps(&board)[0]).await.text.contains("over"));
    assert_eq!(stage.number("SELECT COUNT(*) FROM results").await, 0);

    for _ in 0..20 {
        for host in [ann, bo] {
            posted(host, *group, "/duel", |m| m.has_button("Start")).await;
        }
    }
    let cy = stage.user("Cy");
    assert!(cy.ask(*group, "/duel").await.text.contains("40 open lobbies"));
    assert!(ann.ask(*group, "/admin stop").await.text.contains("Several matches fit"));
    posted(&cy, *group, "/duel ai", is_playable).await;
}
scenario!(a_stopped_match_counts_for_nobody_and_a_server_has_forty_lobbies, once);

async fn a_match_that_cannot_start_names_each_permission_that_it_lacks(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let Tavern { group, ann, .. } = &tavern;
    let lobby = tavern.lobby().await;
    ann.ask(ann.direct(), "/play").await;
    stage.revoke(*group, Permission::Threads);
    if stage.platform() == Platform::Discord {
        assert!(check_chat(ann, *group).await.contains("every permission"));
        tavern.set("threads on").await;
        assert!(check_chat(ann, *group).await.contains("Create Public Threads"));
    }
    stage.revoke(*group, Permission::Send);
    stage.revoke(*group, Permission::Pictures);
    let names = match stage.platform() {
        Platform::Discord => {
            "Send Messages, Attach Files, Create Public Threads, Send Messages in Threads."
        }
        Platform::Telegram => "Send Messages, Send Photos.",
    };
    // On Telegram the answer to a typed command then comes in the direct chat.
    for answer in [ann.tap(&lobby, "Start").await, ann.send(*group, "/duel ai").await] {
        assert!(answer.text.ends_with(names), "{answer:?}");
    }
    assert_eq!(stage.number("SELECT COUNT(*) FROM inputs").await, 0);
}
scenario!(a_match_that_cannot_start_names_each_permission_that_it_lacks);
