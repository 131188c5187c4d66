//! The floors that the party has left, each as its difference from the generated one.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::floor::{Floor, Monster, Pile};
use super::grid::Places;
use super::{Content, FoeId, Pos, Way};
use crate::Snapshot;

const FLOORS_IN_A_PART: u32 = 16;
const PREFIX: &str = "floors-";

/// Parts of the snapshot by name. They stay text until stairs are taken, so that a tap costs the
/// same at any depth.
#[derive(Clone, Debug, Default)]
pub(super) struct Archive(BTreeMap<String, Arc<str>>);

#[derive(Serialize, Deserialize)]
struct Difference {
    way: Way,
    seen: Places,
    born: u32,
    /// The survivors that are as the seed made them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    asleep: Vec<FoeId>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    awake: Vec<Monster>,
    /// Where loot still lies, and whether it was declined.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    piles: Vec<(Pos, bool)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    given: Vec<Pile>,
}

impl Archive {
    pub fn read(snapshot: &Snapshot) -> Self {
        let parts = snapshot.parts.iter().filter(|(name, _)| is_archive_part(name));
        Self(parts.map(|(name, text)| (name.clone(), text.as_str().into())).collect())
    }

    pub fn write(&self, snapshot: &mut Snapshot) {
        snapshot.parts.extend(self.0.iter().map(|(name, text)| (name.clone(), text.to_string())));
    }

    pub fn store(&mut self, floor: &Floor) {
        let monsters = || floor.monsters.iter();
        let piles = |given| floor.piles.iter().filter(move |pile| pile.given == given);
        let difference = Difference {
            way: floor.way,
            seen: floor.seen,
            born: floor.born,
            asleep: monsters().filter(|each| !each.awake).map(|each| each.id).collect(),
            awake: monsters().filter(|each| each.awake).cloned().collect(),
            piles: piles(false).map(|pile| (pile.pos, pile.declined)).collect(),
            given: piles(true).copied().collect(),
        };
        let mut part = self.part(floor.depth);
        part.insert(floor.depth, difference);
        let text = serde_json::to_string(&part).expect("a floor is plain data");
        self.0.insert(name(floor.depth), text.into());
    }

    /// The way by which a floor was first reached, if it ever was.
    pub fn way(&self, depth: u32) -> Option<Way> {
        self.part(depth).get(&depth).map(|left| left.way)
    }

    /// Makes a freshly generated floor what it was when it was left, if it ever was.
    pub fn restore(&self, floor: &mut Floor, content: &Content, heroes: usize) {
        let Some(left) = self.part(floor.depth).remove(&floor.depth) else { return };
        floor.seen = left.seen;
        floor.born = left.born;
        floor.monsters.retain(|monster| left.asleep.contains(&monster.id));
        for mut monster in left.awake.into_iter().filter(|monster| monster.fits(content)) {
            monster.refresh(content, heroes);
            floor.monsters.push(monster);
        }
        floor.monsters.sort_by_key(|monster| monster.id);
        floor.piles.retain(|pile| left.piles.iter().any(|&(pos, _)| pos == pile.pos));
        for pile in &mut floor.piles {
            pile.declined = left.piles.contains(&(pile.pos, true));
        }
        floor.piles.extend(left.given.into_iter().filter(|pile| content.has(pile.find)));
    }

    /// A part that cannot be read costs the memory of its floors, and not the run.
    fn part(&self, depth: u32) -> BTreeMap<u32, Difference> {
        let text = self.0.get(&name(depth));
        text.and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default()
    }
}

pub(super) fn is_archive_part(name: &str) -> bool {
    name.starts_with(PREFIX)
}

fn name(depth: u32) -> String {
    format!("{PREFIX}{}", depth / FLOORS_IN_A_PART)
}
