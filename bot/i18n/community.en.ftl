## Commands

command-notify = Get a ping when a lobby opens here
command-link = Make your Discord and Telegram accounts one player
command-mydata = Get a file of all that is stored about you
command-forget = Delete all that is stored about you
param-code = The code, if you have one
usage-code = code

## Codes

lobby-open-direct = Pass the code on to friends. { $start }
lobby-code = From any other chat, on Discord or Telegram: /join { $code }
code-unknown = No open lobby has that code. Check it, or ask whether the match has started.
code-too-many = That is too many wrong codes. Try again in { $minutes } min.
cross-chat-off-there = The admins of that lobby's server have turned off play with other chats.
cross-chat-off-here = This server's admins have turned off play with other chats. You can join from our direct chat.
setting-cross-chat = Let people here play with other servers, groups and direct chats, by a lobby's code.

## Linking

private-in-direct = That is for your eyes only, so it is in the direct chat.
link-title = Link your accounts
link-how = Within { $minutes } min, send this to me on { $platform }, in the direct chat:
link-secret = Show it to nobody: whoever uses it shares your progress for good.
link-question = Is { $name } on { $platform } you?
link-warning = The two accounts will be one player under that name, with the progress of both. This cannot be undone. If someone else gave you the code, cancel.
link-confirm = Yes, link them
link-done = Your accounts are linked. All your progress is now on both.
link-already = Your Discord and Telegram accounts are linked already.
link-playground = /link joins a Discord and a Telegram account, so use it there.
link-code-unknown = That code is wrong, used or expired. /link on your other account gives a new one.
link-code-exposed = Everyone here could see that code, so I have cancelled it. Get a new one, and send it in our direct chat.
link-same-platform = That code is from this platform. Send it from your account on the other one.
link-same-match = Both accounts are in the same unfinished match. Link them when it is over.
link-two-parties = The accounts are in two parties, and a player can be in one. Send /party leave from one of them, then try again.

## Pings

notify-on = I will ping you once, at this channel's next lobby. Send /notify again to cancel, or /notify all to be pinged every time.
notify-off = Cancelled: no more pings at this chat's lobbies.
notify-in-direct = Send /notify in the channel or group whose lobbies you want to hear of.
notify-full = { $count } people are waiting for a ping here, which is the limit.
notify-ping = 🔔 A lobby is open: { $game }

## Your data

mydata-here = This is all that I store about you. /forget deletes it.
mydata-too-soon = I have just sent you that. Try again in a minute.
mydata-too-large = Your data is over 10 MiB, which is more than I can send. Ask whoever runs this bot for it.
forget-question = Delete all that is stored about you?
forget-warning = Your progress in every game goes for good, on every server and on a linked account too. You leave your party and your unfinished matches. Bans and reports about you stay, without your name. /mydata gives you a copy first.
forget-confirm = Delete everything
forget-done = It is all deleted. If you use me again, you start as a new player.
forget-nothing = Nothing is stored about you.
player-forgotten = Former player

## Privacy

command-privacy = What I store about you, and how to delete it
privacy-title = Privacy
privacy-stored = I store your account's id, names and language, the chats where you play, your matches, progress, titles and game nights, and reports made by you or about you. Moves go about 30 days after a match, reports after 90, and the rest when you delete it. I keep no chat messages, and send nothing to anyone but Discord and Telegram.
privacy-shown = The data is kept by whoever runs this bot. Your name, public moves and record show wherever your match is played, and your places in any chat that yours is paired with. A server's admins can read its matches' moves and reports.
privacy-rights = /mydata sends you all of it, and /forget deletes it. A ban and reports about you outlast that, without your id or name.
privacy-link = The operator's policy
privacy-my-data = My data

## A board that is refused

board-refused = I could not post the board: I am not allowed to write in that chat, or I am not a member of it. Ask an admin to let me view it and send messages, or to add me with the button below. Until then, /play in our direct chat resumes your match.
add-the-bot = Add the bot
