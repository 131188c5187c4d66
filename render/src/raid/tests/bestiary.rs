use turnstone_games::raid::Config;

use crate::bestiary::tests::assert_pages_fit;
use crate::raid::{Thing, title};
use crate::{Lang, bestiary};

#[test]
fn every_creature_has_a_page_that_holds_its_own_words() {
    let config = Config::default();
    let kills = config.creatures.keys().map(|&kind| (kind, 1000)).collect();
    let entries = config.bestiary(&kills);
    assert_eq!(entries.len(), config.creatures.len());
    assert_pages_fit(&entries);
    for entry in &entries {
        for &lang in Lang::BUILT_IN {
            assert_eq!(bestiary::name(entry, lang), title(Thing::Creature, entry.kind, lang));
        }
    }
}
