//! Draws a try at the puzzle.

use turnstone_games::puzzle::{Cell, Move, Rune, SIDE, STARS, SWAPS, Twist, View};

use super::sprites::{AMBER, ASH, GOLD, INK, PANEL, RIM, SPRITES, TILE, WHITE};
use super::words::{say, twist_name, twist_rule};
use crate::Lang;
use crate::paint::{Align, Canvas, Rect, point};

const PAGE: Rect = Rect::new(0, 0, 720, 960);
const TITLE: Rect = Rect::new(20, 8, 680, 48);
const RULE: Rect = Rect::new(30, 58, 660, 58);
const SCORE: Rect = Rect::new(10, 130, 700, 64);
const BOARD: Rect = Rect::new(90, 334, TILE * SIDE as i32, TILE * SIDE as i32);
/// The height of a row of the runes that will fall.
const COMING: i32 = 46;
const SWAPS_COLUMN: Rect = Rect::new(6, 334, 52, 540);
const TWIST_COLUMN: Rect = Rect::new(662, 334, 52, 270);
const FOOTER: Rect = Rect::new(10, 894, 700, 58);

pub fn draw(view: &View, lang: Lang) -> Vec<u8> {
    paint(view, lang).png()
}

pub(super) fn paint(view: &View, lang: Lang) -> Canvas<'static> {
    let mut canvas = Canvas::new(&SPRITES.atlas, SPRITES.dawn);
    canvas.blit(SPRITES.frame, PAGE);
    let title = SPRITES.heading.style(GOLD, Align::Centre);
    canvas.write_outlined(&twist_name(view.scoring.twist, lang), TITLE, title, INK);
    canvas.paragraph(&twist_rule(view, lang), RULE, 28, SPRITES.small.style(WHITE, Align::Centre));
    draw_score(&mut canvas, view, lang);
    draw_board(&mut canvas, view);
    draw_swaps(&mut canvas, view);
    draw_twist(&mut canvas, view);
    canvas.rounded_box(FOOTER, PANEL, RIM);
    match view.moves.last() {
        Some(played) => draw_move(&mut canvas, played),
        None => {
            let style = SPRITES.small.style(ASH, Align::Centre);
            canvas.write(&say(lang, "opening", &[]), FOOTER.inset(8), style);
        }
    }
    if view.swaps_left() == 0 {
        draw_result(&mut canvas, view, lang);
    }
    canvas
}

fn draw_score(canvas: &mut Canvas<'_>, view: &View, lang: Lang) {
    canvas.rounded_box(SCORE, PANEL, RIM);
    let mut rest = SCORE.inset(10);
    let score = view.score().to_string();
    canvas.write(&score, rest.take_left(120), SPRITES.heading.style(WHITE, Align::Centre));
    let par = say(lang, "par", &[("par", view.par.into())]);
    canvas.write(&par, rest.take_right(150), SPRITES.small.style(GOLD, Align::Right));
    let track = rest.resized(rest.width - 30, 22).shifted(-8, 0);
    canvas.rounded_box(track, INK, RIM);
    canvas.bar(track.inset(4), view.score().into(), view.par.into(), AMBER);
    for (nth, percent) in STARS.into_iter().enumerate() {
        let at = point(track.x + track.width * percent as i32 / 100, track.centre().1);
        canvas.blit(SPRITES.stars[usize::from(nth < view.stars())], at);
    }
}

fn draw_board(canvas: &mut Canvas<'_>, view: &View) {
    let (is_over, label) = (view.swaps_left() == 0, SPRITES.small.style(GOLD, Align::Centre));
    for (line, coming) in (0..).zip(view.coming) {
        let along = line * TILE;
        let letter = Rect::new(BOARD.x + along, BOARD.y - 30, TILE, 26);
        canvas.write(&char::from(b'A' + line as u8).to_string(), letter, label);
        for x in [BOARD.x - 28, BOARD.right() + 2] {
            canvas.write(&(line + 1).to_string(), Rect::new(x, BOARD.y + along, 26, TILE), label);
        }
        for (nth, rune) in (1..).zip(coming).filter(|_| !is_over) {
            let at = Rect { y: letter.y - 6 - nth * COMING, height: COMING, ..letter };
            canvas.blit(SPRITES.rune(rune).icon, at);
        }
    }
    for (cell, &rune) in Cell::all().zip(view.rows.as_flattened()) {
        let sprites = SPRITES.rune(rune);
        canvas.blit(if is_over { sprites.dim_tile } else { sprites.tile }, place(cell));
    }
    for &cell in view.scoring.gilded().iter().filter(|_| !is_over) {
        canvas.blit(SPRITES.gilding, place(cell));
    }
    for choice in &view.choices {
        let [from, to] = choice.swap.cells().map(place);
        let arrow = if from.y == to.y { SPRITES.right } else { SPRITES.down };
        canvas.blit(arrow, from.shifted((to.x - from.x) / 2, (to.y - from.y) / 2));
    }
}

