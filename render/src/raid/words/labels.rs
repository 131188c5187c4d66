//! What buttons say.

use turnstone_games::Id;
use turnstone_games::raid::{Action, Favour, Item, Order, PackId, Task, View};

use super::terms::{item_name, offered, pack_letter};
use super::{Narrator, Thing};
use crate::words::{length, short_name, shortened};
use crate::{Lang, Name};

/// Three such buttons fit across a phone.
const LONGEST: usize = 16;
/// Barricades and traps are two to a row.
const LONGEST_BUILD: usize = 22;

/// Such as "🎯 A Walker ×4": an emoji, a space and at most 16 characters, or 22 for a barricade or a
/// trap, unlike any other label among its view's choices.
pub fn choice_label(action: &Action, view: &View, names: &[Name], lang: Lang) -> String {
    let narrator = Narrator::new(view, names, lang);
    let emoji = narrator.emoji(*action);
    let is_build = matches!(action, Action::Task(Task::Barricade(_) | Task::Trap(_)));
    let room = if is_build { LONGEST_BUILD } else { LONGEST };
    let words = narrator.label(*action, room);
    let choices = view.own.as_ref().map_or(&[][..], |own| &own.choices);
    let is_twin = |&other: &Action| {
        other != *action && narrator.emoji(other) == emoji && narrator.label(other, room) == words
    };
    // A name with a tag of its own could pass for someone else's.
    if !choices.iter().any(is_twin) && !words.contains('#') {
        return format!("{emoji} {words}");
    }
    let number = match action {
        Action::Order(Order::Guard(seat)) => seat.index(),
        _ => choices.iter().position(|other| other == action).unwrap_or(choices.len()),
    };
    let tag = format!("#{}", number + 1);
    format!("{emoji} {}{tag}", narrator.label(*action, room - tag.len()))
}

