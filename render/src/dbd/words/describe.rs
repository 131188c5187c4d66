//! The picture's facts as text.

use turnstone_games::Seat;
use turnstone_games::dbd::{
    Chest, GeneratorView, Hatch, HookState, KILLER, Pallet, PerkView, ResultCard, ResultRow, Role,
    Spot, SurvivorCard, Totem, View, You, ZoneId,
};

use super::terms::{health_key, signal_key, sound_key};
use super::wares::{add_on_name, outfit_name};
use super::{Narrator, item_name, length_limiter, perk_name};
use crate::words::joined;
use crate::{Lang, Name};

const LONGEST_FORM: usize = 900;
const LONGEST_ALT: usize = 700;
const MOST_IN_A_LIST: usize = 7;

/// Whether a description stands alone, or beside words that it should not repeat.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Alone,
    Beside,
}

/// What only the picture would show, in at most 900 characters. With the story, the question and
/// a headline that gives the round or the winner, it is enough to play from.
pub fn text_form(view: &View, names: &[Name], lang: Lang) -> Vec<String> {
    describe(view, names, lang, Form::Beside)
}

/// At most 700 characters.
pub fn alt_text(view: &View, names: &[Name], lang: Lang) -> String {
    describe(view, names, lang, Form::Alone).join(" ")
}

/// The lines come in order of need, so that what a crowded view loses is what matters least.
fn describe(view: &View, names: &[Name], lang: Lang, form: Form) -> Vec<String> {
    let narrator = Narrator::for_text(view, names, lang, Narrator::SHORT_NAME);
    let mut lines = match (&view.result, &view.you) {
        (Some(result), _) => narrator.result_table(result, form),
        (None, Some(you)) => narrator.private_lines(you, form),
        (None, None) => narrator.public_lines(form),
    };
    lines.retain(length_limiter(if form == Form::Alone { LONGEST_ALT } else { LONGEST_FORM }));
    lines
}

