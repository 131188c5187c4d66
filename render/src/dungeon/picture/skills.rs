//! One of Q, W, E and R, and whether it can be cast.

use turnstone_games::dungeon::{Ability, Key, Skill, Stat, View};

use super::brush::Brush;
use super::colours::{ASH, DARK, GOLD, INK, SKY, STEEL, STONE, WHITE};
use super::short;
use super::signs::Sign;
use super::sprites::FONTS;
use crate::paint::{Align, Rect, point};

pub(super) struct Button {
    pub key: Key,
    pub skill: Skill,
    pub rank: u32,
    pub max_rank: u32,
    pub state: State,
    pub has_talent: bool,
    pub mana: u32,
}

#[derive(Clone, Copy)]
pub(super) enum State {
    Unlearnt,
    Ready,
    Recasts(u32),
    Cooling(u32),
    NoMana,
}

impl Button {
    pub fn of(ability: &Ability, view: &View) -> Self {
        let hero = view.hero();
        let &Ability { key, skill, rank, max_rank, recasts, ready_in, .. } = ability;
        let state = match (rank, recasts, ready_in) {
            (0, ..) => State::Unlearnt,
            (_, 1.., _) => State::Recasts(recasts),
            (.., 1..) => State::Cooling(ready_in),
            _ if ability.numbers.mana > hero.stats[Stat::Mana].current => State::NoMana,
            _ => State::Ready,
        };
        let has_talent = hero.talents.iter().any(|id| view.content.talents[id].skill == skill);
        Self { key, skill, rank, max_rank, state, has_talent, mana: ability.numbers.mana }
    }

    /// It takes about 100 by 94 pixels of `cell`.
    pub fn draw(&self, brush: &mut Brush, cell: Rect) {
        let mut area = cell.resized(104, 94);
        let pips = area.take_bottom(12);
        let ready = matches!(self.state, State::Ready | State::Recasts(_));
        area.take_bottom(2);
        brush.canvas.rounded_box(
            area,
            if ready { STONE } else { INK },
            if ready { GOLD } else { STEEL },
        );
        let letter = Rect { height: 30, ..area.take_left(28) }.shifted(3, 3);
        let icon = area.resized(72, 72).shifted(-2, 0);
        brush.canvas.blit(brush.icons.skills.get(self.skill.name()), icon);
        if !ready {
            brush.canvas.tint(icon, DARK, 165);
        }
        let key = self.key.name().to_uppercase();
        brush.number(&key, letter, if ready { GOLD } else { ASH }, Align::Centre);
        match self.state {
            State::Ready => {}
            State::Unlearnt => brush.sign(Sign::Lock, icon),
            State::NoMana => brush.sign(Sign::NoMana, icon),
            State::Recasts(left) => {
                let corner = point(icon.right() - 16, icon.bottom() - 12);
                brush.tag(&format!("×{}", short(left)), corner, SKY);
            }
            State::Cooling(turns) => {
                let style = FONTS.large.style(WHITE, Align::Centre);
                brush.canvas.write_outlined(&short(turns), icon.resized(120, 0), style, INK);
            }
        }
        if self.has_talent {
            brush.sign(Sign::Talent, point(icon.right() - 8, icon.y + 10));
        }
        if !matches!(self.state, State::Unlearnt) {
            brush.tag(&short(self.mana), point(letter.centre().0 + 1, icon.bottom() - 12), SKY);
        }
        for (nth, pip) in (0..).zip(pips.grid(self.max_rank.min(10) as i32, 1)) {
            let (fill, rim) = if nth < self.rank { (GOLD, GOLD) } else { (INK, STEEL) };
            brush.canvas.rounded_box(pip.resized(pip.width - 3, 10), fill, rim);
        }
    }
}
