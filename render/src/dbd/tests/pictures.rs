use turnstone_games::dbd::{
    AddOn, Call, Chest, Config, GateView, GeneratorView, Hatch, Health, HeldItem, HookState, Job,
    Order, Pallet, Sighting, Signal, Sound, Spot, Stain, Totem, Trail, Verdict, ZoneView,
};

use super::*;
use crate::Lang;
use crate::dbd::picture::{paint, paint_help};
use crate::dbd::{draw, help_picture};
use crate::testing::assert_made_for_a_phone;

const BYTE_BUDGET: usize = 150_000;

pub(super) type Variations = crate::testing::Variations<View>;

impl Variations {
    pub(super) fn of(base: View) -> Self {
        Self::drawn(base, |view| draw(view, &short_names(), Lang::En))
    }

    #[track_caller]
    fn shows_in(&mut self, zone: ZoneId, change: impl FnOnce(&mut ZoneView)) {
        self.shows(|view| change(&mut you(view).zones[zone.index()]));
    }
}

/// A place next to the viewer's.
fn next_door(view: &View) -> ZoneId {
    view.map.zone(view.you.as_ref().unwrap().zone).links[0]
}

#[test]
fn frames_of_real_trials_are_within_budget_and_cut_no_text() {
    // A step that shares no factor with the six viewers takes each of them in turn.
    for (view, &lang) in
        VIEWS.iter().step_by(5).zip(Lang::BUILT_IN.iter().cycle().flat_map(|it| [it; 6]))
    {
        let canvas = paint(view, &short_names(), lang);
        assert_eq!(canvas.cut, [""; 0]);
        assert!(canvas.png().len() <= BYTE_BUDGET);
    }
}

#[test]
fn a_frame_busier_than_any_real_one_is_within_budget() {
    let mut view = after(ANN, every_event());
    let zones: Vec<_> = view.map.ids().collect();
    survivor(&mut view).skill_check = Some(CHECK);
    let you = you(&mut view);
    for (zone, &kind) in zones.into_iter().zip(SOUNDS.iter().cycle()) {
        you.sounds.extend([kind, SoundKind::Blast].map(|kind| Sound { kind, zone }));
        you.zones[zone.index()] = ZoneView {
            seen_ago: Some(9),
            generator: Some(GeneratorView { progress: zone.0 * 6, sparking: true, blocked: false }),
            pallet: Some(Pallet::Standing),
            hook: Some(HookState::Ready),
            totem: Some(Totem::Hex),
            chest: Some(Chest::Shut),
            hatch: Some(Hatch::Open),
            ..ZoneView::default()
        };
    }
    let bytes = draw(&view, &long_names(), Lang::Ru).len();
    assert!(bytes <= BYTE_BUDGET, "{bytes} bytes");
}

#[test]
fn pictures_are_opaque_and_made_for_a_phone() {
    let help = |lang| help_picture(&Config::default(), lang);
    for png in [draw(&calm(ANN), &[], Lang::En), help(Lang::En), help(Lang::Ru)] {
        assert_made_for_a_phone(png, BYTE_BUDGET);
    }
}

#[test]
fn the_help_the_briefings_and_the_results_cut_no_text() {
    let rare = VIEWS.iter().filter(|view| view.round == 1 || view.result.is_some());
    for &lang in Lang::BUILT_IN {
        assert_eq!(paint_help(&Config::default(), lang).cut, [""; 0]);
        for view in rare.clone() {
            assert_eq!(paint(view, &short_names(), lang).cut, [""; 0]);
        }
    }
}

#[test]
fn the_same_view_gives_the_same_bytes_whatever_was_drawn_before() {
    let frame = |view| draw(view, &awkward_names(), Lang::Ru);
    let sample = || VIEWS.iter().step_by(67);
    let forwards: Vec<_> = sample().map(frame).collect();
    assert!(sample().rev().map(frame).eq(forwards.into_iter().rev()));
}

#[test]
fn names_are_drawn_only_once_the_killer_has_entered() {
    for view in VIEWS.iter().take(12) {
        let [one, other] = [short_names(), long_names()].map(|names| draw(view, &names, Lang::En));
        assert_eq!(one == other, view.killer_enters_in.is_some());
    }
}

#[test]
fn a_name_that_cannot_be_drawn_gives_way_to_its_fallback() {
    let frame = |given| draw(&calm(KILLER), &names([given; 5]), Lang::En);
    assert!(frame("山田太郎") == frame("Player"));
}

