//! Operations on all of a player's data: merging, exporting and deleting.

mod export;
mod forget;
mod merge;

pub use export::export;
pub use forget::forget;
pub use merge::merge;

use super::Error;
use crate::model::{Match, MatchId, PlayerId};
use crate::store::{self, Account, Party, Tx};

/// The locked accounts, matches and parties of one or two players.
struct LockedPlayers {
    accounts: Vec<Account>,
    matches: Vec<Match>,
    unreadable: Vec<MatchId>,
    parties: [Party; 2],
}

impl LockedPlayers {
    /// Locks accounts, then matches, then players, which is the global lock order. If the players'
    /// matches or parties changed meanwhile, it fails as a race, so the request is retried.
    async fn lock(tx: &mut Tx, owners: [PlayerId; 2]) -> Result<Self, Error> {
        let accounts = tx.lock_accounts(owners).await?;
        require_unchanged(
            owners.iter().all(|owner| accounts.iter().any(|it| it.player == *owner)),
        )?;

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
        let seated = matches.iter().filter(|record| !record.is_over()).flat_map(Match::members);
        tx.lock_players(parties.iter().flat_map(Party::members).chain(seated).collect()).await?;
        for owner in owners {
            tx.lock_player_for_delete(owner).await?;
        }
        require_unchanged(match_ids(tx, &accounts).await? == ids)?;
        require_unchanged(parties_of(tx, owners).await? == parties)?;
        Ok(Self { accounts, matches, unreadable, parties })
    }
}

fn require_unchanged(is_unchanged: bool) -> store::Result<()> {
    is_unchanged.then_some(()).ok_or(store::Error::RowNotFound)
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
