# What this language calls itself.
language-name = English

## Commands

command-play = Pick a game, or go back to an unfinished match
command-start = Pick a game
command-join = See the open lobbies, or join one by its code
command-board = Post the board again at the bottom of the chat
command-leave = Leave a lobby or a match
command-help = List the commands, or learn a game
command-bestiary = Your book of creatures, which kills fill in
command-language = Choose your own language
command-textmode = Play from text in place of pictures
command-admin-show = Server settings, for admins
command-admin-get = Show one setting
command-admin-set = Change a setting
command-admin-reset = Put a setting back to its default
command-admin-check = Test that the bot can post, edit and delete pictures in this chat
command-party-show = Your party, which takes its seats together
command-party-invite = Invite a player to your party
command-party-accept = Accept an invitation to a party
command-party-decline = Decline an invitation to a party
command-party-leave = Leave your party
command-party-kick = Remove a player from your party
command-party-lead = Make another member the leader
menu-challenge = Challenge
param-member = Which player
param-inviter = Whose invitation; leave it out for the latest
usage-member = @…
usage-inviter = @…
param-game = Which game
param-creature = A name or a page number; leave it out for the contents
usage-creature = name
param-language = Your language; auto follows your app
param-state = On or off
param-key = The setting, such as language
param-value = Its new value
param-level = How well the AI plays
param-opponent = Who to challenge; leave it out for an open lobby
usage-key = key
usage-value = value
# A full @name here would mention the user who has that name.
usage-opponent = @…

## Bad input

unknown-command = I don't know that command. /help lists the ones I do.
unknown-button = That button is not one of mine. Nothing changed.
usage = Something is missing. Type it like this: { $usage }
wrong-word = I don't understand “{ $word }” here. Type it like this: { $usage }
too-fast = That is too many taps. Wait a second, then try again.
double-tap = That looked like a double tap, so only the first counted.
anonymous = I can't tell who you are while you post anonymously. Send /play and use its buttons.
went-wrong = Something went wrong on my side, and nothing changed. Please try again.
database-down = I can't reach my database just now. Your matches are safe; try again in a moment.
answer-lost = I was interrupted while I did that, and have lost my answer. The board shows how things stand.
database-queued = I can't reach my database just now. I will do this when it is back, so there is no need to repeat it.
platform-silent = I couldn't check that with the platform just now. Please try again.
not-your-button = That question was for someone else.
cancel = Cancel
cancelled = Nothing changed.

## Menus

welcome = I run turn-based games right here in the chat. Play alone against the AI or with friends; a match survives restarts and never waits on someone who has gone. /help lists my commands.
about = Turn-based games that you play right in the chat: alone, with friends or against them.
play = Play
play-title = Pick a game
play-with-friends = With friends
how-to-play = How to play
play-unfinished = Your unfinished matches
resume = Resume
and-more = …and { $count } more
help-title = Commands
learn = Learn: { $game }
see-below = Done. It will show in this chat.
lobbies-title = Open lobbies
lobbies-none = No lobby here is open to you now. Quick start plays the AI at once.
lobbies-create = Which game should the lobby be for?
join-numbered = Join { $number }
refresh = Refresh
quick-start = Quick start
create = Create
summary-lobby = lobby, { $joined } of { $seats }

## Preferences

language-question = Your language is { $current }. Messages for the whole chat follow the server's language.
language-auto = As my app
language-set = Your language is now { $language }.
textmode-on = Text mode is on: your boards come as text. Send /textmode again for pictures.
textmode-off = Text mode is off: your boards come as pictures.
alias-unfit = A name has { $min } to { $max } letters, digits, spaces, hyphens or apostrophes, and starts with a letter.
alias-taken = “{ $name }” is taken. Your name is as it was.
alias-reserved = “{ $name }” could be mistaken for the AI or for another player. Your name is as it was.
alias-how = To change it: { $usage }

## Lobbies

