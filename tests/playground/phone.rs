//! The page on a phone's screen, in a real browser.

use serde_json::json;

use super::browser::{Browser, ENTER};
use super::client::Playground;

const LINE: &str = "//input[@id='line']";
const READY_BOARD: &str = "//li[img][not(@data-settling)][.//button[contains(., '→')]]";
const PICTURE: &str = "document.querySelector('li img')";

#[tokio::test]
async fn a_board_fills_a_phone_and_stays_under_the_thumb() {
    let mut playground = Playground::start().await;
    let Some(browser) = Browser::open(&playground.url, "ru").await else { return };
    browser.wait_for("//section[not(@hidden)]/button[.='Играть']").await;
    for (width, height) in [(320, 568), (390, 720)] {
        let screen =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": true});
        browser.devtools("Emulation.setDeviceMetricsOverride", screen).await;
        if width == 320 {
            browser.press(LINE, &format!("/duel ai easy{ENTER}")).await;
            browser.wait_for(READY_BOARD).await;
        }
        browser.reload().await;
        browser.wait_for(READY_BOARD).await;
        the_board_is_as_wide_as_the_screen(&browser, width).await;
    }
    a_tap_enlarges_the_picture(&browser).await;
    a_new_message_leaves_the_reader_at_the_board(&browser).await;
    a_tap_waits_visibly_and_one_just_after_the_redraw_is_ignored(&browser).await;
    a_failed_picture_is_tried_again(&browser).await;
    a_reload_keeps_the_open_chat(&browser).await;

    playground.restart().await;
    browser.visit(&playground.url).await;
    browser.click("(//li[not(@data-settling)]//button)[last()]").await;
    browser.wait_for(READY_BOARD).await;
}

async fn the_board_is_as_wide_as_the_screen(browser: &Browser, width: u64) {
    let layout = format!(
        "(() => {{
            const [picture, row, frame] = [{PICTURE}, document.querySelector('li:has(img) .row'), scroller]
                .map((it) => it.getBoundingClientRect());
            const heights = [...document.querySelectorAll('li button, nav button')].map((it) => it.offsetHeight);
            return [Math.round(picture.height * {PICTURE}.naturalWidth / {PICTURE}.naturalHeight),
                picture.top >= frame.top - 1, row.bottom <= frame.bottom + 1, Math.min(...heights),
                document.documentElement.scrollWidth];
        }})()"
    );
    assert_eq!(browser.evaluate(&layout).await, json!([width, true, true, 44, width]));
}

async fn a_tap_enlarges_the_picture(browser: &Browser) {
    browser.click("//li/img").await;
    browser.wait_until("document.querySelector('dialog[open] img')?.clientWidth >= 700").await;
    browser.click("//dialog//button[.='Закрыть']").await;
    browser.wait_for("//dialog[not(@open)]").await;
}

async fn a_new_message_leaves_the_reader_at_the_board(browser: &Browser) {
    let before = browser.evaluate("scroller.scrollTop").await;
    let chatter =
        "fetch('/api/act', {method: 'POST', headers: {'content-type': 'application/json'},
                   body: JSON.stringify({user: 'crane', text: 'hello'})}).then((it) => it.ok)";
    assert_eq!(browser.evaluate(chatter).await, true);
    browser.wait_for("//button[@id='newer'][not(@hidden)]").await;
    assert_eq!(browser.evaluate("scroller.scrollTop").await, before);
}

async fn a_tap_waits_visibly_and_one_just_after_the_redraw_is_ignored(browser: &Browser) {
    let taps = "new Promise((resolve) => {
        const swap = () => [...document.querySelectorAll('li button')].find((it) => /[→↓]/.test(it.textContent));
        const tap = (button) => (button.click(), button.hasAttribute('aria-busy'));
        const first = tap(swap());
        new MutationObserver(() => swap() && resolve([first, tap(swap())])).observe(messages, {childList: true});
    })";
    assert_eq!(browser.evaluate(taps).await, json!([true, false]));
}

async fn a_failed_picture_is_tried_again(browser: &Browser) {
    browser.devtools("Network.enable", json!({})).await;
    browser.devtools("Network.setBlockedURLs", json!({"urls": ["*/api/*"]})).await;
    browser.reload().await;
    browser.devtools("Network.setBlockedURLs", json!({"urls": ["*/api/picture/*"]})).await;
    browser.wait_until(&format!("{PICTURE}?.naturalWidth === 0")).await;
    browser.devtools("Network.setBlockedURLs", json!({"urls": []})).await;
    browser.wait_until(&format!("{PICTURE}.naturalWidth > 0")).await;
}

async fn a_reload_keeps_the_open_chat(browser: &Browser) {
    browser.click("//button[@id='direct']").await;
    browser.reload().await;
    browser.wait_for("//button[@id='direct'][@aria-pressed='true']").await;
}
