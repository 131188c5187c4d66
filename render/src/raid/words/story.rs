//! What happened since the viewer last answered.

use std::cmp::Reverse;

use turnstone_games::raid::{Alert, Blow, Event, Favour, Find, Item, Task, View, Wave};
use turnstone_games::{Id, Seat};

use super::gear::boost_facts;
use super::terms::{bonus_name, item_name};
use super::{Narrator, Thing, joined};
use crate::words::{length, length_limiter, shortened};
use crate::{Lang, Name};

const LONGEST: usize = 370;
const LONGEST_LINE: usize = 120;
const MOST_LINES: usize = 6;

/// At most 6 lines and 370 characters, and none if there is no news. When the raid is over,
/// what it brought and a line for each player, in at most 900. The caller tells the verdict.
pub fn story(view: &View, names: &[Name], lang: Lang) -> Vec<String> {
    let narrator = Narrator::new(view, names, lang);
    match view.verdict {
        Some(verdict) => narrator.ending(verdict),
        None if view.intro => Vec::new(),
        None => narrator.news(),
    }
}

impl Narrator<'_> {
    fn news(&self) -> Vec<String> {
        let is_summed_up = self.view.current == Wave::Break && self.view.recap.rounds > 0;
        let tally = self.tally(&self.view.tally).filter(|_| is_summed_up);
        let tally = tally.map(|line| shortened(&line, LONGEST_LINE));
        let recap: Vec<_> = [self.recap(), tally].into_iter().flatten().collect();
        let is_boarding = self.alerts().iter().any(|&(alert, _)| alert == Alert::Train);
        let is_in_question = |event| is_boarding && matches!(event, Event::TrainCame(_));
        let mut told: Vec<(usize, u8, String)> = Vec::new();
        for (when, &event) in self.view.events.iter().enumerate().rev() {
            let sentence = self.sentence(event).filter(|_| !is_in_question(event));
            let Some(sentence) = sentence.map(|it| shortened(&it, LONGEST_LINE)) else { continue };
            if told.iter().all(|(.., later)| *later != sentence) {
                told.push((when, self.weight(event), sentence));
            }
        }
        told.sort_by_key(|&(_, weight, _)| Reverse(weight));
        let mut fits =
            length_limiter(LONGEST.saturating_sub(recap.iter().map(|line| length(line) + 1).sum()));
        told.retain(|(.., sentence)| fits(sentence));
        told.truncate(MOST_LINES - recap.len());
        told.sort_by_key(|&(when, ..)| when);
        recap.into_iter().chain(told.into_iter().map(|(.., sentence)| sentence)).collect()
    }

    fn recap(&self) -> Option<String> {
        let view = self.view;
        // Only the last round's blows are known, so they cannot sum up a longer stretch.
        let (mut kills, mut dealt, mut taken) = (0_u64, 0_u64, 0_u64);
        let counts = |seat| view.recap.rounds == 1 && (view.own.is_none() || self.is_you(seat));
        for &blow in &view.blows {
            match blow {
                Blow::Dealt { by, damage, kills: dead, .. } if counts(by) => {
                    kills += u64::from(dead);
                    dealt += u64::from(damage);
                }
                Blow::Taken { by, damage } if counts(by) => taken += u64::from(damage),
                _ => {}
            }
        }
        if let Some(own) = &view.own {
            (kills, taken) = (own.kills.into(), own.damage_taken.into());
        }
        // Rounds against a boss may bring no kill, and would seem to have brought nothing.
        let boss = view.packs.iter().find(|pack| pack.kind == view.config.locations[0].boss);
        let boss = boss.filter(|boss| view.recap.rounds > 1 && boss.health_left() < boss.health);
        let boss_left = boss.map_or(0, |boss| {
            (u64::from(boss.health_left()) * 100).div_ceil(u64::from(boss.health.max(1)))
        });
        let dealt = if kills == 0 { dealt } else { 0 };
        let facts =
            [("kills", kills), ("dealt", dealt), ("taken", taken), ("boss-left", boss_left)];
        let facts = facts.map(|(key, n)| (n > 0).then(|| self.count(key, n)));
        let facts = joined(facts, ", ");
        let time = match (view.recap.waves, view.recap.rounds) {
            (_, 0) => return None,
            (0, 1) if facts.is_empty() => return None,
            (0, 1) => self.word("last-round"),
            (0, rounds) => self.count("rounds-pass", rounds),
            (waves, _) => self.count("waves-pass", waves),
        };
        Some(if facts.is_empty() { format!("{time}.") } else { format!("{time}: {facts}.") })
    }

    /// `None` for what is not worth a line. Events that belong together each give the same
    /// sentence, which is then told once.
    fn sentence(&self, event: Event) -> Option<String> {
        let view = self.view;
        let plain = |key: &str| self.word(&format!("event-{key}"));
        let of = |key: &str, what: String| self.fill(&format!("event-{key}"), "what", &what);
        let by = |seat, key: &str, what: String| {
            self.about(seat, &format!("event-{key}"), &[("what", (&what).into())])
        };
        let did = |seat, key: &str| by(seat, key, String::new());
        let both = |key: &str, kind, variable, text: String| {
            let args = [("what", &self.kind(kind)), (variable, &text)];
            self.say(&format!("event-{key}"), &args.map(|(name, text)| (name, text.into())))
        };
        let sectors =
            |pick: fn(&Event) -> Option<Id>| self.sectors(view.events.iter().filter_map(pick));
        let has_ridden = || view.events.iter().any(|it| matches!(it, Event::TrainLeft { .. }));
        let is_for_reader = |seat| view.own.is_none() || self.is_you(seat);
        // Small things are news only while the board still shows what they did.
        let is_fresh = view.recap.rounds <= 1;
        let was_hurt = view.own.as_ref().is_some_and(|own| own.damage_taken > 0);
        Some(match event {
            Event::BonusWave(bonus) => of("bonus", bonus_name(bonus, self.lang)),
            Event::BigWave => plain("big-wave"),
            Event::BossCame(kind) => of("boss", self.kind(kind)),
            Event::Slain { kind, by: seat } => by(seat, "slain", self.kind(kind)),
            Event::Opened(_) if has_ridden() => return None,
            Event::Opened(_) => of(
                "opened",
                sectors(|it| if let Event::Opened(id) = *it { Some(id) } else { None }),
            ),
            Event::Closed(_) => of(
                "closed",
                sectors(|it| if let Event::Closed(id) = *it { Some(id) } else { None }),
            ),
            Event::TrainCame(_) if !view.current.is_train() => return None,
            Event::TrainCame(_) => plain("train-came"),
            Event::TrainLeft { to } => of("train-left", self.sector(self.area(to))),
            Event::MissedTrain(seat) => did(seat, "missed-train"),
            Event::Glow => plain("glow"),
            Event::Frenzy if view.frenzy == 0 => return None,
            Event::Frenzy => plain("frenzy"),
            Event::Ambush { kind, sector } => both("ambush", kind, "sector", self.sector(sector)),
            Event::Special { .. } | Event::Exploded { .. } if !is_fresh && !was_hurt => {
                return None;
            }
            Event::Special { kind, name } => {
                both("special", kind, "special", self.title(Thing::Special, name))
            }
            Event::Interrupted { kind, name } => {
                both("interrupted", kind, "special", self.title(Thing::Special, name))
            }
            Event::Exploded { kind, sector } => {
                both("exploded", kind, "sector", self.sector(sector))
            }
            Event::Stolen { from, item } => by(from, "stolen", item_name(item, self.lang)),
            Event::Escaped(kind) => of("escaped", self.kind(kind)),
            Event::Used { seat, item }
                if is_fresh && !self.is_you(seat) && item != Item::Crowbar =>
            {
                did(seat, item.name())
            }
            Event::Found { seat, find: Find::Artifact(id) } => self.artifact(seat, id),
            Event::Found { seat, .. } if is_for_reader(seat) => by(seat, "found", self.finds(seat)),
            Event::Used { .. } | Event::Found { .. } | Event::Picked { .. } => return None,
            Event::Pried { seat, opened, .. } => {
                did(seat, if opened { "pried" } else { "not-pried" })
            }
            Event::Pressed { seat, switch } => {
                by(seat, "pressed", self.title(Thing::Switch, switch))
            }
            Event::Restocked(id) if !view.ground.get(id)?.has_loot() => return None,
            Event::Restocked(id) => of("restocked", self.sector(id)),
            Event::Did { seat, .. } if self.is_you(seat) && view.recap.rounds > 0 => return None,
            Event::Did { seat, task } => match task {
                Task::Barricade(id) => by(seat, "barricade", self.sector(id)),
                Task::Trap(id) => by(seat, "trap", self.sector(id)),
                Task::Post(id) => by(seat, "post", self.sector(id)),
                Task::Patch => did(seat, "patch"),
                Task::Clean => did(seat, "clean"),
                Task::Fetch(_) | Task::Door(_) if self.is_you(seat) => return None,
                Task::Fetch(id) => by(seat, "fetch", self.sector(id)),
                Task::Door(_) => return None,
            },
            Event::UsedAbility { seat, .. } if !is_fresh && !self.is_you(seat) => return None,
            Event::UsedAbility { seat, ability } => {
                by(seat, "ability", self.title(Thing::Ability, ability))
            }
            Event::BrokeThrough { kind, sector } => {
                both("broke-through", kind, "sector", self.sector(sector))
            }
            Event::Defied(seat) => did(seat, "defied"),
            Event::Cleaned => plain("cleaned"),
            Event::Respawned(seat) => did(seat, "respawned"),
            Event::BecameGhost(seat) => did(seat, "ghost"),
            Event::Revived(seat) => did(seat, "revived"),
            Event::Favour { favour, buyer } => {
                let what = if favour == Favour::Revive { "revival" } else { "life" };
                match buyer {
                    Some(seat) => did(seat, &format!("bought-{what}")),
                    None => plain(&format!("granted-{what}")),
                }
            }
            Event::Left(seat) => did(seat, "left"),
        })
    }

    /// Only its owner needs to know what it does.
    fn artifact(&self, seat: Seat, id: Id) -> String {
        let mut what = self.title(Thing::Artifact, id);
        if let Some(artifact) = self.view.config.artifacts.get(&id).filter(|_| self.is_you(seat)) {
            what += &format!(" ({})", boost_facts(&self.view.grown(&artifact.boosts), self.lang));
        }
        self.about(seat, "event-artifact", &[("what", (&what).into())])
    }

    /// All that a player has found but artifacts, with like things added up.
    fn finds(&self, finder: Seat) -> String {
        let (mut money, mut crystals) = (0_u64, 0_u64);
        let mut things: Vec<(String, u32)> = Vec::new();
        let mut add = |name| match things.iter_mut().find(|(known, _)| *known == name) {
            Some((_, count)) => *count += 1,
            None => things.push((name, 1)),
        };
        for &event in &self.view.events {
            match event {
                Event::Found { seat, find } if seat == finder => match find {
                    Find::Money(amount) => money += u64::from(amount),
                    Find::Crystals(count) => crystals += u64::from(count),
                    Find::Item(item) => add(item_name(item, self.lang)),
                    Find::Weapon(id) => add(self.title(Thing::Weapon, id)),
                    Find::Artifact(_) => {}
                },
                _ => {}
            }
        }
        let things = things.into_iter().map(|(name, n)| match n {
            1 => Some(name),
            _ => Some(format!("{name} ×{n}")),
        });
        let pay = [("money", money), ("crystals", crystals)];
        joined(things.chain(pay.map(|(key, n)| (n > 0).then(|| self.count(key, n)))), ", ")
    }

    fn weight(&self, event: Event) -> u8 {
        use Event::*;
        match event {
            Respawned(_) | BecameGhost(_) | Revived(_) | MissedTrain(_) | Left(_) => 6,
            BossCame(_) | Slain { .. } | Favour { .. } | Frenzy | Defied(_) => 5,
            Opened(_) | Closed(_) | TrainCame(_) | TrainLeft { .. } => 5,
            Found { seat, .. } | Pried { seat, .. } | Stolen { from: seat, .. }
                if self.is_you(seat) =>
            {
                4
            }
            BonusWave(_) | BigWave | Cleaned | Interrupted { .. } | BrokeThrough { .. } => 4,
            Did { .. } | UsedAbility { .. } => 2,
            Found { find: Find::Artifact(_), .. } | Pried { opened: true, .. } => 3,
            Ambush { .. } | Escaped(_) | Glow | Pressed { .. } | Stolen { .. } => 3,
            Special { .. } | Exploded { .. } | Restocked(_) => 2,
            Found { .. } | Pried { .. } => 1,
            Used { .. } | Picked { .. } => 0,
        }
    }
}
