//! How perks hook into the mechanics.
//!
//! The mechanics ask for a [`Stat`] and announce a [`Trigger`]. A perk adjusts the one and answers
//! the other with [`Effect`]s, and never changes the world itself.

mod effects;
mod killer;
mod survivor;

use serde::{Deserialize, Serialize};

use self::effects::Effect;
use super::units::{Millis, Share};
use super::world::World;
use super::{Config, Event, Layout, Perk, PerkNumbers, Trial, ZoneId};
use crate::Seat;

/// A perk that a player took: all that is saved of it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Held {
    pub perk: Perk,
    pub owner: Seat,
    pub ready_at: Millis,
    pub charges: u8,
    pub totem: Option<ZoneId>,
    pub spent: bool,
}

/// A number that perks may change. Those that are abilities are 0 without a perk.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stat {
    RepairSpeed(Seat),
    VaultSpeed(Seat),
    /// The speed of healing oneself with no med-kit.
    BareHandedHealing(Seat),
    Regression,
    Dash(Seat),
    Silence(Seat),
    /// Survivors see the killer anywhere.
    KillerSight,
    ChestSight,
    ScourgeSight,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trigger {
    Equipped,
    KillerEntered,
    Tick,
    SprintStarted(Seat),
    Dashed(Seat),
    Hooked(ZoneId),
    Unhooked {
        by: Seat,
        survivor: Seat,
    },
    Repaired {
        zone: ZoneId,
        before: Share,
        after: Share,
    },
    Kicked(ZoneId),
    /// Any but the last needed.
    GeneratorDone,
    LastGeneratorDone,
    GateTouched,
    ChestOpened(ZoneId),
}

/// What a perk may read.
struct Scene<'a> {
    world: &'a World,
    map: &'a Layout,
    config: &'a Config,
    perk: Perk,
}

trait Rules {
    fn adjust(&self, _me: &Held, _scene: &Scene, _stat: Stat, _value: &mut Share) {}

    fn react(&self, _me: &mut Held, _scene: &Scene, _trigger: Trigger) -> Vec<Effect> {
        Vec::new()
    }
}

impl Perk {
    fn rules(self) -> &'static dyn Rules {
        match self {
            Self::SelfCare => &survivor::SelfCare,
            Self::DeadHard => &survivor::DeadHard,
            Self::BorrowedTime => &survivor::BorrowedTime,
            Self::SprintBurst => &survivor::SprintBurst,
            Self::IronWill => &survivor::IronWill,
            Self::SpineChill => &survivor::SpineChill,
            Self::Resilience => &survivor::Resilience,
            Self::Kindred => &survivor::Kindred,
            Self::ProveThyself => &survivor::ProveThyself,
            Self::Adrenaline => &survivor::Adrenaline,
            Self::HexRuin => &killer::HexRuin,
            Self::CorruptIntervention => &killer::CorruptIntervention,
            Self::PopGoesTheWeasel => &killer::PopGoesTheWeasel,
            Self::Deadlock => &killer::Deadlock,
            Self::NoWayOut => &killer::NoWayOut,
            Self::PainResonance => &killer::PainResonance,
            Self::NowhereToHide => &killer::NowhereToHide,
            Self::LethalPursuer => &killer::LethalPursuer,
            Self::BbqAndChili => &killer::BbqAndChili,
            Self::Tinkerer => &killer::Tinkerer,
            Self::Hoarder => &killer::Hoarder,
        }
    }
}

impl Held {
    pub fn new(perk: Perk, owner: Seat) -> Self {
        Self { perk, owner, ready_at: 0, charges: 0, totem: None, spent: false }
    }

    fn is_ready(&self, scene: &Scene) -> bool {
        scene.world.now >= self.ready_at
    }

    fn start_cooldown(&mut self, scene: &Scene) {
        self.ready_at = scene.world.now + scene.numbers().cooldown.thousandths();
    }
}

impl Scene<'_> {
    fn numbers(&self) -> PerkNumbers {
        self.config.perk(self.perk)
    }

    fn duration(&self) -> Millis {
        self.numbers().seconds.thousandths()
    }

    fn share(&self) -> Share {
        self.numbers().percent.thousandths()
    }

    /// In zones.
    fn range(&self) -> u32 {
        self.numbers().metres.zones()
    }
}

impl Trial {
    pub(super) fn stat(&self, stat: Stat, base: Share) -> Share {
        let mut value = base;
        for held in self.world.perks.iter().filter(|held| !held.spent) {
            held.perk.rules().adjust(held, &self.scene(held.perk), stat, &mut value);
        }
        value
    }

    pub(super) fn has_ability(&self, ability: Stat) -> bool {
        self.stat(ability, 0) > 0
    }

    /// Perks react in seat order. No effect sets off a trigger, so there are no chains.
    pub(super) fn trigger(&mut self, trigger: Trigger) {
        for index in 0..self.world.perks.len() {
            let mut held = self.world.perks[index];
            if held.spent {
                continue;
            }
            let scene = self.scene(held.perk);
            let effects = held.perk.rules().react(&mut held, &scene, trigger);
            self.world.perks[index] = held;
            if !effects.is_empty() {
                self.tell(held.owner, Event::PerkFired(held.perk));
            }
            for effect in effects {
                self.apply(effect, index);
            }
        }
    }

    /// Ends for good the perk whose totem stood in `zone`.
    pub(super) fn end_hex(&mut self, zone: ZoneId) {
        if let Some(held) = self.world.perks.iter_mut().find(|held| held.totem == Some(zone)) {
            held.spent = true;
            let Held { owner, perk, .. } = *held;
            self.tell(owner, Event::PerkEnded(perk));
        }
    }

    fn scene(&self, perk: Perk) -> Scene<'_> {
        Scene { world: &self.world, map: self.map(), config: self.config(), perk }
    }
}
