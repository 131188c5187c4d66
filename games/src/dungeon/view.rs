//! All that a player may know.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::terrain::Terrain;
use super::{
    Action, Aim, Artifact, Build, Cause, Class, Condition, Content, FoeId, Id, Intent, Key, Kit,
    Map, Pos, Recap, Relic, Sheet, Skill, SkillRank, Stop, Verdict,
};
use crate::Seat;

/// The party shares its eyes, so views differ only in `focus` and `own`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// 0 is the surface.
    pub depth: u32,
    pub deepest: u32,
    /// Turns since the run began.
    pub time: u32,
    /// The run is on the daily seed.
    pub daily: bool,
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
    /// On tiles that have been seen.
    pub loot: Vec<Loot>,
    /// Heavy attacks that land next turn.
    pub dangers: Vec<Danger>,
    /// Nothing is left to find on this floor.
    pub explored: bool,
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

    pub fn in_combat(&self) -> bool {
        !self.foes.is_empty()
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
    /// Skill points to spend.
    pub points: u32,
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
    /// A hero, or one of a crowd that would cost `focus` much health: worth a skill.
    pub dangerous: bool,
    /// The party has yet to kill one of its kind in this run.
    pub unfamiliar: bool,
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
}

/// What a seat's buttons need.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Own {
    pub seat: Seat,
    /// Exactly the legal actions.
    pub choices: Vec<Action>,
    /// Those of `choices` to ask about first: below [`Content::ready_level`], whatever leads to
    /// the surface or rouses the orcs.
    pub risky: Vec<Action>,
    /// The ranks that Recommended would learn, in order.
    pub recommended_ranks: Vec<Key>,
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
    /// What Recommended would buy at an open shop, in order.
    pub recommended: Vec<Id>,
    /// The finished item that the build is working towards.
    pub goal: Option<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ware {
    /// One of [`Content::items`].
    pub item: Id,
    /// After the parts that the hero owns.
    pub price: u32,
    /// What selling one brings.
    pub resale: u32,
    /// There would be a slot for it.
    pub fits: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub relic: Relic,
    /// Both places are taken, so it can only be exchanged.
    pub full: bool,
}
