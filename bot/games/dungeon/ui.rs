//! How a run is shown and played in chat.

use turnstone_games::dungeon::{Action, Decision, Refusal, Run, Verdict, View};
use turnstone_games::{Game, Viewer};
use turnstone_render::{Lang, Name, dungeon as scene};

use super::page::Page;
use super::profile::Profile;
use super::{input, keys};
use crate::chat::{Screen, Span, Text};
use crate::game_api::{
    Board, Intent, Key, MatchUi, RenderContext, SeatContext, applicable, help_screen,
};
use crate::i18n::t;

pub struct Ui;

impl MatchUi<Run, Profile> for Ui {
    fn picture(view: &View, names: &[Name], lang: Lang) -> Vec<u8> {
        scene::draw(view, names, lang)
    }

    fn move_label(action: &Action, view: &View, _: &[Name], lang: Lang) -> String {
        scene::move_label(action, view, lang)
    }

    fn moment(view: &View, context: &RenderContext<'_>) -> Option<String> {
        Some(headline(view, context.lang))
    }

    fn board(view: &View, &RenderContext { names, lang, .. }: &RenderContext<'_>) -> Board {
        let mut story = scene::story(view, &names.written, lang);
        story.extend(scene::question(view, &names.written, lang));
        let mut text_form = Text::default();
        if scene::shows_floor(view) {
            text_form.push(Span::Block { text: scene::text_map(view) });
        }
        text_form.lines(scene::text_form(view, &names.written, lang));
        let alt = scene::alt_text(view, &names.drawn, lang);
        Board { headline: Some(headline(view, lang)), story, alt, text_form }
    }

    fn keys(
        view: &View,
        seat_context: &SeatContext<Run, Profile>,
        context: &RenderContext<'_>,
    ) -> Vec<Vec<Key>> {
        let advises = view.own.as_ref().is_some_and(|own| seat_context.profile.wants_advice(own));
        keys::panel(view, Page::read(&seat_context.draft).unwrap_or_default(), advises, context)
    }

    fn page(view: &View, draft: &str, lang: Lang) -> Option<Vec<String>> {
        Page::read(draft)?.lines(view, lang)
    }

    /// Browsing buttons stay valid only in a party. In a solo run, a stale button means a double
    /// tap.
    fn outlasts_prompt(run: &Run, code: &str) -> bool {
        input::is_browsing(code) && run.view(Viewer::Public).heroes.len() > 1
    }

    fn shared_keys(view: &View, lang: Lang) -> Vec<Key> {
        keys::shared(view, lang)
    }

    fn read(
        code: &str,
        view: &View,
        seat_context: &mut SeatContext<Run, Profile>,
        lang: Lang,
    ) -> Intent<Action> {
        input::read(code, view, &mut seat_context.draft, &mut seat_context.profile, lang)
    }

    fn explain(refusal: &Refusal, _: &Action, _: &View, lang: Lang) -> String {
        scene::refusal_text(refusal, lang)
    }

    fn hints(view: &View, legal: &[Action]) -> Vec<&'static str> {
        let may = |wanted: fn(&Action) -> bool| legal.iter().any(wanted);
        if !view.hero().asked {
            return Vec::new();
        }
        applicable([
            ("advice", view.own.as_ref().is_some_and(|own| own.newcomer)),
            ("wide", view.foes.iter().any(|foe| foe.coming().is_some())),
            ("fight", view.is_fight()),
            ("cast", view.is_fight() && may(|it| matches!(it, Action::Cast(..)))),
            ("rest", view.may_rest() && may(|it| *it == Action::Rest)),
            (
                "goal",
                view.bosses_left.is_none() && view.depth >= 2 && view.decision == Decision::Way,
            ),
        ])
    }

    fn help(lang: Lang, text_mode: bool) -> Screen {
        help_screen(Run::ID, scene::help_picture, lang, text_mode)
    }
}

fn headline(view: &View, lang: Lang) -> String {
    let place = match view.depth {
        0 => t!(lang, "dungeon-surface"),
        depth => t!(lang, "dungeon-depth", depth = depth),
    };
    let place = match view.bosses_left.filter(|_| view.verdict.is_none()) {
        Some(left) => t!(lang, "dungeon-bosses-left", place = &place, count = left),
        None => place,
    };
    let key = match view.verdict {
        Some(Verdict::Won) if view.depth > 0 => "dungeon-won-short",
        Some(Verdict::Won) => "dungeon-won",
        Some(Verdict::Died) => "dungeon-died",
        Some(Verdict::GaveUp) => "dungeon-gave-up",
        None if view.own.is_none() => return place,
        None if view.hero().asked => "dungeon-asked",
        None if view.in_combat() => "dungeon-waiting",
        None => "dungeon-following",
    };
    t!(lang, key, place = &place)
}
