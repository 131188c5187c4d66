//! The state of the killer and of each survivor.

use serde::{Deserialize, Serialize};

use crate::Seat;
use crate::dbd::memory::Memory;
use crate::dbd::units::{Millis, Share};
use crate::dbd::{Action, Health, HeldItem, Item, Order, Score, ZoneId};
use crate::snapshot::is_default;

/// What the killer and the survivors have in common.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::dbd) struct Player {
    pub zone: ZoneId,
    /// On a link: the zone at its other end, and the millimetres from this zone's middle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub off_centre: Option<(ZoneId, u32)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub job: Option<Order>,
    /// Progress on a short task, which is lost by moving or changing jobs.
    pub work: Share,
    /// Time still to be lost outside a chase: to a snare, to easing off or to a wiggling survivor.
    #[serde(default, skip_serializing_if = "is_default")]
    pub delay: Millis,
    /// The delay comes from easing off, which leaves the survivor free to run.
    #[serde(default, skip_serializing_if = "is_default")]
    pub eased_off: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub asked: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<Action>,
    pub score: Score,
    pub memory: Memory,
}

impl Player {
    pub fn new(zone: ZoneId, memory: Memory) -> Self {
        Self {
            zone,
            off_centre: None,
            job: None,
            work: 0,
            delay: 0,
            eased_off: false,
            asked: true,
            answer: None,
            score: Score::default(),
            memory,
        }
    }

    /// Repeating the standing order loses no work.
    pub fn assign(&mut self, job: Option<Order>) {
        if self.job != job {
            self.job = job;
            self.work = 0;
        }
    }

    /// Ends the job, which is always worth a new question.
    pub fn finish_job(&mut self) {
        self.assign(None);
        self.memory.has_news = true;
    }

    pub fn place(&mut self, zone: ZoneId) {
        self.zone = zone;
        self.off_centre = None;
        self.work = 0;
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(in crate::dbd) struct Killer {
    pub facing: Option<ZoneId>,
    /// The next stop of a patrol.
    pub goal: Option<ZoneId>,
    /// Left alone until the round ends, after a chase was given up.
    pub ignores: Option<Seat>,
    pub attack_ready_at: Millis,
    /// Moving time still to be spent at half speed after a hit.
    pub slowed: Millis,
    pub undetectable_until: Millis,
    pub leaves_pallets: bool,
    pub leaves_downed: bool,
    /// Throws since the last restocking.
    #[serde(default)]
    pub thrown: u8,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::dbd) struct Survivor {
    pub health: Health,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub item: Option<HeldItem>,
    /// The generator that the toolbox was opened at.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub toolbox_at: Option<ZoneId>,
    pub careful: bool,
    pub wiggles: bool,
    pub activity: Activity,
    /// Time spent hiding since the last work.
    #[serde(default, skip_serializing_if = "is_default")]
    pub idled: Millis,
    pub healing: Share,
    /// An ally's care keeps them from their own work until then.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tended_until: Millis,
    #[serde(default, skip_serializing_if = "is_default")]
    pub bled: Millis,
    /// Time on the ground since they last went down.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lain: Millis,
    #[serde(default, skip_serializing_if = "is_default")]
    pub wiggled: Millis,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hook_stage: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub stage_ends_at: Millis,
    /// Repair time until the next skill check.
    #[serde(default, skip_serializing_if = "is_default")]
    pub check_in: Millis,
    /// The odds of the skill check that is waiting, before anything moves them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub check: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sprint: Millis,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sprint_ready_at: Millis,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub burst: Option<Burst>,
    /// Cleared only between rounds, so that a short endurance still bears on a chase.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub endurance_until: Option<Millis>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub immune_until: Millis,
    #[serde(default, skip_serializing_if = "is_default")]
    pub revealed_until: Millis,
}

impl Survivor {
    pub fn new(item: Option<HeldItem>, check_in: Millis) -> Self {
        Self {
            health: Health::Healthy,
            item,
            toolbox_at: None,
            careful: false,
            wiggles: true,
            activity: Activity::Other,
            idled: 0,
            healing: 0,
            tended_until: 0,
            bled: 0,
            lain: 0,
            wiggled: 0,
            hook_stage: 0,
            stage_ends_at: 0,
            check_in,
            check: None,
            sprint: 0,
            sprint_ready_at: 0,
            burst: None,
            endurance_until: None,
            immune_until: 0,
            revealed_until: 0,
        }
    }

    pub fn holds(&self, item: Item) -> bool {
        self.item.is_some_and(|held| held.item == item)
    }

    pub fn is_hidden(&self) -> bool {
        self.activity == Activity::Hiding
    }
}

/// What a survivor spent the last tick on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::dbd) enum Activity {
    Hiding,
    Repairing,
    Other,
}

/// Extra speed, which only running uses up.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(in crate::dbd) struct Burst {
    pub speed: Share,
    pub left: Millis,
}
