//! What stories and questions say.

use std::collections::BTreeSet;

use turnstone_games::raid::{
    Aim, Alert, Bonus, Event, Fall, Favour, Find, Intent, Item, Lane, Outlook, Recap, Refusal,
    Special, Tally, Task, Verdict,
};

use super::super::*;
use crate::Lang;
use crate::raid::{
    Thing, alt_text, choice_label, question, refusal_text, status_line, story, text_form, title,
};

fn told(view: &View) -> Vec<String> {
    story(view, &short_names(), Lang::En)
}

fn asked(view: &View) -> Vec<String> {
    question(view, &short_names(), Lang::En)
}

fn label(action: Action, view: &View) -> String {
    choice_label(&action, view, &short_names(), Lang::En)
}

fn after(events: impl IntoIterator<Item = Event>) -> View {
    View { events: events.into_iter().collect(), ..calm() }
}

fn alerted(alerts: impl IntoIterator<Item = Alert>) -> View {
    let mut view = calm();
    view.players[0].alerts = alerts.into_iter().collect();
    view
}

/// Ann's one pack is of this kind, and winds up `special` at her or at her sector.
fn winding_up(kind: Id, special: Special) -> View {
    let mut view = alerted([Alert::Telegraph]);
    let victim = (special.aim == Aim::Weakest).then_some(ANN);
    let is_blast = !matches!(special.aim, Aim::Weakest | Aim::Itself);
    let sectors = is_blast.then(|| id("lobby")).into_iter().collect();
    (view.packs[0].kind, view.packs[0].count) = (kind, 1);
    view.packs[0].intent = Some(Intent { special, sectors, victim });
    view
}

#[test]
fn a_quiet_stretch_is_one_line_with_right_plurals() {
    let quiet = |waves, lang| {
        let mut view = View { recap: Recap { rounds: 30, waves }, ..calm() };
        let own = view.own.as_mut().unwrap();
        (own.kills, own.damage_taken) = (61, 12);
        story(&view, &short_names(), lang)
    };
    assert_eq!(quiet(4, Lang::En), ["4 waves pass: 61 kills, 12 damage taken."]);
    for (n, waves) in [(1, "волна"), (3, "волны"), (5, "волн"), (12, "волн"), (21, "волна")]
    {
        assert_eq!(
            quiet(n, Lang::Ru),
            [format!("Позади {n} {waves}: убито 61, получено урона 12.")]
        );
    }
    for (price, crystals) in [(1, "кристалл,"), (2, "кристалла,"), (8, "кристаллов,")]
    {
        assert!(refusal_text(&Refusal::TooDear { price }, Lang::Ru).contains(crystals));
    }
}

#[test]
fn every_event_has_its_own_sentence() {
    use Event::*;
    let (kind, sector, name) = (id("surgeon"), id("lobby"), id("stitches"));
    let mut events = vec![BonusWave(Bonus::Rain), BigWave, BossCame(kind), Glow, Frenzy, Cleaned];
    events.extend([Opened, Closed, TrainCame, Restocked].map(|event| event(id("emergency"))));
    events.extend([TrainLeft { to: sector }, Ambush { kind, sector }, Exploded { kind, sector }]);
    events.extend([Special { kind, name }, Interrupted { kind, name }, Escaped(kind)]);
    events.extend(Item::ALL[..5].iter().map(|&item| Used { seat: BOB, item }));
    events.extend([BrokeThrough { kind, sector }, Did { seat: BOB, task: Task::Fetch(sector) }]);
    events.push(Found { seat: ANN, find: Find::Crystals(1) });
    for seat in [ANN, BOB] {
        events
            .extend([MissedTrain, Respawned, BecameGhost, Revived, Left].map(|event| event(seat)));
        events.extend([Slain { kind, by: seat }, Stolen { from: seat, item: Item::Food }]);
        events.extend([true, false].map(|opened| Pried { seat, sector, opened }));
        events.extend([Defied(seat), UsedAbility { seat, ability: id("triage") }]);
        let tasks = [Task::Barricade, Task::Trap, Task::Post].map(|task| task(sector));
        events.extend(
            tasks.into_iter().chain([Task::Patch, Task::Clean]).map(|task| Did { seat, task }),
        );
        events.push(Pressed { seat, switch: id("oxygen") });
        events.push(Found { seat, find: Find::Artifact(id("thermos")) });
    }
    for buyer in [Some(ANN), Some(BOB), None] {
        events.extend(turnstone_games::raid::Favour::ALL.map(|favour| Favour { favour, buyer }));
    }
    let current = Wave::Train { boarding: sector, rounds: 6 };
    for &lang in Lang::BUILT_IN {
        let sentences = events.iter().flat_map(|&event| {
            story(&View { frenzy: 15, current, ..after([event]) }, &short_names(), lang)
        });
        assert_eq!(BTreeSet::from_iter(sentences).len(), events.len());
    }
}

