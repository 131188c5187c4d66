//! The words of content, and the limits that the words of every view keep.

mod play;

use std::collections::BTreeSet;

use turnstone_games::raid::{Boosts, Item, Offer, Stat, Verdict};

use super::*;
use crate::Lang;
use crate::raid::words::terms::{drop_text, pack_letter, title_in, variation_text, words_for};
use crate::raid::words::{ability_text, boosts_text};
use crate::raid::{
    Thing, achievement_text, alt_text, choice_label, creature_abilities, creature_lore,
    facility_text, item_text, question, status_line, story, text_form, title, twist_text,
};
use crate::words::length;

fn assert_within(lines: &[String], longest: usize) {
    assert!(length(&lines.join("\n")) <= longest, "{lines:#?}");
    let is_whole = |line: &String| !line.is_empty() && !line.contains(['\n', '{', '$']);
    assert!(lines.iter().all(is_whole), "{lines:#?}");
}

fn assert_short_and_distinct(texts: impl IntoIterator<Item = String>, longest: usize) {
    let texts = Vec::from_iter(texts);
    texts.chunks(1).for_each(|text| assert_within(text, longest));
    assert_eq!(BTreeSet::from_iter(&texts).len(), texts.len(), "{texts:#?}");
}

fn labels(view: &View, names: &[Name], lang: Lang) -> Vec<String> {
    let choices = view.own.iter().flat_map(|own| &own.choices);
    choices.map(|choice| choice_label(choice, view, names, lang)).collect()
}

#[test]
fn all_built_in_content_has_a_title_of_its_own() {
    let (config, base) = (Config::default(), Progression::default());
    let locations = || config.locations.iter();
    let specials = config.creatures.values().flat_map(|it| &it.specials);
    let places = locations().flat_map(|it| &it.sectors).flat_map(|it| [it.id, it.area]);
    let switches = VIEWS.iter().flat_map(|view| &view.ground.sectors).filter_map(|it| it.switch);
    let switches = BTreeSet::from_iter(switches.map(|it| it.name));
    assert_eq!(switches.len(), 9);
    let content: [(Thing, Vec<Id>, usize); 16] = [
        (Thing::Creature, config.creatures.keys().copied().collect(), 11),
        (Thing::Sector, places.collect(), 11),
        (Thing::Weapon, config.weapons.keys().copied().collect(), 16),
        (Thing::Upgrade, config.upgrade_ids().collect(), 16),
        (Thing::Family, config.families.keys().copied().collect(), 8),
        (Thing::Role, config.roles.keys().copied().collect(), 11),
        (Thing::Ability, config.abilities.keys().copied().collect(), 12),
        (Thing::Twist, config.twists.keys().copied().collect(), 16),
        (Thing::Switch, switches.into_iter().collect(), 16),
        (Thing::Item, Item::ALL.map(|it| id(it.name())).into(), 12),
        (Thing::Special, specials.map(|it| it.name).collect(), 16),
        (Thing::Artifact, config.artifacts.keys().copied().collect(), 20),
        (Thing::Facility, base.upgrades.keys().copied().collect(), 16),
        (Thing::Achievement, base.achievements.keys().copied().collect(), 20),
        (Thing::Drop, locations().map(|it| it.drop).collect(), 20),
        (Thing::Variation, locations().flat_map(|it| &it.variations).map(|it| it.id).collect(), 16),
    ];
    for (thing, ids, longest) in content {
        for &lang in Lang::BUILT_IN {
            for &id in &ids {
                assert!(words_for(thing.prefix(), id, lang).is_some(), "{thing:?} {id}");
                assert_within(&[title(thing, id, lang)], longest);
            }
            // Every station of the Metro has the same four sectors.
            if thing != Thing::Sector {
                assert_short_and_distinct(ids.iter().map(|&id| title(thing, id, lang)), longest);
            }
        }
    }
}

