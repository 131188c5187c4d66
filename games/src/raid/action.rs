//! What a player can tap, and its text form.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Id, Item, PackId};
use crate::{Seat, UnknownAction};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Action {
    Order(Order),
    /// Takes one of the things on offer.
    Pick(Id),
    /// Pays crystals for a favour. It does not count as an answer.
    Buy(Favour),
}

/// An order stands until it is carried out, walking included. Then the player holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    /// Fight whatever is nearest, and keep to the post.
    Hold,
    /// Go after one pack until it is dead.
    Attack(PackId),
    /// Make this sector the post.
    Move(Id),
    Use(Item),
    /// Follow an ally and take their hits, softened. A ghost only follows. To guard oneself is to
    /// brace for one round, and not fire.
    Guard(Seat),
    /// Empty the chests and barrels of a sector.
    Loot(Id),
    /// Spend crowbars on the iron door of a sector, until it opens.
    Pry(Id),
    /// Press the switch of a sector.
    Press(Id),
    /// Clean up all the muck, the nearest first.
    Clean,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Favour {
    /// Brings back one random ghost.
    Revive,
    /// Adds one life.
    AddLife,
}

impl Favour {
    pub const ALL: [Self; 2] = [Self::Revive, Self::AddLife];
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Order(Order::Hold) => f.write_str("hold"),
            Self::Order(Order::Attack(pack)) => write!(f, "attack.{}", pack.0),
            Self::Order(Order::Move(sector)) => write!(f, "move.{sector}"),
            Self::Order(Order::Use(item)) => write!(f, "use.{}", item.name()),
            Self::Order(Order::Guard(ally)) => write!(f, "guard.{}", ally.0),
            Self::Order(Order::Loot(sector)) => write!(f, "loot.{sector}"),
            Self::Order(Order::Pry(sector)) => write!(f, "pry.{sector}"),
            Self::Order(Order::Press(sector)) => write!(f, "press.{sector}"),
            Self::Order(Order::Clean) => f.write_str("clean"),
            Self::Pick(choice) => write!(f, "pick.{choice}"),
            Self::Buy(Favour::Revive) => f.write_str("revive"),
            Self::Buy(Favour::AddLife) => f.write_str("addlife"),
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
    let order = match text.split_once('.').ok_or(text) {
        Err("hold") => Order::Hold,
        Err("clean") => Order::Clean,
        Err("revive") => return Some(Action::Buy(Favour::Revive)),
        Err("addlife") => return Some(Action::Buy(Favour::AddLife)),
        Ok(("pick", choice)) => return choice.parse().ok().map(Action::Pick),
        Ok(("attack", pack)) => Order::Attack(PackId(pack.parse().ok()?)),
        Ok(("move", sector)) => Order::Move(sector.parse().ok()?),
        Ok(("use", name)) => Order::Use(Item::ALL.into_iter().find(|item| item.name() == name)?),
        Ok(("guard", ally)) => Order::Guard(Seat(ally.parse().ok()?)),
        Ok(("loot", sector)) => Order::Loot(sector.parse().ok()?),
        Ok(("pry", sector)) => Order::Pry(sector.parse().ok()?),
        Ok(("press", sector)) => Order::Press(sector.parse().ok()?),
        _ => return None,
    };
    Some(Action::Order(order))
}