#[test]
fn a_crowded_story_keeps_the_weightiest_news_in_order() {
    let noise = (1..6).flat_map(|seat| {
        [Item::Food, Item::Medkit].map(|item| Event::Used { seat: Seat(seat), item })
    });
    let events = [Event::BecameGhost(BOB)].into_iter().chain(noise).chain([Event::BigWave]);
    let lines = told(&after(events));
    assert_eq!(lines.len(), 6);
    assert_eq!(lines[0], "Bob dies and becomes a ghost.");
    assert_eq!(lines[4..], ["Mia uses a medkit.", "A big wave rolls in!"]);
}

#[test]
fn finds_are_added_up_in_one_line() {
    let finds = [Find::Money(40), Find::Item(Item::Food), Find::Money(60), Find::Item(Item::Food)];
    let view = after(finds.map(|find| Event::Found { seat: ANN, find }));
    assert_eq!(told(&view), ["You find: Food ×2, 100 money."]);
    assert_eq!(told(&View { own: None, ..view }), ["Ann finds: Food ×2, 100 money."]);
}

#[test]
fn the_ending_explains_the_stars_and_tells_each_thing_once() {
    let ended = |verdict| VIEWS.iter().find(|view| view.verdict == Some(verdict)).unwrap().clone();
    let mut view = View { stars: 2, ..ended(Verdict::Cleared) };
    let ann = &mut view.players[0];
    (ann.score.kills, ann.score.damage_taken) = (179, 515);
    (ann.earnings.money, ann.earnings.crystals) = (1742, 3);
    let russian = story(&view, &short_names(), Lang::Ru);
    assert_eq!(
        russian[..3],
        [
            "★★☆ Каждая потраченная жизнь отнимает звезду.",
            "Трофей: Золотой скальпель.",
            "Ann: убито 179, получено урона 515, 1742 монеты, 3 кристалла"
        ]
    );
    assert_eq!(russian.concat().matches("скальпель").count(), 1);
    assert_eq!(told(&view)[0], "★★☆ Each life that the team spends costs a star.");
    assert!(alt_text(&view, &[], Lang::En).starts_with("Hospital is cleared. ★★☆"));
    assert_eq!(told(&View { stars: 3, ..view })[0], "★★★ Every star is yours.");
    assert!(told(&ended(Verdict::Defeated))[0].to_lowercase().contains("worst for the team: "));
    assert_eq!(
        told(&ended(Verdict::Defeated))[1],
        "Only ghosts are left. Stars come with a clear, less one for each life spent."
    );
}

#[test]
fn a_move_is_marked_safe_only_if_it_gets_out_of_harms_way_in_time() {
    let mut smash = winding_up(id("brute"), Config::default().creatures[&id("brute")].specials[0]);
    let to = |sector, view: &View| label(Action::Order(Order::Move(id(sector))), view);
    assert_eq!(to("reception", &smash), "✅ → Reception");
    assert!(to("emergency", &smash).starts_with('👣'), "it is two moves away");
    assert!(to("reception", &calm()).starts_with('👣'));
    smash.own.as_mut().unwrap().pinned = true;
    assert!(to("reception", &smash).starts_with('👣'));
    smash.ground[id("reception")].fire = 2;
    assert!(to("reception", &smash).starts_with('❗'));
}

