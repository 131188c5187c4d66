//! What concerns a player as a whole: merging two into one, exporting one and forgetting one.

mod export;
mod forget;
mod merge;

use std::collections::BTreeSet;

pub use export::export;
pub use forget::forget;
pub use merge::merge;

use super::{Error, Guest, Match, MatchId};
use crate::caller::Caller;
use crate::store::{self, Account, Party, PlayerId, Tx};

/// All that one or two players have, locked.
struct LockedPlayers {
    accounts: Vec<Account>,
    matches: Vec<Match>,
    unreadable: Vec<MatchId>,
    parties: [Party; 2],
}

impl LockedPlayers {
    /// Takes accounts, then matches, then players, as everyone does. If something came to name
    /// them before the last lock was had, it fails as a race, and the request is begun again.
    async fn lock(caller: &Caller<'_>, tx: &mut Tx, other: PlayerId) -> Result<Self, Error> {
        let owners = [caller.player.id, other];
        let accounts = tx.lock_accounts(owners).await?;
        unchanged(owners.iter().all(|owner| accounts.iter().any(|it| it.player == *owner)))?;

        let ids = match_ids(tx, &accounts).await?;
        let (mut matches, mut unreadable) = (Vec::new(), Vec::new());
        for &id in &ids {
            match tx.lock_match(id).await {
                Ok(record) => matches.extend(record),
                Err(store::Error::Decode(_)) => unreadable.push(id),
                Err(error) => return Err(error.into()),
            }
        }

        let parties = parties_of(tx, owners).await?;
        let at_table = matches.iter().filter(|record| !record.is_over()).flat_map(Match::members);
        tx.lock_players(parties.iter().flat_map(Party::members).chain(at_table).collect()).await?;
        for owner in owners {
            tx.seal_player(owner).await?;
        }
        unchanged(match_ids(tx, &accounts).await? == ids)?;
        unchanged(parties_of(tx, owners).await? == parties)?;
        Ok(Self { accounts, matches, unreadable, parties })
    }
}

fn unchanged(so_it_is: bool) -> store::Result<()> {
    so_it_is.then_some(()).ok_or(store::Error::RowNotFound)
}

async fn match_ids(tx: &mut Tx, accounts: &[Account]) -> store::Result<Vec<MatchId>> {
    let mut ids = Vec::new();
    for account in accounts {
        ids.extend(tx.matches_naming(account.player).await?);
        if let Some(handle) = &account.handle {
            ids.extend(tx.lobbies_naming(handle).await?);
        }
    }
    ids.sort_by_key(|id| id.0);
    ids.dedup();
    Ok(ids)
}

async fn parties_of(tx: &mut Tx, [a, b]: [PlayerId; 2]) -> store::Result<[Party; 2]> {
    Ok([tx.party_of(a).await?, tx.party_of(b).await?])
}

impl Match {
    /// Every player whom the record names.
    pub fn people(&self) -> BTreeSet<PlayerId> {
        let mut people: BTreeSet<_> = self.clone().player_ids().map(|id| *id).collect();
        people.remove(&PlayerId::FORGOTTEN);
        people
    }

    fn replace_player(&mut self, old: PlayerId, new: PlayerId) {
        self.player_ids().filter(|id| **id == old).for_each(|id| *id = new);
    }

    /// A new field that holds a player's id belongs here.
    fn player_ids(&mut self) -> impl Iterator<Item = &mut PlayerId> {
        let guests = self.guests.iter_mut().filter_map(|guest| match guest {
            Guest::Player(player) => Some(player),
            Guest::Handle(_) => None,
        });
        (self.occupants.iter_mut().filter_map(|occupant| occupant.player.as_mut()))
            .chain(self.visitors.iter_mut().map(|visitor| &mut visitor.player))
            .chain(guests)
            .chain(&mut self.declined)
            .chain(&mut self.removed)
            .chain(self.previous.iter_mut().flat_map(|it| it.seats.iter_mut().flatten()))
            .chain(&mut self.opened_by)
            .chain([&mut self.host])
    }
}
