//! A player's stats card, with one panel for each game. The caller supplies the games.

mod card;
pub(crate) mod sprites;
#[cfg(test)]
pub(crate) mod tests;

use std::sync::LazyLock;

use crate::{Arg, Catalog, Lang, Name, sources};

pub(crate) static CATALOG: LazyLock<Catalog> =
    LazyLock::new(|| Catalog::new("stats", sources![""]));

/// How a game looks on the card. The default is a plain theme that suits any game.
#[derive(Clone, Copy, Debug)]
pub struct Theme {
    /// A square SVG. Drawing panics if it is not valid.
    pub emblem: &'static str,
    /// The colour of the panel's title, border and bar, as `0xRRGGBB`.
    pub accent: u32,
    /// One short sentence for a player who has not tried the game.
    pub invitation: fn(Lang) -> String,
}

impl Theme {
    pub const PLAIN: Self = Self {
        emblem: include_str!("art/plain.svg"),
        accent: 0xffcf5c,
        invitation: |lang| say(lang, "invitation", &[]),
    };
}

impl Default for Theme {
    fn default() -> Self {
        Self::PLAIN
    }
}

/// What a player has done in one game.
#[derive(Clone, Debug, Default)]
pub struct Panel {
    pub theme: Theme,
    pub title: String,
    pub played: u64,
    pub won: u64,
    /// The player's place on the game's leaderboard, from 1.
    pub place: Option<u64>,
    /// Labels and their numbers. The picture shows the first three.
    pub figures: Vec<(String, u64)>,
}

impl Panel {
    /// Whether the player has no record in the game, so that the panel shows its invitation.
    pub fn is_untried(&self) -> bool {
        self.played == 0 && self.figures.is_empty()
    }
}

/// A PNG of 720×960, which grows 195 px taller for each panel after the fourth.
pub fn draw(name: &Name, panels: &[Panel], lang: Lang) -> Vec<u8> {
    card::paint(name, panels, lang).png()
}

/// The card as lines of text, without the player's name.
pub fn text(panels: &[Panel], lang: Lang) -> Vec<String> {
    let line = |panel: &Panel| {
        if panel.is_untried() {
            return format!(
                "{}: {} {}",
                panel.title,
                say(lang, "untried", &[]),
                (panel.theme.invitation)(lang)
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

fn say(lang: Lang, key: &str, args: &[(&str, Arg<'_>)]) -> String {
    CATALOG.get(lang, key, args)
}
