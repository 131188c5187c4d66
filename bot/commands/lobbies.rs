//! Opening a match, and finding one to join.

use turnstone_games::Level;

use super::buttons::on_match;
use super::caller::Caller;
use super::matches::own_matches;
use super::player_argument::named_player;
use super::table::lobby_line;
use super::{Call, Handler, codes, refuse};
use crate::chat::{Answer, Button, Screen, Style, Text, User, disable_mentions};
use crate::game_api::{Choices, DynGame, GameHandler, Key, find_game};
use crate::host::{self, Error, Opening};
use crate::i18n::t;
use crate::model::{Guest, Match, MatchAction, MatchId, Phase, Tap, read_level};
use crate::screens::{mode_change, summary, title};
use crate::store::Tx;
use crate::time::today;

const LOBBIES_LISTED: usize = 6;

pub async fn open(
    caller: &Caller<'_>,
    game: &str,
    call: &Call<'_>,
    named: Option<&User>,
) -> Result<Answer, Error> {
    let mut opening = Opening::default();
    if let Handler::Game(_, GameHandler::LobbyInMode) = call.spec.handler {
        call.spec.sub.clone_into(&mut opening.mode);
    }
    if !call.spec.names_a_player() {
        return begin(caller, game, Opening { words: call.choices(caller)?, ..opening }).await;
    }
    let guest = named_player(caller, call, named).await?;
    if guest == Some(Guest::Player(caller.player.id)) {
        return Err(refuse!(caller.lang, "challenge-self"));
    }
    if guest.is_some() && caller.chat().place.direct {
        return Err(refuse!(caller.lang, "challenge-in-direct"));
    }
    begin(caller, game, Opening { guests: guest.into_iter().collect(), ..opening }).await
}

pub async fn solo(caller: &Caller<'_>, game: &str, call: &Call<'_>) -> Result<Answer, Error> {
    let (mut words, mut level) = (call.choices(caller)?, Level::default());
    if call.spec.takes_a_level() {
        level = words.iter().rev().find_map(|word| read_level(word)).unwrap_or(level);
        words.retain(|word| read_level(word).is_none());
    }
    let mode = words.last().map_or("", String::as_str);
    let seats = |game: &dyn DynGame| game.info().quick_seats.max(*game.seats(mode).start());
    let ai = vec![level; find_game(game).map_or(1, seats) - 1];
    begin(caller, game, Opening { start_at_once: true, ai, words, ..Opening::default() }).await
}

/// Resumes the caller's running match in the mode that this call would start, or starts one. An
/// empty `mode` matches any match but a daily one. A daily match is resumed only on its own day.
pub async fn resume_or_start(
    caller: &Caller<'_>,
    game: &str,
    mode: &str,
    call: &Call<'_>,
) -> Result<Answer, Error> {
    let words = call.choices(caller)?;
    let mut tx = caller.app.store.read().await?;
    let matches = own_matches(caller, &mut tx).await?;
    let profile = tx.profile(caller.player.id, game).await?;
    drop(tx);
    let typed: Vec<_> = words.iter().map(String::as_str).collect();
    let chosen = find_game(game).and_then(|it| it.choose(mode, &typed, &profile, caller.lang).ok());
    let fits = |record: &&Match| {
        let in_mode = match record.daily {
            Some(daily) => record.mode == mode && daily.day == today(),
            None => chosen.as_ref() == Some(&record.mode) || mode.is_empty(),
        };
        record.game == game && record.phase == Phase::Running && in_mode
    };
    if let Some(unfinished) = matches.iter().find(fits) {
        return on_match(caller, unfinished.id, MatchAction::Show).await;
    }
    let opening = Opening { start_at_once: true, mode: mode.into(), words, ..Opening::default() };
    begin(caller, game, opening).await
}

