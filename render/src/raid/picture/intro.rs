//! The picture that opens a raid.

use turnstone_games::Id;
use turnstone_games::raid::{Mode, Place, Slide};

use super::art::banner_name;
use super::brush::{ASH, BONE, Brush, GOLD, INK, LEADING, PAGE, PLUM, SKY, WHITE};
use super::marks::Mark;
use super::room::Decor;
use super::sprites::{BANNER_HEIGHT, SPRITES};
use super::{Scene, offer, party};
use crate::paint::{Align, Rect};
use crate::raid::words::terms::in_language;
use crate::raid::{Thing, difficulty_name, mode_name};
use crate::words::joined;

const MOST_AREAS: usize = 4;
/// Of sectors, under the picture of an area.
const LINES: i32 = 4;
const AREAS_HEIGHT: i32 = 236;

pub(super) fn draw(brush: &mut Brush, scene: &Scene<'_>) {
    let (view, site) = (scene.view, scene.view.location());
    let mut page = PAGE;
    let mut banner = page.take_top(BANNER_HEIGHT);
    brush.canvas.blit(SPRITES.banners.get(banner_name(site)), banner);
    let band = banner.take_bottom(72);
    brush.canvas.tint(band, INK, 150);
    brush.title(&scene.title(Thing::Location, site.id), band.inset(8), BONE);
    brush.small(&settings(brush, scene), page.take_top(36).inset(4), GOLD, Align::Centre);

    if let Some(&twist) = view.config.twists.keys().next() {
        let mut plate = Rect::new(8, 8, 330, 76);
        brush.canvas.rounded_box(plate, PLUM, SKY);
        brush.canvas.blit(SPRITES.twists.get(twist.as_str()), plate.take_left(78));
        brush.small(&brush.word("twist"), plate.take_top(34).shifted(0, 3), SKY, Align::Left);
        brush.heading(&scene.title(Thing::Twist, twist), plate.inset(3), WHITE, Align::Left);
    }

    // All get the same first offer, so the offer of anybody who is still picking will do.
    let picking = view.players.iter().filter(|player| player.asked);
    match picking.filter_map(|player| Some((player, player.offers.first()?))).next() {
        Some((first, offered)) => {
            offer::draw(brush, scene, scene.viewer().unwrap_or(first), offered, &mut page);
        }
        None => party::draw(brush, scene, &mut page),
    }

    let shows = |slide| site.intro.contains(&slide);
    let doors = site.door_sectors().count();
    if shows(Slide::Doors) && doors > 0 {
        let mut line = page.take_bottom(62).resized(690, 58);
        brush.mark(Mark::Door, line.take_left(46));
        brush.canvas.blit(SPRITES.items.get("crowbar"), line.take_right(46));
        brush.passage(&brush.count("doors", doors), line, ASH, Align::Centre);
    }
    if shows(Slide::Floors) {
        areas(brush, scene, page.take_bottom(AREAS_HEIGHT), shows(Slide::Doors));
    }
    if shows(Slide::Title) {
        brush.passage(
            &in_language(&site.lore, brush.lang),
            page.resized(690, page.height),
            WHITE,
            Align::Centre,
        );
    }
}

fn settings(brush: &Brush, scene: &Scene<'_>) -> String {
    let (config, site) = (&scene.view.config, scene.view.location());
    let variation = site.variations.get(config.variation);
    let length = match config.mode {
        Mode::Normal => brush.count("waves-and-boss", site.waves()),
        Mode::Endless => mode_name(config.mode, brush.lang),
    };
    let parts = [
        Some(difficulty_name(config.difficulty, brush.lang)),
        variation.map(|variation| scene.title(Thing::Variation, variation.id)),
        Some(length),
    ];
    joined(parts, " · ")
}

/// A card for each floor, building or station.
fn areas(brush: &mut Brush, scene: &Scene<'_>, row: Rect, with_doors: bool) {
    let site = scene.view.location();
    let mut areas = Vec::<(Id, Vec<&Place>)>::new();
    for place in &site.sectors {
        match areas.iter_mut().find(|(area, _)| *area == place.area) {
            Some((_, places)) => places.push(place),
            None => areas.push((place.area, vec![place])),
        }
    }
    areas.truncate(MOST_AREAS);
    for (nth, ((area, places), cell)) in
        areas.iter().zip(row.grid(areas.len() as i32, 1)).enumerate()
    {
        brush.panel(cell.inset(2));
        let mut rest = cell.inset(7);
        // Stations are all alike, so each shows another of its rooms.
        let shown = places[nth % places.len()];
        let decor = Decor::of(site, &shown.id);
        let picture = rest.take_top(112);
        brush.interior(decor, picture, 96);
        let mut top = Rect { height: 30, ..picture };
        brush.nameplate(&scene.title(Thing::Sector, *area), &mut top, (INK, GOLD));
        rest.take_top(5);
        let columns = (places.len() as i32 + LINES - 1) / LINES;
        let lines = rest.take_top(LINES * LEADING).grid(columns.min(rest.width / 160), LINES);
        for (place, mut line) in places.iter().zip(lines) {
            let width = brush.small(&scene.title(Thing::Sector, place.id), line, BONE, Align::Left);
            if with_doors && site.door_sectors().any(|sector| sector == place.id) {
                line.take_left((width + 4).min(line.width - 20));
                brush.mark(Mark::SmallDoor, line.take_left(20));
            }
        }
    }
}
