//! The user who made the current request, with their chat and community.

use turnstone_render::Lang;

use super::refuse;
use crate::chat::{
    Answer, Button, Chat, Features, Input, Permission, Place, PlatformClient, Request, Screen,
    SendError, User,
};
use crate::game_api::setting::channels::channel_id;
use crate::game_api::{Card, DynGame, main_games};
use crate::host::{Actor, Error, MatchTx, move_group};
use crate::i18n::t;
use crate::model::{Community, MatchId, PlayerId};
use crate::runtime::{App, paced};
use crate::screens::{lacking_text, message_name};
use crate::settings;
use crate::store::{self, Player, Tx, nickname_of};

#[derive(Clone)]
pub struct Caller<'a> {
    pub app: &'a App,
    pub client: &'a dyn PlatformClient,
    pub request: Request,
    pub player: Player,
    /// The community of the caller's chat. Empty in a direct chat.
    pub community: Community,
    /// The language of one-sentence answers.
    pub lang: Lang,
    /// The language of cards: the chat's where everyone sees them, as on Telegram, else the
    /// player's.
    pub card_lang: Lang,
    /// The language of messages meant for everyone in this chat.
    pub shared_lang: Lang,
    prefers_direct_chat: bool,
}

impl<'a> Caller<'a> {
    pub async fn identify(
        app: &'a App,
        client: &'a dyn PlatformClient,
        request: &Request,
    ) -> store::Result<Self> {
        let chat = &request.chat;
        let known = app.store.autocommit().await?.known_caller(chat, &request.user.id).await?;
        let (player, community) = match known {
            Some((player, community))
                if player.is_current(&request.user)
                    && player.nickname == nickname_of(&request.user)
                    && community.is_some() == chat.community.is_some() =>
            {
                (player, community)
            }
            _ => Box::pin(store_caller(app, request)).await?,
        };
        let shared_lang = community.as_ref().map_or(player.lang(), settings::language);
        let card_lang = if client.features().private_cards { player.lang() } else { shared_lang };
        let tapped = matches!(request.input, Input::Tap { .. });
        let mut request = request.clone();
        let threads = community.as_ref().is_some_and(settings::threads);
        if let Some(missing_permissions) = &mut request.rights.missing_permissions {
            missing_permissions.retain(|permission| threads || !permission.is_for_threads());
        }
        Ok(Self {
            app,
            client,
            request,
            lang: if tapped { player.lang() } else { card_lang },
            card_lang,
            shared_lang,
            prefers_direct_chat: false,
            player,
            community: community.unwrap_or_default(),
        })
    }

