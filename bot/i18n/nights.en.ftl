## Commands

command-night-show = The next game night, or the standings of this one
command-night-join = Join the next game night, or check in
command-night-sitout = Take a break from the arena
command-night-leave = Leave the next game night
command-nightadmin = Organisers: plan and run game nights
command-nightadmin-plan = Plan a game night, once or every week
command-nightadmin-now = Gather a game night that starts when you say
command-nightadmin-manage = An organiser's buttons for the next night
command-nightadmin-start = Start the night with those who have checked in
command-nightadmin-move = Move the next game night
command-nightadmin-cancel = Call off the next game night, or end this one
command-nightadmin-title = Give the next game night a name
command-nightadmin-length = Set how long the next arena lasts
param-when = Such as friday 20:00, tomorrow 19:30, in 2h or every friday 8pm
usage-when = when
param-contest = An arena for everyone, or a knockout for two at a table
param-title = A few words; off takes it away
usage-title = title
param-minutes = From 15 to 180
usage-minutes = minutes

## Dates

date = { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[other] Dec
    }
weekday = { $number ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[other] Sun
    }

## Planning

night-none = No game night is planned here. An organiser can start a weekly one with /nightadmin plan
night-in-direct = Game nights belong to a server or group, so use /night there.
night-plan = Plan a night
night-admins-only = Only an admin can plan a game night here. They can let everyone, with /admin set nights everyone
night-organisers-only = Only an admin, or whoever planned this night, can do that.
night-manage-there = A night is managed from the server or group where it was planned.
night-ask-game = Which game?
night-ask-no-time = When?
night-ask-half-of-day = In the morning or the evening?
night-ask-past = That time has passed. When should it be?
night-ask-skipped = The clocks go forward then, and skip that time. Which should it be?
night-ask-repeated = The clocks go back then, so that time comes twice. Which do you mean?
night-time-examples = You can also type a time after the command: friday 20:00, tomorrow 7:30pm, in 2h, every friday 8pm.
night-bad-time = I don't understand “{ $word }” in that time. These work: friday 20:00, tomorrow 7:30pm, in 2h, every friday 8pm.
night-too-far = A night can be at most { $days } days ahead.
night-no-knockout = A knockout needs a game of one against one. Leave the word out for an arena.
night-now-button = Right now
night-every-week = Weekly from { $time }
night-repeated-time = { $time }, { $nth ->
        [1] the first time
       *[other] the second time
    }
night-planned = It is planned. Its card is on its way to this chat.
night-moved = It is moved. Its new card is on its way to this chat.

## Managing

night-manage = ⚙️ Manage
night-manage-how = To name it, send { $command } with up to { $longest } characters.
night-minutes = { $minutes } min
night-once = Just once
night-weekly = Every week
night-move = Move
night-start-now = Start now
night-cancel = Call it off
night-end = End it now
night-cancel-this = Only this week's
night-cancel-all = This and all later ones
night-keep = Keep it
night-cancel-question = Call off this game night? Those who have joined will be told.
night-end-question = End this game night now? Matches under way stop with no result, and the standings are final.
night-ended = The night is over.
night-retitled = Done. The card will show it in a moment.
night-bad-length = An arena lasts { $least } to { $most } minutes, as in /nightadmin length 90. A knockout lasts until its final.
title-length = A title has 1 to { $longest } characters, and this one has { $length }.

## Refusals

night-join-there = Tap Join on the night's card first, in a server or group that shares it.
night-refused-banned = You are banned from the games of a chat that shares this night.
night-refused-duplicate = That night is planned already. /night shows it.
night-refused-full = This night has { $players } players, which is the limit.
night-refused-knockout = A knockout takes nobody after its start, and has no breaks. You can /watch its matches.
night-refused-not-begun = The night has not begun. Only those who check in are seated, and /night leave takes you off the list.
night-refused-not-joined = You have not joined this night.
night-refused-not-open = Check-in has not opened yet. To start sooner, use /nightadmin move in 5 min
night-refused-over = That game night is over. /night shows the next.
night-refused-started = The night has started, so that can no longer be changed.
night-refused-too-few = It takes two players who have checked in.
night-refused-too-many = This server has { $nights } nights planned, which is the limit. Call one off first.
not-at-a-night = That cannot be done at a game night's table.
link-same-night = Both accounts have joined the same game night. Link them when it is over.

## The card

