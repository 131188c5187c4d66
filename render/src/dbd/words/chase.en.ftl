## The last round

versus = against
guess-survivor-survivor = You guessed right!
guess-survivor-killer = The survivor outguessed you.
guess-killer-survivor = The killer guessed right!
guess-killer-killer = You guessed right!
guess-neither = Neither guessed right.
guess-run-down = Speed alone closed the gap.
twist-stunned = The pallet stuns the killer!
twist-blinded = The beam blinds the killer!
twist-dodged = A dash slips the attack!
twist-fell-short = The lunge falls short.
twist-winded = No breath left to get away.
twist-grabbed = Too close: the lunge catches the vault!
twist-too-long = This loop is too long to cut off.
twist-too-short = At so weak a loop, the fake fools nobody.
twist-trapped = A hidden snare snaps shut!
twist-uncovered = The fake sets off a snare.
twist-struck = The hatchet finds its mark!
twist-deflected = The hatchet hits only wood!
twist-crept = The killer closes in unseen.
sum-before = was
term-guess = guess
term-loop = loop
term-stun = stun
term-stun-and-pallet = stun and pallet
term-light = light
term-miss = miss
term-vault = vault
term-delay = delay
term-sprint = sprint
term-hatchet = hatchet
term-unseen = fade
term-speed = speed
term-bloodlust = bloodlust
hit-and-new-gap = hit, which resets it to { $n } m

## The round to come

chase-opens = Both choose in secret. The table shows where each pair of choices ends.
ruler-hit = hit
ending-hit = HIT
ending-away = away
ending-out = escape
table-corner = Next round
against = Against { $n }:
window-left = window, vaults left: { $n }
window-blocked = window blocked
pallet-gone = pallet broken
no-loop = open ground
no-loop-note = With no window or pallet here, a survivor can only run.
unseen = faded: no loop helps
too-long = too long to cut off
too-short = too weak to fake
sprint-ready = sprint ready
sprint-spent = out of breath
favours = Favours: { $n }.
so-far = So far: { $n }.
no-habits = You have not seen their moves yet.

## Wagers

check-now = Skill check!
terms-commit = Commit: { $odds }% to gain { $gain }%. A miss loses { $loss }%, with a blast.
terms-ease-off = Ease off: no risk, but you lose { $n } s.
terms-slip = Break free: { $odds }% to get off the hook. A miss costs you { $n } s.
terms-life = Break free: { $odds }% to get off the hook. A miss kills you.
terms-hold-on = Hold on: no risk, and you wait for help.
causes = Odds: { $n }.
cause-injury = { $n } injury
cause-fear = { $n } heartbeat
cause-help = { $n } bonus
hook-title = Hook stage { $stage }: { $n } s left
hook-question = Wait for help, or try alone?
help-is-coming = { $name } is coming for you.
help-may-come = Nobody has promised to come. Allies who are free: { $n }.

## A down

fall-question-survivor = Fight the grip, or save your strength?
fall-question-killer = Which hook? Or leave them, and hunt on.
nearest-hook =
    { $n ->
        [0] There is a hook right here.
       *[other] The nearest hook that you know of is { $n } s away.
    }
terms-wiggle = Wiggle: you are free after { $free } s, and even if hooked you cost the killer { $delay } s.
terms-limp = Go limp: +{ $n }% to break free of the hook alone.
terms-limp-last = Go limp: no use now, for the next hook kills you.
grip-note = A survivor who wiggles is free after { $n } s on your shoulder.

## Moments

moment-downed = { $name } is down
moment-downed-you = You are down
moment-hooked = Hooked: { $name }
moment-sacrificed = Sacrificed: { $name }
moment-saved = Off the hook: { $name }
moment-saved-you = You are off the hook
moment-snared = Snared: { $name }
moment-snared-you = You are snared
moment-away = { $name } gets away
moment-away-you = You got away
