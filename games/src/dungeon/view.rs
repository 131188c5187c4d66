//! All that a player may know.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::terrain::Terrain;
use super::{
    Action, Aim, Artifact, Boosts, Build, Cause, Class, Condition, Content, FoeId, Hazard, Id,
    Intent, Key, Kit, Map, Pos, Recap, Relic, Sheet, Skill, SkillRank, Stat, Stop, Verdict, Way,
};
use crate::Seat;
use crate::numbers::scale;

const MOST_OTHER_VICTIMS: usize = 3;
/// In percent of full health.
const WORTH_A_REST: u32 = 75;

/// The party shares its eyes, so views differ only in `own`, and in what is about `focus`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// 0 is the surface.
    pub depth: u32,
    pub deepest: u32,
    /// Turns since the run began.
    pub time: u32,
    /// The run is on the daily seed.
    pub daily: bool,
    /// In a short run, how many bosses have yet to fall.
    pub bosses_left: Option<u32>,
    pub difficulty: u32,
    /// How many days have passed. Each new floor, rest and flight adds to them.
    pub days: u32,
    pub orc_level: u32,
    /// How many rests the party can still take.
    pub supplies: u32,
    /// The party's chances if it attacked the orcs now. They are known at the ways down, from
    /// [`Content::ready_level`] on.
    pub odds: Option<Odds>,
    /// `None` on the surface.
    pub region: Option<Id>,
    /// The two ways down, until one has been taken.
    pub exits: Vec<Exit>,
    /// The tiles of the region's hazard that have been seen.
    pub hazards: Vec<Pos>,
    /// What `focus` has to decide.
    pub decision: Decision,
    /// The event that the leader stands at.
    pub event: Option<Id>,
    pub verdict: Option<Verdict>,
    /// Whom the party follows out of combat.
    pub leader: Seat,
    /// Whom the picture is about: the viewer, or else the leader.
    pub focus: Seat,
    pub map: Map,
    /// By seat.
    pub heroes: Vec<Hero>,
    /// Those in sight, the nearest to `focus` first. With any, the party is in combat.
    pub foes: Vec<Foe>,
    /// How many more enemies are coming, heard but not seen.
    pub unseen: usize,
    /// On tiles that have been seen.
    pub loot: Vec<Loot>,
    /// Heavy attacks that land next turn.
    pub dangers: Vec<Danger>,
    /// The orcs are roused, and the cave mouth is cut off.
    pub barred: bool,
    pub recap: Recap,
    pub own: Option<Own>,
    /// What every item, creature and artifact is.
    pub content: Arc<Content>,
}

impl View {
    /// The hero of `focus`.
    pub fn hero(&self) -> &Hero {
        &self.heroes[self.focus.index()]
    }

    /// The heroes who have not fallen.
    pub fn standing(&self) -> impl Iterator<Item = &Hero> {
        self.heroes.iter().filter(|hero| hero.fallen.is_none())
    }

    pub fn in_combat(&self) -> bool {
        !self.foes.is_empty()
    }

    /// Whether the enemies in sight are fighting. Orcs who keep to their camp are not.
    pub fn is_fight(&self) -> bool {
        self.in_combat() && (self.depth > 0 || self.barred)
    }

    /// The enemy that the viewer's [`Action::Fight`] goes for.
    pub fn victim(&self) -> Option<&Foe> {
        let victim = self.own.as_ref()?.victim?;
        self.foes.iter().find(|foe| foe.id == victim)
    }

    /// The enemies worth picking over the one that [`Action::Fight`] goes for: the nearest of each
    /// other kind, with those who help their pack first, and then heroes.
    pub fn other_victims(&self) -> Vec<&Foe> {
        let mut kinds = Vec::from_iter(self.victim());
        let known = kinds.len();
        for foe in &self.foes {
            if kinds.iter().all(|other| other.kind != foe.kind) {
                kinds.push(foe);
            }
        }
        let mut others = kinds.split_off(known);
        let supports = |foe: &Foe| self.content.creatures[&foe.kind].supports();
        others.sort_by_key(|foe| (!supports(foe), foe.class != Class::Hero));
        others.truncate(MOST_OTHER_VICTIMS);
        others
    }

