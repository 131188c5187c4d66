//! Edits the sectors that open or close after a stage, and the links that are built. Such changes
//! seldom work one by one, so they are gathered in a community's one draft and checked on saving.

use serde::{Deserialize, Serialize};
use turnstone_games::Id;
use turnstone_games::raid::{Changes, Location};

use super::arguments::{is_only_paging, page_in, signed};
use super::cards::{SECTORS_IN_A_ROW, toggle};
use super::session::Session;
use crate::chat::{Button, Screen, Style};
use crate::game_api::{Card, EditorContext, json, menu_button, ordinal, page_with, paged};
use crate::games::raid::locations;
use crate::i18n::t;

/// The draft's key in `Copies::editor_state`.
const DRAFT: &str = "structure";
const LINKS_IN_A_ROW: usize = 2;

#[derive(Serialize, Deserialize)]
struct Draft {
    location: Id,
    /// The stage, from 0, after which the changes happen.
    after: usize,
    changes: Changes,
}

fn stored(context: &EditorContext<'_>) -> Option<Draft> {
    serde_json::from_str(context.copies.editor_state.get(DRAFT)?).ok()
}

pub fn discard(context: &mut EditorContext<'_>, location: Id) {
    if stored(context).is_some_and(|draft| draft.location == location) {
        context.copies.editor_state.remove(DRAFT);
    }
}

/// Applies the draft. A Save button names its location and stage, since another admin may have
/// begun another draft meanwhile.
pub fn save(words: &[&str], context: &mut EditorContext<'_>) -> Result<Card, String> {
    let is_meant = |draft: &Draft| {
        words.is_empty() || words == [draft.location.as_str(), &(draft.after + 1).to_string()]
    };
    let draft = stored(context).filter(is_meant).ok_or_else(|| t!(context.lang, "draft-none"))?;
    let mut session = Session::open(draft.location.as_str(), context)?;
    let Changes { open, close, build } = &draft.changes;
    let built = build.iter().map(|[from, to]| format!(" {from}~{to}"));
    let signs = open.iter().map(|id| (id, true)).chain(close.iter().map(|id| (id, false)));
    let summary: String =
        signs.map(|(id, on)| format!(" {}", signed(id, on))).chain(built).collect();
    let line = format!("setstructurechanges {} {}{summary}", draft.location, draft.after + 1);
    session.save(session.drafted(&draft), line)?;
    discard(session.context, draft.location);
    let shown = (draft.after + 1).min(session.site.stage_count().saturating_sub(1));
    Ok(session.home_card(shown, Some(t!(session.lang, "editor-saved"))))
}

impl Session<'_, '_> {
    /// Shows or changes the draft. The arguments are a sector such as `+lobby`, or `links` with an
    /// optional pair of sectors, or `discard`.
    pub(super) fn edit_draft(self, after: usize, words: &[&str]) -> Result<Card, String> {
        let (location, lang) = (self.site.id, self.lang);
        if after + 1 >= self.site.stage_count() {
            return Err(t!(lang, "draft-last-stage", stage = after + 1));
        }
        let own = stored(self.context).filter(|it| (it.location, it.after) == (location, after));
        if words == ["discard"] {
            if own.is_some() {
                discard(self.context, location);
            }
            return Ok(self.home_card(after, None));
        }
        let mut draft =
            own.unwrap_or_else(|| Draft { location, after, changes: self.site.changes(after + 1) });
        let card = match words {
            ["links", rest @ ..] => {
                if let Some(pair) = rest.first().filter(|_| !is_only_paging(rest)) {
                    self.set_link(&mut draft, pair)?;
                }
                self.links_card(&draft, page_in(rest))
            }
            _ if is_only_paging(words) => self.sectors_card(&draft, page_in(words)),
            _ => {
                let (index, is_open) = self.signed_sector(words)?;
                self.set_open(&mut draft, self.id_at(index), is_open);
                self.sectors_card(&draft, page_with(index, SECTORS_IN_A_ROW))
            }
        };
        self.context.copies.editor_state.insert(DRAFT.to_owned(), json(&draft).to_string());
        Ok(card)
    }

    /// The location with the draft applied.
    fn drafted(&self, draft: &Draft) -> Location {
        let mut site = self.site.clone();
        site.set_changes(draft.after + 1, draft.changes.clone());
        site
    }

    /// The sectors that are open once `changes` have been applied after the stage `after`.
    fn open_with(&self, after: usize, changes: Changes) -> Vec<Id> {
        let site = self.drafted(&Draft { location: self.site.id, after, changes });
        let sectors = site.ground(after + 1).sectors.into_iter();
        sectors.filter(|sector| !sector.is_doomed()).map(|sector| sector.id).collect()
    }

