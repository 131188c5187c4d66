//! What a game supplies to be played from chat. All of it works from one viewer's view.

use std::ops::RangeInclusive;

use serde::Serialize;
use serde::de::DeserializeOwned;
use turnstone_games::bestiary::Entry;
use turnstone_games::{Game, Id, Rng, Seat};
use turnstone_render::stats::Theme;
use turnstone_render::{Lang, Name};

use super::{
    Board, Card, Choices, ChronicleFn, CopyUse, Deaths, Editor, Entrant, Intent, Key, Lobby,
    MenuRequest, Overrides, RenderContext, ReplayFn, Rewards, SeatContext, SeatStatus, Sides,
    Terms, TimeoutRules,
};
use crate::chat::Screen;
use crate::commands::CommandSpec;
use crate::content::DynContent;
use crate::i18n::t;
use crate::model::{Community, Copies, MatchSettings, PlayerId, Score};
use crate::settings::Setting;

/// Its words include `ID-title`, `ID-pitch`, `ID-best` and `ID-tally` for its score, and
/// `ID-hint-NAME` for each of its hints.
pub trait ChatGame: Game {
    const SEATS: RangeInclusive<usize>;
    /// How many play when one person asks for a match at once.
    const QUICK_SEATS: usize = *Self::SEATS.start();
    const COMMANDS: &[CommandSpec];
    /// Each key starts with `ID.`, and the first is `ID.enabled`.
    const SETTINGS: &[Setting];
    const WORDS: &[(Lang, &str)];
    const STATS_THEME: Theme = Theme::PLAIN;
    /// The game's content files and their loader, if operators can change its content.
    const CONTENT: Option<&dyn DynContent> = None;
    const SIDES: Sides = Sides::Open;
    const PATIENCE: TimeoutRules = TimeoutRules { last_call: None, silence_holds: false };
    const LOBBY: Lobby = Lobby::PLAIN;
    /// Makes up what a player is called in pictures, until they choose a name.
    const ALIAS: Option<fn(&mut Rng) -> String> = None;
    const REPLAY: Option<ReplayFn<Self>> = None;
    const EDITOR: Option<&Editor> = None;
    /// Tells every event of a finished match with secrets.
    const CHRONICLE: Option<ChronicleFn<Self>> = None;

    /// What is remembered about a player between matches. `{}` must read as a newcomer's.
    type Profile: Default + PartialEq + Serialize + DeserializeOwned;

    /// A seat's running totals. Their growth is settled with the move that caused it.
    type Earnings: Default + Serialize + DeserializeOwned;

    /// The config from which a match's own is made. A game with [`CONTENT`](Self::CONTENT) returns
    /// the operator's current one.
    fn content() -> Self::Config {
        Self::Config::default()
    }

    /// Makes one profile of two, when their accounts are linked. All progress of both is kept, and
    /// what can be won only once counts once.
    fn merge(into: &mut Self::Profile, other: Self::Profile);

    fn seats(_mode: &str) -> RangeInclusive<usize> {
        Self::SEATS
    }

    /// No AI plays in a rated match, so a missed turn gets the passive move.
    fn is_rated(_mode: &str) -> bool {
        false
    }

    /// A few words that tell this mode from the game's others in a list.
    fn mode_name(_mode: &str, _: Lang) -> Option<String> {
        None
    }

    /// A lobby's mode after its host has said these words, or why they may not.
    fn choose(
        mode: &str,
        words: &[&str],
        _host: &Self::Profile,
        _: Lang,
    ) -> Result<String, String> {
        Ok(words.last().copied().unwrap_or(mode).to_owned())
    }

    /// For a game with more to choose than [`Lobby::modes`] can hold.
    fn choices(_mode: &str, _host: &Self::Profile, _: Lang) -> Option<Choices> {
        None
    }

    /// Lines that tell a lobby who would be on which side, given each seat's name and party.
    fn line_up(_mode: &str, _: &[(&str, Option<PlayerId>)], _: Lang) -> Vec<String> {
        Vec::new()
    }

    /// Puts the entrants in seat order, and what they bring into the config.
    fn seat(_: &mut Self::Config, _: &mut [Entrant<Self::Profile>], _mode: &str, _: &mut Rng) {}

    /// What its settings that are no rules come to.
    fn match_settings(_: &Community) -> MatchSettings {
        MatchSettings::default()
    }

    /// Puts a community's copy of the map that is to be played into the config, after `seat`.
    fn use_copy(_: &mut Self::Config, _: &Copies, _: &mut Rng) -> CopyUse {
        CopyUse::Nothing
    }

    /// For a game that must itself know that it pays nothing.
    fn mark_unpaid(_: &mut Self::Config) {}

    /// What may stand in the admins' own lines, from the public view.
    fn placeholders(_: &Self::View, _: Lang) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    fn seat_status(&self, _: Seat) -> SeatStatus {
        SeatStatus::Playing
    }

