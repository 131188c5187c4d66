//! What a rematch keeps, and how it tells of what it cannot.

use serde_json::{Value, json};

use super::codes::lobby_in;
use super::saves::*;
use super::tavern::*;
use crate::support::{Chat, Message, Stage, User, scenario};

async fn seats(stage: &Stage) -> Vec<Value> {
    let record = running_record(stage).await;
    record["occupants"].as_array().unwrap().iter().map(|it| it["player"].clone()).collect()
}

/// Has everyone leave the running match, and returns its result card.
async fn walk_out(chat: Chat, players: &[&User]) -> Message {
    for player in players {
        if let Some(question) =
            player.ask(chat, "/leave").await.reply.filter(|m| m.has_button("Stay"))
        {
            player.tap(&question, "Leave").await;
        }
    }
    players[0].sees(chat, "the result", |m| is_result(m) && m.only_for.is_none()).await
}

async fn allies_stay_allies_and_the_champion_stays_champion(stage: &mut Stage) {
    let Tavern { group, ann, bo, .. } = &Tavern::in_text(stage).await;
    for (command, side) in
        [("/duel teams", "Red team: Ann, Bo"), ("/duel champion", "Champion: Ann")]
    {
        let lobby = lobby_in(ann, *group, command).await;
        bo.tap(&lobby, "Join").await;
        ann.tap(&lobby, "Start").await;
        until(stage, &lobby, "the start", is_playable).await;
        let before = seats(stage).await;
        walk_out(*group, &[ann, bo]).await;

        bo.tap(&until(stage, &lobby, "the result", is_result).await, "Rematch").await;
        let again = ann.sees_text(*group, "Invited:").await;
        assert!(again.text.contains(&side.replace("Ann", "kept for Ann")), "{again:?}");
        ann.tap(&again, "Join").await;
        until(stage, &again, "the rematch", is_playable).await;
        assert_eq!(seats(stage).await, before, "{command}");
        walk_out(*group, &[ann, bo]).await;
        until(stage, &again, "its end", is_result).await;
    }
}
scenario!(allies_stay_allies_and_the_champion_stays_champion, once);

async fn a_guests_rematch_keeps_the_location_or_says_that_it_cannot(stage: &mut Stage) {
    let Tavern { group, ann, bo, .. } = &Tavern::in_text(stage).await;
    let cleared = json!({ "career": { "best_stars": { "hospital": { "easy": 3 } } } });
    set_profile(stage, "Ann", "raid", cleared).await;
    let first = lobby_in(ann, *group, "/raid").await;
    assert!(first.text.contains("📍 Mall"), "{first:?}");
    bo.tap(&first, "Join").await;
    ann.tap(&first, "Start").await;

    bo.tap(&walk_out(*group, &[ann, bo]).await, "Rematch").await;
    let lobby = ann.sees_text(*group, "Invited:").await;
    assert!(lobby.text.contains("📍 Mall") && !lobby.text.contains("Changed"), "{lobby:?}");
    bo.tap(&lobby, "Start").await;
    let change = "Changed from the last match: Mall · Easy → Hospital · Easy";
    let question = bo.sees_text(*group, "Start without Ann?").await;
    assert!(question.text.contains(change), "{question:?}");

    ann.tap(&lobby, "Join").await;
    let id = &running_record(stage).await["id"];
    let sql = format!("SELECT data FROM snapshot_parts WHERE name = 'config' AND match_id = {id}");
    let config: Value =
        serde_json::from_str(stage.sql(&sql).await[0][0].as_str().unwrap()).unwrap();
    assert_eq!(config["location"], "mall");
}
scenario!(a_guests_rematch_keeps_the_location_or_says_that_it_cannot, once);
