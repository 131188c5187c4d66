//! The facts about a game that need no match, config or profile.

use std::ops::RangeInclusive;
use std::time::Duration;

use turnstone_games::Rng;
use turnstone_render::Lang;
use turnstone_render::stats::Theme;

use super::command::CommandSpec;
use super::editing::Editor;
use super::setting::Setting;
use crate::content::DynContent;
use crate::model::{Community, MatchSettings};

pub struct GameInfo {
    /// How many can play, over all of the game's modes.
    pub seats: RangeInclusive<usize>,
    /// How many play, AI included, when one person asks for a match at once.
    pub quick_seats: usize,
    pub commands: &'static [CommandSpec],
    /// Each key starts with the game's id and a dot, and the first is `ID.enabled`.
    pub settings: &'static [Setting],
    /// The game's catalogues. They hold at least `ID-title`, `ID-pitch`, the score's labels
    /// `ID-best` and `ID-tally`, and `ID-hint-NAME` for each hint.
    pub words: &'static [(Lang, &'static str)],
    pub stats_theme: Theme,
    /// The game's content files and their loader, if operators can change its content.
    pub content: Option<&'static dyn DynContent>,
    pub sides: Sides,
    pub timeouts: TimeoutRules,
    pub lobby: Lobby,
    /// Makes up the name that pictures give a player until they choose one.
    pub make_alias: Option<fn(&mut Rng) -> String>,
    pub editor: Option<&'static Editor>,
    /// Reads the server's lobby and display settings, which do not make a match custom.
    pub match_settings: fn(&Community) -> MatchSettings,
}

impl GameInfo {
    /// A game of turns at one open board, with no content files, editor or lobby options.
    pub const fn new(
        seats: RangeInclusive<usize>,
        commands: &'static [CommandSpec],
        settings: &'static [Setting],
        words: &'static [(Lang, &'static str)],
    ) -> Self {
        Self {
            quick_seats: *seats.start(),
            seats,
            commands,
            settings,
            words,
            stats_theme: Theme::PLAIN,
            content: None,
            sides: Sides::Open,
            timeouts: TimeoutRules { last_call: None, silence_holds: false },
            lobby: Lobby::PLAIN,
            make_alias: None,
            editor: None,
            match_settings: |_| MatchSettings::default(),
        }
    }
}

/// How a game's players stand to each other, and so who is shown what.
#[derive(Clone, Copy, PartialEq)]
pub enum Sides {
    /// They take turns at one board.
    Open,
    /// Each needs a view of their own, and not even whose turn it is may be shown.
    Secret,
    /// They answer at the same time, and win or lose together. Several humans get a panel each.
    Team,
}

/// How a game treats those who are slow to answer.
#[derive(Clone, Copy)]
pub struct TimeoutRules {
    /// The most time that is left once all humans but one have answered.
    pub last_call: Option<Duration>,
    /// A missed turn gets the game's passive move, and not the AI's best.
    pub silence_holds: bool,
}

/// What a game adds to its lobbies.
#[derive(Clone, Copy)]
pub struct Lobby {
    /// For the host to choose from, the default first. Each is the sentence `ID-mode-NAME`.
    pub modes: &'static [&'static str],
    /// The subcommand of its menu, whose button is the sentence `ID-NAME`.
    pub menu: Option<&'static str>,
}

impl Lobby {
    pub const PLAIN: Self = Self { modes: &[], menu: None };
}
