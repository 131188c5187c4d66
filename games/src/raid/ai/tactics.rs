//! Choosing an order: a list of tactics, the most pressing first.

use std::cmp::Reverse;

use crate::numbers::{scale, times};
use crate::raid::{
    Action, Alert, Device, Id, Item, Order, Own, Pack, Player, Power, Rank, Twist, View, Wave,
};

#[derive(Clone, Copy)]
pub(super) struct Tactician<'a> {
    pub view: &'a View,
    pub own: &'a Own,
    pub me: &'a Player,
    pub legal: &'a [Action],
    /// It takes light hits rather than stop firing, guards sooner, and prepares for the boss.
    pub sharp: bool,
}

impl<'a> Tactician<'a> {
    /// Every order is legal.
    pub fn ideas(self) -> impl Iterator<Item = Order> {
        let tactics: [fn(Self) -> Option<Order>; 12] = [
            Self::haunt,
            Self::catch_train,
            Self::cast,
            Self::dodge,
            Self::heal,
            Self::hold_fire,
            Self::guard,
            Self::throw,
            Self::feast,
            Self::hunt,
            Self::press,
            Self::focus,
        ];
        tactics
            .into_iter()
            .filter_map(move |tactic| tactic(self))
            .filter(move |&order| self.can(order))
    }

    fn haunt(self) -> Option<Order> {
        let weakest =
            self.allies().min_by_key(|ally| ally.health).filter(|_| self.me.is_ghost())?;
        Some(Order::Guard(weakest.seat))
    }

    fn catch_train(self) -> Option<Order> {
        let Wave::Train { boarding, rounds } = self.view.current else { return None };
        let in_time = |&order: &Order| {
            let round_trip =
                |site| self.steps_to(site) + 1 + self.view.ground.distance(site, boarding);
            self.site(order).is_some_and(|site| round_trip(site) + 1 < rounds)
        };
        self.orders().filter(|&order| !self.is_taken(order)).find(in_time).or(Some(Order::Hold))
    }

    fn cast(self) -> Option<Order> {
        let (view, here) = (self.view, self.me.sector);
        let is_boss = |pack: &Pack| view.creature(pack).rank != Rank::Common;
        let near = || view.packs.iter().filter(|pack| self.steps_to(pack.sector) <= 1);
        let mending = near().any(|pack| matches!(pack.twist(), Some(Twist::Mend(_))));
        let (threatened, swarmed) =
            (self.threat(here) > 0, self.me.alerts.contains(&Alert::Swarmed));
        let wounded = |each: &Player| each.health <= scale(each.max_health, 55);
        let is_time = match self.me.ready_power(&view.config)? {
            Power::Heal(_) => wounded(self.me) || self.allies().any(wounded),
            Power::Shield(_) => (swarmed || threatened) && !self.is_about_to_be_shielded(),
            Power::Stun(_) | Power::Snipe(_) => swarmed || near().any(|pack| pack.intent.is_some()),
            Power::Blast(_) => !threatened && (swarmed || mending),
            Power::Rally(_) | Power::Barrage(_) => !threatened && (swarmed || near().any(is_boss)),
            Power::Fortify(_) => !threatened && swarmed,
        };
        is_time.then_some(Order::Ability)
    }

    fn is_about_to_be_shielded(self) -> bool {
        self.view.shield_bearer(self.me).is_some()
    }

    /// The coming bites are worth something that does not come back.
    fn is_dire(self) -> bool {
        let there = self.allies().filter(|ally| ally.sector == self.me.sector);
        let health = there.fold(self.me.health, |sum, ally| sum.saturating_add(ally.health));
        self.own.bites > health / 6
    }

    fn dodge(self) -> Option<Order> {
        let here = self.me.sector;
        let threat = self.threat(here);
        let bearable = if self.sharp { self.me.health / 8 } else { 0 };
        if threat <= bearable || self.me.shielded > 0 || self.is_about_to_be_shielded() {
            return None;
        }
        let safer = self.view.ground.exits(here).filter(|&exit| self.threat(exit) < threat);
        let company = |exit| self.allies().filter(|ally| heading(ally) == exit).count();
        let rank = |&exit: &Id| {
            (
                self.threat(exit),
                self.view.ground[exit].is_doomed(),
                Reverse(company(exit)),
                self.bites(exit),
            )
        };
        safer.min_by_key(rank).map(Order::Move)
    }

    fn heal(self) -> Option<Order> {
        let remedies = [Item::Medkit, Item::Food].map(Order::Use);
        let limit = if self.sharp && self.view.current == Wave::Boss { 55 } else { 45 };
        remedies.into_iter().find(|&order| self.health_percent() <= limit && self.can(order))
    }

    /// Shooting would hurt the shooter, so anything else is better.
    fn hold_fire(self) -> Option<Order> {
        let is_trap = |pack: &Pack| self.view.backfires(pack);
        self.view.packs.iter().find(|pack| is_trap(pack) && self.reaches(pack))?;
        let harmless = self.view.packs.iter().filter(|pack| !is_trap(pack) && self.reaches(pack));
        let attacks = harmless.map(|pack| Order::Attack(pack.id));
        attacks.chain([Order::Guard(self.me.seat)]).find(|&order| self.can(order))
    }

    fn guard(self) -> Option<Order> {
        self.view.intents().find_map(|(_, intent)| {
            let victim = &self.view.players[intent.victim?.index()];
            let (order, damage) = (Order::Guard(victim.seat), intent.special.damage);
            let needed = victim.health <= if self.sharp { damage + damage / 2 } else { damage };
            let able = victim.sector == self.me.sector && self.me.health > damage / 2;
            (needed && able && !self.is_taken(order)).then_some(order)
        })
    }

