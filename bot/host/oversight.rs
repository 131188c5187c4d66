//! What admins can do to a match, and how a ban is kept.

use futures::future::BoxFuture;
use turnstone_games::Seat;

use super::{Actor, Error, MatchTx, Refusal, TURNS_TO_COUNT, guarded};
use crate::game_api::Sides;
use crate::model::{Closure, Control, Match, Notice, Occupant, Phase, PlayerId};
use crate::runtime::App;

/// Takes a player who has been banned out of the community's matches, and out of those that they
/// play from there. The ban must be committed first, so that they can join no other meanwhile.
/// `admin` gave the ban. Returns whether the player keeps a seat, in a rated match against them.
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
            matches.iter().filter(|record| record.hosts_of(player).any(|it| it == community))
        {
            let work = async {
                let mut match_tx = MatchTx::lock(app, app.store.write().await?, record.id).await?;
                let stays = match_tx.expel(player, admin).await?;
                match_tx.commit().await.map(|()| stays)
            };
            match guarded(app, record.id, work).await {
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
    /// The communities whose bans bind the player in this match.
    fn hosts_of(&self, player: PlayerId) -> impl Iterator<Item = &str> {
        let from = Some(self.chat_of(player)).filter(|from| !self.is_local(from));
        [Some(&self.home), from].into_iter().filter_map(|chat| chat?.community.as_deref())
    }
}

impl MatchTx<'_> {
    /// For a player who has just been given a seat, and is locked.
    pub(super) async fn require_unbanned(
        &mut self,
        actor: Actor<'_>,
        player: PlayerId,
    ) -> Result<(), Error> {
        for community in self.record.hosts_of(player).collect::<Vec<_>>() {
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
        for community in self.record.hosts_of(player).collect::<Vec<_>>() {
            if self.tx.ban_of(community, player).await?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A ban never improves the result of the admin who gives it. Returns whether the player stays.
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
                self.end(Phase::Closed(Closure::Banned));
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

    /// The AI takes the seat for good, and its player is told.
    pub(super) async fn eject(&mut self, seat: Seat) -> Result<(), Error> {
        let record = &self.record;
        // At an open board leaving is resigning, which would cut the others' match short.
        if record.sides() == Sides::Open && !record.is_rated() && record.members().count() > 1 {
            self.occupant(seat).control = Control::Left;
            self.touch();
        } else {
            self.give_up(seat).await?;
        }
        let notice = (!self.record.is_over()).then_some(Notice::Removed);
        let occupant = self.occupant(seat);
        (occupant.conduct.removed, occupant.notice) = (true, notice);
        Ok(())
    }

    /// Ends the match with no result, except that an admin who has really played in it loses, as
    /// by leaving. Returns whether they do. The actor is known to be an admin of its home.
    pub fn stop(&mut self, actor: Actor<'_>) -> Result<bool, Error> {
        if self.record.is_over() {
            return Err(Refusal::StopOver.into());
        }
        let is_rated = self.record.is_rated() && self.record.phase == Phase::Running;
        if is_rated && self.record.members().any(|member| member == actor.player.id) {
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
        self.end(Phase::Closed(Closure::Stopped));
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

    /// Names who is to have the role that is otherwise drawn. The lobby does not show it.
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