impl Narrator<'_> {
    fn label(&self, action: Action, room: usize) -> String {
        let price = |key, favour| self.count(key, self.view.config.price(favour));
        let words = match action {
            Action::Order(order) => self.order_label(order, room),
            Action::Task(task) => self.task_label(task),
            Action::Pick(id) => match self.thing_on_offer() {
                Thing::Weapon if self.is_in_hand(id) => self.word("label-keep"),
                thing => self.title(thing, id),
            },
            Action::Buy(favour @ Favour::Revive) => price("label-revive", favour),
            Action::Buy(favour @ Favour::AddLife) => price("label-add-life", favour),
        };
        shortened(&words, room)
    }

    fn order_label(&self, order: Order, room: usize) -> String {
        let is_ghost = self.you().is_some_and(|you| you.is_ghost());
        match order {
            Order::Hold if self.is_boarding() => self.word("label-board"),
            Order::Hold if is_ghost => self.word("label-stay"),
            Order::Hold => self.hold_label(room),
            Order::Attack(pack) => self.attack_label(pack, room),
            Order::Move(sector) => format!("→ {}", self.sector(sector)),
            Order::Use(item) => {
                let held = self.you().and_then(|you| you.items.get(&item)).filter(|&&n| n > 1);
                item_name(item, self.lang) + &held.map(|n| format!(" ×{n}")).unwrap_or_default()
            }
            Order::Guard(seat) if self.is_you(seat) => self.word("order-brace"),
            Order::Guard(seat) => {
                let verb = self.word(if is_ghost { "label-follow" } else { "label-guard" });
                let name = short_name(&self.name(seat), room.saturating_sub(length(&verb) + 1));
                format!("{verb} {name}")
            }
            Order::Loot(sector) => format!("{}: {}", self.word("order-loot"), self.sector(sector)),
            Order::Pry(_) => self.word("label-pry"),
            Order::Press(sector) => match self.view.ground.get(sector).and_then(|it| it.switch) {
                Some(switch) => self.title(Thing::Switch, switch.name),
                None => self.word("order-press"),
            },
            Order::Ability => match self.you().and_then(|you| you.ability) {
                Some(ability) => self.title(Thing::Ability, ability),
                None => self.word("order-ability"),
            },
        }
    }

    fn task_label(&self, task: Task) -> String {
        let at = |key, sector| format!("{}: {}", self.word(key), self.sector(sector));
        match task {
            Task::Barricade(sector) => at("label-barricade", sector),
            Task::Trap(sector) => at("label-trap", sector),
            Task::Patch => self.word("label-patch"),
            Task::Fetch(sector) => self.sector(sector),
            Task::Door(_) => self.word("label-pry"),
            Task::Clean => self.word("label-clean"),
            Task::Post(sector) => format!("→ {}", self.sector(sector)),
        }
    }

    fn hold_label(&self, room: usize) -> String {
        let hold = self.word("order-hold");
        let Some(pack) = self.hold_target().and_then(|id| self.view.pack(id)) else { return hold };
        let full = format!("{hold}: {}", self.pack(pack));
        if length(&full) <= room {
            full
        } else {
            format!("{hold}: {}", pack_letter(self.view, pack.id))
        }
    }

    fn attack_label(&self, pack: PackId, room: usize) -> String {
        let Some(pack) = self.view.pack(pack) else { return self.word("order-attack") };
        let count = self.headcount(pack);
        shortened(&self.pack(pack), room.saturating_sub(length(&count))) + &count
    }

    fn hold_target(&self) -> Option<PackId> {
        self.view.own.as_ref()?.hold_target
    }

    /// Holding walks to the post, which the train's call moves to its platform.
    fn is_boarding(&self) -> bool {
        self.view.current.is_train()
    }

    fn thing_on_offer(&self) -> Thing {
        self.you().and_then(|you| you.offers.first()).map_or(Thing::Upgrade, offered)
    }

    fn pick_emoji(&self, id: Id) -> char {
        let config = &self.view.config;
        let is_melee = config.weapons.get(&id).is_some_and(|it| it.reach == 0);
        let thing = self.thing_on_offer();
        let group = config.family_of(id).filter(|_| thing == Thing::Upgrade).unwrap_or(id);
        match (thing, group.as_str()) {
            (Thing::Weapon, _) if is_melee => '🪓',
            (Thing::Weapon, _) => '🔫',
            (Thing::Ability, _) => '⚡',
            (_, "fire") => '🔥',
            (_, "lead" | "gunner") => '🎯',
            (_, "works" | "engineer") => '🔧',
            (_, "blood") => '🩸',
            (_, "medic") => '💊',
            (_, "guard") => '🦺',
            _ => '💪',
        }
    }

    /// An order that would hurt its giver, or get them out of harm's way, is marked in place of its
    /// usual sign.
    fn emoji(&self, action: Action) -> char {
        let backfires = |id| self.view.pack(id).is_some_and(|it| self.view.backfires(it));
        let is_mortal = self.you().is_none_or(|you| !you.is_ghost());
        match action {
            Action::Order(order) => match order {
                Order::Hold if self.is_boarding() => '🚇',
                Order::Hold if self.view.hold_backfires() => '💥',
                Order::Hold => '✋',
                Order::Attack(pack) if backfires(pack) => '💥',
                Order::Attack(_) => '🎯',
                Order::Move(sector) if is_mortal && self.is_dangerous(sector) => '❗',
                Order::Move(sector) if is_mortal && self.is_way_out(sector) => '✅',
                Order::Move(_) => '👣',
                Order::Use(Item::Medkit) => '🩹',
                Order::Use(Item::Food) => '🍖',
                Order::Use(Item::Grenade) => '💣',
                Order::Use(Item::Water) => '💧',
                Order::Use(Item::Mop) => '🧹',
                Order::Guard(seat) if self.is_you(seat) => '🧱',
                Order::Guard(_) => '🤝',
                Order::Loot(_) => '📦',
                Order::Use(Item::Crowbar) | Order::Pry(_) => '🚪',
                Order::Press(_) => '🔘',
                Order::Ability => '⚡',
            },
            Action::Task(task) => match task {
                Task::Barricade(_) => '🚧',
                Task::Trap(_) => '🪤',
                Task::Patch => '🩹',
                Task::Fetch(_) => '📦',
                Task::Door(_) => '🚪',
                Task::Clean => '🧽',
                Task::Post(_) => '🚩',
            },
            Action::Pick(id) => self.pick_emoji(id),
            Action::Buy(Favour::Revive) => '👻',
            Action::Buy(Favour::AddLife) => '💖',
        }
    }
}
