## Pieces of other sentences

unnamed = Player { $n }
turns =
    { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
sentence = { $n }.
and-more = { $n } and others
cause-power = { $kind }'s { $power }
cause-curse = an artifact's curse
work-heal = heals an ally
work-summon = calls for help
work-rally = makes allies hit harder
work-ward = shields allies

## The beginning and the end

premise =
    🏴‍☠️ Orc pirates have seized { $who ->
        [captain] your
       *[crew] Jor Jarrus's
    } ship, and drive you into the goblin caves. They guard the only way out.
goal = They are too strong for you yet. Go down, grow strong, then climb back and take the ship.
goal-short = Tonight the ship can wait. Go down, grow strong, and beat { $n } bosses to win.
won-short = 🏆 The last boss falls, and the goblins scatter.
won = 🏆 The last orc falls on the sand. The ship is free!
epilogue =
    { $who ->
        [captain] You take back your hat and shake the sand out of it.
       *[crew] Jor Jarrus takes back his hat, and offers you the best berth aboard.
    } The captives climb into the sun, and you sail with the evening tide.
gave-up =
    🏳️ { $who ->
        [you] You give
       *[party] The party gives
    } up. The orcs keep the ship.
wiped = ☠️ The whole party has fallen.
epitaph =
    { $n ->
        [0] The orcs keep the ship. The tide smooths the sand.
       *[other] The run ends at depth { $n }. Far above, the orcs send down the next captive.
    }
record =
    Deepest floor: { $depth }, in { $n } { $n ->
        [one] day
       *[other] days
    }.
score =
    level { $level }, { $n } { $n ->
        [one] kill
       *[other] kills
    }.

## What the last tap did

time-passes =
    ⏳ { $n } { $n ->
        [one] turn passes
       *[other] turns pass
    }.
arrived =
    { $who ->
        [you] You reach
       *[party] The party reaches
    } { $n ->
        [0] the surface
       *[other] depth { $n }
    }.
ambushed = Ambush! { $n } leaps from the dark.
roused = The orcs take up arms and cut off the cave. There is no way back!
cast = { $n }!
dealt =
    { $who ->
        [you] You deal
       *[party] The party deals
    } { $n } damage{ $crits ->
        [0] .
        [one] , with a crit.
       *[other] , with { $crits } crits.
    }
thrown = { $n } goes flying.
crashed = { $n } crashes, and is stunned.
interrupted = { $kind }'s { $power } is broken off.
calmed =
    { $who ->
        [you] You calm
       *[other] { $name } calms
    } down.
foes-afflicted = Inflicted: { $n }.
taken = You lose { $n } health to { $causes }.
losses = Health lost: { $n }.
afflicted = { $n }!
healed = You heal { $n }.
dodged =
    You dodge { $n ->
        [one] a blow
       *[other] { $n } blows
    }.
missed = { $kind }'s { $power } misses.
all-missed = { $n } heavy attacks miss.
used = { $kind } { $does }.
avenged = Dying, { $kind } { $does }.
prevailed = { $n } is the last to fall.
prevailed-by = { $n } is the last to fall, to { $cause }.
orcs-grew = The orcs reach level { $n }.
rested =
    { $who ->
        [you] You rest
       *[party] The party rests
    }.
took-talent =
    { $who ->
        [you] You gain
       *[other] { $name } gains
    } a talent: { $n }.
pursues = Saving up for: { $n }.
slain = Slain: { $n }.
gain-gold = +{ $n } gold
gain-experience = +{ $n } experience
levelled =
    { $who ->
        [you] You reach
       *[other] { $name } reaches
    } level { $n }!
levelled-together = Level { $n }: { $names }!
learnt = Learnt: { $n }.
bought = Bought for { $n } gold: { $items }.
sold = Sold for { $n } gold: { $items }.
follows = The shop now suggests this build: { $n }.
wore =
    { $who ->
        [you] You put
       *[other] { $name } puts
    } on: { $n }.
lost = { $n } crumbles.
fell =
    { $who ->
        [you] You are
       *[other] { $name } is
    } killed by { $n }.
reborn =
    { $who ->
        [you] You rise
       *[other] { $name } rises
    } from death. It will not work twice.
rose =
    { $who ->
        [you] You are
       *[other] { $name } is
    } back in the fight.
left = { $n } leaves the game.

## What matters now

lying = You have fallen. You will rise when the party reaches stairs.
lying-cause = ☠️ You were killed by { $n }.
risen-cause = ☠️ You were killed by { $n }, and rose at the stairs.
peril = ☠️ The next turn can kill you: up to { $n } damage, and you have { $health } health.
peril-step = Step off the marked tiles to live.
peril-act = Use a skill, kill first, or step out of their sight.
party-peril = ☠️ May die next turn: { $n }.
heavy = ❗ The next turn can cost up to { $n } of your { $health } health.
marked = ⚠️ About to hit your tile for { $n } damage: { $attacks }.
marked-effects = A hit also inflicts { $n }.
step-aside = Only a risky step gets you out.
pinned = No step gets you out.
sidestep = Fight steps out of it by itself.
answers = ✋ stops it or escapes it.
wide = ⏳ { $kind } winds up { $power } in { turns }.
too-wide = Only from its edge can you step out of it.
wide-answers = Keep this ready for it: { $n }.
do-follow = 🔁 Switch to { $n }
hazard = 🚧 Ground that harms goblins too. { $n }
wind-up = ⚠️ { $kind } winds up { $power }. Keep off the marked tiles.
hurt = ❗ You are down to { $n } of { $max } health.
recast = 🔁 { $skill }: { $n } more, for free.
recast-throw = 🔁 { $skill } again throws the enemy that you leapt over.
sighted = 👁️ In sight: { $n }.
stop-stuck = That is getting nowhere. Try something else.
stop-slain = Whom next?
ask-talent = 🌟 A talent changes a skill for the rest of the run.
ask-goal = 📌 Pick an item. You buy its parts at the stairs, as gold allows.
ask-weigh = { $n }: weigh what each choice gives and costs.
ask-climb = 🏴‍☠️ Climb now, and meet the orcs at full health? Or risk another floor to grow?
ask-rest = 💤 Rest before you go on? { $n }
ordered = Your order: { $n }. You can change it while the others choose.
following = { $n } leads the way.
orcs-wait = 🏴‍☠️ Attack the orcs at full health, with no way back?

## Buttons

do-explore = 🧭 Explore
do-enter = 🔽 Into the caves
do-descend = 🔽 Go down
do-branch = 🔽 The other way
do-ascend = 🔼 Go up
do-flee-down = 🏃 Flee down
do-flee-up = 🏃 Flee up
do-surface = ⏫ Climb to the orcs
do-return = ⏬ To depth { $n }
do-rest = 💤 Rest ×{ $n }
logged-step = { $n } Step
logged-wait = { $n } Wait
do-fight = ⚔️ Fight
do-hold = 🛡️ Hold a gap
do-save = 💰 Keep the gold
do-march = ⚔️ Attack orcs
do-cancel = ⏹️ End Rage
do-auto-buy = 🛒 Auto-buy
do-wear = 🔮 Put it on
do-leave = ✖️ Leave it
do-walk-on = ✖️ Walk on
do-give-up = 🏳️ Give up

## The picture's facts

standing =
    { $depth ->
        [0] The surface
       *[other] Depth { $depth }
    }, day { $day }. { $hero }, level { $level }, { $gold } gold, supplies: { $supplies }.
bars = Health { $health }/{ $most_health }, mana { $mana }/{ $most_mana }.
incoming = Next turn: up to { $n } damage.
lasting = { $effect } for { turns }
list-effects = Effects: { $n }.
list-skills = Skills: { $n }.
list-party = Party: { $n }.
list-places = Found: { $n }.
safe-steps = This tile is marked. Safe steps: { $n }.
no-safe-step = This tile is marked, and no step is safe.
class-hero = hero
intent-idle = does nothing
intent-approach = approaches
intent-retreat = retreats
intent-attack =
    attacks { $who ->
        [you] you
       *[other] { $name }
    }
intent-strike = winds up { $n }
coming = { $power } in { turns }
unseen = Heard, but not yet seen: { $n }.
state-ready = ready, { $n } mana
state-cooling = in { turns }
state-no-mana = no mana
state-recasts = { $n } more
ally-fallen = fallen
bearing = { $n } { $dir }
here = here
compass-n = north
compass-e = east
compass-s = south
compass-w = west
compass-ne = north-east
compass-se = south-east
compass-sw = south-west
compass-nw = north-west
legend = Map, north up: { $n }.
sign-hero =
    { $who ->
        [you] you
       *[other] { $name }
    }
sign-marked = about to be hit
sign-wall = wall
sign-floor = floor
sign-up = stairs up
sign-down = stairs down
sign-gold = gold
sign-artifact = artifact
sign-event = event
sign-water = sea
sign-ship = ship

## Refusals

refused-over = This run is over.
refused-not-leader = Only the leader chooses the way.
refused-enemy = Not with an enemy in sight.
refused-helpless = You are stunned or afraid, and can only wait.
refused-silenced = You are silenced, and cannot use skills.
refused-no-artifact = You wear no artifact.
refused-supplies = You have no supplies left.
refused-not-learnt = You have not learnt this skill yet.
refused-cooldown = This skill is ready in { turns }.
refused-mana = Not enough mana: it costs { $n }.
refused-target = This skill has no target from here.
refused-shop = The shop is open at any stairs, with no enemy in sight.
refused-gold = Not enough gold: it costs { $n }.
refused-slot = All your slots are full. Sell something first.
refused-not-now = You cannot do that now.

stats-invitation = Your ship is gone. The way back leads down.
