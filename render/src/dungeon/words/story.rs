//! What the last tap did: a line for each topic, of which the weightiest are kept.

use std::cmp::Reverse;

use turnstone_games::dungeon::{Cause, Class, Event, Stop, View, Who};
use turnstone_games::{Id, Seat};

use super::caves::{choice_name, consequences_text};
use super::gear::{several, tally};
use super::terms::key_name;
use super::triggers::source_name;
use super::{
    Narrator, artifact_name, build_name, item_name, listed, skill_name, spaced, talent_name,
};
use crate::dungeon::is_opening;
use crate::words::{length_limiter, shortened};
use crate::{Lang, Name};

const LONGEST: usize = 320;
const LONGEST_LINE: usize = 140;
const MOST_LINES: usize = 5;

/// From the least weighty to the weightiest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Topic {
    Support,
    Offence,
    Spoils,
    Trade,
    Defence,
    Growth,
    Travel,
    Victory,
    Choice,
    Artifact,
    Alarm,
    Fate,
}

impl Topic {
    fn of(event: Event) -> Self {
        use Event::*;
        match event {
            Arrived { .. } | OrcsGrew { .. } => Self::Travel,
            Prevailed { .. } => Self::Victory,
            Chose { .. } | Rested | TookTalent { .. } => Self::Choice,
            Triggered { .. } => Self::Offence,
            Avenged { .. } => Self::Support,
            Pursues { .. } => Self::Trade,
            Met { .. } | Ambushed { .. } | Roused => Self::Alarm,
            Hurt { target: Who::Foe(_), .. } | Afflicted { target: Who::Foe(_), .. } => {
                Self::Offence
            }
            Cast { .. } | Thrown { .. } | Calmed { .. } | Interrupted { .. } => Self::Offence,
            Healed { target: Who::Foe(_), .. } | Used { .. } => Self::Support,
            Hurt { .. } | Afflicted { .. } | Healed { .. } => Self::Defence,
            Dodged { .. } | Missed { .. } => Self::Defence,
            Killed { .. } | Gained { .. } => Self::Spoils,
            LevelledUp { .. } | Learnt { .. } => Self::Growth,
            Bought { .. } | Sold { .. } | Follows { .. } => Self::Trade,
            Wore { .. } => Self::Artifact,
            Fell { .. } | Reborn { .. } | Rose { .. } | Left { .. } => Self::Fate,
        }
    }

    fn icon(self, events: &[Event]) -> &'static str {
        let any = |is: fn(&Event) -> bool| events.iter().any(is);
        match self {
            Self::Support => "👺",
            Self::Offence => "⚔️",
            Self::Trade => "🛒",
            Self::Spoils if any(|it| matches!(it, Event::Killed { .. })) => "💀",
            Self::Spoils => "💰",
            Self::Defence if any(|it| matches!(it, Event::Hurt { .. })) => "🩸",
            Self::Defence => "🛡️",
            Self::Growth => "⭐",
            Self::Travel => "👣",
            Self::Victory => "🏁",
            Self::Choice => "▶️",
            Self::Artifact => "🔮",
            Self::Alarm => "❗",
            Self::Fate if any(|it| matches!(it, Event::Fell { .. })) => "☠️",
            Self::Fate => "✨",
        }
    }
}

/// What `$value` comes to for each of the events that match.
macro_rules! each {
    ($events:expr, $pattern:pat $(if $guard:expr)? => $value:expr) => {
        $events.iter().filter_map(|event| match *event {
            $pattern $(if $guard)? => Some($value),
            _ => None,
        })
    };
}
pub(super) use each;

/// At most 5 lines and 320 characters, and none if nothing happened. When the run is over, how it
/// ended, in at most 690.
pub fn story(view: &View, names: &[Name], lang: Lang) -> Vec<String> {
    let narrator = Narrator::new(view, names, lang);
    match view.verdict {
        Some(verdict) => narrator.ending(verdict),
        None if is_opening(view) => narrator.premise(),
        None => narrator.news(),
    }
}

