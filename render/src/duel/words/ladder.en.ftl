## Rivals

ladder-title = The ladder
rival-full-name = { $name } { $title }
rival-subtitle = { $title } · AI
rival-strength = Level { $level } · { $health } health
rival-pay = Each star pays { $experience } XP and { $gold } gold, once.

## House rules, which bind both mages

house-keen_edge = Attack runes hit for { $power } more.
house-wellspring = Blood, moon and shade lines give { $power } more energy.
house-wild_growth = New runes are wild { $power }% more often.
house-quickening = Swapping into a line of 4 gives an extra turn.
house-blunt = Attack runes do not hit.
house-famine = Heal runes do not heal.
house-crooked = Swaps may be diagonal.
house-tide = Runes fall another way each round.
house-frost = Columns A and F freeze by turns.
house-taboo = Matching the round's rune ({ $runes }) burns you for { $power }.
house-favour = Matching the round's rune ({ $runes }) smites the enemy for { $power }.
house-embers = A line in the two hot rows burns you for { $power }. They move each round.
house-pyre = A line in the two hot columns burns you for { $power }. They move each round.
house-vortex = A line in the hot quarter burns you for { $power }. It moves each round.
house-rift = A line in the middle rows burns you for { $power }; next round, the middle columns.
house-altar = A line in the lit corner smites the enemy for { $power }. It moves each round.
house-grain = Lines across burn you for { $power } in odd rounds, and lines down in even ones.
house-brittle = Matching exactly 3 attack runes burns you for { $power }.
house-monotony = Matching the rune that you matched last burns you for { $power }.
house-envy = Matching the rune that the enemy matched last burns you for { $power }.
house-echo = Matching the rune that the enemy matched last smites them for { $power }.
house-hunger = Matching the energy that you have least of smites the enemy for { $power }.
house-hubris = While you have more health, matching attack runes burns you for { $power }.
house-tithe = Matching attack runes burns you for { $power }, unless you matched blood last.

## The ribbon over the board

plate-keen_edge = attack runes: +{ $power } damage
plate-wellspring = energy lines: +{ $power }
plate-wild_growth = more wilds fall
plate-blunt = attack runes do not hit
plate-famine = heal runes do not heal
plate-frost = A and F freeze by turns
subject-rows = rows { $span }
subject-columns = columns { $span }
subject-corner = corner { $span }
subject-across = lines across ↔
subject-upright = lines down ↕
subject-length = a line of { $length }
ruling-burn = you −{ $amount }
ruling-smite = enemy −{ $amount }

## Stars

star-win = Win
feat-rounds = Win by round { $count }
feat-health = Win with { $count } health or more
feat-cascades = { $count ->
    [one] Set off a cascade
   *[other] Set off { $count } cascades in one move
}, and win
feat-blow = Deal { $count } damage with one swap or skill, and win
feat-casts = { $count ->
    [one] Cast a skill
   *[other] Cast { $count } skills
}, and win
feat-few-casts = { $count ->
    [0] Win without casting
    [one] Win with at most one cast
   *[other] Win with at most { $count } casts
}
feat-extra-turns = { $count ->
    [one] Earn an extra turn
   *[other] Earn { $count } extra turns
}, and win
feat-few-burns = { $count ->
    [0] Win without being burnt
    [one] Win, burnt at most once
   *[other] Win, burnt at most { $count } times
}
feat-smites = { $count ->
    [one] Smite once
   *[other] Smite { $count } times
}, and win
