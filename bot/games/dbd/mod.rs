//! The 4 v 1 trial in chat.

mod content;
mod editor;
mod keys;
mod maps;
mod menu;
mod profile;
mod settings;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use turnstone_games::dbd::{Action, Config, Health, KILLER, Refusal, Role, Trial, Verdict, View};
use turnstone_games::{Game, Rng, Seat, Viewer};
use turnstone_render::dbd as scene;
use turnstone_render::stats::Theme;
use turnstone_render::{Lang, Name};

use self::profile::Profile;
use super::{
    Board, Card, ChatGame, ChronicleFn, CopyUse, Editor, Entrant, Intent, Key, Lobby, MenuRequest,
    Overrides, Progress, RenderContext, ReplayFn, Rewards, SeatContext, SeatStatus, Sides, Terms,
};
use crate::chat::{Picture, Screen, Span, Text};
use crate::commands::{CommandSpec, Handler, Param, Tool};
use crate::content::DynContent;
use crate::i18n::t;
use crate::model::{Community, Copies, MatchSettings, Score};
use crate::settings::Setting;

impl ChatGame for Trial {
    const SEATS: RangeInclusive<usize> = 5..=5;
    const COMMANDS: &[CommandSpec] = &[
        CommandSpec::new("dbd", "play", Handler::Lobby(Self::ID)),
        CommandSpec::new("dbd", "ai", Handler::Solo(Self::ID)).with(&[
            Param::choice("side", || vec![profile::AS_KILLER, profile::AS_SURVIVOR]),
            Param::LEVEL,
        ]),
        CommandSpec::new("dbd", "join", Handler::JoinGame(Self::ID)),
        CommandSpec::new("dbd", "leave", Handler::Leave(Some(Self::ID))),
        CommandSpec::new("dbd", "perks", Handler::Menu(Self::ID)),
        CommandSpec::new("dbd", "map", Handler::Edit(Self::ID)).with(&[editor::MAP]),
        CommandSpec::new("dbd", "setspawn", Handler::Edit(Self::ID))
            .with(&[editor::WHO, editor::ZONE]),
        CommandSpec::new("dbd", "setgen", Handler::Edit(Self::ID))
            .with(&[editor::NUMBER, editor::ZONE]),
        CommandSpec::new("dbd", "sethook", Handler::Edit(Self::ID))
            .with(&[editor::NUMBER, editor::ZONE]),
        CommandSpec::new("dbd", "setgate", Handler::Edit(Self::ID))
            .with(&[editor::NUMBER, editor::ZONE]),
        CommandSpec::new("dbd", "sethatch", Handler::Edit(Self::ID)).with(&[editor::ZONE]),
        CommandSpec::new("dbd", "addgen", Handler::Edit(Self::ID)).with(&[editor::ZONE]),
        CommandSpec::new("dbd", "removegen", Handler::Edit(Self::ID)).with(&[editor::NUMBER]),
        CommandSpec::new("dbd", "resetmap", Handler::Edit(Self::ID)),
        CommandSpec::new("dbd", "reload", Handler::Reload(Some(Self::ID))),
        CommandSpec::new("dbd", "stats", Handler::Stats(Self::ID)).with(&[Param::player("player")]),
        CommandSpec::new("dbd", "forcestart", Handler::Moderate(Tool::ForceStart(Self::ID)))
            .with(&[Param::MATCH]),
        CommandSpec::new("dbd", "stop", Handler::Moderate(Tool::Stop(Some(Self::ID))))
            .with(&[Param::MATCH]),
        CommandSpec::new("dbd", "setkiller", Handler::Moderate(Tool::Pick(Self::ID)))
            .with(&[Param::MEMBER]),
    ];
    const SETTINGS: &[Setting] = settings::TABLE;
    const EDITOR: Option<&Editor> = Some(&editor::EDITOR);
    const WORDS: &[(Lang, &str)] =
        &[(Lang::En, include_str!("en.ftl")), (Lang::Ru, include_str!("ru.ftl"))];
    const STATS_THEME: Theme = scene::STATS_THEME;
    const CONTENT: Option<&dyn DynContent> = Some(&content::CONTENT);
    const SIDES: Sides = Sides::Secret;
    const LOBBY: Lobby = Lobby { modes: &["drawn", profile::AS_SURVIVOR], menu: Some("perks") };
    const REPLAY: Option<ReplayFn<Self>> = Some(|trial, names, lang| {
        Some(scene::replay(&trial.start.hindsight(&trial.actions)?, names, lang))
    });
    const CHRONICLE: Option<ChronicleFn<Self>> = Some(|trial, names, lang| {
        Some(scene::chronicle(&trial.start.hindsight(&trial.actions)?, names, lang))
    });

