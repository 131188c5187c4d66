//! Buying, selling, and putting on artifacts.

use super::{Field, Referee};
use crate::Seat;
use crate::dungeon::player::Player;
use crate::dungeon::{Content, Event, Find, ITEM_SLOTS, Id, Refusal, Shop, Ware};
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

    fn goal(self, player: &Player, items: &[Id]) -> Option<Id> {
        self.content.builds[&player.build].iter().copied().find(|item| !items.contains(item))
    }

    /// Each time the build's next item, or else the largest part of it that can be had.
    pub fn recommended_items(self, player: &Player) -> Vec<Id> {
        let (mut gold, mut items, mut basket) = (player.gold, player.items.clone(), Vec::new());
        while let Some(goal) = self.goal(player, &items) {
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

    fn resale(self, item: Id) -> u32 {
        scale(self.content.items[&item].price, self.content.heroes.resale)
    }

    pub fn shop(self, player: &Player) -> Shop {
        let ware = |&item| {
            let quote = Quote::new(self.content, &player.items, item);
            Ware { item, price: quote.price, resale: self.resale(item), fits: quote.fits() }
        };
        let mut wares: Vec<Ware> = self.content.items.keys().map(ware).collect();
        wares.sort_by_key(|ware| self.content.items[&ware.item].price);
        Shop {
            open: self.can_shop(player),
            wares,
            recommended: self.recommended_items(player),
            goal: self.goal(player, &player.items),
        }
    }
}

impl Referee<'_> {
    pub fn buy(&mut self, seat: Seat, item: Id) {
        let Quote { price, items, .. } = Quote::new(self.content, &self.world[seat].items, item);
        self.world[seat].gold -= price;
        self.world[seat].improve(self.content, |player| player.items = items);
        self.tell(Event::Bought { seat, item, price });
    }

    pub fn buy_recommended(&mut self, seat: Seat) {
        if self.field().can_shop(&self.world[seat]) {
            for item in self.field().recommended_items(&self.world[seat]) {
                self.buy(seat, item);
            }
        }
    }

    pub fn sell(&mut self, seat: Seat, item: Id) {
        let price = self.field().resale(item);
        self.world[seat].improve(self.content, |player| {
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
        self.world[seat].improve(self.content, |player| match place {
            Some(place) => player.artifacts[place] = artifact,
            None => player.artifacts.push(artifact),
        });
        self.tell(Event::Wore { seat, artifact, lost });
    }

    pub fn decline(&mut self) {
        let offered = self.field().offer().copied();
        for pile in self.world.floor.piles.iter_mut().filter(|pile| Some(**pile) == offered) {
            pile.declined = true;
        }
    }
}
