## Reaver

skill-blood_lance = Blood Lance
does-blood_lance = Strikes for { $power } damage.

skill-bloodlust = Bloodlust
does-bloodlust = Collecting blood runes also strikes for { $power } damage.

skill-open_wound = Open Wound
does-open_wound = For { turns }, the enemy loses { $power } health as their turn ends.

skill-execution = Execution
does-execution = Strikes for { $power } damage, doubled if the enemy has a third of their health or less.

skill-reaping = Reaping
does-reaping = Collects the row with the most attack runes.

skill-cleave = Cleave
does-cleave = Collects the column with the most attack runes.

skill-shrapnel = Shrapnel
does-shrapnel = Your attack lines take along { $power ->
    [one] 1 more attack rune
   *[other] up to { $power } more attack runes
} touching them, even at a corner.

skill-red_harvest = Red Harvest
does-red_harvest = Collects { $power ->
    [one] 1 attack rune
   *[other] up to { $power } attack runes
}, from the top.

skill-war_paint = War Paint
does-war_paint = Turns { $power ->
    [one] 1 heal rune into an attack rune, beside another if it can
   *[other] up to { $power } heal runes into attack runes, first those beside other attack runes
}.

skill-crooked_blade = Crooked Blade
does-crooked_blade = You may also swap diagonally for { turns }, this one included.

skill-berserk = Berserk
does-berserk = +{ $power }% rage, the chance of double damage, at half health or less.

skill-rampage = Rampage
does-rampage = Gives you an extra turn after this one.

## Warden

skill-frost_seal = Frost Seal
does-frost_seal = Locks { $power ->
    [one] 1 attack rune
   *[other] up to { $power } attack runes
}, from the top, for { turns }, for you too.

skill-frostbite = Frostbite
does-frostbite = Whenever you lock runes, the enemy loses { $power } health.

skill-deep_freeze = Deep Freeze
does-deep_freeze = Locks { $power ->
    [one] 1 rune
   *[other] up to { $power } runes
} of the enemy's fullest energy, from the top, for { turns }.

skill-shatter = Shatter
does-shatter = Breaks and collects { $power ->
    [one] 1 locked rune
   *[other] up to { $power } locked runes
}, from the top.

skill-last_vigil = Last Vigil
does-last_vigil = +{ $power } armour at half health or less.

skill-stone_ward = Stone Ward
does-stone_ward = +{ $power } armour for { turns }.

skill-thorns = Thorns
does-thorns = An enemy whose hit wounds you loses { $power } health.

skill-absolution = Absolution
does-absolution = Heals you and your standing allies by { $power }, and lifts your curses.

skill-moonwell = Moonwell
does-moonwell = Turns { $power ->
    [one] 1 attack rune
   *[other] up to { $power } attack runes
} into heal runes, first those beside other heal runes.

skill-undertow = Undertow
does-undertow = Collects the top, left or right edge with the most attack runes. Runes fall toward it for { turns }.

skill-consecration = Consecration
does-consecration = For { turns }, heal runes that you collect also strike for { $power } damage each.

skill-full_moon = Full Moon
does-full_moon = Collects { $power ->
    [one] 1 heal or moon rune
   *[other] up to { $power } heal or moon runes
}, heal runes first.

## Occultist

skill-hush = Hush
does-hush = Blocks the enemy's skills for { turns }.

skill-siphon = Siphon
does-siphon = Steals up to { $power } energy from the enemy's fullest pool.

skill-blight = Blight
does-blight = For { turns }, each heal rune costs the enemy { $power } health and heals nothing.

skill-witch_mark = Witch Mark
does-witch_mark = An enemy who casts a skill while aiming at you loses { $power } health.

skill-wild_pact = Wild Pact
does-wild_pact = Each wild you destroy gives { $power } of every energy.

skill-wild_seed = Wild Seed
does-wild_seed = Turns { $power ->
    [one] 1 rune into a wild
   *[other] { $power } runes into wilds
}, where the most attack runes are near.

skill-omen = Omen
does-omen = +{ $power }% to the chance that a new rune is wild during your moves.

skill-wildfire = Wildfire
does-wildfire = Bursts { $power ->
    [one] 1 wild
   *[other] up to { $power } wilds
}, from the top. You collect each, and the four runes beside it.

skill-sleight = Sleight
does-sleight = This turn, you may make one swap that makes no line, and then move again.

skill-eclipse = Eclipse
does-eclipse = Turns { $power ->
    [one] 1 moon rune
   *[other] up to { $power } moon runes
} into shade runes, first those beside other shade runes.

skill-leech = Leech
does-leech = Collecting shade runes moves { $power } health from the enemy to you.

skill-doom = Doom
does-doom = After { turns } of their own, the enemy loses { $power } health.

## What a lasting effect does to its bearer

charm-hush = silenced
charm-open_wound = −{ $power } health a turn
charm-crooked_blade = diagonal swaps
charm-stone_ward = +{ $power } armour
charm-consecration = heal runes strike for { $power }
charm-blight = heal runes cost { $power } health
charm-sleight = a free swap
charm-doom = −{ $power } health when it ends
