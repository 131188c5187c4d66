### A raid as it is played. `$who` is `you` when `$name` is the reader.

unnamed = Player { $n }
status = Kills { $kills } · Lives { $lives } · { $difficulty } · { $progress }% · Glow in { $n } { $n ->
        [one] round
       *[other] rounds
    }
money = { $n } money
crystals = { $n } { $n ->
        [one] crystal
       *[other] crystals
    }
kills = { $n } { $n ->
        [one] kill
       *[other] kills
    }
dealt = { $n } damage dealt
taken = { $n } damage taken

refusal-over = The raid is over.
refusal-no-ghost = There is no ghost to revive.
refusal-too-dear = That costs { $n } { $n ->
        [one] crystal
       *[other] crystals
    }, and you have too few.
refusal-not-now = That cannot be done now.

## The story

waves-pass = { $n } { $n ->
        [one] wave passes
       *[other] waves pass
    }
rounds-pass = { $n } { $n ->
        [one] round passes
       *[other] rounds pass
    }
boss-left = the boss is at { $n }%
last-round = Last round
cleared = { $location } is cleared.
defeated = Defeat on wave { $n }.
stars = { $stars } Each life that the team spends costs a star.
all-stars = { $stars } Every star is yours.
no-stars = Only ghosts are left. Stars come with a clear, less one for each life spent.
prize = Prize: { $what }.
custom = Nothing is paid under changed rules.
event-bonus = Bonus wave: { $what }!
event-big-wave = A big wave rolls in!
event-boss = The boss is here: { $what }!
event-slain = { $who ->
        [you] You bring
       *[other] { $name } brings
    } down the { $what }!
event-opened = Now open: { $what }.
event-closed = Closed for good: { $what }.
event-train-came = The train pulls in.
event-train-left = The train takes you to { $what }.
event-missed-train = { $who ->
        [you] You miss
       *[other] { $name } misses
    } the train.
event-glow = The glow shows every hidden zombie.
event-frenzy = Frenzy! Zombies cannot be outrun, and hit harder each round.
event-ambush = Ambush ({ $sector }): { $what }!
event-special = The { $what } uses { $special }.
event-interrupted = The { $what } is interrupted: no { $special }.
event-exploded = { $what } explodes: { $sector }.
event-stolen = { $who ->
        [you] You are
       *[other] { $name } is
    } robbed: { $what }.
event-escaped = The { $what } gets away.
event-medkit = { $name } uses a medkit.
event-food = { $name } eats.
event-grenade = { $name } throws a grenade.
event-water = { $name } throws clean water.
event-mop = { $name } swings the mop.
event-found = { $who ->
        [you] You find
       *[other] { $name } finds
    }: { $what }.
event-artifact = { $who ->
        [you] You get
       *[other] { $name } gets
    } an artifact: { $what }.
event-pried = { $who ->
        [you] You pry
       *[other] { $name } pries
    } the iron door open!
event-not-pried = { $who ->
        [you] You break
       *[other] { $name } breaks
    } a crowbar, and the door holds.
event-pressed = { $who ->
        [you] You turn
       *[other] { $name } turns
    } on the switch: { $what }.
event-restocked = Fresh supplies: { $what }.
event-cleaned = All clean! Everyone gets clean water and a mop.
event-barricade = { $who ->
        [you] You build
       *[other] { $name } builds
    } a barricade: { $what }.
event-trap = { $who ->
        [you] You lay
       *[other] { $name } lays
    } a trap: { $what }.
event-post = { $who ->
        [you] You lead
       *[other] { $name } leads
    } the team to a new post: { $what }.
event-patch = { $who ->
        [you] You patch
       *[other] { $name } patches
    } everyone up.
event-clean = { $who ->
        [you] You clean
       *[other] { $name } cleans
    } up the muck.
event-fetch = { $name } goes for the loot: { $what }.
event-ability = { $who ->
        [you] You use
       *[other] { $name } uses
    } { $what }.
event-broke-through = The barricade falls ({ $sector }): { $what }.
event-defied = { $who ->
        [you] You stay
       *[other] { $name } stays
    } up after a deadly blow.
