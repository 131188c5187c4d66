//! What one viewer knows of a trial. Times are game seconds and progress is in percent.

mod chase;
mod result;
mod wager;
mod zone;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::chase::*;
pub use self::result::*;
pub use self::wager::*;
pub use self::zone::*;
use super::{
    Action, AddOn, Event, Gear, Item, KillerKind, Layout, Order, Outfit, Perk, Signal, ZoneId,
};
use crate::Seat;

/// The public board, plus [`View::you`] for a player who is still in the trial.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// Whose view this is; `None` on the public board.
    pub seat: Option<Seat>,
    pub map: Arc<Layout>,
    /// The round now being ordered, from 1.
    pub round: u32,
    /// Until this is `None`, nobody else may learn who plays the killer.
    pub killer_enters_in: Option<u32>,
    /// `None` for the others until the killer has entered.
    pub killer: Option<KillerCard>,
    /// By seat. Until the killer has entered, only the viewer's own is filled in.
    pub looks: [Look; 5],
    /// How many vaults block a window.
    pub window_uses: u8,
    /// Finished generators are lit for all.
    pub generators_done: Vec<ZoneId>,
    pub generators_needed: u8,
    pub gates_powered: bool,
    pub open_gates: Vec<ZoneId>,
    /// Seconds until everyone still inside dies.
    pub collapse: Option<u32>,
    /// Seats 1 to 4, in order.
    pub survivors: Vec<SurvivorCard>,
    /// What the viewer noticed since they were last asked, oldest first. Without
    /// [`View::you`], the public events of the last few rounds, and every death and escape.
    pub events: Vec<Noticed>,
    /// `None` for the public, the dead and the escaped, and for all once the trial is over.
    pub you: Option<You>,
    pub result: Option<ResultCard>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KillerCard {
    pub kind: KillerKind,
    pub add_on: Option<AddOn>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub outfit: Option<Outfit>,
    /// The seat goes by its character's name.
    pub is_ai: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SurvivorCard {
    pub seat: Seat,
    pub health: Health,
    /// The hook stage reached so far; 0 before the first hooking.
    pub hook_stage: u8,
    /// Seconds left of this hook stage, or until a downed survivor bleeds out.
    pub seconds_left: Option<u32>,
    pub chased: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Health {
    Healthy,
    Injured,
    Downed,
    Carried,
    Hooked,
    Dead,
    Escaped,
}

impl Health {
    /// On their feet, and so able to work, run and be chased.
    pub fn is_standing(self) -> bool {
        matches!(self, Self::Healthy | Self::Injured)
    }

    /// Down, or in the killer's hands.
    pub fn needs_help(self) -> bool {
        matches!(self, Self::Downed | Self::Carried | Self::Hooked)
    }

    /// Neither dead nor escaped.
    pub fn is_inside(self) -> bool {
        !matches!(self, Self::Dead | Self::Escaped)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Noticed {
    pub round: u32,
    pub event: Event,
}

/// The secret part of a view.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct You {
    pub seat: Seat,
    pub zone: ZoneId,
    pub role: Role,
    /// What you see or remember of each zone, in the order of [`Layout::zones`].
    pub zones: Vec<ZoneView>,
    /// Where you see or last saw each other player who is still inside.
    pub sightings: Vec<Sighting>,
    /// Heard since you were last asked.
    pub sounds: Vec<Sound>,
    pub job: Option<Job>,
    pub chase: Option<ChaseView>,
    pub perks: Vec<PerkView>,
    pub add_on: Option<AddOn>,
    /// What you chose to bring and could not pay for.
    pub unaffordable: Option<Gear>,
    pub bloodpoints: u32,
    /// The round is waiting for your answer.
    pub asked: bool,
    /// What you have chosen this round, which you may still change.
    pub answer: Option<Action>,
    /// The few answers that fit the situation, best first. In a chase and at a skill check the
    /// order is fixed, so that it gives no hint.
    pub choices: Vec<Choice>,
    /// Every other legal answer. Signals and toggles are in neither list.
    pub elsewhere: Vec<Choice>,
    /// For a player who wants advice, while they are being asked.
    pub advice: Option<Action>,
    /// The other side is a newcomer's.
    pub faces_newcomer: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Role {
    Killer(KillerView),
    Survivor(SurvivorView),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KillerView {
    pub carrying: Option<Seat>,
    /// Seconds until whoever you carry, or is lying here, could wiggle free.
    pub grip: Option<u32>,
    /// You give off no heartbeat or red stain.
    pub undetectable: bool,
    /// How many traps you can keep laid. One more takes up the oldest.
    pub most_traps: u8,
    /// What you have left to throw, and how many you can carry.
    pub ammo: Option<(u8, u8)>,
    /// Marks and blood that you came across since you were last asked.
    pub trails: Vec<Trail>,
    pub leaves_pallets: bool,
    pub leaves_downed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SurvivorView {
    pub health: Health,
    pub item: Option<HeldItem>,
    /// With a med-kit or a perk.
    pub can_heal_self: bool,
    /// You hold a toolbox with a use to spare.
    pub can_sabotage: bool,
    /// How far an ally has got with healing you. Moving would undo it.
    pub tended: Option<u8>,
    /// You sneak, and hide while the killer is near.
    pub careful: bool,
    pub hidden: bool,
    pub wiggles: bool,
    /// Progress towards wiggling free, while carried.
    pub wiggle: Option<u8>,
    /// The next hit does not down you.
    pub endurance: bool,
    pub heartbeat: Option<Heartbeat>,
    pub stain: Option<Stain>,
    /// A perk warned you that the killer was looking your way.
    pub warned: bool,
    pub skill_check: Option<SkillCheck>,
    /// From going down until you are hooked or left lying.
    pub plight: Option<Plight>,
    /// The team's signals of this round and the last, your own included.
    pub signals: Vec<Call>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Heartbeat {
    Far,
    Near,
    Here,
}

/// The killer's red stain: where they stand and which neighbouring zone they face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stain {
    pub zone: ZoneId,
    pub facing: Option<ZoneId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sighting {
    pub seat: Seat,
    pub zone: ZoneId,
    /// 0 if you see them now.
    pub seconds_ago: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sound {
    pub kind: SoundKind,
    pub zone: ZoneId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SoundKind {
    /// A generator blew.
    Blast,
    Groans,
    Rescue,
    Gate,
    Hatch,
    /// Crows circle someone who has hidden for too long.
    Crows,
    Chest,
    /// A generator is nearly done.
    Generator,
    /// A hex totem was cleansed.
    Totem,
}

/// Someone went from `zone` to its neighbour `toward`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trail {
    pub zone: ZoneId,
    pub toward: ZoneId,
    /// Blood, rather than a runner's marks.
    pub blood: bool,
}

/// A signal, and where its sender stood.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    pub from: Seat,
    pub signal: Signal,
    pub zone: ZoneId,
    pub round: u32,
}

/// A standing order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Job {
    pub order: Order,
    /// Where it is taking you.
    pub zone: ZoneId,
    /// `None` on the way there, and for a job with nothing to measure.
    pub progress: Option<u8>,
}

/// One answer, with what its button says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub action: Action,
    /// Where it leads, if it names a place or a person.
    pub zone: Option<ZoneId>,
    /// The way there.
    pub metres: u32,
    /// The way there and the work, as far as you know; 0 for what has no set end.
    pub seconds: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PerkView {
    pub perk: Perk,
    /// Seconds until it works again; 0 if it is ready.
    pub cooldown: u32,
    /// What it has stored up, such as a stronger kick.
    pub charges: u8,
    /// Over for this trial.
    pub spent: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeldItem {
    pub item: Item,
    /// `None` for an item that never runs out.
    pub uses: Option<u8>,
}

impl View {
    /// The public is not shown every round, so its events go back at least this many.
    pub const ROUNDS_RECALLED: u32 = 5;

    /// The card of one of seats 1 to 4.
    pub fn card(&self, survivor: Seat) -> &SurvivorCard {
        &self.survivors[survivor.index() - 1]
    }

    /// A zone's loop, from what is `known` of the zone.
    pub fn loop_at(&self, zone: ZoneId, known: &ZoneView) -> Loop {
        Loop::new(self.map.zone(zone), known.pallet, known.vaults, self.window_uses)
    }
}

impl SurvivorView {
    pub(super) fn holds(&self, item: Item) -> bool {
        self.item.is_some_and(|held| held.item == item)
    }
}

impl You {
    pub fn survivor(&self) -> Option<&SurvivorView> {
        match &self.role {
            Role::Survivor(survivor) => Some(survivor),
            Role::Killer(_) => None,
        }
    }

    pub fn known(&self, zone: ZoneId) -> &ZoneView {
        &self.zones[zone.index()]
    }

    pub fn sighting(&self, seat: Seat) -> Option<Sighting> {
        self.sightings.iter().copied().find(|sighting| sighting.seat == seat)
    }
}
