use serde_json::json;
use turnstone_games::configure;
use turnstone_games::dungeon::{
    Action, Artifact, Cause, Class, Condition, Danger, Dir, Effect, Event, FoeId, Key, Offer,
    Refusal, Stat, Verdict, Who,
};

use super::*;
use crate::Lang::{self, En, Ru};
use crate::dungeon::words::CATALOG;
use crate::dungeon::words::gear::{artifact_name, artifact_text};
use crate::dungeon::words::labels::ability_label;
use crate::dungeon::words::terms::foe_letter;
use crate::dungeon::*;
use crate::testing::assert_short_and_distinct;
use crate::words::length;

fn assert_within(lines: &[String], most: usize, longest: usize) {
    assert!(lines.len() <= most && length(&lines.join("\n")) <= longest, "{lines:#?}");
    assert!(lines.iter().all(|line| !line.is_empty() && !line.contains('\n')), "{lines:#?}");
}

#[test]
fn all_built_in_content_has_words_of_its_own() {
    let content = Config::default().content;
    let kinds = || content.creatures.keys().copied();
    let powers = content.creatures.values().flat_map(|it| &it.powers).map(|power| power.id);
    let aspects = || content.aspects.keys().copied().collect();
    let events = || content.events.keys().copied().collect();
    let choices = content.events.values().flat_map(|it| &it.choices).map(|choice| choice.id);
    let ids: [(_, Vec<_>); 16] = [
        ("talent", content.talents.keys().copied().collect()),
        ("region", content.regions.keys().copied().collect()),
        ("hazard", content.regions.values().flat_map(|it| it.hazard).map(|it| it.id).collect()),
        ("event", events()),
        ("scene", events()),
        ("choice", choices.collect()),
        ("feat", content.feats.keys().copied().collect()),
        ("difficulty", content.difficulties.iter().map(|it| it.id).collect()),
        ("creature", kinds().collect()),
        ("abilities", kinds().collect()),
        ("lore", kinds().collect()),
        ("power", powers.collect()),
        ("item", content.items.keys().copied().collect()),
        ("artifact", content.artifacts.keys().copied().collect()),
        ("boon", aspects()),
        ("curse", aspects()),
    ];
    for &lang in Lang::BUILT_IN {
        for (prefix, id) in ids.iter().flat_map(|(it, ids)| ids.iter().map(move |id| (it, id))) {
            assert!(CATALOG.has(&format!("{prefix}-{id}")), "{prefix}-{id}");
        }
        assert_short_and_distinct(kinds().map(|it| creature_name(it, lang)), 14);
        assert_short_and_distinct(kinds().map(|it| creature_abilities(it, lang)), 130);
        assert_short_and_distinct(kinds().map(|it| creature_lore(it, lang)), 230);
        assert_short_and_distinct(content.items.keys().map(|&it| item_name(it, lang)), 14);
        let items = content.items.keys().map(|&it| item_text(it, &content, lang));
        assert_short_and_distinct(items, 185);
        let relics = content.artifacts.keys().flat_map(|&it| content.relic(Artifact::Named(it)));
        assert_short_and_distinct(relics.map(|relic| artifact_text(&relic, lang)), 170);
        assert_short_and_distinct(Kit::ALL.map(|kit| kit_text(kit, lang)), 90);
        let kits = Kit::ALL.map(|kit| kit_lines(kit, &content, lang));
        assert_eq!(kits.each_ref().map(Vec::len), [5; 3]);
        assert_short_and_distinct(kits.concat(), 200);
    }
}

#[test]
fn content_with_no_words_reads_as_its_id() {
    assert_eq!(creature_name(id("cave_troll"), Ru), "Cave troll");
    assert_eq!(item_name(id("_"), En), "_");
    assert!(creature_abilities(id("cave_troll"), En).starts_with("Little is known"));
    let rolled = Artifact::Rolled { boon: id("luck"), curse: id("iron"), weight: 2 };
    assert_eq!(artifact_name(rolled, En), "Amulet of luck and rust");
}

