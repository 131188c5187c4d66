//! Splits typed words into a day, a time and the night's options.

use jiff::civil::{Date, Weekday};
use turnstone_render::Lang;

use super::vocabulary::{self, Word};
use crate::game_api::setting::zones;
use crate::model::night::Format;
use crate::time::{DAY, MINUTE, SECOND, WEEK};

#[derive(Debug, Default, PartialEq)]
pub struct Phrase {
    pub weekly: Option<bool>,
    pub format: Option<Format>,
    /// A Unix time, which a button gives as `@SECONDS`.
    pub(super) exact: Option<i64>,
    /// Milliseconds from now.
    pub(super) after: Option<i64>,
    pub(super) day: Option<Day>,
    pub(super) clock: Option<Clock>,
    /// The IANA name of the clocks that are meant, if not the community's.
    pub(super) zone: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Day {
    Ahead(i64),
    Weekday(Weekday),
    Date(Date),
    OfMonth { month: i8, day: i8 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Clock {
    /// Up to 24, which is the midnight at the end of a day.
    pub hour: i8,
    pub minute: i8,
    /// False for an hour such as `8`, which could be in either half of the day.
    pub is_clear: bool,
}

impl Phrase {
    /// The error is the word that was not understood, or that repeats or contradicts another.
    pub fn read(words: &[&str]) -> Result<Self, String> {
        let text = words.join(" ").to_lowercase().replace('ё', "е").replace("half an hour", "30 m");
        let zone = text.split_whitespace().find_map(|word| Some((word, zone_named(word)?)));
        let (text, zone) = match zone {
            Some((word, name)) => (text.replacen(word, "", 1), Some(name)),
            None => (text, None),
        };
        let text = text.replace("a.m", "am").replace("p.m", "pm");
        let tokens = tokens(&text);
        let (mut phrase, mut half, mut is_relative) =
            (Self { zone, ..Self::default() }, None, false);
        let mut rest = tokens.as_slice();
        while let [token, after @ ..] = rest {
            let next = after.first().and_then(|word| vocabulary::read(word));
            rest = after;
            let understood = match (vocabulary::read(token), next) {
                (None, Some(Word::Unit(_) | Word::Afternoon)) if is_relative => {
                    rest = &after[1..];
                    // "дня" is both "in the afternoon" and "days".
                    phrase
                        .add_time(token, if let Some(Word::Unit(unit)) = next { unit } else { DAY })
                }
                (None, Some(Word::Month(month))) if phrase.day.is_none() && token.len() <= 2 => {
                    rest = &after[1..];
                    phrase.set_day_of_month(month, token)
                }
                (Some(Word::Month(month)), _) => after.split_first().and_then(|(day, after)| {
                    rest = after;
                    phrase.set_day_of_month(month, day)
                }),
                (None, _)
                    if is_relative
                        && phrase.after.is_some()
                        && token.len() <= 2
                        && next.is_none() =>
                {
                    phrase.add_time(token, MINUTE)
                }
                // A night can only repeat each week, so "every day" and "every 2 weeks" are
                // refused.
                (
                    Some(Word::Weekly(true)),
                    Some(Word::Unit(..WEEK) | Word::Morning | Word::Afternoon | Word::Night),
                ) => return Err(after[0].to_owned()),
                (None, Some(Word::Unit(DAY | WEEK))) => None,
                (None, _) => phrase.read_number(token, after),
                (Some(Word::Unit(unit)), _) if is_relative => phrase.add_time("1", unit),
                (Some(Word::In), _) => {
                    is_relative = phrase.clock.is_none() && phrase.day.is_none();
                    Some(())
                }
                (Some(word @ (Word::Morning | Word::Afternoon | Word::Night)), _) => {
                    // "Tonight 9pm" says the same twice, which is no contradiction.
                    let is_morning = |word| matches!(word, Word::Morning);
                    let agrees = half.is_none_or(|it| is_morning(it) == is_morning(word));
                    half = Some(word);
                    agrees.then_some(())
                }
                (Some(Word::Tonight), _) => {
                    half.get_or_insert(Word::Night);
                    set(&mut phrase.day, Day::Ahead(0))
                }
                (Some(word), _) => phrase.read_word(word),
            };
            understood.ok_or_else(|| (*token).to_owned())?;
        }
        phrase.apply_half(half);
        phrase.settle_after().ok_or(text)?;
        Ok(phrase)
    }

    /// Whether the phrase says anything of when.
    pub fn has_time(&self) -> bool {
        self.exact.is_some() || self.after.is_some() || self.day.is_some() || self.clock.is_some()
    }

    fn read_word(&mut self, word: Word) -> Option<()> {
        match word {
            Word::Ahead(days) => set(&mut self.day, Day::Ahead(days)),
            Word::Weekday(weekday, is_plural) => {
                self.weekly = self.weekly.or(is_plural.then_some(true));
                set(&mut self.day, Day::Weekday(weekday))
            }
            Word::Hour(hour) => set(&mut self.clock, Clock { hour, minute: 0, is_clear: true }),
            Word::Weekly(weekly) => {
                self.weekly.replace(weekly).is_none_or(|it| it == weekly).then_some(())
            }
            Word::Format(format) => {
                self.format.replace(format).is_none_or(|it| it == format).then_some(())
            }
            // "20 ч", "20h30" and "every week" lose nothing without their units.
            _ => Some(()),
        }
    }

    /// Reads a time, a date or a button's Unix time. `after` are the tokens that follow.
    fn read_number(&mut self, token: &str, after: &[&str]) -> Option<()> {
        if let Some(seconds) = token.strip_prefix('@') {
            return set(&mut self.exact, seconds.parse::<i64>().ok()?.checked_mul(SECOND)?);
        }
        let parts: Vec<_> = token.split([':', '.', '-']).collect();
        let numbers: Vec<i16> =
            parts.iter().map(|part| part.parse().ok()).collect::<Option<_>>()?;
        let small = |number: i16| i8::try_from(number).ok();
        let time_follows =
            after.iter().any(|it| it.starts_with(|sign: char| sign.is_ascii_digit()));
        match (&numbers[..], &mut self.clock) {
            (&[year @ 2000..=9999, month, day] | &[day, month, year @ 2000..=9999], _) => {
                set(&mut self.day, Day::Date(Date::new(year, small(month)?, small(day)?).ok()?))
            }
            (&[_, month], _) if token.contains('.') && time_follows && self.day.is_none() => {
                self.set_day_of_month(small(month)?, parts[0])
            }
            (&[minute @ 0..60], Some(clock @ Clock { minute: 0, .. })) if token.len() == 2 => {
                clock.minute = small(minute)?;
                Some(())
            }
            (&[time], _) if token.len() == 4 => self.set_clock(time / 100, time % 100, true),
            (&[hour], _) => self.set_clock(hour, 0, token.starts_with('0')),
            (&[hour, minute], _) if parts[1].len() == 2 => {
                self.set_clock(hour, minute, token.starts_with('0'))
            }
            _ => None,
        }
    }

    fn set_clock(&mut self, hour: i16, minute: i16, is_padded: bool) -> Option<()> {
        let (hour, minute) = (i8::try_from(hour).ok()?, i8::try_from(minute).ok()?);
        let is_valid = (hour < 24 && minute < 60) || (hour, minute) == (24, 0);
        set(&mut self.clock, Clock { hour, minute, is_clear: is_padded || hour >= 12 })
            .filter(|()| is_valid)
    }

    fn set_day_of_month(&mut self, month: i8, day: &str) -> Option<()> {
        const LEAP_YEAR: i16 = 2024;
        let day = Date::new(LEAP_YEAR, month, day.parse().ok()?).ok()?.day();
        set(&mut self.day, Day::OfMonth { month, day })
    }

    fn add_time(&mut self, count: &str, unit: i64) -> Option<()> {
        let count = count
            .replace(',', ".")
            .parse::<f64>()
            .ok()
            .filter(|it| (0.0..100_000.0).contains(it))?;
        *self.after.get_or_insert(0) += (count * unit as f64) as i64;
        Some(())
    }

    fn apply_half(&mut self, half: Option<Word>) {
        let Some((clock, half)) = self.clock.as_mut().zip(half) else { return };
        let is_today = self.day == Some(Day::Ahead(0));
        clock.is_clear = true;
        clock.hour = match (half, clock.hour) {
            (Word::Morning, 12) => 0,
            (Word::Night, 12) => 24,
            (Word::Night, 0..6) if !is_today => clock.hour,
            (Word::Afternoon | Word::Night, 0..12) => clock.hour + 12,
            (_, hour) => hour,
        };
    }

    /// "In 2 days at 20:00" names a day. Any other mix of a span and a time is a contradiction.
    fn settle_after(&mut self) -> Option<()> {
        match self.after {
            Some(after) if self.clock.is_some() && after % DAY == 0 && after < 1000 * DAY => {
                self.after = None;
                set(&mut self.day, Day::Ahead(after / DAY))
            }
            Some(_) if self.clock.is_some() || self.day.is_some() => None,
            _ => Some(()),
        }
    }
}

/// The zone of a word such as `utc+3`, `мск` or `europe/berlin`. A city alone could be another
/// word.
fn zone_named(word: &str) -> Option<String> {
    let word = word.trim_matches(['(', ')', ',', '.']);
    let is_zone =
        word.contains('/') || ["utc", "gmt", "msk", "мск"].iter().any(|it| word.starts_with(it));
    is_zone.then(|| zones::read(word, Lang::En).ok())?
}

/// Fills a slot. `None` if it was filled already.
fn set<T>(slot: &mut Option<T>, value: T) -> Option<()> {
    slot.replace(value).is_none().then_some(())
}

/// Splits text into runs of letters and runs of other signs, so that `8pm` is two tokens.
fn tokens(text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    for word in text.split_whitespace() {
        let mut rest = word;
        while let Some(first) = rest.chars().next() {
            let end = rest.find(|sign: char| sign.is_alphabetic() != first.is_alphabetic());
            let (token, after) = rest.split_at(end.unwrap_or(rest.len()));
            tokens.push(token.trim_matches(['.', ',', '!', '\'', '’', '"']));
            rest = after;
        }
    }
    tokens.retain(|token| !matches!(*token, "" | "@" | "-"));
    tokens
}
