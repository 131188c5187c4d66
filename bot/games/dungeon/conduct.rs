//! Detects a hero's deaths and reckless orders, for judging a player's conduct.

use turnstone_games::dungeon::{Action, Run, Stat, View};
use turnstone_games::{Game, Seat, Viewer};

use crate::game_api::Deaths;

/// The hero's deaths, which are at most the current one: fallen heroes revive at the stairs, and
/// the run keeps no count.
pub fn deaths(run: &Run, seat: Seat) -> Deaths {
    let is_down = run.view(Viewer::Public).heroes[seat.index()].fallen.is_some();
    Deaths { count: is_down.into(), is_down }
}

/// The orders that keep the hero in place, if the forecast says that staying can kill them and
/// stepping off the marked tiles cannot.
pub fn reckless(view: &View) -> Vec<Action> {
    let (Some(own), hero) = (&view.own, view.hero()) else { return Vec::new() };
    let health = hero.stats[Stat::Health].current;
    let can_step = own.choices.iter().any(|action| matches!(action, Action::Step(_)));
    let must_step = can_step && hero.is_in_peril() && health > hero.unavoidable();
    let stays = |it: &Action| *it == Action::Wait || it.is_fighting() && !hero.can_sidestep;
    own.choices.iter().copied().filter(|action| must_step && stays(action)).collect()
}

#[cfg(test)]
mod tests {
    use turnstone_games::dungeon::{Config, Run};
    use turnstone_games::{Game, Seat, Viewer};

    use super::*;

    #[test]
    fn standing_still_is_reckless_only_where_it_can_kill_and_a_step_would_save() {
        let mut view = Run::start(Config::default(), 2, 1).unwrap().view(Viewer::Seat(Seat(0)));
        let health = view.hero().stats[Stat::Health].current;
        let cases = [(health, 1, true), (health - 1, 1, false), (health + 5, 5, false)];
        for (forecast, avoidable, is_reckless) in cases {
            (view.heroes[0].forecast, view.heroes[0].avoidable) = (forecast, avoidable);
            assert_eq!(reckless(&view).contains(&Action::Wait), is_reckless, "{forecast}");
        }
    }
}
