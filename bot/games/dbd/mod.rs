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
    Adopted, Asked, Board, Card, ChatGame, Editor, Entrant, Filming, Frame, Hand, Intent, Key,
    Lobby, Overrides, Progress, Rewards, Score, SeatStatus, Sides, Telling, Terms,
};
use crate::chat::{Picture, Screen, Span, Text};
use crate::commands::{Does, Form, Param, Tool};
use crate::content::DynContent;
use crate::host::House;
use crate::settings::Setting;
use crate::store::{Community, Copies};
use crate::words::t;

impl ChatGame for Trial {
    const SEATS: RangeInclusive<usize> = 5..=5;
    const COMMANDS: &[Form] = &[
        Form::new("dbd", "play", Does::Lobby(Self::ID)),
        Form::new("dbd", "ai", Does::Solo(Self::ID)).with(&[
            Param::choice("side", || vec![profile::AS_KILLER, profile::AS_SURVIVOR]),
            Param::LEVEL,
        ]),
        Form::new("dbd", "join", Does::JoinGame(Self::ID)),
        Form::new("dbd", "leave", Does::Leave(Some(Self::ID))),
        Form::new("dbd", "perks", Does::Menu(Self::ID)),
        Form::new("dbd", "map", Does::Edit(Self::ID)).with(&[editor::MAP]),
        Form::new("dbd", "setspawn", Does::Edit(Self::ID)).with(&[editor::WHO, editor::ZONE]),
        Form::new("dbd", "setgen", Does::Edit(Self::ID)).with(&[editor::NUMBER, editor::ZONE]),
        Form::new("dbd", "sethook", Does::Edit(Self::ID)).with(&[editor::NUMBER, editor::ZONE]),
        Form::new("dbd", "setgate", Does::Edit(Self::ID)).with(&[editor::NUMBER, editor::ZONE]),
        Form::new("dbd", "sethatch", Does::Edit(Self::ID)).with(&[editor::ZONE]),
        Form::new("dbd", "addgen", Does::Edit(Self::ID)).with(&[editor::ZONE]),
        Form::new("dbd", "removegen", Does::Edit(Self::ID)).with(&[editor::NUMBER]),
        Form::new("dbd", "resetmap", Does::Edit(Self::ID)),
        Form::new("dbd", "reload", Does::Reload(Some(Self::ID))),
        Form::new("dbd", "stats", Does::Stats(Self::ID)).with(&[Param::player("player")]),
        Form::new("dbd", "forcestart", Does::Moderate(Tool::ForceStart(Self::ID)))
            .with(&[Param::MATCH]),
        Form::new("dbd", "stop", Does::Moderate(Tool::Stop(Some(Self::ID)))).with(&[Param::MATCH]),
        Form::new("dbd", "setkiller", Does::Moderate(Tool::Pick(Self::ID))).with(&[Param::MEMBER]),
    ];
    const SETTINGS: &[Setting] = settings::TABLE;
    const EDITOR: Option<&Editor> = Some(&editor::EDITOR);
    const WORDS: &[(Lang, &str)] =
        &[(Lang::En, include_str!("en.ftl")), (Lang::Ru, include_str!("ru.ftl"))];
    const STATS_THEME: Theme = scene::STATS_THEME;
    const CONTENT: Option<&dyn DynContent> = Some(&content::CONTENT);
    const SIDES: Sides = Sides::Secret;
    const LOBBY: Lobby = Lobby { modes: &["drawn", profile::AS_SURVIVOR], menu: Some("perks") };
    const REPLAY: Option<Filming<Self>> = Some(|trial, names, lang| {
        Some(scene::replay(&trial.start.hindsight(&trial.actions)?, names, lang))
    });
    const CHRONICLE: Option<Telling<Self>> = Some(|trial, names, lang| {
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

    fn house(community: &Community) -> House {
        settings::house(community)
    }

    fn adopt(config: &mut Config, copies: &Copies, rng: &mut Rng) -> Adopted {
        maps::adopt(config, copies, rng)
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

    fn menu(&Asked { words, lang, .. }: &Asked<'_>, profile: &mut Profile) -> Option<Card> {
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

    fn board(view: &View, &Frame { names, lang, .. }: &Frame<'_>) -> Board {
        let mut story = scene::story(view, &names.written, lang);
        story.extend(scene::question(view, &names.written, lang));
        let mut text_form = Text::default();
        text_form.lines(scene::text_form(view, &names.written, lang));
        let alt = scene::alt_text(view, &names.drawn, lang);
        Board { headline: Some(headline(view, lang)), story, alt, text_form }
    }

    fn keys(view: &View, hand: &Hand<Self>, frame: &Frame<'_>) -> Vec<Vec<Key>> {
        keys::keys(view, hand, frame)
    }

    fn read(code: &str, _: &View, hand: &mut Hand<Self>, _: Lang) -> Intent<Action> {
        if keys::page_of(code).is_some() {
            code.clone_into(&mut hand.draft);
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
