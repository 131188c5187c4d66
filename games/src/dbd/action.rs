//! The taps of a trial, and their text form.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::ZoneId;
use crate::{Seat, UnknownAction};

/// One tap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// From a killer in a chase, this also gives the chase up.
    Order(Order),
    /// A chased survivor's tactic. Those that change zone say where to.
    Evade(Tactic, Option<ZoneId>),
    Attack(Attack),
    /// Leave the chase and patrol.
    GiveUp,
    /// Stop a skill check's needle after this many steps, and keep working.
    Stop(u8),
    Signal(Signal),
    Set(Toggle, bool),
}

impl Action {
    /// Signals and toggles answer nothing: a seat that was being asked still is.
    pub fn is_answer(self) -> bool {
        !matches!(self, Self::Signal(_) | Self::Set(..))
    }
}

/// A place and a job. It stands until it ends or is changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    /// Look through unvisited zones, and repair the first generator found.
    Explore,
    /// Look at one unvisited zone, and repair its generator if it has one.
    Scout(ZoneId),
    Repair(ZoneId),
    Hide(ZoneId),
    /// Take an ally off the hook.
    Rescue(Seat),
    /// Help a downed ally up.
    Lift(Seat),
    /// An injured ally, or yourself.
    Heal(Seat),
    Cleanse(ZoneId),
    Loot(ZoneId),
    Sabotage(ZoneId),
    /// Open this gate if need be, and leave.
    Gate(ZoneId),
    /// Leave by the hatch, unlocking it with a key if need be.
    Hatch(ZoneId),
    /// All that the downed can do. Naming their own zone lies still.
    Crawl(ZoneId),

    /// Follow leads and tour the generators, kicking and searching.
    Patrol,
    /// Kick and search there, then patrol on.
    Search(ZoneId),
    /// Stay there and keep searching.
    Guard(ZoneId),
    /// Fetch a downed survivor and hook them.
    PickUp(Seat),
    /// Carry the survivor to this hook.
    Hook(ZoneId),
    /// Break a dropped pallet.
    Break(ZoneId),
    CloseHatch(ZoneId),
}

/// What a chased survivor tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tactic {
    /// To a neighbouring zone, and on through its gate or hatch if that is open. With no zone,
    /// through the one that is open here.
    Run,
    Vault,
    Fake,
    Drop,
    /// A run that a lunge cannot touch. Needs a perk.
    Dash,
    /// Needs a flashlight.
    Blind,
}

impl Tactic {
    /// It leaves the zone.
    pub fn runs(self) -> bool {
        matches!(self, Self::Run | Self::Dash)
    }
}

/// What a chasing killer tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Attack {
    Lunge,
    Wait,
    CutOff,
}

impl Attack {
    pub const ALL: [Self; 3] = [Self::Lunge, Self::Wait, Self::CutOff];
}

/// A word to the team, which also tells them where the sender is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Signal {
    KillerHere,
    Rescuing,
    Come,
}

impl Signal {
    pub const ALL: [Self; 3] = [Self::KillerHere, Self::Rescuing, Self::Come];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Toggle {
    /// Sneak, and hide while the killer is near. Off is bold.
    Careful,
    Wiggle,
    /// In a chase, go round a dropped pallet instead of breaking it.
    LeavePallets,
    /// After a down, hunt on instead of picking up.
    LeaveDowned,
}

const ZONE_ORDERS: [fn(ZoneId) -> Order; 14] = [
    Order::Scout,
    Order::Repair,
    Order::Hide,
    Order::Cleanse,
    Order::Loot,
    Order::Sabotage,
    Order::Gate,
    Order::Hatch,
    Order::Crawl,
    Order::Search,
    Order::Guard,
    Order::Hook,
    Order::Break,
    Order::CloseHatch,
];

impl Order {
    /// The zone that the order names.
    pub fn zone(self) -> Option<ZoneId> {
        match self {
            Self::Scout(zone)
            | Self::Repair(zone)
            | Self::Hide(zone)
            | Self::Cleanse(zone)
            | Self::Loot(zone)
            | Self::Sabotage(zone)
            | Self::Gate(zone)
            | Self::Hatch(zone)
            | Self::Crawl(zone)
            | Self::Search(zone)
            | Self::Guard(zone)
            | Self::Hook(zone)
            | Self::Break(zone)
            | Self::CloseHatch(zone) => Some(zone),
            _ => None,
        }
    }

