use crate::game_api::editor_testing::{assert_copy_is_played, assert_refusals};

#[test]
fn a_refusal_gives_its_reason_in_the_admin_s_language() {
    let cut_off = ["choosestructurechanges hospital 1 -reception", "setstructurechanges"];
    let namesake = ["choosestructurechanges metro 1 park_hall", "setstructurechanges"];
    assert_refusals(&[
        (&namesake, "· Concourse”", "· Кассы»"),
        (
            &["setspawns hospital 1 -lobby", "setspawns hospital 1 -emergency"],
            "no spawner",
            "не осталось спавнов",
        ),
        (&["setspawns Больница 1 theatre"], "is closed then", "в это время закрыт"),
        (&cut_off, "stage 2: a sector is cut off", "этап 2: сектор отрезан"),
        (&["choosestructurechanges mall 4"], "is the last", "последний"),
    ]);
}

#[test]
fn only_a_match_on_a_copy_is_custom_and_a_copy_that_no_longer_fits_is_skipped_and_named() {
    let (edit, elsewhere) = ("getchest chest hospital lobby", "getchest chest mall gallery");
    let damage = ["surgeon", "dentist"];
    assert_copy_is_played("raid", ["location", "hospital"], edit, Some(elsewhere), damage);
}
