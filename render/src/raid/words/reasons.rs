//! Why holding stopped, and what would help.

use turnstone_games::Id;
use turnstone_games::bestiary::Rank;
use turnstone_games::raid::{Action, Alert, Bonus, Item, Order, PackId, Player, Sector, Wave};

use super::terms::{bonus_key, bonus_name};
use super::{Narrator, Thing, joined};

impl<'a> Narrator<'a> {
    /// Those of the viewer, or on the shared board everyone's, the most urgent first. None while
    /// something is on offer, as orders come after that.
    pub(super) fn alerts(&self) -> Vec<(Alert, &'a Player)> {
        let is_asked = |player: &&Player| {
            let is_shown = self.view.own.is_none() || self.is_you(player.seat);
            is_shown && player.asked && player.offers.is_empty()
        };
        let players = self.view.players.iter().filter(is_asked);
        let mut alerts: Vec<_> =
            players.flat_map(|it| it.alerts.iter().map(move |&alert| (alert, it))).collect();
        alerts.sort_by_key(|&(alert, _)| place_in_line(alert));
        alerts
    }

    /// Why holding stopped, and then what else the reader could use.
    pub(super) fn reasons(&self) -> Vec<String> {
        let mut lines = Vec::new();
        let explained =
            self.alerts().into_iter().map(|(alert, player)| self.explain(alert, player));
        for line in explained.flatten().chain(self.options()) {
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
        lines
    }

    fn explain(&self, alert: Alert, player: &Player) -> Vec<String> {
        let line = match alert {
            Alert::Telegraph => return self.threats_to(player),
            Alert::Train => {
                return self.train(player).into_iter().chain(self.loot(player)).collect();
            }
            Alert::Quarry(pack) => self.quarry(pack),
            Alert::LowHealth => Some(self.low_health(player)),
            Alert::Swarmed => Some(self.swarm(player)),
            Alert::Jumpers => self.jumpers(),
            Alert::Fate => Some(self.about(player.seat, "ask-ghost", &[])),
        };
        line.into_iter().collect()
    }

    fn options(&self) -> impl Iterator<Item = String> {
        let choices = || self.view.own.iter().flat_map(|own| &own.choices);
        let is_ready = choices().any(|&choice| choice == Action::Order(Order::Ability));
        let ability = self.you().and_then(|you| you.ability).filter(|_| is_ready);
        let switch = choices().find_map(|choice| match *choice {
            Action::Order(Order::Press(sector)) => self.switch(sector),
            _ => None,
        });
        let bonus =
            if let Wave::Bonus(it) = self.view.current { Some(self.bonus(it)) } else { None };
        [ability.map(|id| format!("⚡ {}.", self.ability(id))), bonus, switch].into_iter().flatten()
    }

    fn swarm(&self, player: &Player) -> String {
        let Some(own) = &self.view.own else {
            return self.fill("ask-swarm-at", "sector", &self.sector(player.sector));
        };
        let later = self.view.coming.len();
        let later = (later > 0).then(|| self.count("ask-waves-left", later));
        joined([Some(self.count("ask-swarm", own.bites)), later], " ")
    }

    fn bonus(&self, bonus: Bonus) -> String {
        let rule = self.word(&format!("rule-{}", bonus_key(bonus)));
        let mut packs = self.view.packs.iter();
        match packs.find(|pack| self.view.creature(pack).rank == Rank::MiniBoss) {
            Some(pack) if bonus == Bonus::MiniBoss => {
                format!("{} {rule}", self.introduce("ask-mini-boss", pack.kind))
            }
            _ => format!("{}! {rule}", bonus_name(bonus, self.lang)),
        }
    }

    fn quarry(&self, pack: PackId) -> Option<String> {
        let pack = self.view.pack(pack)?;
        let name = self.mention(pack);
        match pack.escapes_in {
            Some(n) => {
                let fact = self.say("ask-runaway", &[("pack", (&name).into()), ("n", n.into())]);
                let has_bounty = pack.stolen.is_none() && self.view.creature(pack).flees.is_some();
                Some(joined([Some(fact), has_bounty.then(|| self.word("runaway-bounty"))], " "))
            }
            None => Some(self.fill("ask-aloof", "pack", &name)),
        }
    }

    fn low_health(&self, player: &Player) -> String {
        let fact = self.about(player.seat, "ask-low-health", &[("n", player.health.into())]);
        let helps =
            |&item: &Item| player.has(item) && (item == Item::Medkit || player.withering == 0);
        let remedy = [Item::Medkit, Item::Food].into_iter().find(helps);
        let advice = remedy.filter(|_| self.is_you(player.seat)).map(|item| {
            self.count(&format!("ask-{}", item.name()), self.view.healing(player, item))
        });
        joined([Some(fact), advice], " ")
    }

    fn jumpers(&self) -> Option<String> {
        let packs = || self.view.packs.iter();
        let aimed_at = self.view.own.as_ref().and_then(|own| self.view.pack(own.hold_target?));
        let landing =
            aimed_at.into_iter().chain(packs()).find(|pack| self.view.is_landing(pack))?;
        let advice = match packs().find(|pack| pack.airborne) {
            Some(pack) => self.fill("ask-airborne", "pack", &self.mention(pack)),
            None => self.word("ask-hold-fire"),
        };
        Some(format!("{} {advice}", self.fill("ask-landing", "pack", &self.mention(landing))))
    }

    fn train(&self, player: &Player) -> Option<String> {
        let Wave::Train { boarding, rounds } = self.view.current else { return None };
        let sector = self.sector(boarding);
        let fact = self.say("ask-train", &[("sector", (&sector).into()), ("n", rounds.into())]);
        let is_last_chance = self.view.ground.distance(player.sector, boarding) >= rounds;
        let hurry = (is_last_chance && self.is_you(player.seat)).then(|| self.word("ask-run"));
        Some(joined([Some(fact), hurry], " "))
    }

    fn loot(&self, player: &Player) -> Vec<String> {
        let door = self.view.ground.nearest(player.sector, Sector::has_shut_door);
        let door = door.filter(|_| player.has(Item::Crowbar));
        let door = door.map(|id| self.fill("ask-door", "sector", &self.sector(id)));
        door.into_iter().chain(self.listing("ask-loot", Sector::has_loot)).collect()
    }

    fn switch(&self, sector: Id) -> Option<String> {
        let switch = self.view.ground.get(sector)?.switch?;
        let args = [
            ("switch", &self.title(Thing::Switch, switch.name)),
            ("sector", &self.sector(sector)),
            ("effect", &self.device(switch.effect)),
        ];
        Some(self.say("ask-switch", &args.map(|(name, text)| (name, text.into()))))
    }

    fn listing(&self, key: &str, wanted: fn(&Sector) -> bool) -> Option<String> {
        let found = self.view.ground.sectors.iter().filter(|sector| wanted(sector));
        let sectors = self.sectors(found.map(|sector| sector.id));
        (!sectors.is_empty()).then(|| self.fill(key, "sectors", &sectors))
    }
}

/// What can kill comes first.
fn place_in_line(alert: Alert) -> u8 {
    match alert {
        Alert::Train => 0,
        Alert::Telegraph => 1,
        Alert::Jumpers => 2,
        Alert::Fate | Alert::LowHealth => 3,
        Alert::Swarmed => 4,
        Alert::Quarry(_) => 5,
    }
}
