//! The two lines under the board that tell the last moves.

use turnstone_games::Seat;
use turnstone_games::duel::{Rune, View};

use super::recap::{Entry, Played};
use super::side::{Side, crowded};
use super::sprites::SPRITES;
use super::story::Narrator;
use super::style::{ASH, FONTS, GOLD, IVORY, SIDES, WHITE};
use super::terms::{rune_of, say};
use crate::Lang;
use crate::name::fitted_name;
use crate::paint::{Align, Canvas, Rect};

const LINES: [Rect; 2] = [Rect::new(14, 892, 692, 30), Rect::new(14, 922, 692, 30)];
const NAME_WIDTH: i32 = 190;
const GAP: i32 = 8;

/// The last move, with the latest entry that followed it, or else with the one before it.
pub(super) fn draw_log(
    canvas: &mut Canvas<'_>,
    view: &View,
    entries: &[Entry<'_>],
    names: &[String],
    lang: Lang,
) {
    let Some(newest) = entries.len().checked_sub(1) else {
        let middle = LINES[0].shifted(0, LINES[0].height / 2);
        canvas.write(&say(lang, "first-move", &[]), middle, FONTS.small.style(ASH, Align::Centre));
        return;
    };
    let [.., font] = &FONTS.serif;
    let name = |seat: Seat| fitted_name(&names[seat.index()], font, NAME_WIDTH);
    let narrator = Narrator { name: &name, crowded: crowded(view), lang };
    let last_move = entries.iter().rposition(|entry| entry.played().is_some());
    let older = last_move.filter(|&at| at < newest).or(newest.checked_sub(1));
    for (at, mut line) in older.into_iter().chain([newest]).zip(LINES) {
        let margin = line.take_left(32);
        let on_board = entries[at].played().is_some_and(|played| !played.cells().is_empty());
        if Some(at) == last_move && on_board && view.ending.is_none() {
            canvas.blit(SPRITES.marks.moved_icon, margin);
        }
        match &entries[at] {
            Entry::Played(played) => draw_move(canvas, view, played, narrator, line),
            Entry::Notice(notice) => {
                canvas.write(&narrator.notice(notice), line, font.style(IVORY, Align::Left));
            }
        }
    }
}

/// Who, what, the amounts beside their signs, and remarks. What has no room is left out.
fn draw_move(
    canvas: &mut Canvas<'_>,
    view: &View,
    played: &Played<'_>,
    narrator: Narrator<'_>,
    mut line: Rect,
) {
    let ([.., serif], sans) = (&FONTS.serif, &FONTS.small);
    let colour_of = |seat| SIDES[Side::of(seat, view) as usize];
    let total = |sums: &[(Seat, u32)]| sums.iter().map(|sum| sum.1).reduce(u32::saturating_add);
    let amount = |rune, text| (Some(SPRITES.rune(rune).icon), text, sans, WHITE);

    let mut items = vec![
        (None, (narrator.name)(played.seat), serif, colour_of(played.seat)),
        (None, narrator.label(played), serif, IVORY),
    ];
    items.extend(total(&played.hits).map(|damage| amount(Rune::Attack, damage.to_string())));
    items.extend(total(&played.heals).map(|health| amount(Rune::Heal, format!("+{health}"))));
    items.extend(played.harms.iter().map(|&((target, skill), damage)| {
        (Some(SPRITES.skill(skill).icon), format!("−{damage}"), sans, colour_of(target))
    }));
    items.extend(played.gains().map(|(energy, gain)| amount(rune_of(energy), format!("+{gain}"))));
    // The cards above show who bears what, and the line has no room for another name.
    let remarks = Narrator { crowded: false, ..narrator }.remarks(played).into_iter();
    items.extend(remarks.map(|remark| (None, format!("· {remark}"), sans, GOLD)));

    for (icon, text, font, colour) in items {
        let icon_width = if icon.is_some() { line.height + 2 } else { 0 };
        if icon_width + font.width(&text) > line.width {
            break;
        }
        if let Some(icon) = icon {
            canvas.blit(icon, line.take_left(icon_width));
        }
        let written = canvas.write(&text, line, font.style(colour, Align::Left));
        line.take_left(written + GAP);
    }
}
