//! What a pair of chase choices adds up to. The forecast and the round itself both come from here.

use crate::Seat;
use crate::dbd::perks::Stat;
use crate::dbd::units::{Millis, ROUND, TICK, WHOLE, covered, metres, time_at_speed};
use crate::dbd::world::Chase;
use crate::dbd::{
    Attack, Guess, Item, KILLER, Loop, Moves, Pallet, Spot, Sum, Tactic, Term, Trial, Twist, ZoneId,
};

/// A round of a chase on paper.
pub(super) struct Clash {
    pub sum: Sum,
    /// How long the killer has no clear line.
    pub killer_delay: Millis,
    pub breaks_pallet: bool,
}

impl Trial {
    pub(in crate::dbd) fn loop_at(&self, zone: ZoneId) -> Loop {
        let site = &self.world[zone];
        Loop::new(self.map().zone(zone), site.pallet, site.vaults, self.config().loops.window_uses)
    }

    pub(super) fn is_too_long_to_cut_off(&self) -> bool {
        self.loop_at(self.world[KILLER].zone).strength > self.config().loops.most_to_cut_off
    }

    pub(super) fn is_too_short_to_fake(&self) -> bool {
        self.loop_at(self.world[KILLER].zone).strength < self.config().loops.least_to_fake
    }

    /// In metres.
    pub(super) fn lunge_reach(&self) -> u32 {
        self.stat(Stat::LungeReach, self.config().loops.lunge_reach.thousandths()) / 1000
    }

    /// With a `viewer`, it leaves out what is a secret to them.
    pub(super) fn clash(&self, chase: Chase, moves: Moves, viewer: Option<Seat>) -> Clash {
        let knows_killer = viewer.is_none_or(|seat| seat == KILLER);
        let zone = self.world[KILLER].zone;
        let is_trapped = knows_killer && self.world.trap_in(zone) == Some(Spot::Loop);
        let before = self.shown_gap(chase.gap);
        let (guess, gained, twist) = self.guess(moves, before);
        let mut sum = Sum { before, guess, twist, terms: Default::default() };
        if is_trapped && moves.tactic.crosses() {
            (sum.guess, sum.twist) = (Guess::Killer, Some(Twist::Trapped));
        }
        if matches!(sum.twist, Some(Twist::Trapped | Twist::Struck)) {
            sum.add(Term::Power, -sum.before.cast_signed());
            return Clash { sum, killer_delay: 0, breaks_pallet: false };
        }
        if is_trapped && moves.tactic == Tactic::Fake {
            sum.twist = Some(Twist::Uncovered);
        }

        sum.add(Term::Guess, gained);
        if moves.tactic.loops() {
            let level = metres(self.config().loops.strength.thousandths());
            let worth = level * i32::from(self.loop_at(zone).strength);
            sum.add(Term::Loop, worth);
            sum.add(Term::Power, if self.has_ability(Stat::Unseen) { -worth } else { 0 });
        }
        if moves.tactic.runs() {
            sum.add(Term::Sprint, metres(self.sprint_lead(chase.survivor, viewer)));
        }
        let goes_round = knows_killer && self.world.killer.leaves_pallets;
        let mut clash = Clash { sum, killer_delay: 0, breaks_pallet: false };
        self.add_delays(&mut clash, moves, goes_round, viewer);
        self.add_speed(&mut clash.sum, chase);
        self.make_the_guess_count(&mut clash.sum, moves.attack);
        clash
    }

    /// Who guessed right, the metres that this is worth, and what else came of the pair.
    fn guess(&self, moves: Moves, gap: u32) -> (Guess, i32, Option<Twist>) {
        let Moves { survivor, tactic, attack } = moves;
        let is_within_grab = gap <= self.config().loops.grab_reach.thousandths() / 1000;
        let wasted = |twist| (Guess::Neither, 0, Some(twist));
        let by_table = |tactic, twist| {
            let gained = self.config().gap_change(tactic, attack);
            let guess = match gained {
                1.. => Guess::Survivor,
                0 => Guess::Neither,
                _ => Guess::Killer,
            };
            (guess, gained, twist)
        };
        match (tactic, attack) {
            (Tactic::Dash, Attack::Lunge | Attack::Throw) => {
                (Guess::Survivor, 0, Some(Twist::Dodged))
            }
            (Tactic::Blind, Attack::CutOff) => by_table(tactic, None),
            (Tactic::Blind, _) => by_table(tactic, Some(Twist::Blinded)),
            (Tactic::Vault | Tactic::Drop, Attack::Throw) => {
                by_table(tactic, Some(Twist::Deflected))
            }
            (_, Attack::Throw) => (Guess::Killer, 0, Some(Twist::Struck)),
            (_, Attack::Fade) if tactic.loops() => by_table(Tactic::Fake, Some(Twist::Crept)),
            (Tactic::Drop, Attack::Lunge) => by_table(tactic, Some(Twist::Stunned)),
            (Tactic::Run, Attack::Lunge) if gap > self.lunge_reach() => wasted(Twist::FellShort),
            (Tactic::Run, Attack::Wait) if !self.can_sprint(survivor) => wasted(Twist::Winded),
            (Tactic::Vault, Attack::Lunge) if is_within_grab => {
                by_table(Tactic::Run, Some(Twist::Grabbed))
            }
            (Tactic::Vault, Attack::CutOff) if self.is_too_long_to_cut_off() => {
                wasted(Twist::TooLong)
            }
            (Tactic::Fake, Attack::CutOff) if self.is_too_short_to_fake() => {
                wasted(Twist::TooShort)
            }
            _ => by_table(tactic, None),
        }
    }