#[test]
fn an_added_creature_and_its_special_read_as_names_or_as_their_location_names_them() {
    let mut config = Config::default();
    let brute = config.creatures[&id("brute")].clone();
    let special = Special { name: id("big_swing"), ..brute.specials[0] };
    config.creatures.insert(id("cave_troll"), brute);
    let mut view = winding_up(id("cave_troll"), special);
    view.config = config.clone().into();
    assert!(asked(&view)[0].starts_with("Cave troll (A), Big swing:"), "{:?}", asked(&view));
    assert_eq!(label(Action::Order(Order::Attack(view.packs[0].id)), &view), "🎯 A Cave troll ×1");

    for (key, en, ru) in [("cave_troll", "Troll", "Тролль"), ("big_swing", "Swing", "Замах")]
    {
        let mut words = config.locations[0].title.clone();
        words.set("en", en);
        words.set("ru", ru);
        config.locations[0].names.insert(id(key), words);
    }
    view.config = config.into();
    assert!(question(&view, &[], Lang::Ru)[0].starts_with("Тролль (A), «Замах»:"));
    let drawn = crate::raid::picture::paint(&view, &[], Lang::Ru).written.concat();
    assert!(drawn.contains("A: Замах"), "{drawn}");
}

#[test]
fn the_three_most_urgent_reasons_are_given_with_advice() {
    let mut view =
        alerted([Alert::Quarry(PackId(0)), Alert::Swarmed, Alert::LowHealth, Alert::Telegraph]);
    view.own.as_mut().unwrap().bites = 18;
    view.ground[id("lobby")].fall = Some(Fall { rounds: 1, damage: 14, collapse: false });
    view.players[0].health = 20;
    view.players[0].items.insert(Item::Medkit, 1);
    assert_eq!(
        asked(&view),
        [
            "Lobby: plaster falls after this move, for 14 damage. ✅ Safe: Reception.",
            "You are down to 20 health. A medkit heals 60.",
            "Swarmed! Holding costs your sector about 18 health this round. 5 more waves before the break.",
        ]
    );
    assert_eq!(asked(&View { own: None, ..view })[1], "Ann is down to 20 health.");
}

#[test]
fn every_alert_and_every_special_has_its_own_words() {
    let mut alerts = vec![Alert::LowHealth, Alert::Swarmed, Alert::Train];
    alerts.extend([Alert::Fate, Alert::Jumpers, Alert::Quarry(calm().packs[0].id)]);
    let mut views: Vec<_> = alerts.into_iter().map(|alert| alerted([alert])).collect();
    for view in &mut views {
        view.current = Wave::Train { boarding: id("reception"), rounds: 1 };
        view.packs[0].kind = id("tnt");
    }
    views.extend(Bonus::ALL.map(|bonus| View { current: Wave::Bonus(bonus), ..calm() }));
    // With no alert at all, so that one which falls back to the general words is a repeat.
    views.push(calm());
    for &lang in Lang::BUILT_IN {
        let questions = views.iter().map(|view| question(view, &short_names(), lang));
        assert_eq!(BTreeSet::from_iter(questions).len(), views.len());
    }
    for (&kind, creature) in &Config::default().creatures {
        for &special in &creature.specials {
            let form = text_form(&winding_up(kind, special), &short_names(), Lang::En);
            assert!(form[2].contains(&title(Thing::Special, special.name, Lang::En)), "{form:#?}");
            assert!(!form[2].contains("it lands"), "{form:#?}");
        }
    }
}

#[test]
fn a_telegraph_says_what_lands_where_and_what_to_do() {
    let config = Config::default();
    let special =
        |kind, number: usize| winding_up(id(kind), config.creatures[&id(kind)].specials[number]);
    let mut smash = special("brute", 0);
    assert_eq!(
        asked(&smash),
        ["Brute (A), Smash: hits Lobby for 22 after this move. ✅ Safe: Reception."]
    );
    assert_eq!(label(Action::Order(Order::Move(id("lobby"))), &smash), "❗ → Lobby");
    smash.ground[id("reception")].fire = 2;
    assert!(asked(&smash)[0].ends_with("No safe sector is near enough."));
    smash.own.as_mut().unwrap().pinned = true;
    assert!(asked(&smash)[0].ends_with("You are held, and cannot leave."));
    assert!(asked(&special("surgeon", 1))[0].ends_with("cannot be dodged. Brace to soften it."));
    let pose = special("mannequin", 0);
    assert!(asked(&pose)[0].ends_with("Brace, so as not to fire."));
    assert_eq!(label(Action::Order(Order::Attack(pose.packs[0].id)), &pose), "💥 A Mannequin");
}

