//! Loads the duel's content, and checks that a duel of every format can start from it.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use turnstone_games::SetupError;
use turnstone_games::duel::{CONTENT_FILES, Config, Duel, Format};
use turnstone_render::DUEL_RIVALS;

use crate::content::{
    ContentError, ContentFiles, GameContent, Manifest, Subjects, check_name, check_starts,
    check_text,
};

pub static CONTENT: GameContent<Config> = GameContent::new(
    Manifest { folder: "duel", built_in: CONTENT_FILES, open_folders: &[] },
    load,
    subjects,
);

pub fn current() -> Arc<Config> {
    CONTENT.current()
}

fn subjects(config: &Config) -> Subjects {
    let ids = config.rivals().iter().flat_map(|rival| [rival.id, rival.face]);
    Subjects {
        pictures: ids.map(|id| (DUEL_RIVALS, id.to_string())).collect(),
        ..Subjects::default()
    }
}

fn load(files: &ContentFiles) -> Result<Config, ContentError> {
    let parts = ["settings", "skills/reaver", "skills/warden", "skills/occultist", "ladder"];
    let mut overlay = files.merged("duel", &parts)?;
    overlay.mount("career", files.file("duel/progression.toml"))?;
    overlay.with_defaults(&[]).read_checked(&[], &|config: &mut Config| {
        check_starts::<Duel>(config.clone(), *config.format().seats().start())?;
        check_rivals(config)?;
        for format in [Format::Single, Format::Teams, Format::Champion] {
            for (seats, level) in format.seats().flat_map(|it| [(it, 0), (it, u32::MAX)]) {
                let mut config = config.clone();
                config.set_rival(0);
                config.set_format(format);
                config.set_ai_level(level);
                config.set_rated(config.is_rated() && format == Format::Single);
                check_starts::<Duel>(config, seats)?;
            }
        }
        Ok(())
    })
}

fn check_rivals(config: &Config) -> Result<(), SetupError> {
    if config.rivals().is_empty() {
        return Err(SetupError::at("rivals", "`rivals` must hold at least one rival"));
    }
    config.rivals().iter().enumerate().try_for_each(|(index, rival)| {
        check_name(&format!("rivals.{index}.name"), &rival.name)?;
        check_name(&format!("rivals.{index}.title"), &rival.title)?;
        check_text(&format!("rivals.{index}.talk"), &rival.talk)
    })
}