lobby-title = { $game } · lobby, { $joined } of { $seats }
lobby-host = 👑 { $name } (host)
lobby-seat = • { $name }
lobby-free-seat = free seat
lobby-kept-seat = kept for { $name }
lobby-awaits = Invited:
lobby-pace = Pace: { $pace }.
lobby-pace-free = If someone stops playing, /report puts them on a clock.
lobby-pace-auto = Pace: live with several people, no clock alone.
lobby-open = Tap Join to take a seat. { $start }
lobby-is-locked = 🔒 The lobby is locked. { $start }
lobby-start-filled = The host can start now, with AI in the empty seats.
lobby-start-as-is = The host can start now, or add AI first.
lobby-start-rated = A rated match is for people only, so it cannot start until someone joins.
lobby-custom = ⚠️ Custom rules: this match will pay nothing, and count on this server only. What you spend is still charged.
lobby-own-maps = ⚠️ This server has edited maps. A match on one pays nothing, and what you spend is still charged.
lobby-invited = It starts when those invited have tapped Join.
lobby-invited-short = Those invited can tap Join. { $start }
lobby-declined = Declined: { $name }
lobby-removed = The host has removed you from this lobby. /play starts a match of your own.
decline = Decline
declined = You have declined the invitation.
not-invited = You have no invitation to this lobby.
start-question = Start without { $names }?
start-with-ai = They were invited and have not joined. The AI would play in their place.
start-short = They were invited and have not joined. Nobody can join after the start.
start-confirm = Start without them
start-wait = Wait
rematch-short = Not everyone from the last match can play again, so this one waits for its host.
rematch-redrawn = The roles are drawn anew.
rematch-changed = ⚠️ Changed from the last match: { $old } → { $new }
lobby-ready = Every seat is taken. The host can start.
lobby-countdown = ⏳ It starts by itself
lobby-is-full = Full
lobby-awaits-views = ⏳ It starts as soon as everyone has opened their view. The AI takes the seat of anyone who has not
lobby-within = within { $count } s
waiting-room = You have a seat. Your own view, which nobody else sees, will be here when the match starts.
no-lobby = No lobby of that game is open to you here. /{ $game } opens one.
no-lobby-to-set = You are not in a lobby of that game. /{ $game } opens one.
game-settings = ⚙️ Settings
menu-in-direct = That menu is for your eyes only, so it is in the direct chat.
open-menu = Open it
pace-live = live, with a timer on each turn
pace-slow = slow, a day for each turn
pace-free = no clock
pace-live-button = Live
pace-slow-button = Slow
pace-free-button = No clock
join = Join
leave = Leave
start = Start
lock = 🔒 Lock
unlock = 🔓 Open to all
remove = Remove { $name }
ai = AI
ai-easy = Easy AI
ai-normal = Normal AI
ai-hard = Hard AI
player-numbered = Player { $number }
joined = You have a seat.
already-opened = You opened one a moment ago; it is on its way.
already-joined = You already have a seat here.
not-joined = You are not in this lobby.
lobby-gone = That lobby has already started or closed. /join lists the open ones.
lobby-elsewhere = That lobby is in another chat.
lobby-reserved = That seat is kept for someone else. /play starts a match of your own.
lobby-locked = The host has locked this lobby.
lobby-full = Every seat is taken.
mode-no-room = That takes at most { $count } players. Remove someone first.
lobby-rated = Tap Join to take a seat. A rated match is for people only.
rated-needs-people = A rated match is for people only. Wait for someone to join, and open the lobby if it is locked.
rated-needs-clock = A rated match needs a clock. Pick Live or Slow.
lobby-changed = The lobby has changed since that button was drawn. Have another look.
host-only = Only the host can do that.
too-many-matches = You already have { $count } unfinished matches, which is the limit. Finish one, or /leave it.
too-many-starts = You have started very many matches in a short time. You can start another in two minutes.
you-are-busy = You are already in a live match, and can be in one at a time. Finish it or /leave it first.
player-is-busy = { $name } is in another live match. Wait for them, or pick a slower pace.
cannot-start = The match cannot start with this server's settings: { $cause }
challenge-self = You can't challenge yourself, but the AI is always ready: see /play.
challenge-bot = Other bots don't play, but my AI does: see /play.
challenge-in-direct = Challenge people in a chat that they are in too.
no-such-player = There is no such player here: { $name }
never-played = { $name } has not played with me.
closed-idle-lobby = This lobby closed after 10 idle minutes. /play opens a new one.
closed-everyone-left = Everyone has left. /play opens a new match.
closed-abandoned = This match closed after 7 days with nobody playing.

