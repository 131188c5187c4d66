//! What each page of the base lists. A list longer than a page can hold loses its end.

use turnstone_games::Id;
use turnstone_games::raid::base::{Base, Price, Progression};
use turnstone_games::raid::{Difficulty, Location};

use super::SPRITES;
use crate::paint::{Align, Rect};
use crate::raid::picture::art::banner_name;
use crate::raid::picture::brush::{
    ASH, BONE, BRASS, Brush, GOLD, GREEN, INK, MOSS, RED, SLATE, STEEL, WHITE, figure,
};
use crate::raid::picture::marks::Mark;
use crate::raid::{Thing, difficulty_name, facility_text, text_at, title, title_at};

/// More rows than this have no room for a banner above the rest.
const MOST_TALL_ROWS: usize = 7;
/// Beside a banner, for the names of the four difficulties.
const STRIP_WIDTH: i32 = 532;

/// Cells for `count` things, in no fewer and no more rows than `rows` allows.
fn cells(
    area: Rect,
    columns: i32,
    count: usize,
    rows: (usize, usize),
) -> impl Iterator<Item = Rect> {
    let rows = count.div_ceil(columns as usize).clamp(rows.0, rows.1);
    area.grid(columns, rows as i32).map(|cell| cell.inset(3))
}

pub(super) fn locations(
    brush: &mut Brush,
    sites: &[Location],
    base: &Base,
    rules: &Progression,
    area: Rect,
) {
    let (lang, all) = (brush.lang, rules.all_locations());
    let title = |id| title_at(sites, Thing::Location, id, lang);
    for (nth, (&id, cell)) in all.iter().zip(cells(area, 1, all.len(), (4, 10))).enumerate() {
        brush.panel(cell);
        let mut picture = cell.inset(2);
        let strip = match all.len() {
            ..=MOST_TALL_ROWS => picture.take_bottom(58),
            _ => picture.take_right(STRIP_WIDTH).resized(STRIP_WIDTH, 58),
        };
        let site = sites.iter().find(|site| site.id == id);
        let banner = SPRITES.banners.get(site.map_or(id.as_str(), banner_name));
        brush.canvas.clipped(picture, |canvas| canvas.blit(banner, picture));
        let is_open = base.may_enter(id, Difficulty::Easy, rules);
        if !is_open {
            brush.canvas.tint(picture, INK, 170);
        }
        let colour = if is_open { BONE } else { ASH };
        if all.len() > MOST_TALL_ROWS {
            brush.canvas.tint(picture, INK, 150);
            brush.passage(&title(id), picture.inset(4), colour, Align::Centre);
        } else {
            brush.caption(&title(id), picture, colour);
        }
        if let Some(&before) = all[..nth].last().filter(|_| !is_open) {
            let mut line = strip.resized(strip.width - 12, strip.height);
            brush.mark(Mark::Lock, line.take_left(48));
            let text = brush.say("clear-first", &[("location", (&title(before)).into())]);
            brush.passage(&text, line, ASH, Align::Left);
            continue;
        }
        for (difficulty, mut slot) in Difficulty::ALL.into_iter().zip(strip.grid(4, 1)) {
            let best = base.career.stars_at(id, difficulty);
            if best.is_some() {
                brush.canvas.rounded_box(slot, MOSS, SLATE);
            }
            let colour = if best.is_some() { WHITE } else { ASH };
            brush.small(
                &difficulty_name(difficulty, lang),
                slot.take_top(26).shifted(0, 1),
                colour,
                Align::Centre,
            );
            let row = slot.resized(104, slot.height).shifted(0, -3);
            match best {
                Some(stars) => brush.stars(stars, row),
                None if base.may_enter(id, difficulty, rules) => brush.stars(0, row),
                None => brush.mark(Mark::SmallLock, row),
            }
        }
    }
}

pub(super) fn upgrades(brush: &mut Brush, base: &Base, rules: &Progression, area: Rect) {
    let upgrades = rules.upgrades_by_price();
    for ((&id, upgrade), cell) in
        upgrades.into_iter().zip(cells(area, 2, rules.upgrades.len(), (6, 7)))
    {
        let rank = base.rank(id).min(upgrade.ranks);
        let can_buy = base.clone().buy(id, rank + 1, rules).is_ok();
        brush.canvas.rounded_box(cell, SLATE, if can_buy { GOLD } else { STEEL });
        let mut rest = cell.inset(4);
        let mut left = rest.take_left(100);
        let tag = left.take_bottom(34);
        brush.canvas.blit(SPRITES.facilities.get(id.as_str()), left);
        match upgrade.price_of(rank + 1) {
            Some(price) => {
                let (mark, cost) = match price {
                    Price::Money(cost) => (Mark::Coin, cost),
                    Price::Crystals(cost) => (Mark::Crystal, cost),
                    Price::Points(cost) => (Mark::Prestige, cost),
                };
                brush.canvas.rounded_box(tag, if can_buy { BRASS } else { INK }, INK);
                brush.counter(mark, &figure(cost), tag, if can_buy { WHITE } else { RED });
            }
            None => brush.chip(&brush.word("maxed"), tag, GREEN),
        }
        rest.take_left(6);
        let mut line = rest.take_top(34);
        let ranks = format!("{rank}/{}", upgrade.ranks);
        let width = brush.small(&ranks, line.shifted(-4, 0), GOLD, Align::Right);
        line.take_right(width + 8);
        brush.heading(&title(Thing::Facility, id, brush.lang), line, BONE, Align::Left);
        let track = rest.take_bottom(14).inset(3);
        brush.canvas.fill(track, INK);
        brush.canvas.bar(track, rank.into(), upgrade.ranks.into(), GOLD);
        brush.paragraph(&facility_text(id, rules, brush.lang), rest, ASH, Align::Left);
    }
}

