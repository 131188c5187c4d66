use std::collections::HashSet;

use turnstone_games::configure;
use turnstone_games::dungeon::{
    Artifact, Cause, Cell, Class, Condition, Danger, Dir, Effect, Event, Find, Foe, FoeId, Hero,
    Intent, Loot, Map, Mark, Offer, Pos, Recap, Relic, Skill, Stand, Stat, StatLine, Tile, Verdict,
    Who,
};

use super::*;
use crate::Lang;
use crate::dungeon::picture::{paint, paint_help, paint_kits};
use crate::dungeon::{draw, help_picture, kits_picture};
use crate::testing::assert_made_for_a_phone;

const BYTE_BUDGET: usize = 150_000;
const HERE: Pos = Pos { x: 10, y: 7 };
const NEAR: Pos = Pos { x: 12, y: 7 };
const EFFECTS: [Effect; 18] = {
    use Effect::*;
    [
        Stun, Slow, Fear, Root, Shield, Bleed, Burn, Recoil, Evade, Stagger, Rush, Whirl, Rage,
        Fury, Rallied, Exposed, Weak, Silence,
    ]
};

type Variations = crate::testing::Variations<View>;

impl Variations {
    fn of(base: View) -> Self {
        Self::drawn(base, |view| draw(view, &short_names(), Lang::En))
    }

    #[track_caller]
    fn shows_of(&mut self, seat: usize, change: impl FnOnce(&mut Hero)) {
        self.shows(|view| change(&mut view.heroes[seat]));
    }
}

/// A party in the middle of a lit hall, with one enemy near.
fn hall(heroes: usize) -> View {
    let mut view = start(&vec![Kit::Jor; heroes], 1).view(Viewer::Seat(Seat(0)));
    (view.depth, view.recap) = (1, Recap::default());
    (view.region, view.decision) = (Some(id("burrows")), Decision::Fight);
    view.map = Map::from_fn(|_| Cell::Lit(Tile::Floor));
    for (behind, hero) in (0..).zip(&mut view.heroes) {
        (hero.pos, hero.asked) = (Pos { x: HERE.x - behind, ..HERE }, false);
        hero.abilities[0].rank = 1;
    }
    view.foes = vec![Foe {
        id: FoeId(0),
        kind: id("stabber"),
        class: Class::Minion,
        pos: NEAR,
        level: 1,
        stats: view.hero().stats,
        conditions: Vec::new(),
        intent: Intent::Approach,
        brewing: None,
        unfamiliar: false,
    }];
    view
}

fn relics(view: &View) -> Vec<Relic> {
    let content = &view.content;
    let named = content.artifacts.keys().map(|&id| Artifact::Named(id));
    let rolled =
        content.aspects.keys().map(|&it| Artifact::Rolled { boon: it, curse: it, weight: 3 });
    named.chain(rolled).map(|artifact| content.relic(artifact).unwrap()).collect()
}

fn offer(view: &mut View, relic: Relic, full: bool) {
    view.decision = Decision::Artifact;
    view.own.as_mut().unwrap().offer = Some(Offer { relic, full });
}

fn danger(power: Id, pos: Pos, damage: u32) -> Danger {
    Danger { foe: FoeId(0), kind: id("basher"), power, tiles: vec![pos], damage }
}

fn wound(foe: &Foe, damage: u32) -> Mark {
    let (who, pos, foe) = (Who::Foe(foe.kind), foe.pos, Some(foe.id));
    Mark { who, foe, pos, damage, healed: 0, critical: false, dodged: false, died: false }
}

#[track_caller]
fn assert_fits(view: &View, names: &[Name], lang: Lang) {
    let canvas = paint(view, names, lang);
    assert_eq!(canvas.cut, [""; 0]);
    assert!(canvas.png().len() <= BYTE_BUDGET);
}

#[test]
fn frames_of_real_runs_are_within_budget_and_cut_no_text() {
    let names = [long_names(), names(["山田太郎", "🔥", "", "\u{202e}Ann"])];
    for run in SOLO.iter().chain([&*PARTY]) {
        for (nth, view) in run.iter().rev().step_by(run.len().div_ceil(30)).enumerate() {
            assert_fits(view, &names[nth / 2 % 2], Lang::BUILT_IN[nth % 2]);
        }
    }
}