    pub fn hazard(&self) -> Option<Hazard> {
        self.content.regions.get(&self.region?)?.hazard
    }

    /// Whether the way up is worth weighing against the ways down.
    pub fn may_climb(&self) -> bool {
        self.odds.is_some_and(|odds| odds > Odds::Hopeless || self.hero().next_level.is_none())
    }

    /// Whether a rest is worth weighing against its cost.
    pub fn may_rest(&self) -> bool {
        let is_hurt = |hero: &Hero| {
            let health = hero.stats[Stat::Health];
            health.current < scale(health.max(), WORTH_A_REST)
        };
        self.supplies > 0 && self.standing().any(is_hurt)
    }

    /// The kind and the post of each orc who keeps to the camp, out of the party's sight. Empty
    /// in the caves, and once the orcs are roused.
    pub fn camp(&self) -> Vec<(Id, Pos)> {
        if self.depth > 0 || self.barred || self.verdict.is_some() {
            return Vec::new();
        }
        let crew = self.content.surface.crew.iter().copied().zip(Terrain::posts());
        crew.filter(|&(_, post)| self.foes.iter().all(|foe| foe.pos != post)).collect()
    }
}

/// The question that a hero's screen is about. The rules allow more than its answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Fight,
    Talent,
    Event,
    Artifact,
    /// Which item to work towards.
    Goal,
    /// Which way down to take, or whether to rest or climb.
    Way,
    /// Whether to attack the orcs, or go back down.
    Orcs,
    /// Whether to rest, or explore on.
    Onward,
    /// Nothing: the leader decides.
    Follow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Odds {
    /// The AI won none of its trial fights with this party.
    Hopeless,
    Poor,
    Even,
    /// It won all, or all but one.
    Good,
}

/// A way down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exit {
    /// The action that takes it.
    pub action: Action,
    pub pos: Pos,
    pub way: Way,
}

/// A narrow place to fall back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stand {
    pub pos: Pos,
    /// How many enemies can attack it at once from safe ground.
    pub fronts: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hero {
    pub seat: Seat,
    pub kit: Kit,
    /// Tank or cannon.
    pub build: Build,
    pub pos: Pos,
    /// From 1.
    pub level: u32,
    /// Gained since this level began.
    pub experience: u32,
    /// What the next level costs; `None` at the last.
    pub next_level: Option<u32>,
    pub stats: Sheet,
    pub conditions: Vec<Condition>,
    /// Q, W, E and R.
    pub abilities: [Ability; 4],
    /// The skill that gets points before the others.
    pub favoured: Option<Key>,
    pub talents: Vec<Id>,
    /// The sum of what events have left.
    pub lasting: Boosts,
    pub gold: u32,
    /// At most [`ITEM_SLOTS`](super::ITEM_SLOTS).
    pub items: Vec<Id>,
    /// At most [`ARTIFACT_SLOTS`](super::ARTIFACT_SLOTS).
    pub artifacts: Vec<Relic>,
    /// The most health that the next turn can take if the hero stays put. At or above their
    /// health, it can kill.
    pub forecast: u32,
    /// The part of `forecast` that stepping off the marked tiles avoids.
    pub avoidable: u32,
    /// The hero stands on a marked tile, and an order to fight would step off it safely.
    pub can_sidestep: bool,
    /// What killed the hero, while they lie fallen.
    pub fallen: Option<Cause>,
    /// What killed a hero who has risen since, until their next action.
    pub risen_from: Option<Cause>,
    /// Why their last standing order ended, if the last tap ended one.
    pub stop: Option<Stop>,
    /// The order that they have given and that is not yet done.
    pub order: Option<Action>,
    /// The party is waiting for them.
    pub asked: bool,
    /// The AI plays the seat: it is a companion, or its player left.
    pub automatic: bool,
    pub kills: u64,
}

impl Hero {
    /// Whether the next turn can kill them if they stay put.
    pub fn is_in_peril(&self) -> bool {
        self.fallen.is_none() && self.forecast >= self.stats[Stat::Health].current.max(1)
    }

