//! Draws a server's activity by week: its players, and its matches of each game.

use super::parts::{Heading, page};
use super::sprites::{ASH, GOLD, INK, NIGHT, SERIES, SKY, SLATE, SPRITES, STEEL, WHITE};
use crate::paint::{Align, Canvas, Rect};

const PLAYERS: Rect = Rect::new(12, 160, 696, 330);
const MATCHES: Rect = Rect::new(12, 500, 696, 450);

#[derive(Clone, Debug)]
pub struct Chart {
    /// The oldest first.
    pub weeks: Vec<Week>,
    /// The words for players, new ones and returning ones.
    pub labels: [String; 3],
    pub games: Vec<Series>,
}

#[derive(Clone, Debug)]
pub struct Week {
    pub label: String,
    pub new: u64,
    pub returning: u64,
}

/// A game's matches in each week.
#[derive(Clone, Debug)]
pub struct Series {
    pub title: String,
    pub counts: Vec<u64>,
}

pub fn draw_chart(heading: &Heading, chart: &Chart) -> Vec<u8> {
    paint(heading, chart).png()
}

pub(super) fn paint(heading: &Heading, chart: &Chart) -> Canvas<'static> {
    let mut canvas = page(heading);
    for panel in [PLAYERS, MATCHES] {
        canvas.fill(panel.inset(-5), INK);
        canvas.rounded_box(panel, NIGHT, STEEL);
    }
    draw_players(&mut canvas, chart);
    let most = chart.games.iter().flat_map(|game| &game.counts).copied().max().unwrap_or(0);
    let rows = MATCHES.inset(8).grid(1, chart.games.len() as i32);
    for ((game, mut row), colour) in chart.games.iter().zip(rows).zip(SERIES.into_iter().cycle()) {
        canvas.write(
            &game.title,
            row.take_top(28).shifted(6, 0),
            SPRITES.small.style(colour, Align::Left),
        );
        canvas.fill(row.take_bottom(4).resized(row.width, 2), SLATE);
        for (&count, mut cell) in game.counts.iter().zip(row.grid(game.counts.len() as i32, 1)) {
            let bar = cell.take_bottom(scaled(count, most, cell.height - 26));
            canvas.fill(bar.resized(bar.width - 26, bar.height), colour);
            let style = SPRITES.small.style(if count > 0 { WHITE } else { STEEL }, Align::Centre);
            canvas.write(&count.to_string(), cell.take_bottom(26), style);
        }
    }
    canvas
}

/// Each week's bar has the new players, striped, on top of the returning ones.
fn draw_players(canvas: &mut Canvas<'_>, chart: &Chart) {
    let (mut rest, [players, new, returning]) = (PLAYERS.inset(8), &chart.labels);
    let mut legend = rest.take_top(36).shifted(6, 0);
    let taken = canvas.write(players, legend, SPRITES.line.style(WHITE, Align::Left));
    legend.take_left(taken + 30);
    for (label, is_new) in [(new, true), (returning, false)] {
        draw_bar(canvas, legend.take_left(34).resized(24, 24), is_new);
        let taken = canvas.write(label, legend, SPRITES.small.style(ASH, Align::Left));
        legend.take_left(taken + 20);
    }
    let most = chart.weeks.iter().map(|week| week.new + week.returning).max().unwrap_or(0);
    for (week, mut column) in chart.weeks.iter().zip(rest.grid(chart.weeks.len() as i32, 1)) {
        canvas.write(&week.label, column.take_bottom(30), SPRITES.small.style(ASH, Align::Centre));
        let room = column.height - 60;
        for (count, is_new) in [(week.returning, false), (week.new, true)] {
            let bar = column.take_bottom(scaled(count, most, room));
            draw_bar(canvas, bar.resized(bar.width - 26, bar.height), is_new);
        }
        let total = (week.new + week.returning).to_string();
        canvas.write(&total, column.take_bottom(30), SPRITES.line.style(WHITE, Align::Centre));
        if week.new > 0 {
            let style = SPRITES.small.style(GOLD, Align::Centre);
            canvas.write(&format!("+{}", week.new), column.take_bottom(24), style);
        }
    }
}

fn draw_bar(canvas: &mut Canvas<'_>, bar: Rect, is_new: bool) {
    canvas.fill(bar, if is_new { GOLD } else { SKY });
    for x in (bar.x + 6..bar.right() - 2).step_by(9).filter(|_| is_new) {
        canvas.fill(Rect { x, width: 3, ..bar }, INK);
    }
}

/// The height of a bar, rounded up so that any count above 0 shows.
fn scaled(count: u64, most: u64, room: i32) -> i32 {
    (count * room.max(0) as u64).div_ceil(most.max(1)) as i32
}
