//! A sample of the pictures that belong to no game, in which `turnstone check` looks for text that
//! does not fit.

use turnstone_render::community::{
    Chart, Entry, Round, Slot, draw_bracket, draw_chart, draw_podium, draw_standings,
};
use turnstone_render::stats::{self, Panel};
use turnstone_render::{Lang, Name};

use super::ranking::{heading, points_text};
use super::title;
use crate::game_api::{DynGame, main_games};
use crate::i18n::t;

/// Draws the stats card, and the pictures of nights, seasons and a server's activity.
pub fn draw_shared_samples(lang: Lang) {
    let name = Name::new("Ann", "Ann");
    for played in [0, 12] {
        let panel = |game: &dyn DynGame| Panel {
            theme: game.info().stats_theme,
            title: title(game.id(), lang),
            played,
            won: played,
            place: Some(1),
            figures: if played == 0 { Vec::new() } else { game.highlights("{}", 0, lang) },
        };
        stats::draw(&name, &Vec::from_iter(main_games().map(panel)), lang);
    }

    let game = main_games().map(|game| title(game.id(), lang)).max_by_key(String::len);
    let game = &game.unwrap_or_default();
    let note = t!(lang, "top-wins", won = 2_u32, played = 3_u32);
    let entry = Entry { place: 1, name, points: 4, note, mark: None };
    let arena =
        heading(t!(lang, "night-title"), t!(lang, "night-arena", game = game, minutes = 60_u32));
    let ends = t!(lang, "night-then", ends = "20:00", game = game);
    for footer in [
        t!(lang, "night-now", game = game, ends = &ends, tables = 2_u32),
        t!(lang, "night-last-tables", tables = 2_u32),
        t!(lang, "night-final"),
        t!(lang, "season-empty"),
        t!(lang, "season-days-left", days = 2_u32),
    ] {
        draw_standings(&arena, std::slice::from_ref(&entry), &footer);
    }
    let season = heading(t!(lang, "season-podium"), t!(lang, "top-server"));
    draw_podium(&season, &[Entry { note: points_text(entry.points, lang), ..entry }]);

    let knockout = heading(t!(lang, "season-title"), t!(lang, "night-knockout", game = game));
    let round = |slots: usize| Round {
        title: t!(lang, "night-round", slots = slots),
        slots: vec![Slot::Undecided; slots],
    };
    draw_bracket(&knockout, &[8, 4, 2].map(round));

    let activity = heading(t!(lang, "activity-title"), t!(lang, "activity-subtitle"));
    let labels =
        ["activity-players", "activity-new", "activity-returning"].map(|key| t!(lang, key));
    draw_chart(&activity, &Chart { weeks: Vec::new(), labels, games: Vec::new() });
}
