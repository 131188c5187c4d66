## Terms

decimal-mark = .
metres = { $n } m
seconds = { $n } s
ago = { $n } s ago
uses = { $n } { $n ->
        [one] use
       *[other] uses
    }
role-killer = Killer
unnamed = No. { $number }
character-1 = Finn
character-2 = Nora
character-3 = Gus
character-4 = Ivy
marked-as-ai = { $name } (AI)
you = You
health-healthy = healthy
health-injured = injured
health-downed = downed
health-carried = carried
health-hooked = hooked
health-dead = dead
health-escaped = escaped
health-chased = chased
hook-stage = hook { $n }
heartbeat-far = heartbeat far off
heartbeat-near = heartbeat near
heartbeat-here = heartbeat right here
warned = being watched
endurance = endurance
hidden = hidden
undetectable = undetectable
grip = your grip holds { $n } s
generator = generator
window = window
pallet = pallet
pallet-down = dropped pallet
hook = hook
scourge-hook = scourge hook
basement = basement
totem = totem
hex-totem = hex totem
chest = chest
gate = gate
gate-open = open gate
hatch = hatch
hatch-open = open hatch
snare = snare
snares-laid = snares laid: { $n } of { $most }
hatchets = hatchets ×{ $n }
barred = blocked
sparking = sparking
blood = blood
stain = red stain
spent = spent
sound-blast = a blast
sound-groans = groans
sound-rescue = a rescue
sound-gate = the gate
sound-hatch = the hatch
sound-crows = crows
sound-chest = a chest
sound-generator = a generator
sound-totem = a totem

## Perks and items

perk-self_care = Self-Care
does-self_care = Heal yourself with no med-kit, at { $percent }% speed.
perk-dead_hard = Dead Hard
does-dead_hard = In a chase, dash through a lunge: { $seconds } s of immunity. Cooldown { $cooldown } s.
perk-borrowed_time = Borrowed Time
does-borrowed_time = Whoever you unhook can take one hit without falling, for { $seconds } s.
perk-sprint_burst = Sprint Burst
does-sprint_burst = A sprint starts at { $percent }% speed for { $seconds } s. Cooldown { $cooldown } s.
perk-iron_will = Iron Will
does-iron_will = You do not groan when injured.
perk-spine_chill = Spine Chill
does-spine_chill = A warning when the killer faces you within { $metres } m.
perk-resilience = Resilience
does-resilience = While injured, you repair and vault { $percent }% faster, with +{ $percent } to skill check odds.
perk-kindred = Kindred
does-kindred = While you are hooked, all allies see the killer.
perk-prove_thyself = Prove Thyself
does-prove_thyself = In company, you repair { $percent }% faster for each survivor on your generator.
perk-adrenaline = Adrenaline
does-adrenaline = At the last generator you are healed at once, and run at { $percent }% for { $seconds } s.
perk-hex_ruin = Hex: Ruin
does-hex_ruin = Generators regress at { $percent }% speed while its totem stands.
perk-corrupt_intervention = Corrupt Intervention
does-corrupt_intervention = Blocks the { $n } farthest { $n ->
        [one] generator
       *[other] generators
    } for the first { $seconds } s.
perk-pop_goes_the_weasel = Pop Goes the Weasel
does-pop_goes_the_weasel = After a hooking, your next kick takes { $percent }% off a generator at once.
perk-deadlock = Deadlock
does-deadlock = When a generator is done, the most advanced other is blocked for { $seconds } s.
perk-no_way_out = No Way Out
does-no_way_out = Each hooking delays the gates by { $seconds } s, up to { $n } { $n ->
        [one] time
       *[other] times
    }.
perk-pain_resonance = Scourge Hook: Pain Resonance
does-pain_resonance = Hooking on a scourge hook blasts the nearest generator: −{ $percent }%.
perk-nowhere_to_hide = Nowhere to Hide
does-nowhere_to_hide = After a kick, survivors within { $metres } m show for { $seconds } s.
perk-lethal_pursuer = Lethal Pursuer
does-lethal_pursuer = All survivors show for the first { $seconds } s.
perk-bbq_and_chili = BBQ & Chili
does-bbq_and_chili = After a hooking, survivors beyond { $metres } m show for { $seconds } s.
perk-tinkerer = Tinkerer
does-tinkerer = A generator at { $percent }% alerts you, and you have no heartbeat or stain for { $seconds } s.
perk-hoarder = Hoarder
does-hoarder = You see unopened chests, and hear one being opened.
item-med_kit = Med-kit
does-med_kit = Heal yourself in { $seconds } s.
item-flashlight = Flashlight
does-flashlight = Blinds the killer for { $seconds } s in a chase.
item-toolbox = Toolbox
does-toolbox = A use repairs one generator { $percent }% faster, or sabotages one hook.
item-key = Key
does-key = Reopens a hatch that the killer closed, in { $seconds } s.
item-map = Map
does-map = Always shows every generator.

