//! Finds the map, or the part of a map, that an admin has typed.

use turnstone_render::Lang;

use crate::chat::{quoted, to_latin_lookalikes};
use crate::i18n::t;

/// A map or a part of one, with the key and the titles by which an admin may name it.
#[derive(Clone)]
pub struct Named {
    pub key: String,
    titles: Vec<(Lang, String)>,
}

impl Named {
    pub fn new(key: &str, title: &dyn Fn(Lang) -> String) -> Self {
        Self {
            key: key.to_owned(),
            titles: Lang::all().into_iter().map(|it| (it, title(it))).collect(),
        }
    }

    pub fn title(&self, lang: Lang) -> &str {
        self.titles.iter().find(|(it, _)| *it == lang).map_or(&self.key, |(_, title)| title)
    }

    fn similarity(&self, typed: &str) -> f64 {
        let names = self.titles.iter().map(|(_, title)| title).chain([&self.key]);
        let similarity =
            |name: &String| strsim::normalized_damerau_levenshtein(&normalized(name), typed);
        names.map(similarity).fold(0.0, f64::max)
    }
}

fn normalized(name: &str) -> String {
    to_latin_lookalikes(&name.to_lowercase().replace('_', " ").replace('ё', "е"))
}

/// Finds the index of what an admin typed: a key, a title in any language, or a number from 1,
/// which buttons use. The error is the message `no-such-WHAT`.
pub fn pick(among: &[Named], typed: &str, what: &str, lang: Lang) -> Result<usize, String> {
    let by_key = among.iter().position(|it| it.key == typed);
    if let Some(index) = by_key.or(ordinal(typed, among.len())) {
        return Ok(index);
    }
    let wanted = normalized(typed);
    let rated = among.iter().map(|it| it.similarity(&wanted)).enumerate();
    let (index, similarity) = rated.min_by(|a, b| b.1.total_cmp(&a.1)).unwrap_or_default();
    if similarity == 1.0 {
        return Ok(index);
    }
    let nearest = among.get(index).map(|it| format!("{} ({})", it.title(lang), it.key));
    let key = format!("no-such-{what}");
    Err(t!(lang, &key, word = &quoted(typed), nearest = &nearest.unwrap_or_default()))
}

/// The index that a number from 1 to `count` stands for.
pub fn ordinal(typed: &str, count: usize) -> Option<usize> {
    typed.parse::<usize>().ok().filter(|number| (1..=count).contains(number)).map(|it| it - 1)
}
