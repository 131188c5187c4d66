//! The list of this crate's catalogues.

use crate::{Catalog, bestiary, dbd, duel, dungeon, puzzle, raid, stats, words};

/// Every catalogue, for an operator to translate.
pub fn catalogs() -> [&'static Catalog; 10] {
    [
        &duel::CATALOG,
        &dbd::CATALOG,
        &raid::CATALOG,
        &raid::LABELS,
        &dungeon::CATALOG,
        &dungeon::LABELS,
        &puzzle::CATALOG,
        &bestiary::CATALOG,
        &stats::CATALOG,
        &words::CONTENT_CATALOG,
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_languages_have_the_same_keys_and_variables() {
        for catalog in catalogs() {
            assert_eq!(catalog.unmatched_keys(), [""; 0], "{}", catalog.name);
        }
    }
}
