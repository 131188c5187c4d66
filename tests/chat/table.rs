//! Several players who each play from a view of their own.

use super::tavern::*;
use crate::support::{Chat, Message, Platform, Stage, StandIn, User};

pub struct Table {
    pub group: Chat,
    /// The host first.
    pub players: Vec<User>,
    /// The lobby, which becomes the public board.
    pub board: Message,
}

impl Table {
    /// For a trial.
    pub async fn seat(stage: &Stage, tavern: &Tavern, humans: usize) -> Self {
        let table = Self::open(tavern, stage, "/dbd", humans).await;
        if stage.platform() == Platform::Telegram {
            all_delivered(stage).await;
            table.players[0].tap(&table.board, "My view").await;
        }
        table.join(stage).await;
        for player in &table.players {
            player.sees_text(table.private_chat(stage, player), "You have a seat").await;
        }
        table
    }

    /// A team's match at this pace, in which everyone has their view open.
    pub async fn team(
        stage: &Stage,
        tavern: &Tavern,
        command: &str,
        humans: usize,
        pace: &str,
    ) -> Self {
        let table = Self::open(tavern, stage, command, humans).await;
        table.join(stage).await;
        table.start(stage, pace).await;
        table.open_views(stage).await;
        table
    }

    pub async fn open_views(&self, stage: &Stage) {
        // A view that is already on its way would not be sent again as the answer.
        all_delivered(stage).await;
        for player in &self.players {
            if stage.platform() == Platform::Telegram || self.view(stage, player).is_none() {
                player.tap(&stage.current(&self.board), "My view").await;
            }
            stage.wait_for("their view", || self.view(stage, player)).await;
        }
        all_delivered(stage).await;
    }

    pub async fn open(tavern: &Tavern, stage: &Stage, command: &str, humans: usize) -> Self {
        let others = ["Cy", "Di", "Ed"].map(|name| stage.user(name));
        let mut players = [&[tavern.ann.clone(), tavern.bo.clone()][..], &others].concat();
        players.truncate(humans);
        let board = posted(&players[0], tavern.group, command, |m| m.has_button("Start")).await;
        Self { group: tavern.group, players, board }
    }

    pub async fn join(&self, stage: &Stage) {
        for player in &self.players[1..] {
            if let Some(link) = player.tap(&self.board, "Join").await.link {
                // A view that is still on its way would be taken for the answer to the link.
                all_delivered(stage).await;
                player.follow(&link).await;
            }
        }
    }

    pub async fn start(&self, stage: &Stage, pace: &str) {
        self.players[0].tap(&self.board, pace).await;
        self.players[0].tap(&self.board, "Start").await;
        until(stage, &self.board, "the public board", |m| !m.pictures.is_empty()).await;
    }

    pub fn private_chat(&self, stage: &StandIn, player: &User) -> Chat {
        if stage.platform() == Platform::Telegram { player.direct() } else { self.group }
    }

    /// The newest of the player's views.
    pub fn view(&self, stage: &StandIn, player: &User) -> Option<Message> {
        let is_own = |m: &Message| m.only_for.is_some() || m.chat == player.direct();
        let messages = player.messages(self.private_chat(stage, player));
        messages.into_iter().rfind(|m| is_own(m) && (m.has_button("Rules") || is_result(m)))
    }

    pub async fn sees(&self, stage: &StandIn, player: &User, text: &str) -> Message {
        stage.wait_for(text, || self.view(stage, player).filter(|it| it.text.contains(text))).await
    }

    /// Gives the first order on offer for these players, until the public board fits.
    pub async fn play_until(
        &self,
        stage: &StandIn,
        players: &[User],
        done: impl Fn(&Message) -> bool,
    ) -> Message {
        self.play_by(stage, players, |view| view.rows[0][0].data.clone(), done).await
    }

    /// `choose` gives the data of the button to tap.
    pub async fn play_by(
        &self,
        stage: &StandIn,
        players: &[User],
        choose: fn(&Message) -> String,
        done: impl Fn(&Message) -> bool,
    ) -> Message {
        // One prompt can ask a seat several things, so a question is known by its answer's data.
        let mut answered: Vec<Option<String>> = vec![None; players.len()];
        loop {
            let next = || {
                let board = stage.current(&self.board);
                if done(&board) {
                    return Some(Err(board));
                }
                let asked = |(index, player): (usize, _)| {
                    let view = self.view(stage, player).filter(is_asking)?;
                    (Some(choose(&view)) != answered[index]).then_some(Ok((index, view)))
                };
                players.iter().enumerate().find_map(asked)
            };
            match stage.wait_for("someone to be asked", next).await {
                Err(board) => return board,
                Ok((index, view)) => {
                    answered[index] = Some(choose(&view));
                    assert_eq!(
                        players[index].tap_data(&view, &choose(&view)).await.text,
                        "",
                        "{view:?}"
                    );
                }
            }
        }
    }
}

pub fn is_asking(view: &Message) -> bool {
    ["your order", "your pick", "your plan"].iter().any(|words| view.text.contains(words))
}

/// Gives the first order on offer.
pub async fn order(player: &User, view: &Message) {
    let answer = player.tap_data(view, &view.rows[0][0].data).await;
    assert_eq!(answer.text, "", "{view:?}");
}

pub fn round(board: &Message) -> u32 {
    let after = board.text.split("ound ").nth(1).unwrap_or_default();
    after
        .split(|c: char| !c.is_ascii_digit())
        .next()
        .and_then(|n| n.parse().ok())
        .unwrap_or(u32::MAX)
}
