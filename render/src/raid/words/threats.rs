//! What is about to land, where, and how to get out of its way.

use turnstone_games::Id;
use turnstone_games::raid::{Fall, Intent, Item, Order, Pack, Player, Stat, Twist};

use super::{Narrator, Thing, joined};

impl Narrator<'_> {
    /// Every telegraphed attack and every fall.
    pub(super) fn threats(&self) -> Vec<String> {
        let specials = self.view.intents().map(|(pack, intent)| self.special(pack, intent));
        specials.chain(self.falls(|_| true)).collect()
    }

    /// Those that call for an answer from `player`, with advice for the reader on Easy.
    pub(super) fn threats_to(&self, player: &Player) -> Vec<String> {
        let advised = |fact: String, advice: Option<String>| {
            joined([Some(fact), advice.filter(|_| self.is_advised(player))], " ")
        };
        let special = |(pack, intent): (&Pack, &Intent)| {
            let victim = intent.victim.and_then(|seat| self.view.players.get(seat.index()));
            let advice = match (victim.filter(|_| intent.special.damage > 0), pack.twist()) {
                (_, Some(Twist::Mirror(_))) => Some(self.word("ask-hold-fire")),
                (_, Some(Twist::Mend(_))) => self.interrupter(player),
                (Some(victim), _) if victim.seat == player.seat => Some(self.word("dodge-brace")),
                (Some(victim), _) if victim.sector == player.sector => {
                    Some(self.word("dodge-guard"))
                }
                _ if intent.sectors.contains(&player.sector) => Some(self.way_out(player)),
                _ => return None,
            };
            Some(advised(self.special(pack, intent), advice))
        };
        let fall = self.view.ground.get(player.sector).and_then(|sector| sector.fall);
        let falls = self.falls(|it| it.rounds == 1 && Some(it) == fall).into_iter();
        let falls = falls.map(|fact| advised(fact, Some(self.way_out(player))));
        self.view.intents().filter_map(special).chain(falls).collect()
    }

    fn is_advised(&self, player: &Player) -> bool {
        self.is_you(player.seat) && self.view.shows_answers()
    }

    /// Sectors that come down together share a line.
    pub(super) fn falls(&self, wanted: impl Fn(Fall) -> bool) -> Vec<String> {
        let all = || self.view.ground.sectors.iter();
        let mut falls: Vec<_> = all().filter_map(|it| it.fall).filter(|&it| wanted(it)).collect();
        falls.sort_by_key(|fall| (fall.rounds, fall.collapse));
        falls.dedup();
        let line = |fall: Fall| {
            let sectors = self.sectors(all().filter(|it| it.fall == Some(fall)).map(|it| it.id));
            let (key, n) = match fall {
                Fall { collapse: false, .. } => ("threat-plaster", fall.damage),
                Fall { rounds: 1, .. } => ("threat-collapse-now", fall.damage),
                Fall { rounds, .. } => ("threat-collapse", rounds),
            };
            self.say(key, &[("sectors", (&sectors).into()), ("n", n.into())])
        };
        falls.into_iter().map(line).collect()
    }

    /// Whether standing there hurts in the coming round.
    pub(super) fn is_dangerous(&self, id: Id) -> bool {
        let is_hit = self.view.damage_aimed_at(id).is_some();
        let sector = self.view.ground.get(id);
        is_hit || sector.is_some_and(|it| it.fire > 0 || it.fall.is_some_and(|it| it.rounds == 1))
    }

    fn special(&self, pack: &Pack, intent: &Intent) -> String {
        let special = self.title(Thing::Special, intent.special.name);
        let names = [("pack", &self.mention(pack)), ("special", &special)];
        let head = self.say("threat-head", &names.map(|(name, text)| (name, text.into())));
        let damage = intent.special.damage;
        let body = match (intent.victim, pack.twist()) {
            (_, Some(Twist::Mirror(_))) => self.word("threat-mirror"),
            (_, Some(Twist::Mend(percent))) if self.view.shows_answers() => {
                self.count("threat-mend", percent)
            }
            (_, Some(Twist::Mend(percent))) => self.count("threat-mend-bare", percent),
            (Some(seat), _) if damage > 0 => {
                self.about(seat, "threat-victim", &[("n", damage.into())])
            }
            (None, _) if !intent.sectors.is_empty() => self.blast(intent),
            (Some(seat), Some(Twist::Leap)) => self.about(seat, "threat-leap", &[]),
            (_, Some(Twist::Vanish(_))) => self.word("threat-vanish"),
            (_, Some(Twist::Summon(brood))) => {
                self.fill("threat-summon", "kind", &self.kind(brood.kind))
            }
            _ => self.word("threat-unknown"),
        };
        let aftermath = match pack.twist() {
            Some(Twist::Wither) => Some("threat-withers"),
            Some(Twist::Ignite(_)) => Some("threat-ignites"),
            Some(Twist::Pull) => Some("threat-pulls"),
            _ => None,
        };
        joined([Some(head), Some(body), aftermath.map(|key| self.word(key))], " ")
    }

    fn blast(&self, intent: &Intent) -> String {
        let spared: Vec<_> =
            self.view.ground.ids().filter(|id| !intent.sectors.contains(id)).collect();
        let (key, sectors) = match spared[..] {
            [refuge] if intent.sectors.len() > 1 => ("threat-all-but", self.sector(refuge)),
            _ => ("threat-area", self.sectors(intent.sectors.iter().copied())),
        };
        self.say(key, &[("sectors", (&sectors).into()), ("n", intent.special.damage.into())])
    }

    fn way_out(&self, player: &Player) -> String {
        if let Some(ally) = self.view.shield_bearer(player) {
            return self.fill("dodge-shielded", "name", &self.name(ally.seat));
        }
        if self.is_pinned() {
            return self.word("dodge-pinned");
        }
        match self.sectors(self.refuges(player)).as_str() {
            "" => self.word("dodge-nowhere"),
            safe => self.fill("dodge-to", "sectors", safe),
        }
    }

    /// Names an ally whose order already stops a creature's mending.
    fn interrupter(&self, player: &Player) -> Option<String> {
        let throws = |it: &&Player| matches!(it.order, Order::Use(Item::Grenade | Item::Water));
        let ally = self.view.players.iter().filter(throws).find(|it| it.seat != player.seat)?;
        Some(self.fill("ally-throws", "name", &self.name(ally.seat)))
    }

    /// Whether to tell the reader that a move to `sector` gets them out of harm's way in time.
    pub(super) fn is_way_out(&self, sector: Id) -> bool {
        let in_danger = self.you().filter(|you| self.is_dangerous(you.sector) && !self.is_pinned());
        in_danger.is_some_and(|you| self.is_advised(you) && self.refuges(you).contains(&sector))
    }

    /// The safe sectors that are one move away.
    fn refuges(&self, player: &Player) -> Vec<Id> {
        let (ground, steps) = (&self.view.ground, 1 + player.boosts.of(Stat::Stride));
        let near = ground.ids().filter(|&id| ground.distance(player.sector, id) <= steps);
        near.filter(|&id| !self.is_dangerous(id)).collect()
    }

    pub(super) fn is_pinned(&self) -> bool {
        self.view.own.as_ref().is_some_and(|own| own.pinned)
    }
}