#[test]
fn every_perk_item_and_add_on_has_art_of_its_own() {
    let mut frames = Variations::of(calm(ANN));
    // Or the perk that the base holds already would change nothing.
    frames.base.round += 1;
    for perk in Perk::SURVIVOR.into_iter().chain(Perk::KILLER) {
        frames.shows(|view| you(view).perks[0].perk = perk);
    }
    for add_on in AddOn::ALL {
        frames.shows(|view| you(view).add_on = Some(add_on));
    }
    for item in Item::ALL {
        frames.shows(|view| survivor(view).item = Some(HeldItem { item, uses: Some(99) }));
    }
}

#[test]
fn all_that_is_known_of_a_place_shows() {
    let mut base = calm(ANN);
    let zone = next_door(&base);
    let place = &mut Arc::make_mut(&mut base.map).zones[zone.index()];
    (place.basement, place.gate) = (false, true);
    you(&mut base).zones[zone.index()] = ZoneView::default();

    let mut frames = Variations::of(base);
    frames.shows_in(zone, |known| known.seen_ago = Some(20));
    frames.shows_in(zone, |known| known.lead_ago = Some(20));
    for (progress, sparking, blocked) in
        [(0, false, false), (40, false, false), (40, true, false), (40, false, true)]
    {
        frames.shows_in(zone, |it| {
            it.generator = Some(GeneratorView { progress, sparking, blocked })
        });
    }
    for pallet in [Pallet::Standing, Pallet::Dropped] {
        frames.shows_in(zone, |known| known.pallet = Some(pallet));
    }
    for (hook, scourge) in
        [(HookState::Ready, false), (HookState::Ready, true), (HookState::Broken, false)]
    {
        frames.shows_in(zone, |known| (known.hook, known.scourge) = (Some(hook), scourge));
    }
    for totem in [Totem::Dull, Totem::Hex] {
        frames.shows_in(zone, |known| known.totem = Some(totem));
    }
    for hatch in [Hatch::Shut, Hatch::Open] {
        frames.shows_in(zone, |known| known.hatch = Some(hatch));
    }
    for (progress, blocked) in [(50, false), (0, true)] {
        frames.shows_in(zone, |known| known.gate = Some(GateView { progress, blocked }));
    }
    frames.shows_in(zone, |known| known.trap = Some(Spot::Loop));
    frames.shows_in(zone, |known| known.chest = Some(Chest::Shut));
    frames.shows(|view| view.open_gates.push(zone));
    frames.shows(|view| view.generators_done.push(zone));
}

#[test]
fn all_that_a_survivor_senses_shows() {
    let mut frames = Variations::of(calm(ANN));
    let (zone, here) = (next_door(&frames.base), you(&mut frames.base).zone);
    for kind in SOUNDS {
        frames.shows(|view| you(view).sounds.push(Sound { kind, zone }));
    }
    for (seat, seconds_ago) in [(KILLER, 0), (KILLER, 30), (BOB, 0)] {
        frames.shows(|view| you(view).sightings.push(Sighting { seat, zone, seconds_ago }));
    }
    for level in HEARTBEATS {
        frames.shows(|view| survivor(view).heartbeat = Some(level));
    }
    for facing in [None, Some(here)] {
        frames.shows(|view| survivor(view).stain = Some(Stain { zone, facing }));
    }
    for signal in Signal::ALL {
        frames
            .shows(|view| survivor(view).signals.push(Call { from: BOB, signal, zone, round: 1 }));
    }
    for odds in [20, 55, 56] {
        frames.shows(|view| survivor(view).skill_check = Some(SkillCheck { odds, ..CHECK }));
    }
    for (zone, progress) in [(zone, None), (here, Some(10)), (here, Some(60))] {
        frames
            .shows(|view| you(view).job = Some(Job { order: Order::Repair(zone), zone, progress }));
    }
    frames.shows(|view| survivor(view).health = Health::Injured);
    frames.shows(|view| you(view).perks[0].cooldown = 12);
    frames.shows(|view| view.survivors[1].hook_stage = 2);
    frames.shows(|view| view.collapse = Some(75));
    frames.base.survivors[1].health = Health::Hooked;
    frames.shows(|_| ());
    let hooked = Event::Hooked { survivor: BOB, stage: 1 };
    for event in [Event::GeneratorDone(zone), hooked, Event::GateOpened(zone)] {
        frames.shows(|view| view.events.push(Noticed { round: 1, event }));
    }
}

