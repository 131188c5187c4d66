//! The location editor's cards.

use turnstone_games::Id;
use turnstone_games::raid::{Container, Location, Sector};
use turnstone_render::Lang;
use turnstone_render::raid::{Thing, stage_picture};

use super::arguments::{CONTAINERS, signed};
use super::session::Session;
use crate::chat::{Button, Screen, Text};
use crate::game_api::{Card, CardPicture, EditorContext, Named, menu_button, paged};
use crate::games::raid::locations;
use crate::i18n::t;

pub const SECTORS_IN_A_ROW: usize = 3;

pub fn toggle(label: &str, is_on: bool, line: String) -> Button {
    menu_button(label, line).ticked(is_on)
}

pub fn containers_card(lang: Lang) -> Card {
    let button =
        |(word, _)| menu_button(t!(lang, &format!("site-{word}")), format!("getchest {word}"));
    Screen::new(t!(lang, "site-which-container")).row(CONTAINERS.map(button)).into()
}

/// Asks for the location that completes the command `line`.
pub fn locations_card(context: &EditorContext<'_>, line: &str, page: usize) -> Card {
    let (lang, copies) = (context.lang, &context.copies);
    let open = |site: &Named| {
        let mark = if copies.get(&site.key).is_some() { " ✏️" } else { "" };
        menu_button(format!("{}{mark}", site.title(lang)), format!("{line} {}", site.key))
    };
    let mut text = Text::titled(t!(lang, "raid-editor"));
    text.line(t!(lang, "site-which"));
    let buttons = locations::places(copies).iter().map(open).collect();
    let last_row = vec![menu_button(t!(lang, "all-settings"), "admin")];
    paged(Screen::new(text), buttons, 3, (page, line), last_row).into()
}

impl Session<'_, '_> {
    pub(super) fn title(&self) -> String {
        locations::named(&self.site, Thing::Location, self.site.id).title(self.lang).to_owned()
    }

    pub(super) fn sector_title(&self, id: Id) -> &str {
        let sector = self.sectors.iter().find(|sector| sector.key == id.as_str());
        sector.map_or("?", |sector| sector.title(self.lang))
    }

    pub(super) fn heading(&self, part: String) -> Text {
        Text::titled(format!("{} · {part}", self.title()))
    }

    pub(super) fn home_line(&self, stage: usize) -> String {
        format!("raid edit {} {}", self.site.id, stage + 1)
    }

    fn stage_name(&self, stage: usize) -> String {
        t!(self.lang, "site-stage", stage = stage + 1)
    }

    /// The location's main card, at one stage. `notice` says what has just changed.
    pub(super) fn home_card(&self, stage: usize, notice: Option<String>) -> Card {
        let (lang, id, copies) = (self.lang, self.site.id, &self.context.copies);
        let mut text = self.heading(self.stage_name(stage));
        text.line(notice.map_or_else(|| t!(lang, "site-how"), |notice| format!("✅ {notice}")));
        let is_own = copies.get(id.as_str()).is_some();
        text.line(t!(lang, if is_own { "copy-own" } else { "copy-standard" }));
        let problem = locations::problem(&self.site, &self.content.config, lang);
        text.lines(problem.map(|problem| format!("⚠️ {problem}")));

        let next = Some(stage + 1).filter(|&next| next < self.site.stage_count());
        let turn = |to: usize, label: String| menu_button(label, self.home_line(to));
        let earlier = stage.checked_sub(1).map(|to| turn(to, format!("‹ {}", self.stage_name(to))));
        let later = next.map(|to| turn(to, format!("{} ›", self.stage_name(to))));
        let spawners =
            menu_button(t!(lang, "site-spawners"), format!("setspawns {id} {}", stage + 1));
        let containers = CONTAINERS.map(|(word, _)| {
            menu_button(t!(lang, &format!("site-{word}s")), format!("getchest {word} {id}"))
        });
        let structure = next.map(|number| {
            menu_button(t!(lang, "site-structure"), format!("choosestructurechanges {id} {number}"))
        });
        let reset = (copies.edits.contains_key(id.as_str()))
            .then(|| menu_button(t!(lang, "reset"), format!("raid resetlocation {id}")));
        let screen = Screen::new(text)
            .row(earlier.into_iter().chain(later))
            .row([spawners].into_iter().chain(containers))
            .row(structure)
            .row(reset.into_iter().chain([menu_button(t!(lang, "site-another"), "raid edit")]));
        self.with_picture(screen, self.site.clone(), stage)
    }

