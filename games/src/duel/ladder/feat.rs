//! The feats that earn a rival's second and third star.

use serde::{Deserialize, Serialize};

use super::CHALLENGER;
use crate::duel::history::Tally;
use crate::duel::position::Position;

/// It counts only in a duel that is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Feat {
    pub kind: FeatKind,
    pub count: u32,
}

/// `ladder.toml` says what each counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FeatKind {
    Rounds,
    Health,
    Cascades,
    Blow,
    Casts,
    FewCasts,
    ExtraTurns,
    FewBurns,
    Smites,
}

/// How a feat stands in a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FeatView {
    pub feat: Feat,
    pub so_far: u32,
}

impl Feat {
    pub(in crate::duel) fn view(self, tally: &Tally, position: &Position) -> FeatView {
        let so_far = match self.kind {
            FeatKind::Rounds => position.round,
            FeatKind::Health => position.mage(CHALLENGER).health,
            FeatKind::Cascades => tally.most_cascades,
            FeatKind::Blow => tally.best_blow,
            FeatKind::Casts | FeatKind::FewCasts => tally.casts,
            FeatKind::ExtraTurns => tally.extra_turns,
            FeatKind::FewBurns => tally.burns,
            FeatKind::Smites => tally.smites,
        };
        FeatView { feat: self, so_far }
    }

    /// Whether the count is a limit to stay within, and not a goal to reach.
    pub fn is_limit(self) -> bool {
        matches!(self.kind, FeatKind::Rounds | FeatKind::FewCasts | FeatKind::FewBurns)
    }
}

impl FeatView {
    /// Whether a win now would earn the star.
    pub fn holds(self) -> bool {
        if self.feat.is_limit() { !self.is_lost() } else { self.so_far >= self.feat.count }
    }

    /// Whether this duel can no longer earn the star.
    pub fn is_lost(self) -> bool {
        self.feat.is_limit() && self.so_far > self.feat.count
    }
}
