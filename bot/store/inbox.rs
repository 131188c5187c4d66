//! Telegram updates, which are stored before they are confirmed and kept until they are handled.

use super::db::args;
use super::{Result, Tx};

impl Tx {
    pub async fn add_to_inbox(
        &mut self,
        id: &str,
        number: i64,
        holder: i64,
        content: &str,
    ) -> Result<()> {
        let sql = "INSERT INTO inbox (id, number, holder, content) VALUES ($1, $2, $3, $4)";
        self.run(sql, args![id, number, holder, content]).await.map(drop)
    }

    /// Deletes a handled update. Returns false if another process already has.
    pub async fn remove_from_inbox(&mut self, id: &str) -> Result<bool> {
        Ok(self.run("DELETE FROM inbox WHERE id = $1", args![id]).await? == 1)
    }

    /// The id and content of each update held by the process `me` or by a dead process, oldest
    /// first.
    pub async fn adoptable_updates(&mut self, me: i64) -> Result<Vec<(String, String)>> {
        let sql = "SELECT id, content FROM inbox
                   WHERE holder = $1 OR holder NOT IN (SELECT id FROM processes) ORDER BY number";
        self.all(sql, args![me]).await
    }

    /// Assigns an update to the process `me`. Returns false if another process took it first.
    pub async fn take_over_update(&mut self, id: &str, me: i64) -> Result<bool> {
        let sql = "UPDATE inbox SET holder = $2
                   WHERE id = $1 AND (holder = $2 OR holder NOT IN (SELECT id FROM processes))";
        Ok(self.run(sql, args![id, me]).await? == 1)
    }
}