    fn throw(self) -> Option<Order> {
        let sector = self.own.throw_at?;
        let there = || self.view.packs.iter().filter(move |pack| pack.sector == sector);
        let mending = there().any(|pack| matches!(pack.twist(), Some(Twist::Mend(_))));
        let crowded = self.me.alerts.contains(&Alert::Swarmed) && self.is_dire();
        let boss = there().any(|pack| self.view.creature(pack).rank != Rank::Common);
        let desperate = self.health_percent() <= 45 && sector == self.me.sector;
        if there().any(|pack| self.view.creature(pack).jumps.is_some()) {
            return None;
        }
        let last_one = self.me.items.get(&Item::Grenade) == Some(&1);
        let saving = self.sharp && last_one && self.view.progress >= 85;
        let worth_it = [
            (Item::Water, mending || crowded || boss || desperate),
            (Item::Grenade, mending || desperate || (crowded && !saving)),
            (Item::Mop, desperate || (mending && sector == self.me.sector)),
        ];
        let mut orders =
            worth_it.into_iter().filter(|&(_, worth)| worth).map(|(item, _)| Order::Use(item));
        orders.find(|&order| self.can(order) && (boss && !mending || !self.is_taken(order)))
    }

    /// Eats while the boss is still on its way.
    fn feast(self) -> Option<Order> {
        let idle = self.own.hold_target.is_none() || self.me.reloading > 0;
        let wise = self.sharp && self.view.current == Wave::Boss && self.me.fed == 0 && idle;
        wise.then_some(Order::Use(Item::Food))
    }

    /// A chase leaves the team's defences behind, so a runaway is worth one only if all else is
    /// dead.
    fn hunt(self) -> Option<Order> {
        let is_quarry = |pack: &&Pack| match pack.escapes_in {
            Some(_) => self.reaches(pack) || self.view.packs.len() == 1,
            None => self.view.creature(pack).summons.is_some(),
        };
        self.view.packs.iter().find(is_quarry).map(|pack| Order::Attack(pack.id))
    }

    fn press(self) -> Option<Order> {
        self.orders().find(|&order| matches!(order, Order::Press(at) if self.is_worth_pressing(at)))
    }

    fn is_worth_pressing(self, sector: Id) -> bool {
        let Some(switch) = self.view.ground[sector].switch else { return false };
        let zombies = self.view.packs.iter().fold(0, |sum, pack| pack.count.saturating_add(sum));
        let worth = match switch.effect {
            Device::Heal(amount) => {
                let hurt =
                    |each: &&Player| !each.is_ghost() && each.max_health - each.health >= amount;
                self.view.players.iter().filter(hurt).count() * 2 >= self.view.players.len()
            }
            Device::Floodlights => self.view.unseen > 0 && zombies < 10,
            Device::Shock(_) | Device::Stun(_) => zombies >= 15,
        };
        let is_safe = sector == self.me.sector
            || self.view.ground.barricade(self.me.sector, sector).is_none();
        worth && is_safe && !self.is_taken(Order::Press(sector))
    }

    /// Goes for those that strengthen the rest.
    fn focus(self) -> Option<Order> {
        let is_leader = |pack: &&Pack| {
            let creature = self.view.creature(pack);
            creature.raises.is_some() || creature.rallies.is_some()
        };
        let leader = self.view.packs.iter().filter(is_leader).find(|pack| self.reaches(pack));
        leader.map(|pack| Order::Attack(pack.id))
    }

    /// Damage that is shown to land on a sector in the coming round.
    fn threat(self, sector: Id) -> u32 {
        let ground = &self.view.ground[sector];
        let fall = ground.fall.filter(|fall| fall.rounds == 1).map(|fall| fall.damage);
        let fire = scale(self.me.max_health, 10 * ground.fire.min(3));
        self.view.damage_aimed_at(sector).into_iter().chain(fall).fold(fire, u32::saturating_add)
    }

    fn bites(self, sector: Id) -> u32 {
        let there = self.view.packs.iter().filter(|pack| pack.sector == sector);
        there.map(|pack| times(pack.damage, pack.count)).fold(0, u32::saturating_add)
    }

    /// Where an errand is done.
    fn site(self, order: Order) -> Option<Id> {
        match order {
            Order::Loot(sector) | Order::Pry(sector) => Some(sector),
            _ => None,
        }
    }

    fn reaches(self, pack: &Pack) -> bool {
        self.steps_to(pack.sector) <= self.me.wielding(self.me.weapon, &self.view.config).reach
    }

    fn steps_to(self, sector: Id) -> u32 {
        self.view.ground.distance(self.me.sector, sector)
    }

    fn health_percent(self) -> u64 {
        u64::from(self.me.health) * 100 / u64::from(self.me.max_health)
    }

    fn allies(self) -> impl Iterator<Item = &'a Player> {
        self.view.players.iter().filter(move |ally| ally.seat != self.me.seat && !ally.is_ghost())
    }

    fn is_taken(self, order: Order) -> bool {
        self.allies().any(|ally| ally.order == order)
    }

    fn orders(self) -> impl Iterator<Item = Order> {
        self.legal.iter().filter_map(|action| match *action {
            Action::Order(order) => Some(order),
            Action::Task(_) | Action::Pick(_) | Action::Buy(_) => None,
        })
    }

    fn can(self, order: Order) -> bool {
        self.legal.contains(&Action::Order(order))
    }
}

fn heading(player: &Player) -> Id {
    match player.order {
        Order::Move(sector) => sector,
        _ => player.sector,
    }
}
