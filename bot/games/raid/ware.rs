//! The next rank of an upgrade or a role, as the base's pages sell it.

use turnstone_games::Id;
use turnstone_games::raid::base::Price;
use turnstone_render::Lang;

use crate::chat::{Button, Style};
use crate::game_api::menu_button;
use crate::i18n::t;

pub struct Ware {
    pub id: Id,
    pub rank: u32,
    pub name: String,
    pub price: String,
    pub is_affordable: bool,
}

impl Ware {
    /// The button that only brings up [`Self::buy_button`].
    pub fn pick_button(&self, page: &str) -> Button {
        let Self { id, name, price, .. } = self;
        let style = if self.is_affordable { Style::Primary } else { Style::Plain };
        menu_button(format!("{price} {name}"), format!("raid base {page} {id}")).styled(style)
    }

    /// It carries the rank, so it buys only once.
    pub fn buy_button(&self, page: &str, lang: Lang) -> Button {
        let &Self { id, rank, ref name, ref price, .. } = self;
        let label = t!(lang, "raid-buy", name = name, rank = rank, price = price);
        menu_button(label, format!("raid base {page} {id} {rank}"))
    }
}

pub fn price_text(price: Price) -> String {
    match price {
        Price::Money(money) => format!("💰{money}"),
        Price::Crystals(crystals) => format!("💎{crystals}"),
        Price::Points(points) => format!("👑{points}"),
    }
}
