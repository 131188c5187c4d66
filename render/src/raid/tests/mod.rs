mod bestiary;
mod pictures;
mod raids;
mod words;

use std::sync::{Arc, LazyLock};

use raids::views;
use turnstone_games::raid::base::Progression;
use turnstone_games::raid::{
    Action, Config, Difficulty, Loadout, Order, Pack, PackId, Phase, View, Wave,
};
use turnstone_games::{Id, Seat};

use crate::Name;

const ANN: Seat = Seat(0);
const BOB: Seat = Seat(1);

/// A clear of every location by an upgraded party, and the defeat of a new one.
static VIEWS: LazyLock<Vec<View>> = LazyLock::new(|| {
    let mut veteran = Loadout { crystals: 20, ..Loadout::default() };
    veteran.ranks = Config::default().roles.keys().map(|&role| (role, 4)).collect();
    for facility in Progression::default().upgrades.values() {
        for (&stat, amount) in &facility.boosts.0 {
            *veteran.boosts.0.entry(stat).or_default() += amount * facility.ranks;
        }
        veteran.items.extend(&facility.items);
    }
    let raids = Config::default().locations.into_iter().zip([6, 2, 1, 3, 6]);
    let clears = raids.flat_map(|(location, seats)| {
        let mut config = Config::default();
        (config.location, config.party) = (location.id, vec![veteran.clone(); seats.into()]);
        views(config, seats, 1)
    });
    let mut nightmare = Config::default();
    nightmare.difficulty = Difficulty::Nightmare;
    clears.chain(views(nightmare, 6, 1)).collect()
});

fn id(text: &str) -> Id {
    text.parse().unwrap()
}

fn names(given: [&str; 6]) -> [Name; 6] {
    given.map(|given| Name::new(given, "Player"))
}

fn short_names() -> [Name; 6] {
    names(["Ann", "Bob", "Вера", "Kit", "Lev", "Mia"])
}

/// As long and as wide as chat platforms allow, and alike until their last letter.
fn long_names() -> [Name; 6] {
    let long = ['a', 'b', 'c', 'd', 'e', 'f'].map(|last| format!("{}{last}", "Щ".repeat(31)));
    names(long.each_ref().map(String::as_str))
}

fn awkward_names() -> [Name; 6] {
    names([&"🔥".repeat(500), "<b>x\n\0", "", "Ann#5", "Ann", "Ann"])
}

/// Ann is asked for her first task, on Easy, with no news.
fn planning() -> View {
    let asks_for_task = |view: &&View| view.own.is_some() && view.phase == Phase::Tasks;
    let mut view = VIEWS.iter().find(asks_for_task).unwrap().clone();
    view.events.clear();
    Arc::make_mut(&mut view.config).difficulty = Difficulty::Easy;
    view
}

/// Ann is asked for an order in the Hospital's Lobby, on Easy, with one pack about, no alert and no
/// news.
fn calm() -> View {
    let is_plain = |pack: &&Pack| {
        pack.kind == id("walker") && pack.burn.is_none() && !pack.glowing && pack.stunned == 0
    };
    let mut pack = VIEWS.iter().flat_map(|view| &view.packs).find(is_plain).unwrap().clone();
    (pack.id, pack.sector, pack.route) = (PackId(0), id("emergency"), vec![id("reception")]);
    let mut view = planning();
    (view.phase, view.current, view.forecast) = (Phase::Orders, Wave::Ordinary, None);
    (view.wave, view.packs) = (1, vec![pack]);
    for player in &mut view.players {
        (player.sector, player.time, player.asked) = (id("lobby"), 0, true);
    }
    view.players[ANN.index()].items.clear();
    view.own.as_mut().unwrap().choices = vec![Action::Order(Order::Hold)];
    view
}

#[test]
fn the_stats_card_holds_the_invitation() {
    crate::stats::tests::assert_theme_fits(super::STATS_THEME);
}
