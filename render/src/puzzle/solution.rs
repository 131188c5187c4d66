//! Draws a whole try as ten small boards, each with its swap marked.

use turnstone_games::puzzle::{Cell, SIDE, View};

use super::sprites::{ASH, GOLD, INK, PANEL, RIM, SMALL_TILE, SPRITES, WHITE};
use super::words::{say, twist_name};
use crate::Lang;
use crate::paint::{Align, Canvas, Rect};

const TITLE: Rect = Rect::new(16, 4, 688, 48);
const BOARDS: Rect = Rect::new(0, 54, 720, 904);
const BOARD_SIZE: i32 = SMALL_TILE * SIDE as i32;
const LABEL_HEIGHT: i32 = 24;

/// `views` are the view at the start and the one after each swap.
pub fn draw_solution(views: &[View], lang: Lang) -> Vec<u8> {
    paint(views, lang).png()
}

pub(super) fn paint(views: &[View], lang: Lang) -> Canvas<'static> {
    let mut canvas = Canvas::new(&SPRITES.atlas, SPRITES.dawn);
    let Some(last) = views.last() else { return canvas };
    let title =
        say(lang, "solution-title", &[("twist", (&twist_name(last.scoring.twist, lang)).into())]);
    let font = SPRITES.number.or_larger([&SPRITES.heading], &title, TITLE.width);
    canvas.write_outlined(&title, TITLE, font.style(GOLD, Align::Centre), INK);
    let mut places = BOARDS.grid(3, 4);
    for (number, ((before, played), place)) in
        (1..).zip(views.iter().zip(&last.moves).zip(&mut places))
    {
        let mut board = place.resized(BOARD_SIZE, BOARD_SIZE + LABEL_HEIGHT);
        canvas.rounded_box(board.inset(-7), PANEL, RIM);
        let label = board.take_top(LABEL_HEIGHT).shifted(0, -3);
        let at = |cell: Cell| {
            let (column, row) = (i32::from(cell.column()), i32::from(cell.row()));
            Rect::new(
                board.x + column * SMALL_TILE,
                board.y + row * SMALL_TILE,
                SMALL_TILE,
                SMALL_TILE,
            )
        };
        for (cell, &rune) in Cell::all().zip(before.rows.as_flattened()) {
            canvas.blit(SPRITES.rune(rune).small, at(cell));
        }
        let [from, to] = played.swap.cells().map(at);
        let pair = Rect { width: to.right() - from.x, height: to.bottom() - from.y, ..from };
        canvas.frame(pair.inset(-6), 9, INK);
        canvas.frame(pair.inset(-4), 5, GOLD);
        canvas.write(&number.to_string(), label, SPRITES.small.style(ASH, Align::Left));
        let points = format!("+{}", played.points());
        canvas.write(&points, label, SPRITES.small.style(GOLD, Align::Right));
    }
    if let Some(place) = places.next() {
        let card = Rect { width: 2 * place.width, ..place }.inset(11);
        canvas.rounded_box(card, PANEL, GOLD);
        let mut rest = card.inset(24);
        let score = last.score().to_string();
        canvas.write(&score, rest.take_top(106), SPRITES.title.style(WHITE, Align::Centre));
        let par = say(lang, "par", &[("par", last.par.into())]);
        canvas.write(&par, rest, SPRITES.number.style(GOLD, Align::Centre));
    }
    canvas
}
