//! `/prestige`: previews a restart of the raid career, and confirms it.

use turnstone_games::raid::base::{Base, Denial};
use turnstone_render::Lang;
use turnstone_render::raid::{Thing, difficulty_name, title_at};

use super::content::RaidContent;
use crate::chat::{Button, Screen, Style, Text};
use crate::game_api::MenuRequest;
use crate::i18n::t;
use crate::model::Tap;

/// Shows or confirms a prestige. The confirm button carries the prestige's number, so a second tap
/// does nothing.
pub fn menu(request: &MenuRequest<'_>, base: &mut Base, raids: &RaidContent) -> Option<Screen> {
    // Prestige is refused during a raid, whose clear would otherwise count for the new career.
    let (words, lang, is_raiding) = (request.words, request.lang, !request.running.is_empty());
    let mut text = Text::titled(t!(lang, "raid-prestige-title"));
    let to_base =
        |label, page| Button::new(t!(lang, label), Tap::Command(format!("raid base {page}")));
    let outcome = match *words {
        [] => Err(Denial::NotEarned),
        ["confirm", _] if is_raiding => Err(Denial::NotEarned),
        ["confirm", number] => base.prestige(number.parse().ok()?, &raids.rules),
        _ => return None,
    };
    match outcome {
        Ok(points) => text.line(t!(
            lang,
            "raid-prestige-done",
            number = base.prestiges,
            points = &points.to_string()
        )),
        Err(Denial::Stale) => text.line(t!(lang, "raid-prestige-stale")),
        Err(_) => {
            let confirm = preview(base, raids, &mut text, lang).filter(|_| !is_raiding);
            text.lines(is_raiding.then(|| t!(lang, "raid-prestige-busy")));
            return Some(Screen::new(text).row(confirm).row([to_base("raid-base", "overview")]));
        }
    };
    Some(Screen::new(text).row([to_base("raid-page-upgrades", "upgrades")]))
}

/// Writes the requirements to `text`, and returns the confirm button if they are all met.
fn preview(base: &Base, raids: &RaidContent, text: &mut Text, lang: Lang) -> Option<Button> {
    let prospect = base.prospect(&raids.rules);
    let mark = |met| if met { "✅" } else { "❌" };
    let (money, level, points) =
        (base.career.money, base.level(&raids.rules), prospect.points.to_string());
    text.line(t!(lang, "raid-prestige-offer", points = &points)).gap();
    for (key, has, needed) in [
        ("raid-prestige-money", money, prospect.money_needed),
        ("raid-prestige-level", level.into(), prospect.level_needed.into()),
    ] {
        text.line(t!(lang, key, mark = mark(has >= needed), has = has, needed = needed));
    }
    text.line(t!(lang, "raid-prestige-clears", mark = mark(prospect.still_to_clear.is_empty())));
    for left in prospect.still_to_clear.chunk_by(|a, b| a.0 == b.0) {
        let difficulties: Vec<_> = left.iter().map(|&(_, it)| difficulty_name(it, lang)).collect();
        text.line(format!(
            "• {}: {}",
            title_at(&raids.config.locations, Thing::Location, left[0].0, lang),
            difficulties.join(", ")
        ));
    }
    text.gap().line(t!(lang, "raid-prestige-terms"));
    let confirm = Tap::Menu(format!("prestige confirm {}", prospect.number));
    prospect.earned.then(|| {
        Button::new(t!(lang, "raid-prestige-confirm", points = &points), confirm)
            .styled(Style::Danger)
    })
}
