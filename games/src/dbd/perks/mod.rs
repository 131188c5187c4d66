//! How perks, powers and add-ons hook into the mechanics.
//!
//! The mechanics ask for a [`Stat`] and announce a [`Trigger`]. Each of these adjusts the one and
//! answers the other with [`Effect`]s, and never changes the world itself.

mod add_ons;
mod effects;
mod killer;
mod powers;
mod survivor;

use serde::{Deserialize, Serialize};

use self::effects::Effect;
use super::units::{Millis, Share};
use super::world::World;
use super::{
    AddOn, Attack, Config, Event, KILLER, KillerCard, KillerKind, Layout, Perk, PerkNumbers, Trial,
    ZoneId,
};
use crate::Seat;
use crate::snapshot::is_default;

/// Anything that hooks into the mechanics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Source {
    Perk(Perk),
    Power(KillerKind),
    AddOn(AddOn),
}

/// A perk, power or add-on that a player has: all that is saved of it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Held {
    #[serde(alias = "perk")]
    pub source: Source,
    pub owner: Seat,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ready_at: Millis,
    #[serde(default, skip_serializing_if = "is_default")]
    pub charges: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub totem: Option<ZoneId>,
    #[serde(default, skip_serializing_if = "is_default")]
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
    /// Millimetres that a run in a chase gains.
    RunLead(Seat),
    /// Millimetres that a sprint would gain if it started now.
    SprintLead(Seat),
    BlindTime(Seat),
    /// Added to the odds of a skill check at a generator.
    CheckOdds(Seat),
    /// Added to the odds of getting off the hook alone.
    FreeOdds(Seat),
    /// The killer's speed outside a chase.
    ProwlSpeed,
    /// In millimetres.
    LungeReach,
    /// The killer has this attack besides the plain ones.
    Attack(Attack),
    /// The killer has no heartbeat, and the loop does not help against them.
    Unseen,
    /// The time that the killer loses before striking.
    StrikeDelay,
    /// How many traps can be laid at once.
    Traps,
    /// How long a trap holds a repairer.
    TrapHold,
    /// How many throws the killer can carry.
    Ammo,
    /// The time to lay a trap or to restock.
    PowerTime,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trigger {
    Equipped,
    KillerEntered,
    Tick,
    SprintStarted(Seat),
    Dashed(Seat),
    /// A round of a chase has been decided.
    Attacked(Attack),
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

/// What a perk, a power or an add-on may read.
struct Scene<'a> {
    world: &'a World,
    map: &'a Layout,
    config: &'a Config,
    source: Source,
}

trait Rules {
    fn adjust(&self, _me: &Held, _scene: &Scene, _stat: Stat, _value: &mut Share) {}

    fn react(&self, _me: &mut Held, _scene: &Scene, _trigger: Trigger) -> Vec<Effect> {
        Vec::new()
    }
}

impl Source {
    fn rules(self) -> &'static dyn Rules {
        match self {
            Self::Perk(perk) => perk.rules(),
            Self::Power(killer) => powers::rules(killer),
            Self::AddOn(_) => &add_ons::AddOns,
        }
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
    pub fn new(source: Source, owner: Seat) -> Self {
        Self { source, owner, ready_at: 0, charges: 0, totem: None, spent: false }
    }

    pub fn perk(&self) -> Option<Perk> {
        match self.source {
            Source::Perk(perk) => Some(perk),
            _ => None,
        }
    }

    /// The killer's power and add-on are there for all to see.
    pub fn is_known_to(&self, seat: Seat) -> bool {
        self.owner == seat || (self.owner == KILLER && self.perk().is_none())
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
        match self.source {
            Source::Perk(perk) => self.config.perk(perk),
            Source::Power(killer) => self.config.power(killer),
            Source::AddOn(add_on) => self.config.add_on(add_on),
        }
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
        self.stat_known_to(None, stat, base)
    }

    /// Leaves out whatever is a secret to `viewer`, if there is one.
    pub(super) fn stat_known_to(&self, viewer: Option<Seat>, stat: Stat, base: Share) -> Share {
        let counts = |held: &&Held| !held.spent && viewer.is_none_or(|seat| held.is_known_to(seat));
        let mut value = base;
        for held in self.world.perks.iter().filter(counts) {
            held.source.rules().adjust(held, &self.scene(held.source), stat, &mut value);
        }
        value
    }

    /// A trial from before there were powers has the killer who has none.
    pub(super) fn killer_card(&self) -> KillerCard {
        let kind = self.world.perks.iter().find_map(|held| match held.source {
            Source::Power(kind) => Some(kind),
            _ => None,
        });
        KillerCard { kind: kind.unwrap_or(KillerKind::Stalker), add_on: self.add_on_of(KILLER) }
    }

    pub(super) fn add_on_of(&self, seat: Seat) -> Option<AddOn> {
        self.world.perks.iter().find_map(|held| match held.source {
            Source::AddOn(add_on) if held.owner == seat => Some(add_on),
            _ => None,
        })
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
            let scene = self.scene(held.source);
            let effects = held.source.rules().react(&mut held, &scene, trigger);
            self.world.perks[index] = held;
            if let Some(perk) = held.perk().filter(|_| !effects.is_empty()) {
                self.tell(held.owner, Event::PerkFired(perk));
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
            if let (owner, Some(perk)) = (held.owner, held.perk()) {
                self.tell(owner, Event::PerkEnded(perk));
            }
        }
    }

    fn scene(&self, source: Source) -> Scene<'_> {
        Scene { world: &self.world, map: self.map(), config: self.config(), source }
    }
}