#[test]
fn all_built_in_content_has_a_text_of_its_own() {
    let (config, base) = (Config::default(), Progression::default());
    // With a stranger among them, a text that fell back to the general one is a repeat.
    let check = |ids: Vec<Id>, longest, text: fn(Id, Lang) -> String| {
        for &lang in Lang::BUILT_IN {
            let ids = ids.iter().copied().chain([id("stranger")]);
            assert_short_and_distinct(ids.map(|id| text(id, lang)), longest);
        }
    };
    check(config.creatures.keys().copied().collect(), 130, creature_abilities);
    check(config.creatures.keys().copied().collect(), 230, creature_lore);
    check(config.locations.iter().map(|it| it.drop).collect(), 80, drop_text);
    let variations = config.locations.iter().flat_map(|it| &it.variations);
    check(variations.map(|it| it.id).collect(), 80, variation_text);
    for &lang in Lang::BUILT_IN {
        let plain = config.upgrades.values().chain(config.artifacts.values()).map(|it| &it.boosts);
        let in_families = config.families.values().flat_map(|it| it.upgrades.values());
        let boosts = plain.chain(in_families.map(|it| &it.boosts));
        let texts = Vec::from_iter(boosts.map(|it| boosts_text(it, lang)));
        texts.chunks(1).for_each(|text| assert_within(text, 90));
        assert_short_and_distinct(config.abilities.values().map(|&it| ability_text(it, lang)), 90);
        assert_short_and_distinct(config.twists.values().map(|it| twist_text(it, lang)), 120);
        assert_short_and_distinct(Item::ALL.map(|item| item_text(item, lang)), 90);
        let facilities = base.upgrades.keys().filter(|&&it| it != id("tycoon"));
        assert_short_and_distinct(facilities.map(|&id| facility_text(id, &base, lang)), 60);
        let achievements = base.achievements.keys();
        assert_short_and_distinct(
            achievements.map(|&id| achievement_text(&config.locations, id, &base, lang)),
            60,
        );
    }
    assert_eq!(facility_text(id("tycoon"), &base, Lang::En), "+10% money");
}

#[test]
fn added_content_reads_as_its_id_unless_its_file_has_words() {
    assert_eq!(title(Thing::Sector, id("old_pump"), Lang::Ru), "Old pump");
    assert_eq!(title(Thing::Sector, id("__"), Lang::En), "__");
    assert_eq!(title(Thing::Location, id("mall"), Lang::Ru), "ТЦ");
    let mut config = Config::default();
    config.locations[0].title.set("ru", "Старый\nморг");
    assert_eq!(title_in(&config, Thing::Location, id("hospital"), Lang::Ru), "Старый морг");
}

#[test]
fn gear_is_described_with_the_numbers_of_the_config() {
    let mut view = calm();
    let pistol = Arc::make_mut(&mut view.config).weapons.get_mut(&id("pistol")).unwrap();
    (pistol.damage, pistol.targets, pistol.ammo, pistol.reload) = (77, 21, Some(3), 5);
    Arc::make_mut(&mut view.config).party[0].boosts.0.clear();
    let ann = &mut view.players[0];
    (ann.offers, ann.unarmed) = (vec![Offer::Weapons(vec![id("pistol")])], true);
    ann.boosts.0.clear();
    assert_eq!(
        question(&view, &[], Lang::En)[1],
        "• Pistol: 77 damage to 21 zombies, range 1, 5-round reload after 3 attacks"
    );
    assert_eq!(
        question(&view, &[], Lang::Ru)[1],
        "• Пистолет: урон 77 по 21 цели, дальность 1, 5 раундов перезарядки после 3 атак"
    );
    for (n, targets) in [(1, "цель"), (2, "цели"), (5, "целей"), (11, "целей"), (22, "цели")]
    {
        let boosts = Boosts([(Stat::Targets, n)].into());
        assert_eq!(boosts_text(&boosts, Lang::Ru), format!("+{n} {targets} за атаку"));
    }
}

#[test]
fn an_upgrade_tells_its_place_in_its_family_and_the_bonus_that_it_brings() {
    let mut view = View { wave: 0, ..calm() };
    let ann = &mut view.players[0];
    ann.upgrades = [(id("tracers"), 1), (id("scope"), 1)].into();
    ann.offers = vec![Offer::Upgrades(vec![id("quick_hands"), id("muscle")])];
    let bonus = &view.config.families[&id("lead")].bonuses[0].boosts;
    let bonus = boosts_text(bonus, Lang::En);
    assert_eq!(
        question(&view, &[], Lang::En)[1..],
        [
            format!("• Quick hands (Lead 3): an attack that kills uses no ammo. ★ {bonus}"),
            "• Muscle: +20% damage".into()
        ]
    );
}

