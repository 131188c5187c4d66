//! The setting that most scenarios start from, and the moves of a duel.

use std::cell::OnceCell;
use std::time::{Duration, SystemTime};

use serde_json::Value;

use crate::support::{Chat, Message, Stage, StandIn, User};

/// A group that has the bot in it.
pub struct Tavern {
    pub group: Chat,
    /// An admin.
    pub ann: User,
    pub bo: User,
    pub welcome: Message,
}

impl Tavern {
    pub async fn open(stage: &StandIn) -> Self {
        let (ann, bo) = (stage.user("Ann").admin(), stage.user("Bo"));
        let group = stage.group("Tavern");
        stage.add_bot(group, &ann);
        let welcome = ann.sees_button(group, "Play").await;
        Self { group, ann, bo, welcome }
    }

    /// Opens it with Ann and Bo in text mode, which spares a scenario the drawing.
    pub async fn in_text(stage: &StandIn) -> Self {
        let tavern = Self::open(stage).await;
        for user in [&tavern.ann, &tavern.bo] {
            user.ask(tavern.group, "/textmode on").await;
        }
        tavern
    }

    pub async fn set(&self, setting: &str) {
        let (key, value) = setting.split_once(' ').unwrap();
        let answer = self.ann.send(self.group, &format!("/admin set {setting}")).await;
        assert!(answer.text.contains(&format!("{key} = {value}")), "{answer:?}");
    }

    /// Ann's lobby.
    pub async fn lobby(&self) -> Message {
        posted(&self.ann, self.group, "/duel", |m| m.has_button("Start")).await
    }

    /// Ann against the AI, on her move.
    pub async fn solo(&self) -> Message {
        posted(&self.ann, self.group, "/duel ai", is_playable).await
    }

    /// Ann against Bo, at live pace.
    pub async fn pair(&self, stage: &Stage) -> Message {
        let lobby = self.lobby().await;
        self.bo.tap(&lobby, "Join").await;
        self.ann.tap(&lobby, "Start").await;
        until(stage, &lobby, "the first turn", is_playable).await
    }

    /// Who is to move, and who is not.
    pub fn sides(&self, board: &Message) -> (&User, &User) {
        match board.text.split(' ').next() {
            Some("Ann") => (&self.ann, &self.bo),
            Some("Bo") => (&self.bo, &self.ann),
            _ => panic!("nobody is to move on {board:?}"),
        }
    }

    /// Returns the result card.
    pub async fn play_out(&self, stage: &Stage, mut board: Message) -> Message {
        while !is_result(&board) {
            board = make_move(stage, self.sides(&board).0, &board).await;
        }
        board
    }
}

/// Types a command, and waits for a new message that fits.
pub async fn posted(
    user: &User,
    chat: Chat,
    command: &str,
    fits: impl Fn(&Message) -> bool,
) -> Message {
    let old: Vec<_> = user.messages(chat).iter().map(|message| message.id).collect();
    user.begin_send(chat, command);
    user.sees(chat, command, |message| !old.contains(&message.id) && fits(message)).await
}

/// The report of `/admin check`, which comes after its picture.
pub async fn check_chat(admin: &User, chat: Chat) -> String {
    posted(admin, chat, "/admin check", |it| it.text.contains("A test of this chat")).await.text
}

pub async fn until(
    stage: &StandIn,
    message: &Message,
    what: &str,
    fits: impl Fn(&Message) -> bool,
) -> Message {
    stage.wait_for(what, || Some(stage.current(message)).filter(&fits)).await
}

pub fn swaps(board: &Message) -> Vec<&str> {
    let labels = board.buttons().map(|button| button.label.as_str());
    labels.filter(|label| label.chars().nth(2).is_some_and(|sign| "→↓".contains(sign))).collect()
}

pub fn is_playable(message: &Message) -> bool {
    !swaps(message).is_empty()
}

pub fn is_result(message: &Message) -> bool {
    message.buttons().any(|it| it.data.ends_with(":rematch")) && !message.announces_a_result()
}

/// The match and the prompt that a board's game buttons carry.
pub fn prompt(board: &Message) -> Option<&str> {
    let key = board.buttons().find(|button| button.data.starts_with("p:"))?;
    Some(key.data.rsplit_once(':')?.0)
}

