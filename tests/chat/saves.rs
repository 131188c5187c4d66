//! Reading what the bot has stored, and putting a scenario where play would take hours to.

use serde_json::Value;
use turnstone_games::Snapshot;

use super::tavern::all_delivered;
use crate::support::Stage;

async fn json(stage: &Stage, sql: &str) -> Vec<Value> {
    let read = |row: Vec<Value>| serde_json::from_str(row[0].as_str().unwrap()).unwrap();
    stage.sql(sql).await.into_iter().map(read).collect()
}

/// An empty object for a newcomer.
pub async fn profile(stage: &Stage, name: &str, game: &str) -> Value {
    let sql = format!(
        "SELECT data FROM profiles JOIN players ON id = player_id
         WHERE name = '{name}' AND game = '{game}'"
    );
    json(stage, &sql).await.pop().unwrap_or_else(|| serde_json::json!({}))
}

/// The bot must have met the player.
pub async fn set_profile(stage: &Stage, name: &str, game: &str, data: Value) {
    let sql = format!(
        "INSERT INTO profiles (player_id, game, data)
         SELECT id, '{game}', '{data}' FROM players WHERE name = '{name}'
         ON CONFLICT (player_id, game) DO UPDATE SET data = '{data}'"
    );
    stage.sql(&sql).await;
}

/// This part of the only match's snapshot.
pub async fn part(stage: &Stage, name: &str) -> Value {
    let mut parts = stage.parts(name, "TRUE").await;
    assert_eq!(parts.len(), 1, "there should be one match");
    parts.remove(0)
}

/// Changes this part of the only match's snapshot, and has its messages drawn again.
pub async fn edit_part(stage: &Stage, name: &str, edit: impl FnOnce(&mut Value)) {
    let mut data = part(stage, name).await;
    edit(&mut data);
    stage.sql(&format!("UPDATE snapshot_parts SET data = '{data}' WHERE name = '{name}'")).await;
    stage.sql("UPDATE posts SET dirty_since = 0, version = version + 1").await;
    all_delivered(stage).await;
}

/// Replaces the only match's snapshot.
pub async fn set_snapshot(stage: &Stage, snapshot: &Snapshot) {
    for (name, data) in &snapshot.parts {
        let sql = format!(
            "INSERT INTO snapshot_parts (match_id, name, data)
             SELECT id, '{name}', '{data}' FROM matches WHERE TRUE
             ON CONFLICT (match_id, name) DO UPDATE SET data = '{data}', content = NULL"
        );
        stage.sql(&sql).await;
    }
}

/// The record of the only running match.
pub async fn running_record(stage: &Stage) -> Value {
    let mut records = json(stage, "SELECT record FROM matches WHERE phase = 'running'").await;
    assert_eq!(records.len(), 1, "there should be one running match");
    records.remove(0)
}
