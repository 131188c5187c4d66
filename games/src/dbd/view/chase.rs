//! A chase, as its two players see it. Distances are in metres.

use serde::{Deserialize, Serialize};

use crate::Seat;
use crate::dbd::{Attack, Pallet, Tactic, Zone};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChaseView {
    pub survivor: Seat,
    pub gap: u32,
    /// A round that ends with this gap ends the chase.
    pub escape_gap: u32,
    /// From further away, a lunge does not catch a runner.
    pub lunge_reach: u32,
    /// The killer's bloodlust tier, 0 to 3.
    pub bloodlust: u8,
    /// False in the round after a run.
    pub sprint_ready: bool,
    /// What the strength of this loop rules out.
    pub too_long_to_cut_off: bool,
    pub too_short_to_fake: bool,
    /// The killer has to appear before striking.
    pub unseen: bool,
    /// What the killer has left to throw, if they throw at all.
    pub ammo: Option<u8>,
    /// The round before, unless the chase has only just begun.
    pub last: Option<Exchange>,
    /// Those open to the killer now.
    pub attacks: Vec<Attack>,
    /// Each tactic known to be open to the survivor here.
    pub forecast: Vec<Forecast>,
    /// Your latest rounds with this opponent, earlier chases included, oldest first.
    pub history: Vec<Moves>,
    /// What the survivor's character is known to favour. A player's own survivor has no habit.
    pub survivor_habit: Option<Tactic>,
    pub killer_habit: Option<Attack>,
}

/// The window and the pallet of one zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loop {
    /// 0 to 3: what is left of it after its vaults, and 0 with nothing to run round.
    pub strength: u8,
    /// Vaults until the window is blocked, if there is one.
    pub window: Option<u8>,
    pub pallet: Option<Pallet>,
}

impl Loop {
    pub(in crate::dbd) fn new(zone: &Zone, pallet: Option<Pallet>, vaults: u8, uses: u8) -> Self {
        let bare =
            Self { strength: 0, window: zone.window.then(|| uses.saturating_sub(vaults)), pallet };
        if bare.is_usable() {
            Self { strength: zone.strength.saturating_sub(vaults), ..bare }
        } else {
            bare
        }
    }

    pub fn has_open_window(self) -> bool {
        self.window.is_some_and(|left| left > 0)
    }

    /// Whether there is anything to run round.
    pub fn is_usable(self) -> bool {
        self.has_open_window() || self.pallet.is_some_and(|it| it != Pallet::Broken)
    }
}

/// The two secret choices of one round of a chase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moves {
    pub survivor: Seat,
    pub tactic: Tactic,
    pub attack: Attack,
}

/// One round of a chase, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exchange {
    pub moves: Moves,
    pub sum: Sum,
}

/// How a tactic would end the round, as far as the viewer knows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub tactic: Tactic,
    /// Against each of [`ChaseView::attacks`].
    pub endings: Vec<Ending>,
}

/// From the worst for the survivor to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ending {
    Hit,
    Gap(u32),
    /// The chase is over.
    Away,
    /// Through a gate or the hatch.
    Out,
}

/// Everything that moved the gap in one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sum {
    pub before: u32,
    pub guess: Guess,
    pub twist: Option<Twist>,
    /// In the order of [`Term::ALL`].
    pub terms: [i16; Term::ALL.len()],
}

/// Who guessed right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Guess {
    Survivor,
    Neither,
    Killer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Guess,
    Loop,
    /// Time lost to a window, a pallet or a stun.
    Delay,
    Sprint,
    Power,
    Speed,
    Bloodlust,
}

impl Term {
    pub const ALL: [Self; 7] = [
        Self::Guess,
        Self::Loop,
        Self::Delay,
        Self::Sprint,
        Self::Power,
        Self::Speed,
        Self::Bloodlust,
    ];
}

/// What set a round apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Twist {
    /// By a pallet.
    Stunned,
    Blinded,
    /// A dash slipped the attack.
    Dodged,
    /// The runner was beyond the lunge's reach.
    FellShort,
    /// The runner had no sprint with which to leave a waiting killer behind.
    Winded,
    /// The killer was near enough to catch the vault.
    Grabbed,
    /// The loop was too strong to cut off.
    TooLong,
    /// The loop was too weak for a fake to fool anyone.
    TooShort,
    /// The survivor stepped into a trap.
    Trapped,
    /// A fake set a trap off harmlessly.
    Uncovered,
    /// A throw hit.
    Struck,
    /// A throw was stopped by a window or a pallet.
    Deflected,
    /// The killer closed in unseen.
    Crept,
}

impl Sum {
    /// The gap that is left; 0 is a hit.
    pub fn after(&self) -> u32 {
        self.before.saturating_add_signed(self.change())
    }

    pub fn change(&self) -> i32 {
        self.terms.into_iter().map(i32::from).sum()
    }

    pub fn term(&self, term: Term) -> i32 {
        self.terms[term as usize].into()
    }

    /// The terms that are not 0.
    pub fn parts(&self) -> impl Iterator<Item = (Term, i32)> {
        Term::ALL.into_iter().map(|term| (term, self.term(term))).filter(|part| part.1 != 0)
    }

    pub(in crate::dbd) fn add(&mut self, term: Term, metres: i32) {
        let total = self.term(term).saturating_add(metres);
        self.terms[term as usize] = total.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
    }
}
