//! The page of the base on which roles are promoted.

use turnstone_games::Id;
use turnstone_games::raid::base::{Base, Denial, Price};
use turnstone_render::Lang;
use turnstone_render::raid::{Thing, rank_text, title};

use super::content::RaidContent;
use super::ware::{Ware, price_text};
use crate::i18n::t;

/// Buys a rank, and returns the outcome's text. `None` if there is no such role.
pub fn promote(
    role: Id,
    rank: u32,
    base: &mut Base,
    raids: &RaidContent,
    lang: Lang,
) -> Option<String> {
    raids.config.roles.get(&role)?;
    let (name, next) = (title(Thing::Role, role, lang), base.service(role).next(&raids.rules));
    Some(match base.promote(role, rank, &raids.rules) {
        Ok(()) => t!(lang, "raid-bought", name = &name, rank = rank),
        Err(Denial::TooDear(price)) => {
            t!(lang, "raid-too-dear", name = &name, price = &price_text(price))
        }
        Err(Denial::NotEarned) => t!(lang, "raid-rank-not-earned", name = &name, n = next?.waves),
        Err(Denial::Stale | Denial::Maxed | Denial::Unknown) => t!(lang, "raid-bought-already"),
    })
}

/// For each role, its rank, and what the next takes and opens.
pub fn lines(base: &Base, RaidContent { config, rules }: &RaidContent, lang: Lang) -> Vec<String> {
    let line = |&role: &Id| {
        let (name, service) = (title(Thing::Role, role, lang), base.service(role));
        let Some(next) = service.next(rules) else {
            return t!(lang, "raid-rank-highest", name = &name, rank = service.rank());
        };
        let price = t!(
            lang,
            "raid-rank",
            name = &name,
            rank = service.rank(),
            waves = service.waves.min(next.waves),
            needed = next.waves,
            money = next.money
        );
        match rank_text(role, service.rank() + 1, config, lang).as_str() {
            "" => price,
            opens => format!("{price} → {opens}"),
        }
    };
    config.roles.keys().map(line).collect()
}

/// Each promotion that has been earned.
pub fn wares(base: &Base, RaidContent { config, rules }: &RaidContent, lang: Lang) -> Vec<Ware> {
    let ware = |&id: &Id| {
        let service = base.service(id);
        let next = service.next(rules).filter(|next| service.waves >= next.waves)?;
        Some(Ware {
            id,
            rank: service.rank() + 1,
            name: title(Thing::Role, id, lang),
            price: price_text(Price::Money(next.money)),
            is_affordable: base.career.money >= next.money,
        })
    };
    config.roles.keys().filter_map(ware).collect()
}