/// A socket for each swap, which holds its grade once it is played.
fn draw_swaps(canvas: &mut Canvas<'_>, view: &View) {
    let mut grades = view.grades();
    for (nth, socket) in SWAPS_COLUMN.grid(1, SWAPS as i32).enumerate() {
        let is_next = nth == view.moves.len();
        canvas.rounded_box(socket.resized(50, 50), PANEL, if is_next { GOLD } else { RIM });
        match grades.next() {
            Some(grade) => canvas.blit(SPRITES.grades[grade as usize], socket),
            None => {
                let style = SPRITES.small.style(if is_next { GOLD } else { ASH }, Align::Centre);
                canvas.write(&(nth + 1).to_string(), socket, style);
            }
        }
    }
}

/// The favourite rune, the chain so far, or the rainbow so far.
fn draw_twist(canvas: &mut Canvas<'_>, view: &View) {
    let (scoring, mut sockets) = (&view.scoring, TWIST_COLUMN.grid(1, 5));
    let mut socket = |canvas: &mut Canvas<'_>, is_lit: bool| {
        let socket = sockets.next().unwrap_or(TWIST_COLUMN);
        canvas.rounded_box(socket.resized(52, 52), PANEL, if is_lit { GOLD } else { RIM });
        socket
    };
    if scoring.twist == Twist::Rainbow {
        for (rune, has) in Rune::PLAIN.into_iter().zip(scoring.rainbow) {
            let (at, sprites) = (socket(canvas, has), SPRITES.rune(rune));
            canvas.blit(if has { sprites.icon } else { sprites.dim_icon }, at);
        }
    } else if let Some(rune) = scoring.rune {
        let at = socket(canvas, true);
        canvas.blit(SPRITES.rune(rune).icon, at);
        let times = if scoring.twist == Twist::Chain { scoring.chain } else { 4 };
        let at = socket(canvas, true);
        canvas.write(&format!("×{times}"), at, SPRITES.number.style(GOLD, Align::Centre));
    }
}

/// The last swap: its lines, each cascade with its multiplier, and the points.
fn draw_move(canvas: &mut Canvas<'_>, played: &Move) {
    let mut rest = FOOTER.inset(10);
    let total = format!("+{}", played.points());
    canvas.write(&total, rest.take_right(110), SPRITES.number.style(GOLD, Align::Right));
    let [from, to] = played.swap.cells();
    let left = |colour| SPRITES.number.style(colour, Align::Left);
    canvas.write(&from.to_string(), rest.take_left(40), left(WHITE));
    let arrow = if from.row() == to.row() { SPRITES.right } else { SPRITES.down };
    canvas.blit(arrow, rest.take_left(30));
    for step in &played.steps {
        if rest.width < 130 {
            canvas.write("…", rest, left(ASH));
            break;
        }
        rest.take_left(12);
        canvas.blit(SPRITES.rune(step.rune).small, rest.take_left(36));
        let taken = canvas.write(&step.runes.to_string(), rest, left(WHITE));
        rest.take_left(taken + 2);
        if step.multiplier > 1 {
            let style = SPRITES.small.style(AMBER, Align::Left);
            let taken = canvas.write(&format!("×{}", step.multiplier), rest, style);
            rest.take_left(taken);
        }
    }
}

fn draw_result(canvas: &mut Canvas<'_>, view: &View, lang: Lang) {
    let card = BOARD.resized(470, 340);
    canvas.rounded_box(card.inset(-3), INK, INK);
    canvas.rounded_box(card, PANEL, GOLD);
    let mut rest = card.inset(20);
    for (nth, at) in rest.take_top(130).grid(3, 1).enumerate() {
        canvas.blit(SPRITES.big_stars[usize::from(nth < view.stars())], at);
    }
    let score = view.score().to_string();
    canvas.write(&score, rest.take_top(110), SPRITES.title.style(WHITE, Align::Centre));
    let percent = view.score() * 100 / view.par.max(1);
    let share = say(lang, "share", &[("percent", percent.into())]);
    canvas.write(&share, rest, SPRITES.number.style(GOLD, Align::Centre));
}

fn place(cell: Cell) -> Rect {
    Rect::new(BOARD.x, BOARD.y, TILE, TILE)
        .shifted(i32::from(cell.column()) * TILE, i32::from(cell.row()) * TILE)
}