    /// The part of `forecast` that is left after a step off the marked tiles.
    pub fn unavoidable(&self) -> u32 {
        self.forecast.saturating_sub(self.avoidable)
    }
}

/// A skill as one hero has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ability {
    pub key: Key,
    pub skill: Skill,
    /// 0 until it is learnt.
    pub rank: u32,
    pub max_rank: u32,
    /// At this rank, or at the first if it is not learnt. `mana` is its cost.
    pub numbers: SkillRank,
    /// At the rank that a point would buy.
    pub next: Option<SkillRank>,
    /// The level that the next rank needs.
    pub next_at: u32,
    pub reach: u32,
    /// The health that Rhythm would restore now.
    pub heals: u32,
    /// Casting it takes no time.
    pub instant: bool,
    /// Turns of cooldown left.
    pub ready_in: u32,
    /// Free casts left, whatever the cooldown: the Reaver's dashes, or the Brawler's throw.
    pub recasts: u32,
    /// Where it could go now, the best first. With two or more, each is among the choices.
    pub targets: Vec<Target>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub aim: Aim,
    /// Where the dash or leap ends, or where the enemy stands.
    pub pos: Pos,
}

/// A creature in sight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Foe {
    pub id: FoeId,
    /// One of [`Content::creatures`].
    pub kind: Id,
    pub class: Class,
    pub pos: Pos,
    pub level: u32,
    pub stats: Sheet,
    pub conditions: Vec<Condition>,
    pub intent: Intent,
    /// Its wide attack, and the turns until it can wind that up.
    pub brewing: Option<(Id, u32)>,
    /// The party has yet to kill one of its kind in this run.
    pub unfamiliar: bool,
}

impl Foe {
    /// Its wide attack and the turns until it can wind that up, unless it is doing so now.
    pub fn coming(&self) -> Option<(Id, u32)> {
        let (power, turns) = self.brewing?;
        (self.intent != Intent::Strike(power)).then_some((power, turns.max(1)))
    }
}

/// A telegraphed attack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Danger {
    pub foe: FoeId,
    pub kind: Id,
    pub power: Id,
    pub tiles: Vec<Pos>,
    /// What it would do to `focus`, after armour.
    pub damage: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loot {
    pub pos: Pos,
    pub find: Find,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Find {
    Gold(u32),
    Artifact(Artifact),
    /// One of [`Content::events`].
    Event(Id),
}

/// What a seat's buttons need.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Own {
    pub seat: Seat,
    /// Exactly the legal actions.
    pub choices: Vec<Action>,
    /// Those of `choices` to ask about first: below [`Content::ready_level`] or with no hope,
    /// whatever leads to the surface or rouses the orcs.
    pub risky: Vec<Action>,
    /// This is the player's first run.
    pub newcomer: bool,
    /// The talents to pick one from.
    pub talents: Vec<Id>,
    /// The enemy that [`Action::Fight`] goes for.
    pub victim: Option<FoeId>,
    /// Where [`Action::Hold`] goes.
    pub stand: Option<Stand>,
    /// The casts and items that break off, or get out of, every heavy attack on the hero's tile.
    pub answers: Vec<Action>,
    pub shop: Shop,
    /// The artifact underfoot.
    pub offer: Option<Offer>,
}

impl Own {
    pub fn can(&self, action: Action) -> bool {
        self.choices.contains(&action)
    }

    pub fn is_risky(&self, action: Action) -> bool {
        self.risky.contains(&action)
    }
}

/// It can be read anywhere, and used while it is open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shop {
    pub open: bool,
    /// Every item, the cheapest first.
    pub wares: Vec<Ware>,
    /// The finished item that the hero is working towards.
    pub goal: Option<Id>,
    /// The items that could be the goal, the next of the hero's build first.
    pub goals: Vec<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ware {
    /// One of [`Content::items`].
    pub item: Id,
    /// After the parts that the hero owns.
    pub price: u32,
    /// What selling one brings.
    pub resale: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub relic: Relic,
    /// Both places are taken, so it can only be exchanged.
    pub full: bool,
}
