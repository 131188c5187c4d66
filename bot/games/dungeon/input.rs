//! Turns the codes of a hero's buttons into actions and page changes.

use turnstone_games::dungeon::{Action, Hero, View};
use turnstone_render::Lang;

use super::page::Page;
use super::profile::Profile;
use crate::game_api::{Intent, SHARED_KEY};
use crate::i18n::t;

/// The suffix that marks an action's code as confirmed.
pub const CONFIRMED_SUFFIX: char = '!';

/// The code of the button that turns advice on or off.
pub const ADVICE: &str = "*advice";

/// The gold that a trade's button carries. A trade in a party keeps the prompt but changes this
/// number, so a second tap does nothing.
pub fn double_tap_guard(action: Action, hero: &Hero) -> Option<u32> {
    matches!(action, Action::Buy(_) | Action::Sell(_)).then_some(hero.gold)
}

/// Whether the code belongs to a page that other players' moves do not change, such as the shop.
/// The `double_tap_guard` keeps a late tap there from spending twice.
pub fn is_browsing(code: &str) -> bool {
    match Page::read(code) {
        Some(Page::Walk | Page::Aim | Page::Confirm(_)) => false,
        Some(_) => true,
        // A follower's picks are their own, however far the leader has gone since.
        None => {
            code.contains('@')
                || matches!(
                    code.parse(),
                    Ok(Action::Talent(_) | Action::Pursue(_) | Action::Save | Action::Learn(_))
                )
        }
    }
}

pub fn read(
    code: &str,
    view: &View,
    draft: &mut String,
    profile: &mut Profile,
    lang: Lang,
) -> Intent<Action> {
    if let (ADVICE, Some(own)) = (code, &view.own) {
        // The switch is on a page that it closes, so a doubled tap does not turn it back.
        if Page::read(draft) == Some(Page::More) {
            profile.advice = Some(!profile.wants_advice(own));
        }
        draft.clear();
        return Intent::Redraw;
    }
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
    if double_tap_guard(action, view.hero()).is_some_and(|guard| stamped != Some(guard)) {
        Intent::Say(t!(lang, "dungeon-done-already"))
    } else if needs_confirmation && own.can(action) && !order.ends_with(CONFIRMED_SUFFIX) {
        *draft = Page::Confirm(action).to_string();
        Intent::Redraw
    } else if stamped.is_some() {
        *draft = Page::of_trade(action, own).to_string();
        Intent::ActOnPage(action)
    } else if matches!(action, Action::Follow(_) | Action::Learn(_) | Action::Step(_)) {
        Intent::ActOnPage(action)
    } else {
        Intent::Act(action)
    }
}
