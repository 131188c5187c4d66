//! What the daily's result card adds: the ranks, the streak and the way to the other dailies.

use turnstone_render::Lang;

use super::{MessageContext, title};
use crate::chat::Button;
use crate::community::daily::streak_on;
use crate::game_api::main_games;
use crate::i18n::t;
use crate::model::{Phase, Tap};
use crate::store::{self, Leaderboard, Period, Tx};

/// Empty for any match but a finished ranked try at the daily.
pub async fn record_lines(tx: &mut Tx, context: &MessageContext) -> store::Result<Vec<String>> {
    let (record, lang) = (&context.record, context.lang());
    let is_finished = matches!(record.phase, Phase::Finished { .. }) && record.is_daily_only();
    let Some(daily) = record.daily.filter(|daily| daily.ranked && is_finished) else {
        return Ok(Vec::new());
    };
    let everyone =
        Leaderboard::of_everyone(&record.game, Period::Daily, record.home.place.platform);
    let here = record.home.community.as_deref().map(|here| (Some(here), "daily-place-here"));
    let mut places = Vec::new();
    for (community, key) in here.into_iter().chain([(None, "daily-place-everywhere")]) {
        let board = Leaderboard { community, day: Some(daily.day), ..everyone };
        let place = tx.standing(board, record.host).await?.and_then(|standing| standing.place);
        places.extend(place.map(|place| t!(lang, key, place = place)));
    }
    let streak = streak_on(tx, record.host, daily.day, true).await?;
    Ok(vec![places.join(" · "), t!(lang, "daily-streak", days = streak)])
}

/// A button for each other game that has a daily challenge.
pub fn other_dailies(lang: Lang) -> impl Iterator<Item = Button> {
    main_games().filter_map(move |game| {
        let label = t!(lang, "daily-of", game = &title(game.id(), lang));
        Some(Button::new(label, Tap::Command(game.info().daily_command()?.line())))
    })
}
