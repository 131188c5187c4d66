//! Queries that select one column of ids.

use super::db::Value;
use super::{Result, Tx};

impl Tx {
    pub(super) async fn ids<T>(
        &mut self,
        sql: &'static str,
        args: &[Value<'_>],
        wrap: fn(i64) -> T,
    ) -> Result<Vec<T>> {
        let rows: Vec<(i64,)> = self.all(sql, args).await?;
        Ok(rows.into_iter().map(|(id,)| wrap(id)).collect())
    }

    /// Whether the query finds any id.
    pub(super) async fn exists(&mut self, sql: &'static str, args: &[Value<'_>]) -> Result<bool> {
        Ok(self.first::<(i64,)>(sql, args).await?.is_some())
    }
}
