//! The close-ups, the moments and the public story board.

use turnstone_games::dbd::{
    ChaseView, Ending, Health, KillerCard, KillerKind, Look, Outfit, Pallet, Spot, Twist,
};

use super::pictures::Variations;
use super::*;
use crate::Lang;
use crate::dbd::picture::paint;
use crate::dbd::{draw, story, text_form};

fn chase(view: &mut View) -> &mut ChaseView {
    you(view).chase.as_mut().unwrap()
}

/// The killer's view at the start of a chase by a window.
fn at_a_window() -> View {
    let fits = |view: &&View| {
        let Some(you @ You { seat: KILLER, chase: Some(chase), .. }) = &view.you else {
            return false;
        };
        chase.last.is_none() && view.loop_at(you.zone, you.known(you.zone)).window == Some(3)
    };
    VIEWS.iter().find(fits).unwrap().clone()
}

fn written(view: &View) -> Vec<String> {
    paint(view, &short_names(), Lang::En).written
}

#[test]
fn all_that_bears_on_a_chase_shows() {
    let mut frames = Variations::of(at_a_window());
    let here = you(&mut frames.base).zone;
    let next = frames.base.map.zone(here).links[0];
    for vaults in [1, 3] {
        frames.shows(|view| you(view).zones[here.index()].vaults = vaults);
    }
    for zone in [here, next] {
        frames.shows(|view| you(view).zones[zone.index()].pallet = Some(Pallet::Dropped));
        frames.shows(|view| you(view).zones[zone.index()].trap = Some(Spot::Loop));
    }
    frames.shows(|view| chase(view).gap += 1);
    frames.shows(|view| chase(view).bloodlust = 2);
    frames.shows(|view| chase(view).sprint_ready = false);
    frames.shows(|view| chase(view).unseen ^= true);
    frames.shows(|view| chase(view).ammo = Some(7));
    frames.shows(|view| chase(view).lunge_reach = 14);
    frames.shows(|view| chase(view).forecast[0].endings[0] = Ending::Gap(23));
    frames.shows(|view| chase(view).history.push(EXCHANGE.moves));
    frames.shows(|view| chase(view).survivor_habit = None);
}

#[test]
fn the_picture_and_the_words_give_both_choices_and_the_whole_sum() {
    let mut view = at_a_window();
    chase(&mut view).last = Some(EXCHANGE);
    let texts = written(&view);
    for part in ["Vault", "Lunge", "8 m", "+12", "+6", "+3", "−12", "−1", "16 m"] {
        assert!(texts.iter().any(|text| text == part), "{part} in {texts:?}");
    }
    assert_eq!(
        story(&after(ANN, [Event::Exchanged(EXCHANGE)]), &[], Lang::En),
        [
            "You: Vault. Killer: Lunge. You guessed right!",
            "📏 8 m, +12 guess, +6 loop, +3 vault, −12 speed, −1 bloodlust = 16 m"
        ]
    );
}

#[test]
fn the_sum_in_words_names_a_burst_a_pallet_and_the_gap_after_a_hit() {
    let with = |twist, terms| Exchange { sum: Sum { twist, terms, ..EXCHANGE.sum }, ..EXCHANGE };
    let sum = |view: &View| story(view, &[], Lang::En).pop().unwrap();
    let run = Event::Exchanged(with(None, [0, 0, 0, 6, 0, -12, 0]));
    assert_eq!(sum(&after(ANN, [run])), "📏 8 m, +6 sprint, −12 speed = 2 m");
    let burst = Event::PerkFired(Perk::SprintBurst);
    assert_eq!(sum(&after(ANN, [run, burst])), "📏 8 m, +6 Sprint Burst, −12 speed = 2 m");
    let stun = Event::Exchanged(with(Some(Twist::Stunned), [0, 0, 25, 0, 0, -12, 0]));
    assert_eq!(sum(&after(ANN, [stun])), "📏 8 m, +25 stun and pallet, −12 speed = 21 m");

    let hit = with(None, [0, 0, 0, 0, 0, -12, 0]);
    let mut view = View { events: after(ANN, [Event::Exchanged(hit)]).events, ..at_a_window() };
    (chase(&mut view).last, chase(&mut view).gap) = (Some(hit), 8);
    assert_eq!(sum(&view), "📏 8 m, −12 speed = hit, which resets it to 8 m");
}

