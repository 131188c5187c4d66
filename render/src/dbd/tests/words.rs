use turnstone_games::dbd::{
    Action, Choice, Config, Gear, Job, Order, SURVIVORS, Signal, Toggle, Wager,
};

use super::*;
use crate::Lang;
use crate::dbd::words::terms::{PLACES, place_name, place_phrase};
use crate::dbd::{
    alt_text, chase_table, choice_label, item_name, item_text, perk_name, perk_text, question,
    signal_label, story, text_form, toggle_label,
};
use crate::testing::assert_short_and_distinct;
use crate::words::length;

fn assert_within(lines: &[String], longest: usize) {
    assert!(length(&lines.join("\n")) <= longest, "{lines:#?}");
    assert!(lines.iter().all(|line| !line.is_empty() && !line.contains('\n')), "{lines:#?}");
}

fn labels(view: &View, names: &[Name], lang: Lang) -> Vec<String> {
    let choices = view.you.iter().flat_map(|you| you.choices.iter().chain(&you.elsewhere));
    choices.map(|choice| choice_label(choice, view, names, lang)).collect()
}

fn offering(mut view: View, orders: impl IntoIterator<Item = Order>) -> View {
    let choice =
        |order| Choice { action: Action::Order(order), zone: None, metres: 112, seconds: 0 };
    you(&mut view).choices = orders.into_iter().map(choice).collect();
    you(&mut view).elsewhere.clear();
    view
}

#[test]
fn the_words_of_real_trials_keep_their_limits() {
    let casts = [short_names(), long_names(), awkward_names()];
    for (view, names) in VIEWS.iter().zip(casts.iter().cycle().flat_map(|cast| [cast; 7])) {
        for &lang in Lang::BUILT_IN {
            let story = story(view, names, lang);
            assert!((1..=3).contains(&story.len()), "{story:#?}");
            assert_within(&story, 400);
            let question = question(view, names, lang);
            assert_eq!(question.is_empty(), view.you.is_none());
            assert_within(&question, 300);
            assert_within(&text_form(view, names, lang), 900);
            assert_within(&[alt_text(view, names, lang)], 700);
            assert_short_and_distinct(labels(view, names, lang), 28);
        }
    }
}

#[test]
fn limits_never_cost_an_answer_or_a_result_row() {
    for (view, &lang) in
        VIEWS.iter().flat_map(|view| Lang::BUILT_IN.iter().map(move |it| (view, it)))
    {
        if view.result.is_some() {
            assert_eq!(text_form(view, &long_names(), lang).len(), 5);
        }
        let me = view.you.as_ref().filter(|you| you.asked).and_then(You::survivor);
        if me.is_some_and(|me| me.skill_check.is_some() || me.plight.is_some()) {
            assert_eq!(question(view, &long_names(), lang).len(), 3);
        }
    }
}

#[test]
fn no_name_is_said_before_the_killer_enters() {
    let openings: Vec<_> = VIEWS.iter().filter(|view| view.killer_enters_in.is_some()).collect();
    assert!(!openings.is_empty());
    for view in openings {
        let [one, other] = [short_names(), long_names()].map(|names| {
            let lines = [story, question, text_form, labels].map(|say| say(view, &names, Lang::En));
            (lines, alt_text(view, &names, Lang::En))
        });
        assert_eq!(one, other);
    }
}

#[test]
fn every_event_has_its_own_sentence_for_each_side() {
    for seat in [KILLER, ANN, BOB] {
        for &lang in Lang::BUILT_IN {
            let told = |event| story(&after(seat, [event]), &short_names(), lang).join(" ");
            assert_short_and_distinct(every_event().into_iter().map(told), 90);
            assert_within(&story(&after(seat, every_event()), &long_names(), lang), 400);
        }
    }
}

#[test]
fn a_crowded_story_keeps_the_greatest_news() {
    let noise = SOUNDS.map(|kind| Event::Heard(kind, ZoneId(0)));
    let view = after(ANN, [Event::CollapseBegan].into_iter().chain(noise));
    assert!(story(&view, &short_names(), Lang::En)[0].starts_with("The ground splits"));
}

#[test]
fn the_first_private_story_is_the_role() {
    let first = |seat| VIEWS.iter().find(|view| view.seat == Some(seat)).unwrap();
    assert_eq!(story(first(KILLER), &[], Lang::En)[0], "You are the killer: Stalker");
    let lines = story(first(ANN), &[], Lang::Ru);
    assert_eq!(lines[..2], ["Вы — выживший", "Почините 5 генераторов, откройте ворота и бегите."]);
}

#[test]
fn a_skill_check_gives_its_odds_and_stakes_in_words_and_on_its_button() {
    let mut view = calm(ANN);
    survivor(&mut view).skill_check = Some(CHECK);
    let terms = "Commit: 55% to gain 5%. A miss loses 10%, with a blast.";
    assert_eq!(question(&view, &[], Lang::En)[1], terms);
    let alt = alt_text(&view, &[], Lang::En);
    assert!(alt.contains(terms) && alt.contains("−15 injury, −20 heartbeat, +9 bonus"), "{alt}");
    let commit = Choice { action: Action::Wager(Wager::Commit), zone: None, metres: 0, seconds: 0 };
    assert_eq!(choice_label(&commit, &view, &[], Lang::En), "🎲 Commit · 55%");
}

