//! The community's matches: listing them, stopping one, and starting one.

use turnstone_render::Lang;

use super::Page;
use crate::chat::{Answer, Button, Screen, Style, Text, User, quoted};
use crate::commands::caller::Caller;
use crate::commands::player_argument::known_player;
use crate::commands::{Call, refuse};
use crate::host::{Error, MatchTx, set_aside_on_failure};
use crate::i18n::t;
use crate::model::{CloseReason, Match, MatchId, Phase, Tap};
use crate::screens::summary;
use crate::store::Tx;

const LISTED: u8 = 8;

/// Finds a match of this community by its short name or by a button's key.
pub async fn named(caller: &Caller<'_>, here: &str, word: &str) -> Result<Match, Error> {
    let mut tx = caller.app.store.read().await?;
    let found = match (MatchId::read_name(word), MatchId::from_key(word)) {
        (Some(remainder), _) => tx.match_named(here, remainder).await?,
        (None, Some(id)) => tx.find_match(id).await?,
        (None, None) => None,
    };
    found
        .filter(|record| record.home.community.as_deref() == Some(here))
        .ok_or_else(|| refuse!(caller.lang, "match-unknown", name = &quoted(word)))
}

/// Describes a match by name, game, players and state, without revealing any role.
pub async fn describe(tx: &mut Tx, record: &Match, lang: Lang) -> Result<String, Error> {
    let state = match &record.phase {
        Phase::Lobby => None,
        Phase::Running if !record.lost.is_empty() => Some("state-cut-off"),
        Phase::Running if record.is_paused() => Some("state-paused"),
        Phase::Running => Some("state-running"),
        Phase::Finished { .. } => Some("state-finished"),
        Phase::Closed(CloseReason::Stopped) => Some("state-stopped"),
        Phase::Closed(_) => Some("state-closed"),
        Phase::SetAside => Some("state-set-aside"),
    };
    let parts = [
        record.id.name(),
        summary(tx, record, None, record.home.community.as_deref(), lang).await?,
    ];
    Ok(parts.into_iter().chain(state.map(|key| t!(lang, key))).collect::<Vec<_>>().join(" · "))
}

pub async fn show(caller: &Caller<'_>, here: &str, call: &Call<'_>) -> Result<Answer, Error> {
    let lang = caller.card_lang;
    let Some(page) = Page::read(call, LISTED) else {
        return card(caller, &named(caller, here, call.words[0]).await?).await;
    };
    let mut tx = caller.app.store.read().await?;
    let mut matches = tx.latest_matches_in(here, page.skipped(), page.fetched()).await?;
    let page_buttons = page.cut(&mut matches, call, lang);
    let mut text = Text::titled(t!(lang, "matches-title"));
    for record in &matches {
        text.line(describe(&mut tx, record, lang).await?);
    }
    text.gap().line(t!(lang, if matches.is_empty() { "matches-none" } else { "matches-how" }));
    let open = |record: &Match| {
        let style = if record.is_over() { Style::Plain } else { Style::Primary };
        // The card is a new message, or a doubled tap could land on its Stop.
        Button::new(record.id.name(), Tap::Command(format!("admin matches {}", record.id.key())))
            .styled(style)
    };
    Ok(Answer::Card(Screen::new(text).rows(4, matches.iter().map(open)).row(page_buttons)))
}

async fn card(caller: &Caller<'_>, record: &Match) -> Result<Answer, Error> {
    let (lang, key) = (caller.card_lang, record.id.key());
    let mut tx = caller.app.store.read().await?;
    let (mut text, mut bans) = (Text::from(describe(&mut tx, record, lang).await?), Vec::new());
    // Players are ordered by id, because seat order could reveal their roles.
    for player in record.people().into_iter().filter(|it| *it != caller.player.id) {
        let label = t!(lang, "ban-button", name = &caller.name_of(&mut tx, player, lang).await?);
        bans.push(Button::new(label, Tap::Command(format!("admin ban #{key}:{}", player.0))));
    }
    text.lines((!record.is_over()).then(|| t!(lang, "stop-warning")));
    let stop = Button::new(t!(lang, "match-stop"), Tap::Menu(format!("admin stop {key}")));
    let buttons = [
        Some(Button::new(t!(lang, "match-log"), Tap::Command(format!("admin log {key}")))),
        (!record.is_over()).then(|| stop.styled(Style::Danger)),
        Some(Button::new(t!(lang, "matches-back"), Tap::Menu("admin matches".into()))),
    ];
    Ok(Answer::Card(
        Screen::new(text).rows(2, bans.into_iter().take(8)).row(buttons.into_iter().flatten()),
    ))
}

