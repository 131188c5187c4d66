//! Game nights, and who has joined them.

use super::db::{args, undecodable};
use super::pairs::chat;
use super::{Circle, Result, Tx};
use crate::chat::Place;
use crate::model::night::Night;
use crate::model::{NightId, PlayerId};
use crate::time::{DAY, unix_now};

const KEPT_FOR: i64 = 30 * DAY;

/// The player behind one of a night's entrants.
#[derive(Clone, Debug, PartialEq)]
pub struct Attendee {
    pub number: usize,
    pub player: PlayerId,
    /// The side of a pair that they joined from.
    pub community: String,
    /// Where their tables are shown. `None` until the bot knows that it can write to them.
    pub private_chat: Option<Place>,
}

type Time = Option<i64>;
type Row = (i64, String, String, String, String, Option<i64>, Time, Time, Time, String, String);

macro_rules! select_nights {
    ($filter:literal) => {
        concat!(
            "SELECT id, community, platform, chat, topic, planner_id, starts_at, due_at, wake_at,
                    plan, play
             FROM nights WHERE ",
            $filter
        )
    };
}

fn decode(row: Row) -> Result<Night> {
    let (id, community, platform, chat_id, topic, planner, starts_at, due_at, wake_at, plan, play) =
        row;
    Ok(Night {
        id: NightId(id),
        home: chat((Some(community), platform, chat_id, topic))?,
        planner: planner.map(PlayerId),
        starts_at,
        due_at,
        wake_at,
        plan: serde_json::from_str(&plan).map_err(undecodable)?,
        play: serde_json::from_str(&play).map_err(undecodable)?,
    })
}

impl Tx {
    pub async fn find_night(&mut self, id: NightId) -> Result<Option<Night>> {
        self.first(select_nights!("id = $1"), args![id.0]).await?.map(decode).transpose()
    }

    /// Locks a night. Take this lock before that of any match or player.
    pub async fn lock_night(&mut self, id: NightId) -> Result<Option<Night>> {
        let sql = select_nights!("id = $1 FOR NO KEY UPDATE");
        self.first(sql, args![id.0]).await?.map(decode).transpose()
    }

    pub async fn save_night(&mut self, night: &Night) -> Result<()> {
        let sql = "INSERT INTO nights (id, community, platform, chat, topic, planner_id, is_open,
                                       starts_at, due_at, wake_at, touched_at, plan, play)
                   VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)
                   ON CONFLICT (id) DO UPDATE SET is_open = $7, starts_at = $8, due_at = $9,
                       wake_at = $10, touched_at = $11, plan = $12, play = $13";
        let plan = serde_json::to_string(&night.plan).map_err(undecodable)?;
        let play = serde_json::to_string(&night.play).map_err(undecodable)?;
        let at = &night.home.place;
        let row = args![
            night.id.0,
            night.community(),
            at.platform,
            &at.chat,
            &at.topic,
            night.planner.map(|it| it.0),
            night.is_open(),
            night.starts_at,
            night.due_at,
            night.wake_at,
            unix_now(),
            &plan,
            &play
        ];
        self.run(sql, row).await.map(drop)
    }

    /// The circle's nights that are planned or under way, the earliest first.
    pub async fn open_nights(&mut self, circle: &Circle) -> Result<Vec<Night>> {
        let sql =
            select_nights!("is_open AND community IN ($1, $2) ORDER BY COALESCE(starts_at, 0), id");
        let [own, partner] = circle.ids();
        self.all(sql, args![own, partner]).await?.into_iter().map(decode).collect()
    }

    /// The open nights that the player has joined, the earliest first.
    pub async fn nights_of(&mut self, player: PlayerId) -> Result<Vec<Night>> {
        let sql = select_nights!(
            "is_open AND id IN (SELECT night_id FROM night_entrants WHERE player_id = $1)
             ORDER BY COALESCE(starts_at, 0), id"
        );
        self.all(sql, args![player]).await?.into_iter().map(decode).collect()
    }

    pub async fn due_nights(&mut self, now: i64) -> Result<Vec<NightId>> {
        let sql = "SELECT id FROM nights WHERE due_at <= $1 UNION SELECT id FROM nights
                   WHERE wake_at <= $2";
        self.ids(sql, args![unix_now(), now], NightId).await
    }

    /// Has a running night take its next step at once.
    pub async fn wake_night(&mut self, id: NightId) -> Result<()> {
        let sql = "UPDATE nights SET wake_at = 0 WHERE id = $1 AND wake_at IS NOT NULL";
        self.run(sql, args![id.0]).await.map(drop)
    }

    pub async fn attendees(&mut self, night: NightId) -> Result<Vec<Attendee>> {
        let sql = "SELECT number, player_id, community, private_chat FROM night_entrants
                   WHERE night_id = $1 ORDER BY number";
        let attendee = |(number, player, community, place): (i64, i64, String, Option<String>)| {
            Ok(Attendee {
                number: number.try_into().map_err(undecodable)?,
                player: PlayerId(player),
                community,
                private_chat: place.and_then(|place| serde_json::from_str(&place).ok()),
            })
        };
        self.all(sql, args![night.0]).await?.into_iter().map(attendee).collect()
    }

    pub async fn save_attendee(&mut self, night: NightId, attendee: &Attendee) -> Result<()> {
        let sql = "INSERT INTO night_entrants (night_id, player_id, number, community, private_chat)
                   VALUES ($1, $2, $3, $4, $5)
                   ON CONFLICT (night_id, player_id) DO UPDATE SET community = $4, private_chat = $5";
        let Attendee { number, player, community, private_chat } = attendee;
        let place =
            private_chat.as_ref().map(serde_json::to_string).transpose().map_err(undecodable)?;
        let row = args![night.0, *player, *number as i64, community, place.as_deref()];
        self.run(sql, row).await.map(drop)
    }

    /// Notes where the player's next table can be shown. On Discord that changes with every tap.
    pub async fn set_private_chat(
        &mut self,
        night: NightId,
        player: PlayerId,
        place: &Place,
    ) -> Result<()> {
        let sql =
            "UPDATE night_entrants SET private_chat = $3 WHERE night_id = $1 AND player_id = $2";
        let place = serde_json::to_string(place).map_err(undecodable)?;
        self.run(sql, args![night.0, player, &place]).await.map(drop)
    }

    /// The players of the night whom either community of the circle has banned.
    pub async fn banned_attendees(
        &mut self,
        night: NightId,
        circle: &Circle,
    ) -> Result<Vec<PlayerId>> {
        let sql = "SELECT DISTINCT player_id FROM night_entrants JOIN bans USING (player_id)
                   WHERE night_id = $1 AND bans.community IN ($2, $3)";
        let [own, partner] = circle.ids();
        self.ids(sql, args![night.0, own, partner], PlayerId).await
    }

    /// Whether both players have joined one night that is not over.
    pub async fn share_a_night(&mut self, [a, b]: [PlayerId; 2]) -> Result<bool> {
        let theirs = self.nights_of(b).await?;
        Ok(self.nights_of(a).await?.iter().any(|night| theirs.iter().any(|it| it.id == night.id)))
    }

    pub async fn prune_nights(&mut self) -> Result<()> {
        let sql = "DELETE FROM nights WHERE NOT is_open AND touched_at < $1";
        self.run(sql, args![unix_now() - KEPT_FOR]).await.map(drop)
    }
}