#[test]
fn numbers_come_from_the_content() {
    let mut config = Config::default();
    for (key, value) in [
        ("content.items.broadsword.boosts.flat.physical_damage", "21"),
        ("content.passives.kill_heal", "12"),
        ("content.skills.evade.ranks.0.power", "45"),
    ] {
        configure(&mut config, key, value).unwrap();
    }
    let content = &config.content;
    assert_eq!(item_text(id("broadsword"), content, En), "+21 damage. Parts: Short sword ×2");
    let lines = kit_lines(Kit::Jor, content, En);
    assert_eq!(lines[0], "Passive: each kill restores 12% of your health.");
    assert!(lines[1].starts_with("Q Evade: dodge 45% of blows for 3 turns."), "{lines:?}");
    let heart = content.relic(Artifact::Named(id("troll_heart"))).unwrap();
    assert_eq!(
        artifact_text(&heart, En),
        "Boon: +1000 health. Curse: −5 health each turn of a fight."
    );
}

#[test]
fn what_skills_spell_out_is_what_the_content_has() {
    let skills = &serde_json::to_value(&*Config::default().content).unwrap()["skills"];
    assert_eq!([&skills["stagger"]["every"], &skills["rhythm"]["every"]], [3, 5]);
    assert_eq!(skills["rage"]["doubled"], json!(["physical_damage", "crit_chance"]));
    assert_eq!(skills["rage"]["halved"], json!(["physical_armour", "magic_armour"]));
}

#[test]
fn a_skill_says_what_its_next_rank_changes() {
    let view = SOLO[0].iter().find(|view| view.hero().level == 3).unwrap().clone();
    let [evade, .., rush] = view.hero().abilities.each_ref().map(|it| ability_line(it, &view, En));
    assert!(evade.starts_with("Q Evade 1/5: dodge 50%") && evade.contains("Next rank: 3→4 turns."));
    assert!(rush.starts_with("R Rush 0/3") && rush.ends_with("Needs level 6."), "{rush}");
}

#[test]
fn the_words_of_real_runs_keep_their_limits() {
    let names = long_names();
    for view in SOLO.iter().flatten().chain(PARTY.iter()) {
        for &lang in Lang::BUILT_IN {
            let (story, question) = (story(view, &names, lang), question(view, &names, lang));
            assert_within(&story, if view.verdict.is_some() { 7 } else { 5 }, 699);
            assert_within(&question, 3, 370);
            assert_within(&[story, question].concat(), 8, 699);
            assert_within(&[alt_text(view, &names, lang)], 1, 700);
            assert_within(&text_form(view, &names, lang), 30, 900);
            let choices = view.own.iter().flat_map(|own| &own.choices);
            assert_short_and_distinct(choices.map(|it| action_label(it, view, lang)), 36);
            let abilities = &view.hero().abilities;
            assert_short_and_distinct(abilities.iter().map(|it| ability_label(it, view, lang)), 16);
            assert_short_and_distinct(abilities.iter().map(|it| ability_line(it, view, lang)), 280);
            assert_within(&hero_lines(view, lang), 15, 1200);
        }
        let map = text_map(view);
        assert!(map.is_ascii() && map.lines().all(|row| row.len() <= 21), "{map}");
        assert_eq!(map.matches('@').count(), 1, "{map}");
    }
}

#[test]
fn limits_never_cost_a_deadly_warning_an_offer_or_the_nearest_enemy() {
    for view in SOLO.iter().flatten().filter(|view| view.verdict.is_none()) {
        let (hero, asked) = (view.hero(), question(view, &[], Ru));
        let is_deadly = hero.forecast >= hero.stats[Stat::Health].current;
        assert_eq!(asked.first().is_some_and(|line| line.starts_with("☠️")), is_deadly);
        if let Some(offer) =
            view.own.as_ref().unwrap().offer.as_ref().filter(|_| hero.forecast == 0)
        {
            let name = artifact_name(offer.relic.artifact, Ru);
            let is_told = text_form(view, &[], Ru).concat().contains(&name);
            assert!(is_told || view.decision != Decision::Artifact, "{name}");
        }
        let form = text_form(view, &[], Ru);
        for foe in view.foes.iter().take(4).filter(|_| shows_floor(view)) {
            let start = format!("{} {}:", foe_letter(view, foe.id), creature_name(foe.kind, Ru));
            assert!(form.iter().any(|line| line.starts_with(&start)), "{form:#?}");
        }
    }
}

