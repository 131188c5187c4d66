//! The reasons for which the host refuses a change. `screens` turns each into text.

use crate::chat::Permission;
use crate::store::Player;

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// A reason that a game or a command has already put in the user's language.
    Explained(String),
    /// The game refused to start, with this message.
    CannotStart(String),
    /// The admins have turned off the game with this id.
    GameOff(String),
    MissingPermissions(Vec<Permission>),
    /// The lobby has too many players for the mode, which seats at most this many.
    ModeNoRoom(usize),
    PartyMemberBanned(Box<Player>),
    PartyMemberHasTooManyMatches(Box<Player>),
    PartyMemberRemoved(Box<Player>),
    PartyMemberUnknownHere(Box<Player>),
    PartyNoRoom {
        size: usize,
        free: usize,
    },
    /// This player is in another live-paced match.
    PlayerIsBusy(Box<Player>),
    TooManyLobbies(i64),
    TooManyMatches(usize),

    AlreadyJoined,
    AlreadyOpened,
    BannedHere,
    BannedThere,
    BoardAhead,
    CrossChatOffHere,
    CrossChatOffThere,
    HostOnly,
    LinkCodeUnknown,
    LinkSameMatch,
    LinkSameNight,
    LinkSamePlatform,
    LinkTwoParties,
    LobbyChanged,
    LobbyElsewhere,
    LobbyFull,
    LobbyGone,
    LobbyLocked,
    LobbyRemoved,
    LobbyReserved,
    MatchElsewhere,
    MatchOver,
    /// A game night's table has no pause, favour or rematch.
    NotAtANight,
    NotInvited,
    NotJoined,
    NotOver,
    NotStarted,
    NotYourMatch,
    NotYourTurn,
    NotYourTurnFree,
    ProfileUnreadable,
    RatedNeedsClock,
    RatedNeedsPeople,
    RematchBarred,
    RematchRunning,
    ReportAgain,
    ReportNoModerators,
    ReportStranger,
    ResumeFirst,
    SetAside,
    StaleButton,
    StopOver,
    StopOwnRated,
    TooManyStarts,
    UnknownButton,
    YouAreBusy,
    YouAreOut,
    YouLeft,
    YouWereRemoved,
}
