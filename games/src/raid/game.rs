//! The raid as a [`Game`].

use std::sync::Arc;

use super::player::Bookmark;
use super::rules::{Field, Referee};
use super::world::{Phase, World};
use super::{
    Action, Config, Earnings, Event, Favour, Loadout, MAX_SEATS, Player, Verdict, View, ai, migrate,
};
use crate::check::{check_seats, ensure};
use crate::split_config::SplitConfig;
use crate::{
    Game, Level, LoadError, Outcome, Presence, Prompt, Rng, Seat, SetupError, Snapshot, Status,
    Viewer,
};

const VERSION: u32 = 2;

/// A raid of one to six seats, which win or lose together.
#[derive(Clone, Debug)]
pub struct Raid {
    pub(super) config: Arc<Config>,
    pub(super) world: World,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the raid is over")]
    Over,
    #[error("there is no ghost to revive")]
    NoGhost,
    #[error("that costs {price} crystals")]
    TooDear { price: u32 },
    #[error("that cannot be done now")]
    NotNow,
}

impl Game for Raid {
    const ID: &'static str = "raid";
    const MATCH_KEYS: &[&str] = Config::MATCH_KEYS;

    type Config = Config;
    type Action = Action;
    type View = View;
    type Refusal = Refusal;

    fn start(mut config: Config, seats: u8, seed: u64) -> Result<Self, SetupError> {
        check_seats("raid", seats, MAX_SEATS)?;
        config.check()?;
        config.locations.retain(|location| location.id == config.location);
        let unlisted = |seat| Loadout { companion: seat > 0, ..Loadout::default() };
        config.party.extend((config.party.len()..seats.into()).map(unlisted));
        config.party.truncate(seats.into());
        config.apply_twist();
        config.check_sense()?;
        let mut raid = Self { world: World::new(&config, seed), config: Arc::new(config) };
        raid.referee().open();
        raid.referee().review_outlook(false);
        Ok(raid)
    }

    fn status(&self) -> Status {
        let world = &self.world;
        let seats = |wanted: fn(&Player) -> bool| {
            world.players.iter().filter(|player| wanted(player)).map(|player| player.seat).collect()
        };
        match world.phase {
            Phase::Over(Verdict::Cleared) => {
                Status::Over(Outcome { winners: seats(|each| !each.left) })
            }
            Phase::Over(Verdict::Defeated) => Status::Over(Outcome { winners: Vec::new() }),
            Phase::Offers | Phase::Tasks | Phase::Orders => {
                Status::Waiting(Prompt::whole_turn(world.prompt, seats(|each| each.asked)))
            }
        }
    }

    fn view(&self, viewer: Viewer) -> View {
        self.look(viewer)
    }

    fn legal(&self, seat: Seat) -> Vec<Action> {
        let player = self.world.players.get(seat.index());
        player.map(|player| self.field().choices(player)).unwrap_or_default()
    }

    fn act(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        if !self.legal(seat).contains(action) {
            return Err(self.refusal(*action));
        }
        match *action {
            Action::Buy(favour) => {
                self.world[seat].earnings.crystals_spent += u64::from(self.config.price(favour));
                self.referee().grant(favour, Some(seat));
            }
            Action::Pick(choice) => {
                self.bookmark(seat);
                self.referee().pick(seat, choice);
                self.answered(seat, false);
            }
            Action::Task(task) => {
                self.bookmark(seat);
                self.referee().do_task(seat, task);
                self.answered(seat, true);
            }
            Action::Order(order) => {
                self.bookmark(seat);
                self.referee().command(seat, order);
                self.answered(seat, false);
            }
        }
        Ok(())
    }

    fn leave(&mut self, seat: Seat) {
        let stays = self.world.players.get(seat.index()).is_some_and(|player| !player.left);
        if stays && !self.is_over() {
            self.world[seat].left = true;
            self.world.tell(Event::Left(seat));
        }
    }

    /// A pick lasts for the whole raid, so one missed turn only puts it off. Their share of a
    /// break goes to someone who is there.
    fn set_presence(&mut self, seat: Seat, presence: Presence) -> bool {
        let player = self.world.players.get(seat.index());
        if self.is_over() || player.is_none_or(|player| player.presence == presence) {
            return false;
        }
        self.world[seat].presence = presence;
        if presence == Presence::Missed && self.world.phase == Phase::Offers {
            self.world[seat].postpone_offers();
            self.answered(seat, false);
        } else if presence == Presence::Missed && self.referee().hand_over_time(seat) {
            self.answered(seat, false);
        }
        true
    }

    fn ai(view: &View, legal: &[Action], level: Level, rng: &mut Rng) -> Action {
        ai::choose(view, legal, level, rng)
    }

    fn round(&self) -> u32 {
        self.world.round + 1
    }

