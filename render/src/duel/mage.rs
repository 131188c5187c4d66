//! The mages above the board: name, window, level, health, energy and lasting effects.

use turnstone_games::Id;
use turnstone_games::duel::{Charm, Energy, MageView};

use super::side::{Side, out};
use super::sprites::SPRITES;
use super::style::{
    ASH, BRONZE, CLOTHS, DANGER, ENERGIES, FONTS, GOLD, HEALTH, HEALTH_SHINE, INK, IVORY, NIGHT,
    PANEL, RIM, STONE, WHITE,
};
use super::terms::say;
use crate::Lang;
use crate::name::fitted_name;
use crate::paint::{Align, Canvas, Font, Rect, Rgb, SpriteId};

// Places on the left side. `Side::place` mirrors them.
const NAME: Rect = Rect::new(12, 1, 280, 34);
const SUBTITLE: Rect = Rect::new(12, 32, 280, 24);
const WINDOW: Rect = Rect::new(4, 54, 140, 196);
const VITALS: Rect = Rect::new(149, 129, 208, 118);
const HEALTH_BAR: Rect = Rect::new(158, 139, 190, 38);
const POOLS: Rect = Rect::new(156, 186, 195, 50);
const LEVEL: Rect = Rect::new(149, 90, 38, 38);
const PRESTIGE: Rect = Rect::new(189, 88, 40, 40);
const FIRST_CHARM: Rect = Rect::new(16, 208, 58, 36);
/// What the mages of one side share, if there are several.
const CARDS: Rect = Rect::new(3, 2, 355, 246);
const ROW: i32 = 36;
const YOU_HEIGHT: i32 = 28;

/// What a mage is to this turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Mover,
    /// Only where the mover has a choice of targets.
    Target,
    Winner,
    Waiting,
}

pub(super) struct Figure<'a> {
    pub mage: &'a MageView,
    pub name: &'a str,
    /// The mage's own name, or a rival's title. It may be empty.
    pub subtitle: String,
    /// A rival's portrait.
    pub face: Option<Id>,
    pub role: Role,
    pub is_viewer: bool,
    pub has_title: bool,
}

/// A mage who is alone on a side has the tall window, and several have a card each.
pub(super) fn draw_side(canvas: &mut Canvas<'_>, side: Side, figures: &[Figure<'_>], lang: Lang) {
    if let [alone] = figures {
        return alone.draw_alone(canvas, side, lang);
    }
    canvas.fill(side.place(CARDS), NIGHT);
    let cards = side.place(CARDS).grid(1, figures.len() as i32);
    for (nth, (figure, card)) in figures.iter().zip(cards).enumerate() {
        let card = Rect { height: card.height - 2, ..card };
        figure.draw_card(canvas, (side as usize, nth), figures.len(), card, lang);
        if figure.has_title {
            canvas.title_frame(card);
        }
    }
}

