//! Posts: the messages that the bot keeps up to date. A post is marked dirty while its message is
//! out of date.

use std::fmt;
use std::str::FromStr;

use sqlx::{ColumnIndex, Decode, FromRow, Row, Type};

use super::db::{args, undecodable};
use super::{Result, Tx, new_id};
use crate::chat::{Place, Platform, Sent};
use crate::model::{Bulletin, MatchId, PlayerId};

#[derive(Clone, Debug)]
pub struct Post {
    pub id: i64,
    /// `None` for a bulletin.
    pub match_id: Option<MatchId>,
    pub purpose: Purpose,
    /// The community that a bulletin is for.
    pub community: Option<String>,
    /// The one player that a bulletin or a watched match is for.
    pub reader: Option<PlayerId>,
    pub place: Place,
    pub sent: Option<Sent>,
    /// A digest of the content that `sent` shows.
    pub digest: Option<String>,
    pub stale_message: Option<String>,
    /// Incremented whenever the post is marked dirty, so that a change during a send is not lost.
    pub version: i64,
    /// The post is held back until then, as while the AI is about to reply.
    pub not_before: i64,
    pub dirty_since: Option<i64>,
    pub failures: i64,
    /// How often sending the post as a new message got no response.
    pub unanswered: i64,
    /// The turn's `stopped_at` at the last delivery. A stopped clock waits for this to be current.
    pub shown_stop: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The lobby, then the board, then the result, for everyone in the chat.
    Board,
    /// The match as one player sees it.
    Own(PlayerId),
    /// A message that pings the player, and exists while they have a notice.
    Notice(PlayerId),
    /// A thread that is yet to be opened.
    Thread,
    /// A ping for the players who asked to hear of the chat's next lobby. Sent once, never edited.
    Ping,
    /// The report with this id, for the moderators. Sent once, never edited.
    Report(i64),
    /// The announcement of who won. Sent once, never edited.
    Result,
    /// The public board, shown privately to a spectator.
    Watch,
    Bulletin(Bulletin),
}

impl Purpose {
    pub fn is_sent_once(self) -> bool {
        matches!(self, Self::Ping | Self::Report(_) | Self::Result)
    }
}

impl fmt::Display for Purpose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board => write!(f, "board"),
            Self::Own(player) => write!(f, "own:{}", player.0),
            Self::Notice(player) => write!(f, "notice:{}", player.0),
            Self::Thread => write!(f, "thread"),
            Self::Ping => write!(f, "ping"),
            Self::Report(id) => write!(f, "report:{id}"),
            Self::Result => write!(f, "result"),
            Self::Watch => write!(f, "watch"),
            Self::Bulletin(bulletin) => bulletin.fmt(f),
        }
    }
}

impl FromStr for Purpose {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<Self, String> {
        let (kind, player) = text.split_once(':').unwrap_or((text, ""));
        match (kind, player.parse().map(PlayerId)) {
            ("board", _) => Ok(Self::Board),
            ("own", Ok(player)) => Ok(Self::Own(player)),
            ("notice", Ok(player)) => Ok(Self::Notice(player)),
            ("thread", _) => Ok(Self::Thread),
            ("ping", _) => Ok(Self::Ping),
            ("report", Ok(PlayerId(id))) => Ok(Self::Report(id)),
            ("result", _) => Ok(Self::Result),
            ("watch", _) => Ok(Self::Watch),
            _ => text
                .parse()
                .map(Self::Bulletin)
                .map_err(|()| format!("unknown kind of post `{text}`")),
        }
    }
}

/// Identifies a chat's queue of posts, which are sent one at a time.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ChatKey {
    pub platform: Platform,
    pub chat: String,
}

impl From<&Place> for ChatKey {
    fn from(place: &Place) -> Self {
        Self { platform: place.platform, chat: place.chat.clone() }
    }
}

/// How a match's board ranks among the other posts of its chat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Priority {
    /// Its players have boards elsewhere, so only onlookers see it.
    Low = -1,
    Normal = 0,
    /// Someone plays on it, and waits for it.
    High = 1,
}

/// A dirty post, as far as choosing what to send next needs it.
pub struct WaitingPost {
    pub chat: Place,
    pub message: Option<String>,
    pub dirty_since: i64,
    pub not_before: i64,
    pub is_for_onlookers: bool,
}

/// What a delivery put in the chat.
pub struct Delivered {
    pub sent: Sent,
    pub digest: String,
}

