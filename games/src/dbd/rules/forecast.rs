//! A chase as its two players see it, with what each pair of choices would lead to.

use crate::dbd::perks::Stat;
use crate::dbd::world::Chase;
use crate::dbd::{
    Attack, ChaseView, Ending, Forecast, Guess, Hatch, Health, Item, KILLER, Moves, Pallet, Tactic,
    Trial, ZoneId,
};
use crate::{Level, Seat};

/// How many rounds with one opponent a player keeps in mind.
const HISTORY: usize = 8;
/// What the characters in seats 1 to 4 favour.
const SURVIVOR_HABITS: [Tactic; 4] = [Tactic::Run, Tactic::Fake, Tactic::Drop, Tactic::Vault];

impl Trial {
    pub(in crate::dbd) fn chase_view(&self, viewer: Seat) -> Option<ChaseView> {
        let chase =
            self.world.chase.filter(|chase| viewer == KILLER || viewer == chase.survivor)?;
        let survivor = chase.survivor;
        let exchanges = self.world.exchanges.iter().filter(|it| it.survivor == survivor);
        let mut history: Vec<_> = exchanges.rev().take(HISTORY).copied().collect();
        history.reverse();
        let (attacks, exit_in_reach) = (self.attacks(), self.knows_exit_in_reach(viewer));
        let forecast = |tactic| {
            let moves = |&attack| Moves { survivor, tactic, attack };
            let ending = |moves| self.ending(chase, moves, viewer, exit_in_reach);
            Forecast { tactic, endings: attacks.iter().map(moves).map(ending).collect() }
        };
        let has_habit = |seat: Seat| {
            let is_hard = self.config().levels.is_some_and(|it| it[seat.index()] == Level::Hard);
            self.config().loadouts[seat.index()].is_none() && !is_hard
        };
        Some(ChaseView {
            survivor,
            gap: self.shown_gap(chase.gap),
            escape_gap: self.escape_gap(),
            lunge_reach: self.lunge_reach(),
            bloodlust: self.bloodlust_tier(chase.fruitless),
            sprint_ready: self.can_sprint(survivor),
            too_long_to_cut_off: self.is_too_long_to_cut_off(),
            too_short_to_fake: self.is_too_short_to_fake(),
            unseen: self.has_ability(Stat::Unseen),
            ammo: self.ammo().map(|(left, _)| left),
            last: chase.last,
            forecast: self.tactics(survivor, viewer).map(forecast).collect(),
            attacks,
            history,
            survivor_habit: has_habit(survivor).then(|| SURVIVOR_HABITS[survivor.index() - 1]),
            killer_habit: has_habit(KILLER).then(|| self.killer_card().kind.habit()),
        })
    }

    fn escape_gap(&self) -> u32 {
        self.config().chase.escape_gap.thousandths().div_ceil(1000)
    }

    fn attacks(&self) -> Vec<Attack> {
        let has_ammo = self.ammo().is_some_and(|(left, _)| left > 0);
        let is_open = |attack: &Attack| {
            Attack::PLAIN.contains(attack)
                || (self.has_ability(Stat::Attack(*attack))
                    && (has_ammo || *attack != Attack::Throw))
        };
        Attack::ALL.into_iter().filter(is_open).collect()
    }

    fn tactics(&self, survivor: Seat, viewer: Seat) -> impl Iterator<Item = Tactic> {
        let here = self.loop_at(self.world[KILLER].zone);
        let tactics = [
            (Tactic::Run, true),
            (Tactic::Vault, here.has_open_window() || here.pallet == Some(Pallet::Dropped)),
            (Tactic::Fake, here.is_usable()),
            (Tactic::Drop, here.pallet == Some(Pallet::Standing)),
            (Tactic::Dash, viewer == survivor && self.has_ability(Stat::Dash(survivor))),
            (Tactic::Blind, self.world.survivor(survivor).holds(Item::Flashlight)),
        ];
        tactics.into_iter().filter_map(|(tactic, open)| open.then_some(tactic))
    }

    fn knows_exit_in_reach(&self, viewer: Seat) -> bool {
        let (here, memory) = (self.world[KILLER].zone, &self.world[viewer].memory);
        let is_exit = |zone: &ZoneId| {
            self.world[*zone].gate.is_some_and(|gate| gate.is_open())
                || memory.zones[zone.index()].hatch == Some(Hatch::Open)
        };
        is_exit(&here) || self.map().zone(here).links.iter().any(is_exit)
    }

    fn ending(&self, chase: Chase, moves: Moves, viewer: Seat, exit_in_reach: bool) -> Ending {
        let sum = self.clash(chase, moves, Some(viewer)).sum;
        // Only a right guess hits before a runner is through, and only a down stops them.
        let is_stopped = sum.after() == 0
            && sum.guess == Guess::Killer
            && self.world.health(moves.survivor) == Health::Injured;
        match sum.after() {
            _ if exit_in_reach && moves.tactic.runs() && !is_stopped => Ending::Out,
            0 => Ending::Hit,
            gap if gap >= self.escape_gap() => Ending::Away,
            gap => Ending::Gap(gap),
        }
    }
}
