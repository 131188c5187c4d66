//! Deletes a player's data, and keeps the matches that they shared with others intact.

use super::LockedPlayers;
use crate::host::match_tx::save_record;
use crate::host::{Error, MatchTx};
use crate::model::{Guest, Match, MatchId, Occupant, Participation, Phase, PlayerId};
use crate::runtime::App;
use crate::store::{Account, Party, Post, Purpose, Tx};

pub async fn forget(app: &App, mut tx: Tx, player: PlayerId) -> Result<(), Error> {
    let LockedPlayers { accounts, matches, unreadable, parties: [party, _] } =
        LockedPlayers::lock(&mut tx, [player; 2]).await?;

    for mut before in matches {
        if !before.is_over() && before.has_member(player) {
            tx = leave(app, tx, before.id, player).await?;
            before = tx.find_match(before.id).await?.ok_or(Error::NoMatch)?;
        }
        for post in tx.posts_of(before.id).await? {
            if before.is_private_to(&post, player) {
                tx.drop_post(&post).await?;
            }
        }
        save_record(&mut tx, Some(&before), &before.without(player, &accounts)).await?;
        tx.mark_posts_dirty(before.id, app.clock.now(), 0, before.board_priority()).await?;
    }
    // The player's data cannot be picked out of an unreadable record, so the whole match is
    // deleted.
    for id in unreadable {
        tx.delete_match(id).await?;
    }

    let mut rest = party.members().filter(|member| *member != player);
    if let Some(leader) = rest.next() {
        let remaining = Party { leader, followers: rest.collect() };
        tx.save_party(&party, &remaining).await?;
    }
    for account in &accounts {
        tx.forget_topics(account.platform, &account.user).await?;
    }
    tx.delete_player_rows(player).await?;
    tx.commit().await?;
    app.wake();
    Ok(())
}

async fn leave(app: &App, tx: Tx, id: MatchId, player: PlayerId) -> Result<Tx, Error> {
    let mut match_tx = MatchTx::lock(app, tx, id).await?;
    let seat = match_tx.record.seat_of(player).ok_or(Error::NoMatch)?;
    if match_tx.record.phase == Phase::Lobby {
        match_tx.leave_lobby(seat);
    } else {
        match match_tx.forfeit(seat).await {
            Err(Error::Broken(_)) => match_tx.end(Phase::SetAside),
            other => other?,
        }
    }
    match_tx.save().await
}

impl Match {
    /// Whether the post is in the player's private chat. A notice in a shared chat does not count:
    /// its row must stay until delivery has deleted the message.
    fn is_private_to(&self, post: &Post, player: PlayerId) -> bool {
        post.place.direct
            && match post.purpose {
                Purpose::Own(reader) | Purpose::Notice(reader) => reader == player,
                _ => self.opener() == player,
            }
    }

    fn without(&self, player: PlayerId, accounts: &[Account]) -> Self {
        let mut record = self.clone();
        if record.home.place.direct && record.opener() == player {
            record.home.place.chat.clear();
        }
        let is_their_handle = |handle| {
            let here = |it: &&Account| it.platform == self.home.place.platform;
            accounts.iter().filter(here).any(|it| it.handle.as_ref() == Some(handle))
        };
        record.guests = (self.guests.iter())
            .filter(|guest| match guest {
                Guest::Player(guest) => *guest != player,
                Guest::Handle(handle) => !is_their_handle(handle),
            })
            .cloned()
            .collect();
        // Removing the last invitation must not open the lobby to everyone.
        record.locked |= record.guests.is_empty() && !self.guests.is_empty();

        // Keep a visitor entry for a shared chat, whose board needs the entry's language.
        record.visitors.retain(|visitor| visitor.player != player || !visitor.chat.place.direct);
        for occupant in
            record.occupants.iter_mut().filter(|occupant| occupant.player == Some(player))
        {
            let Occupant { player, control, level, conduct, .. } = *occupant;
            let Participation { is_over, replaced, disqualified, .. } = occupant.part;
            let part = Participation { is_over, replaced, disqualified, ..Default::default() };
            // The conduct stays with the seat, as evidence for reports about the player.
            *occupant = Occupant { player, control, level, conduct, part, ..Occupant::default() };
        }
        record.replace_player(player, PlayerId::FORGOTTEN);
        record
    }
}
