## Commands

command-report = Report a player in your match
command-admin-matches = List this server's matches
command-admin-stop = Stop a match, with no result
command-admin-log = Read what has happened in a match
command-admin-ban = Ban a player from this server's games
command-admin-unban = Lift a ban, or list the bans
command-admin-reports = Read players' reports, and what came of them
command-admin-actions = Read the log of admins' actions
param-accused = Who; leave it out to pick from your match
param-reason = Absent, cheating, spoiling the match, or something else
param-remark = What happened, for the moderators
param-match = Its short name, from /admin matches
param-banned = Whose ban; leave it out for the list
usage-accused = @…
usage-remark = text
usage-match = match
usage-banned = @…

## Reporting

report-outside = You can report someone only while you play a match with them.
report-yourself = Name someone other than yourself.
report-stranger = That player is not in your match.
report-again = You have already reported that player for this in this match.
report-no-moderators = This match was opened in a direct chat, so it has no moderators to tell.
report-too-long = Keep it to { $count } characters, please. Nothing was sent.
report-needs-words = Say what happened, so that the moderators can act: { $usage }
report-who = Whom do you want to report?
report-why = What is wrong? For anything else, type /report with the player, other, and what happened.
report-as-afk = They are not playing
report-as-grief = They keep dying on purpose
report-as-cheat = They are cheating
report-filed = Your report is in. It takes effect when most of the other players agree and the match's log bears it out.
report-timed = Your report is in. Until they tap, they have a day for each turn, and then the AI plays for them.
report-passed = Your report has gone to the moderators.
notice-removed = after reports or a ban you are out of this match, and the AI has your seat for good.
seat-removed = { $name } was removed, and the AI plays on.
you-were-removed = You were removed from this match, after reports or a ban, and cannot take the seat back.

## What moderators read

report-title = Report · { $game } · { $name }
reports-title = Reports
reports-none = Nothing here.
reported-afk = { $name } is reported as absent.
reported-cheat = { $name } is reported for cheating.
reported-grief = { $name } is reported for spoiling the match.
reported-other = { $name } is reported.
reported-remark = { $report } “{ $remark }”
reported-by = { $report } From: { $name }
reported-absent = ✔ { $name } was removed by a majority. Turns missed: { $count }.
reported-wasteful = ✔ { $name } was removed by a majority, and any wasted lives were given back. Needless deaths: { $count }.
reported-forger = ⛔ { $name } was removed and banned by a majority. Forged buttons: { $count }. /admin unban lifts the ban.
reported-hasty = ⚠ A majority says that { $name } cheats. The only evidence is a high tap rate, so nothing was done. Bursts: { $count }.
actions-title = Admins' actions
actions-none = Nothing here.
admin-back = Admin menu
ago-now = just now
ago-minutes = { $count } min ago
ago-hours = { $count } h ago
ago-days = { $count } { $count ->
        [one] day
       *[other] days
    } ago

## Matches

matches-title = This server's matches
matches-none = Nothing here.
matches-how = Tap a name to stop that match or to read its log.
matches-back = All matches
match-log = Log
match-stop = Stop it
match-unknown = This server has no match “{ $name }”. /admin matches lists them.
match-which = Several matches fit: { $names }. Add one's name to the command; /admin matches says who plays in each.
state-running = running
state-paused = paused
state-cut-off = paused: I cannot post in its chat
state-finished = finished
state-stopped = stopped
state-closed = closed
state-set-aside = set aside after a fault
stop-warning = Stopping it cannot be undone. Nobody wins it, and only those who have left it lose. So do you, if you have played in it.
stop-nothing = There is no match to stop here.
stop-over = That match is over already.
stop-own-rated = You cannot stop a rated match that you play in. /leave resigns it.
stop-done = Match { $name } is stopped. It counts for nobody who was still in it.
closed-stopped = An admin stopped this match, so it counts for nobody who was still in it. /play opens a new one.
forcestart-nothing = There is no lobby of that game to start here.
pick-not-seated = That player has no seat in a lobby of that game here.
too-many-lobbies = This server has { $count } open lobbies, which is the limit. /join lists them.

## A match's log

log-not-started = It has not started, so there is nothing to read.
log-secret = Roles and moves are secret while it runs. Every move can be read here once it is over.
log-pruned = Its log is gone: logs are kept for 30 days after a match ends.
log-too-soon = That is a lot of logs at once. Try again in a few seconds.
log-in-file = The log is in the file.
log-rules-changed = The rules have changed since this match, so only its moves can be listed.
log-start = The match starts.
log-act = { $name }: { $action }
log-act-by-ai = { $name } (played by the AI): { $action }
log-leave = { $name } is out of the match.
log-present = { $name } is back.
log-missed-turn = { $name } misses a turn.
log-absent = The AI keeps the seat of { $name }.
log-refund = A wasted life comes back.
log-favour = An admin's favour: { $favour }
log-missed = { $name }: turns missed since their last move: { $count }
log-needless-deaths = { $name }: needless deaths: { $count }
log-forged = { $name }: forged buttons: { $count }
log-hasty = { $name }: bursts of too many taps: { $count }
log-removed = { $name }: removed after reports or a ban

## Bans

bans-title = Bans
bans-none = Nobody is banned.
ban-button = Ban { $name }
ban-numbered = Ban { $number }
report-ban = Ban the accused
ban-yourself = Name someone other than yourself.
ban-question = Ban { $name } from this server's games?
ban-warning = They lose their seats in its open matches, and lifting the ban does not give those back.
ban-confirm = Yes, ban
ban-unknown = I no longer know that player here. If they were reported, /admin reports can still ban them.
ban-done = { $name } is banned from this server's games, and is out of its open matches.
ban-already = { $name } is banned already.
unban-numbered = Unban { $number }
unban-nobody = There is no such ban here.
unban-done = { $name } can play here again.
banned-here = You are banned from this server's games until an admin lifts the ban.
banned-there = You are banned from the games of that match's server.
party-member-banned = { $name } of your party is banned from these games, so nobody was seated.

## Chats

chat-lost = I cannot post in one of this match's chats. No clock runs for its players until they are back.
group-moved = This group has become a supergroup, and everything has moved there. Try again in it.
permission-open-threads = Create Public Threads
permission-send-in-new-threads = { permission-send-in-threads }
