//! The map editor's cards. Each shows the map.

use turnstone_games::dbd::Config;
use turnstone_render::dbd::map_picture;

use super::piece::Piece;
use super::session::Session;
use crate::chat::{Button, Screen, Text};
use crate::game_api::{Card, CardPicture, Named, menu_button, paged};
use crate::games::dbd::maps;
use crate::i18n::t;
use crate::model::Tap;

impl Session<'_, '_> {
    pub(super) fn title(&self) -> String {
        self.titled.title(self.lang)
    }

    pub(super) fn zone_title<'k>(&'k self, key: &'k str) -> &'k str {
        self.zones.iter().find(|zone| zone.key == key).map_or(key, |zone| zone.title(self.lang))
    }

    /// The map's main card. `notice` says what has just changed, and `marked` is the zone to mark.
    pub(super) fn home_card(&self, notice: Option<String>, marked: Option<&str>) -> Card {
        let (lang, name, copies) = (self.lang, &self.titled.map.name, &self.context.copies);
        let mut text = self.heading();
        text.line(notice.map_or_else(|| t!(lang, "map-how"), |notice| format!("✅ {notice}")));
        text.line(t!(lang, if copies.get(name).is_some() { "copy-own" } else { "copy-standard" }));
        let is_always_played = self.rules.map == *name;
        if !is_always_played {
            let is_drawn = self.rules.map == Config::RANDOM_MAP;
            text.line(t!(lang, if is_drawn { "map-drawn" } else { "map-not-played" }));
        }
        text.lines(self.titled.problem(&self.rules, lang).map(|problem| format!("⚠️ {problem}")));

        let button = |label: &str, words: &str| menu_button(t!(lang, label), self.line(words));
        let pieces =
            Piece::ALL.map(|piece| menu_button(piece.heading(lang), self.line(piece.command())));
        let only = Tap::Command(format!("admin set dbd.map {name}"));
        let only = (!is_always_played).then(|| Button::new(t!(lang, "map-play-only"), only));
        let reset = copies.edits.contains_key(name).then(|| button("reset", "resetmap"));
        let screen = Screen::new(text)
            .rows(3, pieces)
            .row([button("map-add", "addgen"), button("map-remove", "removegen")])
            .row([button("map-another", "map page:0")].into_iter().chain(only))
            .row(reset.into_iter().chain([menu_button(t!(lang, "all-settings"), "admin")]));
        self.with_picture(screen, marked)
    }

    /// Confirms that `thing` is now in the zone. For a generator, adds the odds of using the site.
    pub(super) fn placed_card(&self, piece: Piece, thing: &str, zone: &Named) -> Card {
        let mut notice = t!(self.lang, "map-moved", thing = thing, zone = zone.title(self.lang));
        let (sites, drawn) = (self.titled.map.generators.len(), self.rules.total_generators.into());
        if piece == Piece::Generator && sites > drawn {
            let odds = t!(self.lang, "map-site-odds", drawn = drawn, sites = sites);
            notice = format!("{notice}\n{odds}");
        }
        self.home_card(Some(notice), Some(&zone.key))
    }

    pub(super) fn maps_card(&self, page: usize) -> Card {
        let (lang, copies) = (self.lang, &self.context.copies);
        let open = |map: &Named| {
            let mark = if copies.get(&map.key).is_some() { " ✏️" } else { "" };
            menu_button(format!("{}{mark}", map.title(lang)), format!("dbd map {}", map.key))
        };
        let buttons = maps::places(copies).iter().map(open).collect();
        let screen = self.question_screen(t!(lang, "map-which-map"));
        self.with_picture(paged(screen, buttons, 3, (page, "dbd map"), vec![self.back()]), None)
    }

    /// Asks which piece of a kind `command` applies to.
    pub(super) fn which_card(&self, piece: Piece, command: &str) -> Card {
        let zones = piece.zones(&self.titled.map);
        let button = |(index, key): (usize, &&String)| {
            let label = match piece {
                Piece::Spawn => piece.name(index, self.lang),
                _ => format!("{} {}", index + 1, self.zone_title(key)),
            };
            let word = if command == piece.command() { piece.word(index) } else { (*key).clone() };
            menu_button(label, self.line(&format!("{command} {word}")))
        };
        let screen = (self.question_screen(t!(self.lang, &format!("map-which-{command}"))))
            .rows(zones.len().div_ceil(4).max(2), zones.iter().enumerate().map(button));
        self.with_picture(screen.row([self.back()]), None)
    }

    /// Asks for the zone that completes `command`, with the buttons laid out like the map.
    pub(super) fn where_card(&self, question: String, command: &str, now: Option<&str>) -> Card {
        let mut zones: Vec<_> = (1..).zip(&self.layout.zones).collect();
        zones.sort_by_key(|(_, zone)| (zone.y, zone.x));
        let mut screen = self.question_screen(question);
        for row in zones.chunk_by(|a, b| a.1.y == b.1.y) {
            screen = screen.row(row.iter().map(|(number, zone)| {
                let mark = if now == Some(&zone.key) { "✓ " } else { "" };
                let label = format!("{mark}{}", self.zone_title(&zone.key));
                menu_button(label, self.line(&format!("{command} {number}")))
            }));
        }
        self.with_picture(screen.row([self.back()]), now)
    }

    fn heading(&self) -> Text {
        Text::titled(t!(self.lang, "map-title", map = &self.title()))
    }

    fn question_screen(&self, question: String) -> Screen {
        let mut text = self.heading();
        text.line(question);
        Screen::new(text)
    }

    fn back(&self) -> Button {
        menu_button(t!(self.lang, "editor-back"), self.line("map"))
    }

    fn with_picture(&self, screen: Screen, marked: Option<&str>) -> Card {
        let (map, layout, lang) = (self.titled.map.clone(), self.layout.clone(), self.lang);
        let marked = marked.map(str::to_owned);
        let draw = Box::new(move || map_picture(&map, &layout, marked.as_deref(), lang));
        Card { screen, art: Some(CardPicture { draw, words: self.description() }) }
    }

    /// The map in words, for text mode.
    fn description(&self) -> Vec<String> {
        let (map, lang) = (&self.titled.map, self.lang);
        let kind = |piece: Piece| {
            let placed = piece.zones(map).into_iter().enumerate().map(|(index, key)| {
                let zone = self.zone_title(key);
                match piece {
                    Piece::Hatch => zone.to_owned(),
                    Piece::Spawn => format!("{} — {zone}", piece.name(index, lang)),
                    Piece::Hook if map.scourge_hooks.contains(key) => {
                        t!(lang, "map-scourge", number = index + 1, zone = zone)
                    }
                    _ => format!("{} {zone}", index + 1),
                }
            });
            format!("{}: {}", piece.heading(lang), Vec::from_iter(placed).join(", "))
        };
        let ways = self.layout.ids().filter_map(|id| {
            let zone = self.layout.zone(id);
            let onward = zone.links.iter().filter(|&&to| to > id);
            let onward =
                Vec::from_iter(onward.map(|&to| self.zone_title(&self.layout.zone(to).key)));
            (!onward.is_empty())
                .then(|| format!("{} – {}", self.zone_title(&zone.key), onward.join(", ")))
        });
        let ways = t!(lang, "editor-ways", ways = &Vec::from_iter(ways).join("; "));
        Piece::ALL.map(kind).into_iter().chain([ways]).collect()
    }
}
