## Talents keep to 20 characters, so that buttons hold them.

talent-riposte = Riposte
talent-light_feet = Light feet
talent-second_wind = Second wind
talent-matador = Matador
talent-pommel = Pommel
talent-opening = Opening
talent-quick_hilt = Quick hilt
talent-long_chain = Long chain
talent-barbs = Barbs
talent-backwash = Backwash
talent-boarding = No quarter
talent-war_cry = War cry
talent-reckoning = Reckoning
talent-full_sail = Full sail
talent-maelstrom = Maelstrom
talent-wide_arms = Wide arms
talent-dizzy = Dizzy
talent-grindstone = Grindstone
talent-downbeat = Downbeat
talent-deep_breath = Deep breath
talent-haymaker = Haymaker
talent-springboard = Springboard
talent-hard_landing = Hard landing
talent-juggler = Juggler
talent-roar = Roar
talent-bloodlust = Bloodlust
talent-tantrum = Tantrum
talent-skittles = Skittles
talent-fourth_step = Fourth step
talent-red_trail = Red trail
talent-blur = Blur
talent-relentless = Relentless
talent-quick_throw = Quick throw
talent-chain_axe = Chain axe
talent-gag = Gag
talent-marked_meat = Marked meat
talent-blood_howl = Blood howl
talent-frozen_blood = Frozen blood
talent-shockwave = Shockwave
talent-headsman = Headsman
talent-snap_verdict = Snap verdict
talent-trophy = Trophy

## What a talent changes. $n has its sign, and $id is the skill's.

takes-no-time = takes no turn
change-of-reach = reach { $n }
change-of-power =
    { $id ->
        [dash] dashes
       *[other] power
    } { $n }
change-of-damage = damage { $n }%
change-of-mana = mana cost { $n }%

## When a trigger goes off

when-cast = when you cast { $n }
when-hit = when { $n } hits
when-crit = on a crit
when-kill = on a kill
when-dodge = when you dodge
when-stun = when you stun
when-interrupt = when you break off a heavy attack
when-wounded = at low health, once a fight
when-use =
    { $n ->
        [0] use once a fight
       *[other] use once a fight for { $n } mana
    }
during = during { $n }

## What it then does

whom =
    { $reach ->
        [0] the enemy
        [1] all beside you
       *[other] all within { $reach } tiles
    }
then-damage = hit { whom } for { $n }% of an attack
then-stun = stun { whom } for { turns }
then-slow = slow { whom } for { turns }
then-fear = frighten { whom } for { turns }
then-root = root { whom } for { turns }
then-silence = silence { whom } for { turns }
then-bleed = bleed { whom } for { turns }, at { $n }% of an attack a turn
then-burn = burn { whom } for { turns }, at { $n }% of an attack a turn
then-exposed = deal { $n }% more to { whom } for { turns }
then-weak = weaken { whom } by { $n }% for { turns }
then-push = push { whom } back by { $n }
then-pull = pull in { whom }
then-shield = gain a shield of { $n }% health for { turns }
then-evade = dodge { $n }% of blows for { turns }
then-fury = gain { $n }% damage for { turns }
then-prolong = { $n } lasts { turns } longer
then-cleanse = shed all harmful effects
then-heal = heal { $n }%
then-mana = regain { $n }% mana
then-hurry = cooldowns drop by { turns }
then-reset = { $n } is ready again

## Feats

feat-regicide = Regicide
feat-weeded = Weeded out
feat-shattered = Shattered
feat-quenched = Quenched
feat-grounded = Grounded
feat-massacre = Massacre
feat-pitfall = Pitfall
feat-spoilsport = Spoilsport
feat-meddler = Meddler
feat-sleepless = Sleepless
goal-slay = Kill the { $n }.
goal-streak = Kill { $n } in one turn.
goal-hazard-kills = Have { $n } die on hazards.
goal-interrupts = Break off { $n } heavy attacks.
goal-events = Take a choice at { $n } events.
goal-unrested = Reach depth { $n } with no rest.
opens = Opens { $n }.

## Difficulties

difficulty-lean_packs = Lean packs
difficulty-bad_ground = Bad ground
difficulty-thin_purses = Thin purses
difficulty-head_start = Head start
difficulty-champions = Champions
difficulty-short_tempers = Short tempers
difficulty-cold_stairs = Cold stairs
difficulty-thick_hides = Thick hides
difficulty-full_watch = Full watch
difficulty-all_hands = All hands
rule-supplies =
    you set out with { $n } { $n ->
        [one] supply
       *[other] supplies
    } fewer.
rule-orc-levels =
    the orcs start { $n } { $n ->
        [one] level
       *[other] levels
    } higher.
rule-gold = creatures carry { $n }% less gold.
rule-health = creatures have { $n }% more health.
rule-heroes = a hero leads the guards on one floor in { $n }.
rule-hazards = each floor has { $n } more hazards.
rule-powers = creatures' skills come back { turns } sooner.
rule-healing =
    { $n ->
        [100] a new floor does not heal.
       *[other] a new floor heals { $n }% less.
    }
rule-guards =
    { $n } more { $n ->
        [one] goblin guards
       *[other] goblins guard
    } the ways down.
rule-orc = another { $n } joins the crew.
