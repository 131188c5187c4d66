//! What a player can tap, and its text form.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Build, Dir, FoeId, Id, Key};
use crate::UnknownAction;

/// Those from `Explore` to `Fight` go on until there is a [`Stop`](super::Stop). `Step`, `Wait` and
/// `Cast` take one turn, in which the hero also auto-attacks an enemy next to them. The rest take
/// no time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Uncover the floor, picking up gold and walking up to artifacts.
    Explore,
    /// Walk to the stairs down and take them. In a fight, this is running away.
    Descend,
    /// Walk to the stairs up and take them. In a fight, this is running away.
    Ascend,
    /// Climb all the way to the cave mouth.
    Surface,
    /// Go back down to the deepest floor reached.
    Return,
    /// Wait for health, mana and cooldowns.
    Rest,
    /// Close in and auto-attack, without skills. On the surface: march on the orcs.
    Fight,
    /// Move, or attack the enemy that stands there.
    Step(Dir),
    /// Stand still for a turn.
    Wait,
    /// With no aim, a skill takes its best one, and the Reaver's Q spends all its dashes. An aim
    /// is offered only when there are several.
    Cast(Key, Option<Aim>),
    /// End the Brawler's R early.
    Cancel,
    /// Spend a skill point.
    Learn(Key),
    /// `LearnRecommended` and `BuyRecommended` in one tap.
    Recommended,
    /// Spend every skill point.
    LearnRecommended,
    /// Buy all that the hero's build wants and can afford.
    BuyRecommended,
    Buy(Id),
    Sell(Id),
    /// Make Recommended follow this build.
    Follow(Build),
    /// Put on the artifact on offer, in a free place.
    Wear,
    /// Put it on in exchange for the worn one with this index, which is then gone.
    Exchange(u8),
    /// Leave it lying.
    Leave,
    /// End the run. In a party, only its last player can.
    GiveUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    Towards(Dir),
    At(FoeId),
}

const WORDS: [(Action, &str); 15] = [
    (Action::Explore, "explore"),
    (Action::Descend, "down"),
    (Action::Ascend, "up"),
    (Action::Surface, "surface"),
    (Action::Return, "return"),
    (Action::Rest, "rest"),
    (Action::Fight, "fight"),
    (Action::Wait, "wait"),
    (Action::Cancel, "cancel"),
    (Action::Recommended, "auto"),
    (Action::LearnRecommended, "autolearn"),
    (Action::BuyRecommended, "autobuy"),
    (Action::Wear, "wear"),
    (Action::Leave, "leave"),
    (Action::GiveUp, "giveup"),
];

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Step(dir) => write!(f, "step.{}", dir.name()),
            Self::Cast(key, None) => write!(f, "cast.{}", key.name()),
            Self::Cast(key, Some(Aim::Towards(dir))) => {
                write!(f, "cast.{}.{}", key.name(), dir.name())
            }
            Self::Cast(key, Some(Aim::At(foe))) => write!(f, "cast.{}.{}", key.name(), foe.0),
            Self::Learn(key) => write!(f, "learn.{}", key.name()),
            Self::Buy(item) => write!(f, "buy.{item}"),
            Self::Sell(item) => write!(f, "sell.{item}"),
            Self::Follow(build) => write!(f, "build.{}", build.name()),
            Self::Exchange(place) => write!(f, "exchange.{place}"),
            plain => {
                let word = WORDS.iter().find(|(action, _)| *action == plain);
                f.write_str(word.ok_or(fmt::Error)?.1)
            }
        }
    }
}

impl FromStr for Action {
    type Err = UnknownAction;

    fn from_str(text: &str) -> Result<Self, UnknownAction> {
        read(text).ok_or(UnknownAction)
    }
}

fn read(text: &str) -> Option<Action> {
    let dir = |name| Dir::ALL.into_iter().find(|dir| dir.name() == name);
    let key = |name| Key::ALL.into_iter().find(|key| key.name() == name);
    Some(match text.split('.').collect::<Vec<_>>()[..] {
        [word] => WORDS.iter().find(|(_, name)| *name == word)?.0,
        ["step", name] => Action::Step(dir(name)?),
        ["cast", name] => Action::Cast(key(name)?, None),
        ["cast", name, aim] => {
            let foe = || aim.parse().ok().map(|id| Aim::At(FoeId(id)));
            Action::Cast(key(name)?, Some(dir(aim).map(Aim::Towards).or_else(foe)?))
        }
        ["learn", name] => Action::Learn(key(name)?),
        ["buy", item] => Action::Buy(item.parse().ok()?),
        ["sell", item] => Action::Sell(item.parse().ok()?),
        ["build", name] => Action::Follow(Build::ALL.into_iter().find(|it| it.name() == name)?),
        ["exchange", place] => Action::Exchange(place.parse().ok()?),
        _ => return None,
    })
}
