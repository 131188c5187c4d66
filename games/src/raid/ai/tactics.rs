//! Choosing an order: a list of tactics, the most pressing first.

use std::cmp::Reverse;

use crate::numbers::{scale, times};
use crate::raid::{
    Action, Device, Fall, Id, Item, Order, Own, Pack, Player, Rank, Twist, View, Wave,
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
            Self::dodge,
            Self::heal,
            Self::hold_fire,
            Self::guard,
            Self::throw,
            Self::feast,
            Self::hunt,
            Self::run_errand,
            Self::focus,
            Self::regroup,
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
        self.run_errand().filter(in_time).or(Some(Order::Hold))
    }

    fn dodge(self) -> Option<Order> {
        let here = self.me.sector;
        let threat = self.threat(here);
        let bearable = if self.sharp { self.me.health / 8 } else { 0 };
        if threat <= bearable {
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
        self.view.packs.iter().filter_map(|pack| pack.intent.as_ref()).find_map(|intent| {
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
        let crowded = there().fold(0, |sum, pack| pack.count.saturating_add(sum)) >= 8;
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

    fn hunt(self) -> Option<Order> {
        let is_quarry =
            |pack: &&Pack| pack.escapes_in.is_some() || self.view.creature(pack).summons.is_some();
        self.view.packs.iter().find(is_quarry).map(|pack| Order::Attack(pack.id))
    }

    fn run_errand(self) -> Option<Order> {
        let boss_about =
            self.view.packs.iter().any(|pack| self.view.creature(pack).rank != Rank::Common);
        let wanted = |order: Order| match order {
            Order::Press(sector) => self.is_worth_pressing(sector),
            _ if boss_about => false,
            Order::Clean => {
                self.view.polluted
                    && self.view.packs.iter().all(|pack| !self.view.creature(pack).dirty)
            }
            _ => !self.is_taken(order),
        };
        let safe = |site: Id| {
            let in_time = |fall: Fall| fall.rounds > self.steps_to(site) + 2;
            let bold = self.health_percent() > 45 || site == self.me.sector;
            bold && self.view.ground[site].fall.is_none_or(in_time)
        };
        let errands = self.orders().filter_map(|order| Some((order, self.site(order)?)));
        let open = errands.filter(|&(order, site)| wanted(order) && safe(site));
        let rank = |&(order, site): &(Order, Id)| {
            (order != self.me.order, !matches!(order, Order::Pry(_)), self.steps_to(site))
        };
        open.min_by_key(rank).map(|(order, _)| order)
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
        worth && self.steps_to(sector) <= 2 && !self.is_taken(Order::Press(sector))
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

    /// Joins the first living player's post, so that all agree on one.
    fn regroup(self) -> Option<Order> {
        let leader = self.allies().next().filter(|leader| leader.seat < self.me.seat)?;
        let post = heading(leader);
        let free = self.own.hold_target.is_none() && self.threat(post) == 0;
        (free && post != self.me.post).then_some(Order::Move(post))
    }

    /// Damage that is shown to land on a sector in the coming round.
    fn threat(self, sector: Id) -> u32 {
        let intents = self.view.packs.iter().filter_map(|pack| pack.intent.as_ref());
        let specials = intents
            .filter(|intent| intent.sectors.contains(&sector))
            .map(|intent| intent.special.damage);
        let ground = &self.view.ground[sector];
        let fall = ground.fall.filter(|fall| fall.rounds == 1).map(|fall| fall.damage);
        let fire = scale(self.me.max_health, 10 * ground.fire.min(3));
        specials.chain(fall).fold(fire, u32::saturating_add)
    }

    fn bites(self, sector: Id) -> u32 {
        let there = self.view.packs.iter().filter(|pack| pack.sector == sector);
        there.map(|pack| times(pack.damage, pack.count)).fold(0, u32::saturating_add)
    }

    /// Where an errand is done.
    fn site(self, order: Order) -> Option<Id> {
        match order {
            Order::Loot(sector) | Order::Pry(sector) | Order::Press(sector) => Some(sector),
            Order::Clean => self.view.ground.nearest(self.me.sector, |sector| sector.muck > 0),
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
            Action::Pick(_) | Action::Buy(_) => None,
        })
    }

    fn can(self, order: Order) -> bool {
        self.legal.contains(&Action::Order(order))
    }
}

fn heading(player: &Player) -> Id {
    match player.order {
        Order::Move(sector) => sector,
        _ => player.post,
    }
}
