//! The duel's buttons: the legal swaps or the rune grid, then the skills.

use turnstone_games::duel::{Action, Cell, Duel, SIDE, SkillState, SlotView, View};
use turnstone_render::Lang;
use turnstone_render::duel::{move_label, rune_emoji, skill_title};

use super::input::Code;
use super::labels::{cast_label, swap_label};
use super::profile::Profile;
use crate::chat::{KeyboardLimits, Style};
use crate::game_api::{Key, RenderContext, SeatContext};
use crate::i18n::t;

/// Marks the advised move, since not every platform can highlight a button.
const ADVISED: &str = "👍";
/// A large keyboard shares each row's width evenly, so it has room for fewer labels in one.
const SWAPS_IN_A_SHARED_ROW: usize = 4;

pub fn keys(
    view: &View,
    seat_context: &SeatContext<Duel, Profile>,
    &RenderContext { names, lang, keyboard, .. }: &RenderContext<'_>,
) -> Vec<Vec<Key>> {
    let skills: Vec<_> = view.mages[seat_context.seat.index()]
        .loadout
        .iter()
        .filter(|skill| skill.state != SkillState::Passive)
        .map(|skill| skill_key(skill, view, seat_context, lang))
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

    let (advice, draft) = (view.advice(), seat_context.draft.parse().ok());
    let (mut rows, mut tools) = if roomy && seat_context.profile.grid {
        (grid(view, draft, advice), vec![Key::new(t!(lang, "duel-use-list"), Code::Grid(false))])
    } else {
        let key =
            |&swap| Key::new(swap_label(swap, &view.lines_of(swap), lang), Action::Swap(swap));
        let swaps: Vec<_> = view.swaps.iter().map(key).collect();
        let rows = (keyboard.rows - skills.len() - 1).min(SIDE.into());
        let columns = if roomy { SWAPS_IN_A_SHARED_ROW } else { keyboard.columns };
        swap_pages(&swaps, draft, KeyboardLimits { rows, columns, ..keyboard }, lang)
    };
    if roomy && !seat_context.profile.grid {
        tools.push(Key::new(t!(lang, "duel-use-grid"), Code::Grid(true)));
    }
    rows.extend(skills);
    if let Some(advice) = advice {
        rows.iter_mut().flatten().for_each(|key| show_advice(key, advice));
    }
    rows.push(tools);
    rows
}

/// Leaves the advised move as the only one that is highlighted.
fn show_advice(key: &mut Key, advice: Action) {
    match key.code.parse::<Action>() {
        Ok(action) if action == advice => {
            (key.label, key.style) = (format!("{} {ADVISED}", key.label), Style::Primary);
        }
        Ok(_) => key.style = Style::Plain,
        Err(()) => {}
    }
}

fn fits_grid(keyboard: KeyboardLimits) -> bool {
    keyboard.columns >= SIDE.into() && keyboard.rows >= usize::from(SIDE) + 3
}

/// One page of swaps in even rows, and the button for the next page if there is one.
fn swap_pages(
    swaps: &[Key],
    draft: Option<Code>,
    room: KeyboardLimits,
    lang: Lang,
) -> (Vec<Vec<Key>>, Vec<Key>) {
    let pages: Vec<_> = swaps.chunks(room.rows * room.columns).collect();
    let number = match draft {
        Some(Code::Page(number)) if number < pages.len() => number,
        _ => 0,
    };
    let Some(page) = pages.get(number) else { return Default::default() };

    let width = page.len().div_ceil(page.len().div_ceil(room.columns));
    let more = (pages.len() > 1).then(|| {
        let label = t!(lang, "duel-more", page = number + 1, pages = pages.len());
        Key::new(label, Code::Page((number + 1) % pages.len()))
    });
    (page.chunks(width).map(Vec::from).collect(), more.into_iter().collect())
}

fn grid(view: &View, draft: Option<Code>, advice: Option<Action>) -> Vec<Vec<Key>> {
    let key = |cell: Cell| {
        let tile = view.tiles[cell.index()];
        let rune = if tile.locked > 0 { "🔒" } else { rune_emoji(tile.rune) };
        let key = |label| Key::new(label, Code::Pick(cell));
        match (&draft, advice) {
            (&Some(Code::Pick(selected)), _) if selected == cell => {
                key(format!("[{rune}]")).styled(Style::Primary)
            }
            (_, Some(Action::Swap(swap))) if swap.cells().contains(&cell) => {
                key(format!("{rune}{ADVISED}"))
            }
            _ => key(rune.to_owned()),
        }
    };
    Cell::all().map(key).collect::<Vec<_>>().chunks(SIDE.into()).map(Vec::from).collect()
}

