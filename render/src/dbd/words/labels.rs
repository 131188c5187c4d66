//! What buttons say.

use turnstone_games::Seat;
use turnstone_games::dbd::{
    Action, Attack, Choice, Order, SURVIVORS, Signal, Tactic, Toggle, View, Wager, ZoneId,
};

use super::chase::stars;
use super::terms::{attack_name, order_key, signal_key, tactic_name};
use super::{Narrator, length, say, shortened};
use crate::words::joined;
use crate::{Lang, Name};

const LONGEST: usize = 28;
/// Marks the order that the player is carrying out already.
const CURRENT: &str = "▶ ";

/// Such as "🔧 Mill: repair · 16 m". At most 28 characters, and unlike any other of its view.
pub fn choice_label(choice: &Choice, view: &View, names: &[Name], lang: Lang) -> String {
    let narrator = Narrator::for_text(view, names, lang, Narrator::FULL_NAME);
    let mark = if narrator.is_current(choice) { CURRENT } else { "" };
    let words =
        narrator.label_within(choice.action, choice.metres, LONGEST.saturating_sub(length(mark)));
    let decorated = format!("{mark}{} {words}", emoji(choice.action));
    if length(&decorated) <= LONGEST { decorated } else { format!("{mark}{words}") }
}

/// For a match's log, from the view of whoever chose it: "Round 3 · Killer · Mill: search".
pub fn move_label(action: Action, view: &View, names: &[Name], lang: Lang) -> String {
    let narrator = Narrator::for_text(view, names, lang, Narrator::FULL_NAME);
    let role = narrator.is_killer().then(|| narrator.word("role-killer"));
    let choice = narrator.label(action);
    joined([Some(narrator.count("round", view.round)), role, Some(choice)], " · ")
}

/// At most 16 characters.
pub fn signal_label(signal: Signal, lang: Lang) -> String {
    format!("{} {}", emoji(Action::Signal(signal)), say(lang, signal_key(signal), &[]))
}

/// The state that a toggle is in now, in at most 20 characters.
pub fn toggle_label(toggle: Toggle, on: bool, lang: Lang) -> String {
    format!("{} {}", emoji(Action::Set(toggle, on)), say(lang, toggle_key(toggle, on), &[]))
}

/// The place or person that a label starts with.
struct Subject {
    name: String,
    /// Tells it from others that are called the same, or would be once cut.
    number: u8,
    is_ambiguous: bool,
}

impl Subject {
    fn followed_by(&self, rest: &str, longest: usize) -> String {
        let room = longest.saturating_sub(length(rest));
        if length(&self.name) <= room && !self.is_ambiguous {
            return format!("{}{rest}", self.name);
        }
        let tag = format!(" #{}", self.number);
        format!("{}{tag}{rest}", shortened(&self.name, room.saturating_sub(tag.len())))
    }
}

