//! Nim in chat.

use serde::{Deserialize, Serialize};
use turnstone::chat::{Screen, Text};
use turnstone::game_api::{
    Board, ChatGame, CommandSpec, DynGame, GameHandler, GameInfo, GameProfile, Intent, Key,
    MatchUi, Param, Progress, RenderContext, Rewards, SeatContext, Setting, SettlementTerms, erase,
    help_screen,
};
use turnstone::i18n::t;
use turnstone::model::Score;
use turnstone_games::{Game, Seat, UnknownAction};
use turnstone_render::{Lang, Name, Source, sources};

use crate::picture;
use crate::rules::Nim;

pub const GAME: &dyn DynGame = erase::<Nim>();

const COMMANDS: &[CommandSpec] = &[
    CommandSpec::new("nim", "play", GameHandler::Lobby),
    CommandSpec::new("nim", "ai", GameHandler::Solo).with(&[Param::LEVEL]),
];
const SETTINGS: &[Setting] = &[Setting::enabled("nim.enabled")];
const WORDS: &[Source] = sources![""];

impl ChatGame for Nim {
    const INFO: GameInfo = GameInfo::new(2..=2, COMMANDS, SETTINGS, WORDS);

    type Mode = ();
    type Profile = Profile;
    type Ui = Ui;
    type Earnings = ();

    fn score(&self, _: Seat) -> Score {
        Score { best: self.round(), tally: self.round() }
    }

    fn settle(
        &self,
        (): &mut (),
        terms: &SettlementTerms<'_, Profile>,
        profile: &mut Profile,
    ) -> Result<Rewards, String> {
        let pebbles = u64::from(terms.pays && terms.progress == Progress::Decided { won: true });
        profile.pebbles += pebbles;
        Ok(Rewards::of([("pebbles", pebbles)]))
    }
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// A player keeps the last stone of each match that they win.
    pebbles: u64,
}

impl GameProfile for Profile {
    fn merge(&mut self, other: Self) {
        self.pebbles += other.pebbles;
    }
}

pub struct Ui;

impl MatchUi<Nim, Profile> for Ui {
    fn picture(&stones: &u8, _: &[Name], _: Lang) -> Vec<u8> {
        picture::draw(stones)
    }

    fn move_label(&taken: &u8, _: &u8, _: &[Name], lang: Lang) -> String {
        t!(lang, "nim-take", count = taken)
    }

    fn board(&stones: &u8, context: &RenderContext<'_>) -> Board {
        let left = t!(context.lang, "nim-left", count = stones);
        let text_form = Text::from("●".repeat(stones.into()));
        Board { headline: None, story: vec![left.clone()], alt: left, text_form }
    }

    fn keys(
        stones: &u8,
        seat: &SeatContext<Nim, Profile>,
        context: &RenderContext<'_>,
    ) -> Vec<Vec<Key>> {
        let key = |taken| Key::new(Self::move_label(taken, stones, &[], context.lang), taken);
        vec![seat.legal.iter().map(key).collect(), Vec::new()]
    }

    fn read(code: &str, _: &u8, _: &mut SeatContext<Nim, Profile>, _: Lang) -> Intent<u8> {
        code.parse().map_or(Intent::Unknown, Intent::Act)
    }

    fn explain(_: &UnknownAction, _: &u8, _: &u8, lang: Lang) -> String {
        t!(lang, "nim-help")
    }

    fn hints(_: &u8, _: &[u8]) -> Vec<&'static str> {
        Vec::new()
    }

    fn help(lang: Lang, text_mode: bool) -> Screen {
        help_screen(Nim::ID, |_| picture::draw(21), lang, text_mode)
    }
}
