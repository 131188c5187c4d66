//! `/stats`: one card of a player's record in every game.

use turnstone_games::Level;
use turnstone_render::Name;
use turnstone_render::stats::{self as card, Panel};

use super::Call;
use super::caller::Caller;
use super::player_argument::player_asked_about;
use super::table::solo_line;
use super::top::measure_labels;
use crate::chat::{Answer, Button, Screen, Text, User};
use crate::community::daily::streak_on;
use crate::game_api::{Card, CardPicture, DynGame, main_games};
use crate::host::Error;
use crate::i18n::t;
use crate::model::{PlayerId, Tap};
use crate::screens::{message_name, picture_name, title, title_text};
use crate::store::{self, Leaderboard, Period, PlayerDetails, Tx};
use crate::time::today;

pub async fn show(
    caller: &Caller<'_>,
    call: &Call<'_>,
    named: Option<&User>,
) -> Result<Answer, Error> {
    let lang = caller.card_lang;
    let id = player_asked_about(caller, call, named).await?;
    let (mut tx, mut panels) = (caller.app.store.read().await?, Vec::new());
    let PlayerDetails { player, title, .. } =
        tx.player_details(id, caller.chat().place.platform, caller.community_id(), "").await?;
    let streak = streak_on(&mut tx, id, today(), false).await?;
    let (dailies, best) = tx.daily_record(id).await?;
    for game in main_games() {
        panels.push(panel(caller, &mut tx, id, game).await?);
    }
    drop(tx);

    let untried =
        main_games().zip(&panels).filter(|(_, it)| it.is_untried() && id == caller.player.id);
    let tries = untried.map(|(game, panel)| {
        Button::new(format!("▶ {}", panel.title), Tap::Command(solo_line(game, Level::Easy)))
    });
    let mut text = Text::titled(t!(lang, "stats-title", name = &message_name(&player, lang)));
    text.lines(title.as_ref().map(|title| title_text(title, lang)));
    text.lines(best.map(|best| t!(lang, "daily-record", days = dailies, best = best)));
    text.lines((streak > 0).then(|| t!(lang, "daily-streak", days = streak)));
    let screen = Screen::new(text)
        .rows(2, tries)
        .row([Button::new(t!(lang, "stats-top"), Tap::Command("top".into()))]);
    let name = Name { has_title: title.is_some(), ..picture_name(&player, lang) };
    let words = card::text(&panels, lang);
    let draw = Box::new(move || card::draw(&name, &panels, lang));
    caller.draw(Card { screen, art: Some(CardPicture { draw, words }) }).await
}

async fn panel(
    caller: &Caller<'_>,
    tx: &mut Tx,
    player: PlayerId,
    game: &dyn DynGame,
) -> store::Result<Panel> {
    let (lang, here, platform) =
        (caller.card_lang, caller.community_id(), caller.chat().place.platform);
    let record = tx.record(player, game.id(), here).await?;
    let standing =
        tx.standing(Leaderboard::of_everyone(game.id(), Period::AllTime, platform), player).await?;
    let profile = tx.profile(player, game.id()).await?;
    let mut figures = game.highlights(&profile, record.tally.unsigned_abs(), lang);
    if record.played == 0 && figures == game.highlights("{}", 0, lang) {
        figures.clear();
    } else if let Some(standing) = standing.filter(|_| figures.is_empty()) {
        let measures = [standing.best, standing.tally].map(i64::unsigned_abs);
        figures.extend(measure_labels(game.id(), lang).into_iter().zip(measures));
    }
    Ok(Panel {
        theme: game.info().stats_theme,
        title: title(game.id(), lang),
        played: record.played.unsigned_abs(),
        won: record.won.unsigned_abs(),
        place: standing.filter(|it| it.wins > 0).and_then(|it| it.place).map(i64::unsigned_abs),
        figures,
    })
}

#[cfg(test)]
mod tests {
    use turnstone_render::Lang;

    use super::*;

    #[test]
    fn every_game_names_its_measures_and_highlights_briefly() {
        for (game, &lang) in
            main_games().flat_map(|game| Lang::BUILT_IN.iter().map(move |l| (game, l)))
        {
            let highlights = game.highlights("{}", 0, lang);
            assert!(highlights.len() <= 3);
            assert!(
                highlights.iter().all(|(label, _)| label.chars().count() <= 12),
                "{highlights:?}"
            );
            let measures = measure_labels(game.id(), lang);
            assert!(measures.iter().all(|label| label.chars().count() <= 18), "{measures:?}");
        }
    }
}
