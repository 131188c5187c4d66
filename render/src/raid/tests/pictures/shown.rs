//! Each thing that a player must see changes the picture.

use turnstone_games::raid::{
    Bonus, Chest, Container, Device, Door, Fall, Forecast, Item, Player, Sector, Stat, Switch,
};

use super::*;

pub type Variations = crate::testing::Variations<View>;

impl Variations {
    pub fn of(base: View) -> Self {
        Self::drawn(base, |view| draw(view, &short_names(), Lang::En))
    }

    #[track_caller]
    fn in_sector(&mut self, change: impl FnOnce(&mut Sector)) {
        self.shows(|view| change(&mut view.ground.sectors[0]));
    }

    #[track_caller]
    fn of_pack(&mut self, change: impl FnOnce(&mut Pack)) {
        self.shows(|view| change(&mut view.packs[0]));
    }

    #[track_caller]
    fn of_player(&mut self, seat: Seat, change: impl FnOnce(&mut Player)) {
        self.shows(|view| change(&mut view.players[seat.index()]));
    }
}

#[test]
fn the_header_shows_every_figure() {
    let mut picture = Variations::of(board());
    picture.shows(|view| view.kills += 1);
    picture.shows(|view| view.lives += 1);
    picture.shows(|view| view.stars -= 1);
    picture.shows(|view| view.wave += 1);
    picture.shows(|view| view.progress += 1);
    picture.shows(|view| view.glow_in += 1);
    picture.shows(|view| view.unseen += 1);
    picture.shows(|view| view.frenzy += 15);
    picture.shows(|view| view.polluted = true);
    picture.shows(|view| view.current = Wave::Bonus(Bonus::Rain));
    picture.shows(|view| Arc::make_mut(&mut view.config).difficulty = Difficulty::Hard);
    picture.shows(|view| Arc::make_mut(&mut view.config).mode = Mode::Endless);
    for (boarding, rounds) in [("lobby", 5), ("lobby", 4), ("reception", 4)] {
        picture.shows(|view| view.current = Wave::Train { boarding: id(boarding), rounds });
    }
}

#[test]
fn a_sector_shows_all_that_is_in_it() {
    let mut view = board();
    view.ground.sectors[0].chests.clear();
    let mut picture = Variations::of(view);
    picture.in_sector(|sector| sector.spawner = false);
    for either in [true, false] {
        for kind in [Container::Chest, Container::Barrel] {
            picture.in_sector(|sector| sector.chests.push(Chest { kind, full: either }));
        }
        picture.in_sector(|sector| sector.door = Some(Door { artifacts: 1, open: either }));
        let switch = Switch { name: id("siren"), effect: Device::Floodlights, ready: either };
        picture.in_sector(|sector| sector.switch = Some(switch));
    }
    for number in [1, 2] {
        picture.in_sector(|sector| sector.muck = number);
        picture.in_sector(|sector| sector.fire = number);
        for collapse in [true, false] {
            picture.in_sector(|sector| {
                sector.fall = Some(Fall { rounds: number, damage: 9, collapse })
            });
        }
    }
}

#[test]
fn a_break_shows_what_comes_from_where_and_what_it_would_cost() {
    let mut picture = Variations::of(planning());
    let mut forecast = |change: fn(&mut Forecast)| {
        picture.shows(|view| change(view.forecast.as_mut().unwrap()));
    };
    forecast(|it| it.lanes[0].kinds[0].1 += 1);
    forecast(|it| it.lanes[0].kinds[0].0 = id("brute"));
    forecast(|it| it.lanes[0].route.truncate(1));
    forecast(|it| it.outlook.as_mut().unwrap().loss += 1);
    forecast(|it| it.outlook.as_mut().unwrap().deadly ^= true);
    forecast(|it| it.waves = None);
    picture.shows(|view| view.post = id("lobby"));
    picture.of_player(ANN, |ann| ann.time += 1);
    picture.of_player(BOB, |bob| _ = bob.boosts.0.insert(Stat::Turret, 1));
}

