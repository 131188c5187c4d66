//! Opens a community's map for one command, and saves changes to it.

use turnstone_games::dbd::{Config, Layout};
use turnstone_render::Lang;

use crate::game_api::{EditorContext, Named, json, pick};
use crate::games::dbd::maps::{self, TitledMap};
use crate::i18n::t;

/// The key in `Copies::editor_state` of the map that a typed command applies to.
const OPEN_MAP: &str = "map";

/// The map that one command works on.
pub struct Session<'a, 'b> {
    pub context: &'a mut EditorContext<'b>,
    pub rules: Config,
    pub titled: TitledMap,
    pub layout: Layout,
    pub zones: Vec<Named>,
    pub lang: Lang,
}

impl<'a, 'b> Session<'a, 'b> {
    /// Opens the map that is named, or else the one that was open last, or else the one in play.
    pub fn open(named: Option<&str>, context: &'a mut EditorContext<'b>) -> Result<Self, String> {
        let (rules, lang) = (maps::rules_of(context.community), context.lang);
        let all = maps::places(&context.copies);
        let index = match named {
            Some(typed) => pick(&all, typed, "map", lang)?,
            None => (context.copies.editor_state.get(OPEN_MAP).into_iter().chain([&rules.map]))
                .find_map(|name| all.iter().position(|map| map.key == *name))
                .unwrap_or(0),
        };
        let titled =
            all.get(index).and_then(|map| TitledMap::find(&map.key, &rules, &context.copies));
        let titled = titled.ok_or_else(|| t!(lang, "clash-map", map = &rules.map))?;
        context.copies.editor_state.insert(OPEN_MAP.to_owned(), titled.map.name.clone());
        Ok(Self {
            layout: titled.layout(lang)?,
            zones: titled.zones(),
            context,
            rules,
            titled,
            lang,
        })
    }

    pub fn find_zone(&self, words: &[&str]) -> Result<Named, String> {
        Ok(self.zones[pick(&self.zones, &words.join(" "), "zone", self.lang)?].clone())
    }

    /// Stores the edited map if it can be played, and notes `command` for the admins' log.
    pub fn save(&mut self, edited: TitledMap, command: &str) -> Result<(), String> {
        // A map that already had too few generator sites may be edited, as long as it loses none.
        let sites = u8::try_from(self.titled.map.generators.len()).unwrap_or(u8::MAX);
        let mut rules = self.rules.clone();
        if edited.map.generators.len() >= sites.into() {
            rules.total_generators = rules.total_generators.min(sites);
        }
        if let Some(reason) = edited.problem(&rules, self.lang) {
            return Err(t!(self.lang, "not-changed", reason = &reason));
        }
        let (name, copies) = (&edited.map.name, &mut self.context.copies);
        copies.edits.remove(name);
        if TitledMap::find(name, &self.rules, copies).as_ref() != Some(&edited) {
            copies.edits.insert(name.clone(), json(&edited).to_string());
        }
        self.layout = edited.layout(self.lang)?;
        (self.context.log_line, self.titled) = (Some(self.line(command)), edited);
        Ok(())
    }

    /// The full command line that applies these words to this map.
    pub fn line(&self, words: &str) -> String {
        format!("dbd {words} @{}", self.titled.map.name)
    }
}
