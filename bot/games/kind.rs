//! A game with its types hidden.

use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::ops::RangeInclusive;

use rand::SeedableRng;
use serde_json::Value;
use turnstone_games::bestiary::Entry;
use turnstone_games::{Id, LoadError, Rng, SetupError, Snapshot, configure};
use turnstone_render::stats::Theme;
use turnstone_render::{Lang, Name};

use super::recording::move_labels;
use super::stored::{edit_profile, is_readable, json, read_profile};
use super::{
    Card, ChatGame, Choices, CopyUse, DynMatch, Editor, Entrant, Lobby, MenuRequest, Recording,
    Sides, Simulation, TimeoutRules,
};
use crate::chat::Screen;
use crate::commands::CommandSpec;
use crate::content::DynContent;
use crate::i18n::t;
use crate::model::{Community, Copies, LogEntry, MatchSettings, PlayerId};
use crate::settings::{self, Setting};

pub trait DynGame: Sync {
    fn id(&self) -> &'static str;
    fn stats_theme(&self) -> Theme;
    fn most_seats(&self) -> usize;
    fn seats(&self, mode: &str) -> RangeInclusive<usize>;
    fn is_rated(&self, mode: &str) -> bool;
    fn mode_name(&self, mode: &str, lang: Lang) -> Option<String>;
    fn alias_maker(&self) -> Option<fn(&mut Rng) -> String>;
    fn quick_seats(&self) -> usize;
    fn commands(&self) -> &'static [CommandSpec];
    fn settings(&self) -> &'static [Setting];
    fn match_settings(&self, community: &Community) -> MatchSettings;
    fn editor(&self) -> Option<&'static Editor>;
    fn words(&self) -> &'static [(Lang, &'static str)];
    fn help(&self, lang: Lang, text_mode: bool) -> Screen;
    fn default_config(&self) -> Value;
    fn content(&self) -> Option<&'static dyn DynContent>;

    fn sides(&self) -> Sides;
    fn patience(&self) -> TimeoutRules;
    fn lobby(&self) -> Lobby;
    fn choose(&self, mode: &str, words: &[&str], host: &str, lang: Lang) -> Result<String, String>;
    fn choices(&self, mode: &str, host: &str, lang: Lang) -> Option<Choices>;
    fn line_up(&self, mode: &str, seated: &[(&str, Option<PlayerId>)], lang: Lang) -> Vec<String>;

    fn can_read(&self, profile: &str) -> bool;
    fn menu(&self, request: &MenuRequest<'_>, profile: &mut String) -> Option<Card>;
    fn merge(&self, into: &mut String, other: &str);
    fn bestiary(&self, profile: &str) -> Vec<Entry>;
    fn award_name(&self, award: Id, lang: Lang) -> String;
    fn stats(&self, profile: &str, tally: u64, own: bool, lang: Lang) -> Vec<String>;

    fn highlights(&self, profile: &str, tally: u64, lang: Lang) -> Vec<(String, u64)>;
    fn rating(&self, profile: &str) -> Option<i64>;
    fn has_replays(&self) -> bool;
    /// `None` if the log does not lead to that end. Draws, so keep it off the async threads.
    fn replay(
        &self,
        log: &[LogEntry],
        end: &Snapshot,
        names: &[Name],
        lang: Lang,
    ) -> Option<Vec<u8>>;
    /// The same in words.
    fn chronicle(
        &self,
        log: &[LogEntry],
        end: &Snapshot,
        names: &[Name],
        lang: Lang,
    ) -> Option<Vec<String>>;

    /// Each line of a log in words, if it is a move that today's rules can still follow.
    fn move_labels(&self, log: &[LogEntry], names: &[Name], lang: Lang) -> Vec<Option<String>>;

    fn start(&self, setup: Setup<'_>) -> Result<Started, SetupError>;
    fn load(&self, snapshot: &Snapshot) -> Result<Box<dyn DynMatch>, LoadError>;

    fn simulate(&self, simulation: &Simulation) -> anyhow::Result<Value>;
}

pub struct Setup<'a> {
    /// A community's; those of other games are ignored.
    pub settings: &'a BTreeMap<String, String>,
    pub copies: &'a Copies,
    pub entrants: Vec<Entrant<String>>,
    pub mode: &'a str,
    pub seed: u64,
}

pub struct Started {
    /// By seat, with their profiles as they are after paying for what they bring.
    pub entrants: Vec<Entrant<String>>,
    pub game: Box<dyn DynMatch>,
    pub config: Value,
    /// An admin changed its rules or its map.
    pub custom: bool,
    pub copy_use: CopyUse,
}

pub struct Erased<G>(PhantomData<fn() -> G>);

impl<G> Erased<G> {
    pub const NEW: Self = Self(PhantomData);
}

