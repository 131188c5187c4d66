//! Whatever is done to the files, they are refused or they can be played.

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use turnstone_games::dbd::Trial;
use turnstone_games::duel::Duel;
use turnstone_games::dungeon::{Kit, Run};
use turnstone_games::raid::Raid;
use turnstone_games::{Level, Rng, Seat, Status, Viewer};
use turnstone_render::Lang;

use super::*;
use crate::games::testing::{ROOMS, names};
use crate::games::{ChatGame, Frame, Live};

/// `MUTATIONS=5000` runs more of them, and `MUTATIONS_SEED` other ones.
const USUAL_COUNT: u64 = 100;
/// Accepted changes pile up for this many tries, so that extremes meet.
const PILE: u64 = 25;
const TURNS: usize = 30;
const NUMBERS: [&str; 12] =
    ["0", "0", "1", "-1", "0.001", "100", "255", "1000", "1000", "65535", "100000", "4294967295"];

/// Where the numbers or the quoted names are, outside comments.
fn tokens(text: &[u8], names: bool) -> Vec<Range<usize>> {
    let (mut found, mut start, mut in_comment) = (Vec::new(), 0, false);
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || b"_.\"".contains(byte);
    for run in text.chunk_by(|a, b| is_word(a) && is_word(b)) {
        in_comment = run == b"#" || (in_comment && run != b"\n");
        let is_name = run.len() > 2 && run.starts_with(b"\"") && run.ends_with(b"\"");
        if !in_comment && if names { is_name } else { run[0].is_ascii_digit() } {
            found.push(start..start + run.len());
        }
        start += run.len();
    }
    found
}

/// Returns what it did.
fn mutate(text: &mut Vec<u8>, rng: &mut Rng) -> String {
    let at = rng.random_range(0..text.len());
    let (numbers, names) = (tokens(text, false), tokens(text, true));
    let line_end = text[at..].iter().position(|&byte| byte == b'\n').map_or(at, |end| at + end);
    let line_start = text[..at].iter().rposition(|&byte| byte == b'\n').unwrap_or(0);
    let (range, new) = match (rng.random_range(0..12), numbers.choose(rng), names.choose(rng)) {
        (0..7, Some(number), _) => (number.clone(), NUMBERS.choose(rng).unwrap().as_bytes().into()),
        (..9, _, Some(name)) => (name.clone(), text[names.choose(rng).unwrap().clone()].into()),
        (9, ..) => (line_start..line_end, vec![]),
        (10, ..) => (at + 1..text.len(), vec![]),
        _ => (at..at + 1, vec![rng.random::<u8>()]),
    };
    let before = String::from_utf8_lossy(&text[range.start.saturating_sub(30)..range.start]);
    let done = format!(
        "after {before:?}, {} bytes became {:?}",
        range.len(),
        String::from_utf8_lossy(&new)
    );
    text.splice(range, new);
    done
}

fn play<G: ChatGame>(config: G::Config, seats: u8, rng: &mut Rng) {
    let mut game = G::start(config, seats, rng.random()).expect("accepted content starts");
    for _ in 0..TURNS {
        let Status::Waiting(prompt) = turnstone_games::Game::status(&game) else { break };
        let action = game.think(prompt.seats[0], Level::Easy, rng);
        assert!(Live::act(&mut game, prompt.seats[0], &action));
    }
    G::load(&turnstone_games::Game::save(&game)).expect("its snapshot opens");
    let (names, view) = (names(), game.view(Viewer::Seat(Seat(0))));
    let frame = Frame::new(&names, Lang::Ru, ROOMS[0]);
    G::board(&view, &frame);
    Live::keys(&game, Seat(0), "", "{}", &frame);
    G::picture(&view, &names.drawn, Lang::Ru);
}

/// On the map or location of this file, if it is one.
fn play_all(content: &Content, file: &str, rng: &mut Rng) {
    if let Some(config) = content.duel.get() {
        let mut config = duel::Config::clone(config);
        config.set_ai_level(rng.random_range(0..60));
        play::<Duel>(config, 2, rng);
    }
    if let Some(config) = content.dbd.get() {
        let mut config = dbd::Config::clone(config);
        let own = config.maps.iter().find(|map| file.contains(&map.name));
        config.map = own.map_or(config.map.clone(), |map| map.name.clone());
        play::<Trial>(config, 5, rng);
    }
    if let Some(Raids { config, .. }) = content.raid.get().map(Arc::as_ref) {
        let mut config = config.clone();
        let own = config.locations.iter().find(|site| file.contains(site.id.as_str()));
        config.location = own.or(config.locations.choose(rng)).unwrap().id;
        config.variation = rng.random_range(0..2);
        play::<Raid>(config, rng.random_range(1..=2), rng);
    }
    if let Some(config) = content.dungeon.get() {
        let kit = *Kit::ALL.choose(rng).unwrap();
        play::<Run>(dungeon::Config { kit, ..dungeon::Config::clone(config) }, 1, rng);
    }
}

#[test]
fn a_mutated_file_is_refused_or_can_be_played() {
    let setting = |name| std::env::var(name).ok().map(|it| it.parse::<u64>().unwrap());
    let (count, first) = (setting("MUTATIONS").unwrap_or(USUAL_COUNT), setting("MUTATIONS_SEED"));
    let files: Vec<_> = originals().collect();
    let (mut accepted, mut panics) = (0, Vec::new());
    for seed in (first.unwrap_or(0)..).take((count / PILE) as usize) {
        let mut rng = Rng::seed_from_u64(seed);
        // Four seeds meet each game, and 28 each file.
        let (name, text) = files[(seed * 7 + seed / 4) as usize % files.len()];
        let mut kept = text.as_bytes().to_vec();
        for _ in 0..PILE {
            let mut text = kept.clone();
            let change = mutate(&mut text, &mut rng);
            let played = catch_unwind(AssertUnwindSafe(|| {
                let files = [(name.to_owned(), file::parse(name, &text)?)].into();
                let content = Content::read(&Shelf { files, ..Shelf::default() })?;
                play_all(&content, name, &mut rng);
                Ok::<_, Problem>(())
            }));
            match played {
                Ok(Ok(())) => {
                    accepted += 1;
                    // A file that is cut short would leave little to change.
                    if text.len() + 200 > kept.len() {
                        kept = text;
                    }
                }
                Ok(Err(problem)) => assert!(!problem.to_string().contains('\n'), "{problem}"),
                Err(_) => panics.push(format!("seed {seed}, {name}: {change}")),
            }
        }
    }
    println!("{accepted} of {count} were accepted and played");
    assert!(panics.is_empty(), "{panics:#?}");
    assert!((count / 5..count).contains(&accepted), "both ways should be tried");
}
