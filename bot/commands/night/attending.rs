//! Joining a night and dropping out of it.

use super::refusal;
use crate::chat::Answer;
use crate::commands::buttons::on_match;
use crate::commands::caller::Caller;
use crate::commands::refuse;
use crate::community::night::NightTx;
use crate::host::Error;
use crate::i18n::t;
use crate::model::night::{Attendance, Stage};
use crate::model::{MatchAction, NightId};

/// Joins a night, checks in, or comes back to it. A player who is at one of its tables is taken there.
pub async fn join(caller: &Caller<'_>, id: NightId) -> Result<Answer, Error> {
    let me = caller.player.id;
    let matches = caller.app.store.read().await?.matches_of(me).await?;
    let table = matches.iter().find(|record| record.night() == Some(id)).map(|record| record.id);
    let mut night_tx = lock(caller, id).await?;
    let known = night_tx.attendee_of(me).cloned();
    let is_present = known.as_ref().is_some_and(|it| {
        night_tx.night.play.entrants[it.number].attendance == Attendance::Present
    });
    if let Some(table) = table.filter(|_| is_present) {
        drop(night_tx);
        return on_match(caller, table, MatchAction::Show).await;
    }
    // A link to the direct chat does not say which side of a pair it was opened from.
    let community = caller.community_id().or(known.as_ref().map(|it| it.community.as_str()));
    let community = community.filter(|it| night_tx.chat_of(it).is_some());
    let community = community.ok_or_else(|| refuse!(caller.lang, "night-join-there"))?;
    night_tx.join(me, community).await?.map_err(|it| refusal(caller, it))?;

    let here = &caller.chat().place;
    let opened = night_tx.attendee_of(me).and_then(|it| it.private_chat.clone());
    let opened = opened.filter(|place| {
        caller.client.private_place(here, &caller.request.user.id).as_ref() == Some(place)
    });
    let answer = match (caller.ready_private_place(), opened) {
        (Some(place), _) => {
            night_tx.arrive(me, &place, None).await?;
            if !caller.tapped() || !here.direct {
                night_tx.bring_seat_down(me).await?;
            }
            Answer::Done(t!(caller.lang, "see-below"))
        }
        (None, Some(place)) => {
            night_tx.arrive(me, &place, None).await?;
            let is_planned = night_tx.night.play.stage == Stage::Planned;
            Answer::Say(t!(
                caller.lang,
                if is_planned { "night-joined" } else { "night-checked-in" }
            ))
        }
        (None, None) => caller.lead_to_view(id.key()),
    };
    night_tx.commit().await?;
    Ok(answer)
}

pub async fn withdraw(
    caller: &Caller<'_>,
    id: NightId,
    attendance: Attendance,
) -> Result<Answer, Error> {
    let mut night_tx = lock(caller, id).await?;
    night_tx.withdraw(caller.player.id, attendance).map_err(|it| refusal(caller, it))?;
    night_tx.commit().await?;
    Ok(Answer::Say(t!(
        caller.lang,
        if attendance == Attendance::Left { "seat-gone" } else { "seat-sitting-out" }
    )))
}

pub(super) async fn lock<'a>(caller: &Caller<'a>, id: NightId) -> Result<NightTx<'a>, Error> {
    match NightTx::lock(caller.app, caller.begin().await?, id).await {
        Err(Error::NoMatch) => Err(refuse!(caller.lang, "night-refused-over")),
        locked => locked,
    }
}