#[test]
fn a_warning_names_the_ally_who_already_answers_it() {
    let (config, surgeon) = (Config::default(), id("surgeon"));
    let [mut ether, mut stitches] =
        [0, 2].map(|number| winding_up(surgeon, config.creatures[&surgeon].specials[number]));
    let sector = ether.players[0].sector;
    let bob = &mut ether.players[1];
    (bob.sector, bob.ability, bob.cooldown) = (sector, Some(id("shield_wall")), 0);
    bob.order = Order::Ability;
    assert!(asked(&ether)[0].ends_with("Bob is shielding this sector, so you can stay."));
    stitches.players[1].order = Order::Use(Item::Grenade);
    assert!(asked(&stitches)[0].ends_with("Bob is already throwing something."));
}

#[test]
fn above_easy_a_boss_shows_its_threat_and_never_the_answer() {
    let harder = |mut view: View| {
        Arc::make_mut(&mut view.config).difficulty = Difficulty::Normal;
        view
    };
    let config = Config::default();
    let special = |kind| harder(winding_up(id(kind), config.creatures[&id(kind)].specials[0]));
    let ether = special("surgeon");
    assert_eq!(
        asked(&ether),
        ["Surgeon (A), Ether: hits Lobby for 38 after this move. Those hit wither."]
    );
    assert_eq!(label(Action::Order(Order::Move(id("reception"))), &ether), "👣 → Reception");
    assert!(asked(&special("mannequin"))[0].ends_with("weapons hurt their owners this round."));

    let mut before_the_boss = planning();
    before_the_boss.forecast.as_mut().unwrap().waves = None;
    assert!(asked(&before_the_boss)[0].ends_with("keep a grenade for the stitches."));
    assert!(asked(&harder(before_the_boss))[0].ends_with("stitches itself up."));
}

#[test]
fn a_break_tells_what_decided_the_last_stretch_and_all_that_a_plan_needs() {
    let harm = [(id("walker"), 12), (id("runner"), 84)].into();
    let tally = Tally { absorbed: 180, built_kills: 22, fire_kills: 0, harm };
    let mut view = View { tally, recap: Recap { rounds: 20, waves: 5 }, ..planning() };
    assert_eq!(
        told(&view)[1],
        "Barricades took 180 damage, defences killed 22, worst for the team: Runner (84 damage)."
    );

    let forecast = view.forecast.as_mut().unwrap();
    let route = ["lobby", "reception"].map(id).into();
    forecast.lanes = vec![Lane { route, kinds: vec![(id("walker"), 30), (id("runner"), 22)] }];
    let outlook = Outlook { health: 300, loss: 140, deadly: true };
    (forecast.outlook, forecast.earlier_outlook) =
        (Some(outlook), Some(Outlook { loss: 200, ..outlook }));
    let lines = [
        "Waves 1–5 come from:",
        "• Lobby: Walker ×30 (♥8), Runner ×22 (♥6, climbs barricades)",
        "The team has 300 health. Even with healing, just holding would cost about 140 (was 200). 💀 Someone would die.",
    ];
    assert_eq!(asked(&view)[..3], lines);
    // Without the picture, one who is picking an upgrade needs the forecast too.
    view.phase = Phase::Offers;
    assert!(text_form(&view, &[], Lang::En).windows(3).any(|three| three == lines));
}

#[test]
fn whoever_has_answered_is_told_their_order() {
    let mut view = calm();
    view.players.iter_mut().for_each(|player| player.asked = player.seat == BOB);
    view.players[0].order = Order::Attack(view.packs[0].id);
    assert_eq!(asked(&view), ["Your order: Attack → Walker (A).", "Waiting for: Bob."]);
}

#[test]
fn labels_carry_the_target_and_the_price() {
    let mut view = calm();
    let pack = view.packs[0].id;
    view.packs[0].count = 12;
    view.own.as_mut().unwrap().hold_target = Some(pack);
    assert_eq!(label(Action::Order(Order::Attack(pack)), &view), "🎯 A Walker ×12");
    assert_eq!(label(Action::Order(Order::Hold), &view), "✋ Hold: A Walker");
    assert_eq!(label(Action::Buy(Favour::Revive), &view), "👻 Revive 5💎");
    assert_eq!(label(Action::Buy(Favour::AddLife), &view), "💖 Extra life 8💎");
}

#[test]
fn the_status_line_counts_the_glow_in_rounds() {
    let view = View { kills: 61, lives: 1, progress: 45, glow_in: 14, ..calm() };
    assert_eq!(status_line(&view, Lang::En), "Kills 61 · Lives 1 · Easy · 45% · Glow in 14 rounds");
}
