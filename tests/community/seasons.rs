//! The week's points, its champion, titles and the activity chart.

use serenity::model::Permissions;

use super::calendar::{morning_comes, turn_the_week};
use super::pairs::concede;
use crate::chat::tavern::*;
use crate::support::{Stage, scenario};

async fn a_week_ends_in_a_podium_a_title_and_a_role(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let (Tavern { group, ann, bo, .. }, none) = (&tavern, Permissions::empty());
    let name_role = async |permissions, overwrite| {
        let role = stage.add_role(*group, permissions, overwrite);
        (role, ann.ask(*group, &format!("/admin set champion_role <@&{role}>")).await.text)
    };
    for (permissions, overwrite) in [(Permissions::KICK_MEMBERS, none), (none, Permissions::SPEAK)]
    {
        assert!(name_role(permissions, overwrite).await.1.contains("carries permissions"));
    }
    let (role, answer) = name_role(none, none).await;
    assert!(answer.contains("Manage Roles"), "{answer}");
    ann.ask(*group, "/admin set announcements here").await;

    tavern.pair(stage).await;
    concede(stage, ann).await;
    let season = bo.ask(*group, "/top").await.text;
    assert!(season.contains("🥇 Bo — 8 points") && season.contains("Quests for Bo"), "{season}");
    turn_the_week(stage).await;
    stage.wait_for("Bo's role", || stage.has_role(bo, role).then_some(())).await;
    morning_comes(stage).await;
    let post = ann.sees_text(*group, "Last week's season is over").await;
    assert!(post.text.contains("🥇 Bo") && post.picture().size().is_some(), "{post:?}");
    assert!(bo.ask(*group, "/top").await.text.contains("Nobody has points yet"));
    assert!(bo.ask(*group, "/stats").await.text.contains("Champion of the week"));

    assert!(tavern.pair(stage).await.text.contains("Bo holds the title 👑 Champion"));
    concede(stage, bo).await;
    stage.sql("DELETE FROM season_points WHERE week < (SELECT MAX(week) FROM season_points)").await;
    stage
        .sql(
            "DELETE FROM standings WHERE period = 'season' AND nth < (SELECT MAX(week)
               FROM season_points)",
        )
        .await;
    turn_the_week(stage).await;
    let has_moved = || stage.has_role(ann, role) && !stage.has_role(bo, role);
    stage.wait_for("the role to move", || has_moved().then_some(())).await;
}
scenario!(a_week_ends_in_a_podium_a_title_and_a_role, on = [discord]);

async fn a_group_that_asked_for_mornings_gets_mondays_podium(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let Tavern { group, ann, bo, welcome } = &tavern;
    ann.tap(welcome, "Post mornings here").await;
    tavern.pair(stage).await;
    concede(stage, ann).await;
    stored(stage, "the points", "SELECT COUNT(*) FROM season_points").await;
    turn_the_week(stage).await;
    morning_comes(stage).await;
    let post = bo.sees_text(*group, "Last week's season is over").await;
    assert!(post.text.contains("🥇 Bo") && post.picture().size().is_some(), "{post:?}");
}
scenario!(a_group_that_asked_for_mornings_gets_mondays_podium, on = [telegram]);

async fn an_awarded_title_stays_text_and_has_32_characters(stage: &mut Stage) {
    let Tavern { group, ann, bo, .. } = &Tavern::in_text(stage).await;
    let award = async |title: &str| {
        ann.ask(*group, &format!("/admin award {} {title}", bo.mention())).await
    };
    assert!(award(&"x".repeat(33)).await.text.contains("1 to 32"));
    award("*Best* <i>'; -- @everyone").await;
    let news = bo.sees_text(*group, "Bo has a new title: 🎖 *Best* <i>'; -- @").await;
    assert!(news.mentions.is_empty());
    assert!(bo.ask(*group, "/stats").await.text.contains("*Best* <i>"));
    award("off").await;
    assert!(!bo.ask(*group, "/stats").await.text.contains("Best*"));
}
scenario!(an_awarded_title_stays_text_and_has_32_characters);

async fn the_activity_chart_has_counts_and_no_names(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    tavern.pair(stage).await;
    concede(stage, bo).await;
    stage.sql("UPDATE results SET finished_at = finished_at - 7 * 86400000").await;
    tavern.solo().await;
    concede(stage, ann).await;
    let chart = ann.ask(*group, "/admin activity").await.text;
    let weeks: Vec<_> = chart.lines().filter(|line| line.contains(" returning")).collect();
    assert!(weeks.len() == 8 && !chart.contains("Ann") && !chart.contains("Bo"), "{chart}");
    assert!(weeks[6].contains("2 new, 0 returning") && weeks[7].contains("0 new, 1 returning"));
    ann.ask(*group, "/textmode off").await;
    assert!(ann.ask(*group, "/admin activity").await.message().picture().size().is_some());
}
scenario!(the_activity_chart_has_counts_and_no_names);
