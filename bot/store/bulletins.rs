//! The posts that belong to no match.

use super::db::args;
use super::{Result, Tx, new_id};
use crate::chat::{Chat, Place};
use crate::model::{Bulletin, PlayerId};
use crate::time::{DAY, unix_now};

/// A day's message can change until its day is over, and a night's card until the night is.
fn lifetime(bulletin: Bulletin) -> i64 {
    if matches!(bulletin, Bulletin::Night(..)) { 90 * DAY } else { 2 * DAY }
}

impl Tx {
    /// Queues a bulletin for a chat, unless it is there already.
    pub async fn post_bulletin(&mut self, bulletin: Bulletin, chat: &Chat, now: i64) -> Result<()> {
        self.insert_bulletin(bulletin, &chat.place, chat.community.as_deref(), None, now).await
    }

    /// Queues a bulletin for one player, in place of theirs anywhere else. `message` is an existing
    /// message to edit.
    pub async fn post_bulletin_for(
        &mut self,
        reader: PlayerId,
        bulletin: Bulletin,
        chat: &Chat,
        message: Option<&str>,
        now: i64,
    ) -> Result<()> {
        let (purpose, at) = (bulletin.to_string(), &chat.place);
        let sql = "DELETE FROM posts WHERE player_id = $1 AND purpose = $2
                   AND (platform, chat, topic) <> ($3, $4, $5)";
        self.run(sql, args![reader, &purpose, at.platform, &at.chat, &at.topic]).await?;
        self.insert_bulletin(bulletin, at, chat.community.as_deref(), Some(reader), now).await?;
        let sql = "UPDATE posts SET message = COALESCE($3, message), version = version + 1,
                       dirty_since = COALESCE(dirty_since, $4)
                   WHERE player_id = $1 AND purpose = $2";
        self.run(sql, args![reader, &purpose, message, now]).await.map(drop)
    }

    /// Has a bulletin's messages sent again at the bottom of their chats, and the old ones deleted.
    /// With a `reader`, only theirs.
    pub async fn repost_bulletin(
        &mut self,
        bulletin: Bulletin,
        reader: Option<PlayerId>,
        now: i64,
    ) -> Result<()> {
        let sql = "UPDATE posts SET stale_message = message, message = NULL, unanswered = 0,
                       version = version + 1, dirty_since = COALESCE(dirty_since, $3)
                   WHERE match_id IS NULL AND purpose = $1 AND message IS NOT NULL
                     AND COALESCE(player_id, 0) = $2";
        self.run(sql, args![&bulletin.to_string(), reader.map_or(0, |it| it.0), now])
            .await
            .map(drop)
    }

    /// Marks a bulletin's messages in these communities as out of date. An edit waits until
    /// `not_before`, so that a burst of changes costs one.
    pub async fn mark_bulletin_dirty(
        &mut self,
        bulletin: Bulletin,
        communities: Option<[&str; 2]>,
        now: i64,
        not_before: i64,
    ) -> Result<()> {
        let sql = "UPDATE posts SET version = version + 1, dirty_since = COALESCE(dirty_since, $2),
                       not_before = CASE WHEN dirty_since IS NULL THEN $3 ELSE not_before END
                   WHERE match_id IS NULL AND purpose = $1 AND ($4 OR community IN ($5, $6))";
        let [own, partner] = communities.unwrap_or_default();
        let purpose = bulletin.to_string();
        let row = args![&purpose, now, not_before, communities.is_none(), own, partner];
        self.run(sql, row).await.map(drop)
    }

    pub async fn prune_bulletins(&mut self) -> Result<()> {
        let sql = "DELETE FROM posts WHERE match_id IS NULL AND expires_at < $1";
        self.run(sql, args![unix_now()]).await.map(drop)
    }

    async fn insert_bulletin(
        &mut self,
        bulletin: Bulletin,
        at: &Place,
        community: Option<&str>,
        reader: Option<PlayerId>,
        now: i64,
    ) -> Result<()> {
        let sql =
            "INSERT INTO posts (id, purpose, platform, chat, topic, direct, community, player_id,
                                      dirty_since, expires_at)
                   VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) ON CONFLICT DO NOTHING";
        let (purpose, expires_at) = (bulletin.to_string(), unix_now() + lifetime(bulletin));
        let row = args![
            new_id(),
            &purpose,
            at.platform,
            &at.chat,
            &at.topic,
            at.direct,
            community,
            reader.map(|it| it.0),
            now,
            expires_at
        ];
        self.run(sql, row).await.map(drop)
    }
}
