//! `/notify`: toggles a one-time ping for when this chat's next lobby opens.

use super::caller::Caller;
use super::refuse;
use crate::chat::Answer;
use crate::host::Error;
use crate::i18n::t;

/// The most players on a chat's ping list. This many mentions fit one message on every platform.
const MOST_WAITING: usize = 50;

pub async fn toggle(caller: &Caller<'_>) -> Result<Answer, Error> {
    let (here, me) = (&caller.chat().place, caller.player.id);
    if here.direct {
        return Err(refuse!(caller.lang, "notify-in-direct"));
    }
    let mut tx = caller.begin().await?;
    let cancelled = tx.stop_awaiting_ping(here, me).await?;
    if !cancelled {
        if tx.awaiting_ping(here).await?.len() >= MOST_WAITING {
            return Err(refuse!(caller.lang, "notify-full", count = MOST_WAITING));
        }
        tx.await_ping(here, me).await?;
    }
    tx.commit().await?;
    Ok(Answer::Say(t!(caller.lang, if cancelled { "notify-off" } else { "notify-on" })))
}
