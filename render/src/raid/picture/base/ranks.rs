//! The page of the base with the roles' ranks.

use turnstone_games::raid::Config;
use turnstone_games::raid::base::{Base, Progression};

use super::SPRITES;
use crate::paint::{Align, Rect};
use crate::raid::picture::brush::{
    ASH, BONE, BRASS, Brush, GOLD, GREEN, MOSS, RED, SLATE, STEEL, WHITE, figure,
};
use crate::raid::picture::marks::Mark;
use crate::raid::words::boosts_text;
use crate::raid::{Thing, rank_text, title};

pub(super) fn draw(
    brush: &mut Brush,
    config: &Config,
    base: &Base,
    rules: &Progression,
    area: Rect,
) {
    let lang = brush.lang;
    for ((&id, role), cell) in config.roles.iter().zip(area.grid(1, 4)) {
        let service = base.service(id);
        let can_buy = base.clone().promote(id, service.rank() + 1, rules).is_ok();
        brush.canvas.rounded_box(cell.inset(3), SLATE, if can_buy { GOLD } else { STEEL });
        let mut rest = cell.inset(14);
        brush.canvas.blit(SPRITES.roles.get(id.as_str()), rest.take_left(124));
        rest.take_left(8);

        let mut line = rest.take_top(42);
        let rank =
            format!("{}/{}", brush.count("rank", service.rank()), rules.promotions.len() + 1);
        brush.number(&rank, line.take_right(170), GOLD, Align::Right);
        brush.heading(&title(Thing::Role, id, lang), line, BONE, Align::Left);
        brush.small(&boosts_text(&role.boosts, lang), rest.take_top(32), ASH, Align::Left);

        let mut line = rest.take_bottom(38);
        let Some(next) = service.next(rules) else {
            brush.chip(&brush.word("maxed"), line.take_left(110), GREEN);
            continue;
        };
        let colour = if base.career.money >= next.money { WHITE } else { RED };
        brush.counter(Mark::Coin, &figure(next.money), line.take_right(130), colour);
        line.take_right(12);
        let args = [("n", service.waves.min(next.waves).into()), ("of", next.waves.into())];
        let colour = if service.waves >= next.waves { MOSS } else { BRASS };
        brush.gauge(line, (service.waves, next.waves), colour, &brush.say("rank-waves", &args));
        let opens = rank_text(id, service.rank() + 1, config, lang);
        if !opens.is_empty() {
            let text = brush.say("rank-opens", &[("what", (&opens).into())]);
            brush.passage(&text, rest, WHITE, Align::Left);
        }
    }
}
