//! A community's own maps and locations.

use super::db::args;
use super::{Result, Tx};
use crate::model::Copies;

impl Tx {
    /// Locks the community, so that concurrent edits by its admins are checked one after another.
    pub async fn lock_community(&mut self, id: &str) -> Result<()> {
        let sql = "SELECT id FROM communities WHERE id = $1 FOR NO KEY UPDATE";
        self.all::<(String,)>(sql, args![id]).await.map(drop)
    }

    pub async fn copies(&mut self, community: &str, game: &str) -> Result<Copies> {
        let sql = "SELECT layer, name, data FROM server_copies WHERE community = $1 AND game = $2";
        let rows: Vec<(String, String, String)> = self.all(sql, args![community, game]).await?;
        let mut copies = Copies::default();
        for (layer, name, data) in rows {
            let layer = match layer.as_str() {
                "file" => &mut copies.files,
                "edit" => &mut copies.edits,
                _ => &mut copies.editor_state,
            };
            layer.insert(name, data);
        }
        Ok(copies)
    }

    /// Whether the community has any map of its own for a game. It reads none of them.
    pub async fn has_copies(&mut self, community: &str, game: &str) -> Result<bool> {
        let sql = "SELECT name FROM server_copies
                   WHERE community = $1 AND game = $2 AND layer IN ('file', 'edit') LIMIT 1";
        Ok(self.first::<(String,)>(sql, args![community, game]).await?.is_some())
    }

    /// Replaces the community's copies for a game. The community must be locked.
    pub async fn set_copies(&mut self, community: &str, game: &str, copies: &Copies) -> Result<()> {
        let sql = "DELETE FROM server_copies WHERE community = $1 AND game = $2";
        self.run(sql, args![community, game]).await?;
        let sql = "INSERT INTO server_copies (community, game, layer, name, data)
                   VALUES ($1, $2, $3, $4, $5)";
        let Copies { files, edits, editor_state } = copies;
        for (layer, rows) in [("file", files), ("edit", edits), ("desk", editor_state)] {
            for (name, data) in rows {
                self.run(sql, args![community, game, layer, name, data]).await?;
            }
        }
        Ok(())
    }
}
