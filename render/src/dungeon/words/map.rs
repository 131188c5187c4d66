//! The floor in ASCII.

use turnstone_games::dungeon::{Find, HEIGHT, Pos, Tile, View, WIDTH};

use super::caves::hazard_name;
use super::terms::foe_letter;
use super::{Narrator, listed};

/// Above the hero, and below.
const ROWS: i32 = 5;

const HAZARD: char = '^';

const LEGEND: [(char, &str); 10] = [
    ('!', "sign-marked"),
    ('#', "sign-wall"),
    ('.', "sign-floor"),
    ('<', "sign-up"),
    ('>', "sign-down"),
    ('$', "sign-gold"),
    ('*', "sign-artifact"),
    ('?', "sign-event"),
    ('~', "sign-water"),
    ('=', "sign-ship"),
];

/// What is known of the floor around the hero, in at most 21 columns and 11 rows. North is up.
pub fn text_map(view: &View) -> String {
    let top = (view.hero().pos.y - ROWS).clamp(0, HEIGHT - 2 * ROWS - 1);
    let row = |y| (0..WIDTH).map(|x| sign(view, Pos { x, y })).collect::<String>();
    let rows: Vec<_> = (top..=top + 2 * ROWS).map(row).collect();
    let margin = rows.iter().filter_map(|row| row.find(|sign| sign != ' ')).min().unwrap_or(0);
    let rows: Vec<_> = rows.iter().map(|row| row[margin..].trim_end()).collect();
    rows.join("\n").trim_matches('\n').to_owned()
}

fn sign(view: &View, pos: Pos) -> char {
    if view.hero().pos == pos {
        return '@';
    }
    if let Some(foe) = view.foes.iter().find(|foe| foe.pos == pos) {
        return foe_letter(view, foe.id);
    }
    if let Some(ally) = view.heroes.iter().find(|it| it.pos == pos && it.fallen.is_none()) {
        return char::from_digit(u32::from(ally.seat.0) + 1, 10).unwrap_or('?');
    }
    let find = view.loot.iter().find(|loot| loot.pos == pos).map(|loot| loot.find);
    match (view.map.cell(pos).tile(), find) {
        (Some(tile), _) if view.is_marked(pos) && tile.is_walkable() => '!',
        (_, Some(Find::Artifact(_))) => '*',
        (_, Some(Find::Gold(_))) => '$',
        (_, Some(Find::Event(_))) => '?',
        _ if view.hazards.contains(&pos) => HAZARD,
        (Some(Tile::Wall), _) => '#',
        (Some(Tile::Floor), _) => '.',
        (Some(Tile::StairsUp), _) => '<',
        (Some(Tile::StairsDown), _) => '>',
        (Some(Tile::Water), _) => '~',
        (Some(Tile::Ship), _) => '=',
        (None, _) => ' ',
    }
}

impl Narrator<'_> {
    /// Of the signs that the map now has.
    pub(super) fn legend(&self) -> String {
        let map = text_map(self.view);
        let hero = format!("@ {}", self.about(self.view.focus, "sign-hero", &[]));
        let signs = LEGEND.iter().filter(|(sign, _)| map.contains(*sign));
        let signs = signs.map(|(sign, key)| format!("{sign} {}", self.word(key)));
        let hazard = self.view.hazard().filter(|_| map.contains(HAZARD));
        let hazard =
            hazard.map(|it| format!("{HAZARD} {}", hazard_name(it.id, self.lang).to_lowercase()));
        self.fill("legend", &listed([hero].into_iter().chain(signs).chain(hazard)))
    }
}
