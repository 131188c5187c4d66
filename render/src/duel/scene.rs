//! The picture of a duel.

use turnstone_games::Seat;
use turnstone_games::duel::{Ending, Rune, View};

use super::board::{BOARD, draw_board};
use super::kit::{ASH, GOLD, IVORY, KIT, SIDES, WHITE, WIDTH};
use super::mage::{Side, draw_mage};
use super::recap::{Entry, Move, recap};
use super::story::{notice_line, play_label, remarks};
use super::terms::{name_at, rune_of, say};
use crate::paint::{Align, Canvas, Rect};
use crate::{Lang, Name};

const ROUND_LABEL: Rect = Rect::new(322, 40, 76, 24);
const ROUND_NUMBER: Rect = Rect::new(326, 66, 68, 34);
const RIBBON: Rect = Rect::new(0, 250, WIDTH, 42);
const NAME_ON_RIBBON: i32 = 380;
const LOG_LINES: [Rect; 2] = [Rect::new(14, 891, 692, 30), Rect::new(14, 921, 692, 30)];
const NAME_IN_LOG: i32 = 190;
const GAP: i32 = 8;

/// The duel as a PNG, 720×960. The same arguments give the same bytes.
pub fn draw(view: &View, names: &[Name], lang: Lang) -> Vec<u8> {
    paint(view, names, lang).png()
}

pub(super) fn paint(view: &View, names: &[Name], lang: Lang) -> Canvas<'static> {
    let [.., font] = &KIT.fonts.serif;
    let seats = (0..).map(Seat).take(view.mages.len());
    let names = seats.map(|seat| name_at(seat, names, lang).drawable(font)).collect();
    let mut scene = Scene { canvas: Canvas::new(&KIT.atlas, KIT.hall), view, names, lang };
    scene.draw();
    scene.canvas
}

struct Scene<'a> {
    canvas: Canvas<'static>,
    view: &'a View,
    /// By seat, with only what the fonts can draw.
    names: Vec<String>,
    lang: Lang,
}

