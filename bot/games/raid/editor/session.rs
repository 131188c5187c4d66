//! Opens a community's location for one command, and saves changes to it.

use std::sync::Arc;

use turnstone_games::Id;
use turnstone_games::raid::Location;
use turnstone_render::Lang;

use crate::chat::quoted;
use crate::game_api::{EditorContext, Named, json, ordinal, pick};
use crate::games::raid::content::{self, RaidContent};
use crate::games::raid::locations;
use crate::i18n::t;

/// The location that one command works on.
pub struct Session<'a, 'b> {
    pub context: &'a mut EditorContext<'b>,
    pub content: Arc<RaidContent>,
    pub site: Location,
    pub sectors: Vec<Named>,
    pub lang: Lang,
}

impl<'a, 'b> Session<'a, 'b> {
    pub fn open(typed: &str, context: &'a mut EditorContext<'b>) -> Result<Self, String> {
        let (content, all, lang) =
            (content::current(), locations::places(&context.copies), context.lang);
        let id = &all[pick(&all, typed, "location", lang)?].key;
        let site = locations::find(id, &content.config, &context.copies);
        let site = site.ok_or_else(|| t!(lang, "went-wrong"))?;
        Ok(Self { sectors: locations::sectors(&site), context, content, site, lang })
    }

    pub fn stage(&self, typed: &str) -> Result<usize, String> {
        let count = self.site.stage_count();
        let wrong = || t!(self.lang, "site-no-stage", word = &quoted(typed), count = count);
        ordinal(typed, count).ok_or_else(wrong)
    }

    /// Reads a sector such as `+lobby` or `-lobby`: its index, and whether it is to be turned on.
    pub fn signed_sector(&self, words: &[&str]) -> Result<(usize, bool), String> {
        let typed = words.join(" ");
        let name = typed.trim_start_matches(['+', '-', ' ']);
        Ok((pick(&self.sectors, name, "sector", self.lang)?, !typed.starts_with('-')))
    }

    pub fn id_at(&self, index: usize) -> Id {
        self.site.sectors[index].id
    }

    /// Stores the edited location if it can be played, and notes `line` for the admins' log.
    pub fn save(&mut self, edited: Location, line: String) -> Result<(), String> {
        let (config, copies) = (&self.content.config, &mut self.context.copies);
        if let Some(reason) = locations::problem(&edited, config, self.lang) {
            return Err(t!(self.lang, "not-changed", reason = &reason));
        }
        let id = edited.id.to_string();
        copies.edits.remove(&id);
        if locations::find(&id, config, copies).as_ref() != Some(&edited) {
            copies.edits.insert(id, json(&edited).to_string());
        }
        (self.site, self.context.log_line) = (edited, Some(line));
        Ok(())
    }
}