/// Picks a command's match: the one called `name`, else the only one that `fits` in this chat, else
/// the only one on the server. `none` is the message key for when nothing fits.
async fn target_match(
    caller: &Caller<'_>,
    here: &str,
    name: Option<&str>,
    fits: &(dyn Fn(&Match) -> bool + Sync),
    none: &str,
) -> Result<MatchId, Error> {
    let mut matches = match name {
        Some(name) => vec![named(caller, here, name).await?],
        None => caller.app.store.read().await?.matches_in(here, i64::MIN).await?,
    };
    matches.retain(fits);
    let is_here = |record: &Match| crate::commands::matches::is_here(record, caller);
    if matches.iter().any(is_here) {
        matches.retain(is_here);
    }
    match &matches[..] {
        [only] => Ok(only.id),
        [] => Err(refuse!(caller.lang, none)),
        several => {
            let names: Vec<_> =
                several.iter().take(LISTED.into()).map(|record| record.id.name()).collect();
            Err(refuse!(caller.lang, "match-which", names = &names.join(", ")))
        }
    }
}

/// Logs the command with the match's name, and commits.
async fn log_and_commit(
    caller: &Caller<'_>,
    call: &Call<'_>,
    mut match_tx: MatchTx<'_>,
) -> Result<(), Error> {
    let line = format!("{} {}", call.spec.line(), match_tx.record.id.name());
    caller.log_action(&mut match_tx.tx, &line).await?;
    match_tx.commit().await
}

pub async fn stop(
    caller: &Caller<'_>,
    here: &str,
    game: Option<&str>,
    call: &Call<'_>,
) -> Result<Answer, Error> {
    let fits = |record: &Match| game.is_none_or(|game| record.game == game);
    let id = target_match(caller, here, call.words.first().copied(), &fits, "stop-nothing").await?;
    let mut match_tx = caller.match_tx(id).await?;
    let done = if match_tx.stop(caller.actor())? { "stop-done-own" } else { "stop-done" };
    log_and_commit(caller, call, match_tx).await?;
    let lang = caller.card_lang;
    let back = Button::new(t!(lang, "matches-back"), Tap::Menu("admin matches".into()));
    Ok(Answer::Card(Screen::new(t!(lang, done, name = &id.name())).row([back])))
}

pub async fn force_start(
    caller: &Caller<'_>,
    here: &str,
    game: &str,
    call: &Call<'_>,
) -> Result<Answer, Error> {
    let fits = |record: &Match| record.game == game && record.phase == Phase::Lobby;
    let id = target_match(caller, here, call.words.first().copied(), &fits, "forcestart-nothing")
        .await?;
    let caller = &caller.with_bot_permissions().await?;
    let work = async {
        let mut match_tx = caller.match_tx(id).await?;
        match_tx.force_start(caller.actor()).await?;
        let answer = Answer::Done(t!(caller.lang, "see-below"));
        let answer = caller.with_view(&mut match_tx, answer, true).await?;
        log_and_commit(caller, call, match_tx).await?;
        Ok(answer)
    };
    set_aside_on_failure(caller.app, id, work).await
}

/// Picks a lobby's player for the game's special role, such as the killer. The role is secret, so
/// neither the answer nor the log names the player.
pub async fn pick(
    caller: &Caller<'_>,
    here: &str,
    game: &str,
    call: &Call<'_>,
    named: Option<&User>,
) -> Result<Answer, Error> {
    let player = known_player(caller, call, named).await?.ok_or(Error::NoMatch)?;
    let mut lobbies = caller.app.store.read().await?.matches_in(here, i64::MIN).await?;
    lobbies.retain(|record| record.game == game && record.phase == Phase::Lobby);
    let lobby = lobbies.iter().filter(|record| record.seat_of(player).is_some());
    let lobby = lobby.min_by_key(|record| !crate::commands::matches::is_here(record, caller));
    let id = lobby.ok_or_else(|| refuse!(caller.lang, "pick-not-seated"))?.id;
    let mut match_tx = caller.match_tx(id).await?;
    match_tx.pick(player)?;
    log_and_commit(caller, call, match_tx).await?;
    Ok(Answer::Say(t!(caller.lang, &format!("{game}-picked"))))
}
