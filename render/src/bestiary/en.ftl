bestiary = Bestiary
common = Creature
mini-boss = Mini-boss
boss = Boss
killed = killed: { $n }

name = Name
health = Health
damage = Damage
difficulty = Difficulty
abilities = Abilities
lore = Lore

out-of-five = { $n } of 5
more = { $n } more
kills-to-go = { $n } more { $n ->
        [one] kill
       *[other] kills
    }
