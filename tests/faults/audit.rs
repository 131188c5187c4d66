//! What must hold when the faults are over.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::time::Instant;

use serde_json::Value;

use super::replay::replay;
use crate::chat::tavern::{is_result, stored};
use crate::support::Stage;
use crate::support::crowd::{Tap, Tapper, match_of, move_of};
use crate::support::user::Sent;

/// The dungeon's keys that can bring a question, and not yet a move.
const MAY_ASK_FIRST: [&str; 7] = ["surface", "up", "giveup", "fight", "attack", "cast", "step"];

/// A user, a match, a prompt and an action.
type Move = (i64, i64, u32, String);

/// What the players did, and what they were told had happened.
#[derive(Default)]
pub struct Ledger {
    tapped: BTreeMap<Move, u64>,
    confirmed: BTreeMap<Move, u64>,
    latest: VecDeque<Sent>,
    postgres_is_down: bool,
    postgres_back_at: Option<Instant>,
}

impl Ledger {
    pub fn note(&mut self, user: i64, tap: &Tap) {
        self.latest.truncate(7);
        self.latest.push_front(tap.sent.clone());
        let Some((of, prompt, action)) = move_of(&tap.data) else { return };
        // The dungeon adds a confirmation or a stamp to some actions.
        let key = (user, of, prompt, action.split(['!', '@']).next().unwrap_or(action).to_owned());
        *self.tapped.entry(key.clone()).or_default() += 1;

        // Silence means that the move was made. A repeat gets silence too, even of a tap that was
        // turned down, and so does a retry after a commit that a crash left in doubt.
        let is_silent = tap.sent.peek().is_some_and(|it| it.text.is_empty() && it.reply.is_none());
        let met_crash = self.postgres_is_down || self.postgres_back_at > Some(tap.at);
        let is_final = !tap.on_ephemeral
            && !MAY_ASK_FIRST.iter().any(|it| action.starts_with(it) && !action.ends_with('!'));
        if is_silent && is_final && tap.sent.deliveries() == 1 && !met_crash {
            *self.confirmed.entry(key).or_default() += 1;
        }
    }

    pub fn latest(&self) -> impl Iterator<Item = &Sent> {
        self.latest.iter()
    }

    pub fn crash_begins(&mut self) {
        self.postgres_is_down = true;
    }

    pub fn crash_ends(&mut self) {
        (self.postgres_is_down, self.postgres_back_at) = (false, Some(Instant::now()));
    }
}

fn json(column: &Value) -> Value {
    serde_json::from_str(column.as_str().unwrap()).unwrap()
}

fn number(value: &Value) -> i64 {
    value.as_i64().unwrap_or(0)
}

async fn matches(stage: &Stage, filter: &str) -> Vec<Value> {
    let rows = stage.sql(&format!("SELECT record FROM matches WHERE {filter}")).await;
    rows.iter().map(|row| json(&row[0])).collect()
}

/// The length of the log of each running match.
pub async fn open_matches(stage: &Stage) -> BTreeMap<i64, i64> {
    let open = matches(stage, "phase = 'running'").await;
    open.iter().map(|record| (number(&record["id"]), number(&record["inputs"]))).collect()
}

pub async fn every_game_has_moves(stage: &Stage) -> bool {
    let all = matches(stage, "TRUE").await;
    let played = all.iter().filter(|record| number(&record["inputs"]) > 2);
    let kind =
        |record: &Value| format!("{} {}", record["game"], record["home"]["place"]["platform"]);
    played.map(kind).collect::<BTreeSet<_>>().len() == 10
}

/// Every board shows the newest state: drawing them all afresh changes no picture and no button.
pub async fn boards(stage: &Stage, players: &[Tapper]) {
    let look = async || {
        let idle = "SELECT 1 - COUNT(*) FROM posts LEFT JOIN matches ON match_id = matches.id
                    WHERE dirty_since IS NOT NULL OR wake_at = 0";
        stored(stage, "that nothing is waiting", idle).await;
        let shown = players.iter().flat_map(Tapper::messages).filter(|it| !it.pictures.is_empty());
        let shown = shown.map(|it| ((it.chat.id, it.id), (it.picture().png.clone(), it.rows)));
        let records = matches(stage, "phase = 'running' ORDER BY id").await;
        (BTreeMap::from_iter(shown), records)
    };
    // A turn can run out between the two looks.
    for _ in 0..10 {
        let (before, records) = look().await;
        stage.sql("UPDATE posts SET digest = NULL, dirty_since = 0, version = version + 1").await;
        let (after, later_records) = look().await;
        if records == later_records {
            let behind = before.iter().find(|(id, shown)| after.get(id) != Some(shown));
            return assert!(behind.is_none(), "message {:?} was behind", behind.map(|it| it.0));
        }
    }
    panic!("the matches never stood still");
}

