//! A canvas, and the strokes that every part of a picture uses.

use turnstone_games::dungeon::{Hero, ITEM_SLOTS, Stat, StatLine};

use super::colours::{BONE, BRASS, DARK, GOLD, INK, LILAC, SLATE, STEEL, STONE, VIOLET};
use super::folders::stat_art;
use super::signs::Sign;
use super::sprites::{BOARD, CARDS, FONTS, Icons, Sprites, artifact_art};
use super::{label, short};
use crate::paint::{Align, Canvas, Rect, Rgb, SpriteId, point};
use crate::{Arg, Lang};

pub(super) const PAGE: Rect = Rect::new(0, 0, 720, 960);

pub(super) struct Brush {
    pub canvas: Canvas<'static>,
    pub icons: &'static Icons,
    pub lang: Lang,
}

impl Brush {
    pub fn for_board(lang: Lang) -> Self {
        Self::new(&BOARD, lang)
    }

    pub fn for_card(lang: Lang) -> Self {
        Self::new(&CARDS, lang)
    }

    fn new<Own>(sprites: &'static Sprites<Own>, lang: Lang) -> Self {
        let canvas = Canvas::blank(&sprites.atlas, PAGE.width, PAGE.height);
        Self { canvas, icons: &sprites.icons, lang }
    }

    pub fn word(&self, key: &str) -> String {
        label(self.lang, key, &[])
    }

    /// A label with one variable, `$n`.
    pub fn phrase<'n>(&self, key: &str, value: impl Into<Arg<'n>>) -> String {
        label(self.lang, key, &[("n", value.into())])
    }

    pub fn sign(&mut self, sign: Sign, area: Rect) {
        self.canvas.blit(self.icons.sign(sign), area);
    }

    pub fn small(&mut self, text: &str, area: Rect, colour: Rgb, align: Align) -> i32 {
        self.canvas.write(text, area, FONTS.small.style(colour, align))
    }

    pub fn paragraph(&mut self, text: &str, area: Rect, colour: Rgb, align: Align) -> i32 {
        self.canvas.paragraph(text, area, 26, FONTS.small.style(colour, align))
    }

    /// In the largest type that fits.
    pub fn number(&mut self, text: &str, area: Rect, colour: Rgb, align: Align) -> i32 {
        let font = FONTS.small.or_larger([&FONTS.number], text, area.width);
        self.canvas.write(text, area, font.style(colour, align))
    }

    /// In the largest type that fits.
    pub fn heading(&mut self, text: &str, area: Rect, colour: Rgb, align: Align) -> i32 {
        let font = FONTS.small.or_larger([&FONTS.heading, &FONTS.subheading], text, area.width);
        self.canvas.write(text, area, font.style(colour, align))
    }

    /// Small text that stands out from anything, centred on `area` however narrow that is.
    pub fn tag(&mut self, text: &str, area: Rect, colour: Rgb) {
        let style = FONTS.small.style(colour, Align::Centre);
        self.canvas.write_outlined(text, area.resized(PAGE.width, 0), style, INK);
    }

    /// A bar in a rim, lit from above. Returns its track.
    pub fn gauge(&mut self, area: Rect, part: u32, whole: u32, [fill, shine]: [Rgb; 2]) -> Rect {
        self.canvas.rounded_box(area, INK, STEEL);
        let track = area.inset(3);
        self.canvas.bar(track, part.into(), whole.into(), fill);
        self.canvas.bar(Rect { height: 3, ..track }, part.into(), whole.into(), shine);
        track
    }

    /// A brass rule across the page, with studs. It is 8 pixels high.
    pub fn rule(&mut self, top: i32) {
        let area = Rect { y: top, height: 8, ..PAGE };
        self.canvas.fill(area, DARK);
        self.canvas.fill(area.resized(area.width, 4), BRASS);
        for x in [10, PAGE.width - 10] {
            self.sign(Sign::Stud, point(x, top + 4));
        }
    }

    /// A scene across the top of a card, and the label `title` under it. Returns the room left.
    pub fn masthead(&mut self, scene: SpriteId, title: &str, colour: Rgb) -> Rect {
        let mut page = PAGE;
        self.canvas.blit(scene, page.take_top(300));
        self.rule(page.take_top(4).y - 2);
        let style = FONTS.title.style(colour, Align::Centre);
        self.canvas.write(&self.word(title), page.take_top(84), style);
        Rect { x: 12, width: page.width - 24, height: page.height - 10, ..page }
    }

    /// The hero's face, with their level in its corner.
    pub fn portrait(&mut self, art: &str, level: u32, area: Rect) {
        self.canvas.rounded_box(area, STONE, BRASS);
        self.canvas.blit(self.icons.portraits.get(art), area);
        let corner = Rect::new(area.x, area.bottom() - 26, 34, 26);
        self.canvas.rounded_box(corner, INK, GOLD);
        self.small(&level.to_string(), corner, GOLD, Align::Centre);
    }

    /// The numbers that decide a fight, side by side.
    pub fn stats(&mut self, hero: &Hero, area: Rect) {
        use Stat::{CritChance, MagicArmour, MagicDamage, PhysicalArmour, PhysicalDamage};
        let shown = [PhysicalDamage, MagicDamage, CritChance, PhysicalArmour, MagicArmour];
        for (stat, mut cell) in shown.into_iter().zip(area.grid(shown.len() as i32, 1)) {
            self.canvas.blit(self.icons.stats.get(stat_art(stat)), cell.take_left(40));
            let value = hero.stats[stat].max();
            let text =
                if stat == CritChance { format!("{}%", value.min(100)) } else { short(value) };
            self.number(&text, cell, BONE, Align::Left);
        }
    }

    /// Fills six slots with the items, and two with the artifacts.
    pub fn gear(&mut self, hero: &Hero, slots: impl Iterator<Item = Rect>) {
        let icons = self.icons;
        for (nth, slot) in slots.enumerate() {
            let (sprite, rims) = match nth.checked_sub(ITEM_SLOTS) {
                None => {
                    (hero.items.get(nth).map(|id| icons.items.get(id.as_str())), [STONE, STEEL])
                }
                Some(nth) => {
                    let relic = hero.artifacts.get(nth);
                    (relic.map(|it| artifact_art(&icons.artifacts, it.artifact)), [VIOLET, LILAC])
                }
            };
            match sprite {
                None => self.canvas.rounded_box(slot, INK, rims[0]),
                Some(sprite) => {
                    self.canvas.rounded_box(slot, STONE, rims[1]);
                    self.canvas.blit(sprite, slot);
                }
            }
        }
    }

    /// A plate that stands out if it is `chosen`.
    pub fn card(&mut self, area: Rect, chosen: bool) {
        self.canvas.rounded_box(area, SLATE, if chosen { GOLD } else { STONE });
    }
}

pub(super) fn hero_art(hero: &Hero) -> &'static str {
    if hero.fallen.is_some() { "fallen" } else { hero.kit.name() }
}

/// Such as "52 / 100".
pub(super) fn share(line: StatLine) -> String {
    format!("{} / {}", short(line.current), short(line.max()))
}
