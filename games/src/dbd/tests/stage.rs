//! A trial on a plain map, with no perks, in which nobody moves until told to.

use std::ops::{Deref, DerefMut};

use crate::dbd::perks::{Held, Source, Trigger};
use crate::dbd::units::{Millis, ROUND, TICK};
use crate::dbd::world::Generator;
pub use crate::dbd::*;
pub use crate::{Game, Seat, Status, Viewer};

pub const ANN: Seat = Seat(1);
pub const BEN: Seat = Seat(2);
pub const CAT: Seat = Seat(3);
pub const DAN: Seat = Seat(4);
/// Where the killer starts. The zones lie in one line, so distances are differences.
pub const LAIR: u8 = 15;

pub fn z(zone: u8) -> ZoneId {
    ZoneId(zone)
}

pub fn line_map() -> Map {
    let key = |zone: u8| char::from(b'a' + zone).to_string();
    let keys = |zones: &[u8]| zones.iter().copied().map(key).collect::<Vec<_>>();
    let cell = |zone: u8| {
        let (row, along) = (zone / 4, zone % 4);
        Cell { key: key(zone), x: if row % 2 == 0 { along } else { 3 - along }, y: row }
    };
    Map {
        name: "line".to_owned(),
        title: None,
        zones: (0..=LAIR).map(cell).collect(),
        links: (0..LAIR).map(|zone| [key(zone), key(zone + 1)]).collect(),
        killer_spawn: key(LAIR),
        survivor_spawns: [0; 4].map(key),
        generators: keys(&[1, 2, 3, 4, 5, 6, 7]),
        hooks: keys(&[4, 8]),
        scourge_hooks: keys(&[8]),
        basement: key(14),
        pallets: keys(&[10]),
        windows: keys(&[11]),
        strong_loops: Vec::new(),
        weak_loops: Vec::new(),
        totems: keys(&[1, 2, 3, 4, 5]),
        chests: keys(&[2]),
        gates: [key(0), key(13)],
        hatch: key(9),
    }
}

pub struct Stage(Trial);

impl Stage {
    pub fn new() -> Self {
        Self::with(&[], 1)
    }

    /// Skill checks are off unless `settings` turns them on.
    pub fn with(settings: &[(&str, &str)], seed: u64) -> Self {
        let mut config = Config { maps: vec![line_map()], ..Config::default() };
        let quiet = [("entry_delay", "0"), ("generators.check_interval", "[1000, 1000]")];
        for (key, value) in quiet.iter().chain(settings) {
            crate::configure(&mut config, key, value).unwrap();
        }
        let mut trial = Trial::start(config, 5, seed).unwrap();
        trial.world = trial.setup.deal(trial.world.rng.clone());
        trial.world.perks.clear();
        trial.world.survivors.iter_mut().for_each(|survivor| survivor.item = None);
        trial.open();
        let mut stage = Self(trial);
        SEATS.into_iter().for_each(|seat| stage.put(seat, stage.world[seat].zone.0));
        stage
    }

    /// Leaves a survivor hiding there, and the killer guarding it but too slow to search.
    pub fn put(&mut self, seat: Seat, zone: u8) {
        self.world[seat].place(z(zone));
        if seat == KILLER {
            self.world[seat].job = Some(Order::Guard(z(zone)));
            self.world[seat].delay = 1000 * ROUND;
        } else {
            self.world[seat].job = Some(Order::Hide(z(zone)));
        }
        self.look();
    }

    pub fn order(&mut self, seat: Seat, order: Order) {
        self.world[seat].delay = 0;
        self.world[seat].assign(Some(order));
    }

    /// Puts the player where the order leads, and gives it.
    pub fn start(&mut self, seat: Seat, order: Order) {
        let zone = order.zone().or(order.survivor().map(|other| self.world[other].zone));
        self.put(seat, zone.unwrap().0);
        self.order(seat, order);
    }

    pub fn equip(&mut self, seat: Seat, perk: Perk) {
        self.hold(seat, Source::Perk(perk));
    }

    pub fn hunted_by(killer: KillerKind) -> Self {
        let mut stage = Self::new();
        stage.hold(KILLER, Source::Power(killer));
        stage.world.traps.clear();
        stage
    }

    pub fn add_on(&mut self, seat: Seat, add_on: AddOn) {
        self.hold(seat, Source::AddOn(add_on));
    }

    fn hold(&mut self, seat: Seat, source: Source) {
        self.world.perks.push(Held::new(source, seat));
        self.trigger(Trigger::Equipped);
        self.look();
    }

