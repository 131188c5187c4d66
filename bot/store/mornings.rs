//! When each community's morning post is due.

use super::db::args;
use super::{Result, Tx};
use crate::time::unix_now;

/// Times are Unix time.
#[derive(Clone, Copy, Debug)]
pub struct Morning {
    pub due_at: i64,
    /// When the channel was chosen.
    pub chosen_at: i64,
    pub posted_at: i64,
    /// The last season whose podium needs no post.
    pub podium_week: i64,
}

impl Tx {
    pub async fn morning(&mut self, community: &str) -> Result<Option<Morning>> {
        let sql =
            "SELECT due_at, chosen_at, posted_at, podium_week FROM mornings WHERE community = $1";
        let morning = |(due_at, chosen_at, posted_at, podium_week)| Morning {
            due_at,
            chosen_at,
            posted_at,
            podium_week,
        };
        Ok(self.first(sql, args![community]).await?.map(morning))
    }

    /// The community must be locked.
    pub async fn save_morning(&mut self, community: &str, morning: Morning) -> Result<()> {
        let sql = "INSERT INTO mornings (community, due_at, chosen_at, posted_at, podium_week)
                   VALUES ($1, $2, $3, $4, $5)
                   ON CONFLICT (community)
                   DO UPDATE SET due_at = $2, chosen_at = $3, posted_at = $4, podium_week = $5";
        let Morning { due_at, chosen_at, posted_at, podium_week } = morning;
        self.run(sql, args![community, due_at, chosen_at, posted_at, podium_week]).await.map(drop)
    }

    pub async fn due_mornings(&mut self) -> Result<Vec<String>> {
        let sql = "SELECT community FROM mornings WHERE due_at <= $1 ORDER BY due_at LIMIT 200";
        Ok(self.all(sql, args![unix_now()]).await?.into_iter().map(|(id,)| id).collect())
    }
}