pub(super) fn achievements(brush: &mut Brush, base: &Base, rules: &Progression, area: Rect) {
    let mut goals: Vec<_> = rules.achievements.iter().collect();
    goals.sort_by_key(|(id, _)| !base.career.achievements.contains(id));
    for ((&id, goal), cell) in
        goals.into_iter().zip(cells(area, 3, rules.achievements.len(), (8, 9)))
    {
        let is_won = base.career.achievements.contains(&id);
        brush.canvas.rounded_box(cell, SLATE, if is_won { GOLD } else { STEEL });
        let mut rest = cell.inset(3);
        let mut line = rest.take_bottom(28);
        let badge = rest.take_left(54);
        brush.canvas.blit(SPRITES.badges.get(id.as_str()), badge);
        if !is_won {
            brush.canvas.tint(badge, SLATE, 130);
        }
        let name = title(Thing::Achievement, id, brush.lang);
        brush.passage(&name, rest, if is_won { GOLD } else { BONE }, Align::Centre);
        let (done, needed) = goal.progress(&base.career);
        if is_won {
            brush.gauge(line, (1, 1), MOSS, &brush.word("won"));
            brush.mark(Mark::Ready, line.take_left(32));
        } else {
            let text = format!("{} / {}", figure(done.min(needed)), figure(needed));
            brush.gauge(line, (done, needed), BRASS, &text);
        }
    }
}

pub(super) fn collection(
    brush: &mut Brush,
    sites: &[Location],
    base: &Base,
    rules: &Progression,
    area: Rect,
) {
    let lang = brush.lang;
    let title = |thing, id| title_at(sites, thing, id, lang);
    let all = rules.all_locations();
    let known = all.iter().filter_map(|&id| sites.iter().find(|site| site.id == id));
    let mut drops: Vec<(Id, Option<Id>)> = known.map(|site| (site.drop, Some(site.id))).collect();
    for &id in base.collection.keys() {
        if drops.iter().all(|&(listed, _)| listed != id) {
            drops.push((id, None));
        }
    }
    // Two columns leave no room for a drop's description.
    let is_narrow = drops.len() > MOST_TALL_ROWS;
    let (columns, stand) = if is_narrow { (2, 112) } else { (1, 150) };
    let cells = cells(area, columns, drops.len(), (5, MOST_TALL_ROWS));
    for (&(id, location), cell) in drops.iter().zip(cells) {
        let owned = base.collection.get(&id);
        brush.canvas.rounded_box(cell, SLATE, if owned.is_some() { GOLD } else { STEEL });
        let mut rest = cell.inset(6);
        let stand = rest.take_left(stand);
        brush.canvas.rounded_box(stand, STEEL, INK);
        rest = rest.resized(rest.width - 28, rest.height - 12);
        let sprite = SPRITES.drops.get(id.as_str());
        if let Some(&count) = owned {
            brush.canvas.blit(sprite, stand);
            let (name, count) = (title(Thing::Drop, id), format!("×{}", figure(count)));
            if is_narrow {
                brush.number(&count, rest.take_bottom(32), WHITE, Align::Left);
                brush.passage(&name, rest, GOLD, Align::Left);
                continue;
            }
            let mut line = rest.take_top(40);
            brush.number(&count, line.take_right(100), WHITE, Align::Right);
            brush.heading(&name, line, GOLD, Align::Left);
            brush.paragraph(&text_at(sites, Thing::Drop, id, lang), rest, BONE, Align::Left);
        } else if let Some(location) = location {
            brush.canvas.silhouette(sprite, stand, 1, INK);
            if is_narrow {
                brush.mark(Mark::Lock, stand);
            } else {
                let mut line = rest.take_top(40);
                brush.mark(Mark::Lock, line.take_right(40));
                brush.heading("???", line, ASH, Align::Left);
            }
            let location = title(Thing::Location, location);
            let source = brush.say("drops-in", &[("location", (&location).into())]);
            brush.paragraph(&source, rest, ASH, Align::Left);
        }
    }
}