#[test]
fn the_orcs_show_from_the_first_screen_to_their_camp() {
    let mut view = start(&[Kit::Jor], 1).view(Viewer::Seat(ANN));
    let mut config = Config::default();
    configure(&mut config, "content.surface.crew.0", "orc_captain").unwrap();
    for (time, x) in [(0, 1), (1, 1), (1, 9)] {
        (view.time, view.heroes[0].pos.x, view.decision) = (time, x, Decision::Orcs);
        Lang::BUILT_IN.iter().for_each(|&lang| assert_fits(&view, &short_names(), lang));
        Variations::of(view.clone()).shows(|view| view.content = config.content.clone());
    }
}

#[test]
fn a_run_opens_with_its_goal_and_shows_the_board_from_the_first_deed() {
    let parties = Kit::ALL.map(|kit| vec![kit]).into_iter().chain([vec![Kit::Jor; 4]]);
    for party in parties {
        let view = start(&party, 1).view(Viewer::Seat(ANN));
        for (lang, goal) in [(Lang::En, "Take back the ship!"), (Lang::Ru, "Отбейте корабль!")]
        {
            assert_fits(&view, &long_names(), lang);
            let tells_goal = |view: &View| paint(view, &[], lang).written[0] == goal;
            assert!(tells_goal(&view) && !tells_goal(&View { time: 1, ..view.clone() }));
        }
    }
}

#[test]
fn a_crowded_fight_with_huge_numbers_fits() {
    for (heroes, huge) in [(1, 9_999), (4, 9_999), (1, 999_999_999), (4, u32::MAX)] {
        let mut view = hall(heroes);
        (view.depth, view.deepest, view.days) = (1_000, 1_000, 1_000);
        let kinds = view.content.creatures.keys().cycle();
        let crowd = (0..).zip(kinds).zip(Pos::all().step_by(5));
        let conditions = EFFECTS.map(|effect| Condition { effect, turns: 99, strength: huge });
        for hero in &mut view.heroes {
            for stat in Stat::ALL {
                hero.stats[stat] = StatLine { current: huge, base: huge, bonus: 0, per_level: 0 };
            }
            (hero.gold, hero.forecast, hero.kills) = (huge, huge, huge.into());
            (hero.level, hero.conditions) = (20, conditions.into());
        }
        let (stats, conditions) = (view.hero().stats, conditions.into());
        let model = Foe { level: 1_000, stats, conditions, ..view.foes[0].clone() };
        view.foes = crowd
            .map(|((nth, &kind), pos)| Foe { id: FoeId(nth), kind, pos, ..model.clone() })
            .collect();
        view.recap.marks = view.foes.iter().map(|foe| wound(foe, huge)).collect();
        for verdict in [None, Some(Verdict::Won), Some(Verdict::GaveUp)] {
            for &lang in Lang::BUILT_IN {
                assert_fits(&View { verdict, ..view.clone() }, &long_names(), lang);
            }
        }
    }
}

#[test]
fn every_offer_threat_and_death_holds_its_words() {
    let base = hall(1);
    let mut views = Vec::new();
    let mut add = |change: &dyn Fn(&mut View)| {
        let mut view = base.clone();
        change(&mut view);
        views.push(view);
    };
    for (nth, relic) in relics(&base).into_iter().enumerate() {
        add(&|view| {
            view.foes.clear();
            view.heroes[0].artifacts =
                relics(view).into_iter().cycle().skip(nth + 1).take(2).collect();
            offer(view, relic.clone(), true);
        });
    }
    for (&kind, creature) in &base.content.creatures {
        add(&|view| {
            (view.foes[0].kind, view.foes[0].class) = (kind, Class::Hero);
            view.recap.events.push(Event::Met { kind });
        });
        add(&|view| {
            view.foes.clear();
            view.recap.events.push(Event::Prevailed { kind, cause: Cause::Effect(Effect::Burn) });
        });
        for power in creature.powers.iter().map(|power| power.id) {
            add(&|view| view.foes[0].brewing = Some((power, 12)));
            add(&|view| view.recap.events.push(Event::Interrupted { kind, power }));
            add(&|view| view.dangers.push(danger(power, HERE, 9_999)));
            add(&|view| {
                view.verdict = Some(Verdict::Died);
                view.heroes[0].fallen = Some(Cause::Power { kind, power });
            });
        }
    }
    for view in &views {
        for &lang in Lang::BUILT_IN {
            assert_eq!(paint(view, &[], lang).cut, [""; 0]);
        }
    }
}

