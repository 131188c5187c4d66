//! Checks that the loaders of several games share.

use turnstone_games::{Game, SetupError, Words, ensure};
use turnstone_render::{CreatureWords, Lang};

use super::error::nearest;

const LONGEST_NAME: usize = 40;
const LONGEST_TEXT: usize = 300;

/// Checks that a match can start from this config.
pub fn check_starts<G: Game>(config: G::Config, seats: u8) -> Result<(), SetupError> {
    G::start(config, seats, 0).map(drop)
}

/// Checks that the name at `key` fits on a button, in every language.
pub fn check_name(key: &str, name: &Words) -> Result<(), SetupError> {
    check_length(key, name, LONGEST_NAME)
}

/// Checks that the text at `key` fits in a caption, in every language.
pub fn check_text(key: &str, text: &Words) -> Result<(), SetupError> {
    check_length(key, text, LONGEST_TEXT)
}

fn check_length(key: &str, words: &Words, most: usize) -> Result<(), SetupError> {
    for (lang, text) in words.iter() {
        let (key, length) = (format!("{key}.{lang}"), text.trim().chars().count());
        ensure!(Lang::tagged(lang).is_some(), &key => "`{lang}` is not a language's tag, such as `ru` or `pt-BR`");
        ensure!((1..=most).contains(&length), &key => "`{key}` must have 1 to {most} characters");
    }
    Ok(())
}

/// Checks that the name at `key` is a known one, and suggests the nearest if it is not.
pub fn check_known(key: &str, name: &str, known: &[&str]) -> Result<(), SetupError> {
    let guess = || nearest(name, known.iter().copied()).unwrap_or_default();
    ensure!(
        known.contains(&name),
        key => "there is nothing called `{name}`; did you mean `{}`?", guess()
    );
    Ok(())
}

/// Checks the words that a content file gives a creature.
pub fn check_creature(
    CreatureWords { id, name, lore, attack_names, .. }: CreatureWords,
) -> Result<(), SetupError> {
    name.map_or(Ok(()), |name| check_name(&format!("creatures.{id}.name"), &name))?;
    for (attack, name) in attack_names {
        check_name(&format!("creatures.{id}.attack_names.{attack}"), &name)?;
    }
    lore.map_or(Ok(()), |lore| check_text(&format!("creatures.{id}.lore"), &lore))
}