    /// What the seat has done so far.
    fn score(&self, _: Seat) -> Score;

    fn earnings(&self, _: Seat) -> Self::Earnings {
        Self::Earnings::default()
    }

    /// The only way from a running match into a profile. It is called when the seat's earnings or
    /// its progress have changed. `settled` is what the profile has had so far, and is brought up
    /// to date. An error undoes the move.
    fn settle(
        &self,
        settled: &mut Self::Earnings,
        terms: &Terms<'_, Self::Profile>,
        profile: &mut Self::Profile,
    ) -> Result<Rewards, String>;

    /// Makes a view agree with the host's settlement before it is shown.
    fn apply_overrides(_: &mut Self::View, _: &Overrides) {}

    /// What the profile has to spend in the match, if the match has another figure.
    fn changed_funds(&self, _: Seat, _: &Self::Profile) -> Option<u64> {
        None
    }

    fn set_funds(&mut self, _: Seat, _amount: u64) {}

    fn award_name(award: Id, _: Lang) -> String {
        award.to_string()
    }

    /// An admin's favour, by the name of its command, or why it cannot be done.
    fn grant(&mut self, _favour: &str, lang: Lang) -> Result<(), String> {
        Err(t!(lang, "unknown-command"))
    }

    /// The actions that would ignore both a warning and a way out. A death that follows one is
    /// needless, and is evidence for a report.
    fn reckless(&self, _: Seat) -> Vec<Self::Action> {
        Vec::new()
    }

    fn deaths(&self, _: Seat) -> Deaths {
        Deaths::default()
    }

    /// One of the menus that edit the profile. `None` if the words make no sense.
    fn menu(_: &MenuRequest<'_>, _: &mut Self::Profile) -> Option<Card> {
        None
    }

    /// The game's pages of the bestiary.
    fn bestiary(_: &Self::Profile) -> Vec<Entry> {
        Vec::new()
    }

    /// What the game has counted for a player, who may be asking about their `own`. `tally` is the
    /// sum over their results, as on the leaderboards.
    fn stats(_: &Self::Profile, _tally: u64, _own: bool, _: Lang) -> Vec<String> {
        Vec::new()
    }

    /// Up to three numbers for a card that anyone may see. Each is labelled by the sentence
    /// `ID-highlight-NAME`. With none, the card shows the game's score.
    fn highlights(_: &Self::Profile, _tally: u64) -> Vec<(&'static str, u64)> {
        Vec::new()
    }

    /// `None` for a player who has none yet.
    fn rating(_: &Self::Profile) -> Option<i64> {
        None
    }

    fn picture(view: &Self::View, names: &[Name], lang: Lang) -> Vec<u8>;

    /// For a message that only this seat's player sees, in a game whose view is the same for all.
    fn own_picture(_: Seat, view: &Self::View, names: &[Name], lang: Lang) -> Vec<u8> {
        Self::picture(view, names, lang)
    }

    /// A move for a match's log, given the view of the seat that is about to make it.
    fn move_label(action: &Self::Action, view: &Self::View, names: &[Name], lang: Lang) -> String;

    /// The words around the picture.
    fn board(view: &Self::View, frame: &RenderContext<'_>) -> Board;

    /// The buttons of a player who may act, the last row of which is shared with the host's.
    fn keys(
        view: &Self::View,
        seat_context: &SeatContext<Self>,
        frame: &RenderContext<'_>,
    ) -> Vec<Vec<Key>>;

    /// Lines that take the story's place while the draft has a page open.
    fn page(_: &Self::View, _draft: &str, _: Lang) -> Option<Vec<String>> {
        None
    }

    /// Whether a key's code, or a draft, still means the same after others have moved the game on.
    fn outlasts_prompt(&self, _code: &str) -> bool {
        false
    }

    /// Those of `legal` that the AI may pick from when it covers one missed turn. It leaves out
    /// whatever the player would have to live with afterwards, and is never empty.
    fn stand_in_choices(_: &Self::View, legal: Vec<Self::Action>) -> Vec<Self::Action> {
        legal
    }

    /// The buttons of a team's shared board, from its public view.
    fn shared_keys(_: &Self::View, _: Lang) -> Vec<Key> {
        Vec::new()
    }

    /// Reads a key's code, or a typed move, which starts with `/`.
    fn read(
        code: &str,
        view: &Self::View,
        seat_context: &mut SeatContext<Self>,
        lang: Lang,
    ) -> Intent<Self::Action>;

    fn explain(
        refusal: &Self::Refusal,
        tried: &Self::Action,
        view: &Self::View,
        lang: Lang,
    ) -> String;

    /// The kinds of choice now on offer, the one to teach first at the front.
    fn hints(view: &Self::View, legal: &[Self::Action]) -> Vec<&'static str>;

    /// Teaches the game in one screen.
    fn help(lang: Lang, text_mode: bool) -> Screen;
}
