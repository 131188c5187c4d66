//! Key-value properties of this installation.

use super::db::args;
use super::{Result, Tx};

impl Tx {
    pub async fn property(&mut self, key: &str) -> Result<Option<String>> {
        let sql = "SELECT value FROM properties WHERE key = $1";
        Ok(self.first(sql, args![key]).await?.map(|(value,)| value))
    }

    pub async fn set_property(&mut self, key: &str, value: &str) -> Result<()> {
        let sql = "INSERT INTO properties (key, value) VALUES ($1, $2)
                   ON CONFLICT (key) DO UPDATE SET value = $2";
        self.run(sql, args![key, value]).await.map(drop)
    }
}
