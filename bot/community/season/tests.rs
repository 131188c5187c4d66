use std::collections::BTreeMap;

use super::points::{Opposition, award};
use super::*;
use crate::game_api::main_games;
use crate::model::{Deed, Difficulty, Verdict};

const PEOPLE: Opposition = Opposition::People { rating_gap: 0 };

/// One player's week.
#[derive(Default)]
struct Week {
    deeds: Vec<(Deed, Vec<u8>)>,
    points: i64,
}

impl Week {
    /// Plays a match with these other people, and returns its points.
    fn play(&mut self, day: i64, verdict: Verdict, opposition: Opposition, others: &[u8]) -> i64 {
        let today = || self.deeds.iter().filter(|(deed, _)| deed.day == day);
        let given =
            |other| today().filter(|it| it.1.contains(other)).map(|it| it.0.from_each_person).sum();
        let given: Vec<f64> = others.iter().map(given).collect();
        let mut deed = Deed { day, people: others.len() + 1, ..Deed::default() };
        let points =
            award(&mut deed, verdict, opposition, &Vec::from_iter(today().map(|it| &it.0)), &given);
        self.deeds.push((deed, others.to_vec()));
        self.points += points;
        points
    }
}

#[test]
fn points_follow_the_opponent_and_the_difficulty() {
    let first =
        |verdict, opposition, others: &[u8]| Week::default().play(0, verdict, opposition, others);
    let levels = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard, Difficulty::Extreme];
    assert_eq!(levels.map(|it| first(Verdict::Won, Opposition::Ai(it), &[])), [1, 2, 4, 6]);
    assert_eq!(first(Verdict::Lost, Opposition::Ai(Difficulty::Hard), &[]), 0);
    assert_eq!(
        [Verdict::Won, Verdict::Lost].map(|it| first(it, Opposition::Ai(Difficulty::Normal), &[1])),
        [6, 2]
    );
    assert_eq!(
        [Verdict::Won, Verdict::Drew, Verdict::Lost].map(|it| first(it, PEOPLE, &[1])),
        [8, 5, 3]
    );
    assert_eq!(
        [-900, 150, 900].map(|rating_gap| first(
            Verdict::Won,
            Opposition::People { rating_gap },
            &[1]
        )),
        [6, 9, 10]
    );
    assert_eq!([Verdict::Won, Verdict::Drew].map(|it| first(it, Opposition::Par, &[])), [5, 3]);
}

#[test]
fn a_day_gives_at_most_6_from_the_ai_and_10_from_each_person() {
    let mut week = Week::default();
    let hard = Opposition::Ai(Difficulty::Hard);
    assert_eq!([0, 0, 0, 1].map(|day| week.play(day, Verdict::Won, hard, &[])), [4, 2, 0, 4]);
    assert_eq!(
        [1, 1, 1, 2].map(|other| week.play(0, Verdict::Won, PEOPLE, &[other])),
        [8, 2, 0, 8]
    );
    assert_eq!([(); 3].map(|()| week.play(5, Verdict::Won, PEOPLE, &[1, 2])), [8, 8, 4]);
}

#[test]
fn grinding_and_a_second_account_both_end_below_three_honest_matches_a_day() {
    let [mut grinder, mut farmer, mut honest] = <[Week; 3]>::default();
    for day in 0..7 {
        for _ in 0..100 {
            grinder.play(day, Verdict::Won, Opposition::Ai(Difficulty::Easy), &[]);
            farmer.play(day, Verdict::Won, PEOPLE, &[9]);
        }
        // The honest player has two friends, and wins every other match.
        for nth in 3 * day..3 * day + 3 {
            let verdict = if nth % 2 == 1 { Verdict::Won } else { Verdict::Lost };
            honest.play(day, verdict, PEOPLE, &[(nth / 2 % 2) as u8]);
        }
    }
    assert_eq!((grinder.points, farmer.points), (42, 70));
    let every_quest = 3 * QUEST_POINTS;
    assert!(honest.points > farmer.points + every_quest, "{}", honest.points);
}

#[test]
fn a_year_has_every_quest_and_no_two_weeks_running_are_alike() {
    let mut counts = BTreeMap::new();
    for week in 2970..3022 {
        assert_ne!(Quest::of_week(week), Quest::of_week(week + 1));
        Quest::of_week(week)
            .iter()
            .for_each(|it| *counts.entry(format!("{it:?}")).or_insert(0) += 1);
    }
    assert_eq!(counts.len(), 6 + main_games().count());
}

#[test]
fn each_quest_counts_its_own_deeds_up_to_its_goal() {
    let deed = |game: &str, won, people, difficulty| Deed {
        game: game.into(),
        won,
        people,
        difficulty,
        ..Deed::default()
    };
    let deeds = [
        deed("a", true, 1, Some(Difficulty::Extreme)),
        deed("a", false, 2, None),
        deed("b", true, 2, None),
        Deed { is_daily: true, ..deed("b", true, 1, None) },
    ];
    let quests = [
        Quest::Win("a"),
        Quest::Company,
        Quest::Crowd,
        Quest::BeatPeople,
        Quest::Dailies,
        Quest::Variety,
        Quest::Hard,
    ];
    assert_eq!(quests.map(|quest| quest.done(&deeds.each_ref())), [1, 2, 0, 1, 1, 2, 1]);
    assert_eq!(quests.map(|quest| quest.done(&deeds.each_ref().repeat(9))), [2, 3, 0, 2, 4, 2, 1]);
}
