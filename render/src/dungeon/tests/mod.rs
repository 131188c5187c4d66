mod bestiary;
mod choices;
mod pictures;
mod runs;
mod words;

use std::sync::LazyLock;

use runs::{frames, start};
use turnstone_games::dungeon::{
    Artifact, Build, Cause, Config, Decision, Effect, Event, Key, Kit, Perk, Recap, Skill, Source,
    View, Who,
};
use turnstone_games::{Game, Id, Seat, Viewer};

use crate::Name;

const ANN: Seat = Seat(0);
const BOB: Seat = Seat(1);

/// A whole run with each kit, as its player sees it.
static SOLO: LazyLock<[Vec<View>; 3]> =
    LazyLock::new(|| Kit::ALL.map(|kit| frames(&[kit], kit as u64 + 1)));

/// A whole run of four, as the seat that is asked sees it, and now and then as the public does.
static PARTY: LazyLock<Vec<View>> =
    LazyLock::new(|| frames(&[Kit::Jor, Kit::Brawler, Kit::Reaver, Kit::Jor], 4));

/// A party of two that has just been through `events`, and is still in a fight.
fn after(viewer: Viewer, events: impl IntoIterator<Item = Event>) -> View {
    let recap = Recap { turns: 1, events: events.into_iter().collect(), marks: Vec::new() };
    let foes = SOLO[0].iter().find(|view| view.in_combat()).unwrap().foes.clone();
    View {
        time: 1,
        recap,
        foes,
        decision: Decision::Fight,
        ..start(&[Kit::Jor; 2], 1).view(viewer)
    }
}

/// One of each event that has words of its own in the story.
fn every_event() -> Vec<Event> {
    use Event::*;
    let (seat, kind, power, item) = (ANN, id("basher"), id("smash"), id("ruby"));
    let (target, artifact) = (Who::Hero(seat), Artifact::Named(id("troll_heart")));
    let hurt = |target, cause| Hurt { target, cause, amount: 21, hits: 3, crits: 2 };
    let uses = [("shaman", "mend"), ("chieftain", "call_whelps"), ("drummer", "war_drum")];
    let uses = uses.into_iter().chain([("boar_knight", "close_ranks")]);
    let mut events = vec![Arrived { depth: 0 }, Arrived { depth: 2 }, Ambushed { kind }, Roused];
    events.extend(uses.map(|(kind, power)| Used { kind: id(kind), power: id(power) }));
    events.extend([
        hurt(Who::Foe(kind), Cause::Attack(target)),
        hurt(target, Cause::Perk(Perk::Drain)),
        hurt(target, Cause::Effect(Effect::Burn)),
        Dodged { seat, times: 2 },
        Missed { kind, power },
        Interrupted { kind, power },
        Healed { target, amount: 5 },
        Afflicted { target, effect: Effect::Stun },
        Cast { seat, skill: Skill::Snare },
        Thrown { kind, crashed: false },
        Thrown { kind, crashed: true },
        Calmed { seat },
        Avenged { kind: id("smith") },
        Triggered { seat, source: Source::Talent(id("barbs")) },
        Prevailed { kind: id("hexer"), cause: Cause::Attack(target) },
        Prevailed { kind, cause: Cause::Skill(seat, Skill::Snare) },
        Prevailed { kind, cause: Cause::Hazard(id("spikes")) },
        TookTalent { seat, talent: id("barbs") },
        Chose { event: id("dice"), choice: 0, lucky: true, depth: 2 },
        Chose { event: id("dice"), choice: 0, lucky: false, depth: 2 },
        Rested,
        OrcsGrew { level: 20 },
        Killed { kind, count: 2 },
        Gained { seat, gold: 7, experience: 9 },
        LevelledUp { seat, level: 2 },
        Learnt { seat, key: Key::Q, skill: Skill::Evade, rank: 1 },
        Bought { seat, item, price: 100 },
        Sold { seat, item, price: 60 },
        Follows { seat, build: Build::Tank },
        Wore { seat, artifact, lost: None },
        Wore { seat, artifact, lost: Some(Artifact::Named(id("glass_crown"))) },
        Fell { seat, cause: Cause::Power { kind, power } },
        Reborn { seat },
        Rose { seat },
        Left { seat: BOB },
    ]);
    events
}

fn id(text: &str) -> Id {
    text.parse().unwrap()
}

fn names(given: [&str; 4]) -> [Name; 4] {
    given.map(|given| Name::new(given, "Player"))
}

fn short_names() -> [Name; 4] {
    names(["Ann", "Bob", "Вера", "Kit"])
}

/// As long and as wide as chat platforms allow.
fn long_names() -> [Name; 4] {
    let long = [1, 2, 3, 4].map(|last| format!("{}{last}", "Щ".repeat(31)));
    names(long.each_ref().map(String::as_str))
}

#[test]
fn the_stats_card_holds_the_invitation() {
    crate::stats::tests::assert_theme_fits(super::STATS_THEME);
}
