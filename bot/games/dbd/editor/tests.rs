use crate::game_api::editor_testing::{assert_copy_is_played, assert_refusals};

#[test]
fn a_refusal_gives_its_reason_in_the_admin_s_language() {
    assert_refusals(&[
        (&["dbd setgen 1 barn"], "Barn already has one", "Амбар: здесь такое уже стоит"),
        (&["dbd setgen 1 мелница"], "Mill (mill)?", "Мельница (mill)?"),
        (&["dbd setgate 3 mill"], "1–2", "1–2"),
        (&["dbd setspawn killer woods"], "the same zone", "в одной зоне"),
        (&["dbd removegen 1", "dbd removegen 1"], "“Farm”: 6", "«Ферма» мало мест"),
    ]);
}

#[test]
fn only_a_match_on_a_copy_is_custom_and_a_copy_that_no_longer_fits_is_skipped_and_named() {
    let damage = [r#""totems":["woods","#, r#""totems":["#];
    assert_copy_is_played("dbd", ["map", "farm"], "dbd sethatch mill @farm", None, damage);
}
