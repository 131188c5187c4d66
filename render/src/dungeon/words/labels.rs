//! What buttons say, and why one was refused.

use turnstone_games::dungeon::{
    Ability, Action, Aim, Dir, Exit, FoeId, Refusal, Skill, Stat, View,
};

use super::caves::{choice_name, prize_name, region_name};
use super::terms::{ability_name, key_name};
use super::{Narrator, artifact_name, build_name, fill, item_name, say, talent_name, word};
use crate::Lang;
use crate::words::shortened;

const LONGEST_NAME: usize = 14;
const LONGEST_SKILL: usize = 16;
const LONGEST_CHOICE: usize = 20;
/// Marks what breaks off, or gets out of, the heavy attack on the hero's tile.
const ANSWER: &str = "✋";
/// A longer cooldown would not fit its key.
const LONGEST_WAIT: u32 = 999;

/// Unlike any other label among its view's choices.
pub fn action_label(action: &Action, view: &View, lang: Lang) -> String {
    let narrator = Narrator::new(view, &[], lang);
    let hero = view.hero();
    let ware = |item| view.own.as_ref()?.shop.wares.iter().find(|ware| ware.item == item);
    let item = |item| shortened(&item_name(item, lang), LONGEST_NAME);
    if let Some(exit) = view.exits.iter().find(|exit| exit.action == *action) {
        return narrator.exit(exit);
    }
    let key = match *action {
        Action::Step(dir) => return narrator.step(dir),
        Action::Wait => return format!("⏳{}", warning(view.is_marked(hero.pos))),
        Action::Cast(key, None) => return ability_label(&hero.abilities[key as usize], view, lang),
        Action::Cast(key, Some(aim)) => {
            return format!(
                "{} {}",
                key_name(key),
                narrator.aim(&hero.abilities[key as usize], aim)
            );
        }
        Action::Learn(key) => {
            return format!("➕ {}", ability_name(&hero.abilities[key as usize], lang));
        }
        Action::Attack(id) => return narrator.target(id),
        Action::Use(id) => {
            return format!(
                "{} {}",
                if is_answer(*action, view) { ANSWER } else { "🧰" },
                item(id)
            );
        }
        Action::Talent(id) => {
            return format!("🌟 {}", shortened(&talent_name(id, lang), LONGEST_CHOICE));
        }
        Action::Pursue(id) => {
            let price = ware(id).map(|ware| format!(" {}", ware.price));
            return format!("📌 {}{}", item(id), price.unwrap_or_default());
        }
        Action::Choose(index) => return narrator.choice(index),
        Action::Rest => return narrator.fill("do-rest", view.supplies),
        Action::Buy(id) => {
            let price = ware(id).map(|ware| format!(" {}", ware.price));
            return format!("🛒 {}{}", item(id), price.unwrap_or_default());
        }
        Action::Sell(id) => {
            let price = ware(id).map(|ware| format!(" +{}", ware.resale));
            return format!("💰 {}{}", item(id), price.unwrap_or_default());
        }
        Action::Follow(build) => return narrator.fill("do-follow", &build_name(build, lang)),
        Action::Exchange(place) => {
            let worn = hero.artifacts.get(usize::from(place));
            let name = worn.map(|worn| artifact_name(worn.artifact, lang)).unwrap_or_default();
            return format!("🔄 {}. {}", u32::from(place) + 1, shortened(&name, LONGEST_NAME));
        }
        Action::Return => return narrator.fill("do-return", view.deepest),
        Action::Explore => "do-explore",
        Action::Descend if view.depth == 0 => "do-enter",
        Action::Descend if view.in_combat() => "do-flee-down",
        Action::Descend => "do-descend",
        Action::Branch => "do-branch",
        Action::Hold => "do-hold",
        Action::Save => "do-save",
        Action::Ascend if view.in_combat() => "do-flee-up",
        Action::Ascend => "do-ascend",
        Action::Surface => "do-surface",
        Action::Fight if view.depth == 0 && !view.barred => "do-march",
        Action::Fight => return narrator.fight(),
        Action::Cancel => "do-cancel",
        Action::Recommended => "do-auto-buy",
        Action::Wear => "do-wear",
        Action::Leave if view.event.is_some() => "do-walk-on",
        Action::Leave => "do-leave",
        Action::GiveUp => "do-give-up",
    };
    narrator.word(key)
}

/// For a match's log, where the pad's bare signs need a word.
pub fn move_label(action: &Action, view: &View, lang: Lang) -> String {
    let label = action_label(action, view, lang);
    match action {
        Action::Step(_) => fill(lang, "logged-step", &label),
        Action::Wait => fill(lang, "logged-wait", &label),
        _ => label,
    }
}

