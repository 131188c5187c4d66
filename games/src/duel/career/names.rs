//! Names for mages who have not chosen one.

use rand::seq::IteratorRandom;

use crate::Rng;

/// The openings, links and endings of names.
const LATIN: [&str; 3] = [
    "Ald Ash Bal Bel Bran Cael Carn Corv Dag Drav Dusk Eld Esk Falk Fen Gal Garm Grim Hal \
     Hrod Ing Isk Jor Kael Krav Lor Luth Mal Mor Noct Nyr Orm Osk Quel Rav Roth Sab Skar \
     Syl Thal Thorn Ulf Umbr Vael Vesp Vor Wulf Zar",
    "a e i o u y ae ia ar el en or",
    "bert bran dane dis dor dra dred gar gast gund hild holt kar lin lith loch mar mira \
     mond moth mund nox ric rune sha stan thas thea trix vald vane veth vin wen wick zar",
];
const CYRILLIC: [&str; 3] = [
    "Альд Аш Бал Бел Бран Кэл Карн Корв Даг Драв Мрак Эльд Эск Фальк Фен Гал Гарм Грим Хал \
     Хрод Инг Иск Йор Кайл Крав Лор Лют Мал Мор Нокт Нир Орм Оск Квел Рав Рот Саб Скар Сил \
     Тал Торн Ульф Умбр Вейл Весп Вор Вульф Зар",
    "а е и о у э ан иа ар ел ен ор",
    "берт бран дан дис дор дра дред гар гаст гунд хильд хольт кар лин лит лок мар мира \
     монд мот мунд нокс рик рун ша стан тас тея трикс вальд ван вет вин вен вик зар",
];

/// One of some 20,000 names of at most 12 letters, which suits the language with this tag. Whether
/// it is taken is the caller's to check.
pub fn made_up_name(tag: &str, rng: &mut Rng) -> String {
    let parts = if tag == "ru" { CYRILLIC } else { LATIN };
    parts.into_iter().filter_map(|part| part.split(' ').choose(rng)).collect()
}
