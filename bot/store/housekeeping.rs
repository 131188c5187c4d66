//! The bot's clock, and the memory of events already handled.

use super::db::args;
use super::{Result, Tx};

impl Tx {
    /// Notes a sign of life at Unix time `now`. If the bot `was_down`, all the time since the last
    /// one is downtime. Returns the total.
    pub async fn beat(&mut self, now: i64, was_down: bool) -> Result<i64> {
        let sql = "UPDATE clock SET beat_at = $1, downtime = downtime
                       + CASE WHEN $2 AND $1 > beat_at THEN $1 - beat_at ELSE 0 END
                   RETURNING downtime";
        let (downtime,) = self.one(sql, args![now, was_down]).await?;
        Ok(downtime)
    }

    /// False if the event has had its effect already.
    pub async fn claim_event(&mut self, event: &str, now: i64) -> Result<bool> {
        let sql = "INSERT INTO events (id, seen_at) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        Ok(self.run(sql, args![event, now]).await? == 1)
    }

    pub async fn forget_events(&mut self, before: i64) -> Result<()> {
        self.run("DELETE FROM events WHERE seen_at < $1", args![before]).await.map(drop)
    }
}
