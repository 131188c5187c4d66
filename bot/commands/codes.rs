//! `/join CODE`, and the rate limit on guessing join and link codes.

use sha2::{Digest, Sha256};

use super::caller::Caller;
use super::{Call, refuse};
use crate::chat::Answer;
use crate::host::{Error, set_aside_on_failure};
use crate::i18n::t;
use crate::model::{Code, MatchId};
use crate::screens::message_name;
use crate::store::Tx;
use crate::time::{HOUR, MINUTE};

const WRONG_TRIES_AN_HOUR: i64 = 10;

pub async fn join(caller: &Caller<'_>, call: &Call<'_>) -> Result<Answer, Error> {
    let typed = call.words.concat();
    let code = Code::LOBBY.read(&typed).ok_or_else(|| call.bad_argument(caller, &typed))?;
    let mut guess = CodeAttempt::begin(caller).await?;
    let found = guess.tx.lobby_by_code(&code).await?;
    let lobby = guess.finish(found).await?.ok_or_else(|| refuse!(caller.lang, "code-unknown"))?;
    let caller = &caller.with_bot_permissions().await?;
    require_unbanned_at_home(caller, lobby).await?;
    let work = async {
        let mut match_tx = caller.match_tx(lobby).await?;
        match_tx.admit(caller.actor()).await?;
        let answer =
            caller.with_view(&mut match_tx, Answer::Done(t!(caller.lang, "joined")), true).await?;
        match_tx.commit().await?;
        Ok(answer)
    };
    set_aside_on_failure(caller.app, lobby, work).await
}

/// Refuses if the match's home server has banned the caller, or a party member who would join with
/// them. This calls the platform, so call it before taking any lock.
pub async fn require_unbanned_at_home(caller: &Caller<'_>, id: MatchId) -> Result<(), Error> {
    let (me, mut tx) = (caller.player.id, caller.app.store.read().await?);
    let Some(record) = tx.find_match(id).await? else { return Ok(()) };
    let (home, mut accounts) = (&record.home, Vec::new());
    let client = caller.app.client(home.place.platform);
    let Some(client) = client.filter(|_| !home.place.direct && !record.is_local(caller.chat()))
    else {
        return Ok(());
    };
    let party = tx.party_of(me).await?;
    let brings_party =
        party.leader == me && !caller.chat().place.direct && record.guests.is_empty();
    for player in party.members().filter(|member| brings_party || *member == me) {
        if let Some(user) = tx.account(player, home.place.platform).await? {
            accounts.push((tx.player_in(player, caller.community_id()).await?, user));
        }
    }
    drop(tx);
    for (player, user) in accounts {
        if client.is_banned(home, &user).await {
            let name = message_name(&player, caller.lang);
            let key = if player.id == me { "banned-there" } else { "party-member-banned" };
            return Err(refuse!(caller.lang, key, name = &name));
        }
    }
    Ok(())
}

/// One attempt to enter a code. The attempt is counted before the lookup, so that concurrent
/// attempts cannot exceed the limit.
pub struct CodeAttempt {
    pub tx: Tx,
}

impl CodeAttempt {
    pub async fn begin(caller: &Caller<'_>) -> Result<Self, Error> {
        let (mut tx, now) = (caller.claim().await?, caller.app.clock.now());
        let (tries, resets_at) = tx.count_try(rate_limit_key(caller), now, HOUR).await?;
        if tries > WRONG_TRIES_AN_HOUR {
            let minutes = (resets_at - now + MINUTE - 1) / MINUTE;
            return Err(refuse!(caller.lang, "code-too-many", minutes = minutes));
        }
        Ok(Self { tx })
    }

    /// Commits the attempt if the code was wrong. A right code rolls it back, so that it is not
    /// counted and the request can claim its event again.
    pub async fn finish<T>(self, found: Option<T>) -> Result<Option<T>, Error> {
        if found.is_none() {
            self.tx.commit().await?;
        }
        Ok(found)
    }
}

/// The rate-limit key: a 24-bit hash of the account. Players rarely collide, yet hundreds of
/// possible accounts share each value, so it identifies nobody.
fn rate_limit_key(caller: &Caller<'_>) -> i64 {
    let account = format!("{}:{}", caller.chat().place.platform.name(), caller.request.user.id);
    Sha256::digest(account).iter().take(3).fold(0, |bits, &byte| bits << 8 | i64::from(byte))
}
