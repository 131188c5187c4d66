//! The SVGs that more than one of the duel's atlases is made from.

use turnstone_games::duel::{Class, Config, Rune, Skill};

use crate::paint::{Art, SvgSet};

macro_rules! svg {
    ($folder:literal, $name:literal) => {
        include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/src/duel/art/",
            $folder,
            "/",
            $name,
            ".svg"
        ))
    };
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/duel/art/", $name, ".svg"))
    };
}
pub(super) use svg;

macro_rules! folder {
    ($folder:literal, unknown: $unknown:literal, $($name:literal)*) => {
        SvgSet { files: &[$(($name, svg!($folder, $name))),*], unknown: svg!($unknown), own_folder: None }
    };
}

/// By [`Skill::name`].
pub(super) const SKILLS: SvgSet = folder!(
    "skills", unknown: "states/sigma",
    "blood_lance" "frost_seal" "hush" "reaping" "last_vigil" "wild_pact"
    "bloodlust" "open_wound" "execution" "cleave" "shrapnel" "red_harvest"
    "war_paint" "crooked_blade" "berserk" "rampage" "frostbite" "deep_freeze"
    "shatter" "stone_ward" "thorns" "absolution" "moonwell" "undertow"
    "consecration" "full_moon" "siphon" "blight" "witch_mark" "wild_seed"
    "omen" "wildfire" "sleight" "eclipse" "leech" "doom"
);

/// By side, and then by place within the side.
pub(super) const PORTRAITS: [&[&str]; 2] = [
    &[svg!("mages/plague-doctor"), svg!("mages/witch")],
    &[svg!("mages/lich"), svg!("mages/knight"), svg!("mages/seer")],
];

/// Laid over a portrait, from prestige rank 1.
pub(super) const FRAMES: [&str; 5] =
    [svg!("frames/1"), svg!("frames/2"), svg!("frames/3"), svg!("frames/4"), svg!("frames/5")];

/// The place in [`FRAMES`] of a rank's frame. Ranks beyond the last keep the grandest.
pub(super) fn frame_of(prestige: u32) -> Option<usize> {
    (prestige as usize).min(FRAMES.len()).checked_sub(1)
}

pub(super) fn rune(rune: Rune) -> &'static str {
    match rune {
        Rune::Attack => svg!("runes/attack"),
        Rune::Heal => svg!("runes/heal"),
        Rune::Wild => svg!("runes/wild"),
        Rune::Blood => svg!("runes/blood"),
        Rune::Moon => svg!("runes/moon"),
        Rune::Shade => svg!("runes/shade"),
    }
}

/// A class's plaque, and a rim to be dyed that fits around it.
pub(super) fn plaque(class: Class) -> [&'static str; 2] {
    match class {
        Class::Reaver => [svg!("classes/reaver"), svg!("classes/reaver-ready")],
        Class::Warden => [svg!("classes/warden"), svg!("classes/warden-ready")],
        Class::Occultist => [svg!("classes/occultist"), svg!("classes/occultist-ready")],
    }
}

/// Every skill, with the class whose plaque it is drawn on.
pub(super) fn classed_skills() -> impl Iterator<Item = (Skill, Class)> {
    Config::default().tree().into_iter().map(|card| (card.skill, card.class))
}

/// A skill's figure on the plaque of its class.
pub(super) fn medal(skill: Skill, class: Class, width: i32) -> Art {
    let figure = SKILLS.files.iter().find(|&&(name, _)| name == skill.name());
    let figure = figure.map_or(SKILLS.unknown, |&(_, svg)| svg);
    let [plaque, _] = plaque(class);
    Art::new(plaque, width).under(&Art::new(figure, width))
}

pub(super) fn dyed(svg: &str, colour: &str) -> String {
    svg.replace("currentColor", colour)
}