#[test]
fn every_twist_has_a_banner_of_its_own_that_fits() {
    use Twist::*;
    let mut frames = Variations::of(at_a_window());
    let of_powers = [Trapped, Uncovered, Struck, Deflected, Crept];
    let others = [Stunned, Blinded, Dodged, FellShort, Winded, Grabbed, TooLong, TooShort];
    for twist in others.into_iter().chain(of_powers) {
        let sum = Sum { twist: Some(twist), terms: [12, 6, 3, 0, -4, -12, -1], ..EXCHANGE.sum };
        let mut view = frames.base.clone();
        chase(&mut view).last = Some(Exchange { sum, ..EXCHANGE });
        assert_eq!(paint(&view, &short_names(), Lang::Ru).cut, [""; 0]);
        frames.shows(|base| *base = view);
    }
}

#[test]
fn the_text_form_of_a_chase_keeps_every_row_of_its_table() {
    for view in VIEWS.iter() {
        let Some(You { chase: Some(chase), .. }) = &view.you else { continue };
        let lines = text_form(view, &long_names(), Lang::Ru);
        let rows =
            lines.iter().filter(|line| line.matches(" / ").count() == chase.attacks.len() - 1);
        assert_eq!(rows.count(), 1 + chase.forecast.len(), "{lines:#?}");
    }
}

#[test]
fn each_down_hooking_and_rescue_is_pictured_for_those_whom_it_befell() {
    let mut seen = [0; 3];
    for (before, view) in VIEWS.iter().zip(VIEWS.iter().skip(6)) {
        let (Some(you), true) = (&view.you, view.round > 1) else { continue };
        if you.seat == KILLER || before.you.is_none() {
            continue;
        }
        let (nth, title) = match (before.card(you.seat).health, view.card(you.seat).health) {
            (Health::Injured, Health::Downed) => (0, "You are down"),
            (Health::Downed | Health::Carried, Health::Hooked) => {
                (1, "Wait for help, or try alone?")
            }
            (Health::Hooked, Health::Injured) if you.chase.is_none() => (2, "You are"),
            (was, now) => {
                assert!(!(was.is_standing() && now == Health::Hooked), "a down was skipped");
                continue;
            }
        };
        seen[nth] += 1;
        let is_shown = written(view).iter().any(|text| text.starts_with(title));
        // A round can pause for someone else between a rescue and the question that follows it.
        assert!(is_shown && (you.asked || nth == 2), "{title}");
    }
    assert!(seen.iter().all(|&count| count > 10), "{seen:?}");
}

fn board() -> View {
    View { seat: None, you: None, ..calm(KILLER) }
}

#[test]
fn the_public_board_shows_each_killer_outfit_and_state() {
    let mut frames = Variations::of(View { killer: None, ..board() });
    for kind in KillerKind::ALL {
        frames.shows(|view| view.killer = Some(KillerCard { kind, add_on: None }));
    }
    for outfit in Outfit::ALL {
        frames.shows(|view| view.looks[1].outfit = Some(outfit));
    }
    frames.shows(|view| view.survivors[0].chased = true);
    for event in
        [Event::Chased(ANN), Event::Injured(ANN), Event::Injured(BOB), Event::Unhooked(ANN)]
    {
        frames.shows(|view| view.events.push(Noticed { round: 1, event }));
    }
}

#[test]
fn the_public_picture_never_says_where() {
    let frame = |zone| {
        let events = [Event::GeneratorDone(zone), Event::GateOpened(zone), Event::GatesPowered];
        let events = events.map(|event| Noticed { round: 1, event }).to_vec();
        let view = View { events, generators_done: vec![zone], open_gates: vec![zone], ..board() };
        draw(&view, &short_names(), Lang::En)
    };
    assert!(frame(ZoneId(0)) == frame(ZoneId(5)));
}

#[test]
fn ai_players_go_by_their_characters_names_and_are_marked() {
    let mut view = board();
    view.killer = calm(KILLER).killer;
    view.looks[..2].fill(Look { outfit: None, is_ai: true });
    view.events = [Event::KillerEntered, Event::Chased(ANN), Event::Chased(BOB)]
        .map(|event| Noticed { round: 1, event })
        .to_vec();
    let told = story(&view, &short_names(), Lang::En).join(" ");
    assert!(
        told.contains("Stalker (AI)") && told.contains("Finn (AI)") && told.contains("after Bob."),
        "{told}"
    );
    assert_eq!(paint(&view, &short_names(), Lang::Ru).cut, [""; 0]);
}
