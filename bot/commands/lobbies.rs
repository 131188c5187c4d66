//! Opening a match, and finding one to join.

use turnstone_games::Level;

use super::buttons::on_match;
use super::naming::named_player;
use super::{Call, Param, Takes};
use crate::caller::Caller;
use crate::chat::{Answer, Button, Screen, Style, Text, User};
use crate::games::{self, GAMES};
use crate::host::{self, Fault, Guest, Match, Opening};
use crate::screens::{summary, title};
use crate::store::Tx;
use crate::tap::{Tap, Verb, read_level};
use crate::words::{refuse, t};

const LOBBIES_LISTED: usize = 6;

pub async fn open(
    caller: &Caller<'_>,
    game: &str,
    call: &Call<'_>,
    named: Option<&User>,
) -> Result<Answer, Fault> {
    let guest = named_player(caller, call, named).await?;
    if guest == Some(Guest::Player(caller.player.id)) {
        return Err(refuse!(caller.lang, "challenge-self"));
    }
    if guest.is_some() && caller.chat().place.direct {
        return Err(refuse!(caller.lang, "challenge-in-direct"));
    }
    begin(caller, game, Opening { guests: guest.into_iter().collect(), ..Opening::default() }).await
}

pub async fn solo(caller: &Caller<'_>, game: &str, call: &Call<'_>) -> Result<Answer, Fault> {
    let mut opening = Opening { start_at_once: true, ..Opening::default() };
    let mut level = Level::default();
    for word in call.words.iter().map(|word| word.to_lowercase()) {
        let offers =
            |param: &Param| matches!(param.takes, Takes::Choice(all) if all().contains(&&*word));
        match read_level(&word) {
            Some(named) => level = named,
            None if call.form.params.iter().any(offers) => opening.mode = word,
            None => return Err(call.wrong(caller, &word)),
        }
    }
    opening.ai = vec![level; games::find(game).map_or(0, |game| game.seats().start() - 1)];
    begin(caller, game, opening).await
}

async fn begin(caller: &Caller<'_>, game: &str, opening: Opening) -> Result<Answer, Fault> {
    let game = games::find(game).ok_or(Fault::NoMatch)?;
    let mut desk = host::open(caller, caller.begin().await?, game, opening).await?;
    let answer = desk.with_view(caller, Answer::Done(t!(caller.lang, "see-below")), true).await?;
    desk.commit().await?;
    Ok(answer)
}

/// The lobbies that the caller could join, the latest touched first.
async fn open_lobbies(caller: &Caller<'_>, tx: &mut Tx) -> Result<Vec<Match>, Fault> {
    let Some(community) = &caller.chat().community else { return Ok(Vec::new()) };
    let mut lobbies = tx.matches_in(community, i64::MIN).await?;
    lobbies.retain(|lobby| lobby.bars(caller).is_none());
    Ok(lobbies)
}

/// This chat's lobby of that game, or else another on the server.
pub async fn join_game(caller: &Caller<'_>, game: &str) -> Result<Answer, Fault> {
    let lobbies = open_lobbies(caller, &mut caller.app.store.read().await?).await?;
    let lobbies = lobbies.iter().filter(|lobby| lobby.game == game);
    let lobby = lobbies.min_by_key(|lobby| lobby.home.place != caller.chat().place);
    let lobby = lobby.ok_or_else(|| refuse!(caller.lang, "no-lobby", game = game))?;
    on_match(caller, lobby.id, Verb::Join).await
}

/// The list, and what its Quick start and Create buttons do.
pub async fn join(caller: &Caller<'_>, call: &Call<'_>) -> Result<Answer, Fault> {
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
            let open = |id: &str| Button::new(title(id, lang), Tap::Command(id.to_owned()));
            return Ok(Answer::Card(screen.rows(2, games::ids().into_iter().map(open))));
        }
        Some(word) => return Err(call.wrong(caller, word)),
        None => {}
    }

    let mut joins = Vec::new();
    for (number, lobby) in (1usize..).zip(&lobbies) {
        let summary = summary(&mut tx, lobby, None, lang).await?;
        screen.text.line(format!("{number}. {summary}"));
        let label = t!(lang, "join-numbered", number = number);
        joins.push(Button::new(label, Tap::Match(lobby.id, Verb::Join)));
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

/// Joins the lobby that has waited longest, or else plays the AI.
async fn quick_start(caller: &Caller<'_>, lobbies: &[Match]) -> Result<Answer, Fault> {
    match lobbies.iter().min_by_key(|lobby| lobby.opened_at) {
        Some(lobby) => on_match(caller, lobby.id, Verb::Join).await,
        None => {
            let opening = Opening { start_at_once: true, ..Opening::default() };
            begin(caller, GAMES[0].id(), opening).await
        }
    }
}