## Buttons

order-explore = Find a generator
order-scout = scout
order-repair = repair
order-hide = hide
order-rescue = rescue
order-lift = help up
order-heal = heal
order-cleanse = cleanse
order-loot = chest
order-sabotage = sabotage
order-gate = gate
order-hatch = hatch
order-crawl = crawl
order-patrol = Patrol
order-search = search
order-guard = guard
order-pick-up = pick up
order-hook = hook
order-break = break
order-close-hatch = shut hatch
order-trap-loop = snare loop
order-trap-generator = snare gen
order-restock = restock
heal-self = Heal yourself
lie-still = Lie still
tactic-run = Run
tactic-vault = Vault
tactic-fake = Fake
tactic-drop = Pallet
tactic-dash = Dash
tactic-blind = Flashlight
run-out = Run for the exit
dash-out = Dash for the exit
fake-vault = Fake a vault
drop-pallet = Drop the pallet
attack-lunge = Lunge
attack-wait = Wait
attack-cut-off = Cut off
attack-throw = Throw
attack-fade = Fade
give-up = Give up the chase
wager-commit = Commit
wager-ease-off = Ease off
wager-break-free = Break free
wager-hold-on = Hold on
wiggle = Wiggle
go-limp = Go limp
signal-killer-here = Killer here
signal-rescuing = I will rescue
signal-come = Come to me
careful-on = Moving: careful
careful-off = Moving: bold
leave-pallets-on = Pallets: go round
leave-pallets-off = Pallets: break
leave-downed-on = Downed: leave
leave-downed-off = Downed: hook

## The start and the end

you-are-killer = You are the killer
goal-killer = Hunt down all four survivors and hook them.
means-stalker = Kick the generators: repairs open the way out.
means-poacher = Lay snares, and chase survivors into them.
means-phantom = You fade between chases: nobody hears you come.
means-hurler = Throw across a gap; restock at a gate or the basement.
you-are-survivor = You are a survivor
goal-survivor = Repair { $n } { $n ->
        [one] generator
       *[other] generators
    }, open a gate and escape.
means-survivor = A heartbeat means the killer is near: hide or run.
enters-killer = You enter in { $n } s
enters-survivor = The killer enters in { $n } s
killer-wins = The killer wins
survivors-win = The survivors win
nobody-wins = Neither side wins
toll =
    { $n ->
        [0] The fog keeps all four.
        [one] { $n } survivor escapes the fog.
       *[other] { $n } survivors escape the fog.
    }

## The story

