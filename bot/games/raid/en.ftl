raid-title = Zombie raid
raid-missed = your time ran out, so you held, and any pick waits for you. Miss the next turn too and the AI keeps your seat until you tap.
raid-pitch = One to six hold a place against waves of zombies, up to its boss, and come back stronger each time.
raid-leave = Leave
raid-base = 🏠 Base
raid-go = ▶ Raid
raid-go-weekly = 🌀 With the twist

command-raid-play = Open a lobby for a zombie raid
command-raid-ai = Start a raid with AI companions at once
command-raid-base = Your base: upgrades, achievements and collection
command-raid-pause = Pause your team's raid
command-raid-stats = Show a player's raids
command-launch = Open a lobby for a raid, and seat your party
command-gamesettings = Choose your raid lobby's location, difficulty and mode
command-forcestart = Join the first raid lobby with room, or open one
command-revive = Bring back a ghost in your raid, for crystals
command-addlife = Add a life to your raid, for crystals
command-prestige = Start your raid career over, for lasting bonuses
param-location = Where; leave it out for your next challenge
param-difficulty = Hard and Nightmare are unlocked by a clear on the one before
param-twist = Weekly adds the twist of the week, for extra pay
param-mode = Up to the boss, or endless
param-payment = Paid in crystals, or free for an admin

raid-help =
    Hold a post against the waves, then kill the boss. First pick a role and a weapon.
    Before every few waves the board shows what is coming, and the team has time for two tasks: a barricade, a trap, a chest, patching up or a better post.
    Then the waves play by themselves until you are swarmed, badly hurt or aimed at. Upgrades of one family grow stronger together.
    The team has 2 lives. After those the dead are ghosts, who heal allies and slow zombies. All ghosts is defeat.
    What you earn is yours at once. Spend it in /raid base.
raid-help-picture = The board shows the sectors, each pack of zombies with its letter and where it goes next, and what is about to strike.

raid-hint-advice = 👉 marks a good choice. After your first raid it is off, unless you turn it on in /raid base.
raid-hint-hold = Hold fights whatever comes, wave after wave, until something needs you.
raid-hint-attack = 🎯 chases one pack until it is dead. Its letter is on the board.
raid-hint-role = Companions take the roles that you leave. Two of one role help less than two different ones.
raid-hint-family = Go deep in one family: each ★ on its track brings a strong bonus.
raid-hint-plan = There is never time for everything. Defend enough to live, and spend the rest on chests.
raid-hint-lanes = A barricade holds slow zombies while you shoot. A trap thins out the frail ones that climb.
raid-hint-post = 🚩 moves the team, and takes what lies there. From a good post, every arrow comes by one way.
raid-hint-ability = ⚡ is your role's ability. It comes back about once between two breaks.
raid-hint-dodge = A marked sector is about to be hit. Walking out costs your attack.
raid-hint-loot = Loot walks to a chest and empties it. You don't fight on the way.
raid-hint-guard = Guard takes an ally's bites, halved. Bracing halves your own for a round.
raid-hint-ghost = As a ghost, keep to your allies: you heal them and slow every zombie there.

raid-asked = { $location }, { $when }: your order
raid-picking = { $location }, { $when }: your pick
raid-waiting = { $location }, { $when }: waiting for the others
raid-planning = { $location }, { $when }: your plan, { $n } { $n ->
        [one] task
       *[other] tasks
    } left
raid-watching = { $location }, { $when }
raid-in-wave = wave { $wave }
raid-before-wave = before wave { $wave }
raid-before-boss = before the boss
raid-at-boss = the boss
raid-cleared = 🏆 { $location } is cleared after wave { $wave }
raid-defeated = 💀 { $location }: the team falls in wave { $wave }
raid-key-attack = ⚔️ Attack
raid-key-hold = ✋ Hold
raid-key-pick = 🎲 Pick for me
raid-key-page-post = 🚩 Another post…
raid-key-page-move = 👣 Move…
raid-key-page-attack = 🎯 Attack…
raid-key-back = ‹ Back
raid-no-target = There is nothing for you to attack. Hold, or open My view.
raid-nothing-to-pick = You have nothing to pick just now.
raid-bought-already = That is bought already, so nothing more was paid.
raid-crystals-gone = Those crystals have been spent elsewhere, so nothing changed.
raid-achievement = Achievement: { $name }
raid-gain-money = +💰{ $amount }
raid-gain-crystals = +💎{ $amount }
raid-gain-spent = −💎{ $amount }
raid-stats = Level { $level }, zombies killed { $kills }, prestiges { $prestiges }, best endless wave { $wave }

raid-plan-boss = The raid ends with the boss.
raid-plan-endless = Endless: waves come until the team falls.
raid-weekly-on = 🌀 With this week's twist, { $name }: { $changes }.
raid-weekly-off = 🌀 This week's twist is optional. { $name }: { $changes }.
raid-no-such-choice = That does not go with this location. Open the settings again.
raid-location-locked = { $wanted } is locked until you clear { $needed }.
raid-difficulty-locked = { $wanted } is locked until you clear a raid on { $needed }.

