//! The text form of an action, which buttons and logs hold.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::{Action, Attack, Order, Signal, Spot, Tactic, Toggle, Wager};
use crate::dbd::ZoneId;
use crate::{Seat, UnknownAction};

const ZONE_ORDERS: [fn(ZoneId) -> Order; 17] = [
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
    |zone| Order::Trap(zone, Spot::Loop),
    |zone| Order::Trap(zone, Spot::Generator),
    Order::Restock,
];

impl Order {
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
            Self::Trap(_, Spot::Loop) => "traploop",
            Self::Trap(_, Spot::Generator) => "trapgen",
            Self::Restock(_) => "restock",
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
            Self::Attack(Attack::Throw) => ("throw", None),
            Self::Attack(Attack::Fade) => ("fade", None),
            Self::Wager(Wager::Commit) => ("commit", None),
            Self::Wager(Wager::EaseOff) => ("easeoff", None),
            Self::Wager(Wager::BreakFree) => ("breakfree", None),
            Self::Wager(Wager::HoldOn) => ("holdon", None),
            Self::Wiggle(on) => ("wiggle", Some(on.into())),
            Self::Signal(Signal::KillerHere) => ("killerhere", None),
            Self::Signal(Signal::Rescuing) => ("rescuing", None),
            Self::Signal(Signal::Come) => ("come", None),
            Self::Set(toggle, on) => {
                let word = match toggle {
                    Toggle::Careful => "careful",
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
        use Toggle::{Careful, LeaveDowned, LeavePallets};
        use Wager::{BreakFree, Commit, EaseOff, HoldOn};

        let tactics = [Run, Vault, Fake, Drop, Dash, Blind];
        let mut all = tactics.map(|tactic| Self::Evade(tactic, number.map(ZoneId))).to_vec();
        if let Some(number) = number {
            let on_survivor = [Order::Rescue, Order::Lift, Order::Heal, Order::PickUp];
            all.extend(ZONE_ORDERS.map(|order| Self::Order(order(ZoneId(number)))));
            all.extend(on_survivor.map(|order| Self::Order(order(Seat(number)))));
            all.extend([Careful, LeavePallets, LeaveDowned].map(|t| Self::Set(t, number > 0)));
            all.push(Self::Wiggle(number > 0));
        } else {
            all.extend([Self::Order(Order::Explore), Self::Order(Order::Patrol), Self::GiveUp]);
            all.extend(Attack::ALL.map(Self::Attack));
            all.extend([Commit, EaseOff, BreakFree, HoldOn].map(Self::Wager));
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
        // Old logs and buttons answer a skill check with a number of steps.
        if word == "stop" && number.is_some() {
            return Ok(Self::Wager(Wager::EaseOff));
        }
        let mut candidates = Self::candidates(number).into_iter();
        candidates.find(|action| action.parts() == (word, number)).ok_or(UnknownAction)
    }
}