impl Figure<'_> {
    fn lit(&self) -> bool {
        matches!(self.role, Role::Mover | Role::Winner)
    }

    fn draw_alone(&self, canvas: &mut Canvas<'_>, side: Side, lang: Lang) {
        let mage = self.mage;
        let font = FONTS.serif_for(self.name, NAME.width);
        let style = font.style(if self.lit() { IVORY } else { ASH }, side.outwards());
        canvas.write(&fitted_name(self.name, font, NAME.width), side.place(NAME), style);
        let ([.., small], window) = (&FONTS.serif, side.place(WINDOW));
        let subtitle = fitted_name(&self.subtitle, small, SUBTITLE.width);
        canvas.write(&subtitle, side.place(SUBTITLE), small.style(GOLD, side.outwards()));
        match self.face {
            Some(face) => canvas.blit(*SPRITES.faces.get(face), window),
            None => SPRITES.windows(1).draw(
                canvas,
                (side as usize, 0),
                mage.prestige,
                self.lit(),
                window,
            ),
        }
        if self.has_title {
            canvas.title_frame(window);
        }
        self.draw_you(canvas, Rect { height: YOU_HEIGHT, ..window.shifted(0, 8) }, lang);
        draw_badge(canvas, SPRITES.signs.level, mage.level, IVORY, side.place(LEVEL));
        draw_badge(canvas, SPRITES.signs.prestige, mage.prestige, INK, side.place(PRESTIGE));
        canvas.rounded_box(side.place(VITALS), PANEL, RIM);
        draw_health(canvas, mage, &FONTS.number, side.place(HEALTH_BAR));
        draw_pools(canvas, mage, &FONTS.number, side.place(POOLS));
        let place = |nth: i32| {
            let (right, up) = (nth % 2 * FIRST_CHARM.width, nth / 2 * FIRST_CHARM.height);
            side.place(FIRST_CHARM.shifted(right, -up))
        };
        draw_charms(canvas, &mage.charms, &(0..8).map(place).collect::<Vec<_>>());
    }

    fn draw_card(
        &self,
        canvas: &mut Canvas<'_>,
        face @ (side, _): (usize, usize),
        mages: usize,
        card: Rect,
        lang: Lang,
    ) {
        let (mage, out, windows) = (self.mage, out(self.mage), SPRITES.windows(mages));
        let [dark, bright] = CLOTHS[side];
        match self.role {
            _ if out.is_some() => canvas.rounded_box(card, NIGHT, STONE),
            Role::Mover | Role::Winner => canvas.rounded_box(card, bright, GOLD),
            Role::Target => canvas.rounded_box(card, dark, WHITE),
            Role::Waiting => canvas.rounded_box(card, dark, RIM),
        }
        let mut rest = card.inset(3);
        let window = rest.take_left(windows.width + 2);
        windows.draw(canvas, face, mage.prestige, out.is_none(), window);
        self.draw_you(
            canvas,
            Rect { y: window.bottom() - YOU_HEIGHT, height: YOU_HEIGHT, ..window },
            lang,
        );
        rest.take_left(3);
        rest.take_right(3);

        let mut heading = rest.take_top(ROW);
        let sign = match self.role {
            Role::Mover => Some(SPRITES.signs.mover),
            Role::Target => Some(SPRITES.signs.target),
            Role::Winner | Role::Waiting => None,
        };
        if let Some(sign) = sign {
            canvas.blit(sign, heading.take_left(ROW));
        }
        if let Some(key) = out {
            canvas.tint(window, NIGHT, 150);
            canvas.blit(SPRITES.signs.fallen, window);
            self.draw_name(canvas, ASH, heading);
            let row = rest.take_top(ROW);
            canvas.write(&say(lang, key, &[]), row, FONTS.small.style(ASH, Align::Left));
            return;
        }

        // Lasting effects take the spare end of the last row, and then the end of the name's.
        let mut places = Vec::new();
        let (health, pools) = if rest.height >= 2 * ROW {
            let health = rest.take_top(ROW);
            places.push(rest.take_right(FIRST_CHARM.width));
            (health, rest)
        } else {
            (rest.take_left(108), rest)
        };
        draw_health(canvas, mage, &FONTS.small, health.resized(health.width, ROW - 4));
        draw_pools(canvas, mage, &FONTS.small, pools);
        let wanted = mage.charms.len().saturating_sub(places.len()).min(2);
        places.extend((0..wanted).map(|_| heading.take_right(FIRST_CHARM.width)));
        draw_charms(canvas, &mage.charms, &places);
        if wanted < 2 {
            draw_badge(
                canvas,
                SPRITES.signs.level,
                mage.level,
                IVORY,
                heading.take_right(LEVEL.width),
            );
        }
        self.draw_name(canvas, IVORY, heading);
    }

    fn draw_you(&self, canvas: &mut Canvas<'_>, place: Rect, lang: Lang) {
        if self.is_viewer {
            let you = say(lang, "you", &[]);
            let plate =
                place.resized((FONTS.small.width(&you) + 20).min(place.width), place.height);
            canvas.rounded_box(plate, GOLD, INK);
            canvas.write(&you, plate, FONTS.small.style(INK, Align::Centre));
        }
    }

    /// With the subtitle after it, if that fits.
    fn draw_name(&self, canvas: &mut Canvas<'_>, colour: Rgb, mut place: Rect) {
        let [_, medium, small] = &FONTS.serif;
        let font = small.or_larger([medium], self.name, place.width);
        let name = fitted_name(self.name, font, place.width);
        let written = canvas.write(&name, place, font.style(colour, Align::Left));
        place.take_left(written + 8);
        if small.width(&self.subtitle) <= place.width {
            canvas.write(&self.subtitle, place, small.style(GOLD, Align::Left));
        }
    }
}

