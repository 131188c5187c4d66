//! The actions that a seat is offered, which are the only ones that it may take.

use super::rules::Field;
use super::world::Phase;
use super::{Action, Device, Favour, Id, Item, Lane, Order, Player, Power, Sector, Stat, Task};

/// Four rows of five buttons.
const MAX_CHOICES: usize = 20;
/// Any further packs are left to holding.
const MOST_TARGETS: usize = 4;

impl Field<'_> {
    pub fn choices(self, player: &Player) -> Vec<Action> {
        let mut choices: Vec<Action> = match self.world.phase {
            Phase::Over(_) => return Vec::new(),
            Phase::Offers => {
                let offer = player.offers.first().filter(|_| player.asked);
                let picks = offer.into_iter().flat_map(|offer| offer.choices());
                picks.copied().map(Action::Pick).collect()
            }
            Phase::Tasks if player.asked => self.tasks().into_iter().map(Action::Task).collect(),
            Phase::Tasks => Vec::new(),
            Phase::Orders => self.orders(player).into_iter().map(Action::Order).collect(),
        };
        choices.truncate(MAX_CHOICES - Favour::ALL.len());
        let affordable = |&favour: &Favour| {
            self.is_of_use(favour) && self.purse(player) >= self.config.price(favour).into()
        };
        choices.extend(Favour::ALL.into_iter().filter(affordable).map(Action::Buy));
        choices
    }

    pub fn is_of_use(self, favour: Favour) -> bool {
        favour == Favour::AddLife || self.world.players.iter().any(Player::is_ghost)
    }

    pub fn purse(self, player: &Player) -> u64 {
        let brought = u64::from(self.config.party[player.seat.index()].crystals);
        (brought + player.earnings.crystals)
            .saturating_add_signed(player.outside_crystals.unwrap_or(0))
            .saturating_sub(player.earnings.crystals_spent)
    }

    /// Never empty, because some lane can always be trapped.
    pub fn tasks(self) -> Vec<Task> {
        let (world, ground) = (self.world, &self.world.ground);
        let mut approaches: Vec<Id> = Vec::new();
        for approach in self.lanes().iter().map(Lane::approach) {
            if !approaches.contains(&approach) {
                approaches.push(approach);
            }
        }
        let sectors = |wanted: fn(&Sector) -> bool| {
            ground.sectors.iter().filter(move |sector| wanted(sector)).map(|sector| sector.id)
        };
        let is_hurt = |each: &Player| each.health < each.max_health || each.withering > 0;
        let has_crowbar = world.players.iter().any(|each| each.has(Item::Crowbar));
        // Chests are all alike, so only the best place to fetch from and the best door are offered.
        let haul = |sector: &&Sector| {
            (sector.has_full_chest(), sector.chests.iter().filter(|chest| chest.full).count())
        };
        let store = ground.sectors.iter().rev().filter(|it| it.has_loot()).max_by_key(haul);
        let doors = ground.sectors.iter().rev().filter(|it| has_crowbar && it.has_shut_door());
        let vault = doors.max_by_key(|sector| sector.door.map(|door| door.artifacts));

        let links = approaches.iter().filter(|&&sector| sector != world.post);
        let mut tasks: Vec<_> = links.copied().map(Task::Barricade).collect();
        tasks.extend(approaches.into_iter().map(Task::Trap));
        tasks.extend(world.living().any(is_hurt).then_some(Task::Patch));
        tasks.extend(store.map(|sector| Task::Fetch(sector.id)));
        tasks.extend(vault.map(|sector| Task::Door(sector.id)));
        tasks.extend(sectors(|sector| sector.muck > 0).next().map(|_| Task::Clean));
        let posts = sectors(|sector| !sector.is_doomed()).filter(|&sector| sector != world.post);
        tasks.extend(posts.map(Task::Post));
        tasks
    }

    /// Only those that can make a difference now, with like ones together.
    fn orders(self, player: &Player) -> Vec<Order> {
        let ground = &self.world.ground;
        let allies = self.world.living().filter(|ally| ally.seat != player.seat);
        let steps = 1 + player.boosts.of(Stat::Stride);
        let is_near = |&to: &Id| (1..=steps).contains(&ground.distance(player.sector, to));
        let moves = ground.ids().filter(is_near).map(Order::Move);
        let mut orders = vec![Order::Hold];
        if player.is_ghost() {
            orders.extend(moves.chain(allies.map(|ally| Order::Guard(ally.seat))));
            return orders;
        }

        orders.extend(self.usable_power(player).map(|_| Order::Ability));
        let items = player.items.keys().copied().filter(|&item| self.can_use(player, item));
        orders.extend(items.map(Order::Use));
        orders.extend(moves.filter(|_| !self.is_pinned(player)));
        orders.extend(self.is_worth_bracing(player).then_some(Order::Guard(player.seat)));
        let wards = allies.filter(|ally| self.needs_guard(ally));
        orders.extend(wards.min_by_key(|ally| ally.health).map(|ally| Order::Guard(ally.seat)));
        orders.extend(self.targets(player).into_iter().take(MOST_TARGETS).map(Order::Attack));
        let nearest = |wanted: fn(&Sector) -> bool| ground.nearest(player.sector, wanted);
        let switch = ground.nearest(player.sector, |it| self.is_worth_pressing(it));
        orders.extend(
            switch.filter(|&it| ground.distance(player.sector, it) <= steps).map(Order::Press),
        );
        if self.world.current.is_train() {
            let door = nearest(Sector::has_shut_door).filter(|_| player.has(Item::Crowbar));
            orders.extend(nearest(Sector::has_loot).map(Order::Loot));
            orders.extend(door.map(Order::Pry));
        }
        orders
    }

    fn is_worth_pressing(self, sector: &Sector) -> bool {
        sector.switch.filter(|switch| switch.ready).is_some_and(|switch| match switch.effect {
            Device::Heal(amount) => {
                self.world.living().any(|it| it.max_health - it.health >= amount)
            }
            Device::Floodlights => self.world.packs.iter().any(|pack| pack.is_invisible()),
            Device::Shock(_) | Device::Stun(_) => true,
        })
    }

    fn is_worth_bracing(self, player: &Player) -> bool {
        let backfires = |pack| self.backfires(pack) && self.can_hit(player, pack);
        self.needs_guard(player) || self.world.seen().any(backfires)
    }

    fn needs_guard(self, player: &Player) -> bool {
        self.is_singled_out(player) || (self.is_low(player) && self.bites_at(player.sector) > 0)
    }

    pub fn can_use(self, player: &Player, item: Item) -> bool {
        let has_zombies = || self.world.seen().any(|pack| pack.sector == player.sector);
        match item {
            Item::Medkit => player.health <= player.max_health / 4 * 3 || player.withering > 0,
            Item::Food => player.fed == 0 || self.is_low(player),
            Item::Grenade | Item::Water => self.throw_target(player).is_some(),
            Item::Mop => has_zombies(),
            Item::Crowbar => false,
        }
    }

    /// What the player's ability does, if it is ready and has something to act on.
    pub fn usable_power(self, player: &Player) -> Option<Power> {
        player.ready_power(self.config).filter(|&power| self.can_cast(player, power))
    }

    fn can_cast(self, player: &Player, power: Power) -> bool {
        let mut packs = self.world.seen();
        match power {
            Power::Heal(_) => self.world.living().any(|each| each.health < each.max_health),
            Power::Rally(_) | Power::Shield(_) | Power::Fortify(_) => true,
            Power::Stun(_) => packs.any(|pack| self.gap(player, pack) <= 1),
            Power::Barrage(_) => packs.any(|pack| self.can_hit(player, pack)),
            Power::Snipe(_) => packs.any(|pack| !pack.is_invisible()),
            Power::Blast(_) => self.throw_target(player).is_some(),
        }
    }
}
