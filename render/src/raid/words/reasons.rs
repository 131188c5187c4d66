//! Why holding stopped, and what would help.

use turnstone_games::Id;
use turnstone_games::bestiary::Rank;
use turnstone_games::raid::{Alert, Bonus, Item, PackId, Player, Sector, Wave};

use super::terms::{bonus_key, bonus_name, words_for};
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

    pub(super) fn reasons(&self) -> Vec<String> {
        let mut lines = Vec::new();
        let explained =
            self.alerts().into_iter().map(|(alert, player)| self.explain(alert, player));
        for line in explained.flatten() {
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
        lines
    }

    fn explain(&self, alert: Alert, player: &Player) -> Vec<String> {
        let line = match alert {
            Alert::Telegraph => return self.threats_to(player),
            Alert::Loot => return self.loot(player),
            Alert::Stage => return self.stage(player),
            Alert::NewKind(kind) => self.new_kind(kind, player),
            Alert::Quarry(pack) => self.quarry(pack, player),
            Alert::LowHealth => Some(self.low_health(player)),
            Alert::Jumpers => self.jumpers(),
            Alert::Bonus(bonus) => Some(self.bonus(bonus)),
            Alert::Muck => Some(self.word("ask-muck")),
            Alert::Train => self.train(player),
            Alert::Boss => Some(self.introduce("ask-boss", self.view.location().boss)),
            Alert::Fate if player.is_ghost() => Some(self.about(player.seat, "ask-ghost", &[])),
            Alert::Fate => {
                Some(self.about(player.seat, "ask-respawned", &[("n", self.view.lives.into())]))
            }
        };
        line.into_iter().collect()
    }

    fn introduce(&self, key: &str, kind: Id) -> String {
        let name = self.fill(key, "kind", &self.kind(kind));
        joined([Some(name), words_for("abilities", kind, self.lang)], " ")
    }

    fn new_kind(&self, kind: Id, player: &Player) -> Option<String> {
        let creature = self.view.config.creatures.get(&kind)?;
        // A bonus wave's own creatures have no cost, as no ordinary wave is made of them.
        let has_own_line = player.alerts.iter().any(|alert| match alert {
            Alert::Boss => creature.rank == Rank::Boss,
            Alert::Bonus(_) => creature.cost == 0,
            _ => false,
        });
        (!has_own_line).then(|| self.introduce("ask-new-kind", kind))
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

    fn quarry(&self, pack: PackId, player: &Player) -> Option<String> {
        let pack = self.view.pack(pack)?;
        let name = self.mention(pack);
        match pack.escapes_in {
            Some(n) => Some(self.say("ask-runaway", &[("pack", (&name).into()), ("n", n.into())])),
            None if player.alerts.contains(&Alert::NewKind(pack.kind)) => None,
            None => Some(self.fill("ask-aloof", "pack", &name)),
        }
    }

    fn low_health(&self, player: &Player) -> String {
        let fact = self.about(player.seat, "ask-low-health", &[("n", player.health.into())]);
        let helps =
            |&item: &Item| player.has(item) && (item == Item::Medkit || player.withering == 0);
        let advice = match [Item::Medkit, Item::Food].into_iter().find(helps) {
            Some(item) => {
                self.count(&format!("ask-{}", item.name()), self.view.healing(player, item))
            }
            None => self.word("ask-no-cure"),
        };
        joined([Some(fact), self.is_you(player.seat).then_some(advice)], " ")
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

    fn stage(&self, player: &Player) -> Vec<String> {
        let sectors = || self.view.ground.sectors.iter();
        let switch = sectors().find_map(|sector| {
            let switch = sector.switch.filter(|switch| switch.ready)?;
            let args = [
                ("switch", &self.title(Thing::Switch, switch.name)),
                ("sector", &self.sector(sector.id)),
                ("effect", &self.device(switch.effect)),
            ];
            Some(self.say("ask-switch", &args.map(|(name, text)| (name, text.into()))))
        });
        let collapses = self.falls(|fall| fall.collapse && fall.rounds > 1);
        let spawners = self.listing("ask-stage", |sector| sector.spawner);
        let loot = self.loot(player).into_iter().next();
        collapses.into_iter().chain(spawners).chain(loot).chain(switch).collect()
    }

    fn listing(&self, key: &str, wanted: fn(&Sector) -> bool) -> Option<String> {
        let found = self.view.ground.sectors.iter().filter(|sector| wanted(sector));
        let sectors = self.sectors(found.map(|sector| sector.id));
        (!sectors.is_empty()).then(|| self.fill(key, "sectors", &sectors))
    }
}

/// What can kill comes first, then what is said only once, then what can wait.
fn place_in_line(alert: Alert) -> u8 {
    match alert {
        Alert::Train => 0,
        Alert::Telegraph => 1,
        Alert::Jumpers => 2,
        Alert::Fate | Alert::LowHealth => 3,
        Alert::Boss | Alert::Bonus(_) => 4,
        Alert::NewKind(_) => 5,
        Alert::Quarry(_) => 6,
        Alert::Muck => 7,
        Alert::Stage => 8,
        Alert::Loot => 9,
    }
}
