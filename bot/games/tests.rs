//! What holds for every game's menus.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use turnstone_render::Lang;

use crate::chat::{Button, KeyboardLimits, Target};
use crate::game_api::{DynGame, MenuRequest, find_game};

type Keyboard = Vec<Vec<Button>>;

/// Runs a button that replaces its card. `None` for any other.
fn press(game: &dyn DynGame, data: &str, profile: &mut String) -> Option<Keyboard> {
    let mut words: Vec<_> = data.strip_prefix("r:")?.split_whitespace().collect();
    words.retain(|word| *word != game.id());
    let request =
        MenuRequest { menu: words[0], words: &words[1..], alias: "", running: &[], lang: Lang::En };
    let rows =
        game.menu(&request, profile).unwrap_or_else(|| panic!("{data} is refused")).screen.buttons;
    let on_discord = KeyboardLimits::SMALL.shown_rows(&rows, |it| it.menu.as_ref()).count();
    assert!(on_discord <= 5, "{data} has {on_discord} rows on Discord");
    Some(rows)
}

fn data(button: &Button) -> &str {
    let (Target::Data(data) | Target::Link(data)) = &button.target;
    data
}

/// The buttons that overlap the one pressed, whether the card keeps its top in place or its bottom.
fn under_finger<'a>(
    old: &Keyboard,
    (row, column): (usize, usize),
    new: &'a Keyboard,
) -> Vec<&'a Button> {
    let rows = [Some(row), (row + new.len()).checked_sub(old.len())];
    let width = old[row].len();
    let overlapping = |row: &'a Vec<Button>| {
        let (start, end) = (column * row.len() / width, ((column + 1) * row.len()).div_ceil(width));
        &row[start..end]
    };
    rows.into_iter().filter_map(|row| new.get(row?)).flat_map(overlapping).collect()
}

/// Presses every button that `depth` taps can reach, and then whatever has come under the finger.
/// `valuables` picks what a second tap must leave alone. Returns how many first taps changed that.
fn walk(
    game: &str,
    first: &str,
    profile: Value,
    valuables: fn(&Value) -> Value,
    depth: usize,
) -> usize {
    let (game, mut profile) = (find_game(game).unwrap(), profile.to_string());
    let worth = |profile: &str| valuables(&serde_json::from_str(profile).unwrap());
    let mut cards = vec![(press(game, first, &mut profile).unwrap(), profile)];
    let (mut seen, mut purchases) = (BTreeSet::new(), 0);
    for _ in 0..depth {
        for (card, before) in std::mem::take(&mut cards) {
            let places = card
                .iter()
                .enumerate()
                .flat_map(|(row, it)| (0..it.len()).map(move |at| (row, at)));
            for (row, column) in places {
                let (pressed, mut after) = (data(&card[row][column]), before.clone());
                let Some(redrawn) = press(game, pressed, &mut after) else { continue };
                for second in under_finger(&card, (row, column), &redrawn).into_iter().map(data) {
                    let mut doubled = after.clone();
                    press(game, second, &mut doubled);
                    assert_eq!(worth(&doubled), worth(&after), "{pressed}, then {second}");
                }
                if seen.insert(pressed.to_owned()) {
                    purchases += usize::from(worth(&after) != worth(&before));
                    cards.push((redrawn, after));
                }
            }
        }
    }
    purchases
}

#[test]
fn no_doubled_tap_spends_or_replaces_in_a_duel_menu() {
    let profile = json!({ "career": { "experience": 1_000_000, "gold": 1_000_000 } });
    let valuables = |profile: &Value| profile["career"].clone();
    let profile = filled("duel", "r:duel ladder 1 advice on", profile);
    assert!(walk("duel", "r:duel tree", profile, valuables, 6) > 20);
}

#[test]
fn no_doubled_tap_spends_or_replaces_in_a_trial_menu() {
    let valuables = |profile: &Value| {
        let held = |side: &str| {
            BTreeSet::from_iter(profile[side].as_array().unwrap().iter().map(Value::to_string))
        };
        json!([profile["bloodpoints"], held("survivor_perks"), held("killer_perks")])
    };
    let profile = filled("dbd", "r:dbd perks item med_kit", json!({ "bloodpoints": 10_000_000 }));
    assert!(walk("dbd", "r:dbd perks", profile, valuables, 5) > 20);
}

#[test]
fn no_doubled_tap_spends_in_the_raid_s_base() {
    let profile = json!({ "career": { "money": 10_000_000, "crystals": 10_000 } });
    let valuables =
        |profile: &Value| json!([profile["career"]["money"], profile["career"]["crystals"]]);
    assert!(walk("raid", "r:raid base", profile, valuables, 5) > 5);
}

/// The profile with every field written out, as it is once `data` has changed it.
fn filled(game: &str, data: &str, profile: Value) -> Value {
    let mut profile = profile.to_string();
    press(find_game(game).unwrap(), data, &mut profile);
    serde_json::from_str(&profile).unwrap()
}
