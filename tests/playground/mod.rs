//! The playground, over HTTP and in a browser.

mod browser;
mod client;
mod duel;
mod dungeon;
mod guards;
mod lifecycle;
mod page;
mod phone;
mod raid;
mod releases;
mod seat;
mod trial;

use crate::support::PATIENCE;

/// A client for loopback, which a developer's proxy settings must not divert.
fn http_client() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().timeout(PATIENCE).build().expect("an HTTP client")
}

/// Turns `async fn NAME(playground: &mut Playground)` into `NAME::sqlite` and `NAME::postgres`.
macro_rules! on_each_database {
    ($name:ident) => {
        mod $name {
            $crate::playground::on_each_database!($name, sqlite, Sqlite);
            $crate::playground::on_each_database!($name, postgres, Postgres);
        }
    };
    ($name:ident, $test:ident, $engine:ident) => {
        #[tokio::test]
        async fn $test() {
            use $crate::playground::client::Playground;
            use $crate::support::Engine;
            if let Some(mut playground) = Playground::start_on(Engine::$engine).await {
                super::$name(&mut playground).await;
            }
        }
    };
}
use on_each_database;