fn skill_key(
    skill: &SlotView,
    view: &View,
    seat_context: &SeatContext<Duel, Profile>,
    lang: Lang,
) -> Key {
    let (name, cast) = (skill_title(skill.card.skill, lang), Action::Cast(skill.card.skill));
    if seat_context.legal.contains(&cast) {
        return Key::new(cast_label(&skill.card, view, lang), cast).styled(Style::Primary);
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
    use turnstone_games::duel::{Config, Entrant};
    use turnstone_games::{Game, Seat, Status, Viewer};

    use super::*;
    use crate::game_api::DynMatch;
    use crate::game_api::testing::{KEYBOARDS, assert_fits, moments, names};

    /// The mover's keys, or none once the duel is over.
    fn keys_of(duel: &Duel, keyboard: KeyboardLimits, lang: Lang) -> Vec<Vec<Key>> {
        let Status::Waiting(prompt) = Game::status(duel) else { return Vec::new() };
        duel.keys(prompt.seats[0], "", "{}", &RenderContext::new(&names(), lang, keyboard))
    }

    #[test]
    fn pages_reach_every_swap_once_and_lead_back_to_the_first() {
        let swaps: Vec<_> = (0..25).map(|number| Key::new(number.to_string(), number)).collect();
        let (room, mut draft, mut labels) =
            (KeyboardLimits { rows: 3, ..KeyboardLimits::SMALL }, String::new(), Vec::new());
        for _ in 0..2 {
            let (rows, more) = swap_pages(&swaps, draft.parse().ok(), room, Lang::En);
            assert!(rows.len() <= 3 && rows.iter().all(|row| row.len() <= 5));
            labels.extend(rows.concat().into_iter().map(|key| key.label));
            draft.clone_from(&more[0].code);
        }
        assert_eq!(labels, swaps.iter().map(|key| key.label.clone()).collect::<Vec<_>>());
        assert_eq!(draft, Code::Page(0).to_string());
        assert!(swap_pages(&swaps[..15], None, room, Lang::En).1.is_empty());
    }

    #[test]
    fn every_swap_and_every_ready_skill_says_what_it_would_do() {
        for (number, &lang) in (1..=24).step_by(2).zip(Lang::BUILT_IN.iter().cycle()) {
            let mut config = Config::default();
            config.set_rival(number);
            for duel in moments::<Duel>(config, 2, number.into()) {
                let view = duel.view(Viewer::Public);
                KEYBOARDS.into_iter().for_each(|it| assert_fits(&keys_of(&duel, it, lang), it));
                for key in keys_of(&duel, KEYBOARDS[0], lang).concat() {
                    let bare = match key.code.parse() {
                        Ok(swap @ Action::Swap(_)) if !view.free_swap => {
                            move_label(swap, &[], lang)
                        }
                        Ok(Action::Cast(skill)) if key.style == Style::Primary => {
                            format!("✨ {}", skill_title(skill, lang))
                        }
                        _ => continue,
                    };
                    let said = key.label.strip_prefix(&bare).unwrap().trim();
                    assert!(!said.is_empty() && key.label.chars().count() <= 60, "{key:?}");
                }
            }
        }
    }

    #[test]
    fn advice_highlights_one_move_and_only_for_a_mage_who_takes_it() {
        let (mut config, mut advised) = (Config::default(), Entrant::default());
        advised.advised = true;
        config.enter(Seat(0), advised);
        for duel in moments::<Duel>(config, 2, 1).split_last().unwrap().1 {
            let keys = keys_of(duel, KEYBOARDS[1], Lang::En).concat();
            let marked: Vec<_> = keys.iter().filter(|key| key.label.ends_with(ADVISED)).collect();
            let lit = keys.iter().filter(|key| key.style == Style::Primary).count();
            match duel.view(Viewer::Public).mover {
                Seat(0) => assert_eq!((marked.len(), lit, marked[0].style), (1, 1, Style::Primary)),
                _ => assert!(marked.is_empty()),
            }
        }
    }
}
