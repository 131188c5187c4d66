//! The picture of a duel.

use turnstone_games::duel::{Ending, RIVAL, STARS, View};
use turnstone_games::{Id, Seat};

use super::board::{draw_board, draw_rules};
use super::faces::face_of;
use super::house::{draw_plates, plates};
use super::mage::{Figure, Role, draw_side};
use super::pillar::{CAPITAL, draw_pillar};
use super::side::{Side, crowded, mages, victors, winner};
use super::sprites::SPRITES;
use super::strip::draw_strip;
use super::style::{ASH, FONTS, GOLD, IVORY, WHITE, WIDTH};
use super::terms::{name_at, say, subtitle};
use crate::name::{fitted_name, has_title};
use crate::paint::{Align, Canvas, Rect, point};
use crate::{Lang, Name};

const ROSE: Rect = point(360, 66);
const ROUND_LABEL: Rect = Rect::new(322, 40, 76, 24);
const ROUND_NUMBER: Rect = Rect::new(326, 66, 68, 34);
const RIBBON: Rect = Rect::new(0, 249, WIDTH, 42);
/// The winner's banner hangs over the ribbon and the board.
const BANNER: Rect = Rect::new(90, 238, 540, 540);
// For a mover on the left, whose ribbon points that way.
const RIBBON_TAIL: Rect = Rect::new(556, RIBBON.y, 116, RIBBON.height);
const RIBBON_BODY: Rect = Rect::new(92, RIBBON.y, 460, RIBBON.height);
const NAME_ON_RIBBON: i32 = 380;
/// For the mover's name and the target's together.
const NAMES_ON_RIBBON: i32 = 316;

/// The duel as a PNG, 720×960. The same arguments give the same bytes.
pub fn draw(view: &View, names: &[Name], lang: Lang) -> Vec<u8> {
    paint(view, names, lang).png()
}

/// The same for one player's eyes alone, with their mage marked.
pub fn draw_for(viewer: Seat, view: &View, names: &[Name], lang: Lang) -> Vec<u8> {
    paint_for(Some(viewer), view, names, lang).png()
}

pub(super) fn paint(view: &View, names: &[Name], lang: Lang) -> Canvas<'static> {
    paint_for(None, view, names, lang)
}

pub(super) fn paint_for(
    viewer: Option<Seat>,
    view: &View,
    names: &[Name],
    lang: Lang,
) -> Canvas<'static> {
    let [.., font] = &FONTS.serif;
    let given_names = names;
    let names = mages(view).map(|(seat, _)| name_at(seat, names, lang).drawable(font)).collect();
    let mut scene = Scene {
        canvas: Canvas::new(&SPRITES.atlas, SPRITES.hall),
        view,
        viewer,
        names,
        given_names,
        lang,
    };
    scene.draw();
    scene.canvas
}

struct Scene<'a> {
    canvas: Canvas<'static>,
    view: &'a View,
    viewer: Option<Seat>,
    /// By seat, with only what the fonts can draw.
    names: Vec<String>,
    given_names: &'a [Name],
    lang: Lang,
}

