//! All that the host knows about a match, apart from the game itself. It is stored as JSON, so a
//! new field needs a default.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};
use turnstone_games::Seat;
use turnstone_render::Lang;

use super::{Control, MatchId, NightId, Occupant, PlayerId, Turn};
use crate::chat::{Chat, Place};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    pub id: MatchId,
    pub game: String,
    pub phase: Phase,
    /// The chat where the match was opened. That chat's settings apply to the match.
    pub home: Chat,
    /// The parent channel, if the home chat is a thread.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub thread_of: Option<String>,
    /// The language code of the match's shared messages.
    pub language: String,
    /// The players who joined from, or were invited in, a chat other than the home chat.
    #[serde(default)]
    pub visitors: Vec<Visitor>,
    /// The chat of the server that the home server was paired with when the match was opened.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub partner: Option<Partner>,
    #[serde(default, skip_serializing_if = "Origin::is_lobby")]
    pub origin: Origin,
    /// The join code, valid from any chat until the match starts.
    #[serde(default)]
    pub code: Option<String>,
    /// The player who opened the match. Older records lack it, so use [`Match::opener`].
    #[serde(default)]
    pub opened_by: Option<PlayerId>,
    /// In joining order in the lobby, and by seat from then on.
    pub occupants: Vec<Occupant>,
    pub host: PlayerId,
    pub locked: bool,
    /// The invited players. If there are any, nobody else may join. Cleared when the match starts.
    pub guests: Vec<Guest>,
    /// The players who declined their invitation.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub declined: Vec<PlayerId>,
    /// The players whom the host removed from the lobby. They may not rejoin.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub removed: Vec<PlayerId>,
    /// The places among the lobby's Remove buttons of those that were pressed since anyone was
    /// seated.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub vacated: Vec<usize>,
    /// The start waits for players to open their private views, until this time at the latest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub views_due_at: Option<i64>,
    /// The match that this is a rematch of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub previous: Option<PreviousMatch>,
    /// `None` until the host picks one or the match starts.
    pub pace: Option<Pace>,
    /// The game's mode in its stored form. Empty for the default mode.
    #[serde(default)]
    pub mode: String,
    /// When a lobby's countdown ends.
    pub starts_at: Option<i64>,
    /// An admin changed the rules, so the results count only on the home server. See also
    /// `Match::pays` and `Match::moves_ratings`.
    pub custom: bool,
    #[serde(default, rename = "house")]
    pub settings: MatchSettings,
    #[serde(default)]
    pub daily: Option<Daily>,
    pub away: Option<PlayLocation>,
    /// The shared chats in which the bot could not post the board.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lost: Vec<Place>,
    /// The current turn, while the match runs.
    pub turn: Option<Turn>,
    pub opened_at: i64,
    /// The time of the last human action, or the time when the match ended.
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
    Closed(CloseReason),
    /// The match could not be read, or its game panicked. Its data is kept.
    SetAside,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case", prefix = "closed-")]
pub enum CloseReason {
    IdleLobby,
    EveryoneLeft,
    Abandoned,
    /// An admin stopped the match.
    Stopped,
    /// Someone resigned before everyone had played enough turns for the match to count.
    Unplayed,
    /// A ban would have decided the outcome, so the match is void.
    Banned,
    /// A game night could wait no longer for the match.
    OutOfTime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Pace {
    Live,
    Slow,
    Free,
}

/// What brought a match's players together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    #[default]
    Lobby,
    /// Each was looking for a rated opponent.
    Search,
    Night(NightId),
}