/// A skill as sentences name it. If it cannot be cast, a sign says why: it is not learnt, it is
/// cooling down, mana is short, or it has no target. Under a heavy attack, a sign says whether it
/// answers that attack or leaves the hero standing in it.
pub(in crate::dungeon) fn ability_label(ability: &Ability, view: &View, lang: Lang) -> String {
    let (key, name) = (key_name(ability.key), ability_name(ability, lang));
    let is_refused = view.own.as_ref().is_some_and(|own| !own.can(Action::Cast(ability.key, None)));
    let signed = |sign: &str| shortened(&format!("{sign} {name}"), LONGEST_SKILL);
    let is_marked = view.is_marked(view.hero().pos);
    match ability {
        Ability { rank: 0, .. } => format!("{key} 🔒"),
        Ability { recasts: left @ 1.., .. } if !is_refused => format!("{name} ×{left}"),
        Ability { ready_in: turns @ 1.., recasts: 0, .. } => {
            signed(&format!("⏳{}", turns.min(&LONGEST_WAIT)))
        }
        _ if lacks_mana(ability, view) => signed("💧"),
        _ if is_refused => signed("🚫"),
        _ if is_answer(Action::Cast(ability.key, None), view) => signed(ANSWER),
        _ if is_marked && ability.skill == Skill::Whirl => signed("🛡️"),
        _ if is_marked && !ability.instant => signed("⚠️"),
        Ability { heals: health @ 1.., .. } => format!("{name} +{health}"),
        _ => name,
    }
}

pub fn refusal_text(refusal: &Refusal, lang: Lang) -> String {
    let key = match *refusal {
        Refusal::Cooldown { turns } => {
            return say(lang, "refused-cooldown", &[("turns", turns.into())]);
        }
        Refusal::NoMana { mana } => return fill(lang, "refused-mana", mana),
        Refusal::TooDear { price } => return fill(lang, "refused-gold", price),
        Refusal::Over => "refused-over",
        Refusal::Fallen => "lying",
        Refusal::NotLeader => "refused-not-leader",
        Refusal::EnemyInSight => "refused-enemy",
        Refusal::Helpless => "refused-helpless",
        Refusal::Silenced => "refused-silenced",
        Refusal::NoArtifact => "refused-no-artifact",
        Refusal::NoSupplies => "refused-supplies",
        Refusal::NotLearnt => "refused-not-learnt",
        Refusal::NoTarget => "refused-target",
        Refusal::ShopClosed => "refused-shop",
        Refusal::NoSlot => "refused-slot",
        Refusal::NotNow => "refused-not-now",
    };
    word(lang, key)
}

fn is_answer(action: Action, view: &View) -> bool {
    view.own.as_ref().is_some_and(|own| own.answers.contains(&action))
}

pub(super) fn lacks_mana(ability: &Ability, view: &View) -> bool {
    ability.recasts == 0 && ability.numbers.mana > view.hero().stats[Stat::Mana].current
}

impl Narrator<'_> {
    fn step(&self, dir: Dir) -> String {
        let ahead = self.view.hero().pos.step(dir);
        let attacks = self.view.foes.iter().any(|foe| foe.pos == ahead);
        let sword = if attacks { "⚔️" } else { "" };
        format!("{}{sword}{}", arrow(dir), warning(self.view.is_marked(self.view.step_end(dir))))
    }

    fn aim(&self, ability: &Ability, aim: Aim) -> String {
        match aim {
            Aim::Towards(dir) => {
                let target = ability.targets.iter().find(|target| target.aim == aim);
                let ends_marked = target.is_some_and(|target| self.view.is_marked(target.pos));
                format!("{}{}", arrow(dir), warning(ends_marked))
            }
            Aim::At(id) => self.target(id),
        }
    }

    /// It names its victim if there are others to pick.
    fn fight(&self) -> String {
        let (view, fight) = (self.view, self.word("do-fight"));
        match view.victim() {
            Some(foe) if !view.other_victims().is_empty() => {
                format!("{fight}: {}", shortened(&self.kind(foe.kind), LONGEST_NAME))
            }
            _ => fight,
        }
    }

    fn target(&self, id: FoeId) -> String {
        let foe = self.view.foes.iter().find(|foe| foe.id == id).map(|foe| self.foe(foe));
        format!("🎯 {}", shortened(&foe.unwrap_or_default(), LONGEST_NAME + 2))
    }

    fn choice(&self, index: u8) -> String {
        let event = self.view.event.and_then(|id| self.view.content.events.get(&id));
        let choice = event.and_then(|event| event.choices.get(usize::from(index)));
        let name = choice.map(|choice| choice_name(choice, self.lang)).unwrap_or_default();
        let sign = match choice.is_some_and(|it| it.gamble.is_some()) {
            _ if self.view.own.as_ref().is_some_and(|own| !own.can(Action::Choose(index))) => "🔒",
            true => "🎲",
            false => "▶️",
        };
        format!("{sign} {}", shortened(&name, LONGEST_CHOICE))
    }

    /// A way is named by its region if that is new, and else by what it promises.
    fn exit(&self, &Exit { way, .. }: &Exit) -> String {
        let name = match self.view.region == Some(way.region) {
            true => prize_name(way.prize, self.lang),
            false => shortened(&region_name(way.region, self.lang), LONGEST_CHOICE),
        };
        match self.view.depth {
            0 => format!("{}: {name}", self.word("do-enter")),
            _ if self.view.in_combat() => format!("🏃 {name}"),
            _ => format!("🔽 {name}"),
        }
    }
}

fn warning(ends_marked: bool) -> &'static str {
    if ends_marked { "⚠️" } else { "" }
}

fn arrow(dir: Dir) -> &'static str {
    match dir {
        Dir::N => "⬆️",
        Dir::E => "➡️",
        Dir::S => "⬇️",
        Dir::W => "⬅️",
        Dir::Ne => "↗️",
        Dir::Se => "↘️",
        Dir::Sw => "↙️",
        Dir::Nw => "↖️",
    }
}
