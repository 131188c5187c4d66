use serde_json::json;
use serenity::all::{
    ClientBuilder, Context, Event, EventHandler, GatewayEvent, GatewayIntents, Interaction,
    Permissions, ResolvedValue,
};

use super::discord_client::{Gateway, outcome, register_commands, saying, serenity};
use super::{http_client, setting};
use crate::support::discord::{BOT, PLATFORM, TOKEN};
use crate::support::{Pacing, Permission};

#[tokio::test]
async fn serenitys_own_client_connects_and_answers() {
    struct Echo;

    #[serenity::async_trait]
    impl EventHandler for Echo {
        async fn interaction_create(&self, context: Context, interaction: Interaction) {
            let answer = json!({"type": 4, "data": saying("**Hello**")});
            let (id, token) = (interaction.id(), interaction.token());
            context.http.create_interaction_response(id, token, &answer, vec![]).await.unwrap();
        }
    }

    let (discord, alice, group) = setting(PLATFORM, Pacing::Off).await;
    register_commands(&discord).await;
    let http = serenity(&discord);
    assert!(http.get_current_user().await.unwrap().bot);
    assert_eq!(i64::from(http.get_current_application_info().await.unwrap().id), BOT);
    let url = http.get_bot_gateway().await.unwrap().url;
    let builder = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS);
    let mut client = builder.event_handler(Echo).await.unwrap();
    *client.ws_url.lock().await = url;
    tokio::spawn(async move { client.start().await });

    discord.connected().await;
    assert_eq!(alice.send(group, "/duel").await.text, "Hello");
}

#[tokio::test]
async fn a_bad_token_is_refused() {
    let (discord, ..) = setting(PLATFORM, Pacing::Off).await;
    let me = http_client().get(format!("{}/api/v10/users/@me", discord.url()));
    assert_eq!(me.header("authorization", "Bot wrong").send().await.unwrap().status(), 401);
    let identify = json!({"op": 2, "d": {"token": "wrong", "intents": 0}});
    assert_eq!(Gateway::open(&discord, identify).await.next().await.unwrap_err(), 4004);
}

#[tokio::test]
async fn a_session_hears_of_its_guilds_and_a_resume_replays_what_it_missed() {
    let (discord, alice, group) = setting(PLATFORM, Pacing::Off).await;
    let identify = json!({"op": 2, "d": {"token": TOKEN, "intents": 1}});
    let mut gateway = Gateway::open(&discord, identify).await;
    let Event::Ready(ready) = gateway.event().await else { panic!("no READY") };
    let Event::GuildCreate(created) = gateway.event().await else { panic!("no GUILD_CREATE") };
    let guild = created.guild;
    let channel = &guild.channels[&guild.system_channel_id.unwrap()];
    assert_eq!(i64::from(channel.id), group.id);
    assert!(
        guild.user_permissions_in(channel, &guild.members[&ready.ready.user.id]).attach_files()
    );
    gateway.send(json!({"op": 1, "d": 2})).await;
    assert!(matches!(gateway.next().await, Ok(GatewayEvent::HeartbeatAck)));

    discord.drop_gateway();
    assert_eq!(gateway.next().await.unwrap_err(), 4000);
    discord.remove_bot(group, &alice);
    let resume = |id: &str| json!({"op": 6, "d": {"token": TOKEN, "session_id": id, "seq": 2}});
    let mut gateway = Gateway::open(&discord, resume("another")).await;
    assert!(matches!(gateway.next().await, Ok(GatewayEvent::InvalidateSession(false))));
    gateway.send(resume(&ready.ready.session_id)).await;
    assert!(matches!(gateway.event().await, Event::GuildDelete(_)));
    assert!(matches!(gateway.event().await, Event::Resumed(_)));
}

#[tokio::test]
async fn typed_text_becomes_the_registered_command() {
    let (discord, alice, group) = setting(PLATFORM, Pacing::Off).await;
    let boris = discord.user("Boris").speaking("ru");
    let mut gateway = Gateway::identified(&discord).await;
    discord.set_locale(group, "de");
    discord.revoke(group, Permission::Pictures);

    alice.begin_send(discord.topic(group, "Arena"), "/duel @Boris");
    let command = gateway.interaction().await.command().unwrap();
    let options = command.data.options();
    let ResolvedValue::SubCommand(given) = &options[0].value else { panic!("no subcommand") };
    let ResolvedValue::User(rival, Some(_)) = given[0].value else { panic!("no member") };
    assert_eq!((options[0].name, rival.display_name()), ("play", "Boris"));
    assert_eq!(command.guild_locale.as_deref(), Some("de"));
    assert!(command.member.unwrap().permissions.unwrap().manage_guild());
    assert!(!command.app_permissions.unwrap().contains(Permissions::ATTACH_FILES));

    boris.begin_send(boris.direct(), "/swap c3 c4");
    let command = gateway.interaction().await.command().unwrap();
    let cells: Vec<_> = command.data.options.iter().map(|option| option.value.as_str()).collect();
    assert_eq!(cells, [Some("c3"), Some("c4")]);
    assert_eq!((command.locale.as_str(), command.guild_id), ("ru", None));
}

#[tokio::test]
async fn malformed_commands_are_refused() {
    let (discord, ..) = setting(PLATFORM, Pacing::Off).await;
    let option = |kind: u8, name: &str, required: bool| json!({"type": kind, "name": name, "description": "It", "required": required});
    let faults = [
        ("name", json!("Duel")),
        ("description", json!("x".repeat(101))),
        ("description_localizations", json!({"en": "No such locale"})),
        ("name_localizations", json!({"ru": "два слова"})),
        ("options", json!([option(1, "a", false), option(3, "b", false)])),
        ("options", json!([option(3, "a", false), option(3, "b", true)])),
        ("options", json!([option(3, "a", false), option(3, "a", false)])),
    ];
    for (field, value) in faults {
        let mut command = json!({"name": "duel", "description": "Duel"});
        command[field] = value;
        let route = format!("PUT /applications/{BOT}/commands");
        assert_eq!(outcome(&discord, &route, json!([command])).await, 50035, "{command}");
        assert_eq!(discord.take_violations().len(), 1);
    }
}
