//! All of a duel that lies open on the table, and what may be done from there.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::board::Board;
use super::format::CHAMPION;
use super::mage::{Mage, Slot};
use super::skills::{Impact, Scene};
use super::swaps::Swaps;
use super::{Action, Config, Decree, Ending, Entrant, Format, Refusal, Skill, SkillState, house};
use crate::{Rng, Seat, SetupError};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Position {
    pub board: Board,
    /// By seat.
    pub mages: Vec<Mage>,
    /// The first seat of the side that opens each round.
    pub first: Seat,
    pub mover: Seat,
    pub round: u32,
    /// Counts all mages' turns, extra ones too.
    pub turn: u32,
    pub ending: Option<Ending>,
    #[serde(default)]
    pub format: Format,
    /// The mover has earned an extra turn after this one.
    #[serde(default)]
    pub extra_turn: bool,
    /// The last of the champion's enemies to have moved.
    #[serde(default)]
    challenger: Option<Seat>,
    /// How often the turn has changed hands in this round against a champion.
    #[serde(default)]
    handovers: u8,
}

impl Position {
    pub fn new(rules: &Config, seats: u8, rng: &mut Rng) -> Result<Self, SetupError> {
        let format = rules.format;
        let opening_side = rng.random_range(0..2);
        let board = Board::deal(rules.runes.wild_percent, rng);
        let mage = |seat| {
            let health_percent = match format {
                Format::Champion if seat == CHAMPION => {
                    rules.champion.health_percent[usize::from(seats - format.seats().start())]
                }
                _ => 100,
            };
            let energy = if format.side(seat) == opening_side { 0 } else { rules.head_start };
            let mut mage =
                Mage::new(rules, &Entrant::at(seat, rules, rng)?, health_percent, energy);
            if let Some(rival) = rules.rival_at(seat) {
                (mage.health, mage.max_health) = (rival.health, rival.health);
            }
            Ok(mage)
        };
        let first = format.leader(opening_side);
        Ok(Self {
            board,
            mages: (0..seats).map(Seat).map(mage).collect::<Result<_, SetupError>>()?,
            first,
            mover: first,
            round: 1,
            turn: 1,
            ending: None,
            format,
            extra_turn: false,
            challenger: None,
            handovers: 0,
        })
    }

    pub fn mage(&self, seat: Seat) -> &Mage {
        &self.mages[seat.index()]
    }