async fn begin(caller: &Caller<'_>, game: &str, opening: Opening) -> Result<Answer, Error> {
    let game = find_game(game).ok_or(Error::NoMatch)?;
    let caller = &match opening.start_at_once {
        true => caller.ready_to_start().await?,
        false => caller.with_bot_permissions().await?,
    };
    let mut match_tx =
        host::open(caller.app, caller.actor(), caller.begin().await?, game, opening).await?;
    let answer =
        caller.with_view(&mut match_tx, Answer::Done(t!(caller.lang, "see-below")), true).await?;
    match_tx.commit().await?;
    Ok(answer)
}

/// Asks the host whether to start without those who were invited and have not come.
pub async fn ask_to_start(
    caller: &Caller<'_>,
    tx: &mut Tx,
    record: &Match,
) -> Result<Answer, Error> {
    let (lang, mut names) = (caller.card_lang, Vec::new());
    for guest in record.awaited_guests() {
        names.push(match guest {
            Guest::Player(player) => caller.name_of(tx, *player, lang).await?,
            Guest::Handle(handle) => disable_mentions(&format!("@{handle}")),
        });
    }
    let mut text = Text::titled(t!(lang, "start-question", names = &names.join(", ")));
    let adds_ai = record.occupants.len() < *record.seat_range().start();
    text.line(t!(lang, if adds_ai { "start-with-ai" } else { "start-short" }));
    let without = Match { guests: Vec::new(), ..record.clone() };
    let profile = tx.profile(without.mode_owner(), &record.game).await?;
    text.lines(mode_change(&without, &profile, lang));
    let confirm =
        Button::new(t!(lang, "start-confirm"), Tap::Match(record.id, MatchAction::ConfirmStart));
    let wait = Button::new(t!(lang, "start-wait"), Tap::Cancel(caller.player.id));
    Ok(Answer::Card(Screen::new(text).row([confirm.styled(Style::Danger), wait])))
}

async fn lobbies_around(caller: &Caller<'_>, tx: &mut Tx) -> Result<Vec<Match>, Error> {
    let Some(community) = caller.community_id() else { return Ok(Vec::new()) };
    Ok(tx.lobbies_around(community, &caller.chat().place).await?)
}

/// The lobbies that the caller could join, most recently active first.
async fn open_lobbies(caller: &Caller<'_>, tx: &mut Tx) -> Result<Vec<Match>, Error> {
    let mut lobbies = lobbies_around(caller, tx).await?;
    lobbies.retain(|lobby| lobby.why_cannot_join(caller.actor()).is_none());
    lobbies.retain(|lobby| caller.games().any(|game| game.id() == lobby.game));
    Ok(lobbies)
}

/// Joins this chat's lobby of the game, or else another on the server. If none is open to the
/// caller, it tries one anyway, so that the refusal tells them why.
pub async fn join_game(caller: &Caller<'_>, game: &str) -> Result<Answer, Error> {
    let around = lobbies_around(caller, &mut caller.app.store.read().await?).await?;
    let lobbies = around.iter().filter(|record| record.game == game);
    let lobby = lobbies.min_by_key(|record| {
        (record.why_cannot_join(caller.actor()).is_some(), record.home.place != caller.chat().place)
    });
    let lobby = lobby.ok_or_else(|| refuse!(caller.lang, "no-lobby", game = game))?;
    on_match(caller, lobby.id, MatchAction::Join).await
}

pub async fn quick_join(caller: &Caller<'_>, game: &str) -> Result<Answer, Error> {
    let lobbies = open_lobbies(caller, &mut caller.app.store.read().await?).await?;
    match lobbies.iter().filter(|lobby| lobby.game == game).min_by_key(|lobby| lobby.opened_at) {
        Some(lobby) => on_match(caller, lobby.id, MatchAction::Join).await,
        None => begin(caller, game, Opening::default()).await,
    }
}

