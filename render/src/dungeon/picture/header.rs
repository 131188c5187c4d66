//! Above the board: depth, days, supplies and gold, then the allies, the chief enemy or the
//! hero's stats.

use turnstone_games::dungeon::{Class, Foe, Hero, Stat, View};

use super::board::{WINDOW, letter};
use super::brush::{Brush, PAGE, hero_art, share};
use super::colours::{ASH, BLOOD, BONE, CRIMSON, DARK, GOLD, GREEN, LEAF, RED, SKY, WHITE, WINE};
use super::signs::Sign;
use super::sprites::FONTS;
use super::{minimap, name_of, short};
use crate::Name;
use crate::dungeon::creature_name;
use crate::name::{fitted_name, has_title};
use crate::paint::{Align, Rect, point};

pub(super) fn draw(brush: &mut Brush, view: &View, names: &[Name]) {
    brush.canvas.fill(Rect { height: WINDOW.y, ..PAGE }, DARK);
    brush.rule(WINDOW.y - 8);
    let mut area = Rect::new(4, 2, minimap::AREA.x - 12, 123);
    title(brush, view, area.take_top(48));

    let chief = view.foes.iter().min_by_key(|foe| foe.class != Class::Hero);
    if view.heroes.len() > 1 {
        let allies = view.heroes.iter().filter(|hero| hero.seat != view.focus);
        let cards = Rect { width: area.width + 4, ..area }.grid(view.heroes.len() as i32 - 1, 1);
        for (hero, card) in allies.zip(cards) {
            let name = name_of(hero.seat, view, names, brush.lang);
            let card = Rect { width: card.width - 4, ..card };
            ally(brush, view, hero, &name, card);
            if has_title(names, hero.seat) {
                brush.canvas.title_frame(card);
            }
        }
    } else if let Some(foe) = chief {
        enemy(brush, view, foe, area);
    } else {
        brush.card(area, false);
        brush.stats(view.hero(), area.inset(6));
    }
}

fn title(brush: &mut Brush, view: &View, mut row: Rect) {
    row.take_left(6);
    let figures = [
        (Sign::Coin, view.hero().gold, GOLD),
        (Sign::Supplies, view.supplies.min(99), BONE),
        (Sign::Day, view.days, BONE),
    ];
    for (sign, figure, colour) in figures {
        let taken = brush.number(&short(figure), row, colour, Align::Right);
        row.take_right(taken);
        brush.sign(sign, row.take_right(38));
        row.take_right(12);
    }
    let depth = match view.depth {
        0 => brush.word("surface"),
        depth => brush.phrase("depth", &short(depth)),
    };
    brush.heading(&depth, row, BONE, Align::Left);
}

fn enemy(brush: &mut Brush, view: &View, foe: &Foe, card: Rect) {
    brush.canvas.rounded_box(card, WINE, if foe.class == Class::Hero { GOLD } else { BLOOD });
    let mut area = card.inset(6);
    brush.canvas.blit(brush.icons.creatures.get(foe.kind.as_str()), area.take_left(70));
    area.take_left(4);
    let mut row = area.take_top(32);
    let level = brush.phrase("level-short", &short(foe.level));
    let taken = brush.small(&level, row, ASH, Align::Right);
    row.take_right(taken + 8);
    if foe.class == Class::Hero {
        brush.sign(Sign::Crown, row.take_left(32));
    }
    let name = creature_name(foe.kind, brush.lang);
    let name = letter(view, foe).map_or_else(|| name.clone(), |letter| format!("{name} {letter}"));
    brush.canvas.write(&name, row, FONTS.subheading.style(BONE, Align::Left));
    let health = foe.stats[Stat::Health];
    let track = brush.gauge(area, health.current, health.max(), [CRIMSON, RED]);
    brush.tag(&share(health), track, WHITE);
}

fn ally(brush: &mut Brush, view: &View, hero: &Hero, name: &str, card: Rect) {
    let health = hero.stats[Stat::Health];
    if hero.is_in_peril() {
        brush.canvas.rounded_box(card, BLOOD, RED);
    } else {
        brush.card(card, hero.asked);
    }
    let mut area = card.inset(6);
    let mut row = area.take_top(28);
    if hero.seat == view.leader {
        brush.sign(Sign::Leader, row.take_right(24));
    }
    brush.small(&(hero.seat.index() + 1).to_string(), row.take_left(18), SKY, Align::Left);
    brush.small(&fitted_name(name, &FONTS.small, row.width), row, BONE, Align::Left);

    let (x, y) = area.take_left(42).centre();
    brush.canvas.blit(brush.icons.small_heroes.get(hero_art(hero)), point(x - 2, y - 1));
    let state = match hero {
        Hero { fallen: Some(_), .. } => Sign::Skull,
        Hero { automatic: true, .. } => Sign::Automatic,
        Hero { asked: true, .. } => Sign::Waiting,
        _ => Sign::Tick,
    };
    brush.sign(state, area.take_right(32).shifted(2, 0));
    let track =
        brush.gauge(area.resized(area.width, 28), health.current, health.max(), [LEAF, GREEN]);
    brush.tag(&short(health.current), track, WHITE);
}
