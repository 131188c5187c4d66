//! Checks talents, triggers, feats and difficulties.

use super::{INFLICTS, MOST_DASHES};
use crate::SetupError;
use crate::check::{Checked, check_range, ensure};
use crate::dungeon::{Content, Effect, Feat, Hardship, Id, Reaction, Talent, Trigger, WIDTH, When};

const MOST_TALENTS: usize = 4;
const MOST_FEATS: usize = 12;
const MOST_DIFFICULTIES: usize = 12;

impl Content {
    pub(super) fn check_rewards(&self) -> Checked {
        let (key, levels) = ("heroes.talent_levels", &self.heroes.talent_levels);
        let is_sound = levels.is_sorted() && levels.len() <= MOST_TALENTS;
        ensure!(is_sound, key => "`{key}` must have at most {MOST_TALENTS} levels, in order");
        for (id, talent) in &self.talents {
            self.check_talent(talent)
                .map_err(|error| error.in_entry(format_args!("talents.{id}"), "talent", id))?;
        }
        for (id, item) in &self.items {
            check_triggers(&item.boosts.triggers, true)
                .map_err(|error| error.in_entry(format_args!("items.{id}.boosts"), "item", id))?;
        }
        for (id, artifact) in &self.artifacts {
            (check_triggers(&artifact.boon.triggers, false).map_err(|error| error.under("boon")))
                .and_then(|()| self.check_opener(artifact.feat))
                .map_err(|error| error.in_entry(format_args!("artifacts.{id}"), "artifact", id))?;
        }
        ensure!(self.feats.len() <= MOST_FEATS, "feats" => "there can be {MOST_FEATS} `feats` at most");
        for (id, feat) in &self.feats {
            if let &Feat::Slay(kind) = feat {
                self.creature(kind)
                    .map_err(|error| error.in_entry(format_args!("feats.{id}.slay"), "feat", id))?;
            }
        }
        self.check_difficulties()
    }

    fn check_difficulties(&self) -> Checked {
        let fits = self.difficulties.len() <= MOST_DIFFICULTIES;
        ensure!(fits, "difficulties" => "there can be {MOST_DIFFICULTIES} `difficulties` at most");
        for (index, difficulty) in self.difficulties.iter().enumerate() {
            if let Hardship::ExtraOrc(kind) = difficulty.rule {
                let key = format!("difficulties.{index}.rule.extra_orc");
                let creature = self.creature(kind).map_err(|error| error.under(&key))?;
                ensure!(creature.orc, &key => "`{kind}` is not an orc");
            }
        }
        Ok(())
    }

    fn check_talent(&self, talent: &Talent) -> Checked {
        check_range("reach", talent.reach, 0..=WIDTH as u32)?;
        check_range("power", talent.power, 0..=MOST_DASHES)?;
        self.check_opener(talent.feat)?;
        check_triggers(&talent.triggers, false)
    }

    fn check_opener(&self, feat: Option<Id>) -> Checked {
        match feat.filter(|feat| !self.feats.contains_key(feat)) {
            Some(feat) => Err(SetupError::no_such("feat", "feats", feat).under("feat")),
            None => Ok(()),
        }
    }
}

fn check_triggers(triggers: &[Trigger], is_item: bool) -> Checked {
    for (index, trigger) in triggers.iter().enumerate() {
        let key = format!("triggers.{index}");
        let is_active = matches!(trigger.when, When::Use { .. });
        ensure!(is_item || !is_active, &key => "only an item can be used by hand");
        for reaction in &trigger.then {
            match *reaction {
                Reaction::Inflict { effect, .. } => {
                    ensure!(effect.is_harmful() && effect != Effect::Recoil, &key => "{INFLICTS}");
                }
                Reaction::Gain { effect, .. } => {
                    let is_gift = matches!(effect, Effect::Shield | Effect::Evade | Effect::Fury);
                    ensure!(is_gift, &key => "a hero can gain only shield, evade or fury");
                }
                _ => {}
            }
        }
    }
    Ok(())
}
