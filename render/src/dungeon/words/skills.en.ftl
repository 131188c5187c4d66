## Passives and skills. A test holds the few numbers that are spelt out to the content's.

passive-jor = Passive: each kill restores { $heal }% of your health.
passive-brawler = Passive: each kill gives a shield of { $shield } and +{ $damage } damage for { turns }. Both grow with your level.
passive-reaver = Passive: your crits bleed for { $bleed }% a turn for { turns }, and { $thirst }% of your damage to the bleeding heals you.
does-evade = dodge { $power }% of blows for { turns }.
does-stagger =
    for { turns }, every third hit stuns for { $power } { $power ->
        [one] turn
       *[other] turns
    }.
does-snare = deal { $damage } magic damage to all nearby, break off their heavy attacks, and root them for { turns }.
does-rush = +{ $power } speed and +{ $damage } damage for { turns }.
does-whirl = break off heavy attacks beside you. For { turns }, take { $power }% less damage and deal { $damage } magic damage all around in place of attacks.
does-rhythm = every fifth turn your attack crits. Cast it to heal { $power }% of your crit damage over the last { turns }.
does-vault = leap over an enemy, then cast again to throw it for { $damage } damage. A crash crits, and stuns for { turns }.
does-rage = for { turns }, double your damage and crit chance, and halve both armours. You can end it early.
does-dash =
    { $power } instant { $power ->
        [one] dash
       *[other] dashes
    }, for { $damage } damage all around and a crit on the enemy ahead. One right in the way takes half, and is stunned.
does-rend = throw an axe for { $damage } damage. For { turns } the enemy is slowed, and bleeds for { $power }% of that each turn.
does-howl = all nearby flee for { turns }, and you gain a shield of { $power }% of your health.
does-execute = against heroes only, { $damage } true damage, plus { $power }% of the health they have lost. A kill resets the cooldown.
costs = { $mana } mana, cooldown { turns }.
needs-level = Needs level { $n }.

## What a rank changes. $n is such as "3→4".

next-rank = Next rank: { $n }.
change-damage = damage { $n }
change-turns = { $n } turns
change-cooldown = cooldown { $n }
change-mana = mana { $n }
change-dodge = dodge { $n }%
change-stun = stun { $n }
change-speed = speed { $n }
change-guard = protection { $n }%
change-heal = healing { $n }%
change-dashes = dashes { $n }
change-bleed = bleeding { $n }%
change-shield = shield { $n }%
change-bonus = bonus { $n }%

## The hero's sheet

sheet = { $kit }, level { $level }, { $gold } gold. Build: { $build }.
sheet-experience = Experience: { $n }/{ $cost }.
sheet-regen = { $n } in 10 turns
sheet-armour = { $n }, blocks { $blocked }%
sheet-bonus = { $n } base { $bonus }
sheet-growth = +{ $n } a level
sheet-items = Items: { $n }.
sheet-lasting = From events: { $n }.
next-talent = The next talent comes at level { $n }.
sheet-no-items = No items yet. The shop is open at any stairs.