#[test]
fn the_words_of_real_raids_keep_their_limits() {
    let casts = [short_names(), long_names(), awkward_names()];
    for (view, names) in VIEWS.iter().flat_map(|view| casts.iter().map(move |it| (view, it))) {
        for &lang in Lang::BUILT_IN {
            let (story, question) = (story(view, names, lang), question(view, names, lang));
            if view.verdict.is_some() {
                assert_eq!((story.len(), question.len()), (2 + view.players.len(), 0));
            } else {
                assert!(story.len() <= 6 && !question.is_empty(), "{story:#?} {question:#?}");
                assert_within(&story, 370);
            }
            let you = view.own.as_ref().map(|own| &view.players[own.seat.index()]);
            let offer = you.filter(|you| you.asked).and_then(|you| you.offers.first());
            match offer {
                Some(offer) => {
                    let lines =
                        question.iter().filter(|it| it.starts_with('•') && !it.ends_with('…'));
                    assert_eq!(lines.count(), offer.choices().len(), "{question:#?}");
                }
                None if view.phase == Phase::Tasks && you.is_some_and(|you| you.asked) => {
                    assert!(question.concat().contains('🪤'), "{question:#?}");
                }
                None => assert!(view.forecast.is_some() || question.len() <= 3, "{question:#?}"),
            }
            assert_within(&question, if view.intro { 750 } else { 520 });
            assert_within(&[story, question].concat(), 900);
            assert_within(&text_form(view, names, lang), 900);
            assert_within(&[alt_text(view, names, lang)], 700);
            assert_within(&[status_line(view, lang)], 80);
            assert_short_and_distinct(labels(view, names, lang), 2 + 22);
        }
    }
    for verdict in [Verdict::Cleared, Verdict::Defeated] {
        assert!(VIEWS.iter().any(|view| view.verdict == Some(verdict)));
    }
}

#[test]
fn limits_never_cost_a_pack_or_a_word_of_a_label() {
    for (view, &lang) in
        VIEWS.iter().flat_map(|view| Lang::BUILT_IN.iter().map(move |it| (view, it)))
    {
        let form = text_form(view, &long_names(), lang).join("\n");
        for pack in view.packs.iter().filter(|_| view.verdict.is_none()) {
            let kind = title(Thing::Creature, pack.kind, lang);
            assert!(form.contains(&format!("{} {kind}", pack_letter(view, pack.id))), "{form}");
        }
        let labels = labels(view, &short_names(), lang);
        assert!(labels.iter().all(|label| !label.contains(['…', '#'])), "{labels:#?}");
    }
}

#[test]
fn the_longest_offer_keeps_a_line_for_each_weapon() {
    let mut view = calm();
    let weapons = ["flamethrower", "launcher", "machine_gun", "crossbow", "chainsaw"];
    view.players[0].offers = vec![Offer::Weapons(weapons.map(id).into())];
    view.players[0].weapon = id("flamethrower");
    view.players[0].boosts.0.extend([(Stat::Pierce, 1), (Stat::Damage, 99_999), (Stat::Ammo, 999)]);
    for &lang in Lang::BUILT_IN {
        let lines = question(&view, &short_names(), lang);
        assert_eq!(lines.len(), 6);
        assert_within(&lines, 520);
    }
}

#[test]
fn sectors_with_long_like_names_get_distinct_labels() {
    let mut view = calm();
    let sectors = ["boiler_room_no_1", "boiler_room_no_2"];
    view.own.as_mut().unwrap().choices =
        sectors.map(|it| Action::Order(Order::Loot(id(it)))).into();
    assert_eq!(
        labels(&view, &short_names(), Lang::En),
        ["📦 Loot: Boiler…#1", "📦 Loot: Boiler…#2"]
    );
}

#[test]
fn a_pack_keeps_its_letter_and_shares_it_with_none() {
    let letters = |ids: &[u32]| {
        let mut view = calm();
        view.packs = vec![view.packs[0].clone(); ids.len()];
        view.packs.iter_mut().zip(ids).for_each(|(pack, &id)| pack.id = PackId(id));
        String::from_iter(ids.iter().map(|&id| pack_letter(&view, PackId(id))))
    };
    assert_eq!(letters(&[0, 1, 2]), "ABC");
    assert_eq!(letters(&[2, 24]), "CA");
    assert_eq!(letters(&[0, 23, 24, 25, 48]), "AZYBX");
}
