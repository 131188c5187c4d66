//! The people at a game night, and the paired chats that they come from.

use std::time::Duration;

use serde_json::Value;

use crate::chat::tavern::*;
use crate::chat::two_platforms::Shores;
use crate::support::crowd::move_of;
use crate::support::{Chat, Message, PATIENCE, Platform, Stage, StandIn, User};

/// Ann's server and Tia's group, paired.
pub async fn paired(stage: &Stage) -> Shores {
    let shores = Shores::open(stage).await;
    let offer = shores.tavern.ann.ask(shores.tavern.group, "/admin pair").await.text;
    let line = offer.lines().find(|line| line.starts_with("/admin pair ")).unwrap();
    let answer = shores.tia.ask(shores.group, line).await;
    assert!(answer.text.contains("paired with a Discord server"), "{answer:?}");
    shores.tavern.ann.sees_text(shores.tavern.group, "paired with a Telegram group").await;
    shores
}

/// Waits for a night's card that is newer than the message `after`.
pub async fn card_in(reader: &User, chat: Chat, after: i64) -> Message {
    let is_card = |m: &Message| m.id > after && m.has_button("Join") && m.has_button("Leave");
    reader.sees(chat, "a night's card", is_card).await
}

/// The stored play of the night that was planned first.
pub async fn play(stage: &Stage) -> Value {
    stage.json("SELECT play FROM nights ORDER BY starts_at").await.remove(0)
}

pub async fn stage_is(stage: &Stage, name: &str) {
    eventually(name, async || play(stage).await["stage"] == name).await;
}

#[derive(Clone)]
pub struct Guest {
    pub name: String,
    pub user: User,
    pub group: Chat,
    /// Where their tables are shown.
    pub private: Chat,
}

impl Guest {
    /// In text mode, which spares a scenario the drawing.
    pub async fn new(on: &StandIn, group: Chat, name: &str) -> Self {
        let user = on.user(name);
        user.ask(user.direct(), "/textmode on").await;
        let private = if on.platform() == Platform::Discord { group } else { user.direct() };
        Self { name: name.to_owned(), user, group, private }
    }

    /// Taps Join or Check in, and opens the direct chat if they are led there.
    pub async fn join(&self, message: &Message) {
        let label = if message.has_button("Check in") { "Check in" } else { "Join" };
        if let Some(link) = self.user.tap(message, label).await.link {
            self.user.follow(&link).await;
        }
    }

    pub fn private_messages(&self) -> Vec<Message> {
        let is_private = |m: &Message| self.private != self.group || m.only_for.is_some();
        self.user.messages(self.private).into_iter().filter(is_private).collect()
    }

    pub async fn is_told(&self, text: &str) -> Message {
        let is_private = |m: &Message| self.private != self.group || m.only_for.is_some();
        self.user.sees(self.private, text, |m| is_private(m) && m.text.contains(text)).await
    }

    /// Makes the first move that they are offered, and says whether there was one.
    pub async fn move_if_asked(&self) -> bool {
        for board in self.private_messages().iter().rev() {
            if let Some(button) = board.buttons().find(|it| move_of(&it.data).is_some()) {
                self.user.tap_data(board, &button.data).await;
                return true;
            }
        }
        false
    }

    /// Gives up the match that they are in, from their direct chat.
    pub async fn resign(&self) {
        // A reply to an earlier command can still be waiting behind their boards.
        let asks = |it: &Message| it.has_button("Stay");
        let question = posted(&self.user, self.user.direct(), "/leave", asks).await;
        assert!(question.text.contains("loses this table"), "{question:?}");
        self.user.tap(&question, "Leave").await;
    }
}

/// A running match, and the guests at it in the order of the list that they came from.
pub struct Table<'a> {
    pub record: Value,
    pub guests: Vec<&'a Guest>,
}

pub async fn tables<'a>(stage: &Stage, guests: &'a [Guest]) -> Vec<Table<'a>> {
    let seated = "SELECT match_id, user_id FROM seats JOIN accounts USING (player_id)";
    let records = stage.json("SELECT record FROM matches WHERE phase = 'running'").await;
    let seated = stage.sql(seated).await;
    let table = |record: Value| {
        let sits = |guest: &&Guest| {
            seated.contains(&vec![record["id"].clone(), guest.user.id.to_string().into()])
        };
        Table { guests: guests.iter().filter(sits).collect(), record }
    };
    records.into_iter().map(table).collect()
}

/// Waits until exactly this many guests are at tables.
pub async fn seated<'a>(stage: &Stage, guests: &'a [Guest], count: usize) -> Vec<Table<'a>> {
    let at_tables =
        async || tables(stage, guests).await.iter().map(|it| it.guests.len()).sum::<usize>();
    eventually(&format!("{count} guests at tables"), async || count == at_tables().await).await;
    tables(stage, guests).await
}

/// Plays these duels side by side. Once a resignation would count, the later guest resigns.
pub async fn play_round(stage: &Stage, round: &[Table<'_>]) {
    let duel = async |table: &Table<'_>| {
        let sql = format!("SELECT record FROM matches WHERE id = {}", table.record["id"]);
        loop {
            let record = stage.json(&sql).await.remove(0);
            let has_played = |seat: &Value| seat["part"]["turns"]["own"].as_u64() >= Some(3);
            if record["phase"] != "running" {
                return;
            } else if record["occupants"].as_array().unwrap().iter().all(has_played) {
                return table.guests[1].resign().await;
            }
            for guest in &table.guests {
                guest.move_if_asked().await;
            }
            tokio::time::sleep(Duration::from_millis(400)).await;
        }
    };
    let all = futures::future::join_all(round.iter().map(duel));
    tokio::time::timeout(2 * PATIENCE, all).await.expect("the round ends");
}
