//! How much a match adds to the database, and how many one account may start.

use super::driver::idle;
use super::tavern::*;
use crate::support::{Stage, scenario};

async fn bytes(stage: &Stage) -> usize {
    idle(stage).await;
    stage.dump().await.iter().map(|row| row.replace("\\\"", "\"").len()).sum()
}

async fn a_start_adds_at_most_12_kb_once_its_content_is_stored(stage: &mut Stage) {
    let commands = ["/duel ai", "/duel rival", "/dbd ai", "/raid ai", "/dungeon", "/daily"];
    for command in commands {
        let mut added = Vec::new();
        // A trial's map is drawn, and each map is content of its own.
        for _ in 0..5 {
            let user = stage.user("Bo");
            user.ask(user.direct(), "/textmode on").await;
            let contents = "SELECT COUNT(*) FROM contents";
            let before = (bytes(stage).await, stage.number(contents).await);
            posted(&user, user.direct(), command, |it| it.has_button("Rules")).await;
            let grown = bytes(stage).await - before.0;
            added.extend((stage.number(contents).await == before.1).then_some(grown));
        }
        println!("{command}: {added:?} bytes");
        assert!(added.len() >= 2 && added.iter().all(|&it| it <= 12_000), "{command}: {added:?}");
    }
}
scenario!(a_start_adds_at_most_12_kb_once_its_content_is_stored);

async fn content_goes_with_the_last_match_that_uses_it(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let kept = tavern.solo().await;
    let contents = "SELECT COUNT(*) FROM contents";
    let in_use = stage.number(contents).await;
    posted(&tavern.bo, tavern.group, "/raid ai", |it| it.has_button("Rules")).await;
    let question = tavern.bo.ask(tavern.group, "/leave").await.message();
    tavern.bo.tap_data(&question, &question.rows[0][0].data).await;
    idle(stage).await;
    assert!(stage.number(contents).await > in_use);
    pass(stage, 31 * 24 * 3600).await;
    // A pruning that is under way as the clock jumps puts the next off by 10 minutes.
    let is_gone = async || {
        pass(stage, 600).await;
        stage.number(contents).await == in_use
    };
    eventually("the raid's content to go", is_gone).await;
    stage.restart().await;
    make_move(stage, &tavern.ann, &kept).await;
}
scenario!(content_goes_with_the_last_match_that_uses_it);

async fn an_account_may_open_40_matches_at_once(stage: &mut Stage) {
    let bo = stage.user("Bo");
    let pause = || tokio::time::sleep(std::time::Duration::from_millis(250));
    for _ in 0..40 {
        bo.send(bo.direct(), "/duel").await;
        let id = stage.number("SELECT id FROM matches WHERE phase = 'lobby'").await;
        pause().await;
        bo.tap_data(&bo.messages(bo.direct())[0], &format!("m:{id}:leave")).await;
        pause().await;
    }
    assert!(bo.ask(bo.direct(), "/duel").await.text.contains("very many matches"));
    assert_eq!(stage.number("SELECT COUNT(*) FROM matches").await, 40);
}
scenario!(an_account_may_open_40_matches_at_once, on = [discord], paced);

async fn a_lobby_is_found_behind_any_number_of_running_matches(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    tavern.solo().await;
    posted(&tavern.bo, tavern.group, "/raid", |it| it.has_button("Start")).await;
    let copies =
        "WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 300)
                  INSERT INTO matches (id, phase, community, touched_at, record, has_appearances)
                  SELECT n, phase, community, touched_at + 60000, record, TRUE FROM matches, copies
                  WHERE phase = 'running'";
    stage.sql(copies).await;
    assert!(tavern.ann.ask(tavern.group, "/join").await.text.contains("Zombie raid"));
}
scenario!(a_lobby_is_found_behind_any_number_of_running_matches);
