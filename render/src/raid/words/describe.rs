//! The picture's facts as text.

use turnstone_games::bestiary::Rank;
use turnstone_games::raid::{Barricade, Pack, Phase, Player, Sector, View, Wave};

use super::terms::{bonus_name, item_name};
use super::{Narrator, Thing, difficulty_name, joined, say};
use crate::words::{length, length_limiter, shortened};
use crate::{Lang, Name};

const LONGEST_FORM: usize = 900;
const LONGEST_ALT: usize = 700;
const LONGEST_TITLE: usize = 60;
/// Ends a list that had no room for all of its entries.
const MORE: &str = "; …";

/// Kills, lives, difficulty, progress and the rounds to the glow.
pub fn status_line(view: &View, lang: Lang) -> String {
    let difficulty = difficulty_name(view.config.difficulty, lang);
    let args = [
        ("kills", view.kills.into()),
        ("lives", view.lives.into()),
        ("difficulty", (&difficulty).into()),
        ("progress", view.progress.into()),
        ("n", view.glow_in.into()),
    ];
    say(lang, "status", &args)
}

/// What only the picture would show, in at most 900 characters. With the status line, the story
/// and the question it is enough to play from. At the end the story says it all, and this is empty.
pub fn text_form(view: &View, names: &[Name], lang: Lang) -> Vec<String> {
    if view.verdict.is_some() {
        return Vec::new();
    }
    Narrator::new(view, names, lang).describe(None, LONGEST_FORM)
}

/// At most 700 characters.
pub fn alt_text(view: &View, names: &[Name], lang: Lang) -> String {
    let narrator = Narrator::new(view, names, lang);
    let Some(verdict) = view.verdict else {
        let status = format!("{}.", status_line(view, lang));
        return narrator.describe(Some(status), LONGEST_ALT).join(" ");
    };
    let mut lines = vec![narrator.verdict(verdict)];
    lines.extend(narrator.rewards(verdict));
    lines.extend(view.players.iter().map(|player| narrator.result(player) + "."));
    lines.retain(length_limiter(LONGEST_ALT));
    lines.join(" ")
}