impl<'r, R: Row> FromRow<'r, R> for Post
where
    &'r str: ColumnIndex<R>,
    bool: Decode<'r, R::Database> + Type<R::Database>,
    i64: Decode<'r, R::Database> + Type<R::Database>,
    String: Decode<'r, R::Database> + Type<R::Database>,
{
    fn from_row(row: &'r R) -> Result<Self> {
        let (text, number) = (|name| row.try_get::<String, _>(name), |name| row.try_get(name));
        let has_picture = row.try_get("has_picture")?;
        Ok(Self {
            id: number("id")?,
            match_id: row.try_get::<Option<i64>, _>("match_id")?.map(MatchId),
            purpose: text("purpose")?.parse().map_err(undecodable)?,
            community: row.try_get("community")?,
            reader: row.try_get::<Option<i64>, _>("player_id")?.map(PlayerId),
            place: Place {
                platform: text("platform")?.parse().map_err(undecodable)?,
                chat: text("chat")?,
                topic: text("topic")?,
                direct: row.try_get("direct")?,
            },
            sent: row.try_get::<Option<String>, _>("message")?.map(|id| Sent { id, has_picture }),
            digest: row.try_get("digest")?,
            stale_message: row.try_get("stale_message")?,
            version: number("version")?,
            not_before: number("not_before")?,
            dirty_since: row.try_get("dirty_since")?,
            failures: number("failures")?,
            unanswered: number("unanswered")?,
            shown_stop: row.try_get("shown_stop")?,
        })
    }
}

macro_rules! select_posts {
    ($filter:literal) => {
        concat!(
            "SELECT id, match_id, purpose, community, player_id, platform, chat, topic, direct,
                    message, has_picture, digest, stale_message, version, dirty_since,
                    not_before, failures, unanswered, shown_stop
             FROM posts WHERE ",
            $filter
        )
    };
}

impl Tx {
    /// Queues a new message, which replaces any with the same purpose in the same place.
    pub async fn post(
        &mut self,
        match_id: MatchId,
        why: Purpose,
        at: &Place,
        now: i64,
    ) -> Result<()> {
        let sql = "INSERT INTO posts
                       (id, match_id, purpose, platform, chat, topic, direct, dirty_since)
                   VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
                   ON CONFLICT (match_id, purpose, platform, chat, topic) DO UPDATE
                   SET stale_message = COALESCE(posts.message, posts.stale_message),
                       message = NULL, version = posts.version + 1, not_before = 0,
                       unanswered = 0, shown_stop = NULL,
                       dirty_since = COALESCE(posts.dirty_since, $8)";
        let why = why.to_string();
        let row = args![new_id(), match_id, &why, at.platform, &at.chat, &at.topic, at.direct, now];
        self.run(sql, row).await.map(drop)
    }

