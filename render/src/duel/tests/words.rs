use std::collections::BTreeSet;

use turnstone_games::duel::{Action, Refusal};

use super::*;
use crate::Lang;
use crate::duel::terms::RUNES;
use crate::duel::{
    alt_text, legend, mage_lines, move_label, refusal_text, rune_name, skill_state, skill_text,
    skill_title, story, text_board,
};
use crate::words::length;

#[test]
fn a_move_is_one_line_with_its_cascades_summed() {
    let view = after([
        swapped(LEFT, "C3", "D3"),
        hit(4),
        Event::Gained { seat: LEFT, energy: Energy::Moon, amount: 4 },
        hit(5),
        Event::ExtraTurn { seat: LEFT, lucky: false },
        Event::Reshuffled,
        Event::Cast { seat: LEFT, skill: Skill::Hush },
        Event::Silenced { target: RIGHT, turns: 2 },
        Event::Resigned { seat: RIGHT },
    ]);
    assert_eq!(
        story(&view, &names("Ann", "<b>{ $x }🔥"), Lang::En),
        [
            "Ann C3→: 9 damage, +4 moon, extra turn",
            "No swaps left: the board is reshuffled",
            "Ann — Hush: no skills for 2 turns",
            "<b>{ $x }🔥 resigns",
        ]
    );
}

#[test]
fn every_event_has_words_of_its_own() {
    let opening = swapped(LEFT, "C3", "D3");
    let mut told = BTreeSet::new();
    for &lang in Lang::BUILT_IN {
        let tell = |events: &[Event]| story(&after(events), &names("Ann", "Bob"), lang);
        let bare = tell(std::slice::from_ref(&opening));
        for event in sequels() {
            let lines = tell(&[opening.clone(), event.clone()]);
            assert!(lines != bare && told.insert(lines), "{lang:?}: {event:?}");
        }
    }
}

#[test]
fn a_long_story_keeps_its_newest_lines() {
    let mut crowded = sequels();
    crowded
        .truncate(crowded.iter().position(|event| matches!(event, Event::Harmed { .. })).unwrap());
    for recent in [vec![crowded; 6].concat(), vec![Event::Reshuffled; 6]] {
        let view = after([recent, vec![swapped(RIGHT, "A1", "A2")]].concat());
        for &lang in Lang::BUILT_IN {
            let lines = story(&view, &long_names(), lang);
            assert!((2..=5).contains(&lines.len()) && length(&lines.join("\n")) <= 450);
            assert!(lines.last().unwrap().contains("A1↓"));
        }
    }
}

#[test]
fn alt_text_holds_the_board_and_both_mages_within_its_limit() {
    for view in (0..10).flat_map(duels::views) {
        for &lang in Lang::BUILT_IN {
            let text = alt_text(&view, &long_names(), lang);
            assert!(length(&text) < 600, "{text}");
            for row in view.tiles.chunks(6) {
                let runes: Vec<_> = row.iter().map(|tile| rune_name(tile.rune, lang)).collect();
                assert!(text.contains(&runes.join(" ")), "{text}");
            }
            for mage in &view.mages {
                assert!(text.contains(&format!("{}/{}", mage.health, mage.max_health)), "{text}");
            }
        }
    }
    let endless = "x".repeat(1000);
    assert!(length(&alt_text(&opening(), &names(&endless, &endless), Lang::En)) < 600);
}

#[test]
fn the_text_board_lines_up_and_marks_locks() {
    let mut view = opening();
    view.tiles.iter_mut().zip(RUNES.iter().cycle()).for_each(|(tile, &rune)| tile.rune = rune);
    view.tiles[cell("A2").index()].locked = 2;
    view.tiles[cell("F2").index()].locked = 2;
    assert_eq!(
        text_board(&view, Lang::En).lines().take(3).collect::<Vec<_>>(),
        ["  A  B  C  D  E  F", "1 A  H  W  B  M  S", "2[A] H  W  B  M [S]"]
    );
    assert!(alt_text(&view, &[], Lang::En).contains("Locked for 2 turns: A2 F2."));
    assert!(text_board(&view, Lang::Ru).contains("1 А  И  Э  К  Л  Т"));
    assert!(legend(Lang::Ru).starts_with("А атака, И исцеление, Э элементаль, К кровь, Л луна"));
}

