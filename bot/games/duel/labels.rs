//! What the buttons of swaps and of ready skills say.

use turnstone_games::duel::{Action, Forecast, Line, Rune, SkillCard, Swap, View};
use turnstone_render::Lang;
use turnstone_render::duel::{charm_effect, move_label, rune_emoji, skill_title};

/// A button has room for this many types of rune, or this many cells.
const MOST_LISTED: usize = 3;

/// Such as `D5→ ⚔️3`.
pub fn swap_label(swap: Swap, lines: &[Line], lang: Lang) -> String {
    format!("{} {}", move_label(Action::Swap(swap), &[], lang), lines_text(lines)).trim_end().into()
}

/// Such as `✨ Blood Lance 💥11`.
pub fn cast_label(card: &SkillCard, view: &View, lang: Lang) -> String {
    let results = view.forecast(card.skill).into_iter().map(|result| result_text(result, lang));
    let parts = ["✨".to_owned(), skill_title(card.skill, lang)].into_iter().chain(results);
    Vec::from_iter(parts.chain(card.ends_turn.then(|| "🔚".to_owned()))).join(" ")
}

fn result_text(result: Forecast, lang: Lang) -> String {
    match result {
        Forecast::Damage(damage) => format!("💥{damage}"),
        Forecast::Heal(amount) => format!("💚+{amount}"),
        Forecast::Collect(runes) => counts_text(runes.into_iter()),
        Forecast::Lines(lines) => lines_text(&lines),
        Forecast::Convert(cells, rune) if cells.len() <= MOST_LISTED => {
            let cells: Vec<_> = cells.iter().map(ToString::to_string).collect();
            format!("{}={}", cells.join(","), rune_emoji(rune))
        }
        Forecast::Convert(cells, rune) => format!("+{}{}", cells.len(), rune_emoji(rune)),
        Forecast::Swap(swap, lines) => swap_label(swap, &lines, lang),
        Forecast::Lock(rune, count) => format!("🔒{}{count}", rune_emoji(rune)),
        Forecast::Steal(rune, amount) => format!("{}+{amount}", rune_emoji(rune)),
        Forecast::Silence(turns) => format!("🔇{turns}"),
        Forecast::Charm(charm) => {
            let effect = charm_effect(&charm, lang).unwrap_or_default();
            format!("🌀{} {effect}", charm.turns)
        }
        Forecast::ExtraTurn => "🔁".to_owned(),
    }
}

fn lines_text(lines: &[Line]) -> String {
    counts_text(lines.iter().map(|line| (line.rune, line.length)))
}

fn counts_text(counts: impl Iterator<Item = (Rune, u32)>) -> String {
    counts.take(MOST_LISTED).map(|(rune, count)| format!("{}{count}", rune_emoji(rune))).collect()
}
