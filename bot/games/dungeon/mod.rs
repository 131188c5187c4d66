//! The dungeon run in chat.

mod conduct;
mod content;
mod keys;
mod page;
mod profile;
mod reading;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::time::Duration;

use turnstone_games::bestiary::Entry;
use turnstone_games::dungeon::{self, Action, Config, Kit, MAX_SEATS, Refusal, Run, Verdict, View};
use turnstone_games::{Game, Rng, Seat, Viewer};
use turnstone_render::dungeon as scene;
use turnstone_render::stats::Theme;
use turnstone_render::{Lang, Name};

use self::page::Page;
use self::profile::{Earned, Profile};
use super::{
    Board, Card, ChatGame, DAILY, Deaths, Entrant, Intent, Key, Lobby, MenuRequest, RenderContext,
    Rewards, SeatContext, Sides, Terms, TimeoutRules, applicable, help_screen,
};
use crate::chat::{Screen, Span, Text};
use crate::commands::{CommandSpec, Handler, Param};
use crate::content::DynContent;
use crate::i18n::t;
use crate::model::Score;
use crate::settings::{Setting, Values};

impl ChatGame for Run {
    const SEATS: RangeInclusive<usize> = 1..=MAX_SEATS as usize;
    const COMMANDS: &[CommandSpec] = &[
        CommandSpec::new("dungeon", "play", Handler::Run(Self::ID, "")),
        CommandSpec::new("dungeon", "daily", Handler::Run(Self::ID, DAILY)),
        CommandSpec::new("dungeon", "party", Handler::Lobby(Self::ID)),
        CommandSpec::new("dungeon", "kit", Handler::Menu(Self::ID))
            .with(&[Param::choice("kit", || Kit::ALL.map(Kit::name).to_vec())]),
        CommandSpec::new("dungeon", "stats", Handler::Stats(Self::ID))
            .with(&[Param::player("player")]),
    ];
    const SETTINGS: &[Setting] = &[
        Setting::enabled("dungeon.enabled"),
        Setting::rule("dungeon.gold", Values::whole(0, 10_000, 100)).at("content.heroes.gold"),
        Setting::rule("dungeon.level_cost", Values::whole(10, 1000, 10))
            .at("content.heroes.level_cost"),
        Setting::rule("dungeon.artifact_chance", Values::whole(0, 100, 5))
            .at("content.floors.artifact_chance"),
    ];
    const WORDS: &[(Lang, &str)] =
        &[(Lang::En, include_str!("en.ftl")), (Lang::Ru, include_str!("ru.ftl"))];
    const STATS_THEME: Theme = scene::STATS_THEME;
    const CONTENT: Option<&dyn DynContent> = Some(&content::CONTENT);
    const SIDES: Sides = Sides::Team;
    const PATIENCE: TimeoutRules =
        TimeoutRules { last_call: Some(Duration::from_secs(15)), silence_holds: false };
    const LOBBY: Lobby = Lobby { menu: Some("kit"), ..Lobby::PLAIN };

    type Profile = Profile;
    type Earnings = Earned;

    fn content() -> Config {
        Config::clone(&content::current())
    }

    fn merge(into: &mut Profile, other: Profile) {
        into.merge(other);
    }

    fn mode_name(mode: &str, lang: Lang) -> Option<String> {
        (mode == DAILY).then(|| t!(lang, "dungeon-daily"))
    }

    fn seat(config: &mut Config, entrants: &mut [Entrant<Profile>], mode: &str, _: &mut Rng) {
        let enter = |entrant: &Entrant<Profile>| match &entrant.profile {
            Some(profile) => dungeon::Entrant { kit: profile.kit, companion: false },
            None => {
                dungeon::Entrant { kit: Kit::ALL[entrant.number % Kit::ALL.len()], companion: true }
            }
        };
        config.party = entrants.iter().map(enter).collect();
        config.daily = mode == DAILY;
    }

    fn score(&self, seat: Seat) -> Score {
        let view = self.view(Viewer::Public);
        let kills = view.heroes[seat.index()].kills;
        Score { best: view.deepest, tally: kills.try_into().unwrap_or(u32::MAX) }
    }

    fn earnings(&self, seat: Seat) -> Earned {
        let deeds = self.deeds(seat);
        Earned { kills: deeds.kills, deepest: deeds.deepest, level: deeds.level }
    }

    fn settle(
        &self,
        settled: &mut Earned,
        terms: &Terms<'_, Profile>,
        profile: &mut Profile,
    ) -> Result<Rewards, String> {
        if terms.pays {
            let earned = self.earnings(terms.seat);
            profile.collect(settled, &earned);
            *settled = earned;
        }
        Ok(Rewards::default())
    }

