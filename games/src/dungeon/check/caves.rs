//! Checks the regions and the events in them.

use super::check_affliction;
use crate::check::{Checked, check_range, ensure};
use crate::dungeon::{Class, Consequence, Content, Effect, Encounter, Id, Prize, Region};

const MOST_CHOICES: usize = 3;
const MOST_CONSEQUENCES: usize = 4;

impl Content {
    pub(super) fn check_regions(&self) -> Checked {
        ensure!(!self.regions.is_empty(), "regions" => "`regions` is empty");
        for (&id, region) in &self.regions {
            self.check_region(id, region)
                .map_err(|error| error.in_entry(format_args!("regions.{id}"), "region", id))?;
        }
        for (id, event) in &self.events {
            check_event(event)
                .map_err(|error| error.in_entry(format_args!("events.{id}"), "event", id))?;
        }
        Ok(())
    }

    fn check_region(&self, id: Id, region: &Region) -> Checked {
        for (index, &kind) in region.creatures.iter().enumerate() {
            self.creature(kind).map_err(|error| error.under(format_args!("creatures.{index}")))?;
        }
        if let Some(boss) = region.boss {
            self.creature(boss).map_err(|error| error.under("boss"))?;
        }
        let has_minion = self.natives(id, Class::Minion, 1).next().is_some();
        ensure!(has_minion, "creatures" => "none of its minions is met from level 1");
        let inflicts = region.hazard.and_then(|hazard| hazard.inflicts);
        ensure!(
            !inflicts.is_some_and(|it| matches!(it.effect, Effect::Stun | Effect::Root | Effect::Fear)),
            "hazard.inflicts.effect" => "nobody could leave a hazard that stuns, roots or frightens"
        );
        check_affliction(inflicts).map_err(|error| error.under("hazard"))
    }
}

fn check_event(event: &Encounter) -> Checked {
    let has_place = matches!(event.place, Prize::Shrine | Prize::Stranger | Prize::Camp);
    ensure!(has_place, "place" => "`place` must be shrine, stranger or camp");
    let has_choices = (1..=MOST_CHOICES).contains(&event.choices.len());
    ensure!(has_choices, "choices" => "it needs 1 to {MOST_CHOICES} `choices`");
    for (index, choice) in event.choices.iter().enumerate() {
        let key = format!("choices.{index}");
        if let Some(gamble) = &choice.gamble {
            check_range("chance", gamble.chance, 0..=100)
                .map_err(|error| error.under(format_args!("{key}.gamble")))?;
        }
        for lucky in [false, true] {
            let fits = choice.consequences(lucky).count() <= MOST_CONSEQUENCES;
            ensure!(fits, &key => "a choice can bring at most {MOST_CONSEQUENCES} things");
            let artifacts = choice.consequences(lucky).filter(|it| **it == Consequence::Artifact);
            ensure!(artifacts.count() <= 1, &key => "a choice can bring only one artifact");
        }
    }
    Ok(())
}
