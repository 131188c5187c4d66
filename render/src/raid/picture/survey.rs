//! A stage with nobody in it, for whoever edits a location.

use turnstone_games::raid::{Location, Sector};

use super::art::banner_name;
use super::brush::{BONE, Brush, GOLD, GREEN, INK, PAGE, RED, WHITE};
use super::marks::Mark;
use super::plan::{Plan, wall_height};
use super::room::Decor;
use super::sprites::SPRITES;
use super::{map, room};
use crate::Lang;
use crate::paint::{Align, Canvas, Rect};
use crate::raid::words::terms::in_language;
use crate::raid::{Thing, title_at};

/// A draft may open more sectors than could be played, or drawn.
const MOST_ROOMS: usize = 12;
const LEGEND: [(Mark, &str); 6] = [
    (Mark::Spawner, "survey-spawner"),
    (Mark::Chest, "survey-chest"),
    (Mark::Barrel, "survey-barrel"),
    (Mark::Door, "survey-door"),
    (Mark::Switch, "survey-switch"),
    (Mark::Ladder, "survey-link"),
];

/// A PNG of a stage, from 0, as it begins: its sectors and links, what stands in them, and which
/// of them it opens and closes.
pub fn stage_picture(site: &Location, stage: usize, lang: Lang) -> Vec<u8> {
    paint_stage(site, stage, lang).png()
}

fn paint_stage(site: &Location, stage: usize, lang: Lang) -> Canvas<'static> {
    let (mut brush, mut page) = (SPRITES.brush(lang), PAGE);
    let (banner, waves) = (page.take_top(96), site.waves_of(stage));
    let art = SPRITES.banners.get(banner_name(site));
    brush.canvas.clipped(banner, |canvas| canvas.blit(art, banner));
    brush.canvas.tint(banner, INK, 110);
    brush.title(&in_language(&site.title, lang), banner.inset(8), BONE);
    let numbers = [
        ("n", stage.saturating_add(1).into()),
        ("of", site.stage_count().into()),
        ("first", (*waves.start()).into()),
        ("last", (*waves.end()).into()),
    ];
    brush.heading(&brush.say("survey-stage", &numbers), page.take_top(48), GOLD, Align::Centre);
    legend(&mut brush, page.take_bottom(112));

    let mut ground = site.ground(stage);
    ground.sectors.truncate(MOST_ROOMS);
    let (plan, opened) = (Plan::new(site, &ground, page), site.changes(stage).open);
    brush.canvas.tile(SPRITES.facade, page);
    for room in &plan.rooms {
        brush.interior(Decor::of(site, &room.id), room.area, wall_height(room.area));
        if ground[room.id].is_doomed() {
            brush.cordon(room.area);
        }
    }
    map::passages(&mut brush, &plan, &ground);
    for room in &plan.rooms {
        let name = title_at(std::slice::from_ref(site), Thing::Sector, room.id, lang);
        brush.nameplate(&name, &mut Rect { height: 30, ..room.area }, (INK, BONE));
        furnish(&mut brush, &ground[room.id], stage > 0 && opened.contains(&room.id), room.area);
    }
    brush.canvas
}

fn furnish(brush: &mut Brush, sector: &Sector, is_new: bool, mut area: Rect) {
    let wall = area.take_top(wall_height(area));
    let chip = Rect { y: wall.y + 34, height: 30, ..wall };
    if sector.is_doomed() {
        brush.chip(&brush.word("survey-closes"), chip, RED);
    } else if is_new {
        brush.chip(&brush.word("survey-opens"), chip, GREEN);
    }
    let fixtures = room::fixtures(sector);
    let count = fixtures.len() as i32;
    let shelf = area.resized((count * 52).min(area.width - 8), 56);
    if count > 0 {
        brush.canvas.rounded_box(shelf, INK, if sector.spawner { RED } else { BONE });
    }
    for ((mark, _), cell) in fixtures.into_iter().zip(shelf.grid(count, 1)) {
        brush.mark(mark, cell);
    }
}

fn legend(brush: &mut Brush, area: Rect) {
    brush.panel(area.inset(2));
    for ((mark, key), mut line) in LEGEND.into_iter().zip(area.inset(6).grid(3, 2)) {
        brush.mark(mark, line.take_left(54));
        brush.small(&brush.word(key), line, WHITE, Align::Left);
    }
}

#[cfg(test)]
mod tests {
    use turnstone_games::raid::{Changes, Config};

    use super::*;

    #[test]
    fn every_stage_fits_its_picture_and_so_does_any_draft() {
        for (mut site, &lang) in
            Config::default().locations.into_iter().zip(Lang::BUILT_IN.iter().cycle())
        {
            let mut pictures = Vec::new();
            for stage in 0..site.stage_count() {
                let canvas = paint_stage(&site, stage, lang);
                assert_eq!(canvas.cut, [""; 0]);
                pictures.push(canvas.png());
            }
            let all: Vec<_> = site.sectors.iter().map(|place| place.id).collect();
            for open in [all, Vec::new()] {
                site.set_changes(1, Changes { open, ..Changes::default() });
                pictures.push(stage_picture(&site, 1, lang));
            }
            assert!(pictures.iter().all(|png| png.len() <= 150_000));
        }
    }
}
