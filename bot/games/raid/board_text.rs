//! The text around a raid's picture, and the hints below it.

use turnstone_games::Id;
use turnstone_games::raid::{
    Action, Alert, Event, Find, Item, Mode, Offer, Order, Phase, Verdict, View, Wave,
};
use turnstone_render::Lang;
use turnstone_render::raid::{self as scene, Thing};

use crate::chat::Text;
use crate::game_api::{Board, RenderContext, applicable};
use crate::i18n::t;

pub fn board(view: &View, &RenderContext { names, lang, .. }: &RenderContext<'_>) -> Board {
    let mut story = scene::story(view, &names.written, lang);
    story.extend(scene::question(view, &names.written, lang));
    story.extend(new_item(view, lang));
    let mut text_form = Text::default();
    text_form.lines(view.verdict.is_none().then(|| scene::status_line(view, lang)));
    text_form.lines(scene::text_form(view, &names.written, lang));
    let alt = scene::alt_text(view, &names.drawn, lang);
    Board { headline: Some(headline(view, lang)), story, alt, text_form }
}

pub fn hints(view: &View, legal: &[Action]) -> Vec<&'static str> {
    let Some(me) = view.me().filter(|me| me.asked) else { return Vec::new() };
    let may = |wanted: fn(&Order) -> bool| {
        legal.iter().any(|action| matches!(action, Action::Order(order) if wanted(order)))
    };
    let is_in_family = |id: &Id| view.config.family_of(*id).is_some();
    applicable([
        ("advice", view.recommends()),
        ("role", matches!(view.offer(), Some(Offer::Roles(_)))),
        (
            "family",
            matches!(view.offer(), Some(Offer::Upgrades(it)) if it.iter().any(is_in_family)),
        ),
        ("plan", view.phase == Phase::Tasks),
        ("lanes", view.phase == Phase::Tasks),
        ("post", view.phase == Phase::Tasks),
        ("ghost", me.is_ghost() && may(|_| true)),
        ("hold", may(|_| true)),
        ("dodge", me.alerts.contains(&Alert::Telegraph) && may(|_| true)),
        ("ability", may(|order| *order == Order::Ability)),
        ("attack", may(|order| matches!(order, Order::Attack(_)))),
        ("loot", may(|order| matches!(order, Order::Loot(_)))),
        ("guard", may(|order| matches!(order, Order::Guard(_)))),
    ])
}

/// Explains the item that the viewer has just found. Medkits and crowbars need no explanation.
fn new_item(view: &View, lang: Lang) -> Option<String> {
    let me = view.own.as_ref().filter(|_| view.verdict.is_none() && !view.intro)?.seat;
    let item = view.events.iter().rev().find_map(|event| match *event {
        Event::Found { seat, find: Find::Item(item @ (Item::Food | Item::Grenade)) }
            if seat == me =>
        {
            Some(item)
        }
        Event::Cleaned => Some(Item::Water),
        _ => None,
    })?;
    Some(format!(
        "{}: {}.",
        scene::title(Thing::Item, item.name().parse().ok()?, lang),
        scene::item_text(item, lang)
    ))
}

pub fn headline(view: &View, lang: Lang) -> String {
    let request = view.me().map(|me| me.asked);
    let key = match (view.verdict, request) {
        (Some(Verdict::Cleared), _) => "raid-cleared",
        (Some(Verdict::Defeated), _) => "raid-defeated",
        (None, Some(true)) if view.phase == Phase::Offers => "raid-picking",
        (None, Some(true)) if view.phase == Phase::Tasks => "raid-planning",
        (None, Some(true)) => "raid-asked",
        (None, Some(false)) => "raid-waiting",
        (None, None) => "raid-watching",
    };
    let location =
        scene::title_at(&view.config.locations, Thing::Location, view.config.location, lang);
    let endless = if view.config.mode == Mode::Endless { " ∞" } else { "" };
    let when = match view.forecast.as_ref().map(|forecast| &forecast.waves) {
        Some(Some(waves)) => t!(lang, "raid-before-wave", wave = *waves.start()),
        Some(None) => t!(lang, "raid-before-boss"),
        None if view.current == Wave::Boss => t!(lang, "raid-at-boss"),
        None => t!(lang, "raid-in-wave", wave = view.wave),
    };
    let tasks = view.me().map_or(0, |me| me.time);
    t!(lang, key, location = &(location + endless), wave = view.wave, when = &when, n = tasks)
}
