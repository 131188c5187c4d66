//! Plays any game's match in text mode, each player from their direct chat.

use serde_json::Value;

use super::tavern::{eventually, *};
use crate::support::{Chat, Message, Stage, User};

pub struct Driver {
    pub group: Chat,
    /// The host first.
    pub players: Vec<User>,
    /// The lobby, which becomes the shared board and then the result card.
    pub board: Message,
    pub id: i64,
}

/// Users in text mode whom the bot has met in the group.
pub async fn readers<const N: usize>(stage: &Stage, group: Chat, names: [&str; N]) -> [User; N] {
    let users = names.map(|name| stage.user(name));
    for user in &users {
        user.ask(group, "/textmode on").await;
    }
    users
}

/// Waits until the AI has nothing to play and every message is up to date.
pub async fn idle(stage: &Stage) {
    let sql = "SELECT CASE WHEN EXISTS (SELECT 1 FROM posts WHERE dirty_since IS NOT NULL)
                   OR EXISTS (SELECT 1 FROM matches WHERE wake_at = 0) THEN 0 ELSE 1 END";
    stored(stage, "nothing left to do", sql).await;
}

/// A player's stored results as outcome, best and tally, the oldest first.
pub async fn results_of(stage: &Stage, player: &User) -> Vec<(String, i64, i64)> {
    let sql = format!(
        "SELECT outcome, best, tally FROM results JOIN accounts USING (player_id)
         WHERE user_id = '{}' ORDER BY finished_at",
        player.id
    );
    let number = |value: &Value| value.as_i64().unwrap();
    let read =
        |row: &Vec<Value>| (row[0].as_str().unwrap().into(), number(&row[1]), number(&row[2]));
    stage.sql(&sql).await.iter().map(read).collect()
}

pub async fn outcomes(stage: &Stage, player: &User) -> Vec<String> {
    results_of(stage, player).await.into_iter().map(|(outcome, ..)| outcome).collect()
}

impl Driver {
    /// `taps` are the host's on the lobby, before Start.
    pub async fn start(
        stage: &Stage,
        group: Chat,
        command: &str,
        players: &[&User],
        taps: &[&str],
    ) -> Self {
        let board = posted(players[0], group, command, |m| m.has_button("Start")).await;
        let id = board.button("Start").unwrap().data.split(':').nth(1).unwrap().parse().unwrap();
        for player in &players[1..] {
            player.tap(&board, "Join").await;
        }
        // A secret match starts only when the bot can write to everyone.
        for player in players.iter().filter(|_| command.starts_with("/dbd")) {
            player.ask(player.direct(), "/privacy").await;
        }
        for label in taps.iter().chain(&["Start"]) {
            players[0].tap(&board, label).await;
        }
        let driver = Self { group, players: players.iter().copied().cloned().collect(), board, id };
        eventually("the start", async || driver.is_running(stage).await).await;
        for player in players {
            idle(stage).await;
            posted(player, player.direct(), "/board", |m| m.has_button("Rules")).await;
        }
        idle(stage).await;
        driver
    }

    pub async fn record(&self, stage: &Stage) -> Value {
        let rows = stage.sql(&format!("SELECT record FROM matches WHERE id = {}", self.id)).await;
        serde_json::from_str(rows[0][0].as_str().unwrap()).unwrap()
    }

    pub async fn is_running(&self, stage: &Stage) -> bool {
        self.record(stage).await["phase"] == "running"
    }

    /// `None` for a player who has been forgotten.
    pub async fn seat(&self, stage: &Stage, player: &User) -> Option<usize> {
        let sql = format!("SELECT player_id FROM accounts WHERE user_id = '{}'", player.id);
        let id = stage.sql(&sql).await.pop()?.remove(0);
        let record = self.record(stage).await;
        record["occupants"].as_array()?.iter().position(|occupant| occupant["player"] == id)
    }

    /// The players whose answer the match is waiting for.
    pub async fn awaited(&self, stage: &Stage) -> Vec<&User> {
        idle(stage).await;
        let (record, mut awaited) = (self.record(stage).await, Vec::new());
        for player in &self.players {
            let Some(seat) = self.seat(stage, player).await else { continue };
            let mut waiting = record["turn"]["waiting"].as_array().into_iter().flatten();
            if waiting.any(|it| *it == seat) && record["occupants"][seat]["control"] == "human" {
                awaited.push(player);
            }
        }
        awaited
    }

