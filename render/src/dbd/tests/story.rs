use super::*;
use crate::Lang;
use crate::dbd::story;

fn told(view: &View) -> String {
    story(view, &short_names(), Lang::En).join(" ")
}

#[test]
fn a_fall_and_a_hooking_are_told_whatever_follows() {
    use Event::*;
    let fall = [Injured(ANN), Downed(ANN), PickedUp(ANN), Hooked { survivor: ANN, stage: 1 }];
    let rescue = [Unhooked(ANN), Rescued { by: BOB, survivor: ANN }];
    assert_eq!(
        told(&after(ANN, fall.into_iter().chain(rescue))),
        "The blow throws you to the ground. The killer hangs you on a hook. Bob pulls you off the hook."
    );
    assert_eq!(told(&after(BOB, fall)), "Ann goes down. A scream: Ann is on a hook.");
    assert_eq!(
        told(&after(KILLER, [Downed(ANN), PickedUp(ANN)])),
        "Your blow fells Ann. You heave Ann onto your shoulder."
    );
}
