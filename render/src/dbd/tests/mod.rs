mod close_ups;
mod pictures;
mod story;
mod trials;
mod words;

use std::sync::{Arc, LazyLock};

use turnstone_games::Seat;
use turnstone_games::dbd::{
    Attack, Death, Event, Exchange, Guess, Heartbeat, Item, KILLER, Moves, Noticed, Perk, Role,
    SkillCheck, SoundKind, Stake, Sum, SurvivorView, Tactic, View, You, ZoneId,
};

use crate::Name;

const CHECK: SkillCheck = SkillCheck {
    odds: 55,
    injury: 15,
    fear: 20,
    help: 9,
    stake: Stake::Repair { gain: 5, loss: 10, seconds: 2 },
};

const EXCHANGE: Exchange = Exchange {
    moves: Moves { survivor: ANN, tactic: Tactic::Vault, attack: Attack::Lunge },
    sum: Sum { before: 8, guess: Guess::Survivor, twist: None, terms: [12, 6, 3, 0, 0, -12, -1] },
};

const ANN: Seat = Seat(1);
const BOB: Seat = Seat(2);

const SOUNDS: [SoundKind; 9] = {
    use SoundKind::*;
    [Blast, Groans, Rescue, Gate, Hatch, Crows, Chest, Generator, Totem]
};

const HEARTBEATS: [Heartbeat; 3] = [Heartbeat::Far, Heartbeat::Near, Heartbeat::Here];

/// Every view of enough trials to meet every map.
static VIEWS: LazyLock<Vec<View>> = LazyLock::new(|| (0..8).flat_map(trials::views).collect());

fn names(given: [&str; 5]) -> [Name; 5] {
    given.map(|given| Name::new(given, "Player"))
}

fn short_names() -> [Name; 5] {
    names(["Grim", "Ann", "Bob", "Вера", "Kit"])
}

/// As long and as wide as chat platforms allow, and alike until their last letter.
fn long_names() -> [Name; 5] {
    let long = ['a', 'b', 'c', 'd', 'e'].map(|last| format!("{}{last}", "Щ".repeat(31)));
    names(long.each_ref().map(String::as_str))
}

fn awkward_names() -> [Name; 5] {
    names([&"🔥".repeat(500), "<b>{ $x }\n\0", "", "Ann #4", "山田\u{202e}太郎"])
}

/// A round in which `seat` is on their feet, with no chase, skill check, answer or news.
fn calm(seat: Seat) -> View {
    let first = VIEWS.iter().find(|view| view.seat == Some(seat)).unwrap();
    let mut view = View { round: 2, killer_enters_in: None, events: Vec::new(), ..first.clone() };
    you(&mut view).sightings.clear();
    view
}

fn after(seat: Seat, events: impl IntoIterator<Item = Event>) -> View {
    let events = events.into_iter().map(|event| Noticed { round: 1, event }).collect();
    View { events, ..calm(seat) }
}

fn you(view: &mut View) -> &mut You {
    view.you.as_mut().unwrap()
}

fn survivor(view: &mut View) -> &mut SurvivorView {
    match &mut you(view).role {
        Role::Survivor(survivor) => survivor,
        Role::Killer(_) => panic!("not a survivor's view"),
    }
}

fn rename(view: &mut View, zone: ZoneId, key: &str) {
    Arc::make_mut(&mut view.map).zones[zone.index()].key = key.into();
}

/// One of each event that has words of its own.
fn every_event() -> Vec<Event> {
    use Event::*;
    let zone = ZoneId(1);
    let mut events = vec![KillerEntered, GatesPowered, HatchOpened, HatchClosed, CollapseBegan];
    events.extend([Endured, Overlooked, EasedOff, Slipped, Restocked, Chased(ANN), BrokeFree(ANN)]);
    events.push(PatientGone(BOB));
    events.extend([TrapLaid(zone), Trapped(ANN, zone), TrapDisarmed(zone)]);
    events.extend([Looted(Item::Key), ItemUsedUp(Item::Key), Spotted(ANN, zone)]);
    events.extend([PerkFired(Perk::PainResonance), PerkEnded(Perk::HexRuin)]);
    events.extend([ChaseBegan { survivor: ANN, zone }, Rescued { by: BOB, survivor: ANN }]);
    let placed = [GeneratorDone, GateOpened, PalletBroken, Searched, Kicked, GeneratorFound];
    events.extend(placed.map(|event| event(zone)));
    events.extend([Blocked(zone), Sabotaged(zone), ChaseGivenUp(ANN)]);
    let personal = [Injured, Downed, PickedUp, WiggledFree, Struggling, Unhooked, Lifted, Healed];
    events.extend(personal.map(|event| event(ANN)));
    events.extend([Escaped(ANN), ChaseLost(ANN), Found(ANN)]);
    events.extend([1, 2].map(|stage| Hooked { survivor: ANN, stage }));
    events.extend([Death::Sacrificed, Death::BledOut, Death::Collapse].map(|how| Died(ANN, how)));
    events.extend(SOUNDS.map(|kind| Heard(kind, zone)));
    events.extend([true, false].map(|passed| Event::SkillCheck { passed }));
    events.extend([true, false].map(|hex| Cleansed { zone, hex }));
    events.extend(HEARTBEATS.map(Event::Heartbeat));
    events
}

#[test]
fn the_stats_card_holds_the_invitation() {
    crate::stats::tests::assert_theme_fits(super::STATS_THEME);
}
