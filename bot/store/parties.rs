//! Parties, and invitations to them. Lock a party's leader before changing the party.

use super::db::args;
use super::{Result, Tx};
use crate::model::PlayerId;

/// A group of players who join lobbies together. A player on their own is a party of one.
#[derive(Clone, Debug, PartialEq)]
pub struct Party {
    pub leader: PlayerId,
    /// The others, in the order in which they joined.
    pub followers: Vec<PlayerId>,
}

impl Party {
    pub fn members(&self) -> impl Iterator<Item = PlayerId> {
        std::iter::once(self.leader).chain(self.followers.iter().copied())
    }

    pub fn size(&self) -> usize {
        self.followers.len() + 1
    }
}

impl Tx {
    pub async fn party_of(&mut self, player: PlayerId) -> Result<Party> {
        let sql = "SELECT leader_id, player_id FROM party_members
                   WHERE leader_id = (SELECT leader_id FROM party_members WHERE player_id = $1)
                   ORDER BY position, player_id";
        let rows: Vec<(i64, i64)> = self.all(sql, args![player]).await?;
        let leader = rows.first().map_or(player, |&(leader, _)| PlayerId(leader));
        let members = rows.into_iter().map(|(_, member)| PlayerId(member));
        Ok(Party { leader, followers: members.filter(|member| *member != leader).collect() })
    }

    /// Replaces the party `before` with `now`. A party of one has no rows.
    pub async fn save_party(&mut self, before: &Party, now: &Party) -> Result<()> {
        self.run("DELETE FROM party_members WHERE leader_id = $1", args![before.leader]).await?;
        for (order, member) in (0i64..).zip(now.members()).filter(|_| now.size() > 1) {
            let sql =
                "INSERT INTO party_members (player_id, leader_id, position) VALUES ($1, $2, $3)";
            self.run(sql, args![member, now.leader, order]).await?;
        }
        Ok(())
    }

    pub async fn invite(&mut self, from: PlayerId, to: PlayerId, expires_at: i64) -> Result<()> {
        let sql =
            "INSERT INTO party_invitations (invitee_id, inviter_id, expires_at) VALUES ($1, $2, $3)
                   ON CONFLICT (invitee_id, inviter_id) DO UPDATE SET expires_at = $3";
        self.run(sql, args![to, from, expires_at]).await.map(drop)
    }

    /// The players with a pending invitation to `player`, latest first.
    pub async fn inviters(&mut self, player: PlayerId, now: i64) -> Result<Vec<PlayerId>> {
        let sql =
            "SELECT inviter_id FROM party_invitations WHERE invitee_id = $1 AND expires_at > $2
                   ORDER BY expires_at DESC";
        self.ids(sql, args![player, now], PlayerId).await
    }

    /// Consumes an invitation. Returns false if it was already used.
    pub async fn use_invitation(&mut self, from: PlayerId, to: PlayerId) -> Result<bool> {
        let sql = "DELETE FROM party_invitations WHERE invitee_id = $1 AND inviter_id = $2";
        Ok(self.run(sql, args![to, from]).await? == 1)
    }

    pub async fn prune_invitations(&mut self, now: i64) -> Result<()> {
        self.run("DELETE FROM party_invitations WHERE expires_at <= $1", args![now]).await.map(drop)
    }
}