raid-page-overview = Base
raid-page-upgrades = Upgrades
raid-page-roles = Roles
raid-page-achievements = Achievements
raid-page-collection = Collection
raid-purse = Level { $level } · 💰{ $money } · 💎{ $crystals } · 👑{ $points } prestige points
raid-bought = ✅ { $name } is now rank { $rank }.
raid-buy = Buy: { $name }, rank { $rank } · { $price }
raid-too-dear = ❌ { $name } costs { $price }, which is more than you have.
raid-ranks-how = Waves survived in a role earn its next rank, and money buys it. Ranks outlast a prestige.
raid-upgrades-how = Each rank gives:
raid-rank = { $name }, rank { $rank }. Next: { $waves }/{ $needed } waves and 💰{ $money }
raid-rank-highest = { $name }, rank { $rank }: the highest
raid-rank-not-earned = ❌ { $name }: the next rank takes { $n } { $n ->
        [one] wave
       *[other] waves
    } survived in that role.
raid-more-goals = More ({ $part }/{ $parts }) ›
raid-advice-is-off = Advice: off
raid-advice-is-on = Advice: on
raid-advice-is-first = Advice: Easy only
raid-advice-on = From your next raid on, a good choice is highlighted. Above Easy, you face the boss without it.
raid-advice-off = From your next raid on, no choice is highlighted.
raid-not-cleared = not cleared yet
raid-locked = locked
raid-drop-missing = Not found yet: clear { $location }.

raid-prestige-title = Prestige
raid-prestige-offer = Starting over now would give 👑{ $points }, which buy bonuses that last.
raid-prestige-money = { $mark } Money: { $has } of { $needed }
raid-prestige-level = { $mark } Level: { $has } of { $needed }
raid-prestige-clears = { $mark } Every location on every difficulty
raid-prestige-terms = It resets your achievements, crystals, money, upgrades and locations. You keep your level, collection, bestiary, difficulties and roles' ranks.
raid-prestige-confirm = Start over for 👑{ $points }
raid-prestige-done = Prestige { $number } gave you 👑{ $points }. Spend it under Upgrades.
raid-prestige-stale = That prestige is done already, so nothing changed.
raid-prestige-busy = ❌ You cannot start over during a raid. Finish yours or /leave it first; /play lists your matches.

## Stats and leaderboards

raid-best = best wave
raid-tally = kills
raid-highlight-level = level
raid-highlight-kills = kills
raid-highlight-prestige = prestige

## Settings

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

## The editor

command-raidadmin-edit = Admins: see a location, and edit it
command-raidadmin-resetlocation = Admins: undo all edits of a location
command-raidadmin = Admins: edit the raid’s locations
command-setspawns = Admins: choose where a raid's zombies come from
command-getchest = Admins: put a chest or a barrel in a raid's sector
command-choosestructurechanges = Admins: plan what opens, closes or is built after a stage
command-setstructurechanges = Admins: save the planned changes
param-site = Which location; leave it out for buttons
param-stage = The stage's number, from 1
param-sector = The sector's name, with a minus before it to take away
param-container = A chest or a barrel
usage-site = location
usage-stage = stage
usage-sector = sector
raid-editor = 🧱 Raid locations
no-such-location = There is no location “{ $word }”. Did you mean { $nearest }?
no-such-sector = This location has no sector “{ $word }”. Did you mean { $nearest }?
no-such-container = “{ $word }” is neither chest nor barrel. Did you mean { $nearest }?
site-which = Which location?
site-which-container = What goes into the sector?
site-which-setspawns = which stage?
site-which-choosestructurechanges = after which stage?
site-no-stage = There is no stage “{ $word }”. This location has stages 1 to { $count }.
site-how = Pick what to change.
site-stage = Stage { $stage }
site-waves = Stage { $stage }, waves { $first }–{ $last }
site-another = Another location
site-structure = What changes after this stage
site-spawners = Spawners
site-chests = Chests
site-barrels = Barrels
site-spawners-how = Zombies come from the sectors with ✓. Tap one to change it.
site-chests-how = The sectors with ✓ have a chest. Tap one to add or take away.
site-barrels-how = The sectors with ✓ have a barrel. Tap one to add or take away.
site-opens = opens
site-closes = closes
site-spawner = spawner
site-chest = chest
site-barrel = barrel
site-door = iron door
site-switch = switch
site-exits = { $count ->
        [0] no way out
       *[other] leads to { $exits }
    }
draft-title = after stage { $stage } (wave { $wave })
draft-how = The sectors with ✓ are open from then on. Tap one to open or close it. A closed sector loses its spawners.
draft-links-how = The passages with ✓ are built then. Tap a pair of sectors to add or drop one.
draft-unsaved = This is a draft. Raids use it once you save it.
draft-links = Passages
draft-sectors = ‹ Sectors
draft-save = Save
draft-none = There is no such draft: it was saved, or another was begun. /choosestructurechanges begins one.
draft-last-stage = Stage { $stage } is the last, so nothing changes after it.
flaw-at = { $name }, stage { $stage }: { $reason }
flaw-no-spawner = no spawner is left. Add one in another sector first.
flaw-open-already = “{ $sector }” is open already.
flaw-size = the open sectors would number { $count }, and a stage needs 3 to 6, counting those about to collapse.
flaw-cut-off = a sector is cut off, with no way from “{ $from }” to “{ $to }”.
flaw-spawn = the team starts in “{ $sector }”, which is closed.
flaw-boss = the boss comes to “{ $sector }”, which is closed.
flaw-train = the train stops at “{ $sector }”, which is closed.
flaw-closed = “{ $sector }” is closed then.
