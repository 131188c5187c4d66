//! The admin commands, other than moderation. Dispatch has already checked admin rights.

mod activity;
mod award;
mod change;
mod check;
mod editor;
mod menu;
mod pair;
mod reload;

pub use editor::edit;
pub use reload::reload;

use super::caller::Caller;
use super::handler::Admin;
use super::{Call, refuse};
use crate::chat::{Answer, User, quoted};
use crate::host::Error;
use crate::settings;
use crate::store::Tx;

pub async fn run(
    caller: &Caller<'_>,
    what: Admin,
    call: &Call<'_>,
    named: Option<&User>,
) -> Result<Answer, Error> {
    let lang = caller.lang;
    let setting = || {
        let key = call.words.first().copied().unwrap_or_default();
        settings::find(key)
            .map_err(|near| refuse!(lang, "wrong-key", key = &quoted(key), nearest = near.key))
    };
    match what {
        Admin::Show => match call.words.first() {
            Some(word) => (menu::section(caller, &word.to_lowercase()).map(Answer::Card))
                .ok_or_else(|| refuse!(lang, "admin-usage", word = &quoted(word))),
            None => menu::main(caller).await.map(Answer::Card),
        },
        Admin::Get => change::show(caller, setting()?, call.words.get(1).copied()).await,
        Admin::Reset => change::change(caller, setting()?, None).await,
        Admin::Set => {
            // Accept `key = value` too, because the cards show settings in that form.
            let value = call.words[1..].strip_prefix(&["="]).unwrap_or(&call.words[1..]);
            change::change(caller, setting()?, Some(&value.join(" "))).await
        }
        Admin::Check => check::run(caller).await,
        Admin::Pair => pair::pair(caller, call).await,
        Admin::Unpair => pair::unpair(caller, call).await,
        Admin::Award => award::award(caller, call, named).await,
        Admin::Activity => activity::show(caller).await,
    }
}

fn community_id<'a>(caller: &'a Caller<'_>) -> &'a str {
    caller.community_id().unwrap_or_default()
}

/// Commits a change to the community's settings or maps, and redraws its lobbies.
async fn commit_change(caller: &Caller<'_>, mut tx: Tx) -> Result<(), Error> {
    tx.touch_lobbies(community_id(caller), caller.app.clock.now()).await?;
    tx.commit().await?;
    caller.app.wake();
    Ok(())
}