impl Narrator<'_> {
    /// Lines and their entries come in order of need, so a crowded view loses what matters least.
    fn describe(&self, status: Option<String>, room: usize) -> Vec<String> {
        let (view, you) = (self.view, self.you());
        let mut lines = vec![self.heading()];
        lines.extend(status);
        lines.extend(you.map(|you| format!("{}: {}.", self.word("list-you"), self.condition(you))));
        lines.extend(self.threats());
        // A question about tasks has the forecast itself.
        let is_planning = view.phase == Phase::Tasks && you.is_none_or(|you| you.asked);
        lines.extend(view.forecast.iter().filter(|_| !is_planning).flat_map(|it| self.coming(it)));
        lines.retain(length_limiter(room));

        let mut packs: Vec<_> = view.packs.iter().collect();
        packs.sort_by_key(|pack| you.map(|you| view.ground.distance(you.sector, pack.sector)));
        let items = you.into_iter().flat_map(|you| &you.items);
        let mut allies: Vec<_> = view.players.iter().filter(|it| !self.is_you(it.seat)).collect();
        allies.sort_by_key(|ally| (ally.is_ghost(), ally.health));
        let upgrades = you.into_iter().flat_map(|you| you.upgrades.keys());
        let barricade = |it: &Barricade| {
            format!("{} ({})", it.link.map(|id| self.sector(id)).join(" – "), it.strength)
        };
        let lists: [(_, Vec<_>); 6] = [
            ("list-zombies", packs.into_iter().map(|pack| self.pack_facts(pack)).collect()),
            (
                "list-items",
                items.map(|(&it, n)| format!("{} ×{n}", item_name(it, self.lang))).collect(),
            ),
            ("list-barricades", view.ground.barricades.iter().map(barricade).collect()),
            ("list-team", allies.into_iter().map(|ally| self.ally_facts(ally)).collect()),
            ("list-sectors", view.ground.sectors.iter().map(|it| self.sector_facts(it)).collect()),
            ("list-upgrades", upgrades.map(|&id| self.title(Thing::Upgrade, id)).collect()),
        ];
        for (key, entries) in lists {
            let left = room.saturating_sub(length(&lines.join("\n")) + 1);
            lines.extend(list(&self.word(key), entries, left));
        }
        lines
    }

    fn heading(&self) -> String {
        let view = self.view;
        let location = shortened(&self.location(), LONGEST_TITLE);
        let facts = [
            Some(match view.current {
                Wave::Break => location,
                _ => self
                    .say("heading", &[("location", (&location).into()), ("n", view.wave.into())]),
            }),
            match view.current {
                Wave::Ordinary => None,
                Wave::Break => Some(self.word("fact-break")),
                Wave::Bonus(bonus) => Some(bonus_name(bonus, self.lang)),
                Wave::Boss => Some(self.word("fact-boss")),
                Wave::Train { boarding, rounds } => {
                    let sector = self.sector(boarding);
                    Some(
                        self.say(
                            "fact-train",
                            &[("sector", (&sector).into()), ("n", rounds.into())],
                        ),
                    )
                }
            },
            (view.frenzy > 0).then(|| self.count("fact-frenzy", view.frenzy)),
            (view.unseen > 0).then(|| self.count("fact-unseen", view.unseen)),
        ];
        format!("{}.", joined(facts, ", "))
    }

    fn condition(&self, you: &Player) -> String {
        if you.is_ghost() {
            return format!("{}, {}", self.sector(you.sector), self.word("fact-ghost"));
        }
        let weapon = you.wielding(you.weapon, &self.view.config);
        let ammo = match weapon.ammo {
            _ if you.reloading > 0 => Some(self.word("fact-reloading")),
            ammo => ammo.map(|ammo| self.count("fact-shots", ammo.saturating_sub(you.shots))),
        };
        let reach =
            self.count(if weapon.reach == 0 { "gear-melee" } else { "gear-reach" }, weapon.reach);
        let facts = [
            you.role.map(|role| self.title(Thing::Role, role)),
            Some(self.sector(you.sector)),
            Some(self.health(you.health, you.max_health)),
            Some(with_facts(self.title(Thing::Weapon, you.weapon), [Some(reach), ammo]))
                .filter(|_| !you.unarmed),
            you.ability.map(|id| {
                let key = if you.cooldown == 0 { "fact-ready" } else { "fact-cooldown" };
                with_facts(self.title(Thing::Ability, id), [Some(self.count(key, you.cooldown))])
            }),
            self.fact("shielded", you.shielded > 0),
            self.fact("withering", you.withering > 0),
            self.fact("fed", you.fed > 0),
            self.fact("pinned", self.is_pinned()),
        ];
        joined(facts, ", ")
    }

    fn pack_facts(&self, pack: &Pack) -> String {
        let creature = self.view.creature(pack);
        let way = [Some(pack.sector), pack.route.last().copied()];
        let shows_health = creature.rank != Rank::Common || creature.pinata;
        let facts = [
            Some(joined(way.map(|id| id.map(|id| self.sector(id))), " → ")),
            shows_health.then(|| self.health(pack.health.saturating_sub(pack.wound), pack.health)),
            self.fact("airborne", pack.airborne),
            self.fact("landing", self.view.is_landing(pack)),
            self.fact("invisible", pack.is_invisible()),
            self.fact("stunned", pack.stunned > 0),
            self.fact("burning", pack.burn.is_some()),
            pack.escapes_in.map(|rounds| self.count("fact-escapes", rounds)),
        ];
        with_facts(self.pack(pack) + &self.headcount(pack), facts)
    }

    fn ally_facts(&self, ally: &Player) -> String {
        let facts = [
            ally.role.map(|role| self.title(Thing::Role, role)),
            (self.view.current != Wave::Break).then(|| self.sector(ally.sector)),
            self.fact("ghost", ally.is_ghost())
                .or(Some(format!("{}/{}", ally.health, ally.max_health))),
            self.fact("thinking", ally.asked && self.view.own.is_none()),
        ];
        with_facts(self.name(ally.seat), facts)
    }

    fn sector_facts(&self, sector: &Sector) -> String {
        let steps = self.you().map(|you| self.view.ground.distance(you.sector, sector.id));
        let switch = sector.switch.filter(|switch| switch.ready);
        let facts = [
            steps
                .map(|steps| self.count(if steps == 0 { "fact-here" } else { "fact-away" }, steps)),
            self.fact("post", sector.id == self.view.post),
            sector.trap.map(|trap| self.count("fact-trap", trap.charges)),
            self.fact("fire", sector.fire > 0),
            self.fact("muck", sector.muck > 0),
            self.fact("spawner", sector.spawner),
            self.fact("loot", sector.has_loot()),
            self.fact("door", sector.has_shut_door()),
            switch.map(|it| {
                format!("{}: {}", self.title(Thing::Switch, it.name), self.device(it.effect))
            }),
        ];
        with_facts(self.sector(sector.id), facts)
    }

    fn health(&self, left: u32, most: u32) -> String {
        self.say("fact-health", &[("n", left.into()), ("most", most.into())])
    }

    fn fact(&self, key: &str, holds: bool) -> Option<String> {
        holds.then(|| self.word(&format!("fact-{key}")))
    }
}

fn with_facts<const N: usize>(name: String, facts: [Option<String>; N]) -> String {
    match joined(facts, ", ").as_str() {
        "" => name,
        facts => format!("{name} ({facts})"),
    }
}

/// As many of the first entries as fit.
fn list(heading: &str, entries: Vec<String>, room: usize) -> Option<String> {
    let line = |shown: usize| {
        let end = if shown < entries.len() { MORE } else { "." };
        format!("{heading}: {}{end}", entries[..shown].join("; "))
    };
    (1..=entries.len()).rev().map(line).find(|line| length(line) <= room)
}