#[test]
fn a_run_opens_with_its_premise_and_closes_with_its_fate() {
    let mut view = start(&[Kit::Jor], 1).view(Viewer::Public);
    let opening = story(&view, &[], En);
    assert!(opening[0].contains("seized your ship") && opening.len() == 4, "{opening:?}");
    view.heroes[0].fallen = Some(Cause::Power { kind: id("butcher"), power: id("hook") });
    (view.verdict, view.depth, view.deepest) = (Some(Verdict::Died), 5, 6);
    view.heroes[0].kills = 22;
    let lines = story(&view, &short_names(), En);
    assert_eq!(lines[0], "☠️ You are killed by Butcher's Hook.");
    assert!(lines[1].contains("depth 5") && lines[2].starts_with("Deepest floor: 6"), "{lines:?}");
    assert_eq!(story(&view, &[], Ru)[3], "Уровень 1, 22 убийства.");
    for &lang in Lang::BUILT_IN {
        let endings = [Verdict::Won, Verdict::Died, Verdict::GaveUp]
            .map(|it| story(&View { verdict: Some(it), ..view.clone() }, &[], lang).remove(0));
        assert_short_and_distinct(endings, 80);
    }
}

#[test]
fn every_event_has_its_own_sentence_and_a_crowd_keeps_the_gravest() {
    for &lang in Lang::BUILT_IN {
        let told = |event| story(&after(Viewer::Seat(ANN), [event]), &short_names(), lang).concat();
        assert_short_and_distinct(every_event().into_iter().map(told), 100);
        for viewer in [Viewer::Public, Viewer::Seat(ANN), Viewer::Seat(BOB)] {
            let lines = story(&after(viewer, every_event()), &long_names(), lang);
            assert_within(&lines, 5, 320);
            assert!(lines.last().unwrap().starts_with("☠️"), "{lines:#?}");
        }
    }
}

#[test]
fn damage_is_summed_and_told_to_whom_it_concerns() {
    let hurt = |seat, kind, amount| {
        let cause = Cause::Attack(Who::Foe(id(kind)));
        Event::Hurt { target: Who::Hero(seat), cause, amount, hits: 1, crits: 0 }
    };
    let events = [hurt(ANN, "stabber", 9), hurt(BOB, "basher", 5), hurt(ANN, "slinger", 12)];
    let told = |viewer| story(&after(viewer, events), &short_names(), En);
    assert_eq!(told(Viewer::Seat(ANN)), ["🩸 You lose 21 health to Slinger, Stabber."]);
    assert_eq!(told(Viewer::Public), ["🩸 Health lost: Ann −21, Bob −5."]);
}

#[test]
fn a_telegraph_shows_on_the_pad_the_map_and_in_the_question() {
    let mut view = start(&[Kit::Jor], 1).view(Viewer::Seat(ANN));
    let (here, health) = (view.hero().pos, view.hero().stats[Stat::Health].current);
    let (kind, power, tiles) = (id("basher"), id("smash"), vec![here, here.step(Dir::E)]);
    view.dangers.push(Danger { foe: FoeId(0), kind, power, tiles, damage: health });
    (view.heroes[0].forecast, view.heroes[0].avoidable) = (health, health);
    let pad = [Action::Wait, Action::Step(Dir::E), Action::Step(Dir::Ne)];
    assert_eq!(pad.map(|it| action_label(&it, &view, En)), ["⏳⚠️", "➡️⚠️", "↗️"]);
    assert!(text_map(&view).contains("@!"));
    assert!(question(&view, &[], En)[0].ends_with("Step off the marked tiles to live."));

    view.heroes[0].stats[Stat::MoveSpeed].bonus = 1;
    assert_eq!(action_label(&pad[1], &view, En), "➡️", "a fast hero runs past the mark");

    view.own = None;
    view.heroes[0].conditions.push(Condition { effect: Effect::Root, turns: 1, strength: 1 });
    assert!(!question(&view, &[], En)[0].contains("Step off"));
}

#[test]
fn an_exchange_names_what_it_would_destroy_as_its_buttons_do() {
    let mut view = start(&[Kit::Jor], 1).view(Viewer::Seat(ANN));
    let [crown, dice, relic] = ["glass_crown", "loaded_dice", "truth_shard"]
        .map(|it| view.content.relic(Artifact::Named(id(it))).unwrap());
    view.heroes[0].artifacts = vec![crown, dice];
    view.own.as_mut().unwrap().offer = Some(Offer { relic, full: true });
    (view.time, view.decision) = (1, Decision::Artifact);
    assert!(text_form(&view, &[], En).last().unwrap().contains("Your artifact 2: Loaded dice."));
    assert_eq!(action_label(&Action::Exchange(1), &view, En), "🔄 2. Loaded dice");
}

