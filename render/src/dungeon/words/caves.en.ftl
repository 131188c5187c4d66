## Regions and their hazards

region-burrows = Goblin burrows
region-grottoes = Mushroom grottoes
region-crystals = Crystal halls
region-furnace = Smouldering deep
region-cisterns = Drowned cisterns
hazard-spikes = Spikes
hazard-spores = Spores
hazard-hum = Humming crystals
hazard-coals = Hot coals
hazard-pool = Deep water
damage-a-turn = { $n } damage a turn

## The ways down

pick-way = Two ways lead down
boss-below = Below waits the { $n }
prize-hero = Hero
prize-hoard = Hoard
prize-shrine = Shrine
prize-stranger = Stranger
prize-camp = Camp
prize-none = Tunnel
promise-hero = A hard fight for an artifact.
promise-hoard = { $n } gold, and one more guard.
promise-shrine = A lasting gift, at a price.
promise-stranger = Somebody with a deal to offer.
promise-camp = A place to heal before the fight.
promise-none = Only goblins.
rest = Rest · supplies: { $n }
rest-gives =
    Heals { $health }%, and takes { $n } { $n ->
        [one] day
       *[other] days
    }.
orcs = The orcs · level { $n }
odds-hopeless = They would kill you.
odds-poor = You would probably lose.
odds-even = It could go either way.
odds-good = You are a match for them.
orcs-grow =
    They gain a level every { $n ->
        [1] day
       *[other] { $n } days
    }, and a floor takes a day.

## Other choices

pick-talent = Pick a talent
pick-goal = Pick your next item
priced = { $item } · { $n } gold
pick-artifact = Once it is on, it can only be exchanged for another.
pick-exchange = To wear it, you must destroy one of yours.
boon = + Boon
curse = − Curse
worn = Your artifact { $n }: { $name }

## What an event brings

gamble = { $n }%: { $win }. Otherwise: { $lose }.
lucky = Luck is with you!
unlucky = Bad luck.
brings-gold = { $n } gold
brings-healing = +{ $n }% health
brings-wound = −{ $n }% health
brings-supplies =
    +{ $n } { $n ->
        [one] supply
       *[other] supplies
    }
takes-supplies =
    −{ $n } { $n ->
        [one] supply
       *[other] supplies
    }
takes-days =
    { $n } { $n ->
        [one] day passes
       *[other] days pass
    }
brings-days =
    the orcs lose { $n } { $n ->
        [one] day
       *[other] days
    }
brings-experience = +{ $n }% of a level
brings-artifact = gain an artifact
takes-artifact = lose your first artifact
brings-lasting = { $n } for good

## Events. A choice keeps to 20 characters, so that a button holds it.

event-campfire = A warm campfire
scene-campfire = An earlier captive slept here. There is time for one thing.
choice-sleep = Sleep
choice-forage = Forage
choice-drill = Practise
event-hot_spring = A hot spring
scene-hot_spring = The water steams, and something glints at the bottom.
choice-soak = Take a dip
choice-linger = Stay a while
choice-dredge = Dredge it
event-cursed_spring = A cursed spring
scene-cursed_spring = Black water runs from a skull. It smells of long life.
choice-drink = Drink
choice-bottle = Fill a flask
event-blood_altar = A blood altar
scene-blood_altar = The stone has a groove in it, and the groove is thirsty.
choice-bleed = Give blood
choice-offer_relic = Give an artifact
event-old_anvil = An old anvil
scene-old_anvil = Coins in the slot buy coal enough for one job.
choice-hone = Hone your weapon
choice-rivet = Rivet your armour
event-golden_idol = A golden idol
scene-golden_idol = It stands on a plate that is plainly a trap.
choice-snatch = Snatch it
choice-kneel = Keep a vigil
event-sand_clock = A great hourglass
scene-sand_clock = It is as tall as a mast, and it turns both ways.
choice-turn_back = Turn it back
choice-turn_on = Turn it forward
event-hero_grave = A captive's grave
scene-hero_grave = He got this far, and was buried with what he found.
choice-dig = Dig him up
choice-mourn = Read his story
event-moon_well = A moon well
scene-moon_well = The moon shines in it, this far under the ground.
choice-gaze = Gaze into it
choice-wish = Make a wish
event-captive = A chained captive
scene-captive = Your old fencing master. He also knows where the orcs keep their rum.
choice-break_chain = Tear him loose
choice-buy_key = Pay for sabotage
event-dice = A goblin's dice
scene-dice = He has three dice and a very honest face.
choice-bet_gold = Bet gold
choice-bet_blood = Bet blood
event-deserter = An orc deserter
scene-deserter = He has had enough of the captain, and still has friends aboard.
choice-bribe = Pay for a mutiny
choice-spar = Spar with him
event-cook = A goblin cook
scene-cook = Something in the pot has only just stopped moving.
choice-taste = Taste it
choice-stock_up = Buy dry rations
event-bone_witch = A bone witch
scene-bone_witch = She trades in whatever people think they can spare.
choice-sell_years = Sell a few years
choice-swap_relic = Swap an artifact
choice-buy_ward = Buy a ward
event-tinker = A hungry tinker
scene-tinker = He has a grindstone, and has not eaten since Tuesday.
choice-feed = Feed him
choice-add_spikes = Order spikes
event-lost_whelp = A lost whelp
scene-lost_whelp = He has his mother's purse, and no idea where home is.
choice-walk_home = Walk him home
choice-rob = Take the purse
