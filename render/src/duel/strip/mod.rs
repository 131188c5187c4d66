//! The strip under the board, which shows the latest moves from left to right.

mod results;
mod small_board;

use turnstone_games::Seat;
use turnstone_games::duel::{Action, View};

use self::results::{ROW, Row, draw_rows, notice_row, result_rows};
use self::small_board::{SMALL_BOARD, draw_small_board};
use super::recap::{Entry, Played, recap};
use super::side::Side;
use super::sprites::SPRITES;
use super::story::Narrator;
use super::style::{ASH, CLOTHS, FONTS, GOLD, IVORY, NIGHT, WHITE};
use super::terms::say;
use crate::Lang;
use crate::name::fitted_name;
use crate::paint::{Align, Canvas, Rect};
use crate::words::in_language;

const STRIP: Rect = Rect::new(3, 769, 714, 189);
/// The band under a mage's moves, which holds the name.
const BAND: i32 = 27;
/// The least width of a move without its board, and with it.
const NARROW: i32 = 79;
const WIDE: i32 = NARROW + SMALL_BOARD + 3;
/// The least width for the opening line beside the first move.
const GREETING: i32 = 350;

struct Panel<'a> {
    played: Played<'a>,
    rows: Vec<Row>,
    has_board: bool,
    /// It is its mage's latest own move on the board.
    is_main: bool,
}

/// `names` are by seat. `viewer` is called "you".
pub(super) fn draw_strip(
    canvas: &mut Canvas<'_>,
    view: &View,
    viewer: Option<Seat>,
    names: &[String],
    lang: Lang,
) {
    let name = |seat: Seat| names[seat.index()].clone();
    // The cards above show who bears what, and a row has no room for another name.
    let narrator = Narrator { name: &name, crowded: false, lang };
    let mut panels = panels(view, narrator);
    fit(&mut panels);

    let (mut rest, needed) = (STRIP, panels.iter().map(Panel::width).sum::<i32>());
    if panels.len() < 2 {
        let greeting = rest.take_right(if panels.is_empty() { STRIP.width } else { GREETING });
        draw_greeting(canvas, view, greeting, lang);
    }
    let spare = (rest.width - needed) / panels.len().max(1) as i32;
    for run in panels.chunk_by(|one, next| one.played.seat == next.played.seat) {
        let seat = run[0].played.seat;
        let area = rest.take_left(run.iter().map(|panel| panel.width() + spare).sum());
        let name = if viewer == Some(seat) { say(lang, "you", &[]) } else { name(seat) };
        let mut area = draw_band(canvas, Side::of(seat, view), &name, area);
        for panel in run {
            panel.draw(canvas, narrator, area.take_left(panel.width() + spare));
        }
    }
}

/// A panel for each move. A notice adds a row to the move before it.
fn panels<'a>(view: &'a View, narrator: Narrator<'_>) -> Vec<Panel<'a>> {
    let mut panels = Vec::<Panel<'_>>::new();
    for entry in recap(view) {
        match (entry, panels.last_mut()) {
            (Entry::Played(played), _) => {
                let is_swap = matches!(played.play, Some(Action::Swap(_)));
                let has_board = played.board.is_some() && (is_swap || played.touched_runes());
                let rows = result_rows(&played, view, narrator);
                let is_main = has_board && played.play.is_some();
                for earlier in panels.iter_mut().filter(|it| it.played.seat == played.seat) {
                    earlier.is_main &= !is_main;
                }
                panels.push(Panel { played, rows, has_board, is_main });
            }
            (Entry::Notice(notice), Some(last)) => {
                last.rows.extend(notice_row(&notice, narrator.lang))
            }
            (Entry::Notice(_), None) => {}
        }
    }
    panels
}

