//! A finished trial as an animation, with everyone on the map and their orders below it.

use turnstone_games::dbd::{Figure, Hindsight, KILLER, Unfogged};

use super::cast::{Cast, Size};
use super::grid::{along, cell, crossroads, roads};
use super::header::{self, health_colour};
use super::marks::{Mark, SLOTS};
use super::panel::PANEL;
use super::place::{Label, draw_place};
use super::signs::Sign;
use super::sprites::{AMBER, ASH, BONE, Fog, RED, SLATE, SPRITES, STEEL, WHITE};
use super::{Brush, fitted_name, paint, point};
use crate::dbd::words::terms::health_key;
use crate::dbd::words::{Narrator, capitalised};
use crate::paint::{Align, Canvas, Rect, Rgb, animate};
use crate::{Lang, Name};

/// In hundredths of a second.
const ROUND_TIME: u16 = 200;
const NAME_WIDTH: i32 = 136;

/// A 720×960 GIF of under 8 MB: each round with no fog, and then the result card.
pub fn replay(trial: &Hindsight, names: &[Name], lang: Lang) -> Vec<u8> {
    animate(trial.rounds.len() + 1, ROUND_TIME, |moment| match trial.rounds.get(moment) {
        Some(round) => paint_round(trial, round, names, lang),
        None => paint(&trial.end, names, lang),
    })
}

fn paint_round(trial: &Hindsight, round: &Unfogged, names: &[Name], lang: Lang) -> Canvas<'static> {
    // The names are those of the end, when they are no secret.
    let mut narrator = Narrator::for_picture(&trial.end, names, lang, &SPRITES.fonts.small);
    narrator.view = &round.board;
    let mut brush = Brush::new();
    brush.cast = Cast::of(&trial.end);
    map(&mut brush, &narrator, round);
    header::draw(&mut brush, &narrator);
    let is_chase = round.figures.iter().any(|figure| figure.gap.is_some());
    brush.rounded_box(PANEL, SLATE, if is_chase { RED } else { STEEL });
    for (figure, line) in round.figures.iter().zip(PANEL.inset(4).grid(1, 5)) {
        orders(&mut brush, &narrator, figure, line);
    }
    brush.canvas
}

fn map(brush: &mut Brush, narrator: &Narrator<'_>, round: &Unfogged) {
    let view = narrator.view;
    let killer_at = round.figures[KILLER.index()].zone;
    roads(brush, view);
    if let Some(zone) = killer_at {
        brush.sign(Sign::StainPool, crossroads(view.map.zone(zone)).shifted(0, 4));
    }
    let present = |id| round.figures.iter().filter(move |figure| figure.zone == Some(id));
    for (id, zone) in view.map.ids().zip(&round.zones) {
        let fog = if present(id).next().is_some() { Fog::Clear } else { Fog::Remembered };
        draw_place(brush, narrator, id, zone, fog, Label::Known);
    }
    if let Some((zone, facing)) = killer_at.zip(round.facing) {
        along(brush, view, &SPRITES.stain, zone, facing);
    }
    for id in view.map.ids() {
        let corner = cell(view.map.zone(id));
        for (&Figure { seat, .. }, (x, y)) in present(id).zip(SLOTS) {
            let health = (seat != KILLER).then(|| view.card(seat).health);
            let helpless = health.filter(|health| health.needs_help());
            let mark = helpless.map_or(Mark::Seen(seat), |health| Mark::Helpless(seat, health));
            brush.mark(mark, point(corner.x + x, corner.y + y));
        }
    }
}

