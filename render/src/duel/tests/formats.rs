use std::collections::HashSet;

use turnstone_games::duel::{Ending, Format};

use super::builds::{FORMATS, motley, rivals};
use super::*;
use crate::Lang;
use crate::duel::{alt_text, board_rules, draw, mage_lines, scene, story};
use crate::words::length;

fn awkward_names() -> Vec<Name> {
    [long_names(), names("👨‍👩‍👧‍👦", "山田太郎")].concat()
}

#[test]
fn real_duels_of_every_format_fit_their_pictures_and_their_words() {
    let mut names = awkward_names();
    for (seed, format) in (0..).zip(FORMATS) {
        let views = [rivals(format, seed), motley(format, seed)].concat();
        for (step, (view, &lang)) in
            views.iter().step_by(3).zip(Lang::BUILT_IN.iter().cycle()).enumerate()
        {
            names.rotate_left(usize::from(step % 3 == 0));
            let canvas = scene::paint(view, &names, lang);
            assert_eq!(canvas.cut, [""; 0], "{format:?}, step {step}");
            if step % 5 == 0 {
                assert!(canvas.png().len() <= BYTE_BUDGET, "{format:?}, step {step}");
            }
            assert_eq!(story(view, &names, lang).is_empty(), view.events.is_empty());
            assert_eq!(mage_lines(view, &names, lang).len(), view.mages.len());
            let alt = alt_text(view, &names, lang);
            assert!(length(&alt) < 600);
            for mage in view.mages.iter().filter(|mage| mage.health > 0) {
                assert!(alt.contains(&format!("{}/{}", mage.health, mage.max_health)), "{alt}");
            }
        }
    }
}

#[test]
fn what_matters_in_a_crowd_shows_in_picture_and_text() {
    let names = [names("Ann", "Bob"), names("Cy", "Di")].concat();
    for format in [(Format::Teams, 4), (Format::Champion, 4)] {
        let mut base = rivals(format, 1).swap_remove(0);
        (base.mover, base.mages[0].target) = (LEFT, Seat(2));
        let changes: [&dyn Fn(&mut View); 9] = [
            &|_| {},
            &|view| view.mover = Seat(3),
            &|view| view.mages[0].target = Seat(3),
            &|view| view.mages[3].health = 0,
            &|view| view.mages[3].resigned = true,
            &|view| view.mages[3].energy[1] = 13,
            &|view| view.mages[3].charms = vec![charm(Skill::Doom)],
            &|view| view.mages[3].charms = vec![charm(Skill::Doom); 7],
            &|view| view.ending = Some(Ending::Defeated { winner: Seat(3) }),
        ];
        let (mut pictures, mut texts) = (HashSet::new(), HashSet::new());
        for (nth, change) in changes.iter().enumerate() {
            let mut view = base.clone();
            change(&mut view);
            let canvas = scene::paint(&view, &names, Lang::Ru);
            assert!(canvas.cut.is_empty() && pictures.insert(canvas.png()), "change {nth}");
            let text = (alt_text(&view, &names, Lang::Ru), mage_lines(&view, &names, Lang::Ru));
            assert!(texts.insert(text), "change {nth}");
        }
    }
}

#[test]
fn each_changed_rule_shows_in_picture_and_text_and_all_fit_at_once() {
    let changes: [&dyn Fn(&mut View); 8] = [
        &|view| (view.gravity, view.gravity_turns) = (Gravity::Up, 2),
        &|view| (view.gravity, view.gravity_turns) = (Gravity::Left, 2),
        &|view| (view.gravity, view.gravity_turns) = (Gravity::Right, 2),
        &|view| view.diagonal_swaps = true,
        &|view| view.free_swap = true,
        &|view| view.extra_turn = true,
        &|view| view.mages[view.mover.index()].charms.push(charm(Skill::Blight)),
        &|view| view.mages[view.mover.index()].charms.push(charm(Skill::Consecration)),
    ];
    for &lang in Lang::BUILT_IN {
        let mut all = opening();
        assert_eq!(board_rules(&all, lang), None);
        let mut pictures = HashSet::from([draw(&all, &[], lang)]);
        let mut texts = HashSet::new();
        for change in changes {
            let mut view = opening();
            change(&mut view);
            change(&mut all);
            let rules = board_rules(&view, lang).unwrap();
            assert!(alt_text(&view, &[], lang).contains(&rules));
            assert!(pictures.insert(draw(&view, &[], lang)) && texts.insert(rules));
            assert_eq!(scene::paint(&all, &[], lang).cut, [""; 0]);
        }
    }
}

#[test]
fn a_crowds_story_says_who_was_hit() {
    let mut view = rivals((Format::Teams, 4), 1).swap_remove(0);
    view.events = vec![
        Event::Targeted { seat: LEFT, target: Seat(3) },
        swapped(LEFT, "C3", "B4"),
        Event::Hit { target: Seat(3), damage: 9, raged: false, blocked: false },
        Event::Harmed { target: LEFT, damage: 2, skill: Skill::Thorns },
        Event::Fell { seat: Seat(3) },
    ];
    assert_eq!(
        story(&view, &[names("Ann", "Bob"), names("Cy", "Di")].concat(), Lang::En),
        ["Ann aims at Di", "Ann C3↙: 9 damage to Di, Ann −2 health (Thorns)", "Di falls"]
    );
}

#[test]
fn only_a_picture_for_one_viewer_marks_their_mage_and_their_move() {
    let openings = FORMATS.map(|format| (rivals(format, 1).swap_remove(0), format.1));
    for (lang, you, your_move) in [(Lang::En, "YOU", "Your move"), (Lang::Ru, "ВЫ", "Ваш ход")]
    {
        for (view, mages) in &openings {
            for viewer in (0..*mages).map(|seat| Some(Seat(seat))).chain([None]) {
                let canvas = scene::paint_for(viewer, view, &[], lang);
                let times = |word| canvas.written.iter().filter(|text| *text == word).count();
                assert_eq!(times(you), usize::from(viewer.is_some()));
                assert_eq!(times(your_move), usize::from(viewer == Some(view.mover)));
                assert_eq!(canvas.cut, [""; 0]);
            }
        }
    }
}

#[test]
fn a_mage_who_resigned_or_was_disqualified_is_not_named_among_the_winners() {
    let names = [names("Ann", "Bob"), names("Cy", "Di")].concat();
    let mut won = rivals((Format::Teams, 4), 1).swap_remove(0);
    won.ending = Some(Ending::Defeated { winner: LEFT });
    assert!(alt_text(&won, &names, Lang::En).contains("Ann, Bob win"));
    let (mut resigned, mut disqualified) = (won.clone(), won.clone());
    (resigned.mages[1].resigned, disqualified.mages[1].disqualified) = (true, true);
    for view in [resigned, disqualified] {
        assert!(alt_text(&view, &names, Lang::En).contains("Ann wins"));
        assert_ne!(draw(&view, &names, Lang::En), draw(&won, &names, Lang::En));
    }
}
