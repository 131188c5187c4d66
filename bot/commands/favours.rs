//! Favours, such as `/revive`: help in a match that players pay for or an admin grants for free.

use super::buttons::play;
use super::caller::Caller;
use super::matches::{is_here, running_match};
use super::{Call, refuse};
use crate::chat::{Answer, Button, Screen, Style};
use crate::host::{Error, set_aside_on_failure};
use crate::i18n::t;
use crate::model::{Match, MatchId, Phase, Tap};

pub async fn run(caller: &Caller<'_>, game: &str, call: &Call<'_>) -> Result<Answer, Error> {
    let favour = call.spec.command;
    match call.choices(caller)?.last().map(String::as_str) {
        Some("free") => {
            caller.require_admin().await?;
            let match_id = match_here(caller, game).await?;
            let match_id = match_id.ok_or_else(|| refuse!(caller.lang, "no-match-here"))?;
            set_aside_on_failure(caller.app, match_id, grant(caller, match_id, favour)).await
        }
        None if caller.is_admin().await?
            && let Some(match_id) = match_here(caller, game).await? =>
        {
            set_aside_on_failure(caller.app, match_id, ask_admin(caller, match_id, favour)).await
        }
        _ => play(caller, running_match(caller, game).await?.id, None, &format!("/{favour}")).await,
    }
}

/// A free favour cancels everyone's rewards, so the admin must confirm it.
async fn ask_admin(caller: &Caller<'_>, match_id: MatchId, favour: &str) -> Result<Answer, Error> {
    // The favour is tried and not committed, so that one of no use is refused without a question.
    caller.match_tx(match_id).await?.grant(caller.actor(), favour).await?;
    let lang = caller.card_lang;
    let free = Button::new(t!(lang, "favour-free"), Tap::Menu(format!("{favour} free")));
    let question = Screen::new(t!(lang, "favour-question", favour = favour));
    let cancel = Button::new(t!(lang, "cancel"), Tap::Cancel(caller.player.id));
    Ok(Answer::Card(question.row([free.styled(Style::Danger), cancel])))
}

/// The running match that an admin's command applies to: one in this chat, or else one that they
/// play elsewhere in the community.
async fn match_here(caller: &Caller<'_>, game: &str) -> Result<Option<MatchId>, Error> {
    let Some(community) = &caller.chat().community else { return Ok(None) };
    let mut matches = caller.app.store.read().await?.matches_in(community, i64::MIN).await?;
    let is_own = |record: &Match| record.has_member(caller.player.id);
    matches.retain(|record| record.game == game && record.phase == Phase::Running);
    matches.retain(|record| is_own(record) || is_here(record, caller));
    Ok(matches
        .iter()
        .min_by_key(|record| (!is_here(record, caller), !is_own(record)))
        .map(|record| record.id))
}

async fn grant(caller: &Caller<'_>, match_id: MatchId, favour: &str) -> Result<Answer, Error> {
    let mut match_tx = caller.match_tx(match_id).await?;
    match_tx.grant(caller.actor(), favour).await?;
    caller.log_action(&mut match_tx.tx, &format!("{favour} free")).await?;
    match_tx.commit().await?;
    Ok(Answer::Card(Screen::new(t!(caller.card_lang, "favour-granted"))))
}
