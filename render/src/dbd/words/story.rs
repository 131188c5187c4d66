//! The round's story: the few events that matter most, in the order in which they happened.

use std::cmp::Reverse;

use turnstone_games::Seat;
use turnstone_games::dbd::{
    Death, Event, Health, Heartbeat, KILLER, Noticed, Perk, SoundKind, Verdict, View, ZoneId,
};

use super::terms::{heartbeat_key, sound_key};
use super::{CATALOG, Narrator, capitalised, item_name, length, length_limiter, perk_name};
use crate::{Lang, Name};

pub(super) const LONGEST: usize = 400;
const MOST_SENTENCES: usize = 5;
const MOST_LINES: usize = 3;
const QUIET_ROUNDS: u32 = 3;

/// One to three lines, of at most 400 characters in all.
pub fn story(view: &View, names: &[Name], lang: Lang) -> Vec<String> {
    let narrator = Narrator::for_text(view, names, lang, Narrator::FULL_NAME);
    if view.result.is_some() {
        return narrator.ending();
    }
    let asides = [narrator.latest_sum(), narrator.calls().or_else(|| narrator.recap())];
    let asides = Vec::from_iter(asides.into_iter().flatten());
    let room = LONGEST.saturating_sub(asides.iter().map(|line| length(line) + 1).sum());
    let mut sentences = if narrator.is_briefing() {
        narrator.briefing().to_vec()
    } else {
        narrator.sentences(room)
    };
    if sentences.is_empty() {
        sentences.push(narrator.lull());
    }
    let lines = MOST_LINES - asides.len();
    // From the end, so that the briefing's title keeps a line to itself.
    let lines = sentences.rchunks(sentences.len().div_ceil(lines)).rev();
    lines.map(|line| line.join(" ")).chain(asides).collect()
}