    /// The player's own message of this match.
    pub fn view(&self, player: &User) -> Message {
        let is_own =
            |m: &Message| m.buttons().any(|it| it.data.contains(&format!(":{}:", self.id)));
        let mut messages = player.messages(player.direct()).into_iter();
        messages.rfind(|m| is_own(m) && (m.has_button("Rules") || is_result(m))).expect("a view")
    }

    /// Answers for an awaited player with no thought, which soon ends any game.
    pub async fn answer(&self, player: &User) {
        let view = self.view(player);
        let key = |code: &str| view.buttons().find(|it| it.data.ends_with(&format!(":{code}")));
        let in_combat = key("wait").is_some();
        let dungeon: &[_] = if in_combat { &["fight", "wait"] } else { &["down", "explore"] };
        let swap = swaps(&view).first().and_then(|label| view.button(label));
        let button = swap.or(dungeon.iter().find_map(|code| key(code))).unwrap_or(&view.rows[0][0]);
        assert_eq!(player.tap_data(&view, &button.data).await.text, "", "{view:?}");
    }

    /// Makes this many answers, or fewer if nobody is awaited any more.
    pub async fn play(&self, stage: &Stage, answers: usize) {
        for _ in 0..answers {
            let Some(player) = self.awaited(stage).await.pop() else { break };
            self.answer(player).await;
        }
        idle(stage).await;
    }

    /// Plays a duel until every player has had this many turns.
    pub async fn play_turns(&self, stage: &Stage, turns: u64) {
        loop {
            let record = self.record(stage).await;
            let mut people = record["occupants"].as_array().unwrap().iter();
            let is_done = |it: &Value| it["part"]["turns"]["own"].as_u64() >= Some(turns);
            if people.all(|it| it["player"].is_null() || is_done(it)) {
                return;
            }
            assert_eq!(record["phase"], "running");
            self.play(stage, 1).await;
        }
    }

    /// Returns the question's text and the answer's.
    pub async fn leave(&self, stage: &Stage, player: &User) -> [String; 2] {
        let question = player.ask(player.direct(), "/leave").await.message();
        let confirm = question.buttons().find(|it| it.data.contains(&self.id.to_string())).unwrap();
        player.tap_data(&question, &confirm.data).await;
        let answer =
            until(stage, &question, "the farewell", |m| m.text.contains("have left")).await;
        idle(stage).await;
        [question.text, answer.text]
    }

    pub async fn stop(&self, stage: &Stage, admin: &User) -> String {
        let answer = admin.ask(self.group, &format!("/admin stop m{}", self.id)).await;
        idle(stage).await;
        answer.text
    }

    /// Lets the turn of a match at slow pace run out.
    pub async fn time_out(&self, stage: &mut Stage) {
        let turn = async |stage: &Stage| self.record(stage).await["turn"].clone();
        idle(stage).await;
        let mut before = turn(stage).await;
        while before["started_at"].is_null() {
            tokio::task::yield_now().await;
            before = turn(stage).await;
        }
        pass(stage, 24 * 3600 + 60).await;
        let is_same = |now: &Value| ["number", "waiting"].iter().all(|key| now[key] == before[key]);
        while is_same(&turn(stage).await) && !stage.current(&self.board).text.contains("Paused") {
            tokio::time::sleep(std::time::Duration::from_millis(20)).await;
        }
        idle(stage).await;
    }

    /// The shared result card's text.
    pub async fn card(&self, stage: &Stage) -> String {
        idle(stage).await;
        until(stage, &self.board, "the result card", is_result).await.text
    }

    /// Changes a part of this match's snapshot.
    pub async fn edit(&self, stage: &Stage, name: &str, edit: impl FnOnce(&mut Value)) {
        let row = format!("match_id = {} AND name = '{name}'", self.id);
        let mut data = stage.parts(name, &row).await.remove(0);
        edit(&mut data);
        stage.sql(&format!("UPDATE snapshot_parts SET data = '{data}' WHERE {row}")).await;
        stage.sql("UPDATE posts SET dirty_since = 0, version = version + 1").await;
        idle(stage).await;
    }
}
