//! The map editor. A command that lacks a word asks for it with buttons. Those end in `@MAP`, so
//! that they mean the map on their card even after another admin has opened another.

mod cards;
mod piece;

use turnstone_games::dbd::{Config, Layout};
use turnstone_render::Lang;

use self::piece::{Piece, SPAWNS};
use super::maps::{self, Chart};
use crate::chat::latin;
use crate::commands::{Param, quoted};
use crate::games::stored::json;
use crate::games::{Bench, Card, Named, confirm_reset, ordinal, page_of, pick};
use crate::store::Copies;
use crate::words::t;

pub const MAP: Param = Param::text("map").optional();
pub const WHO: Param = Param::choice("who", || SPAWNS.to_vec());
pub const NUMBER: Param = Param::text("id").optional();
pub const ZONE: Param = Param::text("zone").optional();

/// The key, on the desk, of the map that typed commands mean.
const OPEN_MAP: &str = "map";

/// One map, open on a community's bench.
struct Session<'a, 'b> {
    bench: &'a mut Bench<'b>,
    rules: Config,
    chart: Chart,
    layout: Layout,
    zones: Vec<Named>,
    lang: Lang,
}

pub fn run(command: &str, mut words: &[&str], bench: &mut Bench<'_>) -> Result<Card, String> {
    let mut named = None;
    if let Some((name, rest)) =
        words.split_last().and_then(|(last, rest)| Some((last.strip_prefix('@')?, rest)))
    {
        (named, words) = (Some(name.to_owned()), rest);
    }
    let page = words.first().and_then(|word| page_of(word));
    if command == "map" && page.is_none() && !words.is_empty() {
        named = Some(words.join(" "));
    }
    let session = Session::open(named.as_deref(), bench)?;
    match (command, page) {
        ("map", Some(page)) => Ok(session.maps_card(page)),
        ("resetmap", _) => session.reset(words == ["yes"]),
        ("addgen", _) => session.add_generator(words),
        ("removegen", _) => session.remove_generator(words),
        _ => match Piece::moved_by(command) {
            Some(piece) => session.shift(piece, words),
            None => Ok(session.home_card(None, None)),
        },
    }
}

impl<'a, 'b> Session<'a, 'b> {
    /// The map that is named, or else the one that was open last, or else the one in play.
    fn open(named: Option<&str>, bench: &'a mut Bench<'b>) -> Result<Self, String> {
        let (rules, lang) = (maps::rules_of(bench.community), bench.lang);
        let all = maps::places(&bench.copies);
        let index = match named {
            Some(typed) => pick(&all, typed, "map", lang)?,
            None => (bench.copies.desk.get(OPEN_MAP).into_iter().chain([&rules.map]))
                .find_map(|name| all.iter().position(|map| map.key == *name))
                .unwrap_or(0),
        };
        let chart = all.get(index).and_then(|map| Chart::find(&map.key, &rules, &bench.copies));
        let chart = chart.ok_or_else(|| t!(lang, "clash-map", map = &rules.map))?;
        bench.copies.desk.insert(OPEN_MAP.to_owned(), chart.map.name.clone());
        Ok(Self { layout: chart.layout(lang)?, zones: chart.zones(), bench, rules, chart, lang })
    }

    fn shift(mut self, piece: Piece, mut words: &[&str]) -> Result<Card, String> {
        let mut index = 0;
        if piece != Piece::Hatch {
            let Some((which, rest)) = words.split_first() else {
                return Ok(self.which_card(piece, piece.command()));
            };
            (index, words) = (self.which(piece, which)?, rest);
        }
        let line = format!("{} {}", piece.command(), piece.word(index)).trim_end().to_owned();
        let thing = piece.name(index, self.lang);
        if words.is_empty() {
            let from = piece.zones(&self.chart.map)[index].to_owned();
            let question = t!(self.lang, "map-where", thing = &thing);
            return Ok(self.where_card(question, &line, Some(&from)));
        }
        let zone = self.zone(words)?;
        if piece == Piece::Hook && zone.key == self.chart.map.basement {
            let reason = t!(self.lang, "map-basement", zone = zone.title(self.lang));
            return Err(t!(self.lang, "not-changed", reason = &reason));
        }
        let mut edited = self.chart.clone();
        piece.shift(&mut edited.map, index, &zone.key);
        self.save(edited, &format!("{line} {}", zone.key))?;
        Ok(self.placed_card(piece, &thing, &zone))
    }

