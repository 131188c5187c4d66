//! The trial as a [`Game`].

use std::sync::Arc;

use rand::SeedableRng;

use super::setup::Setup;
use super::world::{PromptCount, World};
use super::{
    Action, Call, Config, Health, KILLER, Layout, SEATS, SURVIVORS, Score, Signal, Toggle, Verdict,
    View, ai, legal, upgrade,
};
use crate::split_config::SplitConfig;
use crate::{
    Game, Level, LoadError, Outcome, Prompt, Rng, Seat, SetupError, Snapshot, Status, Viewer,
};

const VERSION: u32 = 2;

/// A trial of five seats: the killer in seat 0, and four survivors.
#[derive(Clone, Debug)]
pub struct Trial {
    pub(super) setup: Arc<Setup>,
    pub(super) world: World,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the trial is over")]
    Over,
    #[error("that player is no longer in the trial")]
    Out,
    #[error("that cannot be done now")]
    NotNow,
}

impl Game for Trial {
    const ID: &'static str = "dbd";
    const MATCH_KEYS: &[&str] = Config::MATCH_KEYS;

    type Config = Config;
    type Action = Action;
    type View = View;
    type Refusal = Refusal;

    fn start(config: Config, seats: u8, seed: u64) -> Result<Self, SetupError> {
        if usize::from(seats) != SEATS.len() {
            return Err(SetupError::new(format!("a trial has 5 seats, not {seats}")));
        }
        let mut rng = Rng::seed_from_u64(seed);
        let setup = Arc::new(Setup::new(config, &mut rng)?);
        let mut trial = Self { world: setup.deal(rng), setup };
        trial.open();
        Ok(trial)
    }

    fn status(&self) -> Status {
        let winners = match self.verdict() {
            Some(Verdict::KillerWins) => vec![KILLER],
            Some(Verdict::SurvivorsWin) => SURVIVORS.to_vec(),
            Some(Verdict::Draw) => Vec::new(),
            None => {
                let seats = SEATS.into_iter().filter(|&seat| self.world[seat].asked).collect();
                let number = self.world.round + self.world.pauses;
                return Status::Waiting(Prompt::whole_turn(number, seats));
            }
        };
        Status::Over(Outcome { winners })
    }

    fn view(&self, viewer: Viewer) -> View {
        let Viewer::Seat(seat) = viewer else { return self.board() };
        let mut view = self.sight(seat);
        self.fill_menu(&mut view);
        view
    }

    fn legal(&self, seat: Seat) -> Vec<Action> {
        legal::actions(&self.sight(seat))
    }

    fn act(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        self.act_watched(seat, action, |_| {})
    }

    fn ai(view: &View, legal: &[Action], level: Level, rng: &mut Rng) -> Action {
        ai::choose(view, legal, level, rng)
    }

    fn passive(view: &View, legal: &[Action]) -> Action {
        ai::passive(view, legal)
    }

    fn is_guess(action: &Action) -> bool {
        matches!(action, Action::Evade(..) | Action::Attack(_))
    }

    fn round(&self) -> u32 {
        self.world.round
    }

    fn figures(&self) -> Vec<(&'static str, f64)> {
        let world = &self.world;
        let share = |verdict| f64::from(self.verdict() == Some(verdict));
        let dead = world.survivors_who(|health| health == Health::Dead).count();
        let PromptCount { answered, carried_on } = world.prompts;
        vec![
            ("kill_rate", dead as f64 / SURVIVORS.len() as f64),
            ("killer_wins", share(Verdict::KillerWins)),
            ("survivor_wins", share(Verdict::SurvivorsWin)),
            ("draws", share(Verdict::Draw)),
            ("generators", world.finished_generators().count() as f64),
            ("hooks", world[KILLER].score.hooks.into()),
            ("hits", world[KILLER].score.hits.into()),
            ("rescues", SURVIVORS.iter().map(|&seat| f64::from(world[seat].score.rescues)).sum()),
            ("chase_rounds", world.exchanges.len() as f64),
            ("survivor_prompts", answered.into()),
            ("carry_on_share", f64::from(carried_on) / f64::from(answered.max(1))),
        ]
    }

    fn picks(&self, seat: Seat) -> Vec<(&'static str, String)> {
        Vec::from_iter((seat == KILLER).then(|| ("killer", self.killer_card().kind.key().into())))
    }

    fn save(&self) -> Snapshot {
        Snapshot::new(VERSION).with_config("config", self.config()).with("world", &self.world)
    }

    fn load(snapshot: &Snapshot) -> Result<Self, LoadError> {
        if snapshot.version != 1 {
            snapshot.require(VERSION)?;
        }
        let setup = Setup::reopen(snapshot.config("config")?)
            .map_err(|why| LoadError::damaged("config", why))?;
        let world = match snapshot.version {
            1 => upgrade::from_version_1(snapshot, &setup.config)?,
            _ => snapshot.part("world")?,
        };
        if world.sites.len() != setup.layout.zones.len() {
            return Err(LoadError::damaged("world", "it belongs to another map"));
        }
        Ok(Self { setup: Arc::new(setup), world })
    }
}

impl Trial {
    /// The settings that the trial began with. Of the maps, only its own is left.
    pub fn config(&self) -> &Config {
        &self.setup.config
    }

    /// What a seat has done so far. Others may see it only once the trial is over.
    pub fn score(&self, seat: Seat) -> Score {
        self.world[seat].score
    }

    pub(super) fn map(&self) -> &Layout {
        &self.setup.layout
    }

    /// `watch` sees the start of each round, or part of one, that the action sets off.
    pub(super) fn act_watched(
        &mut self,
        seat: Seat,
        action: &Action,
        watch: impl FnMut(&Self),
    ) -> Result<(), Refusal> {
        match self.legal(seat) {
            legal if legal.contains(action) => {}
            _ if self.world.is_over() => return Err(Refusal::Over),
            legal if legal.is_empty() => return Err(Refusal::Out),
            _ => return Err(Refusal::NotNow),
        }
        match *action {
            Action::Signal(signal) => self.signal(seat, signal),
            Action::Set(toggle, on) => *self.toggle(seat, toggle) = on,
            answer => {
                self.count_answer(seat, answer);
                self.world[seat].answer = Some(answer);
                self.world[seat].asked = false;
                if self.world.players.iter().all(|player| !player.asked) {
                    self.play_on(watch);
                }
            }
        }
        Ok(())
    }

    fn count_answer(&mut self, seat: Seat, answer: Action) {
        if seat != KILLER && self.world[seat].asked {
            let carries_on = self.world[seat].job.map(Action::Order) == Some(answer);
            self.world.prompts.answered += 1;
            self.world.prompts.carried_on += u32::from(carries_on);
        }
    }

    fn signal(&mut self, from: Seat, signal: Signal) {
        let (zone, now) = (self.world[from].zone, self.world.now);
        self.world.calls.retain(|call| call.from != from);
        self.world.calls.push(Call { from, signal, zone, round: self.world.round });
        for ally in SURVIVORS.into_iter().filter(|&ally| ally != from) {
            self.world[ally].memory.sightings[from.index()] = Some((zone, now));
        }
    }

    fn toggle(&mut self, seat: Seat, toggle: Toggle) -> &mut bool {
        match toggle {
            Toggle::Careful => &mut self.world.survivor_mut(seat).careful,
            Toggle::LeavePallets => &mut self.world.killer.leaves_pallets,
            Toggle::LeaveDowned => &mut self.world.killer.leaves_downed,
        }
    }
}
