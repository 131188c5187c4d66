//! How far one tap on the direction pad takes a hero. The rules and a view work it out alike.

use super::{Action, Dir, Effect, Pos, Stat, Tile, View, WIDTH};

/// What a hero's way is like at a tile.
pub(super) struct Footing {
    pub open: bool,
    pub marked: bool,
    /// It holds loot or stairs, or is beside an enemy.
    pub notable: bool,
}

/// The tiles covered. A fast hero runs on over marks, and otherwise stops on anything notable and
/// short of a heavy attack.
pub(super) fn stride(
    from: Pos,
    dir: Dir,
    speed: u32,
    footing: &dyn Fn(Pos) -> Footing,
) -> Vec<Pos> {
    let (mut stride, mut last) = (Vec::new(), None::<Footing>);
    for pos in from.ray(dir).take(speed.min(WIDTH as u32) as usize) {
        let next = footing(pos);
        if !next.open || last.is_some_and(|last| !last.marked && (last.notable || next.marked)) {
            break;
        }
        stride.push(pos);
        last = Some(next);
    }
    stride
}

impl View {
    /// Whether a heavy attack lands there next turn.
    pub fn is_marked(&self, pos: Pos) -> bool {
        self.dangers.iter().any(|danger| danger.tiles.contains(&pos))
    }

    /// Where the hero of `focus` stands after [`Action::Step`], if nobody else moves first.
    pub fn step_end(&self, dir: Dir) -> Pos {
        let footing = |pos: Pos| {
            let tile = self.map.cell(pos).tile();
            Footing {
                open: tile.is_some_and(Tile::is_walkable)
                    && self.foes.iter().all(|foe| foe.pos != pos)
                    && self.heroes.iter().all(|ally| ally.pos != pos || ally.fallen.is_some()),
                marked: self.is_marked(pos),
                notable: matches!(tile, Some(Tile::StairsUp | Tile::StairsDown))
                    || self.loot.iter().any(|loot| loot.pos == pos)
                    || self.foes.iter().any(|foe| foe.pos.distance(pos) == 1),
            }
        };
        let hero = self.hero();
        stride(hero.pos, dir, hero.stats[Stat::MoveSpeed].max(), &footing).pop().unwrap_or(hero.pos)
    }

    /// The steps that leave the hero of `focus` on a tile that is not marked.
    pub fn escapes(&self) -> Vec<Dir> {
        let holds = |effect| matches!(effect, Effect::Root | Effect::Stun | Effect::Fear);
        let is_legal = |dir| match &self.own {
            Some(own) => own.can(Action::Step(dir)),
            None => !self.hero().conditions.iter().any(|it| holds(it.effect)),
        };
        let is_safe = |dir| !self.is_marked(self.step_end(dir));
        Dir::ALL.into_iter().filter(|&dir| is_legal(dir) && is_safe(dir)).collect()
    }
}
