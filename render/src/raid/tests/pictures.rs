use std::collections::HashSet;
use std::io::Cursor;
use std::sync::Arc;

use turnstone_games::raid::base::Base;
use turnstone_games::raid::{
    Aim, Bonus, Chest, Container, Device, Door, Fall, Intent, Item, Mode, Offer, Order, Pack, PackId,
    Player, Sector, Switch, Wave,
};

use super::*;
use crate::Lang;
use crate::outline::outline;
use crate::raid::picture::{SOURCES, paint, paint_base, paint_help};
use crate::raid::{BasePage, base_picture, draw, help_picture};

const BYTE_BUDGET: usize = 150_000;

const PAGES: [BasePage; 4] =
    [BasePage::Overview, BasePage::Upgrades, BasePage::Achievements, BasePage::Collection];

#[track_caller]
fn assert_fits(view: &View, names: &[Name], lang: Lang) {
    let canvas = paint(view, names, lang);
    assert_eq!(canvas.cut, [""; 0]);
    assert!(canvas.hasty_png().len() <= BYTE_BUDGET);
}

/// Copies of one view, each changed in one way, that must all look different.
struct Variations {
    base: View,
    seen: HashSet<Vec<u8>>,
}

impl Variations {
    fn of(base: View) -> Self {
        Self { seen: HashSet::from([draw(&base, &short_names(), Lang::En)]), base }
    }

