//! The zombie raid in chat.

mod base;
mod commands;
mod conduct;
mod content;
mod editor;
mod keys;
mod locations;
mod plan;
mod plan_words;
mod prestige;
mod settings;
mod telling;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::time::Duration;

use turnstone_games::bestiary::Entry;
use turnstone_games::raid::base::Base;
use turnstone_games::raid::{
    Action, Config, Earnings, Event, Find, Loadout, MAX_SEATS, Raid, Refusal, View,
};
use turnstone_games::{Game, Id, Rng, Seat, Viewer};
use turnstone_render::raid::{self as scene, Thing};
use turnstone_render::stats::Theme;
use turnstone_render::{Lang, Name};

use self::plan::Plan;
use super::{
    Board, Card, ChatGame, Choices, CopyUse, Deaths, Editor, Entrant, Intent, Key, Lobby,
    MenuRequest, Overrides, REFUND, RenderContext, Rewards, SeatContext, Sides, Terms,
    TimeoutRules, help_screen,
};
use crate::chat::Screen;
use crate::commands::CommandSpec;
use crate::content::DynContent;
use crate::i18n::t;
use crate::model::{Community, Copies, MatchSettings, Score};
use crate::settings::Setting;

impl ChatGame for Raid {
    const SEATS: RangeInclusive<usize> = 1..=MAX_SEATS as usize;
    const QUICK_SEATS: usize = 3;
    const COMMANDS: &[CommandSpec] = commands::COMMANDS;
    const SETTINGS: &[Setting] = settings::TABLE;
    const EDITOR: Option<&Editor> = Some(&editor::EDITOR);
    const WORDS: &[(Lang, &str)] =
        &[(Lang::En, include_str!("en.ftl")), (Lang::Ru, include_str!("ru.ftl"))];
    const STATS_THEME: Theme = scene::STATS_THEME;
    const CONTENT: Option<&dyn DynContent> = Some(&content::CONTENT);
    const SIDES: Sides = Sides::Team;
    const PATIENCE: TimeoutRules =
        TimeoutRules { last_call: Some(Duration::from_secs(10)), silence_holds: true };
    const LOBBY: Lobby = Lobby { menu: Some("base"), ..Lobby::PLAIN };

    type Profile = Base;
    type Earnings = Earnings;

    fn content() -> Config {
        content::current().config.clone()
    }

    fn merge(into: &mut Base, other: Base) {
        into.merge(other, &content::current().rules);
    }

    fn mode_name(mode: &str, lang: Lang) -> Option<String> {
        let raids = content::current();
        Plan::parse(mode, &raids).map(|plan| plan.name(lang))
    }

    fn choose(mode: &str, words: &[&str], host: &Base, lang: Lang) -> Result<String, String> {
        Ok(Plan::read(mode, host, &content::current()).amend(words, host, lang)?.to_string())
    }

    fn choices(mode: &str, host: &Base, lang: Lang) -> Option<Choices> {
        Some(Plan::read(mode, host, &content::current()).choices(host, lang))
    }

    /// Companions are equipped as the host is, so that they keep up on any difficulty.
    fn seat(config: &mut Config, entrants: &mut [Entrant<Base>], mode: &str, _: &mut Rng) {
        let Some(host) = entrants.iter().find_map(|entrant| entrant.profile.as_ref()) else {
            return;
        };
        let raids = content::current();
        Plan::read(mode, host, &raids).apply(config);
        let companion = Loadout { crystals: 0, companion: true, ..host.loadout(&raids.rules) };
        let loadout = |entrant: &Entrant<Base>| match &entrant.profile {
            Some(base) => base.loadout(&raids.rules),
            None => companion.clone(),
        };
        config.party = entrants.iter().map(loadout).collect();
    }

    fn match_settings(community: &Community) -> MatchSettings {
        settings::match_settings(community)
    }

    fn use_copy(config: &mut Config, copies: &Copies, _: &mut Rng) -> CopyUse {
        locations::use_copy(config, copies)
    }

    fn mark_unpaid(config: &mut Config) {
        config.custom = true;
    }

    fn placeholders(view: &View, lang: Lang) -> Vec<(&'static str, String)> {
        settings::placeholders(view, lang)
    }

    fn score(&self, seat: Seat) -> Score {
        let view = self.view(Viewer::Public);
        Score { best: view.wave, tally: view.players[seat.index()].score.kills }
    }

    fn earnings(&self, seat: Seat) -> Earnings {
        Raid::earnings(self).nth(seat.index()).cloned().unwrap_or_default()
    }

