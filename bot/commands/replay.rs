//! The Replay button, which only adds the match to the replay worker's queue.

use std::time::Duration;

use super::caller::Caller;
use super::refuse;
use crate::chat::{Answer, Budget};
use crate::host::Error;
use crate::i18n::t;
use crate::model::{MatchId, Phase};
use crate::runtime::ReplayRequest;

const PLAYER_BURST: u32 = 3;
const MINUTE: Duration = Duration::from_secs(60);

pub async fn order(caller: &Caller<'_>, id: MatchId) -> Result<Answer, Error> {
    let (app, lang, place) = (caller.app, caller.lang, caller.chat().place.clone());
    caller.actor().require_permissions()?;
    let mut tx = caller.begin().await?;
    let record = tx.find_match(id).await?.ok_or(Error::NoMatch)?;
    match record.phase {
        Phase::Finished { .. } if record.dyn_game()?.has_replays() => {}
        Phase::Lobby | Phase::Running => return Err(refuse!(lang, "not-over")),
        _ => return Err(refuse!(lang, "replay-none")),
    }
    let slot = app.replays.try_reserve().map_err(|_| refuse!(lang, "replay-busy"))?;
    let key = format!("replay:{}:{}:{}", id.0, place.chat, place.topic);
    let this_one = Budget { key, burst: 1, every: MINUTE };
    if !app.pacer.backlog(std::slice::from_ref(&this_one)).is_zero() {
        return Err(refuse!(lang, "replay-just-asked"));
    }
    let key = format!("replays:{}", caller.player.id.0);
    if !app.pacer.try_spend(&Budget { key, burst: PLAYER_BURST, every: MINUTE }) {
        return Err(refuse!(lang, "replay-too-many"));
    }
    app.pacer.try_spend(&this_one);
    tx.commit().await?;
    slot.send(ReplayRequest {
        record,
        place,
        lang: caller.shared_lang,
        event: caller.request.event.clone(),
    });
    Ok(Answer::Say(t!(lang, "replay-coming")))
}
