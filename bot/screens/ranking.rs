//! What seasons, nights and dailies share in showing who is ahead.

use jiff::tz::TimeZone;
use turnstone_render::community::{Entry, Heading, Mark, PODIUM_ENTRIES, draw_podium};
use turnstone_render::{Lang, Name};

use crate::chat::disable_mentions;
use crate::game_api::CardPicture;
use crate::i18n::t;
use crate::time::{DAY, local_time};

/// A place as it starts a line.
pub fn medal(place: u64) -> String {
    match place {
        1..=3 => ["🥇", "🥈", "🥉"][place as usize - 1].to_owned(),
        // With a full stop, Discord would treat the line as a list item and renumber it.
        _ => format!("{place})"),
    }
}

/// A day as people say it, such as "8 Jan".
pub fn date_text(day: i64, lang: Lang) -> String {
    let date = local_time(day * DAY, &TimeZone::UTC);
    t!(lang, "date", day = i64::from(date.day()), month = i64::from(date.month()))
}

/// A heading whose title is the bot's own, so that the fonts have all its letters.
pub fn heading(title: String, subtitle: String) -> Heading {
    Heading { title: Name::new(title.clone(), title), subtitle }
}

/// An entry of a picture as a line of text. `score` stands for its points.
pub(super) fn entry_line(entry: &Entry, score: &str, lang: Lang) -> String {
    let mark = entry.mark.map(|mark| match mark {
        Mark::Playing => t!(lang, "mark-playing"),
        Mark::Streak => t!(lang, "mark-streak"),
        Mark::Away => t!(lang, "mark-away"),
    });
    let parts =
        [Some(score.to_owned()), Some(entry.note.clone()).filter(|note| note != score), mark];
    let parts: Vec<_> = parts.into_iter().flatten().filter(|part| !part.is_empty()).collect();
    // Until anyone has scored, everyone shares the first place.
    let place = if entry.points == 0 { format!("{})", entry.place) } else { medal(entry.place) };
    format!("{place} {} — {}", disable_mentions(&entry.name.given), parts.join(" · "))
}

pub(super) fn points_text(points: u64, lang: Lang) -> String {
    t!(lang, "points", count = points)
}

/// A podium, and the lines for its three steps. The picture's own words are the places below those,
/// so that the two together are its text form. Each entry's note is what it is ranked by.
pub(super) fn podium(
    heading: Heading,
    mut entries: Vec<Entry>,
    lang: Lang,
) -> (Vec<String>, CardPicture) {
    entries.truncate(PODIUM_ENTRIES);
    let mut steps: Vec<_> =
        entries.iter().map(|entry| entry_line(entry, &entry.note, lang)).collect();
    let mut words = steps.split_off(steps.len().min(3));
    words.push(heading.subtitle.clone());
    (steps, CardPicture { draw: Box::new(move || draw_podium(&heading, &entries)), words })
}