impl Narrator<'_> {
    fn news(&self) -> Vec<String> {
        let recap = &self.view.recap;
        let mut topics: Vec<(Topic, Vec<Event>)> = Vec::new();
        for &event in &recap.events {
            match topics.iter_mut().find(|(topic, _)| *topic == Topic::of(event)) {
                Some((_, events)) => events.push(event),
                None => topics.push((Topic::of(event), vec![event])),
            }
        }
        let lines = topics.iter().enumerate();
        let mut lines: Vec<_> = lines
            .filter_map(|(when, (topic, events))| Some((when, *topic, self.line(*topic, events)?)))
            .collect();
        // After a walk, what was found is the news.
        let was_idle = matches!(self.view.hero().stop, None | Some(Stop::Stuck));
        if lines.is_empty() && recap.turns > 1 && was_idle {
            return vec![self.fill("time-passes", recap.turns)];
        }
        lines.sort_by_key(|&(_, topic, _)| Reverse(topic));
        let mut fits = length_limiter(LONGEST);
        lines.retain(|(.., line)| fits(line));
        lines.truncate(MOST_LINES);
        lines.sort_by_key(|&(when, ..)| when);
        lines.into_iter().map(|(.., line)| line).collect()
    }

    /// Each topic's sentences come in order of need, so a crowded line loses what matters least.
    fn line(&self, topic: Topic, events: &[Event]) -> Option<String> {
        let sentences = match topic {
            Topic::Offence => self.offence(events),
            Topic::Defence => self.defence(events),
            Topic::Support => self.support(events),
            Topic::Spoils => self.spoils(events),
            Topic::Growth => self.growth(events),
            Topic::Trade => self.trade(events),
            Topic::Travel
            | Topic::Victory
            | Topic::Choice
            | Topic::Artifact
            | Topic::Alarm
            | Topic::Fate => events.iter().filter_map(|&event| self.single(event)).collect(),
        };
        let sentences = sentences.iter().map(|sentence| shortened(sentence, LONGEST_LINE));
        let sentences: Vec<_> = sentences.filter(length_limiter(LONGEST_LINE)).collect();
        (!sentences.is_empty()).then(|| format!("{} {}", topic.icon(events), sentences.join(" ")))
    }

    /// An event that has a sentence to itself.
    fn single(&self, event: Event) -> Option<String> {
        Some(match event {
            Event::Arrived { depth } => self.about_all("arrived", &[("n", depth.into())]),
            Event::Ambushed { kind } => self.fill("ambushed", &self.kind(kind)),
            Event::Roused => self.word("roused"),
            Event::OrcsGrew { level } => self.fill("orcs-grew", level),
            Event::Rested => self.about_all("rested", &[]),
            Event::Prevailed { kind, cause } => self.victory(kind, cause)?,
            Event::TookTalent { seat, talent } if self.follows(seat) => {
                self.about(seat, "took-talent", &[("n", (&talent_name(talent, self.lang)).into())])
            }
            Event::Chose { event, choice, lucky, depth } => {
                let content = &self.view.content;
                let choice = content.events.get(&event)?.choices.get(usize::from(choice))?;
                let luck = choice
                    .gamble
                    .as_ref()
                    .map(|_| self.word(if lucky { "lucky" } else { "unlucky" }));
                let brought =
                    consequences_text(choice.consequences(lucky), content, depth, self.lang);
                spaced([Some(format!("{}: {brought}.", choice_name(choice, self.lang))), luck])
            }
            Event::Wore { seat, artifact, lost } => {
                let worn = artifact_name(artifact, self.lang);
                let worn = self.about(seat, "wore", &[("n", (&worn).into())]);
                match lost.filter(|_| self.is_you(seat)) {
                    Some(lost) => worn + " " + &self.fill("lost", &artifact_name(lost, self.lang)),
                    None => worn,
                }
            }
            Event::Fell { seat, cause } => self.fall(seat, cause),
            Event::Reborn { seat } => self.about(seat, "reborn", &[]),
            Event::Rose { seat } => self.about(seat, "rose", &[]),
            Event::Left { seat } => self.fill("left", &self.name(seat)),
            _ => return None,
        })
    }

    /// The last kill of a fight and what made it, unless that was a plain blow at a minion.
    fn victory(&self, kind: Id, cause: Cause) -> Option<String> {
        let means = match cause {
            Cause::Skill(_, skill) => skill_name(skill, self.lang),
            Cause::Trigger(_, source) => source_name(source, self.lang),
            Cause::Effect(_) | Cause::Hazard(_) | Cause::Power { .. } => self.cause(cause),
            Cause::Attack(_) | Cause::Perk(_) => {
                let is_hero = self.view.content.creatures.get(&kind)?.class == Class::Hero;
                return is_hero.then(|| self.fill("prevailed", &self.kind(kind)));
            }
        };
        let args = [("n", &self.kind(kind)), ("cause", &means)];
        Some(self.say("prevailed-by", &args.map(|(name, text)| (name, text.into()))))
    }

    pub(super) fn fall(&self, seat: Seat, cause: Cause) -> String {
        self.about(seat, "fell", &[("n", (&self.cause(cause)).into())])
    }

    fn spoils(&self, events: &[Event]) -> Vec<String> {
        let slain = each!(events, Event::Killed { kind, count } => (self.kind(kind), count));
        let slain = listed(slain.map(|(name, count)| several(name, count)));
        let gains = each!(events, Event::Gained { seat, gold, experience }
            if seat == self.view.focus => (u64::from(gold), u64::from(experience)));
        let (gold, experience) = gains.fold((0, 0), |sum, gain| (sum.0 + gain.0, sum.1 + gain.1));
        let gains = [("gain-gold", gold), ("gain-experience", experience)];
        let gains = gains.into_iter().filter(|&(_, n)| n > 0).map(|(key, n)| self.fill(key, n));
        [self.list("slain", slain), self.list("sentence", listed(gains))]
            .into_iter()
            .flatten()
            .collect()
    }

    fn growth(&self, events: &[Event]) -> Vec<String> {
        let mut sentences = Vec::new();
        let risen = each!(events, Event::LevelledUp { seat, level }
            if self.follows(seat) => (seat, level));
        let risen: Vec<_> = risen.collect();
        match risen[..] {
            [(_, level), _, ..] if risen.iter().all(|&(_, it)| it == level) => {
                let names = listed(risen.iter().map(|&(seat, _)| self.name(seat)));
                let args = [("n", level.into()), ("names", (&names).into())];
                sentences.push(self.say("levelled-together", &args));
            }
            _ => sentences.extend(
                risen.iter().map(|&(seat, n)| self.about(seat, "levelled", &[("n", n.into())])),
            ),
        }
        let learnt = each!(events, Event::Learnt { seat, key, skill, rank } if self.is_you(seat)
            => format!("{} {} {rank}", key_name(key), skill_name(skill, self.lang)));
        sentences.extend(self.list("learnt", listed(learnt)));
        sentences
    }

    fn trade(&self, events: &[Event]) -> Vec<String> {
        let deal = |key, deals: Vec<(Id, u32)>| {
            let items = tally(deals.iter().map(|&(item, _)| item_name(item, self.lang)));
            let gold: u64 = deals.iter().map(|&(_, price)| u64::from(price)).sum();
            let args = [("items", (&items).into()), ("n", gold.into())];
            (!deals.is_empty()).then(|| self.say(key, &args))
        };
        let bought = each!(events, Event::Bought { seat, item, price }
            if self.is_you(seat) => (item, price));
        let sold = each!(events, Event::Sold { seat, item, price }
            if self.is_you(seat) => (item, price));
        let mut builds = each!(events, Event::Follows { seat, build }
            if self.is_you(seat) => self.fill("follows", &build_name(build, self.lang)));
        let goal = self.view.own.as_ref().and_then(|own| own.shop.goal);
        let mut goals = each!(events, Event::Pursues { seat, item }
            if self.is_you(seat) && goal == Some(item) => self.fill("pursues", &item_name(item, self.lang)));
        [
            deal("bought", bought.collect()),
            deal("sold", sold.collect()),
            builds.next_back(),
            goals.next_back(),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}