## Parties

party-none = You are not in a party. /party invite starts one: name a player after it.
party-title = A party of { $count }
party-leader = 👑 { $name } (leader)
party-how = When the leader opens or joins a lobby, everyone gets a seat. After /party comes invite, accept, decline, leave, kick or lead.
party-invitation = { $name } invites you to a party, which takes its seats together. The invitation lasts { $minutes } min.
party-accept = Accept
party-joined = { $name } has joined the party.
party-declined = { $name } has declined the invitation from { $leader }.
party-member-removed = The host has removed { $name } of your party from this lobby, so nobody was seated.
party-left = { $name } is out of the party.
party-new-lead = { $name } takes the lead.
party-now = It has { $count } members, and { $name } leads it.
party-ended = That ends the party.
party-yourself = Name someone other than yourself.
party-in-direct = Invite people in a chat that they are in too.
party-has-them = They are in your party already.
party-lacks-them = They are not in your party.
party-full = The party is full: { $count } is the most that any game seats.
party-leader-only = Only the party's leader can do that.
party-no-invitation = You have no such invitation. It may have expired, or been meant for someone else.
party-leave-first = You are in a party already. Send /party leave first.
party-changed = The party has just changed. Please try again.
party-no-room = Your party of { $count } does not fit: there is room for { $free }. Nobody was seated.
party-not-here = I have not seen { $name } of your party here, so nobody was seated. Any command from them here will do.
party-member-swamped = { $name } of your party has too many unfinished matches, so nobody was seated.

## Matches

turn-of = { $names } to move
your-turn = Your move
paused = Paused until someone is back
clock-seconds = { $count } s a turn
clock-hours = { $count } h a turn
seat-held = The AI is playing for { $name }, who can take the seat back with any tap.
seat-left = { $name } has left, and the AI plays on.
seat-done = Your part is over. You keep what you earned, and are free to /play another match.
rules = Rules
back-to-match = Back to the match
pause = ⏸ Pause
im-back = I'm back
continue-direct = Continue in the direct chat
my-view = My view
away-thread = { $players } are playing in the thread. The result will appear here.
away-direct = Being played in direct chats, to keep this one quick: { $players }. The result will appear here.
move-made = Your move is in.
stale-button = That button is from an earlier move, so nothing changed. If the board looks stuck, send /board.
board-ahead = That board is ahead of the match as I have it stored, so nothing changed. I am redrawing it.
not-your-turn = It is not your turn yet.
not-your-turn-free = It is not your turn yet. If the other player has gone, /report them as not playing, which puts them on a clock.
not-your-match = You are not in this match. /play starts one of your own.
not-started = This match has not started yet.
not-over = This match is not over yet.
match-over = This match is over. /play starts a new one.
you-left = You have left this match.
welcome-back = Welcome back. The seat is yours.
no-such-match = I don't know that match. /play starts a new one.
no-match-here = There is no match here. /play starts one.
no-match-to-move = You are not in a running match of that game. /{ $game } opens one.
which-match = You have several matches elsewhere. Use /play to resume one here first.
several-matches = Several matches here are waiting for you. Use the buttons under the board that you mean.
match-elsewhere = That match is in another chat. Send /board there, or in our direct chat.
set-aside = This match ran into a fault and has been set aside. It counts against nobody, and I will try it again after my next update. /play starts a new one.
profile-unreadable = I cannot read your saved progress in a game, so nothing changed. It is kept as it is; please tell whoever runs this bot.
seat-unpaid = ⚠️ I cannot read the saved progress of { $name }, so nothing is added to it.
nothing-to-leave = You are not in any lobby or match.
nothing-to-leave-in-game = You are not in a lobby or match of that game.
leave-question = { $count ->
        [1] Leave this match?
       *[other] Leave which match?
    }
