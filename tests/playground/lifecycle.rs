//! Starting and stopping the bot with no token.

use std::net::TcpListener;

use reqwest::Method;
use tempfile::TempDir;

use super::client::Playground;
use crate::support::process::{Environment, Process};

#[tokio::test]
async fn with_no_token_it_prints_the_address_and_where_tokens_come_from() {
    let playground = Playground::start().await;
    let page = playground.request(Method::GET, "/").send().await.expect("the address is served");
    assert!(page.text().await.expect("a page").contains("<title>Turnstone playground</title>"));

    for (variable, source) in
        [("DISCORD_TOKEN", "discord.com/developers"), ("TELEGRAM_TOKEN", "@BotFather")]
    {
        let line = playground.process.line_with(variable).await;
        assert!(line.contains(source), "{line}");
    }
}

#[tokio::test]
async fn a_busy_port_gives_one_clear_line() {
    let folder = TempDir::with_prefix("turnstone-").expect("a temporary folder");
    let occupant = TcpListener::bind("127.0.0.1:0").expect("a free port");
    let address = occupant.local_addr().expect("an address").to_string();
    let arguments = ["--playground", &address];
    let exit = Process::spawn(folder.path(), &arguments, &Environment::new()).exit().await;

    assert_eq!((exit.status.code(), exit.output.lines().count()), (Some(1), 1), "{exit:?}");
    for part in [&address, "in use", "--playground"] {
        assert!(exit.output.contains(part), "no {part:?} in {exit:?}");
    }
}

#[tokio::test]
async fn sigterm_exits_cleanly() {
    let mut playground = Playground::start().await;
    let wren = playground.player("Wren");
    wren.say("/duel ai").await;
    wren.wait_for_text("to move").await;

    let exit = playground.process.terminate().await;
    assert_eq!(exit.status.code(), Some(0), "{exit:?}");
    assert!(!exit.output.contains("panicked"), "{exit:?}");
}
