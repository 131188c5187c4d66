//! What a player is being asked, or is doing.

use turnstone_games::dbd::{Health, Heartbeat, Job, Order, Role, View, You};

use super::terms::{heartbeat_key, order_key};
use super::wares::gear_name;
use super::{Narrator, length_limiter};
use crate::{Lang, Name};

const LONGEST: usize = 300;

/// At most 300 characters in all. Empty for anyone who is not in the trial.
pub fn question(view: &View, names: &[Name], lang: Lang) -> Vec<String> {
    let narrator = Narrator::for_text(view, names, lang, Narrator::FULL_NAME);
    let mut lines = narrator.you().map(|you| narrator.question(you)).unwrap_or_default();
    lines.retain(length_limiter(LONGEST));
    lines
}

impl Narrator<'_> {
    fn question(&self, you: &You) -> Vec<String> {
        if let Some(answer) = self.answer(you) {
            let facts = you.chase.as_ref().map(|chase| self.gap(chase));
            let lines = [facts, Some(format!("{answer}.")), Some(self.word("may-change"))];
            return lines.into_iter().flatten().collect();
        }
        if let Some(chase) = &you.chase {
            return vec![self.gap(chase)];
        }
        if let Some(check) = self.skill_check() {
            let hangs = self.view.card(you.seat).health == Health::Hooked;
            let head = if hangs { self.hope_of_rescue() } else { self.word("check-now") };
            return [head].into_iter().chain(self.wager_terms(check)).collect();
        }
        if let Some(plight) = self.survivor().and_then(|me| me.plight).filter(|_| you.asked) {
            return self.plight_terms(plight).to_vec();
        }
        if self.is_killer() && self.just_downed().is_some() {
            return vec![self.grip_note(), self.word("fall-question-killer")];
        }
        let prompt = match you.job {
            _ if you.choices.is_empty() => "hold-on",
            None => "what-now",
            // Someone with nothing to do takes cover, and that is no plan to carry on with.
            Some(Job { order: Order::Hide(_), .. })
                if you.asked && !self.is_current(&you.choices[0]) =>
            {
                "what-next"
            }
            Some(_) if you.asked && you.choices.iter().any(|it| self.is_current(it)) => "go-on",
            Some(_) if you.asked => "what-next",
            Some(_) => "goes-on",
        };
        let hindrance = self.is_watched(you).then(|| self.word("watched"));
        let left_behind = you.unaffordable.filter(|_| self.is_briefing());
        let left_behind =
            left_behind.map(|gear| self.count("unaffordable", &gear_name(gear, self.lang)));
        let lines = [
            left_behind,
            Some(self.activity_and_progress(you)),
            hindrance,
            Some(self.word(prompt)),
        ];
        lines.into_iter().flatten().collect()
    }

    /// Whether the player knows that the killer's presence has stopped their work.
    fn is_watched(&self, you: &You) -> bool {
        use Order::{Cleanse, Heal, Loot, Repair};
        let is_work = |job: Job| matches!(job.order, Repair(_) | Heal(_) | Cleanse(_) | Loot(_));
        you.job.is_some_and(|job| is_work(job) && job.zone == you.zone)
            && self.survivor().is_some_and(|me| me.heartbeat == Some(Heartbeat::Here))
    }

    pub fn answer(&self, you: &You) -> Option<String> {
        let choice = self.label(you.answer?);
        Some(self.say("answered", &[("choice", (&choice).into())]))
    }

    /// The job, or what keeps the player from having one.
    pub fn activity(&self, you: &You) -> String {
        match (&you.role, you.job) {
            (Role::Survivor(me), _) if me.health == Health::Hooked => self.word("doing-hang"),
            (Role::Survivor(me), _) if me.health == Health::Carried => {
                self.word(if me.wiggles { "doing-wiggle" } else { "doing-ride" })
            }
            (_, Some(job)) => self.job(you, job),
            (Role::Survivor(me), None) if me.health == Health::Downed => self.word("doing-bleed"),
            (_, None) => self.say("doing-nothing", &[("at", (&self.at(you.zone)).into())]),
        }
    }

    pub fn activity_and_progress(&self, you: &You) -> String {
        match self.progress(you) {
            Some(percent) => format!("{}: {percent}%.", self.activity(you)),
            None => format!("{}.", self.activity(you)),
        }
    }

    pub fn progress(&self, you: &You) -> Option<u8> {
        self.survivor().and_then(|me| me.wiggle).or(you.job.and_then(|job| job.progress))
    }

    fn job(&self, you: &You, job: Job) -> String {
        let key = match job.order {
            Order::Heal(patient) if patient == you.seat => "heal-self",
            Order::Crawl(zone) if zone == you.zone => "bleed",
            Order::Hide(_) if job.zone != you.zone => "go-hide",
            order => order_key(order),
        };
        let name = self.name(job.order.survivor().unwrap_or(you.seat));
        let (at, place) = (self.at(job.zone), self.place(job.zone));
        let args = [("at", (&at).into()), ("place", (&place).into()), ("name", name.into())];
        self.say(&format!("doing-{key}"), &args)
    }

    /// What the player feels and is under, the most pressing first.
    pub fn conditions(&self, you: &You) -> Vec<String> {
        let flag = |on: bool, key| on.then(|| self.word(key));
        let conditions = match &you.role {
            Role::Killer(me) => vec![
                me.grip.map(|seconds| self.count("grip", seconds)),
                flag(me.undetectable, "undetectable"),
                me.ammo.map(|(left, _)| self.count("hatchets", left)),
                (me.most_traps > 0).then(|| {
                    let laid = you.zones.iter().filter(|it| it.trap.is_some()).count();
                    self.say("snares-laid", &[("n", laid.into()), ("most", me.most_traps.into())])
                }),
            ],
            Role::Survivor(me) => vec![
                me.heartbeat.map(|level| self.word(heartbeat_key(level))),
                flag(me.warned, "warned"),
                flag(me.endurance, "endurance"),
                flag(me.hidden, "hidden"),
            ],
        };
        conditions.into_iter().flatten().collect()
    }
}
