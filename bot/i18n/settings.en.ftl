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
section-dbd-lobby = Lobby
section-dbd-killer = Killer
section-dbd-survivors = Survivors
section-dbd-generators = Generators
section-dbd-ending = Hooks and way out

## Values

values-decimal = a number from { $min } to { $max }
values-channels = all, here, +here (add this one), -here (take it out), or up to 15 #channels or topic numbers
values-channel = here (send it in that channel) or off
values-text = off, or a line of up to { $longest } characters, which may hold { $known }
value-live = Live
value-slow = Slow
value-free = No clock
value-random = Random
value-last_survivor = For the last one
value-by_generators = By generators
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
clash-players = dbd.min_players ({ $min }) cannot be above dbd.max_players ({ $max }). Change the other one first.
clash-generators = dbd.required_generators ({ $required }) cannot be above dbd.total_generators ({ $total }).
clash-map = dbd.map is { $map }, and there is no such map.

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
label-duel-health = Health
setting-duel-health = Each mage's health.
label-duel-turn-seconds = Turn, s
setting-duel-turn-seconds = Seconds for a turn at live pace.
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
label-dbd-map = Map
setting-dbd-map = The map of every trial, or a random one each time.
label-dbd-min-players = Auto-start at
setting-dbd-min-players = With this many seats taken, the lobby's countdown begins.
label-dbd-max-players = Max players
setting-dbd-max-players = How many people a lobby seats. A trial always has five seats, and the AI takes the rest.
label-dbd-countdown-seconds = Countdown, s
setting-dbd-countdown-seconds = Seconds until a lobby with enough players starts by itself.
label-dbd-killer-speed = Speed, %
setting-dbd-killer-speed = The killer's speed, in percent of a running survivor's.
label-dbd-terror-radius = Heartbeat, m
setting-dbd-terror-radius = Metres within which survivors hear the heartbeat. Zones are 16 m apart.
label-dbd-attack-cooldown = After a hit, s
setting-dbd-attack-cooldown = Seconds that the killer needs to recover from a hit.
label-dbd-carry-speed = Carrying, %
setting-dbd-carry-speed = The killer's speed with a survivor on the shoulder, in percent.
label-dbd-wiggle-duration = Wiggling free, s
setting-dbd-wiggle-duration = Seconds in which a carried survivor wiggles free.
label-dbd-sprint-duration = Sprint, s
setting-dbd-sprint-duration = Seconds that a sprint lasts.
label-dbd-sprint-cooldown = Rest, s
setting-dbd-sprint-cooldown = Seconds of rest between sprints.
label-dbd-heal-self-time = Med-kit, s
setting-dbd-heal-self-time = Seconds to heal yourself with a med-kit.
label-dbd-heal-other-time = Healing an ally, s
setting-dbd-heal-other-time = Seconds to heal an ally.
label-dbd-total-generators = On the map
setting-dbd-total-generators = How many generators stand. Each map in play needs that many sites, which its editor can add.
label-dbd-required-generators = Needed to escape
setting-dbd-required-generators = How many generators power the gates.
label-dbd-repair-time = Repair, s
setting-dbd-repair-time = Seconds for one survivor to repair a generator.
label-dbd-gen-coop-multiplier = Two together, ×
setting-dbd-gen-coop-multiplier = How many times faster two survivors repair. Three or more get twice the bonus.
label-dbd-regression-rate = Decay, %/s
setting-dbd-regression-rate = The percent that an abandoned generator loses each second.
label-dbd-stage1-duration = Hook stage 1, s
setting-dbd-stage1-duration = Seconds of the first stage on a hook.
label-dbd-stage2-duration = Hook stage 2, s
setting-dbd-stage2-duration = Seconds of the second stage on a hook.
label-dbd-max-hook-count = Hookings to die
setting-dbd-max-hook-count = Which hooking kills at once.
label-dbd-collapse-duration = Collapse, s
setting-dbd-collapse-duration = Seconds from the first open gate or a closed hatch to the end.
label-dbd-hatch-rule = Hatch
setting-dbd-hatch-rule = The hatch opens for the last survivor. By generators, it also opens after a death, while fewer generators are done than survivors remain.
label-raid-lives = Lives
setting-raid-lives = The team's spare lives.
label-raid-health = Health
setting-raid-health = Each player's health, before upgrades.
label-raid-bonus-chance = Bonus waves, %
setting-raid-bonus-chance = The chance of a bonus wave after each wave, in percent.
label-raid-pry-chance = Crowbar, %
setting-raid-pry-chance = The chance that a crowbar opens an iron door, in percent.
label-raid-status-line = Status line
setting-raid-status-line = Your own line on the board, such as: Down {"{"}zombie_kills{"}"}, done {"{"}progress{"}"}%, glow in {"{"}glow_in{"}"} s
label-raid-end-message = End message
setting-raid-end-message = Your own line on the result card, such as: Well fought! Zombies down: {"{"}zombie_kills{"}"}
label-dungeon-gold = Starting gold
setting-dungeon-gold = The gold that each hero starts with.
label-dungeon-level-cost = Cost of a level
setting-dungeon-level-cost = The experience that level 2 takes. Each further level takes this much more.
label-dungeon-artifact-chance = Artifacts, %
setting-dungeon-artifact-chance = The chance that a floor holds an artifact, in percent.