    /// In millimetres.
    fn sprint_lead(&self, seat: Seat, viewer: Option<Seat>) -> u32 {
        let (config, survivor) = (self.config(), self.world.survivor(seat));
        let lead = |time, speed: u32| covered(time, speed.saturating_sub(WHOLE));
        let burst = survivor.burst.filter(|_| viewer != Some(KILLER));
        let mut total = burst.map_or(0, |burst| lead(burst.left, burst.speed));
        if self.can_sprint(seat) {
            let speed = config.survivors.sprint_speed.thousandths();
            let sprint = lead(config.sprint_duration.thousandths(), speed);
            total += self.stat_known_to(viewer, Stat::SprintLead(seat), sprint);
        }
        self.stat_known_to(viewer, Stat::RunLead(seat), total)
    }

    /// The survivor starts a chase fresh, and is out of breath in the round after a run.
    pub(super) fn can_sprint(&self, seat: Seat) -> bool {
        self.world.now >= self.world.survivor(seat).sprint_ready_at
    }

    fn add_delays(&self, clash: &mut Clash, moves: Moves, goes_round: bool, viewer: Option<Seat>) {
        let (config, rules, seat) = (self.config(), self.config().chase, moves.survivor);
        clash.killer_delay = match clash.sum.twist {
            Some(Twist::Stunned) => rules.stun.thousandths(),
            Some(Twist::Dodged) => config.attack_cooldown.thousandths(),
            Some(Twist::Blinded) => {
                let time = config.item(Item::Flashlight).seconds.thousandths();
                self.stat_known_to(viewer, Stat::BlindTime(seat), time)
            }
            _ => 0,
        };
        // A killer who guessed right is on the survivor's side of the window or pallet.
        if moves.tactic.crosses() && clash.sum.guess != Guess::Killer {
            let is_down = self.world[self.world[KILLER].zone].pallet == Some(Pallet::Dropped);
            let at_pallet = is_down || moves.tactic == Tactic::Drop;
            clash.breaks_pallet = at_pallet && !goes_round;
            let crossing = match (at_pallet, goes_round) {
                (false, _) => rules.killer_vault,
                (true, true) => rules.pallet_detour,
                (true, false) => config.times.break_pallet,
            };
            clash.killer_delay += crossing.thousandths();
            if moves.tactic == Tactic::Vault {
                let vault = if is_down { rules.pallet_vault } else { rules.window_vault };
                let speed = self.stat_known_to(viewer, Stat::VaultSpeed(seat), WHOLE);
                let time = time_at_speed(vault.thousandths(), speed);
                clash.sum.add(Term::Delay, -metres(covered(time, self.running_speed(seat))));
            }
        }
        let lost = |time| metres(covered(time, config.killer_speed.thousandths()));
        clash.sum.add(Term::Delay, lost(clash.killer_delay + self.world.killer.slowed / 2));
        clash.sum.add(Term::Power, lost(self.stat(Stat::StrikeDelay, 0)));
    }

    fn add_speed(&self, sum: &mut Sum, chase: Chase) {
        let speed = self.config().killer_speed.thousandths();
        let fled = covered(ROUND, self.running_speed(chase.survivor));
        sum.add(Term::Speed, metres(fled) - metres(covered(ROUND, speed)));
        let ticks = (0..ROUND).step_by(TICK as usize);
        let lust = ticks.map(|elapsed| covered(TICK, self.bloodlust(chase.fruitless + elapsed)));
        sum.add(Term::Bloodlust, -metres(lust.sum()));
    }

    /// Whoever guessed right gains ground, whatever else the round held. A fade never hits.
    fn make_the_guess_count(&self, sum: &mut Sum, attack: Attack) {
        let least = metres(self.config().loops.least_gain.thousandths());
        match sum.guess {
            Guess::Survivor => sum.add(Term::Guess, (least - sum.change()).max(0)),
            Guess::Killer => sum.add(Term::Guess, (-least - sum.change()).min(0)),
            Guess::Neither => {}
        }
        if attack == Attack::Fade {
            sum.add(Term::Guess, (1 - sum.before.cast_signed() - sum.change()).max(0));
        }
    }

    /// In whole metres, but never rounded to a hit or to an escape that it is not.
    pub(super) fn shown_gap(&self, gap: u32) -> u32 {
        let (metres, escape) = (gap.div_ceil(1000), self.config().chase.escape_gap.thousandths());
        let falls_short = gap < escape && metres == escape.div_ceil(1000) && metres > 1;
        metres - u32::from(falls_short)
    }
}
