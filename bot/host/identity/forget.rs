//! A player is deleted, and everyone else's matches stay whole.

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
        if !before.is_over() && before.members().any(|member| member == player) {
            tx = leave(app, tx, before.id, player).await?;
            before = tx.find_match(before.id).await?.ok_or(Error::NoMatch)?;
        }
        for post in tx.posts_of(before.id).await? {
            if before.is_private_to(&post, player) {
                tx.drop_post(&post).await?;
            }
        }
        save_record(&mut tx, Some(&before), &before.without(player, &accounts)).await?;
        tx.touch_posts(before.id, app.clock.now(), 0).await?;
    }
    // There is no telling which part of such a record is theirs, and nobody can open it.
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
    tx.forget_rows(player).await?;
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
        match match_tx.give_up(seat).await {
            Err(Error::Broken(_)) => match_tx.end(Phase::SetAside),
            other => other?,
        }
    }
    match_tx.save().await
}

impl Match {
    /// A notice in a shared chat is not: it stays until delivery has taken it down.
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
        // A seat that was kept for them is not thereby open to all.
        record.locked |= record.guests.is_empty() && !self.guests.is_empty();

        // A shared chat keeps its board, and the language that it is in.
        record.visitors.retain(|visitor| visitor.player != player || !visitor.chat.place.direct);
        for occupant in
            record.occupants.iter_mut().filter(|occupant| occupant.player == Some(player))
        {
            let Occupant { player, control, level, conduct, .. } = *occupant;
            let Participation { is_over, replaced, disqualified, .. } = occupant.part;
            let part = Participation { is_over, replaced, disqualified, ..Default::default() };
            // Their conduct stays with the seat, as the evidence for reports about them.
            *occupant = Occupant { player, control, level, conduct, part, ..Occupant::default() };
        }
        record.replace_player(player, PlayerId::FORGOTTEN);
        record
    }
}
