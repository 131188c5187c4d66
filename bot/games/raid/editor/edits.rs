//! The commands that change a location at once, without a draft.

use turnstone_games::raid::Container;

use super::arguments::{is_only_paging, page_in, signed};
use super::cards::{self, SECTORS_IN_A_ROW};
use super::draft;
use super::session::Session;
use crate::game_api::{Card, confirm_reset, page_with};
use crate::games::raid::locations;
use crate::i18n::t;

impl Session<'_, '_> {
    pub fn set_spawner(mut self, stage: usize, words: &[&str]) -> Result<Card, String> {
        if !is_only_paging(words) {
            let (index, present) = self.signed_sector(words)?;
            let (id, mut edited) = (self.id_at(index), self.site.clone());
            edited.set_spawner(stage, id, present);
            let line = format!("setspawns {} {} {}", edited.id, stage + 1, signed(id, present));
            self.save(edited, line)?;
        }
        Ok(self.spawners_card(stage, !is_only_paging(words)))
    }

    pub fn set_container(
        mut self,
        container: (&str, Container),
        words: &[&str],
    ) -> Result<Card, String> {
        if is_only_paging(words) {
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

    pub fn reset(self, is_confirmed: bool) -> Result<Card, String> {
        let (id, title, lang) = (self.site.id, self.title(), self.lang);
        if !self.context.copies.edits.contains_key(id.as_str()) {
            return Err(t!(lang, "edits-none", name = &title));
        }
        let line = format!("raid resetlocation {id}");
        if !is_confirmed {
            let answers = [format!("{line} yes"), self.home_line(0)];
            return Ok(confirm_reset(self.home_card(0, None), &title, answers, lang));
        }
        self.context.copies.edits.remove(id.as_str());
        self.context.log_line = Some(line);
        draft::discard(self.context, id);
        if locations::find(id.as_str(), &self.content.config, &self.context.copies).is_none() {
            return Ok(cards::locations_card(self.context, "raid edit", 0));
        }
        let notice = t!(lang, "edits-reset", name = &title);
        Ok(Session::open(id.as_str(), self.context)?.home_card(0, Some(notice)))
    }
}
