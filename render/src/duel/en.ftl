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

skill-cost = Costs { $cost }.
skill-passive = Passive.
skill-cooldown = Cooldown: { turns }.
skill-ends-turn = Ends your turn.
fact-active = Active
fact-passive = Passive
fact-cooldown = cooldown { turns }
fact-duration = lasts { turns }
fact-ends-turn = ends your turn

state-ready = ready
state-short = needs { $missing } more energy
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
did-waste = nothing gained
did-cascades = { $count ->
    [one] { $count } cascade
   *[other] { $count } cascades
}
did-burn = burnt for { $amount }
did-smite = smites for { $amount }
did-fatigue = fatigue −{ $amount }
did-reshuffle = reshuffled
did-no-line = a free swap, with no line
did-lock = { $runes ->
    [one] { $runes } rune locked
   *[other] { $runes } runes locked
}
did-silence = no skills for { turns }
reshuffled = No swaps left: the board is reshuffled
fatigue = { $name }: fatigue, −{ $amount } health
resigned = { $name } resigns
did-damage-to = { $amount } damage to { $name }
did-harm = { $name } −{ $amount } health
did-heal-ally = { $name } +{ $amount } health
did-drain = { $energy } stolen
did-unlock = { $runes ->
    [one] { $runes } lock broken
   *[other] { $runes } locks broken
}
did-convert = { $runes ->
    [one] { $runes } rune turns
   *[other] { $runes } runes turn
} to { $rune }
did-gravity = { $rule } for { turns }
did-charm = lasts { turns }
did-curse = curse for { turns }
did-cleanse = curses lifted
gravity-restored = Runes fall down again
targeted = { $name } aims at { $target }
fell = { $name } falls
forfeited = { $name } forfeits: two turns missed

## Moves, and why one is turned down

move-target = Aim at { $name }
move-pass = Pass
move-thaw = Thaw

refusal-not-neighbours = Those runes are not side by side. It is still your move.
refusal-locked = { $cell } is locked, and cannot be moved.
refusal-no-line = That swap makes no line of 3. It is still your move.
refusal-no-such-target = You can only aim at an enemy who is still fighting.
refusal-same-target = That mage is your target already.
refusal-no-pass = You can only pass in a rated duel.
refusal-other = That cannot be done now.

## Changed rules of the board

rule-down = runes fall down
rule-up = runes fall up
rule-left = runes fall left
rule-right = runes fall right
rule-diagonal = diagonal swaps
rule-free-swap = any swap, once
rule-blight = heal runes hurt
rule-consecration = heal runes strike
rule-extra-turn = extra turn next
rules = Now: { $rules }.

## Formats

format-single = 1 v 1
format-teams = 2 v 2
format-champion = Champion against all
side-red = red
side-blue = blue
out-fallen = fallen
out-resigned = withdrawn
aims-at = target: { $name }
team-wins = { $name } win
victory-team = WINNERS

## The state of the duel

unnamed = Mage { $number }
round = Round
to-move = { $name } to move
you = YOU
your-move = Your move
wins = { $name } wins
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
passives = Passives: { $passives }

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

stats-invitation = The runes are laid out, and a rival waits.
