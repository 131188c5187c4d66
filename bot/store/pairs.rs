//! Pairs of communities, which share their lobbies, leaderboards and game nights.

use super::db::{args, undecodable};
use super::{Result, Tx};
use crate::chat::{Chat, Place};
use crate::model::PlayerId;

/// A community, and the one that it is paired with.
#[derive(Clone, Debug)]
pub struct Circle {
    pub own: String,
    /// The chat in which the other community is shown what the two share.
    pub partner: Option<Chat>,
}

impl Circle {
    /// Both ids, for a query's `IN`. An unpaired community stands twice.
    pub fn ids(&self) -> [&str; 2] {
        let partner = self.partner.as_ref().and_then(|chat| chat.community.as_deref());
        [&self.own, partner.unwrap_or(&self.own)]
    }

    pub fn contains(&self, community: &str) -> bool {
        self.ids().contains(&community)
    }
}

/// A chat's community, platform, chat and topic. A chat with no community is a direct chat.
pub(super) type ChatRow = (Option<String>, String, String, String);

pub(super) fn chat((community, platform, chat, topic): ChatRow) -> Result<Chat> {
    let (platform, direct) = (platform.parse().map_err(undecodable)?, community.is_none());
    Ok(Chat { place: Place { platform, chat, topic, direct }, community })
}

impl Tx {
    pub async fn circle(&mut self, community: &str) -> Result<Circle> {
        let sql = "SELECT community, platform, chat, topic FROM pairs WHERE community =
                       (SELECT partner FROM pairs WHERE community = $1)";
        let partner = self.first(sql, args![community]).await?.map(chat).transpose()?;
        Ok(Circle { own: community.to_owned(), partner })
    }

    /// Whether either community of the circle has banned the player.
    pub async fn is_banned_in(&mut self, circle: &Circle, player: PlayerId) -> Result<bool> {
        let [own, partner] = circle.ids();
        Ok(self.ban_of(own, player).await?.is_some()
            || (partner != own && self.ban_of(partner, player).await?.is_some()))
    }

    /// Stores one side of a pair, or moves that side to another of its chats.
    pub async fn save_pair_side(&mut self, side: &Chat, partner: &str) -> Result<()> {
        let sql = "INSERT INTO pairs (community, partner, platform, chat, topic)
                   VALUES ($1, $2, $3, $4, $5)
                   ON CONFLICT (community) DO UPDATE SET chat = $4, topic = $5";
        let (id, at) = (side.community.as_deref(), &side.place);
        self.run(sql, args![id, partner, at.platform, &at.chat, &at.topic]).await?;
        self.run("DELETE FROM pair_codes WHERE community = $1", args![id]).await.map(drop)
    }

    pub async fn unpair(&mut self, circle: &Circle) -> Result<()> {
        let [own, partner] = circle.ids();
        self.run("DELETE FROM pairs WHERE community IN ($1, $2)", args![own, partner])
            .await
            .map(drop)
    }

    /// Stores the code that pairs another community with this chat's, replacing any earlier one.
    pub async fn set_pair_code(&mut self, side: &Chat, code: &str, expires_at: i64) -> Result<()> {
        let sql = "INSERT INTO pair_codes (community, code, platform, chat, topic, expires_at)
                   VALUES ($1, $2, $3, $4, $5, $6)
                   ON CONFLICT (community)
                   DO UPDATE SET code = $2, chat = $4, topic = $5, expires_at = $6";
        let (id, at) = (side.community.as_deref(), &side.place);
        self.run(sql, args![id, code, at.platform, &at.chat, &at.topic, expires_at]).await.map(drop)
    }

    pub async fn pair_code_owner(&mut self, code: &str, now: i64) -> Result<Option<Chat>> {
        let sql = "SELECT community, platform, chat, topic FROM pair_codes
                   WHERE code = $1 AND expires_at > $2";
        self.first(sql, args![code, now]).await?.map(chat).transpose()
    }
}