    /// The caller in the form that the `host` module takes.
    pub fn actor(&self) -> Actor<'_> {
        Actor {
            player: &self.player,
            user: &self.request.user.id,
            chat: self.chat(),
            thread_of: self.request.thread_of.as_deref(),
            tapped: self.tapped(),
            missing_permissions: self
                .request
                .rights
                .missing_permissions
                .as_deref()
                .unwrap_or_default(),
            lang: self.lang,
            shared_lang: self.shared_lang,
            prefers_direct_chat: self.prefers_direct_chat,
        }
    }

    /// The games of the menus that are enabled in the caller's community.
    pub fn games(&self) -> impl Iterator<Item = &'static dyn DynGame> {
        main_games().filter(|game| settings::is_enabled(&self.community, game.id()))
    }

    /// Refuses the request if the admins have restricted games to other channels.
    pub fn require_channel(&self) -> Result<(), Error> {
        if settings::allows(&self.community, self.channel_id()) {
            return Ok(());
        }
        Err(Error::explained(settings::where_to_play(&self.community, self.chat(), self.lang)))
    }

    /// Turns `answer` into an [`Answer::View`] if the caller plays from a private view. With
    /// `repost`, a view that is an ordinary message is sent again.
    pub async fn with_view(
        &self,
        match_tx: &mut MatchTx<'_>,
        answer: Answer,
        repost: bool,
    ) -> Result<Answer, Error> {
        let note = match &answer {
            Answer::Done(_) => None,
            Answer::Say(note) => Some(note.clone()),
            _ => return Ok(answer),
        };
        Ok(match match_tx.show_view(self.actor(), repost).await? {
            true => Answer::View { key: match_tx.record.id.key(), note },
            false => answer,
        })
    }

    pub fn chat(&self) -> &Chat {
        &self.request.chat
    }

    pub fn community_id(&self) -> Option<&str> {
        self.chat().community.as_deref()
    }

    /// A player's name for message text, with the nickname that they have in this community.
    pub async fn name_of(&self, tx: &mut Tx, id: PlayerId, lang: Lang) -> store::Result<String> {
        Ok(message_name(&tx.player_in(id, self.community_id()).await?, lang))
    }

    /// This channel's id, in the form that the `channels` setting stores.
    pub fn channel_id(&self) -> &str {
        channel_id(&self.chat().place, self.request.thread_of.as_deref())
    }

    pub fn features(&self) -> Features {
        self.client.features()
    }

    /// Whether a card sent in answer is seen by the caller alone.
    pub fn answers_are_private(&self) -> bool {
        self.features().private_cards || self.chat().place.direct
    }

    /// A place that only the caller sees, and that the bot can write to without their opening it
    /// first. `None` where it takes a link or a private answer to get one.
    pub fn ready_private_place(&self) -> Option<Place> {
        let here = &self.chat().place;
        match here.direct {
            true => Some(here.clone()),
            false => self
                .client
                .private_place(here, &self.request.user.id)
                .filter(|_| self.features().private_cards),
        }
    }

    /// The answer that takes the caller to the private view with this key. A typed command cannot
    /// open a link, so where that is the way, it gets a button.
    pub fn lead_to_view(&self, key: String) -> Answer {
        match self.client.direct_link(&key).filter(|_| !self.tapped()) {
            Some(link) => {
                let open = Button::link(t!(self.card_lang, "open-menu"), link);
                Answer::Card(Screen::new(t!(self.card_lang, "view-in-direct")).row([open]))
            }
            None => Answer::View { key, note: None },
        }
    }

    pub fn tapped(&self) -> bool {
        matches!(self.request.input, Input::Tap { .. })
    }

    /// Begins the request's transaction, and locks the caller's account against linking and
    /// deletion. Fails with `Error::Repeat` if the event was already handled.
    pub async fn begin(&self) -> Result<Tx, Error> {
        let (mut tx, platform) = (self.claim().await?, self.chat().place.platform);
        tx.hold_account(platform, &self.request.user.id, self.player.id).await?;
        Ok(tx)
    }

    /// Like `begin`, but without locking the caller's account.
    pub async fn claim(&self) -> Result<Tx, Error> {
        self.app.claim(self.chat().place.platform, &self.request.event).await?.ok_or(Error::Repeat)
    }

    pub async fn match_tx(&self, id: MatchId) -> Result<MatchTx<'a>, Error> {
        MatchTx::lock(self.app, self.begin().await?, id).await
    }

    /// Answers with the card's picture, or with its text form in text mode.
    pub async fn draw(&self, card: Card) -> Result<Answer, Error> {
        let text_mode = self.player.text_mode;
        Ok(Answer::Card(tokio::task::spawn_blocking(move || card.finish(text_mode)).await?))
    }

    /// Returns a copy of the caller with the bot's missing permissions filled in. This may call the
    /// platform, so call it before taking any lock. If the platform does not answer, the match is
    /// started anyway.
    pub async fn with_bot_permissions(&self) -> Result<Self, Error> {
        let (mut informed, here) = (self.clone(), &self.chat().place);
        if self.request.rights.missing_permissions.is_some() || here.direct {
            return Ok(informed);
        }
        match self.client.missing_permissions(here).await {
            Ok(missing_permissions) => {
                // The bot cannot post in this chat, so it tells the caller by direct message.
                let is_mute =
                    missing_permissions.contains(&Permission::SendMessages) && !self.tapped();
                let direct = self.client.private_place(here, &self.request.user.id);
                if let Some(direct) = direct.filter(|_| is_mute) {
                    let screen =
                        Screen::new(lacking_text(&missing_permissions, self.player.lang()));
                    let send = || self.client.send(&direct, &screen, &self.request.event);
                    paced(self.app, self.client, &direct, send).await.ok();
                }
                informed.request.rights.missing_permissions = Some(missing_permissions);
            }
            Err(SendError::Moved(new)) => {
                move_group(self.app, here, &new).await?;
                return Err(refuse!(self.lang, "group-moved"));
            }
            Err(_) => {}
        }
        Ok(informed)
    }

    /// Like [`Self::with_bot_permissions`], for a request that may start a solo match. In a chat
    /// that allows few edits, it also asks whether the match could go to the caller's direct chat.
    pub async fn ready_to_start(&self) -> Result<Self, Error> {
        let is_slow = self.features().boards_per_chat.is_some() && self.app.pacer.is_on();
        let may_move = async {
            is_slow
                && !self.chat().place.direct
                && self.client.may_write_to(&self.request.user.id).await
        };
        let (informed, prefers_direct_chat) = tokio::join!(self.with_bot_permissions(), may_move);
        Ok(Self { prefers_direct_chat, ..informed? })
    }

    /// Whether the caller is an admin here. Never cached, because admins change.
    pub async fn is_admin(&self) -> Result<bool, Error> {
        match (&self.chat().community, self.request.rights.admin) {
            (None, _) => Ok(false),
            (_, Some(admin)) => Ok(admin),
            (_, None) => (self.client.is_admin(&self.chat().place, &self.request.user.id).await)
                .map_err(|_| refuse!(self.lang, "platform-silent")),
        }
    }

    /// Adds a line to this community's admin log. Write `line` like a command, so that it needs no
    /// translation, and name no player in it.
    pub async fn log_action(&self, tx: &mut Tx, line: &str) -> Result<(), Error> {
        let Some(community) = &self.chat().community else { return Ok(()) };
        Ok(tx.log_action(community, self.player.id, line, None).await?)
    }

    pub async fn require_admin(&self) -> Result<(), Error> {
        if self.chat().community.is_none() {
            return Err(refuse!(self.lang, "admin-in-direct"));
        }
        if self.is_admin().await? { Ok(()) } else { Err(refuse!(self.lang, "admin-only")) }
    }
}