    fn add_generator(mut self, words: &[&str]) -> Result<Card, String> {
        if words.is_empty() {
            return Ok(self.where_card(t!(self.lang, "map-where-new"), "addgen", None));
        }
        let (zone, mut edited) = (self.zone(words)?, self.chart.clone());
        let thing = Piece::Generator.name(edited.map.generators.len(), self.lang);
        edited.map.generators.push(zone.key.clone());
        self.save(edited, &format!("addgen {}", zone.key))?;
        Ok(self.placed_card(Piece::Generator, &thing, &zone))
    }

    /// By its number or its zone. Buttons give the zone, since a removal changes the numbers.
    fn remove_generator(mut self, words: &[&str]) -> Result<Card, String> {
        let index = match words {
            [] => return Ok(self.which_card(Piece::Generator, "removegen")),
            [number] if number.parse::<i64>().is_ok() => self.which(Piece::Generator, number)?,
            _ => {
                let zone = self.zone(words)?;
                let index = self.chart.map.generators.iter().position(|key| *key == zone.key);
                index.ok_or_else(|| {
                    t!(self.lang, "map-no-generator", zone = zone.title(self.lang))
                })?
            }
        };
        let mut edited = self.chart.clone();
        let key = edited.map.generators.remove(index);
        self.save(edited, &format!("removegen {key}"))?;
        let news = t!(self.lang, "map-removed", zone = self.zone_title(&key));
        Ok(self.home_card(Some(news), Some(&key)))
    }

    fn reset(self, is_confirmed: bool) -> Result<Card, String> {
        let (name, lang) = (self.chart.map.name.clone(), self.lang);
        if !self.bench.copies.edits.contains_key(&name) {
            return Err(t!(lang, "edits-none", name = &self.title()));
        }
        if !is_confirmed {
            let answers = [self.line("resetmap yes"), self.line("map")];
            return Ok(confirm_reset(self.home_card(None, None), &self.title(), answers, lang));
        }
        let flaws = |copies: &Copies| (maps::EDITOR.flaws)(self.bench.community, copies, lang);
        let mut reset = self.bench.copies.clone();
        reset.edits.remove(&name);
        let known = flaws(&self.bench.copies);
        if let Some(flaw) = flaws(&reset).iter().find(|flaw| !known.contains(flaw)) {
            return Err(t!(lang, "not-changed", reason = flaw));
        }
        (self.bench.copies, self.bench.done) = (reset, Some(self.line("resetmap")));
        let news = t!(lang, "edits-reset", name = &self.title());
        Ok(Session::open(None, self.bench)?.home_card(Some(news), None))
    }

    fn which(&self, piece: Piece, typed: &str) -> Result<usize, String> {
        let count = piece.zones(&self.chart.map).len();
        let by_word =
            (0..count).find(|&index| piece.word(index).eq_ignore_ascii_case(&latin(typed)));
        let by_number = ordinal(typed, count).filter(|_| piece != Piece::Spawn);
        by_word.or(by_number).ok_or_else(|| {
            let known = match piece {
                Piece::Spawn => SPAWNS.join(", "),
                _ => format!("1–{count}"),
            };
            t!(self.lang, "map-which-wrong", word = &quoted(typed), known = &known)
        })
    }

    fn zone(&self, words: &[&str]) -> Result<Named, String> {
        Ok(self.zones[pick(&self.zones, &words.join(" "), "zone", self.lang)?].clone())
    }

    /// Checks the edited map as a whole.
    fn save(&mut self, edited: Chart, command: &str) -> Result<(), String> {
        // A map that had too few sites before may still be worked on.
        let sites = u8::try_from(self.chart.map.generators.len()).unwrap_or(u8::MAX);
        let mut rules = self.rules.clone();
        if edited.map.generators.len() >= sites.into() {
            rules.total_generators = rules.total_generators.min(sites);
        }
        if let Some(reason) = edited.flaw(&rules, self.lang) {
            return Err(t!(self.lang, "not-changed", reason = &reason));
        }
        let (name, copies) = (&edited.map.name, &mut self.bench.copies);
        copies.edits.remove(name);
        if Chart::find(name, &self.rules, copies).as_ref() != Some(&edited) {
            copies.edits.insert(name.clone(), json(&edited).to_string());
        }
        self.layout = edited.layout(self.lang)?;
        (self.bench.done, self.chart) = (Some(self.line(command)), edited);
        Ok(())
    }

    /// The whole command for these words, on this map.
    fn line(&self, words: &str) -> String {
        format!("dbd {words} @{}", self.chart.map.name)
    }
}
