//! `/top`: the leaderboards.

use turnstone_render::Lang;

use super::caller::Caller;
use super::{Call, refuse};
use crate::chat::{Answer, Button, Screen, Text};
use crate::game_api::{DynGame, Param, find_game, game_ids, games};
use crate::host::Error;
use crate::i18n::t;
use crate::model::Tap;
use crate::screens::{medal, message_name, season_card, title};
use crate::store::{self, LAST_COUNTED_PLACE, Leaderboard, Period, Standing, Tx};
use crate::time::{date_of, day_of, today};

const ALL_GAMES: &str = "all";
const SERVER: &str = "server";
const EVERYONE: &str = "everyone";

pub const PARAMS: &[Param] = &[
    Param::choice("game", || [game_ids(), vec![ALL_GAMES]].concat()),
    Param::choice("scope", || vec![SERVER, EVERYONE]),
    Param::choice("period", || Period::ALL.map(Period::name).to_vec()),
    Param::text("day").optional(),
];

pub async fn show(caller: &Caller<'_>, call: &Call<'_>) -> Result<Answer, Error> {
    let mut tx = caller.app.store.read().await?;
    let day = call.words.iter().find_map(|word| day_of(word));
    let others = call.words.iter().copied().filter(|word| day_of(word).is_none());
    let words = Call { words: others.collect(), ..*call }.choices(caller)?;
    let board = requested_leaderboard(caller, &mut tx, &words, day).await?;
    let mut card = match board.period {
        Period::Season => {
            season_card(&mut tx, board, caller.player.id, caller.community_id(), caller.card_lang)
                .await?
        }
        _ => Screen::new(text(caller, &mut tx, board).await?).into(),
    };

    let lang = caller.card_lang;
    let button = |row, label: String, other| {
        Button::new(label, Tap::Menu(line(other, row))).ticked(other == board)
    };
    let (mut game_buttons, mut periods) = (Vec::new(), Vec::new());
    for game in [None].into_iter().chain(games().iter().map(|game| Some(game.id()))) {
        let kept = board.period != Period::Season
            && (exists(caller, &mut tx, game, board.period).await? || game == board.game);
        let period = if kept { board.period } else { Period::AllTime };
        game_buttons.push(button(0, game_name(game, lang), Leaderboard { game, period, ..board }));
    }
    for period in Period::ALL {
        let game = board.game.filter(|_| period != Period::Season);
        if period == board.period || exists(caller, &mut tx, game, period).await? {
            periods.push(button(
                2,
                period_name(period, lang),
                Leaderboard {
                    game,
                    period,
                    day: board.day.filter(|_| period == Period::Daily),
                    ..board
                },
            ));
        }
    }
    let scope =
        |community| button(1, scope_name(community, lang), Leaderboard { community, ..board });
    let scopes = caller.community_id().map(|here| [Some(here), None].map(scope));
    let screen = card
        .screen
        .rows(game_buttons.len().div_ceil(2), game_buttons)
        .row(scopes.into_iter().flatten())
        .row(periods);
    let day = Some(board.day.unwrap_or(today())).filter(|_| board.period == Period::Daily);
    let neighbours = day.into_iter().flat_map(|day| [day - 1, day + 1]);
    let days = neighbours.filter(|day| (0..=today()).contains(day)).map(|day| {
        Button::new(date_of(day), Tap::Menu(line(Leaderboard { day: Some(day), ..board }, 0)))
    });
    card.screen = screen.row(days);
    drop(tx);
    caller.draw(card).await
}

/// The leaderboard that the arguments select. They may come in any order, and all are optional.
async fn requested_leaderboard<'a>(
    caller: &'a Caller<'_>,
    tx: &mut Tx,
    words: &[String],
    day: Option<i64>,
) -> Result<Leaderboard<'a>, Error> {
    let usual = match day {
        Some(_) => Period::Daily,
        None if words.is_empty() => Period::Season,
        None => Period::AllTime,
    };
    let period = words.iter().find_map(|word| word.parse().ok()).unwrap_or(usual);
    if day.is_some() && period != Period::Daily {
        return Err(refuse!(caller.lang, "top-day-not-daily"));
    }
    if day > Some(today()) {
        return Err(refuse!(caller.lang, "top-day-ahead"));
    }
    let mut game = words.iter().find_map(|word| find_game(word)).map(DynGame::id);
    for candidate in games().iter().map(|game| Some(game.id())) {
        if game.is_none()
            && !exists(caller, tx, None, period).await?
            && exists(caller, tx, candidate, period).await?
        {
            game = candidate;
        }
    }
    if !exists(caller, tx, game, period).await? {
        return Err(refuse!(caller.lang, &format!("top-no-{}", period.name())));
    }
    let says = |scope| words.iter().any(|word| word == scope);
    let here = caller.community_id();
    if says(SERVER) && here.is_none() {
        return Err(refuse!(caller.lang, "top-no-server"));
    }
    Ok(Leaderboard {
        game,
        community: here.filter(|_| !says(EVERYONE)),
        period,
        day,
        platform: caller.chat().place.platform,
    })
}

