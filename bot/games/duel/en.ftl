duel-title = Rune duel
duel-pitch = Two mages, one board. Match runes to strike, heal and power your skills. 5 to 15 minutes.
duel-leave = Resign

command-duel-play = Open a rune duel lobby, or challenge someone
command-duel-ai = Duel the AI at once
command-swap = Swap two runes in your duel by typing them
param-runes = Two neighbours, such as c3 c4
usage-runes = c3 c4
setting-duel-health = Each mage's health in a duel. Any other value than the default makes duels custom.
setting-duel-turn-seconds = Seconds for a turn in a live duel. Any other value than the default makes duels custom.

duel-help =
    Swap two neighbours to line up 3 or more runes, and bring the enemy's health to 0. You share the board, so mind what you leave behind.
    Each button is a legal swap: C3→ swaps C3 with the rune to its right, C3↓ with the one below. Cast any ✨ ready skills first; the swap ends your turn.
duel-help-runes = Attack runes damage the enemy and heal runes heal you. Blood, moon and shade give energy for skills. A wild joins any line. A line of 5 gives an extra turn, and more than 6 runes at once give bonus energy.

duel-hint-swap = Swap two neighbours to line up 3 or more. C3→ means C3 moves right, and C3↓ that it moves down.
duel-hint-runes = Attack runes hurt the enemy, heal runes heal you, and the others charge your skills. Tap a skill to read what it does.
duel-hint-skill = A ✨ skill is ready. Cast it before you swap, because the swap ends your turn.
duel-hint-lock = A locked rune can't be swapped or matched, and others fall past it. Its number is the turns left.
duel-hint-wild = A wild rune joins a line of any type. A line of 5 gives an extra turn.

duel-more = More { $page }/{ $pages }
duel-use-grid = Rune grid
duel-use-list = Swap list
duel-selected = { $cell }: { $rune }. Now tap a neighbour.
duel-deselected = Nothing is selected now.
duel-swap-usage = Name two neighbouring cells from a1 to f6, like this: /swap c3 c4
duel-not-neighbours = Those runes are not side by side. It is still your move.
duel-no-line = That swap makes no line of 3. It is still your move.
duel-locked = { $cell } is locked, and cannot be moved.
duel-no-such-skill = You have no such skill to cast.
duel-no-effect = it would do nothing now
