//! The dungeon as a [`Game`].

use std::collections::BTreeSet;

use super::archive::Archive;
use super::rules::{Field, Referee};
use super::world::World;
use super::{
    Action, Class, Config, Deeds, Event, Feat, MAX_SEATS, Odds, Recap, Verdict, View, ai, upgrade,
};
use crate::check::{check_seats, ensure};
use crate::split_config::SplitConfig;
use crate::{
    Game, Level, LoadError, Outcome, Presence, Prompt, Rng, Seat, SetupError, Snapshot, Status,
    Viewer,
};

const VERSION: u32 = 2;

/// A run of one to four seats, which win or lose together.
#[derive(Clone, Debug)]
pub struct Run {
    pub(super) config: Config,
    pub(super) world: World,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the run is over")]
    Over,
    #[error("a fallen hero can only wait for the next stairs")]
    Fallen,
    #[error("only the leader can do that")]
    NotLeader,
    #[error("that cannot be done with an enemy in sight")]
    EnemyInSight,
    #[error("the hero is stunned or afraid")]
    Helpless,
    #[error("the hero is silenced")]
    Silenced,
    #[error("the hero wears no artifact")]
    NoArtifact,
    #[error("no supplies are left")]
    NoSupplies,
    #[error("the skill has not been learnt")]
    NotLearnt,
    #[error("the skill is ready in {turns} turns")]
    Cooldown { turns: u32 },
    #[error("the skill costs {mana} mana")]
    NoMana { mana: u32 },
    #[error("the skill has no target")]
    NoTarget,
    #[error("the shop is open at stairs, with no enemy in sight")]
    ShopClosed,
    #[error("that costs {price} gold")]
    TooDear { price: u32 },
    #[error("there is no free slot")]
    NoSlot,
    #[error("that cannot be done now")]
    NotNow,
}

impl Game for Run {
    const ID: &'static str = "dungeon";
    const MATCH_KEYS: &[&str] = Config::MATCH_KEYS;

    type Config = Config;
    type Action = Action;
    type View = View;
    type Refusal = Refusal;

    fn start(mut config: Config, seats: u8, seed: u64) -> Result<Self, SetupError> {
        check_seats("run", seats, MAX_SEATS)?;
        config.check()?;
        config.settle(seats);
        let mut run = Self { world: World::new(&config, seed), config };
        run.referee().open();
        Ok(run)
    }

    fn status(&self) -> Status {
        let world = &self.world;
        match world.verdict {
            Some(verdict) => {
                let winners = world.players.iter().filter(|it| verdict == Verdict::Won && !it.left);
                Status::Over(Outcome { winners: winners.map(|player| player.seat).collect() })
            }
            None => {
                Status::Waiting(Prompt::whole_turn(world.prompt, self.field().asked().collect()))
            }
        }
    }

    fn view(&self, viewer: Viewer) -> View {
        self.field().look(viewer, &self.config)
    }

    fn legal(&self, seat: Seat) -> Vec<Action> {
        let player = self.world.players.get(seat.index());
        player.map(|player| self.field().choices(player)).unwrap_or_default()
    }

    fn act(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        let player = self.world.players.get(seat.index()).ok_or(Refusal::NotNow)?;
        self.field().allow(player, *action)?;
        let (time, alone) = (self.world.time, self.world.players.len() == 1);
        let is_browsing = matches!(
            action,
            Action::Buy(_) | Action::Sell(_) | Action::Learn(_) | Action::Follow(_)
        );
        let moves_party_on = self.field().leads(player) && !self.world.is_engaged() && !is_browsing;
        if alone {
            self.world.recap = Recap::default();
        }
        self.world.decisions = self.world.decisions.saturating_add(1);
        self.referee().obey(seat, *action);
        self.update_odds();
        // In a party, one seat's shopping or dashing must not make the others' buttons stale.
        if alone || moves_party_on || self.world.time != time {
            self.world.prompt += 1;
        }
        Ok(())
    }

    fn leave(&mut self, seat: Seat) {
        let stays = self.world.players.get(seat.index()).is_some_and(|player| !player.left);
        if stays && self.world.verdict.is_none() {
            let (time, leader) = (self.world.time, self.world.leader().seat);
            self.world[seat].left = true;
            self.referee().play_on();
            self.update_odds();
            self.world.recap.tell(Event::Left { seat });
            if (time, leader) != (self.world.time, self.world.leader().seat) {
                self.world.prompt += 1;
            }
        }
    }

    /// Presence decides only who leads, so it is of no matter to a lone player.
    fn set_presence(&mut self, seat: Seat, presence: Presence) -> bool {
        let world = &self.world;
        let is_shared = world.players.iter().filter(|player| player.is_human()).count() > 1;
        let player = world.players.get(seat.index()).filter(|player| player.is_human());
        if !is_shared || world.verdict.is_some() || player.is_none_or(|it| it.presence == presence)
        {
            return false;
        }
        let question = |run: &Self| (run.world.time, Vec::from_iter(run.field().asked()));
        let (before, leader) = (question(self), world.leader().seat);
        self.world[seat].presence = presence;
        if self.world.leader().seat != leader {
            // Only a leader can take the party to the stairs.
            let flees =
                |action| matches!(action, Action::Descend | Action::Branch | Action::Ascend);
            self.world[leader].order.take_if(|order| flees(order.action));
            self.referee().play_on();
            self.update_odds();
        }
        if question(self) != before {
            self.world.prompt += 1;
        }
        true
    }

