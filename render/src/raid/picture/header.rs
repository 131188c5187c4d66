//! The figures that are always shown, and under them what matters most right now.

use std::cmp::Reverse;

use turnstone_games::bestiary::Rank;
use turnstone_games::raid::{Forecast, Intent, Mode, Outlook, Pack, Twist, View, Wave};

use super::Scene;
use super::brush::{
    ASH, BLOOD, BONE, BRASS, Brush, FONTS, GOLD, GREEN, MOSS, PLUM, RED, SKY, SLATE, STEEL, WHITE,
    figure,
};
use super::marks::Mark;
use crate::name::fitted_name;
use crate::paint::{Align, Rect, Rgb};
use crate::raid::words::terms::{bonus_name, pack_letter};
use crate::raid::{Thing, difficulty_name};
use crate::words::joined;

const STRIP_HEIGHT: i32 = 38;
/// More would leave the map too little room. What is left out has its mark on the map.
const MOST_STRIPS: usize = 2;

struct Notice {
    mark: Mark,
    text: String,
    /// The fill and the rim.
    colours: (Rgb, Rgb),
}

const DANGER: (Rgb, Rgb) = (BLOOD, RED);
const URGENT: (Rgb, Rgb) = (BRASS, GOLD);
const SPECIAL: (Rgb, Rgb) = (PLUM, SKY);
const CALM: (Rgb, Rgb) = (SLATE, STEEL);

/// Takes the room that it needs off the top of `page`.
pub(super) fn draw(brush: &mut Brush, scene: &Scene<'_>, page: &mut Rect) {
    let line = |page: &mut Rect| page.take_top(40).resized(704, 40);
    whereabouts(brush, scene, line(page).shifted(0, 2));
    counters(brush, scene.view, line(page));

    let view = scene.view;
    let has_bar =
        |pack: &&Pack| view.creature(pack).rank != Rank::Common || view.creature(pack).pinata;
    let boss = view.packs.iter().filter(has_bar).max_by_key(|pack| pack.health);
    let mut strip = || page.take_top(STRIP_HEIGHT).inset(2);
    if let Some(boss) = boss {
        boss_health(brush, scene, boss, strip());
    }
    let mut notices = notices(brush, scene);
    if boss.is_none() && notices.is_empty() {
        notices.push(head_count(brush, view));
    }
    for Notice { mark, text, colours } in
        notices.iter().take(MOST_STRIPS - usize::from(boss.is_some()))
    {
        let mut strip = strip();
        brush.canvas.rounded_box(strip, colours.0, colours.1);
        brush.mark(*mark, strip.take_left(44));
        brush.mark(*mark, strip.take_right(44));
        brush.number(text, strip, WHITE, Align::Centre);
    }
}

fn whereabouts(brush: &mut Brush, scene: &Scene<'_>, mut line: Rect) {
    let view = scene.view;
    let place = line.take_left(220);
    brush.heading(&scene.title(Thing::Location, view.location().id), place, BONE, Align::Left);
    let difficulty = difficulty_name(view.config.difficulty, brush.lang);
    brush.stars(view.stars, line.take_right(102));
    line.take_right(6);
    brush.small(&difficulty, line.take_right(130), ASH, Align::Right);
    let wave = match (view.current, view.config.mode) {
        (Wave::Boss, Mode::Normal) => brush.word("boss"),
        (Wave::Break, _) => brush.word("break"),
        (_, Mode::Endless) => brush.count("wave-endless", view.wave),
        _ => brush.say("wave", &[("n", view.wave.into()), ("of", view.location().waves().into())]),
    };
    brush.heading(&wave, line, GOLD, Align::Centre);
}

fn counters(brush: &mut Brush, view: &View, mut line: Rect) {
    brush.counter(Mark::Kills, &figure(view.kills), line.take_left(124), WHITE);
    let colour = if view.lives == 0 { RED } else { WHITE };
    brush.counter(Mark::Life, &figure(view.lives), line.take_left(96), colour);
    // In rounds and in words, so that nobody takes it for the turn's clock.
    let glow = brush.count("glow-in", view.glow_in.min(99));
    let width = brush.small(&glow, line, ASH, Align::Right);
    line.take_right(width);
    brush.mark(Mark::Glow, line.take_right(38));
    line.take_right(10);
    let progress = format!("{}%", view.progress);
    brush.gauge(line.resized(line.width, 28), (view.progress.into(), 100), MOSS, &progress);
}

fn boss_health(brush: &mut Brush, scene: &Scene<'_>, boss: &Pack, strip: Rect) {
    let (left, whole) = (boss.health_left(), boss.health.saturating_mul(boss.size));
    brush.canvas.rounded_box(strip, SLATE, GOLD);
    brush.canvas.bar(strip.inset(4), left.into(), whole.into(), BLOOD);
    brush.canvas.bar(Rect { height: 3, ..strip.inset(4) }, left.into(), whole.into(), RED);
    let mut line = strip.inset(4);
    brush.letter(pack_letter(scene.view, boss.id), line.take_left(28));
    line = line.resized(line.width - 16, line.height);
    brush.number(
        &format!("{} / {}", figure(left), figure(whole)),
        line.take_right(220),
        WHITE,
        Align::Right,
    );
    brush.heading(&scene.title(Thing::Creature, boss.kind), line, WHITE, Align::Left);
}

