use rand::SeedableRng;
use rand::seq::IndexedRandom;
use turnstone_games::Rng;

use super::*;
use crate::model::night::Format;

/// What a text means in Berlin at 15:00 on Wednesday 24 March 2027, four days before a clock
/// change.
fn meaning(text: &str) -> String {
    meaning_at("2027-03-24T15:00", text)
}

fn meaning_at(now: &str, text: &str) -> String {
    let zone = &TimeZone::get("Europe/Berlin").unwrap();
    let show = |at| local_time(at, zone).strftime("%m-%d %H:%M").to_string();
    match Phrase::read(&[text])
        .map(|it| it.resolve(unix_time(now.parse().unwrap(), zone).unwrap(), zone))
    {
        Ok(Reading::At(at)) => show(at),
        Ok(Reading::Ask(doubt, times)) => {
            format!("{doubt:?} {}", Vec::from_iter(times.into_iter().map(show)).join(", "))
        }
        Err(word) => format!("? {word}"),
    }
}

#[test]
fn a_time_is_understood_as_people_type_it() {
    let friday = "friday 20:00|Fri 8pm|fri, 8 P.M.|on Friday at 8:00 pm|20:00 friday|пятница 20:00|в пятницу в 8 вечера|\
                  пт 20.00|ПТ в 20 ч|fri 2000|пт 20-00|2027-03-26 20:00|26.03 20.00|26.03.2027 20:00|26 March 8pm|\
                  mar 26th 8pm|26 марта в 20:00|послезавтра 20:00|friday at 8 in the evening|in 2 days at 20:00|\
                  через 2 дня в 20:00|every friday 20:00|по пятницам в 20:00|friday night 8|\
                  friday evening 8pm|fri 8pm at night";
    for text in friday.split('|') {
        assert_eq!(meaning(text), "03-26 20:00", "{text}");
    }
    for (text, meant) in [
        ("20.00", "03-24 20:00"),
        ("tonight 9", "03-24 21:00"),
        ("8pm UTC", "03-24 21:00"),
        ("завтра 20:00 (МСК)", "03-25 18:00"),
        ("20:00 utc+2 fri", "03-26 19:00"),
        ("8pm America/New_York", "03-25 01:00"),
        ("tomorrow 19:30", "03-25 19:30"),
        ("завтра в 08:00", "03-25 08:00"),
        ("thu 20h30", "03-25 20:30"),
        ("sat midnight", "03-28 00:00"),
        ("sat noon", "03-27 12:00"),
        ("in 2h", "03-24 17:00"),
        ("in 1h30", "03-24 16:30"),
        ("in an hour", "03-24 16:00"),
        ("in 1.5 hours", "03-24 16:30"),
        ("in half an hour", "03-24 15:30"),
        ("через 2 часа 15 минут", "03-24 17:15"),
        ("через полчаса", "03-24 15:30"),
        ("1 jan 20:00", "01-01 20:00"),
    ] {
        assert_eq!(meaning(text), meant, "{text}");
    }
}

#[test]
fn a_time_that_is_unclear_past_or_changed_by_the_clocks_is_asked_about() {
    for (text, asked) in [
        ("fri 8", "HalfOfDay 03-26 08:00, 03-26 20:00"),
        ("8:30", "HalfOfDay 03-24 20:30, 03-25 08:30"),
        ("friday", "NoTime 03-26 18:00, 03-26 19:00, 03-26 20:00, 03-26 21:00"),
        ("14:00", "Past 03-25 14:00"),
        ("wed 14:00", "Past 03-31 14:00"),
        ("2020-01-01 14:00", "Past "),
        ("sunday 02:30", "Skipped 03-28 01:30, 03-28 03:30"),
    ] {
        assert_eq!(meaning(text), asked, "{text}");
    }
    assert_eq!(meaning_at("2027-10-29T12:00", "sun 02:30"), "Repeated 10-31 02:30, 10-31 02:30");
}

#[test]
fn a_weekly_night_whose_hour_has_passed_today_starts_next_week() {
    for text in ["every wednesday 14:00", "wednesdays 2pm", "по средам в 14:00"] {
        assert_eq!(meaning(text), "03-31 14:00", "{text}");
    }
    assert_eq!(meaning("every wednesday 16:00"), "03-24 16:00");
    let skipped = meaning_at("2027-03-21T12:00", "every sunday 02:30");
    assert_eq!(skipped, "Skipped 03-28 01:30, 03-28 03:30");
}

#[test]
fn a_word_that_makes_no_sense_is_named() {
    for (text, word) in [
        ("fryday 20:00", "fryday"),
        ("fri 25:00", "25:00"),
        ("fri sat 20:00", "sat"),
        ("31 feb 8pm", "31"),
        ("20:60", "20:60"),
        ("every day 20:00", "day"),
        ("каждый день 20:00", "день"),
        ("every evening 21:00", "evening"),
        ("every hour 19:00", "hour"),
        ("every 2 weeks friday", "2"),
    ] {
        assert_eq!(meaning(text), format!("? {word}"));
    }
}

#[test]
fn options_can_stand_anywhere() {
    let options =
        |text| Phrase::read(&[text]).map(|phrase| (phrase.weekly, phrase.format)).unwrap();
    assert_eq!(options("Fridays 8pm"), (Some(true), None));
    assert_eq!(options("fri 20:00 every week"), (Some(true), None));
    assert_eq!(options("knockout fri 8pm weekly"), (Some(true), Some(Format::Knockout)));
    assert_eq!(options("каждую субботу 19:00 на вылет"), (Some(true), Some(Format::Knockout)));
    assert_eq!(options("пятница 20:00"), (None, None));
}

#[test]
fn no_mix_of_words_panics() {
    let words: Vec<_> = "in 99999 0 24 2400 @9223372036854775 @-1 9999-12-31 -5 1e3 weeks d pm midnight feb 29 sun ё 8: ..".split(' ').collect();
    let mut rng = Rng::seed_from_u64(1);
    let lines = (0..20_000).map(|nth| {
        Vec::from_iter((0..=nth % 4).map(|_| *words.choose(&mut rng).unwrap())).join(" ")
    });
    assert!(lines.filter(|line| !meaning(line).starts_with('?')).count() > 1000);
}
