//! The cards that prepare a run: `/dungeon kit`, `/dungeon difficulty` and `/dungeon feats`.

use turnstone_games::dungeon::Kit;
use turnstone_render::Lang;
use turnstone_render::dungeon::{
    difficulty_text, feat_name, feat_reward, feat_text, kit_lines, kit_name, kit_text, kits_picture,
};

use super::content;
use super::profile::Profile;
use crate::chat::{Button, Menu, Screen, Text};
use crate::game_api::{Card, CardPicture, DAILY, MenuRequest};
use crate::i18n::t;
use crate::model::Tap;

pub fn menu(request: &MenuRequest<'_>, profile: &mut Profile) -> Option<Card> {
    match (request.menu, request.words) {
        ("feats", []) => Some(feats(profile, request.lang)),
        ("difficulty", []) => Some(difficulties(request, profile, None)),
        ("difficulty", [number]) => {
            let number = number.parse().ok()?;
            let is_open = number <= profile.hardest(profile.kit);
            if is_open {
                profile.chosen.insert(profile.kit, number);
            }
            Some(difficulties(request, profile, (!is_open).then_some(number)))
        }
        ("kit", []) => Some(kits(request, profile)),
        ("kit", [name]) => {
            profile.kit = Kit::ALL.into_iter().find(|kit| kit.name().eq_ignore_ascii_case(name))?;
            Some(kits(request, profile))
        }
        _ => None,
    }
}

fn kits(request: &MenuRequest<'_>, profile: &Profile) -> Card {
    let (chosen, config, lang) = (profile.kit, content::current(), request.lang);
    let mut text = Text::titled(t!(lang, "dungeon-kit-chosen", kit = &kit_name(chosen, lang)));
    text.line(kit_text(chosen, lang)).gap().lines(kit_lines(chosen, &config.content, lang));
    let button = |kit: Kit| {
        menu_button(kit_name(kit, lang), &format!("kit {}", kit.name())).ticked(kit == chosen)
    };
    let career = [
        menu_button(t!(lang, "dungeon-key-difficulty", n = profile.difficulty()), "difficulty"),
        menu_button(t!(lang, "dungeon-key-feats"), "feats"),
    ];
    let screen = Screen::new(text)
        .menu(&Menu::new(t!(lang, "menu-pick")), 3, Kit::ALL.map(button))
        .row(career)
        .row([play_button(request)]);
    let others = Kit::ALL.into_iter().filter(|&kit| kit != chosen);
    let words =
        others.map(|kit| format!("{}: {}", kit_name(kit, lang), kit_text(kit, lang))).collect();
    let draw = Box::new(move || kits_picture(chosen, &config.content, lang));
    Card { screen, art: Some(CardPicture { draw, words }) }
}

/// `refused` is a difficulty that the player asked for, and has not opened.
fn difficulties(request: &MenuRequest<'_>, profile: &Profile, refused: Option<u32>) -> Card {
    let (lang, chosen, hardest) =
        (request.lang, profile.difficulty(), profile.hardest(profile.kit));
    let kit = kit_name(profile.kit, lang);
    let mut text = Text::titled(t!(lang, "dungeon-difficulty-title", kit = &kit, n = chosen));
    text.lines(refused.map(|number| t!(lang, "dungeon-difficulty-shut", n = number)));
    text.line(t!(lang, "dungeon-difficulty-how")).gap();
    for (number, difficulty) in (1..).zip(&content::current().content.difficulties) {
        let sign = match number {
            _ if number <= chosen => "🔥",
            _ if number <= hardest => "▫️",
            _ => "🔒",
        };
        text.line(format!("{sign} {number}. {}", difficulty_text(difficulty, lang)));
    }
    let button = |number: u32| {
        menu_button(number.to_string(), &format!("difficulty {number}")).ticked(number == chosen)
    };
    let screen = Screen::new(text).rows(5, (0..=hardest).map(button));
    screen.row([back_button(lang), play_button(request)]).into()
}

fn feats(profile: &Profile, lang: Lang) -> Card {
    let content = &content::current().content;
    let (done, all) = profile.feats_done();
    let mut text = Text::titled(t!(lang, "dungeon-feats-title", done = done, all = all));
    text.line(t!(lang, "dungeon-feats-how")).gap();
    for &feat in content.feats.keys() {
        let sign = if profile.ever.feats.contains(&feat) { "🏅" } else { "▫️" };
        let reward = feat_reward(feat, content, lang).unwrap_or_default();
        let line = format!(
            "{sign} {}. {} {reward}",
            feat_name(feat, lang),
            feat_text(feat, content, lang)
        );
        text.line(line.trim_end().to_owned());
    }
    Screen::new(text).row([back_button(lang)]).into()
}

fn menu_button(label: String, words: &str) -> Button {
    Button::new(label, Tap::Menu(format!("dungeon {words}")))
}

fn back_button(lang: Lang) -> Button {
    menu_button(t!(lang, "dungeon-key-kit"), "kit")
}

fn play_button(request: &MenuRequest<'_>) -> Button {
    let resumes = request.running.iter().any(|mode| mode != DAILY);
    let label = t!(request.lang, if resumes { "dungeon-resume" } else { "dungeon-go" });
    Button::new(label, Tap::Command("dungeon".into()))
}
