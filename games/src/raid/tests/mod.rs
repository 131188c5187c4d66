//! The rules, each tried on a scene set by hand.

mod bonus;
mod breaks;
mod career;
mod creatures;
mod edits;
mod families;
mod roles;
mod scripts;
mod team;
mod turns;

use super::*;
use crate::{Game, Seat, Viewer, configure};

const ANN: Seat = Seat(0);
const BOB: Seat = Seat(1);

fn id(name: &str) -> Id {
    name.parse().unwrap()
}

/// Nothing happens by chance between waves, unless `settings` says so.
fn at_the_intro(seats: u8, seed: u64, settings: &[(&str, &str)]) -> Raid {
    let calm = [("bonus.chance", "0"), ("waves.rare_chance", "0"), ("waves.crowbar_chance", "0")];
    let mut config = Config::default();
    for (key, value) in calm.iter().chain(settings) {
        configure(&mut config, key, value).unwrap();
    }
    Raid::start(config, seats, seed).unwrap()
}

/// Wave 1 has begun, and nobody has picked or built anything.
fn start(seats: u8, seed: u64, settings: &[(&str, &str)]) -> Raid {
    let mut raid = at_the_intro(seats, seed, settings);
    raid.skip_break();
    raid
}

/// The hospital's ground floor, a row of lobby, reception and emergency, with no zombies. All stand
/// in the lobby with pistols that hit 2 zombies, and creatures have the numbers of their files.
fn scene(seats: u8) -> Raid {
    let flat = [("waves.health_growth", "0"), ("waves.damage_growth", "0"), ("team.recovery", "0")];
    let mut raid = start(seats, 1, &[&flat[..], &[("weapons.pistol.targets", "2")]].concat());
    raid.world.packs.clear();
    raid.world.events.clear();
    raid.world.post = id("lobby");
    for player in &mut raid.world.players {
        (player.sector, player.earnings) = (id("lobby"), Earnings::default());
        player.items.clear();
        player.alerts.clear();
    }
    raid
}

impl Raid {
    fn put(&mut self, count: u32, kind: &str, sector: &str) -> PackId {
        let pack = self.referee().spawn(id(kind), count, id(sector));
        self.referee().look_ahead();
        pack
    }

    /// A pack that keeps the wave from ending, and does nothing else.
    fn put_bystander(&mut self) {
        let pack = self.put(1, "walker", "emergency");
        self.world[pack].stunned = u32::MAX;
        self.world[pack].health = 1_000_000;
    }

    fn stand(&mut self, seat: Seat, sector: &str) {
        (self.world[seat].sector, self.world.post) = (id(sector), id(sector));
    }

    fn disarm(&mut self) {
        self.world.players.iter_mut().for_each(|player| player.reloading = u32::MAX);
    }

    fn order(&mut self, seat: Seat, text: &str) {
        let action = text.parse().unwrap();
        assert!(self.legal(seat).contains(&action), "{text} is not on offer");
        let Action::Order(order) = action else { panic!("{text} is no order") };
        self.referee().command(seat, order);
    }

    fn attack(&mut self, seat: Seat, pack: PackId) {
        self.order(seat, &format!("attack.{}", pack.0));
    }

    fn play(&mut self, rounds: u32) {
        for _ in 0..rounds {
            self.world.players.iter_mut().for_each(|player| player.alerts.clear());
            self.referee().play_round();
        }
    }

    /// Ends the wave, with nobody the worse for it.
    fn finish_wave(&mut self) {
        self.world.packs.clear();
        for player in &mut self.world.players {
            player.health = player.max_health;
            player.offers.clear();
        }
        self.play(1);
    }

    /// Starts the next wave, if this is a break, with nothing picked or done.
    fn skip_break(&mut self) {
        if self.world.current == Wave::Break {
            for player in &mut self.world.players {
                player.offers.clear();
                player.time = 0;
            }
            self.world.phase = Phase::Orders;
            self.referee().end_break();
        }
    }

    fn skip_wave(&mut self) {
        self.finish_wave();
        self.skip_break();
    }

    /// Gives the seat an upgrade's own effect at full strength, without its family's bonus.
    fn learn(&mut self, seat: Seat, upgrade: &str) {
        let family = &self.config.families[&self.config.family_of(id(upgrade)).unwrap()];
        self.world[seat].strengthen(&family.upgrades[&id(upgrade)].boosts);
    }

    fn barricade(&mut self, link: [&str; 2], strength: u32) {
        let barricade = Barricade { link: link.map(id), strength, full: strength, builder: ANN };
        self.world.ground.barricades.push(barricade);
    }

    fn trap(&mut self, sector: &str, charges: u32) {
        self.world.ground[id(sector)].trap = Some(Trap { charges, builder: ANN });
    }

    /// Zombies of 1,000 health that lose their rounds, so that the damage done to them can be read.
    fn put_dummies(&mut self, count: u32, sector: &str) -> PackId {
        let pack = self.put(count, "walker", sector);
        (self.world[pack].health, self.world[pack].stunned) = (1000, u32::MAX);
        pack
    }

    fn tap(&mut self, seat: Seat, text: &str) {
        self.act(seat, &text.parse().unwrap()).unwrap_or_else(|why| panic!("{text}: {why}"));
    }

    fn count(&self, kind: &str) -> u32 {
        self.world.packs.iter().filter(|pack| pack.kind == id(kind)).map(|pack| pack.count).sum()
    }

    fn told(&self, event: Event) -> bool {
        self.world.events.contains(&event)
    }

    fn board(&self) -> View {
        self.view(Viewer::Public)
    }
}

fn assert_near(hits: usize, tries: usize, percent: f64) {
    let (share, expected) = (hits as f64 / tries as f64, percent / 100.0);
    let deviation = (expected * (1.0 - expected) / tries as f64).sqrt();
    assert!((share - expected).abs() < 3.5 * deviation, "{hits} of {tries} is not {percent}%");
}
