//! `/duel tree`: unlocking, upgrading and equipping skills.

use turnstone_games::duel::{Career, Class, Denial, Skill, SkillCard};
use turnstone_render::Lang;
use turnstone_render::duel::{
    class_name, denial_text, skill_effect, skill_facts, skill_title, tree_lines, tree_picture,
};

use super::content;
use crate::chat::{Button, Screen, Style, Text};
use crate::game_api::{Card, CardPicture, MenuRequest};
use crate::i18n::t;
use crate::model::Tap;

/// Shows the skill tree. `words` are `class N`, `reset`, or a skill and an optional operation.
pub fn menu(
    &MenuRequest { words, lang, .. }: &MenuRequest<'_>,
    career: &mut Career,
) -> Option<Card> {
    let rules = content::current();
    let mut text = Text::titled(t!(lang, "duel-tree-title"));
    let (class, selected) = match *words {
        [] => (Class::ALL[0], None),
        ["class", number] => (*Class::ALL.get(number.parse::<usize>().ok()?)?, None),
        ["reset"] => {
            text.line(t!(lang, "duel-reset-question", gold = career.reset_price(&rules)));
            let confirm = button(t!(lang, "duel-reset"), "reset confirm").styled(Style::Danger);
            let screen = Screen::new(text).row([confirm, button(t!(lang, "duel-back"), "")]);
            return Some(card(screen, career, Class::ALL[0], None, lang));
        }
        ["reset", "confirm"] => {
            text.line(outcome(career.reset_tree(&rules), "duel-reset-done", lang));
            (Class::ALL[0], None)
        }
        [skill, ref operation @ ..] => {
            let skill = Skill::named(skill)?;
            if !operation.is_empty() {
                text.line(change(career, skill, operation, lang)?);
            }
            (rules.card(skill, 1)?.class, Some(skill))
        }
    };
    let screen = match selected {
        Some(skill) => skill_page(text, career, skill, lang)?,
        None => class_page(text, career, class, lang),
    };
    Some(card(screen, career, class, selected, lang))
}

fn card(
    screen: Screen,
    career: &Career,
    class: Class,
    selected: Option<Skill>,
    lang: Lang,
) -> Card {
    let rules = content::current();
    let (words, career) = (tree_lines(career, &rules, class, lang), career.clone());
    let draw = Box::new(move || tree_picture(&career, &rules, class, selected, lang));
    Card { screen, art: Some(CardPicture { draw, words }) }
}

/// Applies an operation to a skill, and returns the outcome's text. `None` if it is malformed.
fn change(career: &mut Career, skill: Skill, operation: &[&str], lang: Lang) -> Option<String> {
    let rules = content::current();
    let (result, done) = match *operation {
        ["learn", rank] => (career.learn(skill, rank.parse().ok()?, &rules), "duel-learnt"),
        ["equip"] => (career.equip(skill, &rules), "duel-equipped"),
        ["for", old] => (career.replace(Skill::named(old)?, skill, &rules), "duel-equipped"),
        ["unequip"] => (career.unequip(skill, &rules), "duel-unequipped"),
        _ => return None,
    };
    Some(outcome(result, done, lang))
}

pub fn outcome(result: Result<(), Denial>, done: &str, lang: Lang) -> String {
    match result {
        Ok(()) => format!("✅ {}", t!(lang, done)),
        Err(denial) => format!("❌ {}", denial_text(denial, lang)),
    }
}

fn class_page(mut text: Text, career: &Career, class: Class, lang: Lang) -> Screen {
    let rules = content::current();
    text.line(t!(lang, "duel-tree-how", mastery = career.mastery(&rules)));
    let loadout = career.loadout(&rules);
    let open = |SkillCard { skill, .. }| {
        let mark = match (career.rank(skill, &rules), career.next_rank(skill, &rules)) {
            _ if loadout.contains(&skill) => "✓ ",
            (0, Ok(_)) => "🔓 ",
            (0, Err(Denial::Requires(_))) => "🔒 ",
            _ => "",
        };
        button(format!("{mark}{}", skill_title(skill, lang)), skill.name())
    };
    // As in the picture, a branch is a column.
    let mut cards = rules.tree();
    cards.sort_by_key(|card| (card.step, card.branch));
    let skills = cards.into_iter().filter(|card| card.class == class).map(open);
    let others = Class::ALL.iter().enumerate().filter(|(_, other)| **other != class);
    let classes = others
        .map(|(number, &other)| button(class_name(other, lang) + " ›", &format!("class {number}")));
    let tools = [
        // The row has no room for a fifth word.
        Button::new("🪜", Tap::Menu("duel ladder".into())),
        Button::new(t!(lang, "duel-train"), Tap::Menu("duel train".into())),
        button(t!(lang, "duel-reset"), "reset"),
    ];
    Screen::new(text).rows(3, skills).row(classes.chain(tools))
}

fn skill_page(mut text: Text, career: &Career, skill: Skill, lang: Lang) -> Option<Screen> {
    let rules = content::current();
    let (rank, name) = (career.rank(skill, &rules), skill.name());
    let (now, next) = (rules.card(skill, rank.max(1))?, rules.card(skill, rank + 1));
    text.heading(skill_title(skill, lang))
        .line(skill_facts(&now, lang))
        .line(skill_effect(&now, lang));
    if let Some(next) = next.filter(|_| rank > 0) {
        text.heading(t!(lang, "duel-next-rank", rank = next.rank));
        text.line(skill_facts(&next, lang)).line(skill_effect(&next, lang));
    }

    if let Err(denial @ Denial::Requires(_)) = career.next_rank(skill, &rules) {
        text.line(format!("🔒 {}", denial_text(denial, lang)));
    }

    let learn = next.map(|SkillCard { rank, mastery, .. }| {
        let label =
            t!(lang, if rank == 1 { "duel-unlock" } else { "duel-upgrade" }, mastery = mastery);
        let style =
            if career.next_rank(skill, &rules).is_ok() { Style::Primary } else { Style::Plain };
        button(label, &format!("{name} learn {rank}")).styled(style)
    });
    let swap_for = |old: Skill| {
        let label = t!(lang, "duel-equip-for", skill = &skill_title(old, lang));
        let fits = career.clone().replace(old, skill, &rules).is_ok();
        fits.then(|| button(label, &format!("{name} for {}", old.name())))
    };
    let equip = match career.clone().equip(skill, &rules) {
        Ok(()) => {
            vec![button(t!(lang, "duel-equip"), &format!("{name} equip")).styled(Style::Primary)]
        }
        Err(Denial::Equipped) => vec![button(t!(lang, "duel-unequip"), &format!("{name} unequip"))],
        Err(_) => career.loadout(&rules).into_iter().filter_map(swap_for).collect(),
    };
    let class = Class::ALL.iter().position(|class| *class == now.class)?;
    Some(
        Screen::new(text)
            .row(learn)
            .rows(2, equip)
            .row([button(t!(lang, "duel-back"), &format!("class {class}"))]),
    )
}

fn button(label: String, words: &str) -> Button {
    Button::new(label, Tap::Menu(format!("duel tree {words}")))
}
