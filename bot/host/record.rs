//! All that the host knows about a match, apart from the game itself. It is stored as JSON, so a
//! new field needs a default.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};
use turnstone_games::{Id, Level, Presence, Seat};
use turnstone_render::Lang;

use super::turn::Turn;
use super::{Conduct, MatchSettings, Participation, PreviousMatch, Visitor};
use crate::chat::{Chat, Place};
use crate::games::Gains;
use crate::store::{PlayerId, Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct MatchId(pub i64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    pub id: MatchId,
    pub game: String,
    pub phase: Phase,
    /// Where it was opened, and whose settings it plays by.
    pub home: Chat,
    /// The channel that its home is a thread of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub thread_of: Option<String>,
    /// The code of the language of its shared messages.
    pub language: String,
    /// Those who play from other chats, or are invited there.
    #[serde(default)]
    pub visitors: Vec<Visitor>,
    /// Takes a seat from any chat while it is a lobby.
    #[serde(default)]
    pub code: Option<String>,
    /// Its first host. In a record without one, see [`Match::opener`].
    #[serde(default)]
    pub opened_by: Option<PlayerId>,
    /// In joining order in the lobby, and by seat from then on.
    pub occupants: Vec<Occupant>,
    pub host: PlayerId,
    pub locked: bool,
    /// If there are any, nobody else may join. Cleared at the start.
    pub guests: Vec<Guest>,
    /// Those who turned down their invitation.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub declined: Vec<PlayerId>,
    /// Those whom the host removed from the lobby, and who may not join it again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub removed: Vec<PlayerId>,
    /// The match that this is a rematch of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub previous: Option<PreviousMatch>,
    /// `None` until the host picks one or the match starts.
    pub pace: Option<Pace>,
    /// One of the game's own; empty for its default.
    #[serde(default)]
    pub mode: String,
    /// When a lobby's countdown ends.
    pub starts_at: Option<i64>,
    /// An admin changed its rules, so its results count on its own server only. See also
    /// [`Match::pays`] and [`Match::moves_ratings`].
    pub custom: bool,
    #[serde(default, rename = "house")]
    pub settings: MatchSettings,
    #[serde(default)]
    pub daily: Option<Daily>,
    pub away: Option<Away>,
    /// The shared chats that would not take its board.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lost: Vec<Place>,
    /// What the game is waiting for, while it runs.
    pub turn: Option<Turn>,
    pub opened_at: i64,
    /// When a human last did something, or else when it ended.
    pub touched_at: i64,
    /// The length of the input log.
    pub inputs: i64,
    pub rematch: Option<MatchId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Phase {
    Lobby,
    Running,
    Finished {
        winners: Vec<Seat>,
    },
    Closed(Closure),
    /// It could not be read, or it panicked. Its data is kept.
    SetAside,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case", prefix = "closed-")]
pub enum Closure {
    IdleLobby,
    EveryoneLeft,
    Abandoned,
    /// By an admin.
    Stopped,
    /// Someone resigned before everyone had really played.
    Unplayed,
    /// A ban would have decided it.
    Banned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Pace {
    Live,
    Slow,
    Free,
}

/// A match on the seed that everyone gets that day.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Daily {
    pub day: i64,
    pub ranked: bool,
}

/// Where a match is played when its home chat has only the lobby and the result.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Away {
    Thread,
    Direct,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Guest {
    Player(PlayerId),
    /// A lower-case @name that the bot has not met.
    Handle(String),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Occupant {
    /// `None` for an AI.
    pub player: Option<PlayerId>,
    pub control: Control,
    /// How well the AI plays this seat, when it does.
    pub level: Level,
    /// Where the player last played from; in a game with secrets, where their view is.
    pub place: Option<Place>,
    /// Turns missed in a row.
    pub missed: u8,
    /// The AI plays the current turn for them.
    pub covered: bool,
    pub notice: Option<Notice>,
    pub draft: String,
    /// The hints already given. `None` if this is not their first match.
    pub hints: Option<Vec<String>>,
    /// Won since their last move.
    #[serde(default)]
    pub awards: Vec<Id>,
    #[serde(default)]
    pub gains: Gains,
    #[serde(default, skip_serializing_if = "Conduct::is_clean")]
    pub conduct: Conduct,
    /// Their chat was lost, and they have not tapped since.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub stranded: bool,
    /// They were reported as absent from a match with no clock, and have one until they tap.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub on_clock: bool,
    /// An admin has named them for the role that is otherwise drawn.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub picked: bool,
    #[serde(default)]
    pub part: Participation,
    /// The player's record as it stood when they got their result.
    pub record: Option<Record>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    Human,
    /// The AI keeps the seat until its player taps.
    Held,
    Left,
    #[default]
    Ai,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case", prefix = "notice-")]
pub enum Notice {
    /// They have been put on a clock in a match that has none.
    OnClock,
    Nudge,
    Missed,
    Held,
    /// They need a board of their own, and the bot has no way to show it.
    Unreachable,
    Removed,
}

/// A line of the input log, from which a match can be played again.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LogEntry {
    Start {
        config: serde_json::Value,
        seats: u8,
        seed: u64,
    },
    Act {
        seat: Seat,
        action: String,
        by_ai: bool,
    },
    Leave {
        seat: Seat,
    },
    Grant {
        favour: String,
    },
    Presence {
        seat: Seat,
        presence: Presence,
    },
    /// What the seat's player has to spend has changed outside the match.
    Funds {
        seat: Seat,
        amount: u64,
    },
}

impl MatchId {
    /// Fit for a link.
    pub fn key(self) -> String {
        format!("m{}", self.0)
    }

    pub fn from_key(key: &str) -> Option<Self> {
        key.strip_prefix('m')?.parse().ok().map(Self)
    }
}

impl Occupant {
    pub fn human(player: PlayerId, place: &Place) -> Self {
        let (player, place) = (Some(player), Some(place.clone()));
        Self { player, place, control: Control::Human, ..Self::default() }
    }

    pub fn ai(level: Level) -> Self {
        Self { level, ..Self::default() }
    }

    /// The player, unless they have left.
    pub fn member(&self) -> Option<PlayerId> {
        self.player.filter(|_| self.control != Control::Left)
    }
}

impl Match {
    pub fn lang(&self) -> Lang {
        Lang::from_tag(&self.language).unwrap_or_default()
    }

    pub fn is_over(&self) -> bool {
        !matches!(self.phase, Phase::Lobby | Phase::Running)
    }

    pub fn seats(&self) -> impl Iterator<Item = (Seat, &Occupant)> {
        (0..).map(Seat).zip(&self.occupants)
    }

    /// The humans who have not left.
    pub fn members(&self) -> impl Iterator<Item = PlayerId> {
        self.occupants.iter().filter_map(Occupant::member)
    }

    /// The seats that humans took, whether or not they are still here.
    pub fn human_seats(&self) -> Vec<Seat> {
        self.seats()
            .filter(|(_, occupant)| occupant.player.is_some())
            .map(|(seat, _)| seat)
            .collect()
    }

    /// The player's seat, even if they have left it.
    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.seats().find(|(_, occupant)| occupant.player == Some(player)).map(|(seat, _)| seat)
    }

    pub fn pace(&self) -> Pace {
        self.pace.unwrap_or(if self.members().count() > 1 { self.usual_pace() } else { Pace::Free })
    }

    pub fn is_paused(&self) -> bool {
        let goes_on = |it: &Occupant| it.control == Control::Human || it.awaits_result();
        self.phase == Phase::Running
            && self.occupants.iter().any(Occupant::is_playing)
            && !self.occupants.iter().any(goes_on)
    }

    /// The seats whose own player has yet to answer.
    pub fn awaited_humans(&self) -> Vec<Seat> {
        self.awaited(|occupant| occupant.control == Control::Human && !occupant.covered)
    }

    /// The seats that the AI has yet to answer for.
    pub fn awaited_ai(&self) -> Vec<Seat> {
        self.awaited(|occupant| occupant.covered || self.ai_holds(occupant))
    }

    /// Whether the AI plays this seat turn after turn.
    pub fn ai_holds(&self, occupant: &Occupant) -> bool {
        occupant.control != Control::Human && !self.is_paused()
    }

    fn awaited(&self, wanted: impl Fn(&Occupant) -> bool) -> Vec<Seat> {
        let waiting = self.turn.iter().flat_map(|turn| &turn.waiting).copied();
        waiting.filter(|seat| self.occupants.get(seat.index()).is_some_and(&wanted)).collect()
    }

    /// Who is in the match, and whether that is their one seat in a live-paced match.
    pub fn seat_index(&self) -> Vec<(PlayerId, bool)> {
        let live = self.phase == Phase::Running && self.pace() == Pace::Live;
        let entry = |occupant: &Occupant| {
            Some((
                occupant.member()?,
                live && occupant.control == Control::Human
                    && !occupant.stranded
                    && occupant.is_playing(),
            ))
        };
        self.occupants.iter().filter(|_| !self.is_over()).filter_map(entry).collect()
    }
}
