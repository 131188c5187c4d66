//! What happened, and why holding stopped.

use serde::{Deserialize, Serialize};

use super::{Bonus, Favour, Id, Item, PackId, Task};
use crate::Seat;

/// A reason to ask a player for a new order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Alert {
    /// A pack that holding will not deal with: it runs, or keeps away.
    Quarry(PackId),
    /// They are badly hurt, and have a way to heal.
    LowHealth,
    /// Many bites are about to land, and they have an ability or an item to spend on it.
    Swarmed,
    /// A special or a fall is aimed at them, or calls for an answer.
    Telegraph,
    /// They are about to fire at a jumper that is landing.
    Jumpers,
    /// The train waits, and there is loot to go for or no time to lose.
    Train,
    /// They became a ghost.
    Fate,
}

/// Something worth telling, even many rounds later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    BonusWave(Bonus),
    BigWave,
    BossCame(Id),
    /// A mini-boss, a boss or the rare zombie.
    Slain {
        kind: Id,
        by: Seat,
    },
    Opened(Id),
    Closed(Id),
    TrainCame(Id),
    TrainLeft {
        to: Id,
    },
    MissedTrain(Seat),
    Glow,
    /// The wave has dragged on: all zombies run the players down, and hit harder each round.
    Frenzy,
    Ambush {
        kind: Id,
        sector: Id,
    },
    Special {
        kind: Id,
        name: Id,
    },
    Interrupted {
        kind: Id,
        name: Id,
    },
    Exploded {
        kind: Id,
        sector: Id,
    },
    Stolen {
        from: Seat,
        item: Item,
    },
    Escaped(Id),
    Used {
        seat: Seat,
        item: Item,
    },
    Found {
        seat: Seat,
        find: Find,
    },
    Picked {
        seat: Seat,
        choice: Id,
    },
    Pried {
        seat: Seat,
        sector: Id,
        opened: bool,
    },
    Pressed {
        seat: Seat,
        switch: Id,
    },
    Restocked(Id),
    Did {
        seat: Seat,
        task: Task,
    },
    UsedAbility {
        seat: Seat,
        ability: Id,
    },
    /// A pack of this kind broke the barricade on its side in this sector.
    BrokeThrough {
        kind: Id,
        sector: Id,
    },
    /// They stayed up after a deadly blow.
    Defied(Seat),
    /// The last muck is gone, and everyone has their reward.
    Cleaned,
    Respawned(Seat),
    BecameGhost(Seat),
    Revived(Seat),
    /// An admin's has no buyer.
    Favour {
        favour: Favour,
        buyer: Option<Seat>,
    },
    Left(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Find {
    Money(u32),
    Crystals(u32),
    Item(Item),
    Weapon(Id),
    Artifact(Id),
}

/// A hit in the round just played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Blow {
    Dealt { by: Seat, kind: Id, sector: Id, damage: u32, kills: u32 },
    Taken { by: Seat, damage: u32 },
}
