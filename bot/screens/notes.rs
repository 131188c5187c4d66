//! The notes that the bot adds below a game's own text on a board.

use turnstone_games::Seat;
use turnstone_render::Name;

use super::MessageContext;
use super::results::result_lines;
use super::titles::worn_titles;
use crate::game_api::setting::fill;
use crate::game_api::{DynMatch, RenderContext, Sides};
use crate::i18n::t;
use crate::model::{Control, Occupant};
use crate::time::date_of;

/// The admins' custom status or end line. At the start and end of a match, also a notice if the
/// server's own map could not be played.
pub fn server_lines(context: &MessageContext, game: &dyn DynMatch) -> impl Iterator<Item = String> {
    let (record, lang) = (&context.record, context.lang());
    let own =
        if record.is_over() { &record.settings.end_message } else { &record.settings.status_line };
    let own = own.as_ref().map(|line| fill(line, &game.placeholders(lang)));
    let is_start_or_end = record.inputs <= 2 * record.occupants.len() as i64 || record.is_over();
    let skipped = record.settings.skipped.as_ref().filter(|_| is_start_or_end);
    own.into_iter().chain(skipped.map(|name| t!(lang, "copy-skipped", name = name)))
}

/// Says which day's seed the match is on, and whether it is ranked.
pub fn daily_label(context: &MessageContext) -> Option<String> {
    let daily = context.record.daily?;
    let key = match (context.record.is_daily_only(), daily.ranked) {
        (true, true) => "daily-only-ranked",
        (true, false) => "daily-only-practice",
        (false, true) => "daily-ranked",
        (false, false) => "daily-practice",
    };
    Some(t!(context.lang(), key, date = &date_of(daily.day)))
}

/// Notes for a team game: who has answered this turn, and the viewer's new awards.
pub fn team_notes(
    context: &MessageContext,
    &RenderContext { names, lang, .. }: &RenderContext<'_>,
) -> Vec<String> {
    let (record, mut notes) = (&context.record, Vec::new());
    let (Sides::Team, Ok(game)) = (record.sides(), record.dyn_game()) else { return notes };
    let name = |seat: Seat| &names.written[seat.index()].given;
    let awaited = record.awaited_humans();
    if record.has_views() && !awaited.is_empty() {
        let present = record.seats().filter(|(_, occupant)| occupant.control == Control::Human);
        let mark = |seat| if awaited.contains(&seat) { '⏳' } else { '✅' };
        let marked = present.map(|(seat, _)| format!("{} {}", mark(seat), name(seat)));
        notes.push(marked.collect::<Vec<_>>().join("  "));
    }
    if let Some(seat) = context.shown_seat() {
        let awards = record.occupants[seat.index()].awards.iter();
        notes.extend(awards.map(|&award| format!("🏅 {}", game.award_name(award, lang))));
    }
    notes
}

pub fn footnotes(context: &MessageContext, frame: &RenderContext<'_>) -> Vec<String> {
    let (record, lang) = (&context.record, frame.lang);
    let named: Vec<_> = record.occupants.iter().zip(&frame.names.written).collect();
    // In a game with secrets, a player is told only whether their own seat is held.
    let told = |seat| !record.is_secret() || context.own_seat() == Some(seat);
    let seats = (0..).map(Seat).zip(&named).filter(|(seat, _)| told(*seat));
    let mut notes: Vec<_> = seats.filter_map(|(_, &named)| held_seat(context, named)).collect();
    notes.extend(unreadable_profiles(context, &named));
    notes.extend(worn_titles(context));
    if record.is_daily_only() {
        notes.extend(context.records.iter().cloned());
    } else if record.is_over() {
        notes.extend(result_lines(context));
    } else {
        let mut gone: Vec<_> = named.iter().filter_map(|&it| departure(context, it)).collect();
        // Sort the notes, because seat order could reveal roles.
        gone.sort();
        notes.extend(gone);
        let is_done =
            context.own_seat().is_some_and(|it| record.occupants[it.index()].part.is_over);
        notes.extend(is_done.then(|| t!(lang, "seat-done")));
        let is_elsewhere = !record.lost.is_empty() && !record.lost.contains(&context.place);
        notes.extend(is_elsewhere.then(|| t!(lang, "chat-lost")));
    }
    notes.extend(record.custom.then(|| t!(lang, "match-custom")));
    notes
}

/// A note for each player whose profile is unreadable, sorted so that it reveals nobody's seat.
fn unreadable_profiles(context: &MessageContext, named: &[(&Occupant, &Name)]) -> Vec<String> {
    let note = |&(occupant, name): &(&Occupant, &Name)| {
        let can_read = context.record.dyn_game().ok()?.can_read(&context.person(occupant)?.profile);
        (!can_read).then(|| t!(context.lang(), "seat-unpaid", name = &name.given))
    };
    let mut notes: Vec<_> = named.iter().filter_map(note).collect();
    notes.sort();
    notes
}

fn held_seat(context: &MessageContext, (occupant, name): (&Occupant, &Name)) -> Option<String> {
    let record = &context.record;
    let is_held = occupant.control == Control::Held && occupant.is_playing();
    let is_shown = is_held && !record.is_paused() && !record.is_over();
    is_shown.then(|| t!(context.lang(), "seat-held", name = &name.given))
}

fn departure(context: &MessageContext, (occupant, name): (&Occupant, &Name)) -> Option<String> {
    let key = match (occupant.control, occupant.conduct.removed) {
        _ if occupant.part.is_over => return None,
        (Control::Left, true) => "seat-removed",
        // In an open game, leaving is resigning, and needs no note.
        (Control::Left, false) if context.record.sides() != Sides::Open => "seat-left",
        _ => return None,
    };
    Some(t!(context.lang(), key, name = &name.given))
}
