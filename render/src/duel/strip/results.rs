//! What a past move gave, as rows of a sign and a number.

use turnstone_games::Seat;
use turnstone_games::duel::{Event, Gravity, Rune, View};

use crate::Lang;
use crate::duel::recap::{ExtraTurn, Notice, Played};
use crate::duel::side::Side;
use crate::duel::sprites::SPRITES;
use crate::duel::story::Narrator;
use crate::duel::style::{ARCANE, ASH, EMBER, FONTS, GOLD, SIDES, WHITE};
use crate::duel::terms::{energy_amount, say};
use crate::paint::{Align, Canvas, Rect, Rgb, SpriteId};

pub(super) const ROW: i32 = 26;
const SIGN: i32 = 29;
/// The least width of a column of rows.
const COLUMN: i32 = 70;

pub(super) struct Row {
    sign: SpriteId,
    /// The number, if there is one.
    short: String,
    /// Shown in its place where there is room.
    long: String,
    colour: Rgb,
}

/// The most telling first, since the last may find no room.
pub(super) fn result_rows(played: &Played<'_>, view: &View, narrator: Narrator<'_>) -> Vec<Row> {
    let (signs, lang) = (&SPRITES.signs, narrator.lang);
    let total = |sums: &[(Seat, u32)]| sums.iter().map(|sum| sum.1).reduce(u32::saturating_add);
    let some = |amount: u32| Some(amount).filter(|&amount| amount > 0);
    let row = |sign, short: String, key, amount: u32, colour| {
        let long = say(lang, key, &[("amount", amount.into()), ("count", amount.into())]);
        Row { sign, short, long, colour }
    };
    let [attack, heal] = [Rune::Attack, Rune::Heal].map(|rune| SPRITES.rune(rune).icon);
    let word = |sign, key| Row::word(sign, say(lang, key, &[]), GOLD);

    let mut rows = Vec::new();
    rows.extend(
        some(played.cascades())
            .map(|n| row(signs.cascade, format!("×{n}"), "did-cascades", n, GOLD)),
    );
    rows.extend(total(&played.hits).map(|n| row(attack, n.to_string(), "did-damage", n, WHITE)));
    rows.extend(
        some(played.smote).map(|n| row(signs.smite, n.to_string(), "did-damage", n, ARCANE)),
    );
    rows.extend(some(played.burnt).map(|n| row(signs.burn, format!("−{n}"), "did-burn", n, EMBER)));
    rows.extend(played.blocked.then(|| word(signs.block, "did-block")));
    rows.extend(played.extra_turn.map(|extra| {
        let sign = if matches!(extra, ExtraTurn::Lucky) { signs.luck } else { signs.again };
        word(sign, "did-extra-turn")
    }));
    rows.extend(played.harms.iter().map(|&((target, skill), damage)| {
        let (name, colour) = ((narrator.name)(target), SIDES[Side::of(target, view) as usize]);
        let short = format!("−{damage}");
        Row { sign: SPRITES.skill(skill).icon, long: format!("{name} {short}"), short, colour }
    }));
    rows.extend(total(&played.heals).map(|n| row(heal, format!("+{n}"), "did-heal", n, WHITE)));
    rows.extend(played.gains().map(|(energy, amount)| Row {
        sign: SPRITES.rune(energy.rune()).icon,
        short: format!("+{amount}"),
        long: format!("+{}", energy_amount(Some(energy), amount, lang)),
        colour: WHITE,
    }));
    rows.extend(played.workings.iter().filter_map(|event| {
        let (sign, short) = working(event)?;
        let colour = match **event {
            Event::Drained { target, .. } => SIDES[Side::of(target, view) as usize],
            _ => GOLD,
        };
        Some(Row { sign, short, long: narrator.working(event, played.seat)?, colour })
    }));
    rows.extend(played.raged.then(|| word(signs.rage, "did-rage")));
    if rows.is_empty() && played.touched_runes() {
        rows.push(Row {
            short: "0".into(),
            ..Row::word(SPRITES.states.sigma, say(lang, "did-waste", &[]), ASH)
        });
    }
    rows
}

/// `None` for what the mages' cards show.
pub(super) fn notice_row(notice: &Notice, lang: Lang) -> Option<Row> {
    let word = |sign, key| Row::word(sign, say(lang, key, &[]), ARCANE);
    match *notice {
        Notice::Reshuffled => Some(word(SPRITES.signs.shuffle, "did-reshuffle")),
        Notice::GravityRestored => Some(word(SPRITES.signs.fall(Gravity::Down), "rule-down")),
        Notice::Fatigue { damage, .. } => Some(Row {
            sign: SPRITES.states.cooling,
            short: format!("−{damage}"),
            long: say(lang, "did-fatigue", &[("amount", damage.into())]),
            colour: EMBER,
        }),
        _ => None,
    }
}

/// In two columns if one is too short and `area` is wide enough.
pub(super) fn draw_rows(canvas: &mut Canvas<'_>, rows: &[Row], area: Rect) {
    let (font, height) = (&FONTS.small, area.height / ROW);
    let columns = if rows.len() as i32 > height && area.width >= 2 * COLUMN { 2 } else { 1 };
    for (row, mut place) in rows.iter().zip(area.grid(columns, height)) {
        canvas.blit(row.sign, place.take_left(SIGN));
        place.take_left(2);
        let mut texts = [&row.long, &row.short].into_iter();
        if let Some(text) = texts.find(|text| font.width(text) <= place.width) {
            canvas.write(text, place, font.style(row.colour, Align::Left));
        }
    }
}

impl Row {
    fn word(sign: SpriteId, long: String, colour: Rgb) -> Self {
        Self { sign, short: String::new(), long, colour }
    }
}

/// The sign and the number for what a skill did.
fn working(event: &Event) -> Option<(SpriteId, String)> {
    let (signs, states) = (&SPRITES.signs, &SPRITES.states);
    Some(match *event {
        Event::Locked { ref cells } => (signs.lock, format!("×{}", cells.len())),
        Event::Unlocked { ref cells } => (signs.lock, format!("−{}", cells.len())),
        Event::Converted { ref cells, rune } => {
            (SPRITES.rune(rune).icon, format!("×{}", cells.len()))
        }
        Event::GravityTurned { gravity, turns } => (signs.fall(gravity), turns.to_string()),
        Event::Drained { energy, amount, .. } => {
            (SPRITES.rune(energy.rune()).icon, format!("−{amount}"))
        }
        Event::Silenced { turns, .. } => (states.blocked, turns.to_string()),
        Event::Charmed { turns, .. } => (states.running, turns.to_string()),
        Event::Cleansed { .. } => (states.ready, String::new()),
        _ => return None,
    })
}
