use super::*;
use crate::Name;
use crate::testing::{Variations, assert_made_for_a_phone};

const NAMES: [&str; 8] = [
    "Wren",
    "Александра Константинопольская",
    "李小龙",
    "Bo",
    "𝓕𝓲𝓷𝓬𝓱",
    "Heron the Grey",
    "Ю",
    "__x__",
];

fn name(nth: usize) -> Name {
    Name::new(NAMES[nth % NAMES.len()], format!("Player {nth}"))
}

fn heading() -> Heading {
    let title = Name::new("Friday's rune brawl", "Game night");
    Heading { title, subtitle: "Rune duel · arena · until 21:00".into() }
}

fn entries(count: usize) -> Vec<Entry> {
    let marks = [Some(Mark::Streak), Some(Mark::Playing), None, None, Some(Mark::Away)];
    let entry = |nth: usize| Entry {
        place: nth as u64 + 1,
        name: name(nth),
        points: 3 * (count - nth) as u64,
        note: "12 wins of 14".into(),
        mark: marks[nth % marks.len()],
    };
    (0..count).map(entry).collect()
}

fn rounds(slots: usize) -> Vec<Round> {
    let slot = |nth: usize| match nth % 8 {
        0 | 3 => Slot::Won(name(nth / 2)),
        1 => Slot::Bye,
        2 => Slot::Lost(name(nth + 3)),
        4 | 5 => Slot::Playing(name(nth)),
        6 => Slot::Waiting(name(nth)),
        _ => Slot::Undecided,
    };
    let sizes = std::iter::successors(Some(slots), |size| Some(size / 2).filter(|it| *it > 1));
    sizes
        .map(|size| Round {
            title: "1/8 финала".into(), slots: (0..size).map(slot).collect()
        })
        .collect()
}

fn chart(scale: u64) -> Chart {
    let week =
        |nth: u64| Week { label: "28.12".into(), new: nth % 3 * scale, returning: nth * scale };
    let series = |title: &str| Series {
        title: title.into(),
        counts: (0..8).map(|nth| (nth * 7 + title.len() as u64) % 11 * scale).collect(),
    };
    Chart {
        weeks: (0..8).map(week).collect(),
        labels: ["Игроки", "новые", "вернувшиеся"].map(String::from),
        games: ["Rune duel", "DbD trial", "Zombie raid", "Dungeon run", "Daily puzzle"]
            .map(series)
            .into(),
    }
}

#[test]
fn every_picture_fits_a_phone_at_every_size() {
    let tables =
        [0, 1, 5, 12, 13, 24, 128].map(|it| standings::paint(&heading(), &entries(it), "4 tables"));
    let podiums = [1, 2, 3, 30].map(|count| podium::paint(&heading(), &entries(count)));
    let brackets = [2, 4, 8, 16].map(|slots| bracket::paint(&heading(), &rounds(slots)));
    let charts = [0, 1, 900].map(|scale| chart::paint(&heading(), &chart(scale)));
    for canvas in tables.into_iter().chain(podiums).chain(brackets).chain(charts) {
        assert_eq!(canvas.cut, [""; 0]);
        assert_made_for_a_phone(canvas.png(), 130_000);
    }
}

#[test]
fn a_table_shows_its_first_24_and_names_that_the_fonts_lack_fall_back() {
    let canvas = standings::paint(&heading(), &entries(30), "");
    let has = |text: &str| canvas.written.iter().any(|it| it == text);
    assert!(has("Player 18") && has("Finch") && !has("Player 26"));
}

#[test]
fn each_state_of_a_player_looks_different() {
    let mut table = Variations::drawn(entries(24), |it| draw_standings(&heading(), it, ""));
    for mark in [Mark::Playing, Mark::Streak, Mark::Away] {
        table.shows(|entries| entries[22].mark = Some(mark));
    }
    let mut bracket = Variations::drawn(rounds(8), |it| draw_bracket(&heading(), it));
    for slot in [Slot::Waiting, Slot::Playing, Slot::Won, Slot::Lost, |_| Slot::Bye] {
        bracket.shows(|rounds| rounds[0].slots[7] = slot(name(0)));
    }
}

#[test]
fn tied_winners_stand_equally_high() {
    let are_level = |second_place| {
        let mut entries = entries(3);
        entries[1].place = second_place;
        let picture = image::load_from_memory(&draw_podium(&heading(), &entries)).unwrap();
        let picture = picture.into_rgb8();
        // These are the tops of the left step and the middle one, if both are at their highest.
        picture[(136, 466)] == picture[(360, 466)]
    };
    assert_eq!([1, 2].map(are_level), [true, false]);
}
