//! What a story holds besides the round's news: signals, older news, and the trial's ending.

use std::cmp::Reverse;

use turnstone_games::dbd::{Call, Death, Event, Noticed, View};

use super::story::{LONGEST, patient};
use super::terms::signal_key;
use super::{Narrator, length_limiter, short_name};

/// Leaves the rest of the story to the news.
const LONGEST_ASIDE: usize = 210;
const MOST_RECALLED: usize = 4;

impl Narrator<'_> {
    /// The team's signals, after a receipt for the viewer's own.
    pub(super) fn calls(&self) -> Option<String> {
        let is_own = |call: &Call| self.view.seat == Some(call.from);
        let mut calls = self.survivor()?.signals.clone();
        calls.retain(|call| !is_own(call) || call.round == self.view.round);
        calls.sort_by_key(|call| Reverse((is_own(call), call.round)));
        let told = calls.iter().map(|call| {
            let name = short_name(self.name(call.from), Self::SHORT_NAME);
            let (at, words) = (self.at(call.zone), self.word(signal_key(call.signal)));
            let args = [("name", (&name).into()), ("at", (&at).into()), ("words", (&words).into())];
            self.say(if is_own(call) { "call-you" } else { "call" }, &args)
        });
        let told: Vec<_> = told.filter(length_limiter(LONGEST_ASIDE)).collect();
        (!told.is_empty()).then(|| told.join(" "))
    }

    /// The great events of the rounds before the last, which the public may never have been shown.
    pub(super) fn recap(&self) -> Option<String> {
        let is_recent = |it: &&Noticed| it.round + View::ROUNDS_RECALLED >= self.view.round;
        let older = self.view.events.iter().filter(|it| !self.is_news(it)).filter(is_recent);
        let mut recalled: Vec<_> =
            older.filter_map(|it| self.recalled(it.event)).enumerate().collect();
        recalled.sort_by_key(|&(at, (weight, _))| Reverse((weight, at)));
        let mut has_room = length_limiter(LONGEST_ASIDE);
        recalled.retain(|(_, (_, text))| has_room(text));
        recalled.truncate(MOST_RECALLED);
        recalled.sort();
        let list = Vec::from_iter(recalled.into_iter().map(|(_, (_, text))| text)).join("; ");
        (!list.is_empty()).then(|| self.say("earlier", &[("list", (&list).into())]))
    }

    fn recalled(&self, event: Event) -> Option<(u8, String)> {
        Some(match event {
            Event::Died(seat, _) => (2, self.about("earlier-died", seat)),
            Event::Escaped(seat) => (2, self.about("earlier-escaped", seat)),
            Event::Hooked { survivor, .. } => (1, self.about("earlier-hooked", survivor)),
            Event::GeneratorDone(zone) => {
                (1, self.say("earlier-generator", &[("at", (&self.at(zone)).into())]))
            }
            Event::Unhooked(seat) => (0, self.about("earlier-unhooked", seat)),
            _ => return None,
        })
    }

    /// What became of the viewer, how the last survivors left, and how many got out.
    pub(super) fn ending(&self) -> Vec<String> {
        let is_fate = |it: &&Noticed| matches!(it.event, Event::Died(..) | Event::Escaped(_));
        let fates = self.view.events.iter().filter(is_fate);
        let is_own = |it: &&Noticed| patient(it.event) == self.view.seat;
        let last_round = fates.clone().map(|it| it.round).max();
        let own = fates.clone().find(is_own).map(|it| match self.sentence(it.event) {
            fate if Some(it.round) == last_round => fate,
            fate => format!("{}: {fate}", self.count("round", it.round)),
        });
        let last = fates.filter(|it| Some(it.round) == last_round);
        let cause = last.clone().find_map(|it| match it.event {
            Event::Died(_, Death::Collapse) => Some(self.word("ended-collapse")),
            Event::Died(_, Death::Forsaken) => Some(self.word("ended-forsaken")),
            _ => None,
        });
        let others = last.filter(|it| !is_own(it)).map(|it| self.sentence(it.event));

        let toll = self.toll();
        let mut has_room = length_limiter(LONGEST);
        has_room(&toll);
        let own = own.filter(&mut has_room);
        let end: Vec<_> = cause.into_iter().chain(others).filter(has_room).collect();
        let end = (!end.is_empty()).then(|| end.join(" "));
        [own, end, Some(toll)].into_iter().flatten().collect()
    }
}