/// Makes the panels fit the strip, oldest first. Boards go before whole panels do, those of casts
/// before those of swaps. Moves that hurt least go first, and each mage's main move last.
fn fit(panels: &mut Vec<Panel<'_>>) {
    while panels.iter().map(Panel::width).sum::<i32>() > STRIP.width {
        let boards = panels.iter().filter(|panel| panel.has_board).count();
        let can_shrink = |panel: &&mut Panel<'_>| panel.has_board && (!panel.is_main || boards > 2);
        match panels.iter_mut().filter(can_shrink).min_by_key(|it| (it.is_main, it.is_swap())) {
            Some(panel) => panel.has_board = false,
            None => {
                let damage = |it: &Panel<'_>| it.played.hits.iter().map(|hit| hit.1).sum::<u32>();
                let least =
                    (0..panels.len()).min_by_key(|&at| (panels[at].is_main, damage(&panels[at])));
                panels.remove(least.unwrap_or(0));
            }
        }
    }
}

/// Frames one mage's moves. Returns the room above the name.
fn draw_band(canvas: &mut Canvas<'_>, side: Side, name: &str, mut area: Rect) -> Rect {
    let ([.., font], [_, cloth]) = (&FONTS.serif, CLOTHS[side as usize]);
    canvas.rounded_box(area.resized(area.width - 2, area.height), NIGHT, cloth);
    let band = area.take_bottom(BAND).resized(area.width - 4, BAND - 2);
    canvas.fill(band, cloth);
    canvas.write(&fitted_name(name, font, band.width - 4), band, font.style(WHITE, Align::Centre));
    area.resized(area.width, SMALL_BOARD).shifted(0, 1)
}

/// The rival's line of talk, or else how to move.
fn draw_greeting(canvas: &mut Canvas<'_>, view: &View, area: Rect, lang: Lang) {
    let [_, medium, small] = &FONTS.serif;
    let (text, colour) = match view.opponent() {
        Some(opponent) => (in_language(&opponent.rival.talk, lang), GOLD),
        None if view.ending.is_none() => (say(lang, "first-move", &[]), ASH),
        None => return,
    };
    let (font, area) = (if area.width > GREETING { medium } else { small }, area.inset(14));
    let height = (32 * font.wrap(&text, area.width).len() as i32).min(area.height);
    canvas.paragraph(
        &text,
        area.resized(area.width, height),
        32,
        font.style(colour, Align::Centre),
    );
}

impl Panel<'_> {
    fn is_swap(&self) -> bool {
        matches!(self.played.play, Some(Action::Swap(_)))
    }

    fn width(&self) -> i32 {
        if self.has_board { WIDE } else { NARROW }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, narrator: Narrator<'_>, mut area: Rect) {
        area.take_left(3);
        area.take_right(2);
        if self.has_board {
            draw_small_board(canvas, &self.played, area.take_left(SMALL_BOARD));
            area.take_left(3);
        }
        self.draw_label(canvas, narrator, &mut area);
        draw_rows(canvas, &self.rows, area);
    }

    /// The swap, or the skill's medal and, if it fits, its name.
    fn draw_label(&self, canvas: &mut Canvas<'_>, narrator: Narrator<'_>, area: &mut Rect) {
        let ([.., font], label) = (&FONTS.serif, narrator.label(&self.played));
        let has_rows_to_spare =
            |rows: usize| self.rows.len() + rows <= (SMALL_BOARD / ROW) as usize;
        let sign = match self.played.play {
            Some(Action::Cast(skill)) if has_rows_to_spare(3) => {
                let medal = SPRITES.skill(skill).medal.bright_if(true);
                canvas.blit(medal, Rect { width: 58, ..area.take_top(2 * ROW) }.shifted(0, 1));
                None
            }
            Some(Action::Cast(skill)) => Some(SPRITES.skill(skill).icon),
            Some(Action::Swap(_)) => None,
            Some(_) => Some(SPRITES.states.cooling),
            None => Some(SPRITES.signs.lock),
        };
        if sign.is_none() && font.width(&label) > area.width {
            return;
        }
        let mut row = area.take_top(ROW);
        if let Some(sign) = sign {
            canvas.blit(sign, row.take_left(34));
        }
        if font.width(&label) <= row.width {
            canvas.write(&label, row, font.style(IVORY, Align::Left));
        }
    }
}