opening = Four wake in the fog. Something else is on its way.
quiet-0 = The fog drifts. Nothing stirs.
quiet-1 = Somewhere a branch creaks, then silence.
quiet-2 = The night holds its breath.
entered = The killer steps out of the fog: it is { $name }.
entered-you = You step out of the fog. The hunt is on.
generator-done = A generator roars to life { $at }.
gates-powered = A siren wails: the gates have power.
gate-opened = The gate grinds open { $at }.
hatch-opened = Somewhere the hatch swings open.
hatch-closed = The hatch slams shut.
collapse-began = The ground splits: the collapse has begun!
injured = { $name } takes a hit.
injured-you = The blade catches you. You are bleeding.
injured-killer = Your blade catches { $name }.
downed = { $name } goes down.
downed-you = The blow throws you to the ground.
downed-killer = Your blow fells { $name }.
picked-up = { $name } is carried off.
picked-up-you = The killer heaves you onto a shoulder.
picked-up-killer = You heave { $name } onto your shoulder.
wiggled-free = { $name } wiggles free and falls.
wiggled-free-you = You wiggle free and fall.
hooked = A scream: { $name } is on a hook.
hooked-you = The killer hangs you on a hook.
hooked-killer = You hang { $name } on a hook.
hooked-again = { $name } is on a hook again, and fading.
hooked-again-you = The hook again. Your strength is going.
hooked-again-killer = You hang { $name } on a hook again.
struggling = { $name } fights for life on the hook.
struggling-you = The dark reaches for you. Fight it!
unhooked = { $name } is off the hook.
unhooked-you = You are off the hook.
rescued = You pull { $name } off the hook.
rescued-by = { $name } pulls you off the hook.
lifted = { $name } is helped up.
lifted-you = You are back on your feet.
healed = { $name } is patched up.
healed-you = Your wounds are bound.
sacrificed = { $name } is sacrificed to the fog.
sacrificed-you = You are sacrificed to the fog.
bled-out = { $name } bleeds out.
bled-out-you = You bleed out.
lost = { $name } is lost for ever.
lost-you = You are lost for ever.
escaped = { $name } escapes!
escaped-you = You escape!
chase-began-killer = { $name } bolts { $at }. After them!
chase-began-survivor = The killer finds you { $at }. Run!
exchange-killer = You: { $attack }. Survivor: { $tactic }.
exchange-survivor = You: { $tactic }. Killer: { $attack }.
endured = The blow lands, but endurance holds.
pallet-broken = The pallet splinters { $at }.
got-away = { $name } melts into the fog.
got-away-you = The steps fade behind you. You got away.
gave-up-killer = You let them go, for now.
gave-up = The killer lets { $name } go.
gave-up-you = The killer turns away.
chased = The killer is after { $name }.
chased-you = The killer is after you.
broke-free = { $name } tears free of the hook!
broke-free-you = You tear yourself off the hook!
slipped = The hook bites deeper, and you lose time.
eased-off = You ease off, and lose a moment.
trap-laid = You hide a snare { $at }.
trapped-killer = Your snare snaps shut on { $name } { $at }.
trapped-survivor = A snare snaps shut on your leg { $at }!
trap-disarmed = You spot a snare { $at }, and disarm it.
restocked = Your belt is full of hatchets again.
some-generator-done = A generator roars to life.
some-gate-opened = A gate grinds open.
heard-sound-blast = A generator backfires { $at }.
heard-sound-groans = Someone groans { $at }.
heard-sound-rescue = A hook rattles empty { $at }.
heard-sound-gate = A gate screeches { $at }.
heard-sound-hatch = The hatch hums { $at }.
heard-sound-crows = Crows circle { $at }.
heard-sound-chest = A chest creaks { $at }.
heard-sound-generator = A generator is nearly running { $at }.
heard-sound-totem = A hex breaks with a thunderclap { $at }.
heard-heartbeat-far = A faint heartbeat, far off.
heard-heartbeat-near = The heartbeat grows loud.
heard-heartbeat-here = Your heart hammers in your ears.
spotted-killer = You glimpse { $name } { $at }.
spotted-survivor = You glimpse the killer { $at }.
overlooked = The killer passes a breath away, and misses you.
patient-gone = { $name } does not stay to be healed.
searched = You find nobody { $at }.
found = You drag { $name } out of hiding.
found-you = The killer drags you out of hiding.
kicked = A kick sets the generator sparking { $at }.
generator-found = You find a generator { $at }.
blocked = Black thorns bar the work { $at }.
check-passed = Skill check passed.
check-missed = Skill check missed!
looted = In the chest: a { $name }.
used-up = { $name }: used up.
cleansed = The totem crumbles { $at }.
cleansed-hex = The totem crumbles { $at }, and its hex with it.
sabotaged = The hook clatters down { $at }.
perk-fired = { $name } takes effect.
fired-dead_hard = { $name } makes you untouchable for a moment.
fired-borrowed_time = { $name } lets the one you saved take a hit without falling.
fired-sprint_burst = { $name } gives you a burst of speed.
fired-spine_chill = { $name } warns you: the killer is near, and looks your way.
fired-adrenaline = { $name } mends any wound, and gives you a burst of speed.
fired-hex_ruin = { $name } makes generators regress faster while its totem stands.
fired-corrupt_intervention = { $name } blocks the farthest generators for a while.
fired-pop_goes_the_weasel = { $name } makes your kick undo part of the repair at once.
fired-deadlock = { $name } blocks the most advanced generator for a while.
fired-no_way_out = { $name } blocks the gates for a while.
fired-pain_resonance = { $name } blasts the nearest generator.
fired-nowhere_to_hide = { $name } shows you the survivors nearby.
fired-lethal_pursuer = { $name } shows you every survivor.
fired-bbq_and_chili = { $name } shows you the survivors who are far away.
fired-tinkerer = { $name } points out a nearly done generator, and hides your heartbeat.
fired-hoarder = { $name } tells you where a chest was opened.
perk-ended = { $name } is broken.
no-news = Nothing new is known.
earlier = Earlier: { $list }.
earlier-died = { $name } died
earlier-died-you = you died
earlier-escaped = { $name } escaped
earlier-escaped-you = you escaped
earlier-hooked = { $name } was hooked
earlier-hooked-you = you were hooked
earlier-unhooked = { $name } was rescued
earlier-unhooked-you = you were rescued
earlier-generator = a generator was repaired { $at }
call = 📣 { $name } { $at }: “{ $words }”.
call-you = 📣 You told the team: “{ $words }”.
ended-collapse = The collapse swallows all who are left.
ended-forsaken = Nobody is left inside who could help.

