use super::*;

/// A creature of a kind and a game that have no art or words.
fn bog_thing(kills: u64) -> Entry {
    let (kind, rank) = ("bog_thing".parse().unwrap(), Rank::Common);
    Entry { game: "chess", kind, rank, health: 10, damage: 3, difficulty: 1, kills }
}

/// Checks that no text is cut on a game's pages, and that the pictures are within budget.
#[track_caller]
pub(crate) fn assert_pages_fit(entries: &[Entry]) {
    for &lang in Lang::BUILT_IN {
        for kills in [0, 1000] {
            let entries = Vec::from_iter(entries.iter().map(|&entry| Entry { kills, ..entry }));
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
        "Bog thing",
        "Creature · killed: 74",
        "Health: 10",
        "Damage: 1 more kill",
        "Difficulty: 26 more kills",
        "Abilities: 176 more kills",
        "Lore: 926 more kills",
    ];
    assert_eq!(text(&bog_thing(74), Lang::En), expected);
    assert_eq!(
        text(&bog_thing(0), Lang::Ru)[..3],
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
            let mut other = bog_thing(kills);
            change(&mut other);
            let differs = page(&other, 1, 1, Lang::En) != page(&bog_thing(kills), 1, 1, Lang::En);
            assert_eq!(differs, shows, "at {kills} kills");
        }
    }
}

#[test]
fn a_creature_of_an_unknown_kind_and_game_has_a_page() {
    let stranger = bog_thing(1000);
    assert_eq!(name(&stranger, Lang::En), "Bog thing");
    assert_eq!(book::page(&stranger, 1, 1, Lang::Ru).cut, [""; 0]);
}
