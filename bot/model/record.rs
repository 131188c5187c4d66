//! All that the host knows about a match, apart from the game itself. It is stored as JSON, so a
//! new field needs a default.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};
use turnstone_games::Seat;
use turnstone_render::Lang;

use super::{Control, MatchId, Occupant, PlayerId, Turn};
use crate::chat::{Chat, Place};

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
    /// `Match::pays` and `Match::moves_ratings`.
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Visitor {
    pub player: PlayerId,
    pub chat: Chat,
    /// The code of the language of that chat's shared messages.
    pub language: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PreviousMatch {
    /// Who had each seat; `None` for an AI.
    pub seats: Vec<Option<PlayerId>>,
    pub mode: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MatchSettings {
    /// Of several people whose host picks none.
    pub pace: Option<Pace>,
    /// The AI takes any seats beyond these.
    pub most_people: Option<usize>,
    /// With this many seats taken, the lobby starts by itself after this many seconds.
    pub countdown: Option<(usize, u64)>,
    /// The admins' own lines for the board and the result, with placeholders.
    pub status_line: Option<String>,
    pub end_message: Option<String>,
    /// The name of the server's copy of a map that could not be played.
    pub skipped: Option<String>,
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

    /// Every player whom the record names.
    pub fn people(&self) -> BTreeSet<PlayerId> {
        let mut people: BTreeSet<_> = self.clone().player_ids().map(|id| *id).collect();
        people.remove(&PlayerId::FORGOTTEN);
        people
    }

    pub fn replace_player(&mut self, old: PlayerId, new: PlayerId) {
        self.player_ids().filter(|id| **id == old).for_each(|id| *id = new);
    }

    /// A new field that holds a player's id belongs here.
    fn player_ids(&mut self) -> impl Iterator<Item = &mut PlayerId> {
        let guests = self.guests.iter_mut().filter_map(|guest| match guest {
            Guest::Player(player) => Some(player),
            Guest::Handle(_) => None,
        });
        (self.occupants.iter_mut().filter_map(|occupant| occupant.player.as_mut()))
            .chain(self.visitors.iter_mut().map(|visitor| &mut visitor.player))
            .chain(guests)
            .chain(&mut self.declined)
            .chain(&mut self.removed)
            .chain(self.previous.iter_mut().flat_map(|it| it.seats.iter_mut().flatten()))
            .chain(&mut self.opened_by)
            .chain([&mut self.host])
    }
}
