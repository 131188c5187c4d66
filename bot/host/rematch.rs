//! From a result card to the same table again.

use super::{Error, Guest, Match, MatchTx, Opening, Phase, PreviousMatch, open};
use crate::caller::Caller;
use crate::chat::Chat;
use crate::settings;
use crate::store::PlayerId;
use crate::words::refuse;

impl<'a> MatchTx<'a> {
    /// The first to ask opens the same table again, and the others join it.
    pub async fn rematch(mut self, caller: &Caller<'a>) -> Result<Self, Error> {
        let (app, me) = (self.app, caller.player.id);
        if !self.record.is_over() {
            return Err(refuse!(caller.lang, "not-over"));
        }
        if self.record.seat_of(me).is_none() {
            return Err(refuse!(caller.lang, "not-your-match"));
        }
        if let Some(next) = self.record.rematch {
            match self.tx.lock_match(next).await?.map(|next| next.phase) {
                Some(Phase::Lobby) => {
                    let mut lobby = MatchTx::lock(app, self.tx, next).await?;
                    lobby.admit(&caller.at(&self.record, self.record.chat_of(me))).await?;
                    return Ok(lobby);
                }
                Some(Phase::Running) => return Err(refuse!(caller.lang, "rematch-running")),
                _ => {}
            }
        }

        let old = self.record.clone();
        let mut others: Vec<_> =
            old.occupants.iter().filter_map(|occupant| occupant.player).collect();
        let was_alone = others.len() == 1;
        // Two accounts that have since been linked are one guest.
        others.sort();
        others.dedup();
        others.retain(|other| ![me, PlayerId::FORGOTTEN].contains(other));
        let guests: Vec<_> = others.iter().copied().map(Guest::Player).collect();
        let ai = old
            .occupants
            .iter()
            .filter(|occupant| occupant.player.is_none())
            .map(|occupant| occupant.level);
        let (game, profile) = (old.dyn_game()?, self.tx.profile(me, &old.game).await?);
        let mode = game.choose(&old.mode, &[], &profile, caller.lang).unwrap_or_default();
        let name = |mode| game.mode_name(mode, caller.lang);
        let seats = old.occupants.iter().map(|occupant| occupant.player).collect();
        let opening = Opening {
            // Otherwise a lobby shows what has changed.
            start_at_once: was_alone && name(&mode) == name(&old.mode),
            previous: Some(PreviousMatch { seats, mode: old.mode.clone() }),
            guests,
            ai: ai.collect(),
            pace: old.pace,
            mode: old.mode.clone(),
            words: Vec::new(),
        };
        // Players who were sent to their direct chats meet again where they began.
        let from =
            if others.is_empty() { caller.clone() } else { caller.at(&old, old.next_home(me)) };
        let community = self.tx.settings_in(from.chat()).await?;
        if !settings::allows(&community, settings::channel_id(&from.request)) {
            return Err(refuse!(caller.lang, "rematch-barred"));
        }
        let mut lobby = open(&from, self.tx, game, opening).await?;
        if !others.is_empty() {
            for player in others.into_iter().chain([me]) {
                let chat = old.chat_of(player);
                lobby.require_welcome(caller, chat).await?;
                lobby.record.receive(player, chat, old.lang_in(&chat.place));
                lobby.show_to(player).await?;
            }
            // Only now is it known where the asker plays from.
            lobby.require_unbanned(caller, me).await?;
            lobby.record.occupants[0].place = Some(old.chat_of(me).place.clone());
        }
        let linked = Match { rematch: Some(lobby.record.id), ..old.clone() };
        lobby.tx.save_match(Some(&old), &linked).await?;
        Ok(lobby)
    }
}

impl Match {
    /// The same server, if any of its people are to play. Otherwise the asker's own chat.
    fn next_home(&self, asker: PlayerId) -> &Chat {
        let mut players = self.occupants.iter().filter_map(|occupant| occupant.player);
        let is_local = |it| it != PlayerId::FORGOTTEN && self.is_local(self.chat_of(it));
        if !self.home.place.direct && players.any(is_local) {
            &self.home
        } else {
            self.chat_of(asker)
        }
    }
}
