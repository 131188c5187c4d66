//! Seeded nonsense through the real binary: command lines, and real buttons with a part changed.
//! `TURNSTONE_FUZZ_STEPS` makes the run longer.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use turnstone_games::Rng;

use super::admin_only::{Form, forms};
use super::tavern::*;
use crate::support::{Engine, Platform, Stage, StandIn};

const STEPS: usize = 100;
const JUNK: &[&str] = &[
    "",
    "0",
    "1",
    "2",
    "7",
    "-1",
    "255",
    "256",
    "65535",
    "4294967296",
    "9223372036854775807",
    "+0",
    "+1",
    "+65535",
    "+18446744073709551615",
    "#",
    "#0",
    "#1",
    "@",
    "@nobody",
    "m",
    "m1",
    "BCDFG",
    "я",
    "İ",
    "💀",
    "\0",
    "\u{202e}",
    "!",
    "!hold",
    "/",
    "%",
    "'",
    "<b>",
    "**",
    "1,5",
    "1e999",
    "NaN",
    "yes",
    "free",
    "threads",
    "duel.health",
    "true",
];

fn line(forms: &[Form], rng: &mut Rng) -> String {
    let form = forms.choose(rng).unwrap();
    let mut words = vec![form.name.as_str()];
    for at in 0..rng.random_range(0..=form.params.len() + 1) {
        let choices = form.params.get(at).and_then(|param| param["choices"].as_array());
        let choice = choices.and_then(|all| all.choose(rng)?["value"].as_str());
        let junk = *JUNK.choose(rng).unwrap();
        words.push(choice.filter(|_| rng.random_bool(0.7)).unwrap_or(junk));
    }
    words.join(" ")
}

/// Puts junk, or a part of another button, in the place of one part.
fn mutated(data: &str, other: &str, rng: &mut Rng) -> String {
    let parts = |data| str::split_inclusive(data, [':', '.', ' ', '@']).collect::<Vec<_>>();
    let (mut own, others) = (parts(data), parts(other));
    let at = rng.random_range(own.len() / 2..own.len());
    let end = own[at].trim_start_matches(|c| !":. @".contains(c));
    let junk = format!("{}{end}", JUNK.choose(rng).unwrap());
    own[at] = if rng.random_bool(0.6) { &junk } else { others.choose(rng).unwrap() };
    own.concat()
}

async fn fuzz(on: &StandIn, forms: &[Form], steps: usize) {
    let Tavern { group, ann, bo, welcome } = &Tavern::in_text(on).await;
    let (users, rng) = ([ann, bo], &mut Rng::seed_from_u64(1));
    for game in ["duel ai", "dbd ai", "raid ai", "dungeon", "raid", "admin matches"] {
        ann.tap_data(welcome, &format!("c:{game}")).await;
    }
    for _ in 0..steps {
        let user = users[usize::from(rng.random_bool(0.3))];
        let messages = [user.messages(*group), user.messages(user.direct())].concat();
        let mut buttons: Vec<_> = messages.iter().flat_map(|it| it.buttons()).collect();
        buttons.retain(|button| !button.data.is_empty());
        if rng.random_bool(0.5) && buttons.iter().any(|it| it.data.starts_with("p:")) {
            buttons.retain(|button| button.data.starts_with("p:"));
        }
        let [real, other] = [(); 2].map(|()| &buttons.choose(rng).unwrap().data);
        let data = match rng.random_range(0..10) {
            0..3 => format!("c:{}", line(forms, rng)),
            3..8 => mutated(real, other, rng),
            _ => real.clone(),
        };
        // It would turn the pictures back on, which only makes the run slow.
        if data.contains("textmode") || data.starts_with("r:forget") {
            continue;
        }
        match data.strip_prefix("c:") {
            Some(line) if on.platform() == Platform::Telegram && rng.random_bool(0.5) => {
                user.begin_send(*group, &format!("/{line}"));
            }
            _ => _ = user.tap_data(welcome, &data).await,
        }
    }
    ann.tap_data(welcome, "x:1").await;
}

#[test]
fn no_command_line_or_button_data_breaks_anything() {
    let steps = std::env::var("TURNSTONE_FUZZ_STEPS").map_or(STEPS, |it| it.parse().unwrap());
    Stage::run_across(Engine::Postgres, async |stage: &mut Stage| {
        let forms = forms(stage);
        fuzz(stage, &forms, steps).await;
        fuzz(stage.telegram(), &forms, steps).await;
        all_delivered(stage).await;
        let output = stage.output();
        assert!(!output.contains("a request failed") && !output.contains("set aside"));
        let (moves, matches) = (human_moves(stage).await, "SELECT COUNT(*) FROM matches");
        println!("{moves} moves were played, in {} matches", stage.number(matches).await);
        assert!(moves > 0, "some of it reaches the games");
    });
}
