//! `/duel ladder`: the rivals, and the mage's stars.

use turnstone_games::duel::Config;
use turnstone_render::Lang;
use turnstone_render::duel::{ladder_lines, ladder_picture, rival_lines, rival_name};

use super::content;
use super::profile::Profile;
use crate::chat::{Button, Screen, Style, Text};
use crate::game_api::{Card, CardPicture, MenuRequest, menu_button, ordinal};
use crate::i18n::t;
use crate::model::Tap;

/// The steps to the rivals above, beside and below the selected one in the picture.
const STEPS: [(isize, &str); 4] = [(-6, "«"), (-1, "‹"), (1, "›"), (6, "»")];

/// Shows the ladder. `words` are empty, or a rival's number, which `advice on|off` may follow.
pub fn menu(
    &MenuRequest { words, lang, .. }: &MenuRequest<'_>,
    profile: &mut Profile,
) -> Option<Card> {
    let rules = content::current();
    let next = profile.career.next_rival(&rules)?;
    let index = words.first().map_or(Some(next), |word| ordinal(word, rules.rivals().len()))?;
    let mut text = Text::titled(t!(lang, "duel-ladder-title"));
    match *words {
        [] | [_] => {}
        [_, "advice", state @ ("on" | "off")] => {
            profile.advice = Some(state == "on");
            text.line(t!(lang, &format!("duel-advice-now-{state}")));
        }
        _ => return None,
    }
    let (career, rival, number) = (profile.career.clone(), &rules.rivals()[index], index + 1);
    text.lines(rival_lines(&career, rival, lang));

    let is_open = career.may_fight(index, &rules);
    text.lines((!is_open).then(|| format!("🔒 {}", locked_text(&rules, next, lang))));
    let fight = is_open.then(|| {
        let label = t!(lang, "duel-fight", name = &rival_name(rival, lang));
        Button::new(label, Tap::Command(format!("duel rival {number}"))).styled(Style::Primary)
    });
    let browse = STEPS.into_iter().filter_map(|(step, sign)| {
        let other = index.checked_add_signed(step).filter(|&it| it < rules.rivals().len())? + 1;
        let label = if step < 0 { format!("{sign} {other}") } else { format!("{other} {sign}") };
        Some(menu_button(label, format!("duel ladder {other}")))
    });
    let state = if profile.takes_advice() { "off" } else { "on" };
    let advice = format!("duel ladder {number} advice {state}");
    let screen = Screen::new(text).row(fight).row(browse).row([
        menu_button(t!(lang, "duel-tree"), "duel tree"),
        menu_button(t!(lang, "duel-train"), "duel train"),
        menu_button(t!(lang, "duel-advice"), advice).ticked(profile.takes_advice()),
    ]);
    let words = ladder_lines(&career, &rules, lang);
    let draw = Box::new(move || ladder_picture(&career, &rules, index, lang));
    Some(Card { screen, art: Some(CardPicture { draw, words }) })
}

/// Says that the rival at the index `next` must be beaten before a later one can be fought.
pub fn locked_text(rules: &Config, next: usize, lang: Lang) -> String {
    let name = rival_name(&rules.rivals()[next], lang);
    t!(lang, "duel-rival-locked", name = &name, number = next + 1)
}
