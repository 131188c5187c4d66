use rand::SeedableRng;

use crate::dbd::{Action, Config, SEATS, Trial, Wager, Witnessed};
use crate::{Game, Level, Rng, Seat, Status, Viewer};

#[test]
fn hindsight_shows_every_round_as_each_player_knew_it_and_only_once_it_is_over() {
    let start = Trial::start(Config::default(), 5, 7).unwrap();
    let (mut trial, mut rng) = (start.clone(), Rng::seed_from_u64(7));
    let (mut actions, mut known) = (Vec::<(Seat, Action)>::new(), Vec::new());
    while let Status::Waiting(prompt) = trial.status() {
        let seat = prompt.seats[0];
        let (view, is_paused) = (trial.view(Viewer::Seat(seat)), trial.world.ticks_left > 0);
        let action = Trial::ai(&view, &trial.legal(seat), Level::Normal, &mut rng);
        trial.act(seat, &action).unwrap();
        actions.push((seat, action));
        known.push((view, action, is_paused));
    }
    assert_eq!(start.clone().hindsight(&actions[..actions.len() - 1]), None);
    assert_eq!(start.clone().hindsight(&[&actions[..], &actions[..1]].concat()), None);

    let hindsight = start.hindsight(&actions).unwrap();
    assert_eq!(hindsight.end, trial.view(Viewer::Public));
    assert!(hindsight.rounds.iter().map(|round| round.board.round).eq(1..=trial.round()));
    for (view, action, is_paused) in known.into_iter().filter(|(_, action, _)| action.is_answer()) {
        for noticed in &view.events {
            let is_told = |told: &&Witnessed| {
                (told.round, told.event) == (noticed.round, noticed.event)
                    && [None, view.seat].contains(&told.witness)
            };
            assert_eq!(hindsight.events.iter().filter(is_told).count(), 1, "{noticed:?}");
        }
        if is_paused {
            assert!(hindsight.asides.contains(&(view.round, view.seat.unwrap(), action)));
            continue;
        }
        let (round, you) = (&hindsight.rounds[view.round as usize - 1], view.you.unwrap());
        let figure = round.figures[you.seat.index()];
        let is_outside = you.seat == SEATS[0] && view.killer_enters_in.is_some();
        assert_eq!(figure.zone, (!is_outside).then_some(you.zone));
        assert_eq!(figure.gap, you.chase.as_ref().map(|chase| chase.gap));
        assert_eq!(round.zones[you.zone.index()].generator, you.known(you.zone).generator);
        assert_eq!(figure.doing, Some(action));
        assert!(action != Action::Wager(Wager::Commit) || figure.passed_check.is_some());
    }
}
