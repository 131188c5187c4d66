//! The harness's own tests. A scenario proves little unless the stand-ins refuse what the
//! platforms refuse, and speak as the bot's libraries expect.

mod databases;
mod discord_client;
mod discord_gateway;
mod discord_interactions;
mod discord_messages;
mod telegram_client;
mod telegram_messages;
mod telegram_updates;

use crate::support::{Chat, Pacing, Platform, StandIn, User};

/// A stand-in with a group that Alice, an admin, has added the bot to.
async fn setting(platform: Platform, pacing: Pacing) -> (StandIn, User, Chat) {
    let stand_in = StandIn::start(platform, pacing).await;
    let alice = stand_in.user("Alice").admin();
    let group = stand_in.group("Tavern");
    stand_in.add_bot(group, &alice);
    (stand_in, alice, group)
}

fn http_client() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().build().unwrap()
}

fn png(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut writer = png::Encoder::new(&mut bytes, width, height).write_header().unwrap();
    writer.write_image_data(&vec![0; (width * height) as usize]).unwrap();
    writer.finish().unwrap();
    bytes
}
