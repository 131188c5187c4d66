//! Builds a viewer's view.

use super::Field;
use crate::Viewer;
use crate::dungeon::body::Unit;
use crate::dungeon::floor::Monster;
use crate::dungeon::player::Player;
use crate::dungeon::{
    ARTIFACT_SLOTS, Ability, Cell, Config, Danger, Find, Foe, Hero, Intent, Key, Loot, Map, Mark,
    Offer, Own, Pos, Recap, Skill, View, Who,
};

impl<'a> Field<'a> {
    pub fn look(self, viewer: Viewer, config: &Config) -> View {
        let (world, floor) = (self.world, &self.world.floor);
        let seated = match viewer {
            Viewer::Seat(seat) => world.players.get(seat.index()),
            Viewer::Public => None,
        };
        let focus = seated.unwrap_or(world.leader());
        let mut foes: Vec<Foe> = self.foes().map(|monster| self.foe(monster)).collect();
        foes.sort_by_key(|foe| foe.pos.squared_distance(focus.body.pos));
        let piles = floor.piles.iter().filter(|pile| floor.seen.contains(pile.pos));
        let strikers = floor.monsters.iter().filter(|_| world.verdict.is_none());
        View {
            depth: floor.depth,
            deepest: world.deepest,
            time: world.time,
            daily: config.daily,
            bosses_left: world.bosses_left,
            difficulty: config.difficulty,
            days: world.days,
            orc_level: self.content.orc_level(world.orc_days()),
            supplies: world.supplies,
            odds: world.odds,
            region: (floor.depth > 0).then_some(floor.way.region),
            exits: self.exits().into_iter().filter(|it| floor.seen.contains(it.pos)).collect(),
            hazards: Pos::all().filter(|&pos| self.is_known_hazard(pos)).collect(),
            decision: self.decision(focus),
            event: self.event().map(|(id, _)| id),
            verdict: world.verdict,
            leader: world.leader().seat,
            focus: focus.seat,
            map: Map::from_fn(|pos| match floor.terrain.tile(pos) {
                tile if self.is_lit(pos) => Cell::Lit(tile),
                tile if floor.seen.contains(pos) => Cell::Remembered(tile),
                _ => Cell::Unknown,
            }),
            heroes: world.players.iter().map(|player| self.hero(player)).collect(),
            foes,
            unseen: self.heard().filter(|monster| !self.sees(monster)).count(),
            loot: piles.map(|pile| Loot { pos: pile.pos, find: pile.find }).collect(),
            dangers: strikers.filter_map(|monster| self.danger(monster, focus)).collect(),
            barred: self.is_barred(),
            recap: Recap {
                marks: world.recap.marks.iter().filter_map(|&mark| self.follow(mark)).collect(),
                ..world.recap.clone()
            },
            own: seated.map(|player| self.own(player, config)),
            content: config.content.clone(),
        }
    }

    /// Moves a mark to where its owner is now, or drops it if that is out of sight.
    fn follow(self, mark: Mark) -> Option<Mark> {
        match (mark.who, mark.foe) {
            (Who::Hero(seat), _) => {
                let player = self.world.players.get(seat.index())?;
                Some(Mark { pos: player.body.pos, died: player.fallen.is_some(), ..mark })
            }
            _ if mark.died => Some(mark),
            (_, foe) => {
                let monster = self.foes().find(|monster| Some(monster.id) == foe)?;
                Some(Mark { pos: monster.body.pos, ..mark })
            }
        }
    }

    fn foe(self, monster: &Monster) -> Foe {
        let class = self.creature(monster).class;
        Foe {
            id: monster.id,
            kind: monster.kind,
            class,
            pos: monster.body.pos,
            level: monster.body.level,
            stats: monster.body.sheet(),
            conditions: monster.body.conditions(self.world.time),
            intent: monster.intent,
            brewing: self.brewing(monster),
            unfamiliar: self.world.players.iter().all(|it| !it.kills.contains_key(&monster.kind)),
        }
    }

    fn danger(self, monster: &Monster, focus: &Player) -> Option<Danger> {
        let Intent::Strike(power) = monster.intent else { return None };
        let known = monster.marked.iter().filter(|&&pos| self.world.floor.seen.contains(pos));
        Some(Danger {
            foe: monster.id,
            kind: monster.kind,
            power,
            tiles: known.copied().collect(),
            damage: self.soften(&self.blow(monster, Unit::Hero(focus.seat))?).0,
        })
    }

    fn hero(self, player: &'a Player) -> Hero {
        let (body, forecast) = (&player.body, self.forecast(player));
        Hero {
            seat: player.seat,
            kit: player.kit,
            build: player.build,
            pos: body.pos,
            level: body.level,
            experience: player.experience,
            next_level: self.level_cost(body.level),
            stats: body.sheet(),
            conditions: body.conditions(self.world.time),
            abilities: Key::ALL.map(|key| self.ability(player, key)),
            favoured: player.favoured,
            talents: player.talents.clone(),
            lasting: player.lasting.clone(),
            gold: player.gold,
            items: player.items.clone(),
            artifacts: player.artifacts.iter().filter_map(|&it| self.content.relic(it)).collect(),
            forecast: forecast.worst,
            avoidable: forecast.avoidable,
            can_sidestep: self.sidestep(player).is_some(),
            fallen: player.fallen,
            risen_from: player.risen_from,
            stop: player.stop,
            order: player.action(),
            asked: self.asked().any(|seat| seat == player.seat),
            automatic: !player.is_human(),
            kills: player.kills.values().sum(),
        }
    }

    fn ability(self, player: &'a Player, key: Key) -> Ability {
        let rank = player.rank(key);
        Ability {
            key,
            skill: player.kit.skill(key),
            rank,
            max_rank: player.max_rank(self.content, key),
            numbers: player.numbers_at(self.content, key, rank.max(1)).unwrap_or_default(),
            next: player.numbers_at(self.content, key, rank + 1),
            next_at: self.level_to_raise(key, rank),
            reach: self.reach(player, player.kit.skill(key)),
            heals: if player.kit.skill(key) == Skill::Rhythm {
                self.rhythm_heal(player)
            } else {
                0
            },
            instant: player.is_instant(self.content, player.kit.skill(key)),
            ready_in: player.ready_at[key as usize].saturating_sub(self.world.time),
            recasts: self.recasts(player, key),
            targets: self.targets(player, key),
        }
    }

    fn own(self, player: &'a Player, config: &Config) -> Own {
        let choices = self.choices(player);
        let relic =
            self.offer().filter(|_| player.fallen.is_none()).and_then(|pile| match pile.find {
                Find::Artifact(artifact) => self.content.relic(artifact),
                Find::Gold(_) | Find::Event(_) => None,
            });
        Own {
            seat: player.seat,
            risky: choices.iter().copied().filter(|&it| self.is_risky(player, it)).collect(),
            answers: self.answers(player, &choices),
            choices,
            newcomer: config.party[player.seat.index()].newcomer,
            talents: self.talents_on_offer(player),
            victim: self.nearest(player).map(|monster| monster.id),
            stand: self.stand(player),
            shop: self.shop(player),
            offer: relic
                .map(|relic| Offer { relic, full: player.artifacts.len() >= ARTIFACT_SLOTS }),
        }
    }
}
