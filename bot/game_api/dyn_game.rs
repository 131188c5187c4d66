//! A type-erased game.

use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::ops::RangeInclusive;

use rand::SeedableRng;
use serde_json::Value;
use turnstone_games::bestiary::Entry;
use turnstone_games::{Id, LoadError, Rng, Seat, SetupError, Snapshot, configure, take_content};
use turnstone_render::{Lang, Name};

use super::mode::LobbyMode;
use super::profile::GameProfile;
use super::recording::{move_labels, recording_of};
use super::setting::changed_rules;
use super::stored::{edit_profile, is_readable, json, read_profile};
use super::ui::MatchUi;
use super::{
    Card, CardPicture, ChatGame, Choices, CopyUse, DynMatch, Entrant, GameInfo, MenuRequest,
    Simulation,
};
use crate::chat::Screen;
use crate::i18n::t;
use crate::model::{Copies, Difficulty, LogEntry, PlayerId};

/// A [`ChatGame`] as the rest of the bot sees it. Modes are in their stored form, and profiles are
/// JSON.
pub trait DynGame: Sync {
    fn id(&self) -> &'static str;
    fn info(&self) -> &'static GameInfo;
    fn seats(&self, mode: &str) -> RangeInclusive<usize>;
    fn is_rated(&self, mode: &str) -> bool;

    fn difficulty(&self, mode: &str) -> Option<Difficulty>;

    fn is_daily_only(&self) -> bool;

    /// The best solution of a day's daily, given the log of the best try that is known.
    fn solution(&self, day: i64, seed: u64, log: &[LogEntry], lang: Lang) -> Option<CardPicture>;
    fn mode_name(&self, mode: &str, lang: Lang) -> Option<String>;
    fn ai_name(&self, mode: &str, lang: Lang) -> Option<String>;
    fn next_match(&self, mode: &str, profile: &str, lang: Lang) -> Option<(String, String)>;
    fn help(&self, lang: Lang, text_mode: bool) -> Screen;
    fn default_config(&self) -> Value;
    /// Whether a community's settings make this game's matches custom.
    fn has_changed_rules(&self, settings: &BTreeMap<String, String>) -> bool;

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
    fn is_new_to(&self, profile: &str, seat: Seat) -> bool;
    fn has_replays(&self) -> bool;
    /// Draws the match as a GIF, so it must run off the async threads. `None` if replaying `log`
    /// does not produce the snapshot `end`.
    fn replay(
        &self,
        log: &[LogEntry],
        end: &Snapshot,
        names: &[Name],
        lang: Lang,
    ) -> Option<Vec<u8>>;
    /// The replay as lines of text.
    fn chronicle(
        &self,
        log: &[LogEntry],
        end: &Snapshot,
        names: &[Name],
        lang: Lang,
    ) -> Option<Vec<String>>;

    /// A label for each log entry. `None` for entries that are not moves or cannot be replayed.
    fn move_labels(&self, log: &[LogEntry], names: &[Name], lang: Lang) -> Vec<Option<String>>;

    fn start(&self, setup: Setup<'_>) -> Result<Started, SetupError>;
    /// The log entry of a match that starts with this whole config.
    fn first_input(&self, config: Value, seats: u8, seed: u64) -> LogEntry;

    fn load(&self, snapshot: &Snapshot) -> Result<Box<dyn DynMatch>, LoadError>;

    fn simulate(&self, simulation: &Simulation) -> anyhow::Result<Value>;
}

pub struct Setup<'a> {
    /// The community's settings. Those of other games are ignored.
    pub settings: &'a BTreeMap<String, String>,
    pub copies: &'a Copies,
    pub entrants: Vec<Entrant<String>>,
    pub mode: &'a str,
    pub seed: u64,
    /// The day of a daily challenge.
    pub day: Option<i64>,
    /// The entrants bring only what [`GameProfile::levelled`] leaves them.
    pub levelled: bool,
}

