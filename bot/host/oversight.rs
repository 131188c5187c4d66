//! Admins' actions on a match, and the enforcement of bans.

use futures::future::BoxFuture;
use turnstone_games::Seat;

use super::{Actor, Error, MatchTx, Refusal, TURNS_TO_COUNT, set_aside_on_failure};
use crate::game_api::Sides;
use crate::model::{CloseReason, Control, Match, Notice, Occupant, Phase, PlayerId};
use crate::runtime::App;

/// Removes a banned player from the community's matches, and from matches that they joined from it.
/// Commit the ban first, so that they cannot join another meanwhile. `admin` is who gave the ban.
/// Returns whether the player keeps a seat, which happens in a rated match against that admin.
pub fn expel<'a>(
    app: &'a App,
    community: &'a str,
    player: PlayerId,
    admin: Option<PlayerId>,
) -> BoxFuture<'a, Result<bool, Error>> {
    Box::pin(async move {
        let matches = app.store.read().await?.matches_of(player).await?;
        let mut keeps_a_seat = false;
        for record in
            matches.iter().filter(|record| record.ban_communities(player).any(|it| it == community))
        {
            let work = async {
                let mut match_tx = MatchTx::lock(app, app.store.write().await?, record.id).await?;
                let stays = match_tx.expel(player, admin).await?;
                match_tx.commit().await.map(|()| stays)
            };
            match set_aside_on_failure(app, record.id, work).await {
                Ok(stays) => keeps_a_seat |= stays,
                // Nobody has a seat in a match that has been set aside.
                Err(Error::Broken(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(keeps_a_seat)
    })
}

impl Match {
    /// The communities whose bans apply to the player in this match.
    fn ban_communities(&self, player: PlayerId) -> impl Iterator<Item = &str> {
        let from = Some(self.chat_of(player)).filter(|from| !self.is_local(from));
        let partner = self.partner.as_ref().map(|partner| &partner.chat);
        [Some(&self.home), from, partner].into_iter().filter_map(|chat| chat?.community.as_deref())
    }
}

impl MatchTx<'_> {
    /// Refuses if a ban bars a newly seated player from this match. The player must be locked.
    pub(super) async fn require_unbanned(
        &mut self,
        actor: Actor<'_>,
        player: PlayerId,
    ) -> Result<(), Error> {
        for community in self.record.ban_communities(player).collect::<Vec<_>>() {
            if self.tx.ban_of(community, player).await?.is_none() {
                continue;
            }
            let banned = Box::new(self.tx.player_in(player, actor.community_id()).await?);
            return Err(Error::Refused(match actor.community_id() == Some(community) {
                _ if player != actor.player.id => Refusal::PartyMemberBanned(banned),
                true => Refusal::BannedHere,
                false => Refusal::BannedThere,
            }));
        }
        Ok(())
    }

    pub(super) async fn is_banned(&mut self, player: PlayerId) -> Result<bool, Error> {
        for community in self.record.ban_communities(player).collect::<Vec<_>>() {
            if self.tx.ban_of(community, player).await?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Removes a banned player, without improving the result of the admin who banned them. Returns
    /// whether the player keeps their seat.
    async fn expel(&mut self, player: PlayerId, admin: Option<PlayerId>) -> Result<bool, Error> {
        let stays = |occupant: &Occupant| occupant.member() == Some(player);
        let seat = self.record.seats().find(|(_, occupant)| stays(occupant)).map(|(seat, _)| seat);
        let admins_seat = admin.and_then(|admin| self.record.seat_of(admin));
        match (seat, &self.record.phase) {
            (Some(seat), Phase::Lobby) => self.leave_lobby(seat),
            (Some(_), Phase::Running) if self.record.is_rated() && admin.is_some() => {
                // Even a void match would spare a losing admin the loss.
                if admins_seat.is_some() {
                    return Ok(true);
                }
                self.end(Phase::Closed(CloseReason::Banned));
            }
            (Some(seat), Phase::Running) => {
                let matters =
                    self.record.sides() != Sides::Team && self.occupant(seat).is_playing();
                if let Some(admins_seat) = admins_seat.filter(|_| matters) {
                    self.occupant(admins_seat).part.disqualified = true;
                }
                self.eject(seat).await?;
            }
            _ => {}
        }
        Ok(false)
    }

    /// Gives the seat to the AI permanently, and notifies its player.
    pub(super) async fn eject(&mut self, seat: Seat) -> Result<(), Error> {
        let record = &self.record;
        // With open sides, leaving means resigning, which would end the match for the others.
        if record.sides() == Sides::Open && !record.is_rated() && record.members().count() > 1 {
            self.occupant(seat).control = Control::Left;
            self.touch();
        } else {
            self.forfeit(seat).await?;
        }
        let notice = (!self.record.is_over()).then_some(Notice::Removed);
        let occupant = self.occupant(seat);
        (occupant.conduct.removed, occupant.notice) = (true, notice);
        Ok(())
    }

    /// Ends the match with no result, except that an admin who has played enough turns in it loses.
    /// Returns whether the admin loses. The caller must check that the actor is an admin of the
    /// home chat.
    pub fn stop(&mut self, actor: Actor<'_>) -> Result<bool, Error> {
        if self.record.is_over() {
            return Err(Refusal::StopOver.into());
        }
        let is_rated = self.record.is_rated() && self.record.phase == Phase::Running;
        if is_rated && self.record.has_member(actor.player.id) {
            return Err(Refusal::StopOwnRated.into());
        }
        let has_played = |it: &&mut Occupant| {
            let turns = it.part.turns.filter(|_| it.part.result.is_none());
            it.player == Some(actor.player.id) && turns.is_some_and(|it| it.own >= TURNS_TO_COUNT)
        };
        let own = self.record.occupants.iter_mut().find(has_played);
        let loses = own.is_some();
        if let Some(own) = own {
            (own.control, own.part.is_over) = (Control::Left, false);
        }
        self.end(Phase::Closed(CloseReason::Stopped));
        Ok(loses)
    }

    pub async fn force_start(&mut self, actor: Actor<'_>) -> Result<(), Error> {
        if self.record.phase != Phase::Lobby {
            return Err(Refusal::LobbyGone.into());
        }
        actor.require_permissions()?;
        self.touch();
        self.start_for(actor).await
    }

    /// Picks the player for the role that is otherwise assigned at random. The lobby hides the
    /// pick.
    pub fn pick(&mut self, player: PlayerId) -> Result<(), Error> {
        if self.record.phase != Phase::Lobby || self.record.seat_of(player).is_none() {
            return Err(Refusal::LobbyChanged.into());
        }
        for occupant in &mut self.record.occupants {
            occupant.picked = occupant.player == Some(player);
        }
        Ok(())
    }
}
