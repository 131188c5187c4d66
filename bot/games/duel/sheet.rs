//! `/duel train` and `/duel prestige`: the mage's character sheet.

use turnstone_games::duel::{Career, Stat};
use turnstone_render::Name;
use turnstone_render::duel::{denial_text, mage_picture, sheet_lines, stat_name};

use super::content;
use super::tree::outcome;
use crate::chat::{Button, Menu, Screen, Style, Text};
use crate::game_api::{Card, CardPicture, MenuRequest, menu_button};
use crate::i18n::t;
use crate::model::Tap;

/// Shows the training card. `words` are empty, a stat to offer, or a stat and the rank of it to
/// buy.
pub fn train(
    &MenuRequest { words, alias, lang, .. }: &MenuRequest<'_>,
    career: &mut Career,
) -> Option<Card> {
    let rules = content::current();
    let mut text = Text::titled(t!(lang, "duel-train-title"));
    let mut picked = None;
    match *words {
        [] => {}
        [stat] => {
            let stat = Stat::named(stat)?;
            let lesson = career.lesson(stat, &rules);
            match lesson.map(|it| career.clone().train(stat, it.rank, &rules)) {
                Some(denied @ Err(_)) => _ = text.line(outcome(denied, "duel-trained", lang)),
                _ => picked = Some(stat),
            }
        }
        [stat, rank] => {
            let trained = career.train(Stat::named(stat)?, rank.parse().ok()?, &rules);
            text.line(outcome(trained, "duel-trained", lang));
        }
        _ => return None,
    }
    text.line(t!(lang, "duel-train-how", gold = career.gold));

    let lesson = |&stat: &Stat| {
        let lesson = career.lesson(stat, &rules)?;
        let label = format!("{} 🪙{}", stat_name(stat, lang), lesson.gold);
        let style = if lesson.gold <= career.gold { Style::Primary } else { Style::Plain };
        Some(menu_button(label, format!("duel train {}", stat.name())).styled(style))
    };
    let purchase = picked.and_then(|stat| {
        let lesson = career.lesson(stat, &rules)?;
        let label = t!(lang, "duel-train-stat", stat = &stat_name(stat, lang), gold = lesson.gold);
        Some(menu_button(label, format!("duel train {} {}", stat.name(), lesson.rank)))
    });
    let lessons = Stat::ALL.iter().filter_map(lesson);
    let screen = Screen::new(text)
        .menu(&Menu::new(t!(lang, "menu-pick")), 3, lessons)
        .row([
            menu_button(t!(lang, "duel-tree"), "duel tree"),
            menu_button(t!(lang, "duel-ladder"), "duel ladder"),
            Button::new(t!(lang, "duel-prestige"), Tap::Command("duel prestige".into())),
        ])
        .offer(purchase);
    let name = Name::new(alias, t!(lang, "duel-mage"));
    let (words, career) = (sheet_lines(career, &rules, lang), career.clone());
    let draw = Box::new(move || mage_picture(&career, &rules, &name, lang));
    Some(Card { screen, art: Some(CardPicture { draw, words }) })
}

/// Shows or confirms a prestige. The confirm button names the rank, so a second tap does nothing.
pub fn prestige(request: &MenuRequest<'_>, career: &mut Career) -> Option<Screen> {
    let &MenuRequest { words, running, lang, .. } = request;
    let mut screen = Screen::new(Text::titled(t!(lang, "duel-prestige")));
    let (rank, rules) = (career.prestige.saturating_add(1), content::current());
    let denial = career.clone().take_prestige(rank, &rules).err();
    // Refuse during a duel, whose rewards would otherwise go to the reset mage.
    if denial.is_none() && !running.is_empty() {
        screen.text.line(t!(lang, "duel-prestige-busy"));
        return Some(screen);
    }
    match *words {
        [] => screen.text.line(t!(lang, "duel-prestige-terms", rank = rank)),
        ["confirm", rank] => {
            screen.text.line(outcome(
                career.take_prestige(rank.parse().ok()?, &rules),
                "duel-prestige-done",
                lang,
            ));
            return Some(screen);
        }
        _ => return None,
    };
    if let Some(denial) = denial {
        screen.text.line(denial_text(denial, lang));
        return Some(screen);
    }
    let confirm =
        menu_button(t!(lang, "duel-prestige-confirm"), format!("duel prestige confirm {rank}"));
    Some(screen.row([confirm.styled(Style::Danger)]))
}
