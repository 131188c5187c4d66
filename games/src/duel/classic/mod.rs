//! A battle of two new mages, told in closed enums. It has no rules or stored format of its own.

mod action;
mod types;

pub use self::action::Action;
pub use self::types::{Effect, Event, SkillId, SkillView};
use super::{Battle, Config, Move, Objection, Refusal, View};
use crate::{Game, Level, LoadError, Rng, Seat, SetupError, Snapshot, Status, Viewer};

const NEEDS_BATTLE: &str =
    "other formats, rated duels and skills beyond a new mage's take a `Battle`";

/// A duel of one mage against another, unrated, with the skills of [`SkillId`]. It is a [`Battle`]
/// that [`Action`] and [`Event`] can tell in full.
#[derive(Clone, Debug)]
pub struct Duel(Battle);

impl Duel {
    fn of(battle: Battle) -> Option<Self> {
        let view = battle.view(Viewer::Public);
        let known = view.mages.iter().all(|mage| mage.skills.len() == mage.loadout.len());
        (known && view.mages.len() == 2 && !view.rated).then_some(Self(battle))
    }
}

impl Game for Duel {
    const ID: &'static str = Battle::ID;

    type Config = Config;
    type Action = Action;
    type View = View;
    type Refusal = Refusal;

    fn start(config: Config, seats: u8, seed: u64) -> Result<Self, SetupError> {
        Self::of(Battle::start(config, seats, seed)?).ok_or_else(|| SetupError(NEEDS_BATTLE.into()))
    }

    fn status(&self) -> Status {
        self.0.status()
    }

    fn view(&self, viewer: Viewer) -> View {
        self.0.view(viewer)
    }

    fn legal(&self, seat: Seat) -> Vec<Action> {
        self.0.legal(seat).into_iter().filter_map(Move::classic).collect()
    }

    fn act(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        self.0.act(seat, &Move::from(*action)).map_err(|objection| match objection {
            Objection::Refused(refusal) => refusal,
            _ => unreachable!("an action is neither a change of target nor a pass"),
        })
    }

    /// Resigns, whoever's turn it is.
    fn leave(&mut self, seat: Seat) {
        self.0.leave(seat);
    }

    fn ai(view: &View, legal: &[Action], level: Level, rng: &mut Rng) -> Action {
        pick(legal, |moves| Battle::ai(view, moves, level, rng))
    }

    fn passive(view: &View, legal: &[Action]) -> Action {
        pick(legal, |moves| Battle::passive(view, moves))
    }

    fn round(&self) -> u32 {
        self.0.round()
    }

    fn figures(&self) -> Vec<(&'static str, f64)> {
        self.0.figures()
    }

    fn save(&self) -> Snapshot {
        self.0.save()
    }

    fn load(snapshot: &Snapshot) -> Result<Self, LoadError> {
        Self::of(Battle::load(snapshot)?).ok_or_else(|| LoadError::damaged("rules", NEEDS_BATTLE))
    }
}

fn pick(legal: &[Action], choose: impl FnOnce(&[Move]) -> Move) -> Action {
    let moves: Vec<Move> = legal.iter().map(|&action| action.into()).collect();
    choose(&moves).classic().expect("the choice is one of the actions given")
}
