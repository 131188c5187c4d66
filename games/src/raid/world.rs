//! All of a raid that changes.

use std::collections::{BTreeSet, VecDeque};
use std::ops::{Index, IndexMut};

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::{
    Alert, Arrival, Blow, Config, Event, Ground, Id, Loadout, Outlook, Pack, PackId, Player, Tally,
};
use crate::index::index_by;
use crate::{Rng, Seat};

const EVENTS_KEPT: usize = 40;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct World {
    pub rng: Rng,
    pub phase: Phase,
    /// Counts the questions.
    pub prompt: u32,
    /// Rounds played.
    pub round: u32,
    pub stage: usize,
    /// The number of the last ordinary wave to begin.
    pub wave: u32,
    pub current: Wave,
    /// Rounds since `current` began.
    pub wave_age: u32,
    pub lives: u32,
    pub stars: u32,
    pub custom: bool,
    /// The reward for cleaning is still to be won.
    pub polluted: bool,
    pub ground: Ground,
    /// Where the team stands at a break, and goes back to when it holds.
    pub post: Id,
    /// The waves that are left of this stretch.
    #[serde(default)]
    pub coming: VecDeque<Vec<Arrival>>,
    /// Picks that everyone gets at the next break.
    #[serde(default)]
    pub upgrades_due: u32,
    /// Counts the breaks, so that a large team's people take turns at the tasks.
    #[serde(default)]
    pub breaks: u32,
    #[serde(default)]
    pub tally: Tally,
    /// During a break: the present one, and the one before the last choice.
    #[serde(default)]
    pub outlooks: [Option<Outlook>; 2],
    pub players: Vec<Player>,
    pub packs: Vec<Pack>,
    pub packs_made: u32,
    pub kinds_seen: BTreeSet<Id>,
    pub events: VecDeque<Event>,
    /// Counts those forgotten too.
    pub events_told: u64,
    pub blows: Vec<Blow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// Somebody has a role, an ability, a weapon or an upgrade to pick.
    Offers,
    /// The people spend the time of a break.
    Tasks,
    Orders,
    Over(Verdict),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Cleared,
    Defeated,
}

/// What the team is up against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wave {
    /// The time before a stretch of waves, in which no rounds pass.
    Break,
    Ordinary,
    Bonus(Bonus),
    /// It leaves once all are aboard, or after `rounds`, and whoever misses it dies.
    Train {
        boarding: Id,
        rounds: u32,
    },
    Boss,
}

impl Wave {
    pub fn is_train(self) -> bool {
        matches!(self, Self::Train { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bonus {
    Rain,
    Tnt,
    Pinata,
    Pollution,
    Slaughterhouse,
    MiniBoss,
}

impl Bonus {
    pub const ALL: [Self; 6] = [
        Self::Rain,
        Self::Tnt,
        Self::Pinata,
        Self::Pollution,
        Self::Slaughterhouse,
        Self::MiniBoss,
    ];
}

impl World {
    /// Before the first stage opens.
    pub fn new(config: &Config, seed: u64) -> Self {
        let spawn = config.variant().spawn.unwrap_or(config.site().spawn);
        let enter =
            |(seat, loadout): (u8, &Loadout)| Player::new(Seat(seat), spawn, loadout, config);
        let mut ground = Ground::default();
        ground.link(&config.site().links);
        ground.link(&config.variant().links);
        Self {
            rng: Rng::seed_from_u64(seed),
            phase: Phase::Offers,
            prompt: 0,
            round: 0,
            stage: 0,
            wave: 0,
            current: Wave::Ordinary,
            wave_age: 0,
            lives: config.team.lives,
            stars: config.team.stars,
            custom: config.custom,
            polluted: false,
            ground,
            post: spawn,
            coming: VecDeque::new(),
            upgrades_due: 0,
            breaks: 0,
            tally: Tally::default(),
            outlooks: [None; 2],
            players: (0..).zip(&config.party).map(enter).collect(),
            packs: Vec::new(),
            packs_made: 0,
            kinds_seen: BTreeSet::new(),
            events: VecDeque::new(),
            events_told: 0,
            blows: Vec::new(),
        }
    }

    /// Whether the rules can play it with this config.
    pub fn fits(&self, config: &Config) -> bool {
        let is_open = |sector| self.ground.get(sector).is_some();
        let is_known = |kind, sector| is_open(sector) && config.creatures.contains_key(&kind);
        let is_equipped = |player: &Player| {
            is_open(player.sector)
                && config.weapons.contains_key(&player.weapon)
                && player.role.is_none_or(|role| config.roles.contains_key(&role))
                && player.ability.is_none_or(|ability| config.abilities.contains_key(&ability))
        };
        config.locations.len() == 1
            && is_open(self.post)
            && self.stage < config.site().stages.len()
            && self.players.len() == config.party.len()
            && self.players.iter().all(is_equipped)
            && self.packs.iter().all(|pack| is_known(pack.kind, pack.sector))
            && self.coming.iter().flatten().all(|it| is_known(it.kind, it.sector))
    }

    pub fn waves_beaten(&self) -> u32 {
        self.wave.saturating_sub((self.current == Wave::Ordinary).into())
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.players.len() as u8).map(Seat)
    }

    pub fn living(&self) -> impl Iterator<Item = &Player> + Clone {
        self.players.iter().filter(|player| !player.is_ghost())
    }

    pub fn living_seats(&self, wanted: impl Fn(&Player) -> bool) -> Vec<Seat> {
        self.living().filter(|player| wanted(player)).map(|player| player.seat).collect()
    }

    pub fn weakest(&self) -> Option<&Player> {
        self.living().min_by_key(|player| player.health)
    }

    /// The packs that are on the board. Those that died this round are swept only at its end.
    pub fn seen(&self) -> impl Iterator<Item = &Pack> + Clone {
        self.packs.iter().filter(|pack| pack.count > 0 && !pack.lurking)
    }

    pub fn pack(&self, id: PackId) -> Option<&Pack> {
        self.seen().find(|pack| pack.id == id)
    }

    /// Lurkers included.
    pub fn pack_ids(&self, wanted: impl Fn(&Pack) -> bool) -> Vec<PackId> {
        let found = self.packs.iter().filter(|pack| pack.count > 0 && wanted(pack));
        found.map(|pack| pack.id).collect()
    }

    /// Removes the packs that have nobody left. Their ids can no longer be used as an index.
    pub fn sweep_dead(&mut self) {
        self.packs.retain(|pack| pack.count > 0);
    }

    pub fn zombies_left(&self) -> u32 {
        self.packs.iter().fold(0, |sum, pack| sum.saturating_add(pack.count))
    }

    pub fn tell(&mut self, event: Event) {
        if self.events.len() == EVENTS_KEPT {
            self.events.pop_front();
        }
        self.events.push_back(event);
        self.events_told += 1;
    }

    pub fn alert_living(&mut self, alert: Alert) {
        let living = self.players.iter_mut().filter(|player| !player.is_ghost());
        living.for_each(|player| player.alert(alert));
    }
}

index_by!(World[Seat] => players: Player);

impl Index<PackId> for World {
    type Output = Pack;

    fn index(&self, id: PackId) -> &Pack {
        self.packs.iter().find(|pack| pack.id == id).expect("packs last until the round ends")
    }
}

impl IndexMut<PackId> for World {
    fn index_mut(&mut self, id: PackId) -> &mut Pack {
        self.packs.iter_mut().find(|pack| pack.id == id).expect("packs last until the round ends")
    }
}
