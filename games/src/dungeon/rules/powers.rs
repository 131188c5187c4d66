//! Creatures' skills: when one is of use, the tiles that it marks, and what it does.

use super::attacks::inflicting;
use super::damage::{Damage, Hit};
use super::{Field, Referee};
use crate::Seat;
use crate::dungeon::body::{Active, Unit};
use crate::dungeon::config::Opening;
use crate::dungeon::floor::Monster;
use crate::dungeon::player::Player;
use crate::dungeon::{
    Cause, Effect, Event, FoeId, Id, Intent, Pos, Power, Shape, Strike, Twist, WIDTH, When, Work,
};

/// Of a plus, a cross, a scatter and a quake.
const ARM: u32 = 2;
/// A healer waits until an ally has lost this percent of its health.
const WORTH_HEALING: u32 = 25;

impl<'a> Field<'a> {
    /// The power that the creature is about to use, and its place among its powers.
    fn readied(self, monster: &Monster) -> Option<(usize, Power)> {
        let (Intent::Strike(id) | Intent::Support(id)) = monster.intent else { return None };
        self.creature(monster).powers.iter().copied().enumerate().find(|(_, power)| power.id == id)
    }

    /// The creature's wide attack, and the turns until it can wind that up.
    pub fn brewing(self, monster: &Monster) -> Option<(Id, u32)> {
        let mut powers = self.creature(monster).powers.iter().zip(&monster.ready_at);
        let (power, ready_at) = powers.find(|(power, _)| power.is_wide() && monster.awake)?;
        Some((power.id, ready_at.saturating_sub(self.world.time)))
    }

    pub fn strike(self, monster: &Monster) -> Option<Strike> {
        match self.readied(monster)?.1.work {
            Work::Strike(strike) => Some(strike),
            _ => None,
        }
    }

    /// What the creature's heavy attack does to one who stands in it.
    pub fn blow(self, monster: &Monster, target: Unit) -> Option<Hit> {
        let (strike, power) = (self.strike(monster)?, self.readied(monster)?.1.id);
        let pure = self.world.body(target).map_or(0, |body| body.share(strike.share));
        let damage = Damage { pure, ..Damage::attack(&monster.body).scale(strike.damage) };
        let hit = Hit::new(
            Unit::Foe(monster.id),
            target,
            Cause::Power { kind: monster.kind, power },
            damage,
        );
        Some(inflicting(hit, Damage::attack(&monster.body).total(), strike.inflicts))
    }

    /// The intent to use a power, with the tiles that it marks, if it is of use against `prey`.
    pub fn consider(
        self,
        monster: &'a Monster,
        power: Power,
        prey: &Player,
    ) -> Option<(Intent, Vec<Pos>)> {
        let engaged = prey.sight.contains(monster.body.pos);
        let of_use = match power.work {
            Work::Strike(strike) => {
                let in_range = self.can_hit(monster, prey, power.range);
                let tiles = in_range.then(|| {
                    self.pattern(monster.body.pos, prey.body.pos, strike.shape, power.range)
                })?;
                let is_safe =
                    |pos| self.world.is_free(pos) && !self.is_marked(pos) && !tiles.contains(&pos);
                // Two creatures never join to leave a hero no way out.
                let crowded = prey.body.pos.around().any(|pos| self.is_marked(pos))
                    || self.is_marked(prey.body.pos);
                let fair = !crowded || prey.body.pos.around().any(is_safe);
                return (fair && tiles.contains(&prey.body.pos))
                    .then_some((Intent::Strike(power.id), tiles));
            }
            Work::Heal { .. } => self.patient(monster, power.range).is_some(),
            Work::Summon { kind, .. } => {
                let mut all = self.world.floor.monsters.iter();
                self.can_hit(monster, prey, power.range)
                    && !all.any(|it| it.summoned && it.kind == kind)
            }
            Work::Rally { .. } | Work::Ward { .. } => self.allies(monster, power.range).count() > 1,
        };
        (engaged && of_use).then_some((Intent::Support(power.id), Vec::new()))
    }