    fn settle(
        &self,
        settled: &mut Earnings,
        terms: &Terms<'_, Base>,
        base: &mut Base,
    ) -> Result<Rewards, String> {
        let mut due = ChatGame::earnings(self, terms.seat);
        if !terms.pays {
            due = Earnings { crystals_spent: due.crystals_spent, ..settled.clone() };
        }
        let awards = base.collect(settled, &due, &content::current().rules);
        let awards = awards.map_err(|_| t!(terms.lang, "raid-crystals-gone"))?;
        let before = std::mem::replace(settled, due);
        let gains = [
            ("money", settled.money.saturating_sub(before.money)),
            ("crystals", settled.crystals.saturating_sub(before.crystals)),
            ("spent", settled.crystals_spent.saturating_sub(before.crystals_spent)),
        ];
        Ok(Rewards { awards, ..Rewards::of(gains) })
    }

    fn apply_overrides(view: &mut View, overrides: &Overrides) {
        let is_pay = |event: &Event| {
            matches!(event, Event::Found { find: Find::Money(_) | Find::Crystals(_), .. })
        };
        view.events.retain(|event| !(overrides.unpaid && is_pay(event)));
    }

    fn changed_funds(&self, seat: Seat, base: &Base) -> Option<u64> {
        Some(base.career.crystals).filter(|&crystals| crystals != self.purse(seat))
    }

    fn set_funds(&mut self, seat: Seat, crystals: u64) {
        self.set_purse(seat, crystals);
    }

    fn award_name(award: Id, lang: Lang) -> String {
        t!(lang, "raid-achievement", name = &scene::title(Thing::Achievement, award, lang))
    }

    fn reckless(&self, seat: Seat) -> Vec<Action> {
        conduct::reckless(&self.view(Viewer::Seat(seat)))
    }

    fn deaths(&self, seat: Seat) -> Deaths {
        let raider = &self.view(Viewer::Public).players[seat.index()];
        Deaths { count: raider.score.deaths, is_down: raider.is_ghost() }
    }

    fn grant(&mut self, favour: &str, lang: Lang) -> Result<(), String> {
        if favour == REFUND {
            self.refund_life();
            return Ok(());
        }
        let Ok(Action::Buy(favour)) = favour.parse() else {
            return Err(t!(lang, "unknown-command"));
        };
        Raid::grant(self, favour).map_err(|refusal| scene::refusal_text(&refusal, lang))
    }

    fn menu(request: &MenuRequest<'_>, base: &mut Base) -> Option<Card> {
        match request.menu {
            "prestige" => prestige::menu(request, base, &content::current()).map(Card::from),
            _ => base::menu(request.words, base, content::current(), request.lang),
        }
    }

    fn bestiary(base: &Base) -> Vec<Entry> {
        content::current().config.bestiary(&base.bestiary)
    }

    fn stats(base: &Base, kills: u64, _own: bool, lang: Lang) -> Vec<String> {
        let (level, wave) = (base.level(&content::current().rules), base.career.endless_wave);
        vec![t!(
            lang,
            "raid-stats",
            level = level,
            kills = kills,
            prestiges = base.prestiges,
            wave = wave
        )]
    }

    fn highlights(base: &Base, kills: u64) -> Vec<(&'static str, u64)> {
        let level = base.level(&content::current().rules).into();
        vec![("level", level), ("kills", kills), ("prestige", base.prestiges.into())]
    }

    fn picture(view: &View, names: &[Name], lang: Lang) -> Vec<u8> {
        scene::draw(view, names, lang)
    }

    fn move_label(action: &Action, view: &View, names: &[Name], lang: Lang) -> String {
        scene::choice_label(action, view, names, lang)
    }

    fn board(view: &View, frame: &RenderContext<'_>) -> Board {
        telling::board(view, frame)
    }

    fn keys(view: &View, _: &SeatContext<Self>, frame: &RenderContext<'_>) -> Vec<Vec<Key>> {
        keys::panel(view, frame)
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
        keys::read(code, view, seat_context, lang)
    }

    fn explain(refusal: &Refusal, _: &Action, _: &View, lang: Lang) -> String {
        scene::refusal_text(refusal, lang)
    }

    fn hints(view: &View, legal: &[Action]) -> Vec<&'static str> {
        telling::hints(view, legal)
    }

    fn help(lang: Lang, text_mode: bool) -> Screen {
        help_screen(Self::ID, scene::help_picture, lang, text_mode)
    }
}