    #[track_caller]
    fn shows(&mut self, change: impl FnOnce(&mut View)) {
        let mut view = self.base.clone();
        change(&mut view);
        assert!(self.seen.insert(draw(&view, &short_names(), Lang::En)), "it looks like another");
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

/// A board with one pack of walkers that stands still, and a party that holds.
fn board() -> View {
    let mut view = calm();
    view.packs.truncate(1);
    let pack = &mut view.packs[0];
    (pack.kind, pack.sector, pack.route) = (id("walker"), id("emergency"), Vec::new());
    for player in &mut view.players {
        (player.order, player.weapon, player.asked) = (Order::Hold, id("pistol"), false);
        (player.shots, player.reloading) = (0, 0);
        player.offers.clear();
    }
    view
}

#[test]
fn frames_of_real_raids_are_within_budget_and_cut_no_text() {
    let mut endless = Config::default();
    (endless.location, endless.mode) = (id("garages"), Mode::Endless);
    let endless = views(endless, 4, 2);
    let casts = [short_names(), long_names(), awkward_names()];
    // Steps that share no factor take each viewer, cast and language with each of the others.
    for (nth, view) in VIEWS.iter().chain(&endless).step_by(3).enumerate() {
        assert_fits(view, &casts[nth % 3], Lang::ALL[nth / 2 % 2]);
    }
    for view in VIEWS.iter().chain(&endless).filter(|view| view.intro || view.verdict.is_some()) {
        Lang::ALL.iter().for_each(|&lang| assert_fits(view, &long_names(), lang));
    }
}

#[test]
fn every_offer_and_every_special_fits() {
    let config = Config::default();
    for &lang in Lang::ALL {
        let weapons = config.weapons.keys().copied().collect::<Vec<_>>();
        let upgrades = config.upgrades.keys().copied().collect::<Vec<_>>();
        let offers = weapons.chunks(3).map(|ids| Offer::Weapons(ids.into()));
        for offer in offers.chain(upgrades.windows(3).map(|ids| Offer::Upgrades(ids.into()))) {
            let mut view = board();
            (view.players[0].offers, view.players[0].asked) = (vec![offer], true);
            assert_fits(&view, &long_names(), lang);
        }
        for (&kind, creature) in &config.creatures {
            for &special in &creature.specials {
                let mut view = board();
                let sectors = if special.aim == Aim::Crowd { vec![id("emergency")] } else { vec![] };
                let victim = (special.aim == Aim::Weakest).then_some(BOB);
                (view.packs[0].kind, view.packs[0].intent) = (kind, Some(Intent { special, sectors, victim }));
                assert_fits(&view, &long_names(), lang);
            }
        }
    }
}

#[test]
fn a_frame_busier_than_any_real_one_is_within_budget() {
    let mut view = VIEWS.iter().find(|view| view.ground.sectors.len() == 6).unwrap().clone();
    let sectors: Vec<_> = view.ground.ids().collect();
    let kinds = view.config.creatures.keys().zip(sectors.iter().cycle());
    let pack = |(nth, (&kind, &sector))| {
        let mut pack = board().packs.remove(0);
        (pack.id, pack.kind, pack.sector, pack.glowing) = (PackId(nth), kind, sector, nth % 2 == 0);
        pack
    };
    view.packs = (0..).zip(kinds).map(pack).collect();
    view.ground.sectors.iter_mut().for_each(|sector| (sector.muck, sector.fire) = (3, 2));
    assert_fits(&view, &long_names(), Lang::Ru);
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
    picture.in_sector(|sector| sector.spawner = true);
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
            picture.in_sector(|sector| sector.fall = Some(Fall { rounds: number, damage: 9, collapse }));
        }
    }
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
    let aims = [(vec!["lobby", "reception"], None), (vec!["lobby", "emergency"], None), (vec![], Some(BOB))];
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

#[test]
fn an_operators_location_is_drawn_wherever_its_file_puts_the_sectors() {
    let layouts: [fn(u8) -> [u8; 2]; 4] =
        [|_| [0, 0], |nth| [nth, 0], |nth| [7, 50 * nth], |nth| [nth % 3, nth * 2 % 3 + nth / 3]];
    for layout in layouts {
        let mut config = Config::default();
        let site = config.locations.iter_mut().find(|site| site.id == id("garages")).unwrap();
        (site.id, site.drop, config.location) = (id("zoo"), id("banana"), id("zoo"));
        (0..).zip(&mut site.sectors).for_each(|(nth, place)| place.at = layout(nth));
        let views = views(config, 2, 1);
        views.iter().step_by(9).for_each(|view| assert_fits(view, &short_names(), Lang::En));

        let fight = views.iter().find(|view| !view.intro).unwrap();
        let mut picture = Variations::of(fight.clone());
        (0..6).for_each(|nth| picture.shows(|view| view.ground.sectors[nth].fire = 1));
    }
}

/// Every upgrade half bought, every other achievement won, and large figures.
fn veterans_base(rules: &Progression) -> Base {
    let mut base = Base { experience: 900_000, prestiges: 12, ..Base::default() };
    base.points.thousandths = 123_456;
    base.collection = Config::default().locations.iter().map(|site| (site.drop, 120)).collect();
    let career = &mut base.career;
    (career.money, career.crystals) = (99_999, 1234);
    career.upgrades = rules.upgrades.iter().map(|(&id, it)| (id, it.ranks.div_ceil(2))).collect();
    career.achievements = rules.achievements.keys().copied().step_by(2).collect();
    career.kills.insert(id("walker"), 9999);
    career.best_stars.insert(id("hospital"), [(Difficulty::Easy, 2)].into());
    base
}

#[test]
fn the_help_and_the_base_fit() {
    let rules = Progression::default();
    for &lang in Lang::ALL {
        assert_eq!(paint_help(lang).cut, [""; 0]);
        for base in [Base::default(), veterans_base(&rules)] {
            for page in PAGES {
                let canvas = paint_base(&base, &rules, page, lang);
                assert_eq!(canvas.cut, [""; 0]);
                assert!(canvas.png().len() <= BYTE_BUDGET);
            }
        }
    }
}

#[test]
fn each_page_of_the_base_shows_its_progress() {
    type Change = fn(&mut Base);
    let changes: [(BasePage, Change); 9] = [
        (BasePage::Overview, |base| base.experience = 400),
        (BasePage::Overview, |base| base.career.money = 1),
        (BasePage::Overview, |base| base.career.crystals = 1),
        (BasePage::Overview, |base| base.points.thousandths = 1),
        (BasePage::Overview, |base| base.difficulty = Difficulty::Normal),
        (BasePage::Overview, |base| base.career.best_stars = [(id("hospital"), [(Difficulty::Easy, 1)].into())].into()),
        (BasePage::Upgrades, |base| base.bonuses = [(id("tycoon"), 1)].into()),
        (BasePage::Achievements, |base| base.career.clears = 1),
        (BasePage::Collection, |base| base.collection = [(id("banana"), 1)].into()),
    ];
    let rules = Progression::default();
    for (nth, (page, change)) in changes.into_iter().enumerate() {
        let mut base = Base::default();
        let before = base_picture(&base, &rules, page, Lang::En);
        change(&mut base);
        assert!(base_picture(&base, &rules, page, Lang::En) != before, "change {nth} does not show");
    }
}

#[test]
fn pictures_are_opaque_and_made_for_a_phone() {
    for png in [draw(&board(), &[], Lang::En), help_picture(Lang::Ru)] {
        assert!(png.len() <= BYTE_BUDGET);
        let reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
        assert!(reader.info().trns.is_none());
        assert_eq!(reader.info().size(), (720, 960));
    }
}

#[test]
fn both_languages_have_the_same_labels() {
    assert_eq!(outline(SOURCES[0].1), outline(SOURCES[1].1));
}
