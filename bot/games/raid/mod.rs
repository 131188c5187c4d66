//! The zombie raid in chat.

mod base;
mod board_text;
mod commands;
mod conduct;
mod content;
mod editor;
mod keys;
mod locations;
mod plan;
mod plan_words;
mod prestige;
mod profile;
mod roles;
mod settings;
#[cfg(test)]
mod tests;
mod ui;
mod ware;
mod weekly;

use std::sync::Arc;
use std::time::Duration;

use turnstone_games::raid::base::Base;
use turnstone_games::raid::{Action, Config, Earnings, Loadout, MAX_SEATS, Raid};
use turnstone_games::{Game, Rng, Seat, Viewer};
use turnstone_render::{Lang, Source, raid as scene, sources};

use self::plan::LobbyPlan;
use crate::game_api::{
    Card, ChatGame, Conduct, DynGame, Entrant, Extras, Funds, GameInfo, Lobby, MenuRequest,
    NightRules, REFUND, Rewards, SettlementTerms, Sides, TimeoutRules, erase,
};
use crate::i18n::t;
use crate::model::Score;

pub const GAME: &dyn DynGame = erase::<Raid>();

const WORDS: &[Source] = sources![""];

impl ChatGame for Raid {
    const INFO: GameInfo = GameInfo {
        stats_theme: scene::STATS_THEME,
        content: Some(&content::CONTENT),
        quick_seats: 3,
        sides: Sides::Team,
        timeouts: TimeoutRules {
            last_call: Some(Duration::from_secs(10)),
            passive_on_timeout: true,
        },
        lobby: Lobby { menu: Some("base"), ..Lobby::PLAIN },
        editor: Some(&editor::EDITOR),
        match_settings: settings::match_settings,
        night: Some(NightRules { seats: 3, mode: "normal" }),
        ..GameInfo::new(1..=MAX_SEATS as usize, commands::COMMANDS, settings::TABLE, WORDS)
    };
    const EXTRAS: Extras<Self, Base> = Extras {
        conduct: Some(Conduct { reckless: conduct::reckless, deaths: conduct::deaths }),
        grant: Some(grant),
        funds: Some(Funds {
            in_profile: |base| base.career.crystals,
            in_match: Raid::purse,
            set_in_match: Raid::set_purse,
        }),
        use_copy: Some(|config, copies, _| locations::use_copy(config, copies)),
        mark_unpaid: Some(|config| config.custom = true),
        ..Extras::NONE
    };

    type Mode = LobbyPlan;
    type Ui = ui::Ui;
    type Profile = Base;
    type Earnings = Earnings;

    fn content() -> Config {
        content::current().config.clone()
    }

    /// AI companions get the host's loadout, so that they keep up on any difficulty.
    fn seat(config: &mut Config, entrants: &mut [Entrant<Base>], mode: LobbyPlan, _: &mut Rng) {
        let Some(host) = entrants.iter().find_map(|entrant| entrant.profile.as_ref()) else {
            return;
        };
        let raids = Arc::clone(&mode.raids);
        mode.plan_for_host(host).apply(config);
        let companion = Loadout { crystals: 0, companion: true, ..host.loadout(&raids.rules) };
        let loadout = |entrant: &Entrant<Base>| match &entrant.profile {
            Some(base) => base.loadout(&raids.rules),
            None => companion.clone(),
        };
        config.party = entrants.iter().map(loadout).collect();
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
        terms: &SettlementTerms<'_, Base>,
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

    fn menu(request: &MenuRequest<'_>, base: &mut Base) -> Option<Card> {
        match request.menu {
            "prestige" => prestige::menu(request, base, &content::current()).map(Card::from),
            _ => base::menu(request.words, base, content::current(), request.lang),
        }
    }
}

fn grant(raid: &mut Raid, favour: &str, lang: Lang) -> Result<(), String> {
    if favour == REFUND {
        raid.refund_life();
        return Ok(());
    }
    let Ok(Action::Buy(favour)) = favour.parse() else {
        return Err(t!(lang, "unknown-command"));
    };
    raid.grant(favour).map_err(|refusal| scene::refusal_text(&refusal, lang))
}
