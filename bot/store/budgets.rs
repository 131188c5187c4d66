//! The rate budgets that several processes share. Postgres only.

use super::cluster::unix_time;
use super::db::args;
use super::{Result, Tx};

/// SQL for the time when a stored budget is full again. A row changed over ten seconds in the
/// future counts as full, because the database's clock must have been set back.
macro_rules! whole_at {
    () => {
        concat!(
            "CASE WHEN budgets.changed_at - 10000 > ",
            unix_time!(),
            " THEN 0 ELSE budgets.whole_at END"
        )
    };
}

impl Tx {
    /// Spends `cost` milliseconds of a budget. Returns how long until it is full again.
    pub async fn spend_budget(&mut self, key: &str, cost: i64) -> Result<i64> {
        // Commit asynchronously: every send waits for this row, and losing a change costs only a
        // 429.
        let sql = concat!(
            "INSERT INTO budgets (key, whole_at, changed_at) SELECT $1, $2 + now, now
             FROM (SELECT ",
            unix_time!(),
            " AS now) AS clock, set_config('synchronous_commit', 'off', TRUE)
             ON CONFLICT (key) DO UPDATE SET changed_at = excluded.changed_at,
                 whole_at = GREATEST(",
            whole_at!(),
            " + $2, excluded.whole_at) RETURNING whole_at - changed_at"
        );
        Ok(self.one::<(i64,)>(sql, args![key, cost]).await?.0)
    }

    /// Keeps a budget from being full for at least `time` milliseconds.
    pub async fn block_budget(&mut self, key: &str, time: i64) -> Result<()> {
        let sql = concat!(
            "INSERT INTO budgets (key, whole_at, changed_at) SELECT $1, $2 + now, now FROM (SELECT ",
            unix_time!(),
            " AS now) AS clock ON CONFLICT (key) DO UPDATE SET changed_at = excluded.changed_at,
                 whole_at = GREATEST(",
            whole_at!(),
            ", excluded.whole_at)"
        );
        self.run(sql, args![key, time]).await.map(drop)
    }

    /// How long until a budget is full again, in milliseconds.
    pub async fn budget_debt(&mut self, key: &str) -> Result<i64> {
        let sql =
            concat!("SELECT ", whole_at!(), " - ", unix_time!(), " FROM budgets WHERE key = $1");
        Ok(self.first(sql, args![key]).await?.map_or(0, |(debt,)| debt))
    }

    pub async fn prune_budgets(&mut self, unix_now: i64) -> Result<()> {
        self.run("DELETE FROM budgets WHERE whole_at < $1", args![unix_now]).await.map(drop)
    }
}