/// The most pressing first.
fn notices(brush: &Brush, scene: &Scene<'_>) -> Vec<Notice> {
    let view = scene.view;
    let mut notices = Vec::new();
    let mut add = |mark, colours, text| notices.push(Notice { mark, text, colours });
    let sector_and_rounds = |key, sector, rounds: u32| {
        let sector = scene.title(Thing::Sector, sector);
        brush.say(key, &[("sector", (&sector).into()), ("n", rounds.into())])
    };

    let mut intents: Vec<_> = view.intents().collect();
    intents.sort_by_key(|(pack, _)| Reverse(pack.health));
    for (pack, intent) in intents {
        add(Mark::Warning, DANGER, telegraph(brush, scene, pack, intent));
    }
    if let Some(forecast) = &view.forecast {
        let (mark, colours, text) = outlook(brush, scene, forecast);
        add(mark, colours, text);
    }
    if let Wave::Train { boarding, rounds } = view.current {
        add(Mark::Gone, URGENT, sector_and_rounds("train", boarding, rounds));
    }
    let falls = view.ground.sectors.iter().filter_map(|sector| Some((sector.id, sector.fall?)));
    // The map marks a fall too, and at a break it needs the room.
    let falls = falls.filter(|_| view.forecast.is_none());
    if let Some((sector, fall)) = falls.min_by_key(|(_, fall)| (fall.rounds, !fall.collapse)) {
        let key = if fall.collapse { "collapse" } else { "plaster" };
        add(Mark::Rocks, DANGER, sector_and_rounds(key, sector, fall.rounds));
    }
    if view.frenzy > 0 {
        add(Mark::Blast, DANGER, brush.count("frenzy", view.frenzy));
    }
    if let Wave::Bonus(bonus) = view.current {
        let name = bonus_name(bonus, brush.lang);
        add(Mark::Star, SPECIAL, brush.say("bonus", &[("name", (&name).into())]));
    } else if view.polluted && view.forecast.is_none() {
        add(Mark::Muck, (MOSS, GREEN), brush.word("polluted"));
    }
    notices
}

/// What the coming stretch would cost, in a colour and with a mark that say how bad that is.
fn outlook(brush: &Brush, scene: &Scene<'_>, forecast: &Forecast) -> (Mark, (Rgb, Rgb), String) {
    let (Some(waves), Some(outlook)) = (&forecast.waves, forecast.outlook) else {
        let boss = scene.title(Thing::Creature, scene.view.location().boss);
        return (Mark::Warning, SPECIAL, brush.say("boss-next", &[("name", (&boss).into())]));
    };
    let [loss, health] = [outlook.loss, outlook.health].map(figure);
    let args = [
        ("first", (*waves.start()).into()),
        ("last", (*waves.end()).into()),
        ("loss", (&loss).into()),
        ("health", (&health).into()),
    ];
    let (mark, colours) = match outlook {
        Outlook { deadly: true, .. } => (Mark::Kills, DANGER),
        Outlook { loss, health, .. } if loss > health / 3 => (Mark::Warning, URGENT),
        _ => (Mark::Horde, CALM),
    };
    let key = if outlook.loss >= outlook.health { "outlook-fatal" } else { "outlook" };
    (mark, colours, brush.say(key, &args))
}

fn head_count(brush: &Brush, view: &View) -> Notice {
    let seen = view.packs.iter().fold(0_u32, |sum, pack| sum.saturating_add(pack.count));
    let (mark, text) = match (seen, view.unseen) {
        (0, 0) => (Mark::Ready, brush.word("all-clear")),
        (_, 0) => (Mark::Horde, brush.count("zombies", seen)),
        (0, unseen) => (Mark::Eyes, brush.count("only-lurkers", unseen)),
        (_, unseen) => {
            (Mark::Eyes, brush.say("lurkers", &[("n", seen.into()), ("unseen", unseen.into())]))
        }
    };
    Notice { mark, text, colours: CALM }
}

/// Who does what, to whom or where, and what comes of it.
fn telegraph(brush: &Brush, scene: &Scene<'_>, pack: &Pack, intent: &Intent) -> String {
    let aim = match (intent.victim, intent.sectors.as_slice()) {
        (Some(seat), _) => Some(fitted_name(scene.name(seat), &FONTS.small, 130)),
        (None, &[sector]) => Some(scene.title(Thing::Sector, sector)),
        _ => None,
    };
    let damage = intent.special.damage;
    let harm = (damage > 0).then(|| brush.count("harm", damage));
    let twist = intent.special.twist.map(|twist| {
        brush.word(match twist {
            Twist::Wither => "twist-wither",
            Twist::Ignite(_) => "twist-ignite",
            Twist::Leap => "twist-leap",
            Twist::Pull => "twist-pull",
            Twist::Vanish(_) => "twist-vanish",
            Twist::Mirror(_) => "twist-mirror",
            Twist::Mend(_) => "twist-mend",
            Twist::Summon(_) => "twist-summon",
        })
    });
    let special = scene.title(Thing::Special, intent.special.name);
    let what = format!("{}: {special}", pack_letter(scene.view, pack.id));
    joined([Some(what), aim, harm, twist], " · ")
}