    /// The survivor that the order names.
    pub fn survivor(self) -> Option<Seat> {
        match self {
            Self::Rescue(seat) | Self::Lift(seat) | Self::Heal(seat) | Self::PickUp(seat) => {
                Some(seat)
            }
            _ => None,
        }
    }

    fn word(self) -> &'static str {
        match self {
            Self::Explore => "explore",
            Self::Scout(_) => "scout",
            Self::Repair(_) => "repair",
            Self::Hide(_) => "hide",
            Self::Rescue(_) => "rescue",
            Self::Lift(_) => "lift",
            Self::Heal(_) => "heal",
            Self::Cleanse(_) => "cleanse",
            Self::Loot(_) => "loot",
            Self::Sabotage(_) => "sabotage",
            Self::Gate(_) => "gate",
            Self::Hatch(_) => "hatch",
            Self::Crawl(_) => "crawl",
            Self::Patrol => "patrol",
            Self::Search(_) => "search",
            Self::Guard(_) => "guard",
            Self::PickUp(_) => "pickup",
            Self::Hook(_) => "hook",
            Self::Break(_) => "break",
            Self::CloseHatch(_) => "close",
        }
    }
}

impl Action {
    /// The text form is a word, then perhaps a dash and a number.
    fn parts(self) -> (&'static str, Option<u8>) {
        match self {
            Self::Order(order) => {
                let zone = order.zone().map(|zone| zone.0);
                (order.word(), zone.or(order.survivor().map(|seat| seat.0)))
            }
            Self::Evade(tactic, zone) => {
                let word = match tactic {
                    Tactic::Run => "run",
                    Tactic::Vault => "vault",
                    Tactic::Fake => "fake",
                    Tactic::Drop => "drop",
                    Tactic::Dash => "dash",
                    Tactic::Blind => "blind",
                };
                (word, zone.map(|zone| zone.0))
            }
            Self::Attack(Attack::Lunge) => ("lunge", None),
            Self::Attack(Attack::Wait) => ("wait", None),
            Self::Attack(Attack::CutOff) => ("cutoff", None),
            Self::GiveUp => ("giveup", None),
            Self::Stop(steps) => ("stop", Some(steps)),
            Self::Signal(Signal::KillerHere) => ("killerhere", None),
            Self::Signal(Signal::Rescuing) => ("rescuing", None),
            Self::Signal(Signal::Come) => ("come", None),
            Self::Set(toggle, on) => {
                let word = match toggle {
                    Toggle::Careful => "careful",
                    Toggle::Wiggle => "wiggle",
                    Toggle::LeavePallets => "leavepallets",
                    Toggle::LeaveDowned => "leavedowned",
                };
                (word, Some(on.into()))
            }
        }
    }

    /// Every action that could be written with this number, or with none.
    fn candidates(number: Option<u8>) -> Vec<Self> {
        use Tactic::{Blind, Dash, Drop, Fake, Run, Vault};
        use Toggle::{Careful, LeaveDowned, LeavePallets, Wiggle};

        let tactics = [Run, Vault, Fake, Drop, Dash, Blind];
        let mut all = tactics.map(|tactic| Self::Evade(tactic, number.map(ZoneId))).to_vec();
        if let Some(number) = number {
            let on_survivor = [Order::Rescue, Order::Lift, Order::Heal, Order::PickUp];
            all.extend(ZONE_ORDERS.map(|order| Self::Order(order(ZoneId(number)))));
            all.extend(on_survivor.map(|order| Self::Order(order(Seat(number)))));
            all.extend(
                [Careful, Wiggle, LeavePallets, LeaveDowned].map(|t| Self::Set(t, number > 0)),
            );
            all.push(Self::Stop(number));
        } else {
            all.extend([Self::Order(Order::Explore), Self::Order(Order::Patrol), Self::GiveUp]);
            all.extend(Attack::ALL.map(Self::Attack));
            all.extend(Signal::ALL.map(Self::Signal));
        }
        all
    }
}

impl Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.parts() {
            (word, Some(number)) => write!(f, "{word}-{number}"),
            (word, None) => f.write_str(word),
        }
    }
}

impl FromStr for Action {
    type Err = UnknownAction;

    fn from_str(text: &str) -> Result<Self, UnknownAction> {
        let (word, number) = match text.split_once('-') {
            Some((word, number)) => (word, Some(number.parse().map_err(|_| UnknownAction)?)),
            None => (text, None),
        };
        let mut candidates = Self::candidates(number).into_iter();
        candidates.find(|action| action.parts() == (word, number)).ok_or(UnknownAction)
    }
}
