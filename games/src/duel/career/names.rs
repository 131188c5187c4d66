//! Names for mages who have not chosen one.

use rand::RngExt;

use crate::Rng;

const OPENINGS: &[&str] = &[
    "Ald", "Ash", "Bal", "Bel", "Bran", "Cael", "Carn", "Corv", "Dag", "Drav", "Dusk", "Eld",
    "Esk", "Falk", "Fen", "Gal", "Garm", "Grim", "Hal", "Hrod", "Ing", "Isk", "Jor", "Kael",
    "Krav", "Lor", "Luth", "Mal", "Mor", "Noct", "Nyr", "Orm", "Osk", "Quel", "Rav", "Roth", "Sab",
    "Skar", "Syl", "Thal", "Thorn", "Ulf", "Umbr", "Vael", "Vesp", "Vor", "Wulf", "Zar",
];
const LINKS: &[&str] = &["a", "e", "i", "o", "u", "y", "ae", "ia", "ar", "el", "en", "or"];
const ENDINGS: &[&str] = &[
    "bert", "bran", "dane", "dis", "dor", "dra", "dred", "gar", "gast", "gund", "hild", "holt",
    "kar", "lin", "lith", "loch", "mar", "mira", "mond", "moth", "mund", "nox", "ric", "rune",
    "sha", "stan", "thas", "thea", "trix", "vald", "vane", "veth", "vin", "wen", "wick", "zar",
];

/// One of some 20,000 names of 7 to 11 Latin letters. Whether it is taken is the caller's to check.
pub fn made_up_name(rng: &mut Rng) -> String {
    [OPENINGS, LINKS, ENDINGS].map(|parts| parts[rng.random_range(0..parts.len())]).concat()
}
