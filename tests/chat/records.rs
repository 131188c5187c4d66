//! The stats card, the leaderboards and replays.

use super::table::Table;
use super::tavern::*;
use crate::support::{Message, Stage, User, scenario};

/// A duel of Ann and Bo that `loser` resigns after one move. Returns the result card.
async fn resigned(stage: &Stage, tavern: &Tavern, loser: &User) -> Message {
    let board = tavern.pair(stage).await;
    let board = make_move(stage, tavern.sides(&board).0, &board).await;
    skip_first_turns(stage).await;
    let question = loser.send(tavern.group, "/leave").await.message();
    loser.tap(&question, "Leave").await;
    until(stage, &board, "the result", is_result).await
}

async fn results_reach_the_leaderboards_and_the_card(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let Tavern { ann, bo, group, .. } = &tavern;
    assert!(ann.send(*group, "/top alltime").await.text.contains("Nobody is here yet"));
    resigned(stage, &tavern, bo).await;
    tavern.set("duel.health 50").await;
    resigned(stage, &tavern, bo).await;

    let top = bo.send(*group, "/top alltime").await.message();
    assert!(top.text.ends_with("🥇 Ann — 2 wins of 2\n🥈 Bo — 0 wins of 2"), "{top:?}");
    bo.tap(&top, "Everyone").await;
    let top = until(stage, &top, "everyone's board", |m| m.has_button("✓ Everyone")).await;
    assert!(top.text.contains("Ann — 1 win of 1"), "the custom match is left out: {top:?}");
    bo.tap(&top, "Rune duel").await;
    let top = until(stage, &top, "the duel's board", |m| m.has_button("✓ Rune duel")).await;
    bo.tap(&top, "This week").await;
    let top = until(stage, &top, "the week's board", |m| m.has_button("✓ This week")).await;
    assert!(top.text.contains("Everyone · This week\n\n🥇 Ann — 1 win of 1 · "), "{top:?}");
    assert_eq!(bo.tap(&top, "✓ This week").await.text.lines().count(), 0, "it only refreshes");

    let anya = stage.user("Аня").speaking("ru");
    let top = anya.send(anya.direct(), "/top alltime").await.text;
    assert!(top.contains("1 победа из 1") && top.contains("Аня в этой таблице пока не"), "{top}");
    assert!(ann.send(ann.direct(), "/top all server").await.text.contains("no server board"));
    assert!(ann.send(*group, "/top dbd server daily").await.text.contains("no daily run"));

    let card = bo.send(*group, &format!("/stats {}", ann.mention())).await.message();
    assert_eq!(card.picture().size(), Some((720, 960)));
    assert!(card.text.starts_with("Ann") && !card.has_button("▶"), "{card:?}");
    bo.send(*group, "/textmode on").await;
    let card = bo.send(*group, "/stats").await.message();
    assert!(card.pictures.is_empty() && card.has_button("▶ DbD trial"), "{card:?}");
    assert!(card.text.contains("Rune duel: 0 wins out of 2") && !card.text.contains("No. "));
    let hers = bo.send(*group, &format!("/stats {}", ann.mention())).await.text;
    assert!(hers.contains("Rune duel: 2 wins out of 2 · No. 1 overall"), "{hers}");
    assert!(card.text.contains("DbD trial: Not played yet"), "{card:?}");

    stage
        .sql(
            "INSERT INTO players (id, name, client_language, text_mode)
              SELECT number, 'Rival', 'en', FALSE FROM (
                  WITH RECURSIVE ids (number) AS
                      (SELECT 1 UNION ALL SELECT number + 1 FROM ids WHERE number < 11)
                  SELECT number FROM ids) AS ids;
              INSERT INTO accounts (platform, user_id, player_id)
              SELECT 'playground', CAST(id AS TEXT), id FROM players WHERE name = 'Rival';
              INSERT INTO standings
              SELECT id, 'alltime', 0, '', '', 20, id + 1, 0, 20 FROM players WHERE name = 'Rival'",
        )
        .await;
    let top = ann.send(ann.direct(), "/top alltime").await.text;
    assert!(top.ends_with("10) Rival — 3 wins of 20\n…\n12) Ann — 1 win of 1"), "{top}");
}
scenario!(results_reach_the_leaderboards_and_the_card);

async fn a_finished_duel_has_a_replay_or_says_why_not(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let Tavern { ann, bo, group, .. } = &tavern;
    let result = resigned(stage, &tavern, bo).await;
    assert!(bo.tap(&result, "Replay").await.text.contains("Making the replay"));
    let replay = ann.sees_text(*group, "Replay: Rune duel · Ann, Bo").await;
    assert!(replay.file().animated);

    stage.sql(r#"UPDATE inputs SET input = '{"leave":{"seat":1}}' WHERE number = 1"#).await;
    bo.tap(&result, "Replay").await;
    ann.sees_text(*group, "the rules have changed").await;
    stage.sql("DELETE FROM inputs").await;
    bo.tap(&result, "Replay").await;
    ann.sees_text(*group, "no longer stored").await;
    assert_eq!(ann.messages(*group).iter().filter(|m| !m.files.is_empty()).count(), 1);
}
scenario!(a_finished_duel_has_a_replay_or_says_why_not);

async fn a_replay_whose_answer_is_lost_stays_in_the_chat(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let result = resigned(stage, &tavern, &tavern.bo).await;
    all_delivered(stage).await;
    let before = stage.public_messages(tavern.group).len();
    stage.lose_answers("/messages", 1);
    tavern.bo.tap(&result, "Replay").await;
    let posted =
        || Some(stage.public_messages(tavern.group).split_off(before)).filter(|it| it.len() == 2);
    assert!(stage.wait_for("the replay and an apology", posted).await[0].file().animated);
}
scenario!(a_replay_whose_answer_is_lost_stays_in_the_chat, once);

async fn a_trial_has_a_replay_only_once_it_is_over(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let (ann, group) = (&tavern.ann, tavern.group);
    let is_public = |m: &Message| m.only_for.is_none() && !m.pictures.is_empty();
    let board = posted(ann, group, "/dbd ai survivor", is_public).await;
    let forged = format!("replay:{}", stage.number("SELECT id FROM matches").await);
    assert!(ann.tap_data(&board, &forged).await.text.contains("not over yet"));

    let table = Table { group, players: vec![ann.clone()], board };
    let result = table.play_until(stage, &table.players, is_result).await;
    assert_eq!(result.button("Replay").unwrap().data, forged);
    tavern.bo.tap(&result, "Replay").await;
    let replay = ann.sees_text(group, "Replay: DbD trial").await;
    assert!(replay.file().animated && replay.file().bytes.len() < 8_000_000);
    assert_eq!(ann.messages(group).iter().filter(|m| !m.files.is_empty()).count(), 1);
}
scenario!(a_trial_has_a_replay_only_once_it_is_over, on = [discord]);

async fn replays_are_rationed(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let result = resigned(stage, &tavern, &tavern.bo).await;
    let data = &result.button("Replay").unwrap().data;
    tavern.bo.tap(&result, "Replay").await;
    assert!(tavern.ann.tap(&result, "Replay").await.text.contains("just been asked for"));

    let mut answers = Vec::new();
    for name in ["Inn", "Pub", "Bar"] {
        let group = stage.group(name);
        stage.add_bot(group, &tavern.ann);
        let welcome = tavern.bo.sees_button(group, "Play").await;
        answers.push(tavern.bo.tap_data(&welcome, data).await.text);
    }
    assert!(answers[1].contains("Making") && answers[2].contains("a lot of"), "{answers:?}");
}
scenario!(replays_are_rationed, on = [discord], paced);