    fn set_open(&self, draft: &mut Draft, id: Id, is_open: bool) {
        let would_stay = self.open_with(draft.after, Changes::default()).contains(&id);
        let Changes { open, close, .. } = &mut draft.changes;
        open.retain(|&each| each != id);
        close.retain(|&each| each != id);
        match (would_stay, is_open) {
            (true, false) => close.push(id),
            (false, true) => open.push(id),
            _ => {}
        }
    }

    /// Adds or removes a link, given as two sector numbers such as `+2~5`.
    fn set_link(&self, draft: &mut Draft, pair: &str) -> Result<(), String> {
        let id = |number| ordinal(number, self.sectors.len()).map(|index| self.id_at(index));
        let ends = pair.trim_start_matches(['+', '-']).split_once('~');
        let ends = ends.and_then(|(from, to)| id(from).zip(id(to))).filter(|(from, to)| from != to);
        let (from, to) = ends.ok_or_else(|| t!(self.lang, "unknown-button"))?;
        draft.changes.build.retain(|&link| link != [from, to] && link != [to, from]);
        draft.changes.build.extend((!pair.starts_with('-')).then_some([from, to]));
        Ok(())
    }

    fn draft_line(&self, draft: &Draft) -> String {
        format!("choosestructurechanges {} {}", draft.location, draft.after + 1)
    }

    fn sectors_card(&self, draft: &Draft, page: usize) -> Card {
        let (line, open) =
            (self.draft_line(draft), self.open_with(draft.after, draft.changes.clone()));
        let ids = self.site.sectors.iter().map(|place| place.id);
        let buttons = self.toggles(&line, ids.map(|id| (id, open.contains(&id))).collect());
        let last_row = vec![
            menu_button(t!(self.lang, "draft-links"), format!("{line} links")),
            self.save_button(draft),
            menu_button(t!(self.lang, "cancel"), format!("{line} discard")),
        ];
        let screen = self.draft_screen(draft, "draft-how");
        let screen = paged(screen, buttons, SECTORS_IN_A_ROW, (page, &line), last_row);
        self.with_picture(screen, self.drafted(draft), draft.after + 1)
    }

    /// Offers each pair of open sectors that would have no link without this draft.
    fn links_card(&self, draft: &Draft, page: usize) -> Card {
        let (line, open) =
            (self.draft_line(draft), self.open_with(draft.after, draft.changes.clone()));
        let changes = Changes { build: Vec::new(), ..draft.changes.clone() };
        let unbuilt = self.drafted(&Draft { changes, ..*draft }).ground(draft.after + 1);
        let ends = (1..).zip(&self.site.sectors).map(|(number, place)| (number, place.id));
        let ends: Vec<(usize, Id)> = ends.filter(|(_, id)| open.contains(id)).collect();
        let mut buttons = Vec::new();
        for (index, &(first, from)) in ends.iter().enumerate() {
            for &(second, to) in &ends[index + 1..] {
                if unbuilt.exits(from).any(|exit| exit == to) {
                    continue;
                }
                let is_built =
                    [[from, to], [to, from]].iter().any(|it| draft.changes.build.contains(it));
                let label = format!("{} – {}", self.sector_title(from), self.sector_title(to));
                let word = signed(format!("{first}~{second}"), !is_built);
                let stay = match page_with(buttons.len(), LINKS_IN_A_ROW) {
                    0 => String::new(),
                    page => format!(" page:{page}"),
                };
                buttons.push(toggle(&label, is_built, format!("{line} links {word}{stay}")));
            }
        }
        let last_row =
            vec![menu_button(t!(self.lang, "draft-sectors"), &line), self.save_button(draft)];
        let screen = self.draft_screen(draft, "draft-links-how");
        let screen =
            paged(screen, buttons, LINKS_IN_A_ROW, (page, &format!("{line} links")), last_row);
        self.with_picture(screen, self.drafted(draft), draft.after + 1)
    }

    fn save_button(&self, draft: &Draft) -> Button {
        let line = format!("setstructurechanges {} {}", draft.location, draft.after + 1);
        menu_button(t!(self.lang, "draft-save"), line).styled(Style::Primary)
    }

    fn draft_screen(&self, draft: &Draft, how: &str) -> Screen {
        let (lang, wave) = (self.lang, *self.site.waves_of(draft.after).end());
        let mut text = self.heading(t!(lang, "draft-title", stage = draft.after + 1, wave = wave));
        text.line(t!(lang, how));
        let problem = locations::problem(&self.drafted(draft), &self.content.config, lang);
        text.line(
            problem.map_or_else(|| t!(lang, "draft-unsaved"), |problem| format!("⚠️ {problem}")),
        );
        Screen::new(text)
    }
}