## The question

answered = Chosen: { $choice }
may-change = You can change it until the round plays out.
what-now = What will you do?
what-next = What will you do next?
go-on = Carry on (▶), or change the plan?
goes-on = This goes on by itself; change it at any time.
watched = You cannot work with the killer here.
hold-on = Hold on. You can still signal the team.
unaffordable = Too few bloodpoints, so you come without this: { $n }.
gap-killer = Chase! The gap is { $gap } m: 0 is a hit, at { $escape } m they are gone.
gap-survivor = Chase! The gap is { $gap } m: 0 is a hit, at { $escape } m you are away.
doing-nothing = You are { $at }
doing-hang = You hang on the hook
doing-wiggle = Wiggling free
doing-ride = You are being carried
doing-bleed = You lie bleeding
doing-explore = Looking for a generator
doing-scout = Scouting { $at }
doing-repair = Repairing { $at }
doing-hide = Hiding { $at }
doing-go-hide = Going to hide { $at }
doing-rescue = Rescuing { $name }
doing-lift = Helping up { $name }
doing-heal = Healing { $name }
doing-heal-self = Healing yourself
doing-cleanse = Cleansing { $at }
doing-loot = Opening the chest { $at }
doing-sabotage = Sabotaging { $at }
doing-gate = Leaving by the gate { $at }
doing-hatch = Leaving by the hatch { $at }
doing-crawl = Crawling: { $place }
doing-patrol = On patrol
doing-search = Searching { $at }
doing-guard = On guard { $at }
doing-pick-up = Picking up { $name }
doing-hook = To the hook { $at }
doing-break = Breaking the pallet { $at }
doing-close-hatch = Closing the hatch { $at }
doing-trap-loop = Snaring the loop { $at }
doing-trap-generator = Snaring the generator { $at }
doing-restock = Restocking { $at }

## The text form

standing = Generators { $done }/{ $needed }. Alive { $alive }/{ $all }.
collapse-in = Collapse in { $n } s!
list-team = Survivors
list-lit = Repaired
list-open-gates = Open gates
list-here = Here
list-conditions = Now
list-seen = Seen
list-generators = Generators
list-exits = Ways out
list-next = Next to you
list-heard = Heard
list-trails = Trails
list-signs = Signs
list-kit = You have
list-snares = Snares
list-outfits = Outfits
row-killer = { $name }, killer ({ $killer }): bloodpoints { $points }, hooks { $hooks }, hits { $hits }.
row-survivor = { $name }, survivor, { $fate }: bloodpoints { $points }, generators { $generators }, rescues { $rescues }, hooks { $hooks }, hits { $hits }.

## Pictures

round = Round { $n }
collapse = Collapse { $n }
banner-generator = Generator repaired: { $name }
banner-hooked = On the hook: { $name }
banner-hooked-you = You are on the hook
banner-died = Lost to the fog: { $name }
banner-died-you = You are lost to the fog
banner-escaped = Escaped: { $name }
banner-escaped-you = You escaped
banner-gate = Gate open: { $name }
banner-powered = The gates have power
banner-hatch = The hatch is open
banner-chase = Chase!
banner-left = { $n } { $n ->
        [one] generator
       *[other] generators
    } to go
gap = Gap { $n } m
bloodlust = bloodlust { $n }
dial-title = Skill check
on-the-way = on the way: { $n } m
time-left = Time left: { $n } s
pick-below = Choose with the buttons below
killer-unknown = Who is the killer?
victory = Victory
team-wins = Your team wins
without-you = But you did not get out
defeat = Defeat
draw = Draw
trial-over = Trial over
fate-dead = lost to the fog
column-generators = generators
column-rescues = rescues
column-hooks = hooks
column-hits = hits
column-points = bloodpoints

## The help picture

help-title = Reading the map
help-here = You are here
help-remembered = Remembered
help-unseen = Never visited
help-lit = repaired
help-killer = killer
help-last-seen = seen earlier
help-heartbeat = heartbeat
help-trail = trail
help-sound = a sound
help-signal = ally's signal
help-goal = your goal
help-choice = On a button
help-chase = A chase: metres added to the gap
help-stain = killer's gaze
help-lead = killer's lead
help-chase-rule = The loop adds to it, and the killer's speed takes away.

## Replays

replay-check-passed = skill check passed
replay-check-failed = skill check failed
replay-idle = no order

## The picture of a whole map

survey-map-farm = Farm
survey-map-harbour = Harbour
survey-map-quarry = Quarry
survey-note = Framed items can be moved
survey-killer = killer's start
survey-survivor = survivor's start

stats-invitation = Five generators, one killer. Step into the fog.