    fn ai(view: &View, legal: &[Action], level: Level, rng: &mut Rng) -> Action {
        ai::choose(view, legal, level, rng)
    }

    /// Waits in a fight. Out of one somebody has to lead, or the run would never end.
    fn passive(view: &View, legal: &[Action]) -> Action {
        let onwards = [Action::Descend, Action::Explore].into_iter();
        let wanted = onwards.filter(|_| !view.barred && (!view.in_combat() || view.depth == 0));
        wanted.chain([Action::Wait]).find(|action| legal.contains(action)).unwrap_or(legal[0])
    }

    fn round(&self) -> u32 {
        self.world.time.saturating_add(1)
    }

    fn figures(&self) -> Vec<(&'static str, f64)> {
        let world = &self.world;
        let won = world.verdict == Some(Verdict::Won);
        let decisions = f64::from(world.decisions) / world.players.len() as f64;
        let kills: u64 = world.players.iter().flat_map(|player| player.kills.values()).sum();
        let fought_orcs = won || self.field().is_barred();
        let mut figures = vec![
            ("won", won.into()),
            ("fought_orcs", fought_orcs.into()),
            ("deepest", world.deepest.into()),
            ("level", world.leader().body.level.into()),
            ("kills", kills as f64),
            ("days", world.days.into()),
            ("decisions_per_floor", decisions / f64::from(world.deepest.max(1))),
        ];
        figures.extend(won.then_some(("decisions_to_win", decisions)));
        let met: BTreeSet<_> = world.players.iter().flat_map(|it| it.kills.keys()).collect();
        let share = met.len() as f64 / self.config.content.creatures.len() as f64;
        figures.extend(won.then_some(("kinds_met_in_a_win", share)));
        let was_a_match = fought_orcs && world.odds == Some(Odds::Good);
        figures.extend(was_a_match.then_some(("won_when_a_match", won.into())));
        figures
    }

    fn picks(&self, seat: Seat) -> Vec<(&'static str, String)> {
        let player = &self.world[seat];
        let talents = player.talents.iter().map(|talent| ("talent", talent.to_string()));
        let regions = self.world.regions.iter().map(|region| ("region", region.to_string()));
        talents.chain(regions).collect()
    }

    fn save(&self) -> Snapshot {
        let mut snapshot =
            Snapshot::new(VERSION).with_config("config", &self.config).with("world", &self.world);
        self.world.archive.write(&mut snapshot);
        snapshot
    }

    fn load(snapshot: &Snapshot) -> Result<Self, LoadError> {
        if snapshot.version == 1 {
            let mut run = Self::load(&upgrade::from_version_1(snapshot)?)?;
            run.referee().spend_all_points();
            return Ok(run);
        }
        snapshot.require(VERSION)?;
        let config: Config = snapshot.config("config")?;
        config.check_sense().map_err(|why| LoadError::damaged("config", why))?;
        let mut world = snapshot.checked_part("world", |world: &World| {
            ensure!(world.fits(&config), "it belongs to another run");
            Ok(())
        })?;
        world.archive = Archive::read(snapshot);
        world.reopen(&config.content);
        Ok(Self { config, world })
    }
}

impl Run {
    /// `None` while the run goes on.
    pub fn verdict(&self) -> Option<Verdict> {
        self.world.verdict
    }

    /// Any move may add to any seat's totals. A seat that the run does not have has done nothing.
    pub fn deeds(&self, seat: Seat) -> Deeds {
        let world = &self.world;
        let Some(player) = world.players.get(seat.index()) else { return Deeds::default() };
        let mut kills = player.kills.clone();
        // The whole party brings down a boss, so it goes into everyone's bestiary.
        let allies = world.players.iter().filter(|ally| ally.seat != seat);
        for (kind, count) in allies.flat_map(|ally| &ally.kills) {
            if self.config.content.creatures.get(kind).is_some_and(|it| it.class == Class::Hero) {
                *kills.entry(*kind).or_default() += count;
            }
        }
        let won = world.verdict == Some(Verdict::Won) && world.floor.depth == 0 && !player.left;
        let tally = &world.tally;
        let is_done = |feat| match feat {
            Feat::Slay(kind) => world.players.iter().any(|it| it.kills.contains_key(&kind)),
            Feat::Streak(count) => tally.streak >= count,
            Feat::HazardKills(count) => tally.hazard_kills >= count,
            Feat::Interrupts(count) => tally.interrupts >= count,
            Feat::Events(count) => tally.events >= count,
            Feat::Unrested(depth) => tally.first_rest.unwrap_or(world.deepest) >= depth,
        };
        let feats = self.config.content.feats.iter().filter(|&(_, &feat)| is_done(feat));
        let feats = feats.map(|(&id, _)| id).collect();
        let (deepest, level, kit) = (world.deepest, player.body.level, player.kit);
        Deeds { kills, deepest, level, won, kit, difficulty: self.config.difficulty, feats }
    }

    pub(super) fn field(&self) -> Field<'_> {
        Field { content: &self.config.content, world: &self.world }
    }

    pub(super) fn referee(&mut self) -> Referee<'_> {
        Referee { content: &self.config.content, world: &mut self.world }
    }
}
