//! The buttons of a raider's panel and of the shared board, and what their codes mean.

use rand::SeedableRng;
use turnstone_games::raid::base::Base;
use turnstone_games::raid::{Action, Alert, Favour, Order, Own, Phase, Raid, Task, View};
use turnstone_games::{Game, Level, Rng};
use turnstone_render::Lang;
use turnstone_render::raid::choice_label;

use crate::chat::Style;
use crate::game_api::{Intent, Key, RenderContext, SeatContext, in_rows};
use crate::i18n::t;

const ATTACK: &str = "!attack";
const HOLD: &str = "!hold";
const PICK: &str = "!pick";
/// Starts the code of a button that opens a [`Page`]. Alone, it closes the page.
const PAGE: char = '~';
/// Buttons per row: as many labels as a phone shows in full.
const BUTTONS_PER_ROW: usize = 3;
/// A panel with more choices than this folds some of them into pages.
const MOST_CHOICES: usize = 8;

/// Like choices that can be folded into one button.
#[derive(Clone, Copy, PartialEq)]
enum Page {
    Post,
    Move,
    Attack,
}

impl Page {
    /// In the order in which they are folded.
    const ALL: [Self; 3] = [Self::Post, Self::Move, Self::Attack];

    fn of(action: &Action) -> Option<Self> {
        match action {
            Action::Task(Task::Post(_)) => Some(Self::Post),
            Action::Order(Order::Move(_)) => Some(Self::Move),
            Action::Order(Order::Attack(_)) => Some(Self::Attack),
            _ => None,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Post => "post",
            Self::Move => "move",
            Self::Attack => "attack",
        }
    }
}

/// `draft` is the name of the open page, if any.
pub fn panel(
    view: &View,
    draft: &str,
    &RenderContext { names, lang, keyboard, .. }: &RenderContext<'_>,
) -> Vec<Vec<Key>> {
    let Some(own) = &view.own else { return Vec::new() };
    let me = &view.players[own.seat.index()];
    let advised = (me.asked && view.recommends()).then(|| advice(view, &own.choices));
    let key = |action: &Action| {
        let label = choice_label(action, view, &names.drawn, lang);
        match *action {
            Action::Buy(_) => Key::new(label, format!("{action}@{}", spent(view, own))),
            Action::Order(order) if !me.asked => Key::new(label, action).ticked(order == me.order),
            _ if Some(*action) == advised => {
                // Colour alone must tell nothing, and older Telegram clients show none.
                Key::new(format!("👉 {label}"), action).styled(Style::Primary)
            }
            _ => Key::new(label, action),
        }
    };
    let mut shown = own.choices.clone();
    shown.retain(|action| Some(*action) == advised || is_worth_a_button(action, view, own));
    shown.sort_by_cached_key(|action| row_of(action, &own.choices));

    let is_open = |action: &&Action| Page::of(action).is_some_and(|page| page.name() == draft);
    let mut page: Vec<_> = shown.iter().filter(is_open).map(key).collect();
    if !page.is_empty() {
        page.push(Key::new(t!(lang, "raid-key-back"), PAGE));
        return [in_rows(page, BUTTONS_PER_ROW, keyboard.rows - 1), vec![Vec::new()]].concat();
    }

    let is_threatened = me.alerts.contains(&Alert::Telegraph);
    let pages = fold(&mut shown, advised, is_threatened);
    let rows_of = |group: &[Action]| {
        in_rows(group.iter().map(key).collect(), 1, group.len().div_ceil(BUTTONS_PER_ROW))
    };
    let groups = shown.chunk_by(|a, b| row_of(a, &own.choices) == row_of(b, &own.choices));
    let mut rows: Vec<_> = groups.flat_map(rows_of).collect();
    let opener = |page: &Page| {
        let name = page.name();
        Key::new(t!(lang, &format!("raid-key-page-{name}")), format!("{PAGE}{name}"))
    };
    rows.extend((!pages.is_empty()).then(|| pages.iter().map(opener).collect()));
    if rows.len() >= keyboard.rows {
        rows = in_rows(rows.concat(), 2, keyboard.rows - 1);
    }
    rows.push(Vec::new());
    rows
}

