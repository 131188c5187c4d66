## Runes

rune-attack = attack
rune-heal = heal
rune-wild = wild
rune-blood = blood
rune-moon = moon
rune-shade = shade

letter-attack = A
letter-heal = H
letter-wild = W
letter-blood = B
letter-moon = M
letter-shade = S
legend = { $letters }; [ ] locked

energy-blood = { $amount } blood
energy-moon = { $amount } moon
energy-shade = { $amount } shade
energy-sigma = { $amount } of any energy

## Skills

turns = { $turns ->
    [one] { $turns } turn
   *[other] { $turns } turns
}

skill-blood-lance = Blood Lance
skill-frost-seal = Frost Seal
skill-hush = Hush
skill-reaping = Reaping
skill-last-vigil = Last Vigil
skill-wild-pact = Wild Pact

does-blood-lance = Strikes for { $power } damage.
does-frost-seal = Locks { $power ->
    [one] an attack rune
   *[other] up to { $power } attack runes
} for { turns }.
does-hush = Blocks the enemy's skills for { turns }.
does-reaping = Collects the row with the most attack runes.
does-last-vigil = +{ $power } armour at half health or less.
does-wild-pact = Each wild you destroy gives { $power } of every energy.

skill-cost = Costs { $cost }.
skill-passive = Passive.
skill-cooldown = Cooldown: { turns }.
skill-ends-turn = Ends your turn.

state-ready = ready
state-short = needs { $missing } more
state-running = running, { turns }
state-cooling = back in { turns }
state-blocked = blocked
state-passive = passive

## What happened

did-damage = { $amount } damage
did-heal = +{ $amount } health
did-rage = rage
did-block = hit blocked
did-extra-turn = extra turn
did-lucky-turn = lucky extra turn
did-surge = energy surge
did-lock = { $runes ->
    [one] { $runes } rune locked
   *[other] { $runes } runes locked
}
did-silence = silence for { turns }
reshuffled = No swaps left: the board is reshuffled
fatigue = { $name }: fatigue, −{ $amount } health
resigned = { $name } resigns

## The state of the duel

unnamed = Mage { $number }
round = Round
to-move = { $name } to move
wins = { $name } wins
over = The duel is over
victory = WINNER
won-by-defeat = { $rounds ->
    [one] in { $rounds } round
   *[other] in { $rounds } rounds
}
won-by-resignation = by resignation
first-move = Swap along an arrow to line up three

alt-round = Round { $round }
alt-rows = Rows, A to F:
alt-locked = Locked for { turns }: { $cells }.
alt-swaps = Swaps: { $swaps }.
alt-ready = Ready: { $skills }.
health = health { $health }/{ $max }
effects = Effects: { $effects }
skills = Skills: { $skills }

## The help picture

help-title = Rune Duel
help-attack = Damages the enemy
help-heal = Restores your health
help-wild = Fits into any line
help-energy = Energy for skills
help-swap = Swap neighbours to line up 3 or more
help-five = 5 in a line: an extra turn
help-skills = Cast skills before you swap
help-ready = Ready
help-short = Needs energy
help-running = Running
help-cooling = Cooling down
help-blocked = Blocked
help-passive = Passive