    /// Shows a match to a spectator, in place of any other that they watch. `message` is an
    /// existing message to edit.
    pub async fn watch(
        &mut self,
        match_id: MatchId,
        reader: PlayerId,
        at: &Place,
        message: Option<&str>,
        now: i64,
    ) -> Result<()> {
        self.stop_watching(reader).await?;
        let sql =
            "INSERT INTO posts (id, match_id, purpose, player_id, platform, chat, topic, direct,
                                      message, dirty_since)
                   VALUES ($1, $2, 'watch', $3, $4, $5, $6, TRUE, $7, $8)";
        let row = args![new_id(), match_id, reader, at.platform, &at.chat, &at.topic, message, now];
        self.run(sql, row).await.map(drop)
    }

    pub async fn stop_watching(&mut self, reader: PlayerId) -> Result<()> {
        let sql = "DELETE FROM posts WHERE player_id = $1 AND purpose = 'watch'";
        self.run(sql, args![reader]).await.map(drop)
    }

    /// Has a post sent again as a new message, because its message is gone.
    pub async fn repost(&mut self, post: &Post, now: i64) -> Result<()> {
        let sql =
            "UPDATE posts SET stale_message = COALESCE(message, stale_message), message = NULL,
                       version = version + 1, not_before = 0, unanswered = 0, shown_stop = NULL,
                       dirty_since = COALESCE(dirty_since, $2)
                   WHERE id = $1";
        self.run(sql, args![post.id, now]).await.map(drop)
    }

    /// Attaches an existing message to a post, so that delivery edits it instead of sending a new
    /// one. `digest` is that of what the message shows, if that is known.
    pub async fn adopt_message(
        &mut self,
        match_id: MatchId,
        why: Purpose,
        message: &str,
        digest: Option<&str>,
    ) -> Result<()> {
        let sql = "UPDATE posts SET message = $3, stale_message = NULL, digest = $4
                   WHERE match_id = $1 AND purpose = $2";
        self.run(sql, args![match_id, &why.to_string(), message, digest]).await.map(drop)
    }

    /// Marks all of a match's posts dirty. Posts that are already dirty keep their place in the
    /// queue. `priority` is that of its shared boards.
    pub async fn mark_posts_dirty(
        &mut self,
        match_id: MatchId,
        now: i64,
        not_before: i64,
        priority: Priority,
    ) -> Result<()> {
        let sql = "UPDATE posts SET version = version + 1, not_before = $3,
                       dirty_since = COALESCE(dirty_since, $2),
                       priority = CASE WHEN purpose = 'board' AND NOT direct THEN $4 ELSE 0 END
                   WHERE match_id = $1";
        self.run(sql, args![match_id, now, not_before, priority as i64]).await.map(drop)
    }

    /// Forces an edit of the match's private boards, and marks them dirty as of `since`.
    pub async fn resend_own_posts(&mut self, match_id: MatchId, since: i64) -> Result<()> {
        let sql = "UPDATE posts SET version = version + 1, digest = NULL, dirty_since = $2
                   WHERE match_id = $1 AND purpose LIKE 'own:%'";
        self.run(sql, args![match_id, since]).await.map(drop)
    }

    /// Forces an edit of the match's shared boards, even if nothing changed.
    pub async fn resend_boards(&mut self, match_id: MatchId, now: i64) -> Result<()> {
        let sql = "UPDATE posts SET version = version + 1, digest = NULL,
                       dirty_since = COALESCE(dirty_since, $2)
                   WHERE match_id = $1 AND purpose = 'board'";
        self.run(sql, args![match_id, now]).await.map(drop)
    }

    /// Marks the posts of live-paced matches dirty, because a restart has moved their countdowns.
    pub async fn touch_live_posts(&mut self, now: i64) -> Result<()> {
        let sql = "UPDATE posts SET version = version + 1, dirty_since = COALESCE(dirty_since, $1)
                   WHERE match_id IN (SELECT match_id FROM seats WHERE live)";
        self.run(sql, args![now]).await.map(drop)
    }

    /// Marks the boards of a community's lobbies dirty, because they tell of its settings and maps.
    pub async fn touch_lobbies(&mut self, community: &str, now: i64) -> Result<()> {
        let sql = "UPDATE posts SET version = version + 1, dirty_since = COALESCE(dirty_since, $2)
                   WHERE purpose = 'board' AND match_id IN (
                       SELECT id FROM matches WHERE community = $1 AND phase = 'lobby')";
        self.run(sql, args![community, now]).await.map(drop)
    }

    /// Forces every dirty post to be sent, even if its digest matches. Use it when a send may have
    /// been made but not recorded.
    pub async fn resend_waiting_posts(&mut self) -> Result<()> {
        let sql = "UPDATE posts SET digest = NULL
                   WHERE dirty_since IS NOT NULL AND digest IS NOT NULL";
        self.run(sql, args![]).await.map(drop)
    }

    /// Forgets every message id on a platform, so that each post is sent as a new message.
    pub async fn forget_messages_on(&mut self, platform: Platform, now: i64) -> Result<()> {
        let sql = "UPDATE posts SET message = NULL, dirty_since = $2 WHERE platform = $1";
        self.run(sql, args![platform, now]).await.map(drop)
    }

    pub async fn posts_of(&mut self, match_id: MatchId) -> Result<Vec<Post>> {
        self.all(select_posts!("match_id = $1"), args![match_id]).await
    }

    /// Every dirty post, the longest waiting first.
    pub async fn waiting_posts(&mut self) -> Result<Vec<WaitingPost>> {
        let sql = "SELECT platform, chat, direct, message, dirty_since, not_before, priority
                   FROM posts WHERE dirty_since IS NOT NULL";
        type Row = (String, String, bool, Option<String>, i64, i64, i64);
        let rows: Vec<Row> = self.all(sql, args![]).await?;
        let mut posts = Vec::new();
        for (platform, chat, direct, message, dirty_since, not_before, priority) in rows {
            let Ok(platform) = platform.parse() else { continue };
            let chat = Place::new(platform, chat, direct);
            let is_for_onlookers = priority == Priority::Low as i64;
            posts.push(WaitingPost { chat, message, dirty_since, not_before, is_for_onlookers });
        }
        posts.sort_by_key(|post| post.dirty_since);
        Ok(posts)
    }

    /// The chat's first few posts that are ready. A step of priority counts as 15 s of waiting, so
    /// boards of one priority take turns, and no post waits for ever.
    pub async fn next_posts(&mut self, chat_key: &ChatKey, now: i64) -> Result<Vec<Post>> {
        let sql = select_posts!(
            "platform = $1 AND chat = $2 AND dirty_since IS NOT NULL AND not_before <= $3
             ORDER BY dirty_since - 15000 * priority, purpose LIMIT 16"
        );
        self.all(sql, args![chat_key.platform, &chat_key.chat, now]).await
    }

    /// The post that this message shows, if it is dirty.
    pub async fn dirty_post(&mut self, at: &Place, message: &str) -> Result<Option<Post>> {
        let sql = select_posts!(
            "platform = $1 AND chat = $2 AND topic = $3 AND dirty_since IS NOT NULL AND message = $4"
        );
        self.first(sql, args![at.platform, &at.chat, &at.topic, message]).await
    }

    /// Records a delivered message. An edit is ignored if a new message was requested meanwhile.
    pub async fn note_delivery(&mut self, post: &Post, done: &Delivered) -> Result<()> {
        let is_new = post.sent.as_ref().is_none_or(|sent| sent.id != done.sent.id);
        let sql = "UPDATE posts SET message = $2, has_picture = $3, digest = $4,
                       stale_message = NULL, unanswered = 0
                   WHERE id = $1 AND ($5 OR message = $2)";
        let row = args![post.id, &done.sent.id, done.sent.has_picture, &done.digest, is_new];
        self.run(sql, row).await?;
        if is_new { self.save_topic(&post.place, &done.sent.id).await } else { Ok(()) }
    }

    /// Does [`Self::note_delivery`] and [`Self::mark_post_clean`] for an edit, in one statement.
    /// Returns false, and does nothing, if the post has changed since it was read.
    pub async fn note_edit(
        &mut self,
        post: &Post,
        done: &Delivered,
        shown_stop: Option<i64>,
    ) -> Result<bool> {
        let sql =
            "UPDATE posts SET has_picture = $4, digest = $5, stale_message = NULL, unanswered = 0,
                       failures = 0, shown_stop = $6, dirty_since = NULL
                   WHERE id = $1 AND version = $2 AND message = $3";
        let Delivered { sent, digest } = done;
        let row = args![post.id, post.version, &sent.id, sent.has_picture, digest, shown_stop];
        Ok(self.run(sql, row).await? == 1)
    }

    /// Marks a post clean. If it changed during the send, it stays dirty and goes to the back of
    /// the queue.
    pub async fn mark_post_clean(
        &mut self,
        post: &Post,
        shown_stop: Option<i64>,
        now: i64,
    ) -> Result<()> {
        let sql = "UPDATE posts SET failures = 0, shown_stop = $4,
                       dirty_since = CASE WHEN version = $2 THEN NULL ELSE $3 END
                   WHERE id = $1";
        self.run(sql, args![post.id, post.version, now, shown_stop]).await.map(drop)
    }

    pub async fn forget_message(&mut self, post: &Post) -> Result<()> {
        let sql = "UPDATE posts SET message = NULL, stale_message = NULL WHERE id = $1";
        self.run(sql, args![post.id]).await.map(drop)
    }

    pub async fn set_unanswered(&mut self, post: &Post, count: i64) -> Result<()> {
        let sql = "UPDATE posts SET unanswered = $2 WHERE id = $1";
        self.run(sql, args![post.id, count]).await.map(drop)
    }

    /// The board of the user's latest open match, if that match has a board in `at`.
    pub async fn latest_board(&mut self, at: &Place, user: &str) -> Result<Option<Post>> {
        let sql = select_posts!(
            "platform = $1 AND chat = $2 AND topic = $3 AND purpose = 'board' AND match_id = (
                 SELECT id FROM matches JOIN seats ON seats.match_id = matches.id
                 JOIN accounts ON accounts.player_id = seats.player_id
                 WHERE accounts.platform = $1 AND user_id = $4 ORDER BY touched_at DESC LIMIT 1)"
        );
        self.first(sql, args![at.platform, &at.chat, &at.topic, user]).await
    }

    /// Schedules a retry. The digest is cleared, because the failed call may have changed the
    /// message.
    pub async fn retry_post(&mut self, post: &Post, at: i64) -> Result<()> {
        let sql = "UPDATE posts SET failures = failures + 1, not_before = $2, digest = NULL
                   WHERE id = $1";
        self.run(sql, args![post.id, at]).await.map(drop)
    }

    /// Stops keeping a message up to date, unless its post was marked dirty again meanwhile.
    pub async fn retire_post(&mut self, post: &Post) -> Result<()> {
        let sql = "DELETE FROM posts WHERE id = $1 AND version = $2";
        self.run(sql, args![post.id, post.version]).await.map(drop)
    }

    pub async fn set_purpose(&mut self, post: &Post, why: Purpose) -> Result<()> {
        let sql = "UPDATE posts SET purpose = $2 WHERE id = $1";
        self.run(sql, args![post.id, &why.to_string()]).await.map(drop)
    }

    pub async fn drop_post(&mut self, post: &Post) -> Result<()> {
        self.run("DELETE FROM posts WHERE id = $1", args![post.id]).await.map(drop)
    }
}