impl Narrator<'_> {
    pub fn is_briefing(&self) -> bool {
        self.view.round == 1 && self.you().is_some()
    }

    /// The role, and two lines of instructions.
    pub fn briefing(&self) -> [String; 3] {
        let line = |key| self.count(&self.sided(key), self.view.generators_needed);
        match self.view.killer.filter(|_| self.is_killer()) {
            Some(killer) => [
                format!("{}: {}", line("you-are"), self.killer_title()),
                line("goal"),
                self.word(&format!("means-{}", killer.kind.key())),
            ],
            None => [line("you-are"), line("goal"), self.word("means-survivor")],
        }
    }

    pub fn verdict(&self, verdict: Verdict) -> String {
        self.word(match verdict {
            Verdict::KillerWins => "killer-wins",
            Verdict::SurvivorsWin => "survivors-win",
            Verdict::Draw => "nobody-wins",
        })
    }

    /// How many got out.
    pub fn toll(&self) -> String {
        let escaped = self.view.survivors.iter().filter(|card| card.health == Health::Escaped);
        self.count("toll", escaped.count())
    }

    /// The public's events go back further than its news does.
    pub fn is_news(&self, noticed: &Noticed) -> bool {
        self.you().is_some() || noticed.round + 1 >= self.view.round
    }

    /// The last round of a chase as a sum, which is hard to read among sentences.
    fn latest_sum(&self) -> Option<String> {
        let news = || self.view.events.iter().rev().filter(|noticed| self.is_news(noticed));
        let burst = news().find(|it| it.event == Event::PerkFired(Perk::SprintBurst));
        news().find_map(|noticed| match noticed.event {
            Event::Exchanged(exchange) => {
                Some(self.exchange_sum(exchange, burst.is_some_and(|it| it.round == noticed.round)))
            }
            _ => None,
        })
    }

    fn lull(&self) -> String {
        match self.view.round {
            1 => self.word("opening"),
            _ if self.you().is_none() => self.word("no-news"),
            round => self.word(&format!("quiet-{}", round % QUIET_ROUNDS)),
        }
    }

    fn sentences(&self, room: usize) -> Vec<String> {
        let news = self.view.events.iter().filter(|noticed| self.is_news(noticed));
        let mut events: Vec<Event> = news.map(|noticed| noticed.event).collect();
        // Sprint Burst fires at nearly every run, so only a chase's sum names it.
        events.retain(|&event| event != Event::PerkFired(Perk::SprintBurst));
        let is_outdated = |at: usize| {
            events[at + 1..].iter().any(|&later| outdates(later, events[at]))
                || events.iter().any(|&other| explains(other, events[at]))
        };
        let mut current: Vec<usize> = (0..events.len()).filter(|&at| !is_outdated(at)).collect();
        current.sort_by_key(|&at| Reverse((self.weight(events[at]), at)));

        let mut has_room = length_limiter(room);
        let told = current.into_iter().map(|at| (at, self.sentence(events[at])));
        let mut kept: Vec<_> =
            told.filter(|(_, text)| has_room(text)).take(MOST_SENTENCES).collect();
        kept.sort();
        kept.into_iter().map(|(_, text)| text).collect()
    }

    fn weight(&self, event: Event) -> u8 {
        use Event::*;
        match event {
            _ if patient(event).is_some_and(|seat| self.view.seat == Some(seat)) => 9,
            Injured(_)
            | Downed(_)
            | Hooked { .. }
            | Unhooked(_)
            | Lifted(_)
            | WiggledFree(_)
            | Died(..)
                if self.is_killer() =>
            {
                9
            }
            CollapseBegan | GatesPowered | KillerEntered | Died(..) => 8,
            Exchanged(_) | Trapped(..) => 9,
            ChaseLost(seat) | ChaseGivenUp(seat)
                if self.is_killer() || self.view.seat == Some(seat) =>
            {
                7
            }
            ChaseBegan { .. } => 7,
            Chased(_) | ChaseLost(_) | ChaseGivenUp(_) => 4,
            GateOpened(_) | HatchOpened | HatchClosed | Escaped(_) | Hooked { .. } => 6,
            // What undoes a fall weighs as much as the fall, or the story could stop halfway.
            Downed(_)
            | Lifted(_)
            | WiggledFree(_)
            | Unhooked(_)
            | BrokeFree(_)
            | Rescued { .. } => 6,
            GeneratorDone(_) | Struggling(_) => 5,
            Endured | Found(_) | Overlooked | SkillCheck { .. } | Slipped | TrapDisarmed(_) => 5,
            EasedOff | TrapLaid(_) | Restocked => 3,
            Injured(_) | PickedUp(_) | Looted(_) | Blocked(_) | PerkEnded(_) => 4,
            PatientGone(_) => 4,
            Heard(..) | Spotted(..) | Heartbeat(_) | Cleansed { .. } | GeneratorFound(_) => 3,
            Healed(_) | Sabotaged(_) | Kicked(_) | PalletBroken(_) => 2,
            PerkFired(_) | ItemUsedUp(_) | Searched(_) => 1,
        }
    }

    /// For the public picture, which names no place.
    pub fn placeless(&self, event: Event) -> String {
        match event {
            Event::GeneratorDone(_) => self.word("some-generator-done"),
            Event::GateOpened(_) => self.word("some-gate-opened"),
            _ => self.sentence(event),
        }
    }

    pub fn sentence(&self, event: Event) -> String {
        let naming = |key: &str, name: String| self.say(key, &[("name", (&name).into())]);
        match event {
            Event::KillerEntered if self.is_killer() => self.word("entered-you"),
            Event::KillerEntered if self.view.looks[KILLER.index()].is_ai => {
                self.about("entered", KILLER)
            }
            Event::KillerEntered => {
                naming("entered", format!("{} ({})", self.name(KILLER), self.killer_title()))
            }
            Event::GeneratorDone(zone) => self.happened("generator-done", zone),
            Event::GatesPowered => self.word("gates-powered"),
            Event::GateOpened(zone) => self.happened("gate-opened", zone),
            Event::HatchOpened => self.word("hatch-opened"),
            Event::HatchClosed => self.word("hatch-closed"),
            Event::CollapseBegan => self.word("collapse-began"),
            Event::Injured(seat) => self.suffered("injured", seat),
            Event::Downed(seat) => self.suffered("downed", seat),
            Event::PickedUp(seat) => self.suffered("picked-up", seat),
            Event::WiggledFree(seat) => self.about("wiggled-free", seat),
            Event::Hooked { survivor, stage: ..=1 } => self.suffered("hooked", survivor),
            Event::Hooked { survivor, .. } => self.suffered("hooked-again", survivor),
            Event::Struggling(seat) => self.about("struggling", seat),
            Event::Unhooked(seat) => self.about("unhooked", seat),
            Event::Lifted(seat) => self.about("lifted", seat),
            Event::Healed(seat) => self.about("healed", seat),
            Event::Died(seat, Death::Sacrificed) => self.about("sacrificed", seat),
            Event::Died(seat, Death::BledOut) => self.about("bled-out", seat),
            Event::Died(seat, Death::Collapse | Death::Forsaken) => self.about("lost", seat),
            Event::Escaped(seat) => self.about("escaped", seat),
            Event::ChaseBegan { survivor, zone } => self.met("chase-began", survivor, zone),
            Event::Exchanged(exchange) => self.exchange_moves(exchange),
            Event::Chased(seat) => self.about("chased", seat),
            Event::BrokeFree(seat) => self.about("broke-free", seat),
            Event::EasedOff => self.word("eased-off"),
            Event::Slipped => self.word("slipped"),
            Event::TrapLaid(zone) => self.happened("trap-laid", zone),
            Event::Trapped(seat, zone) => self.met("trapped", seat, zone),
            Event::TrapDisarmed(zone) => self.happened("trap-disarmed", zone),
            Event::Restocked => self.word("restocked"),
            Event::Endured => self.word("endured"),
            Event::PalletBroken(zone) => self.happened("pallet-broken", zone),
            Event::ChaseLost(seat) => self.about("got-away", seat),
            Event::ChaseGivenUp(_) if self.is_killer() => self.word("gave-up-killer"),
            Event::ChaseGivenUp(seat) => self.about("gave-up", seat),
            Event::Heard(kind, zone) => self.happened(&format!("heard-{}", sound_key(kind)), zone),
            Event::Heartbeat(level) => self.heartbeat(level),
            Event::Spotted(seat, zone) => self.met("spotted", seat, zone),
            Event::Overlooked => self.word("overlooked"),
            Event::PatientGone(seat) => naming("patient-gone", self.name(seat).to_owned()),
            Event::Searched(zone) => self.happened("searched", zone),
            Event::Found(seat) => self.about("found", seat),
            Event::Kicked(zone) => self.happened("kicked", zone),
            Event::GeneratorFound(zone) => self.happened("generator-found", zone),
            Event::Blocked(zone) => self.happened("blocked", zone),
            Event::SkillCheck { passed: true } => self.word("check-passed"),
            Event::SkillCheck { passed: false } => self.word("check-missed"),
            Event::Rescued { by, survivor } if self.view.seat == Some(survivor) => {
                naming("rescued-by", self.name(by).to_owned())
            }
            Event::Rescued { survivor, .. } => naming("rescued", self.name(survivor).to_owned()),
            Event::Looted(item) => naming("looted", item_name(item, self.lang).to_lowercase()),
            Event::ItemUsedUp(item) => naming("used-up", item_name(item, self.lang)),
            Event::Cleansed { zone, hex: true } => self.happened("cleansed-hex", zone),
            Event::Cleansed { zone, hex: false } => self.happened("cleansed", zone),
            Event::Sabotaged(zone) => self.happened("sabotaged", zone),
            Event::PerkFired(perk) => {
                let name = perk_name(perk, self.lang);
                let own = CATALOG.find(
                    self.lang,
                    &format!("fired-{}", perk.key()),
                    &[("name", (&name).into())],
                );
                own.unwrap_or_else(|| naming("perk-fired", name))
            }
            Event::PerkEnded(perk) => naming("perk-ended", perk_name(perk, self.lang)),
        }
    }

    fn heartbeat(&self, level: Heartbeat) -> String {
        self.word(&format!("heard-{}", heartbeat_key(level)))
    }

    /// In the second person, if it is about the viewer.
    pub fn about(&self, key: &str, seat: Seat) -> String {
        if self.view.seat == Some(seat) {
            self.word(&format!("{key}-you"))
        } else {
            self.say(key, &[("name", self.name(seat).into())])
        }
    }

    /// The killer is told it as their own doing.
    fn suffered(&self, key: &str, seat: Seat) -> String {
        if self.is_killer() { self.about(&self.sided(key), seat) } else { self.about(key, seat) }
    }

    fn happened(&self, key: &str, zone: ZoneId) -> String {
        capitalised(&self.say(key, &[("at", (&self.at(zone)).into())]))
    }

    fn met(&self, key: &str, seat: Seat, zone: ZoneId) -> String {
        self.say(
            &self.sided(key),
            &[("name", self.name(seat).into()), ("at", (&self.at(zone)).into())],
        )
    }
}

