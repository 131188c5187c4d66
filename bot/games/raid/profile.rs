//! The base as the player's profile.

use turnstone_games::Id;
use turnstone_games::bestiary::Entry;
use turnstone_games::raid::Difficulty;
use turnstone_games::raid::base::Base;
use turnstone_render::Lang;
use turnstone_render::raid::{self as scene, Thing};

use super::content;
use crate::game_api::GameProfile;
use crate::i18n::t;

impl GameProfile for Base {
    fn levelled(self) -> Self {
        Self { difficulty: Difficulty::Normal, wants_advice: Some(false), ..Self::default() }
    }

    fn merge(&mut self, other: Self) {
        Self::merge(self, other, &content::current().rules);
    }

    fn bestiary(&self) -> Vec<Entry> {
        content::current().config.bestiary(&self.bestiary)
    }

    fn stats(&self, kills: u64, _own: bool, lang: Lang) -> Vec<String> {
        let (level, wave) = (self.level(&content::current().rules), self.career.endless_wave);
        vec![t!(
            lang,
            "raid-stats",
            level = level,
            kills = kills,
            prestiges = self.prestiges,
            wave = wave
        )]
    }

    fn highlights(&self, kills: u64) -> Vec<(&'static str, u64)> {
        let level = self.level(&content::current().rules).into();
        vec![("level", level), ("kills", kills), ("prestige", self.prestiges.into())]
    }

    fn award_name(award: Id, lang: Lang) -> String {
        let content = content::current();
        let name = scene::title(Thing::Achievement, award, lang);
        let goal = scene::achievement_text(&content.config.locations, award, &content.rules, lang);
        let award = t!(lang, "raid-achievement", name = &name);
        if goal.is_empty() { award } else { format!("{award} ({goal})") }
    }
}