    pub fn mage_mut(&mut self, seat: Seat) -> &mut Mage {
        &mut self.mages[seat.index()]
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..).take(self.mages.len()).map(Seat)
    }

    pub fn standing(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| self.mage(seat).is_standing())
    }

    /// The seat and its allies, standing or not.
    pub fn side_of(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
        let format = self.format;
        self.seats().filter(move |&other| format.side(other) == format.side(seat))
    }

    /// Those that stand.
    pub fn enemies_of(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        self.standing().filter(move |&other| self.format.side(other) != self.format.side(seat))
    }

    /// The first seat of the other side.
    pub fn opposite(&self, seat: Seat) -> Seat {
        self.format.leader(1 - self.format.side(seat))
    }

    /// The enemy that the seat chose, while that one stands, or else the first that does.
    pub fn target_of(&self, seat: Seat) -> Seat {
        let chosen = self.mage(seat).target.filter(|&target| self.mage(target).is_standing());
        chosen.or_else(|| self.enemies_of(seat).next()).unwrap_or_else(|| self.opposite(seat))
    }

    /// The first seat of the side that won.
    pub fn winner(&self) -> Option<Seat> {
        self.ending.map(|(Ending::Defeated { winner } | Ending::Resigned { winner })| winner)
    }

    /// A version 1 snapshot tells a resignation only by its ending.
    pub fn mark_who_resigned(&mut self) {
        if let (Format::Single, Some(Ending::Resigned { winner })) = (self.format, self.ending) {
            self.mage_mut(self.opposite(winner)).resigned = true;
        }
    }

    /// Gives the turn to the next mage that stands. Both sides must have one.
    pub fn advance(&mut self) {
        let (next, new_round) = match self.format {
            Format::Champion => self.next_around_champion(),
            Format::Single | Format::Teams => self.next_in_circle(),
        };
        self.mover = next;
        self.turn += 1;
        self.round += u32::from(new_round);
    }

    /// The sides alternate: both first seats, then both second seats.
    fn next_in_circle(&self) -> (Seat, bool) {
        let place = |seat: Seat| {
            let leader = self.format.leader(self.format.side(seat));
            (seat.0 - leader.0, leader != self.first)
        };
        let wraps = |seat| place(seat) <= place(self.mover);
        let next = self.standing().min_by_key(|&seat| (wraps(seat), place(seat)));
        next.map_or((self.mover, true), |seat| (seat, wraps(seat)))
    }

    /// The sides alternate. A round keeps its length as enemies fall, so that fatigue comes no
    /// sooner.
    fn next_around_champion(&mut self) -> (Seat, bool) {
        self.handovers = (self.handovers + 1) % (2 * (self.mages.len() as u8 - 1));
        let next = if self.mover == CHAMPION {
            let after = |last| self.enemies_of(CHAMPION).find(|&seat| Some(seat) > last);
            after(self.challenger).or_else(|| after(None)).unwrap_or(CHAMPION)
        } else {
            self.challenger = Some(self.mover);
            CHAMPION
        };
        (next, self.handovers == 0)
    }

    pub fn swaps(&self, rules: &Config) -> Swaps {
        let laws = self.mage(self.mover).laws(rules);
        let find = if laws.free_swap { Swaps::of_unlike } else { Swaps::making_lines };
        find(&self.board.layout(), laws.diagonal_swaps)
    }

    /// What the house rules make of the mover's next swap.
    pub fn decrees(&self, rules: &Config) -> Vec<Decree> {
        let (mover, enemy) = (self.mage(self.mover), self.mage(self.target_of(self.mover)));
        let scene = house::Scene { round: self.round, mover, enemy };
        rules.house().iter().filter_map(|rule| rule.kind.hooks().decree(rule, &scene)).collect()
    }

    /// What the mover may do: swaps in reading order, then skills, other targets and the pass.
    pub fn legal(&self, rules: &Config) -> Vec<Action> {
        if self.ending.is_some() {
            return Vec::new();
        }
        let skills = self.mage(self.mover).slots.iter().map(|slot| slot.skill);
        let casts = skills.filter(|&skill| self.impacts(rules, skill).is_ok()).map(Action::Cast);
        let target = self.target_of(self.mover);
        let targets =
            self.enemies_of(self.mover).filter(|&seat| seat != target).map(Action::Target);
        let swaps = self.swaps(rules).iter().map(Action::Swap);
        swaps.chain(casts).chain(targets).chain(rules.rated.then_some(Action::Pass)).collect()
    }

    /// What the mover's casting of `skill` would do.
    pub fn impacts(&self, rules: &Config, skill: Skill) -> Result<Vec<Impact>, Refusal> {
        let mage = self.mage(self.mover);
        let slot = mage.slot(skill).ok_or(Refusal::NoSuchSkill)?;
        let state = mage.state(rules, slot);
        if state != SkillState::Ready {
            return Err(Refusal::SkillUnavailable(state));
        }
        let impacts = self.impacts_if_ready(rules, slot);
        if impacts.is_empty() { Err(Refusal::NoEffect) } else { Ok(impacts) }
    }

    pub fn impacts_if_ready(&self, rules: &Config, slot: Slot) -> Vec<Impact> {
        let scene = Scene {
            layout: self.board.layout(),
            locked: self.board.locked(),
            target: self.mage(self.target_of(self.mover)),
        };
        let mut impacts = slot.skill.hooks().cast(slot.numbers(rules), &scene);
        impacts.retain(|&impact| self.is_changed_by(impact));
        impacts
    }

    fn is_changed_by(&self, impact: Impact) -> bool {
        match impact {
            Impact::Lock { cells, turns } => !cells.is_empty() && turns > 0,
            Impact::Destroy { cells }
            | Impact::Shatter { cells }
            | Impact::Convert { cells, .. } => !cells.is_empty(),
            Impact::Silence { turns }
            | Impact::Bless { turns, .. }
            | Impact::Curse { turns, .. }
            | Impact::TurnGravity { turns, .. } => turns > 0,
            Impact::Steal { amount, .. } => amount > 0,
            Impact::ExtraTurn => !self.extra_turn,
            Impact::Absolve { .. } => {
                self.side_of(self.mover).map(|seat| self.mage(seat)).any(|ally| {
                    ally.is_standing() && (ally.health < ally.max_health || ally.is_cursed())
                })
            }
            _ => true,
        }
    }
}
