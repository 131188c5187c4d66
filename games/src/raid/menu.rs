//! The actions that a seat is offered, which are the only ones that it may take.

use super::rules::Field;
use super::world::Phase;
use super::{Action, Favour, Item, Order, Player, Sector};

/// Four rows of five buttons.
const MAX_CHOICES: usize = 20;
/// With these, a seat that has one of every other kind of choice has exactly `MAX_CHOICES`
/// before it comes to guarding allies.
const TARGETS_PROMISED: usize = 2;

impl Field<'_> {
    pub fn choices(self, player: &Player) -> Vec<Action> {
        let mut choices: Vec<Action> = match self.world.phase {
            Phase::Over(_) => return Vec::new(),
            Phase::Offers => {
                let offer = player.offers.first().filter(|_| player.asked);
                let picks = offer.into_iter().flat_map(|offer| offer.choices());
                picks.copied().map(Action::Pick).collect()
            }
            Phase::Orders => {
                let mut orders = self.orders(player);
                orders.truncate(MAX_CHOICES - Favour::ALL.len());
                orders.sort();
                orders.into_iter().map(Action::Order).collect()
            }
        };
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

    /// The best of every kind come first, so that only spare ones are ever cut.
    fn orders(self, player: &Player) -> Vec<Order> {
        let ground = &self.world.ground;
        let mut allies: Vec<_> =
            self.world.living().filter(|ally| ally.seat != player.seat).collect();
        allies.sort_by_key(|ally| ally.health);
        let mut guards = allies.into_iter().map(|ally| Order::Guard(ally.seat));
        let moves = ground.ids().filter(|&sector| sector != player.sector).map(Order::Move);

        let mut orders = vec![Order::Hold];
        if player.is_ghost() {
            orders.extend(moves.chain(guards));
            return orders;
        }
        let mut attacks = self.targets(player).into_iter().map(Order::Attack);
        let nearest = |wanted: fn(&Sector) -> bool| ground.nearest(player.sector, wanted);
        let loot = nearest(Sector::has_loot);
        let far_loot = ground.ids().filter(|&id| ground[id].has_loot() && Some(id) != loot);
        let items = player.items.keys().copied().filter(|&item| self.can_use(player, item));

        orders.extend(attacks.by_ref().take(TARGETS_PROMISED));
        orders.extend(moves.filter(|_| !self.is_pinned(player)));
        orders.extend(items.map(Order::Use));
        orders.extend(loot.map(Order::Loot));
        orders.extend(
            nearest(Sector::has_shut_door).filter(|_| player.has(Item::Crowbar)).map(Order::Pry),
        );
        orders.extend(nearest(Sector::has_ready_switch).map(Order::Press));
        orders.extend(nearest(|sector| sector.muck > 0).map(|_| Order::Clean));
        orders.push(Order::Guard(player.seat));
        orders.extend(guards.next());
        orders.extend(attacks.chain(far_loot.map(Order::Loot)).chain(guards));
        orders
    }

    fn can_use(self, player: &Player, item: Item) -> bool {
        match item {
            Item::Medkit => player.health < player.max_health || player.withering > 0,
            Item::Food => true,
            Item::Grenade | Item::Water => self.throw_target(player).is_some(),
            Item::Mop => self.world.seen().any(|pack| pack.sector == player.sector),
            Item::Crowbar => false,
        }
    }
}
