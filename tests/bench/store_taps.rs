//! Stores Discord taps through the bot's own code in this process, with no gateway, timers or drawing.

use std::sync::Arc;
use std::time::Instant;

use tokio::task::JoinSet;
use turnstone::chat::{Answer, Chat, Input, Place, Platform, Request, Rights, User};
use turnstone::platforms::Endpoint;
use turnstone::platforms::discord::Discord;
use turnstone::runtime::{App, Options};
use turnstone::store::{Store, new_id};

use crate::support::Stage;

/// A user's id, which is also their name and their direct chat's id, and a button's data.
type Tap = (String, String);

/// Runs each client's taps in order, and the clients side by side. Returns the taps stored a second.
pub async fn store_taps(stage: &Stage, clients: Vec<Vec<Tap>>) -> f64 {
    let setting = |name| stage.environment[name].clone();
    let endpoint = Endpoint {
        token: setting("DISCORD_TOKEN"),
        api: Some(setting("DISCORD_API_URL").parse().unwrap()),
        client: reqwest::Client::builder().no_proxy().build().unwrap(),
    };
    let database = setting("DATABASE_URL");
    // The stage's runtime has one thread, where the bot's has one for each core.
    let run =
        move || tokio::runtime::Runtime::new().unwrap().block_on(run(endpoint, database, clients));
    tokio::task::spawn_blocking(run).await.unwrap()
}

async fn run(endpoint: Endpoint, database: String, clients: Vec<Vec<Tap>>) -> f64 {
    turnstone::game_api::register(turnstone::games::BUILT_IN);
    let options = Options { platforms: vec![Platform::Discord], ..Options::default() };
    let (app, ..) = App::new(Store::postgres(&database).await.unwrap(), options).await.unwrap();
    app.add_client(Platform::Discord, Arc::new(Discord::connect(&endpoint).await.unwrap()));

    let (count, began) = (clients.iter().map(Vec::len).sum::<usize>(), Instant::now());
    let jobs = JoinSet::from_iter(clients.into_iter().map(|taps| client(Arc::clone(&app), taps)));
    jobs.join_all().await;
    count as f64 / began.elapsed().as_secs_f64()
}

async fn client(app: Arc<App>, taps: Vec<Tap>) {
    for (id, data) in taps {
        let request = Request {
            event: new_id().to_string(),
            chat: Chat { place: Place::new(Platform::Discord, &id, true), community: None },
            thread_of: None,
            chat_lang: None,
            user: User {
                name: id.clone(),
                id,
                nickname: None,
                handle: None,
                lang: None,
                is_bot: false,
            },
            anonymous: false,
            rights: Rights::default(),
            input: Input::Tap { data },
        };
        let answer = turnstone::commands::handle(&app, &request).await.answer;
        assert!(matches!(answer, Some(Answer::Done(_))), "a tap got {answer:?}");
    }
}