/// Nothing for 0. There is room for two digits.
fn draw_badge(canvas: &mut Canvas<'_>, badge: SpriteId, number: u32, colour: Rgb, place: Rect) {
    if number > 0 {
        canvas.blit(badge, place);
        let style = FONTS.small.style(colour, Align::Centre);
        canvas.write(&number.min(99).to_string(), place.shifted(0, -1), style);
    }
}

fn draw_health(canvas: &mut Canvas<'_>, mage: &MageView, font: &Font, bar: Rect) {
    canvas.fill(bar, BRONZE);
    canvas.fill(bar.inset(2), INK);
    let (track, health, most) = (bar.inset(4), mage.health.into(), mage.max_health.into());
    let low = mage.health <= mage.max_health / 4;
    let (body, shine) = if low { (DANGER, ENERGIES[0]) } else { (HEALTH, HEALTH_SHINE) };
    canvas.bar(track, health, most, body);
    canvas.bar(Rect { height: track.height / 6, ..track }, health, most, shine);
    let text = Some(format!("{health} / {most}")).filter(|text| font.width(text) <= track.width);
    let text = text.unwrap_or_else(|| health.to_string());
    canvas.write(&text, bar, font.style(WHITE, Align::Centre));
}

/// With gauges, if `area` is high enough.
fn draw_pools(canvas: &mut Canvas<'_>, mage: &MageView, font: &Font, area: Rect) {
    let pools = Energy::ALL.into_iter().zip(mage.energy).zip(ENERGIES).zip(area.grid(3, 1));
    for (((energy, held), colour), mut pool) in pools {
        if pool.height >= POOLS.height {
            let gauge = pool.take_bottom(18).shifted(0, 2).resized(pool.width - 7, 10);
            canvas.fill(gauge, STONE);
            canvas.bar(gauge, held.into(), mage.max_energy.into(), colour);
        }
        canvas.blit(SPRITES.rune(energy.rune()).icon, pool.take_left(32));
        canvas.write(&held.to_string(), pool, font.style(WHITE, Align::Left));
    }
}

/// If there are more charms than places, the last place counts the rest.
fn draw_charms(canvas: &mut Canvas<'_>, charms: &[Charm], places: &[Rect]) {
    let style = FONTS.small.style(WHITE, Align::Centre);
    for (nth, (charm, place)) in charms.iter().zip(places).enumerate() {
        let mut plate = place.resized(place.width - 2, ROW - 1);
        if nth + 1 == places.len() && charms.len() > places.len() {
            canvas.rounded_box(plate, INK, ASH);
            canvas.write(&format!("+{}", charms.len() - nth), plate, style);
            return;
        }
        let (fill, rim) = if charm.curse { (CLOTHS[0][1], ENERGIES[0]) } else { (INK, IVORY) };
        canvas.rounded_box(plate, fill, rim);
        canvas.blit(SPRITES.skill(charm.skill).icon, plate.take_left(ROW));
        canvas.write(&charm.turns.to_string(), plate.resized(26, ROW).shifted(-2, 0), style);
    }
}
