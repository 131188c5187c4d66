//! Starts a rematch from a result card.

use super::match_tx::save_record;
use super::{Actor, Error, MatchTx, Opening, Refusal, open};
use crate::chat::Chat;
use crate::game_api::setting::channels::channel_id;
use crate::model::{Guest, Match, Phase, PlayerId, PreviousMatch};
use crate::settings;

impl<'a> MatchTx<'a> {
    /// Opens a rematch lobby with the same players, or joins it if another player has opened it.
    pub async fn rematch(mut self, actor: Actor<'_>) -> Result<Self, Error> {
        let (app, me) = (self.app, actor.player.id);
        if !self.record.is_over() {
            return Err(Refusal::NotOver.into());
        }
        if self.record.seat_of(me).is_none() {
            return Err(Refusal::NotYourMatch.into());
        }
        if self.record.night().is_some() {
            return Err(Refusal::NotAtANight.into());
        }
        if let Some(next) = self.record.rematch {
            match self.tx.lock_match(next).await?.map(|next| next.phase) {
                Some(Phase::Lobby) => {
                    let mut lobby = MatchTx::lock(app, self.tx, next).await?;
                    lobby.admit(actor.at(&self.record, self.record.chat_of(me))).await?;
                    return Ok(lobby);
                }
                Some(Phase::Running) => return Err(Refusal::RematchRunning.into()),
                _ => {}
            }
        }

        let old = self.record.clone();
        let mut others: Vec<_> = old.players().collect();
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
        let mode = game.choose(&old.mode, &[], &profile, actor.lang).unwrap_or_default();
        let name = |mode| game.mode_name(mode, actor.lang);
        let seats = old.occupants.iter().map(|occupant| occupant.player).collect();
        let opening = Opening {
            // If the mode has changed, open a lobby so that the player sees the change.
            start_at_once: was_alone && name(&mode) == name(&old.mode),
            previous: Some(PreviousMatch { seats, mode: old.mode.clone() }),
            guests,
            ai: ai.collect(),
            pace: old.pace,
            mode: old.mode.clone(),
            words: Vec::new(),
        };
        // A multiplayer rematch opens in the original chat, even if play moved to direct chats.
        let from = if others.is_empty() { actor } else { actor.at(&old, old.next_home(me)) };
        let community = self.tx.settings_in(from.chat).await?;
        if !settings::allows(&community, channel_id(&from.chat.place, from.thread_of)) {
            return Err(Refusal::RematchBarred.into());
        }
        let mut lobby = open(app, from, self.tx, game, opening).await?;
        if !others.is_empty() {
            for player in others.into_iter().chain([me]) {
                let chat = old.chat_of(player);
                lobby.require_cross_chat(chat).await?;
                lobby.record.set_chat_of(player, chat, old.lang_in(&chat.place));
                lobby.show_to(player).await?;
            }
            // The ban check needs the actor's chat, which the loop above has just set.
            lobby.require_unbanned(actor, me).await?;
            lobby.record.occupants[0].place = Some(old.chat_of(me).place.clone());
        }
        let linked = Match { rematch: Some(lobby.record.id), ..old.clone() };
        save_record(&mut lobby.tx, Some(&old), &linked).await?;
        Ok(lobby)
    }
}

impl Match {
    /// The rematch's home chat: the old one if it is shared and any player is from its server, or
    /// else the chat that `asker` joined from.
    fn next_home(&self, asker: PlayerId) -> &Chat {
        let is_local = |it| it != PlayerId::FORGOTTEN && self.is_local(self.chat_of(it));
        if !self.home.place.direct && self.players().any(is_local) {
            &self.home
        } else {
            self.chat_of(asker)
        }
    }
}
