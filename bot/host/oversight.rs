//! What admins can do to a match, and how a ban is kept.

use futures::future::BoxFuture;
use turnstone_games::Seat;

use super::{Closure, Control, Desk, Fault, Match, Notice, Occupant, Phase, guarded};
use crate::app::App;
use crate::caller::Caller;
use crate::games::{FIRST_IS_PICKED, Sides};
use crate::screens::name_of;
use crate::store::PlayerId;
use crate::words::refuse;

/// Takes a player who has been banned out of the community's matches, and out of those that they
/// play from there. The ban must be committed first, so that they can join no other meanwhile.
pub fn expel<'a>(
    app: &'a App,
    community: &'a str,
    player: PlayerId,
) -> BoxFuture<'a, Result<(), Fault>> {
    Box::pin(async move {
        let matches = app.store.read().await?.matches_of(player).await?;
        for of in matches.iter().filter(|of| of.hosts_of(player).any(|it| it == community)) {
            let work = async {
                let mut desk = Desk::lock(app, app.store.write().await?, of.id).await?;
                desk.expel(player).await?;
                desk.commit().await
            };
            match guarded(app, of.id, work).await {
                // Nobody has a seat in a match that has been set aside.
                Ok(()) | Err(Fault::Broken(_)) => {}
                Err(fault) => return Err(fault),
            }
        }
        Ok(())
    })
}

impl Match {
    /// The communities whose bans bind the player in this match.
    fn hosts_of(&self, player: PlayerId) -> impl Iterator<Item = &str> {
        let from = Some(self.chat_of(player)).filter(|from| !self.is_local(from));
        [Some(&self.home), from].into_iter().filter_map(|chat| chat?.community.as_deref())
    }

    /// Puts the player whom an admin has picked first at the table. Returns the mode to deal in.
    pub(super) fn seat_picked(&self, table: &mut [Occupant]) -> &str {
        let Some(picked) = table.iter().position(|sits| sits.picked) else { return &self.mode };
        table.swap(0, picked);
        FIRST_IS_PICKED
    }
}

impl Desk<'_> {
    /// For a player who has just been given a seat, and is locked.
    pub(super) async fn require_unbanned(
        &mut self,
        caller: &Caller<'_>,
        player: PlayerId,
    ) -> Result<(), Fault> {
        for community in self.record.hosts_of(player).collect::<Vec<_>>() {
            if self.tx.ban_of(community, player).await?.is_none() {
                continue;
            }
            let name = name_of(&self.tx.player(player).await?, caller.lang);
            return Err(match caller.chat().community.as_deref() == Some(community) {
                _ if player != caller.player.id => {
                    refuse!(caller.lang, "party-member-banned", name = &name)
                }
                true => refuse!(caller.lang, "banned-here"),
                false => refuse!(caller.lang, "banned-there"),
            });
        }
        Ok(())
    }

    async fn expel(&mut self, player: PlayerId) -> Result<(), Fault> {
        let stays = |sits: &Occupant| sits.member() == Some(player);
        let seat = self.record.seats().find(|(_, sits)| stays(sits)).map(|(seat, _)| seat);
        match (seat, &self.record.phase) {
            (Some(seat), Phase::Lobby) => self.leave_lobby(seat),
            (Some(seat), Phase::Running) => {
                // Or an admin could win rating by banning whoever they play.
                self.record.custom |= self.record.is_rated();
                self.eject(seat).await?;
            }
            _ => {}
        }
        Ok(())
    }

    /// The AI takes the seat for good, and its player is told.
    pub(super) async fn eject(&mut self, seat: Seat) -> Result<(), Fault> {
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

    /// Ends the match with no result. The caller is known to be an admin of its home.
    pub fn stop(&mut self, caller: &Caller<'_>) -> Result<(), Fault> {
        if self.record.is_over() {
            return Err(refuse!(caller.lang, "stop-over"));
        }
        let is_rated = self.record.is_rated() && self.record.phase == Phase::Running;
        if is_rated && self.record.members().any(|member| member == caller.player.id) {
            return Err(refuse!(caller.lang, "stop-own-rated"));
        }
        self.end(Phase::Closed(Closure::Stopped));
        Ok(())
    }

    pub async fn force_start(&mut self, caller: &Caller<'_>) -> Result<(), Fault> {
        if self.record.phase != Phase::Lobby {
            return Err(refuse!(caller.lang, "lobby-gone"));
        }
        caller.require_permissions()?;
        self.touch();
        self.start_for(caller).await
    }

    /// Names who is to have the role that is otherwise drawn. The lobby does not show it.
    pub fn pick(&mut self, caller: &Caller<'_>, player: PlayerId) -> Result<(), Fault> {
        if self.record.phase != Phase::Lobby || self.record.seat_of(player).is_none() {
            return Err(refuse!(caller.lang, "lobby-changed"));
        }
        for occupant in &mut self.record.occupants {
            occupant.picked = occupant.player == Some(player);
        }
        Ok(())
    }
}