/// Applies typed match options to the caller's lobby of this game, preferring one that they host.
pub async fn choose_typed(
    caller: &Caller<'_>,
    game: &str,
    call: &Call<'_>,
) -> Result<Answer, Error> {
    let words = call.choices(caller)?;
    let matches = own_matches(caller, &mut caller.app.store.read().await?).await?;
    let lobbies =
        matches.iter().filter(|record| record.game == game && record.phase == Phase::Lobby);
    let lobby = lobbies.min_by_key(|lobby| lobby.host != caller.player.id);
    let lobby = lobby.ok_or_else(|| refuse!(caller.lang, "no-lobby-to-set", game = game))?;
    choose(caller, lobby.id, &Vec::from_iter(words.iter().map(String::as_str)))
        .await
        .map(Answer::Card)
}

/// Applies the options in `words` to a lobby, and returns the host's card of options.
pub async fn choose(
    caller: &Caller<'_>,
    match_id: MatchId,
    words: &[&str],
) -> Result<Screen, Error> {
    let mut match_tx = caller.match_tx(match_id).await?;
    let Choices { lines, keys } = match_tx.choose(caller.actor(), words, caller.card_lang).await?;
    match_tx.commit().await?;
    let mut text = Text::titled(t!(caller.card_lang, "game-settings"));
    text.lines(lines);
    let button = |key: Key| key.button(|code| Tap::Choose(match_id, code));
    Ok(keys
        .into_iter()
        .fold(Screen::new(text), |screen, row| screen.row(row.into_iter().map(button))))
}

/// `/join`: lists the open lobbies, joins by code, or handles the Quick start and Create buttons.
pub async fn join(caller: &Caller<'_>, call: &Call<'_>) -> Result<Answer, Error> {
    let lang = caller.card_lang;
    let mut tx = caller.app.store.read().await?;
    let mut lobbies = open_lobbies(caller, &mut tx).await?;
    lobbies.truncate(LOBBIES_LISTED);

    let mut screen = Screen::new(Text::titled(t!(lang, "lobbies-title")));
    match call.words.first().copied() {
        Some("quick") => {
            drop(tx);
            return quick_start(caller, &lobbies).await;
        }
        Some("create") => {
            screen.text = t!(lang, "lobbies-create").into();
            let open = |game: &dyn DynGame| {
                Button::new(title(game.id(), lang), Tap::Command(lobby_line(game)))
            };
            return Ok(Answer::Card(screen.rows(2, caller.games().map(open))));
        }
        Some(_) => {
            drop(tx);
            return codes::join(caller, call).await;
        }
        None => {}
    }

    let mut joins = Vec::new();
    for (number, lobby) in (1usize..).zip(&lobbies) {
        let summary = summary(&mut tx, lobby, None, caller.community_id(), lang).await?;
        screen.text.line(format!("{number}. {summary}"));
        let label = t!(lang, "join-numbered", number = number);
        joins.push(Button::new(label, Tap::Match(lobby.id, MatchAction::Join)));
    }
    if lobbies.is_empty() {
        screen.text.line(t!(lang, "lobbies-none"));
    }
    Ok(Answer::Card(
        screen.rows(3, joins).row([
            Button::new(t!(lang, "refresh"), Tap::Menu("join".into())),
            Button::new(t!(lang, "quick-start"), Tap::Command("join quick".into()))
                .styled(Style::Primary),
            Button::new(t!(lang, "create"), Tap::Menu("join create".into())),
        ]),
    ))
}

/// Joins the oldest lobby, or else starts a match against the AI.
async fn quick_start(caller: &Caller<'_>, lobbies: &[Match]) -> Result<Answer, Error> {
    match lobbies.iter().min_by_key(|lobby| lobby.opened_at) {
        Some(lobby) => on_match(caller, lobby.id, MatchAction::Join).await,
        None => {
            let game =
                caller.games().next().ok_or_else(|| refuse!(caller.lang, "games-all-off"))?;
            let opening = Opening { start_at_once: true, ..Opening::default() };
            begin(caller, game.id(), opening).await
        }
    }
}
