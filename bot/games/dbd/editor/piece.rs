//! The things on a map that can be moved.

use turnstone_games::dbd::Map;
use turnstone_render::Lang;

use crate::i18n::t;

pub const SPAWNS: [&str; 5] = ["killer", "survivor1", "survivor2", "survivor3", "survivor4"];

#[derive(Clone, Copy, PartialEq)]
pub enum Piece {
    Generator,
    Hook,
    Gate,
    Spawn,
    Hatch,
}

impl Piece {
    pub const ALL: [Self; 5] = [Self::Generator, Self::Hook, Self::Gate, Self::Spawn, Self::Hatch];

    pub fn moved_by(command: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|piece| piece.command() == command)
    }

    pub fn command(self) -> &'static str {
        match self {
            Self::Generator => "setgen",
            Self::Hook => "sethook",
            Self::Gate => "setgate",
            Self::Spawn => "setspawn",
            Self::Hatch => "sethatch",
        }
    }

    /// The argument by which a command names the piece at `index`.
    pub fn word(self, index: usize) -> String {
        match self {
            Self::Spawn => SPAWNS[index].to_owned(),
            Self::Hatch => String::new(),
            _ => (index + 1).to_string(),
        }
    }

    /// The title for all pieces of this kind.
    pub fn heading(self, lang: Lang) -> String {
        t!(lang, &format!("map-{}-all", self.command()))
    }

    pub fn name(self, index: usize, lang: Lang) -> String {
        let number = if self == Self::Spawn { index } else { index + 1 };
        t!(lang, &format!("map-{}-one", self.command()), number = number)
    }

    /// The zone key of each piece of this kind.
    pub fn zones(self, map: &Map) -> Vec<&String> {
        match self {
            Self::Generator => map.generators.iter().collect(),
            Self::Hook => map.hooks.iter().collect(),
            Self::Gate => map.gates.iter().collect(),
            Self::Spawn => [&map.killer_spawn].into_iter().chain(&map.survivor_spawns).collect(),
            Self::Hatch => vec![&map.hatch],
        }
    }

    /// Moves the piece at `index` to another zone. A scourge hook stays a scourge hook.
    pub fn move_to(self, map: &mut Map, index: usize, to: &str) {
        let zone = match self {
            Self::Generator => &mut map.generators[index],
            Self::Hook => &mut map.hooks[index],
            Self::Gate => &mut map.gates[index],
            Self::Spawn if index == 0 => &mut map.killer_spawn,
            Self::Spawn => &mut map.survivor_spawns[index - 1],
            Self::Hatch => &mut map.hatch,
        };
        let from = std::mem::replace(zone, to.to_owned());
        for scourge in map.scourge_hooks.iter_mut().filter(|it| self == Self::Hook && **it == from)
        {
            to.clone_into(scourge);
        }
    }
}