night-title = Game night
night-mix = Mix of games
night-arena = { $game } · arena, { $minutes } min
night-knockout = { $game } · knockout
night-time = 🕗 { $time }
night-time-weekly = 🕗 { $time }, and every week
night-waits-for-start = It begins when the organiser taps Start.
night-no-zone = That is UTC. An admin can use /admin set timezone, and then move the night.
night-late = ⚠️ I was down when this night was due, so it starts late. Please check in again.
night-about-arena = In an arena you get a new table as soon as you finish one. Come late, sit out or leave when you like.
night-about-knockout = Lose once and you are out. Nobody can join after the start.
night-how-to-join = Join, and I will ping you { $minutes } minutes before, to check in.
night-how-to-check-in = Joining now checks you in.
night-coming = { $count ->
        [0] Nobody has joined yet.
       *[other] Coming ({ $count }): { $names }
    }
night-leave = Leave
night-reminder = ⏰ It starts soon: { $time }. Only those who check in are seated.
night-check-in = Check in
night-under-way = It is under way.
night-won = { $count ->
        [0] It is over, with no winner.
        [1] 🏆 { $names } wins the night.
       *[other] 🏆 The night is shared: { $names }.
    }
night-off-cancelled = This night is called off.
night-off-too-few = This night is called off, because fewer than two players checked in.
night-off-deserted = Nobody has played this night for three weeks, so I have stopped planning it. /nightadmin plan starts a new one.
night-off-not-started = This night is called off, because nobody started it within an hour.
night-off-missed = I was down when this night was due, and it is too late now, so it is called off. I am sorry.
night-off-no-game = This night is called off, because its game is turned off or cannot start.

## The standings

night-standings = Standings
night-join-or-table = Join · My table
night-now = { $game } until { $ends } · { $tables } { $tables ->
        [one] table
       *[other] tables
    }
night-then = { $ends }, then { $game }
night-tables = { $tables } { $tables ->
        [one] table
       *[other] tables
    } in play
night-last-tables = No new tables · { $tables } still in play
night-final = Final standings
night-scoring = A win is 2 points and a draw 1, doubled after two wins in a row 🔥. A win with the AI at the table is 1.
night-where = Each match is played in private. Two missed turns in a row lose it.
night-round = { $slots ->
        [2] Final
        [4] Semi-finals
        [8] Quarter-finals
       *[other] Last { $slots }
    }
mark-playing = playing
mark-streak = 🔥 on a streak
mark-away = away
points = { $count } { $count ->
        [one] point
       *[other] points
    }
wins = { $count } { $count ->
        [one] win
       *[other] wins
    }

## An entrant's own status

view-in-direct = That happens in our direct chat. Open it below, and press Start.
night-joined = You have joined. I will ping you when it is time to check in.
night-checked-in = You are checked in. Your tables will be in our direct chat.
night-going = Coming
night-playing = Playing
night-sit-out = Sit out
seat-points = +{ $last } at that table, and { $points } in all.
seat-place = You are No. { $place } of { $all }.
seat-joined = You have joined. I will ping you { $minutes } minutes before the start, to check in.
seat-check-in = Check-in is open. Tap Playing to be seated.
seat-checked-in = You are checked in. Your table will appear here.
seat-next-table = Your next table will appear here.
seat-streak = 🔥 Your points are doubled until you fail to win. Your next table will appear here.
seat-next-round = You are still in. Your next table will appear here once your opponent is known.
seat-waiting = Tables open as players become free. If you wait for a minute, the AI fills yours.
seat-last-tables = There are no more tables. The podium comes when the last ones finish.
seat-sitting-out = You are sitting out, and keep your points. Tap Playing when you want a table.
seat-silent = You missed your turns, so I have stopped seating you. Tap Playing when you are back.
seat-knocked-out = You are out of the knockout. Thank you for playing.
seat-gone = You have left this night, and get no more tables. One under way goes on until it ends or you /leave it.
seat-barred = You can no longer play at this night.
seat-over = The night is over. Thank you for playing.
notice-table-ready = your table is ready. Tap below to see it.
notice-missed-night = your time ran out. Miss the next turn too and you forfeit.
closed-out-of-time = The game night stopped this match, so it has no result.
closed-table-unplayed = This match ended too early to count in your stats. For the game night, whoever left it has lost the table.
leave-table = Leaving loses this table of the game night. In a knockout, that puts you out.
