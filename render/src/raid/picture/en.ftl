### Labels inside the raid's pictures.

unnamed = Player { $n }
wave = Wave { $n }/{ $of }
wave-endless = Wave { $n } ∞
boss = Boss
break = Break
glow-in = in { rounds }

## The strip over the map

outlook = Waves { $first }–{ $last } would cost { $loss } of { $health } health
outlook-fatal = Waves { $first }–{ $last } would overrun you: { $loss } damage
boss-next = The boss is next: { $name }
all-clear = All clear
zombies = { $n } { $n ->
        [one] zombie
       *[other] zombies
    }
lurkers = { zombies }, and { $unseen } in hiding
only-lurkers = { zombies } in hiding
rounds = { $n } { $n ->
        [one] round
       *[other] rounds
    }
train = { $sector }: the train leaves in { rounds }
collapse = { $sector }: collapse in { rounds }
plaster = { $sector }: plaster falls in { rounds }
frenzy = Frenzy: zombies hit { $n }% harder
bonus = Bonus wave: { $name }
polluted = Clean up the muck at a break for a reward
harm = { $n } damage
twist-wither = withers
twist-ignite = sets fire
twist-leap = leaps
twist-pull = drags in
twist-vanish = about to vanish
twist-mirror = reflects attacks
twist-mend = about to heal
twist-summon = calls more zombies

## The party and its offers

ghost = Ghost
choosing = Choosing…
tasks = { $n } { $n ->
        [one] task
       *[other] tasks
    } left
rank = Rank { $n }
role-taken = taken
pick-role = Pick a role
pick-ability = Pick an ability
pick-weapon = Pick a weapon
pick-upgrade = Pick an upgrade
in-hand = in hand
pierces = piercing
damage = Damage
targets = Targets
reach = Reach
melee = melee
ammo = Ammo
no-ammo = no limit

## The intro and the result

waves-and-boss = { $n } { $n ->
        [one] wave
       *[other] waves
    } and a boss
doors = { $n } iron { $n ->
        [one] door hides
       *[other] doors hide
    } artifacts. Find a crowbar.
twist = Twist of the week
cleared = Cleared!
defeated = Overrun
star-rule = A clear earns stars. Each life spent costs one
kills = { $n } { $n ->
        [one] kill
       *[other] kills
    }
head-kills = Kills
head-damage = Wounds
head-money = Money
head-crystals = Crystals
head-drop = Drop
fell-at = The team fell at wave { $n }
custom = A custom raid pays nothing
no-prize = Nobody stayed to take the prize

## The base

base = Base
base-upgrades = Upgrades
base-achievements = Achievements { $n }/{ $of }
base-collection = Collection
base-roles = Roles
rank-waves = Waves survived: { $n } / { $of }
rank-opens = The next rank opens { $what }
level = Level { $n }
prestiges = Prestige { $n }
clear-first = Clear this first: { $location }
drops-in = The prize for a clear of: { $location }
maxed = max
won = won

## Help

help-title = Reading the board
help-you = This is you. The barricade can take 90 more damage
help-pack = Pack A, 5 zombies. The arrow is where it goes next
help-danger = 22 damage lands here this round. Leave, or guard
help-lives = The team's lives. With none left, the dead are ghosts
help-stars = Each life spent costs a star
help-glow = Rounds until hidden zombies may glow
help-unseen = Hidden or invisible: weapons miss it
help-spawner = Zombies come from here
help-post = The team’s post
help-trap = A trap, and how many more packs it strikes
help-climbs = Will climb barricades
help-ranged = Will attack from afar
help-chest = An upgrade and gear. Fetch it at a break
help-door = Artifacts. It takes a crowbar
help-switch = A switch. It works once in each stage
help-intent = About to use a special attack
help-target = The attack follows this player
help-fall = Rounds until the ceiling comes down
help-muck = Muck hurts. Clean it up
help-airborne = In the air: shoot now
help-landing = Landing: a hit sets it off
help-fleeing = Rounds until it gets away
help-withering = Withering: only a medkit heals
help-waiting = Has yet to answer
help-ready = Ready

## The picture of an empty stage

survey-stage = Stage { $n } of { $of } · waves { $first }–{ $last }
survey-opens = opens
survey-closes = closes
survey-spawner = spawner
survey-chest = chest
survey-barrel = barrel
survey-door = iron door
survey-switch = switch
survey-link = passage
