//! `/report`, and the recording of tap floods as evidence for moderators.

use std::time::Duration;

use super::caller::Caller;
use super::matches::{is_here, own_matches};
use super::{Call, refuse};
use crate::chat::{
    Answer, Budget, Button, PlatformClient, Request, Screen, User, clean_line, clip,
};
use crate::host::{Error, set_aside_on_failure};
use crate::i18n::t;
use crate::model::{Match, Pace, Phase, PlayerId, Tap};
use crate::runtime::App;
use crate::screens::picture_name;
use crate::store::{ReportKind, Tx};

const LONGEST_REMARK: usize = 300;
/// A user's tap flood is recorded at most this often, so that it causes no flood of writes.
const FLOOD_RECORD_INTERVAL: Duration = Duration::from_secs(30);

pub fn reasons() -> Vec<&'static str> {
    ReportKind::OF_PLAYERS.map(ReportKind::name).to_vec()
}

/// Files a report. Missing arguments are asked for with buttons, which can also name a player on
/// another platform. The answer never depends on a secret role or on the evidence.
pub async fn run(
    caller: &Caller<'_>,
    call: &Call<'_>,
    named: Option<&User>,
) -> Result<Answer, Error> {
    let (lang, me, mut tx) = (caller.lang, caller.player.id, caller.app.store.read().await?);
    let mut matches = running_matches(caller, &mut tx).await?;
    if matches.is_empty() {
        return Err(refuse!(lang, "report-outside"));
    }
    // Search for the reason: a mention of a user with no @name puts their name's words before it.
    let read = |word: &str| word.parse().ok().filter(|it| ReportKind::OF_PLAYERS.contains(it));
    let reason = call.words.iter().enumerate().find_map(|(at, word)| Some((at, read(word)?)));
    let Some(accused) = accused(caller, &mut tx, call, named).await? else {
        let stray = call.words.first().filter(|_| reason.is_none_or(|(at, _)| at > 0));
        return match stray {
            Some(word) => Err(call.bad_argument(caller, word)),
            None => ask_who(caller, &mut tx, &matches[0], reason.map(|(_, it)| it)).await,
        };
    };
    drop(tx);
    if accused == me {
        return Err(refuse!(lang, "report-yourself"));
    }
    matches.retain(|record| record.has_member(accused));
    let record = matches.first().ok_or_else(|| refuse!(lang, "report-stranger"))?;
    let (record, has_clock) = (record.id, record.pace() != Pace::Free);
    let Some((at, kind)) = reason else { return Ok(ask_why(caller, accused)) };

    let remark = clean_line(&call.words[at + 1..].join(" "));
    if remark.chars().count() > LONGEST_REMARK {
        return Err(refuse!(lang, "report-too-long", count = LONGEST_REMARK));
    }
    if kind == ReportKind::Other && remark.is_empty() {
        return Err(refuse!(lang, "report-needs-words", usage = &call.spec.usage(lang)));
    }
    let work = async {
        let mut match_tx = caller.match_tx(record).await?;
        match_tx.report(caller.actor(), accused, kind, remark).await?;
        match_tx.commit().await
    };
    set_aside_on_failure(caller.app, record, work).await?;
    let answer = match kind {
        ReportKind::Other => "report-passed",
        ReportKind::Afk if !has_clock => "report-timed",
        _ => "report-filed",
    };
    Ok(Answer::Say(t!(lang, answer)))
}

/// The caller's running matches that have other people in them, this chat's first.
async fn running_matches(caller: &Caller<'_>, tx: &mut Tx) -> Result<Vec<Match>, Error> {
    let mut matches = own_matches(caller, tx).await?;
    matches.retain(|record| record.phase == Phase::Running && record.members().count() > 1);
    Ok(matches)
}

/// Finds the reported player. A typed first argument takes priority over `named`, who may merely be
/// mentioned in the remark.
async fn accused(
    caller: &Caller<'_>,
    tx: &mut Tx,
    call: &Call<'_>,
    named: Option<&User>,
) -> Result<Option<PlayerId>, Error> {
    let platform = caller.chat().place.platform;
    let player = match (call.words.first().and_then(|word| word.split_at_checked(1)), named) {
        (Some(("#", id)), None) => id.parse().ok().map(PlayerId),
        (Some(("@", handle)), _) => {
            tx.player_by_handle(platform, &clean_line(handle).to_lowercase()).await?.map(|it| it.id)
        }
        (_, Some(user)) => tx.player_of(platform, &user.id).await?.map(|it| it.id),
        (_, None) => return Ok(None),
    };
    player.map(Some).ok_or_else(|| refuse!(caller.lang, "report-stranger"))
}

async fn ask_who(
    caller: &Caller<'_>,
    tx: &mut Tx,
    record: &Match,
    kind: Option<ReportKind>,
) -> Result<Answer, Error> {
    let (lang, mut others) = (caller.card_lang, Vec::new());
    for player in record.members().filter(|member| *member != caller.player.id) {
        others.push((
            picture_name(&tx.player_in(player, caller.community_id()).await?, lang).given,
            player,
        ));
    }
    // Sort by name, because seat order could reveal roles.
    others.sort();
    let kind = kind.filter(|it| *it != ReportKind::Other).map_or("", ReportKind::name);
    let buttons = others.iter().map(|(name, player)| {
        Button::new(clip(name, 20), Tap::Menu(format!("report #{} {kind}", player.0)))
    });
    Ok(Answer::Card(Screen::new(t!(lang, "report-who")).rows(2, buttons)))
}

fn ask_why(caller: &Caller<'_>, accused: PlayerId) -> Answer {
    let lang = caller.card_lang;
    let buttons = [ReportKind::Afk, ReportKind::Grief, ReportKind::Cheat].map(|kind| {
        let line = format!("report #{} {}", accused.0, kind.name());
        Button::new(t!(lang, &format!("report-as-{}", kind.name())), Tap::Command(line))
    });
    Answer::Card(Screen::new(t!(lang, "report-why")).rows(1, buttons))
}

/// Records that the user hit the tap rate limit, against their running match in this chat.
pub async fn record_tap_flood(
    app: &App,
    client: &dyn PlatformClient,
    request: &Request,
) -> Result<(), Error> {
    let key = format!("haste:{}:{}", request.chat.place.platform.name(), request.user.id);
    if !app.pacer.try_spend(&Budget { key, burst: 1, every: FLOOD_RECORD_INTERVAL }) {
        return Ok(());
    }
    let caller = &Caller::identify(app, client, request).await?;
    let matches = running_matches(caller, &mut app.store.read().await?).await?;
    let Some(record) = matches.iter().find(|record| is_here(record, caller)) else { return Ok(()) };
    let mut match_tx = caller.match_tx(record.id).await?;
    match_tx.count_conduct(caller.actor(), |conduct| &mut conduct.rate_limit_hits);
    match_tx.commit().await
}