    fn pattern(self, from: Pos, at: Pos, shape: Shape, range: u32) -> Vec<Pos> {
        let open = |pos: &Pos| self.world.floor.terrain.is_walkable(*pos);
        if shape == Shape::Line {
            let ray = from.towards(at).into_iter().flat_map(|dir| from.ray(dir));
            return ray.take(range as usize).take_while(open).collect();
        }
        let covers = |pos: &Pos| {
            let (x, y) = (pos.x.abs_diff(at.x), pos.y.abs_diff(at.y));
            let near = x.max(y) <= ARM;
            match shape {
                Shape::Spot | Shape::Line => *pos == at,
                Shape::Arc => pos.distance(from) == 1 && x + y <= 1,
                Shape::Around => pos.distance(from) == 1,
                Shape::Quake => (1..=ARM).contains(&pos.distance(from)),
                Shape::Blast => pos.distance(at) <= 1,
                Shape::Plus => near && x.min(y) == 0,
                Shape::Cross => near && x == y,
                Shape::Scatter => near && (x + y).is_multiple_of(2),
            }
        };
        Pos::all().filter(covers).filter(open).collect()
    }

    /// The creature is among them.
    fn allies(self, monster: &'a Monster, range: u32) -> impl Iterator<Item = &'a Monster> {
        let near = move |it: &&Monster| it.awake && it.body.pos.distance(monster.body.pos) <= range;
        self.world.floor.monsters.iter().filter(near)
    }

    fn patient(self, healer: &'a Monster, range: u32) -> Option<&'a Monster> {
        let hurt = |it: &&Monster| {
            it.id != healer.id && it.body.missing_health() > it.body.share(WORTH_HEALING)
        };
        self.allies(healer, range).filter(hurt).max_by_key(|monster| monster.body.missing_health())
    }
}

impl Referee<'_> {
    /// Works out the heavy attacks that land this turn.
    pub fn strikes(&mut self) -> Vec<Hit> {
        let (field, mut hits, mut misses) = (self.field(), Vec::new(), Vec::new());
        for monster in &self.world.floor.monsters {
            let (Intent::Strike(power), Some(strike)) = (monster.intent, field.strike(monster))
            else {
                continue;
            };
            let caught = self.world.living().filter(|it| monster.marked.contains(&it.body.pos));
            let mut victims: Vec<Unit> = caught.map(Player::unit).collect();
            if victims.is_empty() {
                misses.push(Event::Missed { kind: monster.kind, power });
            }
            if strike.twist == Some(Twist::Explode) {
                let bystanders =
                    monster.marked.iter().filter_map(|&pos| self.world.floor.monster_at(pos));
                victims.extend(bystanders.map(|bystander| Unit::Foe(bystander.id)));
                let (itself, cause) =
                    (Unit::Foe(monster.id), Cause::Power { kind: monster.kind, power });
                let all = monster.body.health.saturating_add(monster.body.strength(Effect::Shield));
                hits.push(Hit::new(itself, itself, cause, Damage::pure(all)));
            }
            hits.extend(victims.into_iter().filter_map(|victim| field.blow(monster, victim)));
        }
        misses.into_iter().for_each(|miss| self.tell(miss));
        hits
    }

    /// Once the damage is done: drags, heals, summons, rallies and wards, and starts cooldowns.
    pub fn finish_powers(&mut self) {
        let ready = |it: &Monster| Some((it.id, self.field().readied(it)?));
        let users: Vec<_> = self.world.floor.monsters.iter().filter_map(ready).collect();
        for (id, (index, power)) in users {
            let Some(user) = self.world.floor.monster(id).cloned() else { continue };
            if !matches!(power.work, Work::Strike(_)) && self.field().sees(&user) {
                self.tell(Event::Used { kind: user.kind, power: power.id });
            }
            self.work(&user, power.work, power.range);
            let ready_at = self.world.time.saturating_add(power.cooldown - 1);
            if let Some(monster) = self.world.floor.monster_mut(id) {
                (monster.ready_at[index], monster.intent) = (ready_at, Intent::Approach);
                monster.marked.clear();
            }
        }
    }

    /// Does what a creature's death does for its pack.
    pub fn avenge(&mut self, dead: &Monster, work: Work) {
        if matches!(work, Work::Summon { .. }) || self.world.is_engaged() {
            self.tell(Event::Avenged { kind: dead.kind });
            self.work(dead, work, WIDTH as u32);
        }
    }

    fn work(&mut self, user: &Monster, work: Work, range: u32) {
        let id = user.id;
        let (effect, percent, turns) = match work {
            Work::Strike(Strike { twist: Some(Twist::Pull), .. }) => {
                return self.drag(&user.marked);
            }
            Work::Strike(_) => return,
            Work::Heal { percent } => {
                if let Some(patient) = self.field().patient(user, range) {
                    self.heal(Unit::Foe(patient.id), patient.body.share(percent));
                }
                return;
            }
            Work::Summon { kind, count } => {
                for _ in 0..count {
                    let Some(pos) = self.world.free_near(user.body.pos) else { break };
                    let heroes = self.world.players.len();
                    let young = self.world.floor.spawn(
                        self.content,
                        (kind, user.body.level),
                        pos,
                        user.pack,
                        heroes,
                    );
                    (young.awake, young.met, young.summoned) = (true, true, true);
                }
                return;
            }
            Work::Rally { percent, turns } => (Effect::Rallied, percent, turns),
            Work::Ward { percent, turns } => (Effect::Shield, percent, turns),
        };
        let gift = |ally: &Monster| {
            let strength =
                if effect == Effect::Shield { ally.body.share(percent) } else { percent };
            (Unit::Foe(ally.id), Active::new(effect, turns, strength, Unit::Foe(id)))
        };
        let gifts: Vec<_> = self.field().allies(user, range).map(gift).collect();
        gifts.into_iter().for_each(|(ally, active)| self.afflict(ally, active));
    }

    /// Pulls each hero on a line to its nearest free tile.
    fn drag(&mut self, line: &[Pos]) {
        for (index, &pos) in line.iter().enumerate() {
            let nearer = line[..index].iter().find(|&&pos| self.world.is_free(pos));
            if let (Some(player), Some(&nearer)) = (self.world.hero_at(pos), nearer) {
                let seat = player.seat;
                self.place(seat, nearer);
            }
        }
    }

    /// Breaks off whatever the creature meant to do. A heavy attack is lost, as if it had missed.
    pub fn interrupt(&mut self, id: FoeId, by: Seat) {
        let Some(monster) = self.world.floor.monster(id) else { return };
        let (kind, readied, now) = (monster.kind, self.field().readied(monster), self.world.time);
        let Some(monster) = self.world.floor.monster_mut(id) else { return };
        let flees = monster.body.has(Effect::Fear) && !monster.body.has(Effect::Stun);
        monster.intent = if flees { Intent::Retreat } else { Intent::Idle };
        let winding_up = !std::mem::take(&mut monster.marked).is_empty();
        if let Some((index, power)) = readied {
            monster.ready_at[index] = now.saturating_add(power.cooldown);
            if winding_up {
                self.tell(Event::Interrupted { kind, power: power.id });
                if power.is_wide() {
                    let Opening { turns, strength } = self.content.floors.opening;
                    let exposed = Active::new(Effect::Exposed, turns, strength, Unit::Hero(by));
                    self.afflict(Unit::Foe(id), exposed);
                }
                self.world.tally.interrupts += 1;
                self.cue(by, When::Interrupt, Unit::Foe(id));
            }
        }
    }

    /// Breaks off a heavy attack or another skill, and leaves an auto-attack alone.
    pub fn interrupt_power(&mut self, id: FoeId, by: Seat) {
        if self.world.floor.monster(id).is_some_and(|it| self.field().readied(it).is_some()) {
            self.interrupt(id, by);
        }
    }

    /// Has effects that took hold between turns count at once.
    pub fn interrupt_the_afflicted(&mut self, by: Seat) {
        let afflicted = self.field().awake().filter(|monster| !monster.body.can_use_skills());
        let afflicted: Vec<_> = afflicted.map(|it| (it.id, it.body.is_helpless())).collect();
        for (id, is_helpless) in afflicted {
            if is_helpless { self.interrupt(id, by) } else { self.interrupt_power(id, by) }
        }
    }
}
