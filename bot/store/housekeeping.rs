//! The bot's clock, the ids of handled events, pruning, and workload figures.

use super::db::args;
use super::{Result, Tx};

/// The most events and matches that one transaction prunes.
const EVENTS_AT_ONCE: i64 = 10_000;
const MATCHES_AT_ONCE: i64 = 100;

/// The workload of all processes together.
pub struct Workload {
    pub open_matches: i64,
    pub due_matches: i64,
    pub waiting_posts: i64,
    /// When the longest-waiting post became dirty.
    pub waiting_since: Option<i64>,
}

/// The last heartbeat that any process stored.
pub struct Heartbeat {
    pub unix: i64,
    /// The heartbeat's time on the bot's clock.
    pub time: i64,
}

impl Tx {
    /// The bot's time at the last heartbeat.
    pub async fn clock_time(&mut self) -> Result<i64> {
        self.one("SELECT beat_at - downtime FROM clock", args![]).await.map(|(time,)| time)
    }

    pub async fn lock_clock(&mut self) -> Result<Heartbeat> {
        let sql = "SELECT beat_at, beat_at - downtime FROM clock FOR NO KEY UPDATE";
        self.one(sql, args![]).await.map(|(unix, time)| Heartbeat { unix, time })
    }

    pub async fn set_clock(&mut self, Heartbeat { unix, time }: Heartbeat) -> Result<()> {
        let sql = "UPDATE clock SET beat_at = $1, downtime = $2";
        self.run(sql, args![unix, unix - time]).await.map(drop)
    }

    /// Records an event as handled. Returns false if it already was.
    pub async fn claim_event(&mut self, event: &str, now: i64) -> Result<bool> {
        let sql = "INSERT INTO events (id, seen_at) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        Ok(self.run(sql, args![event, now]).await? == 1)
    }

    /// Deletes a batch of the events handled before `before`. Returns whether more may be left.
    pub async fn prune_events(&mut self, before: i64) -> Result<bool> {
        let sql = "DELETE FROM events WHERE id IN
                       (SELECT id FROM events WHERE seen_at < $1 ORDER BY seen_at LIMIT $2)";
        Ok(self.run(sql, args![before, EVENTS_AT_ONCE]).await? >= EVENTS_AT_ONCE.cast_unsigned())
    }

    /// Deletes the logs, snapshots and posts of a batch of matches that ended before `before`.
    /// Returns whether more may be left.
    pub async fn prune_matches(&mut self, before: i64) -> Result<bool> {
        let sql = "SELECT id FROM matches
                   WHERE phase IN ('finished', 'closed') AND NOT pruned AND touched_at < $1
                   ORDER BY touched_at LIMIT $2";
        let mut old: Vec<(i64,)> = self.all(sql, args![before, MATCHES_AT_ONCE]).await?;
        // Matches are always locked in id order, to avoid deadlocks.
        old.sort_unstable();
        for &(id,) in &old {
            for sql in [
                "UPDATE matches SET pruned = TRUE WHERE id = $1",
                "DELETE FROM inputs WHERE match_id = $1",
                "DELETE FROM snapshot_parts WHERE match_id = $1",
                "DELETE FROM posts WHERE match_id = $1",
            ] {
                self.run(sql, args![id]).await?;
            }
        }
        Ok(old.len() as i64 >= MATCHES_AT_ONCE)
    }

    pub async fn workload(&mut self, now: i64) -> Result<Workload> {
        let sql = "SELECT (SELECT COUNT(*) FROM matches WHERE phase IN ('lobby', 'running')),
                          (SELECT COUNT(*) FROM matches WHERE wake_at <= $1),
                          COUNT(*), MIN(dirty_since)
                   FROM posts WHERE dirty_since IS NOT NULL";
        let (open_matches, due_matches, waiting_posts, waiting_since) =
            self.one(sql, args![now]).await?;
        Ok(Workload { open_matches, due_matches, waiting_posts, waiting_since })
    }
}
