//! Exports everything stored about a player, and nothing about anyone else.

use serde_json::{Value, json};

use crate::model::{LogEntry, Match, NightId, PlayerId};
use crate::store::{self, Tx};

pub async fn export(tx: &mut Tx, player: PlayerId) -> store::Result<Value> {
    let mut data = json!(tx.export_rows(player).await?);
    for profile in data["profiles"].as_array_mut().into_iter().flatten() {
        if let Some(parsed) = profile["data"].as_str().and_then(|it| serde_json::from_str(it).ok())
        {
            profile["data"] = parsed;
        }
    }

    for row in data["night_entrants"].as_array_mut().into_iter().flatten() {
        row["standing"] = standing(tx, row).await?.into();
    }

    let mut matches = Vec::new();
    for id in tx.matches_naming(player).await? {
        match tx.find_match(id).await {
            Ok(Some(record)) if record.people().contains(&player) => {
                matches.push(own_part(&record, &tx.input_log(id).await?, player));
            }
            Ok(_) | Err(store::Error::Decode(_)) => {}
            Err(error) => return Err(error),
        }
    }
    data["matches"] = matches.into();
    Ok(data)
}

/// The player's points and attendance at the night that a row of `night_entrants` names.
async fn standing(tx: &mut Tx, row: &Value) -> store::Result<Option<Value>> {
    let Some((id, number)) = row["night_id"].as_i64().zip(row["number"].as_u64()) else {
        return Ok(None);
    };
    let night = tx.find_night(NightId(id)).await?;
    Ok(night.and_then(|night| Some(json!(night.play.entrants.get(number as usize)?))))
}

/// The player's own data in a match. It omits the seed and the other seats' moves, because the
/// match may still be running.
fn own_part(record: &Match, log: &[LogEntry], player: PlayerId) -> Value {
    let seats = record.seats().filter(|(_, occupant)| occupant.player == Some(player));
    let seats = seats.map(|(own, occupant)| {
        let moves = log.iter().filter_map(|input| match input {
            LogEntry::Act { seat, action, by_ai: false } if *seat == own => Some(action),
            _ => None,
        });
        let mut state = occupant.clone();
        // A private place's topic can be a Discord interaction token.
        state.place.iter_mut().filter(|place| place.direct).for_each(|place| place.topic.clear());
        json!({ "seat": own, "state": state, "moves": moves.collect::<Vec<_>>() })
    });
    let is_others = record.home.place.direct && record.opener() != player;
    json!({
        "id": record.id,
        "game": record.game,
        "phase": record.phase,
        "mode": record.mode,
        "host": record.host == player,
        "chat": Some(record.chat_of(player)).filter(|chat| !is_others || **chat != record.home),
        "seats": seats.collect::<Vec<_>>(),
    })
}
