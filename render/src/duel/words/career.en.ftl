## Classes

class-reaver = Reaver
class-warden = Warden
class-occultist = Occultist
about-reaver = Tears runes off the board and hits hard.
about-warden = Freezes the board, outlasts the enemy and turns healing into harm.
about-occultist = Curses, steals energy and cheats with wilds.

## Stats

stat-health = Health
stat-damage = Damage
stat-healing = Healing
stat-blood_gain = Blood gain
stat-moon_gain = Moon gain
stat-shade_gain = Shade gain
stat-armour = Armour
stat-rage = Rage
stat-luck = Luck
stat-block = Block

about-health = at the start of a duel
about-damage = added to attacks
about-healing = added to heals
about-blood_gain = added to blood lines
about-moon_gain = added to moon lines
about-shade_gain = added to shade lines
about-armour = taken off each hit
about-rage = chance of double damage
about-luck = chance of an extra turn
about-block = chance to stop a hit

## Why a change is turned down

points = { $points ->
    [one] { $points } mastery point
   *[other] { $points } mastery points
}

denial-unknown = There is no such skill.
denial-maxed = That is at its highest rank.
denial-stale = That is done already, or out of date. This tap spent nothing.
denial-requires = Unlock { $skill } first.
denial-mastery = You are { points } short.
denial-gold = You are { $gold } gold short.
denial-not-learned = Unlock that skill first.
denial-equipped = That skill is in your loadout already.
denial-not-equipped = That skill is not in your loadout.
denial-slots-full = Every slot for that kind of skill is taken. Free one first.
denial-nothing-to-reset = You have spent no mastery, so there is nothing to reset.
denial-not-earned = Prestige opens at level { $level }.

## The tree

level = Level { $level }
level-top = highest level
purse = Level { $level }, { $experience }. Mastery points: { $mastery }. Gold: { $gold }.
experience = experience { $gathered }/{ $needed }
branch = Branch { $branch }: { $skills }.
rank-of = rank { $rank }/{ $ranks }
node-equipped = equipped
node-locked = locked
node-open = can be learned
node-price = next: { points }
tree-hint = A skill unlocks after all above it on its branch.
legend-rank = rank
legend-price = mastery cost
unlock-for = Unlock it for { points }.
next-rank = Rank { $rank }: { $changes }
change-power = power
change-cost = cost
change-duration = turns
change-cooldown = cooldown
loadout-actives = Active skills
loadout-passives = Passive skills
loadout = Loadout: { $skills }.

## The mage's sheet

prestige-rank = Prestige { $rank }
rating = Rating { $rating } · { $duels ->
    [one] { $duels } duel
   *[other] { $duels } duels
}
unrated = No rated duels yet
trained = trained { $rank }/{ $ranks }
lesson = +{ $step } for { $gold } gold
stat-maxed = max
prestige-open = open now
prestige-closed = at level { $level }
prestige-terms = Level and tree reset. Gold, training and rating stay.
prestige-frame = A grander frame.
prestige-health = +{ $health } health for good.
