//! What a seat may do, and why not.

use super::Field;
use crate::dungeon::player::Player;
use crate::dungeon::terrain::within;
use crate::dungeon::{ARTIFACT_SLOTS, Action, Build, Dir, Effect, Key, Refusal};

fn only_if(allowed: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if allowed { Ok(()) } else { Err(otherwise) }
}

impl Field<'_> {
    pub fn choices(self, player: &Player) -> Vec<Action> {
        use Action::*;
        let mut all = vec![Wait, Fight, Explore, Rest, Descend, Ascend, Return, Surface];
        all.extend(Dir::ALL.map(Step));
        for key in Key::ALL {
            all.push(Cast(key, None));
            all.extend(self.targets(player, key).iter().map(|target| Cast(key, Some(target.aim))));
        }
        all.extend([Cancel, Recommended, LearnRecommended, BuyRecommended]);
        all.extend(Key::ALL.map(Learn));
        if self.can_shop(player) {
            all.extend(self.content.items.keys().flat_map(|&item| [Buy(item), Sell(item)]));
        }
        all.extend(Build::ALL.map(Follow));
        all.push(Wear);
        all.extend((0..ARTIFACT_SLOTS as u8).map(Exchange));
        all.extend([Leave, GiveUp]);
        all.retain(|&action| self.allow(player, action).is_ok());
        all
    }

    pub fn allow(self, player: &Player, action: Action) -> Result<(), Refusal> {
        use Action::*;
        only_if(self.world.verdict.is_none(), Refusal::Over)?;
        let can_learn = || !self.recommended_ranks(player).is_empty();
        let can_buy = || self.can_shop(player) && !self.recommended_items(player).is_empty();
        let worn = player.artifacts.len();
        let possible = match action {
            GiveUp => self.world.players.iter().all(|it| it.is_human() == (it.seat == player.seat)),
            Follow(build) => build != player.build && build != Build::Auto,
            Learn(key) => self.can_learn(player, &player.ranks, key),
            LearnRecommended => can_learn(),
            Recommended => can_learn() || can_buy(),
            _ if player.fallen.is_some() => return Err(Refusal::Fallen),
            Buy(_) | Sell(_) | BuyRecommended if !self.can_shop(player) => {
                return Err(Refusal::ShopClosed);
            }
            Buy(item) => return self.allow_purchase(player, item),
            Sell(item) => player.items.contains(&item),
            BuyRecommended => can_buy(),
            Wear => self.offer().is_some() && worn < ARTIFACT_SLOTS,
            Exchange(place) => self.offer().is_some() && usize::from(place) < worn,
            Leave => self.offer().is_some() && self.leads(player),
            Cancel => player.body.has(Effect::Rage),
            Explore | Descend | Ascend | Surface | Return | Rest | Fight | Step(_) | Wait
            | Cast(..) => return self.allow_order(player, action),
        };
        only_if(possible, Refusal::NotNow)
    }

    fn allow_order(self, player: &Player, action: Action) -> Result<(), Refusal> {
        use Action::*;
        let (fighting, depth) = (self.in_combat(), self.world.floor.depth);
        let personal = fighting && matches!(action, Fight | Step(_) | Wait | Cast(..));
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
            Explore | Surface | Return | Rest if fighting => return Err(Refusal::EnemyInSight),
            Return if depth.saturating_add(1) >= self.world.deepest => false,
            Explore => !self.is_explored(),
            Descend | Ascend | Surface | Return => self.way(player, action).is_some(),
            Rest => self.needs_rest(),
            Fight => fighting || depth == 0,
            Step(dir) => {
                let to = player.body.pos.step(dir);
                let swaps = !fighting && self.world.hero_at(to).is_some();
                self.foe_at(to).is_some()
                    || player.body.can_move(self.world.time) && (self.looks_free(to) || swaps)
            }
            _ => true,
        };
        only_if(possible, Refusal::NotNow)
    }

    /// Whether it leads a hero who is not ready for them to the orcs.
    pub fn is_risky(self, player: &Player, action: Action) -> bool {
        let (rules, depth) = (&self.content.surface, self.world.floor.depth);
        let rouses = |pos| self.foes().any(|orc| within(orc.body.pos, pos, rules.alert));
        player.body.level < rules.ready_level
            && !self.is_barred()
            && match action {
                Action::Surface => true,
                Action::Ascend => depth == 1,
                Action::Fight | Action::Cast(..) => depth == 0,
                Action::Step(dir) => depth == 0 && self.stride(player, dir).into_iter().any(rouses),
                _ => false,
            }
    }
}
