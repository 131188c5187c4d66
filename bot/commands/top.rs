//! `/top`: the leaderboards.

use turnstone_render::Lang;

use super::{Call, Does, Param};
use crate::caller::Caller;
use crate::chat::{Answer, Button, Screen, Text};
use crate::games::{self, DAILY, GAMES, Kind};
use crate::host::Fault;
use crate::screens::{name_of, title};
use crate::store::{self, LAST_COUNTED_PLACE, Leaderboard, Period, Standing, Tx};
use crate::tap::Tap;
use crate::words::{refuse, t};

const ALL_GAMES: &str = "all";
const SERVER: &str = "server";
const EVERYONE: &str = "everyone";

pub const PARAMS: &[Param] = &[
    Param::choice("game", || [games::ids(), vec![ALL_GAMES]].concat()),
    Param::choice("scope", || vec![SERVER, EVERYONE]),
    Param::choice("period", || Period::ALL.map(Period::name).to_vec()),
];

pub async fn show(caller: &Caller<'_>, call: &Call<'_>) -> Result<Answer, Fault> {
    let mut tx = caller.app.store.read().await?;
    let board = asked_for(caller, &mut tx, &call.choices(caller)?).await?;
    let text = text(caller, &mut tx, board).await?;

    let lang = caller.card_lang;
    let button = |row, label: String, other| {
        Button::new(label, Tap::Menu(line(other, row))).ticked(other == board)
    };
    let (mut games, mut periods) = (Vec::new(), Vec::new());
    for game in [None].into_iter().chain(GAMES.iter().map(|game| Some(game.id()))) {
        let kept = exists(&mut tx, game, board.period).await? || game == board.game;
        let period = if kept { board.period } else { Period::AllTime };
        games.push(button(0, game_name(game, lang), Leaderboard { game, period, ..board }));
    }
    for period in Period::ALL {
        if period == board.period || exists(&mut tx, board.game, period).await? {
            periods.push(button(2, period_name(period, lang), Leaderboard { period, ..board }));
        }
    }
    let scope =
        |community| button(1, scope_name(community, lang), Leaderboard { community, ..board });
    let scopes = caller.chat().community.as_deref().map(|here| [Some(here), None].map(scope));
    let screen = Screen::new(text).rows(3, games).row(scopes.into_iter().flatten()).row(periods);
    Ok(Answer::Card(screen))
}

/// The words may come in any order, and any may be left out.
async fn asked_for<'a>(
    caller: &'a Caller<'_>,
    tx: &mut Tx,
    words: &[String],
) -> Result<Leaderboard<'a>, Fault> {
    let period = words.iter().find_map(|word| word.parse().ok()).unwrap_or(Period::AllTime);
    let mut game = words.iter().find_map(|word| games::find(word)).map(Kind::id);
    for candidate in GAMES.iter().map(|game| Some(game.id())) {
        if game.is_none()
            && !exists(tx, None, period).await?
            && exists(tx, candidate, period).await?
        {
            game = candidate;
        }
    }
    if !exists(tx, game, period).await? {
        return Err(refuse!(caller.lang, &format!("top-no-{}", period.name())));
    }
    let says = |scope| words.iter().any(|word| word == scope);
    let here = caller.chat().community.as_deref();
    if says(SERVER) && here.is_none() {
        return Err(refuse!(caller.lang, "top-no-server"));
    }
    Ok(Leaderboard { game, community: here.filter(|_| !says(EVERYONE)), period })
}

async fn exists(tx: &mut Tx, game: Option<&str>, period: Period) -> store::Result<bool> {
    Ok(match (period, game.and_then(games::find)) {
        (Period::Week | Period::AllTime, _) => true,
        (_, None) => false,
        (Period::Daily, Some(game)) => {
            game.commands().iter().any(|form| form.does == Does::Run(game.id(), DAILY))
        }
        (Period::Rating, Some(game)) => {
            !tx.leaders(Leaderboard::of_everyone(game.id(), period)).await?.is_empty()
        }
    })
}

/// The command that shows this board. Each row of buttons starts it with a word of its own, since
/// Discord refuses two buttons with the same data.
fn line(board: Leaderboard<'_>, row: usize) -> String {
    let scope = if board.community.is_some() { SERVER } else { EVERYONE };
    let mut words = [board.game.unwrap_or(ALL_GAMES), scope, board.period.name()];
    words.rotate_left(row);
    format!("top {}", words.join(" "))
}

async fn text(caller: &Caller<'_>, tx: &mut Tx, board: Leaderboard<'_>) -> store::Result<Text> {
    let (lang, me) = (caller.card_lang, caller.player.id);
    let mut text = Text::titled(format!("🏆 {}", game_name(board.game, lang)));
    text.line(format!(
        "{} · {}",
        scope_name(board.community, lang),
        period_name(board.period, lang)
    ));
    text.gap();
    let leaders = tx.leaders(board).await?;
    if leaders.is_empty() {
        text.line(t!(lang, "top-empty"));
        return Ok(text);
    }
    for leader in &leaders {
        let line = entry(
            board,
            leader,
            &name_of(&tx.player_in(leader.player, caller.community_id()).await?, lang),
            lang,
        );
        if leader.player == me {
            text.heading(line)
        } else {
            text.line(line)
        };
    }
    if leaders.iter().all(|leader| leader.player != me) {
        let name = name_of(&caller.player, lang);
        match tx.standing(board, me).await? {
            Some(mine) => text.line("…").heading(entry(board, &mine, &name, lang)),
            None => text.gap().line(t!(lang, "top-unranked", name = &name)),
        };
    }
    Ok(text)
}

fn entry(board: Leaderboard<'_>, standing: &Standing, name: &str, lang: Lang) -> String {
    let Standing { place, played, wins, best, tally, .. } = *standing;
    let place = match place {
        Some(place @ 1..=3) => ["🥇", "🥈", "🥉"][place as usize - 1].to_owned(),
        // With a full stop Discord would make a list of it, and number it afresh.
        Some(place) => format!("{place})"),
        None => format!("{LAST_COUNTED_PLACE}+"),
    };
    let measures = board.game.into_iter().flat_map(|game| {
        let labels = measure_labels(game, lang).into_iter();
        labels.zip([best, tally]).map(|(label, number)| format!("{label}: {number}"))
    });
    let parts: Vec<_> = match board.period {
        Period::Rating => vec![best.to_string()],
        Period::Daily => {
            (wins > 0).then(|| t!(lang, "top-won")).into_iter().chain(measures).collect()
        }
        Period::Week | Period::AllTime => [t!(lang, "top-wins", won = wins, played = played)]
            .into_iter()
            .chain(measures)
            .collect(),
    };
    format!("{place} {name} — {}", parts.join(" · "))
}

/// What a game's score measures: its best, and its tally.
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