#[test]
fn the_help_and_the_kits_are_opaque_made_for_a_phone_and_cut_no_text() {
    let content = Config::default().content;
    for &lang in Lang::BUILT_IN {
        assert_eq!(paint_help(lang).cut, [""; 0]);
        assert_eq!(paint_kits(Kit::Jor, &content, lang).cut, [""; 0]);
        let kits = Kit::ALL.map(|kit| kits_picture(kit, &content, lang));
        assert_eq!(kits.iter().collect::<HashSet<_>>().len(), 3);
        for png in kits.into_iter().chain([help_picture(lang), draw(&hall(1), &[], lang)]) {
            assert_made_for_a_phone(png, BYTE_BUDGET);
        }
    }
}

#[test]
fn every_built_in_thing_has_art_of_its_own() {
    // A party's picture names no enemy, so only the art can differ.
    let mut base = hall(2);
    base.foes[0].kind = id("stranger");
    base.heroes[0].items = vec![id("stranger")];
    let content = base.content.clone();
    let mut frames = Variations::of(base);
    for &kind in content.creatures.keys() {
        frames.shows(|view| view.foes[0].kind = kind);
    }
    for &item in content.items.keys() {
        frames.shows_of(0, |hero| hero.items = vec![item]);
    }
    for &name in content.artifacts.keys().chain([&id("stranger")]) {
        let find = Find::Artifact(Artifact::Named(name));
        frames.shows(|view| view.loot.push(Loot { pos: HERE.step(Dir::N), find }));
    }
    for &event in content.events.keys().chain([&id("stranger")]) {
        frames.shows(|view| {
            view.loot.push(Loot { pos: HERE.step(Dir::N), find: Find::Event(event) })
        });
    }
    for &region in content.regions.keys() {
        frames.shows(|view| (view.region, view.hazards) = (Some(region), vec![HERE.step(Dir::N)]));
    }
    for effect in EFFECTS {
        frames.shows(|view| {
            view.foes[0].conditions.push(Condition { effect, turns: 1, strength: 1 })
        });
    }
    for skill in Skill::ALL.into_iter().filter(|&skill| skill != Skill::Evade) {
        frames.shows_of(0, |hero| hero.abilities[0].skill = skill);
    }
}

#[test]
fn all_that_is_on_the_floor_shows() {
    let mut frames = Variations::of(hall(2));
    let (beside, far) = (HERE.step(Dir::N), Pos { x: 20, y: 0 });
    for pos in [beside, far] {
        let lit = [Tile::Wall, Tile::StairsUp, Tile::StairsDown, Tile::Water].map(Cell::Lit);
        for cell in lit.into_iter().chain([Cell::Remembered(Tile::Floor), Cell::Unknown]) {
            let cell_at = |at| if at == pos { cell } else { Cell::Lit(Tile::Floor) };
            frames.shows(|view| view.map = Map::from_fn(cell_at));
        }
        frames.shows(|view| view.loot.push(Loot { pos, find: Find::Gold(5) }));
    }
    for pos in [beside, HERE] {
        frames.shows(|view| view.dangers.push(danger(id("smash"), pos, 9)));
    }
    let power = id("smash");
    let (attack, strike) = (Intent::Attack(Seat(0)), Intent::Strike(power));
    for intent in [Intent::Idle, Intent::Retreat, attack, strike, Intent::Support(power)] {
        frames.shows(|view| view.foes[0].intent = intent);
    }
    frames.shows(|view| view.foes[0].class = Class::Hero);
    for turns in [1, 2] {
        frames.shows(|view| view.foes[0].brewing = Some((power, turns)));
    }
    frames.shows(|view| view.unseen = 2);
    frames.shows(|view| view.own.as_mut().unwrap().stand = Some(Stand { pos: beside, fronts: 1 }));
    frames.shows(|view| view.foes[0].stats[Stat::Health].current /= 2);
    // The minimap does not tell kinds apart, so these differ by the pointer at the edge.
    for kind in ["stabber", "shaman"] {
        frames.shows(|view| (view.foes[0].pos, view.foes[0].kind) = (far, id(kind)));
    }
    let hit = wound(&frames.base.foes[0], 7);
    for mark in [
        hit,
        Mark { damage: 8, ..hit },
        Mark { critical: true, ..hit },
        Mark { healed: 3, ..hit },
        Mark { dodged: true, ..hit },
        Mark { died: true, pos: beside, ..hit },
    ] {
        frames.shows(|view| view.recap.marks.push(mark));
    }
}

