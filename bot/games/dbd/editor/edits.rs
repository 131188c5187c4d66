//! The commands that change a map.

use super::piece::{Piece, SPAWNS};
use super::session::Session;
use crate::chat::{quoted, to_latin_lookalikes};
use crate::game_api::{Card, confirm_reset, ordinal};
use crate::games::dbd::maps;
use crate::i18n::t;
use crate::model::Copies;

impl Session<'_, '_> {
    pub fn move_piece(mut self, piece: Piece, mut words: &[&str]) -> Result<Card, String> {
        let mut index = 0;
        if piece != Piece::Hatch {
            let Some((which, rest)) = words.split_first() else {
                return Ok(self.which_card(piece, piece.command()));
            };
            (index, words) = (self.find_piece(piece, which)?, rest);
        }
        let line = format!("{} {}", piece.command(), piece.word(index)).trim_end().to_owned();
        let thing = piece.name(index, self.lang);
        if words.is_empty() {
            let from = piece.zones(&self.titled.map)[index].to_owned();
            let question = t!(self.lang, "map-where", thing = &thing);
            return Ok(self.where_card(question, &line, Some(&from)));
        }
        let zone = self.find_zone(words)?;
        if piece == Piece::Hook && zone.key == self.titled.map.basement {
            let reason = t!(self.lang, "map-basement", zone = zone.title(self.lang));
            return Err(t!(self.lang, "not-changed", reason = &reason));
        }
        let mut edited = self.titled.clone();
        piece.move_to(&mut edited.map, index, &zone.key);
        self.save(edited, &format!("{line} {}", zone.key))?;
        Ok(self.placed_card(piece, &thing, &zone))
    }

    pub fn add_generator(mut self, words: &[&str]) -> Result<Card, String> {
        if words.is_empty() {
            return Ok(self.where_card(t!(self.lang, "map-where-new"), "addgen", None));
        }
        let (zone, mut edited) = (self.find_zone(words)?, self.titled.clone());
        let thing = Piece::Generator.name(edited.map.generators.len(), self.lang);
        edited.map.generators.push(zone.key.clone());
        self.save(edited, &format!("addgen {}", zone.key))?;
        Ok(self.placed_card(Piece::Generator, &thing, &zone))
    }

    /// Removes a generator by its number or zone. Buttons give the zone, since removals renumber.
    pub fn remove_generator(mut self, words: &[&str]) -> Result<Card, String> {
        let index = match words {
            [] => return Ok(self.which_card(Piece::Generator, "removegen")),
            [number] if number.parse::<i64>().is_ok() => {
                self.find_piece(Piece::Generator, number)?
            }
            _ => {
                let zone = self.find_zone(words)?;
                let index = self.titled.map.generators.iter().position(|key| *key == zone.key);
                index.ok_or_else(|| {
                    t!(self.lang, "map-no-generator", zone = zone.title(self.lang))
                })?
            }
        };
        let mut edited = self.titled.clone();
        let key = edited.map.generators.remove(index);
        self.save(edited, &format!("removegen {key}"))?;
        let notice = t!(self.lang, "map-removed", zone = self.zone_title(&key));
        Ok(self.home_card(Some(notice), Some(&key)))
    }

    pub fn reset(self, is_confirmed: bool) -> Result<Card, String> {
        let (name, lang) = (self.titled.map.name.clone(), self.lang);
        if !self.context.copies.edits.contains_key(&name) {
            return Err(t!(lang, "edits-none", name = &self.title()));
        }
        if !is_confirmed {
            let answers = [self.line("resetmap yes"), self.line("map")];
            return Ok(confirm_reset(self.home_card(None, None), &self.title(), answers, lang));
        }
        let problems = |copies: &Copies| maps::problems(self.context.community, copies, lang);
        let mut reset = self.context.copies.clone();
        reset.edits.remove(&name);
        let known = problems(&self.context.copies);
        if let Some(problem) = problems(&reset).iter().find(|problem| !known.contains(problem)) {
            return Err(t!(lang, "not-changed", reason = problem));
        }
        (self.context.copies, self.context.log_line) = (reset, Some(self.line("resetmap")));
        let notice = t!(lang, "edits-reset", name = &self.title());
        Ok(Session::open(None, self.context)?.home_card(Some(notice), None))
    }

    /// The index of the piece that was typed, among those of its kind.
    fn find_piece(&self, piece: Piece, typed: &str) -> Result<usize, String> {
        let count = piece.zones(&self.titled.map).len();
        let by_word = (0..count)
            .find(|&index| piece.word(index).eq_ignore_ascii_case(&to_latin_lookalikes(typed)));
        let by_number = ordinal(typed, count).filter(|_| piece != Piece::Spawn);
        by_word.or(by_number).ok_or_else(|| {
            let known = match piece {
                Piece::Spawn => SPAWNS.join(", "),
                _ => format!("1–{count}"),
            };
            t!(self.lang, "map-which-wrong", word = &quoted(typed), known = &known)
        })
    }
}
