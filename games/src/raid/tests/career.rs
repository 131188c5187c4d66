//! Ranks, advice, and where a player is sent next.

use super::*;
use crate::raid::base::{Base, Denial, Price, Progression};

fn cleared(clears: &[(&str, Difficulty, u32)]) -> Base {
    let mut base = Base::default();
    for &(location, difficulty, stars) in clears {
        let clear = Some(Clear { location: id(location), difficulty, stars, drop: id("trophy") });
        let after = Earnings { clear, ..Earnings::default() };
        base.collect(&Earnings::default(), &after, &Progression::default()).unwrap();
    }
    base
}

#[test]
fn after_three_stars_the_suggestion_is_harder_and_otherwise_further() {
    use Difficulty::{Easy, Hard, Normal};
    let next = |clears: &[_]| cleared(clears).suggestion(&Progression::default());
    assert_eq!(next(&[]), (id("hospital"), Easy));
    assert_eq!(next(&[("hospital", Easy, 2)]), (id("mall"), Easy));
    assert_eq!(next(&[("hospital", Easy, 3)]), (id("hospital"), Normal));
    assert_eq!(next(&[("hospital", Normal, 1)]), (id("mall"), Normal));
    assert_eq!(next(&[("hospital", Normal, 3)]), (id("hospital"), Hard));
}

#[test]
fn a_clear_counts_for_the_difficulties_below_it() {
    let base = cleared(&[("hospital", Difficulty::Hard, 2)]);
    let stars = Difficulty::ALL.map(|it| base.career.stars_at(id("hospital"), it));
    assert_eq!(stars, [Some(2), Some(2), Some(2), None]);
    assert_eq!(base.prospect(&Progression::default()).still_to_clear.len(), 20 - 3);
}

#[test]
fn a_rank_takes_waves_in_the_role_and_money_is_paid_once_and_goes_into_the_raid() {
    let (rules, medic, mut base) = (Progression::default(), id("medic"), Base::default());
    let mut raid = start(1, 1, &[]);
    raid.world[ANN].role = Some(medic);
    (0..24).for_each(|_| raid.skip_wave());
    let early = raid.world[ANN].earnings.clone();
    base.collect(&Earnings::default(), &early, &rules).unwrap();
    assert_eq!(base.promote(medic, 2, &rules), Err(Denial::NotEarned));
    raid.skip_wave();
    base.collect(&early, &raid.world[ANN].earnings, &rules).unwrap();
    assert_eq!(base.promote(medic, 2, &rules), Err(Denial::TooDear(Price::Money(1000))));
    base.career.money = 1001;
    base.promote(medic, 2, &rules).unwrap();
    assert_eq!((base.promote(medic, 2, &rules), base.career.money), (Err(Denial::Stale), 1));
    assert_eq!(base.loadout(&rules).rank(medic), 2);

    base.merge(base.clone(), &rules);
    assert_eq!((base.service(medic).waves, base.service(medic).rank()), (50, 2));
    assert_eq!(base.career.money, 1002);
}

#[test]
fn advice_is_for_a_first_easy_raid_or_on_request_and_never_against_a_harder_boss() {
    let recommends = |base: &Base, difficulty, current| {
        let party = vec![base.loadout(&Progression::default())];
        let mut raid =
            Raid::start(Config { difficulty, party, ..Config::default() }, 1, 1).unwrap();
        (raid.world.wave, raid.world.current) = (1, current);
        raid.view(Viewer::Seat(ANN)).recommends()
    };
    let cases = |base| {
        [
            recommends(&base, Difficulty::Easy, Wave::Boss),
            recommends(&base, Difficulty::Normal, Wave::Ordinary),
            recommends(&base, Difficulty::Normal, Wave::Boss),
        ]
    };
    let veteran = Base { experience: 1, ..Base::default() };
    assert_eq!(cases(Base::default()), [true, false, false]);
    assert_eq!(cases(veteran.clone()), [false; 3]);
    assert_eq!(cases(Base { wants_advice: Some(true), ..veteran }), [true, true, false]);
}
