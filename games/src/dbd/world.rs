//! The whole truth of a trial. No player sees this.

use serde::{Deserialize, Serialize};

use super::memory::Memory;
use super::perks::Held;
use super::units::{Millis, Share, WHOLE};
use super::{
    Action, Call, Chest, Dial, Exchange, Hatch, Health, HeldItem, HookState, Item, Noticed, Order,
    Pallet, SURVIVORS, Score, Totem, Trail, ZoneId,
};
use crate::index::index_by;
use crate::{Rng, Seat};

/// Indexed by a seat it gives a [`Player`], and by a zone a [`Site`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct World {
    pub now: Millis,
    pub round: u32,
    pub players: [Player; 5],
    pub killer: Killer,
    pub survivors: [Survivor; 4],
    pub perks: Vec<Held>,
    pub sites: Vec<Site>,
    pub chase: Option<Chase>,
    pub exchanges: Vec<Exchange>,
    pub way_out: WayOut,
    /// Each with the time at which it fades.
    pub trails: Vec<(Trail, Millis)>,
    pub calls: Vec<Call>,
    /// Public events of the last few rounds, and every death and escape.
    pub announced: Vec<Noticed>,
    pub rng: Rng,
}

/// What the killer and the survivors have in common.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Player {
    pub zone: ZoneId,
    /// On a link: the zone at its other end, and the millimetres from this zone's middle.
    pub off_centre: Option<(ZoneId, u32)>,
    pub job: Option<Order>,
    /// Progress on a short task, which is lost by moving or changing jobs.
    pub work: Share,
    /// Time still to be spent vaulting, stunned or the like.
    pub delay: Millis,
    pub asked: bool,
    pub answer: Option<Action>,
    pub score: Score,
    pub memory: Memory,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Killer {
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
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Survivor {
    pub health: Health,
    pub item: Option<HeldItem>,
    /// The generator that the toolbox was opened at.
    pub toolbox_at: Option<ZoneId>,
    pub careful: bool,
    pub wiggles: bool,
    pub activity: Activity,
    /// Time spent hiding since the last work.
    pub idled: Millis,
    pub healing: Share,
    /// An ally's care keeps them from their own work until then.
    pub tended_until: Millis,
    pub bled: Millis,
    /// Time on the ground since they last went down.
    pub lain: Millis,
    pub wiggled: Millis,
    pub hook_stage: u8,
    pub stage_ends_at: Millis,
    /// Repair time until the next skill check.
    pub check_in: Millis,
    pub check: Option<Dial>,
    pub sprint: Millis,
    pub sprint_ready_at: Millis,
    pub burst: Option<Burst>,
    /// Cleared only between rounds, so that a short endurance still bears on a chase.
    pub endurance_until: Option<Millis>,
    pub immune_until: Millis,
    pub revealed_until: Millis,
}

/// What a survivor spent the last tick on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Activity {
    Hiding,
    Repairing,
    Other,
}

/// Extra speed, which only running uses up.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Burst {
    pub speed: Share,
    pub left: Millis,
}

/// The things in one zone.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Site {
    pub generator: Option<Generator>,
    pub pallet: Option<Pallet>,
    pub hook: Option<Hook>,
    pub totem: Option<Totem>,
    pub chest: Option<Chest>,
    pub gate: Option<Gate>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Generator {
    pub progress: Share,
    pub sparking_until: Millis,
    pub blocked_until: Millis,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Hook {
    pub scourge: bool,
    pub broken: bool,
    pub sabotaged_until: Millis,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Gate {
    pub progress: Share,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct WayOut {
    pub powered: bool,
    pub gates_blocked_until: Millis,
    pub hatch_zone: ZoneId,
    /// `None` until it appears.
    pub hatch: Option<Hatch>,
    /// From then on only a key moves it.
    pub hatch_was_closed: bool,
    pub collapse_at: Option<Millis>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Chase {
    pub survivor: Seat,
    /// In millimetres.
    pub gap: u32,
    /// Time chased since the last hit, which feeds bloodlust.
    pub fruitless: Millis,
    /// False while the gap holds for the next round's choices.
    pub running: bool,
    pub flight: Option<Flight>,
    /// The generator that the survivor was driven from, until the first exchange is over.
    pub interrupted: Option<ZoneId>,
    pub last: Option<Exchange>,
}

/// A run to another zone, or to the way out of this one.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Flight {
    pub to: ZoneId,
    pub arrives_at: Millis,
}

impl World {
    pub fn survivor(&self, seat: Seat) -> &Survivor {
        &self.survivors[seat.index() - 1]
    }

    pub fn survivor_mut(&mut self, seat: Seat) -> &mut Survivor {
        &mut self.survivors[seat.index() - 1]
    }

    pub fn health(&self, seat: Seat) -> Health {
        self.survivor(seat).health
    }

    pub fn survivors_who(&self, are: impl Fn(Health) -> bool) -> impl Iterator<Item = Seat> {
        SURVIVORS.into_iter().filter(move |&seat| are(self.health(seat)))
    }

    pub fn carried(&self) -> Option<Seat> {
        self.survivors_who(|health| health == Health::Carried).next()
    }

    pub fn is_chased(&self, seat: Seat) -> bool {
        self.chase.is_some_and(|chase| chase.survivor == seat)
    }

    pub fn repairers(&self, zone: ZoneId) -> impl Iterator<Item = Seat> {
        SURVIVORS.into_iter().filter(move |&seat| {
            self.survivor(seat).activity == Activity::Repairing && self[seat].zone == zone
        })
    }

    pub fn generators(&self) -> impl Iterator<Item = (ZoneId, Generator)> {
        (0..).zip(&self.sites).filter_map(|(id, site)| Some((ZoneId(id), site.generator?)))
    }

    pub fn unfinished_generators(&self) -> impl Iterator<Item = (ZoneId, Generator)> {
        self.generators().filter(|(_, generator)| !generator.is_done())
    }

    pub fn finished_generators(&self) -> impl Iterator<Item = ZoneId> {
        self.generators().filter(|(_, generator)| generator.is_done()).map(|(zone, _)| zone)
    }

    pub fn hatch_in(&self, zone: ZoneId) -> Option<Hatch> {
        self.way_out.hatch.filter(|_| self.way_out.hatch_zone == zone)
    }

    pub fn has_open_exit(&self, zone: ZoneId) -> bool {
        self[zone].gate.is_some_and(Gate::is_open) || self.hatch_in(zone) == Some(Hatch::Open)
    }

    pub fn is_over(&self) -> bool {
        self.survivors_who(Health::is_inside).next().is_none()
    }
}

index_by!(World[Seat] => players: Player);
index_by!(World[ZoneId] => sites: Site);

impl Player {
    pub fn new(zone: ZoneId, memory: Memory) -> Self {
        Self {
            zone,
            off_centre: None,
            job: None,
            work: 0,
            delay: 0,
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

impl Generator {
    pub fn is_done(self) -> bool {
        self.progress >= WHOLE
    }
}

impl Hook {
    pub fn state(self, now: Millis) -> HookState {
        if self.broken {
            HookState::Broken
        } else if now < self.sabotaged_until {
            HookState::Sabotaged
        } else {
            HookState::Ready
        }
    }
}

impl Gate {
    pub fn is_open(self) -> bool {
        self.progress >= WHOLE
    }
}

impl WayOut {
    pub fn new(hatch_zone: ZoneId) -> Self {
        Self {
            powered: false,
            gates_blocked_until: 0,
            hatch_zone,
            hatch: None,
            hatch_was_closed: false,
            collapse_at: None,
        }
    }
}
