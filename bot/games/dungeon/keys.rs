//! The buttons of each page of a hero's panel, and of a party's shared board.

use rand::SeedableRng;
use turnstone_games::dungeon::{Action, Build, Decision, Dir, Key as SkillKey, Own, Run, View};
use turnstone_games::{Game, Level, Rng};
use turnstone_render::Lang;
use turnstone_render::dungeon::action_label;

use super::input::{ADVICE, CONFIRMED_SUFFIX, double_tap_guard};
use super::page::{Page, shop_pages};
use crate::chat::{Menu, Style};
use crate::game_api::{Key, RenderContext, SHARED_KEY, in_rows};
use crate::i18n::t;

const PAD: [[Option<Dir>; 3]; 3] = [
    [Some(Dir::Nw), Some(Dir::N), Some(Dir::Ne)],
    [Some(Dir::W), None, Some(Dir::E)],
    [Some(Dir::Sw), Some(Dir::S), Some(Dir::Se)],
];
/// The keyboard rows that the fight panel needs to put only two buttons in each.
const ROOMY_ROWS: usize = 9;

/// With `advises`, the main page marks what the AI would do.
pub fn panel(view: &View, page: Page, advises: bool, context: &RenderContext<'_>) -> Vec<Vec<Key>> {
    let Some(own) = &view.own else { return Vec::new() };
    let panel = Panel { view, own, advises, lang: context.lang, most_rows: context.keyboard.rows };
    let (mut rows, tools) = match page {
        Page::Main => (panel.advised(panel.answers()), panel.tools()),
        page => (panel.side_page(page), panel.side_tools(page)),
    };
    rows.retain(|row| !row.is_empty());
    rows.push(tools);
    rows
}

pub fn shared(view: &View, lang: Lang) -> Vec<Key> {
    let orders = match view.decision {
        _ if view.is_fight() => vec![Action::Fight],
        Decision::Way => view.exits.iter().map(|exit| exit.action).collect(),
        Decision::Onward => vec![Action::Explore],
        _ => Vec::new(),
    };
    let key = |action| Key::new(action_label(action, view, lang), format!("{SHARED_KEY}{action}"));
    orders.iter().map(key).collect()
}

struct Panel<'a> {
    view: &'a View,
    own: &'a Own,
    advises: bool,
    lang: Lang,
    most_rows: usize,
}

