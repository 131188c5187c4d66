//! A secret match starts only when the bot can reach every player's view.

use super::tavern::*;
use crate::support::{Message, Platform, Stage, User, scenario};

/// Ann's lobby, in which her party has seated Bo, who has never opened a view or a direct chat.
async fn waiting_lobby(stage: &Stage) -> (Tavern, Message, Message) {
    let tavern = Tavern::in_text(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    ann.ask(ann.direct(), "/privacy").await;
    ann.send(*group, &format!("/party invite {}", bo.mention())).await;
    bo.tap(&bo.sees_button(*group, "Accept").await, "Accept").await;
    stored(stage, "the party", "SELECT COUNT(*) - 1 FROM party_members").await;
    let lobby = posted(ann, *group, "/dbd", |it| it.has_button("Start")).await;
    ann.tap(&lobby, "Start").await;
    until(stage, &lobby, "the wait", |it| it.text.contains("opened their view")).await;
    let ping = bo.sees(*group, "a ping", |it| it.pings == ["Bo"] && it.has_button("My view")).await;
    assert_eq!(stage.number("SELECT COUNT(*) FROM inputs").await, 0);
    (tavern, lobby, ping)
}

async fn has_orders(stage: &Stage, tavern: &Tavern, user: &User) {
    let chat = if stage.platform() == Platform::Discord { tavern.group } else { user.direct() };
    user.sees(chat, "orders", |it| prompt(it).is_some()).await;
}

async fn it_starts_when_the_last_player_opens_their_view(stage: &mut Stage) {
    let (tavern, _, ping) = waiting_lobby(stage).await;
    tavern.bo.tap(&ping, "My view").await;
    has_orders(stage, &tavern, &tavern.ann).await;
    has_orders(stage, &tavern, &tavern.bo).await;
    until(stage, &ping, "the ping to go", |it| it.deleted).await;
}
scenario!(it_starts_when_the_last_player_opens_their_view);

async fn after_a_minute_the_ai_takes_the_seat(stage: &mut Stage) {
    let (tavern, _, ping) = waiting_lobby(stage).await;
    all_delivered(stage).await;
    pass(stage, 61).await;
    has_orders(stage, &tavern, &tavern.ann).await;
    assert_eq!(stage.number("SELECT COUNT(*) FROM seats").await, 1);
    until(stage, &ping, "the ping to go", |it| it.deleted).await;
}
scenario!(after_a_minute_the_ai_takes_the_seat);
