//! The buttons of each page of a hero's panel, and of a party's shared board.

use turnstone_games::dungeon::{Action, Build, Dir, Own, Pos, Stat, Tile, View};
use turnstone_render::Lang;
use turnstone_render::dungeon::{ability_label, action_label};

use super::input::{CONFIRMED_SUFFIX, double_tap_guard};
use super::page::{Page, shop_pages};
use crate::chat::Style;
use crate::game_api::{Key, RenderContext, SHARED_KEY, in_rows};
use crate::i18n::t;

const PAD: [[Option<Dir>; 3]; 3] = [
    [Some(Dir::Nw), Some(Dir::N), Some(Dir::Ne)],
    [Some(Dir::W), None, Some(Dir::E)],
    [Some(Dir::Sw), Some(Dir::S), Some(Dir::Se)],
];
/// The keyboard rows that the fight panel needs to give the skills two rows with full names.
const FULL_FIGHT_PANEL_ROWS: usize = 7;

pub fn panel(view: &View, page: Page, context: &RenderContext<'_>) -> Vec<Vec<Key>> {
    let Some(own) = &view.own else { return Vec::new() };
    let panel = Panel { view, own, lang: context.lang, most_rows: context.keyboard.rows };
    let (mut rows, tools) = match page {
        Page::Main | Page::Walk if view.in_combat() && own.can(Action::Wait) => panel.fight(),
        Page::Main => panel.explore(),
        page => (panel.side_page(page), vec![panel.page_key("back", Page::Main)]),
    };
    rows.retain(|row| !row.is_empty());
    rows.push(tools);
    rows
}

pub fn shared(view: &View, lang: Lang) -> Vec<Key> {
    let knows_stairs = Pos::all().any(|pos| view.map.cell(pos).tile() == Some(Tile::StairsDown));
    let orders: &[_] = match view.in_combat() {
        true => &[Action::Fight],
        false if view.explored => &[Action::Descend],
        false if knows_stairs => &[Action::Explore, Action::Descend],
        false => &[Action::Explore],
    };
    let key = |action| Key::new(action_label(action, view, lang), format!("{SHARED_KEY}{action}"));
    orders.iter().map(key).collect()
}

struct Panel<'a> {
    view: &'a View,
    own: &'a Own,
    lang: Lang,
    most_rows: usize,
}

/// A panel's rows, and the buttons that share the last row with Rules and Leave.
type Layout = (Vec<Vec<Key>>, Vec<Key>);

