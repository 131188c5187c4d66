//! `/duel tree`: unlocking, upgrading and equipping skills.

use turnstone_games::duel::{Career, Class, Denial, Skill, SkillCard};
use turnstone_render::Lang;
use turnstone_render::duel::{
    class_name, denial_text, skill_effect, skill_facts, skill_title, tree_lines, tree_picture,
};

use super::content;
use crate::chat::{Button, Menu, Screen, Style, Text};
use crate::game_api::{Card, CardPicture, MenuRequest, menu_button};
use crate::i18n::t;

/// Follows a skill to ask which other it should replace.
const REPLACE: &str = "replace";

/// Shows the skill tree. `words` are `class N`, `reset`, or a skill and an optional operation.
pub fn menu(
    &MenuRequest { words, lang, .. }: &MenuRequest<'_>,
    career: &mut Career,
) -> Option<Card> {
    let rules = content::current();
    let mut text = Text::titled(t!(lang, "duel-tree-title"));
    let mut done = None;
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
        [skill, REPLACE] => {
            let skill = Skill::named(skill)?;
            let class = rules.card(skill, 1)?.class;
            return Some(card(
                replacing_page(text, career, skill, class, lang),
                career,
                class,
                Some(skill),
                lang,
            ));
        }
        [skill, ref operation @ ..] => {
            let skill = Skill::named(skill)?;

            if !operation.is_empty() {
                let (result, key) = change(career, skill, operation)?;
                done = result.is_ok().then_some(operation[0]);
                text.line(outcome(result, key, lang));
            }
            (rules.card(skill, 1)?.class, Some(skill))
        }
    };
    let screen = match selected {
        Some(skill) => {
            describe(&mut text, career, skill, lang)?;
            let actions = actions(career, skill, done, class, lang);
            class_page(text, career, class, lang).row(actions)
        }
        None => {
            text.line(t!(lang, "duel-tree-how", mastery = career.mastery(&rules)));
            class_page(text, career, class, lang)
        }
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

/// Applies an operation to a skill, and returns its result with the key of its success. One that is
/// done already counts as a success, since a doubled tap repeats it. `None` if it is malformed.
fn change(
    career: &mut Career,
    skill: Skill,
    operation: &[&str],
) -> Option<(Result<(), Denial>, &'static str)> {
    let rules = content::current();
    let (rank, is_equipped) = (career.rank(skill, &rules), career.loadout(&rules).contains(&skill));
    Some(match *operation {
        ["learn", bought] if bought.parse() == Ok(rank) => (Ok(()), "duel-learnt"),
        ["learn", next] => (career.learn(skill, next.parse().ok()?, &rules), "duel-learnt"),
        ["equip"] | ["for", _] if is_equipped => (Ok(()), "duel-equipped"),
        ["equip"] => (career.equip(skill, &rules), "duel-equipped"),
        ["for", old] => (career.replace(Skill::named(old)?, skill, &rules), "duel-equipped"),
        ["unequip"] if !is_equipped => (Ok(()), "duel-unequipped"),
        ["unequip"] => (career.unequip(skill, &rules), "duel-unequipped"),
        _ => return None,
    })
}

pub fn outcome(result: Result<(), Denial>, done: &str, lang: Lang) -> String {
    match result {
        Ok(()) => format!("✅ {}", t!(lang, done)),
        Err(denial) => format!("❌ {}", denial_text(denial, lang)),
    }
}

fn class_page(text: Text, career: &Career, class: Class, lang: Lang) -> Screen {
    let rules = content::current();
    let loadout = career.loadout(&rules);
    let open = |SkillCard { skill, .. }| {
        let mark = match (career.rank(skill, &rules), career.next_rank(skill, &rules)) {
            _ if loadout.contains(&skill) => "✓ ",
            (0, Ok(_)) => "🔓 ",
            (0, Err(Denial::Requires(_))) => "🔒 ",
            (0, _) => "",
            _ => "○ ",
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
        menu_button("🪜", "duel ladder"),
        menu_button(t!(lang, "duel-train"), "duel train"),
        button(t!(lang, "duel-reset"), "reset"),
    ];
    Screen::new(text).menu(&Menu::new(t!(lang, "menu-pick")), 3, skills).row(classes.chain(tools))
}

fn describe(text: &mut Text, career: &Career, skill: Skill, lang: Lang) -> Option<()> {
    let rules = content::current();
    let rank = career.rank(skill, &rules);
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

    Some(())
}

/// What can be done with a skill, for a last row below the class's page. The operation that was
/// just `done` leaves a tick in its place, so that a doubled tap does nothing more.
fn actions(
    career: &Career,
    skill: Skill,
    done: Option<&str>,
    class: Class,
    lang: Lang,
) -> Vec<Button> {
    let rules = content::current();
    let action =
        |label: String, operation: &str| button(label, &format!("{} {operation}", skill.name()));
    let mut learn = rules.card(skill, career.rank(skill, &rules) + 1).map(
        |SkillCard { rank, mastery, .. }| {
            let label =
                t!(lang, if rank == 1 { "duel-unlock" } else { "duel-upgrade" }, mastery = mastery);
            let style =
                if career.next_rank(skill, &rules).is_ok() { Style::Primary } else { Style::Plain };
            action(label, &format!("learn {rank}")).styled(style)
        },
    );
    let mut equip = match career.clone().equip(skill, &rules) {
        Ok(()) => Some(action(t!(lang, "duel-equip"), "equip").styled(Style::Primary)),
        Err(Denial::Equipped) => Some(action(t!(lang, "duel-unequip"), "unequip")),
        Err(_) => replaceable(career, skill)
            .first()
            .map(|_| action(t!(lang, "duel-equip-instead"), REPLACE)),
    };
    let tick = Some(back_to(class, t!(lang, "duel-done")));
    match done {
        Some("learn") => learn = tick,
        Some("equip" | "unequip") => equip = tick,
        // Unlock gets only its half of the row, because Equip is about to take the other.
        _ => _ = equip.get_or_insert_with(|| back_to(class, t!(lang, "duel-back"))),
    }
    learn.into_iter().chain(equip).collect()
}

/// The skills of the loadout whose place `skill` could take.
fn replaceable(career: &Career, skill: Skill) -> Vec<Skill> {
    let rules = content::current();
    let fits = |old: &Skill| career.clone().replace(*old, skill, &rules).is_ok();
    career.loadout(&rules).into_iter().filter(fits).collect()
}

fn replacing_page(
    mut text: Text,
    career: &Career,
    skill: Skill,
    class: Class,
    lang: Lang,
) -> Screen {
    let question = t!(lang, "duel-replace-which", skill = &skill_title(skill, lang));
    text.line(&question);
    let swap_for = |old: Skill| {
        let label = t!(lang, "duel-equip-for", skill = &skill_title(old, lang));
        button(label, &format!("{} for {}", skill.name(), old.name()))
    };
    let options = replaceable(career, skill).into_iter().map(swap_for);
    Screen::new(text)
        .menu(&Menu::new(question), 2, options)
        .row([back_to(class, t!(lang, "duel-back"))])
}

fn back_to(class: Class, label: String) -> Button {
    let number = Class::ALL.iter().position(|other| *other == class).unwrap_or(0);
    button(label, &format!("class {number}"))
}

fn button(label: String, words: &str) -> Button {
    menu_button(label, format!("duel tree {words}"))
}