    /// Asks for the stage that `command` is for.
    pub(super) fn stages_card(&self, command: &str, page: usize) -> Card {
        let line = format!("{command} {}", self.site.id);
        // Structure changes come after a stage, so the last stage has none.
        let count = self.site.stage_count().saturating_sub((command != "setspawns").into());
        let button = |stage| menu_button(self.stage_name(stage), format!("{line} {}", stage + 1));
        let screen = Screen::new(self.heading(t!(self.lang, &format!("site-which-{command}"))));
        paged(screen, (0..count).map(button).collect(), 3, (page, &line), self.back(0)).into()
    }

    pub(super) fn spawners_card(&self, stage: usize, is_saved: bool) -> Card {
        let line = format!("setspawns {} {}", self.site.id, stage + 1);
        let sectors = self.site.ground(stage).sectors.into_iter().filter(|it| !it.is_doomed());
        let buttons = self.toggles(&line, sectors.map(|it| (it.id, it.spawner)).collect());
        let screen = self.toggles_screen(self.stage_name(stage), "site-spawners-how", is_saved);
        let screen = paged(screen, buttons, SECTORS_IN_A_ROW, (0, &line), self.back(stage));
        self.with_picture(screen, self.site.clone(), stage)
    }

    pub(super) fn containers_at_card(
        &self,
        (word, kind): (&str, Container),
        stage: usize,
        page: usize,
        is_saved: bool,
    ) -> Card {
        let line = format!("getchest {word} {}", self.site.id);
        let ids = self.site.sectors.iter().map(|place| place.id);
        let buttons =
            self.toggles(&line, ids.map(|id| (id, self.site.has_container(id, kind))).collect());
        let part = t!(self.lang, &format!("site-{word}s"));
        let screen = self.toggles_screen(part, &format!("site-{word}s-how"), is_saved);
        let screen = paged(screen, buttons, SECTORS_IN_A_ROW, (page, &line), self.back(stage));
        self.with_picture(screen, self.site.clone(), stage)
    }

    /// Makes a button for each sector, which runs `line` to switch that sector's state.
    pub(super) fn toggles(&self, line: &str, sectors: Vec<(Id, bool)>) -> Vec<Button> {
        let button = |(id, is_on): (Id, bool)| {
            toggle(self.sector_title(id), is_on, format!("{line} {}", signed(id, !is_on)))
        };
        sectors.into_iter().map(button).collect()
    }

    fn toggles_screen(&self, part: String, how: &str, is_saved: bool) -> Screen {
        let mut text = self.heading(part);
        text.lines(is_saved.then(|| format!("✅ {}", t!(self.lang, "editor-saved"))));
        text.line(t!(self.lang, how));
        Screen::new(text)
    }

    fn back(&self, stage: usize) -> Vec<Button> {
        vec![menu_button(t!(self.lang, "editor-back"), self.home_line(stage))]
    }

    pub(super) fn with_picture(&self, screen: Screen, site: Location, stage: usize) -> Card {
        let (words, lang) = (self.description(&site, stage), self.lang);
        let draw = Box::new(move || stage_picture(&site, stage, lang));
        Card { screen, art: Some(CardPicture { draw, words }) }
    }

    /// The stage in words, for text mode.
    fn description(&self, site: &Location, stage: usize) -> Vec<String> {
        let (lang, ground, opened) = (self.lang, site.ground(stage), site.changes(stage).open);
        let sector = |sector: &Sector| {
            let has = |kind| sector.chests.iter().any(|chest| chest.kind == kind);
            let facts = [
                (stage > 0 && opened.contains(&sector.id), "site-opens"),
                (sector.is_doomed(), "site-closes"),
                (sector.spawner, "site-spawner"),
                (has(Container::Chest), "site-chest"),
                (has(Container::Barrel), "site-barrel"),
                (sector.door.is_some(), "site-door"),
                (sector.switch.is_some(), "site-switch"),
            ];
            let facts = facts.into_iter().filter(|it| it.0).map(|(_, key)| t!(lang, key) + ", ");
            let exits = Vec::from_iter(ground.exits(sector.id).map(|id| self.sector_title(id)));
            let exits = t!(lang, "site-exits", count = exits.len(), exits = &exits.join(", "));
            format!("{}: {}{exits}", self.sector_title(sector.id), facts.collect::<String>())
        };
        let (first, last) = site.waves_of(stage).into_inner();
        let waves = t!(lang, "site-waves", stage = stage + 1, first = first, last = last);
        [waves].into_iter().chain(ground.sectors.iter().map(sector)).collect()
    }
}
