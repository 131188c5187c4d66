## Stats

command-stats = A player's card for all the games
stats-title = { $name }: all games
stats-top = 🏆 Leaderboards

## Leaderboards

command-top = The leaderboards
param-scope = Matches on this server, or everyone's
param-period = The season, this week's wins, all time, the daily, or by rating
top-server = This server
top-everyone = Everyone
top-week = This week
top-alltime = All time
top-daily = Daily run
top-rating = Rating
top-wins = { $won } { $won ->
        [one] win
       *[other] wins
    } of { $played }
top-won = victory
top-empty = Nobody is here yet. Finish a match to take first place: /play
top-empty-day = Nobody has finished that day's run.
top-day-not-daily = Only the daily run has a board for each day. Try /top daily with the date.
top-day-ahead = That day has not begun. Days change at midnight UTC.
param-day = An earlier day of the daily run, such as 2026-01-31
usage-day = date
top-unranked = { $name } is not on this board yet.
top-no-daily = There is no daily run to rank here. /top shows the other boards.
top-no-rating = Nobody has a rating here yet. /top shows the other boards.
top-no-server = A direct chat has no server board. Ask in the server or group, or send /top for everyone's.

## Replays

replay = Replay
replay-title = Replay: { $summary }
replay-coming = Making the replay. It will be in this chat shortly.
replay-none = This match has no replay.
replay-busy = Too many replays are waiting. Try again in a minute.
replay-just-asked = This replay has just been asked for. Look below.
replay-too-many = That is a lot of replays. Try again in a minute.
replay-gone = I can't replay this match: its moves are no longer stored.
replay-rules-changed = I can't replay this match: the rules have changed since it was played.
replay-not-sent = I couldn't send the replay. Check that I may send files and GIFs here, then try again.

## A player's result

ai-stand-in = AI stand-in
verdict-won = victory
verdict-lost = defeat
verdict-drew = draw
verdict-none = not counted
reason-left = left
reason-removed = removed
reason-absent = the AI played most turns
reason-dodged = quit early more than { $free } times in a day
reason-disqualified = banned another player
closed-unplayed = Someone resigned or ran out of time before everyone had played { $turns } turns, so nobody wins.
closed-banned = An admin banned a player during this match, so nobody wins it. /play opens a new one.
leave-keeps-result = Your part is over, so leaving costs you nothing: you keep what you earned, and get your side's result when the match ends.
leave-voids = Until both have played { $turns } turns, resigning ends the match with no result. You may do that { $free } times in a day; after that it is a loss.
stop-done-own = Match { $name } is stopped. You have played in it, so for you it is a loss, as if you had left.
ban-done-after-rated = { $name } is banned from this server's games. Your rated match against them must still be played out, or resigned.
log-funds = { $name } now has { $amount } to spend.
