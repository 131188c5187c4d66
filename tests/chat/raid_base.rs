//! Between raids: the base, prestige and the bestiary.

use serde_json::{Value, json};

use super::saves::*;
use super::tavern::*;
use crate::support::{Message, Platform, Stage, User, scenario};

/// Ann's own card, which on Telegram is a link away from the group's.
async fn card(stage: &Stage, tavern: &Tavern, command: &str) -> Message {
    let card = tavern.ann.send(tavern.group, command).await.message();
    if stage.platform() == Platform::Discord {
        return card;
    }
    assert_eq!(card.buttons().count(), 1, "nobody else can tap her buttons");
    tavern.ann.tap(&card, "Open it").await.message()
}

async fn tap_three_times_at_once(player: &User, card: &Message, label: &str) {
    for tap in [(); 3].map(|()| player.begin_tap(card, label)) {
        tap.answer().await;
    }
}

async fn buy(stage: &Stage, player: &User, card: &Message, label: &str) {
    player.tap(card, label).await;
    tap_three_times_at_once(player, &stage.changed(card).await, "Buy: ").await;
}

async fn an_upgrade_is_bought_once_and_goes_into_the_next_raid(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    tavern.ann.send(tavern.group, "/party").await;
    set_profile(stage, "Ann", "raid", json!({ "career": { "money": 1000 } })).await;
    let base = card(stage, &tavern, "/raid base").await;
    assert!(base.text.contains("💰1000") && base.picture().png.len() <= 150_000, "{base:?}");
    tavern.ann.tap(&base, "Upgrades").await;
    let upgrades = until(stage, &base, "upgrades", |m| m.has_button("💰300 Gym")).await;
    let prices = upgrades.buttons().filter_map(|it| it.label.strip_prefix('💰')?.split(' ').next());
    let prices = Vec::from_iter(prices.map(|price| price.parse::<u32>().unwrap()));
    assert!(prices.len() > 3 && prices.is_sorted(), "{prices:?}");
    buy(stage, &tavern.ann, &upgrades, "💰300 Gym").await;
    until(stage, &base, "the next rank", |m| m.has_button("💰600 Gym")).await;
    let upgrades = card(stage, &tavern, "/raid base").await;
    tavern.ann.tap(&upgrades, "Upgrades").await;
    let upgrades = stage.changed(&upgrades).await;
    buy(stage, &tavern.ann, &upgrades, "💎20").await;
    until(stage, &upgrades, "a refusal", |m| m.text.contains("more than you have")).await;
    let career = profile(stage, "Ann", "raid").await["career"].clone();
    assert_eq!((&career["money"], &career["upgrades"]), (&json!(700), &json!({ "gym": 1 })));

    super::raid::solo(&tavern).await;
    assert_eq!(part(stage, "world").await["players"][0]["max_health"], 110);
}
scenario!(an_upgrade_is_bought_once_and_goes_into_the_next_raid);

async fn a_rank_advice_and_the_twist_go_from_the_base_into_the_next_raid(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let ann = &tavern.ann;
    ann.send(tavern.group, "/party").await;
    let roles = json!({ "medic": { "waves": 80, "promotions": 1 } });
    let veteran = json!({ "experience": 900, "roles": roles, "career": { "money": 9000 } });
    set_profile(stage, "Ann", "raid", veteran).await;
    let base = card(stage, &tavern, "/raid base").await;
    assert!(base.text.contains("This week's twist"), "{base:?}");
    ann.tap(&base, "Advice: off").await;
    ann.tap(&until(stage, &base, "advice", |m| m.has_button("Advice: on")).await, "Roles").await;
    let ranks = until(stage, &base, "the roles", |m| m.has_button("💰4000 Medic")).await;
    buy(stage, ann, &ranks, "💰4000 Medic").await;
    let base = profile(stage, "Ann", "raid").await;
    assert_eq!(
        (&base["career"]["money"], &base["roles"]["medic"]["promotions"]),
        (&json!(5000), &json!(2))
    );

    let is_intro = |m: &Message| m.text.contains("Pick a role");
    let board = posted(ann, tavern.group, "/raid ai normal weekly", is_intro).await;
    assert!(board.text.contains("pay 150%") && board.has_button("👉"), "{board:?}");
    ann.tap(&board, "Medic").await;
    until(stage, &board, "the second ability", |m| m.has_button("Adrenaline")).await;
}
scenario!(a_rank_advice_and_the_twist_go_from_the_base_into_the_next_raid);

async fn prestige_is_previewed_confirmed_and_paid_once(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let early = card(stage, &tavern, "/prestige").await;
    assert!(
        early.text.contains("❌ Money: 0 of 20000") && !early.has_button("Start over"),
        "{early:?}"
    );

    let all = json!({ "easy": 3, "normal": 3, "hard": 3, "nightmare": 3 });
    let locations = ["hospital", "mall", "garages", "factory", "metro"];
    let best_stars: Value = locations.into_iter().map(|it| (it, all.clone())).collect();
    let kills = json!({ "walker": 1497, "kuato": 3 });
    let career = json!({
        "money": 20_000, "crystals": 9, "best_stars": best_stars, "clears": 20, "stars": 60,
        "kills": kills, "achievements": ["first_blood", "body_count"],
    });
    let base = json!({ "experience": 42_000, "difficulty": "nightmare", "bestiary": kills, "career": career });
    set_profile(stage, "Ann", "raid", base).await;

    // 1 + 0.10·60 + 0.25·20 + 0.001·1500 + 0.01·3 + 0.05·2
    let preview = card(stage, &tavern, "/prestige").await;
    tap_three_times_at_once(&tavern.ann, &preview, "Start over for 👑13.63").await;
    until(stage, &preview, "the outcome", |m| !m.has_button("Start over")).await;
    let base = profile(stage, "Ann", "raid").await;
    assert_eq!((&base["prestiges"], &base["points"]), (&json!(1), &json!(13_630)));
    assert_eq!((&base["career"]["money"], &base["bestiary"]), (&json!(0), &kills));
}
scenario!(prestige_is_previewed_confirmed_and_paid_once);

async fn the_bestiary_shows_what_kills_have_revealed(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let (ann, group) = (&tavern.ann, tavern.group);
    assert!(ann.send(group, "/bestiary walker").await.text.contains("has no “walker”"));
    set_profile(stage, "Ann", "raid", json!({ "bestiary": { "walker": 60 } })).await;
    let contents = card(stage, &tavern, "/bestiary").await;
    assert!(contents.text.contains("You know 1 of"), "{contents:?}");
    ann.tap(&contents, "2").await;
    let page = until(stage, &contents, "a page", |m| m.text.contains("page 2 of")).await;
    assert_ne!(page.picture().png, contents.picture().png);

    ann.send(group, "/textmode on").await;
    let walker = ann.send(group, "/bestiary Walker").await.message();
    let still_needed = ["15", "40", "190", "940"];
    assert!(still_needed.iter().all(|kills| walker.text.contains(kills)), "{walker:?}");
    assert!(walker.pictures.is_empty());
}
scenario!(the_bestiary_shows_what_kills_have_revealed);
