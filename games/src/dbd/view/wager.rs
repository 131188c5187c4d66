//! The risks that a survivor is offered. Odds and progress are in percent.

use crate::dbd::Wager;

/// A skill check: a risk with known odds, or a safe answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SkillCheck {
    /// With the three numbers below counted in.
    pub odds: u8,
    /// Taken off by an injury.
    pub injury: u8,
    /// Taken off by the killer's heartbeat.
    pub fear: u8,
    /// Added by perks, add-ons and going limp.
    pub help: u8,
    pub stake: Stake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    /// A pass gains progress and a miss loses it. Easing off loses seconds.
    Repair { gain: u8, loss: u8, seconds: u32 },
    /// A pass is freedom from the hook, and a miss takes seconds off its stage.
    HookTime { seconds: u32 },
    /// A pass is freedom from the hook, and a miss kills.
    Life,
}

impl SkillCheck {
    /// The risky answer and the safe one.
    pub fn answers(self) -> [Wager; 2] {
        match self.stake {
            Stake::Repair { .. } => [Wager::Commit, Wager::EaseOff],
            Stake::HookTime { .. } | Stake::Life => [Wager::BreakFree, Wager::HoldOn],
        }
    }
}

/// What a survivor who is about to be carried, or is being carried, has to weigh.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plight {
    /// Seconds of wiggling that break the killer's grip.
    pub wiggle_time: u32,
    /// Seconds that wiggling costs the killer at the hook.
    pub wiggle_delay: u32,
    /// Seconds of carrying to the nearest hook that is thought to be whole.
    pub nearest_hook: u32,
    /// Added to the odds of breaking free by going limp. `None` if the next hook kills at once.
    pub limp_bonus: Option<u8>,
}