impl Narrator<'_> {
    fn result_table(&self, result: &ResultCard, form: Form) -> Vec<String> {
        let killer = self.killer_title();
        let row = |row: &ResultRow| {
            let fate = row.fate.map(|fate| self.word(health_key(fate))).unwrap_or_default();
            let args = [
                ("name", self.name(row.seat).into()),
                ("killer", (&killer).into()),
                ("fate", (&fate).into()),
                ("points", row.score.bloodpoints.into()),
                ("generators", row.score.generators.into()),
                ("rescues", row.score.rescues.into()),
                ("hooks", row.score.hooks.into()),
                ("hits", row.score.hits.into()),
            ];
            self.say(if row.seat == KILLER { "row-killer" } else { "row-survivor" }, &args)
        };
        let verdict = (form == Form::Alone).then(|| self.verdict(result.verdict));
        verdict.into_iter().chain(result.rows.iter().map(row)).collect()
    }

    fn public_lines(&self, form: Form) -> Vec<String> {
        let places =
            |zones: &[ZoneId]| zones.iter().map(|&zone| self.place(zone)).collect::<Vec<_>>();
        let dressed = (0..).map(Seat).zip(self.view.looks).filter_map(|(seat, look)| {
            Some(format!("{} ({})", self.name(seat), outfit_name(look.outfit?, self.lang)))
        });
        let lines = [
            Some(self.standing(form)),
            self.killer(),
            self.team(),
            self.list("list-lit", places(&self.view.generators_done)),
            self.list("list-open-gates", places(&self.view.open_gates)),
            self.list("list-outfits", dressed),
        ];
        lines.into_iter().flatten().collect()
    }

    fn private_lines(&self, you: &You, form: Form) -> Vec<String> {
        let neighbours = self.view.map.zone(you.zone).links.iter();
        let sounds = you.sounds.iter().rev();
        let sounds =
            sounds.map(|it| format!("{} {}", self.word(sound_key(it.kind)), self.at(it.zone)));
        let next = self.list("list-next", neighbours.map(|&zone| self.zone(you, zone)));
        if let Some(chase) = &you.chase {
            let gap = (form == Form::Alone).then(|| self.gap(chase));
            let rest = [next, Some(self.standing(form)), self.team(), self.killer()];
            let lines = gap.into_iter().chain(self.chase_lines(you, chase));
            return lines.chain(rest.into_iter().flatten()).collect();
        }
        let task = match self.skill_check() {
            Some(check) => self.wager_terms(check).join(" "),
            None => self.activity_and_progress(you),
        };
        let lines = [
            Some(self.standing(form)),
            self.list("list-here", [self.zone(you, you.zone)]),
            (form == Form::Alone).then_some(task),
            self.skill_check().and_then(|check| self.odds_causes(check)),
            self.list("list-conditions", self.conditions(you)),
            self.team(),
            self.list("list-seen", self.sightings(you)),
            self.exits(you),
            self.generators(you),
            self.by_distance("list-snares", you, |zone| {
                you.known(zone).trap.map(|it| self.spot(it))
            }),
            next,
            self.list("list-heard", sounds),
            self.clues(you, form),
            self.list("list-kit", self.kit(you)),
            self.killer().filter(|_| !self.is_killer()),
        ];
        lines.into_iter().flatten().collect()
    }

    /// Who plays the killer, which killer it is, and their add-on.
    fn killer(&self) -> Option<String> {
        let killer = self.view.killer.filter(|_| self.view.killer_enters_in.is_none())?;
        let kind = (!self.view.looks[KILLER.index()].is_ai).then(|| self.killer_title());
        let add_on = killer.add_on.map(|add_on| add_on_name(add_on, self.lang));
        self.list("role-killer", [detailed(self.name(KILLER).to_owned(), [kind, add_on])])
    }

    fn spot(&self, spot: Spot) -> String {
        self.word(if spot == Spot::Loop { "term-loop" } else { "generator" })
    }

    fn standing(&self, form: Form) -> String {
        let view = self.view;
        let args = [
            ("done", view.generators_done.len().into()),
            ("needed", view.generators_needed.into()),
            ("alive", self.alive().into()),
            ("all", view.survivors.len().into()),
        ];
        let sentences = [
            (form == Form::Alone).then(|| format!("{}.", self.count("round", view.round))),
            Some(self.say("standing", &args)),
            view.killer_enters_in.map(|n| format!("{}.", self.count(&self.sided("enters"), n))),
            view.gates_powered.then(|| format!("{}.", self.word("banner-powered"))),
            view.collapse.map(|seconds| self.count("collapse-in", seconds)),
        ];
        joined(sentences, " ")
    }

    fn team(&self) -> Option<String> {
        let card = |card: &SurvivorCard| {
            let facts = [
                Some(self.word(health_key(card.health))),
                card.chased.then(|| self.word("health-chased")),
                card.seconds_left.map(|seconds| self.count("seconds", seconds)),
                (card.hook_stage > 0 && card.health.is_inside())
                    .then(|| self.count("hook-stage", card.hook_stage)),
            ];
            let is_you = self.view.seat == Some(card.seat);
            detailed(if is_you { self.word("you") } else { self.name(card.seat).to_owned() }, facts)
        };
        self.list("list-team", self.view.survivors.iter().map(card))
    }

    fn sightings(&self, you: &You) -> Vec<String> {
        let sightings = you.sightings.iter().map(|sighting| {
            let who = match sighting.seat {
                KILLER => self.word("role-killer"),
                seat => self.name(seat).to_owned(),
            };
            let age = (sighting.seconds_ago > 0).then(|| self.count("ago", sighting.seconds_ago));
            detailed(format!("{who} {}", self.at(sighting.zone)), [age])
        });
        sightings.collect()
    }

    fn exits(&self, you: &You) -> Option<String> {
        self.by_distance("list-exits", you, |zone| {
            let hatch =
                self.hatch(you, zone).filter(|_| you.known(zone).hatch != Some(Hatch::Shut));
            hatch.or_else(|| self.gate(you, zone).filter(|_| self.view.gates_powered))
        })
    }

    fn generators(&self, you: &You) -> Option<String> {
        self.by_distance("list-generators", you, |zone| {
            let generator = you.known(zone).generator?;
            (generator.progress < 100 && !self.view.gates_powered).then(|| self.repairs(generator))
        })
    }

    /// The places of which `state` has something to say, the nearest first.
    fn by_distance(
        &self,
        key: &str,
        you: &You,
        state: impl Fn(ZoneId) -> Option<String>,
    ) -> Option<String> {
        let mut zones: Vec<_> = self.view.map.ids().collect();
        zones.sort_by_key(|&zone| self.metres_between(you.zone, zone));
        let entries = zones.into_iter().filter_map(|zone| {
            let state = state(zone)?;
            let way = self.count("metres", self.metres_between(you.zone, zone));
            Some(format!("{} {way} ({state})", self.place(zone)))
        });
        self.list(key, entries)
    }

    fn clues(&self, you: &You, form: Form) -> Option<String> {
        let way = |from, to| format!("{} → {}", self.place(from), self.place(to));
        match &you.role {
            Role::Killer(me) => {
                let trails = me.trails.iter().rev().map(|trail| {
                    detailed(
                        way(trail.zone, trail.toward),
                        [trail.blood.then(|| self.word("blood"))],
                    )
                });
                self.list("list-trails", trails)
            }
            Role::Survivor(me) => {
                let stain = me.stain.and_then(|stain| {
                    Some(format!("{} {}", self.word("stain"), way(stain.zone, stain.facing?)))
                });
                let calls = me
                    .signals
                    .iter()
                    .filter(|call| form == Form::Alone && call.from != you.seat)
                    .map(|call| {
                        let words = self.word(signal_key(call.signal));
                        format!("{} {}: {words}", self.name(call.from), self.at(call.zone))
                    });
                self.list("list-signs", stain.into_iter().chain(calls))
            }
        }
    }

    fn kit(&self, you: &You) -> Vec<String> {
        let item = self.survivor().and_then(|me| me.item).map(|held| {
            detailed(item_name(held.item, self.lang), [held.uses.map(|uses| format!("×{uses}"))])
        });
        let perk = |it: &PerkView| detailed(perk_name(it.perk, self.lang), [self.perk_state(it)]);
        let add_on = you.add_on.map(|add_on| add_on_name(add_on, self.lang));
        item.into_iter().chain(add_on).chain(you.perks.iter().map(perk)).collect()
    }

    fn perk_state(&self, perk: &PerkView) -> Option<String> {
        match perk {
            PerkView { spent: true, .. } => Some(self.word("spent")),
            PerkView { cooldown: 1.., .. } => Some(self.count("seconds", perk.cooldown)),
            PerkView { charges: 1.., .. } => Some(format!("×{}", perk.charges)),
            _ => None,
        }
    }

    /// A place, and what is known to be of use there.
    fn zone(&self, you: &You, id: ZoneId) -> String {
        let (zone, known) = (self.view.map.zone(id), you.known(id));
        let has = |there: bool, key| there.then(|| self.word(key));
        let generator = known.generator.filter(|it| it.progress < 100);
        let features = [
            generator.map(|it| format!("{} {}", self.word("generator"), self.repairs(it))),
            has(self.view.loop_at(id, known).has_open_window(), "window"),
            has(known.trap.is_some(), "snare"),
            has(known.pallet == Some(Pallet::Standing), "pallet"),
            has(known.pallet == Some(Pallet::Dropped), "pallet-down"),
            has(zone.basement, "basement"),
            has(
                known.hook == Some(HookState::Ready) && !zone.basement,
                if known.scourge { "scourge-hook" } else { "hook" },
            ),
            has(known.totem == Some(Totem::Dull), "totem"),
            has(known.totem == Some(Totem::Hex), "hex-totem"),
            has(known.chest == Some(Chest::Shut), "chest"),
            self.gate(you, id),
            self.hatch(you, id),
        ];
        detailed(self.place(id), features)
    }

    fn repairs(&self, generator: GeneratorView) -> String {
        let percent = format!("{}%", generator.progress);
        match generator {
            GeneratorView { blocked: true, .. } => format!("{percent}, {}", self.word("barred")),
            GeneratorView { sparking: true, .. } => format!("{percent}, {}", self.word("sparking")),
            _ => percent,
        }
    }

    fn gate(&self, you: &You, zone: ZoneId) -> Option<String> {
        let gate = you.known(zone).gate?;
        Some(match gate.progress {
            100.. => self.word("gate-open"),
            _ if gate.blocked => format!("{}, {}", self.word("gate"), self.word("barred")),
            0 => self.word("gate"),
            percent => format!("{} {percent}%", self.word("gate")),
        })
    }

    fn hatch(&self, you: &You, zone: ZoneId) -> Option<String> {
        let is_open = you.known(zone).hatch? == Hatch::Open;
        Some(self.word(if is_open { "hatch-open" } else { "hatch" }))
    }

    /// Nothing, if there are no items.
    fn list(&self, key: &str, items: impl IntoIterator<Item = String>) -> Option<String> {
        let mut items: Vec<_> = items.into_iter().collect();
        items.dedup();
        items.truncate(MOST_IN_A_LIST);
        (!items.is_empty()).then(|| format!("{}: {}.", self.word(key), items.join("; ")))
    }
}

fn detailed(head: String, details: impl IntoIterator<Item = Option<String>>) -> String {
    let details: Vec<_> = details.into_iter().flatten().collect();
    if details.is_empty() { head } else { format!("{head} ({})", details.join(", ")) }
}
