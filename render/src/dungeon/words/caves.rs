//! Regions, hazards and events, with the content's own numbers.

use turnstone_games::Id;
use turnstone_games::dungeon::{Choice, Consequence, Content, Hazard, Prize};

use super::gear::{boosts_text, signed};
use super::terms::{title, words_for};
use super::{effect_name, fill, listed, say, spaced, word};
use crate::Lang;
use crate::words::capitalised;

pub(in crate::dungeon) fn region_name(id: Id, lang: Lang) -> String {
    title("region", id, lang)
}

pub(super) fn prize_name(prize: Option<Prize>, lang: Lang) -> String {
    word(lang, &format!("prize-{}", prize.map_or("none", Prize::name)))
}

pub(in crate::dungeon) fn hazard_name(id: Id, lang: Lang) -> String {
    title("hazard", id, lang)
}

/// Such as "Hot coals: 7 damage a turn, burning."
pub(super) fn hazard_text(hazard: Hazard, level: u32, lang: Lang) -> String {
    let damage = Some(hazard.damage.at(level)).filter(|&damage| damage > 0);
    let damage = damage.map(|damage| fill(lang, "damage-a-turn", damage));
    let effect = hazard.inflicts.map(|it| effect_name(it.effect, lang).to_lowercase());
    let harm = listed(damage.into_iter().chain(effect));
    let harm = if harm.is_empty() { word(lang, "nothing") } else { harm };
    format!("{}: {harm}.", hazard_name(hazard.id, lang))
}

pub(super) fn event_name(id: Id, lang: Lang) -> String {
    title("event", id, lang)
}

/// What the party sees there. An event that an operator added has no such words.
pub(super) fn event_scene(id: Id, lang: Lang) -> Option<String> {
    words_for("scene", id, lang)
}

pub(super) fn choice_name(choice: &Choice, lang: Lang) -> String {
    title("choice", choice.id, lang)
}

/// What it surely brings, and then the odds and stakes of its gamble.
pub(super) fn choice_text(choice: &Choice, content: &Content, depth: u32, lang: Lang) -> String {
    let text = |consequences: &[Consequence]| consequences_text(consequences, content, depth, lang);
    let sure = (!choice.gives.is_empty() || choice.gamble.is_none())
        .then(|| capitalised(&text(&choice.gives)) + ".");
    let gamble = choice.gamble.as_ref().map(|gamble| {
        let (win, lose) = (text(&gamble.win), text(&gamble.lose));
        let args = [("n", gamble.chance.into()), ("win", (&win).into()), ("lose", (&lose).into())];
        say(lang, "gamble", &args)
    });
    spaced([sure, gamble])
}

/// With no capital. What lasts for the run comes last.
pub(super) fn consequences_text<'a>(
    consequences: impl IntoIterator<Item = &'a Consequence>,
    content: &Content,
    depth: u32,
    lang: Lang,
) -> String {
    let (mut parts, mut lasting) = (Vec::new(), Vec::new());
    for consequence in consequences {
        let either = |amount: i32, gain, loss| {
            fill(lang, if amount < 0 { loss } else { gain }, amount.unsigned_abs())
        };
        parts.push(match *consequence {
            Consequence::Gold(piles) => {
                let gold = i64::from(content.gold_in(piles.unsigned_abs(), depth));
                fill(lang, "brings-gold", &signed(gold * i64::from(piles.signum())))
            }
            Consequence::Health(percent) => either(percent, "brings-healing", "brings-wound"),
            Consequence::Supplies(count) => either(count, "brings-supplies", "takes-supplies"),
            Consequence::Days(days) => either(days, "takes-days", "brings-days"),
            Consequence::Experience(percent) => fill(lang, "brings-experience", percent),
            Consequence::Artifact => word(lang, "brings-artifact"),
            Consequence::Sacrifice => word(lang, "takes-artifact"),
            Consequence::Lasting(ref boosts) => {
                lasting.push(boosts_text(boosts, lang));
                continue;
            }
        });
    }
    parts.extend((!lasting.is_empty()).then(|| fill(lang, "brings-lasting", &listed(lasting))));
    if parts.is_empty() { word(lang, "nothing") } else { listed(parts) }
}
