use turnstone_games::raid::{Config, Creature};

use super::*;
use crate::fluent_keys::message_references;

fn entries(kills: u64) -> Vec<Entry> {
    let entry = |(kind, it): (Id, Creature)| {
        let Creature { rank, health, damage, danger: difficulty, .. } = it;
        Entry { game: Raid::ID, kind, rank, health, damage, difficulty, kills }
    };
    Config::default().creatures.into_iter().map(entry).collect()
}

fn walker(kills: u64) -> Entry {
    entries(kills).into_iter().find(|entry| entry.kind.as_str() == "walker").unwrap()
}

#[test]
fn every_page_holds_its_words_and_is_within_budget() {
    for &lang in Lang::ALL {
        for entries in [entries(0), entries(1000)] {
            for entry in &entries {
                assert_eq!(book::page(entry, 33, 33, lang).cut, [""; 0]);
            }
            assert!(page(&entries[0], 1, 33, lang).len() <= 150_000);
            for spread in entries.chunks(20) {
                let canvas = book::contents(spread, 21, lang);
                assert_eq!(canvas.cut, [""; 0]);
                assert!(canvas.png().len() <= 150_000);
            }
        }
    }
}

#[test]
fn a_page_in_words_says_how_far_each_locked_fact_is() {
    let expected = [
        "Walker",
        "Creature · killed: 74",
        "Health: 10",
        "Damage: 1 more kill",
        "Difficulty: 26 more kills",
        "Abilities: 176 more kills",
        "Lore: 926 more kills",
    ];
    assert_eq!(text(&walker(74), Lang::En), expected);
    assert_eq!(
        text(&walker(0), Lang::Ru)[..3],
        ["???", "Существо · убито: 0", "Имя: ещё 1 убийство"]
    );
}

#[test]
fn a_figure_is_drawn_from_the_kill_that_unlocks_it_and_not_before() {
    type Change = fn(&mut Entry);
    let figures: [(u64, Change); 3] =
        [(50, |it| it.health += 1), (75, |it| it.damage += 1), (100, |it| it.difficulty += 1)];
    for (threshold, change) in figures {
        for (kills, shows) in [(threshold - 1, false), (threshold, true)] {
            let mut other = walker(kills);
            change(&mut other);
            let differs = page(&other, 1, 1, Lang::En) != page(&walker(kills), 1, 1, Lang::En);
            assert_eq!(differs, shows, "at {kills} kills");
        }
    }
}

#[test]
fn a_creature_of_an_unknown_kind_and_game_has_a_page() {
    let stranger = Entry { game: "chess", kind: "bog_thing".parse().unwrap(), ..walker(1000) };
    assert_eq!(name(&stranger, Lang::En), "Bog thing");
    assert_eq!(book::page(&stranger, 1, 1, Lang::Ru).cut, [""; 0]);
}

#[test]
fn both_languages_have_the_same_sentences() {
    assert_eq!(message_references(SOURCES[0].1), message_references(SOURCES[1].1));
}

#[test]
fn the_dungeons_pages_hold_its_own_words() {
    let config = turnstone_games::dungeon::Config::default();
    let kills = config.content.creatures.keys().map(|&kind| (kind, 1000)).collect();
    for entry in config.bestiary(&kills) {
        for &lang in Lang::ALL {
            assert_eq!(name(&entry, lang), dungeon::creature_name(entry.kind, lang));
            assert_eq!(book::page(&entry, 21, 21, lang).cut, [""; 0]);
        }
    }
}
