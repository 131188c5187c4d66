## The menus

play-daily = 📅 Daily
play-more = More…
more-title = More to play
more-text = Find a rated opponent from anywhere, see this week's season and quests, or meet everyone at a game night.
more-stats = My card
more-night = 🎲 Game night
more-lobbies = Open lobbies
more-back = ‹ Games
welcome-mornings = I post nothing by myself, unless an admin asks for the morning post: the daily's best, and on Mondays the week's podium.
welcome-post-here = Post mornings here

## Results and pings

announce-fallen = { $names } fought to the end
announce-score = Wins so far: { $score }
announce-together = Together so far: { $won } { $won ->
        [one] win
       *[other] wins
    } out of { $played }
notice-your-turn = it is your turn.
notice-seated = I have found you an opponent, and your match has begun.
show-board = Show the board
param-wish = A game to be pinged for every time, or off; leave it out for one ping
notify-title = 🔔 Pings
notify-how = Pick the games whose lobbies here you want to be pinged for, up to { $count } times a day.
notify-standing = I will ping you at this chat's lobbies, up to { $count } times a day: { $games }. /notify off ends it.
notify-stop = Stop my pings

## Pairs

command-admin-pair = Share lobbies, boards and nights with another server or group
command-admin-unpair = Stop sharing with the paired server or group
pair-title = Paired chat
pair-how = Within { $minutes } min, have an admin of the other server or group send this there, in the channel where it plays:
pair-shares = The two then share lobbies, leaderboards, the season, the daily's results and game nights. Settings, bans and admins stay each one's own.
pair-done = 🤝 This chat is paired with { $platform ->
        [discord] a Discord server
       *[other] a Telegram group
    }. The two share lobbies, leaderboards, the season, the daily's results and game nights.
pair-move = Show them here
pair-moved = From now on the other chat's lobbies and nights are shown here.
pair-already = This chat is paired already, and can have one partner. /admin unpair ends that.
pair-none = This chat is not paired. /admin pair gives a code for that.
pair-same = That code is from this server. Send it in the other one.
pair-code-unknown = That code is wrong, used or expired. /admin pair in the other chat gives a new one.
pair-playground = The playground cannot be paired, because anyone can be anyone here.
unpair = Unpair
unpair-question = Stop sharing with the other chat? Each keeps its own players' results, and its own game nights.
unpair-done = The two chats are no longer paired.

## Finding and watching

find-button = Find an opponent
find-title = 🔎 Looking for an opponent for { $name }
find-how = I start near the rating { $rating }, and look further as you wait, for up to { $minutes } min. The match will be rated, and I will ping you here when it begins.
find-meanwhile = Play the AI meanwhile
find-stop = Stop looking
find-stopped = I have stopped looking.
find-not-looking = I was not looking for an opponent for you.
find-nobody = nobody came, so I have stopped looking for an opponent.
command-watch = Watch a match that is being played here
watch = 👁 Watch
watch-title = Matches to watch
watch-none = No match is being played here now.
watch-in-direct = Send /watch in the server or group whose matches you want to see.
watch-over = That match is over, or cannot be watched. /watch lists the others.
watch-others = Other matches
watch-stop = Stop watching
watch-stopped = That board will no longer change.

## The daily

daily-only-ranked = 📅 { $date }: your one ranked try
daily-only-practice = 📅 { $date }: practice, which is not ranked
daily-again = Play again
daily-play = ▶ Play today's
daily-of = 📅 { $game }
daily-place-here = No. { $place } here
daily-place-everywhere = No. { $place } of all players
daily-record = Dailies finished: { $days } · best score: { $best }
daily-streak = 🔥 Daily streak: { $days } { $days ->
        [one] day
       *[other] days
    }
log-daily = This daily is still being played, so its moves stay secret until its day is over.
morning-season = 🏆 Last week's season is over, and a new one has begun
morning-daily = ☀️ { $game }: a new one is ready
morning-best = The best of { $date }:
morning-nobody = Nobody here played on { $date }.

## Seasons

top-season = Season
top-no-season = The season is over all the games together. A bare /top shows it.
season-title = This week's season
season-podium = Champions of the week
season-button = 🏆 Season
season-empty = Nobody has points yet. Win a match to lead.
season-days-left = { $days ->
        [1] It ends at midnight UTC
       *[other] { $days } days left, today included
    }
season-quests = Quests for { $name }, worth { $points } points each:
season-rules = Playing people pays best: up to { $pair } points a day for each. The AI gives up to { $ai }.
quest-win = Win: { $game }
quest-company = Finish matches with other people
quest-crowd = Finish a match of three or more people
quest-beat-people = Beat other people
quest-dailies = Finish dailies
quest-variety = Finish different games
quest-hard = Win against the AI on hard

## Titles

title-champion = 👑 Champion of the week of { $date }
title-night = 🏆 Winner of a game night
title-named-night = 🏆 Winner of “{ $night }”
command-admin-award = Give a player a title
param-winner = Who gets it
usage-winner = @…
award-title = Award a title
award-how = Pick below, or type /admin award with a player and a title of up to { $longest } characters.
award-which = Which title for { $name }?
award-mvp = Most valuable player
award-sport = Good sport
award-comeback = Comeback of the week
award-organiser = Heart of the party
award-remove = Take theirs away
award-given = { $name } has a new title: { $title }
award-removed = { $name } no longer has the title that was awarded here.
award-none = { $name } has no title that was awarded here.

## The chart

command-admin-activity = A chart of this server's last eight weeks
activity-title = Activity
activity-subtitle = Players and matches, week by week
activity-note = It counts those who finished a match from this server. Weeks begin on Monday, UTC.
activity-players = Players
activity-new = new
activity-returning = returning
activity-week = { $date }: { $new } new, { $returning } returning

## Settings

section-community = Nights and seasons
label-announcements = Morning post
setting-announcements = The channel or topic for the morning post: the daily's best, and on Mondays the week's podium.
label-timezone = Time zone
setting-timezone = The clocks by which game nights are planned, and the morning post comes at 09:00.
label-nights = Who plans nights
setting-nights = Who may plan a game night. Admins can change any night, and others their own.
label-champion-role = Champion's role
setting-champion-role = On Discord, a role with no permissions that is moved to each week's champion.
value-admins = Admins
value-everyone = Everyone
values-zone = an IANA name such as Europe/Berlin, its city, or an offset in whole hours such as UTC+3
values-role = a role's @mention or id, or off
zone-unknown = I don't know the time zone “{ $value }”. Give its IANA name, such as { $nearest }.
role-no-roles = Only Discord has roles. Champions here still get their title and frame.
role-unknown = This server has no such role.
role-powerful = That role carries permissions, so a win must not hand it out. Make one with none, on the server and in every channel.
role-needs-permission = To move it I need Manage Roles, and my own role must be above it in the server's list.
role-allow = Allow Manage Roles
title-worn = { $name } holds the title { $title }