#[test]
fn mage_lines_tell_effects_and_the_state_of_every_active_skill() {
    let affected = |view: &View| !view.mages[0].charms.is_empty();
    let view = (0..).flat_map(duels::views).find(affected).unwrap();
    let mage = &view.mages[0];
    for &lang in Lang::BUILT_IN {
        let line = &mage_lines(&view, &names("Ann", "Bob"), lang)[0];
        let effect =
            format!("{} ({} ", skill_title(mage.charms[0].skill, lang), mage.charms[0].turns);
        assert!(line.starts_with("Ann: ") && line.contains(&effect), "{line}");
        for slot in mage.loadout.iter().filter(|slot| slot.card.cost.is_some()) {
            let (name, state) = (skill_title(slot.card.skill, lang), skill_state(slot.state, lang));
            assert!(line.contains(&format!("{name} ({state})")), "{line}");
        }
    }
}

#[test]
fn skills_fit_their_buttons_and_give_their_real_numbers() {
    let loadout = &opening().mages[0].loadout;
    for &lang in Lang::BUILT_IN {
        for mut card in loadout.iter().map(|slot| slot.card) {
            let id = card.skill;
            assert!(length(&skill_title(id, lang)) <= 14, "{id:?}");
            (card.power, card.duration) = (77, 77);
            let text = skill_text(&card, lang);
            assert!(length(&text) < 130, "{text}");
            assert!(text.contains("77") || id == Skill::Reaping, "{text}");
            assert!(card.cost.is_none_or(|cost| text.contains(&cost.amount.to_string())));
        }
        let states = BTreeSet::from(STATES.map(|state| skill_state(state, lang)));
        assert_eq!(states.len(), STATES.len());
    }
}

#[test]
fn russian_numbers_take_the_right_form() {
    let forms = [1, 2, 5, 11, 21].map(|turns| skill_state(SkillState::Cooling { turns }, Lang::Ru));
    assert_eq!(
        forms,
        ["через 1 ход", "через 2 хода", "через 5 ходов", "через 11 ходов", "через 21 ход"]
    );
}

#[test]
fn every_kind_of_move_has_a_label() {
    let plays = ["c3d3", "c3c4", "c3d4", "b4c3", "doom", "target1", "pass"];
    let label = |play: &str| move_label(play.parse::<Action>().unwrap(), &long_names(), Lang::Ru);
    assert_eq!(
        plays.map(label),
        ["C3→", "C3↓", "C3↘", "C3↙", "Рок", "Цель: ЩЩЩЩЩЩЩЩЩЩЩЩЩ…", "Пропуск хода"]
    );
}

#[test]
fn no_two_refusals_of_a_swap_target_or_pass_read_alike() {
    let refusals = [
        Refusal::Over,
        Refusal::NotNeighbours,
        Refusal::Locked(cell("A1")),
        Refusal::NoLine,
        Refusal::NoSuchTarget,
        Refusal::SameTarget,
        Refusal::NoPass,
    ];
    let mut told = BTreeSet::new();
    for refusal in refusals {
        for &lang in Lang::BUILT_IN {
            assert!(told.insert(refusal_text(refusal, lang)), "{refusal:?}");
        }
    }
}

#[test]
fn a_swap_with_no_effect_says_why() {
    let views = (1..=20).flat_map(duels::views);
    let stories = views.flat_map(|view| story(&view, &names("Ann", "Bob"), Lang::En));
    let swaps: Vec<_> = stories.filter(|line| line.contains(['→', '↓'])).collect();
    assert_eq!(swaps.iter().find(|line| !line.contains(": ")), None);
    assert!(swaps.iter().any(|line| line.ends_with(": nothing gained")));

    let free = after([swapped(LEFT, "C3", "D3")]);
    assert_eq!(
        story(&free, &names("Ann", "Bob"), Lang::Ru),
        ["Ann C3→: свободный обмен, без ряда"]
    );
}
