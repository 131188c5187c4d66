//! What is kept about a player between runs, and `/dungeon kit`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use turnstone_games::Id;
use turnstone_games::bestiary::Entry;
use turnstone_games::dungeon::Kit;
use turnstone_render::Lang;
use turnstone_render::dungeon::{kit_lines, kit_name, kit_text, kits_picture};

use super::content;
use crate::chat::{Button, Screen, Text};
use crate::game_api::{Card, CardPicture, DAILY, GameProfile, MenuRequest};
use crate::i18n::t;
use crate::model::Tap;

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub kit: Kit,
    pub ever: Earned,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Earned {
    /// Kills by creature kind.
    pub kills: BTreeMap<Id, u64>,
    pub deepest: u32,
    pub level: u32,
}

impl Profile {
    pub fn collect(&mut self, before: &Earned, after: &Earned) {
        for (&kind, kills) in &after.kills {
            let earlier = before.kills.get(&kind).copied().unwrap_or(0);
            *self.ever.kills.entry(kind).or_default() += kills.saturating_sub(earlier);
        }
        self.ever.deepest = self.ever.deepest.max(after.deepest);
        self.ever.level = self.ever.level.max(after.level);
    }

    pub fn choose_kit(
        &mut self,
        &MenuRequest { words, running, lang, .. }: &MenuRequest<'_>,
    ) -> Option<Card> {
        match *words {
            [] => {}
            [name] => {
                self.kit = Kit::ALL.into_iter().find(|kit| kit.name().eq_ignore_ascii_case(name))?
            }
            _ => return None,
        }
        let (chosen, config) = (self.kit, content::current());
        let mut text = Text::titled(t!(lang, "dungeon-kit-chosen", kit = &kit_name(chosen, lang)));
        text.line(kit_text(chosen, lang)).gap().lines(kit_lines(chosen, &config.content, lang));
        let button = |kit: Kit| {
            let pick = Tap::Menu(format!("dungeon kit {}", kit.name()));
            Button::new(kit_name(kit, lang), pick).ticked(kit == chosen)
        };
        let resumes = running.iter().any(|mode| mode != DAILY);
        let label = t!(lang, if resumes { "dungeon-resume" } else { "dungeon-go" });
        let play = Button::new(label, Tap::Command("dungeon".into()));
        let screen = Screen::new(text).row(Kit::ALL.map(button)).row([play]);
        let others = Kit::ALL.into_iter().filter(|&kit| kit != chosen);
        let words =
            others.map(|kit| format!("{}: {}", kit_name(kit, lang), kit_text(kit, lang))).collect();
        let draw = Box::new(move || kits_picture(chosen, &config.content, lang));
        Some(Card { screen, art: Some(CardPicture { draw, words }) })
    }
}

impl GameProfile for Profile {
    /// Adds up the kills and keeps the better records. Keeps this profile's kit unless it is the
    /// default.
    fn merge(&mut self, Self { kit, ever }: Self) {
        if self.kit == Kit::default() {
            self.kit = kit;
        }
        self.collect(&Earned::default(), &ever);
    }

    fn bestiary(&self) -> Vec<Entry> {
        content::current().bestiary(&self.ever.kills)
    }

    fn stats(&self, kills: u64, _own: bool, lang: Lang) -> Vec<String> {
        vec![t!(
            lang,
            "dungeon-stats",
            depth = self.ever.deepest,
            level = self.ever.level,
            kills = kills
        )]
    }

    fn highlights(&self, kills: u64) -> Vec<(&'static str, u64)> {
        vec![
            ("depth", self.ever.deepest.into()),
            ("level", self.ever.level.into()),
            ("kills", kills),
        ]
    }
}
