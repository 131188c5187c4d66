//! The daily rune puzzle in chat.

mod ui;

use serde::{Deserialize, Serialize};
use turnstone_games::puzzle::{Action, Puzzle, Twist, View};
use turnstone_games::{Game, Seat, Viewer};
use turnstone_render::{Lang, Source, puzzle as scene, sources};

use crate::game_api::{
    CardPicture, ChatGame, CommandSpec, DAILY, DailyOnly, DynGame, Extras, GameHandler, GameInfo,
    GameProfile, LobbyMode, Rewards, Setting, SettlementTerms, erase,
};
use crate::model::Score;

pub const GAME: &dyn DynGame = erase::<Puzzle>();

const COMMANDS: &[CommandSpec] =
    &[CommandSpec::new("daily", "", GameHandler::ResumeOrStart(DAILY))];
const SETTINGS: &[Setting] = &[Setting::enabled("puzzle.enabled")];
const WORDS: &[Source] = sources![""];

impl ChatGame for Puzzle {
    const INFO: GameInfo = GameInfo::new(1..=1, COMMANDS, SETTINGS, WORDS);
    const EXTRAS: Extras<Self, Profile> = Extras {
        daily: Some(DailyOnly {
            set_day: |config, day| config.twist = Twist::of_day(day),
            strip: |puzzle| scene::strip(&puzzle.view(Viewer::Public)),
            solution,
        }),
        ..Extras::NONE
    };

    type Mode = Mode;
    type Profile = Profile;
    type Ui = ui::Ui;
    type Earnings = ();

    fn score(&self, _: Seat) -> Score {
        let view = self.view(Viewer::Public);
        Score { best: view.score(), tally: view.stars() as u32 }
    }

    fn settle(
        &self,
        (): &mut (),
        _: &SettlementTerms<'_, Profile>,
        _: &mut Profile,
    ) -> Result<Rewards, String> {
        Ok(Rewards::default())
    }
}

/// The puzzle is played only on the day's seed.
pub struct Mode;

impl LobbyMode<Profile> for Mode {
    fn parse(_: &str) -> Self {
        Self
    }

    fn to_stored(&self) -> String {
        DAILY.to_owned()
    }
}

/// Nothing carries over from one puzzle to the next. Streaks follow from the results.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {}

impl GameProfile for Profile {
    fn merge(&mut self, _: Self) {}
}

fn solution(start: Puzzle, moves: Vec<Action>, lang: Lang) -> CardPicture {
    let played = |moves: Vec<Action>| {
        let mut puzzle = start.clone();
        let views = moves
            .iter()
            .map_while(|it| puzzle.act(Seat(0), it).ok().map(|()| puzzle.view(Viewer::Public)));
        [start.view(Viewer::Public)].into_iter().chain(views).collect::<Vec<_>>()
    };
    let score = |views: &[View]| views.last().map(View::score);
    let (theirs, pars) =
        (played(moves), played(start.solution().iter().copied().map(Action).collect()));
    let views = if score(&theirs) >= score(&pars) { theirs } else { pars };
    let words = views.last().map(|view| scene::solution_lines(view, lang)).unwrap_or_default();
    CardPicture { draw: Box::new(move || scene::draw_solution(&views, lang)), words }
}