tally-absorbed = barricades took { $n } damage
tally-built = defences killed { $n }
tally-fire = fire killed { $n }
tally-worst = worst for the team: { $kind } ({ $n } damage)
event-respawned = { $who ->
        [you] You die and respawn
       *[other] { $name } dies and respawns
    }: one life spent.
event-ghost = { $who ->
        [you] You die and become
       *[other] { $name } dies and becomes
    } a ghost.
event-revived = { $who ->
        [you] You are
       *[other] { $name } is
    } alive again!
event-bought-life = { $who ->
        [you] You buy
       *[other] { $name } buys
    } the team a life.
event-bought-revival = { $who ->
        [you] You pay
       *[other] { $name } pays
    } for a revival.
event-granted-life = An admin adds a life. The raid pays nothing more.
event-granted-revival = An admin revives a ghost. The raid pays nothing more.
event-left = { $who ->
        [you] You leave
       *[other] { $name } leaves
    }, and the AI plays on.

## The question

intro-floors = Areas: { $areas }. The boss comes after wave { $n }.
intro-doors = Artifacts lie behind iron doors ({ $sectors }). Find a crowbar.
pick-weapon = Pick a weapon:
pick-upgrade = Pick an upgrade:
in-hand = { $weapon } (yours)
pick-role = Pick a role:
pick-ability = Pick an ability:
picking = Picking: { $names }.
your-order = Your order: { $order }.
waiting-for = Waiting for: { $names }.
ask-order = Time for new orders.
ask-new-kind = New: { $kind }.
ask-boss = Boss: { $kind }.
ask-mini-boss = Mini-boss: { $kind }.
ask-runaway = { $pack } gets away in { $n } { $n ->
        [one] round
       *[other] rounds
    }. Attack it to give chase.
runaway-bounty = Killing it pays well.
ask-aloof = { $pack } will not come to you. Attack it to go after it.
ask-low-health = { $who ->
        [you] You are
       *[other] { $name } is
    } down to { $n } health.
ask-medkit = A medkit heals { $n }.
ask-food = Food heals { $n }.
ask-landing = { $pack } is landing, and explodes if hit, even by Hold.
ask-airborne = Attack the one in the air: { $pack }.
ask-hold-fire = Brace, so as not to fire.
ask-swarm = Swarmed! Holding costs your sector about { $n } health this round.
ask-swarm-at = { $sector }: the team is being swarmed.
ask-waves-left = { $n } more { $n ->
        [one] wave
       *[other] waves
    } before the break.
ask-loot = There are supplies to loot: { $sectors }.
ask-door = A crowbar may open the iron door: { $sector }.
ask-switch = { $switch } ({ $sector }) { $effect }, once a stage.
ask-train = { $sector }: the train leaves in { $n } { $n ->
        [one] round
       *[other] rounds
    }, and whoever misses it dies.
ask-run = Go there now!
ask-ghost = { $who ->
        [you] As a ghost you heal allies and slow
       *[other] { $name }, now a ghost, heals allies and slows
    } zombies in the same sector.
rule-rain = Weak zombies fall into every sector. Hit many at once.
rule-tnt = Hit them in the air for loot. Hit while landing, they explode.
rule-pinata = Attack it: every hit pays. Mind the zombies closing in.
rule-pollution = Muck hurts. Clean it up at a break, for clean water and a mop.
rule-slaughterhouse = Cows, pigs and sheep attack. They drop food, which heals and strengthens.
rule-mini-boss = Bring it down for an artifact.
device-heal = heals everyone by { $n }
device-floodlights = makes every zombie glow
device-shock = hurts every zombie
device-stun = stuns every zombie for { $n } { $n ->
        [one] round
       *[other] rounds
    }

## A break

coming-waves = Waves { $first }–{ $last } come from:
habit-climbs = climbs barricades
habit-ranged = stays back
habit-smashes = smashes barricades
habit-shielded = hurt only up close
habit-bursts = bursts
habit-lurks = hides
habit-armoured = armoured
outlook = The team has { $health } health. { $loss ->
        [0] Just holding would cost no health
       *[other] Even with healing, just holding would cost about { $loss }
    }