#[test]
fn a_key_names_its_skill_and_says_why_it_cannot_be_cast() {
    let mut view = start(&[Kit::Jor], 1).view(Viewer::Public);
    let mut evade = view.hero().abilities[0].clone();
    assert_eq!(ability_label(&evade, &view, En), "Q 🔒");
    evade.rank = 1;
    assert_eq!(ability_label(&evade, &view, En), "Q Evade");
    let (kind, power, tiles) = (id("basher"), id("smash"), vec![view.hero().pos]);
    let mut marked = view.clone();
    marked.dangers.push(Danger { foe: FoeId(0), kind, power, tiles, damage: 1 });
    assert_eq!(ability_label(&evade, &marked, En), "⚠️ Q Evade");
    let mut own = start(&[Kit::Jor], 1).view(Viewer::Seat(ANN)).own.unwrap();
    own.choices = vec![Action::Cast(Key::Q, None)];
    own.answers = own.choices.clone();
    marked.own = Some(own);
    assert_eq!(ability_label(&evade, &marked, En), "✋ Q Evade");
    view.heroes[0].stats[Stat::Mana].current = 0;
    assert_eq!(ability_label(&evade, &view, En), "💧 Q Evade");
    evade.ready_in = 12;
    assert_eq!(ability_label(&evade, &view, En), "⏳12 Q Evade");
    evade.recasts = 2;
    assert_eq!(ability_label(&evade, &view, En), "Q Evade ×2");
}

#[test]
fn a_minion_is_explained_until_one_of_its_kind_is_killed() {
    let mut explained = 0;
    for view in SOLO[0].iter().filter(|view| view.decision == Decision::Fight) {
        let told = question(view, &[], En).concat();
        for foe in view.foes.iter().filter(|foe| foe.class == Class::Minion) {
            let is_explained = told.contains(&creature_abilities(foe.kind, En));
            assert!(foe.unfamiliar || !is_explained, "{told}");
            explained += u32::from(is_explained);
        }
    }
    assert!(explained >= 3);
}

#[test]
fn enemies_in_sight_never_share_a_letter() {
    let mut view = SOLO[0].iter().find(|view| view.in_combat()).unwrap().clone();
    view.foes = vec![view.foes[0].clone(); 3];
    view.foes.iter_mut().zip([20, 1, 0]).for_each(|(foe, id)| foe.id = FoeId(id));
    assert_eq!([0, 1, 20].map(|id| foe_letter(&view, FoeId(id))), ['A', 'B', 'Z']);
}

#[test]
fn each_refusal_has_its_own_words_with_russian_plurals() {
    use Refusal::*;
    let plain = [Over, Fallen, NotLeader, EnemyInSight, Helpless, NotLearnt, NoTarget, ShopClosed];
    let rest = [
        NoSlot,
        NotNow,
        Silenced,
        NoArtifact,
        NoSupplies,
        Cooldown { turns: 3 },
        NoMana { mana: 9 },
        TooDear { price: 9 },
    ];
    for &lang in Lang::BUILT_IN {
        assert_short_and_distinct(plain.iter().chain(&rest).map(|it| refusal_text(it, lang)), 80);
    }
    for (turns, words) in [(1, "1 ход."), (3, "3 хода."), (11, "11 ходов."), (21, "21 ход.")]
    {
        assert!(refusal_text(&Cooldown { turns }, Ru).ends_with(words));
    }
}

#[test]
fn a_member_of_a_party_hears_why_they_are_not_asked() {
    let mut view = View { foes: Vec::new(), ..after(Viewer::Seat(BOB), []) };
    let last = |view: &View| question(view, &short_names(), En).pop().unwrap();
    assert_eq!(last(&view), "Ann leads the way.");
    view.heroes[1].order = Some(Action::Hold);
    assert!(last(&view).starts_with("Your order: 🛡️ Hold a gap."));
    view.heroes[1].fallen = Some(Cause::Effect(Effect::Burn));
    assert!(last(&view).starts_with("You have fallen."));
}

#[test]
fn a_hero_who_fell_is_told_how_after_the_story_has_moved_on() {
    let (mut view, cause) = (after(Viewer::Seat(BOB), []), Some(Cause::Effect(Effect::Burn)));
    let first = |view: &View| question(view, &short_names(), En).remove(0).to_lowercase();
    view.heroes[1].fallen = cause;
    assert!(first(&view).contains("you were killed by burn"), "{}", first(&view));
    (view.heroes[1].fallen, view.heroes[1].risen_from) = (None, cause);
    assert!(first(&view).contains("burn") && first(&view).contains("rose at the stairs"));
}