fn is_worth_a_button(action: &Action, view: &View, own: &Own) -> bool {
    match *action {
        // A mistaken tap is costly while lives remain. `/addlife` always works.
        Action::Buy(Favour::AddLife) => view.lives == 0,
        // Hold does the same to a lone pack that is in reach and stays.
        Action::Order(Order::Attack(pack)) if own.hold_target == Some(pack) => {
            !matches!(&view.packs[..], [only] if only.escapes_in.is_none())
        }
        _ => true,
    }
}

/// Takes like choices out of `shown` until few enough are left, and returns their pages. The
/// advised choice stays, and so do the ways out of a threatened sector.
fn fold(shown: &mut Vec<Action>, advised: Option<Action>, is_threatened: bool) -> Vec<Page> {
    let mut pages = Vec::new();
    for page in Page::ALL.into_iter().filter(|&page| !(page == Page::Move && is_threatened)) {
        let is_folded = |it: &Action| Page::of(it) == Some(page) && Some(*it) != advised;
        let is_crowded = shown.len() + pages.len() > MOST_CHOICES;
        if is_crowded && shown.iter().filter(|it| is_folded(it)).count() > 1 {
            shown.retain(|it| !is_folded(it));
            pages.push(page);
        }
    }
    pages
}

/// Choices with the same value share a row. A barricade and a trap for one way in do.
fn row_of(action: &Action, choices: &[Action]) -> (u8, Option<usize>) {
    match *action {
        Action::Task(Task::Barricade(sector) | Task::Trap(sector)) => {
            (0, choices.iter().position(|it| *it == Action::Task(Task::Trap(sector))))
        }
        Action::Pick(_) | Action::Order(Order::Hold | Order::Ability | Order::Use(_)) => (0, None),
        Action::Order(Order::Move(_)) => (1, None),
        Action::Task(Task::Post(_)) | Action::Order(Order::Attack(_)) => (3, None),
        Action::Task(_) | Action::Order(_) => (2, None),
        Action::Buy(_) => (4, None),
    }
}

/// What a companion would choose. The seed only breaks ties, and is fixed so that advice holds
/// still.
pub fn advice(view: &View, legal: &[Action]) -> Action {
    let level = if view.phase == Phase::Orders { Level::Hard } else { Level::Normal };
    Raid::ai(view, legal, level, &mut Rng::seed_from_u64(0))
}

/// The crystals that the player has spent. A favour's button carries this number, so that a second
/// tap buys nothing.
fn spent(view: &View, own: &Own) -> u64 {
    view.players[own.seat.index()].earnings.crystals_spent
}

pub fn shared(view: &View, lang: Lang) -> Vec<Key> {
    match view.phase {
        Phase::Offers | Phase::Tasks => vec![Key::new(t!(lang, "raid-key-pick"), PICK)],
        Phase::Orders | Phase::Over(_) => vec![
            Key::new(t!(lang, "raid-key-attack"), ATTACK),
            Key::new(t!(lang, "raid-key-hold"), HOLD),
        ],
    }
}

pub fn read(
    code: &str,
    view: &View,
    seat_context: &mut SeatContext<Raid, Base>,
    lang: Lang,
) -> Intent<Action> {
    let Some(own) = &view.own else { return Intent::Unknown };
    if let Some(name) = code.strip_prefix(PAGE) {
        let page = Page::ALL.into_iter().map(Page::name).find(|&page| page == name);
        seat_context.draft = page.unwrap_or_default().to_owned();
        return Intent::Redraw;
    }
    let say = |key| Intent::Say(t!(lang, key));
    match (code, code.split_once('@')) {
        (HOLD, _) => Intent::Act(Action::Order(Order::Hold)),
        (ATTACK, _) => match own.best_target {
            Some(pack) => Intent::Act(Action::Order(Order::Attack(pack))),
            None => say("raid-no-target"),
        },
        (PICK, _)
            if matches!(seat_context.legal.first(), Some(Action::Pick(_) | Action::Task(_))) =>
        {
            Intent::Act(advice(view, &seat_context.legal))
        }
        (PICK, _) => say("raid-nothing-to-pick"),
        (_, Some((_, then))) if then != spent(view, own).to_string() => say("raid-bought-already"),
        (_, Some((favour, _))) => favour.parse().map_or(Intent::Unknown, Intent::Act),
        _ => {
            seat_context.draft.clear();
            code.trim_start_matches('/').parse().map_or(Intent::Unknown, Intent::Act)
        }
    }
}