outlook-was = (was { $n })
outlook-unseen = Not counted: { $n } { $n ->
        [one] zombie
       *[other] zombies
    } still in hiding.
outlook-deadly = 💀 Someone would die.
task-barricade = 🚧 takes { $n } damage
task-trap = 🪤 { $damage } damage to { $targets } zombies, { $n } { $n ->
        [one] time
       *[other] times
    }
task-patch = 🩹 heals { $n }%
task-chest = 📦 a chest of gear
task-barrel = 📦 a barrel of supplies
task-door = 🚪 { $chance }% for { $n } { $n ->
        [one] artifact
       *[other] artifacts
    }
task-clean = 🧽 clean water and a mop for all

## What is about to land

threat-head = { $pack }, { $special }:
threat-area = hits { $sectors } for { $n } after this move.
threat-all-but = hits all but { $sectors } for { $n } after this move.
threat-victim = hits { $who ->
        [you] you
       *[other] { $name }
    } for { $n } after this move, and cannot be dodged.
threat-leap = it is about to appear beside { $who ->
        [you] you
       *[other] { $name }
    }.
threat-mirror = weapons hurt their owners this round.
threat-mend = it regains { $n }% health unless a grenade, water or the mop hits it now.
threat-mend-bare = it regains { $n }% health after this move, unless it is interrupted.
threat-vanish = it is about to turn invisible.
threat-summon = it is calling for help ({ $kind }).
threat-unknown = it lands after this move.
threat-withers = Those hit wither.
threat-ignites = It leaves fire.
threat-pulls = Those hit are dragged to it.
threat-plaster = { $sectors }: plaster falls after this move, for { $n } damage.
threat-collapse-now = { $sectors }: collapse after this move, for { $n } damage.
threat-collapse = { $sectors }: collapse in { $n } { $n ->
        [one] round
       *[other] rounds
    }.
dodge-to = ✅ Safe: { $sectors }.
ally-throws = { $name } is already throwing something.
dodge-shielded = 🛡 { $name } is shielding this sector, so you can stay.
dodge-nowhere = No safe sector is near enough.
dodge-pinned = You are held, and cannot leave.
dodge-brace = Brace to soften it.
dodge-guard = Guard them to take it yourself, softened.

## Buttons, in at most 16 characters

label-stay = Stay
label-board = To the train
label-guard = Guard:
label-follow = Follow:
label-pry = Pry the door
label-keep = Keep mine
label-barricade = Barricade
label-trap = Trap
label-patch = Patch up
label-clean = Clean up
label-revive = Revive { $n }💎
label-add-life = Extra life { $n }💎

## In place of the picture

heading = { $location }, wave { $n }
list-you = You
list-items = Items
list-zombies = Zombies
list-sectors = Sectors
list-team = Team
list-barricades = Barricades
list-upgrades = Upgrades
fact-break = a break
fact-ready = ready
fact-cooldown = in { $n } { $n ->
        [one] round
       *[other] rounds
    }
fact-shielded = shielded
fact-burning = burning
fact-post = post
fact-trap = trap ×{ $n }
fact-boss = boss
fact-train = train in { $n } { $n ->
        [one] round
       *[other] rounds
    }: { $sector }
fact-frenzy = frenzy +{ $n }%
fact-unseen = { $n } { $n ->
        [one] zombie hides
       *[other] zombies hide
    }
fact-health = health { $n }/{ $most }
fact-ghost = ghost
fact-shots = { $n } { $n ->
        [one] attack
       *[other] attacks
    } left
fact-reloading = reloading
fact-withering = withering
fact-fed = well fed
fact-pinned = held
fact-thinking = thinking
fact-airborne = in the air
fact-landing = landing
fact-invisible = invisible
fact-stunned = stunned
fact-escapes = gone in { $n }
fact-here = here
fact-away = { $n } away
fact-spawner = zombies enter
fact-loot = loot
fact-door = iron door
fact-fire = fire
fact-muck = muck

stats-invitation = The horde is at the door. Hold it off.
