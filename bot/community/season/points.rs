//! What a match is worth.

use crate::model::{Deed, Difficulty, Verdict};

/// The most points that the AI gives a player in a day.
pub const AI_CAP: i64 = 6;
/// The most points that one other person gives a player in a day.
pub const PAIR_CAP: i64 = 10;

#[derive(Clone, Copy)]
pub(super) enum Opposition {
    /// `rating_gap` is how far the opponent's rating is above the player's, if both have one.
    People {
        rating_gap: i64,
    },
    Ai(Difficulty),
    /// The daily's par, which can be played for only once a day.
    Par,
}

/// Returns the match's points, and notes in `deed` what they count against. `today` are the
/// player's earlier deeds of the day, and `given` is what each of the other people has given them.
pub(super) fn award(
    deed: &mut Deed,
    verdict: Verdict,
    opposition: Opposition,
    today: &[&Deed],
    given: &[f64],
) -> i64 {
    let (from_ai, from_people) = match (opposition, verdict) {
        (Opposition::Par, Verdict::Won) => return 5,
        (Opposition::Par, _) => return 3,
        (Opposition::People { rating_gap }, Verdict::Won) => {
            (0, 8 + (rating_gap / 100).clamp(-2, 2))
        }
        (Opposition::People { .. }, Verdict::Drew) => (0, 5),
        (Opposition::People { .. }, Verdict::Lost) => (0, 3),
        // Teammates are worth points too, which a player who is alone has nobody to take from.
        (Opposition::Ai(difficulty), Verdict::Won) => ([1, 2, 4, 6][difficulty as usize], 4),
        (Opposition::Ai(_), _) => (0, 2),
    };
    let left_of_ai = AI_CAP - today.iter().map(|deed| deed.from_ai).sum::<i64>();
    let left_of_people: f64 = given.iter().map(|given| (PAIR_CAP as f64 - given).max(0.0)).sum();
    let from_people = from_people.min(left_of_people.round() as i64);
    deed.from_ai = from_ai.min(left_of_ai.max(0));
    deed.from_each_person = from_people as f64 / given.len().max(1) as f64;
    deed.from_ai + from_people
}
