//! What a player is being asked, or is doing.

use std::cmp::Reverse;

use turnstone_games::dbd::{
    Action, Attack, ChaseView, Choice, Dial, Forecast, Health, Heartbeat, Job, Order, Role, View,
    You,
};

use super::terms::{attack_key, attack_name, heartbeat_key, order_key, tactic_name};
use super::{Narrator, length, length_limiter};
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
            let facts = facts.or_else(|| self.dial().map(|dial| self.dial_facts(dial)));
            let lines = [facts, Some(format!("{answer}.")), Some(self.word("may-change"))];
            return lines.into_iter().flatten().collect();
        }
        if let Some(chase) = &you.chase {
            if !self.is_killer() {
                return self.evasions(you, chase);
            }
            let prospects = Attack::ALL.map(|attack| self.prospect_of_attack(chase, attack));
            return [self.gap(chase)].into_iter().chain(prospects).collect();
        }
        if let Some(dial) = self.dial() {
            return vec![self.dial_facts(dial), self.word("dial-question"), self.dial_stakes()];
        }
        let prompt = match you.job {
            _ if you.choices.is_empty() => "hold-on",
            None => "what-now",
            Some(_) if you.asked && you.choices.iter().any(|it| self.is_current(it)) => "go-on",
            Some(_) if you.asked => "what-next",
            Some(_) => "goes-on",
        };
        let hindrance = self.is_watched(you).then(|| self.word("watched"));
        let lines = [Some(self.activity_and_progress(you)), hindrance, Some(self.word(prompt))];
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
        let choice = Choice { action: you.answer?, zone: None, metres: 0, seconds: 0 };
        Some(self.say("answered", &[("choice", (&self.choice(&choice)).into())]))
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

    pub(super) fn activity_and_progress(&self, you: &You) -> String {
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

    pub(super) fn gap(&self, chase: &ChaseView) -> String {
        let args = [("gap", chase.gap.into()), ("escape", chase.escape_gap.into())];
        self.say(&self.sided("gap"), &args)
    }

    fn evasions(&self, you: &You, chase: &ChaseView) -> Vec<String> {
        if chase.forecast.iter().all(|row| row.gaps == [0; 3]) {
            let leads_out =
                |it: &Choice| matches!(it.action, Action::Evade(tactic, None) if tactic.runs());
            let key = if you.choices.iter().any(leads_out) { "only-way-out" } else { "cornered" };
            return vec![self.gap(chase), self.word(key)];
        }
        let lines = |cases| -> Vec<_> {
            let head = format!("{} {}", self.gap(chase), self.word("gaps-after"));
            let rows = chase.forecast.iter().map(|row| self.prospect_of_tactic(row, cases));
            [head].into_iter().chain(rows).collect()
        };
        // With many tactics, there is room only for each one's best case.
        Some(lines(2)).filter(|all| length(&all.join("\n")) <= LONGEST).unwrap_or_else(|| lines(1))
    }

    fn prospect_of_tactic(&self, row: &Forecast, cases: usize) -> String {
        let mut safe: Vec<_> =
            Attack::ALL.into_iter().zip(row.gaps).filter(|it| it.1 > 0).collect();
        safe.sort_by_key(|&(_, gap)| Reverse(gap));
        let beaten = safe.into_iter().take(cases);
        let beaten =
            beaten.map(|(attack, gap)| self.count(&format!("beaten-{}", attack_key(attack)), gap));
        self.prospect(
            "tactic",
            &tactic_name(row.tactic, self.lang),
            &Vec::from_iter(beaten).join(", "),
        )
    }

    fn prospect_of_attack(&self, chase: &ChaseView, attack: Attack) -> String {
        let hit = chase.forecast.iter().filter(|row| row.gaps[attack as usize] == 0);
        let mut list = Vec::from_iter(hit.map(|row| tactic_name(row.tactic, self.lang))).join(", ");
        if let Some(last) = list.rfind(", ") {
            list.replace_range(last..=last, &format!(" {}", self.word("or")));
        }
        self.prospect("attack", &attack_name(attack, self.lang), &list)
    }

    fn prospect(&self, kind: &str, name: &str, list: &str) -> String {
        let key = format!("{kind}-{}", if list.is_empty() { "fails" } else { "beats" });
        self.say(&key, &[("name", name.into()), ("list", list.into())])
    }

    pub fn dial(&self) -> Option<Dial> {
        self.survivor()?.skill_check
    }

    pub(super) fn dial_facts(&self, dial: Dial) -> String {
        let args = [
            ("last", (Dial::MARKS - 1).into()),
            ("needle", dial.needle.into()),
            ("step", dial.step.into()),
            ("from", dial.arc.into()),
            ("to", ((dial.arc + Dial::ARC - 1) % Dial::MARKS).into()),
        ];
        self.say("dial", &args)
    }

    pub fn dial_stakes(&self) -> String {
        let hangs = self.survivor().is_some_and(|me| me.health == Health::Hooked);
        self.word(if hangs { "miss-kills" } else { "miss-blasts" })
    }
}
