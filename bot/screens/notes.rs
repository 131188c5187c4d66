//! The lines that the host adds to what a game says of itself.

use turnstone_games::Seat;
use turnstone_render::Name;

use super::Subject;
use super::results::result_lines;
use crate::chat::inert;
use crate::clock::date_of;
use crate::games::{Frame, Live, Sides};
use crate::host::{Control, Occupant};
use crate::settings::fill;
use crate::words::t;

/// The admins' own line, and at first a word on a map of theirs that could not be played.
pub fn house_lines(subject: &Subject, game: &dyn Live) -> impl Iterator<Item = String> {
    let (record, lang) = (&subject.record, subject.lang());
    let own = if record.is_over() { &record.house.end_message } else { &record.house.status_line };
    let own = own.as_ref().map(|line| fill(line, &game.placeholders(lang)));
    let is_news = record.inputs <= 2 * record.occupants.len() as i64 || record.is_over();
    let skipped = record.house.skipped.as_ref().filter(|_| is_news);
    own.into_iter().chain(skipped.map(|name| t!(lang, "copy-skipped", name = name)))
}

/// Says which day's seed the match is on, and whether it is ranked.
pub fn daily_label(subject: &Subject) -> Option<String> {
    let daily = subject.record.daily?;
    let key = if daily.ranked { "daily-ranked" } else { "daily-practice" };
    Some(t!(subject.lang(), key, date = &date_of(daily.day)))
}

/// Who has answered, and what the readers have just been awarded.
pub fn team_notes(subject: &Subject, &Frame { names, lang, .. }: &Frame<'_>) -> Vec<String> {
    let (record, mut notes) = (&subject.record, Vec::new());
    let (Sides::Team, Ok(game)) = (record.sides(), record.kind()) else { return notes };
    let name = |seat: Seat| &names.written[seat.index()].given;
    let awaited = record.awaited_humans();
    if record.has_views() && !awaited.is_empty() {
        let present = record.seats().filter(|(_, sits)| sits.control == Control::Human);
        let mark = |seat| if awaited.contains(&seat) { '⏳' } else { '✅' };
        let marked = present.map(|(seat, _)| format!("{} {}", mark(seat), name(seat)));
        notes.push(marked.collect::<Vec<_>>().join("  "));
    }
    if let Some(seat) = subject.shown_seat() {
        let awards = record.occupants[seat.index()].awards.iter();
        notes.extend(awards.map(|&award| format!("🏅 {}", game.award_name(award, lang))));
    }
    notes
}

pub fn footnotes(subject: &Subject, frame: &Frame<'_>) -> Vec<String> {
    let (record, lang) = (&subject.record, frame.lang);
    let named: Vec<_> = record.occupants.iter().zip(&frame.names.written).collect();
    // With secrets each player hears only about their own seat.
    let told = |seat| !record.is_secret() || subject.own_seat() == Some(seat);
    let seats = (0..).map(Seat).zip(&named).filter(|(seat, _)| told(*seat));
    let mut notes: Vec<_> = seats.filter_map(|(_, &named)| held_seat(subject, named)).collect();
    notes.extend(unreadable_profiles(subject, &named));
    if record.is_over() {
        notes.extend(result_lines(subject));
    } else {
        let aliases: Vec<_> = named.iter().filter_map(|&named| alias(subject, named)).collect();
        notes.extend((!aliases.is_empty()).then(|| aliases.join(" · ")));
        let mut gone: Vec<_> = named.iter().filter_map(|&it| departure(subject, it)).collect();
        // Seat order could tell their roles.
        gone.sort();
        notes.extend(gone);
        let is_elsewhere = !record.lost.is_empty() && !record.lost.contains(&subject.place);
        notes.extend(is_elsewhere.then(|| t!(lang, "chat-lost")));
    }
    if record.custom && record.is_over() {
        notes.push(t!(lang, "result-custom"));
    }
    notes
}

/// In an order that tells nobody's seat.
fn unreadable_profiles(subject: &Subject, named: &[(&Occupant, &Name)]) -> Vec<String> {
    let note = |&(occupant, name): &(&Occupant, &Name)| {
        let can_read = subject.record.kind().ok()?.can_read(&subject.person(occupant)?.profile);
        (!can_read).then(|| t!(subject.lang(), "seat-unpaid", name = &name.given))
    };
    let mut notes: Vec<_> = named.iter().filter_map(note).collect();
    notes.sort();
    notes
}

fn held_seat(subject: &Subject, (occupant, name): (&Occupant, &Name)) -> Option<String> {
    let record = &subject.record;
    let is_held = occupant.control == Control::Held && occupant.is_playing();
    let is_shown = is_held && !record.is_paused() && !record.is_over();
    is_shown.then(|| t!(subject.lang(), "seat-held", name = &name.given))
}

fn alias(subject: &Subject, (sits, name): (&Occupant, &Name)) -> Option<String> {
    let alias = subject.person(sits)?.alias.as_ref()?;
    Some(t!(subject.lang(), "known-as", name = &name.given, alias = &inert(alias)))
}

fn departure(subject: &Subject, (sits, name): (&Occupant, &Name)) -> Option<String> {
    let key = match (sits.control, sits.conduct.removed) {
        _ if sits.part.is_over => return None,
        (Control::Left, true) => "seat-removed",
        // At an open board, leaving is resigning.
        (Control::Left, false) if subject.record.sides() != Sides::Open => "seat-left",
        _ => return None,
    };
    Some(t!(subject.lang(), key, name = &name.given))
}
