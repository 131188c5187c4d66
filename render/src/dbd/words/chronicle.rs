//! A finished trial in words, with nothing left out.

use turnstone_games::Seat;
use turnstone_games::dbd::{Figure, Hindsight, Unfogged, View};

use super::terms::health_key;
use super::{Narrator, perk_name};
use crate::{Lang, Name};

/// Each player's perks. Then, for each round, where everyone was and what they chose, every public
/// event, and every event that one player noticed, as it was told to them. Then the verdict.
pub fn chronicle(trial: &Hindsight, names: &[Name], lang: Lang) -> Vec<String> {
    // The names are those of the end, when they are no secret.
    let narrator = Narrator::for_text(&trial.end, names, lang, Narrator::FULL_NAME);
    let mut lines = Vec::new();
    for row in trial.end.result.iter().flat_map(|result| &result.rows) {
        let perks: Vec<_> = row.perks.iter().map(|&perk| perk_name(perk, lang)).collect();
        lines.push(format!("{}: {}", narrator.name(row.seat), perks.join(", ")));
    }
    for round in &trial.rounds {
        let number = round.board.round;
        lines.extend([String::new(), narrator.count("round", number)]);
        lines.extend(round.figures.iter().filter_map(|it| doings(trial, round, it, &narrator)));
        for told in trial.events.iter().filter(|told| told.round == number) {
            let view = View { seat: told.witness, ..trial.end.clone() };
            let listener = Narrator::for_text(&view, names, lang, Narrator::FULL_NAME);
            let sentence = listener.sentence(told.event);
            lines.push(match told.witness {
                Some(seat) => format!("  → {}: {sentence}", narrator.name(seat)),
                None => format!("  ★ {sentence}"),
            });
        }
    }
    lines.push(String::new());
    lines.extend(trial.end.result.iter().map(|result| narrator.verdict(result.verdict)));
    lines.push(narrator.toll());
    lines
}

/// `None` for a survivor who is dead or gone.
fn doings(
    trial: &Hindsight,
    round: &Unfogged,
    of: &Figure,
    narrator: &Narrator<'_>,
) -> Option<String> {
    let card = round.board.survivors.iter().find(|card| card.seat == of.seat);
    if card.is_some_and(|card| !card.health.is_inside()) {
        return None;
    }
    let label = |action| narrator.label(action);
    let is_theirs = |number, seat: Seat| number == round.board.round && seat == of.seat;
    let asides = trial.asides.iter().filter(|(number, seat, _)| is_theirs(*number, *seat));
    let parts = [
        Some(card.map_or_else(
            || narrator.word("role-killer"),
            |it| narrator.word(health_key(it.health)),
        )),
        of.zone.map(|zone| narrator.at(zone)),
        of.hidden.then(|| narrator.word("hidden")),
        of.gap.map(|gap| narrator.count("gap", gap)),
        of.doing.map(label),
    ];
    let parts: Vec<_> = parts.into_iter().flatten().chain(asides.map(|it| label(it.2))).collect();
    Some(format!("  {} — {}", narrator.name(of.seat), parts.join(" · ")))
}
