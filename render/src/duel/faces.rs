//! The portraits of the ladder's rivals.

use std::collections::BTreeMap;

use turnstone_games::Id;
use turnstone_games::duel::Rival;

use super::art::svg;
use crate::paint::Art;
use crate::paint::assets::{DUEL_RIVALS, Picture, has_own_picture, own_pictures};

/// The five shades of a window's glass, from its edge to its middle.
type Glass = [&'static str; 5];

/// The shades that the window is drawn in.
const BLUE: Glass = ["#14275c", "#1c3f8f", "#2f6fd8", "#6db6ff", "#c9ebff"];
const RED: Glass = ["#70091f", "#b3122e", "#f5334a", "#ff9a4d", "#ffcf7a"];
const VIOLET: Glass = ["#2e1540", "#4a1f8f", "#8d4be6", "#a566f5", "#fff1c9"];
const GREEN: Glass = ["#211a2d", "#0f7440", "#25b255", "#d9a343", "#f6cf6b"];

/// Figures that are set into the window.
const FIGURES: &[(&str, &str, Glass)] = &[
    ("apprentice", svg!("rivals/apprentice"), BLUE),
    ("brewer", svg!("rivals/brewer"), GREEN),
    ("scarecrow", svg!("rivals/scarecrow"), VIOLET),
    ("jester", svg!("rivals/jester"), BLUE),
    ("friar", svg!("rivals/friar"), GREEN),
    ("smith", svg!("rivals/smith"), BLUE),
    ("countess", svg!("rivals/countess"), VIOLET),
    ("rat", svg!("rivals/rat"), GREEN),
    ("spider", svg!("rivals/spider"), VIOLET),
    ("drowned", svg!("rivals/drowned"), BLUE),
    ("raven", svg!("rivals/raven"), GREEN),
    ("troll", svg!("rivals/troll"), RED),
    ("queen", svg!("rivals/queen"), VIOLET),
    ("wolf", svg!("rivals/wolf"), BLUE),
    ("imp", svg!("rivals/imp"), GREEN),
    ("headsman", svg!("rivals/headsman"), RED),
    ("golem", svg!("rivals/golem"), GREEN),
    ("gorgon", svg!("rivals/gorgon"), VIOLET),
    ("angel", svg!("rivals/angel"), BLUE),
    ("dragon", svg!("rivals/dragon"), RED),
];

/// Portraits that have a window of their own.
const WHOLE: &[(&str, &str)] = &[
    ("knight", svg!("mages/knight")),
    ("lich", svg!("mages/lich")),
    ("seer", svg!("mages/seer")),
    ("witch", svg!("mages/witch")),
];

/// A sprite, or a set of them, for every face.
pub(super) struct Faces<T> {
    known: BTreeMap<&'static str, T>,
    unknown: T,
}

impl<T> Faces<T> {
    /// `add` gets each portrait at each of the `widths`.
    pub fn new<const N: usize>(widths: [i32; N], mut add: impl FnMut([Art; N]) -> T) -> Self {
        let glazed = FIGURES.iter().map(|&(name, figure, glass)| (name, in_window(figure, glass)));
        let whole = WHOLE.iter().map(|&(name, svg)| (name, svg.to_owned()));
        let mut draw = |svg: String| add(Art::at_widths(&svg, widths));
        let mut known: BTreeMap<_, _> =
            glazed.chain(whole).map(|(name, svg)| (name, draw(svg))).collect();
        let unknown = draw(in_window(svg!("rivals/hood"), BLUE));
        for (name, picture) in own_pictures(DUEL_RIVALS) {
            known.insert(name, add(widths.map(|width| own_portrait(picture, width))));
        }
        Self { known, unknown }
    }

    pub fn get(&self, face: Id) -> &T {
        self.known.get(face.as_str()).unwrap_or(&self.unknown)
    }
}

fn in_window(figure: &str, glass: Glass) -> String {
    let recolour = |window: String, (from, to): (&str, &str)| window.replace(from, to);
    let window = BLUE.into_iter().zip(glass).fold(svg!("window").to_owned(), recolour);
    window.replace("<!-- figure -->", figure)
}

/// The key of a rival's portrait: their id if the operator has given them a picture.
pub(super) fn face_of(rival: &Rival) -> Id {
    if has_own_picture(DUEL_RIVALS, rival.id.as_str()) { rival.id } else { rival.face }
}

/// The operator's picture behind the window's frame.
fn own_portrait(picture: &Picture, width: i32) -> Art {
    let window = Art::new(svg!("window"), width);
    let frame = svg!("window").replace(r#"clip-path="url(#arch)""#, r#"display="none""#);
    let glazed = window.replaced_by(picture).within(&window);
    window.under(&glazed).under(&Art::new(&frame, width))
}
