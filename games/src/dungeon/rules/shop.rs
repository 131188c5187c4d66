//! Buying, selling, and putting on artifacts.

use rand::seq::IteratorRandom;

use super::{Field, Referee};
use crate::Seat;
use crate::dungeon::player::Player;
use crate::dungeon::streams::{Purpose, stream};
use crate::dungeon::{Artifact, Build, Content, Event, Find, ITEM_SLOTS, Id, Refusal, Shop, Ware};
use crate::numbers::scale;

/// What buying an item comes to.
struct Quote {
    price: u32,
    /// The buyer's items afterwards.
    items: Vec<Id>,
    /// Its parts and theirs that the buyer lacks, each before its own parts.
    lacking: Vec<Id>,
}

impl Quote {
    fn new(content: &Content, owned: &[Id], item: Id) -> Self {
        let price = content.items[&item].price;
        let mut quote = Self { price, items: owned.to_vec(), lacking: Vec::new() };
        quote.use_parts(content, item);
        quote.items.push(item);
        quote
    }

    fn use_parts(&mut self, content: &Content, item: Id) {
        for &part in &content.items[&item].parts {
            if let Some(slot) = self.items.iter().position(|&owned| owned == part) {
                self.items.remove(slot);
                self.price -= content.items[&part].price;
            } else {
                self.lacking.push(part);
                self.use_parts(content, part);
            }
        }
    }

    fn fits(&self) -> bool {
        self.items.len() <= ITEM_SLOTS
    }
}

impl Field<'_> {
    /// Players who follow cannot choose to stay at the stairs, and are not waited for, so for
    /// them it stays open from there until they next fight.
    pub fn can_shop(self, player: &Player) -> bool {
        let follows = player.is_human() && !self.leads(player) && player.browsing;
        self.world.verdict.is_none() && player.fallen.is_none() && (follows || self.is_at_stairs())
    }

    pub fn allow_purchase(self, player: &Player, item: Id) -> Result<(), Refusal> {
        if !self.content.items.contains_key(&item) {
            return Err(Refusal::NotNow);
        }
        match Quote::new(self.content, &player.items, item) {
            Quote { price, .. } if price > player.gold => Err(Refusal::TooDear { price }),
            quote if !quote.fits() => Err(Refusal::NoSlot),
            _ => Ok(()),
        }
    }

    fn next_of(self, build: Build, items: &[Id]) -> Option<Id> {
        self.content.builds[&build].iter().copied().find(|item| !items.contains(item))
    }

    /// The purchases that work towards each goal in turn: the goal itself, or else the largest
    /// part of it that can be had.
    fn basket(self, player: &Player, goal: impl Fn(&[Id]) -> Option<Id>) -> Vec<Id> {
        let (mut gold, mut items, mut basket) = (player.gold, player.items.clone(), Vec::new());
        while let Some(goal) = goal(&items) {
            let quote = |item| (item, Quote::new(self.content, &items, item));
            let mut wanted = [goal].into_iter().chain(quote(goal).1.lacking).map(quote);
            let Some((item, quote)) = wanted.find(|(_, it)| it.price <= gold && it.fits()) else {
                break;
            };
            gold -= quote.price;
            items = quote.items;
            basket.push(item);
        }
        basket
    }

    /// The purchases that work towards one item.
    fn towards(self, player: &Player, goal: Id) -> Vec<Id> {
        self.basket(player, |items| (!items.contains(&goal)).then_some(goal))
    }

    pub fn recommended_items(self, player: &Player) -> Vec<Id> {
        self.basket(player, |items| self.next_of(player.build, items))
    }

    /// The next item of the hero's build and of the other, and one more that the seed picks. An
    /// item that could never find a slot is left out.
    pub fn goals(self, player: &Player) -> Vec<Id> {
        let items = &self.content.items;
        let is_part = |item: &Id| items.values().any(|other| other.parts.contains(item));
        let is_open = |item: &Id| {
            !player.items.contains(item) && Quote::new(self.content, &player.items, *item).fits()
        };
        let mut builds = Build::ALL;
        builds.sort_by_key(|&build| build != player.build);
        let next = builds.into_iter().filter_map(|build| self.next_of(build, &player.items));
        let mut goals: Vec<Id> = next.filter(is_open).collect();
        goals.dedup();
        let finished = player.items.iter().filter(|item| !is_part(item)).count();
        let others =
            items.keys().filter(|item| !is_part(item) && is_open(item) && !goals.contains(item));
        let other = others.choose(&mut stream(self.world.seed, Purpose::Wares, finished as u32));
        goals.extend(other);
        goals
    }

    /// Whether the hero should be asked for a goal.
    pub fn wants_goal(self, player: &Player) -> bool {
        let is_time = if self.leads(player) { self.is_stopover() } else { self.can_shop(player) };
        let can_afford = |goal| !self.towards(player, goal).is_empty();
        is_time
            && self.world.deepest > 0
            && player.goal.is_none()
            && !player.saving
            && self.goals(player).into_iter().any(can_afford)
    }

    fn resale(self, item: Id) -> u32 {
        scale(self.content.items[&item].price, self.content.heroes.resale)
    }

    pub fn shop(self, player: &Player) -> Shop {
        let ware = |&item| {
            let price = Quote::new(self.content, &player.items, item).price;
            Ware { item, price, resale: self.resale(item) }
        };
        let mut wares: Vec<Ware> = self.content.items.keys().map(ware).collect();
        wares.sort_by_key(|ware| self.content.items[&ware.item].price);
        Shop { open: self.can_shop(player), wares, goal: player.goal, goals: self.goals(player) }
    }
}

