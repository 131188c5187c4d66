//! What each thing on offer would give.

use turnstone_games::Id;
use turnstone_games::raid::{Offer, Player};

use super::gear::{ability_text, boost_facts, weapon_facts};
use super::terms::offered;
use super::{Narrator, Thing};
use crate::words::{length, shortened};

impl Narrator<'_> {
    /// A heading and a line for each choice, in at most `longest` characters.
    pub(super) fn offer(&self, you: &Player, offer: &Offer, longest: usize) -> Vec<String> {
        let (config, thing) = (&self.view.config, offered(offer));
        let line = |&id: &Id| {
            let name = self.title(thing, id);
            match offer {
                Offer::Roles(_) => format!("• {name}: {}", self.role(you, id)),
                Offer::Abilities(_) => format!("• {}", self.ability(id)),
                Offer::Upgrades(_) => format!("• {name}{}", self.upgrade(you, id)),
                Offer::Weapons(_) => {
                    let held = self.is_in_hand(id).then(|| self.fill("in-hand", "weapon", &name));
                    let facts = weapon_facts(you.wielding(id, config), self.lang);
                    format!("• {}: {facts}", held.unwrap_or(name))
                }
            }
        };
        let heading = self.word(&format!("pick-{}", thing.prefix()));
        let lines: Vec<_> = offer.choices().iter().map(line).collect();
        // Every choice keeps its line: if they do not all fit, each gets an equal share.
        let room = longest.saturating_sub(length(&heading) + lines.len().min(longest / 2));
        let fits = lines.iter().map(|line| length(line)).sum::<usize>() <= room;
        let share = if fits { room } else { room / lines.len() };
        [heading].into_iter().chain(lines.iter().map(|line| shortened(line, share))).collect()
    }

    pub(super) fn is_in_hand(&self, weapon: Id) -> bool {
        self.you().is_some_and(|you| !you.unarmed && you.weapon == weapon)
    }

    /// Its name, and what it does.
    pub(super) fn ability(&self, id: Id) -> String {
        let text = ability_text(self.view.config.abilities[&id], self.lang);
        format!("{}: {text}", self.title(Thing::Ability, id))
    }

    fn role(&self, you: &Player, id: Id) -> String {
        let config = &self.view.config;
        let abilities = match config.abilities_of(id, &config.party[you.seat.index()]) {
            &[only] => self.ability(only),
            several => {
                let names = several.iter().map(|&it| self.title(Thing::Ability, it));
                Vec::from_iter(names).join(" / ")
            }
        };
        format!("{}. ⚡ {abilities}", boost_facts(&config.roles[&id].boosts, self.lang))
    }

    /// What follows an upgrade's name: its place in its family, its effect and any bonus.
    fn upgrade(&self, you: &Player, id: Id) -> String {
        let gain = self.view.config.gain(you, id);
        let [facts, bonus] =
            [&gain.boosts, &gain.bonus].map(|it| boost_facts(&self.view.grown(it), self.lang));
        let Some(family) = gain.family else { return format!(": {facts}") };
        let line = format!(" ({} {}): {facts}", self.title(Thing::Family, family), gain.depth);
        if bonus.is_empty() { line } else { format!("{line}. ★ {bonus}") }
    }
}
