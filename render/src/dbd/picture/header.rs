//! What stands above the map: the counters, the four survivors, and the round's banner.

use turnstone_games::dbd::{Event, Guess, Hatch, Health, SurvivorCard, ZoneId};

use super::cast::Size;
use super::signs::Sign;
use super::sprites::{
    AMBER, ASH, BLOOD, BONE, BRASS, GREEN, INK, MOSS, RED, SLATE, SPRITES, STEEL, WHITE, WIDTH,
};
use super::{Brush, fitted_name};
use crate::dbd::words::terms::{health_key, heartbeat_key};
use crate::dbd::words::{Narrator, capitalised};
use crate::paint::{Align, Rect, Rgb};

const COUNTERS: Rect = Rect::new(8, 2, WIDTH - 16, 42);
const FIRST_CARD: Rect = Rect::new(3, 46, 177, 64);
const BANNER: Rect = Rect::new(3, 113, WIDTH - 6, 40);

#[derive(Clone, Copy)]
enum Tone {
    Calm,
    Light,
    Hope,
    Dread,
}

type Headline = (Sign, Tone, String);

pub(super) fn draw(brush: &mut Brush, narrator: &Narrator<'_>) {
    counters(brush, narrator);
    for (nth, survivor) in (0..).zip(&narrator.view.survivors) {
        card(brush, narrator, survivor, FIRST_CARD.shifted(nth * (FIRST_CARD.width + 2), 0));
    }
    banner(brush, narrator);
}

pub(super) fn health_colour(health: Health) -> Rgb {
    match health {
        Health::Healthy | Health::Escaped => GREEN,
        Health::Injured => AMBER,
        Health::Downed | Health::Carried | Health::Hooked => RED,
        Health::Dead => ASH,
    }
}

fn counters(brush: &mut Brush, narrator: &Narrator<'_>) {
    let view = narrator.view;
    let mut line = COUNTERS;
    for (sign, count, of) in [
        (Sign::Generator, view.generators_done.len(), view.generators_needed.into()),
        (Sign::Alive, narrator.alive(), view.survivors.len()),
    ] {
        brush.sign(sign, line.take_left(46));
        brush.number(&format!("{count}/{of}"), line.take_left(76), WHITE, Align::Left);
    }
    brush.heading(&narrator.count("round", view.round), COUNTERS, BONE, Align::Centre);

    let corner = Rect::new(WIDTH - 243, 3, 240, 40);
    if let Some(seconds) = view.collapse {
        let clock = format!("{}:{:02}", seconds / 60, seconds % 60);
        brush.rounded_box(corner, BLOOD, RED);
        brush.number(&narrator.count("collapse", &clock), corner, WHITE, Align::Centre);
    } else if let Some(you) = narrator.you() {
        let mut line = Rect { width: corner.width - 6, ..corner };
        let taken = brush.number(&you.bloodpoints.to_string(), line, ASH, Align::Right);
        line.take_left(line.width - taken - 36);
        brush.sign(Sign::Points, line.take_left(34));
    }
}

fn card(brush: &mut Brush, narrator: &Narrator<'_>, survivor: &SurvivorCard, area: Rect) {
    let SurvivorCard { seat, health, hook_stage, seconds_left, chased } = *survivor;
    let is_you = narrator.view.seat == Some(seat);
    brush.rounded_box(area, SLATE, if is_you { BONE } else { STEEL });
    if narrator.has_title(seat) {
        brush.canvas.title_frame(area);
    }
    let mut rest = area.inset(3);
    let portrait = rest.take_left(57);
    brush.face_in_fog(seat, Size::Medium, health == Health::Dead, portrait);

    let colour = health_colour(health);
    let mut line = Rect { height: 27, ..rest };
    if hook_stage > 0 && health.is_inside() {
        brush.small(&hook_stage.to_string(), line.take_right(15), WHITE, Align::Left);
        brush.sign(Sign::Hook, line.take_right(22).shifted(0, 2));
    }
    let name = if is_you { &narrator.word("you") } else { narrator.bare_name(seat) };
    let ink = if health == Health::Dead { ASH } else { WHITE };
    brush.small(&fitted_name(name, &SPRITES.fonts.small, line.width), line, ink, Align::Left);
    let line = Rect { y: rest.y + 28, height: 28, ..rest };
    let state = if chased { "health-chased" } else { health_key(health) };
    brush.small(&narrator.word(state), line, colour, Align::Left);
    if narrator.view.looks[seat.index()].is_ai {
        brush.sign(Sign::Robot, Rect::new(area.x + 3, area.y + 39, 22, 22));
    }

    if let Some(seconds) = seconds_left {
        let timer = Rect { height: 26, ..portrait };
        brush.rounded_box(timer, INK, colour);
        let text = Some(narrator.count("seconds", seconds));
        let text = text.filter(|text| SPRITES.fonts.small.width(text) <= timer.width - 8);
        brush.small(&text.unwrap_or_else(|| seconds.to_string()), timer, WHITE, Align::Centre);
    }
    brush.sign(health.into(), Rect::new(area.x + 31, area.y + 34, 28, 28));
}

