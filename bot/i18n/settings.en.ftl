### The admins' menu and settings.

## The menu

admin-how = Pick a section. A match keeps the settings that it started with.
admin-no-moderators = To be told of players' reports, pick a moderators' channel under “This server”.
admin-changed = Changed here: { $keys }
admin-usage = I don't understand “{ $word }” here. After /admin comes get, set, reset, check or nothing, which opens the menu with the rest.
admin-matches = Matches
admin-reports = Reports
admin-actions = Admins' actions
admin-reload = Reload files
section-server = This server

## Values

values-decimal = a number from { $min } to { $max }
values-channels = all, here, +here (add this one), -here (take it off a longer list), or up to 15 #channels or topic numbers
values-channel = here (send it in that channel) or off
values-text = off, or a line of up to { $longest } characters, which may hold { $known }
value-live = Live
value-slow = Slow
value-free = No clock
channels-all = Everywhere
channels-only-here = Only here
channels-also-here = Here too
channels-not-here = Not here
channel-here = Send them here
channel-main = the main chat
setting-makes-custom = Any value but the default makes matches custom: they count on this server only, and pay nothing.

## Refusals

not-changed = Not changed. { $reason }
text-length = The line must have 1 to { $longest } characters, and this one has { $length }.
text-placeholder = I don't know the placeholder { $found }. These work: { $known }

## What players see of the settings

game-off = This server's admins have turned off “{ $game }”. /play shows what is on.
games-all-off = The admins have turned every game off here. You can still play in our direct chat.
wrong-channel = Games are not played here. Go to: { $channels }
lobby-pace-auto-slow = Pace: a day for each turn with several people, no clock alone.
lobby-needed = With { $count } seats taken, a countdown to the start begins.

## Each setting's button and help

label-language = Language
label-threads = Threads
label-cross-chat = Other chats
label-pace = Pace
setting-pace = The pace of a match of several people, unless its host picks another.
label-channels = Game channels
setting-channels = The Discord channels, with their threads, or the Telegram topics in which matches can begin. Admin commands work anywhere.
label-moderators = Moderators' channel
setting-moderators = The channel or topic that players' reports are sent to.
moderators-public = ⚠️ Every member of a group can read all of its topics. Reports sent here show the accused who reported them, and in what words. /admin reports leaves the reporter out.
moderators-hide = ⚠️ A report names who sent it. If players can read the channel, the accused will see that, so deny View Channel there to everyone but the moderators and me.
label-enabled = Game
setting-enabled = Whether new matches of this game can begin here. Those under way are played out.