fn orders(brush: &mut Brush, narrator: &Narrator<'_>, figure: &Figure, mut line: Rect) {
    brush.face_in_fog(figure.seat, Size::Token, figure.zone.is_none(), line.take_left(52));
    let name = fitted_name(narrator.name(figure.seat), &SPRITES.fonts.small, NAME_WIDTH);
    let colour = if figure.seat == KILLER { RED } else { WHITE };
    brush.small(&name, line.take_left(NAME_WIDTH + 12), colour, Align::Left);

    let (mut parts, colour) = doings(narrator, figure);
    while parts.len() > 1 && SPRITES.fonts.small.width(&parts.join(" · ")) > line.width {
        parts.pop();
    }
    brush.small(&capitalised(&parts.join(" · ")), line, colour, Align::Left);
}

/// The most telling first.
fn doings(narrator: &Narrator<'_>, figure: &Figure) -> (Vec<String>, Rgb) {
    let health = (figure.seat != KILLER).then(|| narrator.view.card(figure.seat).health);
    let plight = health.filter(|health| !health.is_standing());
    let order = figure.doing.filter(|_| plight.is_none_or(|health| health.is_inside()));
    let check = |passed| if passed { "replay-check-passed" } else { "replay-check-failed" };
    let parts = [
        plight.map(|health| narrator.word(health_key(health))),
        order.map(|action| narrator.label(action)),
        figure.gap.map(|gap| narrator.count("gap", gap)),
        figure.passed_check.map(|passed| narrator.word(check(passed))),
        (figure.hidden && plight.is_none()).then(|| narrator.word("hidden")),
    ];
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    match plight {
        _ if parts.is_empty() => (vec![narrator.word("replay-idle")], ASH),
        Some(health) => (parts, health_colour(health)),
        None => (parts, if figure.gap.is_some() { AMBER } else { BONE }),
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use turnstone_games::dbd::{Action, Config, Order, Trial, ZoneId};
    use turnstone_games::{Game, Level, Rng, Status, Viewer};

    use super::*;
    use crate::paint::screens;

    fn hindsight(seed: u64) -> Hindsight {
        let start = Trial::start(Config::default(), 5, seed).unwrap();
        let (mut trial, mut rng, mut actions) = (start.clone(), Rng::seed_from_u64(seed), vec![]);
        while let Status::Waiting(prompt) = trial.status() {
            let seat = prompt.seats[0];
            let view = trial.view(Viewer::Seat(seat));
            let action = Trial::ai(&view, &trial.legal(seat), Level::Normal, &mut rng);
            trial.act(seat, &action).unwrap();
            actions.push((seat, action));
        }
        start.hindsight(&actions).unwrap()
    }

    fn names() -> [Name; 5] {
        ["Grim", "Ann", "Bob", "Вера", "Kit"].map(|it| Name::new(it, it))
    }

    #[test]
    fn every_round_has_a_frame_that_holds_its_words() {
        for (seed, &lang) in (0..).zip(Lang::BUILT_IN) {
            let trial = hindsight(seed);
            for round in &trial.rounds {
                assert_eq!(paint_round(&trial, round, &names(), lang).cut, [""; 0]);
            }
            assert_eq!(screens(&replay(&trial, &names(), lang)).len(), trial.rounds.len() + 1);
        }
    }

    #[test]
    fn each_players_place_and_order_show() {
        let trial = hindsight(0);
        let all_inside = |round: &&Unfogged| round.figures.iter().all(|it| it.zone.is_some());
        let round = trial.rounds.iter().find(all_inside).unwrap();
        let picture = |round| paint_round(&trial, round, &names(), Lang::En).png();
        let changes: [fn(&mut Figure); 2] = [
            |it| it.zone = it.zone.map(|zone| ZoneId(u8::from(zone.0 == 0))),
            |it| it.doing = Some(Action::Order(Order::Sabotage(ZoneId(0)))),
        ];
        let changed = |(seat, change): (usize, fn(&mut Figure))| {
            let mut other = round.clone();
            change(&mut other.figures[seat]);
            other
        };
        let others: Vec<_> =
            (0..5).flat_map(|seat| changes.map(|it| (seat, it))).map(changed).collect();
        assert!(others.iter().all(|other| picture(other) != picture(round)));
    }
}