impl Panel<'_> {
    fn explore(&self) -> Layout {
        let mut rows = in_rows(self.all(is_about_artifact), 2, 1);
        rows.push(self.offered([Action::Recommended]));
        let (hero, mut ways) = (
            self.view.hero(),
            [Action::Explore, Action::Descend, Action::Return, Action::Rest, Action::Fight],
        );
        let health = hero.stats[Stat::Health];
        let first = if health.current < health.max() / 2 {
            Some(Action::Rest)
        } else {
            (hero.level >= self.view.content.ready_level()).then_some(Action::Fight)
        };
        ways.sort_by_key(|&way| Some(way) != first);
        let mut ways = self.offered(ways);
        if let (Some(first), true) = (ways.first_mut(), rows.iter().all(Vec::is_empty)) {
            first.style = Style::Primary;
        }
        rows.push(ways);
        rows.push(vec![
            self.page_key("shop", Page::Shop(0)),
            self.page_key("skills", Page::Skills),
            self.page_key("more", Page::More),
        ]);
        (rows, Vec::new())
    }

    fn fight(&self) -> Layout {
        let abilities = self.view.hero().abilities.iter();
        let cast = abilities.map(|it| {
            Key::new(ability_label(it, self.view, self.lang), Action::Cast(it.key, None))
        });
        let mut extras = self.offered([Action::Fight, Action::Recommended, Action::Cancel]);
        let first = self.dodge().or_else(|| self.own.can(Action::Fight).then(|| extras.remove(0)));
        let fight = first.into_iter().map(|key| key.styled(Style::Primary));
        let mut pad = self.pad();
        let mut rows = if self.most_rows >= FULL_FIGHT_PANEL_ROWS {
            [vec![fight.chain(extras).collect()], in_rows(cast.collect(), 2, 2)].concat()
        } else {
            pad.iter_mut().zip(extras).for_each(|(row, extra)| row.push(extra));
            vec![fight.chain(cast).collect()]
        };
        rows.extend(pad);
        let aim = self.own.choices.iter().any(is_aimed).then(|| self.page_key("aim", Page::Aim));
        (rows, aim.into_iter().chain([self.page_key("more", Page::More)]).collect())
    }

    /// The Dodge button: the step off the marked tiles that ends nearest to an enemy.
    fn dodge(&self) -> Option<Key> {
        let view = Some(self.view).filter(|view| view.is_marked(view.hero().pos))?;
        let gap = |dir: &Dir| {
            let end = view.step_end(*dir);
            view.foes.iter().map(|foe| foe.pos.distance(end)).min()
        };
        let step = Action::Step(view.escapes().into_iter().min_by_key(gap)?);
        // The direction pad has this step too, and `CONFIRMED_SUFFIX` keeps the two buttons' codes distinct.
        Some(Key::new(t!(self.lang, "dungeon-key-dodge"), format!("{step}{CONFIRMED_SUFFIX}")))
    }

    fn side_page(&self, page: Page) -> Vec<Vec<Key>> {
        let fill = |keys, width| in_rows(keys, width, self.most_rows - 1);
        match page {
            Page::Main | Page::Hero => Vec::new(),
            Page::More => self.more(),
            Page::Walk => self.pad(),
            Page::Aim => {
                fill(self.all(is_aimed).into_iter().take(5 * (self.most_rows - 1)).collect(), 3)
            }
            Page::Skills => {
                fill(self.all(|it| matches!(it, Action::Learn(_) | Action::LearnRecommended)), 2)
            }
            Page::Shop(index) => self.shop(index),
            Page::Sell => {
                let mut rows = in_rows(self.all(|it| matches!(it, Action::Sell(_))), 2, 3);
                rows.push(vec![self.page_key("shop", Page::Shop(0))]);
                rows
            }
            Page::Confirm(action) => {
                vec![vec![
                    Key::new(
                        t!(self.lang, "dungeon-key-sure"),
                        format!("{action}{CONFIRMED_SUFFIX}"),
                    )
                    .styled(Style::Danger),
                ]]
            }
        }
    }

    fn more(&self) -> Vec<Vec<Key>> {
        let fleeing = self.view.in_combat().then_some(Action::Descend);
        let ways = self.offered(fleeing.into_iter().chain([Action::Ascend, Action::Surface]));
        let mut pages = vec![self.page_key("hero", Page::Hero)];
        let mut rare = self.offered([Action::GiveUp]);
        if self.view.in_combat() {
            pages.extend([
                self.page_key("skills", Page::Skills),
                self.page_key("shop", Page::Shop(0)),
            ]);
            rare.splice(..0, self.all(is_about_artifact));
        } else if self.own.can(Action::Wait) {
            pages.push(self.page_key("walk", Page::Walk));
            rare.splice(..0, self.all(|it| matches!(it, Action::Cast(_, None) | Action::Cancel)));
        }
        [vec![ways, pages], in_rows(rare, 3, 2)].concat()
    }

    /// The buttons of a shop page. Unaffordable items get one too, so that a tap explains the
    /// refusal.
    fn shop(&self, index: usize) -> Vec<Vec<Key>> {
        let shop_pages = shop_pages(self.own);
        let wares = shop_pages
            .get(index)
            .copied()
            .unwrap_or_default()
            .iter()
            .filter(|_| self.own.shop.open);
        let buy = wares.map(|ware| match Action::Buy(ware.item) {
            action if self.own.can(action) => self.key(action).styled(Style::Primary),
            action => self.key(action),
        });
        let mut rows = in_rows(buy.collect(), 2, self.most_rows - 3);
        let turn = |label, by| {
            Key::new(label, Page::Shop((index % shop_pages.len() + by) % shop_pages.len()))
        };
        let other = Build::ALL.into_iter().filter(|&build| build != self.view.hero().build);
        let mut tools =
            self.offered([Action::BuyRecommended].into_iter().chain(other.map(Action::Follow)));
        tools.extend(
            self.own
                .choices
                .iter()
                .any(|it| matches!(it, Action::Sell(_)))
                .then(|| self.page_key("sell", Page::Sell)),
        );
        rows.extend([vec![turn("‹", shop_pages.len() - 1), turn("›", 1)], tools]);
        rows
    }

    /// The direction pad. A blocked direction gets a placeholder, so that the pad keeps its shape.
    fn pad(&self) -> Vec<Vec<Key>> {
        let key = |dir: Option<Dir>| match dir.map_or(Action::Wait, Action::Step) {
            action if self.own.can(action) => self.key(action),
            action => Key::new("⬛", action),
        };
        PAD.map(|row| row.map(key).into()).into()
    }

    fn offered(&self, actions: impl IntoIterator<Item = Action>) -> Vec<Key> {
        actions
            .into_iter()
            .filter(|&action| self.own.can(action))
            .map(|action| self.key(action))
            .collect()
    }

    fn all(&self, wanted: impl Fn(&Action) -> bool) -> Vec<Key> {
        self.offered(self.own.choices.iter().copied().filter(wanted))
    }

    fn key(&self, action: Action) -> Key {
        let label = action_label(&action, self.view, self.lang);
        match double_tap_guard(action, self.view.hero()) {
            Some(double_tap_guard) => Key::new(label, format!("{action}@{double_tap_guard}")),
            None if action == Action::Recommended => Key::new(label, action).styled(Style::Primary),
            None => Key::new(label, action),
        }
    }

    fn page_key(&self, name: &str, page: Page) -> Key {
        Key::new(t!(self.lang, &format!("dungeon-key-{name}")), page)
    }
}

fn is_aimed(action: &Action) -> bool {
    matches!(action, Action::Cast(_, Some(_)))
}

fn is_about_artifact(action: &Action) -> bool {
    matches!(action, Action::Wear | Action::Exchange(_) | Action::Leave)
}
