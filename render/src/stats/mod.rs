//! A player's card: one panel for each game.

mod card;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use crate::{Arg, Catalog, Lang, Name};

const SOURCES: [(Lang, &str); 2] =
    [(Lang::En, include_str!("en.ftl")), (Lang::Ru, include_str!("ru.ftl"))];

/// What a player has done in one game.
#[derive(Clone, Debug, Default)]
pub struct Panel {
    /// The game's id, which picks its emblem.
    pub game: &'static str,
    pub title: String,
    pub played: u64,
    pub won: u64,
    /// On the game's leaderboard, from 1.
    pub place: Option<u64>,
    /// Labels and their numbers. The picture has room for three.
    pub figures: Vec<(String, u64)>,
}

impl Panel {
    /// With nothing to show, the panel invites a first try.
    pub fn is_untried(&self) -> bool {
        self.played == 0 && self.figures.is_empty()
    }
}

/// A 720×960 PNG of the first four `panels`.
pub fn draw(name: &Name, panels: &[Panel], lang: Lang) -> Vec<u8> {
    card::paint(name, panels, lang).png()
}

/// All that the picture shows, apart from the name.
pub fn text(panels: &[Panel], lang: Lang) -> Vec<String> {
    let line = |panel: &Panel| {
        if panel.is_untried() {
            return format!(
                "{}: {} {}",
                panel.title,
                say(lang, "untried", &[]),
                invitation(panel, lang)
            );
        }
        let place = panel.place.map(|place| say(lang, "place", &[("n", place.into())]));
        let figures = panel.figures.iter().map(|(label, number)| format!("{label}: {number}"));
        let parts = [record(panel.won, panel.played, lang)].into_iter().chain(place).chain(figures);
        format!("{}: {}", panel.title, parts.collect::<Vec<_>>().join(" · "))
    };
    [total(panels, lang)].into_iter().chain(panels.iter().map(line)).collect()
}

fn total(panels: &[Panel], lang: Lang) -> String {
    let sum = |of: fn(&Panel) -> u64| panels.iter().map(of).fold(0, u64::saturating_add);
    match sum(|panel| panel.played) {
        0 => say(lang, "newcomer", &[]),
        played => {
            say(lang, "total", &[("won", sum(|panel| panel.won).into()), ("played", played.into())])
        }
    }
}

fn record(won: u64, played: u64, lang: Lang) -> String {
    match played {
        0 => say(lang, "unfinished", &[]),
        _ => say(lang, "record", &[("won", won.into()), ("played", played.into())]),
    }
}

fn invitation(panel: &Panel, lang: Lang) -> String {
    let game = if card::EMBLEMS.has(panel.game) { panel.game } else { "any" };
    say(lang, &format!("invite-{game}"), &[])
}

fn say(lang: Lang, key: &str, args: &[(&str, Arg<'_>)]) -> String {
    static CATALOG: LazyLock<Catalog> = LazyLock::new(|| Catalog::new(&SOURCES));
    CATALOG.get(lang, key, args)
}
