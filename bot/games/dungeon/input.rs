//! Turns the codes of a hero's buttons into actions and page changes.

use turnstone_games::dungeon::{Action, Hero, View};
use turnstone_render::Lang;

use super::page::Page;
use crate::game_api::{Intent, SHARED_KEY};
use crate::i18n::t;

/// The suffix that marks an action's code as confirmed.
pub const CONFIRMED_SUFFIX: char = '!';

/// The gold or skill points that a trade or learn button carries. These actions keep the prompt but
/// change this number, so a second tap does nothing.
pub fn double_tap_guard(action: Action, hero: &Hero) -> Option<u32> {
    match action {
        Action::Buy(_) | Action::Sell(_) => Some(hero.gold),
        Action::Learn(_) => Some(hero.points),
        _ => None,
    }
}

/// Whether the code belongs to a page that other players' moves do not change, such as the shop.
/// The `double_tap_guard` keeps a late tap there from spending twice.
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
    let action = order.trim_start_matches(SHARED_KEY).trim_end_matches(CONFIRMED_SUFFIX).parse();
    let (Ok(action), Some(own)) = (action, &view.own) else { return Intent::Unknown };

    // An attack on the orcs was confirmed when it began, so do not ask again during the fight.
    let is_already_fighting = action == Action::Fight && view.in_combat();
    let needs_confirmation =
        action == Action::GiveUp || (own.is_risky(action) && !is_already_fighting);
    if stamped != double_tap_guard(action, view.hero()) {
        Intent::Say(t!(lang, "dungeon-done-already"))
    } else if needs_confirmation && own.can(action) && !order.ends_with(CONFIRMED_SUFFIX) {
        *draft = Page::Confirm(action).to_string();
        Intent::Redraw
    } else if stamped.is_some() || matches!(action, Action::Follow(_) | Action::Step(_)) {
        Intent::ActOnPage(action)
    } else {
        Intent::Act(action)
    }
}
