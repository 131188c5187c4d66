//! The data that a button carries. Old buttons stay in chats, so these formats never change. The
//! data can be forged, so none of it is trusted.

use std::fmt;
use std::str::FromStr;

use turnstone_games::{Level, Seat};

use super::{MatchId, Pace, PlayerId};

#[derive(Clone, Debug, PartialEq)]
pub enum Tap {
    /// A button defined by the game, such as a move.
    Play {
        match_id: MatchId,
        prompt: u32,
        code: String,
    },
    Match(MatchId, MatchAction),
    /// A lobby's host picks a game option. An empty string only opens the card of options.
    Choose(MatchId, String),
    Replay(MatchId),
    /// Runs a command as if it were typed.
    Command(String),
    /// Runs a command, and replaces the tapped card with the command's card.
    Menu(String),
    /// Accepts a party invitation from this player.
    Accept(PlayerId),
    /// Declines a party invitation from this player.
    Decline(PlayerId),
    /// Cancels a confirmation prompt. Only this player may tap it.
    Cancel(PlayerId),
    /// Does nothing. It fills the place of a button that has just been pressed, and the number
    /// tells several apart.
    Placeholder(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MatchAction {
    Join,
    Decline,
    /// Starts the match, but asks for confirmation if an invited player has not joined.
    Start,
    ConfirmStart,
    AddAi {
        level: Level,
        seated: usize,
    },
    Remove {
        seat: Seat,
        who: Option<PlayerId>,
    },
    Pace(Pace),
    Lock(bool),
    /// Picks a mode by its index among the game's modes.
    Mode(usize),
    /// Leaves a lobby at once, or asks for confirmation in a running match.
    Leave,
    ConfirmLeave(PlayerId),
    Rules,
    Pause,
    Back,
    Show,
    /// Opens the private view of the player who tapped.
    View,
    Rematch,
}

pub const LEVELS: [(Level, &str); 3] =
    [(Level::Easy, "easy"), (Level::Normal, "normal"), (Level::Hard, "hard")];

pub fn level_name(level: Level) -> &'static str {
    LEVELS.iter().find(|(it, _)| *it == level).map_or("", |(_, name)| name)
}

pub fn read_level(typed: &str) -> Option<Level> {
    LEVELS.iter().find(|(_, name)| name.eq_ignore_ascii_case(typed)).map(|(level, _)| *level)
}

impl fmt::Display for Tap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play { match_id, prompt, code } => write!(f, "p:{}:{prompt}:{code}", match_id.0),
            Self::Match(match_id, verb) => write!(f, "m:{}:{verb}", match_id.0),
            Self::Choose(match_id, word) => write!(f, "o:{}:{word}", match_id.0),
            Self::Replay(match_id) => write!(f, "replay:{}", match_id.0),
            Self::Command(line) => write!(f, "c:{line}"),
            Self::Menu(line) => write!(f, "r:{line}"),
            Self::Accept(player) => write!(f, "a:{}", player.0),
            Self::Decline(player) => write!(f, "d:{}", player.0),
            Self::Placeholder(number) => write!(f, "n:{number}"),
            Self::Cancel(player) => write!(f, "x:{}", player.0),
        }
    }
}

impl fmt::Display for MatchAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Join => write!(f, "join"),
            Self::Start => write!(f, "start"),
            Self::ConfirmStart => write!(f, "start:now"),
            Self::Decline => write!(f, "decline"),
            Self::AddAi { level, seated } => write!(f, "ai:{}:{seated}", level_name(level)),
            Self::Remove { seat, who } => write!(f, "remove:{}:{}", seat.0, who.map_or(0, |p| p.0)),
            Self::Pace(pace) => write!(f, "pace:{}", <&str>::from(pace)),
            Self::Lock(locked) => write!(f, "lock:{locked}"),
            Self::Mode(mode) => write!(f, "mode:{mode}"),
            Self::View => write!(f, "view"),
            Self::Leave => write!(f, "leave"),
            Self::ConfirmLeave(player) => write!(f, "leave:{}", player.0),
            Self::Rules => write!(f, "rules"),
            Self::Pause => write!(f, "pause"),
            Self::Back => write!(f, "back"),
            Self::Show => write!(f, "show"),
            Self::Rematch => write!(f, "rematch"),
        }
    }
}

impl FromStr for Tap {
    type Err = ();

    fn from_str(data: &str) -> Result<Self, ()> {
        read_tap(data).ok_or(())
    }
}

