## The opening card. `$n` is the orcs' level.

intro-title = Take back the ship!
intro-step-1 = 1. Go down
intro-how-1 = The goblin caves are the only way left
intro-step-2 = 2. Grow strong
intro-how-2 = Win levels, gear and cursed artifacts
intro-step-3 = 3. Come back
intro-how-3 = Beat the orc pirates. They are level { $n }

## The board

surface = Surface
depth = Depth { $n }
turn = turn { $n }
daily = daily run
level-short = level { $n }
dodged = dodge
camp = They hold the ship
camp-level = Orcs, level { $n }

## The banner

shore = The orcs' shore
burrows = Goblin burrows
grottoes = Mushroom grottoes
crystals = Crystal halls
furnace = The smouldering deep
shop = The shop is open
explored = Nothing is left on this floor
enemies =
    { $n } { $n ->
        [one] enemy
       *[other] enemies
    } in sight
points =
    { $n } skill { $n ->
        [one] point
       *[other] points
    } to spend
levelled = Level { $n }!
reborn = Back from the dead!
met = Enemy hero: { $n }
ambush = Ambush: { $n }
roused = The orcs cut off the way back!
marked = { $power } lands here: −{ $damage }
marked-by-several = Several attacks land here: −{ $damage }
peril = The next turn can kill!
peril-marked = Deadly blow! Get off the stripes!
fallen = The fallen rise at the next stairs

## An artifact on offer

boon = + Boon
curse = − Curse
offer-free = Once worn, it can only be exchanged.
offer-full = To wear it, give up another for good.

## The end

won = Victory!
won-how = The orcs are beaten, and the ship is free
died = Defeat
gave-up = Run abandoned
gave-up-how = The orcs keep the ship
killed-at = Killed at depth { $n } by
killed-above = Killed on the surface by
ally = An ally
cursed = An artifact's curse
figure-depth = deepest
figure-level = level
figure-kills = kills
figure-turns = turns

## The kits

chosen = chosen
passive-jor = A kill heals { $n }%
passive-brawler = A kill gives a shield
passive-reaver = Blood heals { $n }%

## The help

help-you = You
help-hero = Enemy hero
help-minion = Minion
help-stunned = Stunned
help-artifact = Artifact
help-up = Up · shop
help-down = Down · shop
help-intents = Enemies show their next move
help-attack = attacks
help-strike = lands a heavy blow
help-support = heals or helps its pack
help-approach = comes closer
help-retreat = backs away
help-idle = does nothing
help-danger = A heavy blow lands on the striped tiles next turn. Step off them, or stun the enemy.
help-forecast = Your health. The striped part is the most that the next turn can take if you stay where you are.
help-skills = Skills and their ranks
help-ready = ready
help-cooling = ready in 4 turns
help-no-mana = not enough mana
help-unlearnt = learn it with a point
