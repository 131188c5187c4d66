//! The party's chances against the orcs, measured by letting the AI fight them.

use std::ops::RangeInclusive;

use rand::SeedableRng;

use super::{Action, Decision, Odds, Run, Verdict, ai};
use crate::{Game, Level, Rng, Viewer};

const TRIALS: u64 = 6;
/// The numbers of wins that make the odds poor, and even. More make them good.
const POOR: RangeInclusive<u32> = 1..=2;
const EVEN: RangeInclusive<u32> = 3..=4;
/// A trial that takes more taps than this is lost.
const MOST_TAPS: usize = 400;

impl Run {
    /// Measures the odds if the leader is choosing a way and they are out of date.
    pub(super) fn update_odds(&mut self) {
        let (field, leader) = (self.field(), self.world.leader());
        let is_due = self.world.verdict.is_none()
            && self.world.odds.is_none()
            && self.world.bosses_left.is_none()
            && leader.body.level >= self.config.content.surface.ready_level
            && matches!(field.decision(leader), Decision::Way | Decision::Orcs);
        if is_due {
            self.world.odds = Some(self.measure_odds());
        }
    }

    /// The trials have dice of their own, so they tell nothing of how the real ones will fall.
    fn measure_odds(&self) -> Odds {
        let mut shore = self.clone();
        if shore.world.floor.depth > 0 {
            shore.referee().enter(0, None);
        }
        let (orcs, mut wins) = (shore.world.floor.monsters.len(), 0);
        for seed in 0..TRIALS {
            let end = shore.clone().fight_orcs(seed);
            wins += u32::from(end.world.verdict == Some(Verdict::Won));
            let is_rout = 2 * end.world.floor.monsters.len() > orcs;
            if wins == 0 && (is_rout && seed >= 1 || seed >= 3) {
                break;
            }
        }
        match wins {
            0 => Odds::Hopeless,
            _ if POOR.contains(&wins) => Odds::Poor,
            _ if EVEN.contains(&wins) => Odds::Even,
            _ => Odds::Good,
        }
    }

    fn fight_orcs(mut self, seed: u64) -> Self {
        self.world.dice = Rng::seed_from_u64(seed);
        let rng = &mut Rng::seed_from_u64(seed);
        for _ in 0..MOST_TAPS {
            let Some(seat) = self.field().asked().next() else { break };
            let view = self.view(Viewer::Seat(seat));
            let legal = view.own.as_ref().map_or(&[][..], |own| &own.choices);
            let marches = !view.barred && legal.contains(&Action::Fight);
            let action =
                if marches { Action::Fight } else { ai::choose(&view, legal, Level::Normal, rng) };
            self.referee().obey(seat, action);
        }
        self
    }
}