#[test]
fn what_could_not_be_afforded_is_named_in_the_first_round() {
    for (round, is_named) in [(1, true), (2, false)] {
        let mut view = View { round, ..calm(ANN) };
        you(&mut view).unaffordable = Some(Gear::Item(Item::Toolbox));
        assert_eq!(question(&view, &[], Lang::En).concat().contains("Toolbox"), is_named);
    }
}

#[test]
fn namesakes_get_labels_of_their_own() {
    let view = offering(calm(KILLER), SURVIVORS.map(Order::PickUp));
    for cast in [long_names(), names(["", "Ann", "Ann", "Ann #1", "Ann #2"])] {
        for &lang in Lang::BUILT_IN {
            assert_short_and_distinct(labels(&view, &cast, lang), 28);
        }
    }
}

#[test]
fn unknown_places_get_readable_names_and_labels_of_their_own() {
    assert_eq!(place_name("old_pump", Lang::Ru), "Old pump");
    assert_eq!(place_phrase("old_pump", Lang::En), "at Old pump");
    let keys = ["the_very_long_north_road", "the_very_long_north_gate", "mill", "mill_", "_", "__"];
    let mut view = offering(calm(KILLER), (0..6).map(ZoneId).map(Order::CloseHatch));
    for (zone, key) in (0..).zip(keys) {
        rename(&mut view, ZoneId(zone), key);
    }
    for &lang in Lang::BUILT_IN {
        assert_short_and_distinct(labels(&view, &[], lang), 28);
    }
}

#[test]
fn every_place_of_the_built_in_maps_has_its_own_name() {
    for zone in Config::default().maps.iter().flat_map(|map| &map.zones) {
        assert!(PLACES.contains(&zone.key.as_str()), "{}", zone.key);
    }
    for &lang in Lang::BUILT_IN {
        assert_short_and_distinct(PLACES.map(|key| place_name(key, lang)), 10);
        assert_short_and_distinct(PLACES.map(|key| place_phrase(key, lang)), 20);
    }
}

#[test]
fn signals_and_toggles_fit_their_buttons() {
    let toggles = [Toggle::Careful, Toggle::LeavePallets, Toggle::LeaveDowned];
    for &lang in Lang::BUILT_IN {
        assert_short_and_distinct(Signal::ALL.map(|signal| signal_label(signal, lang)), 16);
        let states = toggles.map(|toggle| [true, false].map(|on| toggle_label(toggle, on, lang)));
        assert_short_and_distinct(states.as_flattened(), 20);
    }
}

#[test]
fn perks_and_items_are_told_briefly_with_their_numbers() {
    let config = Config::default();
    let perks = [&Perk::SURVIVOR[..], &Perk::KILLER].concat();
    for &lang in Lang::BUILT_IN {
        let names = perks.iter().map(|&perk| perk_name(perk, lang));
        let names = names.chain(Item::ALL.map(|item| item_name(item, lang)));
        assert_short_and_distinct(names, 28);
        let texts = perks.iter().map(|&perk| perk_text(perk, &config, lang));
        let texts = texts.chain(Item::ALL.map(|item| item_text(item, &config, lang)));
        assert_short_and_distinct(texts, 109);
    }
    assert!(perk_text(Perk::DeadHard, &config, Lang::Ru).contains("0,5 с"));
    assert_eq!(
        item_text(Item::Flashlight, &config, Lang::En),
        "Blinds the killer for 2 s in a chase. 8 uses."
    );
}

#[test]
fn the_chase_table_lines_up_on_a_phone() {
    for &lang in Lang::BUILT_IN {
        let widths: Vec<_> = chase_table(&Config::default(), lang).lines().map(length).collect();
        assert_eq!(widths, [29; 5]);
    }
}

#[test]
fn carrying_on_is_offered_only_with_a_marked_button_for_it() {
    let mut view = offering(calm(KILLER), [Order::Patrol, Order::PickUp(ANN)]);
    for (order, is_offered) in [(Order::PickUp(ANN), true), (Order::PickUp(BOB), false)] {
        you(&mut view).job = Some(Job { order, zone: ZoneId(0), progress: None });
        let labels = labels(&view, &long_names(), Lang::En);
        assert_short_and_distinct(&labels, 28);
        assert_eq!(labels[1].starts_with('▶'), is_offered);
        assert_eq!(question(&view, &[], Lang::En)[1].starts_with("Carry on"), is_offered);
    }
}

#[test]
fn the_text_form_repeats_neither_the_round_nor_the_chase() {
    for view in VIEWS.iter() {
        let form = text_form(view, &short_names(), Lang::En).concat();
        assert!(!form.contains("Round") && !form.contains("Chase!"), "{form}");
    }
}
