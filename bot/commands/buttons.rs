//! Handles button taps.

use super::caller::Caller;
use super::help::game_help;
use super::lobbies::{ask_to_start, choose};
use super::matches::ask_to_leave;
use super::refuse;
use crate::chat::{Answer, Screen};
use crate::game_api::SHARED_KEY;
use crate::host::{Error, Refusal, TapResult, set_aside_on_failure};
use crate::i18n::t;
use crate::model::{MatchAction, MatchId, Phase, Tap};
use crate::screens::{leave_result_line, refusal_text};

pub async fn tap(caller: &Caller<'_>, data: &str) -> Result<Answer, Error> {
    // Unreadable data is not counted as cheating: a newer release, or another program with this
    // token, may have posted the button.
    let tap = data.parse().map_err(|()| refuse!(caller.lang, "unknown-button"))?;
    refuse_double_tap(caller, &tap, data)?;
    match tap {
        Tap::Placeholder(_) => Ok(Answer::Done(String::new())),
        Tap::Play { match_id, prompt, code } => play(caller, match_id, Some(prompt), &code).await,
        Tap::Match(match_id, verb) => on_match(caller, match_id, verb).await,
        Tap::Choose(match_id, word) if word.is_empty() => {
            choose(caller, match_id, &[]).await.map(Answer::Card)
        }
        Tap::Choose(match_id, word) => {
            choose(caller, match_id, &[&word]).await.map(Answer::Replace)
        }
        Tap::Replay(match_id) => super::replay::order(caller, match_id).await,
        Tap::Command(line) => super::run(caller, &line, None).await,
        Tap::Menu(line) => Ok(match super::run(caller, &line, None).await? {
            Answer::Card(screen) => Answer::Replace(screen),
            other => other,
        }),
        Tap::Accept(inviter) => super::party::accept(caller, Some(inviter)).await,
        Tap::Decline(inviter) => super::party::decline(caller, Some(inviter)).await,
        Tap::Cancel(player) if player == caller.player.id => {
            Ok(Answer::Replace(Screen::new(t!(caller.card_lang, "cancelled"))))
        }
        Tap::Cancel(_) => Err(refuse!(caller.lang, "not-your-button")),
    }
}

/// Refuses the second half of a double tap, if it would make a move or work a switch again.
fn refuse_double_tap(caller: &Caller<'_>, tap: &Tap, data: &str) -> Result<(), Error> {
    use MatchAction::{AddAi, Leave, Lock, Mode, Pace};
    let (scope, is_guarded) = match tap {
        Tap::Play { match_id, .. } => (match_id.key(), true),
        Tap::Match(id, action) => {
            (id.key(), matches!(action, Leave | AddAi { .. } | Lock(_) | Mode(_) | Pace(_)))
        }
        // The two states of a menu's switch differ only in their last word.
        Tap::Menu(line) => {
            (line.rsplit_once(' ').unwrap_or_default().0.to_owned(), line.contains(' '))
        }
        _ => return Ok(()),
    };
    if !caller.app.pacer.is_on() || caller.features().ignores_double_taps {
        return Ok(());
    }
    let is_double = caller.app.double_taps.is_double(caller.player.id, &scope, data);
    if is_double && is_guarded { Err(refuse!(caller.lang, "double-tap")) } else { Ok(()) }
}

pub async fn play(
    caller: &Caller<'_>,
    match_id: MatchId,
    prompt: Option<u32>,
    code: &str,
) -> Result<Answer, Error> {
    let work = async {
        let mut match_tx = caller.match_tx(match_id).await?;
        // A private view that missed its match's end, as in a crash, still has its moves' buttons.
        let is_left_behind = prompt.is_some()
            && match_tx.record.is_over()
            && caller.features().private_cards
            && !caller.chat().place.direct;
        let tapped = match match_tx.play(caller.actor(), prompt, code).await {
            Err(Error::Refused(refusal @ Refusal::MatchOver)) if is_left_behind => {
                TapResult::Declined(refusal)
            }
            tapped => tapped?,
        };
        let mut answer = match tapped {
            TapResult::Applied => Answer::Done(t!(caller.lang, "move-made")),
            TapResult::SeatReclaimed => Answer::Say(t!(caller.lang, "welcome-back")),
            TapResult::Declined(refusal) => Answer::Say(refusal_text(&refusal, caller.lang)),
            TapResult::Note(text) => Answer::Say(text),
        };
        match_tx.play_quick_replies().await?;
        if !code.starts_with(SHARED_KEY) {
            answer = caller.with_view(&mut match_tx, answer, false).await?;
        }
        match_tx.commit().await?;
        Ok(answer)
    };
    notify_if_broken(caller, set_aside_on_failure(caller.app, match_id, work).await)
}

