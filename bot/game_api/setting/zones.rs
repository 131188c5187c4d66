//! Time zones, as admins type them.

use jiff::tz::{TimeZone, db};
use turnstone_render::Lang;

use crate::chat::quoted;
use crate::i18n::t;

const COMMON: [&str; 9] = [
    "UTC",
    "Europe/London",
    "Europe/Berlin",
    "Europe/Kyiv",
    "Europe/Moscow",
    "Asia/Almaty",
    "America/New_York",
    "America/Chicago",
    "America/Los_Angeles",
];

/// Reads an IANA name, its city alone, or a whole offset such as `UTC+3`. The error suggests the
/// nearest name.
pub fn read(typed: &str, lang: Lang) -> Result<String, String> {
    let wanted = match typed.to_lowercase().replace(' ', "_") {
        moscow if ["мск", "msk", "москва"].contains(&moscow.as_str()) => {
            "europe/moscow".to_owned()
        }
        name => offset_name(&name).unwrap_or(name),
    };
    if let Some(name) = TimeZone::get(&wanted).ok().as_ref().and_then(TimeZone::iana_name) {
        return Ok(name.to_owned());
    }
    let likeness = |name: &String| {
        let name = name.to_lowercase();
        let city = name.rsplit('/').next().unwrap_or_default();
        strsim::sorensen_dice(&name, &wanted).max(strsim::sorensen_dice(city, &wanted))
    };
    let names = db().available().map(|name| name.to_string());
    let nearest = names.max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or_default();
    if likeness(&nearest) >= 1.0 {
        return Ok(nearest);
    }
    let example = if likeness(&nearest) > 0.5 { &nearest } else { COMMON[2] };
    Err(t!(lang, "zone-unknown", value = &quoted(typed), nearest = example))
}

/// The IANA name of a fixed offset. Those names have the opposite sign.
fn offset_name(typed: &str) -> Option<String> {
    let offset = typed.trim_start_matches("utc").trim_start_matches("gmt").replace('_', "");
    let hours: i8 = Some(offset.trim_end_matches(":00"))
        .filter(|it| it.starts_with(['+', '-']))?
        .parse()
        .ok()?;
    Some(format!("etc/gmt{:+}", hours.checked_neg()?))
}

/// A zone's name, or for a fixed offset the way that people write it, such as `UTC+3`.
pub fn show(name: &str) -> String {
    let hours = name.strip_prefix("Etc/GMT").and_then(|hours| hours.parse::<i16>().ok());
    hours.map_or_else(|| name.to_owned(), |hours| format!("UTC{:+}", -hours))
}

pub fn choices() -> Vec<(String, String)> {
    let city = |name: &str| name.rsplit('/').next().unwrap_or(name).replace('_', " ");
    COMMON.iter().map(|&name| (name.to_owned(), city(name))).collect()
}

/// Every zone's name, as a value and as its label, with the common ones first.
pub fn all() -> Vec<(String, String)> {
    let others =
        db().available().map(|name| name.to_string()).filter(|it| !COMMON.contains(&&**it));
    COMMON.map(str::to_owned).into_iter().chain(others).map(|name| (name.clone(), name)).collect()
}
