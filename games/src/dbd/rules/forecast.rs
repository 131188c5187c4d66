//! A chase as its two players see it, with what each pair of choices would lead to.

use crate::Seat;
use crate::dbd::perks::Stat;
use crate::dbd::units::{ROUND, TICK, WHOLE, covered, scale};
use crate::dbd::world::Chase;
use crate::dbd::{Attack, ChaseView, Forecast, Item, KILLER, Pallet, Tactic, Trial};

/// How many exchanges with one opponent a player keeps in mind.
const HISTORY: usize = 8;

impl Trial {
    pub(in crate::dbd) fn chase_view(&self, viewer: Seat) -> Option<ChaseView> {
        let chase =
            self.world.chase.filter(|chase| viewer == KILLER || viewer == chase.survivor)?;
        let exchanges = self.world.exchanges.iter().filter(|it| it.survivor == chase.survivor);
        let mut history: Vec<_> = exchanges.rev().take(HISTORY).copied().collect();
        history.reverse();
        // Only the killer knows whether they will go round a pallet.
        let goes_round = viewer == KILLER && self.world.killer.leaves_pallets;
        let forecast = |tactic| Forecast {
            tactic,
            gaps: Attack::ALL.map(|attack| self.gap_after(chase, tactic, attack, goes_round)),
        };
        Some(ChaseView {
            survivor: chase.survivor,
            gap: self.shown_gap(chase.gap),
            escape_gap: self.config().chase.escape_gap.thousandths().div_ceil(1000),
            bloodlust: self.bloodlust_tier(chase.fruitless),
            item: self.world.survivor(chase.survivor).item.map(|held| held.item),
            last: chase.last,
            forecast: self.tactics(chase.survivor, viewer).map(forecast).collect(),
            history,
        })
    }

    fn tactics(&self, survivor: Seat, viewer: Seat) -> impl Iterator<Item = Tactic> {
        let zone = self.world[survivor].zone;
        let (window, pallet) = (self.map().zone(zone).window, self.world[zone].pallet);
        let (standing, dropped) =
            (pallet == Some(Pallet::Standing), pallet == Some(Pallet::Dropped));
        let tactics = [
            (Tactic::Run, true),
            (Tactic::Vault, window || dropped),
            (Tactic::Fake, window || dropped || standing),
            (Tactic::Drop, standing),
            (Tactic::Dash, viewer == survivor && self.has_ability(Stat::Dash(survivor))),
            (Tactic::Blind, self.world.survivor(survivor).holds(Item::Flashlight)),
        ];
        tactics.into_iter().filter_map(|(tactic, open)| open.then_some(tactic))
    }

    /// Runs the round on paper, with nothing that either player could be keeping secret.
    fn gap_after(&self, chase: Chase, tactic: Tactic, attack: Attack, goes_round: bool) -> u32 {
        let config = self.config();
        let clash = self.clash(chase, tactic, attack, goes_round);
        let speed = self.running_speed(chase.survivor);
        let sprint_gain = config.survivors.sprint_speed.thousandths().saturating_sub(WHOLE);
        let runs = tactic.runs();
        let sprint = if runs { config.sprint_duration.thousandths() } else { 0 };
        let mut gap = clash.gap;
        for elapsed in (0..ROUND).step_by(TICK as usize) {
            if gap == 0 && elapsed >= clash.killer_delay {
                break;
            }
            let part_of_tick = |span: u32| span.saturating_sub(elapsed).min(TICK);
            let fled = covered(TICK - part_of_tick(clash.survivor_delay), speed)
                + covered(part_of_tick(sprint), scale(speed, sprint_gain));
            let killer_speed = self.killer_speed(chase.fruitless + elapsed);
            let pursued = covered(TICK - part_of_tick(clash.killer_delay), killer_speed);
            gap = (gap + fled).saturating_sub(pursued);
        }
        self.shown_gap(gap)
    }

    /// In whole metres, but never rounded to a hit or to an escape that it is not.
    fn shown_gap(&self, gap: u32) -> u32 {
        let (metres, escape) = (gap.div_ceil(1000), self.config().chase.escape_gap.thousandths());
        let falls_short = gap < escape && metres == escape.div_ceil(1000) && metres > 1;
        metres - u32::from(falls_short)
    }
}
