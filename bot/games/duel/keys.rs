//! The duel's buttons: the legal swaps or the rune grid, then the skills.

use turnstone_games::duel::{
    Action, Cell, Duel, Rune, SIDE, SkillState, SlotView, Swap, Tile, View,
};
use turnstone_render::Lang;
use turnstone_render::duel::{move_label, skill_title};

use super::input::Code;
use super::profile::Profile;
use crate::chat::{KeyboardLimits, Style};
use crate::game_api::{Key, RenderContext, SeatContext};
use crate::i18n::t;

const SWAPS_IN_A_ROW: usize = 5;

pub fn keys(
    view: &View,
    seat_context: &SeatContext<Duel, Profile>,
    &RenderContext { names, lang, keyboard, .. }: &RenderContext<'_>,
) -> Vec<Vec<Key>> {
    let skills: Vec<_> = view.mages[seat_context.seat.index()]
        .loadout
        .iter()
        .filter(|skill| skill.state != SkillState::Passive)
        .map(|skill| skill_key(skill, seat_context, lang))
        .collect();
    // A phone fits two skill names per row, but a small keyboard cannot spare that many rows.
    let roomy = fits_grid(keyboard);
    let mut skills: Vec<_> =
        skills.chunks(if roomy { 2 } else { keyboard.columns }).map(Vec::from).collect();
    let targets = seat_context.legal.iter().filter(|play| matches!(play, Action::Target(_)));
    let targets: Vec<_> = targets
        .map(|&play| Key::new(format!("🎯 {}", move_label(play, &names.written, lang)), play))
        .collect();
    skills.extend((!targets.is_empty()).then_some(targets));

    let (mut rows, mut tools) = if roomy && seat_context.profile.grid {
        (grid(view), vec![Key::new(t!(lang, "duel-use-list"), Code::Grid(false))])
    } else {
        swap_pages(
            &view.swaps,
            &seat_context.draft,
            (keyboard.rows - skills.len() - 1).min(SIDE.into()),
            lang,
        )
    };
    if roomy && !seat_context.profile.grid {
        tools.push(Key::new(t!(lang, "duel-use-grid"), Code::Grid(true)));
    }
    rows.extend(skills);
    rows.push(tools);
    rows
}

fn fits_grid(keyboard: KeyboardLimits) -> bool {
    keyboard.columns >= SIDE.into() && keyboard.rows >= usize::from(SIDE) + 3
}

/// One page of swaps in even rows, and the button for the next page if there is one.
fn swap_pages(swaps: &[Swap], draft: &str, rows: usize, lang: Lang) -> (Vec<Vec<Key>>, Vec<Key>) {
    let pages: Vec<_> = swaps.chunks(rows * SWAPS_IN_A_ROW).collect();
    let number = match draft.parse() {
        Ok(Code::Page(number)) if number < pages.len() => number,
        _ => 0,
    };
    let Some(page) = pages.get(number) else { return Default::default() };

    let key =
        |swap: &Swap| Key::new(move_label(Action::Swap(*swap), &[], lang), Action::Swap(*swap));
    let width = page.len().div_ceil(page.len().div_ceil(SWAPS_IN_A_ROW));
    let keys = page.chunks(width).map(|row| row.iter().map(key).collect()).collect();
    let more = (pages.len() > 1).then(|| {
        let label = t!(lang, "duel-more", page = number + 1, pages = pages.len());
        Key::new(label, Code::Page((number + 1) % pages.len()))
    });
    (keys, more.into_iter().collect())
}

fn grid(view: &View) -> Vec<Vec<Key>> {
    let key = |cell: Cell| Key::new(emoji(view.tiles[cell.index()]), Code::Pick(cell));
    Cell::all().map(key).collect::<Vec<_>>().chunks(SIDE.into()).map(Vec::from).collect()
}

fn emoji(tile: Tile) -> &'static str {
    match tile.rune {
        _ if tile.locked > 0 => "🔒",
        Rune::Attack => "⚔️",
        Rune::Heal => "💚",
        Rune::Wild => "🌟",
        Rune::Blood => "🩸",
        Rune::Moon => "🌙",
        Rune::Shade => "🦇",
    }
}

fn skill_key(skill: &SlotView, seat_context: &SeatContext<Duel, Profile>, lang: Lang) -> Key {
    let (name, cast) = (skill_title(skill.card.skill, lang), Action::Cast(skill.card.skill));
    if seat_context.legal.contains(&cast) {
        return Key::new(format!("✨ {name}"), cast).styled(Style::Primary);
    }
    let label = match (skill.state, skill.card.cost) {
        (SkillState::Short { missing }, Some(cost)) => {
            format!("{name} {}/{}", cost.amount.saturating_sub(missing), cost.amount)
        }
        (SkillState::Running { turns }, _) => format!("{name} 🌀{turns}"),
        (SkillState::Cooling { turns }, _) => format!("{name} ⏳{turns}"),
        (SkillState::Blocked, _) => format!("{name} 🔇"),
        _ => name,
    };
    Key::new(label, cast)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pages_reach_every_swap_once_and_lead_back_to_the_first() {
        let below = |cell: Cell| Some(Swap::new(cell, Cell::new(cell.column(), cell.row() + 1)?));
        let swaps: Vec<_> = Cell::all().filter_map(below).take(25).collect();
        let (mut draft, mut labels) = (String::new(), Vec::new());
        for _ in 0..2 {
            let (rows, more) = swap_pages(&swaps, &draft, 3, Lang::En);
            assert!(rows.len() <= 3 && rows.iter().all(|row| row.len() <= 5));
            labels.extend(rows.concat().into_iter().map(|key| key.label));
            draft.clone_from(&more[0].code);
        }
        assert_eq!(labels, swaps.iter().map(Swap::to_string).collect::<Vec<_>>());
        assert_eq!(draft, Code::Page(0).to_string());
        assert!(swap_pages(&swaps[..15], "", 3, Lang::En).1.is_empty());
    }
}
