use turnstone_games::raid::base::{Base, Service};

use super::*;
use crate::raid::picture::paint_base;
use crate::raid::words::terms::BUILT_IN;
use crate::raid::{BasePage, base_picture};

const PAGES: [BasePage; 5] = [
    BasePage::Overview,
    BasePage::Upgrades,
    BasePage::Roles,
    BasePage::Achievements,
    BasePage::Collection,
];

/// Every upgrade half bought, every other achievement won, and large figures.
fn veterans_base(rules: &Progression) -> Base {
    let mut base = Base { experience: 900_000, prestiges: 12, ..Base::default() };
    base.points.thousandths = 123_456;
    base.collection = Config::default().locations.iter().map(|site| (site.drop, 120)).collect();
    let service = |(promotions, &role)| (role, Service { waves: 100, promotions });
    base.roles = (1..).zip(BUILT_IN.roles.keys()).map(service).collect();
    let career = &mut base.career;
    (career.money, career.crystals) = (99_999, 1234);
    career.upgrades = rules.upgrades.iter().map(|(&id, it)| (id, it.ranks.div_ceil(2))).collect();
    career.achievements = rules.achievements.keys().copied().step_by(2).collect();
    career.kills.insert(id("walker"), 9999);
    career.best_stars.insert(id("hospital"), [(Difficulty::Easy, 2)].into());
    base
}

#[test]
fn every_page_fits() {
    let rules = Progression::default();
    for &lang in Lang::BUILT_IN {
        for base in [Base::default(), veterans_base(&rules)] {
            for page in PAGES {
                let canvas = paint_base(&BUILT_IN, &base, &rules, page, lang);
                assert_eq!(canvas.cut, [""; 0]);
                assert!(canvas.png().len() <= BYTE_BUDGET);
            }
        }
    }
}

#[test]
fn each_page_of_the_base_shows_its_progress() {
    type Change = fn(&mut Base);
    let changes: [(BasePage, Change); 11] = [
        (BasePage::Overview, |base| base.experience = 400),
        (BasePage::Overview, |base| base.career.money = 1),
        (BasePage::Overview, |base| base.career.crystals = 1),
        (BasePage::Overview, |base| base.points.thousandths = 1),
        (BasePage::Overview, |base| base.difficulty = Difficulty::Hard),
        (BasePage::Overview, |base| {
            base.career.best_stars = [(id("hospital"), [(Difficulty::Easy, 1)].into())].into()
        }),
        (BasePage::Upgrades, |base| base.bonuses = [(id("tycoon"), 1)].into()),
        (BasePage::Roles, |base| base.roles.entry(id("medic")).or_default().waves = 1),
        (BasePage::Roles, |base| base.roles.entry(id("medic")).or_default().promotions = 1),
        (BasePage::Achievements, |base| base.career.clears = 1),
        (BasePage::Collection, |base| base.collection = [(id("banana"), 1)].into()),
    ];
    let rules = Progression::default();
    for (nth, (page, change)) in changes.into_iter().enumerate() {
        let mut base = Base::default();
        let before = base_picture(&BUILT_IN, &base, &rules, page, Lang::En);
        change(&mut base);
        assert!(
            base_picture(&BUILT_IN, &base, &rules, page, Lang::En) != before,
            "change {nth} does not show"
        );
    }
}

#[test]
fn up_to_ten_locations_cut_no_label() {
    let (mut rules, mut config) = (Progression::default(), BUILT_IN.clone());
    for number in 6..=10 {
        let mut site = config.locations[0].clone();
        (site.id, site.drop) = (id(&format!("site_{number}")), id(&format!("drop_{number}")));
        site.title.set("en", "Railway station");
        site.title.set("ru", "Старая библиотека");
        rules.side_locations.push(site.id);
        config.locations.push(site);
        for &lang in Lang::BUILT_IN {
            for base in [Base::default(), veterans_base(&rules)] {
                for page in [BasePage::Overview, BasePage::Collection] {
                    let canvas = paint_base(&config, &base, &rules, page, lang);
                    assert_eq!(canvas.cut, [""; 0], "{number} locations, {page:?}");
                }
            }
        }
    }
}