async fn exists(
    caller: &Caller<'_>,
    tx: &mut Tx,
    game: Option<&str>,
    period: Period,
) -> store::Result<bool> {
    Ok(match (period, game.and_then(find_game)) {
        (Period::Week | Period::AllTime, _) => true,
        (Period::Season, game) => game.is_none(),
        (_, None) => false,
        (Period::Daily, Some(game)) => game.info().daily_command().is_some(),
        (Period::Rating, Some(game)) => !tx
            .leaders(Leaderboard::of_everyone(game.id(), period, caller.chat().place.platform))
            .await?
            .is_empty(),
    })
}

/// The command line that shows this leaderboard. Each `row` of buttons orders the arguments
/// differently, because Discord refuses two buttons with identical data.
fn line(board: Leaderboard<'_>, row: usize) -> String {
    let scope = if board.community.is_some() { SERVER } else { EVERYONE };
    let mut words = [board.game.unwrap_or(ALL_GAMES), scope, board.period.name()];
    words.rotate_left(row);
    let day = board.day.filter(|_| board.period == Period::Daily).map(date_of);
    format!("top {} {}", words.join(" "), day.unwrap_or_default()).trim_end().to_owned()
}

async fn text(caller: &Caller<'_>, tx: &mut Tx, board: Leaderboard<'_>) -> store::Result<Text> {
    let (lang, me) = (caller.card_lang, caller.player.id);
    let mut text = Text::titled(format!("🏆 {}", game_name(board.game, lang)));
    let mut heading = vec![scope_name(board.community, lang), period_name(board.period, lang)];
    heading.extend((board.period == Period::Daily).then(|| date_of(board.day.unwrap_or(today()))));
    text.line(heading.join(" · ")).gap();
    let leaders = tx.leaders(board).await?;
    if leaders.is_empty() {
        let is_past = board.period == Period::Daily && board.day.is_some_and(|day| day < today());
        text.line(t!(lang, if is_past { "top-empty-day" } else { "top-empty" }));
        return Ok(text);
    }
    for leader in &leaders {
        let line = entry(board, leader, &caller.name_of(tx, leader.player, lang).await?, lang);
        if leader.player == me {
            text.heading(line)
        } else {
            text.line(line)
        };
    }
    if leaders.iter().all(|leader| leader.player != me) {
        let name = message_name(&caller.player, lang);
        match tx.standing(board, me).await? {
            Some(mine) => text.line("…").heading(entry(board, &mine, &name, lang)),
            None => text.gap().line(t!(lang, "top-unranked", name = &name)),
        };
    }
    Ok(text)
}

fn entry(board: Leaderboard<'_>, standing: &Standing, name: &str, lang: Lang) -> String {
    let Standing { place, played, wins, best, tally, .. } = *standing;
    let place =
        place.map_or_else(|| format!("{LAST_COUNTED_PLACE}+"), |it| medal(it.unsigned_abs()));
    let measures = board.game.into_iter().flat_map(|game| {
        let labels = measure_labels(game, lang).into_iter();
        labels.zip([best, tally]).map(|(label, number)| format!("{label}: {number}"))
    });
    let parts: Vec<_> = match board.period {
        Period::Rating => vec![best.to_string()],
        Period::Daily => {
            (wins > 0).then(|| t!(lang, "top-won")).into_iter().chain(measures).collect()
        }
        Period::Season | Period::Week | Period::AllTime => {
            [t!(lang, "top-wins", won = wins, played = played)]
                .into_iter()
                .chain(measures)
                .collect()
        }
    };
    format!("{place} {name} — {}", parts.join(" · "))
}

/// The labels of a game's two score measures, `best` and `tally`.
pub fn measure_labels(game: &str, lang: Lang) -> [String; 2] {
    ["best", "tally"].map(|measure| t!(lang, &format!("{game}-{measure}")))
}

fn game_name(game: Option<&str>, lang: Lang) -> String {
    game.map_or_else(|| t!(lang, "all-games"), |game| title(game, lang))
}

fn scope_name(community: Option<&str>, lang: Lang) -> String {
    t!(lang, if community.is_some() { "top-server" } else { "top-everyone" })
}

fn period_name(period: Period, lang: Lang) -> String {
    t!(lang, &format!("top-{}", period.name()))
}
