//! The party's chances against the orcs, measured by letting the AI fight them.

use rand::SeedableRng;

use super::{Action, Decision, Odds, Run, Verdict, ai};
use crate::{Game, Level, Rng, Viewer};

const TRIALS: u64 = 6;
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
            // A party that keeps losing is not tried further, since each trial takes time.
            let is_rout = 2 * end.world.floor.monsters.len() > orcs;
            if wins == 0 && (is_rout && seed >= 1 || seed >= 3) {
                break;
            }
        }
        odds_for(wins)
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

fn odds_for(wins: u32) -> Odds {
    match wins {
        0 => Odds::Hopeless,
        1..=2 => Odds::Poor,
        3..=4 => Odds::Even,
        _ => Odds::Good,
    }
}