/// Checks the moves, the snapshots and the rewards. Returns how much there was to check.
pub async fn records(stage: &Stage, ledger: &Ledger, players: &[Tapper]) -> Vec<(String, u64)> {
    let accounts = stage.sql("SELECT player_id, user_id FROM accounts").await;
    let users =
        BTreeMap::from_iter(accounts.iter().map(|it| (number(&it[0]), number(&json(&it[1])))));
    let shown: Vec<_> = players.iter().flat_map(Tapper::messages).collect();
    let (mut logged, mut owed) = (BTreeMap::<Move, u64>::new(), BTreeMap::<_, i64>::new());
    let (started, mut finished) = (matches(stage, "snapshot_version IS NOT NULL").await, 0);
    assert_eq!(stage.number("SELECT COUNT(*) FROM matches WHERE phase = 'set_aside'").await, 0);

    for record in &started {
        let (id, game) = (number(&record["id"]), record["game"].as_str().unwrap());
        let log =
            format!("SELECT input, content FROM inputs WHERE match_id = {id} ORDER BY number");
        let log = stage.with_contents(&log).await;
        let replayed = replay(game, &log);
        assert!(stage.snapshot(id).await.parts == replayed.parts, "{id} differs from its replay");

        let seats = record["occupants"].as_array().unwrap();
        for (seat, prompt, action) in replayed.moves {
            let user = users[&number(&seats[seat.index()]["player"])];
            *logged.entry((user, id, prompt, action)).or_default() += 1;
        }
        let is_over = record["phase"].get("finished").is_some();
        // A night's tables have no rematch.
        if is_over && record["origin"].is_null() {
            assert!(shown.iter().any(|it| match_of(it) == Some(id) && is_result(it)), "{record}");
        }
        finished += u64::from(is_over);
        let is_practice = game == "puzzle" && record["daily"]["ranked"] != true;
        for (seat, kills) in seats.iter().zip(replayed.kills) {
            let Some(player) = seat["player"].as_i64() else { continue };
            let gold = seat["gains"].as_array().unwrap().iter().find(|gain| gain[0] == "gold");
            let earned = kills.cast_signed() + gold.map_or(0, |gain| number(&gain[1]));
            *owed.entry((player, game.to_owned())).or_default() += earned;
            *owed.entry((player, "results".to_owned())).or_default() +=
                i64::from(is_over && !is_practice);
        }
    }

    let count = |among: &BTreeMap<Move, u64>, key| among.get(key).copied().unwrap_or(0);
    for (key, &confirmed) in &ledger.confirmed {
        assert!(count(&logged, key) >= confirmed, "{key:?} was confirmed and is lost");
    }
    for (key, &times) in &logged {
        assert!(count(&ledger.tapped, key) >= times, "{key:?} was played more often than tapped");
    }
    assert!(!ledger.confirmed.is_empty());
    for ((player, what), owed) in owed {
        let [paid, owed] = payment(stage, player, &what, owed).await;
        assert_eq!(paid, owed, "{what} of player {player}");
    }
    let sizes = [
        ("matches", started.len() as u64),
        ("finished", finished),
        ("human moves", logged.values().sum()),
        ("confirmed moves", ledger.confirmed.values().sum()),
    ];
    sizes.map(|(name, size)| (name.to_owned(), size)).into()
}

/// What the player has, and what they should have.
async fn payment(stage: &Stage, player: i64, what: &str, owed: i64) -> [i64; 2] {
    let total = async |column: &str, rest: &str| {
        let sum = format!("CAST(COALESCE(SUM({column}), 0) AS BIGINT)");
        stage.number(&format!("SELECT {sum} FROM {rest} AND player_id = {player}")).await
    };
    let sql = format!("SELECT data FROM profiles WHERE player_id = {player} AND game = '{what}'");
    let profile = stage.sql(&sql).await.first().map(|row| json(&row[0])).unwrap_or_default();
    let sum = |kills: &Value| kills.as_object().into_iter().flatten().map(|it| number(it.1)).sum();
    match what {
        "duel" => [number(&profile["career"]["gold"]), owed],
        "puzzle" => [0, owed],
        "raid" => [sum(&profile["bestiary"]), owed],
        "dungeon" => [sum(&profile["ever"]["kills"]), owed],
        "dbd" => [number(&profile["earned"]), total("best", "results WHERE game = 'dbd'").await],
        _ => {
            let board = "standings WHERE period = 'alltime' AND game = '' AND community = ''";
            assert_eq!(total("played", board).await, owed, "the leaderboard of player {player}");
            [total("1", "results WHERE TRUE").await, owed]
        }
    }
}
