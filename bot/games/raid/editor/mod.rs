//! The location editor. A command that lacks a word asks for it with buttons. A button says what is
//! to be, as in `+lobby` or `-lobby`, so a doubled tap does no harm.

mod cards;
mod draft;

use std::sync::Arc;

use turnstone_games::Id;
use turnstone_games::raid::{Container, Location};
use turnstone_render::Lang;

use super::locations;
use crate::commands::{Param, quoted};
use crate::content::{self, Raids};
use crate::games::stored::json;
use crate::games::{Bench, Card, Named, confirm_reset, ordinal, page_of, page_with, pick};
use crate::words::t;

pub const SITE: Param = Param::text("site").optional();
pub const STAGE: Param = Param::text("stage").optional();
pub const SECTOR: Param = Param::text("sector").optional();
pub const CONTAINER: Param = Param::choice("container", || CONTAINERS.map(|it| it.0).to_vec());

const CONTAINERS: [(&str, Container); 2] =
    [("chest", Container::Chest), ("barrel", Container::Barrel)];
const SECTORS_IN_A_ROW: usize = 3;

/// One location, open on a community's bench.
struct Session<'a, 'b> {
    bench: &'a mut Bench<'b>,
    content: Arc<Raids>,
    site: Location,
    sectors: Vec<Named>,
    lang: Lang,
}

pub fn run(command: &str, words: &[&str], bench: &mut Bench<'_>) -> Result<Card, String> {
    let lang = bench.lang;
    let (line, container, words) = match (command, words) {
        ("setstructurechanges", _) => return draft::save(words, bench),
        ("getchest", []) => return Ok(cards::containers_card(lang)),
        ("getchest", [kind, rest @ ..]) => {
            let named = |(word, _)| Named::new(word, &|lang| t!(lang, &format!("site-{word}")));
            let container = CONTAINERS[pick(&CONTAINERS.map(named), kind, "container", lang)?];
            (format!("getchest {}", container.0), Some(container), rest)
        }
        ("edit" | "resetlocation", _) => (format!("raid {command}"), None, words),
        _ => (command.to_owned(), None, words),
    };
    let Some((site, words)) = words.split_first().filter(|(site, _)| page_of(site).is_none())
    else {
        return Ok(cards::locations_card(bench, &line, page_in(words)));
    };
    let session = Session::open(site, bench)?;
    if let Some(container) = container {
        return session.place(container, words);
    }
    match (command, words.split_first().filter(|(stage, _)| page_of(stage).is_none())) {
        ("resetlocation", _) => session.reset(words == ["yes"]),
        ("edit", None) => Ok(session.home_card(0, None)),
        (_, None) => Ok(session.stages_card(command, page_in(words))),
        (_, Some((stage, words))) => {
            let stage = session.stage(stage)?;
            match command {
                "setspawns" => session.set_spawner(stage, words),
                "edit" => Ok(session.home_card(stage, None)),
                _ => session.plan(stage, words),
            }
        }
    }
}

fn page_in(words: &[&str]) -> usize {
    words.last().and_then(|word| page_of(word)).unwrap_or(0)
}

/// Whether the words name nothing but perhaps a page.
fn only_asks(words: &[&str]) -> bool {
    words.iter().all(|word| page_of(word).is_some())
}

impl<'a, 'b> Session<'a, 'b> {
    fn open(typed: &str, bench: &'a mut Bench<'b>) -> Result<Self, String> {
        let (content, all, lang) = (content::raid(), locations::places(&bench.copies), bench.lang);
        let id = &all[pick(&all, typed, "location", lang)?].key;
        let site = locations::find(id, &content.config, &bench.copies);
        let site = site.ok_or_else(|| t!(lang, "went-wrong"))?;
        Ok(Self { sectors: locations::sectors(&site), bench, content, site, lang })
    }

    fn stage(&self, typed: &str) -> Result<usize, String> {
        let count = self.site.stage_count();
        let wrong = || t!(self.lang, "site-no-stage", word = &quoted(typed), count = count);
        ordinal(typed, count).ok_or_else(wrong)
    }

    /// A sector's index, and false if it has a minus before it.
    fn signed_sector(&self, words: &[&str]) -> Result<(usize, bool), String> {
        let typed = words.join(" ");
        let name = typed.trim_start_matches(['+', '-', ' ']);
        Ok((pick(&self.sectors, name, "sector", self.lang)?, !typed.starts_with('-')))
    }

    fn id_at(&self, index: usize) -> Id {
        self.site.sectors[index].id
    }

    fn set_spawner(mut self, stage: usize, words: &[&str]) -> Result<Card, String> {
        if !only_asks(words) {
            let (index, present) = self.signed_sector(words)?;
            let (id, mut edited) = (self.id_at(index), self.site.clone());
            edited.set_spawner(stage, id, present);
            let line = format!("setspawns {} {} {}", edited.id, stage + 1, signed(id, present));
            self.save(edited, line)?;
        }
        Ok(self.spawners_card(stage, !only_asks(words)))
    }

    fn place(mut self, container: (&str, Container), words: &[&str]) -> Result<Card, String> {
        if only_asks(words) {
            return Ok(self.containers_at_card(container, 0, page_in(words), false));
        }
        let (index, present) = self.signed_sector(words)?;
        let (id, mut edited) = (self.id_at(index), self.site.clone());
        edited.set_container(id, container.1, present);
        let line = format!("getchest {} {} {}", container.0, edited.id, signed(id, present));
        self.save(edited, line)?;
        let shows = |&stage: &usize| self.site.ground(stage).get(id).is_some();
        let stage = (0..self.site.stage_count()).find(shows).unwrap_or(0);
        Ok(self.containers_at_card(container, stage, page_with(index, SECTORS_IN_A_ROW), true))
    }

    fn reset(self, is_confirmed: bool) -> Result<Card, String> {
        let (id, title, lang) = (self.site.id, self.title(), self.lang);
        if !self.bench.copies.edits.contains_key(id.as_str()) {
            return Err(t!(lang, "edits-none", name = &title));
        }
        let line = format!("raid resetlocation {id}");
        if !is_confirmed {
            let answers = [format!("{line} yes"), self.home_line(0)];
            return Ok(confirm_reset(self.home_card(0, None), &title, answers, lang));
        }
        self.bench.copies.edits.remove(id.as_str());
        self.bench.done = Some(line);
        draft::discard(self.bench, id);
        if locations::find(id.as_str(), &self.content.config, &self.bench.copies).is_none() {
            return Ok(cards::locations_card(self.bench, "raid edit", 0));
        }
        let news = t!(lang, "edits-reset", name = &title);
        Ok(Session::open(id.as_str(), self.bench)?.home_card(0, Some(news)))
    }

    /// Checks the edited location as a whole.
    fn save(&mut self, edited: Location, line: String) -> Result<(), String> {
        let (config, copies) = (&self.content.config, &mut self.bench.copies);
        if let Some(reason) = locations::flaw(&edited, config, self.lang) {
            return Err(t!(self.lang, "not-changed", reason = &reason));
        }
        let id = edited.id.to_string();
        copies.edits.remove(&id);
        if locations::find(&id, config, copies).as_ref() != Some(&edited) {
            copies.edits.insert(id, json(&edited).to_string());
        }
        (self.site, self.bench.done) = (edited, Some(line));
        Ok(())
    }
}

fn signed(sector: impl std::fmt::Display, present: bool) -> String {
    format!("{}{sector}", if present { '+' } else { '-' })
}
