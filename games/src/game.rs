//! The one trait through which the bot, the simulator and the tests see every game.

use std::fmt::{Debug, Display};
use std::str::FromStr;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{LoadError, SetupError, Snapshot};

/// The only source of randomness. A game keeps one in its state, and the AI gets a separate one.
pub type Rng = rand_chacha::ChaCha8Rng;

/// A match in progress.
///
/// A game does not know which seats are human. It prompts seats, and its caller supplies the
/// actions.
pub trait Game: Clone + Send + Sync + 'static {
    /// Names the game in commands and in storage.
    const ID: &'static str;

    /// The config's keys that differ from match to match. If there are any, the rest of the config
    /// is stored once for all the matches that share it.
    const MATCH_KEYS: &[&str] = &[];

    /// Settings and content. A match keeps the copy that it started with.
    type Config: Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    /// One tap. Its text form goes into buttons and logs, so it is stable ASCII of at most
    /// 24 bytes, and starts with a letter or digit.
    type Action: Clone + Debug + PartialEq + Display + FromStr + Send;
    /// Everything that one viewer may know, including recent events. Pictures, text and the AI get
    /// nothing else.
    type View: Clone + Debug + PartialEq + Send;
    /// Why an action was turned down.
    type Refusal: std::error::Error + Send;

    fn start(config: Self::Config, seats: u8, seed: u64) -> Result<Self, SetupError>;

    fn status(&self) -> Status;

    fn view(&self, viewer: Viewer) -> Self::View;

    /// Exactly the actions that [`Game::act`] accepts from this seat now. Never empty for a
    /// prompted seat. Other seats may have actions too, such as changing a standing order.
    fn legal(&self, seat: Seat) -> Vec<Self::Action>;

    /// Plays an action. A refusal changes nothing.
    fn act(&mut self, seat: Seat, action: &Self::Action) -> Result<(), Self::Refusal>;

    /// Tells the game that the seat's player left. If the game still prompts the seat, the AI
    /// answers.
    fn leave(&mut self, _seat: Seat) {}

    /// Tells the game whether the seat's player is responding, so that it can leave lasting choices
    /// to players who are. Returns whether that changed the game.
    fn set_presence(&mut self, _seat: Seat, _presence: Presence) -> bool {
        false
    }

    /// Whether the AI picks this seat's move with no search, in less time than storing it takes.
    fn answers_at_once(&self, _seat: Seat, _level: Level) -> bool {
        false
    }

    /// Picks the AI's action from `legal`, which is not empty.
    fn ai(view: &Self::View, legal: &[Self::Action], level: Level, rng: &mut Rng) -> Self::Action;

    /// The action in `legal` that does least. The simulator's `passive` seat plays it, and so do
    /// some missed turns.
    fn passive(_view: &Self::View, legal: &[Self::Action]) -> Self::Action {
        legal[0].clone()
    }

    /// Whether the action is one side of a secret guess. The simulator's `blind` seat picks among
    /// such actions at random, since always making the same guess could be exploited.
    fn is_guess(_action: &Self::Action) -> bool {
        false
    }

    /// The current round, from 1.
    fn round(&self) -> u32;

    /// Measures of a finished match, which the simulator averages.
    fn figures(&self) -> Vec<(&'static str, f64)>;

    /// A seat's choices in a finished match, each as a kind and a name, such as
    /// `("upgrade", "damage")`. The simulator reports each choice's pick count and win rate.
    fn picks(&self, _seat: Seat) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    fn save(&self) -> Snapshot;

    /// Opens a snapshot of this or any earlier version.
    fn load(snapshot: &Snapshot) -> Result<Self, LoadError>;
}

/// A player's position in a match, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub u8);

impl Seat {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Public,
    Seat(Seat),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Waiting(Prompt),
    Over(Outcome),
}

/// The question that the game is waiting on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    /// The id that buttons carry. It grows exactly when old buttons become invalid, so one seat's
    /// answer in a simultaneous turn does not change it.
    pub id: u32,
    /// The turn's number. The clock restarts when it grows. One turn can hold several prompts.
    pub turn: u32,
    /// Who has yet to answer; never empty. Several seats answer at the same time.
    pub seats: Vec<Seat>,
    /// The time for the turn at live pace.
    pub limit: Duration,
}

impl Prompt {
    /// A prompt that is a whole turn, with the default time limit.
    pub fn whole_turn(number: u32, seats: Vec<Seat>) -> Self {
        Self { id: number, turn: number, seats, limit: Duration::from_secs(30) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// Empty in a draw.
    pub winners: Vec<Seat>,
}

/// Whether a seat's player is answering, from the most present to the least.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    #[default]
    Present,
    /// The player missed their last turn, but may be back for the next.
    Missed,
    /// The AI plays the seat until the player comes back.
    Absent,
}

impl Presence {
    pub(crate) fn is_present(&self) -> bool {
        *self == Self::Present
    }
}

/// How well the AI plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    #[default]
    Normal,
    Hard,
}

/// The error for text that does not parse as a game's action.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no such action")]
pub struct UnknownAction;
