//! What a player can tap, and its text form.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Id, Item, PackId};
use crate::{Seat, UnknownAction};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Action {
    Order(Order),
    /// Spends some of a break.
    Task(Task),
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
    /// Step into this sector. Holding leads back to the post.
    Move(Id),
    Use(Item),
    /// Use the role's ability.
    Ability,
    /// Follow an ally and take their hits, softened. A ghost only follows. To guard oneself is to
    /// brace for one round, and not fire.
    Guard(Seat),
    /// Empty the chests and barrels of a sector, while the train waits.
    Loot(Id),
    /// Spend crowbars on the iron door of a sector, until it opens, while the train waits.
    Pry(Id),
    /// Press the switch of a sector.
    Press(Id),
}

/// Something to do at a break. It is done at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// Build or strengthen a barricade between the post and this sector.
    Barricade(Id),
    /// Lay a trap in this sector, or add charges to it.
    Trap(Id),
    /// Heal and cure everyone.
    Patch,
    /// Empty the chests and barrels of this sector.
    Fetch(Id),
    /// Try one of the team's crowbars on this sector's iron door.
    Door(Id),
    /// Clean up all the muck.
    Clean,
    /// Move the whole team to this sector.
    Post(Id),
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
            Self::Order(Order::Ability) => f.write_str("ability"),
            Self::Task(Task::Barricade(sector)) => write!(f, "bar.{sector}"),
            Self::Task(Task::Trap(sector)) => write!(f, "trap.{sector}"),
            Self::Task(Task::Patch) => f.write_str("patch"),
            Self::Task(Task::Fetch(sector)) => write!(f, "fetch.{sector}"),
            Self::Task(Task::Door(sector)) => write!(f, "door.{sector}"),
            Self::Task(Task::Clean) => f.write_str("clean"),
            Self::Task(Task::Post(sector)) => write!(f, "post.{sector}"),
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
        Err("ability") => Order::Ability,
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
        _ => return read_task(text).map(Action::Task),
    };
    Some(Action::Order(order))
}

fn read_task(text: &str) -> Option<Task> {
    Some(match text.split_once('.').ok_or(text) {
        Err("patch") => Task::Patch,
        Err("clean") => Task::Clean,
        Ok(("bar", sector)) => Task::Barricade(sector.parse().ok()?),
        Ok(("trap", sector)) => Task::Trap(sector.parse().ok()?),
        Ok(("fetch", sector)) => Task::Fetch(sector.parse().ok()?),
        Ok(("door", sector)) => Task::Door(sector.parse().ok()?),
        Ok(("post", sector)) => Task::Post(sector.parse().ok()?),
        _ => return None,
    })
}
