//! What a break tells: what is coming, what it would cost, and what each task does.

use turnstone_games::Id;
use turnstone_games::bestiary::Rank;
use turnstone_games::raid::{Action, Event, Forecast, Lane, Tally, Task};

use super::terms::words_for;
use super::{Narrator, Thing, joined};
use crate::words::capitalised;

impl Narrator<'_> {
    /// The most needed first.
    pub(super) fn plan(&self, forecast: &Forecast) -> Vec<String> {
        let mut lines = self.coming(forecast);
        lines.extend(self.tasks(forecast));
        lines
            .extend((self.view.unseen > 0).then(|| self.count("outlook-unseen", self.view.unseen)));
        lines.extend(self.falls(|fall| fall.collapse));
        // New kinds are introduced with a break's first task, and not again after it.
        let has_begun = self.view.events.iter().any(|event| matches!(event, Event::Did { .. }));
        let is_due = !has_begun || self.view.recap.rounds > 0;
        let is_common = |kind: &&Id| self.view.config.creatures[*kind].rank == Rank::Common;
        let new_kinds = forecast.new_kinds.iter().filter(|kind| is_due && is_common(kind));
        lines.extend(new_kinds.map(|&kind| self.introduce("ask-new-kind", kind)));
        lines
    }

    /// The lanes, and then the outlook or the boss.
    pub(super) fn coming(&self, forecast: &Forecast) -> Vec<String> {
        let mut lines = vec![match &forecast.waves {
            Some(waves) => {
                let args = [("first", (*waves.start()).into()), ("last", (*waves.end()).into())];
                self.say("coming-waves", &args)
            }
            None => self.introduce("ask-boss", self.view.location().boss),
        }];
        lines.extend(forecast.lanes.iter().map(|lane| self.lane(lane)));
        lines.extend(self.outlook(forecast));
        lines
    }

    fn lane(&self, lane: &Lane) -> String {
        let kind = |&(kind, count): &(Id, u32)| {
            let creature = &self.view.config.creatures[&kind];
            if creature.rank != Rank::Common {
                return self.kind(kind);
            }
            let habits = [
                (creature.climbs, "habit-climbs"),
                (creature.reach > 0, "habit-ranged"),
                (creature.breaks_through(), "habit-smashes"),
                (creature.shielded, "habit-shielded"),
                (creature.bursts.is_some(), "habit-bursts"),
                (creature.lurks, "habit-lurks"),
                (creature.armour > 0, "habit-armoured"),
            ];
            let habits = habits.map(|(holds, key)| holds.then(|| self.word(key)));
            let health = Some(format!("♥{}", self.view.health_of(kind)));
            format!(
                "{} ×{count} ({})",
                self.kind(kind),
                joined([health].into_iter().chain(habits), ", ")
            )
        };
        format!("• {}: {}", self.sector(lane.entrance()), joined(lane.kinds.iter().map(kind), ", "))
    }

    fn outlook(&self, forecast: &Forecast) -> Option<String> {
        let outlook = forecast.outlook?;
        let args = [("loss", outlook.loss.into()), ("health", outlook.health.into())];
        let earlier = forecast.earlier_outlook.filter(|it| it.loss != outlook.loss);
        let parts = [
            Some(self.say("outlook", &args)),
            earlier.map(|it| self.count("outlook-was", it.loss)),
        ];
        let death = outlook.deadly.then(|| self.word("outlook-deadly"));
        Some(joined([Some(joined(parts, " ") + "."), death], " "))
    }

    /// One line on the kinds of task that the reader can choose.
    fn tasks(&self, forecast: &Forecast) -> Option<String> {
        let trap = forecast.trap;
        let effect = |action: &Action| {
            let Action::Task(task) = *action else { return None };
            Some(match task {
                Task::Barricade(_) => self.count("task-barricade", forecast.barricade),
                Task::Trap(_) => {
                    let args =
                        [("damage", trap.damage), ("targets", trap.targets), ("n", trap.charges)];
                    self.say("task-trap", &args.map(|(name, number)| (name, number.into())))
                }
                Task::Patch => self.count("task-patch", forecast.patch),
                Task::Fetch(sector) if self.has_chest(sector) => self.word("task-chest"),
                Task::Fetch(_) => self.word("task-barrel"),
                Task::Door(sector) => {
                    let artifacts = self.view.ground.get(sector)?.door?.artifacts;
                    let args = [("chance", forecast.pry_chance.into()), ("n", artifacts.into())];
                    self.say("task-door", &args)
                }
                Task::Clean if self.view.polluted => self.word("task-clean"),
                Task::Clean | Task::Post(_) => return None,
            })
        };
        let mut effects: Vec<_> =
            self.view.own.as_ref()?.choices.iter().filter_map(effect).collect();
        effects.dedup();
        (!effects.is_empty()).then(|| effects.join(" · "))
    }

    pub(super) fn has_chest(&self, sector: Id) -> bool {
        self.view.ground.get(sector).is_some_and(|sector| sector.has_full_chest())
    }

    /// A creature's name, and what it does. Above Easy a boss's text leaves out how to beat it.
    pub(super) fn introduce(&self, key: &str, kind: Id) -> String {
        let menace = words_for("menace", kind, self.lang).filter(|_| !self.view.shows_answers());
        let text = menace.or_else(|| words_for("abilities", kind, self.lang));
        joined([Some(self.fill(key, "kind", &self.title(Thing::Creature, kind))), text], " ")
    }

    /// What decided the last stretch.
    pub(super) fn tally(&self, tally: &Tally) -> Option<String> {
        let deeds = [
            ("absorbed", tally.absorbed),
            ("built", tally.built_kills),
            ("fire", tally.fire_kills),
        ];
        let deeds = deeds.map(|(key, n)| (n > 0).then(|| self.count(&format!("tally-{key}"), n)));
        let worst = tally.worst().map(|(kind, n)| {
            self.say("tally-worst", &[("kind", (&self.kind(kind)).into()), ("n", n.into())])
        });
        let facts = joined(deeds.into_iter().chain([worst]), ", ");
        (!facts.is_empty()).then(|| capitalised(&facts) + ".")
    }
}
