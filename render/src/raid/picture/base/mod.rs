//! A player's base, a page at a time.

mod pages;
mod ranks;

use std::sync::LazyLock;

use turnstone_games::raid::Config;
use turnstone_games::raid::base::{Base, Progression};

use super::art;
use super::brush::{ASH, BONE, Brush, GOLD, PAGE, PINNED, SKY, WHITE, figure};
use super::marks::{Mark, Marks};
use crate::Lang;
use crate::paint::{Align, Art, Atlas, AtlasBuilder, Canvas, Rect, SpriteMap};

/// Apart from the board's, so that drawing a raid does not pay for it.
static SPRITES: LazyLock<Sprites> = LazyLock::new(Sprites::new);

/// A page of [`base_picture`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BasePage {
    /// The locations, with the best stars on each difficulty.
    Overview,
    Upgrades,
    /// The ranks of the roles.
    Roles,
    Achievements,
    /// The special drops.
    Collection,
}

struct Sprites {
    atlas: Atlas,
    marks: Marks,
    banners: SpriteMap,
    facilities: SpriteMap,
    roles: SpriteMap,
    badges: SpriteMap,
    drops: SpriteMap,
}

impl Sprites {
    fn new() -> Self {
        let mut builder = AtlasBuilder::default();
        let atlas = &mut builder;
        Self {
            marks: Marks::new(atlas),
            banners: SpriteMap::drawn(atlas, &art::BANNERS, Art::natural),
            facilities: SpriteMap::new(atlas, &art::FACILITIES, 88),
            roles: SpriteMap::new(atlas, &art::ROLES, 112),
            badges: SpriteMap::new(atlas, &art::ACHIEVEMENTS, 58),
            drops: SpriteMap::new(atlas, &art::DROPS, 128),
            atlas: builder.build(&PINNED),
        }
    }
}

/// A 720×960 PNG.
pub fn base_picture(
    config: &Config,
    base: &Base,
    rules: &Progression,
    page: BasePage,
    lang: Lang,
) -> Vec<u8> {
    paint_base(config, base, rules, page, lang).png()
}

pub(in crate::raid) fn paint_base(
    config: &Config,
    base: &Base,
    rules: &Progression,
    page: BasePage,
    lang: Lang,
) -> Canvas<'static> {
    let sites = &config.locations;
    let mut brush = Brush::new(&SPRITES.atlas, &SPRITES.marks, lang);
    let title = match page {
        BasePage::Overview => brush.word("base"),
        BasePage::Upgrades => brush.word("base-upgrades"),
        BasePage::Roles => brush.word("base-roles"),
        BasePage::Achievements => {
            let all = rules.achievements.keys();
            let won = all.filter(|id| base.career.achievements.contains(id)).count();
            brush.say(
                "base-achievements",
                &[("n", won.into()), ("of", rules.achievements.len().into())],
            )
        }
        BasePage::Collection => brush.word("base-collection"),
    };
    let mut area = PAGE;
    header(&mut brush, base, rules, &title, area.take_top(96));
    match page {
        BasePage::Overview => pages::locations(&mut brush, sites, base, rules, area),
        BasePage::Upgrades => pages::upgrades(&mut brush, base, rules, area),
        BasePage::Roles => ranks::draw(&mut brush, config, base, rules, area),
        BasePage::Achievements => pages::achievements(&mut brush, base, rules, area),
        BasePage::Collection => pages::collection(&mut brush, sites, base, rules, area),
    }
    brush.canvas
}

fn header(brush: &mut Brush, base: &Base, rules: &Progression, title: &str, area: Rect) {
    let mut rest = area.resized(area.width - 20, area.height - 8);
    let mut line = rest.take_top(46);
    let level = brush.count("level", base.level(rules));
    brush.heading(&level, line.take_right(240), GOLD, Align::Right);
    brush.heading(title, line, BONE, Align::Left);
    brush.counter(Mark::Coin, &figure(base.career.money), rest.take_left(160), GOLD);
    brush.counter(Mark::Crystal, &figure(base.career.crystals), rest.take_left(150), SKY);
    brush.counter(Mark::Prestige, &base.points.to_string(), rest.take_left(210), WHITE);
    if base.prestiges > 0 {
        brush.small(&brush.count("prestiges", base.prestiges), rest, ASH, Align::Right);
    }
}
