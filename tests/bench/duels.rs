//! Duels between two people, worked out in advance so that choosing a move costs nothing later.

use std::collections::VecDeque;

use rand::SeedableRng;
use turnstone_games::{Game, Level, Rng, Status, Viewer, duel};

use crate::support::crowd::match_of;
use crate::support::user::Sent;
use crate::support::{Message, Stage, User};

pub struct Duel {
    pub id: i64,
    pub board: Message,
    /// By seat.
    users: Vec<User>,
    /// The seat, the prompt and the action of each move to come.
    pub moves: VecDeque<(usize, u32, String)>,
}

impl Duel {
    /// In a server of its own. The slow pace keeps a clock running, and lets nobody miss a turn.
    pub async fn open(stage: &Stage) -> Self {
        let (mut users, group) = (vec![stage.user("Ann"), stage.user("Bo")], stage.group("Arena"));
        stage.add_bot(group, &users[0]);
        users[0].send(group, "/duel").await;
        let lobby = users[0].sees_button(group, "Start").await;
        let id = match_of(&lobby).unwrap();
        for (user, verb) in [(1, "join"), (0, "pace:slow"), (0, "start")] {
            users[user].tap_data(&lobby, &format!("m:{id}:{verb}")).await;
        }
        let board = users[0].sees(group, "the board", |it| !it.pictures.is_empty()).await;

        let record = stage.json(&format!("SELECT record FROM matches WHERE id = {id}")).await;
        let first = &record[0]["occupants"][0]["player"];
        let first =
            stage.sql(&format!("SELECT user_id FROM accounts WHERE player_id = {first}")).await;
        users.sort_by_key(|user| first[0][0].as_str() != Some(&user.id.to_string()));
        Self { id, board, users, moves: plan(stage, id).await }
    }

    pub fn begin_tap(&mut self) -> Option<Sent> {
        let (seat, prompt, action) = self.moves.pop_front()?;
        Some(
            self.users[seat]
                .begin_tap_data(&self.board, &format!("p:{}:{prompt}:{action}", self.id)),
        )
    }

    /// Makes a move and waits for its picture. False if the duel is over.
    pub async fn play(&mut self, stage: &Stage) -> bool {
        let Some(sent) = self.begin_tap() else { return false };
        assert_eq!(sent.answer().await.text, "");
        self.board = stage.changed(&self.board).await;
        true
    }

    /// Has Postgres hold copies of it as matches `from` to `to`, with messages and clocks. Match
    /// `n` is between players `2n` and `2n + 1`, whose ids are their names and accounts too.
    pub async fn multiply(&self, stage: &Stage, from: i64, to: i64) {
        let (id, player) =
            (self.id, |seat| format!("record::json #>> '{{occupants,{seat},player}}'"));
        let (first, second) = (player(0), player(1));
        let copies = format!("generate_series({from}::BIGINT, {to}) AS n");
        let people = format!("generate_series(2 * {from}::BIGINT, 2 * {to} + 1) AS n");
        let sql = format!(
            "INSERT INTO players SELECT n, n::TEXT, NULL, 'en', FALSE FROM {people};
             INSERT INTO accounts SELECT 'discord', n::TEXT, n FROM {people};
             INSERT INTO matches
                 (id, phase, community, touched_at, wake_at, record, snapshot_version, has_appearances)
             SELECT n, phase, 'discord:' || n / 100, touched_at, wake_at + n,
                    replace(replace(replace(record, '{id}', n::TEXT), {first}, (2 * n)::TEXT),
                            {second}, (2 * n + 1)::TEXT),
                    snapshot_version, TRUE
             FROM matches, {copies} WHERE id = {id};
             INSERT INTO snapshot_parts SELECT n, name, data, content FROM snapshot_parts, {copies}
             WHERE match_id = {id};
             INSERT INTO seats SELECT n / 2, n, FALSE FROM {people};
             INSERT INTO appearances SELECT n, n / 2 FROM {people};
             INSERT INTO posts (id, match_id, purpose, platform, chat, topic, direct, message)
             SELECT n, n, 'board', 'discord', n::TEXT, '', FALSE, n::TEXT FROM {copies}"
        );
        for sql in [&sql, "VACUUM ANALYZE", "CHECKPOINT"] {
            stage.sql(sql).await;
        }
    }
}

async fn plan(stage: &Stage, id: i64) -> VecDeque<(usize, u32, String)> {
    let snapshot = stage.snapshot(id).await;
    let (mut duel, mut rng) = (duel::Duel::load(&snapshot).unwrap(), Rng::seed_from_u64(0));
    let mut moves = VecDeque::new();
    while let Status::Waiting(prompt) = duel.status() {
        let (seat, view) = (prompt.seats[0], duel.view(Viewer::Seat(prompt.seats[0])));
        let action = duel::Duel::ai(&view, &duel.legal(seat), Level::Easy, &mut rng);
        duel.act(seat, &action).unwrap();
        moves.push_back((seat.index(), prompt.id, action.to_string()));
    }
    moves
}
