## Kits and skills

kit-jor = Jor Jarrus
kit-brawler = Brawler
kit-reaver = Reaver
plays-jor = A nimble captain who dodges, stuns and heals with every kill.
plays-brawler = A huge wrestler who wades into crowds and throws goblins at walls.
plays-reaver = A raider who dashes through packs, bleeds them and executes their heroes.
skill-evade = Evade
skill-stagger = Stagger
skill-snare = Snare
skill-rush = Rush
skill-whirl = Whirl
skill-rhythm = Rhythm
skill-vault = Vault
skill-rage = Rage
skill-dash = Dash
skill-rend = Rend
skill-howl = Howl
skill-execute = Execute
build-auto = Kit's own
build-tank = Tank
build-cannon = Glass cannon

## Effects and stats

effect-stun = Stun
effect-slow = Slow
effect-fear = Fear
effect-root = Root
effect-shield = Shield
effect-bleed = Bleeding
effect-burn = Burning
effect-recoil = Recoil
effect-fury = Fury
effect-rallied = Frenzy
effect-exposed = Exposure
effect-weak = Weakness
effect-silence = Silence
stat-health = Health
stat-health-regen = Health regen
stat-mana = Mana
stat-mana-regen = Mana regen
stat-armour = Armour
stat-magic-armour = Magic armour
stat-damage = Damage
stat-magic-damage = Magic damage
stat-crit = Crit chance
stat-speed = Speed

## What gear does. A boost's $n has its sign and unit.

nothing = nothing
made-of = { $gives }. Parts: { $parts }
bargain = Boon: { $boon }. Curse: { $curse }.
boost-health = { $n } health
boost-health-regen = { $n } health regen
boost-mana = { $n } mana
boost-mana-regen = { $n } mana regen
boost-armour = { $n } armour
boost-magic-armour = { $n } magic armour
boost-damage = { $n } damage
boost-magic-damage = { $n } magic damage
boost-crit = { $n } crit chance
boost-speed = { $n } speed
perk-lifesteal = attacks heal you for { $n }% of their damage
perk-thorns = attackers take { $n }% of your armour as damage
perk-cleave = attacks deal { $n }% to others next to you
perk-embers = enemies next to you burn for { $n }% of your health a turn
perk-heft = attacks add { $n }% of your health as damage
perk-pierce = ignores { $n }% of armour
perk-chill =
    attacks slow for { $n } { $n ->
        [one] turn
       *[other] turns
    }
perk-haste = { $n }% cooldowns
perk-guard = { $n }% damage taken
perk-greed = { $n }% gold
perk-wisdom = { $n }% experience
perk-feast = a kill restores { $n }% health
perk-rebirth = rise from death once, with { $n }% health
perk-true-damage = all your damage is true and ignores armour
perk-recoil =
    what your armour blocks comes back to you over { $n } { $n ->
        [one] turn
       *[other] turns
    }
perk-drain = −{ $n } health each turn of a fight

## Items keep to 14 characters, so that buttons hold them.

item-short_sword = Short sword
item-dagger = Dagger
item-wand = Wand
item-leather_vest = Leather vest
item-cloak = Cloak
item-ruby = Ruby
item-sapphire = Sapphire
item-moss = Healing moss
item-broadsword = Broadsword
item-rapier = Rapier
item-chain_mail = Chain mail
item-giant_belt = Giant's belt
item-orb = Orb
item-blood_sabre = Blood sabre
item-storm_edge = Storm edge
item-reaping_axe = Reaping axe
item-kings_ruin = King's ruin
item-sunder_pike = Sunder pike
item-frost_fang = Frost fang
item-ember_plate = Ember plate
item-titan_maul = Titan's maul
item-thorn_mail = Thorn mail
item-spirit_mantle = Spirit mantle
item-giant_heart = Giant's heart
item-tower_shield = Tower shield
item-star_staff = Star staff
item-tide_watch = Tide watch
item-swift_boots = Swift boots

## Artifacts

artifact-truth_shard = Shard of truth
artifact-troll_heart = Troll's heart
artifact-glass_crown = Glass crown
artifact-turtle_idol = Turtle idol
artifact-vampire_fang = Vampire's fang
artifact-miser_purse = Miser's purse
artifact-mad_hourglass = Mad hourglass
artifact-winged_sandals = Winged sandals
artifact-loaded_dice = Loaded dice
artifact-cinder_lamp = Cinder lamp
artifact-phoenix_feather = Phoenix feather
artifact-scholar_skull = Scholar's skull
artifact-ghoul_jaw = Ghoul's jaw
artifact-thunder_drum = Thunder drum
artifact-powder_horn = Powder horn
artifact-widow_veil = Widow's veil
artifact-blood_chalice = Blood chalice
rolled =
    { $weight ->
        [1] Charm
        [2] Amulet
       *[other] Talisman
    } of { $boon } and { $curse }
boon-might = might
curse-might = weakness
boon-vigour = vigour
curse-vigour = frailty
boon-iron = iron
curse-iron = rust
boon-warding = warding
curse-warding = hexes
boon-sorcery = sorcery
curse-sorcery = dullness
boon-haste = haste
curse-haste = sloth
boon-clarity = clarity
curse-clarity = fog
boon-fortune = fortune
curse-fortune = poverty
