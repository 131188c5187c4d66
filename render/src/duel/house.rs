//! A rival's house rules: their words, and the ribbon that shows them as they stand.

use turnstone_games::duel::{Area, Decree, HouseRule, Ruling, SIDE, Subject, View};

use super::describe::column_letter;
use super::sprites::SPRITES;
use super::style::{ARCANE, EMBER, FONTS, GOLD, IVORY, NIGHT};
use super::terms::{rune_name, say, say_if_known};
use crate::Lang;
use crate::paint::{Align, Canvas, Rect, Rgb, SpriteId};
use crate::words::capitalised;

const SIGN: i32 = 32;

/// What a rule does, in a sentence.
pub(super) fn rule_text(rule: &HouseRule, lang: Lang) -> String {
    let runes: Vec<_> = rule.runes.iter().map(|&rune| rune_name(rune, lang)).collect();
    let runes = runes.join(", ");
    let args = [("power", rule.power.into()), ("runes", (&runes).into())];
    say(lang, &format!("house-{}", rule.kind.name()), &args)
}

/// Such as "rows 3–4: you −20".
pub(super) fn decree_text(Decree { subject, ruling }: Decree, lang: Lang) -> String {
    let subject = match subject {
        Subject::Rune(rune) => rune_name(rune, lang),
        Subject::Three(rune) => format!("{} ×3", rune_name(rune, lang)),
        Subject::Area(area) => area_text(area, lang),
        Subject::Across => say(lang, "subject-across", &[]),
        Subject::Upright => say(lang, "subject-upright", &[]),
        Subject::Length(length) => say(lang, "subject-length", &[("length", length.into())]),
    };
    let ruling = match ruling {
        Ruling::Burn(amount) => say(lang, "ruling-burn", &[("amount", amount.into())]),
        Ruling::Smite(amount) => say(lang, "ruling-smite", &[("amount", amount.into())]),
        Ruling::ExtraTurn => say(lang, "did-extra-turn", &[]),
    };
    format!("{subject}: {ruling}")
}

pub(super) fn ruling_sign(ruling: Ruling) -> SpriteId {
    match ruling {
        Ruling::Burn(_) => SPRITES.signs.burn,
        Ruling::Smite(_) => SPRITES.signs.smite,
        Ruling::ExtraTurn => SPRITES.signs.again,
    }
}

/// One rule as it stands now.
pub(super) struct Plate {
    signs: Vec<SpriteId>,
    text: String,
    rim: Rgb,
}

/// A plate for each decree, and for each rule that never changes and has no plaque on the board.
pub(super) fn plates(view: &View, lang: Lang) -> Vec<Plate> {
    let decreed = view.decrees.iter().map(|&decree| {
        let mut signs = vec![ruling_sign(decree.ruling)];
        if let Subject::Rune(rune) | Subject::Three(rune) = decree.subject {
            signs.push(SPRITES.rune(rune).icon);
        }
        let rim = if matches!(decree.ruling, Ruling::Burn(_)) { EMBER } else { ARCANE };
        Plate { signs, text: decree_text(decree, lang), rim }
    });
    let rules = view.opponent().into_iter().flat_map(|opponent| &opponent.rival.house);
    let standing = rules.filter_map(|rule| {
        let key = format!("plate-{}", rule.kind.name());
        let text = say_if_known(lang, &key, &[("power", rule.power.into())])?;
        Some(Plate { signs: vec![SPRITES.signs.house], text, rim: GOLD })
    });
    decreed.chain(standing).collect()
}

pub(super) fn draw_plates(canvas: &mut Canvas<'_>, plates: &[Plate], ribbon: Rect) {
    let [_, medium, small] = &FONTS.serif;
    for (plate, place) in plates.iter().zip(ribbon.grid(plates.len() as i32, 1)) {
        let place = place.resized(place.width - 6, place.height - 4);
        canvas.rounded_box(place, NIGHT, plate.rim);
        let (text, signs) = (capitalised(&plate.text), SIGN * plate.signs.len() as i32);
        let font = small.or_larger([medium], &text, place.width - signs - 12);
        let width = (signs + 2 + font.width(&text)).min(place.width - 6);
        let mut row = place.resized(width, place.height);
        for &sign in &plate.signs {
            canvas.blit(sign, row.take_left(SIGN));
        }
        canvas.write(&text, row, font.style(IVORY, Align::Right));
    }
}

fn area_text(Area { top_left: from, bottom_right: to }: Area, lang: Lang) -> String {
    let (key, span) = if to.column() - from.column() == SIDE - 1 {
        ("subject-rows", format!("{}–{}", from.row() + 1, to.row() + 1))
    } else if to.row() - from.row() == SIDE - 1 {
        let [from, to] = [from, to].map(|cell| column_letter(cell.column()));
        ("subject-columns", format!("{from}–{to}"))
    } else {
        ("subject-corner", format!("{from}–{to}"))
    };
    say(lang, key, &[("span", (&span).into())])
}
