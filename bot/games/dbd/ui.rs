//! How a trial is shown and played in chat.

use turnstone_games::dbd::{Action, Health, Refusal, Role, Trial, Verdict, View, Wager};
use turnstone_render::{Lang, Name, dbd as scene};

use super::profile::Profile;
use super::{content, keys};
use crate::chat::{Picture, Screen, Span, Text};
use crate::game_api::{Board, Intent, Key, MatchUi, Overrides, RenderContext, SeatContext};
use crate::i18n::t;

pub struct Ui;

impl MatchUi<Trial, Profile> for Ui {
    fn picture(view: &View, names: &[Name], lang: Lang) -> Vec<u8> {
        scene::draw(view, names, lang)
    }

    fn apply_overrides(view: &mut View, overrides: &Overrides) {
        if overrides.unpaid {
            view.you.iter_mut().for_each(|you| you.bloodpoints = 0);
            let rows = view.result.iter_mut().flat_map(|result| &mut result.rows);
            rows.for_each(|row| row.score.bloodpoints = 0);
        }
    }

    fn move_label(&action: &Action, view: &View, names: &[Name], lang: Lang) -> String {
        scene::move_label(action, view, names, lang)
    }

    fn board(view: &View, &RenderContext { names, lang, .. }: &RenderContext<'_>) -> Board {
        let mut story = scene::story(view, &names.written, lang);
        story.extend(scene::question(view, &names.written, lang));
        let mut text_form = Text::default();
        text_form.lines(scene::text_form(view, &names.written, lang));
        let alt = scene::alt_text(view, &names.drawn, lang);
        Board { headline: Some(headline(view, lang)), story, alt, text_form }
    }

    fn keys(
        view: &View,
        seat_context: &SeatContext<Trial, Profile>,
        context: &RenderContext<'_>,
    ) -> Vec<Vec<Key>> {
        keys::keys(view, seat_context, context)
    }

    fn read(
        code: &str,
        view: &View,
        seat_context: &mut SeatContext<Trial, Profile>,
        _: Lang,
    ) -> Intent<Action> {
        if keys::page_of(code).is_some() {
            code.clone_into(&mut seat_context.draft);
            return Intent::Redraw;
        }
        let is_hooked =
            view.you.iter().filter_map(|you| you.survivor()).any(|me| me.health == Health::Hooked);
        match code.parse() {
            // The buttons of an older release's dial read as easing off, wherever it was shown.
            Ok(Action::Wager(Wager::EaseOff)) if is_hooked => {
                Intent::Act(Action::Wager(Wager::HoldOn))
            }
            action => action.map_or(Intent::Unknown, Intent::Act),
        }
    }

    fn explain(refusal: &Refusal, tried: &Action, _: &View, lang: Lang) -> String {
        t!(
            lang,
            match refusal {
                Refusal::Over => "match-over",
                Refusal::Out => "you-are-out",
                Refusal::NotNow if tried.is_answer() => "dbd-not-now",
                Refusal::NotNow => "dbd-done-already",
            }
        )
    }

    fn hints(view: &View, _: &[Action]) -> Vec<&'static str> {
        let Some(you) = view.you.as_ref().filter(|you| you.asked) else { return Vec::new() };
        match (&you.role, you.chase.is_some()) {
            (Role::Killer(_), true) => vec!["attack", "read"],
            (Role::Killer(me), false) if me.grip.is_some() => vec!["carry"],
            (Role::Killer(_), false) => vec!["hunt", "advice"],
            (Role::Survivor(_), true) => vec!["evade", "loop", "read"],
            (Role::Survivor(me), false) if me.plight.is_some() || me.health == Health::Hooked => {
                Vec::new()
            }
            (Role::Survivor(me), false) if me.skill_check.is_some() => vec!["check"],
            (Role::Survivor(me), false) if me.health == Health::Downed => vec!["crawl"],
            (Role::Survivor(_), false) => vec!["order", "advice", "careful", "signal"],
        }
    }

    fn help(lang: Lang, text_mode: bool) -> Screen {
        let config = content::current();
        let mut text = Text::titled(t!(lang, "dbd-title"));
        text.line(t!(lang, "dbd-help"));
        if text_mode {
            text.span_line(Span::Block { text: scene::chase_table(&config, lang) });
            return Screen::new(text);
        }
        let picture = Picture {
            is_reused: true,
            png: scene::help_picture(&config, lang).into(),
            alt: scene::chase_table(&config, lang),
        };
        Screen { picture: Some(picture), ..Screen::new(text) }
    }
}

fn headline(view: &View, lang: Lang) -> String {
    match (&view.result, &view.you) {
        (Some(result), _) => t!(
            lang,
            match result.verdict {
                Verdict::KillerWins => "dbd-killer-wins",
                Verdict::SurvivorsWin => "dbd-survivors-win",
                Verdict::Draw => "result-draw",
            }
        ),
        (None, Some(you)) if you.asked => t!(lang, "dbd-asked", round = view.round),
        (None, Some(_)) => t!(lang, "dbd-waiting", round = view.round),
        (None, None) => t!(lang, "dbd-watching", round = view.round),
    }
}