impl Panel<'_> {
    /// The answers to what the hero has to decide.
    fn answers(&self) -> Vec<Vec<Key>> {
        use Action::*;
        let view = self.view;
        let column = |keys| in_rows(keys, 1, self.most_rows - 2);
        // A follower may still be picking when the next fight starts.
        let fight_now = || vec![self.offered(view.is_fight().then_some(Fight))];
        let rest = view.may_rest().then_some(Rest);
        let rest_or_climb =
            || self.offered(rest.into_iter().chain(view.may_climb().then_some(Surface)));
        match view.decision {
            Decision::Fight => self.fight(),
            Decision::Talent => {
                [column(self.all(|it| matches!(it, Talent(_)))), fight_now()].concat()
            }
            Decision::Goal => [self.goals(), fight_now()].concat(),
            Decision::Event => {
                // A choice that cannot be afforded has a button too, so that a tap explains why.
                let event = view.event.and_then(|id| view.content.events.get(&id));
                let choices = (0..event.map_or(0, |it| it.choices.len() as u8)).map(Choose);
                let mut choices: Vec<_> = choices.collect();
                choices.sort_by_key(|&choice| !self.own.can(choice));
                choices.insert(choices.partition_point(|&choice| self.own.can(choice)), Leave);
                in_rows(choices.into_iter().map(|it| self.key(it)).collect(), 2, 2)
            }
            Decision::Artifact => in_rows(self.all(is_about_artifact), 2, 2),
            Decision::Way if view.exits.is_empty() => {
                vec![self.offered([Return, Descend]), rest_or_climb()]
            }
            Decision::Way => {
                let ways = self.offered(view.exits.iter().map(|exit| exit.action));
                [in_rows(ways, if view.depth == 0 { 1 } else { 2 }, 2), vec![rest_or_climb()]]
                    .concat()
            }
            Decision::Orcs => {
                let down = if self.own.can(Return) { Return } else { Descend };
                vec![self.offered([Fight, down])]
            }
            Decision::Onward => vec![self.offered([Explore, Return]), rest_or_climb()],
            // Only in sight of orcs who have not stirred yet does a follower have these.
            Decision::Follow => vec![self.offered([Fight, Wait])],
        }
    }

    fn fight(&self) -> Vec<Vec<Key>> {
        if !self.own.can(Action::Fight) {
            return vec![self.offered([Action::Wait])];
        }
        let others = self.view.other_victims().into_iter().map(|foe| Action::Attack(foe.id));
        let orders = self.offered([Action::Fight].into_iter().chain(others).chain([Action::Hold]));
        let learnt = self.view.hero().abilities.iter().filter(|ability| ability.rank > 0);
        let skills = learnt.map(|ability| self.key(Action::Cast(ability.key, None))).collect();
        let mut extras = self.all(|it| matches!(it, Action::Use(_) | Action::Cancel));
        extras.extend(self.dodge());
        let (width, rows) = if self.most_rows >= ROOMY_ROWS { (2, 3) } else { (5, 2) };
        [orders, skills, extras].into_iter().flat_map(|keys| in_rows(keys, width, rows)).collect()
    }

    fn goals(&self) -> Vec<Vec<Key>> {
        let goals = self.own.shop.goals.iter().copied().map(Action::Pursue);
        in_rows(self.offered(goals.chain([Action::Save])), 2, 2)
    }

    /// Highlights the button that the AI would press, if the player wants advice.
    fn advised(&self, mut rows: Vec<Vec<Key>>) -> Vec<Vec<Key>> {
        let actions = rows.iter().flatten().filter_map(|key| key.code.parse().ok());
        let offered: Vec<Action> = actions.filter(|&action| self.own.can(action)).collect();
        if !self.advises || offered.is_empty() {
            return rows;
        }
        let advice = Run::ai(self.view, &offered, Level::Normal, &mut Rng::seed_from_u64(0));
        for key in rows.iter_mut().flatten().filter(|key| key.code == advice.to_string()) {
            (key.label, key.style) = (format!("⭐ {}", key.label), Style::Primary);
        }
        rows
    }

    /// The buttons that share the main page's last row with Rules and Leave.
    fn tools(&self) -> Vec<Key> {
        let first = match self.view.decision {
            Decision::Fight => Some(self.page_key("walk", Page::Walk)),
            _ => self.own.shop.open.then(|| self.page_key("shop", Page::Shop(0))),
        };
        first.into_iter().chain([self.page_key("more", Page::More)]).collect()
    }

    fn side_tools(&self, page: Page) -> Vec<Key> {
        let advice = if self.advises { "dungeon-key-advice-off" } else { "dungeon-key-advice-on" };
        let other = match page {
            Page::More => Some(Key::new(t!(self.lang, advice), ADVICE)),
            Page::Walk if self.own.choices.iter().any(is_aimed) => {
                Some(self.page_key("aim", Page::Aim))
            }
            _ => None,
        };
        [self.page_key("back", Page::Main)].into_iter().chain(other).collect()
    }

    /// The step off the marked tiles that ends nearest to an enemy, where an order to fight would
    /// take none.
    fn dodge(&self) -> Option<Key> {
        let view =
            Some(self.view).filter(|it| it.is_marked(it.hero().pos) && !it.hero().can_sidestep)?;
        let gap = |dir: &Dir| {
            let end = view.step_end(*dir);
            view.foes.iter().map(|foe| foe.pos.distance(end)).min()
        };
        let step = Action::Step(view.escapes().into_iter().min_by_key(gap)?);
        Some(Key::new(t!(self.lang, "dungeon-key-dodge"), step))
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
                let favoured = self.view.hero().favoured.map(Action::Learn);
                let learn = SkillKey::ALL.map(Action::Learn).into_iter();
                let learn = learn.filter(|&it| self.own.can(it) || Some(it) == favoured);
                fill(learn.map(|it| self.key(it).ticked(Some(it) == favoured)).collect(), 2)
            }
            Page::Talents => fill(self.all(|it| matches!(it, Action::Talent(_))), 1),
            Page::Goal => self.goals(),
            Page::Shop(index) => self.shop(index),
            Page::Offer(action) => {
                let mut rows = self.side_page(Page::of_trade(action, self.own));
                let confirm = |key: Key| {
                    Key::new(t!(self.lang, "dungeon-key-trade", trade = &key.label), key.code)
                        .styled(Style::Primary)
                };
                rows.push(self.offered([action]).into_iter().map(confirm).collect());
                rows
            }
            Page::Sell => {
                let sales = self.own.choices.iter().filter(|it| matches!(it, Action::Sell(_)));
                let mut rows =
                    in_rows(self.in_menu("sell", sales.map(|&it| self.pick(it)).collect()), 2, 3);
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

    /// The other pages, and every order that neither they nor the main page offer.
    fn more(&self) -> Vec<Vec<Key>> {
        use Action::*;
        let mut pages = vec![
            self.page_key("hero", Page::Hero),
            self.page_key("skills", Page::Skills),
            self.page_key("talents", Page::Talents),
            self.page_key("shop", Page::Shop(0)),
        ];
        pages.extend(self.own.can(Wait).then(|| self.page_key("walk", Page::Walk)));
        let mut orders = self.all(|action| {
            let has_page =
                matches!(action, Step(_) | Wait | Learn(_) | Talent(_) | Pursue(_) | Save);
            let is_trade = matches!(action, Buy(_) | Sell(_) | Follow(_) | Recommended);
            !has_page && !is_trade && !is_aimed(action)
        });
        let answers = self.answers().concat();
        orders.retain(|key| answers.iter().all(|answer| answer.code != key.code));
        let (width, rows) = if self.most_rows >= ROOMY_ROWS { (3, 7) } else { (5, 3) };
        [in_rows(pages, width, 2), in_rows(orders, 2, rows)].concat()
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
            action if self.own.can(action) => self.pick(action).styled(Style::Primary),
            action => self.key(action),
        });
        let mut rows = in_rows(self.in_menu("buy", buy.collect()), 2, self.most_rows - 3);
        let turn = |label, by| {
            Key::new(label, Page::Shop((index % shop_pages.len() + by) % shop_pages.len()))
        };
        let other = Build::ALL.into_iter().filter(|&build| build != self.view.hero().build);
        let mut tools = Vec::from_iter(
            self.own.can(Action::Recommended).then(|| self.pick(Action::Recommended)),
        );
        tools.extend(self.offered(other.map(Action::Follow)));
        tools.extend(
            self.own
                .choices
                .iter()
                .any(|it| matches!(it, Action::Sell(_)))
                .then(|| self.page_key("sell", Page::Sell)),
        );
        let goal = self.page_key("goal", Page::Goal);
        rows.extend([vec![turn("‹", shop_pages.len() - 1), turn("›", 1), goal], tools]);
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
            None => Key::new(label, action),
        }
    }

    /// The button that only brings up a trade's own.
    fn pick(&self, trade: Action) -> Key {
        Key::new(action_label(&trade, self.view, self.lang), Page::Offer(trade))
    }

    fn in_menu(&self, name: &str, keys: Vec<Key>) -> Vec<Key> {
        let menu = Menu::new(t!(self.lang, &format!("dungeon-key-{name}")));
        keys.into_iter().map(|key| Key { menu: Some(menu.clone()), ..key }).collect()
    }

    fn page_key(&self, name: &str, page: Page) -> Key {
        Key::new(t!(self.lang, &format!("dungeon-key-{name}")), page)
    }
}

fn is_aimed(action: &Action) -> bool {
    matches!(action, Action::Cast(_, Some(_)) | Action::Attack(_))
}

fn is_about_artifact(action: &Action) -> bool {
    matches!(action, Action::Wear | Action::Exchange(_) | Action::Leave)
}