/// The survivor whose state an event changes.
pub(super) fn patient(event: Event) -> Option<Seat> {
    use Event::*;
    match event {
        Injured(seat) | Downed(seat) | PickedUp(seat) | WiggledFree(seat) | Struggling(seat) => {
            Some(seat)
        }
        Unhooked(seat) | Lifted(seat) | Healed(seat) | Died(seat, _) | Escaped(seat) => Some(seat),
        Hooked { survivor, .. } | Rescued { survivor, .. } | BrokeFree(survivor) => Some(survivor),
        _ => None,
    }
}

/// Whether `effect` is only the noise that `cause` made.
fn explains(cause: Event, effect: Event) -> bool {
    use Event::*;
    match (cause, effect) {
        (GateOpened(zone), Heard(SoundKind::Gate, heard)) => zone == heard,
        (Cleansed { zone, .. }, Heard(SoundKind::Totem, heard)) => zone == heard,
        (ChaseBegan { survivor, .. }, Chased(seat)) | (Trapped(survivor, _), Injured(seat)) => {
            survivor == seat
        }
        (Rescued { .. }, Heard(SoundKind::Rescue, _)) | (ChaseBegan { .. }, Heartbeat(_)) => true,
        _ => false,
    }
}

/// Whether `later` leaves no need to tell `earlier`.
fn outdates(later: Event, earlier: Event) -> bool {
    use Event::*;
    match (later, earlier) {
        (Spotted(one, _), Spotted(other, _)) => one == other,
        (Heard(SoundKind::Groans, _), Heard(SoundKind::Groans, _)) => true,
        (Heartbeat(_), Heartbeat(_)) | (Searched(_), Searched(_)) => true,
        (Exchanged(_), Exchanged(_)) | (GeneratorDone(_), SkillCheck { passed: true }) => true,
        (Rescued { survivor, .. }, Unhooked(seat)) => survivor == seat,
        (Downed(one) | ChaseLost(one) | ChaseGivenUp(one), Chased(other)) => one == other,
        (_, Downed(_) | Hooked { .. } | Unhooked(_) | Rescued { .. } | Lifted(_)) => {
            later == earlier
        }
        _ => later == earlier || patient(later).is_some_and(|seat| patient(earlier) == Some(seat)),
    }
}
