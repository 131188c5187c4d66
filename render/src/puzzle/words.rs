//! The puzzle as text.

use std::sync::LazyLock;

use turnstone_games::puzzle::{Choice, Grade, Move, PREVIEW, Rune, Twist, View};

use crate::duel::{rune_emoji, rune_letter, rune_name};
use crate::words::joined;
use crate::{Arg, Catalog, Lang, sources};

pub(crate) static CATALOG: LazyLock<Catalog> =
    LazyLock::new(|| Catalog::new("puzzle", sources![""]));

pub(super) fn say(lang: Lang, key: &str, args: &[(&str, Arg<'_>)]) -> String {
    CATALOG.get(lang, key, args)
}

pub(super) fn twist_name(twist: Twist, lang: Lang) -> String {
    say(lang, &format!("twist-{}", twist.name()), &[])
}

pub(super) fn twist_rule(view: &View, lang: Lang) -> String {
    let rune = view.scoring.rune.map(|rune| rune_name(rune, lang)).unwrap_or_default();
    say(lang, &format!("rule-{}", view.scoring.twist.name()), &[("rune", (&rune).into())])
}

pub fn headline(view: &View, lang: Lang) -> String {
    let key = if view.swaps_left() == 0 { "finished" } else { "progress" };
    let stars = "⭐".repeat(view.stars());
    let args = [
        ("score", view.score().into()),
        ("par", view.par.into()),
        ("left", view.swaps_left().into()),
        ("stars", (&stars).into()),
    ];
    say(lang, key, &args).trim_end().to_owned()
}

/// The twist, and then what the last swap did, or at the end the strip of all swaps.
pub fn story(view: &View, lang: Lang) -> Vec<String> {
    let twist = format!("{}: {}", twist_name(view.scoring.twist, lang), twist_rule(view, lang));
    let last = view.moves.last().map(|played| move_line(played, lang));
    let redealt = view.moves.last().filter(|played| played.redealt && view.swaps_left() > 0);
    let lines = [
        Some(twist).filter(|_| view.swaps_left() > 0),
        last,
        redealt.map(|_| say(lang, "redealt", &[])),
        (view.swaps_left() == 0).then(|| strip(view)),
        (view.swaps_left() == 0).then(|| verdict(view, lang)),
    ];
    lines.into_iter().flatten().collect()
}

fn verdict(view: &View, lang: Lang) -> String {
    match view.to_next_star() {
        Some(points) => {
            say(lang, "missed-star", &[("points", points.into()), ("stars", view.stars().into())])
        }
        None => say(lang, "made-par", &[]),
    }
}

/// One emoji for each swap, which tells how well it scored and nothing of the board.
pub fn strip(view: &View) -> String {
    let emoji = |grade| match grade {
        Grade::Small => "▫️",
        Grade::Fair => "🔹",
        Grade::Good => "🔶",
        Grade::Great => "💥",
    };
    view.grades().map(emoji).collect()
}

pub fn choice_label(choice: &Choice) -> String {
    format!("{} {}{}", choice.swap, rune_emoji(choice.rune), choice.runes)
}

pub fn alt_text(view: &View, lang: Lang) -> String {
    [headline(view, lang), text_board(view, lang)].join("\n")
}

/// The board for a monospace font, under the runes that will fall.
pub fn text_board(view: &View, lang: Lang) -> String {
    let row = |label: String, runes: &mut dyn Iterator<Item = Rune>| {
        runes.fold(label, |line, rune| format!("{line}  {}", rune_letter(rune, lang)))
    };
    let coming =
        (0..PREVIEW).rev().map(|nth| row("↓".into(), &mut view.coming.iter().map(|it| it[nth])));
    let board = (1..)
        .zip(view.rows)
        .map(|(number, it): (u8, _)| row(number.to_string(), &mut it.into_iter()));
    let lines = coming.chain(["   A  B  C  D  E  F".to_owned()]).chain(board);
    joined(lines, "\n")
}

/// What the letters of [`text_board`] stand for, and how far the twist has got.
pub fn text_lines(view: &View, lang: Lang) -> Vec<String> {
    let scoring = &view.scoring;
    let wild = (scoring.twist == Twist::Wilds).then_some(Rune::Wild);
    let legend = |rune| format!("{} {}", rune_letter(rune, lang), rune_name(rune, lang));
    let letters = joined(Rune::PLAIN.into_iter().chain(wild).map(legend), ", ");
    let missing = Rune::PLAIN.into_iter().zip(scoring.rainbow).filter(|(_, has)| !has);
    let state = match (scoring.twist, scoring.rune) {
        (Twist::Chain, Some(rune)) => Some(format!("{} ×{}", rune_name(rune, lang), scoring.chain)),
        (Twist::Gilded, _) => Some(joined(scoring.gilded().iter().map(ToString::to_string), ", ")),
        (Twist::Rainbow, _) => Some(joined(missing.map(|(rune, _)| rune_name(rune, lang)), ", ")),
        _ => None,
    };
    let key = format!("state-{}", scoring.twist.name());
    let state = state.map(|state| say(lang, &key, &[("state", (&state).into())]));
    [say(lang, "legend", &[("letters", (&letters).into())])].into_iter().chain(state).collect()
}

/// A finished try as text.
pub fn solution_lines(view: &View, lang: Lang) -> Vec<String> {
    let swaps = view.moves.iter().map(|played| format!("{} +{}", played.swap, played.points()));
    let title =
        say(lang, "solution-title", &[("twist", (&twist_name(view.scoring.twist, lang)).into())]);
    vec![title, joined(swaps, " · "), headline(view, lang)]
}

fn move_line(played: &Move, lang: Lang) -> String {
    let mut parts = Vec::new();
    for (depth, step) in played.steps.iter().enumerate() {
        let rune = rune_emoji(step.rune);
        let runes = match step.multiplier {
            1 => format!("{rune}{}", step.runes),
            times => format!("{rune}{} ×{times}", step.runes),
        };
        parts.push(if depth == 0 {
            runes
        } else {
            say(lang, "cascade", &[("runes", (&runes).into())])
        });
    }
    parts
        .extend((played.bonus > 0).then(|| say(lang, "bonus", &[("points", played.bonus.into())])));
    format!("{}: {} = +{}", played.swap, parts.join(", "), played.points())
}
