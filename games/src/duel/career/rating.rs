//! The Glicko-2 rating that rated duels move.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rating {
    /// 1500 at first.
    pub value: f64,
    /// How unsure the value is: 350 at first.
    pub(in crate::duel) deviation: f64,
    pub(in crate::duel) volatility: f64,
    /// How many rated duels were played.
    pub duels: u32,
}

impl Default for Rating {
    fn default() -> Self {
        Self::of(Glicko2Rating::new(), 0)
    }
}

impl Rating {
    /// The rating after one duel. Pass the opponents' ratings from before it; several count as one
    /// of their mean strength.
    #[must_use]
    pub fn rate(self, opponents: &[Self], won: bool) -> Self {
        if opponents.is_empty() {
            return self;
        }
        let mean = |part: fn(Glicko2Rating) -> f64| {
            opponents.iter().map(|other| part(other.bounded())).sum::<f64>()
                / opponents.len() as f64
        };
        let opponent = Glicko2Rating {
            rating: mean(|other| other.rating),
            deviation: mean(|other| other.deviation),
            volatility: mean(|other| other.volatility),
        };
        let outcome = if won { Outcomes::WIN } else { Outcomes::LOSS };
        let (own, _) = glicko2(&self.bounded(), &opponent, &outcome, &Glicko2Config::new());
        Self::of(own, self.duels.saturating_add(1))
    }

    /// The rating that is `share` of the way from this one to `rated`, for a duel that counts less.
    #[must_use]
    pub fn toward(self, rated: Self, share: f64) -> Self {
        let between = |from: f64, to: f64| from * (1.0 - share) + to * share;
        Self {
            value: between(self.value, rated.value),
            deviation: between(self.deviation, rated.deviation),
            volatility: between(self.volatility, rated.volatility),
            duels: rated.duels,
        }
    }

    /// Two ratings of one player cannot be added, so the surer one stays.
    pub(super) fn merged(self, other: Self) -> Self {
        let surer = if other.deviation < self.deviation { other } else { self };
        Self { duels: self.duels.saturating_add(other.duels), ..surer }
    }

    fn of(Glicko2Rating { rating, deviation, volatility }: Glicko2Rating, duels: u32) -> Self {
        Self { value: rating, deviation, volatility, duels }
    }

    /// Far outside these bounds the method yields numbers that are not finite.
    fn bounded(self) -> Glicko2Rating {
        Glicko2Rating {
            rating: self.value.clamp(0.0, 4000.0),
            deviation: self.deviation.clamp(1.0, 350.0),
            volatility: self.volatility.clamp(0.001, 1.0),
        }
    }
}
