//! The picture of a mage's standing, stats and next prestige.

use turnstone_games::duel::{Career, Config, Stat};

use super::outlook::{Prestige, highest_rank};
use super::purse::{draw_level, draw_signed, draw_wealth};
use super::sprites::SPRITES;
use super::words::{about_stat, amount_of, prestige_texts, rating, stat_name};
use crate::duel::style::{
    ARCANE, ASH, BRONZE, FONTS, GOLD, INK, IVORY, NIGHT, PANEL, RIM, STONE, WHITE,
};
use crate::duel::terms::say;
use crate::name::fitted_name;
use crate::paint::{Align, Canvas, Rect};
use crate::{Lang, Name};

const HEAD: Rect = Rect::new(6, 6, 708, 280);
const STATS: Rect = Rect::new(6, 290, 708, 528);
const PRESTIGE: Rect = Rect::new(6, 822, 708, 134);

/// The mage's portrait, level, rating, stats with their training and its next price, and what the
/// next prestige gives, as a PNG of 720×960.
pub fn mage_picture(career: &Career, rules: &Config, name: &Name, lang: Lang) -> Vec<u8> {
    paint(career, rules, name, lang).png()
}

pub(in crate::duel) fn paint(
    career: &Career,
    rules: &Config,
    name: &Name,
    lang: Lang,
) -> Canvas<'static> {
    let mut canvas = SPRITES.canvas();
    draw_head(&mut canvas, career, rules, name, lang);
    canvas.rounded_box(STATS, NIGHT, BRONZE);
    let rows = STATS.inset(4).grid(1, Stat::ALL.len() as i32);
    for ((&stat, row), shade) in Stat::ALL.iter().zip(rows).zip([PANEL, NIGHT].iter().cycle()) {
        canvas.fill(row, *shade);
        draw_stat(&mut canvas, career, rules, stat, row, lang);
    }
    draw_prestige(&mut canvas, &Prestige::after(career, rules), lang);
    canvas
}

fn draw_head(canvas: &mut Canvas<'_>, career: &Career, rules: &Config, name: &Name, lang: Lang) {
    canvas.rounded_box(HEAD, NIGHT, BRONZE);
    let mut area = HEAD.inset(10);
    let [portrait, _] = &SPRITES.portraits;
    portrait.draw(canvas, career.prestige, area.take_left(194));
    area.take_left(18);
    area.take_right(6);

    let [.., smallest] = &FONTS.serif;
    let name = name.drawable(smallest);
    let grand = FONTS.title.width(&name) <= area.width;
    let font = if grand { &FONTS.title } else { FONTS.serif_for(&name, area.width) };
    let name = fitted_name(&name, font, area.width);
    canvas.write(&name, area.take_top(68), font.style(GOLD, Align::Left));

    let height = area.height / if career.prestige > 0 { 4 } else { 3 };
    draw_level(canvas, career, rules, area.take_top(height), lang);
    if career.prestige > 0 {
        let rank = say(lang, "prestige-rank", &[("rank", career.prestige.into())]);
        draw_signed(canvas, SPRITES.signs.prestige, &rank, area.take_top(height));
    }
    draw_signed(canvas, SPRITES.signs.rating, &rating(career, lang), area.take_top(height));
    draw_wealth(canvas, career, rules, area);
}

fn draw_stat(
    canvas: &mut Canvas<'_>,
    career: &Career,
    rules: &Config,
    stat: Stat,
    mut row: Rect,
    lang: Lang,
) {
    let ([.., serif], sans) = (&FONTS.serif, &FONTS.small);
    canvas.blit(SPRITES.stats[&stat], row.take_left(54));
    let mut offer = row.take_right(156).inset(6);
    let gauge = row.take_right(128).resized(120, 18);
    let value = amount_of(stat, career.stat(stat, rules));
    canvas.write(
        &value,
        row.take_right(76).shifted(-8, 0),
        FONTS.number.style(WHITE, Align::Right),
    );
    canvas.write(&stat_name(stat, lang), row.shifted(0, -11), serif.style(IVORY, Align::Left));
    canvas.write(&about_stat(stat, lang), row.shifted(0, 11), sans.style(ASH, Align::Left));

    let notches = gauge.grid(highest_rank(stat, career, rules).into(), 1);
    for (rank, notch) in (1..=u8::MAX).zip(notches) {
        let colour = if rank <= career.trained(stat) { GOLD } else { STONE };
        canvas.fill(Rect { width: (notch.width - 3).max(1), ..notch }, colour);
    }
    let Some(lesson) = career.lesson(stat, rules) else {
        canvas.write(&say(lang, "stat-maxed", &[]), offer, sans.style(GOLD, Align::Centre));
        return;
    };
    let (rim, colour) = if lesson.gold <= career.gold { (ARCANE, WHITE) } else { (NIGHT, ASH) };
    canvas.rounded_box(offer, INK, rim);
    let step = format!("+{}", amount_of(stat, lesson.step));
    canvas.write(&step, offer.take_left(56), sans.style(colour, Align::Centre));
    canvas.blit(SPRITES.signs.gold, offer.take_left(30));
    canvas.write(&lesson.gold.to_string(), offer.shifted(2, 0), sans.style(colour, Align::Left));
}

fn draw_prestige(canvas: &mut Canvas<'_>, next: &Prestige, lang: Lang) {
    let open = next.awaited_level.is_none();
    canvas.rounded_box(PRESTIGE, NIGHT, if open { ARCANE } else { RIM });
    let mut area = PRESTIGE.inset(10);
    let [_, portrait] = &SPRITES.portraits;
    portrait.draw(canvas, next.rank, area.take_left(88));
    area.take_left(12);
    let ([_, medium, _], sans) = (&FONTS.serif, &FONTS.small);
    let [heading, gains, terms] = prestige_texts(next, lang);
    let colour = if open { ARCANE } else { IVORY };
    canvas.write(&heading, area.take_top(34), medium.style(colour, Align::Left));
    let written =
        canvas.paragraph(&gains, Rect { height: 26, ..area }, 26, sans.style(GOLD, Align::Left));
    area.take_top(written);
    canvas.paragraph(&terms, area, 26, sans.style(ASH, Align::Left));
}
