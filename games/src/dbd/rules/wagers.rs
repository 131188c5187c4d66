//! Skill checks at a generator and on the hook, and the choice of a survivor who has gone down.

use rand::RngExt;

use super::body::LEFT_LYING;
use crate::Seat;
use crate::dbd::perks::Stat;
use crate::dbd::units::{LINK_MILLIMETRES, covered, percent, seconds};
use crate::dbd::{
    Death, Event, Health, Heartbeat, HookState, Plight, SkillCheck, Stake, Trial, Wager,
};

/// Odds are drawn in steps of this size, and are never nearer than this to a certainty.
const STEP: u8 = 5;

impl Trial {
    pub(super) fn raise_repair_check(&mut self, seat: Seat) {
        let [worst, best] = self.config().wagers.odds;
        let steps = self.world.rng.random_range(0..=best.saturating_sub(worst) / STEP);
        self.world.survivor_mut(seat).check = Some(worst + steps * STEP);
    }

    pub(super) fn raise_hook_check(&mut self, seat: Seat) {
        let is_late = self.world.survivor(seat).hook_stage > 1;
        let odds = self.config().wagers.break_free[usize::from(is_late)];
        self.world.survivor_mut(seat).check = Some(odds);
    }

    /// It rests only on what the survivor knows, so the odds give nothing away.
    pub(in crate::dbd) fn skill_check(&self, seat: Seat) -> Option<SkillCheck> {
        let (survivor, rules) = (self.world.survivor(seat), self.config().wagers);
        let mut check =
            SkillCheck { odds: survivor.check?, injury: 0, fear: 0, help: 0, stake: Stake::Life };
        if survivor.health == Health::Hooked {
            let limp = if survivor.wiggles { 0 } else { rules.limp_bonus };
            check.help = percent(self.stat(Stat::FreeOdds(seat), 0)).saturating_add(limp);
            if survivor.hook_stage == 1 {
                check.stake = Stake::HookTime { seconds: seconds(rules.slip.thousandths()) };
            }
        } else {
            let generators = self.config().generators;
            check.injury = if survivor.health == Health::Injured { rules.injury } else { 0 };
            let heartbeat = self.world[seat].memory.heartbeat;
            check.fear =
                heartbeat.map_or(0, |it| rules.heartbeat[usize::from(it > Heartbeat::Far)]);
            check.help = percent(self.stat(Stat::CheckOdds(seat), 0));
            check.stake = Stake::Repair {
                gain: percent(generators.check_bonus.thousandths()),
                loss: percent(generators.check_penalty.thousandths()),
                seconds: seconds(rules.ease_off.thousandths()),
            };
        }
        let odds = check.odds.saturating_add(check.help);
        let odds = odds.saturating_sub(check.injury).saturating_sub(check.fear);
        Some(SkillCheck { odds: odds.clamp(STEP, 100 - STEP), ..check })
    }

    pub(super) fn settle_wager(&mut self, seat: Seat, check: SkillCheck, wager: Wager) {
        let (zone, config) = (self.world[seat].zone, self.config());
        let (rules, generators) = (config.wagers, config.generators);
        if wager == Wager::EaseOff {
            self.world[seat].delay = rules.ease_off.thousandths();
            self.world[seat].eased_off = true;
            return self.tell(seat, Event::EasedOff);
        }
        if wager == Wager::HoldOn {
            return;
        }
        let passed = self.world.rng.random_range(0..100) < check.odds;
        self.tell(seat, Event::SkillCheck { passed });
        if passed {
            self.pay(seat, |points| points.skill_check);
        }
        match (check.stake, passed) {
            (Stake::Repair { .. }, _) if !self.can_be_worked_on(zone) => {}
            (Stake::Repair { .. }, true) => {
                self.advance_generator(zone, generators.check_bonus.thousandths());
            }
            (Stake::Repair { .. }, false) => {
                self.blast(zone, generators.check_penalty.thousandths())
            }
            (_, true) => self.unhook(seat, Event::BrokeFree(seat)),
            (Stake::HookTime { .. }, false) => {
                let ends_at = &mut self.world.survivor_mut(seat).stage_ends_at;
                *ends_at = ends_at.saturating_sub(rules.slip.thousandths());
                self.tell(seat, Event::Slipped);
            }
            (Stake::Life, false) => self.kill(seat, Death::Sacrificed),
        }
    }

    pub(in crate::dbd) fn plight(&self, seat: Seat) -> Option<Plight> {
        let (config, player, survivor) =
            (self.config(), &self.world[seat], self.world.survivor(seat));
        let has_just_fallen = survivor.health == Health::Downed && survivor.lain < LEFT_LYING;
        if !has_just_fallen && survivor.health != Health::Carried {
            return None;
        }
        let zones = self.map().ids().zip(&player.memory.zones);
        let hooks = zones.filter(|(_, known)| known.hook == Some(HookState::Ready));
        let links =
            hooks.map(|(zone, _)| self.map().distance(player.zone, zone)).min().unwrap_or(0);
        let a_second = covered(1000, config.carry_speed.thousandths()).max(1);
        let survives_hook = survivor.hook_stage + 1 < config.max_hook_count;
        Some(Plight {
            wiggle_time: seconds(config.wiggle_duration.thousandths()),
            wiggle_delay: seconds(config.wagers.wiggle_delay.thousandths()),
            nearest_hook: (links * LINK_MILLIMETRES).div_ceil(a_second),
            limp_bonus: survives_hook.then_some(config.wagers.limp_bonus),
        })
    }
}
