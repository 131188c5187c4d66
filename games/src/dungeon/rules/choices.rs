//! What a seat may do, and why not.

use super::Field;
use crate::dungeon::player::Player;
use crate::dungeon::terrain::within;
use crate::dungeon::{ARTIFACT_SLOTS, Action, Build, Dir, Effect, Id, Key, Odds, Refusal};

fn only_if(allowed: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if allowed { Ok(()) } else { Err(otherwise) }
}

impl<'a> Field<'a> {
    pub fn choices(self, player: &'a Player) -> Vec<Action> {
        use Action::*;
        let mut all =
            vec![Wait, Fight, Hold, Explore, Rest, Descend, Branch, Ascend, Return, Surface];
        all.extend(self.foes().map(|monster| Attack(monster.id)));
        all.extend(Dir::ALL.map(Step));
        for key in Key::ALL {
            all.push(Cast(key, None));
            all.extend(self.targets(player, key).iter().map(|target| Cast(key, Some(target.aim))));
        }
        let mut items = player.items.clone();
        items.sort_unstable();
        items.dedup();
        all.extend(items.into_iter().map(Use));
        all.extend([Cancel, Recommended, Save]);
        all.extend(self.talents_on_offer(player).into_iter().map(Talent));
        all.extend(self.goals(player).into_iter().map(Pursue));
        all.extend(Key::ALL.map(Learn));
        if self.can_shop(player) {
            all.extend(self.content.items.keys().flat_map(|&item| [Buy(item), Sell(item)]));
        }
        all.extend(Build::ALL.map(Follow));
        let choices = self.event().map_or(0, |(_, event)| event.choices.len());
        all.extend((0..choices as u8).map(Choose));
        all.push(Wear);
        all.extend((0..ARTIFACT_SLOTS as u8).map(Exchange));
        all.extend([Leave, GiveUp]);
        all.retain(|&action| self.allow(player, action).is_ok());
        all
    }

    pub fn allow(self, player: &'a Player, action: Action) -> Result<(), Refusal> {
        use Action::*;
        only_if(self.world.verdict.is_none(), Refusal::Over)?;
        let worn = player.artifacts.len();
        let possible = match action {
            GiveUp => self.world.players.iter().all(|it| it.is_human() == (it.seat == player.seat)),
            Follow(build) => build != player.build && build != Build::Auto,
            Learn(key) => self.can_favour(player, key),
            Talent(talent) => self.talents_on_offer(player).contains(&talent),
            Pursue(item) => player.goal != Some(item) && self.goals(player).contains(&item),
            Save => player.goal.is_some() || self.wants_goal(player),
            _ if player.fallen.is_some() => return Err(Refusal::Fallen),
            Buy(_) | Sell(_) | Recommended if !self.can_shop(player) => {
                return Err(Refusal::ShopClosed);
            }
            Buy(item) => return self.allow_purchase(player, item),
            Sell(item) => player.items.contains(&item),
            Recommended => !self.recommended_items(player).is_empty(),
            Use(item) => return self.allow_use(player, item),
            Choose(index) => return self.allow_choice(player, index),
            Rest => return self.allow_rest(player),
            Wear => self.offer().is_some() && worn < ARTIFACT_SLOTS,
            Exchange(place) => self.offer().is_some() && usize::from(place) < worn,
            Leave => (self.offer().is_some() || self.event().is_some()) && self.leads(player),
            Cancel => player.body.has(Effect::Rage),
            Explore | Descend | Branch | Ascend | Surface | Return | Fight | Attack(_) | Hold
            | Step(_) | Wait | Cast(..) => return self.allow_order(player, action),
        };
        only_if(possible, Refusal::NotNow)
    }

    fn allow_order(self, player: &'a Player, action: Action) -> Result<(), Refusal> {
        use Action::*;
        let (fighting, depth) = (self.in_combat(), self.world.floor.depth);
        let personal =
            fighting && matches!(action, Fight | Attack(_) | Hold | Step(_) | Wait | Cast(..));
        only_if(personal || self.leads(player), Refusal::NotLeader)?;
        only_if(action == Wait || !player.body.is_helpless(), Refusal::Helpless)?;
        let possible = match action {
            Cast(key, aim) => {
                self.allow_cast(player, key)?;
                let among_several = |aim| {
                    let targets = self.targets(player, key);
                    targets.len() > 1 && targets.iter().any(|target| target.aim == aim)
                };
                return only_if(aim.is_none_or(among_several), Refusal::NoTarget);
            }
            Explore | Surface | Return if fighting => return Err(Refusal::EnemyInSight),
            Return if depth.saturating_add(1) >= self.world.deepest => false,
            Explore => depth > 0 && !self.is_floor_done(),
            Descend | Branch | Ascend | Surface | Return => self.way(player, action).is_some(),
            Attack(id) => self.foes().count() > 1 && self.foes().any(|monster| monster.id == id),
            Hold => self.stand(player).is_some(),
            Fight => fighting || depth == 0 || self.world.is_engaged(),
            Step(dir) => {
                let to = player.body.pos.step(dir);
                let swaps =
                    !fighting && !self.world.is_engaged() && self.world.hero_at(to).is_some();
                self.foe_at(to).is_some()
                    || player.body.can_move(self.world.time) && (self.looks_free(to) || swaps)
            }
            _ => true,
        };
        only_if(possible, Refusal::NotNow)
    }

    fn allow_use(self, player: &'a Player, item: Id) -> Result<(), Refusal> {
        only_if(player.items.contains(&item) && !player.used.contains(&item), Refusal::NotNow)?;
        let (_, mana) = self.content.items[&item].boosts.active().ok_or(Refusal::NotNow)?;
        only_if(!player.body.is_helpless(), Refusal::Helpless)?;
        only_if(self.in_combat() && self.world.is_engaged(), Refusal::NoTarget)?;
        only_if(player.body.mana >= mana, Refusal::NoMana { mana })
    }

    pub fn allow_rest(self, player: &'a Player) -> Result<(), Refusal> {
        only_if(self.leads(player), Refusal::NotLeader)?;
        only_if(!self.in_combat() && !self.world.is_engaged(), Refusal::EnemyInSight)?;
        only_if(self.world.living().any(|it| it.body.missing_health() > 0), Refusal::NotNow)?;
        only_if(self.world.supplies > 0, Refusal::NoSupplies)
    }

    /// Whether it leads a hero who is not ready for them to the orcs.
    pub fn is_risky(self, player: &'a Player, action: Action) -> bool {
        let (rules, depth) = (&self.content.surface, self.world.floor.depth);
        let rouses = |pos| self.foes().any(|orc| within(orc.body.pos, pos, rules.alert));
        (player.body.level < rules.ready_level || self.world.odds == Some(Odds::Hopeless))
            && !self.is_barred()
            && match action {
                Action::Surface => true,
                Action::Ascend => depth == 1,
                Action::Fight | Action::Attack(_) | Action::Cast(..) => depth == 0,
                Action::Step(dir) => depth == 0 && self.stride(player, dir).into_iter().any(rouses),
                _ => false,
            }
    }
}