    fn reckless(&self, seat: Seat) -> Vec<Action> {
        conduct::reckless(&self.view(Viewer::Seat(seat)))
    }

    /// The fallen rise at the stairs, and the run keeps no count.
    fn deaths(&self, seat: Seat) -> Deaths {
        let is_down = self.view(Viewer::Public).heroes[seat.index()].fallen.is_some();
        Deaths { count: is_down.into(), is_down }
    }

    fn menu(request: &MenuRequest<'_>, profile: &mut Profile) -> Option<Card> {
        profile.choose_kit(request)
    }

    fn bestiary(profile: &Profile) -> Vec<Entry> {
        content::current().bestiary(&profile.ever.kills)
    }

    fn stats(Profile { ever, .. }: &Profile, kills: u64, _own: bool, lang: Lang) -> Vec<String> {
        vec![t!(lang, "dungeon-stats", depth = ever.deepest, level = ever.level, kills = kills)]
    }

    fn highlights(Profile { ever, .. }: &Profile, kills: u64) -> Vec<(&'static str, u64)> {
        vec![("depth", ever.deepest.into()), ("level", ever.level.into()), ("kills", kills)]
    }

    fn picture(view: &View, names: &[Name], lang: Lang) -> Vec<u8> {
        scene::draw(view, names, lang)
    }

    fn move_label(action: &Action, view: &View, _: &[Name], lang: Lang) -> String {
        scene::move_label(action, view, lang)
    }

    fn board(view: &View, &RenderContext { names, lang, .. }: &RenderContext<'_>) -> Board {
        let mut story = scene::story(view, &names.written, lang);
        story.extend(scene::question(view, &names.written, lang));
        if view.own.as_ref().and_then(|own| own.offer.as_ref()).is_some_and(|offer| offer.full) {
            let worn = (1..).zip(&view.hero().artifacts);
            story.extend(
                worn.map(|(number, it)| format!("{number}. {}", scene::artifact_text(it, lang))),
            );
        }
        let mut text_form = Text::default();
        if view.verdict.is_none() {
            text_form.push(Span::Block { text: scene::text_map(view) });
        }
        text_form.lines(scene::text_form(view, &names.written, lang));
        let alt = scene::alt_text(view, &names.drawn, lang);
        Board { headline: Some(headline(view, lang)), story, alt, text_form }
    }

    fn keys(
        view: &View,
        seat_context: &SeatContext<Self>,
        frame: &RenderContext<'_>,
    ) -> Vec<Vec<Key>> {
        keys::panel(view, Page::read(&seat_context.draft).unwrap_or_default(), frame)
    }

    fn page(view: &View, draft: &str, lang: Lang) -> Option<Vec<String>> {
        Page::read(draft)?.lines(view, lang)
    }

    /// Alone, a hero moves only by their own taps, so an old key is a doubled one.
    fn outlasts_prompt(&self, code: &str) -> bool {
        reading::is_browsing(code) && self.view(Viewer::Public).heroes.len() > 1
    }

    /// It fights where there is a fight, and otherwise waits: it spends nothing, changes no gear
    /// and leads the party nowhere.
    fn stand_in_choices(view: &View, mut legal: Vec<Action>) -> Vec<Action> {
        let is_fight = view.in_combat() && (view.depth > 0 || view.barred);
        legal.retain(|action| match action {
            Action::Fight | Action::Step(_) | Action::Cast(..) | Action::Cancel => is_fight,
            _ => *action == Action::Wait,
        });
        legal
    }

    fn shared_keys(view: &View, lang: Lang) -> Vec<Key> {
        keys::shared(view, lang)
    }

    fn read(
        code: &str,
        view: &View,
        seat_context: &mut SeatContext<Self>,
        lang: Lang,
    ) -> Intent<Action> {
        reading::read(code, view, &mut seat_context.draft, lang)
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
            ("dodge", view.hero().avoidable > 0),
            ("explore", may(|it| *it == Action::Explore)),
            ("fight", view.in_combat() && may(|it| *it == Action::Fight)),
            ("cast", view.in_combat() && may(|it| matches!(it, Action::Cast(..)))),
            ("recommended", may(|it| *it == Action::Recommended)),
            ("goal", view.depth >= 2 && !view.in_combat()),
        ])
    }

    fn help(lang: Lang, text_mode: bool) -> Screen {
        help_screen(Self::ID, scene::help_picture, lang, text_mode)
    }
}

fn headline(view: &View, lang: Lang) -> String {
    let place = match view.depth {
        0 => t!(lang, "dungeon-surface"),
        depth => t!(lang, "dungeon-depth", depth = depth),
    };
    let key = match view.verdict {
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
