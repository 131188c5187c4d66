//! `/admin check` tries the chat, and does not only read the bot's permissions.

use super::tavern::*;
use crate::support::{Permission, Platform, Stage, scenario};

async fn it_posts_edits_and_deletes_a_picture(stage: &mut Stage) {
    let Tavern { group, ann, .. } = &Tavern::open(stage).await;
    let report = check_chat(ann, *group).await;
    assert!(report.matches('✅').count() == 3 && report.contains("every permission"), "{report}");
    let tried = stage.public_messages(*group).into_iter().filter(|it| !it.pictures.is_empty());
    assert_eq!(Vec::from_iter(tried.map(|it| (it.edits, it.deleted))), [(1, true)]);
}
scenario!(it_posts_edits_and_deletes_a_picture, paced);

async fn it_reports_what_the_platform_said(stage: &mut Stage) {
    let Tavern { group, ann, .. } = &Tavern::open(stage).await;
    stage.revoke(*group, Permission::Pictures);
    let report = check_chat(ann, *group).await;
    let is_discord = stage.platform() == Platform::Discord;
    let said = if is_discord { "Missing Permissions" } else { "not enough rights to send photos" };
    assert!(report.contains("❌ Posting a picture") && report.contains(said), "{report}");

    stage.grant(*group, Permission::Pictures);
    let edits = format!("/channels/{}/messages/", group.id).leak();
    stage.answer_502(if is_discord { edits } else { "editmessagemedia" }, 99);
    let report = check_chat(ann, *group).await;
    assert!(report.contains("✅ Posting") && report.contains("❌ Editing it"), "{report}");
    assert!(report.contains("502") && report.contains("No permission is missing"), "{report}");
}
scenario!(it_reports_what_the_platform_said);
