use jiff::tz::TimeZone;
use rand::{RngExt, SeedableRng};
use turnstone_games::Rng;

use super::pairing::arena_tables;
use super::scoring::Outcome::{self, Drew, Lost, Silent, Void, Won};
use super::*;
use crate::model::night::{Attendance, Entrant, Play, Table, Weekly};
use crate::model::{Bracket, MatchId};
use crate::time::{DAY, HOUR, MINUTE, SECOND, local_time, unix_time};

fn arena(points: &[u32]) -> Play {
    let entrant =
        |&points| Entrant { attendance: Attendance::Present, points, ..Entrant::default() };
    Play { entrants: points.iter().map(entrant).collect(), ..Play::default() }
}

fn seat(play: &mut Play, seats: &[usize], size: usize, now: i64) -> Table {
    let match_id = MatchId(now * 1000 + seats[0] as i64);
    play.tables.push(Table {
        match_id,
        seats: seats.into(),
        has_ai: seats.len() < size,
        opened_at: now,
    });
    play.tables.last().unwrap().clone()
}

fn play_table(play: &mut Play, seats: &[usize], outcomes: &[Outcome]) -> Option<u32> {
    let table = seat(play, seats, 2, 0);
    play.count_table(&table, outcomes, -HOUR);
    play.entrants[seats[0]].free_at = 0;
    play.entrants[seats[seats.len() - 1]].free_at = 0;
    play.entrants[seats[0]].last_points
}

#[test]
fn a_win_is_2_and_a_draw_1_and_both_double_after_two_wins() {
    let mut play = arena(&[0, 0]);
    let points = [Won, Drew, Won, Won, Won, Void, Won, Drew, Won, Lost]
        .map(|it| play_table(&mut play, &[0, 1], &[it, Lost]));
    assert_eq!(points.map(Option::unwrap), [2, 1, 2, 2, 4, 0, 4, 2, 2, 0]);
    assert_eq!(
        (play.entrants[0].points, play.entrants[0].wins, play.entrants[0].played),
        (19, 6, 9)
    );
}

#[test]
fn the_ai_s_table_gives_1_and_starts_no_streak() {
    let mut play = arena(&[0]);
    assert_eq!(
        [Won, Won, Won, Drew].map(|it| play_table(&mut play, &[0], &[it]).unwrap()),
        [1, 1, 1, 0]
    );
}

#[test]
fn players_meet_those_nearest_their_score_whom_they_have_not_just_met() {
    let mut play = arena(&[10, 0, 8, 2]);
    assert_eq!(arena_tables(&play, &[0, 1, 2, 3], 2, 0), [[0, 2], [1, 3]]);
    play_table(&mut play, &[0, 2], &[Drew, Drew]);
    assert_eq!(arena_tables(&play, &[0, 1, 2, 3], 2, 0), [[0, 3], [2, 1]]);
    assert_eq!(
        arena_tables(&arena(&[9, 0, 8, 1, 7, 2]), &[0, 1, 2, 3, 4, 5], 3, 0),
        [[0, 2, 4], [1, 3, 5]]
    );
}

#[test]
fn the_ai_or_a_second_meeting_comes_after_a_minute_or_when_nobody_else_could() {
    let mut play = arena(&[0; 4]);
    play_table(&mut play, &[0, 1], &[Won, Lost]);
    let others = seat(&mut play, &[2, 3], 2, 0);
    for free in [&[0][..], &[0, 1]] {
        assert!(arena_tables(&play, free, 2, MINUTE - 1).is_empty());
        assert_eq!(arena_tables(&play, free, 2, MINUTE), [free]);
    }
    play.count_table(&others, &[Silent, Silent], -HOUR);
    assert_eq!(play.present(), [0, 1]);
    assert_eq!(arena_tables(&play, &[0, 1], 2, 0), [[0, 1]]);
    assert_eq!(arena_tables(&play, &[0, 1], 5, 0), [[0, 1]]);
}

#[test]
fn the_odd_seat_rotates() {
    let mut play = arena(&[0; 5]);
    let picks = [(); 6].map(|()| play.pick(&[0, 1, 2, 3, 4]).unwrap());
    assert_eq!(picks, [0, 1, 2, 3, 4, 0]);
}