fn read_tap(data: &str) -> Option<Tap> {
    Some(match data.split_once(':')? {
        ("c", line) => Tap::Command(line.to_owned()),
        ("r", line) => Tap::Menu(line.to_owned()),
        ("a", player) => Tap::Accept(PlayerId(player.parse().ok()?)),
        ("d", player) => Tap::Decline(PlayerId(player.parse().ok()?)),
        ("x", player) => Tap::Cancel(PlayerId(player.parse().ok()?)),
        ("n", number) => Tap::Placeholder(number.parse().ok()?),
        ("replay", match_id) => Tap::Replay(MatchId(match_id.parse().ok()?)),
        ("m", rest) => {
            let (match_id, verb) = rest.split_once(':')?;
            Tap::Match(MatchId(match_id.parse().ok()?), read_verb(verb)?)
        }
        ("o", rest) => {
            let (match_id, word) = rest.split_once(':')?;
            Tap::Choose(MatchId(match_id.parse().ok()?), word.to_owned())
        }
        ("p", rest) => {
            let (match_id, rest) = rest.split_once(':')?;
            let (prompt, code) = rest.split_once(':')?;
            Tap::Play {
                match_id: MatchId(match_id.parse().ok()?),
                prompt: prompt.parse().ok()?,
                code: code.into(),
            }
        }
        _ => return None,
    })
}

fn read_verb(verb: &str) -> Option<MatchAction> {
    Some(match verb.split(':').collect::<Vec<_>>()[..] {
        ["join"] => MatchAction::Join,
        ["start"] => MatchAction::Start,
        ["start", "now"] => MatchAction::ConfirmStart,
        ["decline"] => MatchAction::Decline,
        ["ai", level, seated] => {
            MatchAction::AddAi { level: read_level(level)?, seated: seated.parse().ok()? }
        }
        ["remove", seat, who] => MatchAction::Remove {
            seat: Seat(seat.parse().ok()?),
            who: Some(PlayerId(who.parse().ok()?)).filter(|who| who.0 != 0),
        },
        ["pace", pace] => MatchAction::Pace(pace.parse().ok()?),
        ["lock", locked] => MatchAction::Lock(locked.parse().ok()?),
        ["mode", mode] => MatchAction::Mode(mode.parse().ok()?),
        ["view"] => MatchAction::View,
        ["leave"] => MatchAction::Leave,
        ["leave", player] => MatchAction::ConfirmLeave(PlayerId(player.parse().ok()?)),
        ["rules"] => MatchAction::Rules,
        ["pause"] => MatchAction::Pause,
        ["back"] => MatchAction::Back,
        ["show"] => MatchAction::Show,
        ["rematch"] => MatchAction::Rematch,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_buttons_fit_in_64_bytes_and_read_back() {
        let (match_id, player) = (MatchId((1 << 53) - 1), PlayerId((1 << 53) - 1));
        let verbs = [
            MatchAction::Join,
            MatchAction::Decline,
            MatchAction::ConfirmStart,
            MatchAction::Start,
            MatchAction::AddAi { level: Level::Normal, seated: 4 },
            MatchAction::Remove { seat: Seat(255), who: Some(player) },
            MatchAction::Remove { seat: Seat(1), who: None },
            MatchAction::Pace(Pace::Slow),
            MatchAction::Lock(false),
            MatchAction::Mode(1),
            MatchAction::View,
            MatchAction::Leave,
            MatchAction::ConfirmLeave(player),
            MatchAction::Rules,
            MatchAction::Pause,
            MatchAction::Back,
            MatchAction::Show,
            MatchAction::Rematch,
        ];
        let others = [
            Tap::Play { match_id, prompt: u32::MAX, code: "a:".repeat(12) },
            Tap::Choose(match_id, "a".repeat(16)),
            Tap::Replay(match_id),
            Tap::Command("duel ai easy".into()),
            Tap::Menu("admin set language ru".into()),
            Tap::Accept(player),
            Tap::Decline(player),
            Tap::Cancel(player),
            Tap::Placeholder(3),
        ];
        for tap in verbs.map(|verb| Tap::Match(match_id, verb)).into_iter().chain(others) {
            let data = tap.to_string();
            assert!(data.len() <= 64, "{data}");
            assert_eq!(data.parse(), Ok(tap));
        }
    }

    #[test]
    fn anything_else_is_refused() {
        for data in ["", ":", "p:1", "p:x:1:a", "p:1:-1:a", "m:1:win", "m:1:ai:god:1", "я:1", "x:"]
        {
            assert_eq!(data.parse::<Tap>(), Err(()), "{data}");
        }
    }
}