impl Scene<'_> {
    fn draw(&mut self) {
        let view = self.view;
        let entries = recap(&view.recent);
        let last_move = entries.iter().rev().find_map(Entry::as_move);
        draw_board(&mut self.canvas, view, &last_move.map(Move::cells).unwrap_or_default());
        let focus = match view.ending {
            None => {
                self.draw_turn();
                view.mover
            }
            Some(Ending::Defeated { winner }) => {
                let rounds = [("rounds", view.round.into())];
                self.draw_victory(winner, &say(self.lang, "won-by-defeat", &rounds));
                winner
            }
            Some(Ending::Resigned { winner }) => {
                self.draw_victory(winner, &say(self.lang, "won-by-resignation", &[]));
                winner
            }
        };
        for ((seat, mage), name) in (0..).map(Seat).zip(&view.mages).zip(&self.names) {
            draw_mage(&mut self.canvas, Side::of(seat), mage, name, seat == focus);
        }
        self.draw_round();
        self.draw_log(&entries);
    }

    fn draw_round(&mut self) {
        let [large, ..] = &KIT.fonts.serif;
        let label = say(self.lang, "round", &[]);
        self.canvas.write(&label, ROUND_LABEL, KIT.fonts.small.style(ASH, Align::Centre));
        let number = self.view.round.to_string();
        self.canvas.write(&number, ROUND_NUMBER, large.style(GOLD, Align::Centre));
    }

    fn draw_turn(&mut self) {
        let [_, font, _] = &KIT.fonts.serif;
        let mover = self.view.mover;
        let name = font.fit(&self.names[mover.index()], NAME_ON_RIBBON);
        let text = say(self.lang, "to-move", &[("name", name.as_ref().into())]);
        self.canvas.stamp(KIT.sides[Side::of(mover) as usize].turn, RIBBON);
        self.canvas.write(&text, RIBBON, font.style(IVORY, Align::Centre));
    }

    fn draw_victory(&mut self, winner: Seat, how: &str) {
        let (canvas, fonts) = (&mut self.canvas, &KIT.fonts);
        let [_, medium, _] = &fonts.serif;
        canvas.stamp(KIT.turn_over, RIBBON);
        canvas.write(&say(self.lang, "over", &[]), RIBBON, medium.style(IVORY, Align::Centre));

        let sprites = &KIT.sides[Side::of(winner) as usize];
        let band = |top, height| Rect::new(BOARD.x + 94, BOARD.y + top, BOARD.width - 188, height);
        canvas.stamp(sprites.victory, BOARD);
        canvas.stamp(sprites.portrait.bright_if(true), band(66, 196));
        let title = say(self.lang, "victory", &[]);
        canvas.write(&title, band(277, 70), fonts.title.style(GOLD, Align::Centre));
        let (name, place) = (&self.names[winner.index()], band(356, 40));
        let font = fonts.serif_for(name, place.width);
        canvas.write(&font.fit(name, place.width), place, font.style(WHITE, Align::Centre));
        canvas.write(how, band(396, 30), fonts.number.style(GOLD, Align::Centre));
    }

    /// The last move, with the latest entry that followed it, or else with the one before it.
    fn draw_log(&mut self, entries: &[Entry]) {
        let Some(newest) = entries.len().checked_sub(1) else {
            let hint = say(self.lang, "first-move", &[]);
            let middle = LOG_LINES[0].shifted(0, LOG_LINES[0].height / 2);
            self.canvas.write(&hint, middle, KIT.fonts.small.style(ASH, Align::Centre));
            return;
        };
        let last_move = entries.iter().rposition(|entry| entry.as_move().is_some());
        let older = last_move.filter(|&at| at < newest).or(newest.checked_sub(1));
        for (at, mut line) in older.into_iter().chain([newest]).zip(LOG_LINES) {
            let margin = line.take_left(32);
            let on_board = entries[at].as_move().is_some_and(|played| !played.cells().is_empty());
            if Some(at) == last_move && on_board && self.view.ending.is_none() {
                self.canvas.stamp(KIT.marks.moved_icon, margin);
            }
            match &entries[at] {
                Entry::Move(played) => self.draw_move(played, line),
                Entry::Notice(notice) => {
                    let [.., font] = &KIT.fonts.serif;
                    let text = notice_line(notice, |seat| self.short_name(seat), self.lang);
                    self.canvas.write(&text, line, font.style(IVORY, Align::Left));
                }
            }
        }
    }

    /// Who, what, the amounts beside their runes, and remarks. What has no room is left out.
    fn draw_move(&mut self, played: &Move, mut line: Rect) {
        let [.., serif] = &KIT.fonts.serif;
        let sans = &KIT.fonts.small;
        let side = SIDES[Side::of(played.seat) as usize];
        let results = &played.results;
        let amounts = (results.damage.map(|damage| (Rune::Attack, damage.to_string())).into_iter())
            .chain((results.healed > 0).then(|| (Rune::Heal, format!("+{}", results.healed))))
            .chain(results.gains().map(|(energy, gain)| (rune_of(energy), format!("+{gain}"))));

        let mut items = vec![
            (None, self.short_name(played.seat), serif, side),
            (None, play_label(&played.play, self.lang), serif, IVORY),
        ];
        items.extend(amounts.map(|(rune, text)| (Some(KIT.rune(rune).icon), text, sans, WHITE)));
        let remarks = remarks(results, self.lang).into_iter();
        items.extend(remarks.map(|remark| (None, format!("· {remark}"), sans, GOLD)));

        for (icon, text, font, colour) in items {
            let icon_width = if icon.is_some() { line.height } else { 0 };
            if icon_width + font.width(&text) > line.width {
                break;
            }
            if let Some(icon) = icon {
                self.canvas.stamp(icon, line.take_left(icon_width));
            }
            let written = self.canvas.write(&text, line, font.style(colour, Align::Left));
            line.take_left(written + GAP);
        }
    }

    fn short_name(&self, seat: Seat) -> String {
        let [.., font] = &KIT.fonts.serif;
        font.fit(&self.names[seat.index()], NAME_IN_LOG).into_owned()
    }
}
