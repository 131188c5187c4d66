//! `/admin activity`: a chart of this server's last weeks. It has counts, and no names.

use turnstone_render::community::{Chart, Series, Week, draw_chart};

use super::community_id;
use crate::chat::{Answer, Screen, Text};
use crate::commands::caller::Caller;
use crate::game_api::{Card, CardPicture, DynGame, games};
use crate::host::Error;
use crate::i18n::t;
use crate::screens::{date_text, heading, title};
use crate::time::{monday_of, this_week};

const WEEKS: i64 = 8;

pub async fn show(caller: &Caller<'_>) -> Result<Answer, Error> {
    let (lang, first, mut tx) =
        (caller.card_lang, this_week() + 1 - WEEKS, caller.app.store.read().await?);
    let players = tx.players_by_week(community_id(caller), first).await?;
    let matches = tx.matches_by_week(community_id(caller), first).await?;
    drop(tx);
    let week = |number: i64| {
        let (_, all, new) = players.iter().copied().find(|row| row.0 == number).unwrap_or_default();
        Week {
            label: date_text(monday_of(number), lang),
            new: new.unsigned_abs(),
            returning: (all - new).unsigned_abs(),
        }
    };
    let series = |game: &&dyn DynGame| {
        let count = |number| {
            matches
                .iter()
                .find(|row| row.0 == number && row.1 == game.id())
                .map_or(0, |row| row.2.unsigned_abs())
        };
        Series {
            title: title(game.id(), lang),
            counts: (first..first + WEEKS).map(count).collect(),
        }
    };
    let chart = Chart {
        weeks: (first..first + WEEKS).map(week).collect(),
        labels: ["activity-players", "activity-new", "activity-returning"].map(|key| t!(lang, key)),
        games: games().iter().map(series).collect(),
    };
    let line = |(nth, week): (usize, &Week)| {
        let played = chart.games.iter().filter(|game| game.counts[nth] > 0);
        let played = played.map(|game| format!(" · {} {}", game.title, game.counts[nth]));
        t!(lang, "activity-week", date = &week.label, new = week.new, returning = week.returning)
            + &played.collect::<String>()
    };
    let words = chart.weeks.iter().enumerate().map(line).collect();
    let name = t!(lang, "activity-title");
    let mut text = Text::titled(&name);
    text.line(t!(lang, "activity-note"));
    let heading = heading(name, t!(lang, "activity-subtitle"));
    let draw = Box::new(move || draw_chart(&heading, &chart));
    caller.draw(Card { screen: Screen::new(text), art: Some(CardPicture { draw, words }) }).await
}
