//! The words of a time, in both languages.

use jiff::civil::Weekday;

use crate::model::night::Format;
use crate::time::{DAY, HOUR, MINUTE, WEEK};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Word {
    /// A word that adds nothing, such as "at".
    Filler,
    In,
    /// A unit of time, in milliseconds.
    Unit(i64),
    Ahead(i64),
    /// With whether it is in the plural, as in "Fridays".
    Weekday(Weekday, bool),
    Month(i8),
    Morning,
    Afternoon,
    Night,
    Tonight,
    Hour(i8),
    Weekly(bool),
    Format(Format),
}

const WORDS: &[(&str, Word)] = &[
    ("at on this next a an the of and o clock st nd rd th в во на и эту этот это го", Word::Filler),
    ("in через", Word::In),
    ("m min mins minute minutes м мин минута минуту минуты минут", Word::Unit(MINUTE)),
    ("полчаса", Word::Unit(30 * MINUTE)),
    ("h hr hrs hour hours ч час часа часов", Word::Unit(HOUR)),
    ("d day days день дней", Word::Unit(DAY)),
    ("week weeks неделю недели недель", Word::Unit(WEEK)),
    ("today сегодня", Word::Ahead(0)),
    ("tomorrow tmrw завтра", Word::Ahead(1)),
    ("послезавтра", Word::Ahead(2)),
    ("am morning утра утром", Word::Morning),
    ("pm afternoon evening вечера вечером дня днем", Word::Afternoon),
    ("night ночи ночью", Word::Night),
    ("tonight", Word::Tonight),
    ("noon полдень", Word::Hour(12)),
    ("midnight полночь", Word::Hour(24)),
    ("weekly every each еженедельно каждый каждую каждое по", Word::Weekly(true)),
    ("once разово однократно", Word::Weekly(false)),
    ("arena арена", Word::Format(Format::Arena)),
    ("knockout ko вылет навылет олимпийка", Word::Format(Format::Knockout)),
];

/// For each day from Monday: its short Russian name, its plurals, of which a start will do, and
/// its Russian name after "в".
const WEEKDAYS: [(&str, [&str; 2], &str); 7] = [
    ("пн", ["mondays", "понедельникам"], "понедельник"),
    ("вт", ["tuesdays", "вторникам"], "вторник"),
    ("ср", ["wednesdays", "средам"], "среду"),
    ("чт", ["thursdays", "четвергам"], "четверг"),
    ("пт", ["fridays", "пятницам"], "пятницу"),
    ("сб", ["saturdays", "субботам"], "субботу"),
    ("вс", ["sundays", "воскресеньям"], "воскресенье"),
];

const MONTHS: [[&str; 2]; 12] = [
    ["january", "января"],
    ["february", "февраля"],
    ["march", "марта"],
    ["april", "апреля"],
    ["may", "мая"],
    ["june", "июня"],
    ["july", "июля"],
    ["august", "августа"],
    ["september", "сентября"],
    ["october", "октября"],
    ["november", "ноября"],
    ["december", "декабря"],
];

/// Reads a word in lower case.
pub(super) fn read(word: &str) -> Option<Word> {
    let begins = |whole: &&str| word.chars().count() >= 3 && whole.starts_with(word);
    let listed = WORDS.iter().find(|(words, _)| words.split(' ').any(|it| it == word));
    let weekday = || {
        let mut days = Weekday::Monday.cycle_forward().zip(WEEKDAYS);
        let (weekday, (_, plurals, _)) = days.find(|(_, (short, plurals, other))| {
            [short, other].contains(&&word) || plurals.iter().any(begins)
        })?;
        Some(Word::Weekday(weekday, plurals.contains(&word)))
    };
    let month = || {
        (1..).zip(MONTHS).find(|(_, names)| names.iter().any(begins)).map(|it| Word::Month(it.0))
    };
    listed.map(|&(_, word)| word).or_else(weekday).or_else(month)
}
