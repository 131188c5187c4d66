//! The harness: stand-in Discord and Telegram servers, and a [`Stage`] that runs the real binary
//! against one of them, so that a scenario is written once for every platform and database.

mod changes;
pub mod crowd;
pub mod database;
pub mod discord;
mod flood;
mod http;
mod hub;
pub mod message;
pub mod mishaps;
pub mod own_postgres;
pub mod pgbouncer;
pub mod postgres;
pub mod process;
pub mod proxies;
pub mod skip;
mod stage;
mod stand_in;
pub mod telegram;
pub mod user;
pub mod world;

pub use database::Engine;
pub use flood::{Fault, Pacing};
pub use hub::PATIENCE;
pub use message::Message;
pub use stage::Stage;
pub use stand_in::StandIn;
pub use user::User;
pub use world::{Chat, Permission, Platform};

/// Turns `async fn NAME(stage: &mut Stage)` into the tests `NAME::PLATFORM::DATABASE`.
///
/// By default it runs twice, so that it meets each platform and each database once.
/// `scenario!(NAME, on = [telegram])` runs it on each database for the platforms named, and a last
/// argument `paced` turns on both the platform's flood limits and the bot's pacing.
/// `scenario!(NAME, across)` has both platforms at once. `scenario!(NAME, once)` is for a long one
/// that adds nothing to what others try of the platforms and the databases.
macro_rules! scenario {
    ($name:ident) => {
        $crate::support::scenario!(@paired $name, Off);
    };
    ($name:ident, once) => {
        mod $name {
            $crate::support::scenario!(@platform $name, discord, Off, postgres Postgres);
        }
    };
    ($name:ident, across) => {
        mod $name {
            use $crate::support::{Engine, Stage};

            #[test]
            fn sqlite() {
                Stage::run_across(Engine::Sqlite, super::$name);
            }

            #[test]
            fn postgres() {
                Stage::run_across(Engine::Postgres, super::$name);
            }
        }
    };
    ($name:ident, paced) => {
        $crate::support::scenario!(@paired $name, On);
    };
    (@paired $name:ident, $pacing:ident) => {
        mod $name {
            $crate::support::scenario!(@platform $name, discord, $pacing, postgres Postgres);
            $crate::support::scenario!(@platform $name, telegram, $pacing, sqlite Sqlite);
        }
    };
    ($name:ident, on = [$($platform:ident),+]) => {
        mod $name {
            $($crate::support::scenario!(@platform $name, $platform, Off, sqlite Sqlite, postgres Postgres);)+
        }
    };
    ($name:ident, on = [$($platform:ident),+], paced) => {
        mod $name {
            $($crate::support::scenario!(@platform $name, $platform, On, sqlite Sqlite, postgres Postgres);)+
        }
    };
    (@platform $name:ident, $platform:ident, $pacing:ident, $($test:ident $engine:ident),+) => {
        mod $platform {
            use $crate::support::{Engine, Pacing, Stage, $platform::PLATFORM};

            $(#[test]
            fn $test() {
                Stage::run(PLATFORM, Engine::$engine, Pacing::$pacing, super::super::$name);
            })+
        }
    };
}
pub(crate) use scenario;