pub async fn on_match(
    caller: &Caller<'_>,
    match_id: MatchId,
    verb: MatchAction,
) -> Result<Answer, Error> {
    notify_if_broken(
        caller,
        set_aside_on_failure(caller.app, match_id, Box::pin(apply(caller, match_id, verb))).await,
    )
}

fn notify_if_broken(caller: &Caller<'_>, result: Result<Answer, Error>) -> Result<Answer, Error> {
    match result {
        Err(Error::Broken(_)) => Err(refuse!(caller.lang, "set-aside")),
        other => other,
    }
}

async fn apply(caller: &Caller<'_>, match_id: MatchId, verb: MatchAction) -> Result<Answer, Error> {
    let lang = caller.lang;
    let informed;
    let caller =
        if matches!(verb, MatchAction::Start | MatchAction::ConfirmStart | MatchAction::Rematch) {
            informed = caller.ready_to_start().await?;
            &informed
        } else {
            caller
        };
    if matches!(verb, MatchAction::Join | MatchAction::Rematch) {
        super::codes::require_unbanned_at_home(caller, match_id).await?;
    }
    let mut match_tx = caller.match_tx(match_id).await?;
    super::gate::button(caller, &match_tx.record, verb)?;
    let mut answer = Answer::Done(t!(lang, "see-below"));
    match verb {
        MatchAction::Join => {
            match_tx.join(caller.actor()).await?;
            answer = Answer::Done(t!(lang, "joined"));
        }
        MatchAction::Decline => {
            match_tx.decline(caller.actor())?;
            answer = Answer::Say(t!(lang, "declined"));
        }
        MatchAction::Start if match_tx.record.would_replace_guests(caller.player.id) => {
            answer = ask_to_start(caller, &mut match_tx.tx, &match_tx.record).await?;
        }
        MatchAction::Start | MatchAction::ConfirmStart => match_tx.start(caller.actor()).await?,
        MatchAction::AddAi { level, seated } => match_tx.add_ai(caller.actor(), level, seated)?,
        MatchAction::Remove { seat, who } => match_tx.remove(caller.actor(), seat, who)?,
        MatchAction::Pace(pace) => match_tx.set_pace(caller.actor(), pace)?,
        MatchAction::Lock(locked) => match_tx.set_locked(caller.actor(), locked)?,
        MatchAction::Mode(mode) => match_tx.set_mode(caller.actor(), mode)?,
        MatchAction::View if match_tx.record.phase == Phase::Lobby => {
            match_tx.record.member_seat(caller.actor())?;
        }
        MatchAction::View => match_tx.come_back(caller.actor()).await?,
        MatchAction::Leave if match_tx.record.phase == Phase::Lobby => {
            match_tx.leave(caller.actor()).await?
        }
        MatchAction::Pause => match_tx.pause(caller.actor())?,
        MatchAction::Rules => {
            let game = match_tx.record.dyn_game()?;
            match_tx.attend_if_free(caller.actor()).await?;
            let playing = match_tx.record.member_seat(caller.actor()).is_ok().then_some(match_id);
            match_tx.commit().await?;
            return game_help(caller, game, playing).await;
        }
        MatchAction::Leave => {
            match_tx.record.member_seat(caller.actor())?;
            match_tx.attend_if_free(caller.actor()).await?;
            answer = ask_to_leave(caller, &mut match_tx.tx, std::slice::from_ref(&match_tx.record))
                .await?;
        }
        MatchAction::ConfirmLeave(player) if player != caller.player.id => {
            return Err(refuse!(lang, "not-your-button"));
        }
        MatchAction::ConfirmLeave(_) => {
            let mut farewell = Screen::new(t!(caller.card_lang, "left"));
            match_tx.leave(caller.actor()).await?;
            farewell.text.lines(leave_result_line(
                &match_tx.record,
                &caller.player,
                caller.card_lang,
            ));
            answer = Answer::Replace(farewell);
        }
        MatchAction::Back => {
            match_tx.come_back(caller.actor()).await?;
            if !match_tx.record.has_views() {
                answer = Answer::Say(t!(lang, "welcome-back"));
            }
        }
        MatchAction::Show => match_tx.show_here(caller.actor()).await?,
        MatchAction::Rematch => {
            match_tx = match_tx.rematch(caller.actor()).await?;
            if match_tx.record.chat_of(caller.player.id).place != caller.chat().place {
                answer = Answer::Say(t!(lang, "rematch-at-home"));
            }
        }
    }
    if matches!(
        verb,
        MatchAction::Join
            | MatchAction::Start
            | MatchAction::ConfirmStart
            | MatchAction::View
            | MatchAction::Back
            | MatchAction::Show
            | MatchAction::Rematch
    ) {
        answer = caller.with_view(&mut match_tx, answer, true).await?;
    }
    match_tx.commit().await?;
    Ok(answer)
}