impl Referee<'_> {
    pub fn buy(&mut self, seat: Seat, item: Id) {
        let Quote { price, items, .. } = Quote::new(self.content, &self.world[seat].items, item);
        self.world[seat].gold -= price;
        self.improve(seat, |player| player.items = items);
        self.world[seat].goal.take_if(|goal| *goal == item);
        self.tell(Event::Bought { seat, item, price });
    }

    pub fn buy_recommended(&mut self, seat: Seat) {
        if self.field().can_shop(&self.world[seat]) {
            for item in self.field().recommended_items(&self.world[seat]) {
                self.buy(seat, item);
            }
        }
    }

    pub fn pursue(&mut self, seat: Seat, item: Id) {
        self.world[seat].goal = Some(item);
        self.tell(Event::Pursues { seat, item });
        self.buy_towards_goal(seat);
    }

    pub fn buy_towards_goal(&mut self, seat: Seat) {
        let (field, player) = (self.field(), &self.world[seat]);
        if let Some(goal) = player.goal
            && field.can_shop(player)
        {
            for item in field.towards(player, goal) {
                self.buy(seat, item);
            }
        }
    }

    pub fn save_gold(&mut self, seat: Seat) {
        (self.world[seat].goal, self.world[seat].saving) = (None, true);
    }

    /// Drops the hero's goal too, or the item might be bought straight back.
    pub fn sell(&mut self, seat: Seat, item: Id) {
        self.save_gold(seat);
        let price = self.field().resale(item);
        self.improve(seat, |player| {
            if let Some(slot) = player.items.iter().position(|&owned| owned == item) {
                player.items.remove(slot);
                player.gold = player.gold.saturating_add(price);
            }
        });
        self.tell(Event::Sold { seat, item, price });
    }

    /// Puts on the artifact on offer, in place of the one worn at `place` if that is given.
    pub fn wear(&mut self, seat: Seat, place: Option<usize>) {
        let Some(&pile) = self.field().offer() else { return };
        let Find::Artifact(artifact) = pile.find else { return };
        self.world.floor.piles.retain(|other| *other != pile);
        let lost = place.map(|place| self.world[seat].artifacts[place]);
        self.improve(seat, |player| match place {
            Some(place) => player.artifacts[place] = artifact,
            None => player.artifacts.push(artifact),
        });
        self.tell(Event::Wore { seat, artifact, lost });
    }

    /// Turns each named artifact on the floor that somebody wears into the next that nobody does.
    pub fn vary_artifacts(&mut self) {
        let worn = self.world.players.iter().flat_map(|player| &player.artifacts);
        let worn: Vec<Artifact> = worn.copied().collect();
        let artifacts = &self.content.artifacts;
        for pile in &mut self.world.floor.piles {
            let Find::Artifact(Artifact::Named(name)) = pile.find else { continue };
            let onward = artifacts.range(name..).chain(artifacts.range(..name));
            let fresh = onward.map(|(&id, _)| Artifact::Named(id)).find(|it| !worn.contains(it));
            pile.find = fresh.map_or(pile.find, Find::Artifact);
        }
    }

    pub fn decline(&mut self) {
        let offered = self.field().offer().copied();
        for pile in self.world.floor.piles.iter_mut().filter(|pile| Some(**pile) == offered) {
            pile.declined = true;
        }
    }
}