/// Credits the players of each running match with 3 turns, after which a resignation has a result.
pub async fn skip_first_turns(stage: &Stage) {
    all_delivered(stage).await;
    for mut record in stage.json("SELECT record FROM matches WHERE phase = 'running'").await {
        for occupant in record["occupants"].as_array_mut().unwrap() {
            occupant["part"]["turns"] = serde_json::json!({ "own": 3, "by_ai": 0 });
        }
        let id = &record["id"];
        stage.sql(&format!("UPDATE matches SET record = '{record}' WHERE id = {id}")).await;
    }
}

/// Casts a ready skill, or else swaps.
pub async fn make_move(stage: &StandIn, user: &User, board: &Message) -> Message {
    let label = if board.has_button("✨") { "✨" } else { swaps(board)[0] };
    let mut answer = user.tap(board, label).await;
    // With pacing on, a scenario can be quicker than any reader.
    if answer.text.contains("double tap") {
        tokio::time::sleep(Duration::from_millis(500)).await;
        answer = user.tap(board, label).await;
    }
    assert_eq!(answer.text, "", "{board:?}");
    next_prompt(stage, board).await
}

pub async fn next_prompt(stage: &StandIn, board: &Message) -> Message {
    let is_next =
        |now: &Message| is_result(now) || prompt(now).is_some_and(|it| Some(it) != prompt(board));
    until(stage, board, "the next prompt", is_next).await
}

pub async fn human_moves(stage: &Stage) -> i64 {
    stage.count_moves(|act| act["by_ai"] == false).await.try_into().unwrap()
}

pub async fn ai_moves(stage: &Stage) -> usize {
    stage.count_moves(|act| act["by_ai"] == true).await
}

/// Whether any of the record's seats has this value in this field.
pub fn has_seat(record: &Value, field: &str, value: impl Into<Value>) -> bool {
    let value = value.into();
    record["occupants"].as_array().is_some_and(|seats| seats.iter().any(|it| it[field] == value))
}

/// Waits for something that the stand-in would not hear of.
pub async fn eventually(what: &str, holds: impl AsyncFn() -> bool) {
    for _ in 0..1800 {
        if holds().await {
            return;
        }
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    panic!("the database never showed {what}");
}

/// Waits until the query counts a row.
pub async fn stored(stage: &Stage, what: &str, count_of_rows: &str) {
    eventually(what, async || stage.number(count_of_rows).await > 0).await;
}

/// The stored turn of the running match that was touched last, or null.
pub async fn turn(stage: &Stage) -> Value {
    let sql = "SELECT record FROM matches WHERE phase = 'running' ORDER BY touched_at DESC";
    stage.json(sql).await.first().map(|record| record["turn"].clone()).unwrap_or_default()
}

pub async fn turn_when(stage: &Stage, fits: impl Fn(&Value) -> bool) -> Value {
    let found = OnceCell::new();
    let is_found =
        async || Some(turn(stage).await).filter(&fits).is_some_and(|it| found.set(it).is_ok());
    eventually("such a turn", is_found).await;
    found.into_inner().unwrap()
}

pub async fn clock_started(stage: &Stage) {
    turn_when(stage, |turn| !turn["started_at"].is_null()).await;
}

/// Telegram has no way to tell a send that was cut short from one that was not made, so a kill
/// in the middle of one posts a second copy.
pub async fn all_delivered(stage: &Stage) {
    let sql = "SELECT 1 - COUNT(*) FROM posts WHERE dirty_since IS NOT NULL";
    stored(stage, "every message up to date", sql).await;
}

/// The tokens through which Discord's private views are edited.
pub async fn view_tokens(stage: &Stage) -> Vec<Vec<Value>> {
    stage.sql("SELECT topic FROM posts WHERE purpose LIKE 'own:%' ORDER BY 1").await
}

/// Moves the running bot's clock on, as if it had been up all that time.
pub async fn pass(stage: &Stage, seconds: u64) {
    // The stored time is that of the last beat, so the time since is added too.
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis();
    let skip = format!(
        "UPDATE clock SET beat_at = {now}, downtime = downtime - {} RETURNING beat_at",
        seconds * 1000
    );
    let beat = stage.number(&skip).await;
    // The bot's first beat after that has the new time.
    stored(stage, "the new time", &format!("SELECT COUNT(*) FROM clock WHERE beat_at <> {beat}"))
        .await;
}