/// Creates or updates the caller's player, community and membership rows.
async fn store_caller(app: &App, request: &Request) -> store::Result<(Player, Option<Community>)> {
    let mut player = player_for(app, &request.chat, &request.user).await?;
    player.nickname = nickname_of(&request.user);
    let first_lang = request.chat_lang.unwrap_or(player.lang());
    let community = community_of(app, &request.chat, first_lang).await?;
    if let Some(id) = &request.chat.community {
        let mut tx = app.store.write().await?;
        tx.save_member(id, &player).await?;
        tx.commit().await?;
    }
    Ok((player, community))
}

/// Returns the user's player, writing to the database only if the user is new or has changed.
pub async fn player_for(app: &App, chat: &Chat, user: &User) -> store::Result<Player> {
    let platform = chat.place.platform;
    let known = app.store.autocommit().await?.player_of(platform, &user.id).await?;
    if let Some(player) = known.filter(|player| player.is_current(user)) {
        return Ok(player);
    }
    let mut tx = app.store.write().await?;
    let player = tx.upsert_player(platform, user).await?;
    tx.commit().await?;
    Ok(player)
}

/// Returns the chat's community, creating it with the language `first_lang` if it is new.
pub async fn community_of(
    app: &App,
    chat: &Chat,
    first_lang: Lang,
) -> store::Result<Option<Community>> {
    let Some(id) = &chat.community else { return Ok(None) };
    if let Some(known) = app.store.autocommit().await?.community(id).await? {
        return Ok(Some(known));
    }
    let mut tx = app.store.write().await?;
    tx.add_community(id, first_lang).await?;
    let community = tx.community(id).await?;
    tx.commit().await?;
    Ok(community)
}