    fn figures(&self) -> Vec<(&'static str, f64)> {
        let world = &self.world;
        let cleared = world.phase == Phase::Over(Verdict::Cleared);
        let mean = |of: fn(&Player) -> f64| {
            world.players.iter().map(of).sum::<f64>() / world.players.len() as f64
        };
        let mut figures = vec![
            ("cleared", cleared.into()),
            ("wave", world.wave.into()),
            ("kills", mean(|player| player.score.kills.into())),
            ("deaths", mean(|player| player.score.deaths.into())),
            ("money", mean(|player| player.earnings.money as f64)),
            ("upgrades", mean(|player| player.upgrades.values().sum::<u32>().into())),
            ("artifacts", mean(|player| player.artifacts.len() as f64)),
        ];
        figures.extend(cleared.then_some(("stars", world.stars.into())));
        figures
    }

    fn picks(&self, seat: Seat) -> Vec<(&'static str, String)> {
        let (config, player) = (&self.config, &self.world[seat]);
        let deepest = config.families.keys().map(|&id| (config.depth(player, id), id)).max();
        let family = deepest.filter(|&(depth, _)| depth > 0).map(|(_, id)| id);
        let chosen = [("role", player.role), ("ability", player.ability), ("family", family)];
        let upgrades = player.upgrades.keys().map(|&id| ("upgrade", Some(id)));
        let all = chosen.into_iter().chain(upgrades);
        all.filter_map(|(kind, id)| Some((kind, id?.to_string()))).collect()
    }

    fn save(&self) -> Snapshot {
        Snapshot::new(VERSION).with_config("config", &*self.config).with("world", &self.world)
    }

    fn load(snapshot: &Snapshot) -> Result<Self, LoadError> {
        if snapshot.version == 1 {
            return Self::load(&migrate::from_version_1(snapshot)?);
        }
        snapshot.require(VERSION)?;
        let config: Config = snapshot.config("config")?;
        config.check_sense().map_err(|why| LoadError::damaged("config", why))?;
        let world = snapshot.checked_part("world", |world: &World| {
            ensure!(world.fits(&config), "it belongs to another raid");
            Ok(())
        })?;
        Ok(Self { config: Arc::new(config), world })
    }
}

impl Raid {
    /// Every seat's running totals, in seat order. Any move may add to any of them.
    pub fn earnings(&self) -> impl Iterator<Item = &Earnings> {
        self.world.players.iter().map(|player| &player.earnings)
    }

    /// The crystals that the seat can spend on favours.
    pub fn purse(&self, seat: Seat) -> u64 {
        self.field().purse(&self.world[seat])
    }

    /// Sets the purse to what the player's base holds now, which other raids and purchases change.
    pub fn set_purse(&mut self, seat: Seat, crystals: u64) {
        let change = crystals.cast_signed().saturating_sub_unsigned(self.purse(seat));
        let outside = self.world[seat].outside_crystals.get_or_insert(0);
        *outside = outside.saturating_add(change);
    }

    /// An admin's favour. It is free, and makes the raid custom from here on.
    pub fn grant(&mut self, favour: Favour) -> Result<(), Refusal> {
        if self.is_over() || !self.field().is_of_use(favour) {
            return Err(self.refusal(Action::Buy(favour)));
        }
        self.world.custom = true;
        self.referee().grant(favour, None);
        Ok(())
    }

    /// Gives back a life that a player threw away. The raid pays as before.
    pub fn refund_life(&mut self) {
        self.world.lives = self.world.lives.saturating_add(1);
    }

    pub(super) fn field(&self) -> Field<'_> {
        Field { config: &self.config, world: &self.world }
    }

    pub(super) fn referee(&mut self) -> Referee<'_> {
        Referee { config: &self.config, world: &mut self.world }
    }

    fn is_over(&self) -> bool {
        matches!(self.world.phase, Phase::Over(_))
    }

    fn refusal(&self, action: Action) -> Refusal {
        match action {
            _ if self.is_over() => Refusal::Over,
            Action::Buy(favour) if !self.field().is_of_use(favour) => Refusal::NoGhost,
            Action::Buy(favour) => Refusal::TooDear { price: self.config.price(favour) },
            Action::Order(_) | Action::Task(_) | Action::Pick(_) => Refusal::NotNow,
        }
    }

    fn bookmark(&mut self, seat: Seat) {
        let World { events_told: events, round, .. } = self.world;
        let wave = self.world.waves_beaten();
        let player = &mut self.world[seat];
        player.last_answer = Bookmark { events, round, wave, score: player.score };
    }

    fn answered(&mut self, seat: Seat, with_task: bool) {
        let was_asked = std::mem::take(&mut self.world[seat].asked);
        if was_asked && !self.is_over() && !self.world.players.iter().any(|player| player.asked) {
            self.referee().play_on();
        }
        if !self.is_over() {
            let is_human = self.field().is_human(&self.world[seat]);
            self.referee().review_outlook(is_human && with_task);
        }
    }
}