#[test]
fn a_trail_shows_its_kind_and_its_direction() {
    let mut frames = Variations::of(calm(KILLER));
    let (next, here) = (next_door(&frames.base), you(&mut frames.base).zone);
    for (zone, toward, blood) in [(here, next, false), (here, next, true), (next, here, true)] {
        frames.shows(|view| {
            if let Role::Killer(killer) = &mut you(view).role {
                killer.trails.push(Trail { zone, toward, blood });
            }
        });
    }
}

#[test]
fn the_result_card_differs_for_winner_loser_and_public() {
    let over = VIEWS.iter().find(|view| view.result.is_some()).unwrap();
    let mut frames = Variations::of(calm(ANN));
    for verdict in [Verdict::KillerWins, Verdict::SurvivorsWin, Verdict::Draw] {
        for seat in [None, Some(KILLER), Some(ANN)] {
            frames.shows(|view| {
                *view = View { seat, ..over.clone() };
                view.result.as_mut().unwrap().verdict = verdict;
            });
        }
    }
}

#[test]
fn a_survivor_who_died_in_a_won_trial_is_not_shown_a_victory() {
    let over = VIEWS.iter().find(|view| view.result.is_some()).unwrap();
    let mut view = View { seat: Some(ANN), ..over.clone() };
    view.result.as_mut().unwrap().verdict = Verdict::SurvivorsWin;
    view.survivors[0].health = Health::Escaped;
    Variations::of(view.clone()).shows(|view| view.survivors[0].health = Health::Dead);
    view.survivors[0].health = Health::Dead;
    for &lang in Lang::BUILT_IN {
        assert_eq!(paint(&view, &short_names(), lang).cut, [""; 0]);
    }
}

#[test]
fn a_cut_name_keeps_its_number() {
    let frame = |name| paint(&calm(KILLER), &names(["Grim", name, "B", "C", "D"]), Lang::En);
    assert_eq!(frame("Normal AI 2").cut, [""; 0]);
    assert!(frame("Normal AI 2").png() != frame("Normal AI 3").png());
}

#[test]
fn the_banner_ignores_what_no_longer_holds() {
    let frame = |view: &View| draw(view, &short_names(), Lang::En);
    let hooked = Event::Hooked { survivor: BOB, stage: 1 };
    for events in [[hooked, Event::Unhooked(BOB)], [Event::HatchOpened, Event::HatchClosed]] {
        assert!(frame(&after(ANN, events)) == frame(&calm(ANN)));
    }
}

#[test]
fn the_banner_keeps_to_the_viewers_chase_and_never_names_them() {
    let is_chased = |view: &&View| view.you.as_ref().is_some_and(|you| you.chase.is_some());
    let mut view = VIEWS.iter().find(is_chased).unwrap().clone();
    let before = draw(&view, &short_names(), Lang::En);
    view.events.push(Noticed { round: view.round - 1, event: Event::GatesPowered });
    assert!(draw(&view, &short_names(), Lang::En) == before);

    let mut view = after(ANN, [Event::Hooked { survivor: ANN, stage: 1 }]);
    view.survivors[0].health = Health::Hooked;
    let frame = |name| draw(&view, &names(["Grim", name, "B", "C", "D"]), Lang::En);
    assert!(frame("Ann") == frame("Wren"));
}

#[test]
fn a_card_tells_its_survivors_state_whatever_their_hooks_and_their_timer() {
    let mut view = calm(KILLER);
    let states = [
        (Health::Healthy, None),
        (Health::Injured, None),
        (Health::Downed, Some(240)),
        (Health::Hooked, Some(45)),
    ];
    for (card, (health, seconds_left)) in view.survivors.iter_mut().zip(states) {
        (card.health, card.hook_stage, card.seconds_left) = (health, 2, seconds_left);
    }
    for (lang, words) in [
        (Lang::En, ["healthy", "injured", "downed", "hooked", "45 s"]),
        (Lang::Ru, ["в норме", "ранение", "на земле", "на крюке", "45 с"]),
    ] {
        let canvas = paint(&view, &long_names(), lang);
        let times = |word| canvas.written.iter().filter(|text| *text == word).count();
        assert_eq!((words.map(times), times("2")), ([1; 5], 4));
        assert_eq!(canvas.cut, [""; 0]);
    }
}