impl<G: ChatGame> DynGame for Erased<G> {
    fn id(&self) -> &'static str {
        G::ID
    }

    fn stats_theme(&self) -> Theme {
        G::STATS_THEME
    }

    fn most_seats(&self) -> usize {
        *G::SEATS.end()
    }

    fn seats(&self, mode: &str) -> RangeInclusive<usize> {
        G::seats(mode)
    }

    fn is_rated(&self, mode: &str) -> bool {
        G::is_rated(mode)
    }

    fn mode_name(&self, mode: &str, lang: Lang) -> Option<String> {
        G::mode_name(mode, lang)
    }

    fn alias_maker(&self) -> Option<fn(&mut Rng) -> String> {
        G::ALIAS
    }

    fn quick_seats(&self) -> usize {
        G::QUICK_SEATS
    }

    fn commands(&self) -> &'static [CommandSpec] {
        G::COMMANDS
    }

    fn settings(&self) -> &'static [Setting] {
        G::SETTINGS
    }

    fn match_settings(&self, community: &Community) -> MatchSettings {
        G::match_settings(community)
    }

    fn editor(&self) -> Option<&'static Editor> {
        G::EDITOR
    }

    fn words(&self) -> &'static [(Lang, &'static str)] {
        G::WORDS
    }

    fn help(&self, lang: Lang, text_mode: bool) -> Screen {
        G::help(lang, text_mode)
    }

    fn default_config(&self) -> Value {
        json(&G::content())
    }

    fn content(&self) -> Option<&'static dyn DynContent> {
        G::CONTENT
    }

    fn sides(&self) -> Sides {
        G::SIDES
    }

    fn patience(&self) -> TimeoutRules {
        G::PATIENCE
    }

    fn lobby(&self) -> Lobby {
        G::LOBBY
    }

    fn choose(&self, mode: &str, words: &[&str], host: &str, lang: Lang) -> Result<String, String> {
        G::choose(mode, words, &read_profile::<G>(host), lang)
    }

    fn choices(&self, mode: &str, host: &str, lang: Lang) -> Option<Choices> {
        G::choices(mode, &read_profile::<G>(host), lang)
    }

    fn line_up(&self, mode: &str, seated: &[(&str, Option<PlayerId>)], lang: Lang) -> Vec<String> {
        G::line_up(mode, seated, lang)
    }

    fn can_read(&self, profile: &str) -> bool {
        is_readable::<G>(profile)
    }

    fn menu(&self, request: &MenuRequest<'_>, profile: &mut String) -> Option<Card> {
        edit_profile::<G, _>(profile, |profile| G::menu(request, profile))
    }

    fn merge(&self, into: &mut String, other: &str) {
        edit_profile::<G, _>(into, |into| G::merge(into, read_profile::<G>(other)));
    }

    fn bestiary(&self, profile: &str) -> Vec<Entry> {
        G::bestiary(&read_profile::<G>(profile))
    }

    fn award_name(&self, award: Id, lang: Lang) -> String {
        G::award_name(award, lang)
    }

    fn stats(&self, profile: &str, tally: u64, own: bool, lang: Lang) -> Vec<String> {
        G::stats(&read_profile::<G>(profile), tally, own, lang)
    }

    fn highlights(&self, profile: &str, tally: u64, lang: Lang) -> Vec<(String, u64)> {
        let label = |name| t!(lang, &format!("{}-highlight-{name}", G::ID));
        let highlights = G::highlights(&read_profile::<G>(profile), tally).into_iter();
        highlights.map(|(name, number)| (label(name), number)).collect()
    }

    fn rating(&self, profile: &str) -> Option<i64> {
        G::rating(&read_profile::<G>(profile))
    }

    fn has_replays(&self) -> bool {
        G::REPLAY.is_some()
    }

    fn replay(
        &self,
        log: &[LogEntry],
        end: &Snapshot,
        names: &[Name],
        lang: Lang,
    ) -> Option<Vec<u8>> {
        G::REPLAY?(Recording::of(log, end)?, names, lang)
    }

    fn chronicle(
        &self,
        log: &[LogEntry],
        end: &Snapshot,
        names: &[Name],
        lang: Lang,
    ) -> Option<Vec<String>> {
        G::CHRONICLE?(Recording::of(log, end)?, names, lang)
    }

    fn move_labels(&self, log: &[LogEntry], names: &[Name], lang: Lang) -> Vec<Option<String>> {
        move_labels::<G>(log, names, lang)
    }

    fn start(
        &self,
        Setup { settings, copies, entrants, mode, seed }: Setup<'_>,
    ) -> Result<Started, SetupError> {
        let content = G::content();
        let mut config = content.clone();
        for (path, value) in settings::rules(G::SETTINGS, settings) {
            configure(&mut config, path, value)?;
        }
        let custom = config != content;

        let read = |entrant: Entrant<String>| entrant.map(|profile| read_profile::<G>(&profile));
        let mut entrants: Vec<_> = entrants.into_iter().map(read).collect();
        // Not the match's own seed, so that who sits where tells nothing of what is to come.
        let rng = &mut Rng::seed_from_u64(rand::random());
        G::seat(&mut config, &mut entrants, mode, rng);
        let copy_use = G::use_copy(&mut config, copies, rng);
        let custom = custom || copy_use == CopyUse::Copy;
        if custom {
            G::mark_unpaid(&mut config);
        }
        let store =
            |entrant: Entrant<G::Profile>| entrant.map(|profile| json(&profile).to_string());

        let (frozen, seats) = (json(&config), u8::try_from(entrants.len()).unwrap_or(u8::MAX));
        let game = Box::new(G::start(config, seats, seed)?);
        Ok(Started {
            entrants: entrants.into_iter().map(store).collect(),
            game,
            config: frozen,
            custom,
            copy_use,
        })
    }

    fn load(&self, snapshot: &Snapshot) -> Result<Box<dyn DynMatch>, LoadError> {
        Ok(Box::new(G::load(snapshot)?))
    }

    fn simulate(&self, simulation: &Simulation) -> anyhow::Result<Value> {
        simulation.run::<G>()
    }
}
