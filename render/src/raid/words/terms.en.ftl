### Settings, and what gear does. Numbers come from the config.

easy = Easy
normal = Normal
hard = Hard
nightmare = Nightmare
mode-normal = To the boss
mode-endless = Endless

bonus-rain = Rain
bonus-tnt = TNT zombies
bonus-pinata = Piñata
bonus-pollution = Pollution
bonus-slaughterhouse = Slaughterhouse
bonus-mini-boss = Mini-boss

order-hold = Hold
order-attack = Attack
order-move = Move
order-guard = Guard
order-brace = Brace
order-loot = Loot
order-pry = Pry
order-press = Press
order-ability = Ability

gear-hit = { $damage } damage to { $n } { $n ->
        [one] zombie
       *[other] zombies
    }
gear-melee = melee
gear-reach = range { $n }
gear-ammo = reloads after { $n } { $n ->
        [one] attack
       *[other] attacks
    }
gear-slow-ammo = { $rounds }-round reload after { $n } { $n ->
        [one] attack
       *[other] attacks
    }
gear-supply = { $item } ×{ $n } at the start

stat-damage = +{ $n }% damage
stat-slayer = +{ $n }% damage to bosses and mini-bosses
stat-rage = +{ $n }% damage at half health or less
stat-targets = +{ $n } { $n ->
        [one] zombie
       *[other] zombies
    } hit by an attack
stat-reach = +{ $n } range
stat-ammo = +{ $n } { $n ->
        [one] attack
       *[other] attacks
    } between reloads
stat-pierce = pierces armour
stat-health = +{ $n } health
stat-armour = +{ $n }% armour
stat-reflexes = +{ $n }% armour against blasts and special attacks
stat-leech = +{ $n } health for an attack that kills
stat-thorns = { $n } damage to each zombie that bites you
stat-recovery = +{ $n } health after each wave
stat-medicine = +{ $n }% healing from items
stat-blast = +{ $n }% grenade damage
stat-stride = +{ $n } { $n ->
        [one] sector
       *[other] sectors
    } walked in a round
stat-lantern = zombies nearby glow and cannot hide
stat-greed = +{ $n }% money

does-medkit = Restores health and cures withering
does-food = Heals a little, and you hit harder for a while
does-grenade = Blasts the most crowded sector nearby, through armour. It spares the team
does-water = Kills every zombie in a sector nearby, and hurts bosses
does-mop = Knocks the zombies in your sector far back and makes them glow. Never breaks
does-crowbar = One try at an iron door, with artifacts behind it

goal-kills = Kill { $n } { $n ->
        [one] zombie
       *[other] zombies
    }
goal-kills-of = Kill: { $kind } ×{ $n }
goal-clears = Clear { $n } { $n ->
        [one] raid
       *[other] raids
    }
goal-location = Clear the { $location }
goal-difficulty = Clear a raid on { $difficulty } or above
goal-stars = Clear a raid with { $n } { $n ->
        [one] star
       *[other] stars
    }
goal-endless = Survive wave { $n } in endless mode
goal-chests = Empty { $n } { $n ->
        [one] chest or barrel
       *[other] chests or barrels
    }
goal-doors = Pry open { $n } iron { $n ->
        [one] door
       *[other] doors
    }
goal-artifacts = Find { $n } { $n ->
        [one] artifact
       *[other] artifacts
    }
goal-bonus-waves = Survive { $n } bonus { $n ->
        [one] wave
       *[other] waves
    }
goal-pollution = Clean up all the muck of { $n } Pollution { $n ->
        [one] wave
       *[other] waves
    }
goal-mini-bosses = Bring down { $n } { $n ->
        [one] mini-boss
       *[other] mini-bosses
    }
goal-guards = Take { $n } { $n ->
        [one] hit
       *[other] hits
    } for an ally

trophy = A trophy for clearing a location.
trophy-golden_scalpel = A gift from grateful patients. The Surgeon collected it in person.
trophy-platinum_card = Five percent off on every floor that is still there.
trophy-chrome_hubcap = The only part of the Wrecker that was ever polished.
trophy-steel_medal = For an unbroken record of service. Still warm.
trophy-last_token = Good for one ride. Nobody is left to check.

changes = The location with its own ways and zombies.
changes-day_shift = The Hospital as it is.
changes-night_shift = Stairs join the Lobby and the Wards. More Crawlers, and Clingers too.
changes-weekday = The Mall as it is.
changes-black_friday = You start in the Atrium. More Runners and Looters, and sooner.
changes-dry_summer = The Garages as they are.
changes-dog_days = A gap joins the Pit and the Gate. Twice the Hounds, and sooner.
changes-five_year_plan = The Factory as it is.
changes-overtime = A short cut joins the Checkpoint and the Racks. Runners join the shift.
changes-last_train = The Metro as it is.
changes-service_ways = A passage joins each Concourse and its Tunnel. Pukers appear.
