//! What every game promises, checked over seeded random play.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use turnstone_games::{Game, Level, LoadError, Prompt, Rng, Seat, Snapshot, Status, Viewer};

/// Declares one test for each game, with its built-in config. A game's own tests call
/// [`check_match`] for its other configs.
macro_rules! games {
    ($($name:ident: $game:ty, seats: $seats:expr, seeds: $seeds:expr;)*) => {$(
        #[test]
        fn $name() {
            $seeds.for_each(|seed| check_match::<$game>(&Default::default(), $seats, seed));
        }
    )*};
}

games! {
    dbd: turnstone_games::dbd::Trial, seats: 5, seeds: 0..3;
    duel: turnstone_games::duel::Duel, seats: 2, seeds: 0..10;
    dungeon: turnstone_games::dungeon::Run, seats: 2, seeds: 0..4;
    nim: crate::nim::Nim, seats: 2, seeds: 0..3;
    puzzle: turnstone_games::puzzle::Puzzle, seats: 1, seeds: 0..3;
    raid: turnstone_games::raid::Raid, seats: 3, seeds: 0..10;
}

const MAX_INPUTS: usize = 20_000;
const MAX_ACTION_BYTES: usize = 24;
/// The number of once-legal actions that each seat tries again at each step.
const STALE_SAMPLE: usize = 12;
/// The number of steps between checks of the AI, whose search is slow.
const AI_INTERVAL: usize = 25;

/// The inputs so far, printed if a check fails.
struct Transcript<G: Game> {
    seed: u64,
    inputs: Vec<(Seat, G::Action)>,
}

impl<G: Game> Drop for Transcript<G> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let inputs = self.inputs.iter().map(|(seat, action)| format!("{}:{action}", seat.0));
            eprintln!("{}, seed {}: {}", G::ID, self.seed, inputs.collect::<Vec<_>>().join(" "));
        }
    }
}

/// Plays one match at random, and checks the promises of [`Game`] at every step.
pub fn check_match<G: Game>(config: &G::Config, seat_count: u8, seed: u64) {
    let mut transcript = Transcript::<G> { seed, inputs: Vec::new() };
    let start = || G::start(config.clone(), seat_count, seed).unwrap();
    let seats: Vec<Seat> = (0..seat_count).map(Seat).collect();
    let mut rng = Rng::seed_from_u64(seed);
    let mut game = start();
    // Saving is most of the work, so each state is saved once.
    let mut saved = game.save();
    let mut ever_listed = Vec::new();
    let mut last_prompt = None;

    loop {
        let mut tried = game.clone();
        for &seat in &seats {
            let legal = game.legal(seat);
            check_listed(&game, seat, &legal, &mut ever_listed);
            for action in ever_listed.sample(&mut rng, STALE_SAMPLE) {
                assert!(
                    legal.contains(action) || tried.act(seat, action).is_err(),
                    "{action} is unlisted for {seat:?}, but accepted"
                );
            }
        }
        assert_eq!(tried.save(), saved, "a refusal changed the match");
        let mut reopened = check_snapshot(&game, saved.clone(), &seats);
        let Status::Waiting(prompt) = game.status() else { break };
        check_prompt(&game, &prompt, last_prompt.as_ref());
        assert!(transcript.inputs.len() < MAX_INPUTS, "the match does not end");

        let &seat = prompt.seats.choose(&mut rng).unwrap();
        if transcript.inputs.len().is_multiple_of(AI_INTERVAL) {
            check_ai(&game, seat, &mut rng);
        }
        let action = game.legal(seat).choose(&mut rng).unwrap().clone();
        transcript.inputs.push((seat, action.clone()));
        game.act(seat, &action).unwrap();
        reopened.act(seat, &action).unwrap();
        saved = game.save();
        assert_eq!(reopened.save(), saved, "a reopened match plays on differently");
        last_prompt = Some(prompt);
    }

    let mut replay = start();
    for (seat, action) in &transcript.inputs {
        replay.act(*seat, action).unwrap();
    }
    assert_eq!(replay.save(), saved, "the seed replays differently");
}

fn check_listed<G: Game>(
    game: &G,
    seat: Seat,
    legal: &[G::Action],
    ever_listed: &mut Vec<G::Action>,
) {
    for (index, action) in legal.iter().enumerate() {
        assert!(!legal[..index].contains(action), "{action} is listed twice");
        if let Err(refusal) = game.clone().act(seat, action) {
            panic!("{action} is listed for {seat:?}, but refused: {refusal}");
        }
        if !ever_listed.contains(action) {
            check_text::<G>(action);
            ever_listed.push(action.clone());
        }
    }
}

fn check_text<G: Game>(action: &G::Action) {
    let text = action.to_string();
    assert!(text.is_ascii() && text.len() <= MAX_ACTION_BYTES, "`{text}` does not fit a button");
    assert!(text.starts_with(|first: char| first.is_ascii_alphanumeric()), "`{text}` starts badly");
    assert_eq!(text.parse().ok().as_ref(), Some(action));
}

/// Returns the match as opened from its snapshot.
fn check_snapshot<G: Game>(game: &G, mut snapshot: Snapshot, seats: &[Seat]) -> G {
    let reopened = G::load(&snapshot).unwrap();
    assert_eq!(reopened.save(), snapshot);
    assert_eq!(reopened.status(), game.status());
    for viewer in seats.iter().copied().map(Viewer::Seat).chain([Viewer::Public]) {
        assert_eq!(reopened.view(viewer), game.view(viewer));
    }
    snapshot.version += 1;
    assert!(matches!(G::load(&snapshot), Err(LoadError::Version(_))), "a later version opens");
    reopened
}

fn check_prompt<G: Game>(game: &G, prompt: &Prompt, last: Option<&Prompt>) {
    assert!(!prompt.seats.is_empty(), "nobody is asked");
    for &seat in &prompt.seats {
        assert!(!game.legal(seat).is_empty(), "{seat:?} is asked, but cannot act");
    }
    if let Some(last) = last {
        assert!(prompt.id >= last.id && prompt.turn >= last.turn, "{last:?} went to {prompt:?}");
    }
}

fn check_ai<G: Game>(game: &G, seat: Seat, rng: &mut Rng) {
    let (view, legal) = (game.view(Viewer::Seat(seat)), game.legal(seat));
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        let action = G::ai(&view, &legal, level, rng);
        assert!(legal.contains(&action), "the {level:?} AI chose the unlisted {action}");
    }
    assert!(legal.contains(&G::passive(&view, &legal)), "the passive choice is unlisted");
}
