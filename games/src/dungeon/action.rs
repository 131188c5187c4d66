//! What a player can tap, and its text form.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Build, Dir, FoeId, Id, Key};
use crate::UnknownAction;

/// Those from `Explore` to `Hold` go on until there is a [`Stop`](super::Stop). `Step`, `Wait` and
/// most casts take one turn, in which the hero also auto-attacks an enemy next to them. The rest
/// take no time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Uncover the floor, win its harmless fights, pick up its gold and walk to the ways down.
    Explore,
    /// Take the first way down, and explore. In a fight, this is running away.
    Descend,
    /// The same by the second way.
    Branch,
    /// Walk to the stairs up and take them. In a fight, this is running away.
    Ascend,
    /// Climb all the way to the cave mouth.
    Surface,
    /// Go back down to the deepest floor reached.
    Return,
    /// Auto-attack the nearest enemy, and step out of heavy attacks. On the surface: march on
    /// the orcs.
    Fight,
    /// The same, at this enemy.
    Attack(FoeId),
    /// Fall back to a narrow place, and fight whoever comes.
    Hold,
    /// Move, or attack the enemy that stands there.
    Step(Dir),
    /// Stand still for a turn.
    Wait,
    /// With no aim, a skill takes its best one, and the Reaver's Q spends all its dashes. An aim
    /// is offered only when there are several.
    Cast(Key, Option<Aim>),
    /// Use an item's active.
    Use(Id),
    /// End the Brawler's R early.
    Cancel,
    /// Use up supplies and days to regain health.
    Rest,
    /// Give this skill the next points.
    Learn(Key),
    Talent(Id),
    /// Make this item the goal, whose parts are then bought at every stairs.
    Pursue(Id),
    /// Have no goal, and do not be asked for one on this floor.
    Save,
    /// Buy all that the hero's build wants and can afford.
    Recommended,
    Buy(Id),
    Sell(Id),
    /// Make Recommended follow this build.
    Follow(Build),
    /// Take this choice of the event underfoot.
    Choose(u8),
    /// Put on the artifact on offer, in a free place.
    Wear,
    /// Put it on in exchange for the worn one with this index, which is then gone.
    Exchange(u8),
    /// Walk away from the artifact or the event.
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

impl Action {
    /// Whether it is a standing order to fight.
    pub fn is_fighting(self) -> bool {
        matches!(self, Self::Fight | Self::Attack(_) | Self::Hold)
    }
}

/// An action is written as its first word here. Any others are in old logs and buttons.
const WORDS: [(Action, &str); 18] = [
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
    (Action::Recommended, "autolearn"),
    (Action::Recommended, "autobuy"),
    (Action::Branch, "branch"),
    (Action::Hold, "hold"),
    (Action::Save, "save"),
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
            Self::Attack(foe) => write!(f, "attack.{}", foe.0),
            Self::Use(item) => write!(f, "use.{item}"),
            Self::Talent(talent) => write!(f, "talent.{talent}"),
            Self::Pursue(item) => write!(f, "goal.{item}"),
            Self::Choose(index) => write!(f, "choose.{index}"),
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
        ["attack", foe] => Action::Attack(FoeId(foe.parse().ok()?)),
        ["use", item] => Action::Use(item.parse().ok()?),
        ["talent", talent] => Action::Talent(talent.parse().ok()?),
        ["goal", item] => Action::Pursue(item.parse().ok()?),
        ["choose", index] => Action::Choose(index.parse().ok()?),
        ["learn", name] => Action::Learn(key(name)?),
        ["buy", item] => Action::Buy(item.parse().ok()?),
        ["sell", item] => Action::Sell(item.parse().ok()?),
        ["build", name] => Action::Follow(Build::ALL.into_iter().find(|it| it.name() == name)?),
        ["exchange", place] => Action::Exchange(place.parse().ok()?),
        _ => return None,
    })
}