impl Narrator<'_> {
    pub(super) fn is_current(&self, choice: &Choice) -> bool {
        let job = self.you().and_then(|you| you.job);
        job.is_some_and(|job| choice.action == Action::Order(job.order))
    }

    /// A button's words, without its emoji or the length of the way.
    pub fn label(&self, action: Action) -> String {
        self.label_within(action, 0, LONGEST)
    }

    fn label_within(&self, action: Action, metres: u32, longest: usize) -> String {
        match action {
            Action::Order(order) => self.order(order, metres, longest),
            Action::Evade(tactic, Some(zone)) => {
                let tactic = tactic_name(tactic, self.lang).to_lowercase();
                let there = self.you().map(|you| self.view.loop_at(zone, you.known(zone)));
                let rest =
                    joined([Some(format!(": {tactic}")), there.map(|it| stars(it.strength))], " ");
                self.zone_subject(zone).followed_by(&rest, longest)
            }
            Action::Evade(Tactic::Run, None) => self.word("run-out"),
            Action::Evade(Tactic::Dash, None) => self.word("dash-out"),
            Action::Evade(Tactic::Fake, None) => self.word("fake-vault"),
            Action::Evade(Tactic::Drop, None) => self.word("drop-pallet"),
            Action::Evade(tactic, None) => tactic_name(tactic, self.lang),
            Action::Attack(attack) => attack_name(attack, self.lang),
            Action::GiveUp => self.word("give-up"),
            Action::Wager(wager) => self.wager(wager),
            Action::Wiggle(true) => self.word("wiggle"),
            Action::Wiggle(false) => self.word("go-limp"),
            Action::Signal(signal) => self.word(signal_key(signal)),
            Action::Set(toggle, on) => self.word(toggle_key(toggle, on)),
        }
    }

    fn wager(&self, wager: Wager) -> String {
        let (key, is_risky) = match wager {
            Wager::Commit => ("wager-commit", true),
            Wager::EaseOff => ("wager-ease-off", false),
            Wager::BreakFree => ("wager-break-free", true),
            Wager::HoldOn => ("wager-hold-on", false),
        };
        let odds = self.skill_check().filter(|_| is_risky).map(|check| format!("{}%", check.odds));
        joined([Some(self.word(key)), odds], " · ")
    }

    fn order(&self, order: Order, metres: u32, longest: usize) -> String {
        let verb = self.word(&format!("order-{}", order_key(order)));
        let subject = match (order.zone(), order.survivor()) {
            (Some(zone), _) if matches!(order, Order::Crawl(_)) && self.is_here(zone) => {
                return self.word("lie-still");
            }
            (Some(zone), _) => self.zone_subject(zone),
            (_, Some(seat)) if self.view.seat == Some(seat) => return self.word("heal-self"),
            (_, Some(seat)) => self.seat_subject(seat),
            (None, None) => return verb,
        };
        let rest = match metres {
            0 => format!(": {verb}"),
            _ => format!(": {verb} · {}", self.count("metres", metres)),
        };
        subject.followed_by(&rest, longest)
    }

    fn is_here(&self, zone: ZoneId) -> bool {
        self.you().is_some_and(|you| you.zone == zone)
    }

    fn zone_subject(&self, zone: ZoneId) -> Subject {
        let name = self.place(zone);
        let is_ambiguous = self.view.map.ids().any(|id| id != zone && self.place(id) == name);
        Subject { name, number: zone.0 + 1, is_ambiguous }
    }

    fn seat_subject(&self, seat: Seat) -> Subject {
        let name = self.name(seat);
        let has_namesake = SURVIVORS.iter().any(|&other| other != seat && self.name(other) == name);
        // A name with a tag of its own could pass for someone else's.
        let is_ambiguous = has_namesake || name.contains(" #");
        Subject { name: name.to_owned(), number: seat.0, is_ambiguous }
    }
}

fn toggle_key(toggle: Toggle, on: bool) -> &'static str {
    match (toggle, on) {
        (Toggle::Careful, true) => "careful-on",
        (Toggle::Careful, false) => "careful-off",
        (Toggle::LeavePallets, true) => "leave-pallets-on",
        (Toggle::LeavePallets, false) => "leave-pallets-off",
        (Toggle::LeaveDowned, true) => "leave-downed-on",
        (Toggle::LeaveDowned, false) => "leave-downed-off",
    }
}

fn emoji(action: Action) -> char {
    match action {
        Action::Order(order) => match order {
            Order::Explore | Order::Patrol => '🧭',
            Order::Scout(_) | Order::Search(_) => '🔍',
            Order::Repair(_) => '🔧',
            Order::Hide(_) => '🌿',
            Order::Rescue(_) | Order::Lift(_) => '🤝',
            Order::Heal(_) => '🩹',
            Order::Cleanse(_) => '💀',
            Order::Loot(_) => '📦',
            Order::Sabotage(_) | Order::Break(_) => '🔨',
            Order::Gate(_) | Order::Hatch(_) => '🚪',
            Order::Crawl(_) => '🩸',
            Order::Guard(_) => '👀',
            Order::PickUp(_) => '✊',
            Order::Hook(_) => '🪝',
            Order::CloseHatch(_) => '🔒',
            Order::Trap(..) => '🪤',
            Order::Restock(_) => '🪓',
        },
        Action::Evade(Tactic::Run, _) => '🏃',
        Action::Evade(Tactic::Vault, _) => '🪟',
        Action::Evade(Tactic::Fake, _) => '🎭',
        Action::Evade(Tactic::Drop, _) => '🪵',
        Action::Evade(Tactic::Dash, _) => '💨',
        Action::Evade(Tactic::Blind, _) => '🔦',
        Action::Attack(Attack::Lunge) => '🔪',
        Action::Attack(Attack::Wait) => '⏳',
        Action::Attack(Attack::CutOff) => '🔀',
        Action::GiveUp => '✋',
        Action::Attack(Attack::Throw) => '🪓',
        Action::Attack(Attack::Fade) => '👻',
        Action::Wager(Wager::Commit | Wager::BreakFree) => '🎲',
        Action::Wager(Wager::EaseOff) => '🐢',
        Action::Wager(Wager::HoldOn) => '✊',
        Action::Wiggle(true) => '💢',
        Action::Wiggle(false) => '💤',
        Action::Signal(Signal::KillerHere) => '❗',
        Action::Signal(Signal::Rescuing) => '🤝',
        Action::Signal(Signal::Come) => '👋',
        Action::Set(..) => '⇄',
    }
}
