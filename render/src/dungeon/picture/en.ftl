## The opening card. `$n` is the orcs' level, or how many bosses win a short run.

intro-title = Take back the ship!
intro-title-short = Hunt the bosses!
intro-step-1 = 1. Go down
intro-how-1 = Each floor has two ways down
intro-step-2 = 2. Grow strong
intro-how-2 = Win talents, gear and cursed artifacts
intro-step-short = 3. Win
intro-how-short = Beat { $n } bosses. Every third floor has one
intro-step-3 = 3. Come back
intro-how-3 = Beat the orcs. They are level { $n }, and growing

## The board

surface = Surface
depth = Depth { $n }
daily = daily run
difficulty = difficulty { $n }
level-short = level { $n }
dodged = dodge
camp = They hold the ship
camp-level = Orcs, level { $n }

## The banner

shore = The orcs' shore
enemies =
    { $n } { $n ->
        [one] enemy
       *[other] enemies
    } in sight
enemies-unseen = In sight: { $n }. Coming: { $unseen } more
coming =
    { $power } in { $n } { $n ->
        [one] turn
       *[other] turns
    }
broken-off = Broken off: { $n }
prevailed = The fight is won: { $n } falls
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

## The end

won = Victory!
won-short = The bosses are beaten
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
figure-days = days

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
help-hazard = Hazard
help-up = Up
help-down = Down
help-intents = Enemies show their next move
help-attack = attacks
help-strike = lands a heavy blow
help-support = heals or helps its pack
help-approach = comes closer
help-retreat = backs away
help-idle = does nothing
help-danger = Striped tiles are hit next turn. A number on an enemy counts down to a blow that is too wide to step out of: keep a skill for it.
help-forecast = Your health. The striped part is the most that the next turn can take if you stay where you are.
help-skills = Skills, their mana and their ranks
help-ready = ready, with a talent
help-cooling = ready in 4 turns
help-no-mana = not enough mana
help-unlearnt = not learnt yet
