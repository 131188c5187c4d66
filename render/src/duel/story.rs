//! What just happened, in words.

use turnstone_games::Seat;
use turnstone_games::duel::{Action, Event, View};

use super::moves::swap_label;
use super::recap::{Entry, ExtraTurn, Notice, Played, recap};
use super::rules::gravity_for;
use super::side::crowded;
use super::skills::skill_title;
use super::terms::{energy_amount, name_at, rune_name, say};
use crate::words::{length, one_line_name};
use crate::{Lang, Name};

const MOST_LINES: usize = 5;
const MOST_CHARACTERS: usize = 450;
/// For a name within another mage's move.
const NAME_IN_PASSING: usize = 16;

/// A line of plain text for each recent move, newest last.
///
/// The oldest lines are left out to keep within 5 lines and 450 characters, line breaks included.
/// The newest always stays.
pub fn story(view: &View, names: &[Name], lang: Lang) -> Vec<String> {
    let name = |seat| name_at(seat, names, lang).given;
    let short_name = |seat| one_line_name(&name_at(seat, names, lang), NAME_IN_PASSING);
    let narrator = Narrator { name: &short_name, crowded: crowded(view), lang };
    let mut lines = Vec::new();
    let mut used = 0;
    for entry in recap(view).iter().rev().take(MOST_LINES) {
        let line = match entry {
            Entry::Played(played) => narrator.line(played, &name(played.seat)),
            Entry::Notice(notice) => Narrator { name: &name, ..narrator }.notice(notice),
        };
        used += length(&line) + 1;
        if used > MOST_CHARACTERS && !lines.is_empty() {
            break;
        }
        lines.push(line);
    }
    lines.reverse();
    lines
}

#[derive(Clone, Copy)]
pub(super) struct Narrator<'a> {
    pub name: &'a dyn Fn(Seat) -> String,
    /// Whether to say whom a hit or a curse went to.
    pub crowded: bool,
    pub lang: Lang,
}

impl Narrator<'_> {
    fn line(self, played: &Played<'_>, mover: &str) -> String {
        let lang = self.lang;
        let about = |key, seat, amount: u32| {
            say(lang, key, &[("name", (&(self.name)(seat)).into()), ("amount", amount.into())])
        };
        let mut parts = Vec::new();
        for &(target, damage) in &played.hits {
            let key = if self.crowded { "did-damage-to" } else { "did-damage" };
            parts.push(about(key, target, damage));
        }
        for &(seat, amount) in &played.heals {
            let key = if seat == played.seat { "did-heal" } else { "did-heal-ally" };
            parts.push(about(key, seat, amount));
        }
        for (energy, amount) in played.gains() {
            parts.push(format!("+{}", energy_amount(Some(energy), amount, lang)));
        }
        for &((target, skill), damage) in &played.harms {
            let loss = about("did-harm", target, damage);
            parts.push(format!("{loss} ({})", skill_title(skill, lang)));
        }
        for (key, amount) in [("did-smite", played.smote), ("did-burn", played.burnt)] {
            parts.extend((amount > 0).then(|| say(lang, key, &[("amount", amount.into())])));
        }
        parts.extend(self.remarks(played));

        let label = self.label(played);
        let head = match played.play {
            Some(Action::Swap(_)) => format!("{mover} {label}"),
            _ => format!("{mover} — {label}"),
        };
        if parts.is_empty() { head } else { format!("{head}: {}", parts.join(", ")) }
    }

    /// What the button for this move said.
    pub fn label(self, played: &Played<'_>) -> String {
        match played.play {
            Some(Action::Swap(swap)) => swap_label(swap),
            Some(Action::Cast(skill)) => skill_title(skill, self.lang),
            Some(_) => say(self.lang, "move-pass", &[]),
            None => say(self.lang, "move-thaw", &[]),
        }
    }

    /// The results that are not amounts, the most telling first.
    fn remarks(self, played: &Played<'_>) -> Vec<String> {
        let word = |key| say(self.lang, key, &[]);
        let cascades = Some(played.cascades()).filter(|&count| count > 0);
        let strokes = [
            cascades.map(|count| say(self.lang, "did-cascades", &[("count", count.into())])),
            played.extra_turn.map(|extra| match extra {
                ExtraTurn::Earned => word("did-extra-turn"),
                ExtraTurn::Lucky => word("did-lucky-turn"),
            }),
            played.blocked.then(|| word("did-block")),
            played.raged.then(|| word("did-rage")),
        ];
        let workings = played.workings.iter().map(|event| self.working(event, played.seat));
        let surge = played.surged.then(|| word("did-surge"));
        let remarks: Vec<_> =
            strokes.into_iter().chain(workings).chain([surge]).flatten().collect();
        if matches!(played.play, Some(Action::Swap(_)))
            && remarks.is_empty()
            && !played.has_amounts()
        {
            return vec![word(if played.touched_runes() { "did-waste" } else { "did-no-line" })];
        }
        remarks
    }

    pub fn working(self, event: &Event, mover: Seat) -> Option<String> {
        let lang = self.lang;
        let lasting = |key, turns: u8| say(lang, key, &[("turns", turns.into())]);
        let runes = |key, runes: usize| say(lang, key, &[("runes", runes.into())]);
        let (what, whom) = match *event {
            Event::Locked { ref cells } => (runes("did-lock", cells.len()), mover),
            Event::Unlocked { ref cells } => (runes("did-unlock", cells.len()), mover),
            Event::Converted { ref cells, rune } => {
                let rune = rune_name(rune, lang);
                let args = [("runes", cells.len().into()), ("rune", (&rune).into())];
                (say(lang, "did-convert", &args), mover)
            }
            Event::GravityTurned { gravity, turns } => (gravity_for(gravity, turns, lang), mover),
            Event::Drained { target, energy, amount } => {
                let energy = energy_amount(Some(energy), amount, lang);
                (say(lang, "did-drain", &[("energy", (&energy).into())]), target)
            }
            Event::Silenced { target, turns } => (lasting("did-silence", turns), target),
            Event::Charmed { target, turns, curse, .. } => {
                (lasting(if curse { "did-curse" } else { "did-charm" }, turns), target)
            }
            Event::Cleansed { seat } => (say(lang, "did-cleanse", &[]), seat),
            _ => return None,
        };
        let named = self.crowded && whom != mover;
        Some(if named { format!("{what} ({})", (self.name)(whom)) } else { what })
    }

    pub fn notice(self, notice: &Notice) -> String {
        let lang = self.lang;
        let about = |key, seat| say(lang, key, &[("name", (&(self.name)(seat)).into())]);
        match *notice {
            Notice::Reshuffled => say(lang, "reshuffled", &[]),
            Notice::GravityRestored => say(lang, "gravity-restored", &[]),
            Notice::Targeted { seat, target } => {
                let [name, target] = [seat, target].map(self.name);
                say(lang, "targeted", &[("name", (&name).into()), ("target", (&target).into())])
            }
            Notice::Fatigue { seat, damage } => {
                let name = (self.name)(seat);
                say(lang, "fatigue", &[("name", (&name).into()), ("amount", damage.into())])
            }
            Notice::Fell { seat } => about("fell", seat),
            Notice::Resigned { seat } => about("resigned", seat),
            Notice::Forfeited { seat } => about("forfeited", seat),
        }
    }
}