fn banner(brush: &mut Brush, narrator: &Narrator<'_>) {
    let (sign, tone, text) = headline(narrator);
    let (fill, rim) = match tone {
        Tone::Calm => (INK, STEEL),
        Tone::Light => (BRASS, AMBER),
        Tone::Hope => (MOSS, GREEN),
        Tone::Dread => (BLOOD, RED),
    };
    brush.rounded_box(BANNER, fill, rim);
    let mut line = BANNER;
    brush.sign(sign, line.take_left(62));
    brush.heading(&text, line.take_left(line.width - 62), WHITE, Align::Centre);
    brush.sign(sign, line);
}

/// The viewer's own chase, the greatest news that still holds, or else what matters most for now.
fn headline(narrator: &Narrator<'_>) -> Headline {
    let view = narrator.view;
    if let Some(seconds) = view.killer_enters_in {
        return (Sign::Slash, Tone::Dread, narrator.count(&narrator.sided("enters"), seconds));
    }
    if let Some(exchange) = narrator.last_exchange().filter(|_| narrator.is_close_up()) {
        let tone = match (exchange.sum.guess, exchange.sum.after() == 0) {
            (Guess::Neither, false) => Tone::Calm,
            (_, is_hit)
                if narrator.is_killer() == (is_hit || exchange.sum.guess == Guess::Killer) =>
            {
                Tone::Hope
            }
            _ => Tone::Dread,
        };
        return (Sign::Slash, tone, narrator.exchange_headline(exchange));
    }
    if narrator.you().is_some_and(|you| you.chase.is_some()) {
        return (Sign::Slash, Tone::Dread, narrator.word("banner-chase"));
    }
    let recent = view.events.iter().filter(|noticed| narrator.is_news(noticed));
    let news = recent.filter_map(|noticed| news(narrator, noticed.event));
    if let Some((_, headline)) = news.max_by_key(|&(weight, _)| weight) {
        return headline;
    }
    let knows_open_hatch =
        narrator.you().is_some_and(|you| you.zones.iter().any(|it| it.hatch == Some(Hatch::Open)));
    if let Some(level) = narrator.survivor().and_then(|me| me.heartbeat) {
        (level.into(), Tone::Dread, capitalised(&narrator.word(heartbeat_key(level))))
    } else if knows_open_hatch {
        (Sign::HatchOpen, Tone::Hope, narrator.word("banner-hatch"))
    } else if let Some(&gate) = view.open_gates.first() {
        gate_open(narrator, gate)
    } else if view.gates_powered {
        (Sign::Gate, Tone::Hope, narrator.word("banner-powered"))
    } else {
        let left = usize::from(view.generators_needed).saturating_sub(view.generators_done.len());
        (Sign::Generator, Tone::Calm, narrator.count("banner-left", left))
    }
}

fn gate_open(narrator: &Narrator<'_>, zone: ZoneId) -> Headline {
    (Sign::GateOpen, Tone::Hope, placed(narrator, "banner-gate", Event::GateOpened(zone), zone))
}

/// The public picture has no map, and names no place.
fn placed(narrator: &Narrator<'_>, key: &str, event: Event, zone: ZoneId) -> String {
    match narrator.you() {
        Some(_) => narrator.say(key, &[("name", (&narrator.place(zone)).into())]),
        None => narrator.placeless(event),
    }
}

fn news(narrator: &Narrator<'_>, event: Event) -> Option<(u8, Headline)> {
    let view = narrator.view;
    let since_opening = view.events.iter().rev().take_while(|it| it.event != Event::HatchOpened);
    let hatch_was_closed = since_opening.map(|it| it.event).any(|it| it == Event::HatchClosed);
    let (weight, sign, tone, text) = match event {
        Event::GeneratorDone(zone) => {
            (1, Sign::Generator, Tone::Light, placed(narrator, "banner-generator", event, zone))
        }
        Event::Hooked { survivor, .. } if view.card(survivor).health == Health::Hooked => {
            (2, Sign::Hook, Tone::Dread, narrator.about("banner-hooked", survivor))
        }
        Event::Died(seat, _) => (2, Sign::Dead, Tone::Dread, narrator.about("banner-died", seat)),
        Event::Escaped(seat) => {
            (2, Sign::Escaped, Tone::Hope, narrator.about("banner-escaped", seat))
        }
        Event::GatesPowered => (3, Sign::Gate, Tone::Hope, narrator.word("banner-powered")),
        Event::HatchOpened if !hatch_was_closed => {
            (3, Sign::HatchOpen, Tone::Hope, narrator.word("banner-hatch"))
        }
        Event::GateOpened(zone) => return Some((4, gate_open(narrator, zone))),
        _ => return None,
    };
    Some((weight, (sign, tone, text)))
}
