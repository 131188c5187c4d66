//! Which skills and items are an answer to the heavy attacks on a hero's tile.

use super::Field;
use crate::dungeon::floor::Monster;
use crate::dungeon::player::Player;
use crate::dungeon::{Action, Aim, Key, Skill, Source, Trigger, When};

impl<'a> Field<'a> {
    /// Those of `choices` that break off every such attack, or take the hero out from under them.
    pub fn answers(self, player: &'a Player, choices: &[Action]) -> Vec<Action> {
        let here = player.body.pos;
        let strikers = || self.world.floor.monsters.iter().filter(|it| it.marked.contains(&here));
        if strikers().next().is_none() {
            return Vec::new();
        }
        let triggers = player.triggers(self.content);
        let stops = |trigger: &Trigger, striker: &Monster| {
            let mut reaches = trigger.then.iter().filter_map(|reaction| reaction.interrupts());
            reaches.any(|reach| self.reaches(player, reach, striker))
        };
        let answers = |action: &Action| match *action {
            Action::Cast(key, None) => {
                let cast = When::Cast(player.kit.skill(key));
                self.escapes_by(player, key)
                    || strikers().all(|striker| {
                        self.interrupts_by(player, key, striker)
                            || triggers.iter().any(|(_, it)| it.when == cast && stops(it, striker))
                    })
            }
            Action::Use(item) => strikers().all(|striker| {
                triggers.iter().any(|&(source, it)| {
                    let is_active = matches!(it.when, When::Use { .. });
                    source == Source::Item(item) && is_active && stops(it, striker)
                })
            }),
            _ => false,
        };
        choices.iter().copied().filter(answers).collect()
    }

    fn reaches(self, player: &'a Player, reach: u32, monster: &Monster) -> bool {
        self.foes_within(player, reach).any(|near| near.id == monster.id)
    }

    fn escapes_by(self, player: &'a Player, key: Key) -> bool {
        let best = self.targets(player, key).into_iter().next();
        best.is_some_and(|it| matches!(it.aim, Aim::Towards(_)) && !self.is_marked(it.pos))
    }

    fn interrupts_by(self, player: &'a Player, key: Key, striker: &Monster) -> bool {
        match player.kit.skill(key) {
            skill @ (Skill::Snare | Skill::Whirl | Skill::Howl) => {
                self.reaches(player, self.reach(player, skill), striker)
            }
            Skill::Vault => self.held(player).is_some_and(|(held, _)| held.id == striker.id),
            Skill::Dash => self.targets(player, key).first().is_some_and(|best| {
                matches!(best.aim, Aim::Towards(dir) if player.body.pos.step(dir) == striker.body.pos)
            }),
            _ => false,
        }
    }
}
