//! What is kept about a player between runs.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use turnstone_games::Id;
use turnstone_games::bestiary::Entry;
use turnstone_games::dungeon::{Deeds, Kit, Own};
use turnstone_render::Lang;
use turnstone_render::dungeon::{feat_name, feat_reward};

use super::content;
use crate::game_api::GameProfile;
use crate::i18n::t;

/// The award for opening a difficulty is this, and the difficulty's number.
const OPENED_AWARD: &str = "opened_";

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub kit: Kit,
    pub ever: Earned,
    /// The difficulty that each kit plays at, if the player has picked one since it last opened
    /// another.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub chosen: BTreeMap<Kit, u32>,
    /// Whether a good choice is marked. Until the player says, it is in their first run only.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advice: Option<bool>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Earned {
    /// Kills by creature kind.
    pub kills: BTreeMap<Id, u64>,
    pub deepest: u32,
    pub level: u32,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub feats: BTreeSet<Id>,
    /// The highest difficulty won with each kit.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub won: BTreeMap<Kit, u32>,
}

impl From<Deeds> for Earned {
    fn from(Deeds { kills, deepest, level, won, kit, difficulty, feats }: Deeds) -> Self {
        let won = won.then_some((kit, difficulty)).into_iter().collect();
        Self { kills, deepest, level, feats, won }
    }
}

impl Profile {
    /// Returns the awards for the feats and difficulties that are new to the player.
    pub fn collect(&mut self, before: &Earned, after: &Earned) -> Vec<Id> {
        for (&kind, kills) in &after.kills {
            let earlier = before.kills.get(&kind).copied().unwrap_or(0);
            *self.ever.kills.entry(kind).or_default() += kills.saturating_sub(earlier);
        }
        self.ever.deepest = self.ever.deepest.max(after.deepest);
        self.ever.level = self.ever.level.max(after.level);
        let feats = after.feats.iter().copied();
        let mut awards: Vec<Id> = feats.filter(|&feat| self.ever.feats.insert(feat)).collect();
        for (&kit, &difficulty) in &after.won {
            let was_open = self.hardest(kit);
            let best = self.ever.won.entry(kit).or_default();
            *best = difficulty.max(*best);
            if self.hardest(kit) > was_open {
                self.chosen.remove(&kit);
                awards.extend(format!("{OPENED_AWARD}{}", self.hardest(kit)).parse::<Id>());
            }
        }
        awards
    }

    /// The player has never been into the caves.
    pub fn is_newcomer(&self) -> bool {
        self.ever.deepest == 0
    }

    pub fn wants_advice(&self, own: &Own) -> bool {
        self.advice.unwrap_or(own.newcomer)
    }

    /// The highest difficulty that is open to a kit.
    pub fn hardest(&self, kit: Kit) -> u32 {
        let last = content::current().content.difficulties.len() as u32;
        self.ever.won.get(&kit).map_or(0, |won| won.saturating_add(1).min(last))
    }

    /// Of the player's next run.
    pub fn difficulty(&self) -> u32 {
        self.chosen.get(&self.kit).copied().unwrap_or(u32::MAX).min(self.hardest(self.kit))
    }

    /// How many of the content's feats the player has done, and how many it has.
    pub fn feats_done(&self) -> (usize, usize) {
        let feats = &content::current().content.feats;
        (feats.keys().filter(|feat| self.ever.feats.contains(feat)).count(), feats.len())
    }
}

impl GameProfile for Profile {
    /// Keeps the kit. A depth of 1 marks a player for whom no run is eased.
    fn levelled(self) -> Self {
        Self { kit: self.kit, ever: Earned { deepest: 1, ..Earned::default() }, ..Self::default() }
    }

    /// Adds up the kills, joins the feats and keeps the better records. Keeps this profile's kit
    /// unless it is the default.
    fn merge(&mut self, Self { kit, ever, advice, .. }: Self) {
        if self.kit == Kit::default() {
            self.kit = kit;
        }
        self.advice = self.advice.or(advice);
        self.collect(&Earned::default(), &ever);
    }

    fn award_name(award: Id, lang: Lang) -> String {
        let opened =
            award.as_str().strip_prefix(OPENED_AWARD).and_then(|it| it.parse::<u32>().ok());
        if let Some(number) = opened {
            return t!(lang, "dungeon-difficulty-opened", n = number);
        }
        let (name, config) = (feat_name(award, lang), content::current());
        feat_reward(award, &config.content, lang)
            .map_or_else(|| name.clone(), |it| format!("{name}. {it}"))
    }

    fn bestiary(&self) -> Vec<Entry> {
        content::current().bestiary(&self.ever.kills)
    }

    fn stats(&self, kills: u64, _own: bool, lang: Lang) -> Vec<String> {
        let Earned { deepest, level, .. } = self.ever;
        let (done, all) = self.feats_done();
        let hardest = Kit::ALL.into_iter().map(|kit| self.hardest(kit)).max().unwrap_or(0);
        vec![
            t!(lang, "dungeon-stats", depth = deepest, level = level, kills = kills),
            t!(lang, "dungeon-stats-career", done = done, all = all, n = hardest),
        ]
    }

    fn highlights(&self, kills: u64) -> Vec<(&'static str, u64)> {
        vec![
            ("depth", self.ever.deepest.into()),
            ("level", self.ever.level.into()),
            ("kills", kills),
        ]
    }
}
