//! The page in a real browser.

use super::browser::{Browser, DOWN, ENTER, TAB};
use super::client::Playground;
use super::duel::{MOST_MOVES, MOVE_MARKS};

const LINE: &str = "//input[@id='line']";
const BOARD: &str = "//li[img][not(@data-settling)]";
const REMATCH: &str = "//li[img]//button[.='Rematch']";

/// One visit covers it all, because starting Chromium is the dearest part.
#[tokio::test]
async fn a_duel_is_played_in_chromium() {
    let playground = Playground::start().await;
    let Some(browser) = Browser::open(&playground.url, "en").await else { return };
    browser.wait_for("//section[not(@hidden)]/button[.='Play']").await;

    typed_html_stays_text(&browser).await;
    each_player_has_their_own_view(&browser).await;
    start_a_duel_by_completion(&browser).await;
    assert_picture_loaded(&browser).await;
    focus_survives_a_move(&browser).await;
    click_to_the_result(&browser).await;
    assert_picture_loaded(&browser).await;
    assert!(browser.has("//li[img]/div[contains(., 'Wren: ') and contains(., 'out of 1')]").await);
}

async fn typed_html_stays_text(browser: &Browser) {
    let html = "<img src=x><b>bold</b>";
    browser.press(LINE, &format!("{html}{ENTER}")).await;
    browser.wait_for(&format!("//li/div[.='{html}']")).await;
    assert!(!browser.has("//li//img | //li//b").await);
}

async fn each_player_has_their_own_view(browser: &Browser) {
    let private_card = "//li[contains(., 'only you can see this')]";
    browser.press(LINE, &format!("/help{ENTER}")).await;
    browser.wait_for(private_card).await;

    browser.click("//option[.='Rook']").await;
    browser.press(LINE, &format!("hello{ENTER}")).await;
    browser.wait_for("//li[div='Rook' and div='hello']").await;
    assert!(!browser.has(private_card).await);

    browser.click("//option[@value='wren']").await;
    browser.wait_for(private_card).await;
}

async fn start_a_duel_by_completion(browser: &Browser) {
    browser.press(LINE, &format!("/du{TAB}")).await;
    browser.click("//li[@role='option'][starts-with(., '/duel ai')]").await;
    browser.press(LINE, &format!("h{DOWN}{ENTER}")).await;
    assert_eq!(browser.evaluate("document.activeElement.value").await, "/duel ai hard");
    browser.click("//button[@id='send']").await;
    browser.wait_for(&any_move()).await;
}

async fn assert_picture_loaded(browser: &Browser) {
    for measure in ["naturalWidth", "clientWidth"] {
        let width = browser.evaluate(&format!("document.querySelector('li img').{measure}")).await;
        assert!(width.as_u64() >= Some(300), "the picture's {measure} is {width}");
    }
}

async fn focus_survives_a_move(browser: &Browser) {
    let redrawn = next_board(browser).await;
    browser.press(&any_move(), ENTER).await;
    browser.wait_for(&redrawn).await;
    assert_eq!(
        browser.evaluate("document.activeElement.matches('li:has(img) button')").await,
        true
    );
}

async fn click_to_the_result(browser: &Browser) {
    for _ in 0..MOST_MOVES {
        if browser.has(REMATCH).await {
            return;
        }
        let redrawn = next_board(browser).await;
        browser.click(&any_move()).await;
        browser.wait_for(&redrawn).await;
    }
    panic!("the duel does not end");
}

/// An XPath that matches once the board on show has given way to a new turn or the result.
async fn next_board(browser: &Browser) -> String {
    let shown = browser.evaluate("document.querySelector('li img').getAttribute('src')").await;
    format!("{BOARD}[img/@src!={shown}][{} or {REMATCH}]", any_move())
}

fn any_move() -> String {
    let marked = MOVE_MARKS.map(|mark| format!("contains(., '{mark}')")).join(" or ");
    format!("{BOARD}//button[{marked}]")
}
