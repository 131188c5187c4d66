//! What a lobby must tell about the settings of the server where it was opened.

use crate::game_api::DAILY;
use crate::host::Error;
use crate::model::Match;
use crate::settings;
use crate::store::Tx;

#[derive(Default)]
pub struct HomeRules {
    /// The join code works outside the server.
    pub cross_chat: bool,
    /// The key of the sentence that says the match will or may be custom, so that nobody spends
    /// on it unawares.
    pub custom_warning: Option<&'static str>,
}

impl HomeRules {
    pub async fn read(tx: &mut Tx, lobby: &Match) -> Result<Self, Error> {
        let (community, game) = (tx.settings_in(&lobby.home).await?, lobby.dyn_game()?);
        let custom_warning = match &lobby.home.community {
            _ if lobby.mode == DAILY => None,
            _ if game.has_changed_rules(&community.settings) => Some("lobby-custom"),
            Some(id) if game.info().editor.is_some() => {
                tx.has_copies(id, game.id()).await?.then_some("lobby-own-maps")
            }
            _ => None,
        };
        Ok(Self { cross_chat: settings::cross_chat(&community), custom_warning })
    }
}
