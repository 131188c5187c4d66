//! What the heroes' skills do.

use super::aims::Flight;
use super::damage::{Damage, Hit};
use super::{Field, Referee};
use crate::Seat;
use crate::dungeon::body::{Active, Unit};
use crate::dungeon::player::Recast;
use crate::dungeon::{Action, Aim, Cause, Dir, Effect, Event, FoeId, Key, Skill, SkillRank, When};
use crate::numbers::{scale, times};

/// The percent of a dash's damage that one who stands right in its way takes.
const RAMMED: u32 = 50;

/// A skill that has been paid for this turn.
pub(in crate::dungeon) struct Cast {
    seat: Seat,
    skill: Skill,
    aim: Option<Aim>,
    numbers: SkillRank,
}

impl Cast {
    fn hit(&self, foe: FoeId, damage: Damage) -> Hit {
        Hit::new(Unit::Hero(self.seat), Unit::Foe(foe), Cause::Skill(self.seat, self.skill), damage)
    }
}

impl Field<'_> {
    /// Of the skills that strike once everybody has moved.
    pub fn skill_hits(self, cast: &Cast) -> Vec<Hit> {
        let (player, SkillRank { turns, power, damage, .. }) =
            (&self.world[cast.seat], cast.numbers);
        let target =
            if let Some(Aim::At(id)) = cast.aim { self.world.floor.monster(id) } else { None };
        match (cast.skill, target) {
            (Skill::Snare, _) => self
                .foes_within(player, self.reach(player, Skill::Snare))
                .map(|it| cast.hit(it.id, Damage::magic(damage)).with(Effect::Root, turns, 1))
                .collect(),
            (Skill::Rend, Some(monster)) => {
                let hit = cast.hit(monster.id, Damage::physical(damage));
                vec![hit.with(Effect::Slow, turns, 1).with(
                    Effect::Bleed,
                    turns,
                    scale(damage, power),
                )]
            }
            (Skill::Execute, Some(monster)) => {
                vec![cast.hit(monster.id, Damage::pure(self.execution(player, monster)))]
            }
            _ => Vec::new(),
        }
    }
}