pub struct Started {
    /// The entrants in seat order, with their profiles after any charges for starting the match.
    pub entrants: Vec<Entrant<String>>,
    pub game: Box<dyn DynMatch>,
    pub config: Value,
    /// An admin changed the match's rules or its map.
    pub custom: bool,
    pub copy_use: CopyUse,
}

/// Erases a game's types, so that the registry can hold it.
pub const fn erase<G: ChatGame>() -> &'static dyn DynGame {
    &Erased::<G>(PhantomData)
}

struct Erased<G>(PhantomData<fn() -> G>);

impl<G: ChatGame> DynGame for Erased<G> {
    fn id(&self) -> &'static str {
        G::ID
    }

    fn info(&self) -> &'static GameInfo {
        const { &G::INFO }
    }

    fn seats(&self, mode: &str) -> RangeInclusive<usize> {
        G::Mode::parse(mode).seats().unwrap_or(G::INFO.seats)
    }

    fn is_rated(&self, mode: &str) -> bool {
        G::Mode::parse(mode).is_rated()
    }

    fn difficulty(&self, mode: &str) -> Option<Difficulty> {
        G::Mode::parse(mode).difficulty()
    }

    fn is_daily_only(&self) -> bool {
        G::EXTRAS.daily.is_some()
    }

    fn solution(&self, day: i64, seed: u64, log: &[LogEntry], lang: Lang) -> Option<CardPicture> {
        let (daily, mut config) = (G::EXTRAS.daily?, G::content());
        (daily.set_day)(&mut config, day);
        let moves = log.iter().filter_map(|input| match input {
            LogEntry::Act { action, .. } => action.parse().ok(),
            _ => None,
        });
        Some((daily.solution)(G::start(config, 1, seed).ok()?, moves.collect(), lang))
    }

    fn mode_name(&self, mode: &str, lang: Lang) -> Option<String> {
        G::Mode::parse(mode).name(lang)
    }

    fn ai_name(&self, mode: &str, lang: Lang) -> Option<String> {
        G::Mode::parse(mode).ai_name(lang)
    }

    fn next_match(&self, mode: &str, profile: &str, lang: Lang) -> Option<(String, String)> {
        G::Mode::parse(mode).next_match(&read_profile::<G>(profile), lang)
    }

    fn help(&self, lang: Lang, text_mode: bool) -> Screen {
        G::Ui::help(lang, text_mode)
    }

    fn default_config(&self) -> Value {
        json(&G::content())
    }

    fn has_changed_rules(&self, settings: &BTreeMap<String, String>) -> bool {
        changed_rules(G::INFO.settings, settings).next().is_some()
            && configured::<G>(settings).is_ok_and(|(_, custom)| custom)
    }

    fn choose(&self, mode: &str, words: &[&str], host: &str, lang: Lang) -> Result<String, String> {
        Ok(G::Mode::parse(mode).choose(words, &read_profile::<G>(host), lang)?.to_stored())
    }

    fn choices(&self, mode: &str, host: &str, lang: Lang) -> Option<Choices> {
        G::Mode::parse(mode).choices(&read_profile::<G>(host), lang)
    }

    fn line_up(&self, mode: &str, seated: &[(&str, Option<PlayerId>)], lang: Lang) -> Vec<String> {
        G::Mode::parse(mode).line_up(seated, lang)
    }

    fn can_read(&self, profile: &str) -> bool {
        is_readable::<G>(profile)
    }

    fn menu(&self, request: &MenuRequest<'_>, profile: &mut String) -> Option<Card> {
        edit_profile::<G, _>(profile, |profile| G::menu(request, profile))
    }

    fn merge(&self, into: &mut String, other: &str) {
        edit_profile::<G, _>(into, |into| into.merge(read_profile::<G>(other)));
    }

    fn bestiary(&self, profile: &str) -> Vec<Entry> {
        read_profile::<G>(profile).bestiary()
    }

    fn award_name(&self, award: Id, lang: Lang) -> String {
        G::Profile::award_name(award, lang)
    }

    fn stats(&self, profile: &str, tally: u64, own: bool, lang: Lang) -> Vec<String> {
        read_profile::<G>(profile).stats(tally, own, lang)
    }

    fn highlights(&self, profile: &str, tally: u64, lang: Lang) -> Vec<(String, u64)> {
        let label = |name| t!(lang, &format!("{}-highlight-{name}", G::ID));
        let highlights = read_profile::<G>(profile).highlights(tally).into_iter();
        highlights.map(|(name, number)| (label(name), number)).collect()
    }

    fn rating(&self, profile: &str) -> Option<i64> {
        read_profile::<G>(profile).rating()
    }

    fn is_new_to(&self, profile: &str, seat: Seat) -> bool {
        read_profile::<G>(profile).is_new_to(seat)
    }

    fn has_replays(&self) -> bool {
        G::EXTRAS.replay.is_some()
    }

    fn replay(
        &self,
        log: &[LogEntry],
        end: &Snapshot,
        names: &[Name],
        lang: Lang,
    ) -> Option<Vec<u8>> {
        G::EXTRAS.replay?(recording_of(log, end)?, names, lang)
    }

    fn chronicle(
        &self,
        log: &[LogEntry],
        end: &Snapshot,
        names: &[Name],
        lang: Lang,
    ) -> Option<Vec<String>> {
        G::EXTRAS.chronicle?(recording_of(log, end)?, names, lang)
    }

    fn move_labels(&self, log: &[LogEntry], names: &[Name], lang: Lang) -> Vec<Option<String>> {
        move_labels::<G>(log, names, lang)
    }

    fn start(
        &self,
        Setup { settings, copies, entrants, mode, seed, day, levelled }: Setup<'_>,
    ) -> Result<Started, SetupError> {
        let (mut config, custom) = match G::Mode::parse(mode).has_fixed_rules() {
            true => (G::content(), false),
            false => configured::<G>(settings)?,
        };

        if let Some((daily, day)) = G::EXTRAS.daily.zip(day) {
            (daily.set_day)(&mut config, day);
        }
        let level = |profile: G::Profile| if levelled { profile.levelled() } else { profile };
        let read = |entrant: Entrant<String>| entrant.map(|it| level(read_profile::<G>(&it)));
        let mut entrants: Vec<_> = entrants.into_iter().map(read).collect();
        // Not the match's own seed, so that who sits where tells nothing of what is to come.
        let rng = &mut Rng::seed_from_u64(rand::random());
        G::seat(&mut config, &mut entrants, G::Mode::parse(mode), rng);
        let copy_use =
            G::EXTRAS.use_copy.map_or(CopyUse::Nothing, |put| put(&mut config, copies, rng));
        let custom = custom || copy_use == CopyUse::Copy;
        if custom && let Some(mark_unpaid) = G::EXTRAS.mark_unpaid {
            mark_unpaid(&mut config);
        }
        let store =
            |entrant: Entrant<G::Profile>| entrant.map(|profile| json(&profile).to_string());

        let (config_json, seats) = (json(&config), u8::try_from(entrants.len()).unwrap_or(u8::MAX));
        let game = Box::new(G::start(config, seats, seed)?);
        Ok(Started {
            entrants: entrants.into_iter().map(store).collect(),
            game,
            config: config_json,
            custom,
            copy_use,
        })
    }

    fn first_input(&self, mut config: Value, seats: u8, seed: u64) -> LogEntry {
        let content = take_content(&mut config, G::MATCH_KEYS);
        LogEntry::Start { config, content, seats, seed }
    }

    fn load(&self, snapshot: &Snapshot) -> Result<Box<dyn DynMatch>, LoadError> {
        Ok(Box::new(G::load(snapshot)?))
    }

    fn simulate(&self, simulation: &Simulation) -> anyhow::Result<Value> {
        simulation.run::<G>()
    }
}

/// The operator's config with a community's settings applied, and whether they changed it.
fn configured<G: ChatGame>(
    settings: &BTreeMap<String, String>,
) -> Result<(G::Config, bool), SetupError> {
    let content = G::content();
    let mut config = content.clone();
    for (path, value) in changed_rules(G::INFO.settings, settings) {
        configure(&mut config, path, value)?;
    }
    let custom = config != content;
    Ok((config, custom))
}