#[test]
fn all_that_a_player_must_know_of_the_party_shows() {
    let mut frames = Variations::of(hall(2));
    let health = frames.base.hero().stats[Stat::Health].current;
    for (forecast, avoidable) in [(9, 0), (health, 0), (health, 1)] {
        frames.shows_of(0, |hero| (hero.forecast, hero.avoidable) = (forecast, avoidable));
    }
    frames.shows_of(0, |hero| hero.stats[Stat::Mana].current -= 1);
    frames.shows_of(0, |hero| hero.experience += 50);
    frames.shows_of(0, |hero| hero.level += 1);
    frames.shows_of(0, |hero| hero.gold += 1);
    frames.shows_of(0, |hero| hero.talents.push(id("barbs")));
    frames.shows(|view| view.days += 1);
    frames.shows(|view| view.supplies += 1);
    frames.shows_of(0, |hero| hero.abilities[0].rank += 1);
    frames.shows_of(0, |hero| hero.abilities[0].numbers.mana = u32::MAX);
    for turns in [1, 2] {
        frames.shows_of(0, |hero| hero.abilities[0].ready_in = turns);
        frames.shows_of(0, |hero| hero.abilities[0].recasts = turns);
        let condition = Condition { effect: Effect::Root, turns, strength: 1 };
        frames.shows_of(0, |hero| hero.conditions.push(condition));
    }
    let relic = relics(&frames.base).remove(0);
    frames.shows_of(0, |hero| hero.artifacts.push(relic));
    for seat in [0, 1] {
        frames.shows_of(seat, |hero| hero.stats[Stat::Health].current -= 1);
        frames.shows_of(seat, |hero| hero.fallen = Some(Cause::Effect(Effect::Bleed)));
    }
    frames.shows_of(1, |hero| hero.asked = true);
    frames.shows_of(1, |hero| hero.automatic = true);
    frames.shows_of(1, |hero| hero.forecast = health);
    frames.shows(|view| view.leader = Seat(1));
    frames.shows(|view| view.depth += 1);
}

#[test]
fn an_offer_and_each_ending_have_their_own_cards() {
    let mut frames = Variations::of(View { foes: Vec::new(), ..hall(1) });
    for (relic, full) in relics(&frames.base).into_iter().zip([false, false, true]) {
        frames.shows(|view| offer(view, relic, full));
    }
    for verdict in [Verdict::Won, Verdict::GaveUp] {
        frames.shows(|view| view.verdict = Some(verdict));
    }
    frames.shows(|view| (view.verdict, view.depth) = (Some(Verdict::Won), 0));
    frames.base.verdict = Some(Verdict::Died);
    frames.shows(|view| view.difficulty = 3);
    frames.shows(|view| view.daily = true);
    for cause in [Cause::Attack(Who::Foe(id("basher"))), Cause::Effect(Effect::Burn)] {
        frames.shows_of(0, |hero| hero.fallen = Some(cause));
    }
}