impl Referee<'_> {
    /// Pays for this turn's skills, and starts the effects that count from this turn on.
    pub fn begin_casts(&mut self) -> Vec<Cast> {
        let mut casts = Vec::new();
        for seat in self.world.living_seats() {
            if let Some(Action::Cast(key, aim)) = self.world[seat].action()
                && let Some(cast) = self.pay(seat, key, aim)
            {
                self.begin(&cast);
                casts.push(cast);
            }
        }
        casts
    }

    /// An ally may have spoilt the aim since the tap. Then it takes the best that is left, or
    /// costs nothing.
    fn pay(&mut self, seat: Seat, key: Key, wanted: Option<Aim>) -> Option<Cast> {
        let (field, player) = (self.field(), &self.world[seat]);
        field.allow_cast(player, key).ok()?;
        let aims: Vec<Aim> = field.targets(player, key).iter().map(|target| target.aim).collect();
        let aim = wanted.filter(|aim| aims.contains(aim)).or(aims.first().copied());
        let skill = player.kit.skill(key);
        let numbers = player.numbers(self.content, skill)?;
        if field.recasts(player, key) == 0 {
            let ready_at = self.world.time.saturating_add(numbers.cooldown);
            let player = &mut self.world[seat];
            player.body.mana -= numbers.mana;
            player.ready_at[key as usize] = ready_at;
            self.cue(seat, When::Cast(skill), Unit::Hero(seat));
        }
        self.tell(Event::Cast { seat, skill });
        Some(Cast { seat, skill, aim, numbers })
    }

    fn begin(&mut self, cast: &Cast) {
        let (seat, unit, SkillRank { turns, power, .. }) =
            (cast.seat, Unit::Hero(cast.seat), cast.numbers);
        let effect = match cast.skill {
            Skill::Evade => Effect::Evade,
            Skill::Rush => Effect::Rush,
            Skill::Whirl => {
                self.interrupt_caught(cast);
                Effect::Whirl
            }
            Skill::Rage => Effect::Rage,
            Skill::Stagger => {
                self.world[seat].hits = 0;
                Effect::Stagger
            }
            Skill::Rhythm => {
                self.heal(unit, self.field().rhythm_heal(&self.world[seat]));
                return self.world[seat].crits.clear();
            }
            Skill::Howl => return self.howl(cast),
            Skill::Snare => return self.interrupt_caught(cast),
            Skill::Vault | Skill::Dash | Skill::Rend | Skill::Execute => return,
        };
        self.afflict(unit, Active::new(effect, turns, power, unit));
    }

    /// The enemies within the skill's reach.
    fn caught(&self, cast: &Cast) -> Vec<FoeId> {
        let (field, player) = (self.field(), &self.world[cast.seat]);
        field.foes_within(player, field.reach(player, cast.skill)).map(|it| it.id).collect()
    }

    fn interrupt_caught(&mut self, cast: &Cast) {
        self.caught(cast).into_iter().for_each(|id| self.interrupt_power(id, cast.seat));
    }

    fn howl(&mut self, cast: &Cast) {
        let (rules, player) = (&self.content.skills[&Skill::Howl], &self.world[cast.seat]);
        let (unit, shield) = (player.unit(), player.body.share(cast.numbers.power));
        let hearers = self.caught(cast);
        self.afflict(unit, Active::new(Effect::Shield, rules.window, shield, unit));
        for id in hearers {
            self.wake(id);
            self.afflict(Unit::Foe(id), Active::new(Effect::Fear, cast.numbers.turns, 1, unit));
            self.interrupt(id, cast.seat);
        }
    }

    /// The Brawler's leaps and throws come before all other moves.
    pub fn leap_and_throw(&mut self, casts: &[Cast]) -> Vec<Hit> {
        let mut hits = Vec::new();
        for cast in casts.iter().filter(|cast| cast.skill == Skill::Vault) {
            match cast.aim {
                Some(Aim::Towards(dir)) => self.leap(cast.seat, dir),
                _ => hits.extend(self.throw(cast)),
            }
        }
        hits
    }

    fn leap(&mut self, seat: Seat, dir: Dir) {
        let over = self.world[seat].body.pos.step(dir);
        let foe = self.world.floor.monster_at(over).map(|monster| monster.id);
        if let Some(foe) = foe.filter(|_| self.world.is_free(over.step(dir))) {
            let window = self.content.skills[&Skill::Vault].window;
            let until = self.world.time.saturating_add(1 + window);
            self.world[seat].recast = Some(Recast::Throw { until, foe, dir });
            self.place(seat, over.step(dir));
        }
    }

    fn throw(&mut self, cast: &Cast) -> Vec<Hit> {
        let (field, player) = (self.field(), &self.world[cast.seat]);
        let Some((monster, dir)) = field.held(player) else { return Vec::new() };
        let (id, kind, SkillRank { turns, damage, .. }) = (monster.id, monster.kind, cast.numbers);
        let Flight { landing, obstacle } = field.flight_over(player, monster, dir);
        let hit = |foe| cast.hit(foe, Damage::physical(damage));
        let hits = match obstacle {
            None => vec![hit(id)],
            Some(pos) => {
                let other = self.world.floor.monster_at(pos).map(|other| hit(other.id));
                let both = [hit(id).with(Effect::Stun, turns, turns)].into_iter().chain(other);
                both.map(|hit| field.critical(hit)).collect()
            }
        };
        self.world[cast.seat].recast = None;
        self.tell(Event::Thrown { kind, crashed: obstacle.is_some() });
        self.interrupt(id, cast.seat);
        if let Some(body) = self.world.body_mut(Unit::Foe(id)) {
            body.pos = landing;
        }
        hits
    }

    /// Casts a skill that takes no time.
    pub fn cast_at_once(&mut self, seat: Seat, key: Key, aim: Option<Aim>) {
        if self.world[seat].kit.skill(key) == Skill::Dash {
            return self.dash(seat, key, aim);
        }
        let Some(cast) = self.pay(seat, key, aim) else { return };
        self.begin(&cast);
        self.refresh();
        let mut hits = self.leap_and_throw(std::slice::from_ref(&cast));
        self.react();
        self.look_around();
        hits.extend(self.field().skill_hits(&cast));
        self.resolve(seat, hits);
        self.react();
    }

    /// Makes one aimed dash, or else every dash that is left and worth making: it closes in until
    /// one tells, and then goes on for as long as they do.
    fn dash(&mut self, seat: Seat, key: Key, aim: Option<Aim>) {
        let mut left = self.field().recasts(&self.world[seat], key);
        let mut closing = true;
        while let Some(cast) = self.pay(seat, key, aim) {
            let Some(Aim::Towards(dir)) = cast.aim else { return };
            if left == 0 {
                left = cast.numbers.power;
                let until =
                    self.world.time.saturating_add(self.content.skills[&Skill::Dash].window);
                self.world[seat].recast = Some(Recast::Dash { until, left, rammed: Vec::new() });
            }
            left -= 1;
            let (field, player) = (self.field(), &self.world[seat]);
            closing &= !field.dash_tells(player, field.dash_end(player, dir));
            self.dash_once(&cast, dir);
            let (field, player) = (self.field(), &self.world[seat]);
            let here = player.body.pos;
            let is_worthwhile = field.targets(player, key).first().is_some_and(|next| {
                let closes = closing && field.gap(next.pos) < field.gap(here);
                let is_safe = next.pos == here || field.is_safe(next.pos);
                is_safe && (closes || field.dash_tells(player, next.pos))
            });
            if aim.is_some() || left == 0 || !is_worthwhile || self.world.verdict.is_some() {
                return;
            }
        }
    }

    fn dash_once(&mut self, cast: &Cast, dir: Dir) {
        let (seat, from) = (cast.seat, self.world[cast.seat].body.pos);
        let to = self.field().dash_end(&self.world[seat], dir);
        if self.world.is_free(to) {
            self.place(seat, to);
            self.look_around();
        }
        let here = self.world[seat].body.pos;
        let ahead = self.field().foe_at(here.step(dir)).map(|monster| monster.id);
        let in_the_way = ahead.filter(|_| here == from);
        let mut stun = 0;
        if let Some(Recast::Dash { left, rammed, .. }) = &mut self.world[seat].recast {
            *left -= 1;
            rammed.extend(in_the_way);
            let count = rammed.iter().filter(|&&id| Some(id) == in_the_way).count();
            stun = times(cast.numbers.turns, count as u32);
        }
        let (field, damage) = (self.field(), Damage::physical(cast.numbers.damage));
        let hit = |id| match Some(id) {
            foe if foe == in_the_way => {
                cast.hit(id, damage.scale(RAMMED)).with(Effect::Stun, stun, stun)
            }
            foe if foe == ahead => field.critical(cast.hit(id, damage)),
            _ => cast.hit(id, damage),
        };
        let hits = field.foes_within(&self.world[seat], 1).map(|monster| hit(monster.id)).collect();
        self.resolve(seat, hits);
        self.react();
    }
}
