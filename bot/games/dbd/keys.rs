//! A player's buttons in a trial: the main orders, signals, toggles, and pages of other orders.

use turnstone_games::dbd::{Action, Choice, Trial, View};
use turnstone_render::dbd::{choice_label, signal_label, toggle_label};

use super::profile::Profile;
use crate::chat::Style;
use crate::game_api::{Key, RenderContext, SeatContext, in_rows};
use crate::i18n::t;

const MOST_ROWS_IN_A_PAGE: usize = 8;

/// Parses a page code such as `+1`. Page 0 has the main orders, and later pages have the rest.
pub fn page_of(code: &str) -> Option<usize> {
    code.strip_prefix('+')?.parse().ok()
}

pub fn keys(
    view: &View,
    seat_context: &SeatContext<Trial, Profile>,
    context: &RenderContext<'_>,
) -> Vec<Vec<Key>> {
    let (Some(you), &RenderContext { names, lang, keyboard, .. }) = (&view.you, context) else {
        return Vec::new();
    };
    let page_key = |label: String, page: usize| Key::new(label, format!("+{page}"));
    let key = |choice: &Choice| {
        let label = choice_label(choice, view, &names.drawn, lang);
        if you.advice == Some(choice.action) {
            return Key::new(format!("⭐ {label}"), choice.action).styled(Style::Primary);
        }
        Key::new(label, choice.action).ticked(you.answer == Some(choice.action))
    };

    let page_rows = (keyboard.rows - 1).min(MOST_ROWS_IN_A_PAGE);
    // Discord wraps a wide row, but Telegram cuts its labels, so Telegram gets two per row.
    let per_page = if page_rows < MOST_ROWS_IN_A_PAGE { page_rows * 4 } else { page_rows * 2 };
    let pages: Vec<_> = you.elsewhere.chunks(per_page).collect();
    let number = page_of(&seat_context.draft).unwrap_or(0);
    if let Some(page) = number.checked_sub(1).and_then(|index| pages.get(index)) {
        let mut rows = in_rows(page.iter().map(key).collect(), 2, page_rows);
        let more = t!(lang, "dbd-more", page = number, pages = pages.len());
        let more = (pages.len() > 1).then(|| page_key(more, number % pages.len() + 1));
        rows.push([page_key(t!(lang, "dbd-back"), 0)].into_iter().chain(more).collect());
        return rows;
    }

    let (mut signals, mut toggles) = (Vec::new(), Vec::new());
    for &action in &seat_context.legal {
        match action {
            Action::Signal(signal) => signals.push(Key::new(signal_label(signal, lang), action)),
            Action::Set(toggle, to) => {
                toggles.push(Key::new(toggle_label(toggle, !to, lang), action))
            }
            _ => {}
        }
    }
    let elsewhere = (!pages.is_empty()).then(|| page_key(t!(lang, "dbd-elsewhere"), 1));
    let extras = match keyboard.rows > MOST_ROWS_IN_A_PAGE {
        true => vec![signals, toggles],
        false => vec![[signals, toggles].concat()],
    };
    let mut rows =
        in_rows(you.choices.iter().map(key).collect(), 2, keyboard.rows - 1 - extras.len());
    rows.extend(extras);
    rows.push(Vec::from_iter(elsewhere));
    rows
}
