//! Sorts a player's answers into the few that fit and the rest.

use std::mem::discriminant;

use super::perks::Stat;
use super::units::{Millis, WHOLE, covered, scale, seconds};
use super::{
    Action, Choice, Decimal, Hatch, Item, LINK_METRES, Order, Tactic, Trial, View, You, advice, ai,
    legal,
};

const MENU_SIZE: usize = 6;

impl Trial {
    pub(super) fn fill_menu(&self, view: &mut View) {
        let Some(you) = &view.you else { return };
        let mut fitting = legal::prompted(view, you);
        // Every tactic stays on show, but a dash in one direction is enough.
        let dash_to = advice::best_run(view, you);
        let is_spare = |action: &mut Action| matches!(*action, Action::Evade(Tactic::Dash, to) if to != dash_to);
        let mut rest: Vec<_> = fitting.extract_if(.., is_spare).collect();

        for (order, worth) in advice::rank(view, you) {
            let alike = fitting.iter().filter(|action| {
                matches!(action, Action::Order(shown) if discriminant(shown) == discriminant(&order))
            });
            let fits = fitting.len() < MENU_SIZE
                && worth > 0
                && alike.count() < most_of_a_kind(order)
                && you.survivor().is_none_or(|me| me.plight.is_none())
                && (you.chase.is_none() || worth >= advice::URGENT);
            if fits || fitting.is_empty() { &mut fitting } else { &mut rest }
                .push(Action::Order(order));
        }
        let describe = |actions: Vec<Action>| -> Vec<_> {
            actions.into_iter().map(|action| self.choice(you, action)).collect()
        };
        let (choices, elsewhere) = (describe(fitting), describe(rest));
        let is_advised = self.config().loadouts[you.seat.index()].is_some_and(|it| it.advised);
        let advice = (is_advised && you.asked).then(|| ai::advise(view, you)).flatten();
        if let Some(you) = &mut view.you {
            you.choices = choices;
            you.elsewhere = elsewhere;
            you.advice = advice;
        }
    }

    fn choice(&self, you: &You, action: Action) -> Choice {
        let (zone, order) = match action {
            Action::Order(Order::Patrol | Order::Explore) => (None, None),
            Action::Order(order) => (self.job_site(you.seat, order), Some(order)),
            Action::Evade(_, zone) => (zone, None),
            _ => (None, None),
        };
        let metres = zone.map_or(0, |zone| self.map().distance(you.zone, zone) * LINK_METRES);
        let time = order.map_or(0, |order| {
            let speed = match order {
                Order::Hook(_) => self.config().carry_speed.thousandths(),
                _ => self.roaming_speed(you.seat),
            };
            let a_second = covered(1000, speed).max(1);
            let left = WHOLE.saturating_sub(self.progress(you.seat, order).unwrap_or(0));
            (metres * 1_000_000 / a_second).saturating_add(scale(self.work_time(you, order), left))
        });
        Choice { action, zone, metres, seconds: seconds(time) }
    }

    /// Alone and from scratch.
    fn work_time(&self, you: &You, order: Order) -> Millis {
        let (config, times) = (self.config(), self.config().times);
        let time = match order {
            Order::Heal(patient) => return self.heal_time(you.seat, patient).unwrap_or(0),
            Order::Repair(_) => config.repair_time,
            Order::Rescue(_) => times.rescue,
            Order::Lift(_) => times.lift,
            Order::Cleanse(_) => times.cleanse,
            Order::Loot(_) => times.chest,
            Order::Sabotage(_) => times.sabotage,
            Order::Gate(_) => times.gate,
            Order::Hatch(zone) if you.known(zone).hatch == Some(Hatch::Closed) => {
                config.item(Item::Key).seconds
            }
            Order::Search(_) => times.search,
            Order::Trap(..) | Order::Restock(_) => return self.stat(Stat::PowerTime, 0),
            Order::PickUp(_) => times.pick_up,
            Order::Hook(zone) => self.hook_time(zone),
            Order::Break(_) => times.break_pallet,
            Order::CloseHatch(_) => times.close_hatch,
            _ => Decimal::default(),
        };
        time.thousandths()
    }
}

/// Keeps the menu varied.
fn most_of_a_kind(order: Order) -> usize {
    match order {
        Order::Search(_) | Order::Hook(_) | Order::Crawl(_) => 4,
        Order::Repair(_) | Order::Rescue(_) | Order::Lift(_) | Order::PickUp(_) => 3,
        Order::Scout(_) | Order::Hide(_) | Order::Heal(_) | Order::Gate(_) | Order::Guard(_) => 2,
        Order::Trap(..) => 2,
        _ => 1,
    }
}
