//! A season's standings, its quests and its podium.

use turnstone_render::Lang;
use turnstone_render::community::{Entry, draw_standings};

use super::ranking::{entry_line, heading, podium, points_text};
use super::{date_text, picture_name, title};
use crate::chat::{Screen, Text};
use crate::community::season::{AI_CAP, PAIR_CAP, QUEST_POINTS, Quest, progress};
use crate::game_api::{Card, CardPicture};
use crate::i18n::t;
use crate::model::PlayerId;
use crate::store::{self, Leaderboard, Standing, Tx};
use crate::time::{monday_of, this_week, today};

/// This week's standings with the reader's place and quests, and no buttons. `here` is the
/// community whose nicknames to use.
pub async fn season_card(
    tx: &mut Tx,
    board: Leaderboard<'_>,
    reader: PlayerId,
    here: Option<&str>,
    lang: Lang,
) -> store::Result<Card> {
    let (week, mut standings) = (this_week(), tx.leaders(board).await?);
    if standings.iter().all(|standing| standing.player != reader) {
        standings.extend(tx.standing(board, reader).await?);
    }
    let entries = entries(tx, &standings, here, lang).await?;
    let scope = t!(lang, if board.community.is_some() { "top-server" } else { "top-everyone" });
    let heading = heading(t!(lang, "season-title"), format!("{scope} · {}", dates(week, lang)));
    let footer = match entries.is_empty() {
        true => t!(lang, "season-empty"),
        false => t!(lang, "season-days-left", days = monday_of(week + 1) - today()),
    };

    let mut text = Text::titled(format!("🏆 {} · {}", heading.title.given, heading.subtitle));
    let name = super::message_name(&tx.player_in(reader, here).await?, lang);
    text.line(t!(lang, "season-quests", name = &name, points = QUEST_POINTS));
    for (quest, done) in progress(week, &tx.earnings(reader, week).await?) {
        let mark = if done == quest.goal() { '✅' } else { '▫' };
        text.line(format!("{mark} {} · {done}/{}", quest_text(quest, lang), quest.goal()));
    }
    text.line(t!(lang, "season-rules", ai = AI_CAP, pair = PAIR_CAP));
    let lines =
        entries.iter().map(|entry| entry_line(entry, &points_text(entry.points, lang), lang));
    let words = lines.chain([footer.clone()]).collect();
    let draw = Box::new(move || draw_standings(&heading, &entries, &footer));
    Ok(Card { screen: Screen::new(text), art: Some(CardPicture { draw, words }) })
}

/// A past season's podium, and the lines for its three steps. `None` if nobody had points.
pub(super) async fn season_podium(
    tx: &mut Tx,
    board: Leaderboard<'_>,
    week: i64,
    lang: Lang,
) -> store::Result<Option<(Vec<String>, CardPicture)>> {
    let standings = tx.leaders(board).await?;
    let mut entries = entries(tx, &standings, board.community, lang).await?;
    entries.iter_mut().for_each(|entry| entry.note = points_text(entry.points, lang));
    let heading = heading(t!(lang, "season-podium"), dates(week, lang));
    Ok((!entries.is_empty()).then(|| podium(heading, entries, lang)))
}

async fn entries(
    tx: &mut Tx,
    standings: &[Standing],
    here: Option<&str>,
    lang: Lang,
) -> store::Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for standing in standings {
        entries.push(Entry {
            place: standing.place.unwrap_or(store::LAST_COUNTED_PLACE).unsigned_abs(),
            name: picture_name(&tx.player_in(standing.player, here).await?, lang),
            points: standing.wins.unsigned_abs(),
            note: t!(lang, "top-wins", won = standing.tally, played = standing.played),
            mark: None,
        });
    }
    Ok(entries)
}

fn dates(week: i64, lang: Lang) -> String {
    format!("{} – {}", date_text(monday_of(week), lang), date_text(monday_of(week) + 6, lang))
}

fn quest_text(quest: Quest, lang: Lang) -> String {
    let (key, game) = match quest {
        Quest::Win(game) => ("quest-win", title(game, lang)),
        Quest::Company => ("quest-company", String::new()),
        Quest::Crowd => ("quest-crowd", String::new()),
        Quest::BeatPeople => ("quest-beat-people", String::new()),
        Quest::Dailies => ("quest-dailies", String::new()),
        Quest::Variety => ("quest-variety", String::new()),
        Quest::Hard => ("quest-hard", String::new()),
    };
    t!(lang, key, game = &game)
}
