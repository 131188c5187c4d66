//! The facts about a game that need no match, config or profile.

use std::ops::RangeInclusive;
use std::time::Duration;

use turnstone_games::Rng;
use turnstone_render::Source;
use turnstone_render::stats::Theme;

use super::command::{CommandSpec, GameHandler};
use super::editing::Editor;
use super::mode::DAILY;
use super::setting::Setting;
use crate::content::DynContent;
use crate::model::{Community, MatchSettings};

pub struct GameInfo {
    /// How many can play, over all of the game's modes.
    pub seats: RangeInclusive<usize>,
    /// The number of seats, AI included, in a match that one player starts without a lobby.
    pub quick_seats: usize,
    pub commands: &'static [CommandSpec],
    /// Each key starts with the game's id and a dot, and the first is `ID.enabled`.
    pub settings: &'static [Setting],
    /// The game's Fluent catalogues. They hold at least `ID-title`, `ID-pitch`, `ID-leave`,
    /// `ID-help`, `ID-help-picture`, the score's labels `ID-best` and `ID-tally`, `ID-gain-NAME`
    /// for each reward, `ID-hint-NAME` for each hint, and `command-ID-SUB` for each command.
    pub words: &'static [Source],
    pub stats_theme: Theme,
    /// The game's content files and their loader, if operators can change its content.
    pub content: Option<&'static dyn DynContent>,
    pub sides: Sides,
    pub timeouts: TimeoutRules,
    pub lobby: Lobby,
    /// Generates the alias that pictures show under a player's name until they choose one. It is
    /// given the tag of their language.
    pub make_alias: Option<fn(&str, &mut Rng) -> String>,
    pub editor: Option<&'static Editor>,
    /// How the game is played at a game night, if it can be.
    pub night: Option<NightRules>,
    /// Reads the server's lobby and display settings, which do not make a match custom.
    pub match_settings: fn(&Community) -> MatchSettings,
}

impl GameInfo {
    /// The defaults: a turn-based game with open sides and no content files, editor or lobby
    /// options.
    pub const fn new(
        seats: RangeInclusive<usize>,
        commands: &'static [CommandSpec],
        settings: &'static [Setting],
        words: &'static [Source],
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
            timeouts: TimeoutRules { last_call: None, passive_on_timeout: false },
            lobby: Lobby::PLAIN,
            make_alias: None,
            editor: None,
            night: None,
            match_settings: |_| MatchSettings::default(),
        }
    }

    /// The command that plays the game's daily challenge, if it has one.
    pub fn daily_command(&self) -> Option<&'static CommandSpec> {
        self.commands.iter().find(|spec| spec.handler == GameHandler::ResumeOrStart(DAILY))
    }
}

/// How a game's players relate to each other, which decides who is shown what.
#[derive(Clone, Copy, PartialEq)]
pub enum Sides {
    /// Players take turns on one shared board.
    Open,
    /// Each player needs a private view, and even whose turn it is must stay hidden.
    Secret,
    /// Players answer simultaneously, and win or lose together. With several humans, each gets a
    /// private panel.
    Team,
}

/// How a game treats players who are slow to answer.
#[derive(Clone, Copy)]
pub struct TimeoutRules {
    /// The cap on the remaining time once all humans but one have answered.
    pub last_call: Option<Duration>,
    /// A missed turn gets the game's passive move, and not the AI's best.
    pub passive_on_timeout: bool,
}

/// A game night's tables.
#[derive(Clone, Copy)]
pub struct NightRules {
    /// How many people fill a table. A game of two opponents can also be a knockout.
    pub seats: usize,
    /// The stored mode of a table, which should be over in about 20 minutes.
    pub mode: &'static str,
}

/// What a game adds to its lobbies.
#[derive(Clone, Copy)]
pub struct Lobby {
    /// The modes that the host can pick, default first. Each is labelled by the message
    /// `ID-mode-NAME`.
    pub modes: &'static [&'static str],
    /// The subcommand of a game menu that the lobby links to. Its button's label is the message
    /// `ID-NAME`.
    pub menu: Option<&'static str>,
}

impl Lobby {
    pub const PLAIN: Self = Self { modes: &[], menu: None };
}