#[test]
fn barricades_traps_and_fires_show_with_what_is_left_of_them() {
    let barricade = VIEWS.iter().find_map(|view| view.ground.barricades.first()).unwrap();
    let trap = VIEWS.iter().flat_map(|view| &view.ground.sectors).find_map(|it| it.trap).unwrap();
    let burn = VIEWS.iter().flat_map(|view| &view.packs).find_map(|pack| pack.burn);
    let mut picture = Variations::of(board());
    for left in [1, 2] {
        let (mut barricade, mut trap) = (*barricade, trap);
        (barricade.link, barricade.strength, trap.charges) =
            (["lobby", "reception"].map(id), left, left);
        picture.shows(|view| view.ground.barricades = vec![barricade]);
        picture.in_sector(|sector| sector.trap = Some(trap));
    }
    picture.of_pack(|pack| pack.burn = burn);
}

#[test]
fn a_pack_shows_its_state_and_its_next_move() {
    let mut picture = Variations::of(board());
    picture.of_pack(|pack| pack.id.0 += 1);
    picture.of_pack(|pack| pack.count += 1);
    picture.of_pack(|pack| pack.sector = id("lobby"));
    picture.of_pack(|pack| pack.route = vec![id("reception")]);
    picture.of_pack(|pack| pack.route = vec![id("reception"), id("lobby")]);
    picture.of_pack(|pack| pack.glowing = true);
    picture.of_pack(|pack| pack.vanished = 2);
    picture.of_pack(|pack| pack.stunned = 1);
    picture.of_pack(|pack| pack.escapes_in = Some(3));
    picture.of_pack(|pack| pack.stolen = Some(Item::Medkit));
    for airborne in [true, false] {
        picture.of_pack(|pack| (pack.kind, pack.airborne) = (id("tnt"), airborne));
    }
    for wound in [0, 1] {
        picture.of_pack(|pack| (pack.kind, pack.wound) = (id("surgeon"), wound));
    }
    let special = Config::default().creatures[&id("brute")].specials[0];
    let aims = [
        (vec!["lobby", "reception"], None),
        (vec!["lobby", "emergency"], None),
        (vec![], Some(BOB)),
    ];
    for (sectors, victim) in aims {
        let sectors = sectors.into_iter().map(id).collect();
        picture.of_pack(|pack| pack.intent = Some(Intent { special, sectors, victim }));
    }
}

#[test]
fn the_party_shows_each_players_state_and_the_viewers_things() {
    let view = board();
    let orders = [Order::Attack(view.packs[0].id), Order::Guard(ANN), Order::Move(id("emergency"))];
    let mut picture = Variations::of(view);
    picture.of_player(BOB, |bob| bob.health -= 1);
    picture.of_player(BOB, |bob| bob.health = 0);
    picture.of_player(BOB, |bob| bob.sector = id("emergency"));
    picture.of_player(BOB, |bob| bob.weapon = id("rifle"));
    picture.of_player(BOB, |bob| bob.shots = 1);
    picture.of_player(BOB, |bob| bob.reloading = 1);
    picture.of_player(BOB, |bob| bob.withering = 1);
    picture.of_player(BOB, |bob| bob.fed = 1);
    picture.of_player(BOB, |bob| bob.shielded = 1);
    picture.of_player(BOB, |bob| bob.role = None);
    picture.of_player(ANN, |ann| ann.cooldown = 3);
    picture.of_player(ANN, |ann| _ = ann.upgrades.insert(id("turret"), 1));
    picture.of_player(BOB, |bob| bob.asked = true);
    picture.of_player(BOB, |bob| bob.left = true);
    for order in orders {
        picture.of_player(BOB, |bob| bob.order = order);
    }
    for count in [1, 2] {
        picture.of_player(ANN, |ann| ann.items = [(Item::Water, count)].into());
    }
    picture.of_player(ANN, |ann| ann.artifacts.push(id("spyglass")));
    picture.shows(|view| view.own.as_mut().unwrap().seat = BOB);
    picture.shows(|view| view.own = None);
}

#[test]
fn the_result_shows_each_players_figures() {
    let cleared = VIEWS.iter().find(|view| view.players[0].earnings.clear.is_some()).unwrap();
    let mut picture = Variations::of(cleared.clone());
    picture.shows(|view| view.stars = (view.stars + 1) % 4);
    picture.of_player(BOB, |bob| bob.score.kills += 1);
    picture.of_player(BOB, |bob| bob.score.damage_taken += 1);
    picture.of_player(BOB, |bob| bob.earnings.money += 1);
    picture.of_player(BOB, |bob| bob.earnings.crystals += 1);
    picture.of_player(BOB, |bob| bob.earnings.clear = None);
}
