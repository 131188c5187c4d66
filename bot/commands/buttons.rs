//! What each button does.

use super::help::lesson;
use super::lobbies::{ask_to_start, choose};
use super::matches::ask_to_leave;
use crate::app::App;
use crate::caller::{Caller, player_for};
use crate::chat::{Answer, Place, Request, Screen};
use crate::games::SHARED_KEY;
use crate::host::{Desk, Fault, MatchId, Phase, guarded};
use crate::screens::parting_words;
use crate::tap::{Tap, Verb};
use crate::words::{refuse, t};

pub async fn tap(caller: &Caller<'_>, data: &str) -> Result<Answer, Fault> {
    // It is no evidence: a newer release, or another program with this token, may have posted it.
    let tap = data.parse().map_err(|()| refuse!(caller.lang, "unknown-button"))?;
    match tap {
        Tap::Play { of, prompt, code } => play(caller, of, Some(prompt), &code).await,
        Tap::Match(of, verb) => on_match(caller, of, verb).await,
        Tap::Choose(of, word) if word.is_empty() => choose(caller, of, &[]).await.map(Answer::Card),
        Tap::Choose(of, word) => choose(caller, of, &[&word]).await.map(Answer::Replace),
        Tap::Replay(of) => crate::replays::order(caller, of).await,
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

pub async fn play(
    caller: &Caller<'_>,
    of: MatchId,
    prompt: Option<u32>,
    code: &str,
) -> Result<Answer, Fault> {
    let work = async {
        let mut desk = caller.desk(of).await?;
        let mut answer = desk.play(caller, prompt, code).await?;
        if !code.starts_with(SHARED_KEY) {
            answer = desk.with_view(caller, answer, false).await?;
        }
        desk.commit().await?;
        Ok(answer)
    };
    notify_if_broken(caller, guarded(caller.app, of, work).await)
}

pub async fn on_match(caller: &Caller<'_>, of: MatchId, verb: Verb) -> Result<Answer, Fault> {
    notify_if_broken(caller, guarded(caller.app, of, Box::pin(apply(caller, of, verb))).await)
}

fn notify_if_broken(caller: &Caller<'_>, result: Result<Answer, Fault>) -> Result<Answer, Fault> {
    match result {
        Err(Fault::Broken(_)) => Err(refuse!(caller.lang, "set-aside")),
        other => other,
    }
}

async fn apply(caller: &Caller<'_>, of: MatchId, verb: Verb) -> Result<Answer, Fault> {
    let lang = caller.lang;
    let informed;
    let caller = if matches!(verb, Verb::Start | Verb::ConfirmStart | Verb::Rematch) {
        informed = caller.about_to_start().await?;
        &informed
    } else {
        caller
    };
    if matches!(verb, Verb::Join | Verb::Rematch) {
        super::codes::require_unbanned_at_home(caller, of).await?;
    }
    let mut desk = caller.desk(of).await?;
    super::gate::button(caller, &desk.record, verb)?;
    let mut answer = Answer::Done(t!(lang, "see-below"));
    match verb {
        Verb::Join => {
            desk.join(caller).await?;
            answer = Answer::Done(t!(lang, "joined"));
        }
        Verb::Decline => {
            desk.decline(caller)?;
            answer = Answer::Say(t!(lang, "declined"));
        }
        Verb::Start if desk.record.would_replace_guests(caller.player.id) => {
            answer = ask_to_start(caller, &mut desk.tx, &desk.record).await?;
        }
        Verb::Start | Verb::ConfirmStart => desk.start(caller).await?,
        Verb::AddAi { level, seated } => desk.add_ai(caller, level, seated)?,
        Verb::Remove { seat, who } => desk.remove(caller, seat, who)?,
        Verb::Pace(pace) => desk.set_pace(caller, pace)?,
        Verb::Lock(locked) => desk.set_locked(caller, locked)?,
        Verb::Mode(mode) => desk.set_mode(caller, mode)?,
        Verb::View if desk.record.phase == Phase::Lobby => {
            desk.record.member_seat(caller)?;
        }
        Verb::View => desk.come_back(caller).await?,
        Verb::Leave if desk.record.phase == Phase::Lobby => desk.leave(caller).await?,
        Verb::Pause => desk.pause(caller)?,
        Verb::Rules => {
            let game = desk.record.kind()?;
            desk.look_in(caller).await?;
            let playing = desk.record.member_seat(caller).is_ok().then_some(of);
            desk.commit().await?;
            return lesson(caller, game, playing).await;
        }
        Verb::Leave => {
            desk.record.member_seat(caller)?;
            desk.look_in(caller).await?;
            answer = ask_to_leave(caller, &mut desk.tx, std::slice::from_ref(&desk.record)).await?;
        }
        Verb::ConfirmLeave(player) if player != caller.player.id => {
            return Err(refuse!(lang, "not-your-button"));
        }
        Verb::ConfirmLeave(_) => {
            let mut farewell = Screen::new(t!(caller.card_lang, "left"));
            desk.leave(caller).await?;
            farewell.text.lines(parting_words(&desk.record, &caller.player, caller.card_lang));
            answer = Answer::Replace(farewell);
        }
        Verb::Back => {
            desk.come_back(caller).await?;
            if !desk.record.has_views() {
                answer = Answer::Say(t!(lang, "welcome-back"));
            }
        }
        Verb::Show => desk.show_here(caller).await?,
        Verb::Rematch => {
            desk = desk.rematch(caller).await?;
            if desk.record.chat_of(caller.player.id).place != caller.chat().place {
                answer = Answer::Say(t!(lang, "rematch-at-home"));
            }
        }
    }
    if matches!(
        verb,
        Verb::Join
            | Verb::Start
            | Verb::ConfirmStart
            | Verb::View
            | Verb::Back
            | Verb::Show
            | Verb::Rematch
    ) {
        answer = desk.with_view(caller, answer, true).await?;
    }
    desk.commit().await?;
    Ok(answer)
}

/// Called by an adapter once it has answered [`Answer::View`] with a message of the user's own.
pub async fn view_opened(app: &App, request: &Request, key: &str, place: &Place, message: &str) {
    let opened = async {
        let player = player_for(app, &request.chat, &request.user).await?;
        let of = MatchId::from_key(key).ok_or(Fault::NoMatch)?;
        let mut desk = Desk::lock(app, app.store.write().await?, of).await?;
        desk.view_opened(player.id, place, message).await?;
        desk.commit().await
    };
    if let Err(fault) = opened.await {
        tracing::warn!("cannot open a player's view: {fault}");
    }
}