#[test]
fn in_an_arena_of_128_the_median_wait_is_under_45_s_and_nobody_meets_twice_running() {
    for (seed, players) in [(1, 128), (2, 127), (3, 24)] {
        let (mut play, mut rng) = (arena(&vec![0; players]), Rng::seed_from_u64(seed));
        let (mut ends, mut ended_at, mut waits) =
            (Vec::<(i64, Table)>::new(), vec![0; players], Vec::new());
        for now in (0..HOUR).step_by(SECOND as usize) {
            for (_, table) in ends.extract_if(.., |(end, _)| *end <= now) {
                play.count_table(
                    &table,
                    if rng.random() { &[Won, Lost] } else { &[Lost, Won] },
                    now,
                );
                table.seats.iter().for_each(|&number| ended_at[number] = now);
            }
            let mut free = play.present();
            free.retain(|&it| play.entrants[it].free_at <= now && !play.is_at_a_table(it));
            for seats in arena_tables(&play, &free, 2, now) {
                let is_repeat = seats
                    .iter()
                    .any(|&it| play.entrants[it].last_met.iter().any(|met| seats.contains(met)));
                assert!(!is_repeat || free.len() == 2, "{seats:?} of {free:?}");
                waits
                    .extend(seats.iter().filter(|_| now > 0).map(|&number| now - ended_at[number]));
                ends.push((
                    now + rng.random_range(3 * MINUTE..9 * MINUTE),
                    seat(&mut play, &seats, 2, now),
                ));
            }
        }
        waits.sort_unstable();
        let median = waits[waits.len() / 2];
        println!("{players} players: {} waits, median {} s", waits.len(), median / SECOND);
        assert!(median < 45 * SECOND && waits.len() > 5 * players);
    }
}

#[test]
fn the_ranking_shares_ties_and_leaves_out_no_shows_and_the_banned() {
    let mut play = arena(&[4, 9, 4, 0, 20, 0]);
    play.entrants[1].wins = 3;
    play.entrants[3].attendance = Attendance::Coming;
    play.entrants[4].attendance = Attendance::Removed;
    assert_eq!(ranking(&play), [(1, 1), (2, 0), (2, 2), (4, 5)]);
    assert_eq!((winners(&play), winners(&arena(&[0, 0]))), (vec![1], vec![]));
}

#[test]
fn a_knockout_replays_a_draw_and_drops_a_silent_pair() {
    let mut play = Play { bracket: Some(Bracket::seeded(&[0, 1, 2, 3])), ..arena(&[0; 4]) };
    play_table(&mut play, &[0, 3], &[Drew, Drew]);
    play_table(&mut play, &[1, 2], &[Silent, Silent]);
    assert_eq!(play.bracket.as_ref().unwrap().pairs(), [[0, 3]]);
    play_table(&mut play, &[0, 3], &[Lost, Won]);
    play.bracket.as_mut().unwrap().pass_byes(|_| true);
    assert_eq!((winners(&play), ranking(&play)[0]), (vec![3], (1, 3)));
}

#[test]
fn a_weekly_night_keeps_its_local_hour_across_a_clock_change() {
    let zone = &TimeZone::get("Europe/Berlin").unwrap();
    let at = |time: &str| unix_time(time.parse().unwrap(), zone).unwrap();
    let friday = at("2027-03-26T20:00");
    let (_, next) = Weekly::new(friday, zone).next(friday).unwrap();
    assert_eq!((next, next - friday), (at("2027-04-02T20:00"), 7 * DAY - HOUR));

    // The night that falls in the skipped hour is an hour later, and the next is as before.
    let sunday = at("2027-03-21T02:30");
    let (weekly, skipped) = Weekly::new(sunday, zone).next(sunday).unwrap();
    assert_eq!(local_time(skipped, zone).to_string(), "2027-03-28T03:30:00");
    assert_eq!(weekly.next(skipped).unwrap().1, at("2027-04-04T02:30"));
    assert_eq!(weekly.next(at("2027-04-20T12:00")).unwrap().1, at("2027-04-25T02:30"));
}
