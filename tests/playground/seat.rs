//! Playing a seat from its private view.

use super::client::{Message, Player};

pub fn is_result(message: &Message) -> bool {
    message.button("Rematch").is_some() && message.button("All games").is_some()
}

/// Takes the first thing on offer each time. Returns the player's own result card.
pub async fn play_own_seat(player: &Player<'_>) -> Message {
    play_by(player, |view| &view.buttons[0][0].label).await
}

/// `choose` gives the label to tap.
pub async fn play_by(player: &Player<'_>, choose: fn(&Message) -> &str) -> Message {
    // One prompt can ask a seat several things, so a question is known by its answer's button.
    let mut answered = None;
    let answer = |view: &Message| view.button(choose(view)).cloned();
    loop {
        let asks = |view: &Message| {
            let headline = view.text().lines().next().unwrap_or_default().to_owned();
            headline.contains(": your ") && answer(view) != answered
        };
        let view =
            player.wait_for("a question", |m| player.is_own(m) && (asks(m) || is_result(m))).await;
        if is_result(&view) {
            return view;
        }
        answered = answer(&view);
        assert_eq!(player.tap(&view, choose(&view)).await, None);
    }
}
