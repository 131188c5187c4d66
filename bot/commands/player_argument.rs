//! Finds the player that a command names.

use super::caller::{Caller, player_for};
use super::{Call, refuse};
use crate::chat::{User, quoted};
use crate::host::Error;
use crate::model::{Guest, PlayerId};

/// Resolves a command's player argument. `named` is the user that the platform resolved, if any. A
/// typed @name is looked up among the players seen in this community.
pub async fn named_player(
    caller: &Caller<'_>,
    call: &Call<'_>,
    named: Option<&User>,
) -> Result<Option<Guest>, Error> {
    let (app, chat) = (caller.app, caller.chat());
    let word = match (named.filter(|_| call.spec.names_a_player()), call.words.first()) {
        (None, None) => return Ok(None),
        (Some(user), _) if user.is_bot => return Err(refuse!(caller.lang, "challenge-bot")),
        (Some(user), _) => return Ok(Some(Guest::Player(player_for(app, chat, user).await?.id))),
        (None, Some(word)) => word,
    };
    // After a bare command, a word without `@` may be a mistyped subcommand.
    let handle = word.strip_prefix('@').or(Some(*word).filter(|_| !call.spec.is_bare()));
    let handle = handle.filter(|_| call.spec.names_a_player());
    let handle = handle.ok_or_else(|| call.bad_argument(caller, word))?.to_lowercase();
    let is_handle = |c: char| c.is_ascii_alphanumeric() || c == '_';
    if !(1..=32).contains(&handle.len()) || !handle.chars().all(is_handle) {
        return Err(refuse!(caller.lang, "no-such-player", name = &quoted(word)));
    }

    let mut tx = app.store.read().await?;
    let known = tx.player_by_handle(chat.place.platform, &handle).await?.map(|player| player.id);
    Ok(Some(match (known, &chat.community) {
        (Some(player), Some(here)) if !tx.is_known_in(here, player).await? => Guest::Handle(handle),
        (Some(player), _) => Guest::Player(player),
        (None, _) => Guest::Handle(handle),
    }))
}

/// Like `named_player`, but refuses an @name that the bot has not seen.
pub async fn known_player(
    caller: &Caller<'_>,
    call: &Call<'_>,
    named: Option<&User>,
) -> Result<Option<PlayerId>, Error> {
    match named_player(caller, call, named).await? {
        None => Ok(None),
        Some(Guest::Player(player)) => Ok(Some(player)),
        Some(Guest::Handle(handle)) => {
            Err(refuse!(caller.lang, "no-such-player", name = &quoted(&format!("@{handle}"))))
        }
    }
}

/// The player whose stats a command asks for, by default the caller. No player row is created for
/// the user who is named.
pub async fn player_asked_about(
    caller: &Caller<'_>,
    call: &Call<'_>,
    named: Option<&User>,
) -> Result<PlayerId, Error> {
    let Some(user) = named else {
        return Ok(known_player(caller, call, None).await?.unwrap_or(caller.player.id));
    };
    let known =
        caller.app.store.read().await?.player_of(caller.chat().place.platform, &user.id).await?;
    known
        .map(|player| player.id)
        .ok_or_else(|| refuse!(caller.lang, "never-played", name = &quoted(&user.name)))
}