impl Scene<'_> {
    fn draw(&mut self) {
        let (view, lang) = (self.view, self.lang);
        draw_board(&mut self.canvas, view);
        match winner(view) {
            None => self.draw_turn(),
            Some(side) => self.draw_victory(side),
        }
        for side in Side::BOTH {
            self.draw_side(side);
        }
        self.draw_round();
        draw_strip(&mut self.canvas, view, self.viewer, &self.names, lang);
        draw_rules(&mut self.canvas, view, lang);
    }

    fn target(&self) -> Seat {
        self.view.mages[self.view.mover.index()].target
    }

    /// The pillars hold the skills of the mover and of the mover's target.
    fn draw_side(&mut self, side: Side) {
        let (view, target) = (self.view, self.target());
        let role = |seat| match winner(view) {
            Some(winner) if victors(winner, view).contains(&seat) => Role::Winner,
            None if seat == view.mover => Role::Mover,
            None if seat == target => Role::Target,
            _ => Role::Waiting,
        };
        let (seats, [.., font]) = (side.seats(view), &FONTS.serif);
        let drawable = |given| Name::new(given, "").drawable(font);
        let figure = |&seat: &Seat| Figure {
            mage: &view.mages[seat.index()],
            name: &self.names[seat.index()],
            subtitle: subtitle(seat, view, self.lang).map(drawable).unwrap_or_default(),
            face: face(seat, view),
            role: role(seat),
            is_viewer: self.viewer == Some(seat),
            has_title: has_title(self.given_names, seat),
        };
        let figures: Vec<_> = seats.iter().map(figure).collect();
        draw_side(&mut self.canvas, side, &figures, self.lang);

        let moves = side == Side::of(view.mover, view);
        let (seat, sign) =
            if moves { (view.mover, SPRITES.signs.mover) } else { (target, SPRITES.signs.target) };
        draw_pillar(&mut self.canvas, side, &view.mages[seat.index()]);
        if crowded(view) && view.ending.is_none() {
            self.canvas.blit(sign, side.place(CAPITAL));
        }
    }

    /// In the rose window, or on the ribbon if cards take the window's place.
    fn draw_round(&mut self) {
        let (view, [large, ..]) = (self.view, &FONTS.serif);
        let tail = match view.ending {
            None => Side::of(view.mover, view).place(RIBBON_TAIL),
            Some(_) => Rect { x: 6, ..RIBBON_TAIL },
        };
        if crowded(view) {
            let round = say(self.lang, "alt-round", &[("round", view.round.into())]);
            self.canvas.write(&round, tail, FONTS.small.style(GOLD, Align::Centre));
            return;
        }
        self.canvas.blit(SPRITES.rose, ROSE);
        let label = say(self.lang, "round", &[]);
        self.canvas.write(&label, ROUND_LABEL, FONTS.small.style(ASH, Align::Centre));
        self.canvas.write(&view.round.to_string(), ROUND_NUMBER, large.style(GOLD, Align::Centre));
        if view.rated {
            self.canvas.blit(SPRITES.signs.rated, tail);
        }
    }

    /// House rules take the ribbon, because a lone player is only ever shown their own turn.
    fn draw_turn(&mut self) {
        let (view, [_, medium, small]) = (self.view, &FONTS.serif);
        let plates = plates(view, self.lang);
        if !plates.is_empty() {
            return draw_plates(&mut self.canvas, &plates, RIBBON);
        }
        let side = Side::of(view.mover, view);
        self.canvas.blit(SPRITES.sides[side as usize].turn, RIBBON);
        let [mover, target] = [view.mover, self.target()].map(|seat| &self.names[seat.index()]);
        let key = if self.viewer == Some(view.mover) { "your-move" } else { "to-move" };
        let to_move = |name: &String| say(self.lang, key, &[("name", name.into())]);
        if !crowded(view) {
            let turn = to_move(&fitted_name(mover, medium, NAME_ON_RIBBON));
            self.canvas.write(&turn, RIBBON, medium.style(IVORY, Align::Centre));
            return;
        }
        let (font, style) = (small, small.style(IVORY, Align::Left));
        let kept = font.width(target).min(NAMES_ON_RIBBON / 2);
        let mover = fitted_name(mover, font, NAMES_ON_RIBBON - kept);
        let target = fitted_name(target, font, NAMES_ON_RIBBON - font.width(&mover));
        let turn = to_move(&mover);
        let width = font.width(&turn) + RIBBON.height + font.width(&target);
        let mut line = side.place(RIBBON_BODY).resized(width, RIBBON.height);
        let written = self.canvas.write(&turn, line, style);
        line.take_left(written);
        self.canvas.blit(SPRITES.signs.target, line.take_left(RIBBON.height));
        self.canvas.write(&target, line, style);
    }

    fn draw_victory(&mut self, side: Side) {
        let face = face(RIVAL, self.view).filter(|_| side == Side::of(RIVAL, self.view));
        let (canvas, view, lang) = (&mut self.canvas, self.view, self.lang);
        let [large, _, small] = &FONTS.serif;
        let band =
            |top, height| Rect::new(BANNER.x + 94, BANNER.y + top, BANNER.width - 188, height);
        canvas.blit(SPRITES.sides[side as usize].victory, BANNER);
        let seats = victors(side, view);
        let (count, windows) = (seats.len() as i32, SPRITES.windows(seats.len().div_ceil(2)));
        let places = band(66, 196).resized(count * windows.width, 196).grid(count, 1);
        for (nth, (seat, place)) in seats.iter().zip(places).enumerate() {
            let prestige = view.mages[seat.index()].prestige;
            match face {
                Some(face) => canvas.blit(*SPRITES.faces.get(face), place),
                None => windows.draw(canvas, (side as usize, nth), prestige, true, place),
            }
        }
        let title = say(lang, if count == 1 { "victory" } else { "victory-team" }, &[]);
        let ribbon = band(277, 70);
        let font = large.or_larger([&FONTS.title], &title, ribbon.width);
        canvas.write(&title, ribbon, font.style(GOLD, Align::Centre));

        let places = if count == 1 { band(356, 40) } else { band(354, 78) }.grid(1, count);
        for (seat, place) in seats.iter().zip(places) {
            let name = &self.names[seat.index()];
            let font = if count > 2 { small } else { FONTS.serif_for(name, place.width) };
            let name = fitted_name(name, font, place.width);
            canvas.write(&name, place, font.style(WHITE, Align::Centre));
        }
        if view.stars().contains(&true) {
            let places = band(392, 54).resized(58 * STARS as i32, 54).grid(STARS as i32, 1);
            for (is_won, place) in view.stars().into_iter().zip(places) {
                canvas.blit(SPRITES.signs.star.bright_if(is_won), place);
            }
        } else if count == 1 {
            let how = match view.ending {
                Some(Ending::Resigned { .. }) => say(lang, "won-by-resignation", &[]),
                _ => say(lang, "won-by-defeat", &[("rounds", view.round.into())]),
            };
            canvas.write(&how, band(396, 30), FONTS.number.style(GOLD, Align::Centre));
        }
    }
}

/// The rival's portrait, if this is the rival's seat.
fn face(seat: Seat, view: &View) -> Option<Id> {
    view.opponent().filter(|_| seat == RIVAL).map(|opponent| face_of(&opponent.rival))
}
