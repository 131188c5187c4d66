duel-title = Rune duel
duel-pitch = Two mages, one board. Match runes to strike, heal and power your skills, and climb a ladder of rivals. 5 to 15 minutes.
duel-leave = Resign

command-duel-play = Open a rune duel lobby, or challenge someone
command-duel-rival = Duel your next rival on the ladder, or an earlier one
command-duel-ladder = See the ladder of rivals, and your stars
param-rival = The rival's number; leave it out for your next
command-duel-ai = Duel the AI at once
command-duel-teams = Open a lobby for a 2 v 2 duel; a party is one team
command-duel-champion = Open a lobby for one champion against two or three
command-duel-rated = Open a rated duel, or challenge someone to one
command-duel-find = Wait for a rated opponent from anywhere
command-duel-tree = Unlock, upgrade and equip your skills
command-duel-train = Spend gold on your mage's stats
command-duel-prestige = Start over at level 30, for a rank and a frame
command-duel-name = Show or change your mage's name
param-format = Leave it out for 1 v 1
param-name = The new name
usage-name = name
command-swap = Swap two runes in your duel by typing them
param-runes = Two neighbours, such as c3 c4
usage-runes = c3 c4

duel-help =
    Swap two neighbours to line up 3 or more runes, and bring the enemy's health to 0. You share the board, so mind what you leave behind.
    Each button is a legal swap: C3→ ⚔️3 swaps C3 with the rune to its right and lines up 3 attack runes. Cast any ✨ ready skills first; the swap ends your turn. By chance, rage can double a hit, and a block can stop one.
duel-help-runes = Attack runes damage the enemy and heal runes heal you. Blood, moon and shade give energy for skills; Σ is any of them. A wild joins any line. A line of 5 gives an extra turn, and more than 6 runes at once give bonus energy.

duel-hint-swap = Swap two neighbours to line up 3 or more. C3→ ⚔️3 means that C3 moves right and lines up 3 attack runes.
duel-hint-advice = 👍 marks a sound move. /duel ladder turns advice on or off for your next duels.
duel-hint-moves = The foot of the picture shows the last moves: the swap in orange, the line in white, and what each gave.
duel-hint-runes = Attack runes hurt the enemy, heal runes heal you, and the others charge your skills. Tap a skill to read what it does.
duel-hint-skill = A ✨ skill is ready, and its button says what it would do. Cast it before you swap. One with 🔚 ends your turn.
duel-hint-lock = A locked rune can't be swapped or matched, and others fall past it. Its number is the turns left.
duel-hint-target = 🎯 changes whom you strike. It is free, and lasts until you change it again.
duel-hint-wild = A wild rune joins a line of any type. A line of 5 gives an extra turn.

duel-more = More { $page }/{ $pages }
duel-use-grid = Rune grid
duel-use-list = Swap list
duel-swap-usage = Name two neighbouring cells from a1 to f6, like this: /swap c3 c4
duel-same-runes = Those two runes are the same, so the swap would change nothing.
duel-no-such-skill = You have no such skill to cast.
duel-no-effect = it would do nothing now

duel-rated = Rated
duel-levelled = Levelled
duel-about-single = One against one.
duel-about-rated = Rated, one against one: stats and skill ranks are levelled. A missed turn passes, and two in a row forfeit.
duel-about-teams = Two against two. A party is one team; otherwise the first two are.
duel-about-champion = A champion against two or three. The champion is the first who is not in a party.
duel-side-first = 🔴 Red team: { $names }
duel-side-second = 🔵 Blue team: { $names }
duel-side-champion = 👑 Champion: { $names }
duel-side-challengers = ⚔️ Challengers: { $names }
duel-gain-stars = +⭐{ $amount }
duel-gain-experience = +{ $amount } XP
duel-gain-gold = +🪙{ $amount }
duel-gain-level = 🎉 level { $amount }, with mastery to spend
duel-gain-rating = rating { $amount }
duel-gain-walkover = no reward: the duel was too short
duel-alias = Your mage is called { $name }.
duel-mage = Mage

duel-ladder = 🪜 Ladder
duel-ladder-mode = Ladder
duel-ladder-title = The ladder
duel-fight = ⚔️ Fight { $name }
duel-next-rival = ▶ Next rival: { $name }
duel-rival-locked = Rivals are fought in order. Your next is { $name }, number { $number }.
duel-advice = Advice
duel-advice-now-on = ✅ 👍 will mark a sound move against the first rivals and in /duel ai.
duel-advice-now-off = ✅ No more advice.

duel-tree = 🌳 Skills
duel-tree-title = Skill tree
duel-tree-how = Mastery to spend: { $mastery }. Tap a skill: ✓ is in your loadout, ○ is learnt, 🔓 can be unlocked now, and 🔒 needs the one above it.
duel-next-rank = At rank { $rank }
duel-unlock = Unlock for { $mastery } mastery
duel-upgrade = Upgrade for { $mastery } mastery
duel-equip = Equip
duel-done = ✓ Done
duel-replace-which = Which skill should { $skill } replace?
duel-equip-instead = Equip instead of…
duel-equip-for = Replace { $skill }
duel-unequip = Unequip
duel-back = ‹ Back
duel-learnt = Learnt.
duel-equipped = It is in your loadout from your next duel on.
duel-unequipped = It is out of your loadout.
duel-reset = Reset
duel-reset-question = A reset costs 🪙{ $gold }. It gives all your mastery back, and leaves you a new mage's skills.
duel-reset-done = Your mastery is yours to spend again.

duel-train = 💪 Train
duel-train-title = Training
duel-train-how = You have 🪙{ $gold }. Training does not count in rated duels.
duel-trained = Trained.
duel-train-stat = Train { $stat } for 🪙{ $gold }
duel-prestige = Prestige
duel-prestige-terms = Prestige { $rank } takes your level and skills back to the start. You keep gold, training, stars and rating, and gain a rank, a frame and a little health.
duel-prestige-confirm = Start over
duel-prestige-done = You start again at level 1, one rank higher.
duel-prestige-busy = You cannot start over during a duel. Finish yours or /leave it first; /play lists your matches.

## Stats and leaderboards

duel-best = most health left
duel-tally = rounds
duel-highlight-level = level
duel-highlight-prestige = prestige
duel-highlight-stars = stars
duel-highlight-rating = rating

## Settings

label-duel-health = Health
setting-duel-health = Each mage's health, except on the ladder.
label-duel-turn-seconds = Turn, s
setting-duel-turn-seconds = Seconds for a turn at live pace.