leave-daily = Giving up the daily uses up today's ranked try.
leave-warning = Leaving a running match counts as a loss. What you have already earned in it stays yours.
leave-confirm = Leave
stay = Stay
left = You have left the match.
notice-nudge = it is your move, and half of your time is gone.
notice-missed = your time ran out, so the AI took that turn. Miss the next one too and it keeps your seat until you tap.
notice-missed-rated = your time ran out, so you passed. Miss the next turn too and you forfeit.
resume-first = The match is paused. Tap I'm back on its board first.
notice-on-clock = the others are waiting for you. Until you tap, you have a day for each turn, and this one may end in an hour.
notice-held = you missed two turns, so the AI has your seat. Any tap takes it back.
notice-unreachable = I can't write to you directly. Tap below and press Start to get your board.
notice-view-lapsed = I can't update your view until you tap. Tap below for a fresh one.
you-are-out = Your part in this match is over. You can watch the rest.
favour-question = As an admin you can do this for free, but the match then becomes custom, and pays nobody any more. To pay as a player would, send /{ $favour } paid
favour-free = Do it for free
favour-granted = Done. From here on this match is custom, and pays nothing.

## Results

result-winners = 🏆 { $names } { $count ->
        [1] wins
       *[other] win
    }
result-draw = A draw
result-in-all = so far { $won } { $won ->
        [one] win
       *[other] wins
    } out of { $played }
result-record = { $name }: { $won } { $won ->
        [one] win
       *[other] wins
    } out of { $played }
match-custom = Custom rules: they pay nothing, and count on this server only.
daily-ranked = 📅 Daily run of { $date }: your one ranked try
daily-practice = 📅 Daily run of { $date }, again for practice
daily-board = The day's scores
rematch = Rematch
all-games = All games
rematch-running = The rematch has already started. /board shows it.
rematch-barred = Games are no longer played in the channel where this match began. /play opens a new one.
rematch-at-home = The rematch is in the chat where you joined this match.

## Admins

admin-only = Only an admin of this server can do that. Your own language is under /language.
admin-in-direct = Admin commands work only in a server or group.
admin-title = Server settings
admin-check = Check permissions
all-settings = All settings
reset = Reset
on = On
off = Off
values-whole = a whole number from { $min } to { $max }
setting-values = Allowed: { $allowed }. Default: { $default }. To change it: /admin set { $key } VALUE
set-to = Set to { $value }
menu-pick = Pick one
nights-on-discord = Members can then use the buttons of /night. To show them /nightadmin too, allow it in Server Settings → Integrations.
setting-language = The language of messages for the whole chat.
setting-threads = On Discord, give each match of several people a thread of its own.
wrong-key = There is no setting “{ $key }”. Did you mean { $nearest }?
wrong-value = “{ $value }” does not fit { $key }. Allowed: { $allowed }.
permissions-fine = I have every permission that I need here.
check-title = A test of this chat
check-caption = A test picture. It will go in a moment.
check-post = Posting a picture
check-edit = Editing it
check-delete = Deleting it
check-refused = { $step } failed: { $cause }
check-unexplained = No permission is missing. Try again, and if it still fails, show this to whoever runs the bot.
permissions-lacking = To run matches here I need these permissions, which an admin can give me: { $names }.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-in-threads = Send Messages in Threads
permission-attach-files = Attach Files
permission-send-photos = Send Photos

## The playground's page

page-channel = # channel
page-direct = Direct
page-player = Play as
page-admin = admin
page-prompt = Type / for commands
page-send = Send
page-only-you = only you can see this
page-empty = This chat works as the real ones do. Switch players at the top to play every side.
page-offline = The bot is not answering. Is it still running?
page-play = Play
page-newer = ↓ New messages
page-close = Close

## The bestiary

bestiary-title = Bestiary
bestiary-met = You know { $met } of { $all } creatures. More kills reveal more of each page.
bestiary-page = Bestiary, page { $number } of { $all }
bestiary-contents = Contents
bestiary-unknown = Your bestiary has no “{ $word }”. Give a name that you know, or a page from 1 to { $pages }.