    pub fn give(&mut self, seat: Seat, item: Item) {
        self.world.survivor_mut(seat).item = Some(self.config().new_item(item));
        self.look();
    }

    pub fn hurt(&mut self, seat: Seat, health: Health) {
        self.world.survivor_mut(seat).health = health;
        self.look();
    }

    /// Lets time pass with no break between rounds.
    pub fn wait(&mut self, time: Millis) {
        (0..time / TICK).for_each(|_| self.tick());
    }

    pub fn time_until(&mut self, done: impl Fn(&Self) -> bool) -> Millis {
        let start = self.world.now;
        while !done(self) {
            assert!(self.world.now - start < 20 * ROUND, "it never happens");
            self.tick();
        }
        self.world.now - start
    }

    pub fn time_until_told(&mut self, seat: Seat, event: Event) -> Millis {
        self.time_until(|stage| stage.noticed(seat, event))
    }

    /// Gives these answers, each of which must be legal, and plays one round through any pauses.
    pub fn play(&mut self, answers: &[(Seat, Action)]) {
        self.answer(answers);
        self.play_round();
        while self.world.ticks_left > 0 && !self.world.is_over() {
            self.play_round();
        }
    }

    pub fn answer(&mut self, answers: &[(Seat, Action)]) {
        for &(seat, action) in answers {
            assert!(self.legal(seat).contains(&action), "{action} is not legal");
            self.world[seat].answer = Some(action);
        }
    }

    /// Starts a chase of Ann with a gap of so many metres.
    pub fn chase(&mut self, zone: u8, gap: u32) {
        self.put(ANN, zone);
        self.start(KILLER, Order::Guard(z(zone)));
        self.begin_chase(ANN);
        self.world.chase.as_mut().unwrap().gap = gap * 1000;
    }

    /// A run goes to the next zone down.
    pub fn choices(&self, tactic: Tactic, attack: Attack) -> [(Seat, Action); 2] {
        let to = tactic.runs().then(|| z(self.world[ANN].zone.0 - 1));
        [(ANN, Action::Evade(tactic, to)), (KILLER, Action::Attack(attack))]
    }

    pub fn exchange(&mut self, tactic: Tactic, attack: Attack) {
        self.play(&self.choices(tactic, attack));
    }

    pub fn begin(&mut self, tactic: Tactic, attack: Attack) {
        self.answer(&self.choices(tactic, attack));
        self.begin_round();
    }

    /// Plays a pair of choices on a copy, and gives what it came to.
    pub fn sum(&self, tactic: Tactic, attack: Attack) -> Sum {
        let mut copy = Self(self.0.clone());
        copy.begin(tactic, attack);
        copy.world.chase.unwrap().last.unwrap().sum
    }

    /// In millimetres.
    pub fn gap(&self) -> u32 {
        self.world.chase.unwrap().gap
    }

    pub fn generator(&mut self, zone: u8) -> &mut Generator {
        self.world[z(zone)].generator.as_mut().unwrap()
    }

    /// In thousandths of a percent.
    pub fn repaired(&self, zone: u8) -> u32 {
        self.world[z(zone)].generator.unwrap().progress
    }

    pub fn finish_generators(&mut self, zones: impl IntoIterator<Item = u8>) {
        zones.into_iter().for_each(|zone| self.advance_generator(z(zone), 100_000));
        self.look();
    }

    pub fn health(&self, seat: Seat) -> Health {
        self.world.health(seat)
    }

    pub fn points(&self, seat: Seat) -> u32 {
        self.world[seat].score.bloodpoints
    }

    pub fn noticed(&self, seat: Seat, event: Event) -> bool {
        self.world[seat].memory.events.iter().any(|noticed| noticed.event == event)
    }

    pub fn you(&self, seat: Seat) -> You {
        self.view(Viewer::Seat(seat)).you.unwrap()
    }

    pub fn me(&self, seat: Seat) -> SurvivorView {
        let Role::Survivor(me) = self.you(seat).role else { panic!("{seat:?} is the killer") };
        me
    }

    pub fn sees(&self, seat: Seat, other: Seat) -> bool {
        self.you(seat).sighting(other).is_some_and(|sighting| {
            sighting.seconds_ago == 0 && sighting.zone == self.world[other].zone
        })
    }

    pub fn may(&self, seat: Seat, order: Order) -> bool {
        self.legal(seat).contains(&Action::Order(order))
    }
}

impl Deref for Stage {
    type Target = Trial;

    fn deref(&self) -> &Trial {
        &self.0
    }
}

impl DerefMut for Stage {
    fn deref_mut(&mut self) -> &mut Trial {
        &mut self.0
    }
}
