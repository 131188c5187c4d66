### Roles, families of upgrades and twists of the week. Numbers come from the config.

role-medic = Medic
role-guard = Guard
role-gunner = Gunner
role-engineer = Engineer

ability-triage = Triage
ability-adrenaline = Adrenaline
ability-shield_wall = Shield wall
ability-flashbang = Flashbang
ability-barrage = Barrage
ability-deadeye = Deadeye
ability-satchel = Satchel
ability-fortify = Fortify

power-heal = heals the team by { $n }%
power-rally = all reload, and hit harder for { $n } { $n ->
        [one] round
       *[other] rounds
    }
power-shield = no harm in your sector for { $n } { $n ->
        [one] round
       *[other] rounds
    }
power-stun = stuns nearby packs for { $n } { $n ->
        [one] round
       *[other] rounds
    }
power-barrage = { $n }% damage to all packs in reach
power-snipe = { $n }% damage to the toughest pack, and stops its special
power-blast = a grenade of { $n }% power
power-fortify = { $n }% of a barricade on every way in
power-cooldown = every { $n } { $n ->
        [one] round
       *[other] rounds
    }

rank-upgrade = the upgrade { $what }
rank-ability = the ability { $what }
rank-head-start = an upgrade before wave 1

stat-aid = +{ $n } health a round for all beside you
stat-cover = +{ $n }% armour for all beside you
stat-spotting = +{ $n }% damage for all beside you
stat-craft = +{ $n }% to barricades and traps

## Families. An effect that says “team” or “anyone” works for all the players.

affinity = Upgrades here: { $families }.

family-fire = Fire
upgrade-wildfire = Wildfire
upgrade-embers = Embers
upgrade-kindling = Kindling
upgrade-panic = Panic
upgrade-lamp_oil = Lamp oil
upgrade-campfire = Campfire
upgrade-molotov = Molotov
upgrade-napalm = Napalm
stat-ignite = your attacks add { $n } fire
stat-spread = any fire takes { $n } more { $n ->
        [one] zombie
       *[other] zombies
    } each round
stat-embers = any fire jumps to the other packs of its sector
stat-kindling = the team does +{ $n }% damage to burning packs
stat-panic = the team has +{ $n }% armour against burning packs
stat-oil = barricades and traps add { $n } fire
stat-warmth = +{ $n } health each round that a pack burns
stat-firebomb = grenades and abilities add { $n } fire
stat-grenades = { $n } { $n ->
        [one] grenade
       *[other] grenades
    } at each break

family-lead = Lead
upgrade-quick_hands = Quick hands
upgrade-double_tap = Double tap
upgrade-first_shot = First shot
upgrade-tracers = Tracers
upgrade-kneecapper = Kneecapper
upgrade-mercy_shot = Mercy shot
upgrade-hot_streak = Hot streak
upgrade-scope = Scope
stat-thrift = an attack that kills uses no ammo
stat-chain = wipe out a pack to attack again, { $n ->
        [one] once
       *[other] { $n } times
    } a round
stat-opener = +{ $n }% damage to an unhurt pack
stat-tracer = packs that you hit glow, and take +{ $n }% from anyone
stat-stagger = your first hit from afar costs a pack its round
stat-execute = a zombie that you leave with { $n }% health dies
stat-tempo = an attack that kills takes { $n } { $n ->
        [one] round
       *[other] rounds
    } off your ability

family-works = Works
upgrade-barbed_wire = Barbed wire
upgrade-clockwork = Clockwork
upgrade-bear_traps = Bear traps
upgrade-mortar = Cement
upgrade-turret = Turret
upgrade-loopholes = Loopholes
upgrade-nail_bomb = Nail bomb
upgrade-foreman = Foreman
stat-barbs = barricades bite back: { $n } damage to each attacker
stat-rearm = traps regain { $n } { $n ->
        [one] charge
       *[other] charges
    } after each wave
stat-snare = a trap holds its pack for a round
stat-mending = barricades mend by { $n }% after each wave
stat-turret = a turret at the post fires for { $n } each round
stat-loopholes = the team does +{ $n }% damage over a barricade
stat-shrapnel = a broken barricade blasts the whole pack for { $n }
stat-time = +{ $n } { $n ->
        [one] task
       *[other] tasks
    } at each later break

family-blood = Blood
upgrade-transfusion = Transfusion
upgrade-riposte = Riposte
upgrade-cleave = Cleave
upgrade-point_blank = Point blank
upgrade-scar_tissue = Scar tissue
upgrade-last_stand = Last stand
upgrade-berserk = Berserk
upgrade-war_cry = War cry
stat-transfusion = an attack that kills heals allies beside you by { $n }
stat-defiance = once between breaks, a deadly blow leaves you { $n }% health
stat-cleave = attacks also hit the sector’s other packs for { $n }%
stat-taunt = you draw your allies’ bites
stat-growth = +{ $n } health for good after each wave
stat-brawl = +{ $n }% damage in your sector or over a barricade

## Twists of the week

twist-blood_moon = Blood moon
twist-giants = Giants
twist-glass_jaw = Glass jaw
twist-last_life = Last life
twist-no_rest = No rest
twist-open_house = Open house
twist-siege = Siege
twist-stampede = Stampede
twist-swarm = Swarm
twist-thirst = Thirst
weekly-size = { $n }% as many zombies
weekly-health = zombie health { $n }%
weekly-damage = zombie damage { $n }%
weekly-haste = zombies take { $n } more { $n ->
        [one] step
       *[other] steps
    } a round
weekly-lives = { $n } spare { $n ->
        [one] life
       *[other] lives
    }
weekly-time = { $n } { $n ->
        [one] task
       *[other] tasks
    } a break (one more for 3+ people)
weekly-recovery = { $n } health back after a wave
weekly-bonus = a { $n }% chance of a bonus wave
weekly-crowbar = a { $n }% chance of a crowbar after a wave
weekly-gift = everyone has { $gain }
weekly-pay = pay { $n }%
