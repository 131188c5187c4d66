//! The time that `/join` takes with 1,000 open matches in one channel, and with 100,000.

use std::time::Instant;

use crate::duels::Duel;
use crate::median;
use crate::support::Stage;

const ROUNDS: usize = 300;

pub async fn run(database: &str, stage: &Stage) {
    let (duel, user) = (Duel::open(stage).await, stage.user("Cy"));
    let (id, group, mut times) = (duel.id, duel.board.chat, Vec::new());
    stage.user("Di").send(group, "/raid").await;
    for (from, to) in [(1, 1000), (1001, 100_000)] {
        let numbers = format!(
            "WITH RECURSIVE copies (n) AS (SELECT {from} UNION ALL SELECT n + 1 FROM copies WHERE n < {to})"
        );
        let matches = format!(
            "{numbers} INSERT INTO matches (id, phase, community, touched_at, record, has_appearances)
             SELECT n, phase, community, touched_at + n, record, TRUE FROM matches, copies WHERE id = {id}"
        );
        let posts = format!(
            "{numbers} INSERT INTO posts (id, match_id, purpose, platform, chat, topic, direct, message)
             SELECT n, n, purpose, platform, chat, topic, direct, message FROM posts, copies
             WHERE match_id = {id} AND purpose = 'board'"
        );
        for sql in [&matches, &posts] {
            stage.sql(sql).await;
        }
        // Postgres does this by itself in time. The bot never asks SQLite to.
        if stage.environment.contains_key("DATABASE_URL") {
            stage.sql("VACUUM ANALYZE").await;
        }
        let mut round = Vec::new();
        for _ in 0..ROUNDS {
            let began = Instant::now();
            assert!(user.send(group, "/join").await.text.contains("Zombie raid"));
            round.push(began.elapsed().as_secs_f64() * 1000.0);
        }
        times.push(median(round));
    }
    let [few, many] = times[..] else { unreachable!() };
    println!(
        "{database}: {few:.2} ms with 1,000, {many:.2} ms with 100,000: {:.2} times",
        many / few
    );
}
