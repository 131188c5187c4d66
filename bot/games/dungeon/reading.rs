//! What the code of a hero's key means.

use turnstone_games::dungeon::{Action, Hero, View};
use turnstone_render::Lang;

use super::page::Page;
use crate::game_api::{Intent, SHARED_KEY};
use crate::i18n::t;

/// Ends the code of an action that has been confirmed.
pub const SURE: char = '!';

/// Trading and learning leave the prompt as it is. So their keys carry this, which they change,
/// and a second tap does nothing.
pub fn stamp(action: Action, hero: &Hero) -> Option<u32> {
    match action {
        Action::Buy(_) | Action::Sell(_) => Some(hero.gold),
        Action::Learn(_) => Some(hero.points),
        _ => None,
    }
}

/// Whether the code is one of the shop's, the skills' or the hero's page, which others' moves do
/// not change. A stamp keeps a late tap on them from spending twice.
pub fn is_browsing(code: &str) -> bool {
    match Page::read(code) {
        Some(Page::Main | Page::More | Page::Skills | Page::Hero | Page::Shop(_) | Page::Sell) => {
            true
        }
        Some(Page::Walk | Page::Aim | Page::Confirm(_)) => false,
        None => code.contains('@'),
    }
}

pub fn read(code: &str, view: &View, draft: &mut String, lang: Lang) -> Intent<Action> {
    if Page::read(code).is_some() {
        code.clone_into(draft);
        return Intent::Redraw;
    }
    let (order, stamped) =
        code.split_once('@').map_or((code, None), |(order, it)| (order, it.parse().ok()));
    let action = order.trim_start_matches(SHARED_KEY).trim_end_matches(SURE).parse();
    let (Ok(action), Some(own)) = (action, &view.own) else { return Intent::Unknown };

    // A march on the orcs was asked about as it set out.
    let marches_on = action == Action::Fight && view.in_combat();
    let is_grave = action == Action::GiveUp || (own.is_risky(action) && !marches_on);
    if stamped != stamp(action, view.hero()) {
        Intent::Say(t!(lang, "dungeon-done-already"))
    } else if is_grave && own.can(action) && !order.ends_with(SURE) {
        *draft = Page::Confirm(action).to_string();
        Intent::Redraw
    } else if stamped.is_some() || matches!(action, Action::Follow(_) | Action::Step(_)) {
        Intent::ActOnPage(action)
    } else {
        Intent::Act(action)
    }
}
