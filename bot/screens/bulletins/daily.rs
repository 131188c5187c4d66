//! The day's one message of finished dailies, and the morning post.

use turnstone_render::Lang;

use super::Audience;
use crate::chat::{Button, Screen, Style, Text};
use crate::community::daily::streak_on;
use crate::game_api::{Card, CardPicture, DynGame, daily_game};
use crate::i18n::t;
use crate::model::Tap;
use crate::screens::season::season_podium;
use crate::screens::{date_text, medal, message_name, title};
use crate::settings;
use crate::store::{self, DailyLine, Leaderboard, Tx};

/// The most lines in the day's message, which keeps it within Discord's limit.
const MOST_LINES: usize = 20;

pub async fn day_message(
    tx: &mut Tx,
    audience: &Audience<'_>,
    day: i64,
) -> store::Result<Option<Screen>> {
    let (lang, circle) = (audience.lang, tx.circle(audience.id).await?);
    let lines = tx.daily_lines(&circle, day).await?;
    let Some(game) = daily_game().filter(|_| !lines.is_empty()) else { return Ok(None) };
    let mut text = Text::titled(format!("{} · {}", title(game.id(), lang), date_text(day, lang)));
    for line in lines.iter().take(MOST_LINES) {
        let streak = streak_on(tx, line.player, day, true).await?;
        text.line(format!(
            "{} {} 🔥{streak}",
            score_line(tx, audience, &lines, line).await?,
            line.strip
        ));
    }
    text.lines(
        lines
            .len()
            .checked_sub(MOST_LINES)
            .filter(|more| *more > 0)
            .map(|more| t!(lang, "and-more", count = more)),
    );
    Ok(Some(Screen::new(text).row(play_button(game, lang))))
}

/// Yesterday's best at the daily. With a `week`, that season's podium is the picture, and the
/// solution is given as text.
pub async fn morning(
    tx: &mut Tx,
    audience: &Audience<'_>,
    day: i64,
    week: Option<i64>,
) -> store::Result<Option<Card>> {
    let &Audience { post, id, lang, .. } = audience;
    let (mut screen, mut art) = (Screen::default(), None);
    let mut buttons = vec![Button::new(t!(lang, "season-button"), Tap::Command("top".into()))];
    if let Some(week) = week
        && let Some((steps, picture)) =
            season_podium(tx, Leaderboard::season(week, Some(id), post.place.platform), week, lang)
                .await?
    {
        screen.text.heading(t!(lang, "morning-season")).lines(steps).gap();
        art = Some(picture);
    }
    if let Some(game) =
        daily_game().filter(|game| settings::is_enabled(&audience.community, game.id()))
    {
        let circle = tx.circle(id).await?;
        let lines = tx.daily_lines(&circle, day).await?;
        screen.text.heading(t!(lang, "morning-daily", game = &title(game.id(), lang)));
        screen.text.line(t!(
            lang,
            if lines.is_empty() { "morning-nobody" } else { "morning-best" },
            date = &date_text(day, lang)
        ));
        for line in lines.iter().take(3) {
            screen.text.line(score_line(tx, audience, &lines, line).await?);
        }
        match solution(tx, audience, game, day, lines.first()).await? {
            Some(solution) if art.is_some() => _ = screen.text.lines(solution.words),
            solution => art = art.or(solution),
        }
        buttons.splice(..0, play_button(game, lang));
    } else if art.is_none() {
        return Ok(None);
    }
    Ok(Some(Card { screen: screen.row(buttons), art }))
}

async fn solution(
    tx: &mut Tx,
    audience: &Audience<'_>,
    game: &dyn DynGame,
    day: i64,
    best: Option<&DailyLine>,
) -> store::Result<Option<CardPicture>> {
    let Some(seed) = tx.drawn_daily_seed(game.id(), day, audience.post.place.platform).await?
    else {
        return Ok(None);
    };
    let log = match best {
        Some(best) => tx.input_log(best.match_id).await?,
        None => Vec::new(),
    };
    Ok(game.solution(day, seed, &log, audience.lang))
}

async fn score_line(
    tx: &mut Tx,
    audience: &Audience<'_>,
    all: &[DailyLine],
    line: &DailyLine,
) -> store::Result<String> {
    let place = 1 + all.iter().filter(|other| other.score > line.score).count();
    let name = message_name(&tx.player_in(line.player, Some(audience.id)).await?, audience.lang);
    Ok(format!("{} {name} — {}", medal(place as u64), line.score))
}

fn play_button(game: &dyn DynGame, lang: Lang) -> Option<Button> {
    let line = game.info().daily_command()?.line();
    Some(Button::new(t!(lang, "daily-play"), Tap::Command(line)).styled(Style::Primary))
}