    type Profile = Profile;
    /// A trial pays once, when the seat's part is over. This is whether it has.
    type Earnings = bool;

    fn content() -> Config {
        Config::clone(&content::current())
    }

    fn merge(into: &mut Profile, other: Profile) {
        into.merge(other);
    }

    fn seat(config: &mut Config, entrants: &mut [Entrant<Profile>], mode: &str, rng: &mut Rng) {
        profile::seat(config, entrants, mode, rng);
    }

    fn match_settings(community: &Community) -> MatchSettings {
        settings::match_settings(community)
    }

    fn use_copy(config: &mut Config, copies: &Copies, rng: &mut Rng) -> CopyUse {
        maps::use_copy(config, copies, rng)
    }

    fn seat_status(&self, seat: Seat) -> SeatStatus {
        let is_out = |health| matches!(health, Health::Dead | Health::Escaped);
        match seat != KILLER && is_out(self.view(Viewer::Public).card(seat).health) {
            true => SeatStatus::Out,
            false => SeatStatus::Playing,
        }
    }

    fn score(&self, seat: Seat) -> Score {
        Score { best: Trial::score(self, seat).bloodpoints, tally: profile::successes(self, seat) }
    }

    fn settle(
        &self,
        settled: &mut bool,
        &Terms { seat, progress, pays, .. }: &Terms<'_, Profile>,
        profile: &mut Profile,
    ) -> Result<Rewards, String> {
        if progress == Progress::Playing || std::mem::replace(settled, true) {
            return Ok(Rewards::default());
        }
        Ok(match progress {
            Progress::Cancelled => Rewards::of([("refund", profile.refund_item(self, seat))]),
            _ if pays => Rewards::of([("bloodpoints", profile.collect(self, seat))]),
            _ => Rewards::default(),
        })
    }

    fn apply_overrides(view: &mut View, overrides: &Overrides) {
        if overrides.unpaid {
            view.you.iter_mut().for_each(|you| you.bloodpoints = 0);
            let rows = view.result.iter_mut().flat_map(|result| &mut result.rows);
            rows.for_each(|row| row.score.bloodpoints = 0);
        }
    }

    fn highlights(profile: &Profile, _: u64) -> Vec<(&'static str, u64)> {
        profile.highlights()
    }

    fn menu(
        &MenuRequest { words, lang, .. }: &MenuRequest<'_>,
        profile: &mut Profile,
    ) -> Option<Card> {
        menu::menu(words, profile, lang).map(Card::from)
    }

    fn stats(profile: &Profile, _: u64, own: bool, lang: Lang) -> Vec<String> {
        profile.stats(own, lang)
    }

    fn picture(view: &View, names: &[Name], lang: Lang) -> Vec<u8> {
        scene::draw(view, names, lang)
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
        seat_context: &SeatContext<Self>,
        frame: &RenderContext<'_>,
    ) -> Vec<Vec<Key>> {
        keys::keys(view, seat_context, frame)
    }

    fn read(code: &str, _: &View, seat_context: &mut SeatContext<Self>, _: Lang) -> Intent<Action> {
        if keys::page_of(code).is_some() {
            code.clone_into(&mut seat_context.draft);
            return Intent::Redraw;
        }
        code.parse().map_or(Intent::Unknown, Intent::Act)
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
            (Role::Killer(_), true) => vec!["attack"],
            (Role::Killer(me), false) if me.carrying.is_some() => vec!["carry"],
            (Role::Killer(_), false) => vec!["hunt"],
            (Role::Survivor(_), true) => vec!["evade"],
            (Role::Survivor(me), false) if me.skill_check.is_some() => vec!["check"],
            (Role::Survivor(me), false) if me.health == Health::Downed => vec!["crawl"],
            (Role::Survivor(_), false) => vec!["order", "careful", "signal"],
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