impl Origin {
    pub fn is_lobby(&self) -> bool {
        *self == Self::Lobby
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Partner {
    pub chat: Chat,
    /// The language code of the shared messages in that chat.
    pub language: String,
}

/// A daily challenge: a match on the seed that all players share that day.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Daily {
    pub day: i64,
    pub ranked: bool,
}

/// Where a match is played when its home chat has only the lobby and the result.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlayLocation {
    Thread,
    Direct,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Guest {
    Player(PlayerId),
    /// The lower-case @name of a user whom the bot has not seen in the match's community.
    Handle(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Visitor {
    pub player: PlayerId,
    pub chat: Chat,
    /// The language code of the shared messages in the visitor's chat.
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
    /// The default pace of a multiplayer match.
    pub pace: Option<Pace>,
    /// The limit on human players. The AI takes any other seats.
    pub most_people: Option<usize>,
    /// `(seats, seconds)`: once that many seats are taken, the lobby starts after that many
    /// seconds.
    pub countdown: Option<(usize, u64)>,
    /// The admins' templates for the board's status line and for the result message.
    pub status_line: Option<String>,
    pub end_message: Option<String>,
    /// The name of the server's copy of a map, if the copy was invalid and so was not used.
    pub skipped: Option<String>,
}

impl Match {
    /// An empty lobby with the default options.
    pub fn new(id: MatchId, game: &str, home: Chat, lang: Lang, host: PlayerId, now: i64) -> Self {
        Self {
            id,
            game: game.to_owned(),
            phase: Phase::Lobby,
            home,
            thread_of: None,
            language: lang.code().to_owned(),
            visitors: Vec::new(),
            partner: None,
            origin: Origin::Lobby,
            code: None,
            opened_by: Some(host),
            occupants: Vec::new(),
            host,
            locked: false,
            guests: Vec::new(),
            declined: Vec::new(),
            removed: Vec::new(),
            vacated: Vec::new(),
            views_due_at: None,
            previous: None,
            pace: None,
            mode: String::new(),
            starts_at: None,
            custom: false,
            settings: MatchSettings::default(),
            daily: None,
            away: None,
            lost: Vec::new(),
            turn: None,
            opened_at: now,
            touched_at: now,
            inputs: 0,
            rematch: None,
        }
    }

    /// The game night at which this match is a table.
    pub fn night(&self) -> Option<NightId> {
        if let Origin::Night(night) = self.origin { Some(night) } else { None }
    }

    pub fn lang(&self) -> Lang {
        Lang::from_tag(&self.language).unwrap_or_default()
    }

    pub fn is_over(&self) -> bool {
        !matches!(self.phase, Phase::Lobby | Phase::Running)
    }

    pub fn seats(&self) -> impl Iterator<Item = (Seat, &Occupant)> {
        (0..).map(Seat).zip(&self.occupants)
    }

    /// The seats that a lobby's Remove buttons stand for, in order, with `None` for one that has
    /// been pressed. The others keep their places, so that a doubled tap removes nobody else.
    pub fn removable_seats(&self) -> Vec<Option<Seat>> {
        let others = self.seats().filter(|(_, occupant)| occupant.player != Some(self.host));
        let mut seats: Vec<_> = others.map(|(seat, _)| Some(seat)).collect();
        for &place in &self.vacated {
            seats.insert(place.min(seats.len()), None);
        }
        seats
    }

    /// The humans who have not left.
    pub fn members(&self) -> impl Iterator<Item = PlayerId> {
        self.occupants.iter().filter_map(Occupant::member)
    }

    pub fn has_member(&self, player: PlayerId) -> bool {
        self.members().any(|member| member == player)
    }

    /// The humans who took a seat, whether or not they are still here.
    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.occupants.iter().filter_map(|occupant| occupant.player)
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

    /// Whether the AI plays every turn for this occupant, as opposed to covering one missed turn.
    pub fn ai_holds(&self, occupant: &Occupant) -> bool {
        occupant.control != Control::Human && !self.is_paused()
    }

    fn awaited(&self, wanted: impl Fn(&Occupant) -> bool) -> Vec<Seat> {
        let waiting = self.turn.iter().flat_map(|turn| &turn.waiting).copied();
        waiting.filter(|seat| self.occupants.get(seat.index()).is_some_and(&wanted)).collect()
    }

    /// Every player whose id is in the record.
    pub fn people(&self) -> BTreeSet<PlayerId> {
        let mut people: BTreeSet<_> = self.clone().player_ids().map(|id| *id).collect();
        people.remove(&PlayerId::FORGOTTEN);
        people
    }

    pub fn replace_player(&mut self, old: PlayerId, new: PlayerId) {
        self.player_ids().filter(|id| **id == old).for_each(|id| *id = new);
    }

    /// Every player id in the record. Add any new field that holds one.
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
